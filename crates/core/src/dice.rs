//! Named streams of dice.
//!
//! A stream starts from an XXH3 hash of the seed, the fight's number and its own name, and then
//! runs as SplitMix64. No stream tells anything of another, and any fight can be played by itself.

use xxhash_rust::{const_xxh3, xxh3};

use crate::number::MILLION;
use crate::{Percent, saved};

/// The name of a stream, hashed once so that starting a fight handles no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreamName(u64);

impl StreamName {
    pub const fn new(name: &str) -> Self {
        Self(const_xxh3::xxh3_64(name.as_bytes()))
    }

    /// The name of an enemy's stream, which no other stream can share.
    pub fn of_enemy(id: &str) -> Self {
        Self::new(&format!("enemy.{id}"))
    }
}

/// What all the streams of one fight or run come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DiceKey(u64);

impl DiceKey {
    #[inline]
    pub fn new(seed: u64, fight: u64) -> Self {
        Self(seed).child(const { StreamName::new("fight") }, fight)
    }

    /// The key of a part that has streams of its own, such as one fight of a run.
    #[inline]
    pub fn child(self, name: StreamName, number: u64) -> Self {
        let words = [self.0, name.0, number].map(u64::to_le_bytes);
        Self(xxh3::xxh3_64(words.as_flattened()))
    }

    /// A stream. `number` tells apart streams of one name, such as those of two goblins.
    #[inline]
    pub fn stream(self, name: StreamName, number: u64) -> Dice {
        Dice(self.child(name, number).0)
    }
}

/// One stream of dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dice(u64);

impl Dice {
    #[inline]
    pub fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// A number in `0..bound`, from exactly one word. No result is favoured by more than one part
    /// in 2^64 / `bound`.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u64
    }

    #[inline]
    pub fn chance(&mut self, chance: Percent) -> bool {
        (self.below(MILLION as u64) as i64) < chance.millionths()
    }

    /// One of `items` in proportion to its weight, or nothing if they all weigh nothing.
    #[inline]
    pub fn weighted<T>(&mut self, mut items: impl Iterator<Item = (T, u64)> + Clone) -> Option<T> {
        let mut roll = self.below(items.clone().map(|(_, weight)| weight).sum());
        items.find_map(|(item, weight)| match roll.checked_sub(weight) {
            Some(rest) => {
                roll = rest;
                None
            }
            None => Some(item),
        })
    }

    /// A new stream, at the cost of one word of this one.
    #[inline]
    pub fn fork(&mut self) -> Self {
        Self(self.word())
    }
}

saved!(DiceKey(key));
saved!(Dice(state));

#[cfg(test)]
mod tests {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn a_stream_is_splitmix64() {
        let (mut ours, mut theirs) = (Dice(42), SplitMix64::from_seed(42u64.to_le_bytes()));
        for _ in 0..100 {
            assert_eq!(ours.word(), theirs.next_u64());
        }
    }

    /// The chi-squared figure of pairs of first draws against an even 8×8 table.
    fn chi_squared(pair: impl Fn(u64) -> (Dice, Dice)) -> i64 {
        let mut table = [0i64; 64];
        for n in 0..64_000 {
            let (mut a, mut b) = pair(n);
            table[(a.below(8) * 8 + b.below(8)) as usize] += 1;
        }
        table.iter().map(|seen| (seen - 1000).pow(2)).sum::<i64>() / 1000
    }

    #[test]
    fn first_draws_of_two_streams_are_uncorrelated_over_consecutive_seeds() {
        // With 63 degrees of freedom, chance passes this once in a thousand.
        const LIMIT: i64 = 103;
        let stream =
            |seed, fight, name, n| DiceKey::new(seed, fight).stream(StreamName::new(name), n);
        assert!(chi_squared(|n| (stream(n, 0, "board", 0), stream(n, 0, "orc", 0))) < LIMIT);
        assert!(chi_squared(|n| (stream(n, 0, "orc", 1), stream(n, 0, "orc", 2))) < LIMIT);
        assert!(chi_squared(|n| (stream(n, 0, "orc", 1), stream(n + 1, 0, "orc", 1))) < LIMIT);
        assert!(chi_squared(|n| (stream(0, n, "orc", 1), stream(0, n + 1, "orc", 1))) < LIMIT);
    }

    #[test]
    fn what_weighs_nothing_is_never_drawn() {
        let mut dice = Dice(1);
        for _ in 0..100 {
            assert_eq!(dice.weighted([('a', 0), ('b', 1), ('c', 0)].into_iter()), Some('b'));
            assert_eq!(dice.weighted([('a', 0)].into_iter()), None);
        }
    }
}
