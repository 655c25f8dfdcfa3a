//! What a monster is like, apart from its moves.

use bossforge_action::Gait;
use bossforge_action::geometry::{arc_in_degrees, in_metres, in_metres_a_second};
use bossforge_action::rules::{Enemy, Rules};
use bossforge_words::{Arg, Message, msg};

use super::doings::degrees_a_second;

/// How it senses, how it takes hits, and what it does between moves.
pub fn traits(rules: &Rules, enemy: &Enemy) -> Vec<Arg> {
    let (body, senses, habits) = (&enemy.body, &enemy.senses, &enemy.habits);
    let sight = match senses.sight {
        0 => msg!("show-blind"),
        sight => {
            msg!("show-sight", reach = in_metres(sight), cone = arc_in_degrees(senses.half_cone))
        }
    };
    let flinch = match body.flinch_at {
        i32::MAX => msg!("show-never-flinches"),
        least => msg!("show-flinches", poise = least),
    };
    let posture = [
        Some(flinch),
        Some(msg!("show-groggy", ticks = body.groggy, parries = body.parries)),
        (!body.can_be_backstabbed).then(|| msg!("show-no-backstab")),
    ];
    let [near, far] = habits.spacing.map(in_metres);
    let pause =
        msg!("show-pause", least = habits.pause[0], most = habits.pause[1], near = near, far = far);
    let guard = body.guard.map(|id| &rules.guards[id]).map(|guard| {
        msg!(
            "show-guard",
            absorption = guard.absorption,
            stability = guard.stability,
            blocks = habits.blocks,
            parries = habits.parries
        )
    });
    let stance = body.guard.map(|id| &rules.guards[id]).map(|guard| {
        msg!(
            "show-stance",
            arc = arc_in_degrees(guard.half_arc),
            raise = guard.raise,
            lower = guard.lower,
            stamina = guard.stamina,
            reaction = habits.reaction
        )
    });
    let physique = msg!(
        "show-physique",
        radius = in_metres(body.radius),
        walk = in_metres_a_second(body.speeds[Gait::Walk as usize]),
        turn = degrees_a_second(body.turn),
        stamina = body.stamina
    );
    let memory = match senses.forget {
        Some(ticks) => msg!("show-forgets", ticks = ticks, search = senses.search),
        None => msg!("show-never-forgets"),
    };
    let alone = rules.encounters.find(&enemy.label.id).map(|id| &rules.encounters[id]);
    let lines: [&[Option<Message>]; 9] = [
        &[Some(physique)],
        &[Some(sight), Some(msg!("show-hearing", share = senses.hearing))],
        &[Some(msg!("show-notices", ticks = senses.notice)), Some(memory)],
        &posture,
        &[Some(pause)],
        &[guard],
        &[stance],
        &[
            body.critical.map(|it| msg!("show-critical-reach", reach = in_metres(it.reach))),
            (enemy.max_minions < u16::MAX)
                .then(|| msg!("show-max-minions", most = enemy.max_minions)),
            enemy.loot.map(|id| msg!("show-loot", id = &rules.loot[id].label.id)),
        ],
        &[
            alone.map(|it| msg!("show-alone-in", name = &rules.arenas[it.arena].label)),
            alone
                .and_then(|it| it.build)
                .map(|id| msg!("show-build", name = &rules.builds[id].label)),
        ],
    ];
    let lines = lines.into_iter().filter(|notes| notes.iter().any(Option::is_some));
    lines.map(|notes| Arg::joined(" · ", notes.iter().flatten().cloned())).collect()
}
