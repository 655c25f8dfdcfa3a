//! Keeps the page's `messages.d.ts` equal to what the Rust types and the locale files give.

#![expect(clippy::disallowed_methods, reason = "this test reads the repository's own files")]

use std::collections::BTreeMap;
use std::path::Path;

use bossforge_action::rules::ActionKind;
use bossforge_action::{Awareness, Cause, Stage, State};
use bossforge_boss::Rank;
use bossforge_core::{Lang, Outcome};
use serde_json::json;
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

/// The engine's enums as unions of the words that they serialize to.
macro_rules! unions {
    ($($name:ident: $($variant:ident)+;)+) => {
        [$(format!(
            "export type {} = {};",
            stringify!($name),
            [$(json!($name::$variant).to_string()),+].join(" | ")
        )),+]
    };
}

const SHAPE: &str = "export type Shape = { arc: { reach: number, degrees: number } } \
    | { box: { length: number, width: number } } | { circle: { radius: number, ahead: number } };";

/// `INSTA_UPDATE=always cargo test` writes it again, as it does the snapshots.
#[test]
fn the_pages_types_are_these() {
    let mut declarations = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    declarations.visit::<Request>();
    declarations.visit::<Parcel>();
    let unions = unions! {
        ActionKind: Move Critical Roll Parry Item PickUp;
        Awareness: Unaware Suspicious Combat Searching Returning;
        Cause: Hit Chip OverTime Hazard Consumption;
        Outcome: Win Loss Timeout;
        Rank: Tutorial Normal Elite Boss;
        Stage: Windup Active Recovery;
        State: Idle Move Walk Sprint Hit Hitted GuardHit Groggy PickUp Dead;
    };
    let keys = bossforge_words::page_words(Lang::En).map(|(key, _)| format!("\n  | {key:?}"));
    let parts = ["// Generated from crates/session/src/protocol by its tests.".to_owned()]
        .into_iter()
        .chain(declarations.1.into_values())
        .chain(unions)
        .chain([SHAPE.to_owned(), format!("export type WordKey ={};\n", String::from_iter(keys))]);
    let wanted = parts.collect::<Vec<_>>().join("\n\n").replace(" \n", "\n");

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../studio/page/js/messages.d.ts");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(&path, &wanted).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), wanted);
}
