//! Reading attacks from their tells.
//!
//! Each cue, such as a windup that starts or is held, is read at once and reaches the bot only after
//! a reaction time. Until then the bot acts on what it knew before.

use bossforge_action::geometry::{Length, METRE, Segment};
use bossforge_action::rules::{Action, ActionKind, Affects, Anchor, Effect, Reach, Strike};
use bossforge_action::{
    ActorId, Observation, ObservedActor, ObservedShot, ObservedZone, Stage, Tell,
};
use bossforge_core::Time;

use super::defence;
use super::person::Person;
use super::threat::{CAUTION, Kind, Threat};

const EVERYWHERE: Length = 1000 * METRE;

/// What a cue has told, and when the bot will know it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Notice {
    pub(super) at: Time,
    source: ActorId,
    /// Its source's projectile in flight, and its next strike.
    threats: [Option<Threat>; 2],
}

impl Notice {
    pub(super) fn warns_of(&self, monster: ActorId) -> bool {
        self.source == monster && self.threats.iter().any(Option::is_some)
    }
}

impl Person {
    pub(super) fn take_cues(&mut self, observed: Observation) {
        for monster in observed.foes().filter(|it| it.cue_at() == observed.now()) {
            let (source, tell) = (monster.id(), monster.tell());
            if let Some(begun) = tell.filter(|tell| tell.clock == 0) {
                self.meet(begun.id);
            }
            let threats = [
                self.read_shot(observed, monster),
                tell.and_then(|tell| {
                    let strike = self.read_tell(observed, monster, tell);
                    strike.or_else(|| self.foresee_zone(observed, monster, tell))
                }),
            ];
            // The later strikes of a move are foreseen, and take no reacting to.
            let reaction = match tell {
                Some(tell) if tell.strike > 0 && tell.stage != Stage::Recovery => 0,
                _ => {
                    let has_several = monster.kind().is_some_and(|kind| kind.moves.len() > 1);
                    let is_primed = threats[1].is_some_and(|it| self.is_primed_for(observed, &it));
                    let must_choose =
                        has_several && !is_primed && tell.is_some_and(|tell| tell.clock == 0);
                    self.human.reaction(must_choose, &mut self.dice)
                }
            };
            let earlier = self.notices.iter().filter(|it| it.source == source).map(|it| it.at);
            let at = earlier.fold(observed.now() + reaction, Time::max);
            // With its mind full, it misses the cue.
            let _ = self.notices.try_push(Notice { at, source, threats });
            self.wake_by(at);
        }
    }

    /// Takes in the cues whose reaction time is over.
    pub(super) fn notice(&mut self, observed: Observation) {
        while let Some(index) = self.notices.iter().position(|notice| notice.at <= self.now) {
            let Notice { source, mut threats, .. } = self.notices.remove(index);
            for threat in threats.iter_mut().flatten() {
                // A new cue about the same strike changes when it answers, and not how.
                let same = self.threats.iter().find(|known| known.is_same_strike(threat));
                let answer = same.map(|known| known.answer);
                if let Some(first) = same.filter(|known| known.is_guessed && threat.is_guessed) {
                    threat.opens_at = first.opens_at;
                }
                threat.answer = answer.unwrap_or_else(|| self.choose_answer(observed, threat));
                self.last_exchange = self.now;
            }
            self.threats.retain(|known| known.source != source || known.kind == Kind::Zone);
            let room = self.threats.remaining_capacity();
            self.threats.extend(threats.into_iter().flatten().take(room));
        }
    }

