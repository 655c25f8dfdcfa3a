//! A match battle in the studio: one fight, or a run of them.

mod beats;
mod frame;
mod levels;
mod live;
mod log;
mod trail;

use std::sync::Arc;

use bossforge_bots::BotKind;
use bossforge_bots::action::Bot;
use bossforge_core::{Dice, Label, Outcome};
use bossforge_pack::{Problem, Subject};
use bossforge_record::battle::{Call, before_stage};
use bossforge_record::{Script, Start, Step, Unlocks};
use bossforge_turn::board::{Cell, Path};
use bossforge_turn::rules::{Level, Rules};
use bossforge_turn::{Input, Observation, RunStep};
use bossforge_words::{Arg, msg, narrate};
use serde_json::Value as Json;

use crate::input_log::InputLog;
use crate::journal::Journal;
use crate::locale::Locale;
use crate::protocol::{BattleInput, Menu, Reply};
use levels::level_choice;
pub(crate) use levels::levels;
use live::LiveFight;

#[derive(Debug)]
pub(crate) struct Battle {
    rules: Arc<Rules>,
    subject: Subject,
    start: Start,
    /// The saved state that the input log begins in, if not at the beginning.
    from: Option<Json>,
    live: LiveFight,
    input_log: InputLog,
    path: Path,
    bot: Option<Bot>,
    /// The dice that a bot shops with.
    shopping: Dice,
}

impl Battle {
    pub(crate) fn open(rules: Arc<Rules>, script: Script) -> Result<Self, Problem> {
        let Script { start, from, steps } = script;
        Ok(Self {
            subject: Subject::named(&rules, &start.id)?,
            live: LiveFight::begin(&rules, &start, from.as_ref())?,
            shopping: bossforge_bots::dice(start.key()),
            rules,
            start,
            from,
            input_log: InputLog::of(steps),
            path: Path::new(),
            bot: None,
        })
    }

    pub(crate) fn take(
        &mut self,
        input: BattleInput,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        match input {
            BattleInput::Join { cell: [column, row], may_restart } => {
                Cell::new(column, row).into_iter().for_each(|cell| self.join(cell, may_restart));
            }
            BattleInput::Back => drop(self.path.pop()),
            BattleInput::Clear => self.path.clear(),
            BattleInput::Play { target } => {
                return self.play(Call::Input(Input::Path { path: self.path, target }), locale);
            }
            BattleInput::Pass => return self.play(Call::Input(Input::Pass), locale),
            BattleInput::Buy { upgrade } => {
                let upgrade = upgrade.as_deref();
                upgrade.map(|id| Problem::find("upgrade", &self.rules.upgrades, id)).transpose()?;
                return self.play(Call::Buy { upgrade }, locale);
            }
            BattleInput::BotTurn => return self.let_bot_play(locale),
        }
        Ok(vec![Reply::Trail { trail: self.trail(locale) }])
    }

    fn play(&mut self, call: Call, locale: Locale) -> Result<Vec<Reply>, Problem> {
        let (rules, step) = (self.rules.clone(), Step::of(&call));
        let before = self.live.battle.fight.view(&rules);
        let events = self.live.take(&rules, &step)?;
        self.input_log.record(step);
        self.path.clear();
        Ok(self.frame_after(beats::of(&before, &events, locale), locale))
    }

    /// Plays the input log's next step, if there is one.
    pub(crate) fn follow(&mut self, locale: Locale) -> Vec<Reply> {
        let rules = self.rules.clone();
        let before = self.live.battle.fight.view(&rules);
        let events = self.input_log.advance(|step| self.live.take(&rules, step).ok());
        self.path.clear();
        self.frame_after(beats::of(&before, &events.unwrap_or_default(), locale), locale)
    }

    fn let_bot_play(&mut self, locale: Locale) -> Result<Vec<Reply>, Problem> {
        let (rules, LiveFight { battle, bot_dice, .. }) = (self.rules.clone(), &mut self.live);
        let kind = self.bot.as_ref().map_or(BotKind::default(), |bot| bot.kind.clone());
        let bot = bossforge_bots::turn::Bot::new(kind, &rules, Vec::new(), battle.run.is_some());
        let seen = Observation::new(&rules, &battle.fight);
        let call = match battle.run.filter(|run| run.step() == RunStep::Choice) {
            Some(run) => {
                let upgrade = bot.buy(&rules, &run, &mut self.shopping);
                Call::Buy { upgrade: upgrade.map(|id| rules.upgrades[id].label.id.as_str()) }
            }
            None if battle.fight.outcome().is_some() || seen.board().is_none() => {
                Call::Input(Input::Pass)
            }
            None => Call::Input(bot.turn(seen, bot_dice)),
        };
        self.play(call, locale)
    }

