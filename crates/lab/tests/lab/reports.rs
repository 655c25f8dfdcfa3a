use bossforge_core::{Lang, Outcome};
use bossforge_lab::{Chapter, Extreme, Plan, Request, Study, report, simulate};
use bossforge_pack::Pack;

use crate::{extending, pack, plan};

fn study<'p>(plan: &Plan<'p>, runs: u64) -> (Study<'p>, Vec<bossforge_lab::Row<'p>>) {
    let (mut study, mut rows) = (Study::default(), Vec::new());
    study.extend(plan, 0..runs, &(), &mut |row| rows.push(row.clone()));
    (study, rows)
}

pub fn page(pack: &Pack, id: &str, bot: &str, runs: u64, lang: Lang) -> String {
    let request = Request { id, bot, conditions: &Default::default(), order: &[], seed: 0 };
    let (study, _) = study(&Plan::new(pack, request).unwrap(), runs);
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
    let page = page(&pack(GIANT), "giant", "dummy:1", 10, Lang::En);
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
            "Half of the bots win at skill 27, on a scale from 0 to 100.",
            "Never used: roar.",
            "Phases never reached: mad.",
        ]
    );
    assert!(page.contains("bossforge trace giant --bot dummy:1 --fight 0"));
}

#[test]
fn a_report_is_in_korean_when_asked_fetches_nothing_and_keeps_text_as_text() {
    let page = page(&pack(GIANT), "giant", "dummy:1", 10, Lang::Ko);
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
    let row = study(&plan(&pack, "king", "dummy:1"), 1).1.remove(0);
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

/// What a page says between two marks, with `|` for each run of tags.
fn told(page: &str, from: &str, to: &str) -> String {
    let part = page.split_once(from).unwrap().1.split_once(to).unwrap().0;
    let texts = part.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    Vec::from_iter(texts.filter(|text| !text.is_empty())).join("|")
}

/// The one blast that lands before the dummy wins kills all but the heavy build and the giant.
fn builds(damage: u32) -> Pack {
    extending(
        "action",
        "souls",
        &format!(
            "target = [{{ encounter = 'brute', bot = 'dummy:10', win_rate = ['90%', '100%'] }}]
            player.build = 'giant'
            build.giant = {{ stats.vigor = 99, weapon = 'dagger' }}
            [enemy.brute]\nhp = 10\npause = [0, 0]
            move.blast = {{ range = [0, 30], strikes = [{{ circle.radius = 40, do = [{{ attack = {damage} }}] }}] }}"
        ),
    )
}

#[test]
fn a_report_shows_every_build_and_leads_with_a_gap_between_them() {
    let page = page(&builds(1000), "brute", "dummy:10", 10, Lang::En);
    let findings = told(&page, r#"<ul class="findings">"#, "</ul>");
    assert_eq!(
        Vec::from_iter(findings.split('|').take(4)),
        [
            "The build decides this fight. Win rates: Light 0% · Medium 0% · \
             Medium, with no flask 0% · Heavy 100% · giant 100%.",
            "Only some builds meet the target. These miss it: Light · Medium · Medium, with no flask.",
            "giant build: The dummy:10 bot wins 100.0% of the time (95% interval 72.2–100.0%).",
            "giant build: It meets the target: wins 90% to 100%.",
        ]
    );
    let table = told(&page, "Win rate by build", "</section>");
    assert!(table.contains("|Light|0.0%|") && table.contains("|giant|100.0%|"), "{table}");
}

#[test]
fn builds_that_do_alike_are_shown_and_nothing_is_made_of_it() {
    let page = page(&builds(1), "brute", "dummy:10", 10, Lang::En);
    assert!(told(&page, r#"<ul class="findings">"#, "</ul>").starts_with("giant build: The dummy"));
    assert_eq!(told(&page, "Win rate by build", "</section>").matches("|100.0%|").count(), 5);
}

#[test]
fn a_move_is_given_a_share_by_weight_only_where_the_weights_alone_settle_it() {
    let chosen = |keys: &str| {
        let pack =
            pack(&format!("[enemy.x]\nhp = 50\nmove.a.weight = 3\nmove.b.weight = 1\n{keys}"));
        let table = told(&page(&pack, "x", "dummy:1", 10, Lang::En), "As used", "</section>");
        // Each row ends with the share as used.
        let rows = table.split_once("|b|").unwrap();
        [&rows.0[2..], rows.1].map(|row| row.rsplit_once('|').unwrap().0.to_owned())
    };
    assert_eq!(chosen(""), ["75.0%", "25.0%"]);
    assert_eq!(chosen("opener = ['b']"), ["75.0%", "25.0%|opener"]);
    assert_eq!(chosen("cycle = ['a', 'a', 'b']"), ["cycle", "cycle"]);
    assert_eq!(chosen("cycle = ['a']"), ["cycle", "never drawn"]);
    assert_eq!(chosen("cycle = ['a']\nmove.a.when = 'turn < 2'")[1], "weight 1");
    assert_eq!(chosen("move.b.cooldown = 5"), ["weight 3", "weight 1 · cooldown 5 turns"]);
    assert_eq!(chosen("move.b.priority = 1"), ["weight 3", "weight 1 · priority 1"]);
}
