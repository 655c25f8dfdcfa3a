//! Where results go: to a reader that may have left, and to files that may not be writable.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use bossforge_pack::write::write_all;

use crate::Sandbox;

/// More fights than any test could wait for.
const ENDLESS: &str = "--runs 1000000000000";

/// A pipe whose reader has left.
fn closed() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn the_exit_code_does_not_depend_on_who_is_reading() {
    let sandbox = Sandbox::with_pack(
        "enemy.giant = { hp = 9000, attack = 900 }
        [[target]]\nencounter = 'giant'\nwin_rate = ['50%', '60%']",
    );
    let cases = [
        ("test --runs 50", 1),
        ("test --runs 50 --json", 1),
        ("fair giant", 1),
        ("tune giant --vary enemy.giant.hp=8000..9000 --runs 50", 1),
        ("check --json --set enemy.giant.hp=0", 2),
        ("schema", 0),
        ("trace orc", 0),
    ];
    for (line, code) in cases {
        let status = sandbox.command(line).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!((status.code(), sandbox.run(line).code), (Some(code), code), "{line}");
    }
}

#[test]
fn the_files_do_not_depend_on_who_is_reading() {
    for line in [
        "sim orc --runs 20 --report out",
        "sim orc --runs 20 --csv out",
        "sweep orc --runs 20 --vary enemy.orc.hp=90,100 --report out",
        "trace journey --why --record out",
    ] {
        let (sandbox, line) = (Sandbox::new(), format!("{line} --force"));
        sandbox.out(&line);
        let read = sandbox.read("out");
        sandbox.write("out", "old");
        assert!(
            sandbox.command(&line).stdout(closed()).stderr(closed()).status().unwrap().success()
        );
        assert!(sandbox.read("out") == read, "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn results_that_a_full_disk_loses_are_an_error_and_cost_no_file() {
    let (sandbox, full) = (Sandbox::new(), std::fs::File::create("/dev/full").unwrap());
    let ran = sandbox.command("sim orc --runs 20 --csv a.csv").stdout(full).output().unwrap();
    assert_eq!((ran.status.code(), sandbox.read("a.csv").lines().count()), (Some(2), 21));
    assert!(String::from_utf8_lossy(&ran.stderr).contains("cannot write `stdout`"));
}

#[test]
fn a_file_that_cannot_be_written_is_found_before_the_work() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    std::fs::create_dir(sandbox.dir.join("folder")).unwrap();
    let too_long = format!("new/{}/a", "n".repeat(300));
    for command in [
        format!("sim orc {ENDLESS} --csv"),
        format!("sim orc {ENDLESS} --xlsx"),
        format!("sim orc {ENDLESS} --csv new/a.csv --report"),
        format!("sweep orc {ENDLESS} --report"),
        "trace orc --record".to_owned(),
        "bundle --out".to_owned(),
    ] {
        for path in ["file/a", "file/deeper/a", "folder", "new/", "..", &too_long] {
            let ran = sandbox.run(&format!("{command} {path} --force"));
            assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{command} {path}");
            assert!(ran.err.contains(&format!("cannot write `{path}`")), "{}", ran.err);
            if command.contains(ENDLESS) {
                assert_eq!(sandbox.files(), ["file", "folder"], "{command} {path}");
            }
        }
    }
}

#[test]
fn the_studio_warns_as_it_starts_if_it_cannot_save() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    let mut play = sandbox.command("play --no-open --port 0 --saves file/saves");
    let mut child = play.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    let of_saves = said.find(|line| line.contains("saves")).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(of_saves.starts_with("warning: cannot write"), "{of_saves}");
}

#[test]
fn two_outputs_in_one_place_are_found_before_the_work() {
    for flags in ["--csv a --report ./a", "--csv a/b --xlsx a"] {
        let ran = Sandbox::new().run(&format!("sim orc {ENDLESS} {flags}"));
        assert!(ran.code == 2 && ran.err.contains("the same file"), "{}", ran.err);
    }
}

#[test]
fn when_one_of_several_files_fails_the_others_are_put_back() {
    let sandbox = Sandbox::new();
    sandbox.write("old", "precious");
    // The last makes a folder of the third, once that has been found free.
    let paths = ["old", "new", "clash", "clash/inside"].map(|name| sandbox.dir.join(name));
    let files = paths.each_ref().map(|path| (Path::new(path), &b"changed"[..]));
    assert!(write_all(&files, true).is_err());
    assert_eq!(sandbox.files(), ["clash", "old"]);
    assert_eq!(sandbox.read("old"), "precious");
}
