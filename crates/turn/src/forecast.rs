//! Previews and shown damage. Both come from running the real rules on a copy, in which the player
//! cannot die in the enemies' turns, once for each way that the round's chances can fall.

use bossforge_core::{Actor, Hp, Label, figure};
use serde::Serialize;

use crate::event::{Event, Happening, Source};
use crate::fight::Fight;
use crate::input::{Input, Refusal};
use crate::play::{Play, Script};
use crate::rules::Rules;
use crate::sink::Sink;
use crate::state::Seat;
use crate::view::IntentKind;

/// How many ways of falling are tried. Past that, the luckiest is added and the rest are left out.
const MAX_OUTCOMES: usize = 1024;

/// The same, for the events of all of them together, so that a huge round is not tried many times.
const MAX_EVENTS: usize = 1_000_000;

/// The lowest and highest that a figure can turn out. They are equal when no chance is involved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Span {
    /// The lowest.
    pub low: i32,
    /// The highest.
    pub high: i32,
}

/// Whether something happens, when that may depend on chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Likelihood {
    /// It does not.
    No,
    /// It depends on the dice.
    Maybe,
    /// It does.
    Yes,
}

/// What an input would do, up to the end of the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Preview<'p> {
    /// The enemies that are in the row now, from the left.
    pub enemies: Vec<EnemyPreview<'p>>,
    /// The player's HP once the input is played.
    pub hp: Span,
    /// The player's defense once the input is played.
    pub defense: Span,
    /// The player's HP once the enemies have acted too.
    pub hp_after_round: Span,
    /// Whether the player dies in this round.
    pub dies: Likelihood,
    /// Whether every way that the chances can fall was tried. It takes more than ten rolls in one
    /// round, or very wide ones, for this to be false; the spans may then be too narrow.
    pub is_complete: bool,
}

/// What an input would do to one enemy, and what that enemy would then do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EnemyPreview<'p> {
    /// Which enemy.
    pub actor: Actor<'p>,
    /// The damage that it takes from the input, after armor and before defense.
    pub damage: Span,
    /// Its HP once the input is played.
    pub hp: Span,
    /// Whether the input takes it out of the fight.
    pub dies: Likelihood,
    /// Whether the input starts a transition.
    pub changes_phase: Likelihood,
    /// The damage that it then deals to the player, before defense.
    pub intent_damage: Span,
    /// The move that it then carries out, if that is certain.
    #[serde(rename = "move")]
    pub used: Option<&'p Label>,
    /// What it then spends its turn on, if that is certain and is anything.
    #[serde(skip)]
    pub(crate) turn: Option<IntentKind<'p>>,
}

impl Span {
    /// The figure, if it is certain.
    pub fn exact(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }

    fn at(value: i32) -> Self {
        Self { low: value, high: value }
    }

    fn add(&mut self, amount: Hp) {
        *self = Self::at(figure(i64::from(self.low) + i64::from(amount)));
    }

    fn widen(&mut self, other: Self) {
        *self = Self { low: self.low.min(other.low), high: self.high.max(other.high) };
    }
}

impl Likelihood {
    fn of(happens: bool) -> Self {
        if happens { Self::Yes } else { Self::No }
    }

    fn widen(&mut self, other: Self) {
        if *self != other {
            *self = Self::Maybe;
        }
    }
}

impl Preview<'_> {
    fn widen(&mut self, other: &Self) {
        self.hp.widen(other.hp);
        self.defense.widen(other.defense);
        self.hp_after_round.widen(other.hp_after_round);
        self.dies.widen(other.dies);
        for (enemy, other) in self.enemies.iter_mut().zip(&other.enemies) {
            enemy.damage.widen(other.damage);
            enemy.hp.widen(other.hp);
            enemy.dies.widen(other.dies);
            enemy.changes_phase.widen(other.changes_phase);
            enemy.intent_damage.widen(other.intent_damage);
            enemy.used = enemy.used.filter(|_| enemy.used == other.used);
            enemy.turn = enemy.turn.filter(|_| enemy.turn == other.turn);
        }
    }
}

