//! A problem as a compiler would show it: the line, with the text underlined.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use bossforge_core::Lang;
use bossforge_words::{msg, printable};

use crate::problem::{Problem, Severity};

impl Problem {
    /// Draws the problem, with the terminal's colour codes if `styled`.
    pub fn draw(&self, lang: Lang, styled: bool) -> String {
        let drawn = self.draw_as_text(lang, styled);
        let Some((origin, cell)) = self.origin.as_ref().and_then(|it| Some((it, it.cell()?)))
        else {
            return drawn;
        };
        // The renderer gives a line and a column, where a sheet's reader needs a tab and a cell.
        let column = origin.source_text()[..origin.span().start].chars().count() + 1;
        let place = format!("{}:{}:{column}", printable(origin.name()), cell.position.0);
        drawn.replacen(&place, &cell.to_string(), 1)
    }

    fn draw_as_text(&self, lang: Lang, styled: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
        let mut group = Group::with_title(
            level.with_name(self.heading(lang)).primary_title(self.message.say(lang)),
        );
        let shown = self.origin.as_ref().map(|origin| (origin, marked_line(origin)));
        if let Some((origin, (text, span))) = &shown {
            let name = printable(origin.name());
            group = match origin.position() {
                None => group.element(Origin::path(name)),
                Some((line, _)) => group.element(
                    Snippet::source(text)
                        .line_start(line)
                        .path(name)
                        .annotation(AnnotationKind::Primary.span(span.clone())),
                ),
            };
        }
        let level = Level::HELP.with_name(msg!("help").say(lang));
        match (self.help.as_ref().map(|help| help.say(lang)), &self.origin) {
            (None, _) => renderer.render(&[group]),
            (Some(help), Some(_)) => renderer.render(&[group.element(level.message(help))]),
            (Some(help), None) => {
                let help = Group::with_title(level.secondary_title(help));
                format!("{}\n{}", renderer.render(&[group]), renderer.render(&[help]))
            }
        }
    }
}

/// The line that a span starts on, with its end, and the part of it to underline. A table or a long
/// list is marked by its first line.
fn marked_line(origin: &crate::Origin) -> (String, Range<usize>) {
    let (text, span) = (origin.source_text(), origin.span());
    let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].split_inclusive('\n').next().unwrap_or_default();
    let length = text[span.clone()].find(['\r', '\n']).unwrap_or(span.len());
    (harmless(line), span.start - start..span.start - start + length)
}

/// The text with each byte of a control character replaced, so that spans still fit.
fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && !matches!(c, '\n' | '\r' | '\t') {
            shown.extend(std::iter::repeat_n('?', c.len_utf8()));
        } else {
            shown.push(c);
        }
    }
    shown
}
