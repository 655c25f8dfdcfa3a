//! What a designer's tools may see of a fight, and do to it.

use bossforge_boss::Insight;
use bossforge_core::MoveId;

use crate::event::Sink;
use crate::fight::Fight;
use crate::play::Play;
use crate::report::ActorId;
use crate::rules::{Action, Gear, Rules};
use crate::state::PLAYER;

impl Fight {
    /// The living monsters.
    pub fn insights<'p>(&self, rules: &'p Rules) -> impl Iterator<Item = Insight<'p>> {
        self.foes_of(PLAYER).filter(|slot| !self.fighters[*slot].is_dead()).map(|slot| {
            let kind = self.kind(rules, slot);
            Insight {
                actor: self.actor(rules, slot),
                index: slot,
                rank: kind.rank,
                phases: &kind.mind.phases,
                selector: &kind.mind.selector,
                state: self.monster(slot).mind.phase,
                health: self.health(slot),
                pace: rules.difficulties[self.difficulty].timers,
            }
        })
    }

    /// The whole of the action that an actor is in.
    pub fn action_of<'p>(&self, rules: &'p Rules, id: ActorId) -> Option<&'p Action> {
        self.fighters[self.slot_of(id)?].act().map(|act| &rules.actions[act.id])
    }

    /// Whether an actor must die for the player to win.
    pub fn is_goal(&self, id: ActorId) -> bool {
        self.slot_of(id).is_some_and(|slot| slot != PLAYER && self.monster(slot).is_goal)
    }

    /// Puts a monster in combat, and makes one of its moves the next, as a reaction would.
    pub fn force_move<'p>(
        &mut self,
        rules: &'p Rules,
        monster: &Insight,
        id: MoveId,
        sink: &mut impl Sink<'p>,
    ) {
        Play::new(rules, self, sink).force_move(monster.index, id);
    }

    /// Gives the player one of a piece of gear, unless it has some.
    pub fn lend(&mut self, rules: &Rules, gear: Gear) {
        let owned = &mut self.hero.inventory[gear.index(rules)];
        *owned = (*owned).max(1);
    }
}
