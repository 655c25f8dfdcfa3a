//! A program that is told to stop, in the middle of its work.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::Value;

use crate::Sandbox;

const SIM: &str = "sim orc --runs 1000000000000 --threads 1 --json --csv a.csv --force";

/// Starts a command, and waits until a file that it has open in the sandbox has something in it.
fn writing(sandbox: &Sandbox, command: &mut Command) -> Child {
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let folder = sandbox.dir.canonicalize().unwrap();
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
    let sandbox = Sandbox::new();
    let child = writing(&sandbox, &mut sandbox.command(SIM));
    send(&child, Signal::SIGINT);
    let output = child.wait_with_output().unwrap();
    let summary: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(summary["runs"], sandbox.read("a.csv").lines().count() - 1);
    assert_eq!(summary, sandbox.json(&format!("sim orc --runs {}", summary["runs"])));
    assert_eq!(sandbox.files(), ["a.csv"]);
}

#[test]
fn a_signal_leaves_the_old_file_and_nothing_else() {
    for signal in [Signal::SIGTERM, Signal::SIGKILL] {
        let sandbox = Sandbox::new();
        sandbox.write("a.csv", "old");
        let mut child = writing(&sandbox, &mut sandbox.command(SIM));
        send(&child, signal);
        assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
        assert_eq!((sandbox.files(), sandbox.read("a.csv")), (vec!["a.csv".into()], "old".into()));
    }
}

#[test]
fn a_signal_that_comes_while_a_file_is_put_in_its_place_waits_for_that() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command("new .").stdout(Stdio::null()).spawn().unwrap();
        while sandbox.files().is_empty() {}
        send(&child, signal);
        child.wait().unwrap();
        assert_eq!(sandbox.files(), ["bossforge.schema.json", "bossforge.toml"]);
    }
}

#[test]
fn a_hangup_that_nohup_ignores_stays_ignored() {
    let sandbox = Sandbox::new();
    let mut nohup = Command::new("nohup");
    nohup.current_dir(&sandbox.dir).arg(env!("CARGO_BIN_EXE_bossforge")).args(SIM.split(' '));
    let mut child = writing(&sandbox, nohup.stdin(Stdio::null()));
    send(&child, Signal::SIGHUP);
    send(&child, Signal::SIGTERM);
    assert_eq!(child.wait().unwrap().signal(), Some(Signal::SIGTERM as i32));
}

#[test]
fn a_file_that_fails_after_the_work_costs_neither_the_results_nor_the_other_files() {
    let sandbox = Sandbox::new();
    let child = writing(&sandbox, &mut sandbox.command(&format!("{SIM} --xlsx a.xlsx")));
    std::fs::create_dir(sandbox.dir.join("a.csv")).unwrap();
    send(&child, Signal::SIGINT);
    let output = child.wait_with_output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["id"], "orc");
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write `a.csv`"));
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(sandbox.files(), ["a.csv", "a.xlsx"]);
}
