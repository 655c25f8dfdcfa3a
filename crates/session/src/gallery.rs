//! What a pack has to play, and what the user has won and unlocked in it.

use bossforge_action::rules as action;
use bossforge_boss::Rank;
use bossforge_core::{Between, Hp, Label, figure};
use bossforge_pack::{Pack, Problem};
use bossforge_record::Unlocks;
use bossforge_turn::rules as turn;
use bossforge_words::{Arg, msg};

use crate::battle::levels;
use crate::game::{Game, Play};
use crate::locale::Locale;
use crate::playable::{PackRules, PlayablePack};
use crate::protocol::{self, Card, CardKind, Genre};

/// How many figures a card has room for.
const CAST: usize = 4;

/// One of the session's own packs.
#[derive(Debug)]
pub(crate) struct Shelf {
    pub(crate) playable: PlayablePack,
    pub(crate) unlocks: Unlocks,
}

/// One enemy on a card.
struct Member<'p> {
    label: &'p Label,
    rank: Rank,
    hp: Between,
    phases: usize,
}

impl Shelf {
    pub(crate) fn new(pack: Pack) -> Result<Self, Problem> {
        if pack.turn().is_ok_and(|rules| rules.board.bag.all().is_empty()) {
            return Err(Problem::new(msg!("play-no-board")).help(msg!("play-no-board-help")));
        }
        Ok(Self { playable: PlayablePack::new(pack)?, unlocks: Unlocks::default() })
    }

    /// Keeps what was won in an earlier version of the pack.
    pub(crate) fn inherit(&mut self, earlier: &Self) {
        self.unlocks.clone_from(&earlier.unlocks);
    }

    /// Notes a game if the user has won it under these rules, and says whether that is news.
    pub(crate) fn credit(&mut self, game: &Game) -> bool {
        if game.is_borrowed
            || !game.is_won()
            || game.playable.rule_set() != self.playable.rule_set()
        {
            return false;
        }
        let before = self.unlocks.clone();
        if let Play::Battle(battle) = &game.play {
            battle.credit(&mut self.unlocks);
        }
        self.unlocks.won.insert(game.launch.start.id.clone());
        self.unlocks != before
    }

    pub(crate) fn cards(&self, locale: Locale) -> protocol::Shelf {
        match &self.playable.compiled {
            PackRules::Battle(rules) => self.battle_shelf(rules, locale),
            PackRules::Arena(rules) => self.arena_shelf(rules, locale),
        }
    }

    fn battle_shelf(&self, rules: &turn::Rules, locale: Locale) -> protocol::Shelf {
        let member = |member: &turn::Member| {
            let enemy = &rules.enemies[member.enemy];
            let (hp, phases) = (enemy.hp.map(|hp| member.hp.of(hp)), enemy.mind.phases.list.len());
            Member { label: &enemy.label, rank: enemy.rank, hp, phases }
        };
        let runs = rules.runs.rows().iter().map(|run| {
            let last = run.stages.last().into_iter().flat_map(|stage| &stage.encounters);
            let cast = last.filter_map(|id| rules.encounters[*id].members.first()).map(member);
            Card {
                facts: locale.say(msg!("card-stages", count = run.stages.len())),
                ..self.card(CardKind::Run, &run.label, &cast.collect::<Vec<_>>(), locale)
            }
        });
        let fights = rules.encounters.rows().iter().enumerate().map(|(index, encounter)| {
            let cast: Vec<_> = encounter.members.iter().map(member).collect();
            self.card(kind_of(index, rules.enemies.len()), &encounter.label, &cast, locale)
        });
        protocol::Shelf {
            genre: Genre::Battle,
            cards: runs.chain(fights).collect(),
            difficulties: levels(rules, Some(&self.unlocks), locale),
            builds: Vec::new(),
            weapons: Vec::new(),
        }
    }

    fn arena_shelf(&self, rules: &action::Rules, locale: Locale) -> protocol::Shelf {
        let member = |member: &action::Member| {
            let enemy = &rules.enemies[member.enemy];
            let (hp, phases) = (enemy.hp, enemy.mind.phases.list.len());
            Member { label: &enemy.label, rank: enemy.rank, hp, phases }
        };
        let fights = rules.encounters.rows().iter().enumerate().map(|(index, encounter)| {
            let cast: Vec<_> = encounter.members.iter().map(member).collect();
            self.card(kind_of(index, rules.enemies.len()), &encounter.label, &cast, locale)
        });
        protocol::Shelf {
            genre: Genre::Arena,
            cards: fights.collect(),
            difficulties: locale.rows(&rules.difficulties),
            builds: locale.rows(&rules.builds),
            weapons: locale.rows(&rules.weapons),
        }
    }

    fn card(&self, kind: CardKind, label: &Label, cast: &[Member], locale: Locale) -> Card {
        let sum =
            |end: fn(Between) -> Hp| figure(cast.iter().map(|it| i64::from(end(it.hp))).sum());
        let hp = Between { low: sum(|hp| hp.low), high: sum(|hp| hp.high) };
        let facts = [
            (cast.len() > 1).then(|| msg!("card-enemies", count = cast.len())),
            Some(msg!("card-hp", hp = hp)),
            (cast.len() == 1 && cast[0].phases > 1)
                .then(|| msg!("card-phases", count = cast[0].phases)),
        ];
        let has = |rank: &Rank| cast.iter().any(|member| member.rank == *rank);
        let key = match kind {
            CardKind::Run => "run",
            CardKind::Encounter => "encounter",
            CardKind::Enemy => "enemy",
        };
        let shown = &cast[cast.len().saturating_sub(CAST)..];
        Card {
            look: locale.look(label),
            kind,
            cast: shown.iter().map(|member| locale.look(member.label)).collect(),
            rank: [Rank::Boss, Rank::Elite].into_iter().find(has).unwrap_or_default(),
            facts: locale.say(Arg::joined(" · ", facts.into_iter().flatten())),
            is_own: self.playable.pack.tree.is_authored(key, &label.id),
            is_won: self.unlocks.won.contains(&label.id),
        }
    }
}

/// A pack's encounters begin with each of its enemies alone.
fn kind_of(encounter: usize, enemies: usize) -> CardKind {
    if encounter < enemies { CardKind::Enemy } else { CardKind::Encounter }
}
