//! Why a pack, a save or a replay did not load, or a fight did not start.

use std::fmt;

use bossforge_core::Lang;
use bossforge_pack::{Problem, Problems, Severity};

/// Everything that was found wrong. It prints in English, a line for each problem.
#[derive(Clone, Debug)]
pub struct Error(Box<Problems>);

/// One error or warning.
#[derive(Clone, Copy, Debug)]
pub struct Diagnostic<'a>(pub(crate) &'a Problem);

impl Error {
    /// Each problem, in the order of files and lines.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic<'_>> {
        self.0.iter().map(Diagnostic)
    }

    /// What it prints, in either language.
    pub fn say(&self, lang: Lang) -> String {
        self.0.iter().map(|problem| problem.line(lang)).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn new(problems: impl Into<Problems>) -> Self {
        Self(Box::new(problems.into()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

impl Diagnostic<'_> {
    /// Whether the pack can be used in spite of it.
    pub fn is_warning(&self) -> bool {
        self.0.severity == Severity::Warning
    }

    /// What is wrong.
    pub fn message(&self, lang: Lang) -> String {
        self.0.message.say(lang)
    }

    /// What to do about it.
    pub fn help(&self, lang: Lang) -> Option<String> {
        self.0.help.as_ref().map(|help| help.say(lang))
    }

    /// The file that it is in.
    pub fn file(&self) -> Option<&str> {
        self.0.origin.as_ref().map(bossforge_pack::Origin::name)
    }

    /// Its line and column, both from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.origin.as_ref()?.position()
    }

    /// The problem with its source line, and the text underlined.
    #[cfg(feature = "drawn-errors")]
    pub fn draw(&self, lang: Lang) -> String {
        self.0.draw(lang, false)
    }
}

impl fmt::Display for Diagnostic<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.line(Lang::En))
    }
}
