//! The game that is under way, under any rule set.

use bossforge_core::Outcome;
use bossforge_pack::{Conditions, Problem};
use bossforge_record::{Kind, Replay, Script, Step};
use bossforge_words::{Arg, Message, msg};
use serde_json::{Value as Json, json};

use crate::input_log::{InputLog, Position};
use crate::launch::Launch;
use crate::locale::Locale;
use crate::playable::{Carried, Driver, PlayablePack, Screen};
use crate::protocol::{self, Genre, Reply, Request};
use crate::review::{self, Review};

#[derive(Debug)]
pub(crate) struct Game {
    pub(crate) launch: Launch,
    pub(crate) playable: PlayablePack,
    /// The saved state that the log begins in, if not at the beginning.
    from: Option<Json>,
    pub(crate) log: InputLog,
    pub(crate) screen: Box<dyn Screen>,
    bot: Option<String>,
    pub(crate) review: Option<Review>,
    /// Whether it came from a replay. Then it wins nothing, and is not saved.
    pub(crate) is_borrowed: bool,
    /// Whether it is the run that is saved.
    pub(crate) is_kept: bool,
    /// Whether it is still to be kept as an attempt. A bot, a forced move or a step back ends that.
    pub(crate) is_attempt: bool,
}

impl Game {
    pub(crate) fn open(
        playable: &PlayablePack,
        Launch { pack, mut start }: Launch,
    ) -> Result<Self, Problem> {
        start.kind = match playable.genre() {
            Genre::Boss => Kind::Boss,
            _ => Kind::of(&playable.pack, &start.id),
        };
        Self::of(playable, pack, Script { start, from: None, steps: Vec::new() })
    }

    /// One at its beginning, with a script's steps on its log.
    pub(crate) fn of(
        playable: &PlayablePack,
        pack: usize,
        Script { start, from, steps }: Script,
    ) -> Result<Self, Problem> {
        Ok(Self {
            screen: playable.rules.clone().open(&start, from.as_ref())?,
            launch: Launch { pack, start },
            playable: playable.clone(),
            from,
            log: InputLog::of(steps),
            bot: None,
            review: None,
            is_borrowed: false,
            is_kept: false,
            is_attempt: true,
        })
    }

    /// Opens a launch with each of its conditions that the pack still allows.
    fn open_as_near(playable: &PlayablePack, wanted: &Launch) -> Option<Self> {
        let open = |conditions| Self::open(playable, wanted.under(conditions)).ok();
        let mut game = open(Conditions::default())?;
        for (key, value) in wanted.start.conditions.given() {
            game = game.launch.start.conditions.with(&key, &value).and_then(open).unwrap_or(game);
        }
        Some(game)
    }

    /// Takes the page's input for the game itself.
    pub(crate) fn answer(
        &mut self,
        request: Request,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        let (is_following, bot) = (self.is_following(), self.bot.as_deref());
        self.is_attempt &= bot.is_none();
        self.screen.answer(request, Driver { log: &mut self.log, bot, is_following }, locale)
    }

    pub(crate) fn is_mid_run(&self) -> bool {
        self.screen.run().is_some() && self.screen.outcome().is_none()
    }

    pub(crate) fn is_won(&self) -> bool {
        self.screen.outcome() == Some(Outcome::Win)
    }

