//! A bot that plays like a person. It decides several times a second, or when a press that it has
//! planned falls due, and in between it holds its controls as they are.

use arrayvec::ArrayVec;
use bossforge_action::geometry::{Angle, HALF_TURN, Length, METRE, Vec2, turn_between, turned};
use bossforge_action::rules::{ActionId, BotProfile, Gear, Style};
use bossforge_action::{Button, Controls, Gait, Observation};
use bossforge_core::{Dice, Id, Percent, Time};

use super::cues::Notice;
use super::glimpse::Glimpses;
use super::human::{Human, THINK_EVERY};
use super::threat::Threat;
use crate::Practice;

/// How many attacks it can keep in mind, and how many cues can be on their way to it.
const ATTENTION: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Person {
    /// Its figures against the move that it last saw begin, and whether it knows that move's tricks:
    /// its hold and its follow-ups.
    pub(super) human: Human,
    pub(super) knows_tricks: bool,
    usual: Human,
    learning: i32,
    pub(super) practice: Option<Practice>,
    pub(super) range: Option<Length>,
    pub(super) style: Style,
    pub(super) dice: Dice,
    /// The tick that it is deciding for.
    pub(super) now: Time,
    pub(super) controls: Controls,
    think_at: Time,
    wake_at: Time,

    pub(super) notices: ArrayVec<Notice, { 2 * ATTENTION }>,
    pub(super) threats: ArrayVec<Threat, ATTENTION>,
    pub(super) glimpses: Glimpses,
    /// When it last attacked, or was attacked.
    pub(super) last_exchange: Time,
    /// When it last attacked, but for trading blows.
    pub(super) last_attack: Time,
    pub(super) charge_until: Time,
    /// The way in which it last ran across a shot, and the way to the other foes that are near.
    pub(super) sidestep: Option<Angle>,
    pub(super) crowd: Option<Vec2>,

    pub(super) thirsty_since: Option<Time>,
    /// When it found itself in a grab.
    grabbed_at: Option<Time>,
    /// Whether it may have a skill, or any item but those that heal.
    pub(super) has_spells: bool,
    /// How many places of its route are behind it.
    pub(super) progress: usize,
    /// When it went out of its way for loot that it has not yet got.
    pub(super) looting_since: Option<Time>,
    pub(super) has_things_to_use: bool,
    /// When it will next go to use a thing, and how long it has been on its way to one.
    pub(super) uses_from: Time,
    pub(super) time_on_errand: Time,
    /// Whether it is on its way through a level, and so has no need to look about so often.
    pub(super) is_travelling: bool,
}

impl Person {
    pub(super) fn new(profile: &BotProfile, observed: Observation, dice: Dice) -> Self {
        let human = Human::new(profile);
        Self {
            human,
            knows_tricks: human.knowledge == Percent::FULL,
            usual: human,
            learning: profile.learning,
            practice: None,
            range: profile.range,
            style: profile.style,
            dice,
            now: observed.now(),
            controls: Controls::new(),
            think_at: 0,
            wake_at: 0,
            notices: ArrayVec::new(),
            threats: ArrayVec::new(),
            glimpses: Glimpses::default(),
            last_exchange: observed.now(),
            last_attack: observed.now(),
            charge_until: 0,
            sidestep: None,
            crowd: None,

            thirsty_since: None,
            grabbed_at: None,
            has_spells: observed
                .loadout()
                .weapon
                .is_some_and(|id| observed.rules().weapons[id].moveset.skill.is_some())
                || observed.rules().items.iter().any(|(id, action)| {
                    observed.owned(Gear::Item(id)) > 0 && !observed.rules().actions[*action].heals()
                }),
            progress: 0,
            looting_since: None,
            has_things_to_use: observed.may_have_usable(),
            uses_from: 0,
            time_on_errand: 0,
            is_travelling: false,
        }
    }

    #[inline]
    pub(super) fn tick(&mut self, observed: Observation) -> &Controls {
        (self.now, self.controls) = (observed.now() + 1, self.controls.held());
        if observed.cue_at() == observed.now() {
            self.take_cues(observed);
        }
        if self.now >= self.wake_at {
            self.decide(observed);
        }
        &self.controls
    }

    /// Sees a move begin.
    pub(super) fn meet(&mut self, id: ActionId) {
        if let Some(practice) = &mut self.practice {
            self.human = self.usual.with(practice.meet(id.index(), self.learning));
        }
        self.knows_tricks = self.dice.chance(self.human.knowledge);
    }

    pub(super) fn wake_by(&mut self, tick: Time) {
        self.wake_at = self.wake_at.min(tick);
    }

    fn decide(&mut self, observed: Observation) {
        self.notice(observed);
        if self.now >= self.think_at {
            self.controls = Controls::new();
            self.controls.charge = self.now < self.charge_until;
            let is_busy =
                self.struggle(observed) || (observed.has_zones() && self.mind_zones(observed));
            if !is_busy {
                self.think(observed);
            }
            self.think_at = self.now + THINK_EVERY * if self.is_travelling { 2 } else { 1 };
        }
        self.wake_at = self.notices.iter().map(|notice| notice.at).fold(self.think_at, Time::min);
        self.defend(observed);
    }

    /// In a grab, it presses a button each time that it thinks. Says whether it is in one.
    fn struggle(&mut self, observed: Observation) -> bool {
        if !observed.can_struggle() {
            self.grabbed_at = None;
        } else if self.now >= *self.grabbed_at.get_or_insert(self.now) + self.human.lag() {
            self.controls = self.controls.press(Button::Light);
        }
        self.grabbed_at.is_some()
    }

    /// Heads for a place, round whatever is in the way.
    pub(super) fn go_to(&mut self, observed: Observation, place: Vec2, gait: Gait) {
        let player = observed.player();
        let stop = observed.arena().next_stop(player.at(), place, player.body().radius);
        self.head(observed, (stop - player.at()).angle(), gait);
    }

    /// Heads one way, or along the edge of a hazard or a zone that lies that way.
    pub(super) fn head(&mut self, observed: Observation, heading: Angle, gait: Gait) {
        if observed.has_zones() && !observed.is_dangerous(observed.player().at(), self.human.lag())
        {
            (self.controls.heading, self.controls.gait) =
                (self.round_zones(observed, heading), gait);
            return;
        }
        let at = observed.player().at();
        let ahead = || at + Vec2::polar(heading, METRE);
        let patch =
            observed.arena().patches.iter().find(|it| (it.at - ahead()).is_within(it.radius));
        let heading = patch.map_or(heading, |patch| {
            let outward = (at - patch.at).angle();
            let side = if (at - patch.at).is_within(patch.radius) { 0 } else { HALF_TURN * 3 / 8 };
            turned(outward, if turn_between(outward, heading) < 0 { -side } else { side })
        });
        self.controls = self.controls.moving(heading, gait);
    }
}
