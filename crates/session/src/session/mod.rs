//! The packs, the game that is under way, and what each request does to them.

mod attempts;
mod replays;
mod saves;

use bossforge_core::Lang;
use bossforge_pack::{Conditions, Pack, Problem, Problems, Tree};
use bossforge_record::{Hosting, Playtest, Script};
use bossforge_words::{msg, page_words};

use crate::gallery::Shelf;
use crate::game::Game;
use crate::launch::Launch;
use crate::locale::Locale;
use crate::playable::PlayablePack;
use crate::protocol::{Genre, Language, Options, Reply, Request};
use saves::Kept;
pub use saves::{Slot, Stamp};

/// One user's studio. It outlives any one connection, so a page that comes back finds its fight.
#[derive(Debug)]
pub struct Session {
    locale: Locale,
    shelves: Vec<Shelf>,
    edition: u32,
    /// Why the pack's files do not load, while they do not.
    errors: Option<Problems>,
    /// What the page has yet to be told of the saves.
    notices: Vec<Problem>,
    next_seed: u64,
    game: Option<Game>,
    /// The run that is saved. It stays until it ends, or a step is played in another run.
    kept: Option<Kept>,
    times_kept: u64,
    /// What the page was last told of the run that is saved.
    run_shown: Reply,
    /// A tester's attempts, if it keeps them, and what the page was last told of those.
    playtest: Option<Playtest>,
    attempts_shown: Reply,
}

/// A game, apart from how far it has got.
#[derive(Clone, Debug)]
pub struct Subject {
    pub tree: Tree,
    pub id: String,
    pub conditions: Conditions,
    pub seed: u64,
    pub lang: Lang,
}

impl Session {
    /// The first game that names no seed takes `seed`, and each later one the next number.
    pub fn new(packs: Vec<Pack>, lang: Lang, seed: u64) -> Result<Self, Problem> {
        Ok(Self {
            locale: Locale(lang),
            shelves: packs.into_iter().map(Shelf::new).collect::<Result<_, _>>()?,
            edition: 0,
            errors: None,
            notices: Vec::new(),
            next_seed: seed,
            game: None,
            kept: None,
            times_kept: 0,
            run_shown: Reply::Kept { run: None },
            playtest: None,
            attempts_shown: Reply::Attempts { count: 0 },
        })
    }

    /// Starts an enemy, an encounter or a run of the pack at `index`, with a bot at the controls if
    /// one is named. If that fails, the game that was under way goes on.
    pub fn start(
        &mut self,
        index: usize,
        id: &str,
        options: Options,
        bot: Option<&str>,
    ) -> Result<(), Problem> {
        let seed = match options.seed.as_deref().map(str::trim) {
            Some(text) => text.parse().map_err(|_| Problem::new(msg!("bad-seed", seed = text)))?,
            None => self.next_seed,
        };
        self.launch(Launch::new(index, id, options.conditions, seed), bot)
    }

    fn launch(&mut self, launch: Launch, bot: Option<&str>) -> Result<(), Problem> {
        let current = self.game.as_ref().filter(|game| game.launch.pack == launch.pack);
        let playable = self.shelves.get(launch.pack).map(|shelf| &shelf.playable);
        let playable = playable
            .or(current.map(|it| &it.playable))
            .ok_or(Problem::new(msg!("no-such-pack")))?;
        let seed = launch.start.seed;
        let mut game = Game::open(playable, launch)?;
        game.give_to(bot)?;
        self.next_seed = self.next_seed.wrapping_add((seed == self.next_seed).into());
        self.begin(game);
        Ok(())
    }

    /// A game with a script on its input log, on a pack from a save or a replay. If that is one of the
    /// session's own, it is a game like any other.
    fn host(&self, pack: Pack, script: Script) -> Result<Game, Problem> {
        let guest = PlayablePack::for_game(pack, &script.start)?;
        let own = self.shelves.iter().enumerate().find(|(_, shelf)| shelf.playable.is_same(&guest));
        let (pack, playable) =
            own.map_or((self.shelves.len(), &guest), |(at, it)| (at, &it.playable));
        Game::of(playable, pack, script)
    }

