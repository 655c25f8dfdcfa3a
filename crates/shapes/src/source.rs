//! The workspace's source, and following a name in it to where it is declared.

use std::collections::BTreeMap;
use std::path::Path;

use syn::{Item, UseTree};

/// A module's path, from the name of its crate's folder: `["turn", "board", "path"]`.
pub type Module = Vec<String>;

/// Where a thing is declared, and its name there.
pub type Home = (Module, String);

#[derive(Debug)]
pub struct Source(pub BTreeMap<Module, Vec<Item>>);

impl Source {
    pub fn read(crates: &Path) -> Self {
        let mut source = Self(BTreeMap::new());
        for name in
            ["bossforge", "core", "boss", "run", "turn", "action", "pack", "record", "words"]
        {
            source.add(vec![name.to_owned()], &crates.join(name).join("src/lib.rs"));
        }
        source
    }

    fn add(&mut self, module: Module, file: &Path) {
        let items = syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap().items;
        for item in &items {
            let Item::Mod(syn::ItemMod { ident, content: None, .. }) = item else { continue };
            let files = [format!("{ident}.rs"), format!("{ident}/mod.rs")];
            let mut files = files.iter().map(|name| file.with_file_name(name));
            let child = files.find(|path| path.exists()).unwrap_or_else(|| panic!("{ident}"));
            self.add([&module[..], &[ident.to_string()]].concat(), &child);
        }
        self.0.insert(module, items);
    }

    pub fn item(&self, (module, name): &Home) -> Option<&Item> {
        self.0.get(module)?.iter().find(|item| name_of(item).as_ref() == Some(name))
    }

    /// What a path means in a module, unless it is from outside the workspace.
    pub fn find(&self, module: &Module, path: &[String]) -> Option<Home> {
        let (first, rest) = path.split_first()?;
        if rest.is_empty() {
            let home = (module.clone(), first.clone());
            if self.item(&home).is_some() {
                return Some(home);
            }
        }
        let next = match first.as_str() {
            "crate" => module[..1].to_vec(),
            "super" => module[..module.len() - 1].to_vec(),
            _ => match first.strip_prefix("bossforge_") {
                Some(name) => vec![name.to_owned()],
                None => [&module[..], &path[..1]].concat(),
            },
        };
        if !rest.is_empty() && self.0.contains_key(&next) {
            return self.find(&next, rest);
        }
        let mut used = self.0[module].iter().flat_map(imports);
        let (_, whole) = used.find(|(name, whole)| name == first && whole.len() > 1)?;
        self.find(module, &[&whole[..], rest].concat())
    }
}

pub fn name_of(item: &Item) -> Option<String> {
    let ident = match item {
        Item::Struct(it) => &it.ident,
        Item::Enum(it) => &it.ident,
        Item::Trait(it) => &it.ident,
        Item::Type(it) => &it.ident,
        Item::Const(it) => &it.ident,
        Item::Fn(it) => &it.sig.ident,
        _ => return None,
    };
    Some(ident.to_string())
}

/// Each name that a `use` brings in, with its whole path.
pub fn imports(item: &Item) -> Vec<(String, Vec<String>)> {
    fn walk(tree: &UseTree, before: &[String]) -> Vec<(String, Vec<String>)> {
        let and = |last: &syn::Ident| [before, &[last.to_string()]].concat();
        match tree {
            UseTree::Path(it) => walk(&it.tree, &and(&it.ident)),
            UseTree::Name(it) if it.ident == "self" => {
                vec![(before[before.len() - 1].clone(), before.to_vec())]
            }
            UseTree::Name(it) => vec![(it.ident.to_string(), and(&it.ident))],
            UseTree::Rename(it) => vec![(it.rename.to_string(), and(&it.ident))],
            UseTree::Group(it) => it.items.iter().flat_map(|tree| walk(tree, before)).collect(),
            UseTree::Glob(_) => Vec::new(),
        }
    }
    if let Item::Use(it) = item { walk(&it.tree, &[]) } else { Vec::new() }
}

pub fn words(path: &syn::Path) -> Vec<String> {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}
