//! The Balance tab. Figures are in millionths.

requests! {
    #[serde(tag = "do")]
    pub enum BalanceInput {
        /// Asks for the sliders.
        Open,
        /// Measures the game with these figures changed. Readings follow as news, ever closer, and
        /// then the report.
        Measure { changes: Vec<(String, i64)>, bot: String },
        /// Ends any measuring.
        Close,
        /// Writes the figures into the pack's files.
        Save { changes: Vec<(String, i64)> },
    }
}

replies! {
    /// One enemy's figures.
    pub struct SliderGroup {
        pub name: String,
        pub sliders: Vec<Slider>,
    }

    pub struct Slider {
        pub key: String,
        /// Its key within the enemy.
        pub name: String,
        pub value: i64,
        pub min: i64,
        pub max: i64,
        pub step: i64,
        pub unit: &'static str,
    }

    pub struct Reading {
        /// The win rate, unless the figures make a pack that does not load.
        pub rate: Option<String>,
        /// Its interval, the other measures and the targets; or else what is wrong.
        pub lines: Vec<String>,
    }
}
