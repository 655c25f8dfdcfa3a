//! From a declaration's syntax to its [`Shape`].

use std::collections::BTreeMap;
use std::sync::LazyLock;

use heck::{ToPascalCase, ToSnakeCase};
use regex::Regex;
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, ExprLit, GenericArgument, Item, Lit, Meta, PathArguments, Token};

use crate::shape::{Field, Presence, Shape, Tagging, Type, Variant};
use crate::source::{Home, Module, Source, words};

/// Fields whose JSON is read against a pack or by hand, each with the type that it is written as.
const WRITTEN_AS: [(&str, &str, &str); 7] = [
    ("Tick", "controls", "Option<action::Controls>"),
    ("Tick", "partners", "Vec<action::Controls>"),
    ("Equip", "loadout", "bossforge_action::rules::Loadout"),
    ("Controls", "item", "WholeOrText"),
    ("Controls", "presses", "Vec<action::Button>"),
    ("JsonOptions", "seed", "WholeOrText"),
    ("JsonOptions", "number", "WholeOrText"),
];

/// The names that both rule sets have.
const IN_BOTH: [&str; 7] =
    ["Event", "Happening", "PlayerView", "Source", "StatusView", "View", "Working"];

/// The arguments of `#[serde(...)]`. One with no value has an empty one.
type Serde = BTreeMap<String, String>;

/// The struct or the variant that some fields are in.
struct Owner<'a> {
    name: &'a syn::Ident,
    module: &'a Module,
    /// The type's own attributes, even for a variant.
    attrs: &'a [Attribute],
    is_struct: bool,
}

fn library() -> Module {
    vec!["bossforge".to_owned()]
}

impl Source {
    /// What a path means at the root of the `bossforge` crate. It need not be public.
    pub fn shape(&self, path: &str) -> Shape {
        self.shape_at(&self.home(path).unwrap_or_else(|| panic!("there is no {path}")))
    }

    fn home(&self, path: &str) -> Option<Home> {
        self.find(&library(), &Vec::from_iter(path.split("::").map(str::to_owned)))
    }

    fn shape_at(&self, home: &Home) -> Shape {
        let (module, name) = home;
        let (attrs, generics, fields, variants) = match self.item(home) {
            Some(Item::Struct(it)) => {
                let owner = Owner { name: &it.ident, module, attrs: &it.attrs, is_struct: true };
                (&it.attrs, &it.generics, self.fields(&owner, &it.fields), Vec::new())
            }
            Some(Item::Enum(it)) => {
                let variants = it.variants.iter().map(|own| self.variant(module, &it.attrs, own));
                (&it.attrs, &it.generics, Vec::new(), variants.collect())
            }
            _ => panic!("{name} is neither a struct nor an enum"),
        };
        let mut serde = serde(attrs);
        let mut paths =
            ["", "turn::", "action::", "run::"].map(|it| format!("{it}{name}")).into_iter();
        let rule_set = if IN_BOTH.contains(&name.as_str()) { module[0].as_str() } else { "" };
        Shape {
            name: name.clone(),
            unique_name: rule_set.to_pascal_case() + name,
            path: paths.find(|it| self.home(it).as_ref() == Some(home)).unwrap_or(name.clone()),
            doc: doc(attrs),
            has_lifetime: generics.lifetimes().next().is_some(),
            is_transparent: serde.contains_key("transparent"),
            tagging: match (serde.remove("tag"), serde.remove("content")) {
                (Some(tag), Some(content)) => Tagging::Adjacent { tag, content },
                (Some(tag), None) => Tagging::Internal { tag },
                _ if serde.contains_key("untagged") => Tagging::Untagged,
                _ => Tagging::External,
            },
            fields,
            variants,
        }
    }

    fn variant(&self, module: &Module, attrs: &[Attribute], variant: &syn::Variant) -> Variant {
        let (name, mut serde) = (variant.ident.to_string(), serde(&variant.attrs));
        let owner = Owner { name: &variant.ident, module, attrs, is_struct: false };
        Variant {
            key: serde.remove("rename").unwrap_or(name.to_snake_case()),
            name,
            doc: doc(&variant.attrs),
            is_flattened: serde.contains_key("untagged"),
            fields: self.fields(&owner, &variant.fields),
        }
    }

    /// Those that a user can see, in Rust or in JSON.
    fn fields(&self, owner: &Owner, fields: &syn::Fields) -> Vec<Field> {
        let is_shown = |field: &&syn::Field| {
            let is_private = owner.is_struct && !matches!(field.vis, syn::Visibility::Public(_));
            let is_skipped = serde(&field.attrs).contains_key("skip");
            !(is_private && is_skipped || lists(&field.attrs, "doc", "hidden"))
        };
        fields.iter().filter(is_shown).map(|field| self.field(owner, field)).collect()
    }

