//! Keeps the page's `messages.d.ts` equal to what the Rust types and the locale files give.

#![expect(clippy::disallowed_methods, reason = "this test reads the repository's own files")]

use std::collections::BTreeMap;
use std::path::Path;

use bossforge_core::Lang;
use ts_rs::{Config, TS, TypeVisitor};

use super::{Parcel, Request};

/// The declaration of a type, and of each one that it uses.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.1.contains_key(&T::ident(&self.0)) {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.0));
            self.1.insert(T::ident(&self.0), text);
            T::visit_dependencies(self);
        }
    }
}

/// The engine's own types, which the messages name with `ts(type = ...)`.
const ENGINES: [&str; 15] = [
    "ActionKind",
    "Awareness",
    "Button",
    "Cause",
    "Gait",
    "NodeKind",
    "OptionKind",
    "Outcome",
    "Presence",
    "Prompt",
    "Rank",
    "Shape",
    "Stage",
    "State",
    "Stun",
];

/// `INSTA_UPDATE=always cargo test` writes it again, as it does the snapshots.
#[test]
fn the_pages_types_are_these() {
    let mut declarations = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    declarations.visit::<Request>();
    declarations.visit::<Parcel>();
    let keys = bossforge_words::page_words(Lang::En).map(|(key, _)| format!("\n  | {key:?}"));
    let parts = ["// Generated from crates/session/src/protocol by its tests.".to_owned()]
        .into_iter()
        .chain(declarations.1.into_values())
        .chain(bossforge_shapes::typescript(&ENGINES))
        .chain([format!("export type WordKey ={};\n", String::from_iter(keys))]);
    let wanted = parts.collect::<Vec<_>>().join("\n\n").replace(" \n", "\n");

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../studio/page/js/messages.d.ts");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(&path, &wanted).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), wanted);
}
