//! What the library gives, each with its `ToC`.

use super::{DERIVES, File, Member, describe, documented, kinds_of, name_of, rust_type};
use crate::prefixed;
use crate::shape::{Field, Presence, Shape, Type};

/// Shapes that `actor.rs` and `mirror.rs` turn by hand into another type.
const BY_HAND: [(&str, &str); 3] = [("Source", "Source"), ("Party", "Source"), ("Quantity", "i32")];

/// No struct holds a list, so each of these has a function, or a reason for none.
const LISTED: [(&str, &str); 20] = [
    ("View.enemies", "bf_turn_enemies"),
    ("View.board", "bf_turn_board"),
    ("PlayerView.statuses", "bf_turn_player_statuses"),
    ("EnemyView.statuses", "bf_turn_enemy_statuses"),
    ("Intent.kinds", "bf_turn_intent_kinds"),
    ("Intent.parts", "bf_turn_intent_parts"),
    ("DeckView.hand", "bf_turn_hand"),
    ("DeckView.draw_pile", "bf_turn_draw_pile"),
    ("DeckView.discard_pile", "bf_turn_discard_pile"),
    ("DeckView.exhaust_pile", "bf_turn_exhaust_pile"),
    ("CardView.parts", "bf_turn_card_parts"),
    ("Preview.enemies", "bf_turn_preview_enemies"),
    ("RunView.offers", "bf_run_offers"),
    ("RunView.upgrades", "bf_run_upgrades"),
    ("RunView.options", "bf_run_options"),
    ("RunView.map", "bf_run_map"),
    ("RunView.owned", "bf_run_owned"),
    ("RunView.news", "bf_run_news"),
    ("View.items", "bf_turn_items"),
    ("Happening.path", "it is the caller's own input"),
];

/// A member, and what to set it to when its field is bound by its own name.
type Setting = (Member, String);

impl File {
    /// Declares a shape and all that it holds, and gives its name.
    pub(super) fn output(&mut self, shape: &Shape) -> String {
        let name = name_of(shape);
        if self.is_new(shape) {
            let body = if is_plain(shape) { self.plain(shape) } else { self.flat(shape) };
            let (block, item) =
                (format!("ToC for {}", rust_type(shape)), format!("    type C = {name};\n\n"));
            self.implement(&block, &item, &format!("fn to_c(&self) -> {name}"), &body);
        }
        name.to_owned()
    }

    fn plain(&mut self, shape: &Shape) -> String {
        let name = name_of(shape);
        let mut fields = shape.variants.iter().flat_map(|it| &it.fields);
        let is_whole = name == "Signal" || fields.all(|it| it.presence == Presence::Skipped);
        assert!(is_whole, "C would lose what the variants of {name} hold: name their fields");
        self.declare_enum(name, &shape.doc, documented(shape));
        let arms = shape
            .variants
            .iter()
            .map(|it| format!("    Self::{0} {{ .. }} => {name}::{0},\n", it.name));
        format!("match self {{\n{}    _ => {name}::default(),\n}}", String::from_iter(arms))
    }

    fn flat(&mut self, shape: &Shape) -> String {
        let (name, mut members) = (name_of(shape), Vec::new());
        let mut body = format!("let mut flat = {name}::default();\n");
        if shape.variants.is_empty() {
            body += &format!("let Self {} = self;\n", pattern(&shape.fields));
        } else {
            body += &self.variants(shape, kinds_of(shape), "self", &mut members);
        }
        for field in &shape.fields {
            body += &match (&field.kind, field.presence) {
                (Type::Shape(inner), Presence::Flattened) => {
                    self.variants(inner, name_of(inner), &field.name, &mut members)
                }
                _ => set(self.settings(shape, field), &mut members),
            };
        }
        for field in shape.fields.iter().filter(|it| it.presence != Presence::Flattened) {
            let count = members.iter().filter(|it| it.name == field.key).count();
            assert!(count < 2, "a variant of {name} would overwrite its `{}`", field.key);
        }
        if name == "BlockView" {
            members.push(Member::new("cell", "Cell", "Where it is."));
        }
        self.declare_struct(name, &shape.doc, DERIVES, members);
        body + "flat"
    }

