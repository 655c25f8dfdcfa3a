//! Many fights for a learning agent. The GIL is let go while they step.

use bossforge::turn::Outcome;
use bossforge_gym::{Frame, Lesson, StepResult};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::errors::{arguments, faulty};
use crate::pack::Pack;

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// Observations, masks and rewards, and whether each fight was won, was lost, or ran out of time.
type Arrays<'py> = (Array<'py, f32>, Array<'py, i8>, Array<'py, f32>, [Array<'py, bool>; 3]);

#[pyclass(module = "bossforge._native")]
pub(crate) struct Gym(Box<dyn bossforge_gym::Gym>);

fn arrays(py: Python, Frame { observations, masks, results }: Frame) -> Arrays {
    let rewards = PyArray1::from_iter(py, results.iter().map(|it| it.reward));
    let ended = |how| {
        PyArray1::from_iter(
            py,
            results.iter().map(|StepResult { outcome, .. }| *outcome == Some(how)),
        )
    };
    let endings = [Outcome::Win, Outcome::Loss, Outcome::Timeout].map(ended);
    (observations.into_pyarray(py), masks.into_pyarray(py), rewards, endings)
}

#[pymethods]
impl Gym {
    #[new]
    fn new(
        pack: &Pack,
        id: String,
        conditions: &str,
        fights: usize,
        threads: usize,
        ticks: u32,
        shaping: f32,
    ) -> PyResult<Self> {
        let threads = match threads {
            0 => std::thread::available_parallelism().map_or(1, usize::from),
            given => given,
        };
        let lesson =
            Lesson { id, conditions: arguments(conditions)?, fights, threads, ticks, shaping };
        bossforge_gym::open(pack.tables(), lesson).map(Self).map_err(faulty)
    }

    fn names(&self) -> (&[String], &[String]) {
        (&self.0.names().observations, &self.0.names().actions)
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>, mask: Vec<bool>) -> Arrays<'py> {
        arrays(py, py.detach(|| self.0.reset_some(seed, &|place| mask.get(place) == Some(&true))))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Arrays<'py>> {
        // Another thread could change the array while the GIL is let go.
        let actions = actions.as_array().to_vec();
        Ok(arrays(py, py.detach(|| self.0.step(&actions)).map_err(faulty)?))
    }

    fn replay(&self, place: usize) -> PyResult<Vec<u8>> {
        self.0.replay(place).map_err(faulty)
    }
}
