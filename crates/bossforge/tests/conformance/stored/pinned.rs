//! The replays in the repository's `replays/`, which every binding is held to as well.

use bossforge::{Lang, Replay};

use super::*;
use crate::cases::timed;
use crate::{ActionFight, TurnFight};

fn last<F: Subject>(case: Case) -> Vec<u8> {
    moments::<F>(&recorded(case)).pop().unwrap().0.to_replay().unwrap().to_bytes()
}

fn built_in(name: &str, hp: u32) -> Arc<Content> {
    Content::new(Pack::built_in(name).unwrap().with([&*format!("player.hp={hp}")]).unwrap())
}

fn battle(id: &str, hosting: Hosting) -> Vec<u8> {
    let (content, options) = (built_in("match", 3000), Options::new().max_turns(60));
    last::<TurnFight>(Case { content, id: id.into(), options, hosting, seed: 1, limit: 60 })
}

fn duel(hosting: Hosting) -> Vec<u8> {
    last::<ActionFight>(Case { hosting, ..timed(&built_in("souls", 9000), "warden", 15, 1) })
}

/// Each with how it was made, and the kinds of event that it is there for.
type Pin = (&'static str, fn() -> Vec<u8>, &'static str);

const PINS: [Pin; 7] = [
    (
        "boss",
        || lone_boss::poked(&Options::new().recorded(), 400).replay().unwrap().to_bytes(),
        "move damage transition phase death",
    ),
    ("turn-whole", || battle("dragon", Hosting::Whole), "path enrage status transition end"),
    ("turn-hosted", || battle("lich", Hosting::Hosted), "status damage transition end"),
    (
        "turn-run",
        || runs::played(&Options::new().recorded(), false).replay().unwrap().to_bytes(),
        "stage buy coins end",
    ),
    ("action-whole", || duel(Hosting::Whole), "move open damage transition end"),
    ("action-engine-timed", || duel(Hosting::Hosted), "move open damage transition end"),
    ("action-host-timed", || duel(Hosting::HostTimed), "move drift damage transition end"),
];

/// If this fails, the rules have changed. Where that is meant, raise `RULES_REVISION`, delete the
/// files, and have `INSTA_UPDATE=always` write them again.
#[test]
fn todays_rules_give_the_pinned_hashes() {
    let mut table = String::new();
    for (name, make, wanted) in PINS {
        let bytes = kept(&format!("../../replays/{name}.replay"), make);
        let replay = Replay::from_bytes(&bytes).unwrap();
        assert_eq!(replay.verify().unwrap().map(|parting| parting.to_string()), None, "{name}");
        assert!(replay.tell(Lang::Ko).count() > 10);

        let file = json(&bytes);
        let steps = file["steps"].as_array().unwrap();
        let events = || steps.iter().flat_map(|step| step["events"].as_array()).flatten();
        for kind in wanted.split(' ') {
            assert!(events().any(|event| event["event"] == kind), "{name} has no {kind}");
        }
        let hash = steps[replay.steps()]["hash"].as_str().unwrap();
        table += &format!("{name}.replay {} {hash}\n", replay.steps());
    }
    let pinned = kept("../../replays/hashes.txt", || table.clone().into_bytes());
    assert_eq!(table, String::from_utf8(pinned).unwrap());
}
