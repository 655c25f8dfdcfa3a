//! loot