    pub(crate) fn force(&mut self, actor: &str, id: &str) -> Result<(), Problem> {
        let step = Step::of(&Call::Force { actor, id });
        self.live.take(&self.rules, &step)?;
        self.input_log.record(step);
        Ok(())
    }

    pub(crate) fn replay(&mut self, to: Option<usize>) {
        let live = LiveFight::begin(&self.rules, &self.start, self.from.as_ref());
        self.live = live.expect("it has begun in this way before");
        self.path.clear();
        self.input_log.replay(to, |step| self.live.take(&self.rules, step).is_ok());
    }

    /// Goes on from where a battle under an earlier version of the pack had got to, if it can. A
    /// run's earlier fights are settled, and only the latest is played again.
    pub(crate) fn take_up(&mut self, old: &Self) -> Option<()> {
        if let Some(run) = old.live.opening.filter(|run| run.stage() > 0 || old.from.is_some()) {
            let from = before_stage(&self.rules, &run.under(&old.rules, &self.rules)?);
            LiveFight::begin(&self.rules, &self.start, Some(&from)).ok()?;
            self.from = Some(from);
        } else if old.lacks_first_turns() {
            return None;
        }
        self.input_log = old.input_log.since(old.input_log.position().played - old.live.steps);
        self.replay(None);
        Some(())
    }

    /// Whether the latest fight was taken up from a save, without the turns that led there.
    pub(crate) fn lacks_first_turns(&self) -> bool {
        self.from.as_ref().is_some_and(|state| !state["fight"].is_null())
            && self.live.steps == self.input_log.position().played
    }

    pub(crate) fn script(&self) -> Script {
        let (start, from) = (self.start.clone(), self.from.clone());
        Script { start, from, steps: self.input_log.played().to_vec() }
    }

    pub(crate) fn state(&self) -> Json {
        self.live.battle.state(&self.rules)
    }

    /// A run's stage, from 0.
    pub(crate) fn stage(&self) -> Option<usize> {
        self.live.battle.run.map(|run| run.stage())
    }

    pub(crate) fn is_mid_run(&self) -> bool {
        self.live.battle.run.is_some_and(|run| !matches!(run.step(), RunStep::Over(_)))
    }

    pub(crate) fn credit(&self, unlocks: &mut Unlocks) {
        self.unlocks().into_iter().for_each(|level| unlocks.unlock(&self.rules, level));
    }

    pub(crate) fn is_won(&self) -> bool {
        match self.live.battle.run {
            Some(run) => run.step() == RunStep::Over(Outcome::Win),
            None => self.live.battle.fight.outcome() == Some(Outcome::Win),
        }
    }

    fn unlocks(&self) -> Option<Level> {
        self.live.battle.run?.unlocks(&self.rules)
    }

    pub(crate) fn bot(&self) -> Option<&Bot> {
        self.bot.as_ref()
    }

    pub(crate) fn give_to(&mut self, bot: Option<Bot>) {
        self.bot = bot;
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.live.journal
    }

    pub(crate) fn input_log(&self) -> &InputLog {
        &self.input_log
    }

    pub(crate) fn label(&self) -> &Label {
        self.subject.label(&self.rules)
    }

    pub(crate) fn difficulty(&self) -> Arg {
        narrate::difficulty(self.live.battle.setup.level.shown(&self.rules))
    }

    pub(crate) fn menus(&self, locale: Locale) -> Vec<Menu> {
        let (rules, level) = (&*self.rules, self.live.battle.setup.level);
        let mut choices = levels(rules, None, locale);
        choices.extend((level.number > levels::LISTED).then(|| level_choice(rules, level, locale)));
        let mut menus = vec![locale.difficulty_menu(choices)];
        if let Subject::Encounter(id) = self.subject {
            let members = rules.encounters[id].members.iter();
            menus.extend([
                locale.phase_menu(members.map(|member| &rules.enemies[member.enemy].mind.phases)),
                locale.menu("elite", msg!("menu-elite"), locale.rows(&rules.elites)),
                locale.menu(
                    "environment",
                    msg!("menu-environment"),
                    locale.rows(&rules.environments),
                ),
            ]);
        }
        menus
    }
}
