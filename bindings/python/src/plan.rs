//! Simulating. A tally crosses as a parcel of text, so that any machine can play any part.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use bossforge_lab::{Monitor, Request, Summary, Tally, simulate};
use bossforge_pack::Conditions;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use serde::Deserialize;

use crate::errors::{arguments, faulty};
use crate::pack::Pack;

/// How often a simulation looks for Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);

#[pyclass(frozen, module = "bossforge._native")]
pub(crate) struct Plan {
    pack: Arc<bossforge_pack::Pack>,
    wanted: Wanted,
}

#[derive(Deserialize)]
struct Wanted {
    id: String,
    bot: String,
    seed: u64,
    order: Vec<String>,
    conditions: Conditions,
}

struct Interrupt(AtomicBool);

impl Monitor for Interrupt {
    fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

impl Plan {
    fn plan(&self) -> PyResult<bossforge_lab::Plan<'_>> {
        let Wanted { id, bot, seed, order, conditions } = &self.wanted;
        let request = Request { id, bot, conditions, order, seed: *seed };
        bossforge_lab::Plan::new(&self.pack, request).map_err(faulty)
    }
}

#[pymethods]
impl Plan {
    #[new]
    fn new(pack: &Pack, wanted: &str) -> PyResult<Self> {
        Ok(Self { pack: pack.tables(), wanted: arguments(wanted)? })
    }

    fn usual_runs(&self) -> PyResult<u64> {
        Ok(self.plan()?.usual_runs())
    }

    /// Plays fights `first..end`. With 0 threads, it takes one for each core.
    fn play(&self, py: Python, first: u64, end: u64, threads: usize) -> PyResult<String> {
        let (plan, interrupt) = (self.plan()?, Interrupt(AtomicBool::new(false)));
        // A pool of its own ends with the call, so a process that forks later inherits none.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;
        py.detach(|| {
            pool.in_place_scope(|scope| {
                let (sender, done) = mpsc::channel();
                let (plan, interrupt) = (&plan, &interrupt);
                scope.spawn(move |_| _ = sender.send(simulate(plan, first..end, interrupt)));
                loop {
                    match done.recv_timeout(PATIENCE) {
                        Err(mpsc::RecvTimeoutError::Timeout) => {}
                        // With none it has panicked, which the scope passes on.
                        tally => return Ok(tally.unwrap_or_default().into_parcel()),
                    }
                    Python::attach(|py| py.check_signals())
                        .inspect_err(|_| interrupt.0.store(true, Ordering::Relaxed))?;
                }
            })
        })
    }

    /// What `sim --json` prints for these parts together.
    fn summary(&self, parcels: Vec<String>) -> PyResult<String> {
        let add = |sum: Tally, parcel: &String| Tally::from_parcel(parcel).map(|it| sum.merged(it));
        let tally = parcels.iter().try_fold(Tally::default(), add).map_err(faulty)?;
        Ok(serde_json::json!(Summary::new(&self.plan()?, &tally)).to_string())
    }
}
