//! A tally on its way from one machine to another. It is not a stored format, so both must have the
//! same release.

use bossforge_action::Cause;
use bossforge_core::{Id, Time};
use bossforge_pack::Problem;
use bossforge_record::RULES_REVISION;
use bossforge_words::msg;
use serde::{Deserialize, Serialize};

use crate::tally::{Lengths, Tally};

#[derive(Serialize, Deserialize)]
struct Parcel {
    release: String,
    lengths: [Lengths; 3],
    hp_lost: u128,
    hp_lost_by: [u128; Cause::ALL.len()],
    longest_helpless: Time,
    moves: Vec<Vec<u64>>,
    stages: Vec<(usize, usize, [u64; 2])>,
    bought: Vec<(usize, u64)>,
}

fn release() -> String {
    format!("{}+{RULES_REVISION}", env!("CARGO_PKG_VERSION"))
}

impl Tally {
    pub fn into_parcel(self) -> String {
        let stages =
            self.stages.into_iter().map(|((stage, id), counts)| (stage, id.index(), counts));
        let parcel = Parcel {
            release: release(),
            lengths: [self.won, self.lost, self.timed_out],
            hp_lost: self.hp_lost,
            hp_lost_by: self.hp_lost_by,
            longest_helpless: self.longest_helpless,
            moves: self.moves,
            stages: stages.collect(),
            bought: self.bought.into_iter().map(|(id, count)| (id.index(), count)).collect(),
        };
        serde_json::to_string(&parcel).expect("a parcel has only numbers and text as keys")
    }

    pub fn from_parcel(text: &str) -> Result<Self, Problem> {
        let parcel = serde_json::from_str(text).ok().filter(|it: &Parcel| it.release == release());
        let parcel = parcel.ok_or_else(|| Problem::new(msg!("other-release", own = release())))?;
        let stage = |(stage, id, counts)| ((stage, Id::from_index(id)), counts);
        let [won, lost, timed_out] = parcel.lengths;
        Ok(Self {
            won,
            lost,
            timed_out,
            hp_lost: parcel.hp_lost,
            hp_lost_by: parcel.hp_lost_by,
            longest_helpless: parcel.longest_helpless,
            moves: parcel.moves,
            stages: parcel.stages.into_iter().map(stage).collect(),
            bought: parcel.bought.into_iter().map(|(id, n)| (Id::from_index(id), n)).collect(),
            length: 0,
            stage: None,
        })
    }
}
