//! A plan for a boss alone, and the one loop that plays it for `sim` and `trace` alike.

use bossforge_boss::{BossRules, Bosses, Call, PlayerProfile, Transition};
use bossforge_bots::BotKind;
use bossforge_bots::boss::{Bot, Host};
use bossforge_core::{Number, PhaseId, Time};
use bossforge_pack::Problem;
use bossforge_record::boss::{self, Boss, Event};
use bossforge_record::{Hosting, Kind, Listener, RuleSet, Start};

use crate::request::{Circumstances, Request};

#[derive(Clone, Debug)]
pub struct BossPlan<'p> {
    pub(super) rules: &'p Bosses,
    pub(super) index: usize,
    pub(super) bot: Bot,
    phase: PhaseId,
    /// That of its fight 0.
    pub(super) start: Start,
}

impl<'p> BossPlan<'p> {
    pub fn new(rules: &'p Bosses, request: Request) -> Result<Self, Problem> {
        let Request { id, conditions, seed, .. } = request;
        let ((index, phase), bot) =
            (conditions.for_boss(rules, id)?, Bot::named(rules, request.bot)?);
        let (id, conditions, hosting) = (id.to_owned(), conditions.clone(), Hosting::Whole);
        let start = Start { kind: Kind::Boss, id, seed, number: 0, hosting, conditions };
        Ok(Self { rules, index, bot, phase, start })
    }

    pub(super) fn boss(&self) -> &'p BossRules {
        &self.rules.list[self.index]
    }

    /// The same against another player.
    pub(crate) fn by(&self, profile: PlayerProfile) -> Self {
        let bot = Bot { name: self.bot.name.clone(), kind: BotKind::Person(profile.into()) };
        Self { bot, ..self.clone() }
    }

    pub(crate) fn profile(&self) -> PlayerProfile {
        self.bot.profile(self.rules)
    }

    /// Plays fight `number`, and gives it as it ended. `goes_on` sees each call before it is made,
    /// and may stop the fight.
    pub fn play<L: Listener<'p, Event<'p>>>(
        &self,
        number: u64,
        listener: &mut L,
        mut goes_on: impl FnMut(&mut L, Call, &Boss) -> bool,
    ) -> Boss {
        const CHECKED: &str = "a plan has only a boss and a phase that its pack knows";
        let start = Start { number, ..self.start.clone() };
        let mut boss = self.rules.begin(&start, None, listener).expect(CHECKED);
        let mut host = Host::default();
        host.seat(Some(&self.bot), self.rules, &boss.state, bossforge_bots::dice(start.key()));
        while boss.outcome().is_none()
            && let Some(call) = host.next(&boss.rules, &boss.state, boss.limit)
            && goes_on(listener, call, &boss)
        {
            self.rules.take(&mut boss, boss::Call::Report(call), listener).expect(CHECKED);
        }
        boss
    }

    pub(super) fn circumstances(&self) -> Circumstances<'p> {
        let phases = &self.boss().mind.phases.list;
        let phase = self.start.conditions.phase.as_ref().map(|_| &phases[self.phase].label);
        Circumstances { phase, defaults: self.defaults(), ..Circumstances::default() }
    }

    /// The keys that the pack leaves out, apart from those that could change nothing.
    fn defaults(&self) -> Vec<(String, String)> {
        let (boss, profile) = (self.boss(), self.profile());
        let hurts = boss.plays.rows().iter().any(|play| play.damage.is_some());
        let matters = |key: &str| hurts || !["hp", "dodge", "guard", "heals"].contains(&key);
        let own = profile.entries().into_iter();
        let own = own.filter(|(key, _)| profile.defaults.contains(key) && matters(key));
        let mut all = Vec::from_iter(own.map(|(key, value)| (format!("player.{key}"), value)));
        let seconds = |ticks: Time| {
            format!("\"{}s\"", Number::from_millionths(i64::from(ticks) * 100 / 60 * 10_000))
        };
        for (id, each) in boss.mind.selector.moves.iter() {
            if boss.plays[id].duration.is_none() {
                all.push((format!("move.{}.duration", each.label.id), seconds(boss.duration(id))));
            }
        }
        for phase in boss.mind.phases.list.rows() {
            if let Transition::Signal { timeout } = phase.transition {
                all.push((format!("phase.{}.duration", phase.label.id), seconds(timeout)));
            }
        }
        if !hurts {
            all.push(("move.*.damage".to_owned(), "0".to_owned()));
        }
        all
    }
}
