//! A run as the page draws it, under any rule set.

use bossforge_core::{Label, Outcome};
use bossforge_run::rules::{ThingId, Things};
use bossforge_run::{Entry, Hero, News, Pick, Prompt, Run, RunHost};
use bossforge_words::{Arg, msg, run as words};

use crate::locale::Locale;
use crate::protocol::{Badge, GameResult, Interlude, Journey, Look, Pickable, Spot};

pub(crate) struct RunSheet<'a> {
    pub(crate) host: &'a dyn RunHost,
    pub(crate) run: &'a Run,
    /// What a thing does.
    pub(crate) lines: &'a dyn Fn(ThingId) -> Vec<Arg>,
    pub(crate) locale: Locale,
}

/// A thing that the player has, with what it does.
pub(crate) fn badge(label: &Label, copies: u16, lines: Vec<Arg>, locale: Locale) -> Badge {
    let does = (!lines.is_empty()).then(|| Arg::joined(" · ", lines));
    Badge {
        look: locale.look(label),
        figure: if copies > 1 { format!("×{copies}") } else { String::new() },
        text: locale.say(Arg::joined(": ", [Arg::from(label)].into_iter().chain(does))),
        build_up: None,
    }
}

/// The badges of those of a player's things that `is_shown`.
pub(crate) fn badges(
    (hero, things): (&Hero, &Things),
    is_shown: impl Fn(ThingId) -> bool,
    lines: &dyn Fn(ThingId) -> Vec<Arg>,
    locale: Locale,
) -> Vec<Badge> {
    let owned = hero.owned(things).filter(|(id, thing, _)| thing.is_lasting && is_shown(*id));
    owned.map(|(id, thing, copies)| badge(&thing.label, copies, lines(id), locale)).collect()
}

impl RunSheet<'_> {
    pub(crate) fn journey(&self) -> Journey {
        let Self { host, run, locale, .. } = *self;
        let name = host.encounter(run.bout(host).encounter);
        let (stage, stages) = match run.map() {
            Some(map) => (map.trail().len().saturating_sub(1), map.floors()),
            None => (run.stage(), host.tables().runs[run.id()].floors()),
        };
        Journey {
            stage,
            stages,
            act: self.act(),
            text: locale.say(words::floor_with(run.map().is_some(), run.stage(), name)),
        }
    }

    pub(crate) fn verdict(&self) -> Option<GameResult> {
        let (run, outcome) = (self.run, self.run.outcome()?);
        let line = match outcome {
            Outcome::Win => msg!("verdict-run-won", hp = run.hero().hp),
            _ => msg!(
                "verdict-run-lost",
                stage = run.stage() + 1,
                map = u8::from(run.map().is_some())
            ),
        };
        let mut verdict = self.locale.verdict(outcome, line);
        verdict.lines.splice(0..0, self.news());
        Some(verdict)
    }

    pub(crate) fn interlude(&self) -> Option<Interlude> {
        let Self { host, run, locale, .. } = *self;
        let (tables, hero) = (host.tables(), run.hero());
        let (prompt, entries) = (run.prompt(tables)?, run.options(tables));
        let is_priced = prompt == Prompt::Reward && entries.iter().any(|entry| entry.price > 0);
        let event = run.event().map(|id| locale.look(&tables.events[id].label));
        let question = locale.say(words::question(tables, run)?);
        let (title, text) = match (prompt, &event) {
            (Prompt::Event | Prompt::Shop, Some(it)) => (it.name.clone(), it.flavour.clone()),
            (Prompt::Reward, _) if is_priced => (question, Some(locale.say(msg!("run-buy-one")))),
            (Prompt::Reward, _) => (question, Some(locale.say(msg!("run-take-one")))),
            _ => (question, None),
        };
        Some(Interlude {
            prompt,
            title,
            text,
            event,
            place: run.node(tables).map(|node| node.kind),
            act: self.act(),
            floor: locale.say(words::floor(run.map().is_some(), run.stage())),
            hp: hero.hp,
            max_hp: hero.max_hp,
            coins: hero.coins,
            news: self.news(),
            options: entries.iter().map(|entry| self.option(entry, is_priced)).collect(),
            map: self.map(&entries),
            owned: badges((hero, &tables.things), |_| true, self.lines, locale),
        })
    }

    fn act(&self) -> Option<Look> {
        let acts = &self.host.tables().runs[self.run.id()].acts;
        self.run.map().map(|map| self.locale.look(&acts[map.act()].label))
    }

    /// The title already says where the player is.
    fn news(&self) -> Vec<String> {
        let told = self
            .run
            .news()
            .iter()
            .filter(|it| !matches!(it, News::Enter { .. } | News::Event { .. }));
        told.map(|news| self.locale.say(words::news(self.host.tables(), self.run, *news))).collect()
    }

    fn option(&self, entry: &Entry, is_priced: bool) -> Pickable {
        let Self { host, run, locale, .. } = *self;
        let (tables, view) = (host.tables(), run.option_view(host.tables(), entry));
        let thing = match entry.pick {
            Pick::Take(id) | Pick::Remove(id) => Some(id),
            Pick::Upgrade(id) => tables.things[id].upgrades_to,
            _ => None,
        };
        let lines = match entry.pick {
            Pick::Choose(index) => run.choice(tables, index).map(|it| words::choice(host, it)),
            _ => thing.map(self.lines),
        };
        Pickable {
            kind: view.kind,
            name: match entry.pick {
                Pick::Leave if is_priced => locale.say(msg!("run-keep-coins")),
                pick => locale.say(words::option(tables, run, pick)),
            },
            look: view.becomes.or(view.about).map(|label| locale.look(label)),
            tag: thing.map(|id| locale.say(words::kind(tables.things[id].kind))),
            lines: lines.into_iter().flatten().map(|line| locale.say(line)).collect(),
            price: view.price,
            is_open: view.is_open,
        }
    }

    fn map(&self, entries: &[Entry]) -> Vec<Spot> {
        let Some(map) = self.run.map() else { return Vec::new() };
        let nodes = &self.host.tables().runs[self.run.id()].acts[map.act()].nodes;
        let of_floor = |floor| {
            map.nodes(floor).map(move |(column, index)| Spot {
                kind: nodes[index].kind,
                look: Look {
                    name: self.locale.say(words::node(&nodes[index])),
                    ..self.locale.look(&nodes[index].label)
                },
                floor: floor as u8,
                column,
                exits: map.exits(floor, column).collect(),
                is_visited: map.trail().get(floor) == Some(&column),
                option: (entries.iter().position(|entry| entry.pick == Pick::Go(column)))
                    .filter(|_| floor == map.trail().len()),
            })
        };
        (0..map.floors()).flat_map(of_floor).collect()
    }
}
