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
use bossforge_pack::{Pack, Problem, Subject};
use bossforge_record::battle::{Call, before_stage};
use bossforge_record::{RuleSet, Start, Step, Unlocks};
use bossforge_turn::board::{Cell, Path};
use bossforge_turn::rules::{Level, Rules};
use bossforge_turn::{Event, Input, Observation, Run, RunStep};
use bossforge_words::{Arg, msg, narrate};
use serde_json::Value as Json;

use crate::journal::Journal;
use crate::live::Live;
use crate::locale::Locale;
use crate::playable::{Carried, Driver, Opened, Playable, Screen, wrong_game};
use crate::protocol::{BattleInput, Choice, Genre, Reply, Request};
use levels::{LISTED, level_choice, levels};

#[derive(Debug)]
struct Battle {
    rules: Arc<Rules>,
    subject: Subject,
    live: Live<Rules>,
    /// The run as the latest fight began.
    opening: Option<Run>,
    path: Path,
    /// The dice that a bot fights with, and those that it shops with.
    fighting: Dice,
    shopping: Dice,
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
        let dice = bossforge_bots::dice(start.key());
        let mut battle = Battle {
            subject: Subject::named(&self, &start.id)?,
            live: Live::begin(&*self, start, from)?,
            rules: self,
            opening: None,
            path: Path::new(),
            fighting: dice,
            shopping: dice,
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
        let Request::Battle { input } = request else { return Err(wrong_game()) };
        let rules = self.rules.clone();
        let call = match &input {
            BattleInput::Join { cell: [column, row], may_restart } => {
                Cell::new(*column, *row).into_iter().for_each(|cell| self.join(cell, *may_restart));
                return Ok(self.trail_reply(locale));
            }
            BattleInput::Back => {
                self.path.pop();
                return Ok(self.trail_reply(locale));
            }
            BattleInput::Clear => {
                self.path.clear();
                return Ok(self.trail_reply(locale));
            }
            &BattleInput::Play { target } => {
                Some(Call::Input(Input::Path { path: self.path, target }))
            }
            &BattleInput::Card { card, target } => Some(Call::Input(Input::Card { card, target })),
            &BattleInput::Choose { card } => Some(Call::Input(Input::Choose { card })),
            BattleInput::Pass => Some(Call::Input(Input::Pass)),
            BattleInput::Buy { upgrade } => {
                let upgrade = upgrade.as_deref();
                upgrade.map(|id| Problem::find("upgrade", &rules.upgrades, id)).transpose()?;
                Some(Call::Buy { upgrade })
            }
            BattleInput::BotTurn if driver.is_following => None,
            BattleInput::BotTurn => Some(self.ask_bot(&rules, driver.bot)),
        };
        let before = self.live.game.fight.view(&rules);
        let events = match call {
            Some(call) => driver.log.record(Step::of(&call), |step| self.step(&rules, step))?,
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
        self.subject.label(&self.rules)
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

    fn stage(&self) -> Option<usize> {
        self.live.game.run.map(|run| run.stage())
    }

    fn credit(&self, unlocks: &mut Unlocks) {
        self.unlocks().into_iter().for_each(|level| unlocks.unlock(&self.rules, level));
    }

    /// A run's earlier fights are settled, and only the latest is played again.
    fn carry_over(&self, pack: &Pack, is_loaded: bool) -> Option<Carried> {
        let rules = pack.turn().ok()?;
        let from = match self.opening.filter(|run| run.stage() > 0 || is_loaded) {
            Some(run) => Some(before_stage(rules, &run.under(&self.rules, rules)?)),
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
        self.opening = self.live.game.run;
        if let Some(run) = self.opening {
            let (_, key) = run.fight(&self.rules, self.live.game.setup.max_turns);
            self.fighting = bossforge_bots::dice(key);
        }
    }

    fn ask_bot<'p>(&mut self, rules: &'p Rules, bot: Option<&str>) -> Call<'p> {
        let (game, bot) = (&self.live.game, Bot::named(rules, bot.unwrap_or(USUAL_BOT)));
        let bot = bot.expect("a game has only bots that its pack knows");
        let bot = if game.run.is_some() { bot.in_run(rules) } else { bot };
        let seen = Observation::new(rules, &game.fight);
        match game.run.filter(|run| run.step() == RunStep::Choice) {
            Some(run) => {
                let upgrade = bot.buy(rules, &run, &mut self.shopping);
                Call::Buy { upgrade: upgrade.map(|id| rules.upgrades[id].label.id.as_str()) }
            }
            None if game.fight.outcome().is_some() || game.setup.is_hosted => {
                Call::Input(Input::Pass)
            }
            None => Call::Input(bot.turn(seen, &mut self.fighting)),
        }
    }

    fn trail_reply(&self, locale: Locale) -> Vec<Reply> {
        vec![Reply::Trail { trail: self.trail(locale) }]
    }

    fn unlocks(&self) -> Option<Level> {
        self.live.game.run?.unlocks(&self.rules)
    }
}