    fn shelf_of(&self, genre: Genre) -> Option<&Shelf> {
        self.shelves.iter().find(|shelf| shelf.playable.genre() == genre)
    }

    pub fn answer(&mut self, request: Request) -> Vec<Reply> {
        let review = self.game.as_ref().and_then(Game::review_stage);
        let recorded = |session: &Self| session.game.as_ref().map_or(0, |game| game.log.recorded);
        let before = recorded(self);
        let mut replies = self.try_answer(request).unwrap_or_else(|problem| self.refuse(problem));
        if recorded(self) > before {
            self.keep();
            if self.game.as_ref().is_some_and(|game| game.screen.outcome().is_some()) {
                self.close_attempt();
            }
        }
        if let Some(game) = &mut self.game {
            game.review.take_if(|_| game.log.recorded > 0);
            if game.review_stage() != review {
                replies.extend([Reply::Pilot { bot: game.bot() }, game.review_reply(self.locale)]);
            }
            if self.shelves.iter_mut().any(|shelf| shelf.credit(game)) {
                replies.push(self.gallery());
            }
        }
        self.with_news(replies)
    }

    /// Adds what has become of the saved run, and of the attempts.
    fn with_news(&mut self, mut replies: Vec<Reply>) -> Vec<Reply> {
        let news = [self.kept_reply(), self.attempts_reply()];
        for (reply, shown) in news.into_iter().zip([&mut self.run_shown, &mut self.attempts_shown])
        {
            if reply != *shown {
                *shown = reply.clone();
                replies.push(reply);
            }
        }
        replies
    }

    /// What is being played, for measuring it.
    pub fn subject(&self) -> Result<Subject, Problem> {
        let game = self.game.as_ref().ok_or(Problem::new(msg!("no-game")))?;
        let shelf = self.shelves.get(game.launch.pack).ok_or(Problem::new(msg!("guest-pack")))?;
        let start = game.launch.start.clone();
        Ok(Subject {
            tree: shelf.playable.pack.tree.clone(),
            id: start.id,
            conditions: start.conditions,
            seed: start.seed,
            lang: self.locale.0,
        })
    }

    pub fn refuse(&self, problem: Problem) -> Vec<Reply> {
        vec![Reply::Refused { text: self.locale.problem(problem) }]
    }

    /// Keeps something about the saves for the page, which shows it until it is dismissed.
    pub fn notify(&mut self, problem: Problem) {
        self.notices.push(problem);
    }

    /// Those that the page has not had.
    pub fn take_notices(&mut self) -> Vec<Reply> {
        let notices = self.notices.drain(..);
        notices.map(|problem| Reply::Notice { text: self.locale.problem(problem) }).collect()
    }

    /// Takes the packs as their files now stand. Until they load, the last good ones go on.
    pub fn reload(&mut self, packs: Result<Vec<Pack>, Problems>) -> Vec<Reply> {
        let shelves = packs.and_then(|packs| {
            Ok(packs.into_iter().map(Shelf::new).collect::<Result<Vec<_>, _>>()?)
        });
        let mut shelves = match shelves {
            Ok(shelves) => shelves,
            Err(problems) => {
                self.errors = Some(problems);
                return vec![self.problems()];
            }
        };
        let is_same = shelves.len() == self.shelves.len()
            && shelves
                .iter()
                .zip(&self.shelves)
                .all(|(new, old)| new.playable.is_same(&old.playable));
        shelves.iter_mut().zip(&self.shelves).for_each(|(new, old)| new.inherit(old));
        (self.shelves, self.errors) = (shelves, None);
        if is_same {
            return vec![self.problems()];
        }
        let playable =
            |game: &Game| self.shelves.get(game.launch.pack).map(|shelf| &shelf.playable);
        let text = match self.game.as_mut().and_then(|game| Some((playable(game)?, game))) {
            Some((playable, game)) => game.move_to(playable),
            None => msg!("reloaded"),
        };
        let mut replies = self.redraw();
        replies.push(Reply::Reloaded { text: self.locale.say(text) });
        self.with_news(replies)
    }

