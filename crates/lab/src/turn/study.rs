//! Studying a match battle, as a bot plays it or as a person did.

use bossforge_boss::Stay;
use bossforge_bots::Practice;
use bossforge_core::{Actor, Hp, Id, Label, MoveId, Outcome};
use bossforge_pack::{Problem, words_for};
use bossforge_record::battle::{Battle, Call};
use bossforge_record::{Attempt, RuleSet, input};
use bossforge_run::{Run, RunHost};
use bossforge_turn::rules::{CardKind, EnemyId, MAX_COLOURS, Rules};
use bossforge_turn::{Event, Fight, Happening, Input, Observation, Setup, Sink, Source};
use bossforge_words::msg;

use super::plan::{TurnPlan, Watcher};
use crate::run::RunWatcher;
use crate::study::{Blame, Named, Notes, Reply, kind};

/// The means that tell one player from another, by turn. All can be read off a replay.
enum Mark {
    PathLength,
    LongPath,
    Lost,
    Dealt,
    UnspentEnergy,
    /// The first of the shares of each colour, on calm turns and then on those with a heavy intent.
    /// With a deck they are those of each kind of card.
    Colours,
}

pub(super) fn play<'p>(
    plan: &TurnPlan<'p>,
    number: u64,
    practice: Option<&mut Practice>,
    notes: &mut Notes<'_, 'p>,
) -> Outcome {
    plan.play(number, &mut StudyWatcher::new(plan.rules, practice, notes))
}

pub(super) fn watch<'p>(
    rules: &'p Rules,
    attempt: &Attempt,
    notes: &mut Notes<'_, 'p>,
) -> Result<Battle, Problem> {
    let refused = || Problem::new(msg!("playtest-diverges"));
    let watcher = &mut StudyWatcher::new(rules, None, notes);
    let mut battle = Battle::begin(rules, &attempt.start, attempt.from.as_ref(), watcher)?;
    let (mut round, mut was_over) = (0, battle.fight.outcome().is_some());
    battle.run.iter().for_each(|run| watcher.run_moves(rules, run));
    for (step, times) in attempt.steps() {
        let json = input::parse(step.as_str())?;
        for call in std::iter::repeat_n(Call::read(&json)?, *times as usize) {
            match call {
                Call::Input(input) => {
                    if std::mem::replace(&mut round, battle.fight.round()) != round {
                        watcher.turn_starts(&battle.fight);
                    }
                    watcher.plays(&input);
                    battle.step(rules, &input, watcher).map_err(|_| refused())?;
                }
                Call::Run(call) => {
                    watcher.fight_starts(&battle.setup);
                    battle.pick(rules, call, watcher).map_err(|_| refused())?;
                    round = 0;
                }
                Call::Force { .. } => rules.take(&mut battle, call, &mut ())?,
            }
            let is_over = battle.fight.outcome().is_some();
            let has_ended = !std::mem::replace(&mut was_over, is_over) && is_over;
            if has_ended {
                watcher.fight_ends(&battle.fight);
            }
            let has_moved = has_ended || matches!(call, Call::Run(_));
            battle.run.iter().filter(|_| has_moved).for_each(|run| watcher.run_moves(rules, run));
        }
    }
    Ok(battle)
}

struct StudyWatcher<'n, 's, 'p> {
    rules: &'p Rules,
    notes: &'n mut Notes<'s, 'p>,
    practice: Option<&'n mut Practice>,
    /// Whose move is under way.
    acting: Option<(Actor<'p>, &'p Label)>,
    /// What has come of that move so far.
    reply: Option<Reply>,
    /// Whether a heavy intent is shown.
    is_threatened: bool,
    energy: i32,
    /// The latest round that the player lost to a stun, and how many in a row that made.
    stunned: (u32, u64),
}

impl<'n, 's, 'p> StudyWatcher<'n, 's, 'p> {
    fn new(
        rules: &'p Rules,
        practice: Option<&'n mut Practice>,
        notes: &'n mut Notes<'s, 'p>,
    ) -> Self {
        Self {
            rules,
            notes,
            practice,
            acting: None,
            reply: None,
            is_threatened: false,
            energy: 0,
            stunned: (0, 0),
        }
    }

    /// Counts the move that was under way, and has another take its place.
    fn next_move(&mut self, next: Option<(Actor<'p>, &'p Label)>) {
        let (ended, reply) = (std::mem::replace(&mut self.acting, next), self.reply.take());
        if let Some(key) = ended.and_then(|(actor, used)| Some((kind(actor)?, Named(used)))) {
            self.notes.meet_move(key, reply);
        }
    }

    fn reply_to(&mut self, source: Source, reply: Reply) {
        if self.acting.is_some_and(|(actor, _)| source == Source::Actor(actor)) {
            self.reply = self.reply.max(Some(reply));
        }
    }
}

