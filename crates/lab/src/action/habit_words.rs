//! A habit in real time, as a sentence and as the keys of a `[bot]` entry.

use bossforge_action::geometry::{in_metres, turn_in_degrees};
use bossforge_action::rules::{Habit, Means, Rules};
use bossforge_pack::word_for;
use bossforge_words::{Arg, Message, msg};
use serde_json::json;

use super::marks::Mark;
use crate::exploit::Wording;
use crate::study::{Meetings, Study};

/// `kind` is what it looks like. Its fights, in `study`, may show that it works by something else.
pub(super) fn wording(
    rules: &Rules,
    habit: Habit,
    drinks: bool,
    kind: &'static str,
    study: &Study,
) -> Wording {
    let plain = Habit::default();
    let attacks: u64 = study.meetings.values().map(Meetings::attacks).sum();
    let kind = if study.marks.mean(Mark::Noticed as usize).is_some_and(|it| it < 0.25) {
        "unseen"
    } else if study.strain.staggers_dealt > 3 * attacks {
        "stun_lock"
    } else {
        kind
    };
    let word = |word: Option<&str>| word.map(|it| json!(it).to_string());
    let keys = [
        ("spot", habit.spot.map(|it| format!("[{}, {}]", in_metres(it.x), in_metres(it.y)))),
        ("distance", habit.distance.map(|it| in_metres(it).to_string())),
        ("angle", habit.angle.map(|it| turn_in_degrees(it).to_string())),
        ("circle", word(habit.circle.and_then(word_for))),
        ("gait", word(word_for(habit.gait).filter(|_| habit.gait != plain.gait))),
        ("block", habit.blocks.then(|| "true".to_owned())),
        ("attack", word(Some(means_in_words(rules, habit.attack).0))),
        ("when", word(word_for(habit.when).filter(|_| habit.when != plain.when))),
        ("hits", (habit.hits != plain.hits).then(|| habit.hits.to_string())),
        ("chase", (!habit.chases).then(|| "false".to_owned())),
    ];
    let others = [("heal_below", word((!drinks).then_some("0%")))];
    Wording::new(kind, sentence(rules, &habit, drinks).into(), &keys, &others)
}

/// As a pack writes it, and as a reader is told.
fn means_in_words(rules: &Rules, means: Means) -> (&str, Arg) {
    let word = match means {
        Means::Item(id) => {
            let label = &rules.actions[rules.items[id]].label;
            return (&label.id, label.into());
        }
        Means::Light => "light",
        Means::Heavy => "heavy",
        Means::Skill => "skill",
        Means::Nothing => "none",
    };
    (word, msg!("habit-means", means = word).into())
}

fn sentence(rules: &Rules, habit: &Habit, drinks: bool) -> Message {
    let (gait, metres) = (word_for(habit.gait).unwrap_or_default(), |it| in_metres(it).to_string());
    let range =
        habit.distance.map_or(msg!("habit-close"), |it| msg!("habit-at", metres = metres(it)));
    let place = match *habit {
        Habit { spot: Some(spot), .. } => {
            msg!("habit-spot", x = metres(spot.x), y = metres(spot.y), gait)
        }
        Habit { circle: Some(way), .. } => {
            msg!("habit-circle", way = word_for(way).unwrap_or_default(), range, gait)
        }
        Habit { angle: Some(angle), .. } => {
            let side = if angle < 0 { "right" } else { "left" };
            msg!("habit-beside", side, degrees = turn_in_degrees(angle.abs()).floor(), range, gait)
        }
        Habit { distance: Some(_), .. } => msg!("habit-keep", range, gait),
        _ => msg!("habit-walk-up"),
    };
    let (means, when) =
        (means_in_words(rules, habit.attack).1, word_for(habit.when).unwrap_or_default());
    let from = match *habit {
        Habit { chases: false, .. } => "there",
        Habit { spot: Some(_), .. } | Habit { distance: Some(_), .. } => "close",
        _ => "anywhere",
    };
    let attack = match habit.attack {
        Means::Nothing => msg!("habit-no-attack"),
        _ => msg!("habit-attack", means, when, hits = habit.hits, from),
    };
    msg!(
        "habit-real-time",
        place,
        attack,
        blocks = u8::from(habit.blocks),
        drinks = u8::from(drinks)
    )
}
