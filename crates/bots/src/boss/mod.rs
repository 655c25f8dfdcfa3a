//! A stand-in for the game round a boss alone. It plays the boss's moves, lets time pass, and has a
//! `player`, all through the calls that a real game makes.

mod player;
mod walk;

use bossforge_boss::{BossRules, BossState, Bosses, Call, News, PlayerProfile, Situation};
use bossforge_core::{Dice, Hp, Id, Percent, Time};
use bossforge_pack::Problem;

use crate::{BotKind, USUAL_BOT, name};
use player::Player;

/// A boss that has no move to make is asked again on each multiple of this tick.
const RETRY: Time = 6;
/// The clock stops at least this often, so that a replay shows the player moving.
const LONGEST_STEP: Time = 30;

#[derive(Clone, Debug)]
pub struct Bot {
    pub name: String,
    pub kind: BotKind<PlayerProfile>,
}

impl Bot {
    pub fn named(rules: &Bosses, name: &str) -> Result<Self, Problem> {
        let (name, kind) = name::read(name, &rules.bots, &[], |_, ()| ())?;
        Ok(Self { name, kind })
    }

    /// The figures that it plays by. `random` and a dummy take theirs from the average player.
    pub fn profile(&self, rules: &Bosses) -> PlayerProfile {
        let usual = || rules.bots[rules.bots.find(USUAL_BOT).unwrap_or_default()].clone();
        let even = Percent::new(50);
        match &self.kind {
            BotKind::Person(profile) => (**profile).clone(),
            BotKind::Random => PlayerProfile { uptime: even, dodge: even, heals: 0, ..usual() },
            BotKind::Dummy(_) => PlayerProfile {
                interval: 60,
                uptime: Percent::FULL,
                burst: 0,
                distances: usual().distances[..1].to_vec(),
                flank: Percent::ZERO,
                dodge: Percent::ZERO,
                heals: 0,
                defaults: usual().defaults.into_iter().filter(|key| *key == "hp").collect(),
                ..usual()
            },
        }
    }
}

/// Until a bot is seated, its player does nothing, and is hit by every move once it has HP.
#[derive(Clone, Debug, Default)]
pub struct Host {
    player: Option<Player>,
    /// Whether it leaves the ending of moves to somebody else.
    pub is_silent: bool,
    /// When it last asked for a move, and whether that has led to none yet.
    asked: Option<Time>,
    has_waited: bool,
    /// The ticket of the latest move that has landed.
    landed: Option<u32>,
}

impl Host {
    /// Puts a bot, or nobody, in the player's place. The fight may be under way.
    pub fn seat(&mut self, bot: Option<&Bot>, rules: &Bosses, state: &BossState, dice: Dice) {
        self.player = bot.map(|bot| {
            let amounts = if let BotKind::Dummy(amounts) = &bot.kind { &amounts[..] } else { &[] };
            Player::new(bot.profile(rules), amounts.to_vec(), state, dice)
        });
    }

    /// What the game reports as a move's damage lands.
    fn land(&mut self, damage: Hp, state: &BossState) -> Option<Call> {
        let [hp, max_hp] = state.player_hp().filter(|_| damage > 0)?;
        match self.player.as_mut().and_then(Player::avoid) {
            Some(guards) => guards.then_some(Call::Notify { news: News::PlayerGuards }),
            None => Some(Call::SetPlayerHp { hp: (hp - damage).max(0), max_hp }),
        }
    }

    /// Its next call, or nothing once all has been done that is due by the tick `until`. Where it is
    /// stopped on the way makes no difference to the fight.
    pub fn next(&mut self, boss: &BossRules, state: &BossState, until: Time) -> Option<Call> {
        let now = state.now();
        if let Some(call) = self.player.as_mut().and_then(|player| player.act(state)) {
            return Some(call);
        }
        let mut wait = LONGEST_STEP;
        if let Some(((id, ticket), (elapsed, _))) = state.current_move().zip(state.move_progress())
        {
            let (duration, has_landed) = (boss.duration(id), self.landed == Some(ticket));
            self.has_waited = false;
            if !has_landed && elapsed >= duration / 2 {
                self.landed = Some(ticket);
                let damage = boss.plays[id].damage.as_ref().map(|it| it.expr.value(state).floor());
                return self
                    .land(damage.unwrap_or(0), state)
                    .or_else(|| self.next(boss, state, until));
            }
            if elapsed >= duration && !self.is_silent {
                return Some(Call::FinishMove { ticket });
            }
            let next = if has_landed { duration } else { duration / 2 };
            wait = next.checked_sub(elapsed).filter(|left| *left > 0).unwrap_or(1);
        } else if state.is_free() && !boss.mind.selector.moves.is_empty() {
            let is_time = !self.has_waited || now.is_multiple_of(RETRY);
            if is_time && self.asked != Some(now) {
                (self.asked, self.has_waited) = (Some(now), true);
                return Some(Call::NextMove);
            }
            wait = if self.has_waited { RETRY - now % RETRY } else { 1 };
        } else {
            self.has_waited = false;
        }
        let (phase, phases) = (state.mind.phase, &boss.mind.phases);
        let later = &phases.list.rows()[phase.current().index() + 1..];
        let waits = [
            later.iter().any(|phase| phase.when.is_some()).then_some(1),
            phase.next_deadline(phases, Percent::FULL),
            self.player.as_ref().map(|player| player.wait(state)),
            Some(until.checked_sub(now).filter(|left| *left > 0)?),
        ];
        let time = waits.into_iter().flatten().fold(wait.min(LONGEST_STEP), Time::min);
        self.player.iter_mut().for_each(|player| player.pass(time, state));
        Some(Call::Advance { time })
    }
}
