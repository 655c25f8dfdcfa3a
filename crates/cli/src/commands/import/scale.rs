//! Whether a table's figures are on the player's scale. A few fights tell better than any formula.

use bossforge_action::rules::Rules;
use bossforge_core::MAX_FIGURE;
use bossforge_lab::{Plan, Request, simulate};
use bossforge_pack::{Conditions, Content, Pack, Problem};
use bossforge_words::msg;

/// How many enemies are fought, from the weakest to the strongest, and how often each.
const SAMPLE: usize = 24;
const FIGHTS: u64 = 40;

/// For a start, a middling enemy should fall to this many of the player's plainest attacks, and the
/// player to this many of its own: in turns, and in real time.
const EVEN_TRADE: [(i32, i32); 2] = [(10, 4), (16, 3)];

/// An enemy's id, HP and attack.
type Foe<'p> = (&'p str, i32, i32);

/// The warning for a pack in which no fight is in doubt.
pub fn warning(pack: &Pack) -> Option<Problem> {
    let (mut foes, (hits_dealt, hits_taken)): (Vec<Foe>, _) = match &pack.content {
        Content::Turn(rules) => (
            rules
                .enemies
                .rows()
                .iter()
                .map(|it| (&*it.label.id, it.hp.middle(), it.attack.middle()))
                .collect(),
            EVEN_TRADE[0],
        ),
        Content::Action(rules) => {
            let foes = rules
                .enemies
                .rows()
                .iter()
                .map(|it| (&*it.label.id, it.body.max_hp, it.body.attack));
            (foes.collect(), EVEN_TRADE[1])
        }
        Content::Boss(_) => return None,
    };
    foes.sort_by_key(|(_, hp, attack)| i64::from(*hp) * i64::from(*attack));
    let (_, hp, attack) = *foes.get(foes.len() / 2)?;
    let count = foes.len().min(SAMPLE);
    let (mut won, conditions) = (0, Conditions::default());
    for (id, ..) in (0..count).map(|step| foes[step * (foes.len() - 1) / (count - 1).max(1)]) {
        let request = Request { id, bot: "average", conditions: &conditions, order: &[], seed: 0 };
        // A pack with no board or weapon has no fights for this bot.
        let plan = Plan::new(pack, request).ok()?;
        match simulate(&plan, 0..FIGHTS, &()).wins() {
            0 => {}
            FIGHTS => won += 1,
            _ => return None,
        }
    }
    let outcome = match won {
        0 => "loss",
        _ if won == count => "win",
        _ => "either",
    };
    let [hp, attack] =
        [attack.saturating_mul(hits_taken), hp / hits_dealt].map(|it| it.clamp(1, MAX_FIGURE));
    let message = msg!("scale-certain", outcome = outcome, enemies = count, fights = FIGHTS);
    let help = msg!("scale-certain-help", hp = hp, attack = attack);
    let has_one_move =
        |rules: &Rules| rules.enemies.rows().iter().all(|it| it.moves.rows().len() == 1);
    let help = match pack.action().is_ok_and(has_one_move) && won == count {
        true => msg!("sheet-two-helps", first = msg!("scale-plain-help"), second = help),
        false => help,
    };
    Some(Problem::new(message).help(help).as_warning())
}
