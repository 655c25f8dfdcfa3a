//! Enemies joining the fight. Members, summons and splits all come in by one door.

use bossforge_boss::{Exit, PhaseHost, Trigger};
use bossforge_core::{Hp, Percent, PhaseId};

use super::Play;
use super::cause::{Cause, Origin};
use crate::event::Happening;
use crate::rarely::rarely;
use crate::rules::{EliteId, EnemyId, Member, Rank, Summon};
use crate::sink::Sink;
use crate::state::{Group, Seat, Tag};

#[derive(Clone, Copy)]
pub(super) struct Arrival {
    kind: EnemyId,
    hp: ArrivalHp,
    elite: Option<EliteId>,
    leader: Option<Tag>,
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
    /// Brings as many minions as there is room for.
    pub(super) fn summon(&mut self, place: u8, summon: &Summon, hp: Option<Hp>) {
        if self.may_call() {
            let leader = self.fight.enemy(place).tag;
            let count = self.scene(Seat::Player).free_places(leader).min(summon.count.into());
            self.fight.waiting.push(Group { kind: summon.enemy, hp, leader: Some(leader), count });
            self.admit_arrivals();
        }
    }

    /// The parts have the HP that the enemy had left, unless the effect says otherwise. Those of
    /// one that had none left have their own. The enemy goes when its list of effects ends, so that
    /// it can split into several kinds.
    pub(super) fn split(&mut self, place: u8, summon: &Summon, hp: Option<Hp>) {
        let left = Some(self.fight.enemy(place).body.hp).filter(|left| *left > 0);
        if self.may_call() && self.queue_successors(place, summon, hp.or(left)) {
            self.splitting.add(Seat::Enemy(place));
            self.is_interrupted = true;
        }
    }

    /// Comes after each list of effects.
    pub(super) fn finish_split(&mut self, seat: Seat) {
        if self.is_interrupted
            && let Seat::Enemy(place) = seat
            && self.splitting.remove(seat)
        {
            rarely(move || {
                if !self.is_gone(seat) {
                    self.leave(place, Exit::Split);
                }
                self.admit_arrivals();
            });
        }
    }

    /// Brings in those whom an enemy calls as it dies or leaves.
    pub(super) fn succeed(&mut self, place: u8, summon: &Summon, hp: Option<Hp>) {
        self.queue_successors(place, summon, hp);
        self.admit_arrivals();
    }

    /// They take an enemy's place, and serve its leader. No cap holds them back: those who do not
    /// fit in the row wait until they do.
    fn queue_successors(&mut self, place: u8, summon: &Summon, hp: Option<Hp>) -> bool {
        let leader = self.fight.enemy(place).leader;
        self.fight.waiting.push(Group {
            kind: summon.enemy,
            hp,
            leader,
            count: summon.count.into(),
        })
    }

    /// A newcomer's entrance can make room and call another, so calls share the reactions' limit.
    fn may_call(&mut self) -> bool {
        let may = !self.chain.is_spent();
        self.chain.count += u16::from(may);
        may
    }

    /// Lets waiting newcomers in while there are free places. Each shows an intent, and first acts
    /// in the next round.
    pub(super) fn admit_arrivals(&mut self) {
        while self.fight.row_len < self.rules.battle.places()
            && self.fight.standing().count() < self.rules.battle.max_enemies.into()
            && let Some(Group { kind, hp, leader, .. }) = self.fight.waiting.take_one()
        {
            let hp = hp.map_or(ArrivalHp::Share(Percent::FULL), ArrivalHp::Exactly);
            let arrival = Arrival { kind, hp, elite: None, leader };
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
            self.choose_if_free(place, self.kind(place));
        }
    }

    /// Puts an enemy at the right of the row, and gives its place.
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
        enemy.mind.begin(&kind.mind.counters, phase);
        if kind.mind.phases.list.len() > 1 {
            enemy.body.check_at_hp =
                enemy.mind.phase.quiet_above(&kind.mind.phases, enemy.health());
            fight.needs_settling = true;
        }
        place
    }

    /// Runs everything that happens to an enemy as it comes in.
    pub(super) fn run_entrance(&mut self, place: u8) {
        self.enter_starting_phase(place, |play| play.run_arrival(place));
    }

    fn run_arrival(&mut self, place: u8) {
        let (rules, kind, seat) = (self.rules, self.kind(place), Seat::Enemy(place));
        let (elite, cause) = (self.fight.enemy(place).elite, &Cause::new(seat, Origin::Other));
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
