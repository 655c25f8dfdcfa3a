//! Keeping a tester's attempts, so that there is one file to send.

use bossforge_pack::Problem;
use bossforge_record::Playtest;
use bossforge_words::msg;

use super::Session;
use crate::game::Game;
use crate::protocol::Reply;

/// A fight in real time that is left sooner than this, in ticks, was only looked at.
const LEAST_STEPS: usize = 300;

impl Session {
    /// Has it keep every attempt from now on. Call it before its saves are opened.
    pub fn keep_attempts(&mut self) {
        self.playtest.get_or_insert_default();
    }

    /// Puts a game in place of the one that is under way, which is then given up.
    pub(super) fn begin(&mut self, game: Game) {
        let is_given_up = |it: &Game| !it.is_mid_run() && it.log.position().played >= LEAST_STEPS;
        if self.game.as_ref().is_some_and(is_given_up) {
            self.close_attempt();
        }
        self.game = Some(game);
    }

    /// Keeps the game as it stands, if that is the tester's own play and has not been kept.
    pub(super) fn close_attempt(&mut self) {
        let game = self.game.as_mut().filter(|game| game.is_attempt && !game.is_borrowed);
        let Some((game, playtest)) = game.zip(self.playtest.as_mut()) else { return };
        game.is_attempt = false;
        playtest
            .record(&game.playable.pack, game.script())
            .unwrap_or_else(|it| self.notices.push(it));
    }

    pub(super) fn attempts_reply(&self) -> Reply {
        Reply::Attempts { count: self.playtest.as_ref().map_or(0, |it| it.attempts.len()) }
    }

    pub(super) fn playtest_file(&self) -> Result<Reply, Problem> {
        let playtest = self.playtest.as_ref().filter(|it| !it.attempts.is_empty());
        let playtest = playtest.ok_or(Problem::new(msg!("no-attempts")))?;
        // A first seed is drawn by chance, so two testers' files seldom have one name.
        let name = format!("tester-{}.playtest", playtest.attempts[0].start.seed);
        Ok(Reply::Recording {
            name,
            text: String::from_utf8_lossy(&playtest.to_bytes()).into_owned(),
        })
    }

    /// Those that are saved come first, since another page may have played them.
    pub(super) fn restore_attempts(&mut self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let mut saved = Playtest::open(name, bytes)?;
        saved.merge(self.playtest.take().unwrap_or_default());
        self.playtest = Some(saved);
        Ok(())
    }
}
