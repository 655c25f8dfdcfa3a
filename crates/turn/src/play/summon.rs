//! Enemies joining the fight. Members, summons and splits all come in by one door.

use bossforge_boss::{MAX_REACTIONS_PER_STEP, Trigger};
use bossforge_core::{Hp, Percent, PhaseId};

use super::Play;
use super::effect::{Cause, Origin};
use crate::event::{Happening, Sink};
use crate::rules::{EliteId, EnemyId, Member, Rank, Summon};
use crate::state::{MAX_ENEMIES, Seat, Tag};

#[derive(Clone, Copy)]
pub(super) struct Arrival {
    kind: EnemyId,
    hp: ArrivalHp,
    elite: Option<EliteId>,
    pub(super) leader: Option<Tag>,
}

#[derive(Clone, Copy)]
enum ArrivalHp {
    /// A share of its own, which the difficulty then scales.
    Share(Percent),
    Exactly(Hp),
}

impl Arrival {
    #[inline]
    pub(super) fn member(member: &Member, elite: Option<EliteId>) -> Self {
        Self { kind: member.enemy, hp: ArrivalHp::Share(member.hp), elite, leader: None }
    }
}

impl<'p, S: Sink<'p>> Play<'_, 'p, S> {
    pub(super) fn summon(&mut self, place: u8, summon: &Summon, hp: Option<Hp>) {
        self.call(summon, hp, Some(self.fight.enemy(place).tag));
    }

    /// The parts have the HP that the enemy had left, unless the effect says otherwise, and they
    /// serve its leader. Those of one that had none left have their own.
    pub(super) fn split(&mut self, place: u8, summon: &Summon, hp: Option<Hp>) {
        let enemy = self.fight.enemy(place);
        let (hp, leader) = (hp.or(Some(enemy.body.hp).filter(|left| *left > 0)), enemy.leader);
        if !enemy.body.is_gone {
            self.leave(place, Happening::Split);
        }
        self.call(summon, hp, leader);
    }

    /// Brings as many newcomers as there is room for.
    fn call(&mut self, summon: &Summon, hp: Option<Hp>, leader: Option<Tag>) {
        // A newcomer's entrance can make room and call another, so calls share the reactions' limit.
        if self.reactions_run >= MAX_REACTIONS_PER_STEP {
            return;
        }
        self.reactions_run += 1;
        let waiting = self.arrivals.iter().map(|arrival| arrival.leader);
        let room = self.scene(Seat::Player).room(leader, waiting);
        let hp = hp.map_or(ArrivalHp::Share(Percent::FULL), ArrivalHp::Exactly);
        let arrival = Arrival { kind: summon.enemy, hp, elite: None, leader };
        self.arrivals.extend(std::iter::repeat_n(arrival, room.min(summon.count.into())));
        self.admit_arrivals();
    }

    /// Lets waiting newcomers in while there are free places. Each shows an intent, and first acts
    /// in the next round.
    #[inline]
    pub(super) fn admit_arrivals(&mut self) {
        while usize::from(self.fight.row_len) < MAX_ENEMIES
            && let Some(arrival) = self.arrivals.pop_at(0)
        {
            let place = self.take_place(arrival, PhaseId::default());
            self.emit(Seat::Enemy(place), |fight| Happening::Summon {
                hp: fight.enemy(place).body.hp,
            });
            if let Some(leader) = arrival.leader.and_then(|tag| self.fight.place_of(tag)) {
                let ever = &mut self.fight.enemy_mut(leader).minions_ever;
                *ever = ever.saturating_add(1);
            }
            self.run_entrance(place);
            self.review_phase(place, self.fight.round());
            self.choose_if_free(place);
        }
    }

    /// Puts an enemy at the right of the row, and gives its place.
    #[inline(always)]
    pub(super) fn take_place(&mut self, arrival: Arrival, phase: PhaseId) -> u8 {
        let (rules, fight) = (self.rules, &mut *self.fight);
        let kind = &rules.enemies[arrival.kind];
        let (tag, place) = (fight.census.next_tag(arrival.kind), fight.row_len);
        let mut dice = tag.dice(rules, fight.key);
        let max_hp = match arrival.hp {
            ArrivalHp::Exactly(hp) => hp,
            ArrivalHp::Share(share) => {
                let elite = arrival.elite.map_or(Percent::FULL, |id| rules.elites[id].hp);
                Percent::all_of([share, fight.scale.hp, elite], kind.hp.roll(&mut dice))
            }
        }
        .max(1);
        fight.row_len += 1;
        // A place that is not in use holds the default enemy.
        let enemy = fight.enemy_mut(place);
        (enemy.tag, enemy.elite, enemy.leader) = (tag, arrival.elite, arrival.leader);
        (enemy.body.hp, enemy.body.max_hp, enemy.initial_max_hp) = (max_hp, max_hp, max_hp);
        (enemy.body.defense, enemy.body.max_defense) = (kind.defense, kind.max_defense);
        enemy.body.statuses.derive(&rules.statuses, kind.traits());
        enemy.attack_roll = kind.attack.roll(&mut dice) - kind.attack.low;
        enemy.body.dice = dice;
        enemy.mind.begin(&kind.mind, phase);
        if kind.mind.phases.list.len() > 1 {
            enemy.body.alarm = enemy.mind.phase.quiet_above(&kind.mind.phases, enemy.health());
            fight.needs_settling = true;
        }
        place
    }

    /// Runs everything that happens to an enemy as it comes in.
    #[inline(always)]
    pub(super) fn run_entrance(&mut self, place: u8) {
        let (rules, kind, seat) = (self.rules, self.kind(place), Seat::Enemy(place));
        let enemy = self.fight.enemy(place);
        let (elite, phase, cause) =
            (enemy.elite, enemy.mind.phase.current(), &Cause::new(seat, Origin::Other));
        for entered in kind.mind.phases.entered_by(phase) {
            let enemy = self.fight.enemy_mut(place);
            if let Some(hp) = kind.mind.phases.hp_on_entry(entered, enemy.health()) {
                enemy.body.hp = hp;
                self.fight.raise_alarm(place);
            }
            if entered != PhaseId::default()
                || !kind.mind.phase_effects[entered].on_enter.is_empty()
            {
                self.run_entry(place, entered);
            }
        }
        if let Some(id) = elite {
            self.run(&rules.elites[id].on_spawn, cause);
        }
        if let Some(id) = self.fight.environment {
            self.run(&rules.environments[id].enemies, cause);
        }
        if kind.rank == Rank::Boss {
            self.fight.level.tiers(rules).for_each(|tier| self.run(&tier.bosses, cause));
        }

        if self.may_react(seat) {
            self.react(seat, Trigger::Spawn, None, 0);
        }
    }
}
