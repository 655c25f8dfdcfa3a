//! poise
