//! Rollback netcode with GGRS, under both rule sets.
//!
//! A sync test is GGRS's check that a game can be rolled back. On every frame it goes back seven
//! frames, plays them again, and compares the hashes. A real session makes the same three requests,
//! so `handle` is all that a game needs.
//!
//! Run it with `cargo run -p bossforge --example rollback`.

use std::error::Error;
use std::marker::PhantomData;

use bossforge::action::{self, Angle, Button, Controls, Gait};
use bossforge::turn::{self, Input, Outcome};
use bossforge::{Options, Pack, Snapshot, StateHash};
use ggrs::{Config, GgrsRequest, PredictRepeatLast, SessionBuilder};

/// What one frame's input is on the wire.
type Wire = [u8; 9];

trait Game: bossforge::Game + 'static {
    /// Stands in for the player.
    fn input(&self, frame: i32) -> Wire;

    /// An input that is refused changes nothing on any machine, so a refusal needs no handling.
    fn play(&mut self, input: Wire);

    fn hash(&self) -> StateHash;

    fn outcome(&self) -> Option<Outcome>;
}

impl Game for action::Fight {
    fn input(&self, frame: i32) -> Wire {
        let mut actors = self.view().actors().map(|actor| actor.at);
        let (own, foe) = (actors.next().unwrap_or_default(), actors.last().unwrap_or_default());
        let toward = Angle::of(foe.x - own.x, foe.y - own.y).unwrap_or_default();
        let controls = Controls::new().moving(toward, Gait::Run);
        match frame % 150 {
            0 | 45 => controls.press(Button::Light),
            90 => controls.press(Button::Roll),
            _ => controls,
        }
        .to_bytes()
    }

    fn play(&mut self, input: Wire) {
        self.step(&Controls::from_bytes(input), &[], |_| {}).ok();
    }

    fn hash(&self) -> StateHash {
        self.hash()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }
}

/// The target, the number of cells, and then each cell as its column × 8 + its row.
impl Game for turn::Fight {
    fn input(&self, frame: i32) -> Wire {
        let (mut wire, path) = (Wire::default(), self.hint().unwrap_or_default());
        (wire[0], wire[1]) = (frame as u8 % 2, path.len().min(7) as u8);
        for (byte, cell) in wire[2..].iter_mut().zip(path.cells()) {
            *byte = cell.column() * 8 + cell.row();
        }
        wire
    }

    fn play(&mut self, [target, length, cells @ ..]: Wire) {
        let cells = cells.iter().take(length.into());
        let path = cells.filter_map(|cell| turn::Cell::new(cell / 8, cell % 8)).collect();
        self.step(&Input::Path { path, target: Some(target) }, |_| {}).ok();
    }

    fn hash(&self) -> StateHash {
        self.hash()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }
}

struct Netcode<G>(PhantomData<G>);

impl<G: Game> Config for Netcode<G> {
    type Input = Wire;
    type InputPredictor = PredictRepeatLast;
    type State = Snapshot<G>;
    type Address = ();
}

fn handle<G: Game>(game: &mut G, request: GgrsRequest<Netcode<G>>) {
    match request {
        GgrsRequest::SaveGameState { cell, frame } => {
            cell.save(frame, Some(Snapshot::of(game)), Some(u64::from(game.hash()).into()));
        }
        GgrsRequest::LoadGameState { cell, .. } => {
            cell.data().expect("GGRS loads only what it has saved").restore(game);
        }
        GgrsRequest::AdvanceFrame { inputs } => game.play(inputs[0].0),
    }
}

/// Plays a game to its end, and gives the number of frames. A hash that differs is an error.
fn sync_test<G: Game>(game: &mut G) -> Result<i32, Box<dyn Error>> {
    let builder = SessionBuilder::<Netcode<G>>::new().with_num_players(1)?;
    let mut session = builder.with_check_distance(7).start_synctest_session()?;
    while game.outcome().is_none() {
        session.add_local_input(0, game.input(session.current_frame()))?;
        session.advance_frame()?.into_iter().for_each(|request| handle(game, request));
    }
    Ok(session.current_frame())
}

fn start<G>(
    name: &str,
    start: impl FnOnce(&Pack, &Options) -> Result<G, bossforge::Error>,
) -> Result<G, bossforge::Error> {
    // A player who lasts long enough to see each phase.
    start(&Pack::built_in(name)?.with(["player.hp=20000"])?, &Options::new().seed(3).recorded())
}

fn battle() -> Result<turn::Fight, bossforge::Error> {
    start("match", |pack, options| turn::Fight::start(pack, "lich", options, |_| {}))
}

fn duel() -> Result<action::Fight, bossforge::Error> {
    start("souls", |pack, options| action::Fight::start(pack, "warden", options, |_| {}))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("The match battle stayed in sync for {} frames.", sync_test(&mut battle()?)?);
    println!("Real time stayed in sync for {} frames.", sync_test(&mut duel()?)?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It ends as it does with no rollback, and its replay has only the steps that stood.
    fn check<G: Game>(start: fn() -> G, replay: fn(&G) -> Option<bossforge::Replay>) {
        let (mut rolled, mut straight) = (start(), start());
        let frames = sync_test(&mut rolled).unwrap();
        (0..frames).for_each(|frame| straight.play(straight.input(frame)));
        assert_eq!(rolled.hash(), straight.hash());
        let [rolled, straight] = [rolled, straight].map(|game| replay(&game).unwrap());
        assert!(rolled.tell(bossforge::Lang::En).any(|line| line.contains("enters the phase")));
        assert!(rolled.to_bytes() == straight.to_bytes());
    }

    #[test]
    fn the_match_battle_passes_a_sync_test() {
        check(|| battle().unwrap(), turn::Fight::replay);
    }

    #[test]
    fn real_time_passes_a_sync_test() {
        check(|| duel().unwrap(), action::Fight::replay);
    }
}
