//! parries
