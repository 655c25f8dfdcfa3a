//! The things of a `turn` pack.

use bossforge_boss::BossRules;
use bossforge_core::{Number, Percent};
use bossforge_pack::{Pack, Problem, word_for};
use bossforge_turn::Quantity;
use bossforge_turn::rules::{Action, Amount, CardId, Effect, Encounter, EnemyRules, Level, Rules};
use bossforge_words::{Arg, Unit, card, describe, msg, thing};
use serde_json::json;

use super::mind::MindSheet;
use super::thing::{Shown, as_written, find_other, introduce};
use super::{odds, run};
use crate::args::Show;
use crate::commands::list::turn as list;
use crate::lines::{keyword, loadout};
use crate::output::Output;
use crate::table::{Table, headings, row};

impl Shown for Rules {
    fn show(&self, args: &Show, pack: &Pack, out: &mut Output) -> Result<(), Problem> {
        let (id, level) =
            (args.id.as_str(), list::level(self, args.difficulty.difficulty.as_deref())?);
        if let Some(found) = self.enemies.find(id) {
            enemy(pack, self, &self.enemies[found], &pack.boss(id)?, level, out);
        } else if let Some(found) = self.encounters.find(id) {
            encounter(pack, self, &self.encounters[found], level, out);
        } else if let Some(found) = self.deck.cards.find(id) {
            one_card(pack, self, found, out);
        } else {
            let (kind, label) = find_other(self, id)?;
            if !run::show((pack, self), (kind, label), |id| thing::in_turns(self, id), out) {
                as_written(pack, kind, label, out);
            }
        }
        Ok(())
    }
}

fn enemy(
    pack: &Pack,
    rules: &Rules,
    enemy: &EnemyRules,
    alone: &BossRules,
    level: Level,
    out: &mut Output,
) {
    let ((hp, attack), scale) = (list::scaled(rules, enemy, level), level.scale(rules));
    let reward = scale.rewards.of(enemy.reward);
    let figures = json!({
        "hp": hp,
        "attack": attack,
        "defense": enemy.defense,
        "reward": reward,
        "rank": enemy.rank,
        "role": enemy.role,
        "odds": odds::to_json(alone, Number::ZERO),
    });
    if introduce(pack, "enemy", &enemy.label, &figures, out) {
        return;
    }
    let mut stats =
        Table::headed("<", headings!["hp", "attack", "defense", "reward", "rank", "role"]);
    let role = Arg::list(enemy.role.map(|role| msg!("role", role = keyword(role))));
    let rank = msg!("rank", rank = keyword(enemy.rank));
    stats.push(row![hp, attack, enemy.defense, reward, rank, role]);
    out.line("");
    stats.print(out);
    out.line("");
    out.plain(limits(rules, enemy));
    let own = rules.encounters.find(&enemy.label.id).map(|id| &rules.encounters[id]);
    out.lines(own.and_then(|it| loadout(it.loadout.iter().map(|id| &rules.run.things[*id].label))));

    let effect = |effect: &Effect| {
        let scaled = |share, base| Percent::all_of([share, scale.attack, Percent::FULL], base);
        let part = effect.part(rules, Some(enemy), |amount| match (&effect.action, amount) {
            (Action::Attack(_), Amount::Fixed(base)) => {
                Quantity::Exact(scaled(Percent::FULL, *base))
            }
            (Action::Attack(_), Amount::Share(share, _)) => {
                let ends = enemy.attack.map(|attack| scaled(*share, attack));
                ends.exact().map_or(Quantity::Between(ends.low, ends.high), Quantity::Exact)
            }
            (Action::Attack(_), Amount::Between(low, high)) => {
                Quantity::Between(scaled(Percent::FULL, *low), scaled(Percent::FULL, *high))
            }
            _ => amount.written(),
        });
        let part = describe::as_written(Arg::list(part.as_ref().map(describe::part)), effect);
        let detail = match &effect.action {
            Action::Attack(attack) if attack.drain > Percent::ZERO => {
                Some(msg!("show-drain", part = part.clone(), share = attack.drain))
            }
            Action::Summon(summon) | Action::Split(summon) => summon.hp.as_ref().map(|hp| {
                msg!("part-with-hp", part = part.clone(), hp = describe::quantity(hp.written()))
            }),
            _ => None,
        };
        let part = detail.map_or(part, Arg::from);
        let is_usual = effect.target == effect.action.usual_target();
        let aimed = match word_for(effect.target).filter(|_| !is_usual) {
            Some(target) => msg!("part-on", part, target).into(),
            None => part,
        };
        describe::guarded(aimed, effect.when.as_ref(), effect.chance)
    };
    let windup = |id| {
        let turns = Some(enemy.moves[id].windup).filter(|turns| *turns > 0)?;
        Some(msg!("show-windup", time = Unit::Turns.of(turns.into())))
    };
    MindSheet {
        tempo: &|_| None,
        mind: &enemy.mind,
        max_hp: hp,
        unit: Unit::Turns,
        pace: scale.timers,
        timing: &windup,
        effect: &effect,
    }
    .print(out);
    odds::print(alone, Number::ZERO, msg!("show-odds"), out);
}

