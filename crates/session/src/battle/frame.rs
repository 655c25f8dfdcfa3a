//! A match battle as the page draws it.

use bossforge_boss::Insight;
use bossforge_core::{Hp, Label, Outcome};
use bossforge_run::rules::ThingKind;
use bossforge_turn::rules::Rank;
use bossforge_turn::{
    Actor, EnemyView, Input, IntentKind, Likelihood, Observation, Part, StatusView, View,
};
use bossforge_words::{card, describe, msg, narrate, thing};

use super::Battle;
use super::levels::level_choice;
use crate::locale::Locale;
use crate::protocol::{
    Badge, BattleBeat, BattleFrame, Block, Foe, GameResult, HeldItem, Hero, Intent, Reply, Vitals,
};
use crate::run::{self, RunSheet};

impl Battle {
    pub(super) fn frame_after(&self, beats: Vec<BattleBeat>, locale: Locale) -> Vec<Reply> {
        let (rules, fight) = (&*self.rules, &self.live.game.fight);
        let lines = &|id| thing::in_turns(rules, id);
        let run =
            self.live.game.run.as_ref().map(|run| RunSheet { host: rules, run, lines, locale });
        let view = fight.view(rules);
        let columns = view.board.iter().flat_map(|board| &board.columns).map(|column| {
            let index = |block: &Label| rules.board.blocks.ids().position(|id| id == block.id);
            column.iter().filter_map(|cell| index(cell.block)).collect()
        });
        let foes = view.enemies.iter().zip(fight.insights(rules));
        let frame = BattleFrame {
            round: locale.say(msg!("trace-round", round = view.round)),
            environment: view.environment.map(|label| locale.look(label)),
            has_boss: (rules.encounters[self.live.game.setup.encounter].members.iter())
                .any(|member| rules.enemies[member.enemy].rank == Rank::Boss),
            enemies: foes.map(|(enemy, insight)| foe(enemy, insight, locale)).collect(),
            player: self.hero(&view, locale),
            columns: columns.collect(),
            blocks: self.blocks(&view, locale),
            deck: view.deck.as_ref().and_then(|deck| self.deck(deck, locale)),
            help: locale.say(match view.board {
                Some(_) => msg!("battle-help", min = rules.board.min_path),
                None if view.deck.is_some() => msg!("hand-help"),
                None => msg!("battle-hosted-help"),
            }),
            beats,
            recap: self.live.journal.recap(locale),
            journey: run.as_ref().map(RunSheet::journey),
            interlude: run.as_ref().and_then(RunSheet::interlude),
            verdict: run.map_or_else(|| verdict(&view, locale), |run| self.run_verdict(&run)),
        };
        vec![Reply::Battle { frame: frame.into() }, Reply::Trail { trail: self.trail(locale) }]
    }

    fn hero(&self, view: &View, locale: Locale) -> Hero {
        let (rules, player) = (&*self.rules, &view.player);
        let passing = self.live.game.fight.preview(&self.rules, &Input::Pass).ok();
        let threat = passing.as_ref().map(|preview| match preview.dies {
            Likelihood::Yes => msg!("threat-dies"),
            _ => msg!("threat-leaves", hp = narrate::span(preview.hp_after_round)),
        });
        let (things, lines) = (&rules.run.things, |id| thing::in_turns(rules, id));
        let held = Observation::new(rules, &self.live.game.fight).items();
        let items = (0..).zip(held).map(|(item, &(id, count))| HeldItem {
            badge: run::badge(&things[id].label, count, lines(id), locale),
            aims: self.aims(|target| Input::Item { item, target }, locale).unwrap_or_default(),
        });
        let is_perk = |id| rules.perk(id).is_some();
        Hero {
            vitals: vitals([player.hp, player.max_hp, player.defense], &player.statuses, locale),
            max_defense: player.max_defense,
            coins: player.coins,
            is_stunned: player.is_stunned,
            threat: threat.map(|threat| locale.say(threat)),
            is_lethal: passing.is_some_and(|preview| preview.dies != Likelihood::No),
            upgrades: run::badges((&self.live.game.setup.hero, things), is_perk, &lines, locale),
            items: items.collect(),
        }
    }

