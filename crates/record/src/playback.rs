//! A script's steps, played under whichever rule set its pack has.

use std::fmt::Debug;
use std::sync::Arc;

use bossforge_core::StateHash;
use bossforge_pack::{Pack, Problem, RuleSetKind};
use serde_json::Value as Json;

use crate::recorder::{Detail, RecordedEvent, Recorder};
use crate::rule_set::RuleSet;
use crate::script::{Kind, Start, Step};
use crate::{input, no_fights, with_rules};

#[derive(Debug)]
pub struct Playback {
    game: Box<dyn Game>,
    recorder: Recorder,
}

impl Playback {
    /// A game as it begins, or as it stands in the saved state `from`.
    pub fn begin(
        pack: &Pack,
        start: &Start,
        from: Option<&Json>,
        detail: Detail,
    ) -> Result<Self, Problem> {
        let mut recorder = Recorder::new(detail);
        let game = match start.kind {
            // An enemy of any pack can be a boss alone.
            Kind::Boss => begin(pack.alone(&start.id)?, start, from, &mut recorder),
            _ if pack.content.rule_set() == RuleSetKind::Boss => Err(no_fights()),
            _ => with_rules!(pack, |rules| begin(rules.clone(), start, from, &mut recorder)),
        };
        Ok(Self { game: game?, recorder })
    }

    pub fn take(&mut self, step: &Step) -> Result<(), Problem> {
        self.game.take(&input::parse(step.as_str())?, &mut self.recorder)
    }

    /// What has happened since this was last asked.
    pub fn events(&mut self) -> Vec<RecordedEvent> {
        std::mem::take(&mut self.recorder.events)
    }

    pub fn hash(&self) -> StateHash {
        self.game.hash()
    }

    pub fn state(&self) -> Json {
        self.game.state()
    }
}

/// A rule set's game, with its type put out of sight.
trait Game: Debug {
    fn take(&mut self, input: &Json, recorder: &mut Recorder) -> Result<(), Problem>;

    fn hash(&self) -> StateHash;

    fn state(&self) -> Json;
}

fn begin<R: RuleSet>(
    rules: Arc<R>,
    start: &Start,
    from: Option<&Json>,
    recorder: &mut Recorder,
) -> Result<Box<dyn Game>, Problem> {
    let game = rules.begin(start, from, recorder)?;
    Ok(Box::new((rules, game)))
}

impl<R: RuleSet> Game for (Arc<R>, R::Game) {
    fn take(&mut self, input: &Json, recorder: &mut Recorder) -> Result<(), Problem> {
        self.0.take(&mut self.1, R::read(input)?, recorder)
    }

    fn hash(&self) -> StateHash {
        R::hash(&self.1)
    }

    fn state(&self) -> Json {
        self.0.state(&self.1)
    }
}
