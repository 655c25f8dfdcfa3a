//! A fight in real time in the studio. The page owns the clock, and says how many ticks to play.

mod beats;
mod frame;
mod gear;
mod live;
mod log;
mod scene;

use std::sync::Arc;

use bossforge_action::geometry::Angle;
use bossforge_action::rules::Rules;
use bossforge_action::{Button, Controls, Gait, Observation, Setup, TICKS_PER_SECOND};
use bossforge_bots::action::{Bot, Pilot};
use bossforge_core::{Label, Outcome};
use bossforge_pack::Problem;
use bossforge_record::arena::{self, Call};
use bossforge_record::{Script, Start, Step};
use bossforge_words::{Arg, msg};
use serde_json::Value as Json;

use crate::input_log::InputLog;
use crate::journal::Journal;
use crate::locale::Locale;
use crate::protocol::{ArenaInput, Menu, Pace, Pad, Press, Reply};
use live::LiveFight;

#[derive(Debug)]
pub(crate) struct Arena {
    rules: Arc<Rules>,
    setup: Setup,
    start: Start,
    /// The saved state that the input log begins in, if not at the beginning.
    from: Option<Json>,
    live: LiveFight,
    input_log: InputLog,
    bot: Option<Bot>,
    /// The bot at the controls. It is made afresh after anything that it could not have followed.
    pilot: Option<Pilot>,
}

impl Arena {
    pub(crate) fn open(rules: Arc<Rules>, script: Script) -> Result<Self, Problem> {
        let Script { start, from, steps } = script;
        let (setup, input_log) = (arena::setup(&rules, &start)?, InputLog::of(steps));
        let live = LiveFight::begin(&rules, &start, from.as_ref())?;
        Ok(Self { rules, setup, start, from, live, input_log, bot: None, pilot: None })
    }

    pub(crate) fn take(
        &mut self,
        input: ArenaInput,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        match input {
            ArenaInput::Ticks { count, .. } if u32::from(count) > TICKS_PER_SECOND => {
                Err(Problem::new(msg!("too-many-ticks", most = TICKS_PER_SECOND)))
            }
            ArenaInput::Ticks { count, controls } => self.play(count, &controls, locale),
            ArenaInput::Gear { change } => {
                if let Some(change) = change {
                    self.record(&self.call_for(change)?)?;
                    self.pilot = None;
                }
                Ok([self.frame(locale), vec![Reply::Gear { sheet: self.sheet(locale) }]].concat())
            }
        }
    }

    fn play(&mut self, count: u8, pad: &Pad, locale: Locale) -> Result<Vec<Reply>, Problem> {
        let (rules, mut controls, mut beats) = (self.rules.clone(), controls(pad), Vec::new());
        for _ in 0..count {
            if self.live.fight.outcome().is_some() {
                break;
            }
            if let Some(bot) = &self.bot {
                let (seen, dice) = (
                    Observation::new(&rules, &self.live.fight),
                    bossforge_bots::dice(self.start.key()),
                );
                controls = *self.pilot.get_or_insert_with(|| bot.pilot(seen, dice)).tick(seen).0;
            }
            let step = Step::of(&Call::tick(&rules, &controls, &[]));
            let events = self.live.take(&rules, &step)?;
            self.input_log.record(step);
            let view = self.live.fight.view(&rules);
            beats.extend(events.iter().filter_map(|event| beats::of(event, view, locale)));
            controls = controls.held();
        }
        Ok(self.frame_after(beats, locale))
    }

    /// Plays `count` ticks of the input log, or as many as it has.
    pub(crate) fn follow(&mut self, count: u8, locale: Locale) -> Vec<Reply> {
        let (rules, mut beats) = (self.rules.clone(), Vec::new());
        let end = self.live.fight.now() + u32::from(count);
        while self.live.fight.now() < end
            && let Some(events) = self.input_log.advance(|step| self.live.take(&rules, step).ok())
        {
            let view = self.live.fight.view(&rules);
            beats.extend(events.iter().filter_map(|event| beats::of(event, view, locale)));
        }
        self.frame_after(beats, locale)
    }

    fn record(&mut self, call: &Call) -> Result<(), Problem> {
        let step = Step::of(call);
        self.live.take(&self.rules, &step)?;
        self.input_log.record(step);
        Ok(())
    }

    pub(crate) fn force(&mut self, actor: &str, id: &str) -> Result<(), Problem> {
        self.record(&Call::Force { actor, id })
    }

    pub(crate) fn replay(&mut self, to: Option<usize>) {
        let live = LiveFight::begin(&self.rules, &self.start, self.from.as_ref());
        (self.live, self.pilot) = (live.expect("it has begun in this way before"), None);
        self.input_log.replay(to, |step| self.live.take(&self.rules, step).is_ok());
    }

    pub(crate) fn script(&self) -> Script {
        let (start, from) = (self.start.clone(), self.from.clone());
        Script { start, from, steps: self.input_log.played().to_vec() }
    }

    pub(crate) fn is_won(&self) -> bool {
        self.live.fight.outcome() == Some(Outcome::Win)
    }

    pub(crate) fn bot(&self) -> Option<&Bot> {
        self.bot.as_ref()
    }

    pub(crate) fn give_to(&mut self, bot: Option<Bot>) {
        (self.bot, self.pilot) = (bot, None);
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.live.journal
    }

    pub(crate) fn input_log(&self) -> &InputLog {
        &self.input_log
    }

    pub(crate) fn label(&self) -> &Label {
        &self.rules.encounters[self.setup.encounter].label
    }

    pub(crate) fn difficulty(&self) -> Arg {
        (&self.rules.difficulties[self.setup.difficulty].label).into()
    }

    pub(crate) fn menus(&self, locale: Locale) -> Vec<Menu> {
        let rules = &*self.rules;
        let members = rules.encounters[self.setup.encounter].members.iter();
        vec![
            locale.difficulty_menu(locale.rows(&rules.difficulties)),
            locale.phase_menu(members.map(|member| &rules.enemies[member.enemy].mind.phases)),
            locale.menu("build", msg!("menu-build"), locale.rows(&rules.builds)),
            locale.menu("weapon", msg!("menu-weapon"), locale.rows(&rules.weapons)),
        ]
    }
}

fn controls(pad: &Pad) -> Controls {
    let angle = |degrees: Option<i16>| degrees.map(|degrees| Angle::degrees(degrees.into()));
    let mut held = Controls::new();
    (held.heading, held.aim) = (angle(pad.heading), angle(pad.aim));
    (held.block, held.charge, held.item) = (pad.block, pad.charge, pad.item);
    held.gait = match pad.gait {
        Pace::Walk => Gait::Walk,
        Pace::Run => Gait::Run,
        Pace::Sprint => Gait::Sprint,
    };
    let buttons = pad.presses.iter().map(|press| match press {
        Press::Roll => Button::Roll,
        Press::Parry => Button::Parry,
        Press::Light => Button::Light,
        Press::Heavy => Button::Heavy,
        Press::Skill => Button::Skill,
        Press::Item => Button::Item,
        Press::PickUp => Button::PickUp,
        Press::LockOn => Button::LockOn,
        Press::NextTarget => Button::NextTarget,
    });
    buttons.fold(held, Controls::press)
}
