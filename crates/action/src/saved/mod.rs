//! A fight as JSON. `names` says what things are called in it, and `check` what a loaded one is
//! held to.

mod check;
mod names;

use bossforge_core::saved::{self, ById, InvalidSave, Json, Map, Names, Saved, field};
use bossforge_core::{Id, StatusId};
use serde_json::json;

use crate::controls::Controls;
use crate::fight::Fight;
use crate::rules::{ActionKind, EnemyId, Loadout, MAX_PLAYERS, MAX_STAT, Rules, Sheet, Side};
use crate::setup::Setup;
use crate::state::{Fighter, Held, Hero, Heroes, Monster, PLAYER, ReservedVec, Shot};

impl Fight {
    pub fn save(&self, rules: &Rules) -> Json {
        let names = &names::of_pack(rules);
        let actor = |(slot, fighter): (usize, &Fighter)| {
            let names = &self.names_of(rules, slot, names);
            let held = &self.held[slot * rules.statuses.len()..];
            json!({
                "fighter": fighter.save(names),
                "held": ById::<StatusId>::save(held, names),
                "monster": self.as_monster(slot).map(|monster| monster.save(names)),
            })
        };
        let shot = |shot: &Shot| shot.save(&self.names_of(rules, shot.owner.into(), names));
        let mut json = json!({
            "now": self.now,
            "outcome": self.outcome.save(names),
            "encounter": self.encounter.save(names),
            "difficulty": self.difficulty.save(names),
            "hosting": self.hosting.save(names),
            "max_ticks": self.max_ticks,
            "key": self.key.save(names),
            "loot_dice": self.loot_dice.save(names),
            "hero": self.heroes[PLAYER].save(names),
            "actors": self.fighters.iter().enumerate().map(actor).collect::<Json>(),
            "shots": self.shots.iter().map(shot).collect::<Json>(),
            "shots_fired": self.shots_fired,
            "drops": self.drops.save(names),
            "census": ById::<EnemyId>::save(&self.census, names),
        });
        saved::add(&mut json, "reserves", &self.reserves, names);
        saved::add(&mut json, "hazard_timers", &self.hazard_timers, names);
        saved::add(&mut json, "meetings", &self.meetings, names);
        saved::add(&mut json, "waiting", &self.waiting, names);
        saved::add(&mut json, "zones", &self.zones, names);
        saved::add(&mut json, "touched", &self.touched, names);
        saved::add(&mut json, "changed_arena", &self.changed_arena, names);
        saved::add(&mut json, "has_lost_vital", &self.has_lost_vital, names);
        saved::add(&mut json, "has_many_targets", &self.has_many_targets, names);
        saved::add(&mut json, "boost", &self.boost, names);
        if self.heroes.len() > 1 {
            json["partners"] = self.heroes[1..].iter().map(|hero| hero.save(names)).collect();
        }
        json
    }

    pub fn load(rules: &Rules, json: &Json) -> Result<Self, InvalidSave> {
        let names = &names::of_pack(rules);
        let heroes = load_heroes(rules, json, names)?;
        let setup = Setup {
            players: heroes.len() as u8,
            difficulty: field(json, "difficulty", names)?,
            boost: saved::added(json, "boost", names)?,
            hosting: field(json, "hosting", names)?,
            max_ticks: field(json, "max_ticks", names)?,
            ..Setup::new(rules, field(json, "encounter", names)?)
        };
        let mut fight = Self {
            now: field(json, "now", names)?,
            outcome: field(json, "outcome", names)?,
            loot_dice: field(json, "loot_dice", names)?,
            heroes,
            changed_arena: saved::added(json, "changed_arena", names)?,
            has_lost_vital: saved::added(json, "has_lost_vital", names)?,
            has_many_targets: saved::added(json, "has_many_targets", names)?,
            shots_fired: field(json, "shots_fired", names)?,
            census: ById::<EnemyId>::load(&json["census"], names)
                .map_err(|invalid| invalid.under("census"))?,
            ..Self::empty(rules, &setup, field(json, "key", names)?)
        };
        fight.arena = fight.changed_arena.unwrap_or(fight.arena);
        saved::each(json, "actors", |slot, json| fight.load_actor(rules, slot, json, names))?;
        saved::each(json, "shots", |_, json| {
            let owner = usize::from(field::<u16>(json, "owner", names)?);
            InvalidSave::check([("owner", owner < fight.fighters.len())])?;
            let shot = Shot::load(json, &fight.names_of(rules, owner, names))?;
            fight.shots.push(shot);
            Ok(())
        })?;
        saved::each(json, "drops", |_, json| add(&mut fight.drops, Saved::load(json, names)?))?;
        refill(&mut fight.reserves, json, "reserves", names)?;
        refill(&mut fight.hazard_timers, json, "hazard_timers", names)?;
        refill(&mut fight.meetings, json, "meetings", names)?;
        refill(&mut fight.zones, json, "zones", names)?;
        refill(&mut fight.touched, json, "touched", names)?;
        for group in saved::added::<Vec<_>>(json, "waiting", names)? {
            add(&mut fight.waiting, group).map_err(|invalid| invalid.under("waiting"))?;
        }
        fight.check(rules)?;
        for monster in fight.monsters.iter().filter(|monster| monster.has_turn) {
            fight.fighters[usize::from(monster.target)].attackers += 1;
        }
        fight.prepare_paths(rules);
        Ok(fight)
    }