    pub(crate) fn is_following(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.is_followed)
    }

    /// All that has been played.
    pub(crate) fn script(&self) -> Script {
        let (start, from) = (self.launch.start.clone(), self.from.clone());
        Script { start, from, steps: self.log.played().to_vec() }
    }

    /// The same as a replay's file.
    pub(crate) fn recording(&self) -> Result<Reply, Problem> {
        let start = &self.launch.start;
        let title = msg!("replay-title", name = self.screen.label(), seed = start.seed);
        let bytes = Replay::make(&self.playable.pack, self.script(), title)?.to_bytes();
        let name = format!("{}-{}.replay", start.id, start.seed);
        Ok(Reply::Recording { name, text: String::from_utf8_lossy(&bytes).into_owned() })
    }

    pub(crate) fn bot(&self) -> Option<String> {
        self.is_following().then(|| review::PILOT.to_owned()).or(self.bot.clone())
    }

    pub(crate) fn give_to(&mut self, name: Option<&str>) -> Result<(), Problem> {
        let rules = &self.playable.rules;
        let find = |name| {
            let unknown = || Problem::unknown("bot", name, rules.bots().iter().map(String::as_str));
            rules.find_bot(name)?.ok_or_else(unknown)
        };
        let is_followed = self.review.is_some() && name == Some(review::PILOT);
        self.bot = name.filter(|_| !is_followed).map(find).transpose()?;
        self.review.iter_mut().for_each(|review| review.is_followed = is_followed);
        Ok(())
    }

    /// Plays the log again from the beginning, up to a step or else as far as the user had got.
    pub(crate) fn replay(&mut self, to: Option<usize>) -> Result<(), Problem> {
        self.screen = self.playable.rules.clone().open(&self.launch.start, self.from.as_ref())?;
        self.log.replay(to, |step| self.screen.take(step).is_ok());
        Ok(())
    }

    pub(crate) fn seek(&mut self, step: usize, locale: Locale) -> Result<Vec<Reply>, Problem> {
        self.is_attempt &= step >= self.log.position().played;
        self.replay(Some(step))?;
        // In a run it may now be another fight.
        let scene = self.screen.run().and_then(|_| self.screen.scene(locale));
        Ok(scene.into_iter().chain(self.screen.frame(locale)).collect())
    }

    pub(crate) fn shift(&mut self, steps: isize, locale: Locale) -> Result<Vec<Reply>, Problem> {
        let Position { played, wanted, .. } = self.log.position();
        if steps > 0 && played < wanted {
            return Err(Problem::new(msg!("step-lost")));
        }
        self.seek(played.saturating_add_signed(steps), locale)
    }

    pub(crate) fn force(
        &mut self,
        actor: &str,
        id: &str,
        locale: Locale,
    ) -> Result<Vec<Reply>, Problem> {
        self.is_attempt = false;
        let step = Step::of(&json!({ "do": "force", "actor": actor, "move": id }));
        self.log.record(step, |step| self.screen.take(step)).map(|()| self.screen.frame(locale))
    }

    pub(crate) fn panel(&self, actor: Option<&str>, locale: Locale) -> Reply {
        Reply::Panel { panel: self.screen.journal().panel(actor, self.log.position(), locale) }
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
                msg!("reloaded-partly", played, wanted)
            }
            Some(Position { played: 0, .. }) => msg!("reloaded"),
            Some(_) => msg!("reloaded-replayed"),
        }
    }

    /// The same run under another pack, if it loses no step there and is still going on.
    pub(crate) fn moved_exactly(&self, pack: usize, playable: &PlayablePack) -> Option<Self> {
        let carried = self.screen.carry_over(&playable.pack, true)?;
        let mut fresh = Self::open(playable, Launch { pack, ..self.launch.clone() }).ok()?;
        let Position { played, wanted, .. } = fresh.take_up(self)?;
        Some(fresh).filter(|it| !self.lacks_steps(&carried) && played == wanted && it.is_mid_run())
    }

    /// Goes on from where a game under an earlier version of the pack had got to, if it can.
    fn take_up(&mut self, old: &Self) -> Option<Position> {
        let carried = old.screen.carry_over(&self.playable.pack, old.from.is_some())?;
        if carried.from.is_none() && old.lacks_steps(&carried) {
            return None;
        }
        self.playable.rules.clone().open(&self.launch.start, carried.from.as_ref()).ok()?;
        self.log = old.log.since(old.log.position().played - carried.steps);
        self.from = carried.from;
        self.replay(None).ok().map(|()| self.log.position())
    }

    /// Whether the latest fight was taken up from a save, without the steps that led there.
    fn lacks_steps(&self, latest: &Carried) -> bool {
        self.from.as_ref().is_some_and(|state| !state["fight"].is_null())
            && latest.steps == self.log.position().played
    }

    /// What [`review_reply`](Self::review_reply) changes with.
    pub(crate) fn review_stage(&self) -> Option<(bool, bool)> {
        let position = self.log.position();
        self.review.as_ref().map(|it| (it.is_followed, position.played == position.all))
    }

    pub(crate) fn review_reply(&self, locale: Locale) -> Reply {
        let review = self.review.as_ref().zip(self.review_stage());
        Reply::Review { review: review.map(|(it, (_, is_at_end))| it.shown(is_at_end, locale)) }
    }

    /// What the game is, and how it stands.
    pub(crate) fn whole_screen(&self, locale: Locale) -> Vec<Reply> {
        let (rules, start, position) =
            (&self.playable.rules, &self.launch.start, self.log.position());
        let mut bots = rules.bots();
        bots.extend(self.bot.clone().filter(|own| !bots.contains(own)));
        let labels = rules.labels("bot");
        let bot = |id: String| {
            let (kind, style) =
                id.split_once(':').filter(|it| it.0 != "skill").unwrap_or((&id, ""));
            let own = labels
                .iter()
                .find(|label| label.id == kind)
                .map_or(kind.into(), |it| Arg::from(*it));
            locale.choice(&id, msg!("bot-name", kind, own, style))
        };
        let replay =
            self.review.as_ref().map(|_| locale.choice(review::PILOT, msg!("review-pilot")));
        let (difficulty, levels) = self.screen.difficulties(locale);
        let game = protocol::Game {
            pack: self.launch.pack,
            genre: rules.genre(),
            look: locale.look(self.screen.label()),
            subtitle: locale.say(msg!("game-subtitle", difficulty, seed = start.seed)),
            is_untouched: position.all == 0 || (self.is_following() && position.played == 0),
            options: self.launch.options(),
            menus: locale.menus(&**rules, &start.id, levels),
            bots: replay.into_iter().chain(bots.into_iter().map(bot)).collect(),
        };
        let heading = [
            Reply::Pilot { bot: self.bot() },
            self.review_reply(locale),
            Reply::Game { game: Some(game.into()) },
        ];
        (heading.into_iter().chain(self.screen.scene(locale)))
            .chain(self.screen.frame(locale))
            .collect()
    }
}
