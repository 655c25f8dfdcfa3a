//! A playtest, as it is and with a true checksum. Any that opens is studied.

#![no_main]

use std::hint::black_box;

use bossforge_fuzz::{envelope, fight, games, mutate};
use bossforge_lab::Playtests;
use bossforge_record::{Playtest, Replay};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fn write_seeds() {
    let replays = games::under_way(|_| true).into_iter().filter_map(|(_, replay)| replay);
    let playtests = replays.map(|it| Playtest::from(Replay::open("seed", &it.to_bytes()).unwrap()));
    envelope::write_seeds("playtests", playtests.map(|playtest| playtest.to_bytes()));
}

fn study(bytes: &[u8]) {
    let (Ok(playtest), mut all) = (Playtest::open("fuzz", bytes), Playtests::default()) else {
        return;
    };
    match all.add("tester", "fuzz", playtest) {
        Ok(()) => drop(black_box(all.watch(&()).groups())),
        Err(problems) => fight::print(&problems),
    }
}

fuzz_target!(init: write_seeds(), |data: &[u8]| {
    study(data);
    study(&envelope::sealed(data));
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::by_value(&mutate::JSON, data, size, most, seed)
});
