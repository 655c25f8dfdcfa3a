//! stamina
