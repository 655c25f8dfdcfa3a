//! The game that is under way, under either rule set.

use bossforge_bots::BotKind;
use bossforge_bots::action::{Bot, Style};
use bossforge_pack::{Conditions, Problem, Subject};
use bossforge_record::{Kind, Script};
use bossforge_words::{Arg, Message, msg};

use crate::arena::Arena;
use crate::battle::Battle;
use crate::input_log::Position;
use crate::launch::Launch;
use crate::locale::Locale;
use crate::playable::{PackRules, PlayablePack};
use crate::protocol::{self, ArenaInput, BattleInput, Genre, Reply};
use crate::review::{self, Review};

#[derive(Debug)]
pub(crate) struct Game {
    pub(crate) launch: Launch,
    pub(crate) playable: PlayablePack,
    pub(crate) play: Play,
    pub(crate) review: Option<Review>,
    /// Whether it came from a replay. Then it wins nothing, and is not saved.
    pub(crate) is_borrowed: bool,
    /// Whether it is the run that is saved.
    pub(crate) is_kept: bool,
}

#[derive(Debug)]
pub(crate) enum Play {
    Battle(Box<Battle>),
    Arena(Box<Arena>),
}

/// Does the same to either kind of play.
macro_rules! either {
    ($play:expr, $it:ident => $body:expr) => {
        match $play {
            $crate::game::Play::Battle($it) => $body,
            $crate::game::Play::Arena($it) => $body,
        }
    };
}
pub(crate) use either;

impl Play {
    pub(crate) fn recorded(&self) -> u64 {
        either!(self, it => it.input_log().recorded)
    }
}

impl Game {
    pub(crate) fn open(
        playable: &PlayablePack,
        Launch { pack, mut start }: Launch,
    ) -> Result<Self, Problem> {
        let subject = playable.pack.turn().ok().map(|rules| Subject::named(rules, &start.id));
        start.kind =
            if let Some(Subject::Run(_)) = subject.transpose()? { Kind::Run } else { Kind::Fight };
        Self::of(playable, pack, Script { start, from: None, steps: Vec::new() })
    }

    /// One at its beginning, with a script's steps on its input log.
    pub(crate) fn of(
        playable: &PlayablePack,
        pack: usize,
        script: Script,
    ) -> Result<Self, Problem> {
        let launch = Launch { pack, start: script.start.clone() };
        let play = match &playable.compiled {
            PackRules::Battle(rules) => Play::Battle(Battle::open(rules.clone(), script)?.into()),
            PackRules::Arena(rules) => Play::Arena(Arena::open(rules.clone(), script)?.into()),
        };
        Ok(Self {
            launch,
            playable: playable.clone(),
            play,
            review: None,
            is_borrowed: false,
            is_kept: false,
        })
    }

    /// Opens a launch with each of its conditions that the pack still allows.
    fn open_as_near(playable: &PlayablePack, wanted: &Launch) -> Option<Self> {
        let open = |conditions| Self::open(playable, wanted.under(conditions)).ok();
        let mut game = open(Conditions::default())?;
        macro_rules! add {
            ($($condition:ident)+) => {
                let Conditions { $($condition),+ } = wanted.start.conditions.clone();
                $(game = open(Conditions { $condition, ..game.launch.start.conditions.clone() })
                    .unwrap_or(game);)+
            };
        }
        add!(difficulty phase elite environment build weapon two_handed max_turns max_seconds);
        Some(game)
    }

    /// A replay that has the controls plays on in a bot's place.
    pub(crate) fn battle(
        &mut self,
        input: BattleInput,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        match (self.is_following(), &mut self.play, input) {
            (true, Play::Battle(battle), BattleInput::BotTurn) => Ok(battle.follow(locale)),
            (_, Play::Battle(battle), input) => battle.take(input, locale),
            _ => Err(wrong_game()),
        }
    }

    pub(crate) fn arena(
        &mut self,
        input: ArenaInput,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        match (self.is_following(), &mut self.play, input) {
            (true, Play::Arena(arena), ArenaInput::Ticks { count, .. }) => {
                Ok(arena.follow(count, locale))
            }
            (_, Play::Arena(arena), input) => arena.take(input, locale),
            _ => Err(wrong_game()),
        }
    }

    pub(crate) fn is_mid_run(&self) -> bool {
        matches!(&self.play, Play::Battle(battle) if battle.is_mid_run())
    }

    /// All that has been played.
    pub(crate) fn script(&self) -> Script {
        either!(&self.play, it => it.script())
    }

    pub(crate) fn position(&self) -> Position {
        either!(&self.play, it => it.input_log().position())
    }

    pub(crate) fn is_won(&self) -> bool {
        either!(&self.play, it => it.is_won())
    }

    pub(crate) fn bot(&self) -> Option<String> {
        let bot = either!(&self.play, it => it.bot().map(ToString::to_string));
        self.is_following().then(|| review::PILOT.to_owned()).or(bot)
    }

    pub(crate) fn give_to(&mut self, name: Option<&str>) -> Result<(), Problem> {
        let names: Vec<_> = self.bots().map(|bot| bot.to_string()).collect();
        let find = |name| {
            let unknown = || Problem::unknown("bot", name, names.iter().map(String::as_str));
            self.bots().find(|bot| bot.to_string() == name).ok_or_else(unknown)
        };
        let is_followed = self.review.is_some() && name == Some(review::PILOT);
        let bot = name.filter(|_| !is_followed).map(find).transpose()?;
        self.review.iter_mut().for_each(|review| review.is_followed = is_followed);
        either!(&mut self.play, it => it.give_to(bot));
        Ok(())
    }

