//! What a game needs of the run that it is in, whichever rule set plays the fights.

use bossforge_core::saved::InvalidSave;
use bossforge_core::{Actor, Fingerprint, Label, Outcome, StateHash, Time};
use bossforge_pack::Problem;
use bossforge_run::{News, Outset, Pick, Run, RunHost, RunRefusal, RunStep};
use bossforge_words::{Message, msg, run as words};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::event::Sight;
use crate::rule_set::invalid_state;
use crate::script::Start;
use crate::trace_event::{TraceEvent, TraceHappening};

/// An input of a run that waits for a choice. If a fight comes next, it begins.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum RunCall<'a> {
    /// Takes or buys the offer with this id, or with none, leaves.
    Buy { upgrade: Option<&'a str> },
    /// Picks one of the run's `options`, by its place from 0.
    Pick { option: u16 },
}

impl<'a> RunCall<'a> {
    pub(crate) fn is_in(json: &Json) -> bool {
        matches!(json["do"].as_str(), Some("buy" | "pick"))
    }

    /// The input for one of a run's options. After a stage in turns it goes by id, so it holds under a
    /// changed pack.
    pub fn of(host: &'a dyn RunHost, run: &Run, option: usize) -> Self {
        let (tables, is_by_id) = (host.tables(), run.map().is_none() && host.is_in_turns());
        match run.options(tables).get(option).map(|entry| entry.pick) {
            Some(Pick::Take(id)) if is_by_id => {
                Self::Buy { upgrade: Some(&tables.things[id].label.id) }
            }
            Some(Pick::Leave) if is_by_id => Self::Buy { upgrade: None },
            _ => Self::Pick { option: option.try_into().unwrap_or(u16::MAX) },
        }
    }

    /// The option that it means, and the run once it has picked that.
    pub fn answer(self, host: &dyn RunHost, run: Option<&Run>) -> Result<(usize, Run), RunRefusal> {
        let mut run = run.ok_or(RunRefusal::WrongStep)?.clone();
        let option = match self {
            Self::Buy { upgrade } => run.option_for(host.tables(), upgrade)?,
            Self::Pick { option } => option.into(),
        };
        run.pick(host.tables(), option).map(|()| (option, run))
    }
}

pub(crate) fn refused(refusal: RunRefusal) -> Problem {
    Problem::new(words::refusal(refusal))
}

/// The state of a run that is about to fight.
pub fn before_fight(host: &dyn RunHost, run: &Run) -> Json {
    json!({ "run": run.save(host) })
}

pub(crate) fn saved<'j>(state: Option<&'j Json>, key: &str) -> Option<&'j Json> {
    state.map(|state| &state[key]).filter(|json| !json.is_null())
}

/// A run as it begins, or as it stands in the saved state `from`.
pub(crate) fn open(
    host: &dyn RunHost,
    outset: &Outset,
    start: &Start,
    from: Option<&Json>,
) -> Result<Run, Problem> {
    match saved(from, "run") {
        Some(json) => Run::load(host, json).map_err(|it| invalid_state(&it.under("run"))),
        None => Ok(Run::new(host.tables(), outset, start.key())),
    }
}

/// Checks that a loaded fight is its run's own. `reported` is what came of giving it to the run.
pub(crate) fn check_pair(
    reported: Result<Outcome, RunRefusal>,
    outcome: Option<Outcome>,
) -> Result<(), Problem> {
    let is_astray = match reported {
        Ok(_) | Err(RunRefusal::FightGoesOn) => false,
        Err(RunRefusal::WrongStep) => outcome.is_none(),
        Err(_) => true,
    };
    InvalidSave::check([("run", !is_astray)]).map_err(|invalid| invalid_state(&invalid))
}

/// After a stage every input begins a fight, so the fight's hash tells all. On a map it does not.
pub fn hash(fight: &impl Fingerprint, run: Option<&Run>) -> StateHash {
    let own = fight.state_hash();
    run.filter(|run| run.map().is_some())
        .map_or(own, |run| (u64::from(own), u64::from(run.state_hash())).state_hash())
}

fn sight(t: Time, what: TraceHappening, sentence: Message) -> Sight {
    Sight { json: json!(TraceEvent { t, what, actor: Actor::Player }), sentence }
}

/// The beginning of the fight that a run waits for.
pub(crate) fn stage(
    host: &dyn RunHost,
    run: &Run,
    t: Time,
    [elite, environment]: [Option<&Label>; 2],
) -> Sight {
    let (stage, encounter) = (run.stage(), host.encounter(run.bout(host).encounter));
    let hp = run.hero().hp;
    let what = TraceHappening::Stage { stage: stage + 1, encounter, elite, environment, hp };
    sight(t, what, words::floor_with(run.map().is_some(), stage, encounter))
}

/// What a run's latest step did. A list of stages tells only what is bought.
pub(crate) fn news(host: &dyn RunHost, run: &Run, t: Time) -> Vec<Sight> {
    let (tables, is_fighting) = (host.tables(), run.step() == RunStep::Fight);
    let is_told = |news: &&_| !(is_fighting && matches!(news, News::Enter { .. }));
    let each = run.news().iter().filter(is_told).map(|news| {
        let what = TraceHappening::News { news: run.news_view(tables, *news) };
        sight(t, what, words::news(tables, run, *news))
    });
    each.filter(|_| run.map().is_some()).collect()
}

/// The option that was picked in the run `before`, and what came of it.
pub(crate) fn pick(
    host: &dyn RunHost,
    [before, after]: [&Run; 2],
    option: usize,
    t: Time,
) -> Vec<Sight> {
    let (tables, entries) = (host.tables(), before.options(host.tables()));
    let view = before.option_view(tables, &entries[option]);
    if before.map().is_some() {
        let sentence = msg!("run-picks", what = words::priced(tables, before, &entries[option]));
        let picked = sight(t, TraceHappening::Pick { option: view }, sentence);
        return [vec![picked], news(host, after, t)].concat();
    }
    let offers =
        entries.iter().filter_map(|entry| before.option_view(tables, entry).about).collect();
    let what = TraceHappening::Buy { upgrade: view.about, offers, coins: after.hero().coins };
    let bought = view.about.map(|name| msg!("trace-buys", name));
    vec![sight(t, what, bought.unwrap_or(msg!("trace-buys-nothing")))]
}
