//! The game that is under way, under either rule set.

use bossforge_bots::BotKind;
use bossforge_bots::action::{Bot, Style};
use bossforge_pack::{Conditions, Problem};
use bossforge_words::{Arg, Message, msg};

use crate::arena::Arena;
use crate::battle::Battle;
use crate::gallery::{Book, Stock};
use crate::protocol::{self, Genre, Options, Reply};
use crate::tape::Position;
use crate::voice::Voice;

/// What was asked for.
#[derive(Clone, Debug)]
pub(crate) struct Booking {
    pub(crate) pack: usize,
    pub(crate) id: String,
    pub(crate) options: Options,
    pub(crate) seed: u64,
}

impl Booking {
    pub(crate) fn conditions(&self) -> Conditions {
        let Options { seed: _, difficulty, phase, elite, environment, build, weapon } =
            self.options.clone();
        Conditions { difficulty, phase, elite, environment, build, weapon, ..Conditions::default() }
    }
}

#[derive(Debug)]
pub(crate) struct Game {
    pub(crate) booking: Booking,
    pub(crate) play: Play,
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
            Play::Battle($it) => $body,
            Play::Arena($it) => $body,
        }
    };
}

impl Game {
    pub(crate) fn open(stock: &Stock, booking: Booking) -> Result<Self, Problem> {
        let play = match &stock.book {
            Book::Battle(rules) => Play::Battle(Battle::open(rules.clone(), &booking)?.into()),
            Book::Arena(rules) => Play::Arena(Arena::open(rules.clone(), &booking)?.into()),
        };
        Ok(Self { booking, play })
    }

    /// Opens a booking with each of its options that the pack still allows.
    fn open_as_near(stock: &Stock, wanted: &Booking) -> Option<Self> {
        let open = |options| Self::open(stock, Booking { options, ..wanted.clone() }).ok();
        let mut game = open(Options::default())?;
        let Options { seed: _, difficulty, phase, elite, environment, build, weapon } =
            wanted.options.clone();
        macro_rules! add {
            ($($option:ident)+) => {$(
                game = open(Options { $option, ..game.booking.options.clone() }).unwrap_or(game);
            )+};
        }
        add!(difficulty phase elite environment build weapon);
        Some(game)
    }

    pub(crate) fn battle(&mut self) -> Result<&mut Battle, Problem> {
        let Play::Battle(battle) = &mut self.play else { return Err(wrong_game()) };
        Ok(battle)
    }

    pub(crate) fn arena(&mut self) -> Result<&mut Arena, Problem> {
        let Play::Arena(arena) = &mut self.play else { return Err(wrong_game()) };
        Ok(arena)
    }

    pub(crate) fn is_won(&self) -> bool {
        either!(&self.play, it => it.is_won())
    }

    pub(crate) fn bot(&self) -> Option<String> {
        either!(&self.play, it => it.bot().map(ToString::to_string))
    }

    pub(crate) fn give_to(&mut self, name: Option<&str>) -> Result<(), Problem> {
        let names: Vec<_> = self.bots().map(|bot| bot.to_string()).collect();
        let find = |name| {
            let unknown = || Problem::unknown("bot", name, names.iter().map(String::as_str));
            self.bots().find(|bot| bot.to_string() == name).ok_or_else(unknown)
        };
        let bot = name.map(find).transpose()?;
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

    pub(crate) fn seek(&mut self, step: usize, voice: Voice) -> Vec<Reply> {
        either!(&mut self.play, it => {
            it.replay(Some(step));
            it.frame(voice)
        })
    }

    pub(crate) fn shift(&mut self, steps: isize, voice: Voice) -> Result<Vec<Reply>, Problem> {
        let Position { played, wanted, .. } = either!(&self.play, it => it.position());
        if steps > 0 && played < wanted {
            return Err(Problem::new(msg!("step-lost")));
        }
        Ok(self.seek(played.saturating_add_signed(steps), voice))
    }

    pub(crate) fn force(
        &mut self,
        actor: String,
        id: String,
        voice: Voice,
    ) -> Result<Vec<Reply>, Problem> {
        either!(&mut self.play, it => it.force(actor, id).map(|()| it.frame(voice)))
    }

    pub(crate) fn panel(&self, actor: Option<&str>, voice: Voice) -> Reply {
        let panel = either!(&self.play, it => it.journal().panel(actor, it.position(), voice));
        Reply::Panel { panel }
    }

    /// Goes on under a changed pack, and says how. What the pack no longer has goes on as it was.
    pub(crate) fn move_to(&mut self, stock: Option<&Stock>) -> Message {
        let Some(mut fresh) = stock.and_then(|stock| Self::open_as_near(stock, &self.booking))
        else {
            return msg!("reloaded-without", id = &self.booking.id);
        };
        // A bot with a style has no place in a match battle, and then the player has the controls.
        fresh.give_to(self.bot().as_deref()).ok();
        let old = std::mem::replace(self, fresh);
        match (&mut self.play, old.play) {
            (Play::Battle(battle), Play::Battle(old)) => battle.take_up(*old),
            _ => msg!("reloaded-restart"),
        }
    }

    /// What the game is, and how it stands.
    pub(crate) fn screen(&self, voice: Voice) -> Vec<Reply> {
        let Booking { pack, options, seed, .. } = &self.booking;
        let (genre, scene) = match &self.play {
            Play::Battle(_) => (Genre::Battle, None),
            Play::Arena(arena) => (Genre::Arena, Some(Reply::Scene { scene: arena.scene(voice) })),
        };
        let bot = |bot: Bot| {
            let style = Style::ALL.iter().find(|(_, style)| *style == bot.style).map(|it| it.0);
            let name = msg!("bot-name", kind = bot.kind.to_string(), style = Arg::list(style));
            voice.choice(bot.to_string(), name)
        };
        let game = either!(&self.play, it => protocol::Game {
            pack: *pack,
            genre,
            look: voice.look(it.label()),
            subtitle: voice.say(msg!("game-subtitle", difficulty = it.difficulty(), seed = *seed)),
            is_untouched: it.position().all == 0,
            options: Options { seed: Some(seed.to_string()), ..options.clone() },
            menus: it.menus(voice).into_iter().filter(|menu| menu.choices.len() > 1).collect(),
            bots: self.bots().map(bot).collect(),
        });
        let heading = [Reply::Pilot { bot: self.bot() }, Reply::Game { game: Some(game.into()) }];
        heading.into_iter().chain(scene).chain(either!(&self.play, it => it.frame(voice))).collect()
    }
}

fn wrong_game() -> Problem {
    Problem::new(msg!("wrong-game"))
}