    fn blocks(&self, view: &View, locale: Locale) -> Vec<Block> {
        let (rules, Some(board)) = (&*self.rules, &view.board) else { return Vec::new() };
        let owned = self.live.game.setup.hero.owned(&rules.run.things).map(|(_, thing, _)| thing);
        let owned = owned.filter(|thing| thing.kind == ThingKind::Block).map(|thing| &thing.label);
        let in_play =
            Vec::from_iter(board.columns.iter().flatten().map(|cell| cell.block).chain(owned));
        let blocks = rules.board.blocks.rows().iter().map(|block| Block {
            look: locale.look(&block.label),
            colour: locale.look(rules.board.colour_label(block.tile.colour())),
            effects: locale.say(card::effects(rules, &block.effects)),
            is_in_play: in_play.iter().any(|label| label.id == block.label.id),
        });
        blocks.collect()
    }

    fn run_verdict(&self, run: &RunSheet) -> Option<GameResult> {
        let (mut verdict, locale) = (run.verdict()?, run.locale);
        verdict.unlocks = self.unlocks().map(|level| level_choice(&self.rules, level, locale));
        let unlocked =
            verdict.unlocks.iter().map(|level| msg!("trace-unlocks", level = &level.name));
        verdict.lines.extend(unlocked.map(|line| locale.say(line)));
        Some(verdict)
    }
}

fn verdict(view: &View, locale: Locale) -> Option<GameResult> {
    let line = match view.outcome? {
        Outcome::Win => msg!("verdict-won", round = view.round, hp = view.player.hp),
        _ => msg!("verdict-lost", round = view.round),
    };
    Some(locale.verdict(view.outcome?, line))
}

fn foe(enemy: &EnemyView, insight: Insight, locale: Locale) -> Foe {
    let name = narrate::actor(enemy.actor);
    let name = enemy.elite.map_or(name.clone(), |it| msg!("with-elite", elite = it, name).into());
    let intent = &enemy.intent;
    let (shown, windup) = match intent.what {
        IntentKind::Move { shown, windup, .. } => (Some(shown), windup),
        _ => (None, 0),
    };
    let plain = Label::default();
    let label = if let Actor::Enemy { label, .. } = enemy.actor { label } else { &plain };
    Foe {
        actor: enemy.actor.to_string(),
        name: locale.say(name),
        look: locale.look(label),
        rank: enemy.rank,
        elite: enemy.elite.map(|label| locale.look(label)),
        vitals: vitals([enemy.hp, enemy.max_hp, enemy.defense], &enemy.statuses, locale),
        phase: enemy.phase.map(|label| locale.look(label)),
        marks: locale.marks(insight),
        is_enraged: enemy.is_enraged,
        boost: (enemy.statuses.iter().find(|held| held.amount > 0 && held.status.pose.is_some()))
            .map(|held| locale.look(held.status)),
        is_targetable: enemy.is_targetable,
        intent: Intent {
            kinds: intent.kinds.iter().map(|kind| locale.look(kind)).collect(),
            damage: (intent.damage.high > 0).then(|| narrate::span(intent.damage)),
            windup,
            is_heavy: intent.is_heavy,
            text: locale.say(narrate::intent_text(intent)),
            flavour: shown.and_then(|label| locale.text(&label.flavour)),
        },
    }
}

fn vitals([hp, max_hp, defense]: [Hp; 3], statuses: &[StatusView], locale: Locale) -> Vitals {
    let badge = |&StatusView { status, amount, turns, shown, .. }: &StatusView| Badge {
        look: locale.look(status),
        figure: shown.to_string(),
        text: locale.say(describe::part(&Part::status(status, amount, turns))),
        build_up: None,
    };
    Vitals {
        hp,
        max_hp,
        defense,
        statuses: statuses.iter().filter(|it| !it.is_relic).map(badge).collect(),
    }
}
