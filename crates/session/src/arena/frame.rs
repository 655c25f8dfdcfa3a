//! A fight in real time as the page draws it.

use bossforge_action::geometry::{Length, in_millimetres, turn_in_degrees};
use bossforge_action::rules::{Action, Enemy, Gear, Side};
use bossforge_action::{ActionView, ActorId, ActorView, Stage, StatusView, View};
use bossforge_core::{Actor, Id, Label, Outcome};
use bossforge_words::{Arg, Unit, msg, narrate, real_time, thing};

use super::Arena;
use super::things::{self, gauge, point};
use crate::journal::span;
use crate::locale::{Locale, empowering};
use crate::protocol::{
    Act, ArenaBeat, ArenaFrame, Badge, Fighter, GameResult, Item, Kit, Loot, Reply, Resource,
    Strike,
};
use crate::run::{self, RunSheet};

impl Arena {
    pub(super) fn frame_after(&self, beats: Vec<ArenaBeat>, locale: Locale) -> Vec<Reply> {
        let (rules, fight) = (&*self.rules, self.fight());
        let (view, cast, at_hand) =
            (fight.view(rules), self.cast(), fight.drop_at_hand(rules, ActorId::PLAYER));
        let loot = (0..).zip(view.drops()).map(|(index, drop)| Loot {
            look: locale.look(drop.gear),
            text: locale.say(real_time::counted(drop.gear, drop.count)),
            at: point(drop.at),
            is_in_reach: at_hand == Some(index),
        });
        let lines = &|id| thing::in_real_time(rules, id, &self.loadout());
        let run =
            self.live.game.run.as_ref().map(|run| RunSheet { host: rules, run, lines, locale });
        let frame = ArenaFrame {
            tick: view.tick(),
            fighters: view
                .actors()
                .map(|actor| self.fighter(view, &actor, &cast, locale))
                .collect(),
            player: self.kit(view, locale),
            ground: self.arenas().position(|it| it.label.id == view.arena().id).unwrap_or(0),
            shots: things::shots(view, locale),
            zones: things::zones(view, locale),
            loot: loot.collect(),
            beats,
            journey: run.as_ref().map(RunSheet::journey),
            interlude: run.as_ref().and_then(RunSheet::interlude),
            verdict: run.map_or_else(|| verdict(view, locale), |run| run.verdict()),
        };
        vec![Reply::Arena { frame: frame.into() }]
    }

    fn fighter(&self, view: View, actor: &ActorView, cast: &[&Enemy], locale: Locale) -> Fighter {
        let (rules, fight) = (&*self.rules, self.fight());
        let held = view.statuses(actor.id).filter(|status| status.threshold.is_none());
        let boost = empowering(actor.phase, held.map(|held| held.status));
        let insight =
            actor.phase.and_then(|_| fight.insights(rules).find(|it| it.actor == actor.actor));
        let whole = fight.action_of(rules, actor.id);
        Fighter {
            actor: actor.actor.to_string(),
            name: locale.say(narrate::actor(actor.actor)),
            kind: cast.iter().position(
                |enemy| matches!(actor.actor, Actor::Enemy { label, .. } if label.id == enemy.label.id),
            ),
            is_goal: fight.is_goal(actor.id),
            at: point(actor.at),
            facing: actor.facing.in_degrees(),
            velocity: point(actor.velocity),
            radius: actor.radius,
            state: actor.state,
            act: actor.action.zip(whole).map(|(now, whole)| act(&now, whole, boost, locale)),
            block: actor.block,
            is_frozen: actor.is_frozen,
            hp: gauge(actor.hp),
            stamina: gauge(actor.stamina),
            poise: gauge(actor.poise),
            is_exhausted: actor.is_exhausted,
            awareness: actor.awareness,
            phase: actor.phase.map(|phase| locale.look(phase)),
            marks: insight.map(|insight| locale.marks(insight)).unwrap_or_default(),
            in_transition: actor.in_transition,
            is_enraged: actor.is_enraged,
            aura: boost.and_then(|boost| boost.aura.clone()),
            statuses: view.statuses(actor.id).map(|status| badge(status, locale)).collect(),
            is_ally: actor.side == Side::PLAYERS.0,
            side: actor.side,
            is_vital: fight.is_vital(rules, actor.id),
            shares_hp: actor.shares_hp,
            presence: actor.presence,
            stun: actor.stun,
            escape: actor.escape.map(gauge),
            barrier: actor.barrier.map(gauge),
            limbs: things::limbs(view, actor.id, locale),
            is_prop: actor.is_prop,
            is_riding: actor.mount.is_some(),
            is_usable: view.player().usable == Some(actor.id),
        }
    }

