//! A match battle in the studio: one fight, or a run of them.

mod beats;
mod frame;
mod hand;
mod levels;
mod trail;

use std::sync::Arc;

use bossforge_bots::USUAL_BOT;
use bossforge_bots::turn::Bot;
use bossforge_core::{Dice, Label, Outcome};
use bossforge_pack::{Pack, Problem};
use bossforge_record::battle::Call;
use bossforge_record::{RuleSet, Start, Step, Unlocks, before_fight};
use bossforge_run::{Run, RunStep};
use bossforge_turn::board::{Cell, Path};
use bossforge_turn::rules::{Level, Rules};
use bossforge_turn::{Event, Input, Observation};
use bossforge_words::{Arg, msg, narrate};
use serde_json::Value as Json;

use crate::journal::Journal;
use crate::live::Live;
use crate::locale::Locale;
use crate::picker::Picker;
use crate::playable::{Carried, Driver, Opened, Playable, Screen, wrong_game};
use crate::protocol::{BattleInput, Choice, Genre, Reply, Request};
use levels::{LISTED, level_choice, levels};

#[derive(Debug)]
struct Battle {
    rules: Arc<Rules>,
    live: Live<Rules>,
    /// The run as the latest fight began.
    opening: Option<Run>,
    path: Path,
    /// Those that a bot fights with.
    dice: Dice,
    picker: Picker,
}

impl Playable for Rules {
    fn genre(&self) -> Genre {
        if self.has_deck() { Genre::Deck } else { Genre::Battle }
    }

    fn check_controls(&self) -> Result<(), Problem> {
        let no_board = || Problem::new(msg!("play-no-board")).help(msg!("play-no-board-help"));
        if self.has_player() { Ok(()) } else { Err(no_board()) }
    }

    fn find_bot(&self, name: &str) -> Result<Option<String>, Problem> {
        Bot::named(self, name).map(|bot| (!bot.kind().is_dummy()).then_some(bot.name))
    }

    fn levels(&self, unlocks: &Unlocks, locale: Locale) -> Vec<Choice> {
        levels(self, Some(unlocks), locale)
    }

    fn open(self: Arc<Self>, start: &Start, from: Option<&Json>) -> Opened {
        let mut battle = Battle {
            live: Live::begin(&*self, start, from)?,
            rules: self,
            opening: None,
            path: Path::new(),
            dice: bossforge_bots::dice(start.key()),
            picker: Picker::new(start),
        };
        battle.begin_stage();
        Ok(Box::new(battle))
    }
}

impl Screen for Battle {
    fn take(&mut self, step: &Step) -> Result<(), Problem> {
        self.step(&self.rules.clone(), step).map(drop)
    }

    fn answer(
        &mut self,
        request: Request,
        driver: Driver,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        let (rules, input) = (self.rules.clone(), |input| Some(Step::of(&Call::Input(input))));
        let step = match request {
            Request::Battle { input: BattleInput::Join { cell: [column, row], may_restart } } => {
                Cell::new(column, row).into_iter().for_each(|cell| self.join(cell, may_restart));
                return Ok(self.trail_reply(locale));
            }
            Request::Battle { input: BattleInput::Back } => {
                self.path.pop();
                return Ok(self.trail_reply(locale));
            }
            Request::Battle { input: BattleInput::Clear } => {
                self.path.clear();
                return Ok(self.trail_reply(locale));
            }
            Request::Battle { input: given } => match given {
                BattleInput::Play { target } => input(Input::Path { path: self.path, target }),
                BattleInput::Card { card, target } => input(Input::Card { card, target }),
                BattleInput::Choose { card } => input(Input::Choose { card }),
                BattleInput::Item { item, target } => input(Input::Item { item, target }),
                BattleInput::Pass => input(Input::Pass),
                _ if driver.is_following => None,
                _ => Some(self.ask_bot(driver.bot)?),
            },
            Request::Pick { option: None } if driver.is_following => None,
            Request::Pick { option } => Some(self.pick(option, &self.bot(driver.bot))?),
            _ => return Err(wrong_game()),
        };
        let before = self.live.game.fight.view(&rules);
        let events = match step {
            Some(step) => driver.log.record(step, |step| self.step(&rules, step))?,
            None => driver.log.advance(|step| self.step(&rules, step).ok()).unwrap_or_default(),
        };
        self.path.clear();
        Ok(self.frame_after(beats::of(&before, &events, locale), locale))
    }

