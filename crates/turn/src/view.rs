//! What a player may see of a fight.

use bossforge_core::{Actor, Hp, Label, Outcome, Time};
use serde::Serialize;

use crate::board::{Board, Cell, Cells, Path};
use crate::fight::Fight;
use crate::forecast::{Preview, Span};
use crate::hand::{DeckView, Hand};
use crate::input::Input;
use crate::part::{IntentPart, Part, Quantity};
use crate::play::path_value;
use crate::rules::{Action, Kind, Rank, Rules, Shown, Stacking, Traits};
use crate::scene::Scene;
use crate::state::{Body, Held, Plan, Seat};

/// A fight as it stands, with nothing in it of the dice to come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View<'p> {
    /// The round, from 1.
    pub round: Time,
    /// How the fight ended, once it has.
    pub outcome: Option<Outcome>,
    /// The player.
    pub player: PlayerView<'p>,
    /// The row, from the left. An input's target is an index into it.
    pub enemies: Vec<EnemyView<'p>>,
    /// The board, if the fight has one.
    pub board: Option<BoardView<'p>>,
    /// Where the fight takes place.
    pub environment: Option<&'p Label>,
    /// The player's cards and energy, if the fight has a deck.
    pub deck: Option<DeckView<'p>>,
    /// The player's items. An input's item is an index into it.
    pub items: Vec<ItemView<'p>>,
}

/// An item that the player has in a match battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ItemView<'p> {
    /// Which item.
    pub item: &'p Label,
    /// How many.
    pub count: u16,
    /// Whether it is used on an enemy of the player's choice.
    pub is_aimed: bool,
}

/// The player of a match battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayerView<'p> {
    /// HP.
    pub hp: Hp,
    /// Max HP.
    pub max_hp: Hp,
    /// Defense.
    pub defense: Hp,
    /// The cap on defense.
    pub max_defense: Hp,
    /// Coins.
    pub coins: i32,
    /// Statuses, in the pack's order.
    pub statuses: Vec<StatusView<'p>>,
    /// Whether passing is the only legal input.
    pub is_stunned: bool,
}

/// An enemy in a match battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EnemyView<'p> {
    /// Which enemy.
    pub actor: Actor<'p>,
    /// Its rank. An elite modifier raises a lower one to [elite](Rank::Elite).
    pub rank: Rank,
    /// Its elite modifier.
    pub elite: Option<&'p Label>,
    /// HP.
    pub hp: Hp,
    /// Max HP.
    pub max_hp: Hp,
    /// Defense.
    pub defense: Hp,
    /// Statuses, in the pack's order.
    pub statuses: Vec<StatusView<'p>>,
    /// Its phase, if it has more than one.
    pub phase: Option<&'p Label>,
    /// Whether its enrage timer has run out in this phase.
    pub is_enraged: bool,
    /// Whether the player may choose it.
    pub is_targetable: bool,
    /// What it is about to do.
    pub intent: Intent<'p>,
}

/// A status that an actor holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StatusView<'p> {
    /// Which status.
    pub status: &'p Label,
    /// Its whole amount.
    pub amount: i32,
    /// The turns until the last of it ends, or 0 if some lasts the fight.
    pub turns: u16,
    /// The number to show beside its icon.
    pub shown: i32,
    /// Whether it stands for one of the player's relics.
    pub is_relic: bool,
}

/// What an enemy is about to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Intent<'p> {
    /// What it spends its turn on.
    #[serde(flatten)]
    pub what: IntentKind<'p>,
    /// The total that it deals in this round if the player passes, before the player's defense.
    pub damage: Span,
    /// Whether that span is sure to hold it. It is false if there were
    /// [too many chances](Preview::is_complete) to try.
    pub is_complete: bool,
    /// Whether that can reach the pack's mark for a heavy blow.
    pub is_heavy: bool,
    /// The kinds of effect in its move, each with the pack's icon and colour for it.
    pub kinds: Vec<&'p Label>,
    /// Its move's effects, with their amounts as things stand.
    pub parts: Vec<IntentPart<'p>>,
}

