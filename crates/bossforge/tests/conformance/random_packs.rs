//! No action pack that loads can break a rule of the suite. `CONFORMANCE_PACKS` sets which are
//! tried, as in `0..5000`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use bossforge::{Options, Pack};

use crate::cases::{LEVELS, timed};
use crate::dice::Dice;
use crate::walk::{Case, Content, walk};
use crate::{ACTION_RULES, ActionFight};

/// Writes packs by the rules of `packs.grammar`, which opens with its own notation.
struct Writer {
    rules: BTreeMap<&'static str, String>,
    dice: Dice,
    /// One choice in this many is extreme.
    calm: usize,
}

impl Writer {
    fn new(seed: u64) -> Self {
        let (mut rules, mut name) = (BTreeMap::<_, String>::new(), "");
        for line in include_str!("packs.grammar").lines().filter(|line| !line.starts_with('#')) {
            let start = if line.starts_with(' ') { 0 } else { line.find(' ').unwrap_or(0) };
            name = if start == 0 { name } else { &line[..start] };
            *rules.entry(name).or_default() += &line[start..];
        }
        let mut dice = Dice(seed);
        Self { rules, calm: dice.pick(&[3, 6, 12, 40]), dice }
    }

    fn rule(&mut self, name: &str) -> String {
        let rule = self.rules.get(name).unwrap_or_else(|| panic!("no rule `{name}`")).clone();
        let (kind, body) = rule.trim().split_at(1);
        if kind == ":" {
            let (usual, extreme) = body.split_once("||").unwrap_or((body, body));
            let choices = if self.dice.one_in(self.calm) { extreme } else { usual };
            let choice = self.dice.pick(&Vec::from_iter(choices.split('|')));
            return self.text(choice.trim());
        }
        let mut items = Vec::new();
        for item in body.split(';').map(str::trim) {
            if !item.starts_with('?') || self.dice.one_in(3) {
                items.push(self.text(item.trim_start_matches('?')));
            }
        }
        items.retain(|item| !item.is_empty());
        items.join(if kind == "," { ", " } else { "\n" })
    }

    fn text(&mut self, mut rest: &str) -> String {
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('<') {
            let (call, after) = after.split_once('>').unwrap();
            let (name, most) = call.split_once('*').unwrap_or((call, "1"));
            let count = self.dice.between(1, most.parse().unwrap());
            text += before;
            text += &Vec::from_iter((0..count).map(|_| self.rule(name))).join(", ");
            rest = after;
        }
        text + rest
    }
}

pub fn random_deck(seed: u64) -> Pack {
    let text = Writer::new(seed).rule("deck_pack");
    Pack::from_toml(&text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

const USUAL_SEEDS: Range<u64> = 0..32;

#[expect(clippy::disallowed_methods, reason = "it chooses the packs, and changes no fight")]
fn seeds() -> Range<u64> {
    let Ok(given) = std::env::var("CONFORMANCE_PACKS") else { return USUAL_SEEDS };
    let (first, end) = given.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn most_random_packs_load() {
    let load = |seed| Pack::from_toml(&Writer::new(seed).rule("pack")).err();
    let errors = Vec::from_iter((0..100).filter_map(load).map(|error| error.to_string()));
    assert!(errors.len() <= 25, "{} were refused:\n{}", errors.len(), errors.join("\n"));
}

#[test]
fn every_rule_holds_for_any_action_pack_that_loads() {
    let mut broken = Vec::new();
    for seed in seeds() {
        let mut writer = Writer::new(seed);
        let text = writer.rule("pack");
        let check = AssertUnwindSafe(|| {
            let Ok(pack) = Pack::from_toml(&text) else { return };
            let (content, dice) = (Content::new(pack), &mut writer.dice);
            for hosting in LEVELS {
                let mut case = timed(&content, dice.pick(&["all", "all", "e0"]), 6, seed);
                case.options = case.options.difficulty(dice.pick(&["normal", "normal", "odd"]));
                if dice.one_in(5) {
                    case.options = case.options.phase("p2").weapon("w1");
                }
                let case = Case { hosting, ..case };
                ACTION_RULES.iter().for_each(|rule| rule(&case));
            }
        });
        if catch_unwind(check).is_err() {
            eprintln!("in pack {seed}:\n{text}\n");
            broken.push(seed);
        }
    }
    assert_eq!(broken, [0; 0]);
}

/// So the rules above are held to every part.
#[test]
fn the_random_packs_have_every_event() {
    let mut missing = Vec::from([
        "zone",
        "grab",
        "escape",
        "teleport",
        "knockback",
        "knockdown",
        "presence",
        "limb_breaks",
        "limb_mends",
        "barrier",
        "barrier_breaks",
        "shared_hp",
        "resource",
        "target",
        "reset",
        "arena",
    ]);
    for seed in USUAL_SEEDS {
        let Ok(pack) = Pack::from_toml(&Writer::new(seed).rule("pack")) else { continue };
        let content = Content::new(pack);
        for hosting in LEVELS {
            walk::<ActionFight>(&Case { hosting, ..timed(&content, "all", 6, seed) }, |step| {
                missing.retain(|kind| step.events.iter().all(|event| event["event"] != *kind));
            });
        }
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn a_curve_below_zero_gives_no_attack_rating_below_zero() {
    let text = "format = 1\nrules = 'action'\nplayer.build = 'kit'\nbuild.kit.weapon = 'twig'
        curve.sour.points = [[0, -2]]\nenemy.rat = { hp = 1, attack = 1 }
        weapon.twig = { attack = 10, curve = 'sour', scaling.str = 1 }";
    let pack = Pack::from_toml(text).unwrap();
    let fight = ActionFight::start(&pack, "rat", &Options::new(), |_| {}).unwrap();
    assert_eq!(fight.view().player().attack, 0);
}

#[test]
fn starting_in_a_phase_gives_no_more_than_max_hp() {
    let text = "format = 1\nrules = 'action'\n[enemy.rat]\nhp = 100\nattack = 1\nmax_hp = 'initial'
        phase = [{ id = 'a', on_enter = [{ max_hp = -80 }] }, { id = 'b', at_hp = '50%' }]";
    let pack = Pack::from_toml(text).unwrap();
    let fight = ActionFight::start(&pack, "rat", &Options::new().phase("b"), |_| {}).unwrap();
    let hp = fight.view().actors().last().unwrap().hp;
    assert_eq!((hp.now, hp.max), (20, 20));
}
