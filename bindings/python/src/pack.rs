//! A pack.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use bossforge_pack::Tree;
use pyo3::prelude::*;

use crate::errors::failed;

#[pyclass(frozen, module = "bossforge._native")]
pub(crate) struct Pack {
    pub(crate) public: bossforge::Pack,
    /// The same as the lab and the gym take it, which the public one does not give away.
    tables: OnceLock<Arc<bossforge_pack::Pack>>,
}

impl Pack {
    fn of(loaded: Result<bossforge::Pack, bossforge::Error>) -> PyResult<Self> {
        Ok(Self { public: loaded.map_err(failed)?, tables: OnceLock::new() })
    }

    pub(crate) fn tables(&self) -> Arc<bossforge_pack::Pack> {
        let compile = || {
            let tree = Tree::from_bundle("bundle", &self.public.to_bundle());
            tree.map_err(Into::into).and_then(Tree::compile).expect("a pack's bundle loads").into()
        };
        self.tables.get_or_init(compile).clone()
    }
}

#[pymethods]
impl Pack {
    #[staticmethod]
    fn load(path: PathBuf) -> PyResult<Self> {
        Self::of(bossforge::Pack::load(path))
    }

    #[staticmethod]
    fn from_toml(text: &str) -> PyResult<Self> {
        Self::of(bossforge::Pack::from_toml(text))
    }

    #[staticmethod]
    fn from_bundle(data: &[u8]) -> PyResult<Self> {
        Self::of(bossforge::Pack::from_bundle(data))
    }

    #[staticmethod]
    fn built_in(name: &str) -> PyResult<Self> {
        Self::of(bossforge::Pack::built_in(name))
    }

    fn changed(&self, changes: Vec<String>) -> PyResult<Self> {
        Self::of(self.public.with(changes.iter().map(String::as_str)))
    }

    fn to_bundle(&self) -> Vec<u8> {
        self.public.to_bundle()
    }

    fn enemies(&self) -> Vec<&str> {
        self.public.enemies().map(|label| label.id.as_str()).collect()
    }

    fn warnings(&self) -> Vec<String> {
        self.public.warnings().map(|warning| warning.to_string()).collect()
    }
}
