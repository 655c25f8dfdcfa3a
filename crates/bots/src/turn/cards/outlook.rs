//! Rules of thumb with a deck: whom to attack, what a card gives, and how good some cards are
//! together.

use std::ops::Add;

use bossforge_turn::rules::{
    Action, Card, CardAction, CardId, CardKind, Effect, Modifier, Role, Style, Target,
};
use bossforge_turn::{Hand, Observation};

use crate::turn::Bot;
use crate::turn::judge::{DECISIVE, HP, LARGEST};

/// What some cards would do, as things stand.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gift {
    /// The energy that they take, less what they give.
    pub(super) cost: i64,
    pub(super) damage: i64,
    /// Damage to each other enemy.
    pub(super) splash: i64,
    /// The percentage by which they make later hits on the target larger.
    pub(super) exposes: i64,
    pub(super) defense: i64,
    pub(super) heal: i64,
    /// The HP that they cost.
    pub(super) harm: i64,
    pub(super) draws: i64,
    /// How many cards they take from the hand.
    pub(super) sheds: i64,
    /// The score of all else that they do.
    pub(super) extra: i64,
}

impl Add for Gift {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self {
            cost: self.cost + other.cost,
            damage: self.damage + other.damage * (100 + self.exposes) / 100,
            exposes: self.exposes.max(other.exposes),
            splash: self.splash + other.splash,
            defense: self.defense + other.defense,
            heal: self.heal + other.heal,
            harm: self.harm + other.harm,
            draws: self.draws + other.draws,
            sheds: self.sheds + other.sheds,
            extra: self.extra + other.extra,
        }
    }
}

/// One look at the fight, taken before any card is weighed.
pub(super) struct Outlook<'a> {
    pub(super) bot: &'a Bot,
    pub(super) observed: Observation<'a>,
    pub(super) hand: Hand<'a, 'a>,
    pub(super) target: Option<u8>,
    /// The score of one point of damage: the HP that it saves by ending the fight sooner.
    pub(super) rate: i64,
    /// The damage that is shown for this round, and that it takes to kill all enemies.
    pub(super) threat: i64,
    pub(super) work: i64,
    /// The same of the target, with its harm in an everyday round. It is none if it cannot be hurt.
    prey: Option<Prey>,
    others: i64,
}

#[derive(Clone, Copy)]
struct Prey {
    threat: i64,
    work: i64,
    menace: i64,
    ends_fight: bool,
}

impl<'a> Outlook<'a> {
    pub(super) fn new(
        bot: &'a Bot,
        observed: Observation<'a>,
        hand: Hand<'a, 'a>,
        reads_intents: bool,
    ) -> Self {
        let (mut threat, mut work, mut menace, mut best) = (0, 0, 0, (-1, None, None));
        let (ordered, per_turn) = (bot.ordered_target(observed), bot.lore.per_turn);
        for enemy in observed.enemies() {
            let place = enemy.place;
            let usual =
                bot.lore.menace(enemy.kind, observed.modifier(Some(place), Modifier::HitBonus));
            let (shown, windup) = observed.threat(place);
            let shown = if reads_intents { i64::from(shown).min(LARGEST) } else { usual };
            let supports = observed.rules().enemies[enemy.kind].role == Some(Role::Support);
            let prey = Prey {
                threat: if windup == 0 { shown } else { 0 },
                work: i64::from(enemy.hp) + i64::from(enemy.defense),
                menace: usual.max((usual + shown) / 2) + if supports { per_turn / 2 } else { 0 },
                ends_fight: enemy.leads || observed.has_one_enemy(),
            };
            (threat, work, menace) = (threat + prey.threat, work + prey.work, menace + prey.menace);
            let urgency = match (ordered, bot.style) {
                (Some(ordered), _) => i64::from(ordered == place),
                _ if enemy.is_immune => 0,
                (_, Style::Front) => 1,
                (_, Style::Weakest) => i64::MAX - prey.work,
                _ => {
                    ((prey.menace + prey.threat / 2) << if enemy.leads { 22 } else { 20 })
                        / prey.work.max(1)
                        + 1
                }
            };
            if enemy.is_targetable && urgency > best.0 {
                best = (urgency, Some(place), (!enemy.is_immune).then_some(prey));
            }
        }
        let rate = (HP * menace / per_turn).clamp(HP / 4, HP * HP);
        let (others, (_, target, prey)) = (observed.places().len() as i64 - 1, best);
        Self { bot, observed, hand, target, rate, threat, work, prey, others }
    }