fn one_card(pack: &Pack, rules: &Rules, id: CardId, out: &mut Output) {
    let (it, copies) = (&rules.deck.cards[id], list::copies(rules, id));
    if !introduce(pack, "card", &it.label, &json!({ "copies": copies }), out) {
        let mut table =
            Table::headed("<<<<", headings!["card-kind", "card-cost", "copies", "card-text"]);
        table.push(row![card::kind(it), card::cost(it), copies, card::text(rules, it)]);
        out.line("");
        table.print(out);
    }
}

fn limits(rules: &Rules, enemy: &EnemyRules) -> Arg {
    let summons = enemy.mind.effects().any(|effect| matches!(effect.action, Action::Summon(_)));
    let leads = |group: &Encounter| {
        group.leader.is_some_and(|place| {
            rules.enemies[group.members[usize::from(place)].enemy].label == enemy.label
        })
    };
    let has_minions = summons || rules.encounters.rows().iter().any(leads);
    let notes = [
        Some(msg!("show-max-defense", most = enemy.max_defense)),
        has_minions
            .then(|| msg!("show-max-minions", most = enemy.max_minions.min(rules.battle.places()))),
        has_minions.then(|| msg!("show-minions-leave", leave = u8::from(enemy.minions_leave))),
    ];
    Arg::joined(" · ", notes.into_iter().flatten())
}

fn encounter(pack: &Pack, rules: &Rules, encounter: &Encounter, level: Level, out: &mut Output) {
    let scale = level.scale(rules);
    let mut table = Table::headed("<<>><", headings!["enemy", "name", "hp", "attack"]);
    let mut members = Vec::new();
    for (place, member) in (0..).zip(&encounter.members) {
        let (enemy, elite) =
            (&rules.enemies[member.enemy], member.elite.map(|id| &rules.elites[id]));
        let hp = [member.hp, scale.hp, elite.map_or(Percent::FULL, |elite| elite.hp)];
        let hp = enemy.hp.map(|base| Percent::all_of(hp, base).max(1));
        let attack = [Percent::FULL, scale.attack, elite.map_or(Percent::FULL, |it| it.attack)];
        let attack = enemy.attack.map(|base| Percent::all_of(attack, base));
        let name = elite.map_or(Arg::from(&enemy.label), |elite| {
            msg!("with-elite", elite = &elite.label, name = &enemy.label).into()
        });
        let leads = Arg::list((encounter.leader == Some(place)).then(|| msg!("show-leader")));
        table.push(row![&enemy.label.id, name, hp, attack, leads]);
        members.push(json!({ "id": enemy.label.id, "hp": hp, "attack": attack }));
    }
    if introduce(pack, "encounter", &encounter.label, &json!({ "enemies": members }), out) {
        return;
    }
    out.line("");
    table.print(out);
    if let Some(id) = encounter.environment {
        out.plain(msg!("show-environment", name = &rules.environments[id].label));
    }
    out.lines(loadout(encounter.loadout.iter().map(|id| &rules.run.things[*id].label)));
}
