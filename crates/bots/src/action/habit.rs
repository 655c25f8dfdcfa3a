//! A bot that plays by a habit. It times nothing, and its view of its target is a reaction time old.

use std::collections::VecDeque;

use bossforge_action::geometry::{Angle, HALF_TURN, Length, METRE, Segment, Vec2};
use bossforge_action::geometry::{turn_between, turned};
use bossforge_action::rules::{Action, BotProfile, Habit, Means, Moment, Opening, Way};
use bossforge_action::{ActorId, Button, Controls, Gait, Observation, ObservedActor, Stage};
use bossforge_core::{Id, Percent, Time};

use super::human::Human;
use super::items::flask;
use super::limbs;

const THINK_EVERY: Time = 4;
/// How near to its place it must be, to be there.
const NEAR: Length = 2 * METRE / 5;
/// How far round its target it heads at a time.
const ARC: i32 = HALF_TURN / 8;
/// How long it tries to make its attacks, before it goes back to its place.
const PERSISTS: Time = 180;

/// What it saw of its target.
#[derive(Clone, Copy, Debug)]
struct Sight {
    id: ActorId,
    at: Vec2,
    pace: Vec2,
    facing: Angle,
    /// How far its body reaches towards the bot.
    girth: Length,
    moment: Option<Moment>,
}

#[derive(Clone, Debug)]
pub(super) struct Drudge {
    habit: Habit,
    lag: Time,
    heals_below: Percent,
    controls: Controls,
    /// The oldest is the one that it acts on.
    sights: VecDeque<Sight>,
    last_moment: Option<Moment>,
    /// While it is attacking: how many attacks it has left to make, and until when.
    sortie: Option<(u8, Time)>,
}

impl Drudge {
    pub(super) fn new(habit: Habit, profile: &BotProfile) -> Self {
        Self {
            habit,
            lag: Human::new(profile).lag(),
            heals_below: profile.heal_below,
            controls: Controls::new(),
            sights: VecDeque::new(),
            last_moment: None,
            sortie: None,
        }
    }

    pub(super) fn tick(&mut self, observed: Observation) -> &Controls {
        self.controls = self.controls.held();
        if observed.now().is_multiple_of(THINK_EVERY) {
            self.controls = Controls::new();
            if let Some(sight) = self.look(observed) {
                self.act(observed, sight);
            }
        }
        &self.controls
    }

    /// Looks at the nearest foe, and gives the look that has had time to reach it.
    fn look(&mut self, observed: Observation) -> Option<Sight> {
        let at = observed.player().at();
        let foes = observed.foes().filter(|it| it.is_targetable());
        if let Some(foe) = foes.min_by_key(|it| (it.at() - at).length_squared()) {
            self.sights.push_back(Sight::of(observed, foe));
        }
        let is_late = self.sights.len() as Time > self.lag.div_ceil(THINK_EVERY);
        let old = if is_late { self.sights.pop_front() } else { self.sights.front().copied() }?;
        Some(Sight { at: old.at + old.pace.scaled(self.lag.into(), 1), ..old })
    }

    fn act(&mut self, observed: Observation, sight: Sight) {
        let (player, now) = (observed.player(), observed.now());
        let offset = sight.at - player.at();
        self.controls.aim = Some(offset.angle());
        self.keep_lock(observed, sight);

        let reach = self.attack(observed).map_or(0, |action| reach_of(observed, action));
        let reach = reach + sight.girth;
        let (place, is_there) = self.place(observed, sight, reach);
        let is_new = self.last_moment != sight.moment;
        self.last_moment = sight.moment;
        let is_warned = self.habit.when == Moment::Recovery && sight.moment == Some(Moment::Windup);
        self.sortie = self.sortie.filter(|(left, until)| *left > 0 && now < *until && !is_warned);
        let is_time = match self.habit.when {
            Moment::Always => is_there,
            wanted => is_new && sight.moment == Some(wanted),
        };
        if is_time && self.sortie.is_none() {
            self.sortie = Some((self.habit.hits, now + PERSISTS));
        }

        let is_clear = || observed.arena().is_clear(Segment::new(player.at(), sight.at), 0);
        let drink = flask(observed, self.heals_below).map(|(item, _)| Means::Item(item));
        if observed.can_struggle() {
            self.controls = self.controls.press(Button::Light);
        } else if let Some(drink) = drink.filter(|_| self.sortie.is_some()) {
            self.press(observed, drink, u8::MAX);
        } else if self.sortie.is_some() && offset.is_within(reach) && is_clear() {
            self.press(observed, self.habit.attack, 1);
        } else if self.sortie.is_some() && self.habit.chases && self.attack(observed).is_some() {
            self.go_to(observed, sight.at, Gait::Run);
        } else {
            self.sortie = self.sortie.filter(|_| self.habit.when != Moment::Always);
            self.controls.block = self.habit.blocks;
            if !is_there || self.habit.circle.is_some() {
                self.go_to(observed, place, self.habit.gait);
            }
        }
    }

