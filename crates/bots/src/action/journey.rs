//! Whom to fight, and where to go while there is nobody.

use bossforge_action::geometry::{Length, METRE, Segment, Vec2};
use bossforge_action::rules::{Presence, Style};
use bossforge_action::{Awareness, Button, Gait, Observation, ObservedActor};
use bossforge_core::{Id, Time};

use super::human::THINK_EVERY;
use super::items::{can_shoot, flask};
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
/// How long it fights on after using a thing, or failing to get at one.
const BETWEEN_USES: Time = 300;

impl Person {
    pub(super) fn think(&mut self, observed: Observation) {
        let at = observed.player().at();
        let foes = observed.foes().filter(|monster| self.is_foe(observed, *monster));
        let foe = foes.min_by_key(|it| (is_beyond(observed, *it), (it.at() - at).length_squared()));
        self.is_travelling = foe.is_none();
        self.last_attack = if self.is_travelling { self.now } else { self.last_attack };
        self.looting_since =
            self.looting_since.filter(|since| foe.is_none() && self.now - since < 2 * PERSISTS);
        if self.has_things_to_use && self.use_something(observed) {
            return;
        }
        match (foe, observed.locked()) {
            (None, None) => self.travel(observed),
            (Some(foe), Some(locked))
                if is_beyond(observed, locked) && !is_beyond(observed, foe) =>
            {
                match can_lock(observed, foe) {
                    true => self.controls = self.controls.press(Button::NextTarget),
                    false => self.go_to(observed, foe.at(), Gait::Run),
                }
            }
            (Some(foe), Some(locked))
                if foe.id() == locked.id() || !would_rather_fight(observed, foe, locked) =>
            {
                self.fight(observed, locked);
            }
            (Some(foe), None) if !can_lock(observed, foe) => {
                self.go_to(observed, foe.at(), Gait::Run)
            }
            // To lock on, or to let go and so be free to lock on to the nearest.
            _ => self.controls = self.controls.press(Button::LockOn),
        }
    }

    fn is_foe(&self, observed: Observation, monster: ObservedActor) -> bool {
        let is_provoked = || {
            (self.style != Style::Sneak
                || (monster.is_goal() && self.next_place(observed).is_none()))
                && (monster.at() - observed.player().at()).is_within(PROVOKES)
                && can_lock(observed, monster)
        };
        monster.is_targetable() && (monster.awareness() == Awareness::Combat || is_provoked())
    }

    /// It goes to use a thing that is near, while no attack is coming. Says whether it is about that.
    fn use_something(&mut self, observed: Observation) -> bool {
        let at = observed.player().at();
        let near = observed.usable().filter(|(place, _)| (*place - at).is_within(2 * DETOUR));
        let nearest = near.min_by_key(|(place, _)| (*place - at).length_squared());
        let is_free =
            self.now >= self.uses_from && !self.threats.iter().any(|it| it.can_reach(observed));
        let Some((place, is_at_hand)) = nearest.filter(|_| is_free) else { return false };
        if !is_at_hand {
            self.go_to(observed, place, Gait::Run);
        } else if observed.player().tell().is_none() {
            self.controls = self.controls.press(Button::PickUp);
        }
        self.time_on_errand += THINK_EVERY;
        if self.controls.is_pressed(Button::PickUp) || self.time_on_errand >= PERSISTS {
            (self.uses_from, self.time_on_errand) = (self.now + BETWEEN_USES, 0);
        }
        true
    }

    fn next_place(&self, observed: Observation) -> Option<Vec2> {
        let encounter = observed.encounter();
        let is_quiet = self.style == Style::Sneak && !encounter.sneak.is_empty();
        if is_quiet { &encounter.sneak } else { &encounter.route }.get(self.progress).copied()
    }

    /// It heals, picks up what lies near, follows its route, and then makes for the goal.
    fn travel(&mut self, observed: Observation) {
        let (player, at) = (observed.player(), observed.player().at());
        if player.tell().is_some() {
            return;
        }
        if let Some((item, _)) = flask(observed, self.human.heals_below) {
            self.controls.item = item.index() as u16;
            return self.controls = self.controls.press(Button::Item);
        }
        let gait = if self.style == Style::Sneak { Gait::Walk } else { Gait::Run };
        let is_handy = |place: &Vec2| {
            (*place - at).is_within(DETOUR)
                && observed.arena().is_clear(Segment::new(at, *place), 0)
                && !observed.arena().patches.iter().any(|it| (it.at - *place).is_within(it.radius))
        };
        if let Some(loot) = observed.drops().map(|(place, _)| place).find(is_handy) {
            if (loot - at).is_within(observed.rules().player.pick_up_reach) {
                self.looting_since = None;
                return self.controls = self.controls.press(Button::PickUp);
            }
            if self.now - *self.looting_since.get_or_insert(self.now) < PERSISTS {
                return self.go_to(observed, loot, gait);
            }
        }
        while self.next_place(observed).is_some_and(|place| has_passed(observed, place)) {
            self.progress += 1;
        }
        let goals =
            observed.foes().filter(|it| it.is_goal() && it.is_targetable()).map(ObservedActor::at);
        if let Some(place) =
            self.next_place(observed).or_else(|| goals.min_by_key(|it| (*it - at).length_squared()))
        {
            self.go_to(observed, place, gait);
        }
    }
}

/// It keeps out of hazards, so the edge of one does for a place inside it.
fn has_passed(observed: Observation, place: Vec2) -> bool {
    let (at, near) = (observed.player().at(), PASSES + observed.player().body().radius);
    (place - at).is_within(near)
        || observed.arena().patches.iter().any(|it| {
            (it.at - place).is_within(it.radius) && (it.at - at).is_within(it.radius + near)
        })
}

fn can_lock(observed: Observation, monster: ObservedActor) -> bool {
    let line = Segment::new(observed.player().at(), monster.at());
    (line.to - line.from).is_within(observed.rules().player.lock_range)
        && observed.arena().is_clear(line, 0)
}

fn is_much_nearer(observed: Observation, monster: ObservedActor, than: ObservedActor) -> bool {
    let at = observed.player().at();
    (than.at() - at).length() > (monster.at() - at).length() + FICKLE && can_lock(observed, monster)
}

/// Whether a monster is in the air, and it has nothing that shoots.
#[inline]
fn is_beyond(observed: Observation, monster: ObservedActor) -> bool {
    monster.presence() == Presence::Flying && !can_shoot(observed)
}

/// A new lock goes to the nearest, so it does not let go while that is one that it cannot hit.
fn would_rather_fight(observed: Observation, monster: ObservedActor, than: ObservedActor) -> bool {
    let at = observed.player().at();
    let is_nearer =
        |it: &ObservedActor| (it.at() - at).length_squared() < (monster.at() - at).length_squared();
    is_much_nearer(observed, monster, than)
        && !observed.foes().filter(is_nearer).any(|it| is_beyond(observed, it))
}
