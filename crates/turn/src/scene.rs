//! A fight as one actor sees it: the facts that its expressions read, and whom its effects reach.

use bossforge_boss::Situation;
use bossforge_core::expr::{Expr, Facts, Stat, Var, Who};
use bossforge_core::{Number, Percent, Time, figure};

use crate::fight::Fight;
use crate::rules::{Amount, Modifier, Rules, Status, Target};
use crate::state::{Enemy, MAX_ENEMIES, Seat, Tag};

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) fight: &'a Fight,
    pub(crate) own: Seat,
    /// Whom the effect at hand lands on.
    pub(crate) target: Seat,
    pub(crate) now: Time,
    pub(crate) amount: i32,
    pub(crate) damage: i32,
}

/// A set of seats. Iterating gives the enemies from the left, and then the player.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seats(u8);

impl<'a> Scene<'a> {
    #[inline]
    pub(crate) fn new(rules: &'a Rules, fight: &'a Fight, own: Seat) -> Self {
        Self { rules, fight, own, target: own, now: fight.round(), amount: 0, damage: 0 }
    }

    #[inline]
    fn enemy(&self) -> Option<&'a Enemy> {
        match self.own {
            Seat::Player => None,
            Seat::Enemy(place) => Some(self.fight.enemy(place)),
        }
    }

    fn allies(&self) -> impl Iterator<Item = (u8, &'a Enemy)> {
        let own = self.own;
        self.fight
            .standing()
            .filter(move |(place, _)| own != Seat::Player && own != Seat::Enemy(*place))
    }

    fn minions(&self) -> impl Iterator<Item = (u8, &'a Enemy)> {
        let tag = self.enemy().map(|enemy| enemy.tag);
        self.allies().filter(move |(_, ally)| ally.leader == tag)
    }

    fn leader(&self) -> Option<Seat> {
        self.fight.place_of(self.enemy()?.leader?).map(Seat::Enemy)
    }

    fn weakest_ally(&self) -> Seat {
        let cross = |a: &Enemy, b: &Enemy| i64::from(a.body.hp) * i64::from(b.body.max_hp);
        let weakest = self.allies().min_by(|(_, a), (_, b)| cross(a, b).cmp(&cross(b, a)));
        weakest.map_or(self.own, |(place, _)| Seat::Enemy(place))
    }

    fn strongest_ally(&self) -> Seat {
        let strongest =
            self.allies().min_by_key(|(_, ally)| -self.rules.enemies[ally.tag.kind].attack);
        strongest.map_or(self.own, |(place, _)| Seat::Enemy(place))
    }

    /// The enemies that the player can hit.
    #[inline]
    pub(crate) fn targetable(&self) -> impl Iterator<Item = u8> {
        let places = self.fight.standing().map(|(place, _)| place);
        places.filter(|place| !self.has_status(Seat::Enemy(*place), |status| status.untargetable))
    }

    /// Whom an effect reaches. `foe` is the enemy that the player has chosen or is reacting to.
    #[inline]
    pub(crate) fn reach(&self, target: Target, foe: Option<u8>) -> Seats {
        match (target, self.own) {
            (Target::Own, own) => own.into(),
            (Target::Foe | Target::Pierce(_) | Target::AllFoes, Seat::Enemy(_)) => {
                Seat::Player.into()
            }
            _ => self.reach_in_row(target, foe),
        }
    }

    fn reach_in_row(&self, target: Target, foe: Option<u8>) -> Seats {
        let seat = |(place, _)| Seat::Enemy(place);
        let from_foe = |count: usize| {
            let mut line = self.targetable().skip_while(|place| Some(*place) < foe).peekable();
            let is_there = foe.is_none() || line.peek().copied() == foe;
            line.take(if is_there { count } else { 0 }).map(Seat::Enemy).collect()
        };
        match target {
            Target::Own => self.own.into(),
            Target::Foe => from_foe(1),
            Target::Pierce(more) => from_foe(1 + usize::from(more)),
            Target::AllFoes => self.targetable().map(Seat::Enemy).collect(),
            Target::Allies => self.allies().map(seat).collect(),
            Target::Team => self.allies().map(seat).chain([self.own]).collect(),
            Target::WeakestAlly => self.weakest_ally().into(),
            Target::StrongestAlly => self.strongest_ally().into(),
            Target::Leader => self.leader().into_iter().collect(),
            Target::Minions => self.minions().map(seat).collect(),
        }
    }

    /// How many newcomers could join now as minions of `leader`, if `waiting` are on their way.
    pub(crate) fn room(
        &self,
        leader: Option<Tag>,
        waiting: impl Iterator<Item = Option<Tag>> + Clone,
    ) -> usize {
        let leaders = self.fight.standing().map(|(_, enemy)| enemy.leader).chain(waiting);
        let in_row =
            usize::from(self.rules.battle.max_enemies).saturating_sub(leaders.clone().count());
        leader.map_or(in_row, |tag| {
            let minions = leaders.filter(|other| *other == leader).count();
            in_row
                .min(usize::from(self.rules.enemies[tag.kind].max_minions).saturating_sub(minions))
        })
    }

    #[inline]
    pub(crate) fn has_status(&self, seat: Seat, is_it: impl Fn(&Status) -> bool) -> bool {
        self.fight.body(seat).statuses.all().iter().any(|held| is_it(&self.rules.statuses[held.id]))
    }

    #[inline]
    pub(crate) fn is_stunned(&self, seat: Seat) -> bool {
        self.has_status(seat, |status| status.skips_turn)
    }

    /// What an actor's statuses add up to for one term of the damage formula.
    #[inline]
    pub(crate) fn modifier(&self, seat: Seat, modifier: Modifier) -> i32 {
        let statuses = &self.fight.body(seat).statuses;
        let is_relevant = |status: &Status| status.modifiers[modifier as usize].is_some();
        if !self.has_status(seat, is_relevant) {
            return 0;
        }
        let terms = statuses.totals().filter_map(|(id, amount)| {
            Some(i64::from(
                match &self.rules.statuses[id].modifiers[modifier as usize].as_ref()?.expr {
                    Expr::Read(Var::Amount) => amount,
                    expr => expr.value(&Scene { own: seat, target: seat, amount, ..*self }).floor(),
                },
            ))
        });
        figure(terms.sum())
    }

    /// An amount's value at the given `scale`, rounded down once. `roll` picks one of n outcomes.
    #[inline]
    pub(crate) fn value(&self, amount: &Amount, [a, b]: [Percent; 2], roll: u32) -> i32 {
        let (base, share) = match amount {
            Amount::Fixed(value) => (*value, Percent::FULL),
            Amount::Share(share, of) => (self.whole(*of), *share),
            Amount::Between(low, _) => (low.saturating_add_unsigned(roll), Percent::FULL),
            Amount::Formula(formula) => match formula.expr.value(self) {
                // Its fraction is kept until it has been scaled.
                value if value > Number::ZERO => (1, Percent::from_millionths(value.millionths())),
                value => (value.floor(), Percent::FULL),
            },
        };
        Percent::all_of([share, a, b], base)
    }

    /// What the difficulty and an elite modifier multiply this actor's own attacks by.
    #[inline]
    pub(crate) fn attack_scale(&self) -> [Percent; 2] {
        self.enemy().map_or([Percent::FULL; 2], |enemy| {
            [
                self.fight.scale.attack,
                enemy.elite.map_or(Percent::FULL, |id| self.rules.elites[id].attack),
            ]
        })
    }

    #[inline]
    fn stat(&self, who: Who, stat: Stat) -> i32 {
        let seat = match who {
            Who::Own => self.own,
            Who::Player => Seat::Player,
            Who::Target => self.target,
            Who::WeakestAlly => self.weakest_ally(),
            Who::Leader => match self.leader() {
                Some(leader) => leader,
                None => return 0,
            },
        };
        let body = self.fight.body(seat);
        match (stat, seat) {
            (Stat::Hp, _) => body.hp,
            (Stat::MaxHp, _) => body.max_hp,
            (Stat::Defense, _) => body.defense,
            (Stat::Status(id), _) => body.statuses.total(id),
            (Stat::Attack, Seat::Enemy(place)) => {
                self.rules.enemies[self.fight.enemy(place).tag.kind].attack
            }
            (Stat::Attack, Seat::Player) => 0,
        }
    }

    #[inline]
    fn whole(&self, var: Var) -> i32 {
        match var {
            Var::Of(who, stat) => self.stat(who, stat),
            _ => self.read(var).floor(),
        }
    }
}

