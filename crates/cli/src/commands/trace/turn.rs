//! A match battle in sentences. Each round opens with what the player sees, and goes on with what
//! happens.

use bossforge_boss::{MoveOdds, Reason};
use bossforge_core::{Fingerprint, Label, Outcome};
use bossforge_lab::{Request, RunWatcher, TurnPlan, Watcher};
use bossforge_pack::Problem;
use bossforge_run::{Run, RunHost};
use bossforge_turn::rules::Rules;
use bossforge_turn::{Actor, EnemyView, Event, Fight, Happening, Setup, Sink, Source, StatusView};
use bossforge_words::{Arg, Unit, msg, narrate};

use super::sentences::{Traced, explain, style_of};
use crate::args::Trace;
use crate::output::{BAD, BOLD, DIM, GOOD, NOTABLE, Output, PLAIN};

impl Traced for Rules {
    fn trace(&self, args: &Trace, request: Request, out: &mut Output) -> Result<(), Problem> {
        let plan = TurnPlan::new(self, request)?;
        let outcome = plan.play(args.fight, &mut Story::new(self, args.why, out));
        let is_run_won = outcome == Outcome::Win && self.run.runs.find(request.id).is_some();
        if let Some(level) = plan.level().unlocks(self).filter(|_| is_run_won) {
            let level = narrate::difficulty(level.shown(self));
            out.styled(0, GOOD, msg!("trace-unlocks", level));
        }
        Ok(())
    }
}

struct Story<'a, 'p> {
    rules: &'p Rules,
    why: bool,
    out: &'a mut Output,
    is_in_run: bool,
    /// The round whose heading was printed last.
    round: u32,
    /// Whether what happens now follows from a line above, and is indented under it.
    is_under_action: bool,
    /// The odds behind the choice that comes next.
    odds: Vec<MoveOdds<'p>>,
    /// The choices that have not yet been shown as intents.
    choices: Vec<(Actor<'p>, Reason, Vec<MoveOdds<'p>>)>,
}

impl<'a, 'p> Story<'a, 'p> {
    fn new(rules: &'p Rules, why: bool, out: &'a mut Output) -> Self {
        Self {
            rules,
            why,
            out,
            is_in_run: false,
            round: 0,
            is_under_action: false,
            odds: Vec::new(),
            choices: Vec::new(),
        }
    }

    fn open_round(&mut self, round: u32) {
        if std::mem::replace(&mut self.round, round) != round {
            self.out.line("");
            self.out.bold(msg!("trace-round", round));
            self.is_under_action = false;
        }
    }

    fn intent(&mut self, enemy: &EnemyView) {
        let style = if enemy.intent.is_heavy { BAD } else { PLAIN };
        self.out.styled(4, style, Arg::joined(" ", ["▸".into(), narrate::intent(&enemy.intent)]));
        let latest = self.choices.iter().rfind(|(actor, ..)| *actor == enemy.actor);
        let Some((_, reason, odds)) = latest.filter(|_| self.why) else { return };
        explain(*reason, odds, Unit::Turns, 6, self.out);
    }

    fn warn(&mut self, label: &Label) {
        if let Some(warning) = label.warning.get(self.out.lang) {
            self.out.styled(4, NOTABLE, format!("“{warning}”"));
        }
    }
}

/// One actor's line: `Orc  75/150 HP · defense 10 · 💪5 · Rage`.
fn standing(
    name: Arg,
    (hp, max_hp): (i32, i32),
    defense: i32,
    statuses: &[StatusView],
    notes: Vec<Arg>,
) -> Arg {
    let figures = [
        Some(format!("HP {hp}/{max_hp}").into()),
        (defense > 0).then(|| msg!("trace-defense", defense).into()),
    ];
    let badges = Vec::from_iter(statuses.iter().filter(|it| !it.is_relic).map(narrate::badge));
    let badges = (!badges.is_empty()).then(|| Arg::joined(" ", badges));
    Arg::joined(
        "  ",
        [name, Arg::joined(" · ", figures.into_iter().flatten().chain(badges).chain(notes))],
    )
}