/// Writes one outcome's events into the enemies' previews.
struct Ledger<'p> {
    enemies: Vec<EnemyPreview<'p>>,
    enemies_are_acting: bool,
    events: usize,
}

impl<'p> Sink<'p> for Ledger<'p> {
    fn event(&mut self, event: Event<'p>) {
        self.events += 1;
        let about = match event.what {
            Happening::Damage { source: Source::Actor(source), .. }
                if event.actor == Actor::Player =>
            {
                source
            }
            _ => event.actor,
        };
        let Some(enemy) = self.enemies.iter_mut().find(|enemy| enemy.actor == about) else {
            return;
        };
        let turn = match event.what {
            Happening::Move { used } => Some(IntentKind::Move { shown: used, windup: 0 }),
            Happening::Windup { coming, turns } => {
                Some(IntentKind::Move { shown: coming, windup: turns })
            }
            Happening::Transition { phase } => Some(IntentKind::Transition { phase }),
            Happening::Stunned => Some(IntentKind::Stunned),
            _ => None,
        };
        enemy.turn = enemy.turn.or(turn.filter(|_| self.enemies_are_acting));
        match (event.what, event.actor, self.enemies_are_acting) {
            (Happening::Damage { amount, .. }, Actor::Player, true) => {
                enemy.intent_damage.add(amount)
            }
            (Happening::Damage { amount, .. }, Actor::Enemy { .. }, false) => {
                enemy.damage.add(amount)
            }
            (Happening::Transition { .. }, _, false) => enemy.changes_phase = Likelihood::Yes,
            (Happening::Move { used }, ..) => enemy.used = Some(used),
            _ => {}
        }
    }
}

impl Fight {
    /// What would follow if the player gave this input and then ended the turn.
    pub fn preview<'p>(&self, rules: &'p Rules, input: &Input) -> Result<Preview<'p>, Refusal> {
        let mut script = Script::default();
        let (mut tried, mut events) = (1, 0);
        let mut preview = self.outcome_of(rules, input, &mut script, &mut events)?;
        while script.next() {
            if tried == MAX_OUTCOMES || events > MAX_EVENTS {
                preview.widen(&self.outcome_of(
                    rules,
                    input,
                    &mut Script::luckiest(),
                    &mut events,
                )?);
                preview.is_complete = false;
                break;
            }
            preview.widen(&self.outcome_of(rules, input, &mut script, &mut events)?);
            tried += 1;
        }
        Ok(preview)
    }

    fn outcome_of<'p>(
        &self,
        rules: &'p Rules,
        input: &Input,
        script: &mut Script,
        events: &mut usize,
    ) -> Result<Preview<'p>, Refusal> {
        let untouched = |place| EnemyPreview {
            actor: self.actor(rules, Seat::Enemy(place)),
            damage: Span::at(0),
            hp: Span::at(0),
            dies: Likelihood::No,
            changes_phase: Likelihood::No,
            intent_damage: Span::at(0),
            used: None,
            turn: None,
        };
        let mut ledger = Ledger {
            enemies: (0..self.row_len).map(untouched).collect(),
            enemies_are_acting: false,
            events: 0,
        };
        let mut copy = self.clone();
        let mut play = Play::new(rules, &mut copy, &mut ledger);
        play.script = Some(script);

        play.player_acts(input)?;
        play.choose_at_random();
        play.lock_intents();
        let (hp, defense) = (Span::at(play.fight.player.hp), Span::at(play.fight.player.defense));
        for (preview, before) in play.sink.enemies.iter_mut().zip(self.row()) {
            let after = play.fight.place_of(before.tag).map(|place| play.fight.enemy(place));
            preview.hp = Span::at(after.map_or(0, |enemy| enemy.body.hp));
            preview.dies = Likelihood::of(after.is_none());
        }
        play.sink.enemies_are_acting = true;
        play.enemies_act();
        *events += ledger.events;

        Ok(Preview {
            enemies: ledger.enemies,
            hp,
            defense,
            hp_after_round: Span::at(if script.player_fell { 0 } else { copy.player.hp }),
            dies: Likelihood::of(script.player_fell),
            is_complete: true,
        })
    }
}
