//! A game of any kind.

use bossforge::{AnyGame, Boss, Options};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::pack::Pack;
use crate::replay::Replay;
use crate::{from_js, text, thrown, to_js};

/// A fight under either rule set, a run, or a boss alone.
///
/// 1. `start` it.
/// 2. Draw its `view`.
/// 3. `step` it with an input, and show the events.
/// 4. Go back to 2 until it has an `outcome`.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Fight {
    game: AnyGame,
    opening: String,
}

impl Fight {
    pub(crate) fn of(game: AnyGame) -> Self {
        Self { game, opening: "[]".to_owned() }
    }
}

fn read(options: &JsValue) -> Result<Options, JsValue> {
    if options.is_undefined() {
        return Ok(Options::new());
    }
    Options::from_json(&from_js(options)?).map_err(thrown)
}

#[wasm_bindgen]
impl Fight {
    /// Starts an enemy, an encounter or a run.
    pub fn start(
        pack: &Pack,
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "shapes.Options")] options: &JsValue,
    ) -> Result<Self, JsValue> {
        let (id, options, mut events) = (text("id", id)?, read(options)?, Vec::new());
        let game = AnyGame::start(&pack.0, &id, &options, |it| events.push(it)).map_err(thrown)?;
        Ok(Self { game, opening: json!(events).to_string() })
    }

    /// Starts only an enemy's phases and choice of move. Your game does the rest.
    pub fn boss(
        pack: &Pack,
        #[wasm_bindgen(unchecked_param_type = "string")] id: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "shapes.Options")] options: &JsValue,
    ) -> Result<Self, JsValue> {
        let boss = Boss::start(&pack.0, &text("id", id)?, &read(options)?).map_err(thrown)?;
        Ok(Self::of(AnyGame::Boss(boss)))
    }

    /// Opens what `save` gave, on the pack that is in it.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "shapes.Bytes")] bytes: &JsValue,
    ) -> Result<Self, JsValue> {
        AnyGame::load(&crate::bytes(bytes)?).map(Self::of).map_err(thrown)
    }

    /// The events from before the first step. A loaded fight has none.
    #[wasm_bindgen(getter, unchecked_return_type = "shapes.Event[]")]
    pub fn opening(&self) -> JsValue {
        to_js(&self.opening)
    }

    /// Takes one input. An illegal one throws, and changes nothing.
    #[wasm_bindgen(unchecked_return_type = "shapes.Event[]")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "shapes.Input")] input: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let mut events = Vec::new();
        self.game.step(&from_js(input)?, |event| events.push(event)).map_err(thrown)?;
        Ok(to_js(&json!(events).to_string()))
    }

    /// What a player may see. Its `game` says which kind of view it is.
    #[wasm_bindgen(unchecked_return_type = "shapes.View")]
    pub fn view(&self) -> JsValue {
        to_js(&self.game.view())
    }

    /// In a match battle, what would follow from an input in this round. An illegal one throws.
    #[wasm_bindgen(unchecked_return_type = "shapes.Preview")]
    pub fn preview(
        &self,
        #[wasm_bindgen(unchecked_param_type = "shapes.TurnInput")] input: &JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.game.preview(&from_js(input)?).map_err(thrown)?))
    }

    /// How it ended, once it has.
    #[wasm_bindgen(getter, unchecked_return_type = "shapes.Outcome | null")]
    pub fn outcome(&self) -> JsValue {
        to_js(&json!(self.game.outcome()).to_string())
    }

    /// A hash of the whole state. It is the same on every platform, and in every binding.
    #[wasm_bindgen(getter)]
    pub fn hash(&self) -> String {
        self.game.hash().to_string()
    }

    /// A snapshot, which has the same future.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Self {
        self.clone()
    }

    /// The fight as it stands, with its pack, as the bytes of one file.
    pub fn save(&self) -> Vec<u8> {
        self.game.save()
    }

    /// All that has been played, if it was started with `recorded`.
    pub fn replay(&self) -> Option<Replay> {
        self.game.replay().map(Replay)
    }
}
