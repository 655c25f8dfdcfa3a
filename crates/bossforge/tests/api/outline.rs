//! What a user of the library can see of each thing that it exports.

use bossforge_shapes::source::{Home, Module, Source, imports, name_of, words};
use quote::ToTokens;
use syn::{Attribute, Fields, ImplItem, Item, ItemImpl, Type, Visibility, parse_quote};

pub struct Export {
    /// The path that a user writes.
    pub path: String,
    pub home: Home,
    /// Its declaration and its `impl` blocks, each with the module that it is written in.
    pub parts: Vec<(Module, Item)>,
}

pub fn exports(source: &Source) -> Vec<Export> {
    let mut homes = Vec::new();
    for module in [
        &["bossforge"][..],
        &["bossforge", "turn"],
        &["bossforge", "action"],
        &["bossforge", "run"],
    ] {
        let module: Module = module.iter().map(ToString::to_string).collect();
        for item in &source.0[&module] {
            let names = match item {
                Item::Use(it) if is_public(&it.vis) => {
                    imports(item).into_iter().map(|(name, _)| name).collect()
                }
                Item::Fn(it) if is_public(&it.vis) => Vec::from_iter(name_of(item)),
                _ => Vec::new(),
            };
            for name in names {
                let path = format!("{}::{name}", module.join("::"));
                homes.push((path, source.find(&module, &[name]).expect("it is in the workspace")));
            }
        }
    }
    homes.sort();
    let is_exported = |home: &Home| homes.iter().any(|(_, it)| it == home);
    let export = |(path, home): &(String, Home)| {
        let mut parts = vec![(home.0.clone(), declaration(source.item(home).unwrap().clone()))];
        for (module, items) in &source.0 {
            let blocks = items.iter().filter_map(|item| match item {
                Item::Impl(block) => Some(block),
                _ => None,
            });
            for block in blocks {
                let Type::Path(of) = &*block.self_ty else { continue };
                let named = block.trait_.as_ref().map(|(_, path, _)| words(path));
                let own_trait = named.and_then(|path| source.find(module, &path));
                if source.find(module, &words(&of.path)).as_ref() == Some(home)
                    && own_trait.as_ref().is_none_or(is_exported)
                {
                    parts.extend(methods(block.clone()).map(|it| (module.clone(), it)));
                }
            }
        }
        Export { path: path.clone(), home: home.clone(), parts }
    };
    homes.iter().map(export).collect()
}

fn declaration(mut item: Item) -> Item {
    match &mut item {
        Item::Struct(it) => {
            keep_promises(&mut it.attrs);
            let is_open = it.fields.iter().all(|field| is_shown(&field.vis, &field.attrs));
            let shown = it.fields.iter().filter(|field| is_shown(&field.vis, &field.attrs));
            if !is_open {
                it.fields = Fields::Named(parse_quote!({ #(#shown,)* private: () }));
            }
            it.fields.iter_mut().for_each(|field| keep_promises(&mut field.attrs));
        }
        Item::Enum(it) => {
            keep_promises(&mut it.attrs);
            for variant in &mut it.variants {
                keep_promises(&mut variant.attrs);
                variant.fields.iter_mut().for_each(|field| keep_promises(&mut field.attrs));
            }
        }
        Item::Fn(it) => {
            keep_promises(&mut it.attrs);
            it.block.stmts.clear();
        }
        Item::Trait(it) => keep_promises(&mut it.attrs),
        Item::Const(it) => keep_promises(&mut it.attrs),
        _ => {}
    }
    item
}

fn methods(mut block: ItemImpl) -> Option<Item> {
    let is_of_trait = block.trait_.is_some();
    if is_hidden(&block.attrs) {
        return None;
    }
    keep_promises(&mut block.attrs);
    block.items.retain_mut(|item| match item {
        ImplItem::Fn(it) if is_shown(&it.vis, &it.attrs) => {
            keep_promises(&mut it.attrs);
            it.block.stmts.clear();
            true
        }
        ImplItem::Const(it) if is_shown(&it.vis, &it.attrs) => {
            keep_promises(&mut it.attrs);
            it.expr = parse_quote!(..);
            true
        }
        ImplItem::Type(_) => true,
        _ => false,
    });
    (is_of_trait || !block.items.is_empty()).then_some(Item::Impl(block))
}

/// Leaves the attributes that a user's program can depend on.
fn keep_promises(attrs: &mut Vec<Attribute>) {
    let promises = ["derive", "non_exhaustive", "serde", "cfg"];
    attrs.retain(|attr| promises.iter().any(|name| attr.path().is_ident(name)));
}

fn is_public(vis: &Visibility) -> bool {
    matches!(vis, Visibility::Public(_))
}

fn is_hidden(attrs: &[Attribute]) -> bool {
    attrs.iter().any(|attr| attr.meta.to_token_stream().to_string() == "doc (hidden)")
}

fn is_shown(vis: &Visibility, attrs: &[Attribute]) -> bool {
    is_public(vis) && !is_hidden(attrs)
}
