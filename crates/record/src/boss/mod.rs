//! Bosses alone as a [`RuleSet`].

mod catalog;
mod event;
mod game;

use std::sync::Arc;

use bossforge_boss::Call::{Damage, NextMove, SetHp};
use bossforge_boss::{BossRules, BossState, Bosses, Insight, Rank, Situation};
use bossforge_core::{Actor, Fingerprint, Id, Outcome, Percent, StateHash};
use bossforge_pack::Problem;
use serde_json::Value as Json;

use crate::event::Listener;
use crate::input::Unreadable;
use crate::rule_set::{RuleSet, find_move};
use crate::script::Start;
pub use event::{Event, Happening};
pub use game::{Boss, Call};

impl RuleSet for Bosses {
    type Game = Boss;
    type Call<'a> = Call<'a>;
    type Event<'p> = Event<'p>;

    fn read(json: &Json) -> Result<Call<'_>, Unreadable> {
        Call::read(json)
    }

    fn begin<'p>(
        &'p self,
        start: &Start,
        from: Option<&Json>,
        listener: &mut dyn Listener<'p, Event<'p>>,
    ) -> Result<Boss, Problem> {
        let (rules, mut events) = (find(self, &start.id)?, Vec::new());
        let boss = Boss::begin_with(rules.clone(), start, from, |it| events.push(it))?;
        report(rules, &boss.state, events.into_iter().map(Happening::Own), listener);
        Ok(boss)
    }

    fn take<'p>(
        &'p self,
        boss: &mut Boss,
        call: Call,
        listener: &mut dyn Listener<'p, Event<'p>>,
    ) -> Result<(), Problem> {
        let (rules, before, outcome) =
            (find(self, &boss.rules.label.id)?, boss.state, boss.outcome());
        let mut events = Vec::new();
        let own = |event| events.push(Happening::Own(event));
        let causes = match call {
            Call::Report(call) => {
                let result = boss.take(call, own);
                caused_by(call, result, rules, &before, &boss.state)
            }
            Call::Restart => {
                boss.restart(own);
                [Some(Happening::Restart), None, None]
            }
            Call::Force { actor, id } => {
                let (enemy, id) = find_move(insight(rules, &before).into_iter(), actor, id)?;
                listener.forced(&enemy, id, before.now());
                boss.state.mind.memory.force(id);
                [None; 3]
            }
        };
        if matches!(causes[0], Some(Happening::Choice { .. })) && listener.wants_odds() {
            listener.odds(before.odds(rules));
        }
        let [first, second, healing] = causes;
        let end = boss.outcome().filter(|_| outcome.is_none());
        let last = [healing, end.map(|outcome| Happening::End { outcome })];
        let all = first.into_iter().chain(second).chain(events).chain(last.into_iter().flatten());
        report(rules, &boss.state, all, listener);
        Ok(())
    }

    fn state(&self, boss: &Boss) -> Json {
        boss.state()
    }

    fn hash(boss: &Boss) -> StateHash {
        boss.state.state_hash()
    }

    fn outcome(boss: &Boss) -> Option<Outcome> {
        boss.outcome()
    }
}

/// What a call did that the boss does not report: two events that come before its own, and any
/// healing that came of it.
fn caused_by(
    call: bossforge_boss::Call,
    result: i32,
    rules: &BossRules,
    before: &BossState,
    after: &BossState,
) -> [Option<Happening>; 3] {
    let (had, hp) = (before.health.hp, after.health.hp);
    let lost = match call {
        Damage { .. } => result,
        SetHp { .. } => (had - hp).max(0),
        _ => 0,
    };
    let healing = (hp > had - lost).then(|| Happening::Heal { amount: hp - had + lost, hp });
    let index = before.current_move().map(|(id, _)| id.index());
    let cause = match (call, after.current_move(), before.player_hp().zip(after.player_hp())) {
        _ if lost > 0 => Some(Happening::Damage { amount: lost, hp: had - lost }),
        (NextMove, Some((id, ticket)), _) if result > 0 => {
            let (index, reason) = (id.index(), before.next_choice(rules).reason);
            let choice = Happening::Choice { index, reason };
            return [Some(choice), Some(Happening::Move { index, ticket }), healing];
        }
        (.., Some(([had, _], [hp, _]))) if hp < had => {
            Some(Happening::PlayerDamage { amount: had - hp, hp, index })
        }
        (.., Some(([had, _], [hp, _]))) if hp > had => {
            Some(Happening::PlayerHeal { amount: hp - had, hp })
        }
        _ => None,
    };
    [cause, None, healing]
}

fn find<'p>(bosses: &'p Bosses, id: &str) -> Result<&'p Arc<BossRules>, Problem> {
    let ids = bosses.list.iter().map(|it| it.label.id.as_str());
    let found = bosses.list.iter().find(|boss| boss.label.id == id);
    found.ok_or_else(|| Problem::unknown("enemy", id, ids))
}

/// A look inside a boss, while it lives.
pub fn insight<'p>(rules: &'p BossRules, state: &BossState) -> Option<Insight<'p>> {
    (!state.is_dead()).then_some(Insight {
        actor: Actor::Enemy { label: &rules.label, number: 1 },
        index: 0,
        rank: Rank::Boss,
        phases: &rules.mind.phases,
        selector: &rules.mind.selector,
        state: state.mind.phase,
        health: state.health,
        pace: Percent::FULL,
    })
}

fn report<'p>(
    rules: &'p BossRules,
    state: &BossState,
    events: impl Iterator<Item = Happening>,
    listener: &mut dyn Listener<'p, Event<'p>>,
) {
    events.for_each(|what| listener.event(Event { t: state.now(), boss: rules, what }));
    listener.enemies(state.now(), &mut insight(rules, state).into_iter());
}
