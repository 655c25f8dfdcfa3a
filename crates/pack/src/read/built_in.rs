//! The files that the program holds.

use crate::rule_set::RuleSetKind;

macro_rules! embed {
    ($pack:literal: $($file:literal),+) => {
        ($pack, &[$((concat!($pack, "/", $file), include_str!(concat!("../../packs/", $pack, "/", $file)))),+])
    };
}

/// The built-in packs, each with its files.
pub const BUILT_IN: &[(&str, &[(&str, &str)])] = &[
    embed!("match":
        "bossforge.toml", "board.toml", "statuses.toml", "enemies/1-first.toml", "enemies/2-groups.toml",
        "enemies/3-wilds.toml", "enemies/4-bosses.toml", "journey.toml", "modifiers.toml", "scenarios.toml",
        "targets.toml", "runs/expedition.toml", "runs/events.toml", "runs/relics.toml"
    ),
    embed!("souls":
        "bossforge.toml", "weapons.toml", "ranged.toml", "gear.toml", "monsters.toml", "bosses.toml",
        "colossus.toml", "sorcerer.toml", "twins.toml", "ruins.toml", "siege.toml",
        "scenarios.toml", "targets.toml", "runs/pilgrimage.toml"
    ),
    embed!("deck":
        "bossforge.toml", "statuses.toml", "cards.toml", "enemies.toml", "checks.toml", "runs/descent.toml"
    ),
];

/// Whether a file is part of a run with a map. The rest of its pack is whole without those.
pub(super) fn is_of_run(path: &str) -> bool {
    path.contains("/runs/")
}

/// What every pack of a rule set starts from.
pub fn defaults(rules: RuleSetKind) -> Option<&'static str> {
    match rules {
        RuleSetKind::Turn => Some(include_str!("../../packs/turn-defaults.toml")),
        RuleSetKind::Action => Some(include_str!("../../packs/action-defaults.toml")),
        RuleSetKind::Boss => None,
    }
}

/// The built-in packs without their fights: a player, gear and statuses for enemies of one's own.
/// Each has its name, and the pack that it is taken from.
pub(super) const BASICS: [(&str, &str); 3] =
    [("match-basics", "match"), ("souls-basics", "souls"), ("deck-basics", "deck")];

impl RuleSetKind {
    /// What a pack of these rules extends to have all but enemies.
    pub fn basics(self, has_deck: bool) -> Option<&'static str> {
        let [board, real_time, deck] = BASICS.map(|(name, _)| name);
        match self {
            Self::Turn => Some(if has_deck { deck } else { board }),
            Self::Action => Some(real_time),
            Self::Boss => None,
        }
    }
}
