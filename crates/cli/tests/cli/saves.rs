//! The studio's saves, through crashes and failing disks.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::WebSocket;

use crate::{Sandbox, Serving};

const RUN: &str = ".saves/run.save";

/// A page, with the latest reply of each type.
struct Tab {
    socket: WebSocket<TcpStream>,
    has: Value,
    _studio: Serving,
}

impl Tab {
    fn on(studio: Serving) -> Self {
        let host = studio.address.trim_start_matches("http://").trim_end_matches('/');
        let stream = TcpStream::connect(host).unwrap();
        let socket = tungstenite::client(format!("ws://{host}/session"), stream).unwrap().0;
        let mut tab = Self { socket, has: json!({}), _studio: studio };
        tab.ask(&json!({ "type": "hello" })).unwrap();
        tab
    }

    /// Gives nothing if the studio has died.
    fn ask(&mut self, request: &Value) -> Option<()> {
        self.socket.send(request.to_string().into()).ok()?;
        loop {
            let parcel: Value =
                serde_json::from_str(self.socket.read().ok()?.to_text().ok()?).ok()?;
            let Some(replies) = parcel["answer"].as_array() else { continue };
            replies.iter().for_each(|it| self.has[it["type"].as_str().unwrap()] = it.clone());
            return Some(());
        }
    }

    fn turn(&mut self) -> Option<()> {
        self.ask(&json!({ "type": "battle", "input": { "do": "bot_turn" } }))
    }

    fn turns(&mut self, count: usize) -> Value {
        (0..count).for_each(|_| self.turn().unwrap());
        self.still()
    }

    fn still(&self) -> Value {
        let mut frame = self.has["battle"]["frame"].clone();
        frame["beats"].take();
        frame
    }

    fn notice(&mut self) -> String {
        self.has["notice"].take()["text"].as_str().unwrap_or_default().to_owned()
    }
}

/// A folder in which a studio was killed twelve turns into a run, and what it last showed.
fn mid_run() -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    let frame = Tab::on(sandbox.serve("play journey --seed 1")).turns(12);
    assert!(frame["journey"]["stage"].as_u64() > Some(0));
    (sandbox, frame)
}

#[test]
fn a_run_goes_on_after_the_studio_is_killed() {
    let (sandbox, frame) = mid_run();
    assert_eq!(Tab::on(sandbox.serve("play")).still(), frame);
    assert_eq!(Tab::on(sandbox.serve("play journey")).still(), frame);

    let mut tab = Tab::on(sandbox.serve("play orc"));
    assert!(tab.turns(2)["journey"].is_null());
    tab.ask(&json!({ "type": "resume" })).unwrap();
    assert_eq!(tab.still(), frame);
}

#[test]
fn a_run_that_ends_leaves_its_unlocks_and_no_run() {
    let sandbox = Sandbox::new();
    let mut tab = Tab::on(sandbox.serve("play journey --seed 1 --set player.hp=100000"));
    while tab.turns(1)["verdict"].is_null() {}
    drop(tab);
    let tab = Tab::on(sandbox.serve("play"));
    let levels = tab.has["gallery"]["shelves"][0]["difficulties"].as_array().unwrap();
    assert!(levels.iter().any(|it| it["id"] == "ascension:1" && it["is_locked"] == false));
    assert!(tab.has["game"]["game"].is_null() && !sandbox.dir.join(RUN).exists());
}

#[test]
fn a_damaged_save_is_reported_and_kept() {
    let (sandbox, _) = mid_run();
    let damaged = sandbox.read(RUN).replacen("\"hp\":", "\"hp\":9", 1);
    for kept in [".saves/run.kept-1.save", ".saves/run.kept-2.save"] {
        sandbox.write(RUN, &damaged);
        let mut tab = Tab::on(sandbox.serve("play journey"));
        let notice = tab.notice();
        assert!(notice.contains("is damaged") && notice.contains(&kept[7..]), "{notice}");
        tab.turns(1);
        assert_eq!(sandbox.read(kept), damaged);
    }
}

/// Past this limit on a file's size, the system kills the writer, or fails the write if the signal
/// is ignored. Either comes with part of the save written.
#[cfg(unix)]
const SMALL_DISK: &str = "ulimit -c 0; ulimit -f 4";

#[test]
#[cfg(unix)]
fn a_studio_that_is_killed_in_the_middle_of_a_save_loses_no_earlier_one() {
    let (sandbox, frame) = mid_run();
    assert_eq!(Tab::on(sandbox.serve_after(SMALL_DISK, "play")).turn(), None);
    let files = std::fs::read_dir(sandbox.dir.join(".saves")).unwrap().map(Result::unwrap);
    let partial = files.filter(|file| bossforge_pack::write::is_temporary(&file.path()));
    assert_eq!(partial.filter(|file| file.metadata().unwrap().len() > 0).count(), 1);
    assert_eq!(Tab::on(sandbox.serve("play")).still(), frame);
}

#[test]
#[cfg(unix)]
fn a_full_disk_is_reported_once_and_loses_no_earlier_save() {
    let (sandbox, frame) = mid_run();
    let mut tab = Tab::on(sandbox.serve_after(&format!("trap '' XFSZ; {SMALL_DISK}"), "play"));
    assert_ne!(tab.turns(1), frame);
    assert!(tab.notice().contains("cannot write"));
    tab.turns(1);
    assert_eq!(tab.notice(), "");
    drop(tab);
    assert_eq!(std::fs::read_dir(sandbox.dir.join(".saves")).unwrap().count(), 1);
    assert_eq!(Tab::on(sandbox.serve("play")).still(), frame);
}

#[test]
fn a_won_run_stays_saved_until_its_unlocks_are() {
    let sandbox = Sandbox::new();
    let mut tab = Tab::on(sandbox.serve("play journey --seed 1 --set player.hp=100000"));
    let obstacle = sandbox.dir.join(".saves/unlocks-turn.save");
    std::fs::create_dir_all(&obstacle).unwrap();
    while tab.turns(1)["verdict"].is_null() {}
    assert!(tab.notice().contains("unlocks-turn.save") && sandbox.dir.join(RUN).exists());

    std::fs::remove_dir(&obstacle).unwrap();
    tab.ask(&json!({ "type": "inspect" })).unwrap();
    assert!(obstacle.is_file() && !sandbox.dir.join(RUN).exists());
}

#[test]
fn an_idle_studio_leaves_anothers_progress_alone() {
    let (sandbox, _) = mid_run();
    let mut idle = Tab::on(sandbox.serve("play"));
    Tab::on(sandbox.serve("play")).turns(2);
    let newer = sandbox.read(RUN);
    idle.ask(&json!({ "type": "seek", "step": 0 })).unwrap();
    idle.ask(&json!({ "type": "hello" })).unwrap();
    assert!(sandbox.read(RUN) == newer);
}

#[test]
fn a_save_of_a_later_release_stays_where_that_release_will_look() {
    let (sandbox, _) = mid_run();
    let body = r#"{"bossforge":"save","format":2"#;
    let checksum = xxhash_rust::xxh3::xxh3_64(body.as_bytes());
    let newer = format!(r#"{body},"checksum":"{checksum:016x}"}}"#);
    sandbox.write(RUN, &newer);
    let mut tab = Tab::on(sandbox.serve("play journey"));
    assert!(tab.notice().contains("is in format 2"));
    tab.turns(1);
    assert_eq!(sandbox.read(RUN), newer);
}
