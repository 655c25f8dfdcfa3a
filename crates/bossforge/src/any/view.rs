//! Each kind of game's view, in JSON.

use bossforge_core::saved::Json;
use serde_json::json;

use super::AnyGame;
use crate::turn::RunStep;
use crate::{Boss, PhaseController, action, turn};

impl AnyGame {
    /// All that a player may see, as a JSON object. Its keys are the names that the game's own view
    /// or methods have, and a thing of the pack is its id. `game` is the name of the variant.
    pub fn view(&self) -> String {
        let (game, mut view) = match self {
            Self::PhaseController(controller) => ("phase_controller", of_controller(controller)),
            Self::Boss(boss) => ("boss", of_boss(boss)),
            Self::Turn(fight) => ("turn", of_turn(fight)),
            Self::Action(fight) => ("action", of_action(fight.view())),
        };
        view["game"] = game.into();
        view.to_string()
    }
}

fn of_controller(controller: &PhaseController) -> Json {
    json!({
        "hp": controller.hp(),
        "max_hp": controller.max_hp(),
        "phase": controller.phase(),
        "phase_time": controller.phase_time(),
        "in_transition": controller.in_transition(),
        "is_enraged": controller.is_enraged(),
        "is_dead": controller.is_dead(),
    })
}

fn of_boss(boss: &Boss) -> Json {
    let mut view = of_controller(boss);
    view["current_move"] = json!(boss.current_move().map(|it| {
        json!({ "label": it.label, "cue": it.label.cue, "index": it.index, "ticket": it.ticket.number })
    }));
    view["odds"] = json!(boss.odds());
    view
}

fn of_turn(fight: &turn::Fight) -> Json {
    let mut view = json!(fight.view());
    view["run"] = json!(fight.run().as_ref().map(of_run));
    view
}

fn of_run(run: &turn::Run) -> Json {
    let (step, outcome) = match run.step() {
        RunStep::Over(outcome) => ("over", Some(outcome)),
        RunStep::Choice => ("choice", None),
        _ => ("fight", None),
    };
    let offers = run.offers().map(|it| json!({ "upgrade": it.upgrade, "cost": it.cost }));
    let upgrades = run.upgrades().map(|(it, copies)| json!({ "upgrade": it, "copies": copies }));
    json!({
        "step": step,
        "outcome": outcome,
        "stage": run.stage(),
        "hp": run.hp().0,
        "max_hp": run.hp().1,
        "coins": run.coins(),
        "offers": Json::from_iter(offers),
        "upgrades": Json::from_iter(upgrades),
        "unlocks": run.unlocks(),
    })
}

fn of_action(view: action::View) -> Json {
    let actors = view.actors().map(|actor| {
        let mut json = json!(actor);
        json["statuses"] = json!(Vec::from_iter(view.statuses(actor.id)));
        json
    });
    json!({
        "tick": view.tick(),
        "outcome": view.outcome(),
        "actors": Json::from_iter(actors),
        "player": view.player(),
        "inventory": Vec::from_iter(view.inventory()),
        "shots": Vec::from_iter(view.shots()),
        "drops": Vec::from_iter(view.drops()),
    })
}
