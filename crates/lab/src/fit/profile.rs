//! The profile of one who has fought a boss alone. Its figures are read straight off the calls that
//! the game made.

use std::sync::Arc;

use bossforge_bots::USUAL_BOT;
use bossforge_pack::Problem;

use super::{Fit, Scores, TEST_FIGHTS, merged, plans, play_all};
use crate::boss::{BossPlan, Conduct};
use crate::monitor::Monitor;
use crate::playtests::Played;
use crate::request::Request;

pub(super) fn fit(
    fitted: &[&Played],
    left_out: &[&Played],
    seed: u64,
    monitor: &dyn Monitor,
) -> Result<Option<Fit>, Problem> {
    let [first, second] = [fitted, left_out].map(|it| merged(it.iter().map(|it| it.study.clone())));
    let (usual, mut own) = (plans(left_out, USUAL_BOT, seed)?, Vec::new());
    let mut average = Default::default();
    for (played, plan) in left_out.iter().zip(&usual) {
        let (id, conditions) = (&played.start.id, &played.start.conditions);
        let request = Request { id, bot: USUAL_BOT, conditions, order: &[], seed };
        let alone = BossPlan::new(played.pack.bosses()?, request)?;
        average = alone.profile();
        own.push(plan.by(Arc::new(alone.by(Conduct::profile(&first, alone.profile()).0))));
    }
    let [own_study, usual_study] = [&own, &usual].map(|it| play_all(it, TEST_FIGHTS, monitor));
    let scores = [&second, &own_study, &usual_study].map(|study| Scores::of(study, &usual[0]));

    let (profile, known) = Conduct::profile(&first.merged(second), average);
    let entries = profile.entries().into_iter().filter(|(key, _)| known.contains(key));
    Ok((!monitor.is_stopped()).then(|| Fit {
        keys: entries.map(|(key, value)| format!("{key} = {value}")).collect(),
        skill: None,
        unit: usual[0].unit(),
        fitted: fitted.len() + left_out.len(),
        left_out: left_out.len(),
        scores,
    }))
}
