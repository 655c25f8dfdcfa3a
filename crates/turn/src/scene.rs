//! A fight as one actor sees it: the facts that its expressions read, and whom its effects reach.

use bossforge_boss::Situation;
use bossforge_core::expr::{Expr, Facts, Formula, Stat, Var, Who};
use bossforge_core::{MoveId, Number, Percent, Time, figure};

use crate::rarely::rarely;
use crate::rules::{Amount, Attack, Modifier, Rules, Target, Traits};
use crate::state::{Enemy, Fight, Seat, Seats, Tag};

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
        let strongest = self.allies().min_by_key(|(_, ally)| -ally.attack(self.rules));
        strongest.map_or(self.own, |(place, _)| Seat::Enemy(place))
    }

    /// The enemies that the player can hit.
    #[inline]
    pub(crate) fn targetable(&self) -> Seats {
        let open = self.fight.places().filter(|place| self.fight.enemy(*place).is_targetable());
        open.map(Seat::Enemy).collect()
    }

    /// Whom an effect reaches. `foe` is the enemy that the player has chosen or is reacting to.
    #[inline]
    pub(crate) fn reach(&self, target: Target, foe: Option<u8>) -> Seats {
        match (target, self.own, foe) {
            (Target::Own, own, _) => own.into(),
            (Target::Foe | Target::Pierce(_) | Target::AllFoes, Seat::Enemy(_), _) => {
                Seat::Player.into()
            }
            (Target::Foe, _, Some(place)) if self.fight.enemy(place).is_targetable() => {
                Seat::Enemy(place).into()
            }
            _ => Scene::new(self.rules, self.fight, self.own).reach_in_row(target, foe),
        }
    }

    fn reach_in_row(&self, target: Target, foe: Option<u8>) -> Seats {
        let seat = |(place, _)| Seat::Enemy(place);
        let line = || self.targetable().starting_at(foe);
        match target {
            Target::Own => self.own.into(),
            Target::Foe => line().take(1).collect(),
            Target::Pierce(more) => line().take(1 + usize::from(more)).collect(),
            Target::AllFoes => self.targetable(),
            Target::Allies => self.allies().map(seat).collect(),
            Target::Team => self.allies().map(seat).chain([self.own]).collect(),
            Target::WeakestAlly => self.weakest_ally().into(),
            Target::StrongestAlly => self.strongest_ally().into(),
            Target::Leader => self.leader().into_iter().collect(),
            Target::Minions => self.minions().map(seat).collect(),
        }
    }

    /// How many more minions of `leader` could join now, after all who are waiting.
    pub(crate) fn free_places(&self, leader: Tag) -> u16 {
        let standing = self.fight.standing().map(|(_, enemy)| (enemy.leader, 1));
        let waiting = self.fight.waiting.groups().iter().map(|group| (group.leader, group.count));
        let (mut in_row, mut as_minions) = (
            u16::from(self.rules.battle.max_enemies),
            u16::from(self.rules.enemies[leader.kind].max_minions),
        );
        for (serves, count) in standing.chain(waiting) {
            in_row = in_row.saturating_sub(count);
            as_minions = as_minions.saturating_sub(if serves == Some(leader) { count } else { 0 });
        }
        in_row.min(as_minions)
    }

    /// What an actor's statuses add up to for one modifier.
    #[inline(always)]
    pub(crate) fn modifier(&self, seat: Seat, modifier: Modifier) -> i32 {
        let (body, own) = (self.fight.body(seat), || Scene { own: seat, target: seat, ..*self });
        if body.has(Traits::VARIES) {
            let scene = own();
            return rarely(move || scene.evaluate(modifier));
        }
        debug_assert_eq!(body.statuses.term(modifier), own().evaluate(modifier));
        body.statuses.term(modifier)
    }

    fn evaluate(&self, modifier: Modifier) -> i32 {
        let terms = self.fight.body(self.own).statuses.totals(&self.rules.statuses).filter_map(
            |(id, amount)| {
                let formula = self.rules.statuses[id].modifiers[modifier as usize].as_ref()?;
                Some(i64::from(formula.expr.value(&Scene { amount, ..*self }).floor()))
            },
        );
        figure(terms.sum())
    }

    /// An amount's value at the given `scale`, rounded down once. `roll` is how far a roll came
    /// out above its lowest.
    pub(crate) fn value(&self, amount: &Amount, [a, b]: [Percent; 2], roll: u32) -> i32 {
        let (base, share) = match amount {
            Amount::Fixed(value) => (*value, Percent::FULL),
            Amount::Share(share, of) => (self.whole(*of), *share),
            Amount::Between(low, _) => (low.saturating_add_unsigned(roll), Percent::FULL),
            Amount::Formula(Formula { expr: Expr::Read(Var::Amount), .. }) if self.amount > 0 => {
                (self.amount, Percent::FULL)
            }
            Amount::Locked(slot, formula) => match self.enemy().and_then(|enemy| enemy.locked) {
                Some(locked) => (locked[usize::from(*slot)], Percent::FULL),
                // The move has come before the player could see it.
                None => (formula.expr.value(self).floor(), Percent::FULL),
            },
            Amount::Formula(formula) => match formula.expr.value(self) {
                // Its fraction is kept until it has been scaled.
                value if value > Number::ZERO => (1, Percent::from_millionths(value.millionths())),
                value => (value.floor(), Percent::FULL),
            },
        };
        Percent::all_of([share, a, b], base)
    }

    #[inline]
    pub(crate) fn hits(&self, attack: &Attack) -> u8 {
        let hits = match &attack.hits {
            Amount::Fixed(hits) => *hits,
            hits => rarely(move || self.value(hits, [Percent::FULL; 2], 0)),
        };
        hits.clamp(0, Attack::MAX_HITS.into()) as u8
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
            (Stat::Status(id), _) => body.statuses.total(&self.rules.statuses, id),
            (Stat::Attack, Seat::Enemy(place)) => self.fight.enemy(place).attack(self.rules),
            // The player has no attack, and the rest are of real time.
            _ => 0,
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
            Var::Deck(fact) => {
                Number::whole(self.fight.deck.as_ref().map_or(0, |it| it.read(fact)))
            }
            _ => self.enemy().map_or(Number::ZERO, |enemy| enemy.mind.read(var)),
        }
    }
}

impl Situation for Scene<'_> {
    #[inline]
    fn now(&self) -> Time {
        self.now
    }

    fn delay(&self, id: MoveId) -> Time {
        let traits = self.enemy().map(|enemy| self.rules.enemies[enemy.tag.kind].moves[id]);
        traits.map_or(0, |traits| traits.windup_at(self.fight.scale.timers).into())
    }

    fn has_room(&self) -> bool {
        let (tag, row) = (self.enemy().map(|enemy| enemy.tag), self.fight.row_len);
        let is_roomy = |tag: Tag| {
            row < self.rules.battle.max_enemies.min(self.rules.enemies[tag.kind].max_minions)
        };
        tag.is_some_and(|tag| is_roomy(tag) || self.free_places(tag) > 0)
    }
}
