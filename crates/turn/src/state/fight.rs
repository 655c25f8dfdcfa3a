//! The state of one fight.

use bossforge_core::{Actor, Dice, DiceKey, Fingerprint, Hasher, Hp, Outcome, Time};
use bossforge_run::rules::ThingId;

use super::{Body, Census, Deck, Enemy, Kit, MAX_ENEMIES, Seat, Tag, Waiting};
use crate::board::Board;
use crate::rules::{EnvironmentId, Level, Rules, Scale};

/// A fight, waiting for the player or over. It is plain numbers, so a clone is a snapshot. Every
/// method takes the [`Rules`] that it was started with.
///
/// The default one is only room for a fight to [`restart`](Self::restart) in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fight {
    /// 0 while the fight is being set up.
    pub(crate) round: Time,
    pub(crate) max_turns: Time,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) level: Level,
    /// Derived from `level`, and from the kit's boost.
    pub(crate) scale: Scale,
    pub(crate) environment: Option<EnvironmentId>,
    pub(crate) key: DiceKey,
    pub(crate) board: Option<(Board, Dice)>,
    pub(crate) deck: Option<Deck>,
    pub(crate) kit: Option<Kit>,
    pub(crate) player: Body,
    pub(crate) coins: i32,
    pub(crate) census: Census,
    /// The row, from the left. Only the first `row_len` are in use.
    pub(crate) enemies: [Enemy; MAX_ENEMIES],
    pub(crate) row_len: u8,
    pub(crate) waiting: Waiting,
    /// Whether an enemy may be gone, or need its phases checked. If not, an action needs no tidying.
    pub(crate) needs_settling: bool,
}

impl Fight {
    /// Becomes a copy of `other`. It is quicker than assigning, since it skips the places in the row
    /// that neither uses.
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        let used = usize::from(self.row_len.max(other.row_len));
        for (own, other) in self.enemies[..used].iter_mut().zip(&other.enemies) {
            own.copy_from(other);
        }
        self.player.copy_from(&other.player);
        self.waiting.copy_from(&other.waiting);
        match &other.deck {
            Some(deck) => self.deck.get_or_insert_default().copy_from(deck),
            None => self.deck = None,
        }
        if self.kit != other.kit {
            self.kit.clone_from(&other.kit);
        }
        Self {
            round: self.round,
            max_turns: self.max_turns,
            outcome: self.outcome,
            level: self.level,
            scale: self.scale,
            environment: self.environment,
            key: self.key,
            board: self.board,
            deck: _,
            kit: _,
            player: _,
            coins: self.coins,
            census: self.census,
            enemies: _,
            row_len: self.row_len,
            waiting: _,
            needs_settling: self.needs_settling,
        } = *other;
        debug_assert_eq!(self, other);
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

    /// Each item that the player has, with how many.
    #[inline]
    pub(crate) fn items(&self) -> &[(ThingId, u16)] {
        self.kit.as_ref().map_or(&[], |kit| &kit.items)
    }

    #[inline]
    pub(crate) fn row(&self) -> &[Enemy] {
        &self.enemies[..self.row_len.into()]
    }

    #[inline]
    pub(crate) fn places(&self) -> impl Iterator<Item = u8> + use<> {
        // A loop with a fixed bound is unrolled, and each place then has a fixed address.
        let len = self.row_len;
        (0..MAX_ENEMIES as u8).take_while(move |place| *place < len)
    }

    /// The enemies that are still in the fight, with their places.
    #[inline]
    pub(crate) fn standing(&self) -> impl Iterator<Item = (u8, &Enemy)> + Clone {
        (0..).zip(self.row()).filter(|(_, enemy)| !enemy.body.is_gone)
    }

    #[inline]
    pub(crate) fn enemy(&self, place: u8) -> &Enemy {
        &self.enemies[usize::from(place)]
    }

    #[inline]
    pub(crate) fn enemy_mut(&mut self, place: u8) -> &mut Enemy {
        &mut self.enemies[usize::from(place)]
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

    /// Has an enemy's phases asked at the next chance, because something other than its HP has
    /// changed.
    #[inline]
    pub(crate) fn request_phase_check(&mut self, place: u8) {
        self.enemy_mut(place).body.check_at_hp = Hp::MAX;
        self.needs_settling = true;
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
            deck,
            kit,
            player,
            coins,
            census,
            enemies: _,
            row_len: _,
            waiting,
            needs_settling: _,
        } = self;
        let fields: [&dyn Fingerprint; 10] =
            [round, max_turns, outcome, level, environment, key, board, player, coins, census];
        fields.iter().for_each(|field| field.feed(hasher));
        self.row().feed(hasher);
        hasher.added("waiting", waiting);
        hasher.added("deck", deck);
        hasher.added("kit", kit);
    }
}
