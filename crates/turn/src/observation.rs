//! What a bot is given in place of the fight: the same facts as a [`View`](crate::View), with no
//! allocation, and no way to reach the dice.

use std::ops::Range;

use bossforge_core::{Dice, DiceKey, Hp, MoveId, Percent, PhaseId, StatusId, figure};
use bossforge_run::rules::ThingId;

use crate::board::Board;
use crate::fight::Fight;
use crate::hand::Hand;
use crate::play::roll_made;
use crate::rarely::rarely;
use crate::rules::{Action, Amount, Effect, EnemyId, Modifier, Rules, Traits};
use crate::scene::Scene;
use crate::state::{Plan, Seat};

#[derive(Clone, Copy, Debug)]
pub struct Observation<'a> {
    rules: &'a Rules,
    fight: &'a Fight,
}

/// One enemy, as a player sees it.
#[derive(Clone, Copy, Debug)]
pub struct ObservedEnemy {
    pub place: u8,
    pub kind: EnemyId,
    pub hp: Hp,
    pub max_hp: Hp,
    pub defense: Hp,
    pub is_targetable: bool,
    /// Whether it has an elite modifier.
    pub is_elite: bool,
    /// Whether it is in a transition, and takes no damage.
    pub is_immune: bool,
    /// Whether others leave when it dies.
    pub leads: bool,
}

impl<'a> Observation<'a> {
    #[inline]
    pub fn new(rules: &'a Rules, fight: &'a Fight) -> Self {
        Self { rules, fight }
    }

    #[inline]
    pub fn rules(&self) -> &'a Rules {
        self.rules
    }

    #[inline]
    pub fn round(&self) -> u32 {
        self.fight.round()
    }

    #[inline]
    pub fn board(&self) -> Option<&'a Board> {
        self.fight.board.as_ref().map(|(board, _)| board)
    }

    #[inline]
    pub fn hand(&self) -> Option<Hand<'a, 'a>> {
        Hand::of(self.rules, self.fight)
    }

    /// Each item that the player has, in the order that an input counts them in.
    #[inline]
    pub fn items(&self) -> &'a [(ThingId, u16)] {
        self.fight.items()
    }

    /// The player's HP and max HP.
    #[inline]
    pub fn hp(&self) -> (Hp, Hp) {
        (self.fight.player.hp, self.fight.player.max_hp)
    }

    /// The player's defense and its cap.
    #[inline]
    pub fn defense(&self) -> (Hp, Hp) {
        (self.fight.player.defense, self.fight.player.max_defense)
    }

    #[inline]
    pub fn coins(&self) -> i32 {
        self.fight.coins
    }

    #[inline]
    pub fn is_stunned(&self) -> bool {
        self.fight.player.has(Traits::STUNS)
    }

    /// What the statuses of the enemy at a place, or of the player, add to a modifier.
    #[inline]
    pub fn modifier(&self, place: Option<u8>, modifier: Modifier) -> i32 {
        self.scene(Seat::Player).modifier(place.map_or(Seat::Player, Seat::Enemy), modifier)
    }

    /// Each status of the enemy at a place, or of the player, with its amount.
    #[inline]
    pub fn statuses(self, place: Option<u8>) -> impl Iterator<Item = (StatusId, i32)> {
        self.fight
            .body(place.map_or(Seat::Player, Seat::Enemy))
            .statuses
            .totals(&self.rules.statuses)
    }

    #[inline]
    pub fn phase(&self, place: u8) -> PhaseId {
        self.fight.enemy(place).mind.phase.current()
    }

    #[inline]
    pub fn shown_move(&self, place: u8) -> Option<MoveId> {
        match self.fight.enemy(place).plan {
            Plan::Move { id, .. } => Some(id),
            _ => None,
        }
    }

    /// The enemies' places, from the left.
    #[inline]
    pub fn places(&self) -> Range<u8> {
        0..self.fight.row_len
    }

    #[inline]
    pub fn enemies(self) -> impl Iterator<Item = ObservedEnemy> {
        self.places().map(move |place| self.enemy(place))
    }

    #[inline]
    pub fn enemy(&self, place: u8) -> ObservedEnemy {
        let enemy = self.fight.enemy(place);
        ObservedEnemy {
            place,
            kind: enemy.tag.kind,
            hp: enemy.body.hp,
            max_hp: enemy.body.max_hp,
            defense: enemy.body.defense,
            is_targetable: enemy.is_targetable(),
            is_elite: enemy.elite.is_some(),
            is_immune: enemy.mind.phase.in_transition(),
            leads: enemy.minions_ever > 0 && self.rules.enemies[enemy.tag.kind].minions_leave,
        }
    }

    /// The place of the leftmost enemy that can be hit.
    #[inline]
    pub fn first_target(&self) -> Option<u8> {
        self.fight.places().find(|place| self.fight.enemy(*place).is_targetable())
    }

    /// Whether any enemy has a reaction, of its own or from a status.
    #[inline]
    pub fn has_reactions(&self) -> bool {
        self.fight.places().any(|place| self.fight.enemy(place).body.has(Traits::REACTS))
    }

    #[inline]
    pub fn has_one_enemy(&self) -> bool {
        self.fight.row_len == 1
    }

    /// The damage of an enemy's shown move, read at a glance: as things stand, with nothing that
    /// happens before its turn counted in. It comes with the rounds until it lands.
    #[inline(always)]
    pub fn threat(&self, place: u8) -> (Hp, u8) {
        let enemy = self.fight.enemy(place);
        let Plan::Move { id, windup, rolls } = enemy.plan else { return (0, 0) };
        if enemy.body.has(Traits::STUNS) {
            return (0, 0);
        }
        let effects = &self.rules.enemies[enemy.tag.kind].mind.move_effects[id];
        let (scene, mut rolls, mut damage) = (self.scene(Seat::Enemy(place)), rolls, 0);
        for effect in effects {
            let rolls = rolls.as_mut().map(Dice::fork);
            if effect.hurts_other_side()
                && let Some((amount, hits)) = scene.foresee(effect, rolls)
            {
                damage += i64::from(amount) * i64::from(hits);
            }
        }
        (figure(damage), windup)
    }

    /// How many more health bars an enemy has: its gates at 0% that it has not yet come through.
    pub fn bars_to_come(&self, place: u8) -> usize {
        let enemy = self.fight.enemy(place);
        let (phases, state) =
            (&self.rules.enemies[enemy.tag.kind].mind.phases.list, enemy.mind.phase);
        let is_ahead =
            |id| id > state.current() || (id == state.current() && state.in_transition());
        phases
            .iter()
            .filter(|(id, phase)| is_ahead(*id) && phase.at_hp == Some(Percent::ZERO))
            .count()
    }

    /// A copy to think ahead with. Its dice come from `key`, and have nothing to do with the real ones.
    pub fn imagine(&self, key: DiceKey) -> Fight {
        self.fight.reseeded(self.rules, key)
    }

    /// The same in the memory of another fight.
    pub fn imagine_in(&self, fight: &mut Fight, key: DiceKey) {
        fight.copy_from(self.fight);
        fight.reseed(self.rules, key);
    }

    /// A copy with no board or deck, so that it takes the player's effects one by one.
    pub fn imagine_hosted(&self, key: DiceKey) -> Fight {
        let mut fight = self.imagine(key);
        (fight.board, fight.deck) = (None, None);
        fight
    }

    #[inline]
    fn scene(&self, seat: Seat) -> Scene<'a> {
        Scene::new(self.rules, self.fight, seat)
    }
}

