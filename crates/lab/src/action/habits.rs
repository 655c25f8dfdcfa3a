//! The dull ways to play a fight in real time.

use std::sync::Arc;

use bossforge_action::geometry::{Angle, HALF_TURN, Length, METRE, Vec2};
use bossforge_action::rules::{Arena, BotProfile, Gear, Habit, Means, Moment, Way};
use bossforge_action::{Fight, Gait, Observation, Quiet, TICKS_PER_SECOND};
use bossforge_bots::action::{Bot, Crew};
use bossforge_bots::{BotKind, USUAL_BOT};
use bossforge_core::{DiceKey, Outcome, Percent, Time};

use super::habit_words;
use super::plan::ActionPlan;
use crate::exploit::{Gene, Genome, Habits, Trial, Wording};
use crate::rule_set::Simulator;
use crate::study::Study;

/// Distances and places are in steps of this, and angles in steps of this many to a half turn.
const STEP: Length = METRE / 4;
const ANGLES: i32 = 8;
const CLOSE: Length = 3 * METRE;
const FARTHEST: Length = 24 * METRE;
/// A try is given up once no monster has lost HP for so long.
const STALEMATE: Time = 60 * TICKS_PER_SECOND;
/// The most places that the search starts from.
const SPOTS: usize = 64;

/// The positions in a genome.
const PLACE: usize = 0;
const DISTANCE: usize = 1;
const ANGLE: usize = 2;
const X: usize = 3;
const Y: usize = 4;
const GAIT: usize = 5;
const BLOCKS: usize = 6;
const ATTACK: usize = 7;
const WHEN: usize = 8;
const HITS: usize = 9;
const STAYS: usize = 10;
const DRINKS: usize = 11;

/// What [`PLACE`] can be.
const FACING: i32 = 0;
const LEFT: i32 = 1;
const RIGHT: i32 = 2;
const BESIDE: i32 = 3;
const AT_SPOT: i32 = 4;

const GAITS: [Gait; 3] = [Gait::Run, Gait::Walk, Gait::Sprint];
const MOMENTS: [Moment; 3] = [Moment::Always, Moment::Recovery, Moment::Windup];

pub(super) struct Space<'a, 'p> {
    plan: &'a ActionPlan<'p>,
    usual: &'p BotProfile,
    arena: &'p Arena,
    /// Where the player starts, and its radius.
    start: (Vec2, Length),
    means: Vec<Means>,
}

impl<'a, 'p> Space<'a, 'p> {
    pub(super) fn new(plan: &'a ActionPlan<'p>) -> Self {
        let rules = plan.rules;
        let fight = Fight::start(rules, &plan.setup, DiceKey::new(0, 0), &mut Quiet);
        let observed = Observation::new(rules, &fight);
        let moveset = observed.loadout().weapon.map(|id| &rules.weapons[id].moveset);
        let buttons = [
            Some(Means::Light),
            moveset.and_then(|it| it.heavy.first()).map(|_| Means::Heavy),
            moveset.and_then(|it| it.skill).map(|_| Means::Skill),
            Some(Means::Nothing),
        ];
        let items = rules.items.iter().filter(|(id, action)| {
            observed.owned(Gear::Item(*id)) > 0 && !rules.actions[**action].heals()
        });
        Self {
            plan,
            usual: &rules.bots[rules.bots.find(USUAL_BOT).unwrap_or_default()],
            arena: fight.arena(rules),
            start: (observed.player().at(), observed.player().body().radius),
            means: buttons
                .into_iter()
                .flatten()
                .chain(items.map(|(id, _)| Means::Item(id)))
                .collect(),
        }
    }

