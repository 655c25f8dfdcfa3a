//! Every built-in fight, found in the packs themselves.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use bossforge::action::TICKS_PER_SECOND;
use bossforge::{Options, Pack};

use crate::promises::a_step_allocates_nothing;
use crate::random_packs::random_deck;
use crate::walk::{Case, Content, Hosting, walk};
use crate::{ActionFight, TurnFight};

pub const LEVELS: [Hosting; 3] = [Hosting::Whole, Hosting::Hosted, Hosting::HostTimed];

/// Crowds that press a player who cannot die into corners.
const CROWDS: &str = "format = 1
    rules = 'action'
    extends = 'souls'
    player.hp = 1000000000

    [encounter.corner]
    start.at = [14, 14]
    max_attackers = 5
    enemies = [{ id = 'soldier', count = 30, at = [9, 9] }, { id = 'warden', count = 3 }]

    [encounter.yard]
    arena = 'ruins'
    start.at = [-22.5, 5.5]
    enemies = [{ id = 'shield_bearer', count = 20, at = [-19, 3] }, { id = 'duellist', count = 12, at = [-26, 0] }]

    [encounter.gate]
    arena = 'ruins'
    start.at = [-22, 0]
    enemies = [{ id = 'blind_beast', count = 16, at = [-28, 0] }, { id = 'soldier', count = 24, at = [-28, 0] }]";

/// A built-in pack as it is, and with a player who lives to see all of a fight.
fn plain_and_sturdy(name: &str) -> [Arc<Content>; 2] {
    let pack = Pack::built_in(name).unwrap();
    [pack.clone(), pack.with(["player.hp=100000"]).unwrap()].map(Content::new)
}

pub fn timed(content: &Arc<Content>, id: &str, seconds: u32, seed: u64) -> Case {
    let (options, limit) = (Options::new().max_seconds(seconds), seconds * TICKS_PER_SECOND);
    Case { content: content.clone(), id: id.into(), options, hosting: Hosting::Whole, seed, limit }
}

pub fn of_match() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let (mut cases, limit) = (Vec::new(), 20);
        for content in plain_and_sturdy("match") {
            for id in content.ids(&["enemy", "encounter"]) {
                for hosting in [Hosting::Whole, Hosting::Hosted] {
                    let (options, seed) = (Options::new().max_turns(limit), cases.len() as u64);
                    let (content, id) = (content.clone(), id.into());
                    cases.push(Case { content, id, options, hosting, seed, limit });
                }
            }
        }
        cases
    });
    &CASES
}

/// The built-in deck with every card in it, and decks of random cards.
pub fn of_decks() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let whole = Content::new(Pack::built_in("deck").unwrap());
        let more = whole.ids(&["card"]).into_iter().map(|id| format!("card.{id}.copies=1"));
        let whole = whole.pack.with(Vec::from_iter(more).iter().map(String::as_str)).unwrap();
        let (whole, limit) = (Content::new(whole), 12);
        let case = |content: &Arc<Content>, id: &str, seed| {
            let (content, options) = (content.clone(), Options::new().max_turns(limit));
            Case { content, id: id.into(), options, hosting: Hosting::Whole, seed, limit }
        };
        let built_in = whole.ids(&["enemy", "encounter"]).into_iter().zip(0..);
        let random = (0..40).map(|seed| case(&Content::new(random_deck(seed)), "all", seed));
        built_in.map(|(id, seed)| case(&whole, id, seed)).chain(random).collect()
    });
    &CASES
}

pub fn of_souls() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let (contents, mut cases) = (plain_and_sturdy("souls"), Vec::new());
        for id in contents[0].ids(&["enemy", "encounter"]) {
            for build in contents[0].ids(&["build"]) {
                for hosting in LEVELS {
                    let case = timed(&contents[cases.len() % 2], id, 20, cases.len() as u64);
                    cases.push(Case { options: case.options.build(build), hosting, ..case });
                }
            }
        }
        let crowds = Content::new(Pack::from_toml(CROWDS).unwrap());
        cases.extend(["corner", "yard", "gate"].map(|id| timed(&crowds, id, 20, 1)));
        cases
    });
    &CASES
}

#[test]
fn a_step_allocates_nothing_with_200_on_two_sides_and_500_projectiles() {
    let pack = Pack::from_toml(include_str!("../../../../bench/crowd.toml")).unwrap();
    a_step_allocates_nothing::<ActionFight>(&timed(&Content::new(pack), "battle", 6, 1));
}

/// The kinds of event, of those wanted, that never come.
fn missing(logs: impl Iterator<Item = Vec<serde_json::Value>>, wanted: &str) -> Vec<&str> {
    let kind = |event: serde_json::Value| event["event"].as_str().unwrap().to_owned();
    let seen: BTreeSet<_> = logs.flatten().map(kind).collect();
    wanted.split_whitespace().filter(|kind| !seen.contains(*kind)).collect()
}

#[test]
fn random_play_reaches_the_heart_of_both_rule_sets() {
    let logs = of_match().iter().map(|case| walk::<TurnFight>(case, |_| {}));
    assert_eq!(missing(logs, "path move damage status summon transition death"), [""; 0]);
    let logs = of_decks().iter().map(|case| walk::<TurnFight>(case, |_| {}));
    assert_eq!(missing(logs, "card draw discard exhaust add_card energy shuffle death"), [""; 0]);
    let logs = of_souls().iter().map(|case| walk::<ActionFight>(case, |_| {}));
    let wanted = "move action shot damage block evade flinch groggy seized exhausted heal \
        transition death drift timed_out";
    assert_eq!(missing(logs, wanted), [""; 0]);
}