    fn keep_lock(&mut self, observed: Observation, sight: Sight) {
        let line = Segment::new(observed.player().at(), sight.at);
        let should_press = match observed.locked() {
            Some(locked) => locked.id() != sight.id,
            None => {
                (line.to - line.from).is_within(observed.rules().player.lock_range)
                    && observed.arena().is_clear(line, 0)
            }
        };
        if should_press {
            self.controls = self.controls.press(Button::LockOn);
        }
    }

    /// Where it heads while it waits, and whether it is as good as there.
    fn place(&self, observed: Observation, sight: Sight, reach: Length) -> (Vec2, bool) {
        let (Habit { spot, distance, angle, circle, .. }, player) = (self.habit, observed.player());
        if let Some(spot) = spot {
            return (spot, (spot - player.at()).is_within(NEAR));
        }
        let outward = player.at() - sight.at;
        let wanted = distance.unwrap_or(reach.min(outward.length() + NEAR) - NEAR);
        let wanted = wanted.max(sight.girth + player.body().radius);
        let off_side =
            angle.map_or(0, |it| turn_between(outward.angle(), turned(sight.facing, it)));
        let turn = match circle {
            Some(Way::Left) => -ARC,
            Some(Way::Right) => ARC,
            None => off_side.clamp(-2 * ARC, 2 * ARC),
        };
        let room = observed.arena().corner - Vec2::new(player.body().radius, player.body().radius);
        let place = sight.at + Vec2::polar(turned(outward.angle(), turn), wanted);
        let is_there = (outward.length() - wanted).abs() <= NEAR + wanted / 10;
        (place.kept_inside(room), is_there && off_side.abs() <= ARC)
    }

    /// The move that its attack begins with.
    fn attack<'a>(&self, observed: Observation<'a>) -> Option<&'a Action> {
        let rules = observed.rules();
        let moveset = observed.loadout().weapon.map(|id| &rules.weapons[id].moveset);
        let id = match self.habit.attack {
            Means::Light => *moveset?.light.first()?,
            Means::Heavy => *moveset?.heavy.first()?,
            Means::Skill => moveset?.skill?,
            Means::Item(id) => rules.items[id],
            Means::Nothing => return None,
        };
        Some(&rules.actions[id])
    }

    /// Presses a button once its own action lets it. That counts for so many of its attacks.
    fn press(&mut self, observed: Observation, means: Means, counts_for: u8) {
        let (button, opening) = match means {
            Means::Light => (Button::Light, Opening::Combo),
            Means::Heavy => (Button::Heavy, Opening::Combo),
            Means::Skill => (Button::Skill, Opening::Combo),
            Means::Item(id) => {
                self.controls.item = id.index() as u16;
                (Button::Item, Opening::Item)
            }
            Means::Nothing => return self.sortie = None,
        };
        let player = observed.player();
        let wait = player.tell().map_or(player.helpless_for(), |tell| {
            tell.action.opens(opening).saturating_sub(tell.clock)
        });
        if wait < THINK_EVERY && (player.stamina() > 0 || button == Button::Item) {
            self.controls = self.controls.press(button);
            self.sortie = self.sortie.map(|(left, until)| (left.saturating_sub(counts_for), until));
        }
    }

    fn go_to(&mut self, observed: Observation, place: Vec2, gait: Gait) {
        let player = observed.player();
        let stop = observed.arena().next_stop(player.at(), place, player.body().radius);
        self.controls = self.controls.moving((stop - player.at()).angle(), gait);
    }
}

impl Sight {
    fn of(observed: Observation, monster: ObservedActor) -> Self {
        let moment = match monster.tell() {
            Some(tell) if tell.stage == Stage::Recovery => Some(Moment::Recovery),
            Some(_) => Some(Moment::Windup),
            None => (monster.helpless_for() > 0).then_some(Moment::Recovery),
        };
        Self {
            id: monster.id(),
            at: monster.at(),
            pace: monster.pace(),
            facing: monster.facing(),
            girth: limbs::girth(observed, monster),
            moment,
        }
    }
}

/// One that shoots or strengthens is used from anywhere that it may work.
fn reach_of(observed: Observation, action: &Action) -> Length {
    action.reach.map_or(observed.rules().player.lock_range, |reach| reach - reach.min(METRE) / 5)
}
