//! Measuring runs, and how bots go through them.

use bossforge_core::Lang;
use bossforge_lab::{Flag, Worths};

use crate::reports::page;
use crate::{extending, plan, summary};

/// Five floors with these relics on offer. `average` wins about half of them.
fn trip(relics: &str, ids: &str) -> bossforge_pack::Pack {
    let toml = format!(
        "enemy.wolf = {{ hp = 70, attack = 16 }}\nenemy.bear = {{ hp = 130, attack = 18 }}
        relic.fang.hit_bonus = 2\nrelic.hide.armor = 1\nrelic.oak.max_hp = 10\n{relics}
        pool.relics = ['fang', 'hide', 'oak', {ids}]
        [run.trip.act.one]\nfloors = 5\nnode.fight.encounters = ['wolf']\nnode.boss.encounters = ['bear']
        node.treasure = {{ floors = [4], do = [{{ offer = 'relics', count = 1 }}] }}"
    );
    extending("turn", "match-basics", &toml)
}

#[test]
fn the_report_finds_a_broken_relic_a_useless_one_and_a_broken_pair() {
    let planted = "relic.crown.dealt_percent = 300
        relic.pebble.on_win = [{ coins = 1 }]
        status.sparks = {}
        relic.flint.on_turn = [{ buff = 'sparks', amount = 30 }]
        relic.tinder.hit_bonus = 'sparks'";
    let pack = trip(planted, "'crown', 'pebble', 'flint', 'tinder'");
    let worths = Worths::measure(&plan(&pack, "trip", "average"), 1000, &());
    let flagged = |flag| Vec::from_iter(worths.flagged(flag).map(|it| it.thing.id.as_str()));
    assert_eq!(flagged(Flag::Dominant), ["crown"]);
    assert_eq!(flagged(Flag::Useless), ["pebble"]);
    let mut pairs =
        Vec::from_iter(worths.broken_pairs.iter().flat_map(|it| it.things).map(|it| &it.id));
    pairs.sort_unstable();
    assert_eq!(pairs, ["flint", "tinder"]);

    let report = page(&pack, "trip", "average", 1000, Lang::En);
    for finding in
        ["crown is dominant", "are a broken pair", "No use was found for", "How far runs get"]
    {
        assert!(report.contains(finding), "{finding}");
    }
}

#[test]
fn relics_that_are_alike_are_not_flagged() {
    let worths = |pack| {
        let worths = Worths::measure(&plan(pack, "trip", "average"), 1000, &());
        (worths.things.iter().filter_map(|it| it.flag).count(), worths.broken_pairs.len())
    };
    assert_eq!(worths(&trip("relic.paint.dealt_percent = 10", "'paint'")), (0, 0));
}

#[test]
fn every_run_is_counted_once_on_the_curve_and_among_the_enders() {
    let packs = [
        ("turn", "match", "expedition"),
        ("turn", "deck", "descent"),
        ("action", "souls", "pilgrimage"),
    ];
    for (rules, base, id) in packs {
        let pack = extending(rules, base, "");
        let all = summary(&plan(&pack, id, "novice"), 40);
        for pair in all.floors.windows(2) {
            assert_eq!(pair[0].reached - pair[0].ended, pair[1].reached, "{id}");
        }
        let ended: u64 = all.enders.iter().map(|it| it.ended).sum();
        assert_eq!((all.floors[0].reached, ended), (40, 40 - all.wins), "{id}");
        assert_eq!(all.floors.last().unwrap().survival, all.win_rate.mean, "{id}");
    }
}

#[test]
fn a_careful_bot_takes_the_useful_way_and_no_deadly_choice() {
    let toml = "enemy.wolf = { hp = 70, attack = 16 }
        relic.fang.hit_bonus = 9\nrelic.bauble = { price = 999, on_start = [{ coins = 1 }] }
        event.pit.choice = { jump.do = [{ gain = 'bauble' }, { lose_hp = '100%' }], stay = {} }
        [run.trip.act.one]\nfloors = 4\nwidth = 8\npaths = 8
        node.fight = { floors = [1], encounters = ['wolf'] }\nnode.boss.encounters = ['wolf']
        node.event = { floors = [3], events = ['pit'] }
        node.good = { kind = 'treasure', floors = [2], do = [{ gain = 'fang' }] }
        node.bad = { kind = 'treasure', floors = [2], do = [{ gain = 'bauble' }] }";
    let pack = extending("turn", "match-basics", toml);
    let [expert, random] = ["expert", "random"].map(|bot| summary(&plan(&pack, "trip", bot), 200));
    assert!(
        expert.upgrades["fang"] > 190 && expert.enders.iter().all(|it| !it.is_event),
        "{expert:?}"
    );
    assert!(
        random.upgrades["fang"] < 130 && random.enders.iter().any(|it| it.is_event),
        "{random:?}"
    );
}

#[test]
fn a_thing_that_does_nothing_is_worth_nothing_though_it_is_offered_beside_a_better() {
    let toml = "relic = { wall.armor = 100, pebble = {} }\npool.both = ['wall', 'pebble']
        enemy.wolf = { hp = 30, attack = 8 }\nenemy.bear = { hp = 400, attack = 30 }
        [run.trip.act.one]\nfloors = 3\nnode.fight.encounters = ['wolf']\nnode.boss.encounters = ['bear']
        node.treasure = { floors = [2], do = [{ offer = 'both' }] }";
    let pack = extending("turn", "match-basics", toml);
    let pebble = Worths::measure(&plan(&pack, "trip", "average"), 300, &()).things[1];
    assert_eq!((pebble.flag, pebble.contrast.win_rate.change.mean), (Some(Flag::Useless), 0.0));
}

#[test]
fn a_floor_is_counted_as_the_player_came_to_it_and_a_deadly_node_is_named() {
    let toml = "enemy.rat = { hp = 1, attack = 0, reward = 0 }
        [run.trip.act.one]\nfloors = 3\nnode.fight.encounters = ['rat']\nnode.boss.encounters = ['rat']
        node.event = { floors = [2], do = [{ coins = 1000 }, { lose_hp = '100%' }] }";
    let pack = extending("turn", "match-basics", toml);
    let all = summary(&plan(&pack, "trip", "dummy:1"), 5);
    assert_eq!(
        (all.floors[1].hp, all.floors[1].coins, &*all.enders[0].by.id),
        (100.0, 0.0, "event")
    );
}
