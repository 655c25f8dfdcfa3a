//! Who can take part in a fight.

use std::collections::BTreeSet;

use bossforge_core::Label;
use bossforge_pack::{Content, Pack, Subject};
use bossforge_turn::rules::{Action, Rules};

/// The kinds of enemy that an encounter or a run can begin with, and then those that they bring in.
pub fn kinds_in<'p>(pack: &'p Pack, id: &str) -> Vec<&'p Label> {
    match &pack.content {
        Content::Turn(rules) => in_turns(rules, id),
        Content::Action(rules) => {
            let Some(found) = rules.encounters.find(id) else { return Vec::new() };
            let encounter = &rules.encounters[found];
            let members: BTreeSet<_> = encounter.members.iter().map(|it| it.enemy).collect();
            let later = encounter.summonable.iter().filter(|kind| !members.contains(kind));
            members.iter().chain(later).map(|kind| &rules.enemies[*kind].label).collect()
        }
        Content::Boss(_) => Vec::new(),
    }
}

fn in_turns<'p>(rules: &'p Rules, id: &str) -> Vec<&'p Label> {
    let encounters = match Subject::named(rules, id) {
        Ok(Subject::Encounter(id)) => vec![id],
        Ok(Subject::Run(id)) => {
            rules.runs[id].stages.iter().flat_map(|stage| &stage.encounters).copied().collect()
        }
        Err(_) => Vec::new(),
    };
    let members = encounters.into_iter().flat_map(|id| &rules.encounters[id].members);
    let mut seen: BTreeSet<_> = members.map(|member| member.enemy).collect();
    let (mut kinds, mut done) = (Vec::from_iter(seen.iter().copied()), 0);
    while let Some(&kind) = kinds.get(done) {
        for effect in rules.enemies[kind].mind.effects() {
            if let Action::Summon(it) | Action::Split(it) = &effect.action
                && seen.insert(it.enemy)
            {
                kinds.push(it.enemy);
            }
        }
        done += 1;
    }
    kinds.into_iter().map(|kind| &rules.enemies[kind].label).collect()
}