    /// Everything that the page shows, for when a pack or one of its images has changed.
    pub fn redraw(&mut self) -> Vec<Reply> {
        self.edition += 1;
        [vec![self.gallery(), self.problems()], self.screen()].concat()
    }

    fn try_answer(&mut self, request: Request) -> Result<Vec<Reply>, Problem> {
        let locale = self.locale;
        let game = self.game.as_mut().ok_or(Problem::new(msg!("no-game")));
        match request {
            Request::Hello { lang } => Ok(self.greet(lang)),
            Request::Start { pack, id, options } => {
                self.start(pack, &id, options, None).map(|()| self.screen())
            }
            Request::Again { new_dice } => {
                let game = game?;
                let (mut launch, bot) = (game.launch.clone(), game.bot());
                let (start, bot) = (&mut launch.start, bot.filter(|_| !game.is_following()));
                start.hosting = Hosting::Whole;
                if new_dice {
                    (start.seed, start.number) = (self.next_seed, 0);
                }
                let is_borrowed = game.is_borrowed;
                self.launch(launch, bot.as_deref())?;
                self.game.iter_mut().for_each(|game| game.is_borrowed = is_borrowed);
                Ok(self.screen())
            }
            Request::Resume => self.resume().map(|()| self.screen()),
            Request::Record => Ok(vec![game?.recording()?]),
            Request::Playtest => Ok(vec![self.playtest_file()?]),
            Request::Bot { name } => {
                game?.give_to(name.as_deref()).map(|()| vec![Reply::Pilot { bot: name }])
            }
            Request::Seek { step } => game?.seek(step, locale),
            Request::Shift { steps } => game?.shift(steps, locale),
            Request::Force { actor, id } => game?.force(&actor, &id, locale),
            Request::Inspect { actor } => Ok(vec![game?.panel(actor.as_deref(), locale)]),
            Request::Balance { .. } => Err(Problem::new(msg!("no-lab"))),
            Request::Pick { .. }
            | Request::Battle { .. }
            | Request::Arena { .. }
            | Request::Boss { .. } => game?.answer(request, locale),
        }
    }

    fn greet(&mut self, wanted: Option<Language>) -> Vec<Reply> {
        let own = if self.locale.0 == Lang::Ko { Language::Ko } else { Language::En };
        let lang = wanted.unwrap_or(own);
        self.locale = Locale(if lang == Language::Ko { Lang::Ko } else { Lang::En });
        let words = page_words(self.locale.0).map(|(key, text)| (key.to_owned(), text)).collect();
        self.run_shown = self.kept_reply();
        let heading = vec![
            Reply::Words { lang, words },
            self.run_shown.clone(),
            self.gallery(),
            self.problems(),
        ];
        [heading, self.screen(), self.take_notices()].concat()
    }

    fn gallery(&self) -> Reply {
        let shelves = self.shelves.iter().map(|shelf| shelf.cards(self.locale)).collect();
        Reply::Gallery { shelves, edition: self.edition }
    }

    fn problems(&self) -> Reply {
        let warnings = self.shelves.iter().map(|shelf| &shelf.playable.pack.warnings);
        let lists: Vec<_> = self.errors.as_ref().map_or(warnings.collect(), |errors| vec![errors]);
        let left_out: usize = lists.iter().map(|list| list.left_out()).sum();
        let drawn =
            lists.iter().flat_map(|list| list.iter()).map(|it| it.draw(self.locale.0, false));
        let more = (left_out > 0).then(|| self.locale.say(msg!("more-problems", count = left_out)));
        Reply::Problems { is_broken: self.errors.is_some(), reports: drawn.chain(more).collect() }
    }

    fn screen(&self) -> Vec<Reply> {
        self.game
            .as_ref()
            .map_or(vec![Reply::Game { game: None }], |game| game.whole_screen(self.locale))
    }
}
