//! Recorded fights, studied and fitted. The testers here are bots.

use bossforge_lab::{Fit, Playtests, Study};
use bossforge_pack::Pack;
use bossforge_record::{Playtest, Script};

use crate::{extending, pack, plan, win_rate};

fn played(pack: &Pack, id: &str, bot: &str, numbers: impl IntoIterator<Item = u64>) -> Playtest {
    let (plan, mut playtest) = (plan(pack, id, bot), Playtest::default());
    numbers.into_iter().for_each(|number| playtest.record(pack, plan.script(number)).unwrap());
    Playtest::open("file", &playtest.to_bytes()).unwrap()
}

fn of(files: impl IntoIterator<Item = (&'static str, Playtest)>) -> Playtests {
    let mut all = Playtests::default();
    files.into_iter().for_each(|(tester, playtest)| all.add(tester, tester, playtest).unwrap());
    all
}

#[test]
fn recorded_fights_are_studied_just_as_the_bots_own_were() {
    let (souls, turns) = (extending("action", "souls", ""), pack(""));
    for (pack, id) in [(&souls, "twins"), (&turns, "warband"), (&turns, "journey")] {
        let mut own = Study::default();
        own.extend(&plan(pack, id, "average"), 0..6, &(), &mut |_| {});
        let all = of([("one", played(pack, id, "average", 0..6))]);
        let watched = all.watch(&()).groups().remove(0).study;
        assert_eq!((&watched.tally, watched.reasons()), (&own.tally, own.reasons()), "{id}");
    }
}

#[test]
fn attempts_are_counted_for_each_tester_and_a_file_sent_twice_counts_once() {
    let pack = pack("");
    let mut outcomes = Vec::new();
    Study::default().extend(&plan(&pack, "orc", "novice"), 0..40, &(), &mut |row| {
        outcomes.push(row.hp_left > 0)
    });
    let numbers = |wanted| Vec::from_iter((0..40).filter(|it| outcomes[*it as usize] == wanted));
    let (won, lost) = (numbers(true), numbers(false));
    let mut quitter = played(&pack, "orc", "novice", [lost[3]]);
    let whole = plan(&pack, "orc", "novice").script(lost[4]);
    quitter.record(&pack, Script { steps: whole.steps[..1].to_vec(), ..whole }).unwrap();
    let all = of([
        ("early", played(&pack, "orc", "novice", [lost[0]])),
        ("later", played(&pack, "orc", "novice", [lost[0], lost[1], won[0], lost[2]])),
        ("quitter", quitter),
    ]);
    let group = all.watch(&()).groups().remove(0);
    assert_eq!((group.study.tally.runs(), group.given_up, group.first_wins.players()), (5, 1, 2));
    assert_eq!([2, 3].map(|after| group.first_wins.not_won_after(after)), [1.0, 0.0]);
}

#[test]
fn a_press_is_early_or_late_by_how_far_it_is_from_the_blow() {
    let mut pack = crate::people::yard(
        45,
        "[bot.exact]\ntiming = '0%'\nmistakes = '0%'\ngreed = 0\nrashness = '0%'\nstyle = 'roll'\n[bot.slow]\nlike = 'exact'\nreaction = '0.75s'",
    );
    pack.tree.set("combat.hit_stop=0").unwrap();
    let pack = pack.tree.compile().unwrap();
    let timing = |bot| {
        let mut study = Study::default();
        study.extend(&plan(&pack, "post", bot), 0..5, &(), &mut |_| {});
        let met = study.meetings.into_values().next().unwrap();
        (met.timing().unwrap()[1], met.shares().unwrap()[2])
    };
    let (exact, slow) = (timing("exact"), timing("slow"));
    assert!(
        exact.0.abs() <= 1 && exact.1 < 0.05 && slow.0 >= 6 && slow.1 > 0.2,
        "{exact:?} {slow:?}"
    );
}

#[test]
fn a_bot_fitted_on_one_boss_predicts_another() {
    let hidden =
        "[bot.hidden]\nreaction = '0.28s'\ntiming = '10%'\nmistakes = '3%'\nstyle = 'roll'\n";
    let pack = extending("action", "souls", hidden);
    let all = of([("one", played(&pack, "duellist", "hidden", 1000..1030))]);
    let fit = Fit::of(&all.watch(&()).testers()[0], 0, &()).unwrap().unwrap();
    assert_eq!((fit.fitted, fit.left_out, fit.keys[0].as_str()), (30, 5, "style = \"roll\""));
    let pack =
        extending("action", "souls", &format!("{hidden}[bot.fitted]\n{}", fit.keys.join("\n")));
    let [own, fitted, average] =
        ["hidden", "fitted", "average"].map(|bot| win_rate(&pack, "warden", bot, 1000));
    assert!(
        (own - fitted).abs() < 0.1 && own - average > 0.2,
        "{own}, {fitted}, {average}: {:?}",
        fit.keys
    );
}

#[test]
fn a_fit_in_turns_tells_a_weak_player_from_a_strong_one() {
    let pack = pack("");
    let all = of([
        ("weak", played(&pack, "dragon", "skill:15", 0..30)),
        ("strong", played(&pack, "dragon", "skill:90", 30..60)),
    ]);
    let skills: Vec<_> = all
        .watch(&())
        .testers()
        .iter()
        .map(|it| Fit::of(it, 0, &()).unwrap().unwrap().skill.unwrap())
        .collect();
    assert!(skills[0] < 30 && skills[1] > 70, "{skills:?}");
}
