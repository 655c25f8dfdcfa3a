//! A boss alone in the studio. The user is its game: the page sends damage, a distance and signals.

mod frame;

use std::sync::Arc;

use bossforge_boss::{Bosses, Call, News, Situation};
use bossforge_bots::boss::{Bot, Host};
use bossforge_core::{DiceKey, Id, Label, Outcome, Time, figure};
use bossforge_pack::{Pack, Problem};
use bossforge_record::{Catalog, Start, Step, Unlocks};
use bossforge_words::{Arg, msg};
use serde_json::Value as Json;

use crate::input_log::InputLog;
use crate::journal::Journal;
use crate::live::Live;
use crate::locale::Locale;
use crate::playable::{Carried, Driver, Opened, Playable, Screen, wrong_game};
use crate::protocol::{BattleBeat, BossInput, Choice, Genre, Reply, Request, Signal};

const SECOND: Time = 60;

#[derive(Debug)]
struct Stage {
    rules: Arc<Bosses>,
    key: DiceKey,
    live: Live<Bosses>,
    /// It is made afresh after anything that it could not have followed.
    host: Option<(Option<String>, Host)>,
    /// In a replay: the ticks that the page has asked for, less those that have been played.
    owed: i64,
    /// What has happened since the latest frame.
    beats: Vec<BattleBeat>,
}

impl Playable for Bosses {
    fn genre(&self) -> Genre {
        Genre::Boss
    }

    fn find_bot(&self, name: &str) -> Result<Option<String>, Problem> {
        Bot::named(self, name).map(|bot| Some(bot.name))
    }

    fn levels(&self, _: &Unlocks, locale: Locale) -> Vec<Choice> {
        locale.choices(self.labels("difficulty"))
    }

    fn open(self: Arc<Self>, start: &Start, from: Option<&Json>) -> Opened {
        let live = Live::begin(&*self, start, from)?;
        let (key, beats) = (start.key(), Vec::new());
        Ok(Box::new(Stage { rules: self, key, live, host: None, owed: 0, beats }))
    }
}

impl Screen for Stage {
    fn take(&mut self, step: &Step) -> Result<(), Problem> {
        self.live.take(&self.rules, step).map(drop)
    }

    fn answer(
        &mut self,
        request: Request,
        Driver { log, bot, is_following }: Driver,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        let Request::Boss { input } = request else { return Err(wrong_game()) };
        match input {
            BossInput::Ticks { count, .. } if is_following => self.follow(count, log, locale),
            _ if self.outcome().is_some() => {}
            BossInput::Ticks { count, .. } if bot.is_some() => {
                self.play(count.into(), bot, false, log, locale)?;
            }
            BossInput::Ticks { count, dps, gives_signals } => {
                for _ in 0..count {
                    let before = self.live.game.state.now();
                    self.play(1, None, gives_signals, log, locale)?;
                    if dps > 0 && self.live.game.state.now() / SECOND > before / SECOND {
                        self.make(Call::Damage { amount: figure(dps.into()) }, log, locale)?;
                    }
                }
            }
            BossInput::Damage { amount } => {
                self.make(Call::Damage { amount: figure(amount.into()) }, log, locale)?;
            }
            BossInput::Target { millimetres, degrees } => {
                self.make(Call::SetTarget { millimetres, degrees }, log, locale)?;
            }
            BossInput::Signal { signal } => {
                let call = self.call_for(signal).ok_or(Problem::new(msg!("alone-stale")))?;
                self.make(call, log, locale)?;
            }
        }
        let beats = std::mem::take(&mut self.beats);
        Ok(self.frame_after(beats, locale))
    }

    fn journal(&self) -> &Journal {
        &self.live.journal
    }

    fn outcome(&self) -> Option<Outcome> {
        self.live.game.outcome()
    }

    fn label(&self) -> &Label {
        &self.live.game.rules.label
    }

    fn difficulties(&self, locale: Locale) -> (Arg, Vec<Choice>) {
        ((&self.rules.normal).into(), self.rules.levels(&Unlocks::default(), locale))
    }

    fn frame(&self, locale: Locale) -> Vec<Reply> {
        self.frame_after(Vec::new(), locale)
    }

    fn state(&self) -> Json {
        self.live.game.state()
    }

    fn carry_over(&self, _: &Pack, is_loaded: bool) -> Option<Carried> {
        (!is_loaded).then_some(Carried { from: None, steps: self.live.steps })
    }
}

impl Stage {
    fn step(&mut self, step: &Step, locale: Locale) -> Result<(), Problem> {
        let events = self.live.take(&self.rules, step)?;
        self.beats.extend(events.iter().flat_map(|event| frame::beats(event, locale)).flatten());
        Ok(())
    }

    fn make(&mut self, call: Call, log: &mut InputLog, locale: Locale) -> Result<(), Problem> {
        log.record(Step::of(&call), |step| self.step(step, locale))
    }

    fn play(
        &mut self,
        ticks: Time,
        bot: Option<&str>,
        is_silent: bool,
        log: &mut InputLog,
        locale: Locale,
    ) -> Result<(), Problem> {
        let (seated, mut host) = self.host.take().unwrap_or_default();
        let state = self.live.game.state;
        if seated.as_deref() != bot {
            let bot = bot.map(|name| Bot::named(&self.rules, name)).transpose()?;
            host.seat(bot.as_ref(), &self.rules, &state, bossforge_bots::dice(self.key));
        }
        host.is_silent = is_silent;
        let until = state.now().saturating_add(ticks).min(self.live.game.limit);
        while self.outcome().is_none()
            && let Some(call) = host.next(&self.live.game.rules, &self.live.game.state, until)
        {
            self.make(call, log, locale)?;
        }
        self.host = Some((bot.map(str::to_owned), host));
        Ok(())
    }

    /// Plays the log on for some ticks. A turn is shown for a second.
    fn follow(&mut self, ticks: u8, log: &mut InputLog, locale: Locale) {
        let scale = self.rules.unit().pick(SECOND, 1);
        self.owed += i64::from(ticks);
        while self.owed > 0 {
            let before = self.live.game.state.now();
            if log.advance(|step| self.step(step, locale).ok()).is_none() {
                return self.owed = 0;
            }
            let passed = self.live.game.state.now().saturating_sub(before).saturating_mul(scale);
            self.owed -= i64::from(passed.min(5 * SECOND));
        }
    }

    /// There is none for a signal that the boss is not waiting for.
    fn call_for(&self, signal: Signal) -> Option<Call> {
        let state = &self.live.game.state;
        let (ticket, phase) = (state.current_move().map(|(_, ticket)| ticket), state.mind.phase);
        Some(match signal {
            Signal::SafePoint if state.move_progress()?.1 => return None,
            Signal::SafePoint => Call::ReachSafePoint { ticket: ticket? },
            Signal::Finish => Call::FinishMove { ticket: ticket? },
            Signal::Cancel => Call::CancelMove { ticket: ticket? },
            Signal::CompleteTransition => {
                let is_awaited =
                    { phase }.signal(&self.live.game.rules.mind.phases, phase.current());
                is_awaited.then_some(Call::CompleteTransition { phase: phase.current().index() })?
            }
            Signal::PlayerHeals => Call::Notify { news: News::PlayerHeals },
            Signal::PlayerGuards => Call::Notify { news: News::PlayerGuards },
            Signal::AllyDies => Call::Notify { news: News::AllyDies },
        })
    }
}
