//! Bots, under any rule set: each starts from a place on the scale that the presets make.

use bossforge_core::{Id, Label, PRESETS, Profile, Skill, Table};
use bossforge_words::msg;

use super::common::label;
use crate::problem::Problems;
use crate::schema::bot::AnyBot;
use crate::schema::{Field, MANY, Named};

/// The names that `--bot` and the studio have other uses for.
const RESERVED: [&str; 4] = ["random", "dummy", "skill", "replay"];

/// One rule set's keys of a bot.
pub(super) trait BotKeys {
    type Profile: Profile;
    /// What its keys name things in.
    type Names;

    fn any(&self) -> &AnyBot;

    /// What a preset's keys are laid over.
    fn blank(preset: &str, names: &Self::Names) -> Self::Profile;

    fn laid_over(
        &self,
        base: Self::Profile,
        label: Label,
        names: &Self::Names,
        problems: &mut Problems,
    ) -> Self::Profile;
}

pub(super) fn compile_all<I: Id, K: BotKeys>(
    all: &Field<Named<K, MANY>>,
    names: &K::Names,
    problems: &mut Problems,
) -> Table<I, K::Profile> {
    let presets = PRESETS.map(|id| match (all.find(id), K::blank(id, names)) {
        (Some(keys), blank) => {
            keys.laid_over(blank, Label::new(id), names, &mut Problems::default())
        }
        (None, blank) => blank,
    });
    let unwritten = PRESETS.iter().zip(presets.clone()).filter(|(id, _)| all.find(id).is_none());
    let written = all.each().map(|(id, keys)| {
        let (any, place) = (keys.any(), Skill::of_preset(&id));
        if RESERVED.contains(&id.value) {
            problems.error_with(
                &id.origin,
                msg!("bot-name-taken", id = id.value),
                msg!("rename-help"),
            );
        }
        let starts = [any.skill.get().map(|it| &it.origin), any.like.get().map(|it| &it.origin)];
        if let Some(origin) = starts.into_iter().flatten().find(|_| place.is_some()) {
            problems.error_with(
                origin,
                msg!("preset-start", id = id.value),
                msg!("preset-start-help"),
            );
        }
        let skill = place.or(any.skill.number().and_then(Skill::new)).unwrap_or(Skill::AVERAGE);
        keys.laid_over(skill.profile(presets.each_ref()), label(&id, &any.label), names, problems)
    });
    Table::from_iter(unwritten.map(|(_, preset)| preset).chain(written)).indexed()
}
