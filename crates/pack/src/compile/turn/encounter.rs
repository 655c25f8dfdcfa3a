//! Encounters and elites.

use bossforge_core::{Id, Percent, Table};
use bossforge_turn::rules::{Battle, Elite, Encounter, EncounterId, EnemyId, Member};
use bossforge_words::msg;

use super::catalogue::Catalogue;
use super::effect::EffectOwner;
use crate::compile::common::label;
use crate::compile::run::Stocklist;
use crate::problem::{Problem, Problems};
use crate::schema::{Field, turn};
use crate::suggest::suggestion;
use crate::tree::At;

pub(super) fn compile_all(
    pack: &turn::TurnPack,
    battle: Battle,
    catalogue: &Catalogue,
    things: &Stocklist,
    problems: &mut Problems,
) -> Table<EncounterId, Encounter> {
    let alone = |(index, (id, keys)): (usize, (At<&str>, &turn::Enemy))| Encounter {
        label: label(&id, &keys.label),
        members: vec![Member { enemy: EnemyId::from_index(index), hp: Percent::FULL, elite: None }],
        leader: None,
        environment: None,
        loadout: things.list(&keys.loadout, problems),
    };
    let mut all: Vec<_> = pack.enemy.each().enumerate().map(alone).collect();
    let listed = pack.encounter.each();
    all.extend(
        listed.map(|(id, keys)| compile(&id, keys, pack, battle, catalogue, things, problems)),
    );
    all.into_iter().collect()
}

fn compile(
    id: &At<&str>,
    keys: &turn::Encounter,
    pack: &turn::TurnPack,
    battle: Battle,
    catalogue: &Catalogue,
    things: &Stocklist,
    problems: &mut Problems,
) -> Encounter {
    let listed = keys.enemies.items();
    if let Some(list) = keys.enemies.required("enemies", &id.origin, problems)
        && !(1..=usize::from(battle.max_enemies)).contains(&listed.len())
    {
        problems.error(&list.origin, msg!("row-size", most = battle.max_enemies));
    }
    let ids = listed.iter().filter_map(|member| Some(member.0.id.get()?.as_str()));
    let leader = keys.leader.get().and_then(|leader| {
        let place = ids.clone().position(|id| id == leader.value).ok_or_else(|| {
            Problem::at(&leader.origin, msg!("leader-not-a-member", id = &leader.value))
                .help(suggestion(leader, ids.clone()))
        });
        let most = pack.enemy.find(leader).and_then(|keys| keys.max_minions.number::<usize>());
        if let Some(most) = most.filter(|most| listed.len() > most + 1) {
            problems.error(&leader.origin, msg!("too-many-minions", id = &leader.value, most));
        }
        problems.keep(place)
    });
    let member = |member: &At<crate::schema::Short<turn::Member>>| {
        let keys = &member.0;
        let elite = catalogue.elites.field(&keys.elite, problems);
        let enemy = catalogue
            .enemies
            .resolve(keys.id.required("id", &member.origin, problems)?, problems)?;
        Some(Member { enemy, hp: keys.hp.percent_or_full(), elite })
    };
    Encounter {
        label: label(id, &keys.label),
        members: listed.iter().filter_map(member).collect(),
        leader: leader.map(|place| place as u8),
        environment: catalogue.environments.field(&keys.environment, problems),
        loadout: things.list(&keys.loadout, problems),
    }
}

pub(super) fn elite(
    id: &At<&str>,
    keys: &turn::Elite,
    catalogue: &Catalogue,
    problems: &mut Problems,
) -> Elite {
    let [hp, attack, reward] = [&keys.hp, &keys.attack, &keys.reward].map(Field::percent_or_full);
    Elite {
        label: label(id, &keys.label),
        hp,
        attack,
        reward,
        on_spawn: catalogue.effects(EffectOwner::Anyone, &keys.on_spawn, problems),
    }
}