impl Scene<'_> {
    /// The effects of a shown move that would run as things stand, each with its amount and hits.
    pub(crate) fn coming(
        self,
        effects: &[Effect],
        mut rolls: Option<Dice>,
    ) -> impl Iterator<Item = (&Effect, (i32, u8))> {
        effects.iter().filter_map(move |effect| {
            Some((effect, self.foresee(effect, rolls.as_mut().map(Dice::fork))?))
        })
    }

    #[inline(always)]
    fn foresee(&self, effect: &Effect, rolls: Option<Dice>) -> Option<(i32, u8)> {
        let roll =
            rolls.map_or(Some(0), |mut dice| rarely(move || roll_made(effect, &mut dice)))?;
        Scene { target: self.reach(effect.target, None).next()?, ..*self }.comes_to(effect, roll)
    }

    /// The amount of an effect on this scene's target and how often it lands, if it would run. An
    /// attack's amount is the damage of one hit.
    #[inline(always)]
    pub(crate) fn comes_to(&self, effect: &Effect, roll: u32) -> Option<(i32, u8)> {
        let value = |amount: &Amount, scale| {
            amount.as_written(scale).unwrap_or_else(|| self.value(amount, scale, roll))
        };
        let amount = match &effect.action {
            Action::Attack(attack) => match value(&attack.amount, self.attack_scale()).max(0) {
                base if !self.fight.modifies_hit(self.own, self.target) => {
                    (base, self.hits(attack))
                }
                base => (self.working(base, attack.ignore_defense).amount(), self.hits(attack)),
            },
            Action::Defend(amount) => {
                (self.defense_gained(self.target, value(amount, [Percent::FULL; 2])), 1)
            }
            _ => (effect.amount().map_or(0, |amount| value(amount, [Percent::FULL; 2])), 1),
        };
        effect.when.as_ref().is_none_or(|when| when.expr.holds(self)).then_some(amount)
    }
}
