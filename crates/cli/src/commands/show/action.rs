//! The monsters and encounters of an `action` pack.

use bossforge_action::geometry::{Vec2, in_metres, in_metres_a_second};
use bossforge_action::rules::{
    Body, Difficulty, Encounter, Enemy, Loadout, Rules, Side, Touch, ZoneKind,
};
use bossforge_action::{Gait, TICKS_PER_SECOND};
use bossforge_boss::BossRules;
use bossforge_core::{Percent, PhaseId};
use bossforge_lab::figures;
use bossforge_pack::{Pack, Problem};
use bossforge_words::{Arg, Unit, msg, real_time, thing};
use serde_json::{Value, json};

use super::frames::FrameSheet;
use super::mind::MindSheet;
use super::thing::{Shown, as_written, find_other, introduce};
use super::traits::{tempo_in, traits};
use super::{body, gear, odds, run};
use crate::args::Show;
use crate::commands::list::action as list;
use crate::lines::keyword;
use crate::output::Output;
use crate::table::{Table, headings, row};

impl Shown for Rules {
    fn show(&self, args: &Show, pack: &Pack, out: &mut Output) -> Result<(), Problem> {
        let (id, difficulty) =
            (args.id.as_str(), list::level(self, args.difficulty.difficulty.as_deref())?);
        if let Some(found) = self.enemies.find(id) {
            enemy(pack, self, &self.enemies[found], &pack.boss(id)?, difficulty, out);
        } else if let Some(found) = self.encounters.find(id) {
            encounter(pack, self, &self.encounters[found], difficulty, out);
        } else {
            let (kind, label) = find_other(self, id)?;
            let lines = |id| thing::in_real_time(self, id, &Loadout::default());
            if !run::show((pack, self), (kind, label), lines, out)
                && !gear::show(pack, self, kind, label, out)
            {
                match self.zones.find(id).filter(|_| kind == "zone") {
                    Some(found) => zone(pack, self, &self.zones[found], out),
                    None => as_written(pack, kind, label, out),
                }
            }
        }
        Ok(())
    }
}

fn enemy(
    pack: &Pack,
    rules: &Rules,
    enemy: &Enemy,
    alone: &BossRules,
    difficulty: &Difficulty,
    out: &mut Output,
) {
    let ((hp, attack), body) = (list::scaled(enemy, difficulty), &enemy.body);
    let frames = FrameSheet::of_monster(rules, enemy, difficulty.attack);
    let mut distances = enemy.tempos[PhaseId::default()].spacing.map(in_metres).to_vec();
    distances.dedup();
    let figures = json!({
        "hp": hp,
        "attack": attack,
        "defense": body.defense,
        "poise": body.poise,
        "rank": enemy.rank,
        "frames": frames.to_json(),
        "distance": figures::float(distances[0]),
        "odds": odds::to_json(alone, distances[0]),
    });
    if introduce(pack, "enemy", &enemy.label, &figures, out) {
        return;
    }

    let headings = headings!["hp", "attack", "defense", "poise", "speed", "rank"];
    let mut stats = Table::headed("<", headings);
    let speed = in_metres_a_second(body.speeds[Gait::Run as usize]);
    let rank = msg!("rank", rank = keyword(enemy.rank));
    let poise = if enemy.is_prop { "–".to_owned() } else { body.poise.to_string() };
    stats.push(row![hp, attack, body.defense, poise, format!("{speed} m/s"), rank]);
    out.line("");
    stats.print(out);
    out.line("");
    out.lines(traits(rules, enemy));
    out.lines(body::defences(rules, enemy, difficulty));

    body::print_limbs(rules, enemy, difficulty, out);
    frames.print(out);
    let effect = |effect: &_| real_time::effect(rules, Some(enemy), effect);
    let (mind, pace) = (&enemy.mind, difficulty.timers);
    let (timing, tempo) = (&|_| None, &|phase| tempo_in(enemy, phase));
    MindSheet { mind, max_hp: hp, unit: Unit::Ticks, pace, timing, tempo, effect: &effect }
        .print(out);
    for distance in distances.into_iter().filter(|_| enemy.moves.len() > 1) {
        odds::print(alone, distance, msg!("show-odds-at", distance), out);
    }
}

