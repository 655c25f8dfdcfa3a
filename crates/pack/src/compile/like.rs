//! `like`: an enemy, a move, an item, a card or a bot that is another with a few changes. Its keys
//! are laid over a copy of the other's before anything reads them.

use std::borrow::Cow;

use bossforge_words::msg;

use crate::merge::overlay;
use crate::problem::{Problem, Problems};
use crate::tree::{Entries, Entry, Node, Tree, Value};

/// How many values all the copies in a pack may come to.
const MAX_COPIED: usize = 1_000_000;
/// How long a chain of them may be.
const MAX_CHAIN: usize = 16;
/// What tells one from another.
const NOT_COPIED: [&str; 5] = ["name", "flavour", "like", "copies", "upgrades_to"];

/// The tree with every `like` carried out. It is not copied if it has none.
pub(crate) fn expanded<'t>(root: &'t Node, problems: &mut Problems) -> Cow<'t, Node> {
    let (mut tree, mut copier) = (Cow::Borrowed(root), Copier { problems, copied: 0 });
    // Enemies come first, so that a move can be like one that its owner has taken from another.
    let mut copies = copier.copies(root, "enemy", &["enemy"], None);
    put_in(&mut tree, copies);
    copies = copier.copies(&tree, "item", &["item"], None);
    copies.extend(copier.copies(&tree, "card", &["card"], None));
    copies.extend(copier.copies(&tree, "bot", &["bot"], None));
    for kind in ["enemy", "category", "weapon"] {
        for (id, owner) in entries(tree.get(kind)) {
            let category =
                owner.get("category").and_then(|it| tree.get("category")?.get(it.text()?));
            let inherited = category.and_then(|it| it.get("move"));
            copies.extend(copier.copies(&tree, "move", &[kind, id, "move"], inherited));
        }
    }
    put_in(&mut tree, copies);
    tree
}

/// Lets a value be set at a path that a thing has only from another. It gets empty tables along the
/// path, and a copy of any list that the path goes into, since a list replaces.
pub(crate) fn open_way(root: &mut Node, path: &[&str]) {
    let Cow::Owned(whole) = expanded(root, &mut Problems::default()) else { return };
    let (mut own, mut theirs) = (root, &whole);
    for key in &path[..path.len() - 1] {
        let (Value::Table(entries), Some(next)) = (&mut own.value, theirs.get(key)) else { return };
        let copy = || match next.value {
            Value::Table(_) => next.with(Value::Table(Entries::default())),
            _ => next.clone(),
        };
        let entry = entries.entry((*key).to_owned());
        own = &mut entry.or_insert_with(|| Entry { key: next.origin.clone(), node: copy() }).node;
        theirs = next;
    }
}

impl Tree {
    /// The same, with every `like` carried out.
    pub(crate) fn expanded(&self) -> Cow<'_, Self> {
        match expanded(&self.root, &mut Problems::default()) {
            Cow::Owned(root) => Cow::Owned(root.into()),
            Cow::Borrowed(_) => Cow::Borrowed(self),
        }
    }

    /// An enemy, the one that it is like, the one that that is like, and so on.
    pub fn models_of<'t>(&'t self, enemy: &'t str) -> impl Iterator<Item = &'t str> {
        let model = |id: &&str| self.root.get("enemy")?.get(id)?.get("like")?.text();
        std::iter::successors(Some(enemy), model).take(MAX_CHAIN)
    }
}

/// Whole tables, each with its path.
type Copies = Vec<(Vec<String>, Node)>;

fn put_in(tree: &mut Cow<Node>, copies: Copies) {
    for (path, whole) in copies {
        if let Some(place) = path.iter().try_fold(tree.to_mut(), |node, key| child(node, key)) {
            *place = whole;
        }
    }
}

fn entries(table: Option<&Node>) -> impl Iterator<Item = (&str, &Node)> {
    let entries: Option<&Entries> = match table.map(|node| &node.value) {
        Some(Value::Table(entries)) => Some(entries),
        _ => None,
    };
    entries.into_iter().flatten().map(|(id, entry)| (id.as_str(), &entry.node))
}

fn child<'n>(node: &'n mut Node, key: &str) -> Option<&'n mut Node> {
    let Value::Table(entries) = &mut node.value else { return None };
    entries.get_mut(key).map(|entry| &mut entry.node)
}

struct Copier<'a> {
    problems: &'a mut Problems,
    copied: usize,
}

impl Copier<'_> {
    /// Those of the things of one kind at a path that are like others.
    fn copies(
        &mut self,
        root: &Node,
        kind: &'static str,
        path: &[&str],
        inherited: Option<&Node>,
    ) -> Copies {
        let table = path.iter().try_fold(root, |node, key| node.get(key));
        let alike = entries(table).filter(|(_, keys)| keys.get("like").is_some());
        let copies = alike.filter_map(|(id, keys)| {
            let tables = Vec::from_iter(table.into_iter().chain(inherited));
            let path = path.iter().chain([&id]).map(|key| (*key).to_owned());
            Some((path.collect(), self.whole(kind, keys, &tables, 1)?))
        });
        copies.collect()
    }

    /// A thing with all that it takes from others. The first of the `tables` that has one gives it. A
    /// weapon's move may so be like its category's move of the same id.
    fn whole(
        &mut self,
        kind: &'static str,
        keys: &Node,
        tables: &[&Node],
        length: usize,
    ) -> Option<Node> {
        let Some((like, id)) = keys.get("like").and_then(|it| Some((it, it.text()?))) else {
            return Some(keys.clone());
        };
        let mut found =
            tables.iter().enumerate().filter_map(|(index, it)| Some((index, it.get(id)?)));
        let Some((index, other)) =
            found.clone().find(|(_, it)| !std::ptr::eq(*it, keys)).or(found.next())
        else {
            let known = tables.iter().flat_map(|table| entries(Some(table))).map(|(id, _)| id);
            self.problems.push_costly(|| Problem::unknown(kind, id, known).placed(&like.origin));
            return None;
        };
        if length == MAX_CHAIN {
            self.problems.error(&like.origin, msg!("like-circle", most = MAX_CHAIN));
            return None;
        }
        let before = self.copied;
        other.visit(&mut |_, _| self.copied += 1);
        if self.copied > MAX_COPIED {
            if before <= MAX_COPIED {
                self.problems.error(&like.origin, msg!("like-too-much", most = MAX_COPIED));
            }
            return None;
        }
        let mut whole = self.whole(kind, other, &tables[index..], length + 1)?;
        NOT_COPIED.iter().for_each(|key| _ = whole.value.take(key));
        overlay(&mut whole, keys.clone());
        Some(keys.with(whole.value))
    }
}