/// What an enemy spends its turn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "does", rename_all = "snake_case")]
#[non_exhaustive]
pub enum IntentKind<'p> {
    /// A move.
    #[non_exhaustive]
    Move {
        /// Which move.
        #[serde(rename = "move")]
        shown: &'p Label,
        /// How many rounds away it is. At 0 it lands in this one.
        windup: u8,
    },
    /// A transition.
    #[non_exhaustive]
    Transition {
        /// The phase that it leads to.
        phase: &'p Label,
    },
    /// Nothing, because of a status.
    Stunned,
    /// Nothing.
    Wait,
}

/// The board of a match battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BoardView<'p> {
    /// The columns from the left, each from the bottom up.
    pub columns: Vec<Vec<BlockView<'p>>>,
}

/// A block on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BlockView<'p> {
    /// Which block.
    pub block: &'p Label,
    /// Its colour. The id `wild` joins any path, and `none` joins no path.
    pub colour: &'p Label,
}

impl Fight {
    pub fn view<'p>(&self, rules: &'p Rules) -> View<'p> {
        let forecast = self.preview(rules, &Input::Pass).ok();
        let Body { hp, max_hp, defense, max_defense, .. } = self.player;
        let enemy_view = |place: u8| {
            let enemy = self.enemy(place);
            let kind = &rules.enemies[enemy.tag.kind];
            let phases = &kind.mind.phases.list;
            EnemyView {
                actor: self.actor(rules, Seat::Enemy(place)),
                rank: if enemy.elite.is_some() && kind.rank != Rank::Boss {
                    Rank::Elite
                } else {
                    kind.rank
                },
                elite: enemy.elite.map(|id| &rules.elites[id].label),
                hp: enemy.body.hp,
                max_hp: enemy.body.max_hp,
                defense: enemy.body.defense,
                statuses: statuses(rules, &enemy.body),
                phase: (phases.len() > 1).then(|| &phases[enemy.mind.phase.current()].label),
                is_enraged: enemy.mind.phase.is_enraged(),
                is_targetable: !enemy.body.has(Traits::UNTARGETABLE),
                intent: self.intent(rules, place, forecast.as_ref()),
            }
        };
        View {
            round: self.round(),
            outcome: self.outcome,
            player: PlayerView {
                hp,
                max_hp,
                defense,
                max_defense,
                coins: self.coins,
                statuses: statuses(rules, &self.player),
                is_stunned: self.player.has(Traits::STUNS),
            },
            enemies: (0..self.row_len).map(enemy_view).collect(),
            board: self.board.map(|(board, _)| board_view(rules, &board)),
            items: Vec::from_iter(self.items().iter().map(|&(id, count)| {
                let (label, item) = rules.item(id);
                ItemView { item: label, count, is_aimed: item.is_aimed }
            })),
            environment: self.environment.map(|id| &rules.environments[id].label),
            deck: Hand::of(rules, self).map(|hand| hand.view()),
        }
    }

    /// What a path is worth as written on its blocks, with the chain bonus. It need not be legal
    /// yet, so a game can show the figure as the path grows.
    pub fn path_value(&self, rules: &Rules, path: &Path) -> i32 {
        let is_on_board = path.cells().iter().all(|cell| rules.board.grid.cells().contains(*cell));
        self.board
            .filter(|_| is_on_board)
            .map_or(0, |(board, _)| path_value(&rules.board, &board, path))
    }

    /// The blocks that could join a path, or begin one if it is empty.
    pub fn next_cells(&self, rules: &Rules, path: &Path) -> Cells {
        let can_play = self.outcome.is_none() && !self.player.has(Traits::STUNS);
        let Some((board, _)) = self.board.filter(|_| can_play) else { return Cells::EMPTY };
        let joins = |cell: &Cell| {
            let mut longer = *path;
            longer.push(*cell);
            board.follow(&rules.board, &longer).is_ok()
        };
        rules.board.grid.cells().filter(joins).collect()
    }

    fn intent<'p>(
        &self,
        rules: &'p Rules,
        place: u8,
        forecast: Option<&Preview<'p>>,
    ) -> Intent<'p> {
        let is_complete = forecast.is_none_or(|forecast| forecast.is_complete);
        let forecast = forecast.and_then(|forecast| forecast.enemies.get(usize::from(place)));
        let (seat, enemy) = (Seat::Enemy(place), self.enemy(place));
        let (kind, scene) = (&rules.enemies[enemy.tag.kind], Scene::new(rules, self, seat));
        let moves = &kind.mind.selector.moves;
        // Something that happens before its turn, such as poison, may take the place of its move.
        let turn = forecast.and_then(|forecast| forecast.turn);
        let used = match turn {
            Some(IntentKind::Move { shown, windup }) => moves.find(&shown.id).zip(Some(windup)),
            _ => None,
        };
        let plan = match (enemy.plan, used) {
            (Plan::Move { id, .. }, Some((used, _))) if id == used => enemy.plan,
            (_, Some((id, windup))) => Plan::Move { id, windup, rolls: None },
            (plan, None) => plan,
        };
        let damage = forecast.map(|forecast| forecast.intent_damage).unwrap_or_default();
        let is_heavy = damage.high >= rules.battle.heavy_damage;
        let mut intent = Intent {
            what: IntentKind::Wait,
            damage,
            is_complete,
            is_heavy,
            kinds: Vec::new(),
            parts: Vec::new(),
        };
        match plan {
            Plan::Cut => {
                intent.what = IntentKind::Transition {
                    phase: &kind.mind.phases.list[enemy.mind.phase.current()].label,
                };
                intent.kinds = vec![&rules.kinds[Kind::Special as usize]];
            }
            _ if used.is_none() && (turn.is_some() || enemy.body.has(Traits::STUNS)) => {
                intent.what = turn.unwrap_or(IntentKind::Stunned)
            }
            Plan::Undecided | Plan::Wait => {}
            Plan::Move { id, windup, rolls } => {
                let windup =
                    windup.saturating_add((!enemy.owes_turn && self.outcome.is_none()).into());
                intent.what = IntentKind::Move { shown: &moves[id].label, windup };
                let coming: Vec<_> = scene.coming(&kind.mind.move_effects[id], rolls).collect();
                let is_there =
                    |kind: &Kind| coming.iter().any(|(effect, _)| effect.is_of_kind(*kind));
                intent.kinds = Kind::ALL
                    .into_iter()
                    .filter(is_there)
                    .map(|kind| &rules.kinds[kind as usize])
                    .collect();
                intent.parts = coming
                    .iter()
                    .filter(|(effect, _)| {
                        !matches!(effect.action, Action::Mind(_))
                            || effect.is_of_kind(Kind::Special)
                    })
                    .filter_map(|&(effect, (amount, times))| {
                        let mut part =
                            effect.part(rules, Some(kind), |_| Quantity::Exact(amount))?;
                        if let Part::Attack { hits, .. } = &mut part {
                            *hits = times;
                        }
                        if let (Part::Summon { count, .. }, Action::Summon(summon)) =
                            (&mut part, &effect.action)
                            && !summon.are_successors
                        {
                            let room = scene.free_places(enemy.tag);
                            *count = room.try_into().map_or(*count, |room| (*count).min(room));
                        }
                        Some(IntentPart::new(part, effect))
                    })
                    .collect();
            }
        }
        intent
    }
}

