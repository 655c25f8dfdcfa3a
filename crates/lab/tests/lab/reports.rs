use bossforge_core::{Lang, Outcome};
use bossforge_lab::{Chapter, Extreme, Plan, Request, Study, report, simulate};
use bossforge_pack::Pack;

use crate::{extending, pack, plan};

fn study<'p>(plan: &Plan<'p>, runs: u64) -> (Study<'p>, Vec<bossforge_lab::Row<'p>>) {
    let (mut study, mut rows) = (Study::default(), Vec::new());
    study.extend(plan, 0..runs, &(), &mut |row| rows.push(*row));
    (study, rows)
}

fn page(pack: &Pack, id: &str, bot: &str, lang: Lang) -> String {
    let request = Request { id, bot, conditions: &Default::default(), order: &[], seed: 0 };
    let (study, _) = study(&Plan::new(pack, request).unwrap(), 10);
    report(
        &[Chapter::new(pack, request, study, request.trace(&Default::default()), &()).unwrap()],
        lang,
    )
}

#[test]
fn a_study_counts_what_a_tally_does_and_blames_all_of_the_damage() {
    let (turns, ticks) = (pack(""), extending("action", "souls", ""));
    for (pack, id, runs) in
        [(&turns, "warband", 600), (&turns, "journey", 300), (&ticks, "ruins", 12)]
    {
        let plan = plan(pack, id, "novice");
        let (study, rows) = study(&plan, runs);
        assert_eq!(study.tally, simulate(&plan, 0..runs, &()), "{id}");
        assert!(rows.iter().map(|row| row.number).eq(0..runs));
        let harm = study.harm();
        assert_eq!(
            harm.iter().map(|it| it.1).sum::<u128>(),
            rows.iter().map(|row| row.hp_lost).sum()
        );
        let losses = rows.iter().filter(|row| row.outcome == Outcome::Loss).count();
        assert_eq!(harm.iter().map(|it| it.2).sum::<u64>(), losses as u64);
    }
}

#[test]
fn a_study_is_the_same_on_any_number_of_threads_and_its_outliers_are_the_extremes() {
    let pack = pack("");
    let plan = plan(&pack, "orc", "average");
    let on = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| study(&plan, 1500))
    };
    let (study, rows) = on(1);
    assert_eq!(study, on(3).0);
    let wins = rows.iter().filter(|row| row.outcome == Outcome::Win);
    let closest = study.extremes().find(|(extreme, _)| *extreme == Extreme::ClosestWin);
    assert_eq!(closest.map(|(_, row)| row), wins.min_by_key(|row| row.hp_left));
}

/// It pokes for 30 and quakes for 70, which kills. It never gets to its second phase.
const GIANT: &str = "[enemy.giant]
    name = '<b>Giant</b>'
    hp = 50
    attack = 1
    cycle = ['poke', 'quake']
    move.poke.do = [{ attack = 30 }]
    move.quake = { name = { en = 'Quake', ko = '지진' }, do = [{ attack = 500 }] }
    move.roar = { from_phase = 'mad', do = [{ attack = 1 }] }
    phase = [{ id = 'calm' }, { id = 'mad', at_hp = '10%', cycle = ['roar'] }]
    [[target]]
    encounter = 'giant'
    bot = 'dummy:1'
    win_rate = ['50%', '60%']";

#[test]
fn a_report_leads_with_its_findings_in_plain_words() {
    let page = page(&pack(GIANT), "giant", "dummy:1", Lang::En);
    let findings = page
        .split_once(r#"<ul class="findings"><li>"#)
        .unwrap()
        .1
        .split_once("</li></ul>")
        .unwrap()
        .0;
    let findings: Vec<_> =
        findings.split("</li><li>").filter(|it| !it.contains("novice")).collect();
    assert_eq!(
        findings,
        [
            "The dummy:1 bot wins 0.0% of the time (95% interval 0.0–27.8%).",
            "It misses the target: wins 50% to 60%.",
            "100% of deaths come from Quake.",
            "Quake does the most harm: 70% of the HP lost.",
            "100% of deaths come in the phase calm.",
            "Never used: roar.",
            "Phases never reached: mad.",
        ]
    );
    assert!(page.contains("bossforge trace giant --bot dummy:1 --fight 0"));
}

#[test]
fn a_report_is_in_korean_when_asked_fetches_nothing_and_keeps_text_as_text() {
    let page = page(&pack(GIANT), "giant", "dummy:1", Lang::Ko);
    assert!(page.contains("사망의 100%가 지진 때문입니다."));
    assert!(page.contains("&lt;b&gt;Giant") && !page.contains("<b>"));
    assert!(
        ["<script", "src=", "url(", "<link", "NaN", "inf%"].iter().all(|it| !page.contains(it))
    );
}

#[test]
fn a_summons_first_phase_does_not_become_the_fights() {
    let pack = pack(
        "enemy.imp = { hp = 9, attack = 40, phase = [{ id = 'small' }, { id = 'big', at_hp = '1%' }] }
        enemy.king = { hp = 100, attack = 1, phase = [
            { id = 'calm' }, { id = 'mad', at_hp = '99%', on_enter = [{ summon = 'imp' }] },
        ] }",
    );
    let row = study(&plan(&pack, "king", "dummy:1"), 1).1[0];
    assert_eq!(row.phase.unwrap().1.0.id, "mad");
}

#[test]
fn stuns_in_a_row_are_the_time_helpless() {
    let pack = pack(
        "status.stun.skips_turn = true
        [enemy.eel]
        hp = 3
        attack = 1
        opener = ['shock']
        move.bite.do = [{ attack = 1 }]
        move.shock = { weight = 0, do = [{ debuff = 'stun', turns = 2 }] }",
    );
    assert_eq!(study(&plan(&pack, "eel", "dummy:1"), 1).1[0].helpless, 2);
}
