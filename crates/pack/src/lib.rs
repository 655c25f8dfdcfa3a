//! From a designer's files to the tables that the rules run on, in four stages.
//!
//! 1. `read/` turns each file, bundle and `--set` into a [`Tree`], in which every value keeps its
//!    origin. An [`importer`] does the same for files of another kind.
//! 2. `merge` lays the trees over one another.
//! 3. `schema/` checks every key and value.
//! 4. `compile/` resolves ids, compiles expressions and builds the tables.
//!
//! The last two go on past an error, so that a designer sees all of them at once. Files come
//! through [`Files`], so loading does no I/O of its own.
//!
//! This crate is internal to Bossforge and may change in any release. Games use `bossforge`.

mod compile;
mod conditions;
mod content;
#[cfg(feature = "drawn-errors")]
mod draw;
#[cfg(feature = "edit")]
mod edit;
mod encoding;
mod expr;
mod figure;
mod files;
pub mod importer;
mod merge;
mod names;
mod origin;
mod pack;
mod problem;
mod read;
mod rule_set;
pub mod scenario;
mod schema;
mod spelling;
mod stored;
mod subject;
mod suggest;
mod target;
mod tree;
#[cfg(feature = "write")]
pub mod write;

pub use conditions::Conditions;
pub use content::Content;
#[cfg(feature = "edit")]
pub use edit::{Edit, edits, own_figures};
pub use figure::{Change, Figure, Notation};
pub use files::{Disk, Files, InMemory, Pending, RecordingDisk, locate, tidy};
pub use origin::{Cell, Origin};
pub use pack::Pack;
pub use problem::{Problem, Problems, Severity};
pub use read::{BUILT_IN, FORMAT, Loader, ROOT_FILE, defaults};
pub use rule_set::RuleSetKind;
pub use schema::is_valid_id;
pub use schema::look::IMAGE_TYPES;
#[cfg(feature = "schema")]
pub use schema::publish::{json_schema, reference};
pub use spelling::{word_for, words_for};
pub use stored::Stored;
pub use subject::{Subject, level_named};
pub use suggest::suggestion;
pub use target::{Answer, Comparison, Fairness, Target, Trial};
pub use tree::{At, Tree};
