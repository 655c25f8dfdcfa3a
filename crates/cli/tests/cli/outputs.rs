//! Where results go: to a reader that may have left, and to files that may not be writable.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use bossforge_pack::write::write_all;

use crate::Desk;

/// More fights than any test could wait for.
const ENDLESS: &str = "--runs 1000000000000";

/// A pipe whose reader has left.
fn closed() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn the_exit_code_does_not_depend_on_who_is_reading() {
    let desk = Desk::with_pack(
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
        let status = desk.command(line).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!((status.code(), desk.run(line).code), (Some(code), code), "{line}");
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
        let (desk, line) = (Desk::new(), format!("{line} --force"));
        desk.out(&line);
        let read = desk.read("out");
        desk.write("out", "old");
        assert!(desk.command(&line).stdout(closed()).stderr(closed()).status().unwrap().success());
        assert!(desk.read("out") == read, "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn results_that_a_full_disk_loses_are_an_error_and_cost_no_file() {
    let (desk, full) = (Desk::new(), std::fs::File::create("/dev/full").unwrap());
    let ran = desk.command("sim orc --runs 20 --csv a.csv").stdout(full).output().unwrap();
    assert_eq!((ran.status.code(), desk.read("a.csv").lines().count()), (Some(2), 21));
    assert!(String::from_utf8_lossy(&ran.stderr).contains("cannot write `stdout`"));
}

#[test]
fn a_file_that_cannot_be_written_is_found_before_the_work() {
    let desk = Desk::new();
    desk.write("file", "");
    std::fs::create_dir(desk.dir.join("folder")).unwrap();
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
            let ran = desk.run(&format!("{command} {path} --force"));
            assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{command} {path}");
            assert!(ran.err.contains(&format!("cannot write `{path}`")), "{}", ran.err);
            if command.contains(ENDLESS) {
                assert_eq!(desk.files(), ["file", "folder"], "{command} {path}");
            }
        }
    }
}

#[test]
fn the_studio_warns_as_it_starts_if_it_cannot_save() {
    let desk = Desk::new();
    desk.write("file", "");
    let mut play = desk.command("play --no-open --port 0 --saves file/saves");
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
        let ran = Desk::new().run(&format!("sim orc {ENDLESS} {flags}"));
        assert!(ran.code == 2 && ran.err.contains("the same file"), "{}", ran.err);
    }
}

#[test]
fn when_one_of_several_files_fails_the_others_are_put_back() {
    let desk = Desk::new();
    desk.write("old", "precious");
    // The last makes a folder of the third, once that has been found free.
    let paths = ["old", "new", "clash", "clash/inside"].map(|name| desk.dir.join(name));
    let files = paths.each_ref().map(|path| (Path::new(path), &b"changed"[..]));
    assert!(write_all(&files, true).is_err());
    assert_eq!(desk.files(), ["clash", "old"]);
    assert_eq!(desk.read("old"), "precious");
}
