//! The program, run as its users run it.

mod alone;
mod authoring;
mod bad_input;
mod decks;
mod fair;
mod help;
mod lab;
mod manual;
mod measuring;
mod outputs;
#[cfg(unix)]
mod pasting;
mod play;
mod players;
mod playthroughs;
mod real_time;
mod replays;
mod runs;
mod saves;
mod scenarios;
mod sheets;
mod show;
#[cfg(target_os = "linux")]
mod signals;
mod trace;
mod typing;

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tempfile::TempDir;

const HEADER: &str = "format = 1\nrules = \"turn\"\nextends = \"match\"\n";

/// An empty folder to run the program in.
struct Sandbox {
    _root: TempDir,
    dir: PathBuf,
}

struct Ran {
    code: i32,
    out: String,
    err: String,
}

/// A studio that runs until this is dropped.
struct Serving {
    child: Child,
    address: String,
}

impl Drop for Serving {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Sandbox {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        Self { dir: root.path().to_owned(), _root: root }
    }

    /// A folder whose `bossforge.toml` extends the built-in pack.
    fn with_pack(toml: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("bossforge.toml", &format!("{HEADER}{toml}"));
        sandbox
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.dir.join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.dir.join(name)).unwrap()
    }

    fn run(&self, line: &str) -> Ran {
        self.run_words(line.split_whitespace())
    }

    fn run_words<'w>(&self, words: impl IntoIterator<Item = &'w str>) -> Ran {
        let output = cargo_bin_cmd!("bossforge")
            .current_dir(&self.dir)
            .env_remove("CLICOLOR_FORCE")
            .args(words)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The program, for a test that starts it in its own way.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bossforge"));
        command.current_dir(&self.dir).args(line.split_whitespace());
        command
    }

    /// The names of what is in the folder, in order.
    fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.dir).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().display().to_string()));
        names.sort();
        names
    }

    /// The output of a command that must succeed.
    fn out(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.code, 0, "{line}\n{}{}", ran.out, ran.err);
        ran.out
    }

    /// Starts a `play` that must succeed.
    fn serve(&self, line: &str) -> Serving {
        self.serve_by(&mut Command::new(env!("CARGO_BIN_EXE_bossforge")), line)
    }

    /// The same, from a shell that has run some commands first.
    #[cfg(unix)]
    fn serve_after(&self, commands: &str, line: &str) -> Serving {
        let script = format!("{commands}; exec \"$0\" \"$@\"");
        self.serve_by(
            Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_bossforge")]),
            line,
        )
    }

    fn serve_by(&self, program: &mut Command, line: &str) -> Serving {
        let child = program
            .current_dir(&self.dir)
            .args(line.split_whitespace().chain(["--no-open", "--json", "--port", "0"]))
            .args(["--saves", ".saves"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut serving = Serving { child: child.unwrap(), address: String::new() };
        let first = BufReader::new(serving.child.stdout.take().unwrap()).lines().next();
        let said: Value = serde_json::from_str(&first.expect(line).unwrap()).unwrap();
        serving.address = said["address"].as_str().unwrap().to_owned();
        serving
    }

    /// Runs a command that the manual or the program has suggested.
    fn follow(&self, line: &str) {
        if line.split(' ').next() == Some("play") {
            drop(self.serve(line))
        } else {
            drop(self.out(line))
        }
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.out(&format!("{line} --json"))).unwrap()
    }

    fn events(&self, line: &str) -> Vec<Value> {
        self.out(&format!("trace {line} --json"))
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The ids under one key of `list --json`.
    fn ids(&self, kinds: &[&str]) -> Vec<String> {
        let list = self.json("list");
        kinds
            .iter()
            .flat_map(|kind| list[kind].as_array().unwrap())
            .map(|thing| thing["id"].as_str().unwrap().to_owned())
            .collect()
    }
}
