//! The enemies of a `boss` pack.

use std::collections::BTreeMap;

use bossforge_boss::{BossAction, BossEffect, BossRules, Bosses, MovePlay, PlayerProfile};
use bossforge_core::{Between, Number, Percent};
use bossforge_pack::{Pack, Problem, RuleSetKind};
use bossforge_turn::{Part, mind_part};
use bossforge_words::{Arg, Unit, describe, msg};
use serde_json::json;

use super::mind::MindSheet;
use super::odds;
use super::thing::{Shown, introduce};
use crate::args::Show;
use crate::output::Output;
use crate::table::row;

impl Shown for Bosses {
    fn show(&self, args: &Show, pack: &Pack, out: &mut Output) -> Result<(), Problem> {
        if args.difficulty.difficulty.is_some() {
            return Err(RuleSetKind::Boss.lacks("--difficulty"));
        }
        match (pack.boss(&args.id), self.bots.find(&args.id)) {
            (Err(_), Some(id)) => player(pack, &self.bots[id], out),
            (found, _) => boss(pack, &found?, out),
        }
        Ok(())
    }
}

fn player(pack: &Pack, profile: &PlayerProfile, out: &mut Output) {
    let entries = profile.entries();
    let json = json!({ "keys": BTreeMap::from_iter(entries.clone()) });
    if !introduce(pack, "bot", &profile.label, &json, out) {
        entries.iter().for_each(|(key, value)| out.plain(format!("{key} = {value}")));
    }
}

fn boss(pack: &Pack, boss: &BossRules, out: &mut Output) {
    if introduce(
        pack,
        "enemy",
        &boss.label,
        &json!({ "hp": boss.hp, "odds": odds::to_json(boss, Number::ZERO) }),
        out,
    ) {
        return;
    }
    out.plain(Arg::joined(" ", row![msg!("head-hp"), boss.hp]));
    let effect = |effect: &BossEffect| {
        let part = match &effect.action {
            BossAction::Heal(amount) => Part::heal(&amount.text),
            BossAction::SetHp(amount) => Part::set_hp(&amount.text),
            BossAction::MaxHp(amount) => Part::max_hp(&amount.text),
            BossAction::Mind(effect) => mind_part(effect, &boss.mind),
        };
        describe::guarded(describe::part(&part), effect.when.as_ref(), effect.chance)
    };
    MindSheet {
        tempo: &|_| None,
        mind: &boss.mind,
        max_hp: Between::exactly(boss.hp),
        unit: Unit::Ticks,
        pace: Percent::FULL,
        timing: &|id| {
            let MovePlay { duration, damage } = &boss.plays[id];
            let parts = [
                duration.map(|time| msg!("show-takes", time = Unit::Ticks.of(time))),
                damage.as_ref().map(|it| msg!("show-move-deals", amount = &*it.text)),
                Some(msg!("show-times-out", time = Unit::Ticks.of(boss.timeouts[id]))),
            ];
            Some(msg!("show-parts", parts = Arg::joined(" · ", parts.into_iter().flatten())))
        },
        effect: &effect,
    }
    .print(out);
    odds::print(boss, Number::ZERO, msg!("show-odds-at", distance = 0), out);
}