impl<'p> Sink<'p> for Story<'_, 'p> {
    fn wants_odds(&self) -> bool {
        true
    }

    fn event(&mut self, event: Event<'p>) {
        if let Happening::Choice { reason, .. } = event.what {
            self.choices.push((event.actor, reason, std::mem::take(&mut self.odds)));
        }
        let Some(sentence) = narrate::event(&event) else { return };
        self.open_round(event.t);
        let (begins_action, style) = match event.what {
            Happening::Path { .. }
            | Happening::Card { .. }
            | Happening::Item { .. }
            | Happening::Move { .. }
            | Happening::Windup { .. }
            | Happening::Stunned => (Some(true), PLAIN),
            Happening::Damage { source: Source::Status(_), .. } => (Some(false), PLAIN),
            Happening::Transition { .. } | Happening::Phase { .. } | Happening::Enrage => {
                (Some(true), NOTABLE)
            }
            Happening::End { outcome, .. } => (Some(false), style_of(outcome)),
            Happening::StatusEnd { .. } => (None, DIM),
            _ => (None, PLAIN),
        };
        let indent = if self.is_under_action && begins_action.is_none() { 4 } else { 2 };
        self.is_under_action = begins_action.unwrap_or(self.is_under_action);
        self.out.styled(indent, style, sentence);
        match event.what {
            Happening::Move { used: label, .. } | Happening::Transition { phase: label, .. } => {
                self.warn(label)
            }
            Happening::Damage { working: Some(working), .. } if self.why => {
                narrate::working(working)
                    .into_iter()
                    .for_each(|line| self.out.styled(indent + 2, DIM, line));
            }
            _ => {}
        }
    }

    fn odds(&mut self, odds: Vec<MoveOdds<'p>>) {
        self.odds = odds;
    }
}

impl<'p> Watcher<'p> for Story<'_, 'p> {
    fn fight_starts(&mut self, setup: &Setup) {
        self.round = 0;
        self.choices.clear();
        if let Some(id) = setup.environment.filter(|_| self.is_in_run) {
            self.out.plain(msg!("show-environment", name = &self.rules.environments[id].label));
        }
    }

    fn turn_starts(&mut self, fight: &Fight) {
        let view = fight.view(self.rules);
        self.open_round(view.round);
        let player = &view.player;
        let (name, hp) = (msg!("player").into(), (player.hp, player.max_hp));
        self.out.styled(2, BOLD, standing(name, hp, player.defense, &player.statuses, Vec::new()));
        if let Some(deck) = &view.deck {
            let cards = Arg::list(deck.hand.iter().map(|held| held.card));
            self.out.styled(4, PLAIN, msg!("trace-hand", energy = deck.energy, cards));
        }
        for enemy in &view.enemies {
            let name = narrate::actor(enemy.actor);
            let name =
                enemy.elite.map_or(name.clone(), |elite| msg!("with-elite", elite, name).into());
            let enraged = enemy.is_enraged.then(|| msg!("trace-enraged").into());
            let notes = enemy.phase.map(Arg::from).into_iter().chain(enraged).collect();
            let hp = (enemy.hp, enemy.max_hp);
            self.out.styled(2, BOLD, standing(name, hp, enemy.defense, &enemy.statuses, notes));
            self.intent(enemy);
        }
        self.choices.clear();
        self.is_under_action = false;
        self.out.styled(2, DIM, "──");
    }

    fn fight_ends(&mut self, fight: &Fight) {
        self.out.styled(2, DIM, msg!("trace-hash", hash = fight.state_hash().to_string()));
    }
}

impl<'p> RunWatcher<'p> for Story<'_, 'p> {
    fn run_moves(&mut self, host: &dyn RunHost, run: &Run) {
        self.is_in_run = true;
        super::run::news(host, run, self.out);
    }

    fn picks(&mut self, host: &dyn RunHost, run: &Run, option: usize) {
        super::run::pick(host, run, option, self.out);
    }
}
