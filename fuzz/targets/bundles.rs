//! A bundle, as it is and with a true checksum.

#![no_main]

use bossforge_fuzz::{corpus, envelope, fight, mutate, samples};
use bossforge_pack::Tree;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fn sow() {
    let written = samples::WRITTEN.map(|text| samples::read(text).unwrap());
    let pieces = samples::PIECES.iter().map(|(_, pack)| pack);
    let seeds = pieces.clone().map(|pack| samples::as_bundle(pack).into_bytes());
    let seeds = seeds.chain(written.iter().map(|tree| envelope::unsealed(&tree.to_bundle())));
    corpus::sow("bundles", seeds, &[r#","checksum":""#, "null", "\\u1100", "1e999", "-0.0"]);
    mutate::learn(pieces.cloned().chain(written.iter().map(Tree::to_json)));
}

fuzz_target!(init: sow(), |data: &[u8]| {
    for bytes in [data, &envelope::sealed(data)] {
        fight::whatever_loads(Tree::from_bundle("fuzz.bundle", bytes).map_err(Into::into));
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate::by_value(&mutate::JSON, data, size, most, seed)
});
