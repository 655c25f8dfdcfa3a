//! Every error and warning, as a designer sees it.
//!
//! A line of a file in `cases/` is the messages expected, in order and with no others, then ` | `,
//! then the pack's lines with `; ` between them.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use bossforge_core::{Lang, Number};
use bossforge_pack::{Conditions, Disk, Files, Problem, Problems, Tree};

use crate::capacity::with_each;
use crate::support::*;

type Cases = Vec<(&'static str, Problems)>;

/// A bundle with a true checksum.
pub fn sealed(format: u32, pack: &str) -> String {
    let body = format!(r#"{{"bossforge":"bundle","format":{format},"pack":{pack}"#);
    format!(r#"{body},"checksum":"{:016x}"}}"#, xxhash_rust::xxh3::xxh3_64(body.as_bytes()))
}

fn written(opening: &str, cases: &'static str) -> Cases {
    let case = |line: &'static str| {
        let (expected, pack) = line.split_once(" | ").unwrap();
        (expected, problems(load(format!("{opening}{}\n", pack.replace("; ", "\n")))))
    };
    cases.lines().map(case).collect()
}

struct Locked;

impl Files for Locked {
    fn read(&self, _: &Path) -> io::Result<Vec<u8>> {
        Err(io::Error::other("it is locked"))
    }

    fn is_folder(&self, _: &Path) -> bool {
        false
    }

    fn list(&self, _: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }
}

fn chain(length: usize) -> Loaded {
    let paths: Vec<_> = (0..length).map(|n| format!("{n}.toml")).collect();
    let text =
        |n| if n == length { TURN.to_owned() } else { format!("format = 1\nextends = '{n}.toml'") };
    load_files(&paths.iter().map(String::as_str).zip((1..).map(text)).collect::<Vec<_>>())
}

/// The cases that one short file cannot give.
fn built() -> Cases {
    let root = enemy("it", 1);
    let beside = |path, text| load_files(&[("bossforge.toml", root.as_str()), (path, text)]);
    let repeated = |count, line: fn(usize) -> String| load(format!("{root}{}", lines(count, line)));
    let set = |change| {
        let mut tree = load(SAMPLE).unwrap().tree;
        tree.set(change)?;
        tree.compile()
    };
    let summoner = |n| {
        format!(
            "enemy.e{n} = {{ hp = 1, fallback = 'a', move.a.do = [{{ summon = '{}' }}] }}",
            if n == 0 { "it".to_owned() } else { format!("e{}", n - 1) }
        )
    };
    let crowded = format!(
        "[arena.open]\nwalls = [{{ from = [9, 0], to = [9, 1] }}]\npillars = [\n{}]",
        lines(128, |_| "{ at = [9, 9], radius = 1 },".into())
    );
    let nothing = bossforge_pack::InMemory::default();
    let loaded = [
        ("file-missing", Tree::read(&nothing, Path::new("a.toml")).and_then(Tree::compile)),
        ("file-unreadable", Tree::read(&Locked, Path::new("a.toml")).and_then(Tree::compile)),
        ("file-too-large", load(vec![0; (32 << 20) + 1])),
        ("not-utf8", load(b"\xb0\xa1\xb0")),
        ("folder-too-deep", beside("1/2/3/4/5/6/7/8/9/a.toml", "")),
        ("only-in-root", beside("a.toml", "extends = 'match'")),
        ("set-twice", beside("a.toml", "enemy.it.hp = 2")),
        ("", chain(16)),
        ("extends-too-long", chain(17)),
        ("stored-too-new", load(sealed(2, "{}"))),
        ("set-syntax", set("enemy.rat.hp")),
        ("set-missing", set("enemy.rot.hp=1")),
        ("set-fixed", set("rules=boss")),
        ("out-of-range", set("enemy.rat.hp=0")),
        ("expr-too-long", with_each(1, &format!("move.b.weight = '{}1'", "1+".repeat(100)))),
        ("too-many-items", with_each(9, "counters.c# = 0\nmove.m#.when = 'c# > 0'")),
        ("too-many-rationed", with_each(41, "move.m#.cooldown = 2")),
        ("too-many-colours", repeated(7, |n| format!("block.b{n}.colour = 'c{n}'"))),
        ("too-many-kinds", repeated(16, summoner)),
        ("too-many-obstacles", load(format!("{ACTION}{crowded}"))),
    ];
    let mut cases: Cases =
        loaded.into_iter().map(|(expected, loaded)| (expected, problems(loaded))).collect();
    let (sample, bosses) = (load(SAMPLE).unwrap(), load(BOSS).unwrap());
    let run = |conditions: Conditions| {
        conditions.for_run(sample.turn().unwrap(), Default::default()).unwrap_err().into()
    };
    let action = load(ACTION_SAMPLE).unwrap();
    let fight = |conditions: Conditions| {
        conditions.for_action(action.action().unwrap(), "rat").unwrap_err().into()
    };
    cases.extend([
        ("wrong-rules", action.turn().unwrap_err().into()),
        ("wrong-rules", sample.action().unwrap_err().into()),
        ("other-rules", fight(Conditions { max_turns: Some(9), ..Default::default() })),
        (
            "max-seconds-range",
            fight(Conditions { max_seconds: Some(Number::ZERO), ..Default::default() }),
        ),
        ("players-range", fight(Conditions { players: Some(9), ..Default::default() })),
        ("no-fights", bosses.turn().unwrap_err().into()),
        ("not-for-runs", run(Conditions { elite: Some("big".into()), ..Default::default() })),
        ("max-turns-range", run(Conditions { max_turns: Some(0), ..Default::default() })),
    ]);
    cases
}

fn groups() -> &'static [(&'static str, Cases)] {
    static GROUPS: LazyLock<[(&str, Cases); 9]> = LazyLock::new(load_groups);
    &*GROUPS
}

