//! What the page and a session say to each other, as JSON. The page's types are generated from
//! these, and all the text in them is ready to show.

/// Declares what a session sends.
macro_rules! replies {
    ($($item:item)+) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        $item
    )+};
}

/// Declares what the page sends, some of which a session sends back.
macro_rules! requests {
    ($($item:item)+) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case", deny_unknown_fields)]
        $item
    )+};
}

mod arena;
mod balance;
mod battle;
mod boss;
mod gear;
mod panel;
mod run;
mod shared;
#[cfg(test)]
mod typescript;

use std::collections::BTreeMap;

use bossforge_pack::Problem;
use bossforge_words::msg;

pub use arena::*;
pub use balance::*;
pub use battle::*;
pub use boss::*;
pub use gear::*;
pub use panel::*;
pub use run::*;
pub use shared::*;

requests! {
    /// From the page. Each gets one list of replies.
    #[serde(tag = "type")]
    pub enum Request {
        /// Asks for everything, in a language. With none, it is the session's own.
        Hello { lang: Option<Language> },
        /// Starts something from the gallery, in place of the game that is under way.
        Start { pack: usize, id: String, options: Options },
        /// Starts the same game again, with the same dice or with new ones.
        Again { new_dice: bool },
        /// Goes back to the run that was put aside for another game.
        Resume,
        /// Asks for a replay of all that has been played.
        Record,
        /// Asks for the file of all the attempts that are kept.
        Playtest,
        /// Gives the controls to a bot or to the replay that is open, or takes them back.
        Bot { name: Option<String> },
        /// Goes back to an earlier step, or forward again to one that was undone.
        Seek { step: usize },
        /// The same, by a number of steps from where the fight is.
        Shift { steps: isize },
        /// Makes a move an enemy's next.
        Force { actor: String, id: String },
        /// Asks for the panel, about one enemy. With none, about the one that matters most.
        Inspect { actor: Option<String> },
        /// Picks one of a run's options. With none, the bot or the replay picks.
        Pick { option: Option<usize> },
        /// Something for a match battle.
        Battle { input: BattleInput },
        /// Something for a fight in real time.
        Arena { input: ArenaInput },
        /// Something for a boss alone.
        Boss { input: BossInput },
        /// Something for the lab. It takes threads and files, so whoever has those answers it.
        Balance { input: BalanceInput },
    }

    #[derive(Copy)]
    pub enum Language {
        En,
        Ko,
    }
}

replies! {
    /// To the page.
    #[serde(tag = "type")]
    pub enum Reply {
        /// The page's own text.
        Words { lang: Language, words: BTreeMap<String, String> },
        /// What there is to play. `edition` changes whenever a pack's images may have.
        Gallery { shelves: Vec<Shelf>, edition: u32 },
        /// What is wrong with the pack's files, if anything. While one `is_broken`, the last good
        /// pack goes on.
        Problems { is_broken: bool, reports: Vec<String> },
        /// The game that is under way, if any. Its frame follows.
        Game { game: Option<Box<Game>> },
        /// The bot that has the controls, if any.
        Pilot { bot: Option<String> },
        /// The replay that is being watched, if any.
        Review { review: Option<Review> },
        /// A replay or a playtest, to be saved as a file.
        Recording { name: String, text: String },
        /// The run that is saved, if any.
        Kept { run: Option<KeptRun> },
        /// How many attempts are kept.
        Attempts { count: usize },
        /// Something about the saves that the user must not miss.
        Notice { text: String },
        Battle { frame: Box<BattleFrame> },
        Trail { trail: Trail },
        Scene { scene: Scene },
        Arena { frame: Box<ArenaFrame> },
        Boss { frame: Box<BossFrame> },
        Gear { sheet: GearSheet },
        Panel { panel: Panel },
        /// What the game's enemies have to vary, and whether there are files to save that to.
        Sliders { groups: Vec<SliderGroup>, can_save: bool },
        Reading { reading: Reading },
        /// The report on the latest reading is ready, at `report`.
        Report { edition: u64 },
        /// The pack has been read again.
        Reloaded { text: String },
        /// The request changed nothing, and why.
        Refused { text: String },
        /// Another page has the session now.
        Displaced,
    }

    /// One message to the page.
    pub enum Parcel {
        /// To the oldest request that has had none.
        Answer(Vec<Reply>),
        /// What nobody asked for.
        News(Vec<Reply>),
    }
}

/// The longest request, in bytes.
pub const MAX_REQUEST: usize = 16 << 10;

impl Request {
    pub fn from_json(text: &str) -> Result<Self, Problem> {
        if text.len() > MAX_REQUEST {
            return Err(Problem::new(msg!("request-too-long", most = MAX_REQUEST)));
        }
        serde_json::from_str(text)
            .map_err(|error| Problem::new(msg!("bad-request", reason = error.to_string())))
    }
}

impl Parcel {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("replies have only text as keys")
    }
}
