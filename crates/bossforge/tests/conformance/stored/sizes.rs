//! The limit on a file's values, which a long game does not come near.

use bossforge::action::{self, Controls};
use bossforge::turn::Fight;
use bossforge::{Error, Replay};

use super::*;

const MAX_VALUES: usize = 10_000_000;

/// A recorded fight's save and its replay, after one turn.
fn files() -> [Value; 2] {
    let mut fight = Fight::start(&runs::pack(), "rat", &Options::new().recorded(), |_| {}).unwrap();
    runs::take_turn(&mut fight);
    [json(&fight.save()), json(&fight.replay().unwrap().to_bytes())]
}

fn zeros(count: usize) -> String {
    format!("[{}0]", "0,".repeat(count - 1))
}

/// The file, with this text in place of the value at a pointer.
fn with(file: &Value, pointer: &str, text: &str) -> Vec<u8> {
    let mut file = file.clone();
    *file.pointer_mut(pointer).expect(pointer) = "here".into();
    let small = String::from_utf8(sealed(file)).unwrap();
    let body = small[..small.rfind(",\"checksum").unwrap()].replace("\"here\"", text);
    let checksum = xxhash_rust::xxh3::xxh3_64(body.as_bytes());
    format!("{body},\"checksum\":\"{checksum:016x}\"}}").into_bytes()
}

#[test]
fn too_many_values_are_refused_wherever_they_are_before_they_take_memory() {
    let ([save, replay], many) = (files(), zeros(MAX_VALUES));
    let refuses = |file, pointer, open: fn(&[u8]) -> Option<Error>| {
        let (bytes, mut error) = (with(file, pointer, &many), None);
        let taken = allocation_counter::measure(|| error = open(&bytes)).bytes_total;
        let said = error.expect(pointer).to_string();
        assert!(said.contains("more than 10000000 values"), "{pointer}: {said}");
        assert!(taken < 10_000, "{pointer}: {taken} bytes");
    };
    for pointer in ["/state", "/pack", "/past/steps", "/past/steps/0"] {
        refuses(&save, pointer, |bytes| Fight::load(bytes).err());
    }
    for pointer in ["/steps/1/events/0/t", "/steps/1/input"] {
        refuses(&replay, pointer, |bytes| Replay::from_bytes(bytes).err());
    }
}

#[test]
fn an_input_counts_as_one_value_however_much_a_host_reports() {
    let step = format!(r#",{{"input":{},"hash":""}}"#, zeros(MAX_VALUES / 100));
    let steps = format!(r#"[{{"hash":""}}{}]"#, step.repeat(101));
    assert_eq!(Replay::from_bytes(&with(&files()[1], "/steps", &steps)).unwrap().steps(), 101);
}

#[test]
fn the_replay_of_the_longest_fight_in_real_time_opens() {
    let pack = Pack::built_in("souls").unwrap();
    let options = Options::new().hosted().max_seconds(3600).recorded();
    let mut fight = action::Fight::start(&pack, "soldier", &options, |_| {}).unwrap();
    while fight.outcome().is_none() {
        fight.step(&Controls::new(), &[], |_| {}).unwrap();
    }
    assert_eq!(Replay::from_bytes(&fight.replay().unwrap().to_bytes()).unwrap().steps(), 216_000);
}
