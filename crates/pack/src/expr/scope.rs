//! The names that an expression may use where it stands.

use bossforge_action::rules::{EnemyId, LimbId, ResourceId};
use bossforge_core::expr::{DeckFact, Stat, Var, Who};
use bossforge_core::{CounterId, Id, MoveId, PhaseId, StatusId};
use bossforge_turn::rules::CardKind;

use crate::RuleSetKind;
use crate::names::Names;
use crate::suggest::MAX_COMPARED;
use crate::words_for;

/// The ids that belong to one enemy.
#[derive(Debug)]
pub(crate) struct MindNames {
    pub(crate) moves: Names<MoveId>,
    pub(crate) phases: Names<PhaseId>,
    pub(crate) counters: Names<CounterId>,
}

/// The ids that only real time has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RealTimeNames<'a> {
    pub(crate) enemies: &'a Names<EnemyId>,
    pub(crate) resources: &'a Names<ResourceId>,
    /// Inside a monster, its own.
    pub(crate) limbs: Option<&'a Names<LimbId>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope<'a> {
    pub(crate) rules: RuleSetKind,
    pub(crate) statuses: &'a Names<StatusId>,
    /// Inside an enemy, its own ids.
    pub(crate) mind: Option<&'a MindNames>,
    pub(crate) real_time: Option<RealTimeNames<'a>>,
    /// Inside a status or a card, `amount`.
    pub(crate) has_amount: bool,
    /// Inside a reaction, `damage`.
    pub(crate) has_damage: bool,
    /// Inside an effect, `target.hp` and the like.
    pub(crate) has_target: bool,
    /// Inside a reaction to a card, `card.attack` and the like.
    pub(crate) has_card: bool,
    pub(crate) is_move: bool,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(rules: RuleSetKind, statuses: &'a Names<StatusId>) -> Self {
        Self {
            rules,
            statuses,
            mind: None,
            real_time: None,
            has_amount: false,
            has_damage: false,
            has_target: false,
            has_card: false,
            is_move: false,
        }
    }

    /// What a name reads. The words that format 1 began with come before the pack's, and the later
    /// ones after them, so that no pack's status or counter loses its name.
    pub(crate) fn var(&self, name: &str) -> Option<Var> {
        let stat = |name| find(self.stats(), name).or(self.statuses.get(name).map(Stat::Status));
        let limbs = self.real_time.and_then(|names| names.limbs);
        match name.split_once('.') {
            Some(("alive", id)) => {
                Some(Var::Alive(self.real_time?.enemies.get(id)?.index() as u16))
            }
            Some(("broken", id)) => Some(Var::Broken(limbs?.get(id)?.index() as u8)),
            Some(("card", kind)) if self.has_card => find(card_kinds(), kind),
            Some((who, name)) => Some(Var::Of(
                find(self.whos(), who)?,
                stat(name).or_else(|| find(self.later_stats(), name))?,
            )),
            None => find(self.words(), name)
                .or(stat(name).map(|stat| Var::Of(Who::Own, stat)))
                .or(self.mind.and_then(|mind| mind.counters.get(name)).map(Var::Counter))
                .or_else(|| find(self.later_stats(), name).map(|stat| Var::Of(Who::Own, stat)))
                .or(self.real_time.filter(|_| name == "players").map(|_| Var::Players))
                .or_else(|| find(self.deck_words(), name)),
        }
    }

    /// False when an error has lost statuses or counters, one of which an unknown name may be.
    pub(super) fn has_all_names(&self) -> bool {
        self.statuses.is_whole()
            && self.mind.is_none_or(|mind| mind.counters.is_whole())
            && self
                .real_time
                .is_none_or(|it| it.resources.is_whole() && it.limbs.is_none_or(Names::is_whole))
    }

    /// The names to suggest in place of `name`.
    pub(super) fn names_like(&self, name: &str) -> Vec<String> {
        let stats = || {
            self.stats().chain(self.later_stats()).map(|(stat, _)| stat).chain(self.statuses.ids())
        };
        match (name.split_once('.'), self.real_time) {
            (Some(("alive", _)), Some(names)) => {
                return names
                    .enemies
                    .ids()
                    .take(MAX_COMPARED)
                    .map(|id| format!("alive.{id}"))
                    .collect();
            }
            (Some(("broken", _)), Some(RealTimeNames { limbs: Some(limbs), .. })) => {
                return limbs.ids().map(|id| format!("broken.{id}")).collect();
            }
            (Some(("card", _)), _) if self.has_card => {
                return card_kinds().map(|(kind, _)| format!("card.{kind}")).collect();
            }
            (Some(_), _) => {
                let of = |(who, _)| stats().map(move |stat| format!("{who}.{stat}"));
                return self.whos().flat_map(of).collect();
            }
            (None, _) => {}
        }
        let counters = self.mind.into_iter().flat_map(|mind| mind.counters.ids());
        let words = self.words().chain(self.deck_words()).map(|(word, _)| word);
        stats().chain(words).chain(counters).map(str::to_owned).collect()
    }

    fn words(&self) -> impl Iterator<Item = (&'a str, Var)> {
        let (is_turn, has_mind) = (self.rules == RuleSetKind::Turn, self.mind.is_some());
        let has_fights = self.rules != RuleSetKind::Boss;
        offered([
            ("turn", Var::Now, is_turn),
            ("time", Var::Now, !is_turn),
            ("phase", Var::Phase, has_mind),
            ("phase_time", Var::PhaseTime, has_mind),
            ("enraged", Var::Enraged, has_mind),
            ("last", Var::Last, has_mind),
            ("allies", Var::Allies, true),
            ("hurt_allies", Var::HurtAllies, has_fights),
            ("minions", Var::Minions, true),
            ("minions_ever", Var::MinionsEver, has_fights),
            ("distance", Var::Distance, !is_turn),
            ("angle", Var::Angle, !is_turn),
            ("amount", Var::Amount, self.has_amount),
            ("damage", Var::Damage, self.has_damage),
        ])
    }

    fn deck_words(&self) -> impl Iterator<Item = (&'a str, Var)> {
        let words = [
            ("energy", DeckFact::Energy),
            ("cards_played", DeckFact::Played),
            ("hand", DeckFact::Hand),
            ("draw_pile", DeckFact::DrawPile),
            ("discard_pile", DeckFact::DiscardPile),
            ("exhaust_pile", DeckFact::ExhaustPile),
        ];
        offered(words.map(|(word, fact)| (word, Var::Deck(fact), self.rules == RuleSetKind::Turn)))
    }

    fn stats(&self) -> impl Iterator<Item = (&'a str, Stat)> {
        let has_fights = self.rules != RuleSetKind::Boss;
        offered([
            ("hp", Stat::Hp, true),
            ("max_hp", Stat::MaxHp, true),
            ("defense", Stat::Defense, has_fights),
            ("shield", Stat::Defense, !has_fights),
            ("attack", Stat::Attack, has_fights),
            ("stamina", Stat::Stamina, self.rules == RuleSetKind::Action),
        ])
    }

    fn later_stats(&self) -> impl Iterator<Item = (&'a str, Stat)> + use<'a> {
        self.real_time.into_iter().flat_map(|names| {
            let own = [
                ("barrier", Stat::Barrier),
                ("max_barrier", Stat::MaxBarrier),
                ("groggy", Stat::Groggy),
                ("guarding", Stat::Guarding),
            ];
            names.resources.ids().zip((0..).map(Stat::Resource)).chain(own)
        })
    }

    fn whos(&self) -> impl Iterator<Item = (&'a str, Who)> {
        let has_fights = self.rules != RuleSetKind::Boss;
        offered([
            ("player", Who::Player, true),
            ("target", Who::Target, has_fights && self.has_target),
            ("weakest_ally", Who::WeakestAlly, has_fights),
            ("leader", Who::Leader, has_fights),
        ])
    }
}

fn card_kinds<'a>() -> impl Iterator<Item = (&'a str, Var)> {
    let is_of = |kind| Var::Deck(DeckFact::IsOfKind(kind as u8));
    words_for::<CardKind>().iter().map(move |(word, kind)| (*word, is_of(*kind)))
}

fn offered<T, const N: usize>(words: [(&str, T, bool); N]) -> impl Iterator<Item = (&str, T)> {
    words
        .into_iter()
        .filter_map(|(word, meaning, is_offered)| is_offered.then_some((word, meaning)))
}

fn find<'a, T>(mut words: impl Iterator<Item = (&'a str, T)>, name: &str) -> Option<T> {
    words.find(|(word, _)| *word == name).map(|(_, meaning)| meaning)
}
