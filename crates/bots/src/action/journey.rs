//! Whom to fight, and where to go while there is nobody.

use bossforge_action::geometry::{Length, METRE, Segment, Vec2};
use bossforge_action::{Awareness, Button, Gait, Observation, ObservedActor};
use bossforge_core::{Id, Time};

use super::Style;
use super::person::Person;

/// Within this it starts a fight with a monster that has not noticed it.
const PROVOKES: Length = 8 * METRE;
/// How much nearer another monster must be, for it to change its target.
const FICKLE: Length = 2 * METRE;
/// How far it goes out of its way for loot, and how near a place of its route it must come.
const DETOUR: Length = 6 * METRE;
const PASSES: Length = METRE;
/// How long it tries to get at loot, and for how long it then leaves loot alone.
const PERSISTS: Time = 600;

impl Person {
    pub(super) fn think(&mut self, seen: Observation) {
        let at = seen.player().at();
        let foes = seen.monsters().filter(|monster| self.is_foe(seen, *monster));
        let foe = foes.min_by_key(|monster| (monster.at() - at).length_squared());
        self.is_travelling = foe.is_none();
        self.looting_since =
            self.looting_since.filter(|since| foe.is_none() && self.now - since < 2 * PERSISTS);
        match (foe, seen.locked()) {
            (None, None) => self.travel(seen),
            (Some(foe), Some(locked))
                if foe.id() == locked.id() || !is_much_nearer(seen, foe, locked) =>
            {
                self.fight(seen, locked);
            }
            (Some(foe), None) if !can_lock(seen, foe) => self.go_to(seen, foe.at(), Gait::Run),
            // To lock on, or to let go and so be free to lock on to the nearest.
            _ => self.controls = self.controls.press(Button::LockOn),
        }
    }

    fn is_foe(&self, seen: Observation, monster: ObservedActor) -> bool {
        let is_provoked = || {
            (self.style != Style::Sneak || (monster.is_goal() && self.next_place(seen).is_none()))
                && (monster.at() - seen.player().at()).is_within(PROVOKES)
                && can_lock(seen, monster)
        };
        monster.is_targetable() && (monster.awareness() == Awareness::Combat || is_provoked())
    }

    fn next_place(&self, seen: Observation) -> Option<Vec2> {
        let encounter = seen.encounter();
        let is_quiet = self.style == Style::Sneak && !encounter.sneak.is_empty();
        if is_quiet { &encounter.sneak } else { &encounter.route }.get(self.progress).copied()
    }

    /// It heals, picks up what lies near, follows its route, and then makes for the goal.
    fn travel(&mut self, seen: Observation) {
        let (player, at) = (seen.player(), seen.player().at());
        if player.tell().is_some() {
            return;
        }
        if let Some((item, _)) = self.flask(seen) {
            self.controls.item = item.index() as u16;
            return self.controls = self.controls.press(Button::Item);
        }
        let gait = if self.style == Style::Sneak { Gait::Walk } else { Gait::Run };
        let is_handy = |place: &Vec2| {
            (*place - at).is_within(DETOUR)
                && seen.arena().is_clear(Segment::new(at, *place), 0)
                && !seen.arena().patches.iter().any(|it| (it.at - *place).is_within(it.radius))
        };
        if let Some(loot) = seen.drops().map(|(place, _)| place).find(is_handy) {
            if (loot - at).is_within(seen.rules().player.pick_up_reach) {
                self.looting_since = None;
                return self.controls = self.controls.press(Button::PickUp);
            }
            if self.now - *self.looting_since.get_or_insert(self.now) < PERSISTS {
                return self.go_to(seen, loot, gait);
            }
        }
        while self.next_place(seen).is_some_and(|place| has_passed(seen, place)) {
            self.progress += 1;
        }
        let goals =
            seen.monsters().filter(|it| it.is_goal() && it.is_targetable()).map(ObservedActor::at);
        if let Some(place) =
            self.next_place(seen).or_else(|| goals.min_by_key(|it| (*it - at).length_squared()))
        {
            self.go_to(seen, place, gait);
        }
    }
}

/// It keeps out of hazards, so the edge of one does for a place inside it.
fn has_passed(seen: Observation, place: Vec2) -> bool {
    let (at, near) = (seen.player().at(), PASSES + seen.player().body().radius);
    (place - at).is_within(near)
        || seen.arena().patches.iter().any(|it| {
            (it.at - place).is_within(it.radius) && (it.at - at).is_within(it.radius + near)
        })
}

fn can_lock(seen: Observation, monster: ObservedActor) -> bool {
    let line = Segment::new(seen.player().at(), monster.at());
    (line.to - line.from).is_within(seen.rules().player.lock_range)
        && seen.arena().is_clear(line, 0)
}

fn is_much_nearer(seen: Observation, monster: ObservedActor, than: ObservedActor) -> bool {
    let at = seen.player().at();
    (than.at() - at).length() > (monster.at() - at).length() + FICKLE && can_lock(seen, monster)
}
