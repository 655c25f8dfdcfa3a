//! Measuring many fights, as `bossforge sim` does, with a player of your own. It needs the feature
//! `lab`.

use bossforge_lab::Results as Kept;
pub use bossforge_lab::{Contrast, Estimate, Shift, Significance};
use bossforge_pack::Problem;
use bossforge_record::{Attempt, History, Kind, Start};
use bossforge_words::msg;

use crate::ledger::Ledger;
use crate::{AnyGame, Error, Lang, Options, Pack};

/// What stops a simulation: an error of your player's, or an [`Error`].
pub type PlayerError = Box<dyn std::error::Error + Send + Sync>;

/// What some fights or runs came to.
#[derive(Debug)]
pub struct Results<'p>(Kept<'p>);

impl<'p> Results<'p> {
    /// Plays fights `0..runs` of the options' seed, hosted if they say so, on this thread.
    ///
    /// `player` is given a game and its number, again and again until that game is over. Each time
    /// it takes one step or more, so it can be a rule for one decision or play the whole fight. A
    /// boss alone is over once it is dead, the player's HP is reported as 0, or time has run out.
    pub fn of_player(
        pack: &'p Pack,
        id: &str,
        options: &Options,
        runs: u64,
        mut player: impl FnMut(&mut AnyGame, u64) -> Result<(), PlayerError>,
    ) -> Result<Self, PlayerError> {
        let mut kept =
            Kept::of_own_player(&pack.0, start(pack, id, options)).map_err(Error::new)?;
        for number in 0..runs {
            let options = options.clone().number(number).recorded();
            let mut game = AnyGame::start(pack, id, &options, |_| {})?;
            while !is_over(&game) {
                let before = history(&game, number)?.clone();
                player(&mut game, number)?;
                if history(&game, number)?.is_at(&before) {
                    return Err(Error::new(Problem::new(msg!("player-idle", number))).into());
                }
            }
            let script = history(&game, number)?.script().expect("it is recorded");
            kept.add(&Attempt::of(script, game.hash())).map_err(Error::new)?;
        }
        Ok(Self(kept))
    }

    /// The same by a bot, as `--bot` names it, on every core.
    pub fn of_bot(
        pack: &'p Pack,
        id: &str,
        options: &Options,
        runs: u64,
        bot: &str,
    ) -> Result<Self, Error> {
        Kept::of_bot(&pack.0, start(pack, id, options), bot, runs, &())
            .map(Self)
            .map_err(Error::new)
    }

    /// The share that were won, with its 95% interval.
    pub fn win_rate(&self) -> Estimate {
        self.0.tally().win_rate()
    }

    /// All that `sim --json` prints.
    pub fn summary(&self) -> String {
        serde_json::json!(self.0.summary()).to_string()
    }

    /// The page that `sim --report` writes. Unless the fights were hosted, it has the bots beside
    /// your player, and measures them now.
    pub fn report(&self, lang: Lang) -> Result<String, Error> {
        self.0.report(lang, &()).map_err(Error::new)
    }

    /// What `diff` says of a change, of the pack or of the player. Both need the same seed and the
    /// same number of fights.
    pub fn diff(&self, after: &Results) -> Result<Contrast, Error> {
        self.0.compare(&after.0).map_err(Error::new)
    }
}

fn start(pack: &Pack, id: &str, options: &Options) -> Start {
    options.clone().number(0).history(Kind::of(&pack.0, id), id).start().clone()
}

fn is_over(game: &AnyGame) -> bool {
    match game {
        AnyGame::Boss(boss) => boss.boss.outcome().is_some(),
        _ => game.outcome().is_some(),
    }
}

/// The error is for a game that the player has put in place of the one that it was given.
fn history(game: &AnyGame, number: u64) -> Result<&History, Error> {
    let ledger: Option<&Ledger> = match game {
        AnyGame::PhaseController(_) => None,
        AnyGame::Boss(boss) => boss.ledger.as_ref(),
        AnyGame::Turn(fight) => Some(&fight.ledger),
        AnyGame::Action(fight) => Some(&fight.ledger),
    };
    let history = ledger.map(|it| &it.history).filter(|it| it.is_recorded());
    history.ok_or_else(|| Error::new(Problem::new(msg!("player-strayed", number))))
}
