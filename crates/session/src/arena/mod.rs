//! A fight in real time in the studio. The page owns the clock, and says how many ticks to play.

mod beats;
mod frame;
mod gear;
mod scene;
mod things;

use std::sync::Arc;

use bossforge_action::geometry::Angle;
use bossforge_action::rules::{Loadout, Rules, Style};
use bossforge_action::{ActorId, Controls, Event, Fight, Setup, TICKS_PER_SECOND};
use bossforge_bots::USUAL_BOT;
use bossforge_bots::action::{Bot, Crew};
use bossforge_core::{DiceKey, Label, Outcome, PRESETS};
use bossforge_pack::{Problem, words_for};
use bossforge_record::arena::{self, Call};
use bossforge_record::{Catalog, RuleSet, Start, Step, Unlocks};
use bossforge_run::Run;
use bossforge_words::{Arg, msg};
use serde_json::Value as Json;

use crate::input_log::InputLog;
use crate::journal::Journal;
use crate::live::Live;
use crate::locale::Locale;
use crate::picker::Picker;
use crate::playable::{Driver, Opened, Playable, Saving, Screen, wrong_game};
use crate::protocol::{ArenaBeat, ArenaInput, Choice, Genre, Pad, Reply, Request};

#[derive(Debug)]
struct Arena {
    rules: Arc<Rules>,
    /// In a run, it says only how the player began.
    setup: Setup,
    key: DiceKey,
    live: Live<Rules>,
    /// The bots at the controls. They are made afresh after anything that they could not have followed.
    crew: Option<(String, Crew)>,
    picker: Picker,
    saving: Saving,
}

impl Playable for Rules {
    fn genre(&self) -> Genre {
        Genre::Arena
    }

    fn bots(&self) -> Vec<String> {
        let styles = words_for::<Style>().iter().filter(|(_, style)| *style != Style::Mixed);
        let styled = styles.flat_map(|(style, _)| PRESETS.map(|id| format!("{id}:{style}")));
        ["random"].into_iter().chain(self.bots.ids()).map(str::to_owned).chain(styled).collect()
    }

    fn find_bot(&self, name: &str) -> Result<Option<String>, Problem> {
        Bot::named(self, name).map(|bot| (!bot.kind.is_dummy()).then_some(bot.name))
    }

    fn levels(&self, _: &Unlocks, locale: Locale) -> Vec<Choice> {
        locale.choices(self.labels("difficulty"))
    }

    fn open(self: Arc<Self>, start: &Start, from: Option<&Json>) -> Opened {
        let live = Live::begin(&*self, start, from)?;
        let usual = live.game.course.as_ref().map(|course| course.usual.clone());
        Ok(Box::new(Arena {
            setup: usual.map_or_else(|| arena::setup(&self, start), Ok)?,
            rules: self,
            key: start.key(),
            live,
            crew: None,
            picker: Picker::new(start),
            saving: Saving::StateAlone,
        }))
    }
}

impl Screen for Arena {
    fn take(&mut self, step: &Step) -> Result<(), Problem> {
        self.live.take(&self.rules, step).map(drop)
    }

    fn answer(
        &mut self,
        request: Request,
        driver: Driver,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        self.saving = Saving::StateAlone;
        let input = match request {
            Request::Arena { input } => input,
            Request::Pick { option } => return self.pick(option, driver, locale),
            _ => return Err(wrong_game()),
        };
        self.crew.take_if(|(bot, _)| driver.bot.unwrap_or(USUAL_BOT) != bot);
        match input {
            ArenaInput::Ticks { count, .. } if driver.is_following => {
                Ok(self.follow(count, driver.log, locale))
            }
            ArenaInput::Ticks { count, .. } if u32::from(count) > TICKS_PER_SECOND => {
                Err(Problem::new(msg!("too-many-ticks", most = TICKS_PER_SECOND)))
            }
            ArenaInput::Ticks { count, controls } => self.play(count, &controls, driver, locale),
            ArenaInput::Gear { change } => {
                if let Some(change) = change {
                    let step = Step::of(&self.call_for(change)?);
                    driver.log.record(step, |step| self.take(step))?;
                    self.crew = None;
                }
                Ok([self.frame(locale), vec![Reply::Gear { sheet: self.sheet(locale) }]].concat())
            }
        }
    }

    fn journal(&self) -> &Journal {
        &self.live.journal
    }

    fn outcome(&self) -> Option<Outcome> {
        Rules::outcome(&self.live.game)
    }

