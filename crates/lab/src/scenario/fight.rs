//! Taking a scenario's steps one after another, under any rule set.

use std::collections::BTreeMap;
use std::fmt::Debug;

use bossforge_boss::Insight;
use bossforge_core::{MoveId, Time};
use bossforge_pack::Problem;
use bossforge_pack::scenario::{Player, Scenario, Step};
use bossforge_words::{Arg, Message, msg};

use super::judge::{Checked, Fault, judge};
use super::record::{Record, stands_for};
use crate::request::Request;

/// A scenario whose ids and bots have been found.
pub(crate) trait Script: Debug {
    /// Its dice are those of the seed's fight 0.
    fn play(&self, seed: u64) -> Checked;
}

/// A fight that a scenario drives. An error says why a step cannot be taken.
pub(crate) trait ScriptedFight {
    type Input;

    fn log(&self) -> &[Record];

    fn is_over(&self) -> bool;

    /// The enemies that are in the fight.
    fn enemies(&self) -> Vec<Insight<'_>>;

    /// Gives a move to the enemy that has this [`Insight::index`].
    fn force(&mut self, enemy: usize, id: MoveId);

    /// Plays one turn or tick of a step, of which `played` have gone before.
    fn advance(&mut self, step: &Step<Self::Input>, played: Time) -> Result<(), Message>;
}

pub(crate) fn perform<S: ScriptedFight>(
    mut fight: S,
    scenario: &Scenario,
    steps: &[Step<S::Input>],
) -> Checked {
    for step in steps {
        let from = fight.log().len();
        let has_come = take(&mut fight, step)
            .map_err(|message| Fault::in_step(&step.origin, message, fight.log()))?;
        if let Some(until) = step.until.as_ref().filter(|_| !has_come) {
            return Err(Fault::missing(until, fight.log(), from));
        }
        judge(&step.expectations, fight.log(), from)?;
    }
    judge(&scenario.expectations, fight.log(), 0)
}

/// Takes a step, and says whether the event that it waits for has come.
fn take<S: ScriptedFight>(fight: &mut S, step: &Step<S::Input>) -> Result<bool, Message> {
    if fight.is_over() {
        return Err(msg!("scenario-after-end"));
    }
    let mut unread = fight.log().len();
    if let Some(name) = &step.force {
        let (enemy, id) = named(&fight.enemies(), step.target.as_deref())?
            .iter()
            .find_map(|enemy| Some((enemy.index, enemy.selector.moves.find(name)?)))
            .ok_or_else(|| msg!("scenario-nobody-has", name))?;
        fight.force(enemy, id);
    }
    let mut played = 0;
    while step.length != Some(played) {
        if fight.is_over() {
            // A `never` that was watched for less time than was asked has proved nothing.
            let is_open_ended = step.until.is_some() || matches!(step.player, Player::Bot(_));
            return if is_open_ended { Ok(false) } else { Err(msg!("scenario-cut-short")) };
        }
        fight.advance(step, played)?;
        let news = &fight.log()[unread..];
        if step.until.as_ref().is_some_and(|until| news.iter().any(|it| it.fits(until))) {
            return Ok(true);
        }
        (unread, played) = (fight.log().len(), played + 1);
    }
    Ok(false)
}

/// The enemies that a step's target stands for, or all if it has none. There is at least one.
pub(crate) fn named<'p>(
    enemies: &[Insight<'p>],
    target: Option<&str>,
) -> Result<Vec<Insight<'p>>, Message> {
    let is_meant =
        |it: &&Insight| target.is_none_or(|name| stands_for(name, &it.actor.to_string()));
    let meant: Vec<_> = enemies.iter().filter(is_meant).copied().collect();
    match target {
        _ if !meant.is_empty() => Ok(meant),
        Some(target) => Err(msg!("scenario-no-target", target, present = list(enemies))),
        None => Err(msg!("scenario-no-enemy")),
    }
}

pub(crate) fn needs_target(enemies: &[Insight]) -> Message {
    msg!("scenario-needs-target", present = list(enemies))
}

fn list(enemies: &[Insight]) -> Arg {
    Arg::list(enemies.iter().map(|enemy| enemy.actor.to_string()))
}

/// The bots that the steps call on, by name. `plan` reads one as `sim` would.
pub(crate) fn bots<'s, I, B>(
    scenario: &Scenario,
    steps: &'s [Step<I>],
    plan: impl Fn(Request) -> Result<B, Problem>,
) -> Result<BTreeMap<&'s str, B>, Problem> {
    let (id, conditions) = (scenario.encounter.as_str(), &scenario.conditions);
    let mut bots = BTreeMap::new();
    for step in steps {
        if let Player::Bot(name) = &step.player {
            let bot = plan(Request { id, bot: name, conditions, order: &[], seed: 0 });
            bots.insert(name.as_str(), bot.map_err(|problem| problem.placed(&name.origin))?);
        }
    }
    Ok(bots)
}
