//! A match battle in the studio: one fight, or a run of them.

mod beats;
mod frame;
mod log;
mod stage;
mod trail;

use std::sync::Arc;

use bossforge_bots::BotKind;
use bossforge_bots::action::Bot;
use bossforge_core::{Dice, DiceKey, Id, Label, Outcome, Time};
use bossforge_pack::{Problem, Subject};
use bossforge_turn::board::{Cell, Path};
use bossforge_turn::rules::{Level, Rules, UpgradeId};
use bossforge_turn::{Input, Run, RunStep, Seen, Setup};
use bossforge_words::{Arg, Message, msg, narrate};

use crate::game::Booking;
use crate::journal::Journal;
use crate::protocol::{BattleInput, Choice, Menu, Reply};
use crate::tape::{Position, Tape};
use crate::voice::Voice;
use stage::{Stage, Step};

/// How many levels of a climbing difficulty the designer's menu has, at the least.
const LEVELS_LISTED: u32 = 20;

#[derive(Debug)]
pub(crate) struct Battle {
    rules: Arc<Rules>,
    subject: Subject,
    course: Course,
    stage: Stage,
    /// The inputs of this fight. A run's earlier fights are settled.
    tape: Tape<Step>,
    path: Path,
    bot: Option<Bot>,
    /// The dice that a bot shops with.
    shopping: Dice,
}

#[derive(Clone, Copy, Debug)]
enum Course {
    Fight(Setup, DiceKey),
    /// As it stood when this fight began, and the most rounds that a fight may take.
    Run(Run, Time),
}

impl Course {
    fn begin(&self, rules: &Rules) -> Stage {
        let (setup, key) = match self {
            Self::Fight(setup, key) => (*setup, *key),
            Self::Run(run, max_turns) => run.fight(rules, *max_turns),
        };
        Stage::begin(rules, setup, key)
    }
}

impl Battle {
    pub(crate) fn open(rules: Arc<Rules>, booking: &Booking) -> Result<Self, Problem> {
        let (conditions, key) = (booking.conditions(), DiceKey::new(booking.seed, 0));
        let subject = Subject::named(&rules, &booking.id)?;
        let course = match subject {
            Subject::Encounter(id) => Course::Fight(conditions.for_fight(&rules, id)?, key),
            Subject::Run(id) => {
                let (level, max_turns) = conditions.for_run(&rules)?;
                Course::Run(Run::new(&rules, id, level, key), max_turns)
            }
        };
        Ok(Self {
            stage: course.begin(&rules),
            rules,
            subject,
            course,
            tape: Tape::default(),
            path: Path::new(),
            bot: None,
            shopping: bossforge_bots::dice(key),
        })
    }

    pub(crate) fn take(&mut self, input: BattleInput, voice: Voice) -> Result<Vec<Reply>, Problem> {
        match input {
            BattleInput::Join { cell: [column, row], may_restart } => {
                Cell::new(column, row).into_iter().for_each(|cell| self.join(cell, may_restart));
            }
            BattleInput::Back => drop(self.path.pop()),
            BattleInput::Clear => self.path.clear(),
            BattleInput::Play { target } => {
                return self.play(Input::Path { path: self.path, target }, voice);
            }
            BattleInput::Pass => return self.play(Input::Pass, voice),
            BattleInput::Buy { upgrade } => {
                let find = |id: String| Problem::find("upgrade", &self.rules.upgrades, &id);
                return self.buy(upgrade.map(find).transpose()?, voice);
            }
            BattleInput::BotTurn => return self.let_bot_play(voice),
        }
        Ok(vec![Reply::Trail { trail: self.trail(voice) }])
    }

    fn play(&mut self, input: Input<'static>, voice: Voice) -> Result<Vec<Reply>, Problem> {
        let (rules, step) = (self.rules.clone(), Step::Turn(input));
        let before = self.stage.fight.view(&rules);
        let events = self.stage.take(&rules, &step)?;
        self.tape.record(step);
        self.path.clear();
        Ok(self.frame_after(beats::of(&before, &events, voice), voice))
    }

    fn buy(&mut self, upgrade: Option<UpgradeId>, voice: Voice) -> Result<Vec<Reply>, Problem> {
        let refused = || Problem::new(msg!("not-on-sale"));
        let (Some(mut run), Course::Run(_, max_turns)) = (self.run(), self.course) else {
            return Err(refused());
        };
        run.choose(&self.rules, upgrade).map_err(|_| refused())?;
        (self.course, self.tape) = (Course::Run(run, max_turns), Tape::default());
        self.replay(None);
        Ok(self.frame(voice))
    }

