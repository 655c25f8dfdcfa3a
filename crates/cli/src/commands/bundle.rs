//! `bundle`: the one file that a game ships.

use bossforge_pack::Pack;
use bossforge_words::msg;
use serde_json::json;

use crate::args::Bundle;
use crate::output::{Output, PLAIN};
use crate::{Outcome, figures, save};

pub fn run(args: &Bundle, pack: &Pack, out: &mut Output) -> Outcome {
    let bytes = pack.tree.to_bundle();
    save::write(&args.out, &bytes, args.force)?;
    out.problems(&pack.warnings);
    let path = args.out.display().to_string();
    if out.wants_json {
        out.json(&json!({ "file": path, "bytes": bytes.len() }));
    } else {
        out.styled(
            0,
            PLAIN,
            msg!("bundle-done", path = path, bytes = figures::count(bytes.len() as u64)),
        );
    }
    Ok(())
}
