//! The inputs of one fight. Those that have been undone are kept until a new one takes their place.

#[derive(Debug)]
pub(crate) struct Tape<S> {
    steps: Vec<S>,
    played: usize,
    /// Where the user has got to. It is past `played` while a changed pack refuses a step, so that
    /// putting the pack right brings the fight back.
    wanted: usize,
}

impl<S> Default for Tape<S> {
    fn default() -> Self {
        Self { steps: Vec::new(), played: 0, wanted: 0 }
    }
}

impl<S> Tape<S> {
    pub(crate) fn record(&mut self, step: S) {
        self.steps.truncate(self.played);
        self.steps.push(step);
        self.played = self.steps.len();
        self.wanted = self.played;
    }

    /// Gives each step from the first to `play`, up to the step `to` or the first that it refuses.
    /// With no `to`, it goes as far as the user had got.
    pub(crate) fn replay(&mut self, to: Option<usize>, mut play: impl FnMut(&S) -> bool) {
        self.wanted = to.unwrap_or(self.wanted).min(self.steps.len());
        self.played = self.steps[..self.wanted].iter().take_while(|step| play(step)).count();
    }

    pub(crate) fn position(&self) -> Position {
        Position { played: self.played, wanted: self.wanted, all: self.steps.len() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub(crate) played: usize,
    pub(crate) wanted: usize,
    pub(crate) all: usize,
}
