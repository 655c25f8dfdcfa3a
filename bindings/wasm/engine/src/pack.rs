//! A pack.

use wasm_bindgen::prelude::*;

use crate::thrown;

/// A checked and compiled pack. It never changes.
#[wasm_bindgen]
pub struct Pack(pub(crate) bossforge::Pack);

#[wasm_bindgen]
impl Pack {
    /// Opens what `bossforge bundle` wrote. One that is cut short or changed is refused.
    #[wasm_bindgen(js_name = fromBundle)]
    pub fn from_bundle(
        #[wasm_bindgen(unchecked_param_type = "shapes.Bytes")] bytes: &JsValue,
    ) -> Result<Self, JsValue> {
        bossforge::Pack::from_bundle(&crate::bytes(bytes)?).map(Self).map_err(thrown)
    }

    /// Loads the text of one TOML file. It can extend a built-in pack, but no file.
    #[wasm_bindgen(js_name = fromToml)]
    pub fn from_toml(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<Self, JsValue> {
        bossforge::Pack::from_toml(&crate::text("text", text)?).map(Self).map_err(thrown)
    }

    /// Loads a built-in pack.
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(
        #[wasm_bindgen(unchecked_param_type = r#""match" | "deck" | "souls""#)] name: &JsValue,
    ) -> Result<Self, JsValue> {
        bossforge::Pack::built_in(&crate::text("name", name)?).map(Self).map_err(thrown)
    }

    /// The ids of its enemies, in the order that they are written in.
    #[wasm_bindgen(getter)]
    pub fn enemies(&self) -> Vec<String> {
        self.0.enemies().map(|label| label.id.clone()).collect()
    }
}