    /// Declares the enum of `kinds`, adds each variant's members, and gives the match on `value`.
    fn variants(
        &mut self,
        shape: &Shape,
        kinds: &str,
        value: &str,
        all: &mut Vec<Member>,
    ) -> String {
        all.push(Member::new("what", kinds, "Its kind, which names the other fields that it has."));
        let (mut docs, mut arms) = (Vec::new(), String::new());
        for variant in &shape.variants {
            let (name, mut own) = (&variant.name, Vec::new());
            let settings = variant.fields.iter().flat_map(|it| self.settings(shape, it)).collect();
            let body = format!("flat.what = {kinds}::{name};\n{}", set(settings, &mut own));
            let (pattern, body) = (pattern(&variant.fields), prefixed("    ", &body));
            arms += &format!("bossforge::{}::{name} {pattern} => {{\n{body}}}\n", shape.path);
            docs.push((name.as_str(), describe(variant, &own)));
            all.extend(own);
        }
        self.declare_enum(kinds, &shape.doc, docs);
        format!("match {value} {{\n{}    _ => {{}}\n}}\n", prefixed("    ", &arms))
    }

    fn settings(&mut self, owner: &Shape, field: &Field) -> Vec<Setting> {
        let Field { name, key, doc, kind, .. } = field;
        if LISTED.iter().any(|(it, _)| *it == format!("{}.{name}", owner.name)) {
            self.c_type(item_of(kind));
            return Vec::new();
        }
        let converted = |key: &str, kind: &str, from: &str| {
            (Member::new(key, kind, doc), format!("{from}.to_c()"))
        };
        let mut settings = match kind.required() {
            Type::List(_) => panic!("{}.{name} needs a function, and a line in LISTED", owner.name),
            Type::Array(item, Some(2)) => {
                let kind = self.c_type(item);
                let end = |word, index| {
                    converted(&format!("{key}_{word}"), &kind, &format!("{name}[{index}]"))
                };
                vec![end("start", 0), end("end", 1)]
            }
            // It is what the controls take.
            Type::Whole(_) if key == "item" => {
                vec![(Member::new(key, "u16", doc), format!("{name}.unwrap_or(0)"))]
            }
            Type::Shape(shape) if shape.name == "Signal" => vec![
                converted(key, &self.output(shape), name),
                (Member::new("strike", "i32", ""), format!("strike_of({name})")),
            ],
            required => vec![converted(key, &self.c_type(required), name)],
        };
        let has_own_none = match kind.required() {
            Type::Shape(shape) => !shape.variants.is_empty(),
            other => matches!(other, Type::Label | Type::Text),
        };
        if matches!(kind, Type::Option(_)) && !has_own_none {
            settings.push((Member::has(key), format!("{name}.is_some()")));
        }
        settings
    }

    fn c_type(&mut self, kind: &Type) -> String {
        match kind {
            Type::Bool => "bool".to_owned(),
            Type::Whole(_) => "i32".to_owned(),
            Type::Percent => "Percent".to_owned(),
            Type::Label | Type::Text => "LabelPointer".to_owned(),
            Type::Actor => "Actor".to_owned(),
            Type::Cell => "Cell".to_owned(),
            Type::Bits(name) => name.clone(),
            Type::Shape(shape) => match BY_HAND.iter().find(|(name, _)| *name == shape.name) {
                Some((_, name)) => (*name).to_owned(),
                None => self.output(shape),
            },
            other => panic!("C cannot be given {other:?}"),
        }
    }
}

/// Whether it is an enum with no named fields, and so an enum in C too.
fn is_plain(shape: &Shape) -> bool {
    let mut fields = shape.variants.iter().flat_map(|it| &it.fields);
    !shape.variants.is_empty() && fields.all(|it| it.name.is_empty())
}

/// What a list is a list of, through any options and wrappers.
fn item_of(kind: &Type) -> &Type {
    match kind {
        Type::Option(inner) | Type::List(inner) => item_of(inner),
        Type::Shape(shape) if shape.fields.len() == 1 => item_of(&shape.fields[0].kind),
        other => other,
    }
}

fn pattern(fields: &[Field]) -> String {
    format!("{{ {}.. }}", String::from_iter(fields.iter().map(|it| format!("{}, ", it.name))))
}

/// The statements that set some members, which it adds to the others.
fn set(settings: Vec<Setting>, members: &mut Vec<Member>) -> String {
    members.extend(settings.iter().map(|(member, _)| member.clone()));
    settings.into_iter().map(|(it, value)| format!("flat.{} = {value};\n", it.name)).collect()
}
