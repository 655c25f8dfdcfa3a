//! What stays the same through a fight: the ground, and who can be on it.

use bossforge_action::geometry::{Vec2, arc_in_degrees, in_millimetres};
use bossforge_action::rules::{self, Enemy, EnemyId};

use super::Arena;
use crate::locale::Locale;
use crate::protocol::{Ground, Hazard, Monster, Point, Scene, Wall};

fn point(at: Vec2) -> Point {
    [at.x, at.y].map(in_millimetres)
}

impl Arena {
    pub(super) fn setting(&self, locale: Locale) -> Scene {
        let cast = self.cast().into_iter().map(|enemy| Monster {
            look: locale.look(&enemy.label),
            rank: enemy.rank,
            sight: in_millimetres(enemy.senses.sight),
            cone: arc_in_degrees(enemy.senses.half_cone),
            hearing: enemy.senses.hearing.of(100),
        });
        let grounds = self.arenas().map(|arena| self.ground(arena, locale));
        Scene { grounds: grounds.collect(), cast: cast.collect() }
    }

    /// The one that the fight begins in, and those that it can change to.
    pub(super) fn arenas(&self) -> impl Iterator<Item = &rules::Arena> {
        let encounter = &self.rules.encounters[self.fight().encounter()];
        let ids = [&encounter.arena].into_iter().chain(&encounter.later_arenas);
        ids.map(|id| &self.rules.arenas[*id])
    }

    fn ground(&self, arena: &rules::Arena, locale: Locale) -> Ground {
        let walls = arena.obstacles().iter().map(|obstacle| Wall {
            from: point(obstacle.spine.from),
            to: point(obstacle.spine.to),
            radius: in_millimetres(obstacle.radius),
        });
        let hazards = arena.patches.iter().map(|patch| Hazard {
            look: locale.look(&self.rules.zones[patch.hazard].label),
            at: point(patch.at),
            radius: in_millimetres(patch.radius),
        });
        Ground {
            arena: locale.look(&arena.label),
            corner: point(arena.corner),
            walls: walls.collect(),
            hazards: hazards.collect(),
        }
    }

    /// Each kind of monster that can be in the fight, once.
    pub(super) fn cast(&self) -> Vec<&Enemy> {
        let encounter = &self.rules.encounters[self.fight().encounter()];
        let members = encounter.members.iter().map(|member| member.enemy);
        let mut kinds: Vec<EnemyId> = members.chain(encounter.summonable.iter().copied()).collect();
        kinds.sort_unstable();
        kinds.dedup();
        kinds.into_iter().map(|id| &self.rules.enemies[id]).collect()
    }
}
