//! What a game remembers of its own past, in a form that a snapshot copies at no cost.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value as Json;

use crate::script::{Script, Start, Step};

/// How a game began and, if it is recorded, its steps. Clones share the steps that they have in
/// common, so going back to a snapshot forgets exactly those that came after it.
#[derive(Clone, Debug)]
pub struct History {
    origin: Arc<Origin>,
    latest: Option<Arc<Link>>,
}

#[derive(Debug)]
struct Origin {
    start: Start,
    from: Option<Json>,
    is_recorded: bool,
}

struct Link {
    step: Step,
    earlier: Option<Arc<Link>>,
}

impl History {
    /// `from` is the saved state that it begins in, if any.
    pub fn new(start: Start, from: Option<Json>, is_recorded: bool) -> Self {
        Self { origin: Arc::new(Origin { start, from, is_recorded }), latest: None }
    }

    pub(crate) fn of(Script { start, from, steps }: Script) -> Self {
        let mut history = Self::new(start, from, true);
        steps.into_iter().for_each(|step| history.push(step));
        history
    }

    pub fn start(&self) -> &Start {
        &self.origin.start
    }

    pub fn is_recorded(&self) -> bool {
        self.origin.is_recorded
    }

    /// Whether it has the very steps that a clone has.
    pub fn is_at(&self, other: &Self) -> bool {
        self.latest.as_ref().map(Arc::as_ptr) == other.latest.as_ref().map(Arc::as_ptr)
    }

    /// Notes a call that was taken. Unless it is recorded, the call is never made.
    #[inline]
    pub fn note<C: Serialize>(&mut self, call: impl FnOnce() -> C) {
        if self.is_recorded() {
            self.push(Step::of(&call()));
        }
    }

    /// Its script, if it is recorded.
    pub fn script(&self) -> Option<Script> {
        let links = std::iter::successors(self.latest.as_deref(), |link| link.earlier.as_deref());
        let mut steps: Vec<_> = links.map(|link| link.step.clone()).collect();
        steps.reverse();
        let Origin { start, from, is_recorded } = &*self.origin;
        is_recorded.then(|| Script { start: start.clone(), from: from.clone(), steps })
    }

    fn push(&mut self, step: Step) {
        self.latest = Some(Arc::new(Link { step, earlier: self.latest.take() }));
    }
}

/// An hour has 216,000 links, which is too many to drop or to print by recursion.
impl Drop for Link {
    fn drop(&mut self) {
        while let Some(mut link) = self.earlier.take().and_then(Arc::into_inner) {
            self.earlier = link.earlier.take();
        }
    }
}

impl std::fmt::Debug for Link {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Link").field("step", &self.step).finish_non_exhaustive()
    }
}
