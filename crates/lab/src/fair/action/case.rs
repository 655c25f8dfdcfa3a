//! The circumstances in which an attack is tried: build, phase, place and delays.

use bossforge_action::geometry::{
    Angle, HALF_TURN, Length, METRE, Segment, Vec2, length_of, turn_of, turned,
};
use bossforge_action::rules::{Action, Arena, Spot};
use bossforge_action::{Fight, Quiet, Setup};
use bossforge_boss::Limit;
use bossforge_core::expr::Var;
use bossforge_core::{DiceKey, Label, Number, Time};
use serde::{Serialize, Serializer};

use super::chain::{Chain, Mood};

/// How many distances and angles a range is tried at, with both of its ends.
const DISTANCES: i64 = 4;
const ANGLES: i64 = 3;

/// The farthest at which a move that makes zones, or teleports, is tried.
const FAR: Length = 20 * METRE;
const CENTIMETRE: Length = METRE / 100;

/// One way for an attack to come. Its first move begins on tick 1.
#[derive(Clone, Debug, Serialize)]
pub struct Case<'p> {
    pub build: Option<&'p Label>,
    /// Absent for a monster that has only one.
    pub phase: Option<&'p Label>,
    pub enraged: bool,
    /// In metres, from centre to centre.
    #[serde(serialize_with = "as_decimal")]
    pub distance: Number,
    /// In degrees off the way that the monster faces.
    #[serde(serialize_with = "as_decimal")]
    pub angle: Number,
    /// For each move, the ticks for which its swing is held back.
    pub delays: Vec<Time>,
    #[serde(skip)]
    pub dice: DiceKey,
    #[serde(skip)]
    pub setup: Setup,
    /// The monster's, and the player's.
    #[serde(skip)]
    pub spots: [Spot; 2],
}

fn as_decimal<S: Serializer>(number: &Number, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_f64(number.to_string().parse().map_err(serde::ser::Error::custom)?)
}

impl<'p> Case<'p> {
    pub(super) fn all(chain: &Chain<'p>, setup: &Setup, seed: u64) -> Vec<Self> {
        let (phases, delays) = (&chain.enemy.mind.phases.list, delays(chain));
        let mut cases = Vec::new();
        for (mood, [distance, angle], spots) in openings(chain, setup) {
            cases.extend(delays.iter().map(|delays| Self {
                build: setup.build.map(|id| &chain.rules.builds[id].label),
                phase: (phases.len() > 1).then(|| &phases[mood.phase].label),
                enraged: mood.is_enraged,
                distance,
                angle,
                delays: delays.clone(),
                dice: DiceKey::new(seed, 0),
                setup: Setup { phase: Some((0, mood.phase)), ..setup.clone() },
                spots,
            }));
        }
        cases
    }
}

/// Every mix of each move's shortest and longest delay.
fn delays(chain: &Chain) -> Vec<Vec<Time>> {
    chain.actions().fold(vec![Vec::new()], |so_far, action| {
        let ends = &action.delay[..1 + usize::from(action.delay[0] != action.delay[1])];
        so_far.iter().flat_map(|it| ends.iter().map(|end| [it, &[*end][..]].concat())).collect()
    })
}

/// Each mood, distance and angle at which the chain can begin, with where the two then stand.
fn openings(chain: &Chain, setup: &Setup) -> Vec<(Mood, [Number; 2], [Spot; 2])> {
    let mut openings = Vec::new();
    let arenas: Vec<_> = chain.moods.iter().map(|mood| arena_in(chain, setup, *mood)).collect();
    for distance in distances(chain, setup, &arenas) {
        for angle in angles(chain) {
            for (mood, arena) in chain.moods.iter().zip(&arenas) {
                let known = |var| match var {
                    Var::Distance => Some(distance),
                    Var::Angle => Some(angle),
                    _ => mood.knows(var),
                };
                if let Some([own, player]) = stand(chain, setup, arena, length_of(distance))
                    && chain.can_begin(*mood, &known)
                {
                    let own = Spot { facing: turned(own.facing, turn_of(angle)), ..own };
                    openings.push((*mood, [distance, angle], [own, player]));
                }
            }
        }
    }
    openings
}

