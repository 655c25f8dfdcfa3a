//! The player's turns: those that lead a fight somewhere new, and the two that measure a round.

use bossforge_core::{Hp, Id, MAX_FIGURE, MoveId, figure};
use bossforge_turn::rules::{Action, Amount, Cost, Rules, Target};
use bossforge_turn::{Actor, Event, Fight, Happening, HostEffect, Input, Outcome, Quiet, Sink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Pass,
    /// Gains as much defense as a turn can give.
    Defend,
    Heal,
    Wound {
        place: u8,
        amount: Hp,
    },
}

/// What a round did to the player.
#[derive(Clone, Copy, Debug)]
pub(super) struct RoundDamage {
    /// After armor and before defense. It ends with a hit that kills.
    pub(super) damage: Hp,
    pub(super) kills: bool,
}

impl Turn {
    /// Between them, these set off every kind of reaction and bring on every phase that HP can.
    pub(super) fn all(rules: &Rules, fight: &Fight) -> Vec<Self> {
        let mut turns = vec![Self::Pass, Self::Defend, Self::Heal];
        for enemy in fight.insights(rules) {
            let hp = enemy.health.hp;
            let next_phase = enemy.thresholds().find(|(id, ..)| *id > enemy.state.current());
            let left = [next_phase.map(|(.., at)| at), Some(hp / 2), Some(0)].into_iter().flatten();
            let place = enemy.index as u8;
            turns.extend(left.map(|left| Self::Wound { place, amount: (hp - left).max(0) }));
        }
        turns
    }

    /// Plays up to the player's next turn. A player who cannot take this one passes.
    pub(super) fn play<'p>(self, rules: &'p Rules, fight: &mut Fight, sink: &mut impl Sink<'p>) {
        let (effects, target) = match self {
            Self::Pass => ([None, None], None),
            Self::Defend => ([Some(HostEffect::Defend(best_defense(rules))), None], None),
            Self::Heal => ([HostEffect::LoseHp(1), HostEffect::Heal(1)].map(Some), None),
            Self::Wound { place, amount } => {
                ([Some(HostEffect::AttackPastDefense(amount)), None], Some(place))
            }
        };
        let inputs = effects.into_iter().flatten().map(|effect| Input::Effect { effect, target });
        for input in inputs.chain([Input::Pass]) {
            fight.step(rules, &input, sink).ok();
        }
    }

    pub(super) fn damage_taken(self, rules: &Rules, fight: &Fight) -> RoundDamage {
        let (mut fight, mut damage): (_, Hp) = (fight.clone(), 0);
        self.play(rules, &mut fight, &mut |event: Event| {
            if let (Actor::Player, Happening::Damage { amount, .. }) = (event.actor, event.what) {
                damage = damage.saturating_add(amount).min(MAX_FIGURE);
            }
        });
        RoundDamage { damage, kills: fight.outcome() == Some(Outcome::Loss) }
    }
}

/// The most defense that a turn can give, before statuses and the cap. A deck's is that of its best
/// hand, by the plain figures on its cards.
pub(super) fn best_defense(rules: &Rules) -> Hp {
    if !rules.has_deck() {
        return MAX_FIGURE;
    }
    let deck = &rules.deck;
    let (held, energy) = (usize::from(deck.draw.min(deck.max_hand)), deck.energy as usize);
    // By the number of cards and the energy that may be used.
    let mut best = vec![vec![0; energy + 1]; held + 1];
    for card in deck.start.iter().map(|id| &deck.cards[*id]) {
        let Cost::Energy(Amount::Fixed(cost)) = card.cost else { continue };
        let gains = card.effects.iter().map(|effect| match effect.action {
            Action::Defend(Amount::Fixed(most) | Amount::Between(_, most))
                if effect.target == Target::Own =>
            {
                i64::from(most)
            }
            _ => 0,
        });
        let (gain, cost) = (gains.sum::<i64>(), cost as usize);
        for count in (1..=held).rev().filter(|_| gain > 0) {
            for spent in cost..=energy {
                best[count][spent] = best[count][spent].max(best[count - 1][spent - cost] + gain);
            }
        }
    }
    figure(best[held][energy])
}

/// How bad the round ahead is: first by whether it can be survived, and then by its damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Danger {
    pub(super) has_no_answer: bool,
    kills_undefended: bool,
    damage: Hp,
}

impl Danger {
    pub(super) fn of(rules: &Rules, fight: &Fight) -> Self {
        let RoundDamage { damage, kills } = Turn::Pass.damage_taken(rules, fight);
        let defended = kills.then(|| Turn::Defend.damage_taken(rules, fight));
        Self {
            has_no_answer: defended.is_some_and(|outcome| outcome.kills),
            kills_undefended: kills,
            damage: defended.map_or(damage, |outcome| outcome.damage.max(damage)),
        }
    }
}

/// The damage of the round ahead if each enemy used its hardest move, whatever its limits. It is
/// never reported: it only steers the search to states in which buffs have added up.
pub(super) fn potential(rules: &Rules, fight: &Fight) -> Hp {
    let mut worst = (Turn::Pass.damage_taken(rules, fight).damage, fight.clone());
    for enemy in fight.insights(rules) {
        for id in (0..enemy.selector.moves.len()).map(MoveId::from_index) {
            let mut forced = worst.1.clone();
            forced.force_move(rules, &enemy, id, &mut Quiet);
            let damage = Turn::Pass.damage_taken(rules, &forced).damage;
            if damage > worst.0 {
                worst = (damage, forced);
            }
        }
    }
    worst.0
}
