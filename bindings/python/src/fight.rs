//! A game of any kind, and its replay.

use bossforge::{AnyGame, Boss, Options};
use pyo3::prelude::*;
use serde_json::json;

use crate::errors::{failed, refused};
use crate::pack::Pack;

#[pyclass(module = "bossforge._native")]
pub(crate) struct Fight(pub(crate) AnyGame);

#[pymethods]
impl Fight {
    /// Gives its first events too.
    #[staticmethod]
    fn start(pack: &Pack, id: &str, options: &str) -> PyResult<(Self, String)> {
        let (options, mut events) = (Options::from_json(options).map_err(failed)?, Vec::new());
        let game = AnyGame::start(&pack.public, id, &options, |event| events.push(event));
        Ok((Self(game.map_err(failed)?), json!(events).to_string()))
    }

    #[staticmethod]
    fn boss(pack: &Pack, id: &str, options: &str) -> PyResult<Self> {
        let boss = Options::from_json(options).and_then(|it| Boss::start(&pack.public, id, &it));
        Ok(Self(AnyGame::Boss(boss.map_err(failed)?)))
    }

    #[staticmethod]
    fn load(data: &[u8]) -> PyResult<Self> {
        AnyGame::load(data).map(Self).map_err(failed)
    }

    fn step(&mut self, input: &str) -> PyResult<String> {
        let mut events = Vec::new();
        self.0.step(input, |event| events.push(event)).map_err(refused)?;
        Ok(json!(events).to_string())
    }

    fn view(&self) -> String {
        self.0.view()
    }

    fn preview(&self, input: &str) -> PyResult<String> {
        self.0.preview(input).map_err(refused)
    }

    fn outcome(&self) -> String {
        json!(self.0.outcome()).to_string()
    }

    fn hash(&self) -> String {
        self.0.hash().to_string()
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn save(&self) -> Vec<u8> {
        self.0.save()
    }

    fn replay(&self) -> Option<Replay> {
        self.0.replay().map(Replay)
    }
}

#[pyclass(frozen, module = "bossforge._native")]
pub(crate) struct Replay(bossforge::Replay);

#[pymethods]
impl Replay {
    #[staticmethod]
    fn from_bytes(data: &[u8]) -> PyResult<Self> {
        bossforge::Replay::from_bytes(data).map(Self).map_err(failed)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    fn start(&self) -> PyResult<Fight> {
        self.0.start().map(Fight).map_err(failed)
    }

    fn inputs(&self) -> Vec<&str> {
        (0..).map_while(|index| self.0.input(index)).collect()
    }
}
