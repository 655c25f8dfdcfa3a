//! An enemy's moves, phases and reactions, under any rule set.

use bossforge_boss::{
    Crossing, FollowUp, Health, Limit, MaxHpBasis, Mind, Move, Reaction, ShieldBasis, Timing,
    Transition,
};
use bossforge_core::{Between, Label, Lang, MoveId, Number, Percent, PhaseId};
use bossforge_pack::word_for;
use bossforge_words::{Arg, Message, Unit, describe, msg};

use crate::output::{DIM, Output, PLAIN};
use crate::table::{Table, row};

pub struct MindSheet<'a, E> {
    pub mind: &'a Mind<E>,
    pub max_hp: Between,
    pub unit: Unit,
    /// The share of their length that the difficulty leaves to timers.
    pub pace: Percent,
    /// What only its rule set has to say of a move.
    pub timing: &'a dyn Fn(MoveId) -> Option<Message>,
    /// The same of a phase.
    pub tempo: &'a dyn Fn(PhaseId) -> Option<Message>,
    pub effect: &'a dyn Fn(&E) -> Arg,
}

impl<E> MindSheet<'_, E> {
    pub fn print(&self, out: &mut Output) {
        let mind = self.mind;
        let mut moves = Table::new("<");
        for (id, shown) in mind.selector.moves.iter() {
            let (effects, notes) = (&mind.move_effects[id], self.choosing(id, shown));
            let mut heading = row![&shown.label.id, own_name(&shown.label)];
            if !effects.is_empty() || notes.is_empty() {
                moves.push(
                    [std::mem::replace(&mut heading, row!["", ""]), vec![self.effects(effects)]]
                        .concat(),
                );
            }
            if !notes.is_empty() {
                let style = if effects.is_empty() { PLAIN } else { DIM };
                moves.push_styled(style, [heading, vec![Arg::joined(" · ", notes)]].concat());
            }
        }
        if !mind.selector.moves.is_empty() {
            section(msg!("head-moves"), moves, out);
        }

        let mut phases = Table::new("<");
        let lines: Vec<_> =
            mind.phases.list.iter().map(|(id, phase)| (&phase.label, self.phase(id))).collect();
        if lines.len() > 1 || lines.iter().any(|(_, notes)| notes.len() > 1) {
            lines.into_iter().for_each(|(label, notes)| {
                phases.push(row![&label.id, own_name(label), Arg::joined(" · ", notes)])
            });
            section(msg!("head-phases"), phases, out);
        }

        if !mind.reactions.is_empty() {
            let mut reactions = Table::new("<");
            mind.reactions.iter().for_each(|reaction| reactions.push(self.reaction(reaction)));
            section(msg!("head-reactions"), reactions, out);
        }

        let notes = self.settings();
        (!notes.is_empty()).then(|| out.line(""));
        out.lines(notes);
    }

    /// What holds for all of its moves and phases, where that is not the usual.
    fn settings(&self) -> Vec<Message> {
        let (phases, counters) = (&self.mind.phases, self.mind.counters.rows());
        let starts = counters.iter().map(|(label, start)| format!("{} = {start}", label.id));
        let notes = [
            (!counters.is_empty()).then(|| msg!("show-counters", counters = Arg::list(starts))),
            (phases.crossing == Crossing::Skip).then(|| msg!("show-skips")),
            (phases.shield == ShieldBasis::Included).then(|| msg!("show-shield-counts")),
            (phases.max_hp == MaxHpBasis::Initial).then(|| msg!("show-initial-max-hp")),
            (self.pace != Percent::FULL).then(|| {
                msg!("show-pace", share = self.pace, turns = u8::from(self.unit == Unit::Turns))
            }),
        ];
        notes.into_iter().flatten().collect()
    }

    fn effects(&self, effects: &[E]) -> Arg {
        Arg::joined(" + ", effects.iter().map(self.effect))
    }

    fn names(&self, ids: impl IntoIterator<Item = MoveId>) -> Arg {
        Arg::list(ids.into_iter().map(|id| &self.mind.selector.moves[id].label))
    }

    fn choosing(&self, id: MoveId, shown: &Move) -> Vec<Arg> {
        let (selector, patterns) = (&self.mind.selector, self.mind.selector.patterns.rows());
        let is_forced = patterns.iter().any(|it| it.opener.contains(&id) || it.cycle.contains(&id))
            || selector.moves.rows().iter().any(|it| it.leads_to(id))
            || self.mind.reactions.iter().any(|reaction| reaction.next_move == Some(id));
        let first = [
            selector.may_draw().then(|| msg!("show-weight", weight = &*shown.weight.text)),
            (shown.priority != 0).then(|| msg!("show-priority", priority = shown.priority)),
            (self.timing)(id),
        ];
        let limits = shown.limits.iter().map(|limit| {
            let said = describe::limit(limit, &self.mind.phases, self.unit);
            let is_about_use = limit.is_about_repeats() || matches!(limit, Limit::MaxUses(_));
            if is_forced && is_about_use { msg!("show-in-a-draw", limit = said) } else { said }
        });
        let last = [
            (!shown.instead.is_empty()).then(|| {
                let weighted = |(id, weight): &(MoveId, u64)| {
                    let weight = Number::from_millionths(*weight as i64);
                    Arg::joined(" ", row![self.names([*id]), format!("({weight})")])
                };
                msg!("show-instead", names = Arg::list(shown.instead.iter().map(weighted)))
            }),
            (!shown.then.is_empty()).then(|| {
                let each = shown.then.iter().map(|then| self.follow_up(then, shown.then.len() > 1));
                msg!("show-then", name = Arg::joined(" / ", each))
            }),
            (self.mind.selector.fallback == Some(id))
                .then(|| msg!("show-fallback", limits = shown.limits.len())),
            shown.label.cue.as_ref().map(|cue| msg!("show-cue", cue)),
        ];
        let notes = first.into_iter().flatten().chain(limits).chain(last.into_iter().flatten());
        notes.map(Arg::from).collect()
    }

    fn follow_up(&self, then: &FollowUp, has_rivals: bool) -> Arg {
        let notes = [
            has_rivals.then(|| msg!("show-weight", weight = &*then.weight.text)),
            then.after.map(|time| msg!("show-follow-up-after", time = self.unit.of(time))),
        ];
        let name = describe::guarded(self.names([then.id]), then.when.as_ref(), then.chance);
        Arg::joined(", ", [name].into_iter().chain(notes.into_iter().flatten().map(Arg::from)))
    }

    fn phase(&self, id: PhaseId) -> Vec<Message> {
        let (phases, pattern, effects) =
            (&self.mind.phases, &self.mind.selector.patterns[id], &self.mind.phase_effects[id]);
        let (phase, is_first) = (&phases.list[id], id == PhaseId::default());
        let is_in_phase = |step: &MoveId| {
            self.mind.selector.moves[*step].limits.iter().all(|limit| match limit {
                Limit::FromPhase(first) => id >= *first,
                Limit::UntilPhase(last) => id <= *last,
                _ => true,
            })
        };
        let [opener, cycle] = [&pattern.opener, &pattern.cycle]
            .map(|steps| Vec::from_iter(steps.iter().copied().filter(is_in_phase)));
        let full = |hp| Health { hp, shield: 0, max_hp: hp, initial_max_hp: hp };
        let threshold = |share| self.max_hp.map(|hp| phases.threshold(share, full(hp)));
        let notes = [
            is_first.then(|| msg!("show-first")),
            phase.at_hp.map(|share| msg!("show-at-hp", share, hp = threshold(share))),
            phase.when.as_ref().map(|when| msg!("show-when", when = &*when.text)),
            phase.gate.then(|| msg!("show-gate")),
            (phase.timing == Timing::Interrupt && !is_first).then(|| msg!("show-interrupts")),
            match phase.transition {
                Transition::After(0) => None,
                Transition::After(time) => Some(msg!("show-duration", time = self.unit.of(time))),
                Transition::Signal { timeout } => {
                    Some(msg!("show-timeout", time = self.unit.of(timeout)))
                }
            },
            (phase.min_stay > 0)
                .then(|| msg!("show-min-stay", time = self.unit.of(phase.min_stay))),
            (phase.enrage_after > 0)
                .then(|| msg!("show-enrage", time = self.unit.of(phase.enrage_after))),
            (self.tempo)(id),
            (!opener.is_empty()).then(|| msg!("show-opener", names = self.names(opener))),
            (!cycle.is_empty()).then(|| msg!("show-cycle", names = self.names(cycle))),
            (!effects.on_enter.is_empty())
                .then(|| msg!("show-on-enter", parts = self.effects(&effects.on_enter))),
            (!effects.on_enrage.is_empty())
                .then(|| msg!("show-on-enrage", parts = self.effects(&effects.on_enrage))),
        ];
        notes.into_iter().flatten().collect()
    }

    fn reaction(&self, reaction: &Reaction<E>) -> Vec<Arg> {
        let next =
            reaction.next_move.map(|id| msg!("show-next-move", name = self.names([id])).into());
        let does = Arg::joined(" + ", reaction.effects.iter().map(self.effect).chain(next));
        let notes = [describe::guarded(does, reaction.when.as_ref(), reaction.chance)]
            .into_iter()
            .chain(describe::use_limit(reaction.use_limit, self.unit).map(Arg::from));
        row![
            msg!("trigger", on = word_for(reaction.on).unwrap_or_default()),
            Arg::joined(" · ", notes)
        ]
    }
}

/// A name to stand beside its id, if it has one.
fn own_name(label: &Label) -> Arg {
    Arg::list(label.name.get(Lang::En).map(|_| label))
}

pub fn section(heading: Message, table: Table, out: &mut Output) {
    out.line("");
    out.bold(heading);
    table.indented(2).print(out);
}