    fn habit(&self, genome: &Genome) -> Habit {
        let place = genome[PLACE];
        Habit {
            spot: (place == AT_SPOT).then(|| Vec2::new(genome[X] * STEP, genome[Y] * STEP)),
            distance: Some(genome[DISTANCE] * STEP).filter(|it| *it > 0),
            angle: (place == BESIDE).then(|| genome[ANGLE] * HALF_TURN / ANGLES),
            circle: [(LEFT, Way::Left), (RIGHT, Way::Right)]
                .into_iter()
                .find(|it| it.0 == place)
                .map(|it| it.1),
            gait: GAITS[genome[GAIT] as usize],
            blocks: genome[BLOCKS] == 1,
            attack: self.means[genome[ATTACK] as usize],
            when: MOMENTS[genome[WHEN] as usize],
            hits: genome[HITS] as u8 + 1,
            chases: genome[STAYS] == 0,
        }
    }

    fn plan_of(&self, genome: &Genome, name: &str) -> ActionPlan<'p> {
        let heal_below = if genome[DRINKS] == 1 { self.usual.heal_below } else { Percent::ZERO };
        let profile =
            BotProfile { habit: Some(self.habit(genome)), heal_below, ..self.usual.clone() };
        let bot = Bot { name: name.to_owned(), kind: BotKind::Person(profile.into()) };
        ActionPlan { bots: vec![bot], ..self.plan.clone() }
    }

    /// Where the player starts, the corners, and the places round each obstacle that are nearest to
    /// the start.
    fn spots(&self) -> Vec<Vec2> {
        let ((start, radius), corner) = (self.start, self.arena.corner);
        let room = corner - Vec2::new(radius + STEP, radius + STEP);
        let corners =
            [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(x, y)| Vec2::new(x * room.x, y * room.y));
        let mut sheltered = Vec::new();
        for obstacle in self.arena.obstacles() {
            let (from, to) = (obstacle.spine.from, obstacle.spine.to);
            for centre in [from, to, from + (to - from).scaled(1, 2)] {
                let out = |eighth| {
                    Vec2::polar(Angle::degrees(45 * eighth), obstacle.radius + radius + STEP)
                };
                sheltered.extend((0..8).map(|eighth| centre + out(eighth)));
            }
        }
        sheltered.retain(|spot| self.arena.has_room(*spot, radius));
        sheltered.sort_by_key(|spot| ((*spot - start).length_squared(), *spot));
        sheltered.dedup();
        let every = sheltered.len().div_ceil(SPOTS).max(1);
        [start].into_iter().chain(corners).chain(sheltered.into_iter().step_by(every)).collect()
    }
}

impl<'p> Habits<'p> for Space<'_, 'p> {
    fn genes(&self) -> Vec<Gene> {
        let (corner, one_of) = (self.arena.corner, Gene::one_of);
        vec![
            one_of(5),
            Gene::between(0, FARTHEST / STEP, 6),
            Gene::between(1 - ANGLES, ANGLES, 2),
            Gene::between(-corner.x / STEP, corner.x / STEP, 6),
            Gene::between(-corner.y / STEP, corner.y / STEP, 6),
            one_of(GAITS.len()),
            one_of(2),
            one_of(self.means.len()),
            one_of(MOMENTS.len()),
            Gene::between(0, 5, 1),
            one_of(2),
            one_of(2),
        ]
    }

    fn starts(&self) -> Vec<Genome> {
        let mut places = Vec::new();
        for metres in [0, 2, 3, 4, 5, 6, 8, 11, 15, 19] {
            places.extend([FACING, LEFT, RIGHT].map(|way| [way, metres * METRE / STEP, 0, 0, 0]));
        }
        places.extend([-6, -4, 4, 6, 8].map(|angle| [BESIDE, 0, angle, 0, 0]));
        places.extend(self.spots().iter().map(|it| [AT_SPOT, 0, 0, it.x / STEP, it.y / STEP]));
        let mut starts = Vec::new();
        for place in places {
            let plain = [&place[..], &[0; 6], &[1]].concat();
            let with = |changes: &[(usize, i32)]| {
                let mut genome = plain.clone();
                changes.iter().for_each(|(gene, value)| genome[*gene] = *value);
                genome
            };
            starts.extend([with(&[]), with(&[(WHEN, 1)]), with(&[(STAYS, 1)])]);
            if place[DISTANCE] == 0 && place[PLACE] != AT_SPOT {
                starts.extend([with(&[(WHEN, 1), (BLOCKS, 1)]), with(&[(WHEN, 1), (HITS, 1)])]);
                starts.extend((1..self.means.len() as i32).map(|means| with(&[(ATTACK, means)])));
            }
        }
        starts
    }

