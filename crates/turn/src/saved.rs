//! A fight as JSON, and what a loaded one is held to.

use bossforge_boss::Reaction;
use bossforge_core::saved::{self, Figure, InvalidSave, Json, Names, Saved, field};
use bossforge_core::{Dice, MAX_FIGURE};
use serde_json::json;

use crate::board::Board;
use crate::fight::Fight;
use crate::rules::{EnemyId, Level, Rules, Traits};
use crate::state::{Enemy, Kit, MAX_ENEMIES};

fn names(rules: &Rules) -> Names<'static> {
    let statuses = rules.statuses.rows().iter();
    let own = (Names::default().with_table(&rules.statuses).with_table(&rules.enemies))
        .with_table(&rules.elites)
        .with_table(&rules.environments)
        .with_table(&rules.difficulties)
        .with_table(&rules.board.blocks)
        .with_table(&rules.deck.cards)
        .with(statuses.flat_map(|it| Reaction::slots(&it.reactions, &it.label.id)));
    rules.run.names(own)
}

impl Fight {
    pub fn save(&self, rules: &Rules) -> Json {
        let names = &names(rules);
        let enemy = |enemy: &Enemy| enemy.save(&rules.enemies[enemy.tag.kind].mind.names(names));
        let mut json = json!({
            "round": self.round,
            "max_turns": self.max_turns,
            "outcome": self.outcome.save(names),
            "level": self.level.save(names),
            "environment": self.environment.save(names),
            "key": self.key.save(names),
            "board": self.board.map(|(board, _)| board.blocks(&rules.board).save(names)),
            "board_dice": self.board.map(|(_, dice)| dice).save(names),
            "player": self.player.save(names),
            "coins": self.coins,
            "census": self.census.save(names),
            "enemies": self.row().iter().map(enemy).collect::<Json>(),
        });
        saved::add(&mut json, "waiting", &self.waiting, names);
        saved::add(&mut json, "deck", &self.deck, names);
        saved::add(&mut json, "kit", &self.kit, names);
        json
    }

    pub fn load(rules: &Rules, json: &Json) -> Result<Self, InvalidSave> {
        let names = &names(rules);
        let level: Level = field(json, "level", names)?;
        let row = saved::each(json, "enemies", |_, json| load_enemy(rules, json, names))?;
        InvalidSave::check([("enemies", row.len() <= rules.battle.max_enemies.into())])?;
        let board = field::<Option<Vec<_>>>(json, "board", names)?.map(|blocks| {
            let board =
                Board::of(&rules.board, &blocks).ok_or(InvalidSave::default().under("board"))?;
            Ok((board, field::<Dice>(json, "board_dice", names)?))
        });
        let mut kit: Option<Kit> = saved::added(json, "kit", names)?;
        InvalidSave::check([("kit", kit.as_mut().is_none_or(|kit| kit.derive(rules)))])?;
        let boost = kit.as_ref().map(|kit| kit.boost).unwrap_or_default();
        let mut fight = Self {
            round: field(json, "round", names)?,
            max_turns: field(json, "max_turns", names)?,
            outcome: field(json, "outcome", names)?,
            level,
            scale: level.scale(rules).boosted(boost),
            kit,
            environment: field(json, "environment", names)?,
            key: field(json, "key", names)?,
            board: board.transpose()?,
            deck: saved::added(json, "deck", names)?,
            player: field(json, "player", names)?,
            coins: Figure::load(&json["coins"], names).map_err(|it| it.under("coins"))?,
            census: field(json, "census", names)?,
            enemies: std::array::from_fn::<_, MAX_ENEMIES, _>(|place| {
                row.get(place).cloned().unwrap_or_default()
            }),
            row_len: row.len() as u8,
            waiting: saved::added(json, "waiting", names)?,
            needs_settling: true,
        };
        fight.player.statuses.derive(&rules.statuses, Traits::NONE);
        fight.places().for_each(|place| fight.request_phase_check(place));
        let goes_on = fight.outcome.is_none();
        let may_have_deck = rules.has_deck() && fight.board.is_none();
        InvalidSave::check([
            ("max_turns", fight.max_turns <= MAX_FIGURE as u32),
            ("round", (goes_on.into()..=fight.max_turns).contains(&fight.round)),
            ("player", fight.player.is_sound() && !(goes_on && fight.player.is_gone)),
            ("board", fight.board.is_none() || !rules.bag(fight.environment).all().is_empty()),
            (
                "deck",
                fight.deck.as_ref().is_none_or(|it| may_have_deck && it.is_sound(&rules.deck)),
            ),
            ("enemies", !goes_on || fight.row_len > 0),
        ])?;
        Ok(fight)
    }
}

fn load_enemy(rules: &Rules, json: &Json, names: &Names) -> Result<Enemy, InvalidSave> {
    let kind: EnemyId = field(&json["tag"], "kind", names).map_err(|it| it.under("tag"))?;
    let mind = &rules.enemies[kind].mind;
    let mut enemy = Enemy::load(json, &mind.names(names))?;
    enemy.body.statuses.derive(&rules.statuses, rules.enemies[kind].traits());
    InvalidSave::check([
        ("body", enemy.body.is_sound() && !enemy.body.is_gone),
        ("attack_roll", enemy.attack(rules) <= rules.enemies[kind].attack.high),
        ("locked", enemy.locked.iter().flatten().all(|it| (-MAX_FIGURE..=MAX_FIGURE).contains(it))),
        ("held_at", enemy.held_at.is_none_or(|hp| hp >= 0)),
    ])?;
    Ok(enemy)
}
