//! What people have played, studied as the bots' fights are.

use bossforge_core::Outcome;
use bossforge_pack::{Pack, Problem, Problems, RuleSetKind};
use bossforge_record::{Attempt, Kind, Playtest, Start, with_rules};
use bossforge_words::msg;
use rayon::prelude::*;

use crate::attempts::FirstWins;
use crate::monitor::Monitor;
use crate::plan::Plan;
use crate::request::Request;
use crate::rule_set::Measured;
use crate::study::{Notes, Study};

/// Many people's attempts.
#[derive(Debug, Default)]
pub struct Playtests {
    all: Playtest,
    packs: Vec<Pack>,
    /// By attempt: its position among the testers, and what to call it.
    sources: Vec<(usize, String)>,
    testers: Vec<String>,
}

/// One attempt that today's rules agree with.
#[derive(Debug)]
pub(crate) struct Played<'p> {
    pub(crate) pack: &'p Pack,
    pub(crate) start: &'p Start,
    /// Its position among all attempts, which is also its number in its study.
    number: usize,
    /// One that was given up has none, and its study is not whole.
    outcome: Option<Outcome>,
    pub(crate) study: Study<'p>,
}

/// The attempts at one fight, under the same pack and conditions.
#[derive(Debug)]
pub struct Group<'p> {
    pub pack: &'p Pack,
    pub start: &'p Start,
    /// Of those that were played to the end.
    pub study: Study<'p>,
    pub given_up: u64,
    /// Of the testers.
    pub first_wins: FirstWins,
    /// What to call each attempt, by its number in the study.
    pub(crate) names: Vec<&'p str>,
    /// Where another group has the same id, what to call the first attempt, to tell them apart.
    pub(crate) first: Option<&'p str>,
}

/// One person's attempts that were played to the end, under one rule set.
#[derive(Debug)]
pub struct Tester<'a, 'p> {
    pub name: &'p str,
    pub(crate) fights: Vec<&'a Played<'p>>,
}

/// All attempts, once they have been played again.
#[derive(Debug)]
pub struct Watched<'p> {
    playtests: &'p Playtests,
    played: Vec<Played<'p>>,
    /// A warning for each that could not be studied.
    pub left_out: Problems,
}

impl Playtests {
    /// Adds a file of a tester's attempts. One that goes on from an earlier file is by the same
    /// tester, and what they share is taken once.
    pub fn add(&mut self, tester: &str, name: &str, playtest: Playtest) -> Result<(), Problems> {
        let fresh = self.all.packs_lacked(&playtest, name)?;
        self.packs.extend(fresh);
        let places = self.all.merge(playtest);
        let earlier = places.iter().find_map(|at| self.sources.get(*at)).map(|(tester, _)| *tester);
        let named = self.testers.iter().position(|known| known == tester);
        let tester = earlier.or(named).unwrap_or_else(|| {
            self.testers.push(tester.to_owned());
            self.testers.len() - 1
        });
        let known = self.sources.len();
        if matches!(places[..], [only] if only < known) {
            let reason = msg!("playtest-copy");
            return Err(Problem::new(msg!("playtest-left-out", name, reason)).into());
        }
        let call =
            |number| if places.len() == 1 { name.to_owned() } else { format!("{name} #{number}") };
        let added = (1..).zip(&places).filter(|(_, at)| **at >= known);
        self.sources.extend(added.map(|(number, _)| (tester, call(number))));
        Ok(())
    }

    /// Each attempt, with its pack and what to call it.
    pub fn attempts(&self) -> impl ExactSizeIterator<Item = (&Attempt, &Pack, &str)> {
        let all = self.all.attempts.iter().zip(&self.sources);
        all.map(|(attempt, (_, name))| (attempt, &self.packs[attempt.pack], name.as_str()))
    }

    pub fn watch(&self, monitor: &dyn Monitor) -> Watched<'_> {
        let all = Vec::from_iter(self.attempts().enumerate()).into_par_iter();
        let results =
            all.filter(|_| !monitor.is_stopped()).map(|(number, (attempt, pack, name))| {
                monitor.advance(1);
                let left_out = |it: Problem| {
                    Problem::new(msg!("playtest-left-out", name, reason = it.message))
                };
                Played::all(pack, attempt, number).map_err(|problem| left_out(problem).as_warning())
            });
        let (mut played, mut left_out) = (Vec::new(), Problems::default());
        for result in results.collect::<Vec<_>>() {
            played.extend(left_out.keep(result).into_iter().flatten());
        }
        Watched { playtests: self, played, left_out }
    }
}

