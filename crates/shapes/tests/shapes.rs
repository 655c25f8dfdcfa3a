//! No language can fall behind the declarations unnoticed.

#![expect(clippy::disallowed_methods, reason = "the tests read the repository's own files")]

use bossforge_shapes::shape::Shape;
use bossforge_shapes::source::Source;
use bossforge_shapes::{files, path};
use heck::ToPascalCase;
use regex::Regex;

fn read(file: &str) -> String {
    std::fs::read_to_string(path(file)).unwrap()
}

fn has_word(text: &str, word: &str) -> bool {
    Regex::new(&format!(r"\b{word}\b")).unwrap().is_match(text)
}

#[test]
fn the_generated_files_are_up_to_date() {
    for (path, wanted) in files() {
        let is_current = std::fs::read_to_string(&path).is_ok_and(|text| text == wanted);
        assert!(
            is_current,
            "{} is out of date: run `cargo run -p bossforge-shapes`",
            path.display()
        );
    }
}

/// In Rust, `Flee` comes before `Death`. It came to C later.
#[test]
fn an_enum_keeps_its_released_numbers_in_c_wherever_a_variant_is_declared() {
    let file = syn::parse_file(&read("bindings/c/src/shapes.g.rs")).unwrap();
    let number = |name: &str| {
        file.items.iter().find_map(|item| match item {
            syn::Item::Enum(it) if it.ident == "ActionHappening" => {
                it.variants.iter().position(|variant| variant.ident == name)
            }
            _ => None,
        })
    };
    assert_eq!(["None", "Death", "End", "Flee"].map(number), [0, 39, 42, 43].map(Some));
}

fn names(shape: &Shape) -> Vec<&str> {
    let fields = shape.fields.iter().chain(shape.variants.iter().flat_map(|it| &it.fields));
    let fields = fields.map(|it| it.name.as_str()).filter(|name| !name.is_empty());
    fields.chain(shape.variants.iter().map(|it| it.name.as_str())).collect()
}

/// These differ in C from what the generator would make of them.
#[test]
fn what_c_has_by_hand_names_every_variant_and_field() {
    let source = Source::read(&path("crates"));
    for (shape, file) in [
        ("turn::Actor", "actor.rs"),
        ("turn::Source", "actor.rs"),
        ("action::Source", "actor.rs"),
        ("action::Party", "actor.rs"),
        ("action::Signal", "checked.rs"),
        ("action::Controls", "action/controls.rs"),
        ("turn::Input", "turn/input.rs"),
        ("turn::HostEffect", "turn/input.rs"),
    ] {
        let text = read(&format!("bindings/c/src/{file}"));
        for name in names(&source.shape(shape)) {
            assert!(has_word(&text, name), "{file} lacks `{name}` of {shape}");
        }
    }
}

#[test]
fn c_and_csharp_have_every_field_of_a_label() {
    let declaration = read("crates/core/src/label.rs");
    let c = read("bindings/c/src/label.rs");
    let csharp = read("bindings/unity/package/Runtime/Core/PackLabel.cs");
    let fields = Regex::new(r"(?m)^    pub (\w+):").unwrap();
    let fields =
        Vec::from_iter(fields.captures_iter(&declaration).map(|it| it.extract::<1>().1[0]));
    assert!(fields.contains(&"flavour"));
    for field in fields {
        assert!(has_word(&c, &format!("label.{field}")), "C lacks `{field}`");
        assert!(
            has_word(&csharp, &format!("Data.{}", field.to_pascal_case())),
            "C# lacks `{field}`"
        );
    }
}

#[test]
fn csharp_can_make_every_input() {
    let source = Source::read(&path("crates"));
    for (shape, file, kinds) in [
        ("action::Report", "Action/Report.cs", "ReportKind"),
        ("turn::HostEffect", "Turn/TurnInput.cs", "TurnInputKind"),
    ] {
        let text = read(&format!("bindings/unity/package/Runtime/Core/{file}"));
        for variant in source.shape(shape).variants {
            assert!(
                has_word(&text, &format!("{kinds}.{}", variant.name)),
                "{file} lacks {}",
                variant.name
            );
        }
    }
}

/// A view in real time is methods, so that nothing is worked out until it is asked for.
#[test]
fn c_and_json_have_every_method_of_the_view_in_real_time() {
    let declaration = read("crates/action/src/view/mod.rs");
    let methods = Regex::new(r"pub fn (\w+)\(self").unwrap();
    let methods =
        Vec::from_iter(methods.captures_iter(&declaration).map(|it| it.extract::<1>().1[0]));
    assert!(methods.contains(&"shots"));
    for file in ["bindings/c/src/action/view.rs", "crates/bossforge/src/any/view.rs"] {
        // JSON has all of the actors, and so needs no way to ask for one.
        for method in methods.iter().filter(|it| **it != "actor") {
            assert!(
                has_word(&read(file), &format!(r"view\s*\.{method}")),
                "{file} lacks `{method}`"
            );
        }
    }
}

#[test]
fn a_scenario_can_press_every_button() {
    let keys = read("crates/pack/src/schema/scenario/action.rs");
    for button in Source::read(&path("crates")).shape("action::Button").variants {
        assert!(keys.contains(&format!("{:?} => {}", button.key, button.name)), "{}", button.name);
    }
}

#[test]
fn a_scenario_knows_what_each_name_in_an_event_may_be() {
    let declared = read("crates/pack/src/schema/scenario/declared.g.rs");
    let (events, _) = declared.split_once("const CONDITIONS").unwrap();
    let lists = ["pattern.rs", "glossary.rs"]
        .map(|it| read(&format!("crates/pack/src/compile/scenario/{it}")));
    let names = Regex::new(r#"name: ("\w+"), reader: Reader::of::<String>"#).unwrap();
    assert!(names.is_match(events));
    for (_, [key]) in names.captures_iter(events).map(|it| it.extract()) {
        assert!(lists.concat().contains(key), "the glossary has no list for {key}");
    }
}