impl Facts for Scene<'_> {
    fn read(&self, var: Var) -> Number {
        let count = |count: usize| Number::whole(count as u32);
        match var {
            Var::Of(who, stat) => Number::whole(self.stat(who, stat)),
            Var::Now => Number::whole(self.now),
            Var::Amount => Number::whole(self.amount),
            Var::Damage => Number::whole(self.damage),
            Var::Allies => count(self.allies().count()),
            Var::HurtAllies => {
                count(self.allies().filter(|(_, ally)| ally.body.hp < ally.body.max_hp).count())
            }
            Var::Minions => count(self.minions().count()),
            Var::MinionsEver => Number::whole(self.enemy().map_or(0, |enemy| enemy.minions_ever)),
            _ => self.enemy().map_or(Number::ZERO, |enemy| enemy.mind.read(var)),
        }
    }
}

impl Situation for Scene<'_> {
    #[inline]
    fn now(&self) -> Time {
        self.now
    }

    fn has_room(&self) -> bool {
        self.room(self.enemy().map(|enemy| enemy.tag), std::iter::empty()) > 0
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self(match seat {
            Seat::Player => 1 << MAX_ENEMIES,
            Seat::Enemy(place) => 1 << place,
        })
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |set, seat| set | Self::from(seat).0))
    }
}

impl Iterator for Seats {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let place = self.0.trailing_zeros() as u8;
        self.0 &= self.0.checked_sub(1)?;
        Some(if usize::from(place) == MAX_ENEMIES { Seat::Player } else { Seat::Enemy(place) })
    }
}
