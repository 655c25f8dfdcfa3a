//! A fight's state, and the two ways to change it: start it, and step it.

use bossforge_core::{Actor, Dice, DiceKey, Fingerprint, Hasher, Outcome, StreamName, Time};

use crate::board::Board;
use crate::event::Sink;
use crate::input::{Input, Refusal};
use crate::play::Play;
use crate::rules::{EnvironmentId, Level, Rules, Scale};
use crate::setup::Setup;
use crate::state::{Body, Census, Enemy, MAX_ENEMIES, Seat, Tag};

const BOARD: StreamName = StreamName::new("board");
const PLAYER: StreamName = StreamName::new("player");

/// A fight, waiting for the player or over. It is plain numbers, so a copy is a snapshot. Every
/// method takes the [`Rules`] that it was started with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    /// 0 while the fight is being set up.
    pub(crate) round: Time,
    pub(crate) max_turns: Time,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) level: Level,
    /// Derived from `level`.
    pub(crate) scale: Scale,
    pub(crate) environment: Option<EnvironmentId>,
    pub(crate) key: DiceKey,
    pub(crate) board: Option<(Board, Dice)>,
    pub(crate) player: Body,
    pub(crate) coins: i32,
    pub(crate) census: Census,
    /// The row, from the left. Only the first `row_len` are in use.
    pub(crate) enemies: [Enemy; MAX_ENEMIES],
    pub(crate) row_len: u8,
}

impl Fight {
    /// Starts a fight, and runs it up to the player's first turn.
    #[inline]
    pub fn start<'p>(
        rules: &'p Rules,
        setup: &Setup,
        key: DiceKey,
        sink: &mut impl Sink<'p>,
    ) -> Self {
        let hero = &setup.hero;
        let mut fight = Self {
            round: 0,
            max_turns: setup.max_turns,
            outcome: None,
            level: setup.level,
            scale: setup.level.scale(rules),
            environment: setup.environment,
            key,
            board: setup.has_board.then(|| {
                let mut dice = key.stream(BOARD, 0);
                (Board::deal(&rules.board, rules.bag(setup.environment), &mut dice), dice)
            }),
            player: Body {
                hp: hero.hp,
                max_hp: hero.max_hp,
                defense: rules.player.defense.min(hero.max_defense),
                max_defense: hero.max_defense,
                dice: key.stream(PLAYER, 0),
                ..Body::default()
            },
            coins: hero.coins,
            census: Census::default(),
            enemies: [Enemy::default(); MAX_ENEMIES],
            row_len: 0,
        };
        Play::new(rules, &mut fight, sink).open(setup);
        fight
    }

    /// Takes one input, and runs the fight up to the player's next decision. It allocates nothing.
    #[inline]
    pub fn step<'p>(
        &mut self,
        rules: &'p Rules,
        input: &Input,
        sink: &mut impl Sink<'p>,
    ) -> Result<(), Refusal> {
        let mut play = Play::new(rules, self, sink);
        play.player_acts(input)?;
        if !matches!(input, Input::Effect { .. }) {
            play.enemies_act();
            play.next_round();
        }
        play.end_if_decided();
        Ok(())
    }

    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The round that is under way, or the one in which the fight ended.
    #[inline]
    pub fn round(&self) -> Time {
        self.round.max(1)
    }

    /// The same fight with other dice to come. Rolls that are already shown stay as they are.
    #[must_use]
    pub fn reseeded(mut self, rules: &Rules, key: DiceKey) -> Self {
        self.key = key;
        self.player.dice = key.stream(PLAYER, 0);
        if let Some((_, dice)) = &mut self.board {
            *dice = key.stream(BOARD, 0);
        }
        for enemy in &mut self.enemies[..self.row_len.into()] {
            enemy.body.dice = enemy.tag.dice(rules, key);
        }
        self
    }

    #[inline]
    pub(crate) fn row(&self) -> &[Enemy] {
        &self.enemies[..usize::from(self.row_len).min(MAX_ENEMIES)]
    }

    /// The enemies that are still in the fight, with their places.
    #[inline]
    pub(crate) fn standing(&self) -> impl Iterator<Item = (u8, &Enemy)> + Clone {
        (0..).zip(self.row()).filter(|(_, enemy)| !enemy.body.is_gone)
    }

    #[inline]
    pub(crate) fn enemy(&self, place: u8) -> &Enemy {
        &self.enemies[usize::from(place) % MAX_ENEMIES]
    }

    #[inline]
    pub(crate) fn enemy_mut(&mut self, place: u8) -> &mut Enemy {
        &mut self.enemies[usize::from(place) % MAX_ENEMIES]
    }

    #[inline]
    pub(crate) fn body(&self, seat: Seat) -> &Body {
        match seat {
            Seat::Player => &self.player,
            Seat::Enemy(place) => &self.enemy(place).body,
        }
    }

    #[inline]
    pub(crate) fn body_mut(&mut self, seat: Seat) -> &mut Body {
        match seat {
            Seat::Player => &mut self.player,
            Seat::Enemy(place) => &mut self.enemy_mut(place).body,
        }
    }

    pub(crate) fn place_of(&self, tag: Tag) -> Option<u8> {
        self.standing().find(|(_, enemy)| enemy.tag == tag).map(|(place, _)| place)
    }

    pub(crate) fn actor<'p>(&self, rules: &'p Rules, seat: Seat) -> Actor<'p> {
        match seat {
            Seat::Player => Actor::Player,
            Seat::Enemy(place) => {
                let Tag { kind, number } = self.enemy(place).tag;
                Actor::Enemy { label: &rules.enemies[kind].label, number }
            }
        }
    }
}

impl Tag {
    #[inline]
    pub(crate) fn dice(self, rules: &Rules, key: DiceKey) -> Dice {
        key.stream(rules.enemies[self.kind].stream, self.number.into())
    }
}

impl Fingerprint for Fight {
    fn feed(&self, hasher: &mut Hasher) {
        let Self {
            round,
            max_turns,
            outcome,
            level,
            scale: _,
            environment,
            key,
            board,
            player,
            coins,
            census,
            enemies: _,
            row_len: _,
        } = self;
        let fields: [&dyn Fingerprint; 10] =
            [round, max_turns, outcome, level, environment, key, board, player, coins, census];
        fields.iter().for_each(|field| field.feed(hasher));
        self.row().feed(hasher);
    }
}