impl<'p> Sink<'p> for StudyWatcher<'_, '_, 'p> {
    fn event(&mut self, event: Event<'p>) {
        let is_player = event.actor == Actor::Player;
        match event.what {
            Happening::Move { used, .. } => self.next_move(Some((event.actor, used))),
            Happening::Evade { source, .. } if is_player => self.reply_to(source, Reply::Evaded),
            Happening::Damage { source, amount, blocked, .. } if is_player => {
                self.reply_to(source, if amount > blocked { Reply::Hit } else { Reply::Blocked });
            }
            Happening::Damage { amount, .. } => {
                self.notes.study.marks.add(Mark::Dealt as usize, [amount.into(), 0]);
            }
            Happening::Path { path, colour, .. } => {
                let board = &self.rules.board;
                let extra = path.len().saturating_sub(board.min_path.into());
                self.notes.mark(Mark::PathLength as usize, extra as i64);
                self.notes.mark(Mark::LongPath as usize, extra > 3);
                let first = Mark::Colours as usize + usize::from(self.is_threatened) * MAX_COLOURS;
                for (mark, other) in (first..).zip(board.plain_colours()) {
                    self.notes.mark(mark, board.colour_labels[other.code()].id == colour.id);
                }
            }
            Happening::Energy { energy, .. } => self.energy = energy,
            Happening::Card { card, energy, .. } => {
                self.energy = energy;
                let cards = &self.rules.deck.cards;
                let played = cards.find(&card.id).map(|id| cards[id].kind);
                let first = Mark::Colours as usize + usize::from(self.is_threatened) * MAX_COLOURS;
                for (mark, (_, kind)) in (first..).zip(words_for::<CardKind>()) {
                    self.notes.mark(mark, played == Some(*kind));
                }
            }
            Happening::Stunned if is_player => {
                let earlier = if self.stunned.0 + 1 == event.t { self.stunned.1 } else { 0 };
                self.stunned = (event.t, earlier + 1);
                self.notes.helpless = self.notes.helpless.max(earlier + 1);
            }
            _ => self.notes.event(&event, event.t.into()),
        }
    }

    fn move_used(&mut self, enemy: EnemyId, id: MoveId) {
        Sink::move_used(&mut self.notes.study.tally, enemy, id);
    }

    fn phase_ended(&mut self, enemy: EnemyId, stay: Stay) {
        self.notes.end_stay(enemy.index(), stay);
    }

    fn player_lost(&mut self, hp: Hp, source: Option<Source<'p>>) {
        Sink::player_lost(&mut self.notes.study.tally, hp, source);
        self.notes.blame(match source {
            Some(Source::Status(status)) => Blame::Thing(Named(status)),
            Some(Source::Actor(actor)) => {
                match (kind(actor), self.acting.filter(|it| it.0 == actor)) {
                    (Some(enemy), Some((_, used))) => Blame::Move(enemy, Named(used)),
                    (enemy, _) => enemy.map_or(Blame::Own, Blame::Enemy),
                }
            }
            _ => Blame::Own,
        });
        self.notes.lose(hp);
        self.notes.study.marks.add(Mark::Lost as usize, [hp.into(), 0]);
    }
}

impl<'p> Watcher<'p> for StudyWatcher<'_, '_, 'p> {
    fn fight_starts(&mut self, _: &Setup) {
        self.notes.begin_fight();
        (self.acting, self.stunned) = (None, (0, 0));
    }

    fn turn_starts(&mut self, fight: &Fight) {
        let (seen, played) = (Observation::new(self.rules, fight), fight.round() - 1);
        let enemies = self.notes.look(fight.insights(self.rules), played.into());
        self.next_move(None);
        self.energy = seen.hand().map_or(0, |hand| hand.energy());
        let heavy = self.rules.battle.heavy_damage;
        self.is_threatened = seen.places().any(|place| seen.threat(place).0 >= heavy);
        for mark in [Mark::Lost, Mark::Dealt] {
            self.notes.study.marks.add(mark as usize, [0, 1]);
        }
        self.notes.sample(played as usize, seen.hp().into(), enemies);
    }

    fn plays(&mut self, input: &Input) {
        if self.rules.has_deck() && *input == Input::Pass {
            self.notes.mark(Mark::UnspentEnergy as usize, self.energy);
        }
    }

    fn practice(&mut self) -> Option<&mut Practice> {
        self.practice.as_deref_mut()
    }

    fn fight_ends(&mut self, fight: &Fight) {
        self.next_move(None);
        self.notes.study.tally.fight_ends(fight);
        self.notes.steps += u64::from(fight.round());
        self.notes.hp_left = Observation::new(self.rules, fight).hp().0;
    }
}

impl<'p> RunWatcher<'p> for StudyWatcher<'_, '_, 'p> {
    fn run_moves(&mut self, host: &'p dyn RunHost, run: &Run) {
        self.notes.follow(host, run);
    }
}