fn load_groups() -> [(&'static str, Cases); 9] {
    let scenario = "[enemy.it]\nhp = 9\nattack = 1\n[scenario.s]\nencounter = 'it'\n";
    let biter = "[enemy.it.move.bite]\ndo = [{ attack = 1 }]\n";
    [
        ("files", written("", include_str!("cases/files.txt"))),
        (
            "enemy",
            written(
                &format!("{TURN}[enemy.it]\nhp = 9\nattack = 1\n"),
                include_str!("cases/enemy.txt"),
            ),
        ),
        ("boss", written(&format!("{BOSS}[enemy.it]\nhp = 9\n"), include_str!("cases/boss.txt"))),
        ("battle", written(&enemy("it", 9), include_str!("cases/battle.txt"))),
        ("action", written(ACTION, include_str!("cases/action.txt"))),
        (
            "scenario",
            written(&format!("{TURN}{biter}{scenario}"), include_str!("cases/scenario.txt")),
        ),
        (
            "real-time-scenario",
            written(&format!("{ACTION}{scenario}"), include_str!("cases/real-time-scenario.txt")),
        ),
        ("built", built()),
        ("limits", Vec::from(crate::limits::passed().map(|(key, loaded)| (key, problems(loaded))))),
    ]
}

#[test]
fn each_mistake_gives_its_own_messages_and_no_others() {
    let mut wrong = Vec::new();
    for (expected, problems) in groups().iter().flat_map(|(_, cases)| cases) {
        if !problems.iter().map(|problem| problem.message.key()).eq(expected.split_whitespace()) {
            wrong.push(format!("expected `{expected}`, got:\n{problems}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn each_problem_is_drawn_in_english_and_in_korean() {
    for (name, cases) in groups() {
        let mut drawn = String::new();
        for problem in cases.iter().flat_map(|(_, problems)| problems.iter()) {
            drawn += &(problem.draw(Lang::En, false) + "\n\n");
            let korean = problem.message.say(Lang::Ko);
            assert!(korean.contains(|c| ('가'..='힣').contains(&c)), "{korean}");
            assert!(problem.draw(Lang::Ko, false).contains(&korean));
        }
        insta::assert_snapshot!(*name, drawn);
    }
}

#[test]
fn every_message_of_the_loader_has_a_case() {
    /// Parts of other messages, and those of the library's controller.
    const ELSEWHERE: &str = "error warning help quoted a-bool a-number a-text a-list a-table \
        an-expression a-value an-operator phase-fault controller-size";
    let groups = groups();
    let problems = groups.iter().flat_map(|(_, cases)| cases).flat_map(|(_, found)| found.iter());
    let keys = |problem: &Problem| {
        [Some(problem.message.key()), problem.help.as_ref().map(bossforge_words::Message::key)]
    };
    let seen: BTreeSet<_> = problems.flat_map(keys).flatten().chain(ELSEWHERE.split(' ')).collect();
    let all = include_str!("../../../words/locales/en/pack.ftl")
        .lines()
        .filter_map(|line| Some(line.split_once(" = ")?.0));
    assert_eq!(all.filter(|key| !seen.contains(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn sound_packs_get_no_warnings() {
    assert_eq!(said(load(SAMPLE)), "");
    assert_eq!(said(Tree::built_in("match").unwrap().and_then(Tree::compile)), "");
    assert_eq!(said(load(ACTION_SAMPLE)), "");
    assert_eq!(said(Tree::built_in("souls").unwrap().and_then(Tree::compile)), "");
}

#[test]
fn a_small_percentage_gets_no_warning_with_its_sign_or_from_one_up() {
    for figure in ["'0.25%'", "25", "1.5", "-1", "0", "'amount * 0.5'"] {
        let pack = format!("{}status.frail.taken_percent = {figure}", enemy("it", 1));
        assert_eq!(said(load(pack)), "", "{figure}");
    }
}

/// Some warnings are not given about what is built in.
#[test]
fn a_copy_of_souls_gets_no_warnings() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("packs/souls");
    let found = problems(Tree::read(&Disk, &folder).and_then(Tree::compile));
    assert_eq!(found.to_string(), "");
}
