//! The match battle as a subject of the suite.

use bossforge::turn::{Cell, Fight, HostEffect, Input, Outcome};
use bossforge::{Error, MAX_FIGURE, Replay, StateHash};
use serde_json::{Value, json};

use crate::dice::Dice;
use crate::ledger::Ledger;
use crate::walk::{Case, Subject};

impl Subject for Fight {
    type Input<'c> = Input<'c>;

    /// An enemy's last effects may still change the board or the deck, and the last card still goes.
    const LAST_WORDS: &[&str] = &["scatter", "reshuffle", "add_card", "exhaust", "end"];

    fn start(case: &Case, log: &mut Vec<Value>) -> Self {
        Self::start(&case.content.pack, &case.id, &case.options(), |it| log.push(json!(it)))
            .unwrap()
    }

    fn player<'c>(case: &'c Case, mut dice: Dice) -> impl FnMut(&Self) -> Input<'c> {
        let statuses = [case.content.ids(&["status"]), vec!["no such status"]].concat();
        move |fight| {
            let target = dice.pick(&[Some(0), Some(0), Some(1), Some(2), Some(9), None]);
            if let Some(deck) = fight.view().deck {
                let card = dice.below(deck.hand.len() + 1) as u8;
                return match dice.below(8) {
                    0 | 1 => Input::Pass,
                    2 => Input::Choose { card },
                    3.. if deck.to_discard + deck.to_exhaust > 0 => Input::Choose { card },
                    _ => Input::Card { card, target },
                };
            }
            match (dice.below(8), fight.hint()) {
                (0, _) => Input::Pass,
                (1, _) => {
                    let cells = 0..dice.below(5);
                    let cell = |_| Cell::new(dice.below(2) as u8, dice.below(3) as u8).unwrap();
                    Input::Path { path: cells.map(cell).collect(), target }
                }
                (3.., Some(path)) => Input::Path { path, target },
                _ => Input::Effect { effect: effect(&mut dice, &statuses), target },
            }
        }
    }

    fn wait() -> Input<'static> {
        Input::Pass
    }

    fn play(&mut self, input: &Input, mut log: Option<&mut Vec<Value>>) -> bool {
        self.step(input, |event| log.iter_mut().for_each(|log| log.push(json!(event)))).is_ok()
    }

    fn gauges(&self) -> Vec<(&'static str, i32, i32)> {
        let view = self.view();
        let player = [
            ("the player's HP", view.player.hp, view.player.max_hp),
            ("the player's defense", view.player.defense, view.player.max_defense),
            ("coins", view.player.coins, MAX_FIGURE),
        ];
        let enemies = view.enemies.iter();
        let enemies =
            enemies.flat_map(|it| [("HP", it.hp, it.max_hp), ("defense", it.defense, MAX_FIGURE)]);
        enemies.chain(player).collect()
    }

    fn health(&self) -> Ledger {
        let view = self.view();
        let player = (view.player.hp > 0).then(|| ("player".to_owned(), view.player.hp.into()));
        view.enemies.iter().map(|it| (it.actor.to_string(), it.hp.into())).chain(player).collect()
    }

    fn now(&self) -> u32 {
        self.round()
    }

    fn result(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn fingerprint(&self) -> StateHash {
        self.hash()
    }

    fn to_save(&self) -> Vec<u8> {
        self.save()
    }

    fn from_save(bytes: &[u8]) -> Result<Self, Error> {
        Self::load(bytes)
    }

    fn to_replay(&self) -> Option<Replay> {
        self.replay()
    }
}

fn effect<'c>(dice: &mut Dice, statuses: &[&'c str]) -> HostEffect<'c> {
    let is_extreme = dice.one_in(50);
    let amount =
        if is_extreme { dice.pick(&[i32::MIN, -1, i32::MAX]) } else { dice.between(0, 20) };
    let (status, turns) = (dice.pick(statuses), dice.below(3) as u16);
    dice.pick(&[
        HostEffect::Attack(amount),
        HostEffect::AttackAll(amount),
        HostEffect::AttackPastDefense(amount),
        HostEffect::Defend(amount),
        HostEffect::Heal(amount),
        HostEffect::LoseHp(amount),
        HostEffect::Buff { status, amount, turns },
        HostEffect::Debuff { status, amount, turns },
    ])
}
