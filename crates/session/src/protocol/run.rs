//! A run, under any rule set.

use bossforge_run::rules::NodeKind;
use bossforge_run::{OptionKind, Prompt};

use super::{Badge, Look};

replies! {
    /// How far a run has come.
    pub struct Journey {
        /// From 0, in its act.
        pub stage: usize,
        pub stages: usize,
        pub act: Option<Look>,
        pub text: String,
    }

    /// A run that waits for the player's pick.
    pub struct Interlude {
        #[cfg_attr(test, ts(type = "Prompt"))]
        pub prompt: Prompt,
        pub title: String,
        pub text: Option<String>,
        /// The event, shop or rest that the player is at, and the kind of its node.
        pub event: Option<Look>,
        #[cfg_attr(test, ts(type = "NodeKind | null"))]
        pub place: Option<NodeKind>,
        pub act: Option<Look>,
        /// The floor, in words.
        pub floor: String,
        pub hp: i32,
        pub max_hp: i32,
        pub coins: i32,
        /// What the latest pick or fight did, in words.
        pub news: Vec<String>,
        /// A pick is a place in this list.
        pub options: Vec<Pickable>,
        /// The act's nodes, floor by floor. A list of stages has none.
        pub map: Vec<Spot>,
        pub owned: Vec<Badge>,
    }

    pub struct Pickable {
        #[cfg_attr(test, ts(type = "OptionKind"))]
        pub kind: OptionKind,
        pub name: String,
        /// The thing or the choice. An upgrade shows what the thing becomes.
        pub look: Option<Look>,
        /// The kind of thing, in words.
        pub tag: Option<String>,
        /// What it does.
        pub lines: Vec<String>,
        pub price: i32,
        pub is_open: bool,
    }

    /// One node of a map.
    pub struct Spot {
        #[cfg_attr(test, ts(type = "NodeKind"))]
        pub kind: NodeKind,
        pub look: Look,
        pub floor: u8,
        pub column: u8,
        /// The columns of the next floor that it leads to.
        pub exits: Vec<u8>,
        pub is_visited: bool,
        /// The option that goes there, if any does.
        pub option: Option<usize>,
    }
}
