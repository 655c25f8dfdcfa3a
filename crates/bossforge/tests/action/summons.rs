//! summons
