//! The limit on the values in a save or a replay, each of which takes far more memory than text.

use std::fmt;
use std::marker::PhantomData;

use bossforge_pack::{Problem, Stored};
use bossforge_words::msg;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// An input counts as one, since it is kept as text and read only when its turn comes.
const MAX_VALUES: usize = 10_000_000;

/// The fields of a file, once it is known that they will fit. Errors call it `name`.
pub(crate) fn open<'b, B: Deserialize<'b>>(
    kind: Stored,
    name: &str,
    bytes: &'b [u8],
) -> Result<B, Problem> {
    let all = count_values(bytes);
    if all > MAX_VALUES {
        let Outline { steps, past } = kind.open(name, bytes)?;
        let (inputs, largest) = (steps.all + past.steps.all, steps.largest.max(past.steps.largest));
        if all - inputs + largest > MAX_VALUES {
            return Err(Problem::new(msg!("stored-too-many", path = name, most = MAX_VALUES)));
        }
    }
    kind.open(name, bytes)
}

/// Each value comes after a comma or an opening bracket.
fn count_values(json: &[u8]) -> usize {
    json.iter().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count()
}

/// Where a replay and a save have their inputs. Reading it takes no memory.
#[derive(Deserialize)]
struct Outline {
    #[serde(default, deserialize_with = "inputs::<_, Entry>")]
    steps: Inputs,
    #[serde(default)]
    past: Past,
}

#[derive(Default, Deserialize)]
struct Past {
    #[serde(default, rename = "from")]
    _from: IgnoredAny,
    #[serde(deserialize_with = "inputs::<_, &RawValue>")]
    steps: Inputs,
}

#[derive(Deserialize)]
struct Entry<'b> {
    #[serde(borrow)]
    input: Option<&'b RawValue>,
}

impl<'b> From<Entry<'b>> for Option<&'b RawValue> {
    fn from(entry: Entry<'b>) -> Self {
        entry.input
    }
}

/// How many values are inside some inputs.
#[derive(Default)]
struct Inputs {
    all: usize,
    largest: usize,
}

/// Counts through a list of `T`, and keeps none of them.
fn inputs<'b, D, T>(from: D) -> Result<Inputs, D::Error>
where
    D: Deserializer<'b>,
    T: Deserialize<'b> + Into<Option<&'b RawValue>>,
{
    struct Counter<T>(PhantomData<T>);

    impl<'b, T: Deserialize<'b> + Into<Option<&'b RawValue>>> Visitor<'b> for Counter<T> {
        type Value = Inputs;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list of steps")
        }

        fn visit_seq<S: SeqAccess<'b>>(self, mut steps: S) -> Result<Inputs, S::Error> {
            let mut inputs = Inputs::default();
            while let Some(step) = steps.next_element::<T>()? {
                let count = step.into().map_or(0, |input| count_values(input.get().as_bytes()));
                inputs = Inputs { all: inputs.all + count, largest: inputs.largest.max(count) };
            }
            Ok(inputs)
        }
    }

    from.deserialize_seq(Counter::<T>(PhantomData))
}
