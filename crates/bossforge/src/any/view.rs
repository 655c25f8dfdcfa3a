//! Each kind of game's view, in JSON.

use serde::Serialize;
use serde_json::json;

use super::AnyGame;
use crate::{BossView, ChosenMove, Label, MoveOdds, action, turn};

/// All that a player may see of a game.
#[derive(Serialize)]
#[serde(tag = "game", rename_all = "snake_case")]
enum AnyView<'a> {
    PhaseController {
        #[serde(flatten)]
        view: BossView,
    },
    /// A boss alone. Phases and moves are counted from 0, and time is in the pack's turns or ticks.
    Boss {
        #[serde(flatten)]
        view: BossView,
        /// What `next_move` chose, until it is finished.
        current_move: Option<MoveWithCue<'a>>,
        /// The chance of each move being next.
        odds: Vec<MoveOdds<'a>>,
    },
    /// A match battle.
    Turn {
        #[serde(flatten)]
        view: turn::View<'a>,
        /// The run that it is in. When that waits for a choice, the next input is `pick`.
        run: Option<turn::RunView<'a>>,
    },
    /// A fight in real time. Lengths are millimetres, and a second has 60 ticks.
    Action {
        /// How many ticks have been played.
        tick: u32,
        /// How the fight ended, once it has.
        outcome: Option<action::Outcome>,
        /// The players, and then each monster. The dead are among them.
        actors: Vec<ActorWithStatuses<'a>>,
        /// What only the first player has.
        player: action::PlayerView<'a>,
        /// Everything that it has any of, with its items first.
        inventory: Vec<action::GearView<'a>>,
        /// The projectiles in flight.
        shots: Vec<action::ShotView<'a>>,
        /// The loot on the ground.
        drops: Vec<action::DropView<'a>>,
        /// The arena that it is in now.
        arena: &'a Label,
        /// The arena's hazards, and then the zones that have appeared.
        zones: Vec<action::ZoneView<'a>>,
        /// Each player, from the first.
        players: Vec<PlayerWithGear<'a>>,
        /// The run that it is in. When that waits for a choice, the next input is `pick`.
        run: Option<turn::RunView<'a>>,
    },
}

/// A move that a boss has begun.
#[derive(Serialize)]
struct MoveWithCue<'a> {
    #[serde(flatten)]
    chosen: ChosenMove<'a>,
    /// The word for your game, such as the name of an animation.
    cue: Option<&'a str>,
}

/// The player or a monster. It faces in degrees.
#[derive(Serialize)]
struct ActorWithStatuses<'a> {
    #[serde(flatten)]
    actor: action::ActorView<'a>,
    /// Those that it has, and those that are building up on it.
    statuses: Vec<action::StatusView<'a>>,
    /// A monster's limbs.
    limbs: Vec<action::LimbView<'a>>,
}

/// One of the players, with what it has.
#[derive(Serialize)]
struct PlayerWithGear<'a> {
    #[serde(flatten)]
    player: action::PlayerView<'a>,
    /// Everything that it has any of, with its items first.
    inventory: Vec<action::GearView<'a>>,
    /// The resources that those can cost.
    resources: Vec<action::ResourceView<'a>>,
}

impl AnyGame {
    /// All that a player may see, as a JSON object. Its keys are the names that the game's own view
    /// or methods have, and a thing of the pack is its id. `game` is the name of the variant.
    pub fn view(&self) -> String {
        let view = match self {
            Self::PhaseController(controller) => {
                AnyView::PhaseController { view: controller.view() }
            }
            Self::Boss(boss) => AnyView::Boss {
                view: boss.view(),
                current_move: boss
                    .current_move()
                    .map(|chosen| MoveWithCue { chosen, cue: chosen.label.cue.as_deref() }),
                odds: boss.odds(),
            },
            Self::Turn(fight) => AnyView::Turn { view: fight.view(), run: self.run() },
            Self::Action(fight) => of_action(fight.view(), self.run()),
        };
        json!(view).to_string()
    }
}

fn of_action<'a>(view: action::View<'a>, run: Option<turn::RunView<'a>>) -> AnyView<'a> {
    let actors = view.actors().map(|actor| ActorWithStatuses {
        actor,
        statuses: view.statuses(actor.id).collect(),
        limbs: view.limbs(actor.id).collect(),
    });
    let players = view.players().map(|player| PlayerWithGear {
        player,
        inventory: view.inventory_of(player.id).collect(),
        resources: view.resources(player.id).collect(),
    });
    AnyView::Action {
        tick: view.tick(),
        outcome: view.outcome(),
        actors: actors.collect(),
        player: view.player(),
        inventory: view.inventory().collect(),
        shots: view.shots().collect(),
        drops: view.drops().collect(),
        arena: view.arena(),
        zones: view.zones().collect(),
        players: players.collect(),
        run,
    }
}