/// Studies what somebody played, and gives its outcome if it has one.
pub(crate) fn watch<'p>(
    pack: &'p Pack,
    attempt: &Attempt,
    notes: &mut Notes<'_, 'p>,
) -> Result<Option<Outcome>, Problem> {
    fn under<'p, R: Measured>(
        rules: &'p R,
        attempt: &Attempt,
        notes: &mut Notes<'_, 'p>,
    ) -> Result<Option<Outcome>, Problem> {
        let game = rules.watch(attempt, notes)?;
        let is_same = attempt.ends_in(R::hash(&game));
        is_same.then(|| R::ending(&game)).ok_or(Problem::new(msg!("playtest-diverges")))
    }
    if attempt.start.kind != Kind::of(pack, &attempt.start.id) {
        return Err(Problem::new(msg!("playtest-borrowed-boss")));
    }
    with_rules!(pack, |rules| under(&**rules, attempt, notes))
}

impl<'p> Played<'p> {
    /// There are several if a boss alone was restarted.
    fn all(pack: &'p Pack, attempt: &'p Attempt, number: usize) -> Result<Vec<Self>, Problem> {
        let mut study = Study::default();
        let mut notes = Notes::new(&mut study, number as u64);
        let outcome = watch(pack, attempt, &mut notes)?;
        notes.restart(outcome);
        let played =
            |(study, outcome)| Self { pack, start: &attempt.start, number, outcome, study };
        let all = Vec::from_iter(notes.earlier.into_iter().map(played));
        all[0].plan(bossforge_bots::USUAL_BOT, 0).map(|_| all)
    }

    /// A bot in the same fight.
    pub(crate) fn plan(&self, bot: &str, seed: u64) -> Result<Plan<'p>, Problem> {
        let Start { id, conditions, .. } = self.start;
        Plan::new(self.pack, Request { id, bot, conditions, order: &[], seed })
    }

    pub(crate) fn is_same_fight(&self, other: &Self) -> bool {
        std::ptr::eq(self.pack, other.pack)
            && (&self.start.id, &self.start.conditions)
                == (&other.start.id, &other.start.conditions)
    }
}

impl<'p> Watched<'p> {
    /// In the order that each was first played.
    pub fn groups(&self) -> Vec<Group<'p>> {
        let mut groups = Vec::<Vec<&Played>>::new();
        for played in &self.played {
            match groups.iter_mut().find(|group| group[0].is_same_fight(played)) {
                Some(group) => group.push(played),
                None => groups.push(vec![played]),
            }
        }
        let twins = |id| groups.iter().filter(|other| other[0].start.id == id).count();
        groups.iter().map(|it| self.group(it, twins(it[0].start.id.as_str()) > 1)).collect()
    }

    fn group(&self, attempts: &[&Played<'p>], has_twin: bool) -> Group<'p> {
        let mut first_wins = FirstWins::default();
        for tester in 0..self.playtests.testers.len() {
            let own = || attempts.iter().filter(|it| self.tester_of(it) == tester);
            match own().position(|it| it.outcome == Some(Outcome::Win)) {
                Some(before) => first_wins.add(before as u32 + 1, true),
                None if own().count() > 0 => first_wins.add(own().count() as u32, false),
                None => {}
            }
        }
        let ended = attempts.iter().filter(|it| it.outcome.is_some());
        let study = ended.fold(Study::default(), |all, it| all.merged(it.study.clone()));
        Group {
            pack: attempts[0].pack,
            start: attempts[0].start,
            given_up: attempts.len() as u64 - study.tally.runs(),
            study,
            first_wins,
            first: has_twin.then(|| self.playtests.sources[attempts[0].number].1.as_str()),
            names: self.playtests.sources.iter().map(|(_, name)| name.as_str()).collect(),
        }
    }

    pub fn testers(&self) -> Vec<Tester<'_, 'p>> {
        let mut testers = Vec::<Tester>::new();
        for played in self.played.iter().filter(|it| it.outcome.is_some()) {
            let name = &self.playtests.testers[self.tester_of(played)];
            let rules = played.pack.content.rule_set();
            match testers.iter_mut().find(|it| it.name == name && it.rule_set() == rules) {
                Some(tester) => tester.fights.push(played),
                None => testers.push(Tester { name, fights: vec![played] }),
            }
        }
        testers
    }

    fn tester_of(&self, played: &Played) -> usize {
        self.playtests.sources[played.number].0
    }
}

impl Tester<'_, '_> {
    pub fn fights(&self) -> usize {
        self.fights.len()
    }

    pub fn rule_set(&self) -> RuleSetKind {
        self.fights[0].pack.content.rule_set()
    }
}