    fn journal(&self) -> &Journal {
        &self.live.journal
    }

    fn outcome(&self) -> Option<Outcome> {
        Rules::outcome(&self.live.game)
    }

    fn label(&self) -> &Label {
        let own = &self.rules.encounters[self.live.game.setup.encounter].label;
        self.run().map_or(own, |run| &self.rules.run.runs[run.id()].label)
    }

    fn difficulties(&self, locale: Locale) -> (Arg, Vec<Choice>) {
        let (rules, level) = (&*self.rules, self.live.game.setup.level);
        let mut choices = levels(rules, None, locale);
        choices.extend((level.number > LISTED).then(|| level_choice(rules, level, locale)));
        (narrate::difficulty(level.shown(rules)), choices)
    }

    fn frame(&self, locale: Locale) -> Vec<Reply> {
        self.frame_after(Vec::new(), locale)
    }

    fn state(&self) -> Json {
        self.live.game.state(&self.rules)
    }

    fn run(&self) -> Option<&Run> {
        self.live.game.run.as_ref()
    }

    fn credit(&self, unlocks: &mut Unlocks) {
        self.unlocks().into_iter().for_each(|level| unlocks.unlock(&self.rules, level));
    }

    /// A run's earlier fights are settled, and only the latest is played again.
    fn carry_over(&self, pack: &Pack, is_loaded: bool) -> Option<Carried> {
        let rules = pack.turn().ok()?;
        let starts = [&self.rules.player.hero(), &rules.player.hero()];
        let from = match self
            .opening
            .as_ref()
            .filter(|run| run.stage() > 0 || run.event().is_some() || is_loaded)
        {
            Some(run) => Some(before_fight(rules, &run.under([&*self.rules, rules], starts)?)),
            None => None,
        };
        Some(Carried { from, steps: self.live.steps })
    }
}

impl Battle {
    fn step<'p>(&mut self, rules: &'p Rules, step: &Step) -> Result<Vec<Event<'p>>, Problem> {
        let events = self.live.take(rules, step)?;
        if self.live.steps == 0 {
            self.begin_stage();
        }
        Ok(events)
    }

    fn begin_stage(&mut self) {
        self.opening.clone_from(&self.live.game.run);
        if let Some(run) = &self.opening {
            self.dice = bossforge_bots::dice(run.bout(&*self.rules).key);
        }
    }

    fn bot(&self, name: Option<&str>) -> Bot {
        let bot = Bot::named(&self.rules, name.unwrap_or(USUAL_BOT));
        let bot = bot.expect("a game has only bots that its pack knows");
        self.run().iter().fold(bot, |bot, run| bot.in_run(&self.rules, run.id()))
    }

    fn pick(&mut self, option: Option<usize>, bot: &Bot) -> Result<Step, Problem> {
        let game = self.live.game.run.as_ref().zip(self.live.game.course.as_deref());
        self.picker.step(&*self.rules, game, option, &bot.taste())
    }

    fn ask_bot(&mut self, name: Option<&str>) -> Result<Step, Problem> {
        let (game, bot) = (&self.live.game, self.bot(name));
        let input = match &game.run {
            Some(run) if run.step() == RunStep::Choice => return self.pick(None, &bot),
            _ if game.fight.outcome().is_some() || game.setup.is_hosted => Input::Pass,
            _ => bot.turn(Observation::new(&self.rules, &game.fight), &mut self.dice),
        };
        Ok(Step::of(&Call::Input(input)))
    }

    fn trail_reply(&self, locale: Locale) -> Vec<Reply> {
        vec![Reply::Trail { trail: self.trail(locale) }]
    }

    fn unlocks(&self) -> Option<Level> {
        let won = self.run().filter(|run| run.outcome() == Some(Outcome::Win))?;
        Level::from(won.level()).unlocks(&self.rules)
    }
}