    fn tidy(&self, genome: &mut Genome) {
        if (genome[PLACE], genome[ANGLE]) == (BESIDE, 0) {
            genome[PLACE] = FACING;
        }
        let Habit { spot, distance, angle, circle, attack, when, .. } = self.habit(genome);
        let only_follows =
            spot.is_none() && distance.is_none() && angle.is_none() && circle.is_none();
        let is_idle = attack == Means::Nothing;
        let unused = [
            (DISTANCE, spot.is_some()),
            (ANGLE, angle.is_none()),
            (X, spot.is_none()),
            (Y, spot.is_none()),
            (GAIT, only_follows),
            (HITS, is_idle || (only_follows && when == Moment::Always)),
            (WHEN, is_idle),
            (STAYS, is_idle || only_follows),
        ];
        unused
            .into_iter()
            .filter(|(_, is_unused)| *is_unused)
            .for_each(|(gene, _)| genome[gene] = 0);
    }

    fn family(&self, genome: &Genome) -> (&'static str, i32) {
        let kind = match self.habit(genome) {
            Habit { spot: Some(_), .. } => "safe_spot",
            Habit { angle: Some(_), distance: None | Some(..=CLOSE), .. } => "hugging",
            Habit { angle: Some(_), .. } | Habit { circle: Some(_), .. } => "circling",
            Habit { distance: Some(distance), .. } if distance > CLOSE / 2 => "kiting",
            Habit { blocks: true, .. } => "turtling",
            _ => "one_button",
        };
        (kind, genome[WHEN])
    }

    fn try_out(&self, genome: &Genome, number: u64) -> Trial {
        let plan = self.plan_of(genome, "");
        let (rules, key) = (plan.rules, DiceKey::new(plan.seed, number));
        let mut fight = Fight::start(rules, &plan.setup, key, &mut Quiet);
        let mut crew = Crew::new(&plan.bots, rules, &fight, key);
        let work = |fight: &Fight| -> i64 {
            let goals = Observation::new(rules, fight).foes().filter(|it| it.is_goal());
            goals.map(|it| i64::from(it.hp().0) + i64::from(it.barrier())).sum()
        };
        let (mut left, mut done, mut gained_at) = (work(&fight), 0, 0);
        while fight.outcome().is_none() && fight.now() - gained_at < STALEMATE {
            let (controls, reports) = crew.tick(rules, &fight);
            fight
                .step_all(rules, controls, reports, &mut Quiet)
                .expect("a bot gives only legal inputs");
            if fight.now().is_multiple_of(TICKS_PER_SECOND) {
                let gain = std::mem::replace(&mut left, work(&fight)) - left;
                (done, gained_at) =
                    if gain > 0 { (done + gain, fight.now()) } else { (done, gained_at) };
            }
        }
        let observed = Observation::new(rules, &fight);
        let (hp, max_hp) = observed.player().hp();
        let is_won = fight.outcome() == Some(Outcome::Win);
        Trial {
            is_won,
            share: if is_won { [hp.into(), max_hp.into()] } else { [done, done + left] },
            cost: u64::from(fight.now())
                * (observed.allies().count() + observed.foes().count()) as u64,
        }
    }

    fn simulator(&self, genome: &Genome, name: &str) -> Arc<dyn Simulator<'p> + 'p> {
        Arc::new(self.plan_of(genome, name))
    }

    fn wording(&self, genome: &Genome, study: &Study) -> Wording {
        let (habit, drinks) = (self.habit(genome), genome[DRINKS] == 1);
        habit_words::wording(self.plan.rules, habit, drinks, self.family(genome).0, study)
    }
}
