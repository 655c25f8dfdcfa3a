//! The two ways to change a fight: start it, and step it.

use bossforge_core::{DiceKey, StreamName};

use crate::board::Board;
use crate::input::{Input, Refusal};
use crate::play::Play;
use crate::rules::Rules;
use crate::setup::Setup;
use crate::sink::{AnySink, Sink};
pub use crate::state::Fight;
use crate::state::{Body, Census, Enemy, Kit};

const BOARD: StreamName = StreamName::new("board");
const DECK: StreamName = StreamName::new("deck");
const PLAYER: StreamName = StreamName::new("player");

impl Fight {
    /// Starts a fight, and runs it up to the player's first turn.
    pub fn start<'p>(
        rules: &'p Rules,
        setup: &Setup,
        key: DiceKey,
        sink: &mut impl Sink<'p>,
    ) -> Self {
        let mut fight = Self::default();
        fight.restart(rules, setup, key, sink);
        fight
    }

    /// As [`start`](Self::start), in place of this fight. It clears only the places that were used.
    pub fn restart<'p, S: Sink<'p>>(
        &mut self,
        rules: &'p Rules,
        setup: &Setup,
        key: DiceKey,
        sink: &mut S,
    ) {
        let Self {
            round,
            max_turns,
            outcome,
            level,
            scale,
            environment,
            key: own_key,
            board,
            deck,
            kit,
            player,
            coins,
            census,
            enemies,
            row_len,
            waiting,
            needs_settling,
        } = self;
        let hero = &setup.hero;
        (*round, *max_turns, *outcome, *own_key) = (0, setup.max_turns, None, key);
        (*level, *scale, *environment) = (setup.level, setup.level.scale(rules), setup.environment);
        *kit = Kit::of(rules, hero, setup.boost, setup.environment);
        kit.iter().for_each(|kit| *scale = scale.boosted(kit.boost));
        *board = (!setup.is_hosted && !rules.has_deck()).then(|| {
            let mut dice = key.stream(BOARD, 0);
            (
                Board::deal(
                    &rules.board,
                    Kit::bag(kit.as_ref(), rules, setup.environment),
                    &mut dice,
                ),
                dice,
            )
        });
        if !setup.is_hosted && rules.has_deck() {
            let deck = deck.get_or_insert_default();
            deck.reset(&rules.deck.start, key.stream(DECK, 0));
            hero.changes().for_each(|(id, more)| deck.change(&rules.run.things[id], more));
        } else {
            *deck = None;
        }
        *player = Body::default();
        (player.hp, player.max_hp, player.dice) = (hero.hp, hero.max_hp, key.stream(PLAYER, 0));
        player.defense = rules.player.defense.min(hero.max_defense);
        player.max_defense = hero.max_defense;
        enemies[..(*row_len).into()].iter_mut().for_each(|enemy| *enemy = Enemy::default());
        (*coins, *census, *row_len, *needs_settling) = (hero.coins, Census::default(), 0, false);
        waiting.clear();
        if S::WANTS_EVENTS {
            self.open_for(rules, setup, AnySink(sink));
        } else {
            Play::new(rules, self, sink).open(setup);
        }
    }

    /// Not generic, so that it is compiled once.
    fn open_for<'p>(&mut self, rules: &'p Rules, setup: &Setup, mut sink: AnySink<'_, 'p>) {
        Play::new(rules, self, &mut sink).open(setup);
    }

    /// Takes one input, and runs the fight up to the player's next decision.
    #[inline(always)]
    pub fn step<'p, S: Sink<'p>>(
        &mut self,
        rules: &'p Rules,
        input: &Input,
        sink: &mut S,
    ) -> Result<(), Refusal> {
        if S::WANTS_EVENTS {
            self.step_for(rules, input, AnySink(sink))
        } else {
            Play::new(rules, self, sink).step(input)
        }
    }

    fn step_for<'p>(
        &mut self,
        rules: &'p Rules,
        input: &Input,
        mut sink: AnySink<'_, 'p>,
    ) -> Result<(), Refusal> {
        Play::new(rules, self, &mut sink).step(input)
    }

    /// The same fight with other dice to come. Rolls that are already shown stay as they are.
    #[must_use]
    pub fn reseeded(&self, rules: &Rules, key: DiceKey) -> Self {
        let mut fight = self.clone();
        fight.reseed(rules, key);
        fight
    }

    pub(crate) fn reseed(&mut self, rules: &Rules, key: DiceKey) {
        (self.key, self.player.dice) = (key, key.stream(PLAYER, 0));
        if let Some((_, dice)) = &mut self.board {
            *dice = key.stream(BOARD, 0);
        }
        if let Some(deck) = &mut self.deck {
            deck.dice = key.stream(DECK, 0);
        }
        for enemy in &mut self.enemies[..self.row_len.into()] {
            enemy.body.dice = enemy.tag.dice(rules, key);
        }
    }
}
