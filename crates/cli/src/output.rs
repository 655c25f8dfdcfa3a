//! Results go to stdout, and messages to stderr.

use std::fmt::Display;
use std::io::{BufWriter, ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use bossforge_core::Lang;
use bossforge_pack::Problems;
use bossforge_words::{Arg, msg};
use serde::Serialize;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default();

pub struct Output {
    pub lang: Lang,
    pub wants_json: bool,
    /// It drops colour codes unless it is a terminal.
    stdout: BufWriter<anstream::Stdout>,
}

impl Output {
    pub fn new(lang: Lang, wants_json: bool) -> Self {
        Self { lang, wants_json, stdout: BufWriter::new(anstream::stdout()) }
    }

    /// Text in the chosen language, with nothing in it that a terminal would obey.
    pub fn say(&self, text: impl Into<Arg>) -> String {
        text.into().say(self.lang)
    }

    pub fn line(&mut self, line: impl Display) {
        let written = writeln!(self.stdout, "{line}");
        self.check(written);
    }

    pub fn styled(&mut self, indent: usize, style: Style, text: impl Into<Arg>) {
        let text = self.say(text);
        self.line(format_args!("{:indent$}{style}{text}{style:#}", ""));
    }

    /// One value on one line. The few control characters that JSON allows are escaped as well.
    pub fn json(&mut self, value: &impl Serialize) {
        let text = serde_json::to_string(value).expect("results have only text as keys");
        let escape =
            |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.to_string() };
        self.line(if text.contains(char::is_control) {
            text.chars().map(escape).collect()
        } else {
            text
        });
    }

    pub fn flush(&mut self) {
        let flushed = self.stdout.flush();
        self.check(flushed);
    }

    pub fn note(&mut self, text: impl Into<Arg>) {
        self.flush();
        tell(format_args!("{DIM}{}{DIM:#}", self.say(text)));
    }

    pub fn problems(&self, problems: &Problems) {
        for problem in problems.iter() {
            let gap = if problem.origin.is_some() { "\n" } else { "" };
            tell(format_args!("{}{gap}", problem.draw(self.lang, true)));
        }
        if problems.left_out() > 0 {
            tell(self.say(msg!("more-problems", count = problems.left_out())));
        }
        if problems.errors() > 1 {
            tell(self.say(msg!("load-failed", count = problems.errors())));
        }
    }

    /// With nowhere to write there is nothing left to do. A reader that has had enough, such as
    /// `head`, is no error.
    fn check(&self, written: std::io::Result<()>) {
        match written {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
            Err(error) => {
                tell(self.say(msg!("write-failed", path = "stdout", reason = error.to_string())));
                std::process::exit(2);
            }
        }
    }
}

/// Writes to stderr, which has nowhere to report its own failure.
pub fn tell(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}
