//! What was asked for: which game, of which pack, set up how.

use bossforge_action::Hosting;
use bossforge_pack::Conditions;
use bossforge_record::{Kind, Start};

use crate::protocol::Options;

#[derive(Clone, Debug)]
pub(crate) struct Launch {
    /// Past the session's own packs is the one that came with a save or a replay.
    pub(crate) pack: usize,
    pub(crate) start: Start,
}

impl Launch {
    /// It is taken for a fight, until its pack says that it is a run.
    pub(crate) fn new(pack: usize, id: &str, options: Options, seed: u64) -> Self {
        let Options { seed: _, difficulty, phase, elite, environment, build, weapon } = options;
        let conditions = Conditions {
            difficulty,
            phase,
            elite,
            environment,
            build,
            weapon,
            ..Default::default()
        };
        let (kind, id, hosting) = (Kind::Fight, id.to_owned(), Hosting::Whole);
        Self { pack, start: Start { kind, id, seed, number: 0, hosting, conditions } }
    }

    pub(crate) fn options(&self) -> Options {
        let Conditions { difficulty, phase, elite, environment, build, weapon, .. } =
            self.start.conditions.clone();
        let seed = Some(self.start.seed.to_string());
        Options { seed, difficulty, phase, elite, environment, build, weapon }
    }

    /// The same under other conditions.
    pub(crate) fn under(&self, conditions: Conditions) -> Self {
        Self { start: Start { conditions, ..self.start.clone() }, ..*self }
    }
}
