//! A program that is told to stop, in the middle of its work.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use crate::Desk;

const SIM: &str = "sim orc --runs 1000000000000 --threads 1 --json --csv a.csv --force";

/// Starts a command, and waits until a file that it has open in the desk has something in it.
fn writing(desk: &Desk, command: &mut Command) -> Child {
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let folder = desk.dir.canonicalize().unwrap();
    let has_rows = || {
        let open = std::fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap();
        open.flatten().map(|file| file.path()).any(|file| {
            file.read_link().is_ok_and(|path| path.starts_with(&folder))
                && file.metadata().is_ok_and(|it| it.is_file() && it.len() > 1000)
        })
    };
    while !has_rows() {
        std::thread::sleep(Duration::from_millis(20));
    }
    child
}

fn send(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id().try_into().unwrap()), signal).unwrap();
}

#[test]
fn ctrl_c_prints_what_was_measured_and_keeps_its_rows() {
    let desk = Desk::new();
    let child = writing(&desk, &mut desk.command(SIM));
    send(&child, Signal::SIGINT);
    let output = child.wait_with_output().unwrap();
    let summary: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(summary["runs"], desk.read("a.csv").lines().count() - 1);
    assert_eq!(summary, desk.json(&format!("sim orc --runs {}", summary["runs"])));
    assert_eq!(desk.files(), ["a.csv"]);
}

#[test]
fn a_signal_leaves_the_old_file_and_nothing_else() {
    for signal in [Signal::SIGTERM, Signal::SIGKILL] {
        let desk = Desk::new();
        desk.write("a.csv", "old");
        let mut child = writing(&desk, &mut desk.command(SIM));
        send(&child, signal);
        assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
        assert_eq!((desk.files(), desk.read("a.csv")), (vec!["a.csv".into()], "old".into()));
    }
}

#[test]
fn a_signal_that_comes_while_a_file_is_put_in_its_place_waits_for_that() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let desk = Desk::new();
        let mut child = desk.command("new .").stdout(Stdio::null()).spawn().unwrap();
        while desk.files().is_empty() {}
        send(&child, signal);
        child.wait().unwrap();
        assert_eq!(desk.files(), ["bossforge.schema.json", "bossforge.toml"]);
    }
}

#[test]
fn a_hangup_that_nohup_ignores_stays_ignored() {
    let desk = Desk::new();
    let mut nohup = Command::new("nohup");
    nohup.current_dir(&desk.dir).arg(env!("CARGO_BIN_EXE_bossforge")).args(SIM.split(' '));
    let mut child = writing(&desk, nohup.stdin(Stdio::null()));
    send(&child, Signal::SIGHUP);
    send(&child, Signal::SIGTERM);
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::SIGTERM as i32));
}

#[test]
fn a_file_that_fails_after_the_work_costs_neither_the_results_nor_the_other_files() {
    let desk = Desk::new();
    let child = writing(&desk, &mut desk.command(&format!("{SIM} --xlsx a.xlsx")));
    std::fs::create_dir(desk.dir.join("a.csv")).unwrap();
    send(&child, Signal::SIGINT);
    let output = child.wait_with_output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["id"], "orc");
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write `a.csv`"));
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(desk.files(), ["a.csv", "a.xlsx"]);
}