fn statuses<'p>(rules: &'p Rules, body: &Body) -> Vec<StatusView<'p>> {
    let view = |(id, amount)| {
        let status = &rules.statuses[id];
        // A smaller amount that lies under the largest is shown once that has ended.
        let counts = |held: &&Held| {
            held.id == id && (status.stacking == Stacking::Add || held.amount == amount)
        };
        let times = body.statuses.all().iter().filter(counts).map(|held| held.turns);
        let turns =
            if times.clone().any(|turns| turns == 0) { 0 } else { times.max().unwrap_or(0) };
        let shown = if status.shown == Shown::Turns && turns > 0 { turns.into() } else { amount };
        StatusView { status: &status.label, amount, turns, shown, is_relic: status.is_relic }
    };
    body.statuses.totals(&rules.statuses).map(view).collect()
}

fn board_view<'p>(rules: &'p Rules, board: &Board) -> BoardView<'p> {
    let rules = &rules.board;
    let block = |cell| {
        let tile = board.tile(cell);
        BlockView {
            block: &rules.blocks[tile.block()].label,
            colour: rules.colour_label(tile.colour()),
        }
    };
    let column = |column| {
        (0..rules.grid.height()).filter_map(|row| Cell::new(column, row)).map(block).collect()
    };
    BoardView { columns: (0..rules.grid.width()).map(column).collect() }
}