fn zone(pack: &Pack, rules: &Rules, zone: &ZoneKind, out: &mut Output) {
    if !introduce(pack, "zone", &zone.label, &Value::Null, out) {
        let owner = &Body { attack: 100, ..Body::default() };
        let sheet =
            FrameSheet { rules, owner, scale: Percent::FULL, rows: Vec::new(), monster: None };
        out.line("");
        out.lines([real_time::zone(zone), sheet.touch_of(zone)]);
        if let Touch::Strike(_) = zone.touch {
            out.dim(msg!("show-zone-owner", attack = owner.attack));
        }
    }
}

fn encounter(
    pack: &Pack,
    rules: &Rules,
    encounter: &Encounter,
    difficulty: &Difficulty,
    out: &mut Output,
) {
    let headings = headings!["enemy", "name", "hp", "attack", "place"];
    let (mut table, mut members) = (Table::headed("<<>><", headings), Vec::new());
    let point = |at: Vec2| format!("{}, {}", in_metres(at.x), in_metres(at.y));
    let points =
        |all: &[Vec2]| Arg::joined(" → ", all.iter().map(|at| format!("({})", point(*at))));
    let has_bystanders = encounter.members.iter().any(|member| !member.is_goal);
    for member in &encounter.members {
        let (enemy, at) = (&rules.enemies[member.enemy], member.post.at);
        let (hp, attack) = match member.side {
            Side::PLAYERS => (enemy.hp, enemy.attack),
            _ => list::scaled(enemy, difficulty),
        };
        let [x, y] = [at.x, at.y].map(in_metres);
        let notes = [
            Some(msg!("show-facing", angle = member.post.facing.in_degrees())),
            (member.is_goal && has_bystanders).then(|| msg!("show-goal")),
            (!member.is_alert).then(|| msg!("show-unaware")),
            (member.side != Side::MONSTERS).then(|| msg!("show-side", side = member.side.0)),
            member.is_vital.then(|| msg!("show-vital")),
            member.is_leader.then(|| msg!("show-leads")),
            member.shares_hp.then(|| msg!("show-shares-hp")),
            member.shares_phase.then(|| msg!("show-shares-phase")),
        ];
        let notes = Arg::joined(" · ", notes.into_iter().flatten());
        table.push(row![&enemy.label.id, &enemy.label, hp, attack, point(at), notes]);
        members.push(json!({ "id": enemy.label.id, "hp": hp, "attack": attack, "at": [figures::float(x), figures::float(y)], "goal": member.is_goal, "side": member.side.0 }));
    }
    if introduce(
        pack,
        "encounter",
        &encounter.label,
        &json!({ "enemies": Value::from(members) }),
        out,
    ) {
        return;
    }
    out.line("");
    table.print(out);
    out.line("");
    let arena = &rules.arenas[encounter.arena];
    let [width, depth] = [arena.corner.x, arena.corner.y].map(|half| in_metres(2 * half));
    let (name, attackers) = (&arena.label, encounter.max_attackers);
    out.plain(msg!("show-arena", name, width, depth, attackers));
    let (start, seconds) = (
        encounter.start,
        figures::mean(f64::from(encounter.max_ticks) / f64::from(TICKS_PER_SECOND)),
    );
    let (route, sneak, angle) = (&encounter.route, &encounter.sneak, start.facing.in_degrees());
    let lines = [
        Some(msg!("show-start", place = point(start.at), angle, seconds)),
        encounter.build.map(|id| msg!("show-build", name = &rules.builds[id].label)),
        (!route.is_empty()).then(|| msg!("show-route", places = points(route))),
        (!sneak.is_empty()).then(|| msg!("show-sneak", places = points(sneak))),
    ];
    lines.into_iter().flatten().for_each(|line| out.plain(line));
    for (number, partner) in (2..).zip(&encounter.partners) {
        let build = partner.build.map(|id| msg!("show-build", name = &rules.builds[id].label));
        let start = msg!("show-partner", number, place = point(partner.start.at));
        out.plain(Arg::joined(" · ", [start].into_iter().chain(build)));
    }
    if !encounter.loot.is_empty() {
        let names = Arg::list(encounter.loot.iter().map(|(at, find)| {
            let gear = real_time::counted(find.gear.label(rules), find.count);
            Arg::joined(" ", row![gear, points(&[*at])])
        }));
        out.plain(msg!("show-lying", names));
    }
}
