//! The player's path. Its blocks' amounts add up and earn the chain bonus, as one hit on each enemy
//! that it reaches. Costs and statuses then run block by block, with no bonus.

use bossforge_core::expr::holds;
use bossforge_core::{Hp, MAX_FIGURE, Percent, figure};

use super::Play;
use super::effect::Cause;
use super::hit::Manner;
use crate::board::{Board, Checked, Path};
use crate::event::{Happening, Sink};
use crate::input::Refusal;
use crate::rules::{Action, Amount, BlockId, BoardRules, Effect, Pooled, Sums, Traits};
use crate::state::{MAX_ENEMIES, Seat, Seats};

/// What a path's blocks add up to, before the chain bonus.
#[derive(Default)]
struct Pool {
    strikes: Strikes,
    /// Blocks that ignore defense make a hit of their own.
    past_defense: Option<Strikes>,
    /// By [`Pooled`]. The attack's line counts each block once, however many it reaches.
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
    #[inline]
    fn add(&mut self, place: u8, amount: i32) {
        self.struck.add(Seat::Enemy(place));
        let at = usize::from(place) % MAX_ENEMIES;
        self.bases[at] = (self.bases[at] + amount).min(MAX_FIGURE);
    }

    /// A block drains its own share of the hit. That is rounded up, so that no whole point is lost.
    fn add_draining(&mut self, place: u8, amount: i32, drain: Percent) {
        let at = usize::from(place) % MAX_ENEMIES;
        let shares = [(self.bases[at], self.drains[at]), (amount, drain)];
        let shares = shares.map(|(base, drain)| (base as u128, drain.millionths() as u128));
        let drained: u128 = shares.iter().map(|(base, drain)| base * drain).sum();
        let drain = drained.div_ceil((shares[0].0 + shares[1].0).max(1));
        self.drains[at] = Percent::from_millionths(drain as i64);
        self.add(place, amount);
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
            i64::from(*each) * i64::from(attack.hits)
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
        let (board, _) = self.fight.board.as_ref().ok_or(Refusal::NoBoard)?;
        let Checked { colour, cells, sums, kinds } = board.check(rules, path)?;
        let foe = self
            .aim(target, || effects(rules, board, path).any(|effect| effect.target.is_chosen()))?;
        let cause = &Cause { foe, ..Cause::PLAYER };

        // Most paths are bare numbers, and need no second look at their blocks.
        let is_plain = !kinds.meets(rules.sums.unsummed) && !kinds.meets(rules.sums.with_rest);
        let played = if is_plain { None } else { Some(*board) };

        let mut pool = Pool::default();
        self.aim_sums(&mut pool, &sums, foe);
        if let Some(board) = played.as_ref().filter(|_| kinds.meets(rules.sums.unsummed)) {
            let blocks = board.blocks_along(path).filter(|id| rules.sums.unsummed.contains(*id));
            let effects = blocks.flat_map(|id| &rules.blocks[id].effects);
            effects.for_each(|effect| self.add_to_pool(&mut pool, effect, cause));
        }
        let bonus = rules.chain_bonus(path.len());
        self.emit(Seat::Player, |_| Happening::Path {
            path: *path,
            colour: rules.colour_label(colour),
            value: bonus.of(figure(pool.sums.iter().sum())),
        });

        let bag = self.rules.bag(self.fight.environment);
        if let Some((board, dice)) = &mut self.fight.board {
            board.refill(rules, bag, cells, colour, dice);
        }
        self.pay_out(&pool, bonus);
        if let Some(board) = played.as_ref().filter(|_| kinds.meets(rules.sums.with_rest)) {
            for id in board.blocks_along(path).filter(|id| rules.sums.with_rest.contains(*id)) {
                self.run(&rules.blocks[id].rest, cause);
            }
        }
        self.reshuffle_if_stuck();
        Ok(())
    }

    /// Aims the sums of a path's bare numbers.
    #[inline]
    fn aim_sums(&self, pool: &mut Pool, sums: &Sums, foe: Option<u8>) {
        let targetable = self.scene(Seat::Player).targetable();
        for kind in [Pooled::Defend, Pooled::Heal, Pooled::Coins] {
            pool.sums[kind as usize] = sums.of(kind).into();
        }
        let (mut on_foe, mut on_all) = (0, 0);
        for (amount, place) in sums.down_the_line().zip(targetable.starting_at(foe).places()) {
            pool.strikes.add(place, amount);
            on_foe = on_foe.max(amount);
        }
        if sums.of(Pooled::Attack) > 0 {
            for place in targetable.places() {
                on_all = sums.of(Pooled::Attack);
                pool.strikes.add(place, on_all);
            }
        }
        pool.sums[Pooled::Attack as usize] = i64::from(on_foe) + i64::from(on_all);
    }

    #[inline]
    fn pay_out(&mut self, pool: &Pool, bonus: Percent) {
        self.strike(&pool.strikes, bonus, false);
        if let Some(strikes) = &pool.past_defense {
            self.strike(strikes, bonus, true);
        }
        let due = |play: &Self, kind: Pooled| {
            let sum = pool.sums[kind as usize];
            (sum != 0 && !play.is_stopped(&Cause::PLAYER)).then(|| bonus.of(figure(sum)))
        };
        if let Some(defense) = due(self, Pooled::Defend) {
            self.change_defense(Seat::Player, defense.max(0));
        }
        if let Some(healing) = due(self, Pooled::Heal) {
            self.heal(Seat::Player, healing);
        }
        if let Some(coins) = due(self, Pooled::Coins) {
            self.gain_coins(coins);
        }
    }

    #[inline]
    fn strike(&mut self, strikes: &Strikes, bonus: Percent, ignore_defense: bool) {
        for place in strikes.struck.places() {
            let (victim, at) = (Seat::Enemy(place), usize::from(place) % MAX_ENEMIES);
            if self.can_go_on(victim) {
                let manner = Manner { ignore_defense, drain: strikes.drains[at] };
                self.hit(&Cause::PLAYER, victim, bonus.of(strikes.bases[at]), manner);
            }
        }
    }

    #[inline(never)]
    fn add_to_pool(&mut self, pool: &mut Pool, effect: &'p Effect, cause: &Cause) {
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
                let strikes = if attack.ignore_defense {
                    pool.past_defense.get_or_insert_default()
                } else {
                    &mut pool.strikes
                };
                strikes.add_draining(place, value, attack.drain);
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

    #[inline(always)]
    fn reshuffle_if_stuck(&mut self) {
        let rules = self.rules;
        if let Some((board, dice)) = &mut self.fight.board
            && !board.has_path(&rules.board)
        {
            *board = Board::deal(&rules.board, rules.bag(self.fight.environment), dice);
            self.emit(Seat::Player, |_| Happening::Reshuffle);
        }
    }
}