    fn let_bot_play(&mut self, voice: Voice) -> Result<Vec<Reply>, Problem> {
        let kind = self.bot.as_ref().map_or(BotKind::default(), |bot| bot.kind.clone());
        let bot =
            bossforge_bots::turn::Bot::new(kind, &self.rules, Vec::new(), self.run().is_some());
        if let Some(run) = self.run().filter(|run| run.step() == RunStep::Choice) {
            let upgrade = bot.buy(&self.rules, &run, &mut self.shopping);
            return self.buy(upgrade, voice);
        }
        let input = match self.stage.fight.outcome() {
            None => bot.turn(Seen::new(&self.rules, &self.stage.fight), &mut self.stage.bot_dice),
            Some(_) => Input::Pass,
        };
        self.play(input, voice)
    }

    pub(crate) fn force(&mut self, actor: String, id: String) -> Result<(), Problem> {
        let step = Step::Force { actor, id };
        self.stage.take(&self.rules, &step)?;
        self.tape.record(step);
        Ok(())
    }

    pub(crate) fn replay(&mut self, to: Option<usize>) {
        self.stage = self.course.begin(&self.rules);
        self.path.clear();
        self.tape.replay(to, |step| self.stage.take(&self.rules, step).is_ok());
    }

    /// Goes on from where a battle under an earlier version of the pack had got to, and says how.
    pub(crate) fn take_up(&mut self, old: Self) -> Message {
        if let (Course::Run(run, _), Course::Run(own, _)) = (old.course, &mut self.course) {
            match run.under(&old.rules, &self.rules) {
                Some(run) => *own = run,
                None => return msg!("reloaded-restart"),
            }
        }
        self.tape = old.tape;
        self.replay(None);
        let Position { played, wanted, .. } = self.tape.position();
        match played {
            _ if played < wanted => msg!("reloaded-partly", played = played, wanted = wanted),
            0 => msg!("reloaded"),
            _ => msg!("reloaded-replayed"),
        }
    }

    /// The run, with this fight's result in it once there is one.
    fn run(&self) -> Option<Run> {
        let Course::Run(mut run, _) = self.course else { return None };
        run.finish(&self.rules, &self.stage.fight).ok();
        Some(run)
    }

    pub(crate) fn is_won(&self) -> bool {
        match self.run() {
            Some(run) => run.step() == RunStep::Over(Outcome::Win),
            None => self.stage.fight.outcome() == Some(Outcome::Win),
        }
    }

    pub(crate) fn unlocks(&self) -> Option<Level> {
        self.run()?.unlocks(&self.rules)
    }

    pub(crate) fn bot(&self) -> Option<&Bot> {
        self.bot.as_ref()
    }

    pub(crate) fn give_to(&mut self, bot: Option<Bot>) {
        self.bot = bot;
    }

    pub(crate) fn journal(&self) -> &Journal {
        &self.stage.journal
    }

    pub(crate) fn position(&self) -> Position {
        self.tape.position()
    }

    pub(crate) fn label(&self) -> &Label {
        self.subject.label(&self.rules)
    }

    pub(crate) fn difficulty(&self) -> Arg {
        narrate::difficulty(self.stage.setup.level.shown(&self.rules))
    }

    pub(crate) fn menus(&self, voice: Voice) -> Vec<Menu> {
        let (rules, level) = (&*self.rules, self.stage.setup.level);
        let mut choices = levels(rules, LEVELS_LISTED, None, voice);
        choices.extend((level.number > LEVELS_LISTED).then(|| level_choice(rules, level, voice)));
        let mut menus = vec![voice.difficulty_menu(choices)];
        if let Subject::Encounter(id) = self.subject {
            let members = rules.encounters[id].members.iter();
            menus.extend([
                voice.phase_menu(members.map(|member| &rules.enemies[member.enemy].mind.phases)),
                voice.menu("elite", msg!("menu-elite"), voice.rows(&rules.elites)),
                voice.menu(
                    "environment",
                    msg!("menu-environment"),
                    voice.rows(&rules.environments),
                ),
            ]);
        }
        menus
    }
}

/// Each difficulty, and the levels up to `top` of one that climbs. Those past `open` are locked.
pub(crate) fn levels(rules: &Rules, top: u32, open: Option<u32>, voice: Voice) -> Vec<Choice> {
    let levels = rules.difficulties.iter().flat_map(|(difficulty, row)| {
        let numbers = if row.has_levels { top.saturating_sub(99).max(1)..=top } else { 1..=1 };
        numbers.map(move |number| Choice {
            is_locked: row.has_levels
                && difficulty.index() > 0
                && open.is_some_and(|it| number > it),
            ..level_choice(rules, Level { difficulty, number }, voice)
        })
    });
    levels.collect()
}

fn level_choice(rules: &Rules, level: Level, voice: Voice) -> Choice {
    voice.choice(level.name(rules), narrate::difficulty(level.shown(rules)))
}
