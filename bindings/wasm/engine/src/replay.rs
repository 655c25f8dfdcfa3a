//! A recorded game.

use wasm_bindgen::prelude::*;

use crate::fight::Fight;
use crate::{thrown, to_js};

/// A fight's pack, seed, inputs and events. The studio and `bossforge replay` open its bytes.
#[wasm_bindgen]
pub struct Replay(pub(crate) bossforge::Replay);

#[wasm_bindgen]
impl Replay {
    /// Opens one. A file that is cut short or changed is refused.
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(
        #[wasm_bindgen(unchecked_param_type = "shapes.Bytes")] bytes: &JsValue,
    ) -> Result<Self, JsValue> {
        bossforge::Replay::from_bytes(&crate::bytes(bytes)?).map(Self).map_err(thrown)
    }

    /// The bytes of its file.
    #[wasm_bindgen(js_name = toBytes)]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    /// Its fight as it began, to be given the `inputs` one by one.
    pub fn start(&self) -> Result<Fight, JsValue> {
        self.0.start().map(Fight::of).map_err(thrown)
    }

    /// Its inputs, in order.
    #[wasm_bindgen(unchecked_return_type = "shapes.Input[]")]
    pub fn inputs(&self) -> Vec<JsValue> {
        (0..).map_while(|index| self.0.input(index)).map(to_js).collect()
    }
}
