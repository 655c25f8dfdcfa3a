//! A match battle as the page draws it.

use bossforge_boss::Insight;
use bossforge_core::{Hp, Label, Outcome, Percent};
use bossforge_pack::Subject;
use bossforge_turn::rules::{Rank, Rules, Upgrade};
use bossforge_turn::{
    Actor, EnemyView, Input, IntentKind, Likelihood, Part, PlayerView, Run, RunStep, StatusView,
    View,
};
use bossforge_words::{Arg, card, describe, msg, narrate};

use super::Battle;
use super::levels::level_choice;
use crate::locale::Locale;
use crate::protocol::{
    Badge, BattleBeat, BattleFrame, Block, Foe, GameResult, Hero, Intent, Journey, Offer, Reply,
    Shop, Vitals,
};

impl Battle {
    pub(super) fn frame_after(&self, beats: Vec<BattleBeat>, locale: Locale) -> Vec<Reply> {
        let (rules, fight, run) = (&*self.rules, &self.live.game.fight, self.live.game.run);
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
            player: self.hero(&view.player, locale),
            columns: columns.collect(),
            blocks: if view.board.is_some() { blocks(rules, locale) } else { Vec::new() },
            deck: view.deck.as_ref().and_then(|deck| self.deck(deck, locale)),
            help: locale.say(match view.board {
                Some(_) => msg!("battle-help", min = rules.board.min_path),
                None if view.deck.is_some() => msg!("hand-help"),
                None => msg!("battle-hosted-help"),
            }),
            beats,
            recap: self.live.journal.recap(locale),
            journey: run.and_then(|run| self.journey(&run, locale)),
            shop: run
                .filter(|run| run.step() == RunStep::Choice)
                .map(|run| shop(rules, &run, locale)),
            verdict: self.verdict(&view, run, locale),
        };
        vec![Reply::Battle { frame: frame.into() }, Reply::Trail { trail: self.trail(locale) }]
    }

    fn hero(&self, player: &PlayerView, locale: Locale) -> Hero {
        let passing = self.live.game.fight.preview(&self.rules, &Input::Pass).ok();
        let threat = passing.as_ref().map(|preview| match preview.dies {
            Likelihood::Yes => msg!("threat-dies"),
            _ => msg!("threat-leaves", hp = narrate::span(preview.hp_after_round)),
        });
        let upgrades =
            self.live.game.setup.hero.upgrades(&self.rules).filter(|(it, _)| it.is_lasting());
        let badge = |label: &Label, copies: u8| Badge {
            look: locale.look(label),
            figure: if copies > 1 { format!("×{copies}") } else { String::new() },
            text: locale.say(label),
            build_up: None,
        };
        Hero {
            vitals: vitals([player.hp, player.max_hp, player.defense], &player.statuses, locale),
            max_defense: player.max_defense,
            coins: player.coins,
            is_stunned: player.is_stunned,
            threat: threat.map(|threat| locale.say(threat)),
            is_lethal: passing.is_some_and(|preview| preview.dies != Likelihood::No),
            upgrades: upgrades.map(|(upgrade, copies)| badge(&upgrade.label, copies)).collect(),
        }
    }

    fn journey(&self, run: &Run, locale: Locale) -> Option<Journey> {
        let Subject::Run(id) = self.subject else { return None };
        let name = &self.rules.encounters[self.live.game.setup.encounter].label;
        Some(Journey {
            stage: run.stage(),
            stages: self.rules.runs[id].stages.len(),
            text: locale.say(msg!("trace-stage", stage = run.stage() + 1, name)),
        })
    }

    fn verdict(&self, view: &View, run: Option<Run>, locale: Locale) -> Option<GameResult> {
        let outcome =
            view.outcome.filter(|_| run.is_none_or(|run| run.step() != RunStep::Choice))?;
        let line = match (run, outcome) {
            (Some(_), Outcome::Win) => msg!("verdict-run-won", hp = view.player.hp),
            (Some(run), _) => msg!("verdict-run-lost", stage = run.stage() + 1),
            (None, Outcome::Win) => msg!("verdict-won", round = view.round, hp = view.player.hp),
            (None, _) => msg!("verdict-lost", round = view.round),
        };
        let mut verdict = locale.verdict(outcome, line);
        verdict.unlocks = self.unlocks().map(|level| level_choice(&self.rules, level, locale));
        let unlocked =
            verdict.unlocks.iter().map(|level| msg!("trace-unlocks", level = &level.name));
        verdict.lines.extend(unlocked.map(|line| locale.say(line)));
        Some(verdict)
    }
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
    Vitals { hp, max_hp, defense, statuses: statuses.iter().map(badge).collect() }
}

fn blocks(rules: &Rules, locale: Locale) -> Vec<Block> {
    let blocks = rules.board.blocks.rows().iter().map(|block| Block {
        look: locale.look(&block.label),
        colour: locale.look(rules.board.colour_label(block.tile.colour())),
        effects: locale.say(card::effects(rules, &block.effects)),
    });
    blocks.collect()
}

fn benefits(rules: &Rules, upgrade: &Upgrade) -> Arg {
    let Upgrade { max_hp, max_defense, heal, on_start, .. } = upgrade;
    let benefits = [
        (*max_hp > 0).then(|| msg!("offer-max-hp", amount = *max_hp)),
        (*max_defense > 0).then(|| msg!("offer-max-defense", amount = *max_defense)),
        (*heal > Percent::ZERO).then(|| msg!("part-heal", amount = *heal)),
        (!on_start.is_empty())
            .then(|| msg!("offer-on-start", parts = card::effects(rules, on_start))),
    ];
    Arg::joined(" · ", benefits.into_iter().flatten())
}

fn shop(rules: &Rules, run: &Run, locale: Locale) -> Shop {
    let hero = run.hero();
    let offers = run.offers(rules).map(|id| &rules.upgrades[id]).map(|upgrade| Offer {
        look: locale.look(&upgrade.label),
        effects: locale.say(benefits(rules, upgrade)),
        cost: upgrade.cost,
        is_affordable: upgrade.cost <= hero.coins,
    });
    let text = msg!("shop-text", coins = hero.coins, hp = hero.hp, max = hero.max_hp);
    Shop { text: locale.say(text), offers: offers.collect() }
}
