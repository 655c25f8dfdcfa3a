//! Each move that a monster makes on a player in one fight: what came of it, and how well the
//! player's rolls and parries were timed.

use bossforge_action::rules::{Action, ActionId, ActionKind, Opening, Rules};
use bossforge_action::{
    ActorId, Button, Cause, Controls, Event, Fight, Happening, Observation, Source,
};
use bossforge_core::{Label, Time};

use super::marks;
use crate::study::{Named, Notes, Reply, kind};

/// The farthest that a press can be from a blow, and still be meant for it.
const NEAR: i64 = 45;
/// How much of a long strike a press should cover.
const COVERED: Time = 6;

#[derive(Debug, Default)]
pub(super) struct Exchanges<'p> {
    /// The monsters that have begun a move since the last look.
    begun: Vec<ActorId>,
    uses: Vec<Use<'p>>,
    /// In order: the tick of each blow, and its position among the uses.
    blows: Vec<(Time, usize)>,
    /// The middle of the time that each roll or parry would have covered, had it begun at its press.
    presses: Vec<Time>,
}

#[derive(Debug)]
struct Use<'p> {
    actor: ActorId,
    key: (Named<'p>, Named<'p>),
    action: &'p Action,
    id: ActionId,
    /// A move that is no attack has none, nor has a critical, which nothing answers.
    reply: Option<Reply>,
    /// While a swing is open and has touched nobody, its position among the blows.
    open: Option<usize>,
}

impl<'p> Exchanges<'p> {
    pub(super) fn look(&mut self, rules: &'p Rules, fight: &Fight, controls: &Controls) {
        let observed = Observation::new(rules, fight);
        for actor in self.begun.drain(..) {
            let is_player = |id| (0..fight.players()).any(|slot| observed.in_slot(slot).id() == id);
            let found =
                observed.foes().find(|it| it.id() == actor && it.target().is_none_or(is_player));
            let Some((enemy, tell)) = found.and_then(|it| it.kind_id().zip(it.tell())) else {
                continue;
            };
            let action = &rules.actions[tell.id];
            let has_strike = action.first_attack().is_some()
                || action.zone_kinds().any(|it| rules.strike_of(it).is_some());
            self.uses.push(Use {
                actor,
                key: (Named(&rules.enemies[enemy].label), Named(&action.label)),
                action,
                id: tell.id,
                reply: (has_strike && action.kind == ActionKind::Move)
                    .then_some(Reply::Interrupted),
                open: None,
            });
        }
        let player = observed.player();
        let answer = if controls.is_pressed(Button::Roll) {
            observed.sheet().roll.map(|tier| rules.player.rolls[tier].action)
        } else {
            let guard = player.body().guard.filter(|_| controls.is_pressed(Button::Parry));
            guard.and_then(|id| rules.guards[id].parry)
        };
        // One that is pressed again in its own roll is no new try.
        let is_repeat = |id| {
            player
                .tell()
                .is_some_and(|it| it.id == id && it.clock < it.action.opens(Opening::Combo))
        };
        if let Some(action) = answer.filter(|id| !is_repeat(*id)).map(|id| &rules.actions[id]) {
            self.presses.push(fight.now() + 1 + action.windup().midpoint(action.active_end()));
        }
    }

    pub(super) fn event(&mut self, event: &Event<'p>) {
        let is_player = kind(event.actor).is_none();
        match event.what {
            Happening::Move { .. } | Happening::Action { kind: ActionKind::Critical, .. }
                if !is_player =>
            {
                self.begun.push(event.id);
            }
            Happening::Open { strike, .. } => self.open(event, strike.into()),
            Happening::Close { .. } => {
                self.latest(event.id, |_| true)
                    .into_iter()
                    .for_each(|at| self.uses[at].open = None);
            }
            Happening::Zone { .. } => {
                let made = self.latest(event.id, |it| it.action.makes_zones);
                made.into_iter().for_each(|at| self.uses[at].reply_with(Reply::Missed));
            }
            Happening::Parried { .. } => self.touch(event.t, event.id, None, Reply::Parried),
            Happening::Grab { by, .. } if is_player => self.touch(event.t, by.id, None, Reply::Hit),
            Happening::Evade { source: Source::Actor(by), .. } if is_player => {
                self.touch(event.t, by.id, None, Reply::Evaded);
            }
            Happening::Block { source: Source::Actor(by), .. } if is_player => {
                self.touch(event.t, by.id, None, Reply::Blocked);
            }
            Happening::Damage { source: Source::Actor(source), cause: Cause::Hit, by, .. }
                if is_player =>
            {
                self.touch(event.t, source.id, by, Reply::Hit);
            }
            _ => {}
        }
    }

    fn latest(&self, actor: ActorId, wanted: impl Fn(&Use) -> bool) -> Option<usize> {
        self.uses.iter().rposition(|it| it.actor == actor && wanted(it))
    }

    fn open(&mut self, event: &Event, part: usize) {
        let Some(at) = self.latest(event.id, |_| true) else { return };
        let used = &mut self.uses[at];
        used.reply_with(Reply::Missed);
        let strike = used.action.strikes.get(part);
        if strike.is_some_and(|it| it.projectile().is_none() && it.reach.distance().is_some()) {
            let [opens, closes] = used.action.window(part);
            used.open = Some(self.blows.len());
            self.blows.push((event.t + (closes - opens).min(COVERED) / 2, at));
        }
    }

    /// What names no move of its source is from the swing that is open, or else from its latest
    /// projectile or zone.
    fn touch(&mut self, t: Time, actor: ActorId, by: Option<&Label>, reply: Reply) {
        let has_come = |it: &Use| it.reply > Some(Reply::Interrupted);
        let named =
            by.and_then(|by| self.latest(actor, |it| has_come(it) && it.key.1.0.id == by.id));
        let swing = || self.latest(actor, |_| true).filter(|at| self.uses[*at].open.is_some());
        let ranged = || self.latest(actor, |it| has_come(it) && it.action.is_ranged());
        let Some(at) = named.or_else(swing).or_else(ranged) else { return };
        let used = &mut self.uses[at];
        used.reply_with(reply);
        match used.open.take() {
            Some(blow) => self.blows[blow].0 = self.blows[blow].0.max(t),
            None if used.action.is_ranged() => self.blows.push((t, at)),
            None => {}
        }
    }

    pub(super) fn close(mut self, notes: &mut Notes<'_, 'p>) {
        self.blows.sort_unstable();
        let mut answered = vec![false; self.uses.len()];
        for press in self.presses {
            let next = self.blows.partition_point(|(t, _)| *t < press);
            let around = self.blows.iter().skip(next.saturating_sub(1)).take(2);
            let offsets = around.map(|(t, at)| (i64::from(press) - i64::from(*t), *at));
            if let Some((late, at)) =
                offsets.min_by_key(|it| it.0.abs()).filter(|it| it.0.abs() <= NEAR)
            {
                let used = &self.uses[at];
                *notes
                    .study
                    .meetings
                    .entry(used.key)
                    .or_default()
                    .presses
                    .entry(late)
                    .or_default() += 1;
                marks::press(used.id, used.action, late, notes);
                answered[at] = true;
            }
        }
        for (used, is_answered) in self.uses.iter().zip(answered) {
            notes.meet_move(used.key, used.reply);
            used.reply
                .into_iter()
                .for_each(|reply| marks::reply(used.id, used.action, reply, is_answered, notes));
        }
    }
}

impl Use<'_> {
    fn reply_with(&mut self, reply: Reply) {
        self.reply = self.reply.map(|so_far| so_far.max(reply));
    }
}
