//! Labels and messages as the page is given them, in one language.

use bossforge_boss::Insight;
use bossforge_core::{Label, Lang, Outcome, Text};
use bossforge_pack::Problem;
use bossforge_words::{Arg, msg};

use crate::protocol::{Choice, GameResult, Look, PhaseMark, Surge};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Locale(pub(crate) Lang);

impl Locale {
    pub(crate) fn say(self, text: impl Into<Arg>) -> String {
        text.into().say(self.0)
    }

    pub(crate) fn problem(self, problem: Problem) -> String {
        self.say(Arg::joined(" — ", [Some(problem.message), problem.help].into_iter().flatten()))
    }

    pub(crate) fn text(self, text: &Text) -> Option<String> {
        text.get(self.0).map(|text| self.say(text))
    }

    pub(crate) fn look(self, label: &Label) -> Look {
        Look {
            id: label.id.clone(),
            name: self.say(label),
            flavour: self.text(&label.flavour),
            icon: label.icon.clone(),
            aura: label.aura.clone(),
            image: label.image.clone(),
        }
    }

    pub(crate) fn choice(self, id: impl Into<String>, name: impl Into<Arg>) -> Choice {
        Choice { id: id.into(), name: self.say(name), is_locked: false }
    }

    /// What the pack stages for a status, a phase or a move, if anything.
    pub(crate) fn surge(self, label: &Label) -> Option<Surge> {
        let warning = self.text(&label.warning);
        (warning.is_some() || label.aura.is_some() || label.pose.is_some() || label.shakes).then(
            || Surge {
                look: self.look(label),
                warning,
                pose: label.pose.map(str::to_owned),
                shakes: label.shakes,
            },
        )
    }

    /// An enrage is staged as its phase was, under a warning of its own.
    pub(crate) fn enrage(self, sentence: impl Into<Arg>, phase: Option<&Label>) -> Surge {
        let plain = Label::default();
        let phase = phase.unwrap_or(&plain);
        let aura = phase.aura.clone().or(Some("red".to_owned()));
        Surge {
            look: Look { aura, ..self.look(phase) },
            warning: Some(self.say(sentence)),
            pose: Some(phase.pose.unwrap_or("roar").to_owned()),
            shakes: phase.shakes,
        }
    }

    pub(crate) fn marks(self, enemy: Insight) -> Vec<PhaseMark> {
        let mark = |(id, label, hp)| PhaseMark {
            name: self.say(label),
            hp,
            is_passed: id <= enemy.state.current(),
        };
        enemy.thresholds().map(mark).collect()
    }

    pub(crate) fn verdict(self, outcome: Outcome, line: impl Into<Arg>) -> GameResult {
        let title = match outcome {
            Outcome::Win => msg!("verdict-win"),
            Outcome::Loss => msg!("verdict-loss"),
            _ => msg!("verdict-timeout"),
        };
        GameResult { outcome, title: self.say(title), lines: vec![self.say(line)], unlocks: None }
    }
}

/// The phase, or else the first of the statuses, that gives its owner a stronger attack motion.
pub(crate) fn empowering<'p>(
    phase: Option<&'p Label>,
    statuses: impl Iterator<Item = &'p Label>,
) -> Option<&'p Label> {
    phase.into_iter().chain(statuses).find(|label| label.motion.is_some())
}