    /// Keeps in mind the one zone that it must answer, which will touch it in so many ticks.
    pub(super) fn expect_zone(
        &mut self,
        observed: Observation,
        next: Option<(ObservedZone, Time)>,
    ) {
        let number = next.map(|(zone, _)| zone.number);
        self.threats.retain(|it| it.kind != Kind::Zone || Some(it.number) == number);
        let is_new = self.threats.iter().all(|it| it.kind != Kind::Zone);
        let Some((zone, wait)) = next.filter(|_| is_new) else { return };
        let strike = observed.rules().strike_of(zone.id);
        let owner = observed.foes().find(|it| it.id() == zone.owner).unwrap_or(observed.player());
        let mut threat = Threat {
            kind: Kind::Zone,
            number: zone.number,
            from: zone.at,
            wait,
            reach: EVERYWHERE,
            is_rush: !zone.kind.is_still(),
            is_rollable: zone.kind.is_rollable,
            ..Threat::of(observed, owner, strike.unwrap_or(&Strike::new(Reach::Zone, None)))
        };
        threat = self.timed(observed, threat);
        threat.answer = self.choose_answer(observed, &threat);
        let _ = self.threats.try_push(threat);
    }

    /// The nearest of a monster's projectiles that has not yet gone by. Of a pattern, only those
    /// that are coming at the bot count.
    fn read_shot(&mut self, observed: Observation, monster: ObservedActor) -> Option<Threat> {
        let (at, radius) = (observed.player().at(), observed.player().body().radius);
        let is_coming = |it: &ObservedShot| {
            let path = || {
                Segment::new(
                    it.at,
                    it.at + it.stride.scaled(it.range_left.into(), it.kind.speed.into()),
                )
            };
            it.lands_at.is_some()
                || it.is_homing
                || (it.stride.dot(at - it.at) > 0
                    && (it.kind.count == 1
                        || path().is_near(at, it.kind.radius + radius + CAUTION)))
        };
        let shots = observed.shots().filter(|it| it.owner == monster.id()).filter(is_coming);
        let shot = shots.min_by_key(|it| (it.lands_at.unwrap_or(it.at) - at).length_squared())?;
        let threat =
            Threat { number: monster.strikes(), ..Threat::of(observed, monster, shot.strike) };
        Some(self.timed(
            observed,
            match shot.lands_at {
                Some(from) => {
                    let wait = (shot.range_left / shot.kind.speed).unsigned_abs();
                    let burst =
                        shot.kind.burst.map_or(0, |id| observed.rules().zones[id].shape.reach());
                    Threat {
                        from,
                        wait,
                        reach: threat.reach.max(burst),
                        speed: 0,
                        travel: 0,
                        ..threat
                    }
                }
                None => Threat { from: shot.at, ..threat },
            },
        ))
    }

    fn read_tell(
        &mut self,
        observed: Observation,
        monster: ObservedActor,
        tell: Tell,
    ) -> Option<Threat> {
        let action = Some(tell.action).filter(|it| it.kind == ActionKind::Move)?;
        let ahead = action.strikes.iter().enumerate();
        let (next, strike) = (ahead.skip(tell.strike + usize::from(tell.stage == Stage::Active)))
            .find(|(_, strike)| strike.reach.distance().is_some())?;
        let [opens, closes] = action.window(next);
        let is_still_to_hold =
            self.knows_tricks && (tell.is_held || tell.clock < action.hold_at.max(1));
        let usual_hold =
            action.delay[0].midpoint(action.delay[1]) + action.charge.map_or(0, |it| it.longest);
        let hold = if is_still_to_hold { usual_hold } else { 0 };
        let wait = monster.ticks_for(opens.saturating_sub(tell.clock)) + hold + monster.hit_stop();
        let mut threat =
            Threat { wait, active: closes - opens, ..Threat::of(observed, monster, strike) };
        if threat.kind == Kind::Swing {
            threat.speed = action.stride_in(next).x.max(0);
            threat.travel = threat.speed.saturating_mul(threat.active as Length).min(EVERYWHERE);
            threat.is_rush = threat.speed > METRE / 4;
            threat.wait += sweep_time(strike, threat.active);
            // It cannot tell where a leap or a teleport will have brought the blow.
            if tell.lands_at.is_some() || (action.teleports() && tell.strike < next) {
                threat.reach = EVERYWHERE;
            }
        }
        let is_delayed = action.delay[0] < action.delay[1] && next == 0;
        if is_delayed && is_still_to_hold && self.can_wait_for_release(observed, action) {
            return Some(threat);
        }
        // A swing that has been let go is watched all the way, however long it takes to land.
        let is_released = is_delayed && !tell.is_held && tell.clock >= action.hold_at.max(1);
        let counted = if is_released { self.human.lag() } else { Time::MAX };
        let is_guessed = is_delayed && is_still_to_hold;
        Some(Threat { is_guessed, ..self.timed_over(observed, threat, counted) })
    }

