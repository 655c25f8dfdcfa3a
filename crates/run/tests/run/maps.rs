use bossforge::run::{MapNode, NodeKind};
use proptest::prelude::*;

use crate::*;

fn acts(floors: u8, width: u8, paths: u8) -> Pack {
    let act = format!("{{ floors = {floors}, width = {width}, paths = {paths} }}");
    pack(&format!(
        "event.camp.choice.sleep = {{}}
        [run.trip]
        act = {{ one = {act}, two = {act} }}
        node.fight = {{ weight = 2, encounters = ['rat'] }}
        node.elite = {{ weight = 3, from_floor = 3, until_floor = 5, encounters = ['ogre'] }}
        node.rest = {{ floors = [-2], events = ['camp'] }}
        node.boss.encounters = ['ogre']"
    ))
}

fn exits(node: &MapNode) -> impl Iterator<Item = u8> + use<> {
    let exits = node.exits;
    (0..8).filter(move |column| exits >> column & 1 == 1)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_map_keeps_its_rules(floors in 3..12_u8, width in 1..=8_u8, paths in 1..9_u8, seed: u64) {
        let trip = Trip::start(&acts(floors, width, paths), seed);
        let map = trip.run().map;
        let on = |floor| map.iter().filter(move |it| it.floor == floor);
        let leads = |from: &MapNode, to: &MapNode| from.floor + 1 == to.floor && exits(from).any(|it| it == to.column);
        prop_assert_eq!([on(0).count(), on(floors - 1).count()], [1, 1]);
        for node in &map {
            let wanted = match floors - node.floor {
                1 => &[NodeKind::Boss][..],
                2 => &[NodeKind::Rest],
                _ if (2..5).contains(&node.floor) => &[NodeKind::Fight, NodeKind::Elite],
                _ => &[NodeKind::Fight],
            };
            prop_assert!(wanted.contains(&node.kind) && node.column < width, "{node:?}");
            prop_assert!(node.floor == 0 || map.iter().any(|from| leads(from, node)));
            let next = Vec::from_iter(map.iter().filter(|to| leads(node, to)));
            prop_assert_eq!(next.len(), exits(node).count());
            prop_assert_eq!(next.is_empty(), node.kind == NodeKind::Boss);
            prop_assert!(node.kind != NodeKind::Elite || next.iter().all(|it| it.kind != NodeKind::Elite));
            for other in on(node.floor).filter(|it| it.column > node.column) {
                prop_assert!(exits(node).max() <= exits(other).min(), "two paths cross");
            }
        }
    }
}

#[test]
fn a_run_goes_through_each_act_by_the_ways_that_its_map_shows() {
    let mut trip = Trip::start(&acts(6, 4, 4), 3);
    let (mut acts, mut has_forked) = (Vec::new(), false);
    while trip.run().outcome.is_none() {
        let run = trip.run();
        acts.push((run.stage, run.act.unwrap().id.clone()));
        if run.step == RunStep::Fight {
            trip.win();
            continue;
        }
        let ways = Vec::from_iter(run.options.iter().filter_map(|it| it.column));
        if let Some(here) = run.map.iter().rfind(|it| it.is_visited).filter(|_| !ways.is_empty()) {
            assert_eq!(ways, Vec::from_iter(exits(here)));
        }
        has_forked |= ways.len() > 1;
        trip.0.pick(run.options.len() - 1, |_| {}).unwrap();
    }
    assert!(has_forked && acts.contains(&(5, "one".into())) && acts.contains(&(11, "two".into())));
    assert_eq!(json!(trip.run().outcome), "win");
}

#[test]
fn the_scales_of_a_run_an_act_and_a_node_multiply() {
    let scaled = "run.trip = { hp = '200%', attack = '300%', act.one = { floors = 1, hp = '150%',\
         node.boss = { encounters = ['rat'], attack = '50%' } } }";
    let rat = &Trip::start(&pack(scaled), 0).fight()["enemies"][0];
    assert_eq!(json!([rat["hp"], rat["intent"]["damage"]["high"]]), json!([30, 6]));
}
