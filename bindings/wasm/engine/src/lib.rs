//! Bossforge for browser games. Inputs, events and views are plain objects, as `package/shapes/`
//! describes them. The doc comments here become those of the package's types.

mod fight;
mod pack;
mod replay;

use js_sys::{ArrayBuffer, JSON, TypeError, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SHAPES: &str = r#"import type * as shapes from "../index.js";"#;

fn to_js(json: &str) -> JsValue {
    JSON::parse(json).expect("the engine writes JSON")
}

/// What JSON cannot hold throws as `JSON.stringify` does.
fn from_js(value: &JsValue) -> Result<String, JsValue> {
    Ok(JSON::stringify(value)?.as_string().unwrap_or_else(|| "null".to_owned()))
}

fn thrown(error: impl std::error::Error) -> JsValue {
    JsError::from(error).into()
}

/// wasm-bindgen would take any other value for a string of no length, and trap.
fn text(name: &str, value: &JsValue) -> Result<String, JsValue> {
    value.as_string().ok_or_else(|| TypeError::new(&format!("`{name}` must be a string")).into())
}

/// The bytes of a `Uint8Array` or an `ArrayBuffer`, which is what `fetch` gives.
fn bytes(value: &JsValue) -> Result<Vec<u8>, JsValue> {
    if !value.is_instance_of::<Uint8Array>() && !value.is_instance_of::<ArrayBuffer>() {
        return Err(TypeError::new("`bytes` must be a Uint8Array or an ArrayBuffer").into());
    }
    Ok(Uint8Array::new(value).to_vec())
}
