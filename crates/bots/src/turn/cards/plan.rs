//! A card that is planned. The bot lists the ways to spend its hand, on a copy of the fight. It
//! plays the most promising on for some rounds, many times and with dice of its own, and takes the
//! first step of the one that costs it the least HP.

use arrayvec::ArrayVec;
use bossforge_core::{Dice, DiceKey, Id, Time};
use bossforge_turn::rules::Pile;
use bossforge_turn::{Fight, Hand, Input, Observation, Outcome, Quiet};

use super::glance;
use super::outlook::Outlook;
use crate::turn::judge::HP;

/// The most inputs in one line, and that are tried in listing the lines.
const LONGEST: usize = 8;
const MAX_TRIES: u32 = 300;
/// For each heat: how many lines are in it, and how many more times each is played on.
const HEATS: [(usize, u64); 3] = [(8, 6), (4, 12), (2, 24)];
/// For how many rounds a line is played on.
const HORIZON: Time = 6;

/// A card's place in the hand and its target, or with none at all, a choice of that card.
type Step = (u8, Option<Option<u8>>);

fn input((card, play): Step) -> Input<'static> {
    play.map_or(Input::Choose { card }, |target| Input::Card { card, target })
}

/// One way to go on with the turn.
#[derive(Clone, Default)]
struct Line {
    steps: ArrayVec<Step, LONGEST>,
    /// Whether it stops at a draw. The rest of the turn then waits for what comes.
    is_open: bool,
    /// The same for all lines that use the same cards on the same targets.
    key: u64,
    /// The score of what its cards do beyond plain figures.
    extra: i64,
    /// Its score by rules of thumb.
    promise: i64,
    /// The sum of its scores when it was played on.
    total: i64,
}

pub(super) fn turn(outlook: &Outlook, dice: &mut Dice) -> Input<'static> {
    let (observed, seed) = (outlook.observed, dice.word());
    let mut list = List { outlook, lines: Vec::new(), tries: 0 };
    let mut fight = observed.imagine(DiceKey::new(seed, u64::MAX));
    list.extend(&fight, Line::default());
    let (mut lines, mut played) = (list.lines, 0);
    lines.sort_by_key(|line| -line.promise);
    for (size, times) in HEATS {
        lines.truncate(size);
        if lines.iter().all(|line| line.steps.first() == lines[0].steps.first()) {
            break;
        }
        // Every line meets the same dice.
        for key in (played..played + times).map(|number| DiceKey::new(seed, number)) {
            for line in &mut lines {
                observed.imagine_in(&mut fight, key);
                line.total += play_on(outlook, line, &mut fight);
            }
        }
        played += times;
        lines.sort_by_key(|line| (-line.total, -line.promise));
    }
    match lines.first() {
        Some(line) => line.steps.first().map_or(Input::Pass, |step| input(*step)),
        None => glance::turn(outlook, None, || false),
    }
}

struct List<'a> {
    outlook: &'a Outlook<'a>,
    /// Of each key, the most promising.
    lines: Vec<Line>,
    tries: u32,
}

impl List<'_> {
    /// Lists a line that has led to `fight`, and all that go on from it.
    fn extend(&mut self, fight: &Fight, mut line: Line) {
        let (bot, rules) = (self.outlook.bot, self.outlook.observed.rules());
        let seen = Observation::new(rules, fight);
        let Some(hand) = seen.hand() else { return };
        let now = Outlook::new(bot, seen, hand, true);
        line.is_open |= line.steps.is_full();
        let goes_on = !line.is_open && fight.outcome().is_none() && !seen.is_stunned();
        if !goes_on || hand.choice().is_none() {
            self.keep(Line { promise: self.promise(fight, &now, &line), ..line.clone() });
        }
        for step in steps(&now).into_iter().filter(|_| goes_on) {
            if self.tries >= MAX_TRIES && !line.steps.is_empty() {
                return;
            }
            self.tries += 1;
            let (id, mut after, mut line) =
                (hand.cards()[usize::from(step.0)], fight.clone(), line.clone());
            if after.step(rules, &input(step), &mut Quiet).is_ok() {
                let aim = step.1.map_or(0, |target| target.map_or(1, |place| 2 + u64::from(place)));
                line.steps.push(step);
                line.key = line.key.wrapping_add(mixed((id.index() as u64) << 8 | aim));
                line.extra += if step.1.is_some() { now.gift(id).extra } else { 0 };
                line.is_open = has_drawn(hand, Hand::of(rules, &after));
                self.extend(&after, line);
            }
        }
    }

    fn keep(&mut self, line: Line) {
        match self.lines.iter_mut().find(|other| other.key == line.key) {
            Some(other) if other.promise < line.promise => *other = line,
            Some(_) => {}
            None => self.lines.push(line),
        }
    }

    /// Energy that an open line has left is taken to be spent as usual.
    fn promise(&self, fight: &Fight, now: &Outlook, line: &Line) -> i64 {
        let (rate, seen) = (self.outlook.rate, now.observed);
        if fight.outcome().is_some() {
            return standing(self.outlook, fight) + self.outlook.work * rate;
        }
        let spare = if line.is_open { i64::from(now.hand.energy()) + 1 } else { 0 };
        let loss = (now.threat - i64::from(seen.defense().0)).max(0);
        standing(self.outlook, fight) - loss * HP
            + line.extra
            + spare * now.bot.lore.per_energy * rate
    }
}

