//! The dull ways to play a match battle.

use std::sync::Arc;

use bossforge_bots::USUAL_BOT;
use bossforge_core::{Id, Label, Outcome};
use bossforge_pack::word_for;
use bossforge_turn::rules::{BotProfile, Colour, Habit, Style};
use bossforge_turn::{Fight, Observation, ObservedEnemy, Sink};
use bossforge_words::{Arg, msg};
use serde_json::json;

use super::plan::{Task, TurnPlan, Watcher};
use crate::exploit::{Gene, Genome, Habits, Trial, Wording};
use crate::rule_set::Simulator;
use crate::run::RunWatcher;
use crate::study::Study;

/// The positions in a genome. The picks that it may lack are counted from 1.
const PICK: usize = 0;
const FIRST: usize = 1;
const TURNS: usize = 2;
const OTHERWISE: usize = 3;
const STYLE: usize = 4;

const STYLES: [Style; 3] = [Style::Mixed, Style::Weakest, Style::Front];
/// The longest that it stalls.
const MOST_TURNS: i32 = 60;
/// How many picks it starts from as the main one. Breeding brings in the rest.
const MAIN_PICKS: i32 = 8;
/// How many ticks take as long to play as a round.
const ROUND_COST: u64 = 40;

pub(super) struct Space<'a, 'p> {
    plan: &'a TurnPlan<'p>,
    /// The colours, or the cards of the deck, each with its position among the pack's.
    picks: Vec<(usize, &'p Label)>,
}

impl<'a, 'p> Space<'a, 'p> {
    pub(super) fn new(plan: &'a TurnPlan<'p>) -> Self {
        let (board, deck) = (&plan.rules.board, &plan.rules.deck);
        let picks = if plan.rules.has_deck() {
            let held = deck.cards.iter().filter(|(id, _)| deck.start.contains(id));
            held.map(|(id, card)| (id.index(), &card.label)).collect()
        } else {
            (0..board.colours.max(1))
                .map(|at| (at, board.colour_label(Colour::plain(at))))
                .collect()
        };
        Self { plan, picks }
    }

    fn plan_of(&self, genome: &Genome, name: &str) -> TurnPlan<'p> {
        let (mut plan, bots) = (self.plan.clone(), &self.plan.rules.bots);
        let usual = bots[bots.find(USUAL_BOT).unwrap_or_default()].clone();
        let profile = BotProfile {
            habit: Some(self.habit(genome)),
            style: STYLES[genome[STYLE] as usize],
            ..usual
        };
        plan.bot = plan.bot.with(name.to_owned(), profile);
        plan
    }

    /// What a gene that may name nothing names.
    fn optional(&self, gene: i32) -> Option<(usize, &'p Label)> {
        usize::try_from(gene - 1).ok().map(|at| self.picks[at])
    }

    fn habit(&self, genome: &Genome) -> Habit {
        let turns = genome[TURNS].unsigned_abs() + 1;
        Habit {
            pick: self.picks[genome[PICK] as usize].0,
            first: self.optional(genome[FIRST]).map(|(pick, _)| (pick, turns)),
            otherwise: self.optional(genome[OTHERWISE]).map(|(pick, _)| pick),
        }
    }
}

impl<'p> Habits<'p> for Space<'_, 'p> {
    fn genes(&self) -> Vec<Gene> {
        let picks = self.picks.len();
        vec![
            Gene::one_of(picks),
            Gene::one_of(picks + 1),
            Gene::between(0, MOST_TURNS - 1, 4),
            Gene::one_of(picks + 1),
            Gene::one_of(STYLES.len()),
        ]
    }

    fn starts(&self) -> Vec<Genome> {
        let picks = self.picks.len() as i32;
        let pairs =
            (0..picks.min(MAIN_PICKS)).flat_map(|pick| (0..=picks).map(move |first| (pick, first)));
        let stalls = |(pick, first)| [0, 2, 5, 11, 24].map(|turns| vec![pick, first, turns, 0, 0]);
        pairs.flat_map(stalls).collect()
    }

    fn tidy(&self, genome: &mut Genome) {
        if [0, genome[PICK] + 1].contains(&genome[FIRST]) {
            (genome[FIRST], genome[TURNS]) = (0, 0);
        }
    }

    fn family(&self, genome: &Genome) -> (&'static str, i32) {
        let plain = if self.plan.rules.has_deck() { "one_card" } else { "one_colour" };
        (if genome[FIRST] == 0 { plain } else { "stalling" }, genome[FIRST])
    }

    fn try_out(&self, genome: &Genome, number: u64) -> Trial {
        let plan = self.plan_of(genome, "");
        let mut ending = Ending { plan: &plan, fights: 0, rounds: 0, hp: [0; 2], work: [0; 2] };
        let is_won = plan.play(number, &mut ending) == Outcome::Win;
        let Ending { fights, rounds, hp, work: [left, all], .. } = ending;
        let floors = match &plan.task {
            Task::Run(trip) => plan.rules.run.runs[trip.course.outset.id].floors() as i64,
            Task::Fight(_) => 1,
        };
        let share = if is_won { hp } else { [fights * all - left, floors * all] };
        Trial { is_won, share, cost: rounds * ROUND_COST }
    }

    fn simulator(&self, genome: &Genome, name: &str) -> Arc<dyn Simulator<'p> + 'p> {
        Arc::new(self.plan_of(genome, name))
    }

    fn wording(&self, genome: &Genome, _: &Study) -> Wording {
        let (main, turns) = (self.picks[genome[PICK] as usize].1, genome[TURNS] + 1);
        let [first, otherwise] = [FIRST, OTHERWISE].map(|at| Some(self.optional(genome[at])?.1));
        let has_deck = self.plan.rules.has_deck();
        let play = match (first, has_deck) {
            (Some(first), true) => msg!("habit-stall-cards", first, turns, card = main),
            (Some(first), false) => msg!("habit-stall", first, turns, colour = main),
            (None, true) => msg!("habit-card", card = main),
            (None, false) => msg!("habit-colour", colour = main),
        };
        let rest = match (otherwise, has_deck) {
            (Some(card), true) => msg!("habit-next-card", card),
            (Some(colour), false) => msg!("habit-otherwise", colour),
            (None, true) => msg!("habit-next-any"),
            (None, false) => msg!("habit-otherwise-any"),
        };
        let style = word_for(STYLES[genome[STYLE] as usize]).filter(|_| genome[STYLE] > 0);
        let parts = [Some(play), Some(rest), style.map(|style| msg!("habit-target", style))];
        let sentence = Arg::joined(" ", parts.into_iter().flatten());
        let id = |label: &Label| json!(label.id).to_string();
        let keys = [
            (if has_deck { "card" } else { "colour" }, Some(id(main))),
            ("first", first.map(id)),
            ("turns", first.map(|_| turns.to_string())),
            ("otherwise", otherwise.map(id)),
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
impl RunWatcher<'_> for Ending<'_, '_> {}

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
