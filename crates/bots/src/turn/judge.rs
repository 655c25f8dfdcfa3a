//! Rules of thumb: whom to attack, and how good a path is.
//! Scores are in sixteenths of the player's HP.

use bossforge_core::Percent;
use bossforge_turn::rules::{Modifier, Rank, Role, Style};
use bossforge_turn::{Observation, ObservedEnemy};

use super::Bot;
use super::worth::{Needs, Worth};

pub(crate) const HP: i64 = 16;

/// The score of one coin that the player is short of.
const COIN: i64 = HP * 3 / 8;

/// The score of ending the fight, or of living through a round that would have killed.
pub(crate) const DECISIVE: i64 = 1 << 50;

/// No figure counts for more than this, so that scores cannot overflow.
pub(crate) const LARGEST: i64 = 1 << 20;

/// One look at the fight, taken before any path is weighed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reading {
    pub(crate) target: Option<u8>,
    priority: i64,
    /// The damage that it takes to kill the target, or none if it cannot be hurt.
    to_kill: Option<i64>,
    target_menace: i64,
    target_threat: i64,
    ends_fight: bool,
    /// What statuses add to a hit on the target.
    edge: i64,
    others: i64,
    /// The menace of all enemies, and the damage that it takes to kill them.
    menace: i64,
    work: i64,
    /// The damage shown for this round, and for later ones.
    threat: i64,
    later_threat: i64,
    /// The score of one point of damage dealt: the damage that it saves by ending the fight sooner.
    pub(crate) rate: i64,
    /// How many attacks the fight still needs.
    pub(crate) turns_left: i64,
    /// How many more coins are worth having. Against a boss, none are.
    coins_short: i64,
    hp: i64,
    missing_hp: i64,
    defense: i64,
    defense_room: i64,
    /// If it reckons with reactions, the seed of the dice that it imagines them with.
    pub(crate) imagines: Option<u64>,
}

/// Divides figures that are not negative, which is cheaper with no sign.
#[inline(always)]
fn over(amount: i64, divisor: i64) -> i64 {
    debug_assert!(amount >= 0 && divisor > 0);
    (amount as u64 / divisor as u64) as i64
}

/// How much harm an enemy does in a usual round.
#[inline]
pub(crate) fn menace(
    bot: &Bot,
    observed: Observation,
    enemy: &ObservedEnemy,
    (threat, windup): (i32, u8),
) -> i64 {
    let kind = &observed.rules().enemies[enemy.kind];
    let support = if kind.role == Some(Role::Support) { bot.worths.usual_damage / 4 } else { 0 };
    ((i64::from(kind.attack.middle()) + i64::from(threat)) / (2 + 2 * i64::from(windup)) + support)
        .clamp(1, LARGEST)
}

impl Reading {
    pub(crate) fn new(bot: &Bot, observed: Observation) -> Self {
        let mut reading = Self::of_player(bot, observed);
        reading.take_in_row(bot, observed, true);
        reading
    }

    /// The first half of a reading.
    #[inline(always)]
    pub(crate) fn of_player(bot: &Bot, observed: Observation) -> Self {
        let ((hp, max_hp), (defense, max_defense)) = (observed.hp(), observed.defense());
        Self {
            hp: hp.into(),
            missing_hp: (max_hp - hp).into(),
            defense: defense.into(),
            defense_room: (max_defense - defense).into(),
            coins_short: (bot.coins_wanted - observed.coins()).into(),
            others: -1,
            priority: -1,
            ..Self::default()
        }
    }

    /// The second half. With `reads_intents` false, the bot takes no notice of what is coming.
    #[inline(always)]
    pub(crate) fn take_in_row(&mut self, bot: &Bot, observed: Observation, reads_intents: bool) {
        for place in observed.places() {
            self.take_in(bot, observed, place, reads_intents);
        }
        self.ends_fight |= self.others == 0;
        self.edge += i64::from(observed.modifier(None, Modifier::HitBonus));
        self.rate = over(HP * self.menace, bot.worths.usual_damage).clamp(HP / 2, HP * HP);
        self.turns_left = over(self.work, bot.worths.usual_damage).min(8);
    }

    #[inline(always)]
    pub(crate) fn take_greed(&mut self, greed: Percent) {
        if greed != Percent::FULL {
            self.rate = greed.of_large(self.rate).max(1);
        }
    }

