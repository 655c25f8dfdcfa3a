//! What every rule set compiles alike: labels, times, and the ids that fights are played by.

use bossforge_core::{Id, Label, StatusId, Time};
use bossforge_words::msg;

use crate::names::Names;
use crate::problem::{Problem, Problems};
use crate::rule_set::RuleSetKind;
use crate::schema::{self, Duration, Field, MANY, Named};
use crate::tree::At;

/// Enemies, encounters and runs are all played by id, so no two may share one.
pub(super) fn check_unshared<T, I: Id>(
    things: &Field<Named<T, MANY>>,
    taken: &Names<I>,
    problems: &mut Problems,
) {
    for (id, _) in things.each().filter(|(id, _)| taken.get(id).is_some()) {
        problems.error_with(&id.origin, msg!("id-shared", id = id.value), msg!("rename-help"));
    }
}

pub(super) fn label(id: &str, keys: &schema::mind::Label) -> Label {
    let word = |field: &Field<String>| field.get().map(|word| word.value.clone());
    let mut label = Label::new(id);
    (label.name, label.flavour, label.warning) =
        (keys.name.text(), keys.flavour.text(), keys.warning.text());
    (label.cue, label.icon, label.aura) = (word(&keys.cue), word(&keys.icon), word(&keys.aura));
    label.image = keys.image.get().map(|image| image.0.clone());
    label.pose = keys.pose.word().and_then(crate::word_for);
    label.motion = keys.motion.word().and_then(crate::word_for);
    label.shakes = keys.shake.is_true();
    label
}

/// A time in the rule set's own unit.
pub(super) fn time(
    field: &Field<Duration>,
    rules: RuleSetKind,
    problems: &mut Problems,
) -> Option<Time> {
    let given = field.get()?;
    match (given.value, rules) {
        (Duration::Seconds(_), RuleSetKind::Turn) => {
            problems.keep(Err(Problem::at(&given.origin, msg!("seconds-in-turns"))
                .help(msg!("seconds-in-turns-help"))))
        }
        (Duration::Steps(time) | Duration::Seconds(time), _) => Some(time),
    }
}

/// The error for an id that is already a word of expressions.
pub(super) fn name_taken(id: &At<&str>) -> Problem {
    Problem::at(&id.origin, msg!("name-taken", name = id.value)).help(msg!("rename-help"))
}

/// The ids of the statuses, and then of the relics, each of which stands for one more.
pub(super) fn status_names<S, R, const MOST: usize>(
    statuses: &Field<Named<S, MOST>>,
    relics: &Field<Named<R, MOST>>,
    problems: &mut Problems,
) -> Names<StatusId> {
    let own = Names::<StatusId>::of("status", statuses);
    for (id, _) in relics.each().filter(|(id, _)| own.get(id).is_some()) {
        problems.error_with(&id.origin, msg!("id-twice", id = id.value), msg!("rename-help"));
    }
    let all = || statuses.ids().chain(relics.ids());
    if let Some(relics) = relics.get().filter(|_| all().count() > MOST) {
        problems.error(&relics.origin, msg!("too-many-relics", most = MOST));
    }
    Names::new("status", all().take(MOST)).whole_if(statuses.is_whole() && relics.is_whole())
}
