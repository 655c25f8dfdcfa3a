//! Phases, selection, reactions and counters together: one enemy's mind, and its state.

use bossforge_core::expr::{Facts, Formula, Var};
use bossforge_core::saved::{ById, Names};
use bossforge_core::{CounterId, Id, Label, MoveId, Number, PhaseId, Table, figure, saved};

use crate::controller::PhaseState;
use crate::memory::Memory;
use crate::phase::Phases;
use crate::reaction::Reaction;
use crate::selector::Selector;

/// How many counters an enemy may have.
pub const MAX_COUNTERS: usize = 8;

/// How an enemy decides. `E` is the rule set's type of effect, which a mind holds and never runs.
#[derive(Clone, Debug)]
pub struct Mind<E> {
    pub phases: Phases,
    pub selector: Selector,
    pub phase_effects: Table<PhaseId, PhaseEffects<E>>,
    pub move_effects: Table<MoveId, Vec<E>>,
    pub reactions: Vec<Reaction<E>>,
    /// Each counter with its starting value.
    pub counters: Table<CounterId, (Label, i32)>,
}

#[derive(Clone, Debug)]
pub struct PhaseEffects<E> {
    pub on_enter: Vec<E>,
    pub on_enrage: Vec<E>,
}

/// An effect on the mind itself, which every rule set offers.
#[derive(Clone, Debug)]
pub enum MindEffect {
    AddToCounter(CounterId, Formula),
    SetCounter(CounterId, Formula),
    /// Makes a phase due.
    Transform(PhaseId),
    /// Makes this step of the cycle, counted from 0, the next.
    CycleStep(u8),
}

impl<E> Mind<E> {
    /// Every effect that the enemy can run.
    pub fn effects(&self) -> impl Iterator<Item = &E> {
        let of_phases = self
            .phase_effects
            .rows()
            .iter()
            .flat_map(|phase| phase.on_enter.iter().chain(&phase.on_enrage));
        let of_reactions = self.reactions.iter().flat_map(|reaction| &reaction.effects);
        self.move_effects.rows().iter().flatten().chain(of_phases).chain(of_reactions)
    }

    /// What a save calls its moves, phases and counters, and whatever has a cooldown or a number
    /// of uses. Reactions have no ids, so they go by their order.
    pub fn names<'n>(&self, outer: &'n Names) -> Names<'n> {
        let moves = self.selector.moves.rows().iter();
        let moves =
            moves.filter_map(|it| Some((it.use_limit?.slot, format!("move.{}", it.label.id))));
        let reactions = self.reactions.iter().zip(0..);
        let reactions =
            reactions.filter_map(|(it, at)| Some((it.use_limit?.slot, format!("reaction.{at}"))));
        (outer.inside().with_table(&self.selector.moves).with_table(&self.phases.list))
            .with(self.counters.iter().map(|(id, (label, _))| (id, label.id.clone())))
            .with(moves.chain(reactions))
    }

    /// The same mind with each effect turned into another kind, or dropped.
    pub fn map_effects<F>(&self, convert: impl Fn(&E) -> Option<F>) -> Mind<F> {
        let list = |effects: &Vec<E>| effects.iter().filter_map(&convert).collect();
        let phase = |phase: &PhaseEffects<E>| PhaseEffects {
            on_enter: list(&phase.on_enter),
            on_enrage: list(&phase.on_enrage),
        };
        let reaction = |reaction: &Reaction<E>| Reaction {
            on: reaction.on,
            when: reaction.when.clone(),
            chance: reaction.chance,
            use_limit: reaction.use_limit,
            next_move: reaction.next_move,
            effects: list(&reaction.effects),
        };
        Mind {
            phases: self.phases.clone(),
            selector: self.selector.clone(),
            phase_effects: self.phase_effects.rows().iter().map(phase).collect(),
            move_effects: self.move_effects.rows().iter().map(list).collect(),
            reactions: self.reactions.iter().map(reaction).collect(),
            counters: self.counters.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MindState {
    pub phase: PhaseState,
    pub memory: Memory,
    counters: [i32; MAX_COUNTERS],
}

impl MindState {
    /// The state in which `mind` begins a fight.
    #[inline]
    pub fn new<E>(mind: &Mind<E>, phase: PhaseId) -> Self {
        let mut state = Self::default();
        state.begin(mind, phase);
        state
    }

    /// The same in place, from the default state.
    #[inline]
    pub fn begin<E>(&mut self, mind: &Mind<E>, phase: PhaseId) {
        self.phase = PhaseState::starting_in(phase);
        for (counter, (_, start)) in self.counters.iter_mut().zip(mind.counters.rows()) {
            *counter = *start;
        }
    }

    /// Reads a variable that belongs to the mind. Any other is 0.
    #[inline]
    pub fn read(&self, var: Var) -> Number {
        match var {
            Var::Phase => Number::whole(self.phase.current().index() as u32 + 1),
            Var::PhaseTime => Number::whole(self.phase.clock()),
            Var::Enraged => self.phase.is_enraged().into(),
            Var::Last => Number::whole(self.memory.last().map_or(0, |id| id.index() as u32 + 1)),
            Var::Counter(id) => Number::whole(self.counters[id.index()]),
            _ => Number::ZERO,
        }
    }

    /// The state after an effect. It is a new value because `facts` usually reads this one.
    #[must_use]
    pub fn after(mut self, effect: &MindEffect, facts: &impl Facts) -> Self {
        match effect {
            MindEffect::AddToCounter(id, amount) => {
                let counter = &mut self.counters[id.index()];
                *counter =
                    figure(i64::from(*counter) + i64::from(amount.expr.value(facts).floor()));
            }
            MindEffect::SetCounter(id, value) => {
                self.counters[id.index()] = value.expr.value(facts).floor()
            }
            MindEffect::Transform(phase) => self.phase.make_due(*phase),
            MindEffect::CycleStep(step) => self.memory.forced.cycle_step = *step,
        }
        self
    }
}

saved!(MindState { phase, memory, counters: ById<CounterId> });
