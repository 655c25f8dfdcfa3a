//! The packs, the game that is under way, and what each request does to them.

use bossforge_core::Lang;
use bossforge_pack::{Conditions, Pack, Problem, Problems, Tree};
use bossforge_words::{Arg, msg, page_words};

use crate::gallery::Stock;
use crate::game::{Booking, Game};
use crate::protocol::{Language, Options, Reply, Request};
use crate::voice::Voice;

/// One user's studio. It outlives any one connection, so a page that comes back finds its fight.
#[derive(Debug)]
pub struct Session {
    voice: Voice,
    stocks: Vec<Stock>,
    edition: u32,
    /// Why the pack's files do not load, while they do not.
    errors: Option<Problems>,
    next_seed: u64,
    game: Option<Game>,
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
        let stocks = packs.into_iter().map(Stock::new).collect::<Result<_, _>>()?;
        Ok(Self {
            voice: Voice(lang),
            stocks,
            edition: 0,
            errors: None,
            next_seed: seed,
            game: None,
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
        let stock = self.stocks.get(index).ok_or(Problem::new(msg!("no-such-pack")))?;
        let seed = match options.seed.as_deref().map(str::trim) {
            Some(text) => text.parse().map_err(|_| Problem::new(msg!("bad-seed", seed = text)))?,
            None => self.next_seed,
        };
        let mut game =
            Game::open(stock, Booking { pack: index, id: id.to_owned(), options, seed })?;
        game.give_to(bot)?;
        self.next_seed = self.next_seed.wrapping_add((seed == self.next_seed).into());
        self.game = Some(game);
        Ok(())
    }

    pub fn answer(&mut self, request: Request) -> Vec<Reply> {
        let mut replies = self.try_answer(request).unwrap_or_else(|problem| self.refuse(problem));
        if let Some(game) = &self.game
            && self.stocks.get_mut(game.booking.pack).is_some_and(|stock| stock.credit(game))
        {
            replies.push(self.gallery());
        }
        replies
    }

    /// What is being played, for measuring it.
    pub fn subject(&self) -> Result<Subject, Problem> {
        let booking = &self.game.as_ref().ok_or(Problem::new(msg!("no-game")))?.booking;
        let stock = self.stocks.get(booking.pack).ok_or(Problem::new(msg!("no-such-pack")))?;
        let (tree, id) = (stock.pack.tree.clone(), booking.id.clone());
        Ok(Subject {
            tree,
            id,
            conditions: booking.conditions(),
            seed: booking.seed,
            lang: self.voice.0,
        })
    }

    pub fn refuse(&self, problem: Problem) -> Vec<Reply> {
        let said = [Some(problem.message), problem.help].into_iter().flatten();
        vec![Reply::Refused { text: self.voice.say(Arg::joined(" — ", said)) }]
    }

    /// Takes the packs as their files now stand. Until they load, the last good ones go on.
    pub fn reload(&mut self, packs: Result<Vec<Pack>, Problems>) -> Vec<Reply> {
        let stocks = packs.and_then(|packs| {
            Ok(packs.into_iter().map(Stock::new).collect::<Result<Vec<_>, _>>()?)
        });
        let mut stocks = match stocks {
            Ok(stocks) => stocks,
            Err(problems) => {
                self.errors = Some(problems);
                return vec![self.problems()];
            }
        };
        let is_same = stocks.iter().map(Stock::bundle).eq(self.stocks.iter().map(Stock::bundle));
        stocks.iter_mut().zip(&self.stocks).for_each(|(new, old)| new.inherit(old));
        (self.stocks, self.errors) = (stocks, None);
        if is_same {
            return vec![self.problems()];
        }
        let text = match &mut self.game {
            Some(game) => game.move_to(self.stocks.get(game.booking.pack)),
            None => msg!("reloaded"),
        };
        let mut replies = self.redraw();
        replies.push(Reply::Reloaded { text: self.voice.say(text) });
        replies
    }

    /// Everything that the page shows, for when a pack or one of its images has changed.
    pub fn redraw(&mut self) -> Vec<Reply> {
        self.edition += 1;
        [vec![self.gallery(), self.problems()], self.screen()].concat()
    }

    fn try_answer(&mut self, request: Request) -> Result<Vec<Reply>, Problem> {
        let voice = self.voice;
        let game = self.game.as_mut().ok_or(Problem::new(msg!("no-game")));
        match request {
            Request::Hello { lang } => Ok(self.greet(lang)),
            Request::Start { pack, id, options } => {
                self.start(pack, &id, options, None).map(|()| self.screen())
            }
            Request::Again { new_dice } => {
                let game = game?;
                let (Booking { pack, id, options, seed }, bot) = (game.booking.clone(), game.bot());
                let options = Options { seed: (!new_dice).then(|| seed.to_string()), ..options };
                self.start(pack, &id, options, bot.as_deref()).map(|()| self.screen())
            }
            Request::Bot { name } => {
                game?.give_to(name.as_deref()).map(|()| vec![Reply::Pilot { bot: name }])
            }
            Request::Seek { step } => Ok(game?.seek(step, voice)),
            Request::Shift { steps } => game?.shift(steps, voice),
            Request::Force { actor, id } => game?.force(actor, id, voice),
            Request::Inspect { actor } => Ok(vec![game?.panel(actor.as_deref(), voice)]),
            Request::Battle { input } => game?.battle()?.take(input, voice),
            Request::Balance { .. } => Err(Problem::new(msg!("no-lab"))),
            Request::Arena { input } => game?.arena()?.take(input, voice),
        }
    }

    fn greet(&mut self, wanted: Option<Language>) -> Vec<Reply> {
        let own = if self.voice.0 == Lang::Ko { Language::Ko } else { Language::En };
        let lang = wanted.unwrap_or(own);
        self.voice = Voice(if lang == Language::Ko { Lang::Ko } else { Lang::En });
        let words = page_words(self.voice.0).map(|(key, text)| (key.to_owned(), text)).collect();
        [vec![Reply::Words { lang, words }, self.gallery(), self.problems()], self.screen()]
            .concat()
    }

    fn gallery(&self) -> Reply {
        let shelves = self.stocks.iter().map(|stock| stock.shelf(self.voice)).collect();
        Reply::Gallery { shelves, edition: self.edition }
    }

    fn problems(&self) -> Reply {
        let warnings = self.stocks.iter().map(|stock| &stock.pack.warnings);
        let lists: Vec<_> = self.errors.as_ref().map_or(warnings.collect(), |errors| vec![errors]);
        let left_out: usize = lists.iter().map(|list| list.left_out()).sum();
        let drawn =
            lists.iter().flat_map(|list| list.iter()).map(|it| it.draw(self.voice.0, false));
        let more = (left_out > 0).then(|| self.voice.say(msg!("more-problems", count = left_out)));
        Reply::Problems { is_broken: self.errors.is_some(), reports: drawn.chain(more).collect() }
    }

    fn screen(&self) -> Vec<Reply> {
        self.game.as_ref().map_or(vec![Reply::Game { game: None }], |game| game.screen(self.voice))
    }
}
