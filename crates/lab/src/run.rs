//! The one loop that plays a run, for `sim` and `trace` alike. A rule set plays its fights.

use bossforge_bots::BotKind;
use bossforge_bots::run::{Guide, Taste, Trials};
use bossforge_core::{DiceKey, Outcome};
use bossforge_record::{RunCall, Step};
use bossforge_run::rules::{Tables, ThingId};
use bossforge_run::{Bout, Outset, Run, RunHost, RunStep};

/// Whoever follows a bot between its fights.
pub trait RunWatcher<'p> {
    /// The run has begun, has had a pick, or has taken a fight's result. Its news says what that did.
    fn run_moves(&mut self, _host: &'p dyn RunHost, _run: &Run) {}

    /// The bot is about to pick this option.
    fn picks(&mut self, _host: &'p dyn RunHost, _run: &Run, _option: usize) {}
}

/// Takes a bot's inputs down.
pub(crate) struct Steps<'a>(pub(crate) &'a mut dyn FnMut(Step));

impl RunWatcher<'_> for Steps<'_> {
    fn picks(&mut self, host: &dyn RunHost, run: &Run, option: usize) {
        self.0(Step::of(&RunCall::of(host, run, option)));
    }
}

/// A run that is ready to be played again and again.
#[derive(Clone, Debug)]
pub(crate) struct Trip<C> {
    pub(crate) course: C,
    guide: Guide,
    /// What the player has from the start, besides what the course gives.
    gifts: Vec<ThingId>,
}

impl<C: Clone> Trip<C> {
    pub(crate) fn new(course: C) -> Self {
        Self { course, guide: Guide::default(), gifts: Vec::new() }
    }

    pub(crate) fn with_gifts(&self, gifts: &[ThingId]) -> Self {
        Self { gifts: gifts.to_vec(), ..self.clone() }
    }

    /// `fight` plays one to its end, and reports it to the run.
    pub(crate) fn play<'p, R: Trials<Course = C>, W: RunWatcher<'p>>(
        &self,
        rules: &'p R,
        (bot, key): (&BotKind<Taste>, DiceKey),
        watcher: &mut W,
        mut fight: impl FnMut(&Bout, &mut Run, &mut W),
    ) -> Outcome {
        let (tables, mut outset) = (rules.tables(), R::outset(&self.course).clone());
        self.gifts.iter().for_each(|gift| outset.give(&tables.things, *gift));
        let (mut run, mut dice) = (Run::new(tables, &outset, key), bossforge_bots::dice(key));
        loop {
            watcher.run_moves(rules, &run);
            match run.step() {
                RunStep::Over(outcome) => return outcome,
                RunStep::Choice => {
                    let option = self.guide.pick(bot, (rules, &self.course), &run, &mut dice);
                    watcher.picks(rules, &run, option);
                    run.pick(tables, option).expect("a bot picks only what is open");
                }
                _ => fight(&run.bout(rules), &mut run, watcher),
            }
        }
    }
}

/// All that a run can give that lasts, and that its player has room for as it begins.
pub(crate) fn gifts(tables: &Tables, Outset { id, hero, .. }: &Outset) -> Vec<ThingId> {
    let mut all = tables.obtainable(*id, hero.owned(&tables.things).map(|(id, ..)| id));
    all.retain(|id| tables.things[*id].is_lasting && hero.has_room_for(&tables.things, *id));
    all
}
