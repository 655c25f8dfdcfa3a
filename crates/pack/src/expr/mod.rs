//! From the text of an expression to an [`Expr`](bossforge_core::expr::Expr): `lexer` cuts it into
//! tokens, `parser` gives them a shape, and `lower` resolves names and percentages in a [`Scope`].

mod lexer;
mod lower;
mod parser;
mod scope;

use std::ops::Range;

use bossforge_core::expr::{Expr, Formula};
use bossforge_words::Message;

pub(crate) use scope::{MindNames, Scope};

use crate::problem::Problem;
use crate::schema::Expression;
use crate::tree::At;

/// An error at a span of an expression's own text.
struct Slip {
    span: Range<usize>,
    message: Message,
    help: Option<Message>,
}

impl Slip {
    fn new(span: &Range<usize>, message: Message, help: impl Into<Option<Message>>) -> Box<Self> {
        Box::new(Self { span: span.clone(), message, help: help.into() })
    }
}

type Parsed<T> = Result<T, Box<Slip>>;

impl Scope<'_> {
    pub(crate) fn condition(&self, text: &At<Expression>) -> Result<Formula, Problem> {
        compile(text, |syntax| self.truth(syntax))
    }

    /// A number. A percentage that stands alone in it is a share of `whole`.
    pub(crate) fn quantity(
        &self,
        text: &At<Expression>,
        whole: Option<&Expr>,
    ) -> Result<Formula, Problem> {
        compile(text, |syntax| self.number(syntax, whole))
    }
}

fn compile(
    text: &At<Expression>,
    lower: impl FnOnce(&parser::Syntax) -> Parsed<Expr>,
) -> Result<Formula, Problem> {
    let source = &text.0;
    match lexer::tokens(source).and_then(|tokens| lower(&parser::parse(&tokens)?)) {
        Ok(expr) => Ok(Formula {
            expr,
            text: source.split_whitespace().collect::<Vec<_>>().join(" ").into(),
        }),
        Err(slip) => {
            Err(Problem::at(&text.origin.within(source, slip.span), slip.message).help(slip.help))
        }
    }
}
