//! Keeping the fights fair that tuning changes.
//!
//! A search for fairness costs as much as many thousands of fights. So a version is searched only
//! when it would be the best so far, and only up to its first fight that fails.

use std::collections::BTreeMap;

use bossforge_pack::{Conditions, Content, Fairness, Target};

use super::Tuner;
use super::space::{Point, changes};
use crate::cast::kinds_in;
use crate::fair::{Flaw, assess};
use crate::simulate::Monitor;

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
    is_tuned_to: bool,
}

pub(super) struct Guard<'a> {
    tuner: Tuner<'a>,
    monitor: &'a dyn Monitor,
    duties: Vec<Duty<'a>>,
    /// By version and duty.
    known: BTreeMap<(Point, usize), Vec<Flaw>>,
}

impl<'a> Guard<'a> {
    /// It guards each fight that the figures are part of: as `fair` searches it unasked, on the
    /// difficulty and with the weapon of each of `targets`, and as any target of the pack asks.
    pub(super) fn new(tuner: Tuner<'a>, targets: &[&'a Target], monitor: &'a dyn Monitor) -> Self {
        let pack = tuner.pack;
        let asked = pack.targets.iter().filter_map(|target| {
            let (id, conditions) = (target.trial.subject.as_str(), target.trial.conditions.clone());
            let is_tuned_to = targets.iter().any(|it| std::ptr::eq(*it, target));
            let duty = Duty { id, conditions, wanted: target.fairness?, is_tuned_to };
            (is_tuned_to || tuner.touches(id)).then_some(duty)
        });
        let played = targets.iter().map(|target| {
            let Conditions { difficulty, weapon, .. } = target.trial.conditions.clone();
            let difficulty = difficulty.filter(|name| name != "normal");
            (
                target.trial.subject.as_str(),
                Conditions { difficulty, weapon, ..Conditions::default() },
            )
        });
        // In real time a monster is searched alone, whatever group it is in.
        let (fights, alone): (Vec<_>, Vec<_>) = match &pack.content {
            Content::Action(rules) => {
                (rules.encounters.ids().collect(), rules.enemies.ids().collect())
            }
            Content::Turn(rules) => {
                (rules.encounters.ids().collect(), rules.encounters.ids().collect())
            }
            Content::Boss(_) => Default::default(),
        };
        let is_let_off = |id: &str| {
            let mut unfair =
                pack.targets.iter().filter(|it| it.may_be_unfair).map(|it| &it.trial.subject);
            let meets = |unfair: &str| {
                let theirs = kinds_in(pack, unfair);
                pack.action().is_ok() && kinds_in(pack, id).iter().any(|kind| theirs.contains(kind))
            };
            unfair.any(|unfair| unfair == id || meets(unfair))
        };
        let implied = (played.filter(|(id, _)| fights.contains(id)))
            .chain(alone.into_iter().map(|id| (id, Conditions::default())))
            .filter(|(id, _)| tuner.touches(id) && !is_let_off(id))
            .map(|(id, conditions)| Duty {
                id,
                conditions,
                wanted: Fairness::default(),
                is_tuned_to: false,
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
        Vec::from_iter(std::collections::BTreeSet::from_iter(ids))
    }

    /// The first flaw that keeps a version below a standard.
    pub(super) fn objection(&mut self, point: &Point, standard: Standard) -> Option<Flaw> {
        let mut duties = (0..self.duties.len()).filter(|_| standard != Standard::Any);
        duties.find_map(|duty| {
            let flaws = self.flaws(point, duty);
            let excuses = standard == Standard::NoWorse
                && !flaws.is_empty()
                && !self.duties[duty].is_tuned_to;
            let old = if excuses { self.flaws(&vec![0; point.len()], duty) } else { Vec::new() };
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
                if !self.duties[duty].is_tuned_to && !all.contains(&flaw) {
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
