//! The commands that the program prints, as a real shell reads them.

use std::path::Path;
use std::process::Command;

use bossforge_words::CommandLine;

use crate::Sandbox;

const NAMES: [&str; 6] =
    ["m $HOME", "a$(touch obeyed)b", "it's `touch obeyed`", "-game", "a\\b\"c; *", "내 게임 (2)"];

/// What a script that must succeed prints, with the program on its PATH.
fn paste(sandbox: &Sandbox, script: &str) -> String {
    let program = Path::new(env!("CARGO_BIN_EXE_bossforge")).parent().unwrap().display();
    let ran = Command::new("sh")
        .args(["-ec", script])
        .current_dir(&sandbox.dir)
        .env("PATH", format!("{program}:{}", std::env::var("PATH").unwrap()))
        .output()
        .unwrap();
    assert!(ran.status.success(), "{script}\n{}", String::from_utf8_lossy(&ran.stderr));
    assert!(!sandbox.dir.join("obeyed").exists(), "{script}");
    String::from_utf8(ran.stdout).unwrap()
}

fn line_with<'t>(text: &'t str, start: &str) -> &'t str {
    text.lines().map(str::trim).find(|line| line.starts_with(start)).expect(text)
}

#[test]
fn every_word_of_up_to_three_signs_reaches_the_program_as_it_is() {
    let signs = || "a -'\"\\$`!%=~*#;&(|,\n한".chars().map(String::from).chain([String::new()]);
    let sandbox = Sandbox::new();
    sandbox.write("for a star to match", "");
    for first in signs() {
        let pairs = signs().flat_map(|second| signs().map(move |third| second.clone() + &third));
        let words: Vec<_> = pairs.map(|rest| first.clone() + &rest).collect();
        let flags = CommandLine::default().option("--set", &words);
        let got = paste(&sandbox, &format!("printf '%s\\0' {flags}"));
        let got: Vec<_> = got.split("--set").skip(1).map(|it| &it[1..it.len() - 1]).collect();
        assert_eq!(got.len(), words.len());
        got.iter().zip(&words).for_each(|(got, word)| assert_eq!(got, word));
    }
}

#[test]
fn what_new_suggests_works_in_a_folder_of_any_name() {
    for name in NAMES {
        let sandbox = Sandbox::new();
        let said = sandbox.run_words(["new", "--", name]).out;
        let script = [line_with(&said, "cd "), line_with(&said, "bossforge trace")].join("\n");
        assert!(paste(&sandbox, &script).contains("Troll"));
    }
}

#[test]
fn what_import_suggests_works_in_a_folder_of_any_name() {
    for name in NAMES {
        let sandbox = Sandbox::new();
        sandbox.write("a.csv", "Name,HP,Attack\nRat,1,1\n");
        let said = sandbox.run_words(["import", "a.csv", &format!("--out={name}")]).out;
        let script = format!("{} --runs 1", line_with(&said, "bossforge sim"));
        assert!(paste(&sandbox, &script).contains("Rat"));
    }
}

#[test]
fn a_reports_commands_tell_the_fights_of_any_id() {
    for id in ["-rat", "--help", "$(touch obeyed) & co"] {
        let sandbox = Sandbox::with_pack(&format!("enemy.'{id}' = {{ hp = 9, attack = 1 }}"));
        let set = format!("--set=enemy.{id}.name=\"Kim's $5 rat\"");
        let ran = sandbox.run_words(["sim", "--runs=5", "--report=a.html", &set, "--", id]);
        assert_eq!(ran.code, 0, "{}", ran.err);
        let page = sandbox.read("a.html").replace("&quot;", "\"").replace("&amp;", "&");
        let command = &page[page.find("bossforge trace").unwrap()..];
        assert!(paste(&sandbox, command.split('<').next().unwrap()).contains("Kim's $5 rat"));
    }
}