    fn field(&self, owner: &Owner, field: &syn::Field) -> Field {
        let name = field.ident.as_ref().map(ToString::to_string).unwrap_or_default();
        let own = serde(&field.attrs);
        let kind = match WRITTEN_AS.iter().find(|it| owner.name == it.0 && name == it.1) {
            Some((.., written)) => self.kind(&library(), &syn::parse_str(written).unwrap()),
            None if own.get("serialize_with").is_some_and(|it| it == "as_text") => Type::Text,
            None => self.kind(owner.module, &field.ty),
        };
        let has = |word| own.contains_key(word);
        let presence = match kind {
            _ if has("skip") => Presence::Skipped,
            _ if has("flatten") => Presence::Flattened,
            _ if has("skip_serializing_if") => Presence::Omitted,
            _ if has("default") || serde(owner.attrs).contains_key("default") => Presence::Omitted,
            Type::Option(_) if lists(owner.attrs, "derive", "Deserialize") => Presence::Optional,
            _ => Presence::Required,
        };
        let key = own.get("rename").unwrap_or(&name).clone();
        Field { name, key, doc: doc(&field.attrs), kind, presence }
    }

    fn kind(&self, module: &Module, written: &syn::Type) -> Type {
        let inner = |written| Box::new(self.kind(module, written));
        let path = match written {
            syn::Type::Reference(it) => return self.kind(module, &it.elem),
            syn::Type::Array(it) => {
                let length = literal(&it.len).and_then(|digits| digits.parse().ok());
                return Type::Array(inner(&it.elem), length);
            }
            syn::Type::Path(it) => &it.path,
            _ => panic!("no shape can hold {written:?}"),
        };
        let last = path.segments.last().expect("a path has a segment");
        let argument = || match &last.arguments {
            PathArguments::AngleBracketed(all) => match all.args.first() {
                Some(GenericArgument::Type(argument)) => inner(argument),
                _ => panic!("{} takes a type", last.ident),
            },
            _ => panic!("{} takes a type", last.ident),
        };
        // These are built in, or write their JSON by hand.
        let name = last.ident.to_string();
        match name.as_str() {
            "Option" => Type::Option(argument()),
            "Vec" => Type::List(argument()),
            "bool" => Type::Bool,
            "u8" | "u16" | "u32" | "usize" | "i32" => Type::Whole(name),
            "str" | "String" => Type::Text,
            "WholeOrText" => Type::WholeOrText,
            "Number" => Type::Decimal,
            "Percent" => Type::Percent,
            "Label" | "WeaponId" | "ShieldId" | "ArmorId" | "PartId" => Type::Label,
            "Actor" => Type::Actor,
            "Cell" => Type::Cell,
            "Path" => Type::List(Box::new(Type::Cell)),
            "Stats" => Type::Array(Box::new(Type::Whole("u16".to_owned())), Some(4)),
            "ActorId" | "Angle" | "MoveTicket" | "ShotId" | "Ticket" | "ZoneId" => Type::Bits(name),
            _ => {
                let home = self.find(module, &words(path));
                let home = home.unwrap_or_else(|| panic!("{name} needs a line in `Source::kind`"));
                match self.item(&home) {
                    Some(Item::Type(alias)) => self.kind(&home.0, &alias.ty),
                    _ => Type::Shape(Box::new(self.shape_at(&home))),
                }
            }
        }
    }
}

/// The arguments of each attribute called `name`.
fn arguments(attrs: &[Attribute], name: &str) -> Vec<Meta> {
    let named = attrs.iter().filter(|attr| attr.path().is_ident(name));
    let parse = Punctuated::<Meta, Token![,]>::parse_terminated;
    named.filter_map(|attr| attr.parse_args_with(parse).ok()).flatten().collect()
}

/// Whether there is a `#[name(word)]`.
fn lists(attrs: &[Attribute], name: &str, word: &str) -> bool {
    arguments(attrs, name).iter().any(|it| it.path().is_ident(word))
}

fn serde(attrs: &[Attribute]) -> Serde {
    let pair = |meta: &Meta| {
        let (key, value) = (words(meta.path()).concat(), value(meta).unwrap_or_default());
        let is_understood = match key.as_str() {
            "rename_all" => value == "snake_case",
            "with" | "serialize_with" => ["as_text", "decimal", "exact"].contains(&value.as_str()),
            "rename_all_fields" | "into" | "from" | "try_from" | "skip_serializing" => false,
            _ => true,
        };
        assert!(is_understood, "what does `{key} = {value:?}` do to the JSON?");
        (key, value)
    };
    arguments(attrs, "serde").iter().map(pair).collect()
}

fn value(meta: &Meta) -> Option<String> {
    literal(&meta.require_name_value().ok()?.value)
}

fn literal(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => Some(number.to_string()),
        _ => None,
    }
}

/// Later paragraphs are for Rust's readers alone.
fn doc(attrs: &[Attribute]) -> String {
    static LINK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\[([^\]]+)\]\([^)]+\)|\[(`[^\]]+`)\]").unwrap());
    let lines =
        attrs.iter().filter(|it| it.path().is_ident("doc")).filter_map(|it| value(&it.meta));
    let lines = lines.map(|line| line.trim().to_owned()).take_while(|line| !line.is_empty());
    LINK.replace_all(&Vec::from_iter(lines).join("\n"), "$1$2").into_owned()
}
