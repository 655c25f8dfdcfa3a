//! The bots that were fitted to testers, in a table and in JSON.

use std::path::Path;

use bossforge_lab::{FEWEST_FIGHTS, Fit, Tester, figures};
use bossforge_pack::Problem;
use bossforge_words::msg;
use serde_json::{Value, json};

use crate::lines::bot_entry;
use crate::output::{DIM, Output};
use crate::progress::Work;
use crate::table::{Table, headings, row};

pub struct Fitted<'p> {
    tester: &'p str,
    /// With too few fights there is none.
    bot: Option<(String, Fit)>,
}

/// A pack has one rule set, and so has a file of bots.
pub fn check_one_rule_set(testers: &[Tester]) -> Result<(), Problem> {
    let fitted = Vec::from_iter(testers.iter().filter(|it| it.fights() >= FEWEST_FIGHTS));
    if fitted.iter().any(|it| it.rule_set() != fitted[0].rule_set()) {
        return Err(Problem::new(msg!("fit-two-rule-sets")).help(msg!("fit-two-rule-sets-help")));
    }
    Ok(())
}

pub fn fit_all<'p>(
    testers: &[Tester<'_, 'p>],
    seed: u64,
    work: &Work,
) -> Result<Vec<Fitted<'p>>, Problem> {
    let mut all = Vec::<Fitted>::new();
    for tester in testers {
        work.now_on(tester.name.to_owned());
        if tester.fights() < FEWEST_FIGHTS {
            all.push(Fitted { tester: tester.name, bot: None });
        } else if let Some(fit) = Fit::of(tester, seed, work)? {
            let is_free =
                |id: &String| all.iter().flat_map(|it| &it.bot).all(|(other, _)| other != id);
            let plain = id_for(tester.name);
            let mut ids =
                [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}_{number}")));
            let id = ids.find(is_free).unwrap_or_default();
            all.push(Fitted { tester: tester.name, bot: Some((id, fit)) });
        }
    }
    Ok(all)
}

/// From the name of a tester's file or folder.
fn id_for(tester: &str) -> String {
    let name = Path::new(tester).file_name().map_or("tester".into(), |name| name.to_string_lossy());
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let id = format!("like_{}", words.join("_").to_lowercase());
    if bossforge_pack::is_valid_id(&id) { id } else { "like_tester".to_owned() }
}

pub fn entries(all: &[Fitted]) -> String {
    let entries = all.iter().flat_map(|it| &it.bot).map(|(id, fit)| bot_entry(id, &fit.keys));
    entries.collect::<Vec<_>>().join("\n")
}

pub fn print(Fitted { tester, bot }: &Fitted, out: &mut Output) {
    out.line("");
    let Some((id, fit)) = bot else {
        return out.dim(msg!("fit-too-few", tester = *tester, least = FEWEST_FIGHTS));
    };
    out.bold(match fit.skill {
        Some(skill) => msg!("fit-title", tester = *tester, fitted = fit.fitted, skill),
        None => msg!("fit-title-profile", tester = *tester, fitted = fit.fitted),
    });
    bot_entry(id, &fit.keys).lines().for_each(|line| out.styled(2, DIM, line));
    let headings = [
        row![msg!("fit-left-out", count = fit.left_out)],
        headings!["win-rate", "hp-lost"],
        fit.unit.pick(headings!["turns"], headings!["seconds", "hit"]),
    ];
    let mut table = Table::headed("<>", headings.concat());
    for (who, scores) in ["tester", "fitted", "average"].into_iter().zip(fit.scores) {
        let [wins, hit] = [scores.win_rate, scores.hit].map(figures::whole_percent);
        let [lost, length] = [scores.hp_lost, scores.length].map(figures::mean);
        let cells = row![msg!("fit-who", who), wins, lost, length];
        table.push([cells, fit.unit.pick(Vec::new(), row![hit])].concat());
    }
    table.print(out);
}

pub fn to_json(Fitted { tester, bot }: &Fitted) -> Option<Value> {
    let (id, Fit { keys, skill, fitted, left_out, scores: [own, bot, average], .. }) =
        bot.as_ref()?;
    Some(json!({
        "tester": tester,
        "id": id,
        "bot": bot_entry(id, keys),
        "skill": skill,
        "fitted": fitted,
        "left_out": { "fights": left_out, "tester": own, "bot": bot, "average": average },
    }))
}
