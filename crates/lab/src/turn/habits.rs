//! The dull ways to play a match battle.

use std::sync::Arc;

use bossforge_bots::USUAL_BOT;
use bossforge_core::{Label, Outcome};
use bossforge_pack::{Subject, word_for};
use bossforge_turn::rules::{BotProfile, Colour, Habit, Style};
use bossforge_turn::{Fight, Observation, ObservedEnemy, Sink};
use bossforge_words::{Arg, msg};
use serde_json::json;

use super::plan::{TurnPlan, Watcher};
use crate::exploit::{Gene, Genome, Habits, Trial, Wording};
use crate::rule_set::Simulator;
use crate::study::Study;

/// The positions in a genome. The colours that it may lack are counted from 1.
const COLOUR: usize = 0;
const FIRST: usize = 1;
const TURNS: usize = 2;
const OTHERWISE: usize = 3;
const STYLE: usize = 4;

const STYLES: [Style; 3] = [Style::Mixed, Style::Weakest, Style::Front];
/// The longest that it stalls.
const MOST_TURNS: i32 = 60;
/// How many ticks take as long to play as a round.
const ROUND_COST: u64 = 40;

pub(super) struct Space<'a, 'p> {
    plan: &'a TurnPlan<'p>,
    colours: i32,
}

impl<'a, 'p> Space<'a, 'p> {
    pub(super) fn new(plan: &'a TurnPlan<'p>) -> Self {
        Self { plan, colours: plan.rules.board.colours.max(1) as i32 }
    }

    fn plan_of(&self, genome: &Genome, name: &str) -> TurnPlan<'p> {
        let (mut plan, bots) = (self.plan.clone(), &self.plan.rules.bots);
        let usual = bots[bots.find(USUAL_BOT).unwrap_or_default()].clone();
        let profile = BotProfile {
            habit: Some(habit(genome)),
            style: STYLES[genome[STYLE] as usize],
            ..usual
        };
        plan.bot = plan.bot.with(name.to_owned(), profile);
        plan
    }

    fn label(&self, colour: Colour) -> &'p Label {
        &self.plan.rules.board.colour_labels[colour.code()]
    }
}

fn habit(genome: &Genome) -> Habit {
    let any = |gene: usize| usize::try_from(genome[gene] - 1).ok().map(Colour::plain);
    Habit {
        colour: Colour::plain(genome[COLOUR] as usize),
        first: any(FIRST).map(|colour| (colour, genome[TURNS].unsigned_abs() + 1)),
        otherwise: any(OTHERWISE),
    }
}

impl<'p> Habits<'p> for Space<'_, 'p> {
    fn genes(&self) -> Vec<Gene> {
        let colours = self.colours as usize;
        let turns = Gene::between(0, MOST_TURNS - 1, 4);
        vec![
            Gene::one_of(colours),
            Gene::one_of(colours + 1),
            turns,
            Gene::one_of(colours + 1),
            Gene::one_of(STYLES.len()),
        ]
    }

    fn starts(&self) -> Vec<Genome> {
        let pairs = (0..self.colours)
            .flat_map(|colour| (0..=self.colours).map(move |first| (colour, first)));
        pairs
            .flat_map(|(colour, first)| {
                [0, 2, 5, 11, 24].map(|turns| vec![colour, first, turns, 0, 0])
            })
            .collect()
    }

    fn tidy(&self, genome: &mut Genome) {
        if [0, genome[COLOUR] + 1].contains(&genome[FIRST]) {
            (genome[FIRST], genome[TURNS]) = (0, 0);
        }
    }

    fn family(&self, genome: &Genome) -> (&'static str, i32) {
        (if genome[FIRST] == 0 { "one_colour" } else { "stalling" }, genome[FIRST])
    }

    fn try_out(&self, genome: &Genome, number: u64) -> Trial {
        let plan = self.plan_of(genome, "");
        let mut ending = Ending { plan: &plan, fights: 0, rounds: 0, hp: [0; 2], work: [0; 2] };
        let is_won = plan.play(number, &mut ending) == Outcome::Win;
        let Ending { fights, rounds, hp, work: [left, all], .. } = ending;
        let stages = match plan.subject {
            Subject::Run(id) => plan.rules.runs[id].stages.len() as i64,
            Subject::Encounter(_) => 1,
        };
        let share = if is_won { hp } else { [fights * all - left, stages * all] };
        Trial { is_won, share, cost: rounds * ROUND_COST }
    }

    fn simulator(&self, genome: &Genome, name: &str) -> Arc<dyn Simulator<'p> + 'p> {
        Arc::new(self.plan_of(genome, name))
    }

    fn wording(&self, genome: &Genome, _: &Study) -> Wording {
        let (habit, style) = (habit(genome), STYLES[genome[STYLE] as usize]);
        let colour = self.label(habit.colour);
        let play = match habit.first {
            Some((first, turns)) => msg!("habit-stall", first = self.label(first), turns, colour),
            None => msg!("habit-colour", colour),
        };
        let style = word_for(style).filter(|_| style != Style::Mixed);
        let otherwise = habit.otherwise.map_or(msg!("habit-otherwise-any"), |colour| {
            msg!("habit-otherwise", colour = self.label(colour))
        });
        let parts = [Some(play), Some(otherwise), style.map(|style| msg!("habit-target", style))];
        let sentence = Arg::joined(" ", parts.into_iter().flatten());
        let id = |colour: Colour| json!(self.label(colour).id).to_string();
        let keys = [
            ("colour", Some(id(habit.colour))),
            ("first", habit.first.map(|(first, _)| id(first))),
            ("turns", habit.first.map(|(_, turns)| turns.to_string())),
            ("otherwise", habit.otherwise.map(id)),
        ];
        let others = [("style", style.map(|word| json!(word).to_string()))];
        Wording::new(self.family(genome).0, sentence, &keys, &others)
    }
}

/// How a fight or a run ended.
struct Ending<'a, 'p> {
    plan: &'a TurnPlan<'p>,
    fights: i64,
    rounds: u64,
    /// What the player and the enemies had left in the last fight, each beside its most.
    hp: [i64; 2],
    work: [i64; 2],
}

impl Sink<'_> for Ending<'_, '_> {}

impl Watcher<'_> for Ending<'_, '_> {
    fn fight_ends(&mut self, fight: &Fight) {
        let observed = Observation::new(self.plan.rules, fight);
        let sum = |[hp, most]: [i64; 2], it: ObservedEnemy| {
            [hp + i64::from(it.hp), most + i64::from(it.max_hp)]
        };
        self.fights += 1;
        self.rounds += u64::from(fight.round());
        self.hp = <[i32; 2]>::from(observed.hp()).map(i64::from);
        self.work = observed.enemies().fold([0; 2], sum);
    }
}