/// What can be done next, with each kind of card once.
fn steps(now: &Outlook) -> Vec<Step> {
    let (hand, mut steps) = (now.hand, Vec::new());
    let is_free_to_aim = now.bot.ordered_target(now.observed).is_none();
    for (place, &id) in (0..).zip(hand.cards()) {
        if hand.cards()[..place.into()].contains(&id) {
            continue;
        } else if hand.choice().is_some() {
            steps.push((place, None));
        } else if hand.price(id).is_ok() {
            steps.push((place, Some(now.target)));
            let others = now.observed.enemies().filter(|it| Some(it.place) != now.target);
            let others =
                others.filter(|it| is_free_to_aim && it.is_targetable && now.card(id).is_aimed);
            steps.extend(others.map(|enemy| (place, Some(Some(enemy.place)))));
        }
    }
    // The tries may run out, so the best by rules of thumb come first.
    steps.sort_by_key(|(place, play)| {
        let id = hand.cards()[usize::from(*place)];
        let worth = glance::worth_keeping(now, id, hand.choice().unwrap_or(Pile::Exhaust));
        play.map_or((false, worth), |target| (target != now.target, -worth))
    });
    steps
}

/// Whether chance has had a say in what the hand holds.
fn has_drawn(before: Hand, after: Option<Hand>) -> bool {
    after.is_some_and(|after| {
        after.pile(Pile::Draw) != before.pile(Pile::Draw)
            || after.cards().len() + 1 != before.cards().len()
    })
}

fn mixed(number: u64) -> u64 {
    let number = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (number ^ number >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// Plays a line and then some rounds by rules of thumb, and gives the score of how that ends.
fn play_on(outlook: &Outlook, line: &Line, fight: &mut Fight) -> i64 {
    let (rules, last) = (outlook.observed.rules(), fight.round() + HORIZON);
    let inputs = line.steps.iter().map(|step| input(*step));
    for input in inputs.chain((!line.is_open).then_some(Input::Pass)) {
        fight.step(rules, &input, &mut Quiet).ok();
    }
    while fight.outcome().is_none() && fight.round() < last {
        let seen = Observation::new(rules, fight);
        let input = match seen.hand().filter(|_| !seen.is_stunned()) {
            Some(hand) => {
                glance::turn(&Outlook::new(outlook.bot, seen, hand, true), None, || false)
            }
            None => Input::Pass,
        };
        fight.step(rules, &input, &mut Quiet).expect("a bot gives only legal inputs");
    }
    standing(outlook, fight) - i64::from(fight.round())
}

/// The player's HP, less what the work that is left will cost at the rate that held `before`.
fn standing(before: &Outlook, fight: &Fight) -> i64 {
    let seen = Observation::new(before.observed.rules(), fight);
    let (hp, max_hp) = seen.hp();
    let work = seen
        .enemies()
        .map(|it| i64::from(it.hp) + i64::from(it.max_hp) * seen.bars_to_come(it.place) as i64);
    let is_lost = fight.outcome().is_some_and(|outcome| outcome != Outcome::Win);
    i64::from(if is_lost { -max_hp / 2 } else { hp }) * HP - work.sum::<i64>() * before.rate
}
