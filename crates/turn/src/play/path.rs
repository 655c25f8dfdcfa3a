//! The player's path. Its blocks' amounts add up and earn the chain bonus, as one hit on each enemy
//! that it reaches. Costs and statuses then run block by block, with no bonus.

use bossforge_core::expr::holds;
use bossforge_core::{MAX_FIGURE, Percent, figure};

use super::Play;
use super::effect::{Cause, Origin};
use super::hit::Strike;
use crate::board::{Board, Path};
use crate::event::{Happening, Sink};
use crate::input::Refusal;
use crate::rules::{Action, Amount, BlockId, BoardRules, Effect, Pooled, Sums, Traits};
use crate::state::{MAX_ENEMIES, Seat};

/// What a path's blocks add up to, before the chain bonus.
#[derive(Default)]
struct Pool {
    strikes: [Option<Strike>; MAX_ENEMIES],
    /// By [`Pooled`]. The attack's line counts each block once, however many it reaches.
    sums: [i64; 4],
    /// Whether any effect is left to run by itself.
    has_rest: bool,
}

impl Pool {
    #[inline]
    fn add_strike(&mut self, place: u8, amount: i32) -> &mut Strike {
        let strike = self.strikes[usize::from(place) % MAX_ENEMIES].get_or_insert_default();
        strike.base = (strike.base + amount).min(MAX_FIGURE);
        strike
    }
}

#[inline]
fn effects<'p>(
    rules: &'p BoardRules,
    board: &Board,
    path: &Path,
) -> impl Iterator<Item = &'p Effect> {
    path.cells().iter().flat_map(|cell| &rules.blocks[board.tile(*cell).block()].effects)
}

/// What a path is worth as written on its blocks: their fixed amounts, times the chain bonus.
pub(crate) fn path_value(rules: &BoardRules, board: &Board, path: &Path) -> i32 {
    let worth = |effect: &Effect| match (effect.pooled(), effect.amount(), &effect.action) {
        (Some(_), Some(Amount::Fixed(each)), Action::Attack(attack)) => {
            i64::from(*each) * i64::from(attack.hits)
        }
        (Some(_), Some(Amount::Fixed(amount)), _) => i64::from(*amount),
        _ => 0,
    };
    rules.chain_bonus(path.len()).of(figure(effects(rules, board, path).map(worth).sum()))
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(super) fn play_path(&mut self, path: &Path, target: Option<u8>) -> Result<(), Refusal> {
        let rules = &self.rules.board;
        let (board, _) = self.fight.board.ok_or(Refusal::NoBoard)?;
        let colour = board.check(rules, path)?;
        let foe = self
            .aim(target, || effects(rules, &board, path).any(|effect| effect.target.is_chosen()))?;
        let cause = Cause { foe, ..Cause::new(Seat::Player, Origin::Other) };

        let pool = self.pool(&board, path, &cause);
        let bonus = rules.chain_bonus(path.len());
        let total = |sum: i64| bonus.of(figure(sum));
        self.emit(Seat::Player, |_| Happening::Path {
            path: *path,
            colour: rules.colour_label(colour),
            value: total(pool.sums.iter().sum()),
        });

        let bag = self.rules.bag(self.fight.environment);
        if let Some((board, dice)) = &mut self.fight.board {
            board.refill(rules, bag, path, colour, dice);
        }
        for (place, strike) in (0..self.fight.row_len).zip(&pool.strikes) {
            let victim = Seat::Enemy(place);
            if let Some(strike) =
                strike.filter(|_| !self.is_gone(victim) && !self.fight.player.is_gone)
            {
                self.hit(&cause, victim, Strike { base: bonus.of(strike.base), ..strike });
            }
        }
        for kind in [Pooled::Defend, Pooled::Heal, Pooled::Coins] {
            match (kind, pool.sums[kind as usize]) {
                (_, 0) => {}
                _ if self.is_stopped(&cause) => {}
                (Pooled::Defend, sum) => self.change_defense(Seat::Player, total(sum).max(0)),
                (Pooled::Heal, sum) => self.heal(Seat::Player, total(sum)),
                (_, sum) => self.gain_coins(total(sum)),
            }
        }
        if pool.has_rest {
            let blocks = path.cells().iter().map(|cell| &rules.blocks[board.tile(*cell).block()]);
            let effects = blocks.filter(|block| block.has_rest).flat_map(|block| &block.effects);
            for effect in effects.filter(|effect| effect.pooled().is_none()) {
                self.run(std::slice::from_ref(effect), cause);
            }
        }
        self.reshuffle_if_stuck();
        Ok(())
    }

    /// Adds a path up. Blocks that are bare numbers are summed first, and aimed once.
    #[inline]
    fn pool(&mut self, board: &Board, path: &Path, cause: &Cause<'p>) -> Pool {
        let (mut pool, mut sums) = (Pool::default(), [0; 8]);
        for cell in path.cells() {
            let block = &self.rules.board.blocks[board.tile(*cell).block()];
            pool.has_rest |= block.has_rest;
            match &block.sums {
                Some(Sums(own)) => sums = std::array::from_fn(|line| sums[line] + own[line]),
                None => block
                    .effects
                    .iter()
                    .for_each(|effect| self.add_to_pool(&mut pool, effect, cause)),
            }
        }
        let [attacks @ .., defense, healing, coins] = sums;
        for (kind, sum) in
            [(Pooled::Defend, defense), (Pooled::Heal, healing), (Pooled::Coins, coins)]
        {
            pool.sums[kind as usize] += i64::from(sum);
        }
        for (reach, sum) in Sums::REACHES.into_iter().zip(attacks).filter(|(_, sum)| *sum > 0) {
            let mut landed = 0;
            for place in self.scene(Seat::Player).reach(reach, cause.foe).filter_map(Seat::place) {
                pool.add_strike(place, sum);
                landed = sum;
            }
            pool.sums[Pooled::Attack as usize] += i64::from(landed);
        }
        pool
    }

    fn add_to_pool(&mut self, pool: &mut Pool, effect: &'p Effect, cause: &Cause<'p>) {
        let Some((kind, amount)) = effect.pooled().zip(effect.amount()) else { return };
        let Some(roll) = self.roll_for(effect, Seat::Player, &mut None) else { return };
        let mut most = None;
        for target in self.scene(Seat::Player).reach(effect.target, cause.foe) {
            let scene = self.scene_of(cause, target);
            if !holds(effect.when.as_ref(), &scene) {
                continue;
            }
            let mut value = scene.value(amount, [Percent::FULL; 2], roll);
            if let (Action::Attack(attack), Seat::Enemy(place)) = (&effect.action, target) {
                value = figure(i64::from(value.max(0)) * i64::from(attack.hits));
                let strike = pool.add_strike(place, value);
                strike.ignore_defense |= attack.ignore_defense;
                strike.drain = strike.drain.max(attack.drain);
            }
            most = most.max(Some(value));
        }
        pool.sums[kind as usize] += i64::from(most.unwrap_or(0));
    }

    /// Checks the player's choice of target. With none given, the only one is taken, and a choice
    /// among several is refused if it `matters`.
    #[inline]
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

    #[inline]
    fn reshuffle_if_stuck(&mut self) {
        let bag = self.rules.bag(self.fight.environment);
        if let Some((board, dice)) = &mut self.fight.board
            && board.reshuffle_if_stuck(&self.rules.board, bag, dice)
        {
            self.emit(Seat::Player, |_| Happening::Reshuffle);
        }
    }
}