    fn load_actor(
        &mut self,
        rules: &Rules,
        slot: usize,
        json: &Json,
        names: &Names,
    ) -> Result<(), InvalidSave> {
        let (body, side) = if let Some(hero) = self.heroes.get(slot) {
            (hero.sheet.body, Side::PLAYERS)
        } else {
            let kind: EnemyId =
                field(&json["monster"], "kind", names).map_err(|it| it.under("monster"))?;
            let enemy = &rules.enemies[kind];
            let monster: Monster =
                field(json, "monster", &enemy.mind.names(names).with_table(&enemy.limbs))?;
            add(&mut self.monsters, monster)?;
            self.cue_at = self.cue_at.max(monster.cue_at);
            let body = enemy.body_with(monster.attack_roll);
            InvalidSave::check([("monster", body.attack <= enemy.attack.high)])?;
            (body, monster.side)
        };
        let names = &self.names_of(rules, slot, names);
        let mut fighter = Fighter { body, side, ..field(json, "fighter", names)? };
        fighter.body.speeds = fighter.pace.applied_to(body.speeds);
        if let Some(act) = fighter.act_mut() {
            act.kind = rules.actions[act.id].kind;
            let item = rules.items.iter().find(|(_, action)| **action == act.id);
            if let (ActionKind::Item, Some((item, _))) = (act.kind, item) {
                act.object = item.index() as u16;
            }
        }
        add(&mut self.fighters, fighter)?;
        let is_goal = self.as_monster(slot).is_some_and(|monster| monster.is_goal);
        self.goals += u16::from(is_goal && !fighter.is_dead());
        self.players_left -= u8::from(self.is_player(slot) && fighter.is_dead());
        let held: Box<[Held]> =
            ById::<StatusId>::load(&json["held"], names).map_err(|it| it.under("held"))?;
        self.held[slot * held.len()..][..held.len()].copy_from_slice(&held);
        Ok(())
    }

    fn names_of<'n>(&self, rules: &Rules, slot: usize, outer: &'n Names) -> Names<'n> {
        if self.is_player(slot) {
            return outer.inside().with(names::of_player(rules));
        }
        let enemy = self.kind(rules, slot);
        enemy.mind.names(outer).with_table(&enemy.limbs).with(names::of_monster(rules, enemy))
    }
}

fn load_heroes(rules: &Rules, json: &Json, names: &Names) -> Result<Heroes, InvalidSave> {
    let load = |json: &Json| {
        let hero = Hero::load(json, names)?;
        let loadout = hero.loadout.vetted(rules).map_err(|it| it.under("loadout"))?;
        Ok::<_, InvalidSave>(Hero { loadout, sheet: Sheet::new(rules, &loadout), ..hero })
    };
    let mut heroes = vec![load(&json["hero"]).map_err(|it| it.under("hero"))?];
    if json.get("partners").is_some() {
        heroes.extend(saved::each(json, "partners", |_, json| load(json))?);
    }
    InvalidSave::check([("partners", heroes.len() <= MAX_PLAYERS)])?;
    Ok(Heroes(heroes.into()))
}

/// Fills a list item by item, so that it keeps the room that it starts with.
fn refill<T: Saved>(
    list: &mut ReservedVec<T>,
    json: &Json,
    key: &str,
    names: &Names,
) -> Result<(), InvalidSave> {
    saved::added::<Vec<T>>(json, key, names)?.into_iter().for_each(|item| list.push(item));
    Ok(())
}

fn add<T>(list: &mut ReservedVec<T>, item: T) -> Result<(), InvalidSave> {
    (!list.is_full()).then(|| list.push(item)).ok_or_else(InvalidSave::default)
}

#[doc(hidden)]
impl Controls {
    /// As a replay has them: only those that are not at rest.
    pub fn write(&self, rules: &Rules) -> Map<String, Json> {
        let names = &names::of_items(rules);
        let (all, at_rest) = (self.save(names), Self::new().save(names));
        let all = all.as_object().into_iter().flatten();
        all.filter(|(key, it)| at_rest[*key] != **it)
            .map(|(key, it)| (key.clone(), it.clone()))
            .collect()
    }

    pub fn read(rules: &Rules, written: &Map<String, Json>) -> Result<Self, InvalidSave> {
        let names = &names::of_items(rules);
        let mut all = Self::new().save(names);
        written.iter().for_each(|(key, value)| all[key] = value.clone());
        Self::load(&all, names)
    }
}

impl Loadout {
    pub fn write(&self, rules: &Rules) -> Json {
        self.save(&names::of_gear(rules))
    }

    pub fn read(rules: &Rules, json: &Json) -> Result<Self, InvalidSave> {
        Self::load(json, &names::of_gear(rules))?.vetted(rules)
    }

    /// A loaded one, with each part in the slot that the pack gives it.
    fn vetted(self, rules: &Rules) -> Result<Self, InvalidSave> {
        InvalidSave::check([("stats", self.stats.0.iter().all(|stat| *stat <= MAX_STAT))])?;
        let mut vetted = Self { parts: Default::default(), ..self };
        self.worn().for_each(|gear| vetted.put_on(rules, gear));
        Ok(vetted)
    }
}
