//! Fights that are kept one by one, for a report or a comparison. A bot plays them, or a function
//! of the user's own.

use bossforge::lab::{PlayerError, Results};
use bossforge::{AnyGame, Lang, Options};
use pyo3::prelude::*;
use serde_json::json;

use crate::errors::failed;
use crate::fight::Fight;
use crate::pack::Pack;

#[pyclass(frozen, module = "bossforge._native")]
pub(crate) struct Trial {
    pack: bossforge::Pack,
    id: String,
    options: Options,
    runs: u64,
    player: Player,
}

#[derive(FromPyObject)]
enum Player {
    Bot(String),
    /// It is given a fight and its number.
    Own(Py<PyAny>),
}

impl Trial {
    fn play(&self, py: Python) -> PyResult<Results<'_>> {
        let Self { pack, id, options, runs, .. } = self;
        let function = match &self.player {
            Player::Own(function) => function,
            Player::Bot(bot) => {
                return py
                    .detach(|| Results::of_bot(pack, id, options, *runs, bot))
                    .map_err(failed);
            }
        };
        // Python cannot borrow a game, so it has one of its own, which changes places with ours.
        let mut lent: Option<(u64, Py<Fight>)> = None;
        let player = |game: &mut AnyGame, number| -> Result<(), PlayerError> {
            let fight = match lent.take().filter(|(own, _)| *own == number) {
                Some((_, fight)) => fight,
                None => Py::new(py, Fight(game.clone()))?,
            };
            std::mem::swap(game, &mut fight.borrow_mut(py).0);
            let played = function.call1(py, (&fight, number));
            std::mem::swap(game, &mut fight.borrow_mut(py).0);
            lent = Some((number, fight));
            Ok(played.map(drop)?)
        };
        Results::of_player(pack, id, options, *runs, player).map_err(|error| {
            match error.downcast::<PyErr>() {
                Ok(raised) => *raised,
                Err(error) => failed(*error.downcast().expect("any other is the engine's own")),
            }
        })
    }
}

#[pymethods]
impl Trial {
    #[new]
    fn new(pack: &Pack, id: String, options: &str, runs: u64, player: Player) -> PyResult<Self> {
        let options = Options::from_json(options).map_err(failed)?;
        Ok(Self { pack: pack.public.clone(), id, options, runs, player })
    }

    fn summary(&self, py: Python) -> PyResult<String> {
        Ok(self.play(py)?.summary())
    }

    fn report(&self, py: Python, is_korean: bool) -> PyResult<String> {
        let (results, lang) = (self.play(py)?, if is_korean { Lang::Ko } else { Lang::En });
        py.detach(|| results.report(lang)).map_err(failed)
    }

    fn diff(&self, py: Python, after: &Self) -> PyResult<String> {
        Ok(json!(self.play(py)?.diff(&after.play(py)?).map_err(failed)?).to_string())
    }
}
