//! What a chapter comes to, in plain words.

use bossforge_core::Label;
use bossforge_words::{Arg, Message, msg, narrate};

use super::{Chapter, Source};
use crate::figures;
use crate::standing::Standing;
use crate::study::{Blame, Extreme, Named};

/// How many names a sentence lists.
const NAMES: usize = 8;

impl Chapter<'_> {
    pub fn findings(&self) -> Vec<Message> {
        let (summary, study) = (&self.summary, &self.study);
        let (rate, harm) = (summary.win_rate, study.harm());
        let (percent, interval) = (figures::percent(rate.mean), figures::interval(rate));
        let wins = match self.source {
            Source::People(_) => msg!("found-people", rate = percent, interval),
            Source::OwnPlayer => msg!("found-own-player", rate = percent, interval),
            Source::Bot(_) => {
                msg!("found-win-rate", bot = narrate::bot(&summary.bot), rate = percent, interval)
            }
        };
        let targets = self.targets.iter().map(Standing::sentence);
        let killer = harm.iter().rev().max_by_key(|(_, _, kills)| *kills).filter(|it| it.2 > 0);
        let killer = killer.map(|(blame, _, kills)| {
            let share = figures::whole_share(*kills, summary.losses);
            msg!("found-killer", share, name = self.name(*blame))
        });
        let hurter = harm.first().filter(|_| harm.len() > 1).map(|(blame, hp, _)| {
            let share = *hp as f64 / study.tally.hp_lost.max(1) as f64;
            msg!("found-hurter", share = figures::whole_percent(share), name = self.name(*blame))
        });
        let phase = study.deaths_in.iter().max_by_key(|it| it.1).filter(|_| !self.plan.is_run());
        let phase = phase.map(|((enemy, phase), deaths)| {
            let phase = self.name(Blame::Move(*enemy, *phase));
            msg!("found-phase", share = figures::whole_share(*deaths, summary.losses), phase)
        });
        let spread = summary.length.spread();
        let length = spread
            .mean_won
            .map(|mean| msg!("found-length", time = self.plan.unit().length(figures::mean(mean))));
        let timeouts = (summary.timeouts > 0).then(|| {
            msg!("found-timeouts", share = figures::share(summary.timeouts, summary.runs))
        });
        let helpless = study.extremes().find(|(extreme, _)| *extreme == Extreme::MostHelpless);
        let helpless =
            helpless.map(|(_, row)| msg!("found-helpless", time = self.time(row.helpless as f64)));
        let [moves, phases] =
            self.unseen().map(|names| Some(names).filter(|it| !it.is_empty()).map(|it| few(&it)));
        let others = [
            self.twin(),
            self.first_wins(),
            killer,
            hurter,
            self.least_dodged(),
            phase,
            length,
            self.skill(),
            self.skill.sentence(),
            timeouts,
            moves.map(|names| msg!("found-unused", names)),
            self.seldom_met().map(|names| msg!("found-seldom", names = few(&names))),
            phases.map(|names| msg!("found-unreached", names)),
            helpless,
        ];
        let own = [wins].into_iter().chain(targets).map(|finding| self.with_build(finding));
        self.between_builds()
            .chain(own)
            .chain(self.deadliest())
            .chain(self.worths.findings())
            .chain(others.into_iter().flatten())
            .chain(self.phase_findings())
            .chain(self.strain())
            .collect()
    }

    fn skill(&self) -> Option<Message> {
        let own = bossforge_words::narrate::difficulty(self.plan.difficulty());
        let (_, rates) = self.rates.iter().find(|(level, _)| *level == own)?;
        let rate = |bot| {
            let (_, rate) = rates.iter().find(|(name, _)| name == bot)?;
            Some(figures::whole_percent(rate.mean))
        };
        Some(msg!("found-skill", novice = rate("novice")?, expert = rate("expert")?))
    }

    /// The moves that were never used and the phases that were never reached, of the enemies that
    /// took part.
    pub(super) fn unseen(&self) -> [Vec<Arg>; 2] {
        let (mut moves, mut phases) = (Vec::new(), Vec::new());
        for (enemy, _) in self.met() {
            let name = |label| self.name(Blame::Move(Named(enemy.label), Named(label)));
            let labels = enemy.selector.moves.rows().iter();
            let unused = labels.filter(|it| self.uses(enemy.label, &it.label) == 0);
            moves.extend(unused.map(|it| name(&it.label)));
            let later = enemy.phases.list.rows().iter().skip(1).map(|phase| &phase.label);
            let is_unseen = |phase: &&Label| {
                !self.study.entries.contains_key(&(Named(enemy.label), Named(phase)))
            };
            phases.extend(later.filter(is_unseen).map(name));
        }
        [moves, phases]
    }
}

fn few(names: &[Arg]) -> Arg {
    let more = names.len().checked_sub(NAMES).filter(|more| *more > 0);
    let rest = more.map(|count| msg!("more-problems", count).into());
    Arg::list(names.iter().take(NAMES).cloned().chain(rest))
}