/// A phase may have changed it.
fn arena_in<'p>(chain: &Chain<'p>, setup: &Setup, mood: Mood) -> &'p Arena {
    let setup = Setup { phase: Some((0, mood.phase)), ..setup.clone() };
    Fight::start(chain.rules, &setup, DiceKey::new(0, 0), &mut Quiet).arena(chain.rules)
}

/// From touching to the farthest that the chain can reach and the arena can hold.
fn distances(chain: &Chain, setup: &Setup, arenas: &[&Arena]) -> Vec<Number> {
    let nearest = (chain.enemy.body.radius + chain.rules.player.radius) / CENTIMETRE + 1;
    let widest = arenas.iter().map(|it| it.corner.x.max(it.corner.y)).max().unwrap_or(0);
    let reach = chain.actions().map(reach).sum::<i64>().min(2 * i64::from(widest));
    let fits =
        |far: &Length| arenas.iter().any(|it| stand(chain, setup, it, far * CENTIMETRE).is_some());
    let farthest = (nearest..=reach as Length / CENTIMETRE).rev().step_by(50).find(fits);
    let all = [nearest, farthest.unwrap_or(nearest)].map(|it| hundredths(it.into()));
    let range = chain.limits().iter().find_map(|limit| match limit {
        Limit::Distance(range) => Some(*range),
        _ => None,
    });
    spread(all, range, DISTANCES)
}

fn angles(chain: &Chain) -> Vec<Number> {
    let range = chain.limits().iter().find_map(|limit| match limit {
        Limit::Angle(range) => Some(*range),
        _ => None,
    });
    spread([Number::ZERO, Number::whole(180)], range, ANGLES)
}

fn reach(action: &Action) -> i64 {
    let longest = action.strikes.iter().filter_map(|strike| strike.reach.distance()).max();
    let has_no_bound = action.teleports() || action.makes_zones;
    let carried = action.carried_by(action.windows().count() - 1);
    i64::from(longest.unwrap_or(0).max(if has_no_bound { FAR } else { 0 })) + i64::from(carried)
}

fn hundredths(count: i64) -> Number {
    Number::from_millionths(count * 10_000)
}

/// Even steps over a move's own range, and the ends of all that is possible: a reaction or a cycle
/// can bring a move on outside its range.
fn spread([least, most]: [Number; 2], range: Option<[Number; 2]>, count: i64) -> Vec<Number> {
    let [low, high] = range.map_or([least, most], |[low, high]| [low.max(least), high.min(most)]);
    let width = ((high - low).millionths() / hundredths(1).millionths()).max(0);
    let steps = (0..count).map(|step| low + hundredths(width * step / (count - 1)));
    let mut points: Vec<_> = steps.chain([least, most]).collect();
    points.sort();
    points.dedup();
    points
}

/// Places for the monster and the player, face to face in the open, near where their fight starts.
fn stand(chain: &Chain, setup: &Setup, arena: &Arena, distance: Length) -> Option<[Spot; 2]> {
    let encounter = &chain.rules.encounters[setup.encounter];
    let (post, start) = (encounter.members[0].post.at, encounter.start.at);
    let about = |centre: Vec2, facing: Angle| {
        let own = centre - Vec2::polar(facing, distance / 2);
        let player = own + Vec2::polar(facing, distance);
        let is_open = arena.has_room(own, chain.enemy.body.radius)
            && arena.has_room(player, chain.rules.player.radius)
            && arena.is_clear(Segment::new(own, player), 0);
        let back = turned(facing, HALF_TURN);
        is_open.then_some([Spot { at: own, facing }, Spot { at: player, facing: back }])
    };
    let centres = [(post + start).scaled(1, 2), post, start, Vec2::ZERO];
    centres
        .into_iter()
        .find_map(|at| [0, 90].into_iter().find_map(|it| about(at, Angle::degrees(it))))
}
