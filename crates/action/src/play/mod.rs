//! The order in which a tick happens. Each rule has a file of its own beside this one.

mod active_part;
mod arena;
mod attack;
mod avoidance;
mod barrier;
mod block;
mod buffer;
mod cancel;
mod collision;
mod consumption;
mod contact;
mod crash;
mod critical;
mod damage;
mod death;
mod effect;
mod errand;
mod follow_up;
mod grab;
mod hazard;
mod health;
mod hit;
mod host_timing;
mod hosted;
mod leash;
mod limb;
mod lock;
mod loot;
mod motion;
mod opening;
mod parry;
mod phase;
mod place;
mod poise;
mod presence;
mod projectile;
mod push;
mod reaction;
mod relic;
mod resource;
mod riding;
mod roll;
mod senses;
mod sharing;
mod spacing;
mod stamina;
mod status;
mod successor;
mod summon;
mod tactics;
mod target;
mod timeline;
mod upkeep;
mod using;
mod zone;

use bossforge_boss::{Chain, PhaseHost, StayEnd};
use bossforge_core::{Actor, Between, Outcome, Percent};

use crate::controls::Controls;
use crate::event::{Event, Happening, Party};
use crate::geometry::Vec2;
use crate::report::{Hosting, Report};
use crate::rules::{Arena, Difficulty, Enemy, Rules};
use crate::scene::Scene;
use crate::sink::Sink;
use crate::state::{Doing, Fight, Fighter};

/// A fight with its rules and its listener, for one call.
pub(crate) struct Play<'a, 'p, S> {
    rules: &'p Rules,
    arena: &'p Arena,
    fight: &'a mut Fight,
    sink: &'a mut S,
    /// The reactions of this tick.
    chain: Chain,
    /// Whether the monster whose effects are running has begun to split.
    is_splitting: bool,
}

