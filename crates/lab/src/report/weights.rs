//! How each move is chosen, beside how often it was used.

use bossforge_boss::{Move, Selector};
use bossforge_core::MoveId;
use bossforge_record::Enemy;
use bossforge_words::describe;
use bossforge_words::{Arg, Message, Unit, msg};
use maud::{Markup, html};

use super::{Chapter, Page, charts};
use crate::figures;
use crate::study::{Blame, Named};

impl Chapter<'_> {
    pub(super) fn weights(&self, page: Page) -> Markup {
        let unit = self.plan.unit();
        let is_shown = |enemy: &Enemy| enemy.selector.moves.len() > 1 || self.study.met.len() == 1;
        let table = html! { table {
            tr { th {} th { (page.say(msg!("head-chosen"))) } th { (page.say(msg!("head-used"))) } }
            @for enemy in self.met().map(|(enemy, _)| enemy).filter(is_shown) {
                @let (moves, shares) = (&enemy.selector.moves, shares(enemy.selector));
                @let uses: u64 = moves.rows().iter().map(|it| self.uses(enemy.label, &it.label)).sum();
                @for (index, (id, each)) in moves.iter().enumerate() { tr.first[index == 0] {
                    @let share = shares.as_ref().map(|all| all[index]).filter(|share| *share > 0.0);
                    th { (page.say(self.name(Blame::Move(Named(enemy.label), Named(&each.label))))) }
                    td.ways {
                        @if let Some(share) = share { (charts::bar("c", share)) }
                        (page.say(Arg::joined(" · ", ways(enemy, id, share.is_some(), unit))))
                    }
                    td.half { (charts::bar("a", self.uses(enemy.label, &each.label) as f64 / uses.max(1) as f64)) }
                } }
            }
        } };
        page.section(msg!("report-weights"), Some(msg!("report-weights-note")), &table)
    }
}

fn fixed_weight(each: &Move) -> Option<f64> {
    each.weight.expr.constant().map(figures::float)
}

/// Each move's chance in a draw, if the weights alone settle it, so that it is the same in every one.
fn shares(selector: &Selector) -> Option<Vec<f64>> {
    let moves = selector.moves.rows();
    let weights: Vec<_> = moves.iter().map(fixed_weight).collect::<Option<_>>()?;
    let mut drawn = moves.iter().filter(|each| fixed_weight(each) > Some(0.0)).peekable();
    let priority = drawn.peek()?.priority;
    let is_plain = drawn.all(|each| each.limits.is_empty() && each.priority == priority);
    let total: f64 = weights.iter().sum();
    (is_plain && selector.may_draw()).then(|| weights.iter().map(|it| it / total).collect())
}

/// Each way in which a move can come, and then its limits. `has_share` leaves its weight to the bar.
fn ways(enemy: Enemy, id: MoveId, has_share: bool, unit: Unit) -> Vec<Message> {
    let (selector, each) = (enemy.selector, &enemy.selector.moves[id]);
    let (patterns, others) = (selector.patterns.rows(), selector.moves.rows().iter());
    let is_drawn = selector.may_draw() && fixed_weight(each) != Some(0.0);
    let follows = others.clone().filter(|it| it.leads_to(id));
    let replaces = others.filter(|it| it.instead.iter().any(|(other, _)| *other == id));
    let ways = [
        patterns.iter().any(|it| it.opener.contains(&id)).then(|| msg!("report-opener")),
        patterns.iter().any(|it| it.cycle.contains(&id)).then(|| msg!("show-in-cycle")),
        (is_drawn && !has_share).then(|| msg!("show-weight", weight = &*each.weight.text)),
        (is_drawn && each.priority != 0).then(|| msg!("show-priority", priority = each.priority)),
        (selector.fallback == Some(id)).then(|| msg!("show-fallback", limits = each.limits.len())),
    ];
    let mut ways: Vec<_> = (ways.into_iter().flatten())
        .chain(follows.map(|it| msg!("report-follows", name = &it.label)))
        .chain(replaces.map(|it| msg!("report-replaces", name = &it.label)))
        .collect();
    if ways.is_empty() && !has_share {
        ways.push(msg!("report-never-drawn"));
    }
    ways.extend(each.limits.iter().map(|limit| describe::limit(limit, enemy.phases, unit)));
    ways
}
