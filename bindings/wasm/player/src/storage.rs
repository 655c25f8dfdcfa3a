//! Saves in a browser's storage, which holds text. A save is JSON, so it is stored as it is.

use bossforge_pack::Problem;
use bossforge_session::SaveStore;
use bossforge_words::msg;
use js_sys::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The site's own part of `localStorage`.
    #[derive(Debug)]
    #[wasm_bindgen(typescript_type = r#"Pick<Storage, "getItem" | "setItem" | "removeItem">"#)]
    pub type Storage;

    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get(this: &Storage, name: &str) -> Result<Option<String>, Error>;

    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set(this: &Storage, name: &str, text: &str) -> Result<(), Error>;

    #[wasm_bindgen(method, catch, js_name = removeItem)]
    fn remove(this: &Storage, name: &str) -> Result<(), Error>;
}

#[derive(Debug)]
pub(crate) struct Browser(pub(crate) Storage);

fn refused(name: &str) -> impl Fn(Error) -> Problem {
    move |error| {
        Problem::new(msg!("player-storage", name = name, reason = String::from(error.message())))
    }
}

impl SaveStore for Browser {
    fn path(&self, name: &str) -> String {
        name.to_owned()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Problem> {
        Ok(self.0.get(name).map_err(refused(name))?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.0.set(name, &String::from_utf8_lossy(bytes)).map_err(refused(name))
    }

    fn remove(&mut self, name: &str) -> Result<(), Problem> {
        self.0.remove(name).map_err(refused(name))
    }

    fn has(&self, name: &str) -> bool {
        matches!(self.0.get(name), Ok(Some(_)))
    }

    fn rename(&mut self, from: &str, to: &str) -> bool {
        let Ok(Some(text)) = self.0.get(from) else { return false };
        self.0.set(to, &text).is_ok() && self.0.remove(from).is_ok()
    }
}
