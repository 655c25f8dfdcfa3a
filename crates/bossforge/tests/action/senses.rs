//! senses
