//! The JSON Schema.

use bossforge_pack::{RuleSet, json_schema};

#[test]
fn every_reference_in_the_schema_resolves() {
    for text in [RuleSet::Turn, RuleSet::Action, RuleSet::Boss].map(json_schema) {
        let schema: serde_json::Value = serde_json::from_str(&text).unwrap();
        let references: Vec<_> = text.split(r##""$ref": "#"##).skip(1).collect();
        assert!(references.len() > 5 && references.len() == text.matches("$ref").count());
        for (pointer, _) in references.iter().map(|rest| rest.split_once('"').unwrap()) {
            assert!(schema.pointer(pointer).is_some(), "{pointer}");
        }
    }
}
