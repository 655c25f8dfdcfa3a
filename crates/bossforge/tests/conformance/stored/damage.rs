//! A file that is not as it was written is refused, and is not blamed on anything else.

use bossforge::turn::{Fight, Unlocks};
use bossforge::{Error, Options, Replay};

use super::{json, runs, sealed};

type Open = fn(&[u8]) -> Option<Error>;

fn files() -> [(Vec<u8>, Open); 3] {
    let mut fight = Fight::start(&runs::pack(), "rat", &Options::new().recorded(), |_| {}).unwrap();
    runs::take_turn(&mut fight);
    [
        (fight.save(), |bytes| Fight::load(bytes).err()),
        (Unlocks::new().save(fight.pack()), |bytes| Unlocks::load(bytes).err()),
        (fight.replay().unwrap().to_bytes(), |bytes| Replay::from_bytes(bytes).err()),
    ]
}

fn is_damaged(error: Option<Error>) -> bool {
    error.is_some_and(|error| error.to_string().contains("is damaged"))
}

#[test]
fn a_file_cut_short_anywhere_is_damaged() {
    for (bytes, open) in files() {
        assert!(open(&bytes).is_none());
        (0..bytes.len()).for_each(|end| assert!(is_damaged(open(&bytes[..end])), "at {end}"));
    }
}

#[test]
fn a_file_with_any_byte_flipped_is_damaged() {
    for (mut bytes, open) in files() {
        for (at, flip) in (0..bytes.len()).flat_map(|at| [1, 0x20, 0xff].map(|flip| (at, flip))) {
            bytes[at] ^= flip;
            assert!(is_damaged(open(&bytes)), "at {at}");
            bytes[at] ^= flip;
        }
    }
}

#[test]
fn a_newer_format_is_called_that_whatever_else_it_has() {
    for (bytes, open) in files() {
        let newer = serde_json::json!({ "bossforge": json(&bytes)["bossforge"], "format": 2 });
        let said = open(&sealed(newer)).unwrap().to_string();
        assert!(said.contains("is in format 2, and this release reads up to 1"), "{said}");
        assert!(!said.contains("damaged") && !said.contains("rules"), "{said}");
    }
}

#[test]
fn a_file_of_another_program_is_called_that() {
    for (_, open) in files() {
        assert!(open(b"PK\x03\x04").unwrap().to_string().contains("is not a Bossforge"));
    }
}
