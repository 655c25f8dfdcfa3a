//! Tiny packs, and ways to look at what came of loading them.

use std::path::Path;

use bossforge_pack::{InMemory, Pack, Problems, Tree};

pub const TURN: &str = "format = 1\nrules = 'turn'\n";
pub const ACTION: &str = "format = 1\nrules = 'action'\n";
pub const BOSS: &str = "format = 1\nrules = 'boss'\n";
pub const SAMPLE: &str = include_str!("frozen/format-1.toml");
pub const ACTION_SAMPLE: &str = include_str!("frozen/format-1-action.toml");

pub type Loaded = Result<Pack, Problems>;

/// Loads the pack at the path of the first file.
pub fn load_files<B: AsRef<[u8]>>(files: &[(&str, B)]) -> Loaded {
    let held: InMemory = files.iter().map(|(path, bytes)| (*path, bytes.as_ref())).collect();
    Tree::read(&held, Path::new(files[0].0))?.compile()
}

pub fn load(bytes: impl AsRef<[u8]>) -> Loaded {
    load_files(&[("pack.toml", bytes)])
}

/// A pack in which each enemy has this HP.
pub fn enemy(id: &str, hp: i32) -> String {
    format!("{TURN}enemy.'{id}' = {{ hp = {hp}, attack = 1 }}\n")
}

/// Each enemy with its HP, in order.
pub fn roster(loaded: Loaded) -> String {
    let pack = loaded.unwrap();
    let hp = |id| format!("{id} {}", pack.boss(id).unwrap().hp);
    pack.enemies().iter().map(|label| hp(&label.id)).collect::<Vec<_>>().join(", ")
}

/// The errors, or the warnings of a pack that loads.
pub fn problems(loaded: Loaded) -> Problems {
    loaded.map_or_else(|errors| errors, |pack| pack.warnings)
}

/// The key of each problem's message, with spaces between.
pub fn said(loaded: Loaded) -> String {
    problems(loaded).iter().map(|problem| problem.message.key()).collect::<Vec<_>>().join(" ")
}

pub fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| line(n) + "\n").collect()
}
