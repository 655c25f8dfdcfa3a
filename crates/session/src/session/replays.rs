//! Opening a replay in a session.

use bossforge_pack::Problems;
use bossforge_record::Replay;

use super::Session;
use crate::protocol::Reply;
use crate::review::Review;

impl Session {
    /// Puts a replay in place of the game that is under way, at its beginning and on the pack that
    /// it holds. Errors call it `name`.
    pub fn review(&mut self, name: &str, bytes: &[u8]) -> Result<Vec<Reply>, Problems> {
        let replay = Replay::open(name, bytes)?;
        let pack = replay.pack(name)?;
        let review = Review::new(replay, &pack);
        let mut game = self.host(pack, review.script())?;
        (game.review, game.is_borrowed) = (Some(review), true);
        self.begin(game);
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
