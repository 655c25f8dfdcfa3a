//! Intents, as events.

use bossforge_core::Time;
use bossforge_turn::rules::Rules;
use bossforge_turn::{EnemyView, Fight, IntentKind};
use bossforge_words::{msg, narrate};
use serde_json::{Value as Json, json};

use crate::event::Sight;
use crate::trace_event::{TraceEvent, TraceHappening};

/// The `intent` event: what the player sees of an enemy before acting in `round`.
pub fn intent_json(round: Time, enemy: &EnemyView) -> Json {
    let (intent, damage) = (&enemy.intent, enemy.intent.damage);
    let (shown, windup, phase) = match intent.what {
        IntentKind::Move { shown, windup, .. } => (Some(shown), Some(windup), None),
        IntentKind::Transition { phase, .. } => (None, None, Some(phase)),
        _ => (None, None, None),
    };
    let what = TraceHappening::Intent {
        shown,
        damage: damage.high,
        windup,
        phase,
        damage_range: damage.exact().is_none().then_some([damage.low, damage.high]),
        complete: (!intent.is_complete).then_some(false),
        kinds: intent.kinds.clone(),
        heavy: intent.is_heavy,
    };
    json!(TraceEvent { t: round, what, actor: enemy.actor })
}

pub(super) fn intents(rules: &Rules, fight: &Fight) -> Vec<Sight> {
    let view = fight.view(rules);
    let intent = |enemy: &EnemyView| Sight {
        json: intent_json(view.round, enemy),
        sentence: msg!(
            "recorded-intent",
            actor = narrate::actor(enemy.actor),
            hp = enemy.hp,
            max = enemy.max_hp,
            intent = narrate::intent(&enemy.intent)
        ),
    };
    view.enemies.iter().filter(|_| view.outcome.is_none()).map(intent).collect()
}