    /// Counts one enemy in, and makes it the target if it is the best so far.
    #[inline(never)]
    fn take_in(&mut self, bot: &Bot, observed: Observation, place: u8, reads_intents: bool) {
        let shown = if reads_intents { observed.threat(place) } else { (0, 0) };
        let enemy = observed.enemy(place);
        let menace = menace(bot, observed, &enemy, shown);
        let to_kill = i64::from(enemy.hp) + i64::from(enemy.defense);
        let now = if shown.1 == 0 { shown.0.into() } else { 0 };
        self.threat += now;
        self.later_threat += i64::from(shown.0) - now;
        self.others += 1;
        self.menace += menace;
        self.work += to_kill;
        if self.coins_short > 0 {
            let kind = &observed.rules().enemies[enemy.kind];
            self.coins_short -=
                if kind.rank == Rank::Boss { self.coins_short } else { kind.reward.into() };
        }
        // The most harm stopped for the least work comes first. A leader takes its minions along.
        let urgency = || match bot.ordered_target(observed) {
            Some(ordered) => i64::from(ordered == place),
            None if enemy.is_immune => 0,
            None if bot.style == Style::Front => 1,
            None if bot.style == Style::Weakest => i64::MAX - to_kill,
            None => over(menace << if enemy.leads { 22 } else { 20 }, to_kill.max(1)) + 1,
        };
        let priority = if observed.has_one_enemy() { 0 } else { urgency() };
        if enemy.is_targetable && priority > self.priority {
            (self.target, self.priority, self.ends_fight) = (Some(place), priority, enemy.leads);
            self.to_kill = (!enemy.is_immune).then_some(to_kill);
            (self.target_menace, self.target_threat) = (menace, now);
            self.edge = -i64::from(observed.modifier(Some(place), Modifier::Armor));
        }
    }

    /// What is of any use just now. Nobody looks for potions at full HP.
    #[inline]
    pub(crate) fn needs(&self) -> Needs {
        Needs::new([
            self.defense_room > 0,
            self.missing_hp > 0,
            self.turns_left > 1,
            self.coins_short > 0,
        ])
    }

    #[inline]
    pub(crate) fn score_of_coins(&self, coins: i64) -> i64 {
        coins.min(self.coins_short).max(0) * COIN
    }

    /// How good a path is. `bonus` is its chain bonus, in hundredths.
    #[inline(never)]
    pub(crate) fn score(&self, worth: &Worth, bonus: i64) -> i64 {
        let chained = |amount: i32| over(i64::from(amount) * bonus, 100);
        let (mut score, mut threat, mut cover) = (0, self.threat, self.defense);
        if let Some(to_kill) = self.to_kill.filter(|_| worth.damage > 0) {
            let damage = (chained(worth.damage) + self.edge).max(0);
            let splash = if worth.splash > 0 {
                (chained(worth.splash) + self.edge).max(0) * self.others
            } else {
                0
            };
            score += (damage.min(to_kill) + splash * 3 / 4 + i64::from(worth.extra)).min(LARGEST)
                * self.rate;
            if damage >= to_kill {
                if self.ends_fight {
                    return DECISIVE + score;
                }
                threat -= self.target_threat;
                score += (self.target_menace + self.target_threat) * HP / 2;
            }
        } else {
            score += i64::from(worth.extra) * self.rate;
        }
        if worth.cost > 0 {
            let paid = i64::from(worth.cost).min(cover);
            cover -= paid;
            score -= paid * HP / 2;
        }
        if worth.defense > 0 {
            let gained = chained(worth.defense).min(self.defense_room);
            let needed = (threat + self.later_threat - cover).clamp(0, gained);
            cover += gained;
            score += needed * HP * 3 / 4 + (gained - needed) * HP * self.turns_left.min(3) / 8;
        }
        if worth.heal > 0 {
            let healed = chained(worth.heal).min(self.missing_hp);
            cover += healed;
            score += healed * if self.hp < self.missing_hp { HP } else { HP * 5 / 8 };
        }
        if worth.strength != 0 {
            score += i64::from(worth.strength) * (self.turns_left - 1).max(0) * self.rate;
        }
        if worth.coins > 0 {
            score += self.score_of_coins(chained(worth.coins));
        }
        if threat >= self.hp + cover { score - DECISIVE } else { score }
    }
}