    fn kit(&self, view: View, locale: Locale) -> Kit {
        let (rules, loadout, player) = (&*self.rules, self.loadout(), view.player());
        let weapon = loadout.weapon.map(|id| &rules.weapons[id]);
        let began_with = self.setup.build.map_or(&[][..], |id| &rules.builds[id].items);
        let items = rules.items.iter().filter_map(|(id, _)| {
            let slot = id.index() as u16;
            let count = view.inventory().find(|it| it.item == Some(slot)).map_or(0, |it| it.count);
            (count > 0 || began_with.iter().any(|(item, _)| *item == id)).then(|| Item {
                look: locale.look(Gear::Item(id).label(rules)),
                slot,
                count,
                is_reusable: rules.actions[rules.items[id]].is_reusable,
            })
        });
        let shield = loadout.shield.filter(|_| !loadout.is_two_handed);
        Kit {
            lock: player.lock.and_then(|id| view.actor(id)).map(|it| it.actor.to_string()),
            noise: player.noise,
            weapon: weapon.map(|weapon| locale.look(&weapon.label)),
            category: weapon.and_then(|it| it.category.as_ref()).map(|label| label.id.clone()),
            looks: loadout.parts(rules).filter_map(|part| part.look.clone()).collect(),
            shield: shield.map(|id| locale.look(&rules.shields[id].label)),

            items: items.collect(),
            resources: (view.resources(player.id))
                .map(|it| Resource { look: locale.look(it.resource), amount: gauge(it.amount) })
                .collect(),
        }
    }
}

fn verdict(view: View, locale: Locale) -> Option<GameResult> {
    let time = span(Unit::Ticks, view.tick());
    Some(match view.outcome()? {
        Outcome::Win => locale.verdict(Outcome::Win, msg!("verdict-won-in", time)),
        outcome => locale.verdict(outcome, msg!("verdict-lost-after", time)),
    })
}

fn act(now: &ActionView, whole: &Action, boost: Option<&Label>, locale: Locale) -> Act {
    let [opens, closes] = now.window;
    let number = usize::from(now.strike).min(whole.strikes.len().saturating_sub(1));
    let [from, to] = match now.stage {
        Stage::Windup => {
            let earlier = whole.windows().map(|[_, closes]| closes).take(now.strike.into());
            [earlier.last().unwrap_or(0), opens]
        }
        Stage::Active => [opens, closes],
        _ => [closes, now.length],
    };
    Act {
        id: now.label.id.clone(),
        name: locale.say(now.label),
        kind: now.kind,
        ticket: now.ticket.to_bits(),
        stage: now.stage,
        progress: [now.clock.saturating_sub(from), to - from],
        is_held: now.is_held,
        strike: whole.strikes.get(number).map(|strike| Strike {
            number: number as u8,
            shape: strike.reach.shown(),
            advance: in_millimetres(
                whole.stride_in(number).x.saturating_mul((closes - opens) as Length),
            ),
            is_projectile: strike.projectile().is_some(),
            is_parryable: strike.is_parryable,
            is_blockable: strike.is_blockable,
            is_rollable: strike.is_rollable,
            is_grab: strike.grab.is_some(),
            direction: turn_in_degrees(strike.direction_at(now.clock, now.window)).floor(),
            sweeps_to: turn_in_degrees(strike.direction[1]).floor(),
        }),
        makes_zones: whole.makes_zones,
        lands_at: now.lands_at.map(point),
        motion: now.label.motion.or(boost.and_then(|boost| boost.motion)).map(str::to_owned),
    }
}

fn badge(held: StatusView, locale: Locale) -> Badge {
    if held.is_relic {
        return run::badge(held.status, held.amount as u16, Vec::new(), locale);
    }
    let share =
        |threshold: i32| (i64::from(held.amount) * 100 / i64::from(threshold.max(1))) as i32;
    let build_up = held.threshold.map(share);
    let figure: Arg = match build_up {
        Some(share) => format!("{share}%").into(),
        None => span(Unit::Ticks, held.ticks).into(),
    };
    Badge {
        look: locale.look(held.status),
        figure: figure.say(locale.0),
        text: locale.say(Arg::joined(" · ", [held.status.into(), figure])),
        build_up,
    }
}
