//! Bots as pack data, and the scale of skill.

use bossforge_core::{Profile, Skill};
use bossforge_lab::{Plan, SkillCurve, simulate};
use bossforge_pack::Pack;
use bossforge_record::fights;

use crate::{extending, pack, plan, request, win_rate};

fn souls(toml: &str) -> Pack {
    extending("action", "souls", toml)
}

#[track_caller]
fn assert_same(pack: &Pack, id: &str, [one, other]: [&str; 2]) {
    let tally = |bot| simulate(&plan(pack, id, bot), 0..30, &());
    assert_eq!(tally(one), tally(other), "{one} and {other}");
}

#[test]
fn the_presets_are_skills_0_50_and_100() {
    for (pack, id) in [(pack(""), "journey"), (souls(""), "duellist")] {
        for pair in [["novice", "skill:0"], ["average", "skill:50"], ["expert", "skill:100"]] {
            assert_same(&pack, id, pair);
        }
    }
}

#[test]
fn a_bot_starts_from_its_skill_or_from_the_one_that_it_is_like() {
    let pack =
        souls("[bot]\nplain = {}\nkeen.skill = 70\nfencer = { like = 'expert', style = 'parry' }");
    for pair in [
        ["plain", "average"],
        ["keen", "skill:70"],
        ["fencer", "expert:parry"],
        ["keen:roll", "skill:70:roll"],
    ] {
        assert_same(&pack, "duellist", pair);
    }
}

#[test]
fn the_scale_leaves_the_average_bot_at_half_speed_and_follows_a_changed_preset() {
    let pack = souls("bot.expert = { reaction = '0.22s', timing = '3%' }");
    let bots = &pack.action().unwrap().bots;
    let presets = ["novice", "average", "expert"].map(|id| &bots[bots.find(id).unwrap()]);
    // Half of the way is three eighths of the change: 320 - 37.5, and 11% - 3%.
    let mut halfway = Skill::new(75).unwrap().profile(presets);
    let dials: Vec<_> =
        halfway.dials().iter().map(|(key, dial)| format!("{key} = {dial}")).collect();
    assert_eq!([&dials[0], &dials[2]], ["reaction = \"0.283s\"", "timing = \"8%\""]);
}

#[test]
fn each_figure_of_a_bot_changes_how_it_plays() {
    let in_ticks = [
        "reaction = 30",
        "choice = '0s'",
        "timing = '30%'",
        "mistakes = '40%'",
        "knowledge = '0%'",
        "greed = 40",
        "rashness = '60%'",
        "reserve = '0%'",
        "heal_below = '0%'",
        "range = 6",
        "style = 'roll'",
    ];
    let in_turns = [
        "reach = 0.5",
        "mistakes = '40%'",
        "attention = '0%'",
        "knowledge = '0%'",
        "planning = '50%'",
        "greed = '400%'",
        "heal_below = '0%'",
        "shopping = '0%'",
        "style = 'front'",
    ];
    let cases = in_ticks.map(|key| (souls(&format!("bot.own.{key}")), "duellist", key)).into_iter();
    for (pack, id, key) in
        cases.chain(in_turns.map(|key| (pack(&format!("bot.own.{key}")), "journey", key)))
    {
        let tally = |bot| simulate(&plan(&pack, id, bot), 0..20, &());
        assert_ne!(tally("own"), tally("average"), "{key}");
    }
}

#[test]
fn a_name_that_is_no_bot_is_refused_with_its_reason() {
    let pack = souls("");
    let wrong = [
        ("skill:101", "skill-points"),
        ("skill", "skill-points"),
        ("skill:5.5", "skill-points"),
        ("avrage", "unknown-id"),
        ("skill:5:weakest", "unknown-id"),
        ("random:roll", "unknown-id"),
    ];
    for (bot, key) in wrong {
        assert_eq!(
            Plan::new(&pack, request("warden", bot)).unwrap_err().message.key(),
            key,
            "{bot}"
        );
    }
}

#[test]
fn the_win_rate_never_falls_as_skill_rises_in_any_built_in_fight() {
    for (pack, runs) in [(pack(""), 300), (souls(""), 60)] {
        for id in fights(&pack) {
            let points = SkillCurve::measure(&pack, request(id, "average"), runs, &()).points;
            for (at, lower) in points.iter().enumerate() {
                let falls =
                    points[at..].iter().any(|higher| higher.win_rate.high < lower.win_rate.low);
                assert!(!falls, "{id}: {points:?}");
            }
        }
    }
}

#[test]
fn ten_points_of_skill_move_the_wardens_win_rate_by_at_most_thirty() {
    let pack = souls("");
    let rates: Vec<_> = (6..=16)
        .map(|fifth| win_rate(&pack, "warden", &format!("skill:{}", 5 * fifth), 1000))
        .collect();
    assert!(rates.windows(3).all(|it| it[2] - it[0] <= 0.3), "{rates:?}");
    let half = SkillCurve::measure(&pack, request("warden", "average"), 200, &()).half.unwrap();
    assert!((50..=62).contains(&half), "{half}");
}