    /// Whether reacting to the release of a held swing is surely better than guessing at it. The
    /// narrower its delay the better a guess is, and the more time a reaction must have to spare.
    fn can_wait_for_release(&self, observed: Observation, action: &Action) -> bool {
        let Some(roll) = defence::roll(observed) else { return true };
        let window = i64::from(roll.active_end() - roll.windup());
        let narrowness = (3 * window / 2 - i64::from(action.delay[1] - action.delay[0])).max(0);
        let needed = i64::from(self.human.lag() + roll.windup()) + 1 + narrowness / 4;
        i64::from(action.windup() - action.hold_at) >= needed
    }

    /// A zone that will give too little warning to react to must be timed from the move that makes it.
    fn foresee_zone(
        &mut self,
        observed: Observation,
        monster: ObservedActor,
        Tell { action, clock, strike: part, stage, .. }: Tell,
    ) -> Option<Threat> {
        let rules = observed.rules();
        let first = action.effects.iter().filter(|_| part == 0);
        let effects = first.chain(action.strikes.get(part).into_iter().flat_map(|it| &it.on_open));
        let zones = effects.filter_map(Effect::zones).find(|it| {
            let kind = &rules.zones[it.kind];
            kind.affects != Affects::Team && kind.delay < self.human.slow_reaction()
        });
        let zones = zones.filter(|_| stage == Stage::Windup)?;
        let (kind, strike) = (&rules.zones[zones.kind], rules.strike_of(zones.kind)?);
        let growth = (kind.grows_to - kind.shape.reach()).max(0) / kind.duration as Length;
        let (speed, is_own) = (growth + kind.speed.max(0), zones.place.anchor == Anchor::Own);
        let threat = Threat {
            wait: monster.ticks_for(action.window(part)[0].saturating_sub(clock)) + kind.delay,
            reach: if is_own { kind.shape.reach() + zones.place.distance[1] } else { EVERYWHERE },
            speed,
            active: if speed > 0 { defence::COVERED } else { 1 },
            travel: speed.saturating_mul(kind.duration as Length).min(EVERYWHERE),
            is_rollable: kind.is_rollable,
            ..Threat::of(observed, monster, strike)
        };
        Some(self.timed(observed, threat))
    }

    /// Takes a threat whose `wait` is until it opens, and times it with the bot's error.
    fn timed(&mut self, observed: Observation, threat: Threat) -> Threat {
        self.timed_over(observed, threat, Time::MAX)
    }

    /// The same, where it must keep count for no longer than `counted`.
    fn timed_over(&mut self, observed: Observation, mut threat: Threat, counted: Time) -> Threat {
        let until_open = threat.wait;
        threat.opens_at = Some(until_open);
        threat.wait = threat.lands_at(observed).unwrap_or(until_open).min(counted);
        let error = self.human.error(threat.wait, &mut self.dice);
        threat.opens_at = Some((i64::from(observed.now() + until_open) + error).max(0) as Time);
        threat
    }
}

/// How long after it opens a strike that sweeps points straight ahead.
fn sweep_time(strike: &Strike, active: Time) -> Time {
    let [from, to] = strike.direction.map(i64::from);
    (-from * i64::from(active)).checked_div(to - from).unwrap_or(0).clamp(0, active.into()) as Time
}
