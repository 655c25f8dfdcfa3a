//! What must hold of a gym, under both rule sets, with seeded random agents.

use std::path::Path;
use std::sync::Arc;

use bossforge_core::{Dice, DiceKey, Outcome, StreamName};
use bossforge_gym::{BOUND, Frame, Gym, Lesson, open};
use bossforge_pack::{Conditions, InMemory, Pack, Tree};
use bossforge_record::Replay;

fn built_in(name: &str) -> Arc<Pack> {
    Tree::built_in(name).unwrap().and_then(Tree::compile).unwrap().into()
}

fn pack(toml: &str) -> Arc<Pack> {
    let files = InMemory::from_iter([("pack.toml", format!("format = 1\n{toml}"))]);
    Tree::read(&files, Path::new("pack.toml")).and_then(Tree::compile).unwrap().into()
}

fn lesson(id: &str, fights: usize) -> Lesson {
    let (id, conditions) = (id.to_owned(), Conditions::default());
    Lesson { id, conditions, fights, threads: 1, ticks: 4, shaping: 0.0 }
}

fn dice() -> Dice {
    DiceKey::new(1, 0).stream(StreamName::new("agent"), 0)
}

/// A random action for each fight, which one time in ten takes no notice of the mask.
fn choose(gym: &dyn Gym, frame: &Frame, dice: &mut Dice) -> Vec<i64> {
    let pick = |mask: &[i8]| {
        let is_careless = dice.below(10) == 0;
        let weights = mask.iter().map(|allowed| u64::from(is_careless || *allowed == 1));
        dice.weighted((0..).zip(weights)).unwrap()
    };
    frame.masks.chunks(gym.names().actions.len()).map(pick).collect()
}

fn figure(gym: &dyn Gym, frame: &Frame, name: &str) -> f32 {
    frame.observations[gym.names().observations.iter().position(|it| it == name).unwrap()]
}

fn action(gym: &dyn Gym, name: &str) -> usize {
    gym.names().actions.iter().position(|it| it == name).unwrap()
}

#[test]
fn every_built_in_fight_takes_any_action_and_stays_in_bounds() {
    let [turn, deck, action] = ["match", "deck", "souls"].map(built_in);
    let ids = (turn.turn().unwrap().encounters.ids().map(|id| (&turn, id)))
        .chain(deck.turn().unwrap().encounters.ids().map(|id| (&deck, id)))
        .chain(action.action().unwrap().encounters.ids().map(|id| (&action, id)));
    for (pack, id) in ids {
        let (mut gym, mut dice) = (open(pack.clone(), lesson(id, 3)).unwrap(), dice());
        let mut frame = gym.reset(Some(7));
        for _ in 0..300 {
            frame = gym.step(&choose(&*gym, &frame, &mut dice)).unwrap();
            assert_eq!(frame.observations.len(), 3 * gym.names().observations.len());
            assert!(frame.observations.iter().all(|it| it.abs() <= BOUND), "{id}");
        }
    }
}

#[test]
fn a_path_is_always_on_offer_however_long_the_shortest_is() {
    for min_path in [1, 2, 3, 6, 16] {
        let pack = pack(&format!("extends = 'match'\nboard.min_path = {min_path}"));
        let (mut gym, mut dice) = (open(pack, lesson("goblin", 1)).unwrap(), dice());
        let mut frame = gym.reset(Some(0));
        for _ in 0..200 {
            assert_eq!(frame.masks[1..].contains(&1), frame.results[0].outcome.is_none());
            frame = gym.step(&choose(&*gym, &frame, &mut dice)).unwrap();
        }
    }
}

#[test]
fn a_candidate_deals_what_it_shows() {
    let pack = pack(
        "rules = 'turn'
        board.chain = ['100%']
        block.sword = { colour = 'red', weight = 1, do = [{ attack = 5 }] }
        enemy.rat = { hp = 50, attack = 10 }",
    );
    let mut gym = open(pack, Lesson { shaping: 1.0, ..lesson("rat", 1) }).unwrap();
    let frame = gym.reset(Some(0));
    let shown = ["path0.damage", "path1.damage", "enemy0.damage"];
    assert_eq!(shown.map(|name| (figure(&*gym, &frame, name) * 100.0).round()), [40.0, 15.0, 10.0]);
    assert_eq!(frame.masks, [1, 1, 0, 0, 0, 1, 0, 0, 0]);

    let frame = gym.step(&[action(&*gym, "path1.enemy0") as i64]).unwrap();
    assert_eq!(figure(&*gym, &frame, "enemy0.hp"), 0.7);
    assert!((frame.results[0].reward - (0.3 - 0.1)).abs() < 1e-6);
    let frame = gym.step(&[action(&*gym, "path0.enemy0") as i64]).unwrap();
    assert_eq!(frame.results[0].outcome, Some(Outcome::Win));
    assert!((frame.results[0].reward - (1.0 + 0.7)).abs() < 1e-6);
}

