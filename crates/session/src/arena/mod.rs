//! A fight in real time in the studio. The page owns the clock, and says how many ticks to play.

mod beats;
mod frame;
mod gear;
mod log;
mod scene;
mod stage;

use std::sync::Arc;

use bossforge_action::geometry::Angle;
use bossforge_action::rules::Rules;
use bossforge_action::{Button, Controls, Gait, Seen, Setup, TICKS_PER_SECOND};
use bossforge_bots::action::{Bot, Pilot};
use bossforge_core::{Label, Outcome};
use bossforge_pack::Problem;
use bossforge_record::arena::{self, Call};
use bossforge_record::{Script, Start, Step};
use bossforge_words::{Arg, msg};
use serde_json::Value as Json;

use crate::journal::Journal;
use crate::protocol::{ArenaInput, Menu, Pace, Pad, Press, Reply};
use crate::tape::Tape;
use crate::voice::Voice;
use stage::Stage;

#[derive(Debug)]
pub(crate) struct Arena {
    rules: Arc<Rules>,
    setup: Setup,
    start: Start,
    /// The saved state that the tape begins in, if not at the beginning.
    from: Option<Json>,
    stage: Stage,
    tape: Tape,
    bot: Option<Bot>,
    /// The bot at the controls. It is made afresh after anything that it could not have followed.
    pilot: Option<Pilot>,
}

impl Arena {
    pub(crate) fn open(rules: Arc<Rules>, script: Script) -> Result<Self, Problem> {
        let Script { start, from, steps } = script;
        let (setup, tape) = (arena::setup(&rules, &start)?, Tape::of(steps));
        let stage = Stage::begin(&rules, &start, from.as_ref())?;
        Ok(Self { rules, setup, start, from, stage, tape, bot: None, pilot: None })
    }

    pub(crate) fn take(&mut self, input: ArenaInput, voice: Voice) -> Result<Vec<Reply>, Problem> {
        match input {
            ArenaInput::Ticks { count, .. } if u32::from(count) > TICKS_PER_SECOND => {
                Err(Problem::new(msg!("too-many-ticks", most = TICKS_PER_SECOND)))
            }
            ArenaInput::Ticks { count, controls } => self.play(count, &controls, voice),
            ArenaInput::Gear { change } => {
                if let Some(change) = change {
                    self.record(&self.call_for(change)?)?;
                    self.pilot = None;
                }
                Ok([self.frame(voice), vec![Reply::Gear { sheet: self.sheet(voice) }]].concat())
            }
        }
    }

    fn play(&mut self, count: u8, pad: &Pad, voice: Voice) -> Result<Vec<Reply>, Problem> {
        let (rules, mut controls, mut beats) = (self.rules.clone(), controls(pad), Vec::new());
        for _ in 0..count {
            if self.stage.fight.outcome().is_some() {
                break;
            }
            if let Some(bot) = &self.bot {
                let (seen, dice) =
                    (Seen::new(&rules, &self.stage.fight), bossforge_bots::dice(self.start.key()));
                controls = *self.pilot.get_or_insert_with(|| bot.pilot(seen, dice)).tick(seen).0;
            }
            let step = Step::of(&Call::tick(&rules, &controls, &[]));
            let events = self.stage.take(&rules, &step)?;
            self.tape.record(step);
            let view = self.stage.fight.view(&rules);
            beats.extend(events.iter().filter_map(|event| beats::of(event, view, voice)));
            controls = controls.held();
        }
        Ok(self.frame_after(beats, voice))
    }

    /// Plays `count` ticks of the tape, or as many as it has.
    pub(crate) fn follow(&mut self, count: u8, voice: Voice) -> Vec<Reply> {
        let (rules, mut beats) = (self.rules.clone(), Vec::new());
        let end = self.stage.fight.now() + u32::from(count);
        while self.stage.fight.now() < end
            && let Some(events) = self.tape.advance(|step| self.stage.take(&rules, step).ok())
        {
            let view = self.stage.fight.view(&rules);
            beats.extend(events.iter().filter_map(|event| beats::of(event, view, voice)));
        }
        self.frame_after(beats, voice)
    }

    fn record(&mut self, call: &Call) -> Result<(), Problem> {
        let step = Step::of(call);
        self.stage.take(&self.rules, &step)?;
        self.tape.record(step);
        Ok(())
    }

    pub(crate) fn force(&mut self, actor: &str, id: &str) -> Result<(), Problem> {
        self.record(&Call::Force { actor, id })
    }

    pub(crate) fn replay(&mut self, to: Option<usize>) {
        let stage = Stage::begin(&self.rules, &self.start, self.from.as_ref());
        (self.stage, self.pilot) = (stage.expect("it has begun in this way before"), None);
        self.tape.replay(to, |step| self.stage.take(&self.rules, step).is_ok());
    }

    pub(crate) fn script(&self) -> Script {
        let (start, from) = (self.start.clone(), self.from.clone());
        Script { start, from, steps: self.tape.played().to_vec() }
    }

    pub(crate) fn is_won(&self) -> bool {
        self.stage.fight.outcome() == Some(Outcome::Win)
    }

    pub(crate) fn bot(&self) -> Option<&Bot> {
        self.bot.as_ref()
    }

    pub(crate) fn give_to(&mut self, bot: Option<Bot>) {
        (self.bot, self.pilot) = (bot, None);
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.stage.journal
    }

    pub(crate) fn tape(&self) -> &Tape {
        &self.tape
    }

    pub(crate) fn label(&self) -> &Label {
        &self.rules.encounters[self.setup.encounter].label
    }

    pub(crate) fn difficulty(&self) -> Arg {
        (&self.rules.difficulties[self.setup.difficulty].label).into()
    }

    pub(crate) fn menus(&self, voice: Voice) -> Vec<Menu> {
        let rules = &*self.rules;
        let members = rules.encounters[self.setup.encounter].members.iter();
        vec![
            voice.difficulty_menu(voice.rows(&rules.difficulties)),
            voice.phase_menu(members.map(|member| &rules.enemies[member.enemy].mind.phases)),
            voice.menu("build", msg!("menu-build"), voice.rows(&rules.builds)),
            voice.menu("weapon", msg!("menu-weapon"), voice.rows(&rules.weapons)),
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
