//! What a player knows of a pack's cards and enemies before any fight.

use bossforge_core::{Id, Number};
use bossforge_turn::rules::{Action, Amount, Card, Cost, Effect, EnemyId, EnemyRules, Rules};

use crate::turn::judge::LARGEST;

#[derive(Clone, Debug, Default)]
pub(in crate::turn) struct Lore {
    /// The damage that one energy buys with the deck's attacks.
    pub(super) per_energy: i64,
    /// The damage of an everyday turn.
    pub(super) per_turn: i64,
    /// By enemy: the damage of an everyday move, and its hits, both in hundredths.
    blows: Vec<[i64; 2]>,
}

impl Lore {
    pub(in crate::turn) fn new(rules: &Rules) -> Self {
        if !rules.has_deck() {
            return Self::default();
        }
        let deck = &rules.deck;
        let attacks = (deck.start.iter().map(|id| &deck.cards[*id]))
            .map(|card| (blow(&card.effects, 0)[0], usual_cost(card)))
            .filter(|(damage, _)| *damage > 0);
        let (damage, cost) = attacks.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let per_energy = (damage / cost.max(1)).clamp(1, LARGEST);
        let dealt = damage * i64::from(deck.draw) / deck.start.len() as i64;
        Self {
            per_energy,
            per_turn: dealt.min(per_energy * i64::from(deck.energy.max(1))).clamp(1, LARGEST),
            blows: rules.enemies.rows().iter().map(usual_blow).collect(),
        }
    }

    /// The damage that an enemy deals in an everyday round, when its statuses add this to each hit.
    #[inline]
    pub(super) fn menace(&self, kind: EnemyId, bonus: i32) -> i64 {
        let [damage, hits] = self.blows[kind.index()];
        ((damage + hits * i64::from(bonus)) / 100).clamp(1, LARGEST)
    }
}

fn usual_cost(card: &Card) -> i64 {
    if let Cost::Energy(Amount::Fixed(cost)) = card.cost { cost.into() } else { 1 }
}

fn usual_blow(enemy: &EnemyRules) -> [i64; 2] {
    let moves = enemy.mind.move_effects.rows();
    let blows = moves.iter().map(|effects| blow(effects, enemy.attack.middle()));
    let sum = blows.fold([0; 2], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
    sum.map(|sum| 100 * sum / moves.len().max(1) as i64)
}

/// The damage of some effects as they are written, and their hits. `stat` is their owner's attack.
fn blow(effects: &[Effect], stat: i32) -> [i64; 2] {
    let of_one = |effect: &Effect| {
        let Action::Attack(attack) = &effect.action else { return [0; 2] };
        let each = match &attack.amount {
            Amount::Fixed(amount) => *amount,
            Amount::Between(low, high) => low.midpoint(*high),
            Amount::Share(share, _) => share.of(stat),
            Amount::Formula(it) | Amount::Locked(_, it) => it.expr.value(&|_| Number::ONE).floor(),
        };
        let hits = i64::from(attack.usual_hits());
        [i64::from(each).clamp(0, LARGEST) * hits, hits]
    };
    effects.iter().map(of_one).fold([0; 2], |sum, it| [sum[0] + it[0], sum[1] + it[1]])
}
