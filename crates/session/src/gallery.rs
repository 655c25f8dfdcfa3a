//! What a pack has to play, and what the user has won and unlocked in it.

use bossforge_boss::Rank;
use bossforge_core::{Between, Hp, Label, figure};
use bossforge_pack::{Pack, Problem};
use bossforge_record::{Enemy, Unlocks};
use bossforge_words::{Arg, msg};

use crate::game::Game;
use crate::locale::Locale;
use crate::playable::PlayablePack;
use crate::protocol::{self, Card, CardKind};

/// How many figures a card has room for.
const CAST: usize = 4;

/// One of the session's own packs.
#[derive(Debug)]
pub(crate) struct Shelf {
    pub(crate) playable: PlayablePack,
    pub(crate) unlocks: Unlocks,
}

impl Shelf {
    pub(crate) fn new(pack: Pack) -> Result<Self, Problem> {
        let playable = PlayablePack::new(pack);
        playable.rules.check_controls()?;
        Ok(Self { playable, unlocks: Unlocks::default() })
    }

    /// Keeps what was won in an earlier version of the pack.
    pub(crate) fn inherit(&mut self, earlier: &Self) {
        self.unlocks.clone_from(&earlier.unlocks);
    }

    /// Notes a game if the user has won it under these rules, and says whether that is news.
    pub(crate) fn credit(&mut self, game: &Game) -> bool {
        if game.is_borrowed || !game.is_won() || game.playable.genre() != self.playable.genre() {
            return false;
        }
        let before = self.unlocks.clone();
        game.screen.credit(&mut self.unlocks);
        self.unlocks.won.insert(game.launch.start.id.clone());
        self.unlocks != before
    }

    pub(crate) fn cards(&self, locale: Locale) -> protocol::Shelf {
        let rules = &self.playable.rules;
        let runs =
            rules.run_host().into_iter().flat_map(|host| host.tables().runs.rows()).map(|run| {
                let stages = rules.stages(&run.label.id);
                let last = stages.last().into_iter().flatten();
                let cast = last.filter_map(|encounter| rules.foes(&encounter.id).first().copied());
                let (count, acts, map) = (run.floors(), run.acts.len(), u8::from(run.has_map));
                Card {
                    facts: locale.say(msg!("card-floors", count, acts, map)),
                    ..self.card(CardKind::Run, &run.label, &cast.collect::<Vec<_>>(), locale)
                }
            });
        let alone = rules.enemies().len();
        let fights = rules.encounters().into_iter().enumerate().map(|(index, label)| {
            let kind = if index < alone { CardKind::Enemy } else { CardKind::Encounter };
            self.card(kind, label, &rules.foes(&label.id), locale)
        });
        protocol::Shelf {
            genre: rules.genre(),
            cards: runs.chain(fights).collect(),
            difficulties: rules.levels(&self.unlocks, locale),
            builds: locale.choices(rules.labels("build")),
            weapons: locale.choices(rules.labels("weapon")),
        }
    }

    fn card(&self, kind: CardKind, label: &Label, cast: &[Enemy], locale: Locale) -> Card {
        let sum =
            |end: fn(Between) -> Hp| figure(cast.iter().map(|it| i64::from(end(it.hp))).sum());
        let hp = Between { low: sum(|hp| hp.low), high: sum(|hp| hp.high) };
        let facts = [
            (cast.len() > 1).then(|| msg!("card-enemies", count = cast.len())),
            Some(msg!("card-hp", hp)),
            (cast.len() == 1 && cast[0].phases.list.len() > 1)
                .then(|| msg!("card-phases", count = cast[0].phases.list.len())),
        ];
        let has = |rank: &Rank| cast.iter().any(|member| member.rank == *rank);
        let key = match kind {
            CardKind::Run => "run",
            CardKind::Encounter => "encounter",
            CardKind::Enemy => "enemy",
        };
        let mut kinds = cast.to_vec();
        if kinds.len() > CAST {
            kinds.dedup_by_key(|member| member.index);
        }
        let shown = &kinds[kinds.len().saturating_sub(CAST)..];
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
