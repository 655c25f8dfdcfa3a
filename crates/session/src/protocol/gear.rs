//! The screen for stats, gear and parts.

use super::Look;

requests! {
    #[serde(tag = "change")]
    pub enum GearChange {
        /// Puts something on, or takes it off if it is worn.
        Wear { id: String },
        /// `stat` is a place in the sheet's list.
        Stat { stat: usize, value: u16 },
        Grip { is_two_handed: bool },
        /// Gives the player one of everything that can be worn.
        Lend,
    }
}

replies! {
    pub struct GearSheet {
        pub stats: Vec<Stat>,
        pub max_stat: u16,
        /// Weapons, shields, armor and parts, each with all that the pack has.
        pub racks: Vec<Rack>,
        pub is_two_handed: bool,
        /// The attack rating.
        pub attack: i32,
        /// How that is worked out.
        pub attack_text: String,
        /// The weight, as a percentage of the limit.
        pub load: i32,
        /// The weight, the limit and the roll that they allow.
        pub load_text: String,
        /// The most load that each roll allows, as percentages.
        pub rolls: Vec<(String, i32)>,
        /// HP, stamina, poise and defense, each with its name.
        pub figures: Vec<(String, i32)>,
    }

    pub struct Stat {
        pub name: String,
        pub value: u16,
    }

    pub struct Rack {
        pub name: String,
        pub pieces: Vec<Piece>,
    }

    pub struct Piece {
        pub look: Look,
        /// What it does and weighs. A weapon's attack rating is the one that it would have now.
        pub facts: String,
        pub is_owned: bool,
        pub is_worn: bool,
    }
}
