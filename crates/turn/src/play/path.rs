//! The player's path. Its blocks' amounts add up and earn the chain bonus, as one hit on each enemy
//! that it reaches. Costs and statuses then run block by block, with no bonus.

use arrayvec::ArrayVec;
use bossforge_core::{Hp, Id, MAX_FIGURE, Percent, figure};

use super::Play;
use super::cause::Cause;
use super::hit::Manner;
use crate::board::{Board, Path};
use crate::event::Happening;
use crate::input::Refusal;
use crate::rarely::rarely;
use crate::rules::{
    Action, Amount, Block, BlockId, BoardRules, Effect, MAX_BLOCKS, Pooled, Traits,
};
use crate::sink::Sink;
use crate::state::{Kit, MAX_ENEMIES, Seat, Seats};

/// What a path's blocks add up to, before the chain bonus.
#[derive(Default)]
struct Pool {
    /// Blocks that ignore defense make a hit of their own, which is the second.
    strikes: [Strikes; 2],
    /// By [`Pooled`].
    sums: [i64; 4],
}

/// One hit on each enemy that is struck.
#[derive(Default)]
struct Strikes {
    struck: Seats,
    bases: [Hp; MAX_ENEMIES],
    drains: [Percent; MAX_ENEMIES],
}

impl Strikes {
    /// A block drains its own share of the hit. That is rounded up, so that no whole point is lost.
    #[inline]
    fn add(&mut self, place: u8, amount: i32, drain: Percent) {
        let at = usize::from(place);
        if drain > Percent::ZERO || self.drains[at] > Percent::ZERO {
            let shares = [(self.bases[at], self.drains[at]), (amount, drain)];
            self.drains[at] = rarely(move || {
                let shares = shares.map(|(base, drain)| (base as u128, drain.millionths() as u128));
                let drained: u128 = shares.iter().map(|(base, drain)| base * drain).sum();
                Percent::from_millionths(drained.div_ceil((shares[0].0 + shares[1].0).max(1)) as i64)
            });
        }
        self.struck.add(Seat::Enemy(place));
        self.bases[at] = (self.bases[at] + amount).min(MAX_FIGURE);
    }
}

#[inline]
fn effects<'p>(
    rules: &'p BoardRules,
    board: &Board,
    path: &Path,
) -> impl Iterator<Item = &'p Effect> {
    board.blocks_along(path).flat_map(|id| &rules.blocks[id].effects)
}

