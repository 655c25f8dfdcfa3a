//! Scenarios: their set-up, and what their steps share under any rule set.
//!
//! They name things in the compiled tables, which lack whatever could not be read, so they are
//! compiled only for a pack that has no other error.

mod action;
mod boss;
mod glossary;
mod pattern;
mod turn;

use bossforge_core::Time;
use bossforge_words::{Arg, msg};

pub(super) use action::compile as of_real_time;
pub(super) use boss::compile as of_bosses;
use glossary::Glossary;
pub(super) use turn::compile as of_turns;

use crate::origin::Origin;
use crate::problem::{Problem, Problems};
use crate::scenario::{Expectations, Player, Scenario, Step, Steps};
use crate::schema::scenario::conditions::ConditionKeys;
use crate::schema::scenario::event::Event;
use crate::schema::scenario::{self as keys, CommonStep, Staging};
use crate::schema::{Field, List, MANY, Short};
use crate::tree::At;
use crate::{Conditions, Content};

struct Compiler<'a> {
    content: &'a Content,
    glossary: Glossary<'a>,
    problems: &'a mut Problems,
}

/// A key's name, and where it is written if it is.
type Mention<'k> = (&'static str, Option<&'k Origin>);

fn mention<'k, T>(key: &'static str, field: &'k Field<T>) -> Mention<'k> {
    (key, field.get().map(|given| &given.origin))
}

/// A step's `target`, unless it is there to say whose move is forced.
fn unforced_target<E>(keys: &CommonStep<E>) -> Mention<'_> {
    let (key, origin) = mention("target", &keys.target);
    (key, origin.filter(|_| keys.force.is_absent()))
}

impl<'a> Compiler<'a> {
    fn new(content: &'a Content, problems: &'a mut Problems) -> Option<Self> {
        let is_sound = problems.errors() == 0;
        is_sound.then(|| Self { content, glossary: Glossary::new(content), problems })
    }

    /// Checking stops at the last error that can be shown, since each takes a search of the pack to word.
    fn has_room(&self) -> Option<()> {
        (!self.problems.is_full()).then_some(())
    }

    fn keep_at<T>(&mut self, result: Result<T, Problem>, origin: &Origin) -> Option<T> {
        self.problems.keep(result.map_err(|problem| problem.placed(origin)))
    }

    /// The name that a key gives, if it is that of a `kind` of thing.
    fn name(&mut self, kind: &str, field: &Field<String>, owner: Option<&str>) -> Option<String> {
        let name = field.get()?;
        self.keep_at(self.glossary.check(kind, name, owner), &name.origin)?;
        Some(name.value.clone())
    }

    fn scenario<S>(
        &mut self,
        id: &At<&str>,
        keys: &Staging,
        own: &ConditionKeys<S>,
        steps: Steps,
        expectations: Expectations,
    ) -> Option<Scenario> {
        let encounter = keys.encounter.required("encounter", &id.origin, self.problems)?;
        self.keep_at(self.can_start(encounter, &Conditions::default()), &encounter.origin)?;
        let mut conditions = Conditions::default();
        // They are added one by one, so that an error is at the key that causes it.
        for (key, value) in &own.given {
            let more = conditions.with(key, value).expect("the key was read as its own type");
            if self.keep_at(self.can_start(encounter, &more), &value.origin).is_some() {
                conditions = more;
            }
        }
        let texts = |list: &[At<String>]| list.iter().map(|it| it.value.clone()).collect();
        Some(Scenario {
            id: id.value.to_owned(),
            origin: id.origin.clone(),
            encounter: encounter.value.clone(),
            seed: keys.seed.number(),
            conditions,
            changes: keys.set.get().map(|changes| changes.with(texts(changes))),
            steps,
            expectations,
        })
    }

    fn can_start(&self, id: &str, conditions: &Conditions) -> Result<(), Problem> {
        match self.content {
            Content::Turn(rules) => conditions
                .for_fight(rules, Problem::find("encounter", &rules.encounters, id)?)
                .map(drop),
            Content::Action(rules) => conditions.for_action(rules, id).map(drop),
            Content::Boss(bosses) => conditions.for_boss(bosses, id).map(drop),
        }
    }

    /// With no steps no time passes, and any `never` would hold.
    fn check_has_steps<S>(&mut self, id: &At<&str>, steps: &Field<List<S, MANY>>) {
        if let Some(none) =
            steps.required("step", &id.origin, self.problems).filter(|it| it.is_empty())
        {
            self.problems.error(&none.origin, msg!("empty-list"));
        }
    }

    /// A scenario that could never fail for what happens in it would only give false comfort.
    fn check_expects_something<'k, E: 'k>(
        &mut self,
        id: &At<&str>,
        whole: &'k keys::Expectations<E>,
        mut steps: impl Iterator<Item = &'k CommonStep<E>>,
    ) {
        let is_idle = |keys: &keys::Expectations<E>| {
            keys.expect.items().is_empty() && keys.never.items().is_empty()
        };
        if is_idle(whole) && steps.all(|it| is_idle(&it.expectations) && it.until.is_absent()) {
            self.problems.push(
                Problem::at(&id.origin, msg!("idle-scenario", id = id.value))
                    .help(msg!("idle-scenario-help")),
            );
        }
    }

    fn step<I, V>(
        &mut self,
        origin: &Origin,
        keys: &CommonStep<Short<Event<V>>>,
        input: I,
        length: Option<Time>,
    ) -> Step<I> {
        let target = self.name("enemy", &keys.target, None);
        Step {
            origin: origin.clone(),
            force: self.name("move", &keys.force, target.as_deref()),
            target,
            player: keys.bot.get().cloned().map_or(Player::Script(input), Player::Bot),
            length,
            until: keys.until.get().and_then(|event| self.pattern(event)),
            expectations: self.expectations(&keys.expectations),
        }
    }

    /// Reports each of these keys that is written, as not going with `action`.
    fn refuse_beside<'k>(&mut self, action: &str, keys: impl IntoIterator<Item = Mention<'k>>) {
        for (key, origin) in keys.into_iter().filter_map(|(key, origin)| Some((key, origin?))) {
            self.problems.error(origin, msg!("wrong-option", key, action));
        }
    }

    /// Reports a step that has none of these keys.
    fn require_any(&mut self, step: &Origin, keys: &[Mention]) {
        if keys.iter().all(|(_, origin)| origin.is_none()) {
            let words = Arg::list(keys.iter().map(|(key, _)| *key));
            self.problems
                .push(Problem::at(step, msg!("idle-step")).help(msg!("choose-from", words)));
        }
    }
}
