//! The game that is under way, under either rule set.

use bossforge_bots::BotKind;
use bossforge_bots::action::{Bot, Style};
use bossforge_pack::{Conditions, Problem, Subject};
use bossforge_record::{Kind, Script};
use bossforge_words::{Arg, Message, msg};

use crate::arena::Arena;
use crate::battle::Battle;
use crate::booking::Booking;
use crate::protocol::{self, ArenaInput, BattleInput, Genre, Reply};
use crate::review::{self, Review};
use crate::stock::{Book, Stock};
use crate::tape::Position;
use crate::voice::Voice;

#[derive(Debug)]
pub(crate) struct Game {
    pub(crate) booking: Booking,
    pub(crate) stock: Stock,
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
        either!(self, it => it.tape().recorded)
    }
}

impl Game {
    pub(crate) fn open(
        stock: &Stock,
        Booking { pack, mut start }: Booking,
    ) -> Result<Self, Problem> {
        let subject = stock.pack.turn().ok().map(|rules| Subject::named(rules, &start.id));
        start.kind =
            if let Some(Subject::Run(_)) = subject.transpose()? { Kind::Run } else { Kind::Fight };
        Self::of(stock, pack, Script { start, from: None, steps: Vec::new() })
    }

    /// One at its beginning, with a script's steps on its tape.
    pub(crate) fn of(stock: &Stock, pack: usize, script: Script) -> Result<Self, Problem> {
        let booking = Booking { pack, start: script.start.clone() };
        let play = match &stock.book {
            Book::Battle(rules) => Play::Battle(Battle::open(rules.clone(), script)?.into()),
            Book::Arena(rules) => Play::Arena(Arena::open(rules.clone(), script)?.into()),
        };
        Ok(Self {
            booking,
            stock: stock.clone(),
            play,
            review: None,
            is_borrowed: false,
            is_kept: false,
        })
    }

    /// Opens a booking with each of its conditions that the pack still allows.
    fn open_as_near(stock: &Stock, wanted: &Booking) -> Option<Self> {
        let open = |conditions| Self::open(stock, wanted.under(conditions)).ok();
        let mut game = open(Conditions::default())?;
        macro_rules! add {
            ($($condition:ident)+) => {
                let Conditions { $($condition),+ } = wanted.start.conditions.clone();
                $(game = open(Conditions { $condition, ..game.booking.start.conditions.clone() })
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
        voice: Voice,
    ) -> Result<Vec<Reply>, Problem> {
        match (self.is_following(), &mut self.play, input) {
            (true, Play::Battle(battle), BattleInput::BotTurn) => Ok(battle.follow(voice)),
            (_, Play::Battle(battle), input) => battle.take(input, voice),
            _ => Err(wrong_game()),
        }
    }

    pub(crate) fn arena(&mut self, input: ArenaInput, voice: Voice) -> Result<Vec<Reply>, Problem> {
        match (self.is_following(), &mut self.play, input) {
            (true, Play::Arena(arena), ArenaInput::Ticks { count, .. }) => {
                Ok(arena.follow(count, voice))
            }
            (_, Play::Arena(arena), input) => arena.take(input, voice),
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
        either!(&self.play, it => it.tape().position())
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

    pub(crate) fn seek(&mut self, step: usize, voice: Voice) -> Vec<Reply> {
        self.seek_to(step);
        either!(&self.play, it => it.frame(voice))
    }

    pub(crate) fn shift(&mut self, steps: isize, voice: Voice) -> Result<Vec<Reply>, Problem> {
        let Position { played, wanted, .. } = self.position();
        if steps > 0 && played < wanted {
            return Err(Problem::new(msg!("step-lost")));
        }
        Ok(self.seek(played.saturating_add_signed(steps), voice))
    }

    pub(crate) fn force(
        &mut self,
        actor: &str,
        id: &str,
        voice: Voice,
    ) -> Result<Vec<Reply>, Problem> {
        either!(&mut self.play, it => it.force(actor, id).map(|()| it.frame(voice)))
    }

    pub(crate) fn panel(&self, actor: Option<&str>, voice: Voice) -> Reply {
        let panel = either!(&self.play, it => it.journal().panel(actor, self.position(), voice));
        Reply::Panel { panel }
    }

    /// Goes on under a changed pack, and says how. What the pack no longer has goes on as it was.
    pub(crate) fn move_to(&mut self, stock: &Stock) -> Message {
        let Some(mut fresh) = Self::open_as_near(stock, &self.booking) else {
            return msg!("reloaded-without", id = &self.booking.start.id);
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
    pub(crate) fn moved_exactly(&self, pack: usize, stock: &Stock) -> Option<Self> {
        if matches!(&self.play, Play::Battle(battle) if battle.lacks_first_turns()) {
            return None;
        }
        let mut fresh = Self::open(stock, Booking { pack, ..self.booking.clone() }).ok()?;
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
    pub(crate) fn screen(&self, voice: Voice) -> Vec<Reply> {
        let (pack, seed) = (self.booking.pack, self.booking.start.seed);
        let (genre, scene) = match &self.play {
            Play::Battle(_) => (Genre::Battle, None),
            Play::Arena(arena) => (Genre::Arena, Some(Reply::Scene { scene: arena.scene(voice) })),
        };
        let bot = |bot: Bot| {
            let style = Style::ALL.iter().find(|(_, style)| *style == bot.style).map(|it| it.0);
            let name = msg!("bot-name", kind = bot.kind.to_string(), style = Arg::list(style));
            voice.choice(bot.to_string(), name)
        };
        let replay =
            self.review.as_ref().map(|_| voice.choice(review::PILOT, msg!("review-pilot")));
        let game = either!(&self.play, it => protocol::Game {
            pack,
            genre,
            look: voice.look(it.label()),
            subtitle: voice.say(msg!("game-subtitle", difficulty = it.difficulty(), seed = seed)),
            is_untouched: self.position().all == 0 || (self.is_following() && self.position().played == 0),
            options: self.booking.options(),
            menus: it.menus(voice).into_iter().filter(|menu| menu.choices.len() > 1).collect(),
            bots: replay.into_iter().chain(self.bots().map(bot)).collect(),
        });
        let heading = [
            Reply::Pilot { bot: self.bot() },
            self.review_reply(voice),
            Reply::Game { game: Some(game.into()) },
        ];
        heading.into_iter().chain(scene).chain(either!(&self.play, it => it.frame(voice))).collect()
    }
}

fn wrong_game() -> Problem {
    Problem::new(msg!("wrong-game"))
}
