//! What a bot buys between fights. It knows an upgrade's worth as a player does, from having fought
//! with it and without it.

use bossforge_core::{Dice, DiceKey, Id, Percent, figure};
use bossforge_turn::rules::{Rules, RunStage, UpgradeId};
use bossforge_turn::{Fight, Hero, Observation, Quiet, Run, Setup};

use super::Bot;
use super::glance::happens;
use crate::{BotKind, USUAL_BOT};

/// How many fights it has had with each upgrade, at each stage.
const TRIALS: usize = 48;
/// In those it has this many times its HP, so that a death seldom hides what a fight costs.
const STURDY: i32 = 3;

impl Bot {
    /// What the bot buys between two fights of a run.
    pub fn buy(&self, rules: &Rules, run: &Run, dice: &mut Dice) -> Option<UpgradeId> {
        let hero = run.hero();
        let mut affordable = run.offers(rules).filter(|id| rules.upgrades[*id].cost <= hero.coins);
        let profile = match &self.kind {
            BotKind::Dummy(_) => return None,
            BotKind::Random => {
                return affordable.nth(dice.below(affordable.clone().count() as u64 + 1) as usize);
            }
            BotKind::Person(profile) => profile,
        };
        let heal = |id: &UpgradeId| rules.upgrades[*id].heal;
        let rest = affordable.clone().filter(|id| heal(id) > Percent::ZERO).max_by_key(heal);
        if rest.is_some() && hero.hp < profile.heal_below.of(hero.max_hp) {
            return rest;
        }
        let mut lasting = affordable.filter(|id| rules.upgrades[*id].is_lasting());
        let upgrade = if happens(profile.shopping, dice) {
            let worths = lasting.map(|id| (self.worth(rules, run, id), id));
            worths.filter(|(worth, _)| *worth > 0).max().map(|(_, id)| id)
        } else {
            lasting.nth(dice.below(lasting.clone().count() as u64) as usize)
        };
        upgrade.or(rest.filter(|id| hero.max_hp - hero.hp >= heal(id).of(hero.max_hp) / 2))
    }

    /// In hundredths of HP, over what is left of the run.
    fn worth(&self, rules: &Rules, run: &Run, id: UpgradeId) -> i64 {
        let savings = self.savings.get_or_init(|| try_upgrades(rules, run));
        savings[id.index()].iter().skip(run.stage()).sum::<i64>()
            + 100 * i64::from(rules.upgrades[id].max_hp)
    }
}

/// The HP that each upgrade saves the usual bot at each stage of a run, on dice of its own.
#[cold]
fn try_upgrades(rules: &Rules, run: &Run) -> Vec<Vec<i64>> {
    let bot = Bot::named(rules, USUAL_BOT).expect("every pack has the presets");
    let hp = figure(i64::from(rules.player.hp) * i64::from(STURDY));
    let losses = |mut hero: Hero| -> Vec<i64> {
        (hero.hp, hero.max_hp) = (hp, hp);
        let of_stage = |RunStage { encounters, .. }: &RunStage| {
            let losses = (0..TRIALS).map(|trial| {
                let setup =
                    Setup { hero, ..Setup::new(rules, encounters[trial % encounters.len()]) };
                loss_in(&bot, rules, &setup, DiceKey::new(u64::MAX, trial as u64))
            });
            losses.sum::<i64>() * 100 / TRIALS as i64
        };
        rules.runs[run.id()].stages.iter().map(of_stage).collect()
    };
    let without = losses(Hero::new(rules));
    let savings = |(id, _)| {
        let mut hero = Hero::new(rules);
        hero.gain(rules, id);
        without.iter().zip(losses(hero)).map(|(without, with)| without - with).collect()
    };
    rules.upgrades.iter().map(savings).collect()
}

/// The HP that a fight costs. One that is not won also costs the work that is left.
fn loss_in(bot: &Bot, rules: &Rules, setup: &Setup, key: DiceKey) -> i64 {
    let (mut fight, mut dice) = (Fight::start(rules, setup, key, &mut Quiet), crate::dice(key));
    while fight.outcome().is_none() {
        let input = bot.turn(Observation::new(rules, &fight), &mut dice);
        fight.step(rules, &input, &mut Quiet).expect("a bot gives only legal inputs");
    }
    let (observed, full) = (Observation::new(rules, &fight), i64::from(setup.hero.hp));
    let left = observed.enemies().map(|it| full * i64::from(it.hp) / i64::from(it.max_hp.max(1)));
    full - i64::from(observed.hp().0) + left.max().unwrap_or(0)
}
