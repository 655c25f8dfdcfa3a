//! What the player sees between a match battle's events, as events: intents, stages and purchases.

use bossforge_core::{Actor, Time};
use bossforge_turn::rules::{Rules, UpgradeId};
use bossforge_turn::{EnemyView, IntentKind, Run, Setup};
use serde_json::{Value as Json, json};

/// The `intent` event: what the player sees of an enemy before acting in `round`.
pub fn intent_json(round: Time, enemy: &EnemyView) -> Json {
    let intent = &enemy.intent;
    let mut line =
        json!({ "t": round, "event": "intent", "move": null, "damage": intent.damage.high });
    match intent.what {
        IntentKind::Move { shown, windup } => {
            (line["move"], line["windup"]) = (json!(shown), json!(windup))
        }
        IntentKind::Transition { phase } => line["phase"] = json!(phase),
        _ => {}
    }
    if intent.damage.exact().is_none() {
        line["damage_range"] = json!([intent.damage.low, intent.damage.high]);
    }
    if !intent.is_complete {
        line["complete"] = json!(false);
    }
    (line["kinds"], line["heavy"], line["actor"]) =
        (json!(intent.kinds), json!(intent.is_heavy), json!(enemy.actor));
    line
}

/// `stage` counts from 0.
pub fn stage_json(rules: &Rules, setup: &Setup, stage: usize) -> Json {
    json!({
        "t": 1,
        "event": "stage",
        "stage": stage + 1,
        "encounter": rules.encounters[setup.encounter].label,
        "elite": setup.elite.map(|id| &rules.elites[id].label),
        "environment": setup.environment.map(|id| &rules.environments[id].label),
        "hp": setup.hero.hp,
        "actor": Actor::Player,
    })
}

/// `run` has yet to pay, and `round` is the one in which its fight ended.
pub fn buy_json(rules: &Rules, run: &Run, upgrade: Option<UpgradeId>, round: Time) -> Json {
    let label = |id| &rules.upgrades[id].label;
    json!({
        "t": round,
        "event": "buy",
        "upgrade": upgrade.map(label),
        "offers": run.offers(rules).map(label).collect::<Vec<_>>(),
        "coins": run.hero().coins - upgrade.map_or(0, |id| rules.upgrades[id].cost),
        "actor": Actor::Player,
    })
}
