//! What a player makes of each block and status after reading it once.

use std::ops::AddAssign;

use bossforge_core::expr::Var;
use bossforge_core::{Id, Number, StatusId};
use bossforge_turn::board::{Board, Cell, MAX_SIDE};
use bossforge_turn::rules::{
    Action, Amount, Colour, Effect, MAX_BLOCKS, Modifier, Pooled, Rules, Target, Tile,
};

/// No block counts for more than this, so that a whole board adds up within an `i32`.
const LARGEST: i32 = 10_000_000;

/// How many blocks an everyday attack is taken to have.
const USUAL_PATH: usize = 5;

/// What a block or a path gives, before the chain bonus.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Worth {
    /// Damage to the target.
    pub(crate) damage: i32,
    /// Damage to each other enemy, on average.
    pub(crate) splash: i32,
    pub(crate) defense: i32,
    pub(crate) heal: i32,
    pub(crate) coins: i32,
    /// What it adds to each later hit.
    pub(crate) strength: i32,
    /// Any other effect, as so much damage. It earns no bonus.
    pub(crate) extra: i32,
    /// The defense that it costs.
    pub(crate) cost: i32,
}

impl Worth {
    /// Whether a player with these needs has any use for it.
    fn meets(&self, needs: Needs) -> bool {
        let gives =
            Needs::new([self.defense, self.heal, self.strength, self.coins].map(|it| it > 0));
        self.damage > 0 || self.extra > 0 || gives.0 & needs.0 != 0
    }
}

/// Which of defense, healing, strength and coins a player needs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Needs(usize);

impl Needs {
    const KINDS: usize = 4;

    #[inline]
    pub(crate) fn new(each: [bool; Self::KINDS]) -> Self {
        Self(each.into_iter().fold(0, |bits, is_needed| bits << 1 | usize::from(is_needed)))
    }
}

impl AddAssign<&Self> for Worth {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        self.damage += other.damage;
        self.splash += other.splash;
        self.defense += other.defense;
        self.heal += other.heal;
        self.coins += other.coins;
        self.strength += other.strength;
        self.extra += other.extra;
        self.cost += other.cost;
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Worths {
    blocks: [Worth; MAX_BLOCKS],
    /// The colours that are worth looking at, by [`Needs`].
    colours: [Vec<Colour>; 1 << Needs::KINDS],
    /// The chain bonus in hundredths, by a path's length.
    bonuses: Vec<i64>,
    /// The damage of an everyday attack, which is what a turn is worth.
    pub(crate) usual_damage: i64,
}

impl Worths {
    pub(crate) fn new(rules: &Rules) -> Self {
        let mut blocks = [Worth::default(); MAX_BLOCKS];
        for (worth, block) in blocks.iter_mut().zip(rules.board.blocks.rows()) {
            let share = LARGEST / block.effects.len().max(1) as i32;
            block.effects.iter().for_each(|effect| *worth += &read(rules, effect, share));
        }
        let attacks = rules
            .board
            .bag
            .all()
            .iter()
            .map(|tile| i64::from(blocks[tile.block().index()].damage))
            .filter(|damage| *damage > 0);
        let usual =
            USUAL_PATH as i64 * attacks.clone().sum::<i64>() / (attacks.count() as i64).max(1);
        let colours = std::array::from_fn(|needs| {
            let is_useful = |colour: &Colour| {
                rules.board.blocks.rows().iter().zip(&blocks).any(|(block, worth)| {
                    [*colour, Colour::WILD].contains(&block.tile.colour())
                        && worth.meets(Needs(needs))
                })
            };
            rules.board.plain_colours().filter(is_useful).collect()
        });
        let bonus = |length| rules.board.chain_bonus(length).millionths() / 10_000;
        Self {
            blocks,
            colours,
            bonuses: (0..=MAX_SIDE * MAX_SIDE).map(bonus).collect(),
            usual_damage: rules.board.chain_bonus(USUAL_PATH).of(usual as i32).max(1).into(),
        }
    }

    #[inline]
    pub(crate) fn colours_for(&self, needs: Needs) -> impl Iterator<Item = Colour> {
        self.colours[needs.0].iter().copied()
    }

    #[inline]
    pub(crate) fn bonus(&self, length: usize) -> i64 {
        self.bonuses[length]
    }

    #[inline]
    pub(crate) fn of_tile(&self, tile: Tile) -> &Worth {
        &self.blocks[tile.block().index()]
    }

    #[inline]
    pub(crate) fn of_cells(&self, board: &Board, cells: &[Cell]) -> Worth {
        let mut total = Worth::default();
        cells.iter().for_each(|cell| total += self.of_tile(board.tile(*cell)));
        total
    }
}

fn read(rules: &Rules, effect: &Effect, most: i32) -> Worth {
    let amount = match effect.amount() {
        Some(Amount::Fixed(amount)) => *amount,
        Some(Amount::Between(low, high)) => low.midpoint(*high),
        Some(Amount::Share(share, _)) => share.of(rules.player.hp),
        Some(Amount::Formula(formula) | Amount::Locked(_, formula)) => {
            formula.expr.value(&|_| Number::ONE).floor()
        }
        None => 1,
    };
    let capped = |amount: i32| amount.clamp(-most, most);
    let (amount, none) = (capped(effect.chance.of(amount)), Worth::default());
    match (effect.pooled(), &effect.action) {
        (Some(Pooled::Attack), Action::Attack(attack)) => {
            let damage = capped(amount * i32::from(attack.usual_hits()));
            let splash = match effect.target {
                Target::AllFoes => damage,
                Target::Pierce(more) => damage * i32::from(more) / 3,
                _ => 0,
            };
            Worth { damage, splash, ..none }
        }
        (Some(Pooled::Defend), _) => Worth { defense: amount, ..none },
        (Some(Pooled::Heal), _) => Worth { heal: amount, ..none },
        (Some(Pooled::Coins), _) => Worth { coins: amount, ..none },
        (_, Action::LoseDefense(_)) if effect.target == Target::Own => {
            Worth { cost: amount, ..none }
        }
        (_, Action::LoseHp(_)) if effect.target == Target::Own => Worth { extra: -amount, ..none },
        (_, Action::Status { id, turns: 0, .. })
            if effect.target == Target::Own && per_point(rules, *id, Modifier::HitBonus) != 0 =>
        {
            Worth {
                strength: capped(amount.saturating_mul(per_point(rules, *id, Modifier::HitBonus))),
                ..none
            }
        }
        (_, Action::Status { is_debuff: true, .. }) if effect.target == Target::Own => {
            Worth { extra: -amount.min(3), ..none }
        }
        // A status's amount may be a percentage, so a large one says little.
        (_, Action::Status { .. }) => Worth { extra: amount.min(3), ..none },
        _ => Worth { extra: amount, ..none },
    }
}

/// What one point of a status adds to a modifier.
fn per_point(rules: &Rules, id: StatusId, modifier: Modifier) -> i32 {
    let one = |var| Number::from(var == Var::Amount);
    rules.statuses[id].modifiers[modifier as usize]
        .as_ref()
        .map_or(0, |formula| formula.expr.value(&one).floor())
}
