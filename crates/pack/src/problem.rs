//! Errors and warnings, each with its place and what to do about it.

use std::path::Path;
use std::{fmt, io};

use bossforge_core::{Id, Label, Labelled, Lang, Table};
use bossforge_words::{Message, msg};

use crate::origin::Origin;
use crate::suggest::{MAX_COMPARED, compared, suggestion_among};

/// How many problems one load keeps. The rest are only counted.
const MAX_KEPT: usize = 100;

/// What the built-in packs declare, and a pack that extends neither may have none of.
const BUILT_IN_KINDS: &str = "status block card elite environment upgrade category weapon shield armor \
    part item gear build loot hazard damage_type resource";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub message: Message,
    pub origin: Option<Origin>,
    pub help: Option<Message>,
}

impl Problem {
    /// An error that is at no place in any file.
    pub fn new(message: Message) -> Self {
        Self { severity: Severity::Error, message, origin: None, help: None }
    }

    pub fn at(origin: &Origin, message: Message) -> Self {
        Self::new(message).placed(origin)
    }

    /// The error for two keys of which only one may be given.
    pub(crate) fn either(origin: &Origin, first: &str, second: &str) -> Self {
        Self::at(origin, msg!("either-key", first, second))
    }

    /// The error for a file or a folder that could not be read.
    pub fn unread(path: &Path, error: &io::Error) -> Self {
        let path = path.display().to_string();
        // A sharing violation and a lock violation, as while Excel saves.
        let is_locked = cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33));
        Self::new(match error.kind() {
            io::ErrorKind::NotFound => msg!("file-missing", path),
            _ => msg!("file-unreadable", path, reason = error.to_string()),
        })
        .help(is_locked.then(|| msg!("file-in-use-help")))
    }

    /// The error for an id that is not among the `known`. `kind` is the key that declares them.
    pub fn unknown<'a>(kind: &str, id: &str, mut known: impl Iterator<Item = &'a str>) -> Self {
        Self::unknown_id(kind, id, &compared(&mut known))
    }

    fn unknown_id(kind: &str, id: &str, known: &[&str]) -> Self {
        let is_built_in = BUILT_IN_KINDS.split_whitespace().any(|it| it == kind);
        let none = (is_built_in && known.is_empty()).then(|| msg!("none-declared-help"));
        Self::new(msg!("unknown-id", kind, id)).help(none.or_else(|| suggestion_among(id, known)))
    }

    /// The row of `table` that is called `id`, or the error for an id that it does not have.
    pub fn find<I: Id, T: Labelled>(kind: &str, table: &Table<I, T>, id: &str) -> Result<I, Self> {
        table
            .find(id)
            .ok_or_else(|| Self::unknown_among(kind, id, table.rows().iter().map(T::label)))
    }

    /// Like [`Self::unknown`], and it tells a name from a typo.
    pub(crate) fn unknown_among<'a>(
        kind: &str,
        id: &str,
        mut known: impl Iterator<Item = &'a Label>,
    ) -> Self {
        Self::unknown_label(kind, id, &mut known)
    }

    fn unknown_label(kind: &str, id: &str, known: &mut dyn Iterator<Item = &Label>) -> Self {
        let known = Vec::from_iter(known.take(MAX_COMPARED));
        let problem = Self::unknown(kind, id, known.iter().map(|it| it.id.as_str()));
        let is_name = |it: &&Label| [Lang::En, Lang::Ko].iter().any(|lang| it.name_in(*lang) == id);
        match known.into_iter().find(is_name) {
            Some(label) => problem.help(msg!("name-for-id-help", id = &label.id)),
            None => problem,
        }
    }

    #[must_use]
    pub fn placed(self, origin: &Origin) -> Self {
        Self { origin: Some(origin.clone()), ..self }
    }

    #[must_use]
    pub fn help(self, help: impl Into<Option<Message>>) -> Self {
        Self { help: help.into(), ..self }
    }

    #[must_use]
    pub fn as_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub(crate) fn heading(&self, lang: Lang) -> String {
        match self.severity {
            Severity::Error => msg!("error"),
            Severity::Warning => msg!("warning"),
        }
        .say(lang)
    }

    /// The problem on one line: place, message and help.
    pub fn line(&self, lang: Lang) -> String {
        let place = self.origin.as_ref().map(|origin| format!("{origin}: ")).unwrap_or_default();
        let help =
            self.help.as_ref().map(|help| format!(" ({})", help.say(lang))).unwrap_or_default();
        format!("{place}{}: {}{help}", self.heading(lang), self.message.say(lang))
    }
}

/// Everything that one load has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems {
    kept: Vec<Problem>,
    errors: usize,
    warnings: usize,
}

impl Problems {
    pub fn push(&mut self, problem: Problem) {
        let count = match problem.severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        if *count >= MAX_KEPT {
            *count += 1;
        } else if !self.kept.contains(&problem) {
            *count += 1;
            self.kept.push(problem);
        }
    }

    /// Whether any more errors would only be counted.
    pub(crate) fn is_full(&self) -> bool {
        self.errors >= MAX_KEPT
    }

    /// For an error that takes a search of the pack to word, which is not done for one that would
    /// only be counted.
    pub(crate) fn push_costly(&mut self, error: impl FnOnce() -> Problem) {
        if self.is_full() { self.errors += 1 } else { self.push(error()) }
    }

    pub fn error(&mut self, origin: &Origin, message: Message) {
        self.push(Problem::at(origin, message));
    }

    pub fn error_with(&mut self, at: &Origin, message: Message, help: impl Into<Option<Message>>) {
        self.push(Problem::at(at, message).help(help));
    }

    pub(crate) fn warn(&mut self, at: &Origin, message: Message, help: impl Into<Option<Message>>) {
        self.push(Problem::at(at, message).help(help).as_warning());
    }

    /// Keeps a result's error, and gives its value.
    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.push(problem)).ok()
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn warnings(&self) -> usize {
        self.warnings
    }

    /// The problems in the order of their files and lines.
    pub fn iter(&self) -> impl Iterator<Item = &Problem> {
        let mut sorted: Vec<_> = self.kept.iter().collect();
        sorted.sort_by_key(|problem| {
            problem.origin.as_ref().map(|origin| {
                let row = origin.sheet_row().map(|row| (&row.tab, row.index));
                (origin.name(), row, origin.span().start)
            })
        });
        sorted.into_iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Problem> {
        self.kept.iter_mut()
    }

    /// How many more there are than [`iter`](Self::iter) gives.
    pub fn left_out(&self) -> usize {
        self.errors + self.warnings - self.kept.len()
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        let mut problems = Self::default();
        problems.push(problem);
        problems
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            &self.iter().map(|problem| problem.line(Lang::En)).collect::<Vec<_>>().join("\n"),
        )
    }
}

impl std::error::Error for Problems {}
