//! criticals
