//! A boss alone as the page draws it.

use bossforge_boss::{BossEvent, Limit, MoveOdds, Rank, Situation};
use bossforge_core::{Actor, Id, MoveId, Percent, Time};
use bossforge_record::boss::{self, Happening};
use bossforge_record::{Catalog, Event as _};
use bossforge_words::{Arg, describe, msg};

use super::Stage;
use crate::journal::span;
use crate::locale::Locale;
use crate::protocol::{
    BattleBeat as Beat, BossFrame, Foe, Intent, MoveBand, Reply, Signal, Vitals,
};

const SIGNALS: [Signal; 7] = [
    Signal::SafePoint,
    Signal::Finish,
    Signal::Cancel,
    Signal::CompleteTransition,
    Signal::PlayerHeals,
    Signal::PlayerGuards,
    Signal::AllyDies,
];

impl Stage {
    pub(super) fn frame_after(&self, beats: Vec<Beat>, locale: Locale) -> Vec<Reply> {
        let (rules, state, unit) =
            (&*self.live.game.rules, &self.live.game.state, self.rules.unit());
        let (insight, now) = (boss::insight(rules, state), || span(unit, state.now()));
        let (doing, progress) = self.doing();
        let (phases, phase) = (&rules.mind.phases.list, state.mind.phase);
        let vitals =
            |[hp, max_hp]: [i32; 2], defense| Vitals { hp, max_hp, defense, statuses: Vec::new() };
        let (millimetres, degrees) = state.target();
        let odds = state.odds(rules).into_iter().enumerate();
        let frame = BossFrame {
            now: locale.say(now()),
            boss: Foe {
                boost: None,
                actor: Actor::Enemy { label: &rules.label, number: 1 }.to_string(),
                name: locale.say(&rules.label),
                look: locale.look(&rules.label),
                rank: Rank::Boss,
                elite: None,
                vitals: vitals([state.health.hp, state.health.max_hp], state.health.shield),
                phase: (phases.len() > 1).then(|| locale.look(&phases[phase.current()].label)),
                marks: insight.map_or(Vec::new(), |it| locale.marks(it)),
                is_enraged: phase.is_enraged(),
                is_targetable: !phase.in_transition(),
                intent: Intent { text: locale.say(doing), ..Intent::default() },
            },
            progress,
            enrage: (insight.and_then(|it| it.enrages_in()))
                .map(|time| locale.say(msg!("alone-enrages", time = span(unit, time)))),
            moves: odds.map(|(at, odds)| self.band(MoveId::from_index(at), odds, locale)).collect(),
            player: state.player_hp().map(|hp| vitals(hp, 0)),
            millimetres,
            degrees,
            signals: SIGNALS.into_iter().filter(|it| self.call_for(*it).is_some()).collect(),
            beats,
            verdict: (self.live.game.outcome())
                .map(|outcome| locale.verdict(outcome, msg!("alone-over", time = now()))),
        };
        vec![Reply::Boss { frame: frame.into() }]
    }

    /// Its move or its transition, and how far that has gone in thousandths.
    fn doing(&self) -> (Arg, i64) {
        let (rules, state) = (&*self.live.game.rules, &self.live.game.state);
        let share =
            |part: Time, whole: Time| (i64::from(part) * 1000 / i64::from(whole.max(1))).min(1000);
        let (phases, phase) = (&rules.mind.phases, state.mind.phase);
        if let Some(((id, _), (elapsed, _))) = state.current_move().zip(state.move_progress()) {
            let label = &rules.mind.selector.moves[id].label;
            let cue = label.cue.as_ref().map(|cue| Arg::from(format!("“{cue}”")));
            let text = Arg::joined(" ", [Arg::from(label)].into_iter().chain(cue));
            (text, share(elapsed, rules.duration(id)))
        } else if phase.in_transition() {
            let (to, left) =
                (&phases.list[phase.current()], phase.next_deadline(phases, Percent::FULL));
            let done = 1000 - share(left.unwrap_or(0), to.transition.longest());
            (msg!("alone-changing", phase = &to.label).into(), done)
        } else {
            (msg!("alone-idle").into(), 0)
        }
    }

    fn band(&self, id: MoveId, odds: MoveOdds, locale: Locale) -> MoveBand {
        let (rules, state) = (&*self.live.game.rules, &self.live.game.state);
        let range = rules.mind.selector.moves[id].limits.iter().find_map(|limit| match limit {
            Limit::Distance(ends) => Some(ends.map(|end| end.millionths() / 1000)),
            _ => None,
        });
        MoveBand {
            name: locale.say(odds.label),
            range,
            is_current: state.current_move().is_some_and(|(current, _)| current == id),
            is_ruled_out: odds.ruled_out.is_some(),
            text: match odds.ruled_out {
                Some(why) => locale.say(describe::obstacle(self.rules.unit(), why)),
                None => format!("{}%", (odds.chance.millionths() + 5000) / 10_000),
            },
        }
    }
}

/// An event as things to animate.
pub(super) fn beats(event: &boss::Event, locale: Locale) -> [Option<Beat>; 2] {
    let (actor, subject) = (event.actor().to_string(), event.subject().map(|(_, label)| label));
    let surge = subject.and_then(|label| locale.surge(label));
    let surge = surge.map(|surge| Beat::Surge { actor: actor.clone(), surge });
    let beat = match (event.what, subject) {
        (Happening::Damage { amount, hp } | Happening::PlayerDamage { amount, hp, .. }, _) => {
            Beat::Damage { actor, lost: amount, blocked: 0, hp, status: None }
        }
        (Happening::Heal { amount, hp } | Happening::PlayerHeal { amount, hp }, _) => {
            Beat::Heal { actor, amount, hp }
        }
        (Happening::Move { .. }, Some(used)) => {
            let motion = used.motion.or(event.boss.label.motion).map(str::to_owned);
            return [
                Some(Beat::Move { actor, name: locale.say(used), motion, boost: None }),
                surge,
            ];
        }
        (Happening::Own(BossEvent::Transition { .. }), Some(phase)) => {
            return [Some(Beat::Note { actor, text: locale.say(phase) }), surge];
        }
        (Happening::Own(BossEvent::Enrage), _) => {
            Beat::Surge { actor, surge: locale.enrage(Arg::list(event.sentence()), None) }
        }
        _ => return [None, None],
    };
    [Some(beat), None]
}