impl<'a, 'p, S: Sink<'p>> Play<'a, 'p, S> {
    #[inline]
    pub(crate) fn new(rules: &'p Rules, fight: &'a mut Fight, sink: &'a mut S) -> Self {
        let arena = &rules.arenas[fight.arena];
        Self { rules, arena, fight, sink, chain: Chain::default(), is_splitting: false }
    }

    /// Each step is taken for everyone before the next begins, so no actor gains by its slot.
    #[inline]
    pub(crate) fn tick(&mut self, controls: &[Controls], reports: &[Report]) {
        self.fight.now += 1;
        self.take_controls(controls);
        reports.iter().for_each(|report| self.take_state(report));

        self.fight.slots().for_each(|slot| self.run_clocks(slot));
        self.play_opened();
        self.fight.player_slots().for_each(|slot| self.obey(slot));
        self.let_monsters_think();

        let (mut stir, is_hosted) = (self.steer_everyone(), self.fight.hosting != Hosting::Whole);
        if self.fight.needs_upkeep {
            self.keep_everyone_up();
            stir.moves = true;
        }
        if stir.moves && !is_hosted {
            self.move_bodies();
        }
        if is_hosted {
            self.take_contacts(reports);
        } else if stir.strikes {
            self.find_contacts();
        }
        if !self.fight.shots.is_empty() {
            self.fly_shots();
        }
        if !self.fight.zones.is_empty() {
            self.advance_zones();
        }
        self.land_hits();

        reports.iter().for_each(|report| self.take_damage(report));
        if self.has_zones() {
            self.check_ground();
        }
        // A status that was given on this tick has nothing to do before the next.
        if stir.has_statuses {
            self.fight.slots().for_each(|slot| self.tick_statuses(slot));
        }
        self.admit_successors();
        self.check_for_end();
    }

    #[inline]
    fn run_clocks(&mut self, slot: usize) {
        let fighter = &mut self.fight.fighters[slot];
        if fighter.is_dead() {
            return;
        }
        fighter.is_frozen = fighter.hit_stop > 0;
        if fighter.is_frozen {
            fighter.hit_stop -= 1;
        } else {
            self.regain_stamina(slot);
            let Fighter { doing, pace, .. } = &mut self.fight.fighters[slot];
            if let Doing::Acting(act) = doing {
                if pace.haste != 0 {
                    self.advance_with_haste(slot);
                } else if !act.coast() {
                    self.advance_act(slot);
                }
            } else if let Doing::Blocking(_) = doing {
                self.advance_block(slot);
            } else if let Doing::Stunned { .. } = doing {
                self.advance_stun(slot);
            }
        }
        if self.fight.is_monster(slot) {
            self.advance_phase(slot);
        }
    }

    /// If the last player dies with the last goal, the fight is lost.
    #[inline]
    fn check_for_end(&mut self) {
        let outcome = if self.fight.players_left == 0 || self.fight.has_lost_vital {
            Outcome::Loss
        } else if self.fight.goals == 0 && !self.fight.waiting.iter().any(|it| it.is_goal) {
            Outcome::Win
        } else if self.fight.now >= self.fight.max_ticks {
            Outcome::Timeout
        } else {
            return;
        };
        self.end(outcome);
    }

    #[cold]
    fn end(&mut self, outcome: Outcome) {
        for slot in self.fight.monster_slots() {
            if !self.fight.fighters[slot].is_dead() {
                self.end_stay(slot, StayEnd::Unfinished);
            }
        }
        self.fight.outcome = Some(outcome);
        self.emit(self.fight.player_slots().start, |_| Happening::End { outcome });
    }

    /// Builds an event, but only for a sink that wants it.
    #[inline]
    fn emit(&mut self, slot: usize, what: impl FnOnce(&Self) -> Happening<'p>) {
        if S::WANTS_EVENTS {
            let (actor, id) = (self.actor(slot), self.fight.id_of(slot));
            self.sink.event(Event { t: self.fight.now, what: what(self), actor, id });
        }
    }

    /// Notes that a monster has done something that changes what a player should expect.
    #[inline]
    fn show_cue(&mut self, slot: usize) {
        if self.fight.is_monster(slot) {
            self.fight.cue_at = self.fight.now;
            self.fight.monster_mut(slot).cue_at = self.fight.now;
        }
    }

    fn is_unobstructed(&self, from: Vec2, to: Vec2) -> bool {
        self.fight.is_unobstructed(self.arena, from, to)
    }

    fn chance(&mut self, slot: usize, chance: Percent) -> bool {
        chance >= Percent::FULL
            || (chance > Percent::ZERO && self.fight.fighters[slot].dice.chance(chance))
    }

    /// A number from `low` to `high`, from an actor's own dice.
    fn between(&mut self, slot: usize, [low, high]: [u32; 2]) -> u32 {
        low + self.fight.fighters[slot].dice.below(u64::from(high - low) + 1) as u32
    }

    /// The same for a length or a turn. A range of one value leaves the dice alone.
    fn roll_within(&mut self, slot: usize, [low, high]: [i32; 2]) -> i32 {
        Between { low: low.min(high), high: low.max(high) }
            .roll(&mut self.fight.fighters[slot].dice)
    }

    fn actor(&self, slot: usize) -> Actor<'p> {
        self.fight.actor(self.rules, slot)
    }

    fn party(&self, slot: usize) -> Party<'p> {
        Party { actor: self.actor(slot), id: self.fight.id_of(slot) }
    }

    #[inline]
    fn kind(&self, slot: usize) -> &'p Enemy {
        self.fight.kind(self.rules, slot)
    }

    #[inline]
    fn difficulty(&self) -> &'p Difficulty {
        &self.rules.difficulties[self.fight.difficulty]
    }

    #[inline]
    fn scene(&self, slot: usize) -> Scene<'_> {
        Scene::new(self.rules, self.fight, slot)
    }
}
