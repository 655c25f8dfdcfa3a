//! The bot's picture of its target, which is always a reaction time old.

use bossforge_action::geometry::{Angle, Length, Vec2};
use bossforge_action::rules::{Action, ActionKind, Presence};
use bossforge_action::{ActorId, Awareness, Observation, ObservedActor, State, TICKS_PER_SECOND};
use bossforge_core::Time;

/// Enough for the slowest reaction.
const KEPT: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glimpse {
    id: ActorId,
    taken_at: Time,
    pub(super) at: Vec2,
    pub(super) pace: Vec2,
    pub(super) facing: Angle,
    pub(super) is_groggy: bool,
    pub(super) is_guarding: bool,
    pub(super) is_in_combat: bool,
    /// It is parrying, dodging or in a transition, and not to be swung at.
    pub(super) is_untouchable: bool,
    pub(super) is_flying: bool,
    pub(super) shortest_pause: Time,
    /// The least distance that it likes to keep.
    pub(super) spacing: Length,
    /// It is in a move that has a strike still to come.
    pub(super) is_winding_up: bool,
    /// The soonest that it can begin another move, as far as the bot knows.
    pub(super) free_at: Time,
    /// The least warning that it gives of any strike.
    pub(super) quickest_windup: Time,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Glimpses {
    ring: [Option<Glimpse>; KEPT],
    newest: usize,
}

/// A monster with no strikes gives all the time that any action needs.
fn quickest_windup(observed: Observation, monster: ObservedActor) -> Time {
    let ids = monster.kind().into_iter().flat_map(|kind| kind.moves.rows());
    let moves = ids.map(|id| &observed.rules().actions[*id]);
    let windups = moves.filter(|it| it.first_attack().is_some()).map(Action::windup);
    monster.ticks_for(windups.min().unwrap_or(4 * TICKS_PER_SECOND))
}

impl Glimpses {
    /// Takes a look at a monster now, and gives the latest look that is `lag` ticks old, with its
    /// place carried on at the pace that it had then. A monster that has only just become the target
    /// is taken as it first looked.
    pub(super) fn look(
        &mut self,
        observed: Observation,
        monster: ObservedActor,
        now: Time,
        lag: Time,
        knows_tricks: bool,
    ) -> Glimpse {
        let (id, tell) = (monster.id(), monster.tell());
        let before = self.ring[self.newest].as_ref().filter(|it| it.id == id);
        let busy_for = match (tell, monster.tempo()) {
            (Some(tell), Some(tempo)) => {
                let may_go_on = knows_tricks && monster.may_follow_up();
                let combo = tell.action.decides_at();
                let left =
                    if may_go_on && tell.clock <= combo { combo } else { tell.action.length() };
                let pause = if may_go_on && tell.clock <= combo { 0 } else { tempo.pause[0] };
                Some(monster.ticks_for(left - tell.clock) + pause + monster.hit_stop())
            }
            _ => Some(monster.helpless_for()).filter(|ticks| *ticks > 0),
        };
        let glimpse = Glimpse {
            id,
            taken_at: now,
            at: monster.at(),
            pace: monster.pace(),
            facing: monster.facing(),
            is_groggy: monster.state() == State::Groggy,
            is_guarding: monster.has_guard_up(),
            is_in_combat: monster.awareness() == Awareness::Combat,
            is_flying: monster.presence() == Presence::Flying,
            shortest_pause: monster.tempo().map_or(0, |tempo| tempo.pause[0]),
            spacing: monster.tempo().map_or(0, |tempo| tempo.spacing[0]),
            is_untouchable: monster.in_transition()
                || monster.presence() == Presence::Dodging
                || tell.is_some_and(|it| {
                    it.action.kind == ActionKind::Parry && it.clock < it.action.active_end()
                }),
            is_winding_up: tell.is_some_and(|it| it.strike < it.action.strikes.len()),
            quickest_windup: before
                .filter(|_| !monster.in_transition())
                .map_or_else(|| quickest_windup(observed, monster), |it| it.quickest_windup),
            free_at: busy_for.map(|ticks| now + ticks).or(before.map(|it| it.free_at)).unwrap_or(0),
        };
        self.newest = (self.newest + 1) % KEPT;
        self.ring[self.newest] = Some(glimpse);

        let mut oldest = &glimpse;
        for age in 1..KEPT {
            match &self.ring[(self.newest + KEPT - age) % KEPT] {
                Some(older)
                    if older.id == id
                        && now - oldest.taken_at + super::human::THINK_EVERY / 2 < lag =>
                {
                    oldest = older
                }
                _ => break,
            }
        }
        Glimpse {
            at: oldest.at + oldest.pace.scaled((now - oldest.taken_at).min(lag).into(), 1),
            ..*oldest
        }
    }
}