    pub(super) fn card(&self, id: CardId) -> &'a Card {
        &self.observed.rules().deck.cards[id]
    }

    /// How many more turns the fight needs, up to a few.
    fn turns_left(&self) -> i64 {
        (self.work / self.bot.lore.per_turn).min(6)
    }

    /// What a card gives if it is played on the target. Whatever it does beyond plain figures is
    /// taken to be worth the rest of its price.
    pub(super) fn gift(&self, id: CardId) -> Gift {
        let (card, cost) = (self.card(id), i64::from(self.hand.cost(id).unwrap_or(0)));
        let (mut gift, mut has_more) = (Gift { cost, ..Gift::default() }, false);
        for (effect, total) in self.hand.totals(id, self.target) {
            let total = i64::from(effect.chance.of(total)).clamp(-LARGEST, LARGEST);
            has_more |=
                !self.reckon_status(&mut gift, effect, total) && gift.take_in(effect, total);
        }
        let unit = self.bot.lore.per_energy;
        if has_more {
            let rest = (unit * cost * 9 / 8 - gift.damage - gift.defense).clamp(unit / 2, LARGEST);
            let lasts = self.turns_left().min(if card.kind == CardKind::Power { 6 } else { 2 });
            gift.extra += rest * lasts * self.rate / 2;
        }
        // To be rid of junk is worth energy that has no other use.
        gift.extra += i64::from(card.kind == CardKind::Junk && card.exhausts);
        gift.extra += if card.on_turn_end.is_empty() { 0 } else { HP * unit / 2 };
        gift
    }

    /// Counts in a status that makes the target take more or deal less, and says whether it is one.
    fn reckon_status(&self, gift: &mut Gift, effect: &Effect, amount: i64) -> bool {
        let (Action::Status { id, turns, .. }, Some(prey)) = (&effect.action, self.prey) else {
            return false;
        };
        let rates = self.observed.rules().statuses[*id].per_point;
        let [takes, deals] = [Modifier::TakenPercent, Modifier::DealtPercent].map(|modifier| {
            let given = (amount * i64::from(rates[modifier as usize])).clamp(-100, 300);
            // On one that has as much already, it only lasts longer.
            (given, i64::from(self.observed.modifier(self.target, modifier)).abs() < given.abs())
        });
        let later = |is_new: bool| {
            let turns = if *turns == 0 { i64::MAX } else { i64::from(*turns) - i64::from(is_new) };
            turns.min(prey.work / self.bot.lore.per_turn).min(6)
        };
        match (takes, deals) {
            _ if !matches!(effect.target, Target::Foe | Target::AllFoes) => return false,
            ((more @ 1.., is_new), _) => {
                gift.exposes = if is_new { more } else { 0 };
                gift.extra += later(is_new) * self.bot.lore.per_turn * more * self.rate / 150;
            }
            (_, (less @ ..0, is_new)) => {
                gift.defense += if is_new { prey.threat * -less / 100 } else { 0 };
                gift.extra += later(is_new) * prey.menace * -less * HP / 150;
            }
            _ => return false,
        }
        true
    }

    /// How good it is to play cards with this gift, and then to end the turn.
    #[inline]
    pub(super) fn score(&self, gift: &Gift) -> i64 {
        let ((hp, max_hp), (defense, cap)) = (self.observed.hp(), self.observed.defense());
        let (hp, mut threat) = (i64::from(hp) - gift.harm, self.threat);
        let healed = gift.heal.min(i64::from(max_hp) - hp);
        let mut score = gift.extra + (healed - gift.harm) * HP;
        if hp <= 0 {
            return -2 * DECISIVE;
        }
        if let Some(prey) = self.prey.filter(|_| gift.damage > 0) {
            // One that the next turn will finish anyway is not worth hurting further.
            let is_last = prey.ends_fight && gift.damage < prey.work;
            let spare = if is_last { self.bot.lore.per_turn * 3 / 4 } else { 0 };
            let needed = gift.damage.min(prey.work - spare).max(0);
            let dealt = needed + (gift.damage.min(prey.work) - needed) / 4;
            score += (dealt + gift.splash * self.others * 3 / 4) * self.rate;
            if gift.damage >= prey.work {
                if prey.ends_fight {
                    return DECISIVE + (healed - gift.harm) * HP - gift.cost;
                }
                threat -= prey.threat;
                score += prey.menace * HP / 2;
            }
        }
        let cover = (i64::from(defense) + gift.defense).min(cap.into());
        if !self.observed.rules().battle.defense_expires {
            score += (cover - threat).max(0) * HP / 2;
        }
        if gift.draws > gift.sheds {
            let spare = i64::from(self.hand.energy()) - gift.cost;
            let unit = self.bot.lore.per_energy * self.rate;
            score += (gift.draws - gift.sheds).min(4) * unit * (1 + spare.clamp(0, 2)) / 4;
        } else {
            score += gift.draws.min(1);
        }
        let loss = (threat - cover).max(0);
        score - loss * HP - if loss >= hp + healed { DECISIVE } else { 0 }
    }
}

impl Gift {
    /// Counts an effect in, and says whether it does some good that no figure here holds.
    #[inline]
    fn take_in(&mut self, effect: &Effect, total: i64) -> bool {
        match (&effect.action, effect.target) {
            (Action::Attack(_) | Action::LoseHp(_), Target::Own) => self.harm += total,
            (Action::Attack(_) | Action::LoseHp(_), target) => {
                self.damage += total;
                self.splash += if target == Target::Foe { 0 } else { total };
            }
            (Action::Defend(_), Target::Own) => self.defense += total,
            (Action::Heal(_), Target::Own) => self.heal += total,
            (Action::Cards(CardAction::Draw(_)), _) => self.draws += total,
            (Action::Cards(CardAction::Energy(_)), _) => self.cost -= total,
            (Action::Cards(CardAction::Shed { .. }), _) => self.sheds += total,
            (Action::Status { is_debuff: true, .. } | Action::LoseDefense(_), Target::Own) => {}
            _ => return true,
        }
        false
    }
}
