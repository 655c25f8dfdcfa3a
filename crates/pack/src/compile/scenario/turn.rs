//! The scenarios of the match battle, in which a step is one thing that the player does.

use bossforge_core::Time;
use bossforge_turn::HostEffect;
use bossforge_turn::board::Cell;
use bossforge_words::msg;

use super::{Compiler, mention, unforced_target};
use crate::Content;
use crate::problem::{Problem, Problems};
use crate::scenario::{Effect, Scenario, Step, Steps, TurnInput};
use crate::schema::scenario::turn as keys;
use crate::schema::{Field, MANY, Named};
use crate::tree::At;

pub(in crate::compile) fn compile(
    all: &Field<Named<keys::Scenario, MANY>>,
    content: &Content,
    problems: &mut Problems,
) -> Vec<Scenario> {
    let Some(mut compiler) = Compiler::new(content, problems) else { return Vec::new() };
    let scenario = |(id, keys): (At<&str>, &keys::Scenario)| {
        compiler.has_room()?;
        let steps = keys.step.items();
        compiler.check_has_steps(&id, &keys.step);
        compiler.check_expects_something(&id, &keys.expectations, steps.iter().map(|s| &s.common));
        let steps = Steps::Turn(steps.iter().map(|step| compiler.turn_step(step)).collect());
        let expectations = compiler.expectations(&keys.expectations);
        compiler.scenario(&id, &keys.staging, &keys.conditions, steps, expectations)
    };
    all.each().filter_map(scenario).collect()
}

/// The keys that may stand beside one that says what the player does.
fn options_of(action: &str) -> &'static [&'static str] {
    match action {
        "deal" | "play" => &["target", "end_turn"],
        "defend" | "heal" | "choose" => &["end_turn"],
        "buff" => &["amount", "turns", "end_turn"],
        "debuff" => &["target", "amount", "turns", "end_turn"],
        "path" => &["target"],
        "bot" => &["turns", "until"],
        "pass" => &["until"],
        _ => &[],
    }
}

impl Compiler<'_> {
    fn turn_step(&mut self, keys: &At<keys::Step>) -> Step<TurnInput> {
        let common = &keys.common;
        let actions = [
            mention("deal", &keys.deal),
            mention("defend", &keys.defend),
            mention("heal", &keys.heal),
            mention("buff", &keys.buff),
            mention("debuff", &keys.debuff),
            mention("pass", &keys.pass),
            mention("path", &keys.path),
            mention("play", &keys.play),
            mention("choose", &keys.choose),
            mention("bot", &common.bot),
            mention("force", &common.force),
        ];
        let options = [
            mention("amount", &keys.amount),
            mention("turns", &keys.turns),
            mention("end_turn", &keys.end_turn),
            mention("until", &common.until),
            unforced_target(common),
        ];
        self.require_any(&keys.origin, &actions);
        let action = actions.iter().find(|(_, origin)| origin.is_some()).map(|(key, _)| *key);
        if let Some(action) = action {
            let fits = |key| [action, "force"].contains(&key) || options_of(action).contains(&key);
            self.refuse_beside(action, actions.into_iter().chain(options).filter(|it| !fits(it.0)));
        }
        let length: Option<Time> = match action {
            Some("pass") => keys.pass.number(),
            Some("bot") => keys.turns.number(),
            Some("force") => Some(0),
            _ => Some(1),
        };
        let input = self.turn_input(keys);
        self.step(&keys.origin, common, input, length)
    }

    fn turn_input(&mut self, keys: &keys::Step) -> TurnInput {
        if let Some(path) = keys.path.get() {
            if matches!(self.content, Content::Turn(rules) if rules.board.blocks.is_empty() || rules.has_deck())
            {
                self.problems.push(Problem::at(&path.origin, msg!("path-without-board")));
            }
            let cells = path.iter().map(|pair| pair.0.map(|whole| whole.0 as u8));
            return TurnInput::Path(cells.filter_map(|[x, y]| Cell::new(x, y)).collect());
        }
        let ends_turn = keys.end_turn.is_absent() || keys.end_turn.is_true();
        if let Some(card) = keys.play.or(&keys.choose).get()
            && matches!(self.content, Content::Turn(rules) if !rules.has_deck())
        {
            self.problems.push(Problem::at(&card.origin, msg!("card-without-deck")));
        } else if let Some(id) = self.name("card", keys.play.or(&keys.choose), None) {
            return TurnInput::Card { id, is_chosen: keys.play.is_absent(), ends_turn };
        }
        let plain = (keys.deal.number().map(HostEffect::Attack))
            .or(keys.defend.number().map(HostEffect::Defend))
            .or(keys.heal.number().map(HostEffect::Heal));
        let status =
            self.name("status", keys.buff.or(&keys.debuff), None).map(|status| Effect::Status {
                is_buff: !keys.buff.is_absent(),
                status,
                amount: keys.amount.number().unwrap_or(1),
                turns: keys.turns.number().unwrap_or(0),
            });
        (plain.map(Effect::Plain).or(status))
            .map_or(TurnInput::Pass, |effect| TurnInput::Effect { effect, ends_turn })
    }
}
