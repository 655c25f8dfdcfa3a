//! The studio's session in a browser. It takes the place of the server: each message from the page
//! gets a `Parcel` of replies, in JSON.

mod storage;

use bossforge_core::Lang;
use bossforge_pack::{Pack, Problem, Problems, Tree};
use bossforge_session::protocol::{Options, Parcel, Request};
use bossforge_session::{Autosave, Session};
use bossforge_words::{CommandLine, msg};
use wasm_bindgen::prelude::*;

use storage::{Browser, Storage};

/// The bundles of a site, as they are fetched.
#[wasm_bindgen]
pub struct Bundles {
    lang: Lang,
    packs: Vec<Pack>,
}

#[wasm_bindgen]
impl Bundles {
    #[wasm_bindgen(constructor)]
    pub fn new(is_korean: bool) -> Self {
        Self { lang: if is_korean { Lang::Ko } else { Lang::En }, packs: Vec::new() }
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), JsError> {
        let pack = Tree::from_bundle(name, bytes).map_err(Problems::from).and_then(Tree::compile);
        let mut pack = pack.map_err(|problems| self.error(problems))?;
        if self.packs.iter().any(|other| other.content.rule_set() == pack.content.rule_set()) {
            return Err(self.error(Problem::new(msg!("player-same-rules"))));
        }
        // They are for the designer, and `bundle` has shown them.
        pack.warnings = Problems::default();
        self.packs.push(pack);
        Ok(())
    }

    /// The error for one that could not be fetched.
    pub fn missing(&self, name: &str, reason: &str) -> JsValue {
        let problem = Problem::new(msg!("player-no-bundle", name = name, reason = reason));
        let command = CommandLine::bossforge("bundle").option("--out", [name]);
        self.error(problem.help(msg!("player-no-bundle-help", command = command))).into()
    }

    /// Takes up what is saved, and goes on to `id` if one is given and it is not the saved run.
    pub fn open(
        &mut self,
        storage: Storage,
        fresh_seed: u32,
        id: Option<String>,
        seed: Option<String>,
    ) -> Result<Player, JsError> {
        let packs = std::mem::take(&mut self.packs);
        let count = packs.len();
        let mut session =
            Session::new(packs, self.lang, fresh_seed.into()).map_err(|it| self.error(it))?;
        session.keep_attempts();
        let (autosave, _) = Autosave::open(Browser(storage), &mut session);
        if let Some(id) = id.filter(|id| session.kept_run_id() != Some(id)) {
            let options = Options { seed, ..Options::default() };
            let mut start = |index| session.start(index, &id, options.clone(), None);
            let started = (1..count).fold(start(0), |tried, index| tried.or_else(|_| start(index)));
            started.unwrap_or_else(|problem| session.notify(problem));
        }
        Ok(Player { session, autosave })
    }

    fn error(&self, problems: impl Into<Problems>) -> JsError {
        let lines: Vec<_> = problems.into().iter().map(|it| it.line(self.lang)).collect();
        JsError::new(&lines.join("\n"))
    }
}

#[wasm_bindgen]
pub struct Player {
    session: Session,
    autosave: Autosave<Browser>,
}

#[wasm_bindgen]
impl Player {
    pub fn answer(&mut self, request: &str) -> String {
        let mut replies = match Request::from_json(request) {
            Ok(request) => self.session.answer(request),
            Err(problem) => self.session.refuse(problem),
        };
        self.autosave.keep(&mut self.session);
        replies.extend(self.session.take_notices());
        Parcel::Answer(replies).to_json()
    }

    /// An answer if it opened, and news of why not if it did not.
    #[wasm_bindgen(js_name = showReplay)]
    pub fn show_replay(&mut self, name: &str, bytes: &[u8]) -> String {
        self.session.show_replay(name, bytes).map_or_else(Parcel::News, Parcel::Answer).to_json()
    }
}
