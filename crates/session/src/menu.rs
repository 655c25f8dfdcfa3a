//! The menus that set a game up differently.

use bossforge_boss::Phases;
use bossforge_core::{Id, Labelled, Table};
use bossforge_words::{Message, msg};

use crate::locale::Locale;
use crate::protocol::{Choice, Menu};

impl Locale {
    /// A menu whose first entry, with no id, leaves the option as the pack has it.
    pub(crate) fn menu(self, option: &'static str, name: Message, others: Vec<Choice>) -> Menu {
        let choices = [self.choice("", msg!("menu-as-written"))].into_iter().chain(others);
        Menu { option, name: self.say(name), choices: choices.collect() }
    }

    pub(crate) fn rows<I: Id, T: Labelled>(self, table: &Table<I, T>) -> Vec<Choice> {
        table.rows().iter().map(|row| self.choice(&row.label().id, row.label())).collect()
    }

    pub(crate) fn difficulty_menu(self, choices: Vec<Choice>) -> Menu {
        Menu { option: "difficulty", name: self.say(msg!("head-difficulty")), choices }
    }

    /// The later phases of an encounter's members. An id goes to the first member that has it.
    pub(crate) fn phase_menu<'p>(self, members: impl Iterator<Item = &'p Phases>) -> Menu {
        let mut choices: Vec<Choice> = Vec::new();
        for choice in members.flat_map(|phases| self.rows(&phases.list).into_iter().skip(1)) {
            if choices.iter().all(|earlier| earlier.id != choice.id) {
                choices.push(choice);
            }
        }
        self.menu("phase", msg!("menu-phase"), choices)
    }
}