#[test]
fn running_ahead_closes_on_the_monster() {
    let mut gym = open(built_in("souls"), lesson("soldier", 1)).unwrap();
    let mut after_going = |way| {
        gym.reset(Some(0));
        let frame = gym.step(&[action(&*gym, way) as i64]).unwrap();
        figure(&*gym, &frame, "monster0.distance")
    };
    assert!(after_going("run.ahead") < after_going("wait"));
    assert!(after_going("run.back") > after_going("wait"));
}

#[test]
fn what_the_player_has_no_gear_or_stamina_for_is_masked() {
    let mut gym = open(built_in("souls"), lesson("soldier", 1)).unwrap();
    let [light, roll, pick_up] = ["light", "roll.back", "pick_up"].map(|it| action(&*gym, it));
    let mut frame = gym.reset(Some(0));
    assert_eq!([light, roll, pick_up].map(|at| frame.masks[at]), [1, 1, 0]);
    while figure(&*gym, &frame, "player.stamina") > 0.0 {
        frame = gym.step(&[roll as i64]).unwrap();
    }
    assert_eq!([light, roll, 0].map(|at| frame.masks[at]), [0, 0, 1]);
}

#[test]
fn threads_change_nothing() {
    for (name, id) in [("match", "war_party"), ("souls", "soldier")] {
        let [one, three] = [1, 3].map(|threads| {
            let mut gym = open(built_in(name), Lesson { threads, ..lesson(id, 200) }).unwrap();
            let (mut frame, mut dice) = (gym.reset(Some(3)), dice());
            (0..40).for_each(|_| frame = gym.step(&choose(&*gym, &frame, &mut dice)).unwrap());
            frame
        });
        assert!(one == three, "{id}");
    }
}

#[test]
fn a_later_fight_has_a_replay_that_verifies_and_ends_as_it_did() {
    for (name, id) in [("match", "orc"), ("souls", "warden")] {
        let (pack, mut dice) = (built_in(name), dice());
        let mut gym = open(pack.clone(), lesson(id, 2)).unwrap();
        let (mut frame, mut ended) = (gym.reset(Some(5)), 0);
        while ended < 2 {
            frame = gym.step(&choose(&*gym, &frame, &mut dice)).unwrap();
            ended += usize::from(frame.results[1].outcome.is_some());
        }
        let bytes = gym.replay(1).unwrap();
        let replay = Replay::open("", &bytes).unwrap();
        assert_eq!((replay.start.seed, replay.start.number), (5, 3));
        assert!(replay.verify(&pack).is_ok());
        let outcome = format!("\"outcome\":\"{:?}\"", frame.results[1].outcome.unwrap());
        assert!(String::from_utf8(bytes).unwrap().contains(&outcome.to_lowercase()));
    }
}

#[test]
fn a_bad_list_of_actions_is_refused_and_changes_nothing() {
    let [mut gym, mut twin] = [(); 2].map(|()| open(built_in("match"), lesson("orc", 2)).unwrap());
    for actions in [&[0][..], &[0, 0, 0], &[1, -1], &[1, 1000]] {
        assert!(gym.step(actions).is_err());
    }
    assert!(gym.step(&[1, 1]).unwrap() == twin.step(&[1, 1]).unwrap());
}

#[test]
fn a_cards_action_is_open_while_it_is_held_and_can_be_paid_for() {
    let cards =
        "card.cut = { copies = 5, cost = 2, do = [{ attack = 7 }] }\ncard.mud.exhaust = true";
    let pack = pack(&format!("rules = 'turn'\nenemy.rat = {{ hp = 14, attack = 1 }}\n{cards}"));
    let mut gym = open(pack, lesson("rat", 1)).unwrap();
    let open = |frame: &Frame| {
        Vec::from_iter((0..).zip(&frame.masks).filter(|it| *it.1 == 1).map(|it| it.0))
    };
    let [pass, cut] = open(&gym.reset(Some(1)))[..] else { panic!("there are two") };
    assert!(gym.names().actions[cut as usize].contains("cut"));
    assert_eq!(open(&gym.step(&[cut]).unwrap()), [pass]);
    gym.step(&[pass]).unwrap();
    assert_eq!(gym.step(&[cut]).unwrap().results[0].outcome, Some(bossforge_core::Outcome::Win));
}
