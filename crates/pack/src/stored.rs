//! What bundles, saves, replays and playtests have in common: one line of JSON, with a format
//! version and a checksum.
//!
//! ```text
//! {"bossforge":"bundle","format":1,…,"checksum":"16 hex digits"}
//! ```
//!
//! The checksum is XXH3-64 of every byte before `,"checksum"`. It is checked before anything else
//! is believed, so a damaged file is never taken for a newer one.

use std::io;
use std::path::Path;

use bossforge_words::msg;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::problem::Problem;

const OPENING: &[u8] = br#"{"bossforge":""#;
const CLOSING: &str = r#","checksum":""#;

/// A kind of file that Bossforge writes for itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stored {
    Bundle,
    Save,
    Replay,
    Playtest,
}

#[derive(Serialize)]
struct Sealed<'b, B> {
    bossforge: Stored,
    format: u64,
    #[serde(flatten)]
    body: &'b B,
}

#[derive(Deserialize)]
struct Heading {
    bossforge: Stored,
    format: u64,
}

/// No TOML file starts with a brace. One of these whose brace is damaged is known by what follows.
pub(crate) fn looks_stored(bytes: &[u8]) -> bool {
    bytes.starts_with(b"{") || bytes.get(1..).is_some_and(|rest| rest.starts_with(&OPENING[1..]))
}

fn closing(body: &[u8]) -> String {
    format!(r#"{CLOSING}{:016x}"}}"#, xxh3_64(body))
}

impl Stored {
    /// The largest file that is opened, in bytes.
    pub const MAX_SIZE: usize = 256 << 20;

    /// The format that this release writes, and the newest that it reads.
    pub const fn format(self) -> u64 {
        match self {
            Self::Bundle | Self::Save | Self::Replay | Self::Playtest => 1,
        }
    }

    /// The kind that a file says it is, before anything of it is checked.
    pub fn claimed_by(bytes: &[u8]) -> Option<Self> {
        let word = bytes.strip_prefix(OPENING)?.split(|byte| *byte == b'"').next()?;
        serde_json::from_value(str::from_utf8(word).ok()?.into()).ok()
    }

    /// A file's bytes, or just enough of them to tell that it is too large.
    pub fn read(path: &Path) -> io::Result<Vec<u8>> {
        crate::files::read_at_most(path, Self::MAX_SIZE)
    }

    /// The file that holds the fields of `body`.
    pub fn seal(self, body: &impl Serialize) -> Vec<u8> {
        let sealed = Sealed { bossforge: self, format: self.format(), body };
        let mut bytes = serde_json::to_vec(&sealed).expect("what is stored has only text as keys");
        bytes.pop();
        bytes.extend(closing(&bytes).into_bytes());
        bytes
    }

    /// The fields of a file of this kind. Errors call it `name`.
    pub fn open<'b, B: Deserialize<'b>>(self, name: &str, bytes: &'b [u8]) -> Result<B, Problem> {
        let kind = self.word();
        let stranger = || Problem::new(msg!("stored-stranger", kind = &kind, path = name));
        if bytes.len() > Self::MAX_SIZE {
            let most = Self::MAX_SIZE >> 20;
            return Err(Problem::new(msg!("stored-too-large", path = name, most)));
        }
        let bytes = bytes.trim_ascii_end();
        let (body, end) = bytes.split_at(bytes.len().saturating_sub(closing(b"").len()));
        let heading = serde_json::from_slice::<Heading>(bytes);
        if end != closing(body).as_bytes() {
            let was_one = bytes.starts_with(OPENING)
                || OPENING.starts_with(bytes)
                || end.starts_with(CLOSING.as_bytes())
                || heading.is_ok();
            return Err(if was_one { self.damaged(name) } else { stranger() });
        }
        match heading {
            Ok(Heading { bossforge: other, .. }) if other != self => Err(Problem::new(msg!(
                "stored-other",
                path = name,
                kind = &kind,
                other = other.word()
            ))),
            Ok(Heading { format, .. }) if format > self.format() => Err(Problem::new(msg!(
                "stored-too-new",
                kind = &kind,
                path = name,
                format,
                newest = self.format()
            ))
            .help(msg!("update-help"))),
            Ok(Heading { format: 1.., .. }) => {
                serde_json::from_slice(bytes).map_err(|_| self.damaged(name))
            }
            _ => Err(stranger()),
        }
    }

    /// The error for a file of this kind that is not as it was written.
    pub fn damaged(self, name: &str) -> Problem {
        let kind = self.word();
        Problem::new(msg!("stored-damaged", kind = &kind, path = name))
            .help(msg!("stored-damaged-help", kind = &kind))
    }

    fn word(self) -> String {
        bossforge_core::saved::word(&format!("{self:?}"))
    }
}