/// What a path is worth as written on its blocks: their fixed amounts, times the chain bonus.
pub(crate) fn path_value(rules: &BoardRules, board: &Board, path: &Path) -> i32 {
    let worth = |effect: &Effect| match (effect.pooled(), effect.amount(), &effect.action) {
        (Some(_), Some(Amount::Fixed(each)), Action::Attack(attack)) => {
            i64::from(*each) * i64::from(attack.usual_hits())
        }
        (Some(_), Some(Amount::Fixed(amount)), _) => i64::from(*amount),
        _ => 0,
    };
    rules.chain_bonus(path.len()).of(figure(effects(rules, board, path).map(worth).sum()))
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    #[inline(never)]
    pub(super) fn play_path(&mut self, path: &Path, target: Option<u8>) -> Result<(), Refusal> {
        let rules = &self.rules.board;
        let (board, _) = self.fight.board.as_ref().ok_or_else(|| self.wrong_input())?;
        let (colour, cells) = board.check(rules, path)?;
        let foe = self
            .aim(target, || effects(rules, board, path).any(|effect| effect.target.is_chosen()))?;
        let cause = &Cause { foe, ..Cause::PLAYER };

        let played = *board;
        let mut pool = Pool::default();
        let blocks = || played.blocks_along(path).map(|id| &rules.blocks[id]);
        let (mut kinds, mut counts) = (ArrayVec::<_, MAX_BLOCKS>::new(), [0u8; MAX_BLOCKS]);
        for id in played.blocks_along(path) {
            counts[id.index()] += 1;
            if counts[id.index()] == 1 {
                kinds.push(id);
            }
        }
        // Plain blocks join first. A drain is rounded as each block joins, so the order is a rule.
        let (mut are_plain, mut has_rest) = (true, false);
        for &id in &kinds {
            let block = &rules.blocks[id];
            are_plain &= block.is_plain;
            has_rest |= !block.rest.is_empty();
            if block.is_plain {
                self.pool_block(&mut pool, block, counts[id.index()], cause);
            }
        }
        if !are_plain {
            let others = blocks().filter(|block| !block.is_plain);
            rarely(|| others.for_each(|block| self.pool_block(&mut pool, block, 1, cause)));
        }
        let bonus = rules.chain_bonus(path.len());
        self.emit(Seat::Player, |_| Happening::Path {
            path: *path,
            colour: rules.colour_label(colour),
            value: bonus.of(figure(pool.sums.iter().sum())),
        });

        let bag = Kit::bag(self.fight.kit.as_ref(), self.rules, self.fight.environment);
        if let Some((board, dice)) = &mut self.fight.board {
            board.refill(rules, bag, cells, colour, dice);
        }
        self.pay_out(&pool, bonus);
        if has_rest {
            blocks().filter(|it| !it.rest.is_empty()).for_each(|it| self.run(&it.rest, cause));
        }
        self.reshuffle_if_stuck();
        Ok(())
    }

    fn pay_out(&mut self, pool: &Pool, bonus: Percent) {
        for (strikes, ignore_defense) in pool.strikes.iter().zip([false, true]) {
            for place in strikes.struck.places() {
                let (victim, at) = (Seat::Enemy(place), usize::from(place));
                if self.can_go_on(victim) {
                    let manner = Manner { ignore_defense, drain: strikes.drains[at] };
                    self.hit(&Cause::PLAYER, victim, bonus.of(strikes.bases[at]), manner);
                }
            }
        }
        let due = |play: &Self, kind: Pooled| {
            let sum = pool.sums[kind as usize];
            (sum != 0 && !play.is_stopped(&Cause::PLAYER)).then(|| bonus.of(figure(sum)))
        };
        if let Some(defense) = due(self, Pooled::Defend) {
            self.defend(Seat::Player, defense);
        }
        if let Some(healing) = due(self, Pooled::Heal) {
            self.heal(Seat::Player, healing);
        }
        if let Some(coins) = due(self, Pooled::Coins) {
            self.gain_coins(coins);
        }
    }

    /// Adds `count` of a block to a pool. An effect counts once in its sum, however many it reaches.
    #[inline(always)]
    fn pool_block(&mut self, pool: &mut Pool, block: &Block, count: u8, cause: &Cause) {
        for (kind, effect) in &block.pooled {
            let Some(roll) = self.roll_for(effect, Seat::Player, None) else { continue };
            let mut most = None;
            for target in self.scene(Seat::Player).reach(effect.target, cause.foe) {
                if !self.holds_for(effect, cause, target) {
                    continue;
                }
                let mut value = self.amount_of(effect, cause, target, roll) * i32::from(count);
                if let (Action::Attack(attack), Seat::Enemy(place)) = (&effect.action, target) {
                    let hits = self.scene_of(cause, target).hits(attack);
                    value = figure(i64::from(value.max(0)) * i64::from(hits));
                    pool.strikes[usize::from(attack.ignore_defense)].add(
                        place,
                        value,
                        attack.drain,
                    );
                }
                most = most.max(Some(value));
            }
            pool.sums[*kind as usize] += i64::from(most.unwrap_or(0));
        }
    }

    /// Checks the player's choice of target. With none given, the only one is taken, and a choice
    /// among several is refused if it `matters`.
    pub(super) fn aim(
        &self,
        target: Option<u8>,
        matters: impl FnOnce() -> bool,
    ) -> Result<Option<u8>, Refusal> {
        match target {
            Some(place) if place >= self.fight.row_len => Err(Refusal::NoSuchTarget(place)),
            Some(place) if self.fight.enemy(place).body.has(Traits::UNTARGETABLE) => {
                Err(Refusal::Untargetable(place))
            }
            Some(_) => Ok(target),
            None => {
                let mut targetable = self.scene(Seat::Player).targetable();
                match (targetable.next(), targetable.next()) {
                    (Some(_), Some(_)) if matters() => Err(Refusal::NeedsTarget),
                    (first, _) => Ok(first.and_then(Seat::place)),
                }
            }
        }
    }

    pub(super) fn scatter(&mut self, actor: Seat, block: BlockId, count: u8) {
        let rules = &self.rules.board;
        let block = &rules.blocks[block];
        if let Some((board, dice)) = &mut self.fight.board {
            board.scatter(rules, block.tile, count, dice);
            self.emit(actor, |_| Happening::Scatter { block: &block.label, count });
            self.reshuffle_if_stuck();
        }
    }

    fn reshuffle_if_stuck(&mut self) {
        let rules = self.rules;
        if let Some((board, dice)) = &mut self.fight.board
            && !board.has_path(&rules.board)
        {
            let bag = Kit::bag(self.fight.kit.as_ref(), rules, self.fight.environment);
            *board = Board::deal(&rules.board, bag, dice);
            self.emit(Seat::Player, |_| Happening::Reshuffle);
        }
    }
}
