//! A replay: a script, with what came of each step under the rules of its day.

use bossforge_core::Lang;
use bossforge_pack::{Pack, Problem, Problems, Stored, Tree};
use bossforge_words::{Arg, Message, Unit, msg};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::playback::Playback;
use crate::recorder::{Detail, RecordedEvent, Words};
use crate::script::{Script, Start, Step};
use crate::{RULES_REVISION, size};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    /// The [`RULES_REVISION`] that it was made under.
    pub revision: u32,
    pub title: Words,
    pub start: Start,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    from: Option<Json>,
    /// The beginning, and then each step.
    pub steps: Vec<Entry>,
    pub(crate) pack: Json,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// The beginning has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<Step>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<RecordedEvent>,
    /// That of the fight or the boss, after the step.
    pub hash: String,
}

/// Where today's rules diverge from a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// An index into [`Replay::steps`].
    pub step: usize,
    pub fault: Fault,
    /// The revision that the record was made under.
    pub revision: u32,
    /// What today's rules make of that step.
    pub events: Vec<RecordedEvent>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// They do not take its input, or do not begin its game.
    Refused(Message),
    Events,
    /// The events are the same, and the state behind them is not.
    Hash,
}

impl Replay {
    /// Plays a script, and takes down what happens.
    pub fn make(pack: &Pack, script: Script, title: impl Into<Arg>) -> Result<Self, Problem> {
        let Script { start, from, steps: inputs } = script;
        let mut game = Playback::begin(pack, &start, from.as_ref(), Detail::Sentences)?;
        let mut steps = Vec::with_capacity(inputs.len() + 1);
        for input in [None].into_iter().chain(inputs.into_iter().map(Some)) {
            input.iter().try_for_each(|input| game.take(input))?;
            steps.push(Entry { input, events: game.events(), hash: game.hash().to_string() });
        }
        let (title, pack) = (Words::of(title), pack.tree.to_json());
        Ok(Self { revision: RULES_REVISION, title, start, from, steps, pack })
    }

    /// Errors call it `name`. It runs no rule, and does not compile the pack.
    pub fn open(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let replay: Self = size::open(Stored::Replay, name, bytes)?;
        let is_whole = replay.steps.split_first().is_some_and(|(beginning, steps)| {
            beginning.input.is_none() && steps.iter().all(|step| step.input.is_some())
        });
        if is_whole { Ok(replay) } else { Err(Stored::Replay.damaged(name)) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        Stored::Replay.seal(self)
    }

    /// Errors call it `name`.
    pub fn pack(&self, name: &str) -> Result<Pack, Problems> {
        Tree::from_json(name, &self.pack).unwrap_or(Err(Stored::Replay.damaged(name)))?.compile()
    }

    /// What an event's `t` counts. It does not compile the pack.
    pub fn unit(&self) -> Unit {
        if self.pack["rules"] == "turn" { Unit::Turns } else { Unit::Ticks }
    }

    /// Its beginning and its first `count` steps.
    pub fn script(&self, count: usize) -> Script {
        let steps = self.steps.iter().filter_map(|entry| entry.input.clone()).take(count);
        Script { start: self.start.clone(), from: self.from.clone(), steps: steps.collect() }
    }

    /// Each event from a step on that has a sentence, with that sentence.
    pub fn sentences(
        &self,
        from: usize,
        lang: Lang,
    ) -> impl Iterator<Item = (&RecordedEvent, String)> {
        let events = self.steps.iter().skip(from).flat_map(|entry| &entry.events);
        events.filter_map(move |recorded| Some((recorded, recorded.text.as_ref()?.say(lang))))
    }

    /// Plays it by today's rules, on the pack that it holds.
    pub fn verify(&self, pack: &Pack) -> Result<(), Box<Divergence>> {
        let divergence = |step, fault, events| {
            Box::new(Divergence { step, fault, revision: self.revision, events })
        };
        let refused =
            |step, problem: Problem| divergence(step, Fault::Refused(problem.message), vec![]);
        let mut game = Playback::begin(pack, &self.start, self.from.as_ref(), Detail::Sentences)
            .map_err(|problem| refused(0, problem))?;
        for (step, entry) in self.steps.iter().enumerate() {
            if let Some(input) = &entry.input {
                game.take(input).map_err(|problem| refused(step, problem))?;
            }
            let events = game.events();
            // A later release may report more, between the events that this one has.
            let mut today = events.iter();
            if !entry.events.iter().all(|recorded| today.any(|event| recorded.is_in(event))) {
                return Err(divergence(step, Fault::Events, events));
            }
            if game.hash().to_string() != entry.hash {
                let fault =
                    if events.len() > entry.events.len() { Fault::Events } else { Fault::Hash };
                return Err(divergence(step, fault, events));
            }
        }
        Ok(())
    }
}

impl Divergence {
    /// It as an error, with the likely cause as its help.
    pub fn problem(&self) -> Problem {
        let how = match &self.fault {
            Fault::Refused(reason) => msg!("diverges-refused", reason = reason.clone()),
            Fault::Events => msg!("diverges-events"),
            Fault::Hash => msg!("diverges-hash"),
        };
        let help = match self.revision {
            RULES_REVISION => msg!("diverges-same-revision", revision = self.revision),
            then => msg!("diverges-other-revision", then, now = RULES_REVISION),
        };
        Problem::new(msg!("diverges", step = self.step, how)).help(help)
    }
}