    fn label(&self) -> &Label {
        let own = &self.rules.encounters[self.setup.encounter].label;
        self.run().map_or(own, |run| &self.rules.run.runs[run.id()].label)
    }

    fn difficulties(&self, locale: Locale) -> (Arg, Vec<Choice>) {
        let own = &self.rules.difficulties[self.setup.difficulty].label;
        (own.into(), self.rules.levels(&Unlocks::default(), locale))
    }

    fn scene(&self, locale: Locale) -> Option<Reply> {
        Some(Reply::Scene { scene: self.setting(locale) })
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

    fn saving(&self) -> Saving {
        self.saving
    }
}

impl Arena {
    fn fight(&self) -> &Fight {
        &self.live.game.fight
    }

    fn pick(
        &mut self,
        option: Option<usize>,
        Driver { log, bot, is_following }: Driver,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        if option.is_none() && is_following {
            log.advance(|step| self.take(step).ok());
        } else {
            let (game, bot) = (&self.live.game, Bot::named(&self.rules, bot.unwrap_or(USUAL_BOT))?);
            let game = game.run.as_ref().zip(game.course.as_deref());
            let step = self.picker.step(&*self.rules, game, option, &bot.taste())?;
            log.record(step, |step| self.take(step))?;
        }
        self.crew = None;
        let scene = self.scene(locale).filter(|_| self.live.steps == 0);
        Ok(scene.into_iter().chain(self.frame(locale)).collect())
    }

    /// That of the player whom the page shows.
    fn loadout(&self) -> Loadout {
        self.fight().loadout(ActorId::PLAYER).expect("every fight has a first player")
    }

    fn play(
        &mut self,
        count: u8,
        pad: &Pad,
        Driver { log, bot, .. }: Driver,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        let (rules, mut controls, mut beats) = (self.rules.clone(), controls(pad), Vec::new());
        let second = self.fight().now() / TICKS_PER_SECOND;
        for _ in 0..count {
            if self.fight().outcome().is_some() {
                break;
            }
            let step = Step::of(&Call::tick(&rules, &self.with_bots(controls, bot), &[]));
            let events = log.record(step, |step| self.live.take(&rules, step))?;
            beats.extend(self.beats(&events, locale));
            controls = controls.held();
        }
        if self.fight().now() / TICKS_PER_SECOND == second && self.fight().outcome().is_none() {
            self.saving = Saving::NotYet;
        }
        Ok(self.frame_after(beats, locale))
    }

    /// Each player's controls for the next tick. The page has the first, unless a bot plays them all.
    fn with_bots(&mut self, own: Controls, bot: Option<&str>) -> Vec<Controls> {
        let (rules, fight, plays) = (&*self.rules, &self.live.game.fight, bot.unwrap_or(USUAL_BOT));
        let fresh = || {
            let bot = Bot::named(rules, plays).expect("a game has only bots that its pack knows");
            let key = self.live.game.run.as_ref().map_or(self.key, |run| run.bout(rules).key);
            (plays.to_owned(), Crew::new(&[bot], rules, fight, key))
        };
        let mut all = self.crew.get_or_insert_with(fresh).1.tick(rules, fight).0.to_vec();
        if bot.is_none() {
            all[0] = own;
        }
        all
    }

    /// Plays `count` ticks of the log, or as many as it has.
    fn follow(&mut self, count: u8, log: &mut InputLog, locale: Locale) -> Vec<Reply> {
        let (rules, mut beats) = (self.rules.clone(), Vec::new());
        let end = self.fight().now() + u32::from(count);
        while self.fight().now() < end
            && self.fight().outcome().is_none()
            && let Some(events) = log.advance(|step| self.live.take(&rules, step).ok())
        {
            beats.extend(self.beats(&events, locale));
        }
        self.frame_after(beats, locale)
    }

    fn beats(&self, events: &[Event], locale: Locale) -> Vec<ArenaBeat> {
        let view = self.fight().view(&self.rules);
        events.iter().filter_map(|event| beats::of(event, view, locale)).collect()
    }
}

fn controls(pad: &Pad) -> Controls {
    let angle = |degrees: Option<i16>| degrees.map(|degrees| Angle::degrees(degrees.into()));
    let mut held = Controls::new();
    (held.heading, held.aim) = (angle(pad.heading), angle(pad.aim));
    (held.block, held.charge, held.item) = (pad.block, pad.charge, pad.item);
    held.gait = pad.gait;
    pad.presses.iter().copied().fold(held, Controls::press)
}