    /// Only real time has styles.
    fn bots(&self) -> impl Iterator<Item = Bot> + use<> {
        let styles = if let Play::Arena(_) = self.play { Style::ALL.len() } else { 1 };
        let people = Style::ALL.into_iter().take(styles).flat_map(|(_, style)| {
            [BotKind::Novice, BotKind::Average, BotKind::Expert].map(|kind| Bot { kind, style })
        });
        [Bot { kind: BotKind::Random, style: Style::Mixed }].into_iter().chain(people)
    }

    pub(crate) fn seek_to(&mut self, step: usize) {
        either!(&mut self.play, it => it.replay(Some(step)));
    }

    pub(crate) fn seek(&mut self, step: usize, locale: Locale) -> Vec<Reply> {
        self.seek_to(step);
        either!(&self.play, it => it.frame(locale))
    }

    pub(crate) fn shift(&mut self, steps: isize, locale: Locale) -> Result<Vec<Reply>, Problem> {
        let Position { played, wanted, .. } = self.position();
        if steps > 0 && played < wanted {
            return Err(Problem::new(msg!("step-lost")));
        }
        Ok(self.seek(played.saturating_add_signed(steps), locale))
    }

    pub(crate) fn force(
        &mut self,
        actor: &str,
        id: &str,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        either!(&mut self.play, it => it.force(actor, id).map(|()| it.frame(locale)))
    }

    pub(crate) fn panel(&self, actor: Option<&str>, locale: Locale) -> Reply {
        let panel = either!(&self.play, it => it.journal().panel(actor, self.position(), locale));
        Reply::Panel { panel }
    }

    /// Goes on under a changed pack, and says how. What the pack no longer has goes on as it was.
    pub(crate) fn move_to(&mut self, playable: &PlayablePack) -> Message {
        let Some(mut fresh) = Self::open_as_near(playable, &self.launch) else {
            return msg!("reloaded-without", id = &self.launch.start.id);
        };
        // A bot with a style has no place in a match battle, and then the player has the controls.
        fresh.give_to(self.bot().as_deref()).ok();
        let carried = fresh.take_up(self);
        if carried.is_none() && self.is_kept && self.is_mid_run() {
            return msg!("reloaded-run-stays");
        }
        (fresh.is_borrowed, fresh.is_kept) = (self.is_borrowed, self.is_kept && carried.is_some());
        *self = fresh;
        match carried {
            None => msg!("reloaded-restart"),
            Some(Position { played, wanted, .. }) if played < wanted => {
                msg!("reloaded-partly", played = played, wanted = wanted)
            }
            Some(Position { played: 0, .. }) => msg!("reloaded"),
            Some(_) => msg!("reloaded-replayed"),
        }
    }

    /// The same run under another pack, if it loses no step there and is still going on.
    pub(crate) fn moved_exactly(&self, pack: usize, playable: &PlayablePack) -> Option<Self> {
        if matches!(&self.play, Play::Battle(battle) if battle.lacks_first_turns()) {
            return None;
        }
        let mut fresh = Self::open(playable, Launch { pack, ..self.launch.clone() }).ok()?;
        let Position { played, wanted, .. } = fresh.take_up(self)?;
        Some(fresh).filter(|fresh| played == wanted && fresh.is_mid_run())
    }

    fn take_up(&mut self, old: &Self) -> Option<Position> {
        let (Play::Battle(battle), Play::Battle(old)) = (&mut self.play, &old.play) else {
            return None;
        };
        battle.take_up(old).map(|()| self.position())
    }

    /// What the game is, and how it stands.
    pub(crate) fn screen(&self, locale: Locale) -> Vec<Reply> {
        let (pack, seed) = (self.launch.pack, self.launch.start.seed);
        let (genre, scene) = match &self.play {
            Play::Battle(_) => (Genre::Battle, None),
            Play::Arena(arena) => (Genre::Arena, Some(Reply::Scene { scene: arena.scene(locale) })),
        };
        let bot = |bot: Bot| {
            let style = Style::ALL.iter().find(|(_, style)| *style == bot.style).map(|it| it.0);
            let name = msg!("bot-name", kind = bot.kind.to_string(), style = Arg::list(style));
            locale.choice(bot.to_string(), name)
        };
        let replay =
            self.review.as_ref().map(|_| locale.choice(review::PILOT, msg!("review-pilot")));
        let game = either!(&self.play, it => protocol::Game {
            pack,
            genre,
            look: locale.look(it.label()),
            subtitle: locale.say(msg!("game-subtitle", difficulty = it.difficulty(), seed = seed)),
            is_untouched: self.position().all == 0 || (self.is_following() && self.position().played == 0),
            options: self.launch.options(),
            menus: it.menus(locale).into_iter().filter(|menu| menu.choices.len() > 1).collect(),
            bots: replay.into_iter().chain(self.bots().map(bot)).collect(),
        });
        let heading = [
            Reply::Pilot { bot: self.bot() },
            self.review_reply(locale),
            Reply::Game { game: Some(game.into()) },
        ];
        heading
            .into_iter()
            .chain(scene)
            .chain(either!(&self.play, it => it.frame(locale)))
            .collect()
    }
}

fn wrong_game() -> Problem {
    Problem::new(msg!("wrong-game"))
}
