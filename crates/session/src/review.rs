//! Watching a replay, and making one of the game that is under way.

use bossforge_pack::{Problem, Problems};
use bossforge_record::{Kind, Replay};
use bossforge_words::describe::Unit;
use bossforge_words::{Arg, msg};

use crate::game::{Game, either};
use crate::journal::moment;
use crate::locale::Locale;
use crate::protocol::{self, Entry, Reply, Tone};
use crate::session::Session;

/// What the menu of pilots calls a replay's own inputs.
pub(crate) const PILOT: &str = "replay";

/// How many recorded events are listed, from where the rules part.
const MOST_LISTED: usize = 2000;

/// A replay whose steps are on a game's input log. It lasts until another input takes the place of one.
#[derive(Debug)]
pub(crate) struct Review {
    replay: Replay,
    /// Where today's rules diverge from it, and how. The input log ends before that step.
    parting: Option<(usize, Problem)>,
    /// Whether it has the controls.
    pub(crate) is_followed: bool,
}

impl Session {
    /// Puts a replay in place of the game that is under way, at its beginning and on the pack that
    /// it holds. Errors call it `name`.
    pub fn review(&mut self, name: &str, bytes: &[u8]) -> Result<Vec<Reply>, Problems> {
        let replay = Replay::open(name, bytes)?;
        if replay.start.kind == Kind::Boss {
            return Err(Problem::new(msg!("review-boss")).help(msg!("review-boss-help")).into());
        }
        let pack = replay.pack(name)?;
        let parting = replay.verify(&pack).err().map(|it| (it.step, it.problem()));
        let agreed = parting.as_ref().map_or(usize::MAX, |(step, _)| step.saturating_sub(1));
        let mut game = self.host(pack, replay.script(agreed))?;
        (game.review, game.is_borrowed) =
            (Some(Review { replay, parting, is_followed: true }), true);
        self.game = Some(game);
        Ok(self.with_news(self.screen()))
    }

    /// The same for one that the page has sent, which is told if it does not open.
    pub fn show_replay(&mut self, name: &str, bytes: &[u8]) -> Result<Vec<Reply>, Vec<Reply>> {
        self.review(name, bytes).map_err(|problems| {
            problems.iter().take(1).for_each(|problem| self.notify(problem.clone()));
            self.take_notices()
        })
    }
}

impl Game {
    /// The file of all that has been played.
    pub(crate) fn recording(&self) -> Result<Reply, Problem> {
        let (start, label) = (&self.launch.start, either!(&self.play, it => it.label()));
        let title = msg!("replay-title", name = label, seed = start.seed);
        let bytes = Replay::make(&self.playable.pack, self.script(), title)?.to_bytes();
        let name = format!("{}-{}.replay", start.id, start.seed);
        Ok(Reply::Recording { name, text: String::from_utf8_lossy(&bytes).into_owned() })
    }

    pub(crate) fn is_following(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.is_followed)
    }

    /// What [`review_reply`](Self::review_reply) changes with.
    pub(crate) fn review_stage(&self) -> Option<(bool, bool)> {
        let position = self.position();
        self.review.as_ref().map(|it| (it.is_followed, position.played == position.all))
    }

    pub(crate) fn review_reply(&self, locale: Locale) -> Reply {
        let review = self.review.as_ref().zip(self.review_stage());
        let review = review.map(|(Review { replay, parting, .. }, (is_followed, is_at_end))| {
            let unit = if replay.is_in_turns() { Unit::Turns } else { Unit::Ticks };
            let from = parting.as_ref().map_or(usize::MAX, |(step, _)| *step);
            let mut sentences = replay.sentences(from, locale.0);
            let entry = |(number, (recorded, text)): (
                usize,
                (&bossforge_record::RecordedEvent, String),
            )| Entry {
                number,
                time: locale.say(moment(unit, recorded.t().try_into().unwrap_or(0))),
                text,
                tone: Tone::Plain,
                working: None,
                why: None,
            };
            let recorded = sentences.by_ref().take(MOST_LISTED).enumerate().map(entry).collect();
            let more = Some(sentences.count()).filter(|count| *count > 0);
            protocol::Review {
                title: replay.title.say(locale.0),
                is_followed,
                is_at_end,
                parting: parting.clone().map(|(_, problem)| locale.problem(problem)),
                recorded,
                more: more.map(|count| locale.say(Arg::from(msg!("review-more", count = count)))),
            }
        });
        Reply::Review { review }
    }
}
