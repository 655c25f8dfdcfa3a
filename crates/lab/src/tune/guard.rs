//! Keeping the fights fair that tuning changes.
//!
//! A search for fairness costs as much as many thousands of fights. So a version is searched only
//! when it would be the best so far, and only up to its first fight that fails.

use std::collections::{BTreeMap, BTreeSet};

use bossforge_pack::{Conditions, Fairness, Pack, RuleSetKind, Target};
use bossforge_record::catalog;

use super::space::{Point, changes};
use super::tuner::Tuner;
use crate::fair::action::TIGHT;
use crate::fair::{Flaw, assess, searches_attacks};
use crate::monitor::Monitor;

/// What a version must come up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standard {
    Any,
    Fair,
    /// It may keep the flaws that the pack has, but for those that fail a target that is tuned to.
    NoWorse,
}

/// One fight that must be fair.
#[derive(PartialEq)]
struct Duty<'a> {
    id: &'a str,
    conditions: Conditions,
    wanted: Fairness,
    asker: Asker,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Asker {
    TunedTarget,
    OtherTarget,
    Nobody,
}

impl Asker {
    /// `fair` passes a tight attack. So one that is there need not be mended, though none is made.
    fn only_warns_of(self, flaw: &Flaw) -> bool {
        self == Self::Nobody && flaw.is_narrow()
    }
}

pub(super) struct Guard<'a> {
    tuner: Tuner<'a>,
    monitor: &'a dyn Monitor,
    duties: Vec<Duty<'a>>,
    /// By version and duty.
    known: BTreeMap<(Point, usize), Vec<Flaw>>,
}

impl<'a> Guard<'a> {
    /// It guards each fight that the figures are part of: as any target of the pack asks, and as
    /// `fair` searches it.
    pub(super) fn new(tuner: Tuner<'a>, targets: &[&'a Target], monitor: &'a dyn Monitor) -> Self {
        let asked = tuner.pack.targets.iter().filter_map(|target| {
            let (id, conditions) = (target.trial.subject.as_str(), target.trial.conditions.clone());
            let is_tuned_to = targets.iter().any(|it| std::ptr::eq(*it, target));
            let asker = if is_tuned_to { Asker::TunedTarget } else { Asker::OtherTarget };
            let duty = Duty { id, conditions, wanted: target.fairness?, asker };
            (is_tuned_to || tuner.touches(id)).then_some(duty)
        });
        let implied = fights(tuner.pack, targets).into_iter().filter(|(id, _)| tuner.touches(id));
        let implied = implied.filter_map(|(id, conditions)| {
            Some(Duty { id, conditions, wanted: unasked(tuner.pack, id)?, asker: Asker::Nobody })
        });
        let mut duties = Vec::new();
        for duty in asked.chain(implied) {
            if !duties.contains(&duty) {
                duties.push(duty);
            }
        }
        Self { tuner, monitor, duties, known: BTreeMap::new() }
    }

    /// The ids of the fights that it guards.
    pub(super) fn fights(&self) -> Vec<String> {
        let ids = self.duties.iter().map(|duty| duty.id.to_owned());
        Vec::from_iter(BTreeSet::from_iter(ids))
    }

    /// The first flaw that keeps a version below a standard.
    pub(super) fn objection(&mut self, point: &Point, standard: Standard) -> Option<Flaw> {
        let mut duties = (0..self.duties.len()).filter(|_| standard != Standard::Any);
        duties.find_map(|duty| {
            let flaws = self.flaws(point, duty);
            let asker = self.duties[duty].asker;
            let may_excuse = !flaws.is_empty() && asker != Asker::TunedTarget;
            let mut old =
                if may_excuse { self.flaws(&vec![0; point.len()], duty) } else { Vec::new() };
            old.retain(|flaw| standard == Standard::NoWorse || asker.only_warns_of(flaw));
            flaws.into_iter().find(|flaw| !old.iter().any(|old| flaw.is_no_worse_than(old)))
        })
    }

    /// Whether a version is known to come up to a standard. After a stop, no more are.
    pub(super) fn allows(&mut self, point: &Point, standard: Standard) -> bool {
        let last = self.duties.len().checked_sub(1).filter(|_| standard != Standard::Any);
        self.objection(point, standard).is_none()
            && last.is_none_or(|last| self.known.contains_key(&(point.clone(), last)))
    }

    /// A version's flaws, but for those that the targets that are tuned to tell of themselves.
    pub(super) fn other_flaws(&mut self, point: &Point) -> Vec<Flaw> {
        let mut all = Vec::new();
        for duty in 0..self.duties.len() {
            for flaw in self.flaws(point, duty) {
                let asker = self.duties[duty].asker;
                if asker != Asker::TunedTarget
                    && !asker.only_warns_of(&flaw)
                    && !all.contains(&flaw)
                {
                    all.push(flaw);
                }
            }
        }
        all
    }

    fn flaws(&mut self, point: &Point, duty: usize) -> Vec<Flaw> {
        let key = (point.clone(), duty);
        if !self.known.contains_key(&key) && !self.monitor.is_stopped() {
            let Duty { id, conditions, wanted, .. } = &self.duties[duty];
            let pack = self.tuner.pack.tree.changed(&changes(self.tuner.knobs, point)).ok();
            let found =
                pack.and_then(|pack| assess(&pack, id, conditions, *wanted, self.monitor).ok());
            if let Some(found) = found.filter(|_| !self.monitor.is_stopped()) {
                self.known.insert(key.clone(), found.flaws);
            }
        }
        self.known.get(&key).cloned().unwrap_or_default()
    }
}

/// The targets' own fights, on their difficulties and with their weapons, and then all that
/// `fair --all` searches.
fn fights<'a>(pack: &'a Pack, targets: &[&'a Target]) -> Vec<(&'a str, Conditions)> {
    // In real time a monster is searched alone, whatever group it is in.
    let encounters: Vec<_> = catalog(pack).encounters().iter().map(|it| it.id.as_str()).collect();
    let count = if searches_attacks(pack) { pack.enemies().len() } else { encounters.len() };
    let played = targets.iter().map(|target| {
        let Conditions { difficulty, weapon, .. } = target.trial.conditions.clone();
        let difficulty = difficulty.filter(|name| name != "normal");
        (target.trial.subject.as_str(), Conditions { difficulty, weapon, ..Conditions::default() })
    });
    let played = played.filter(|(id, _)| encounters.contains(id));
    played.chain(encounters.iter().take(count).map(|id| (*id, Conditions::default()))).collect()
}

/// What a fight is held to when nobody asks: an answer to everything, and no attack that is tight.
/// A target that lets it off, or that gives a window of its own, knows better.
fn unasked(pack: &Pack, id: &str) -> Option<Fairness> {
    if pack.content.rule_set() == RuleSetKind::Boss {
        return None;
    }
    let (by_attacks, kinds) = (searches_attacks(pack), catalog(pack).kinds_in(id));
    let is_about_it = |target: &&Target| {
        let theirs = &target.trial.subject;
        theirs == id
            || (by_attacks && catalog(pack).kinds_in(theirs).iter().any(|it| kinds.contains(it)))
    };
    let mut window = by_attacks.then_some(TIGHT + 1);
    for target in pack.targets.iter().filter(is_about_it) {
        if target.may_be_unfair {
            return None;
        } else if target.fairness.is_some_and(|wanted| wanted.window.is_some()) {
            window = None;
        }
    }
    Some(Fairness { window, ..Fairness::default() })
}
