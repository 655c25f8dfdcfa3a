//! The native half of the Python package. It speaks JSON, and is private: `python/bossforge/` gives
//! it names, types and documents.

mod errors;
mod fight;
mod gym;
mod pack;
mod plan;
mod results;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::fight::{Fight, Replay};
    #[pymodule_export]
    use crate::gym::Gym;
    #[pymodule_export]
    use crate::pack::Pack;
    #[pymodule_export]
    use crate::plan::Plan;
    #[pymodule_export]
    use crate::results::Trial;

    #[pymodule_export]
    const BOUND: f32 = bossforge_gym::BOUND;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
