//! What happens between the fights of a run, in words.

use bossforge_core::{Between, Lang, Percent};
use bossforge_run::rules::{
    Amount, Change, Choice, Draw, Effect, Event, Node, Pool, Selection, Tables, ThingKind,
};
use bossforge_run::{Entry, News, Pick, Run, RunHost, RunRefusal};

use crate::message::word;
use crate::{Arg, Message, msg};

/// Its own name, or else that of its kind.
pub fn node(node: &Node) -> Arg {
    match node.label.name.get(Lang::En) {
        Some(_) => (&node.label).into(),
        None => msg!("node-kind", kind = word(node.kind)).into(),
    }
}

pub fn kind(kind: ThingKind) -> Message {
    msg!("thing-kind", kind = word(kind))
}

/// `Floor 3` on a map, and `Stage 3` in a list of stages. `stage` counts from 0.
pub fn floor(has_map: bool, stage: usize) -> Message {
    let number = stage + 1;
    if has_map { msg!("run-floor", number) } else { msg!("run-stage", number) }
}

/// That, and what is there.
pub fn floor_with(has_map: bool, stage: usize, name: impl Into<Arg>) -> Message {
    msg!("run-floor-with", floor = floor(has_map, stage), name = name.into())
}

pub fn effects(host: &dyn RunHost, effects: &[Effect]) -> Arg {
    Arg::list(effects.iter().map(|Effect { change, chance }| match *chance < Percent::FULL {
        true => msg!("run-effect-chance", chance = *chance, part = self::change(host, change)),
        false => self::change(host, change),
    }))
}

fn change(host: &dyn RunHost, change: &Change) -> Message {
    let tables = host.tables();
    let selected = |Selection { among, at_random }: &Selection| {
        let kit = tables.things.rows().iter().rfind(|thing| thing.kind.is_kit());
        let any = msg!("a-thing", kind = kit.map_or_else(String::new, |it| word(it.kind)));
        let what = among.as_ref().map_or(any.into(), |it| one_of(tables, it));
        if *at_random { msg!("run-at-random", what).into() } else { what }
    };
    match change {
        Change::Heal(amount) => msg!("run-effect-heal", amount = size(*amount)),
        Change::LoseHp(amount) => msg!("run-effect-lose-hp", amount = size(*amount)),
        Change::MaxHp(amount) => msg!("run-effect-max-hp", amount = signed(*amount)),
        Change::Coins(amount) => msg!("run-effect-coins", amount = signed(*amount)),
        Change::Gain(Draw { pool, count }) => {
            msg!("run-effect-gain", what = counted(one_of(tables, pool), (*count).into()))
        }
        Change::Offer { draws, .. } => {
            let count: u32 = draws.iter().map(|draw| u32::from(draw.count)).sum();
            let what = Arg::list(draws.iter().map(|draw| one_of(tables, &draw.pool)));
            msg!("run-effect-offer", what, count)
        }
        Change::Remove(which) => msg!("run-effect-remove", what = selected(which)),
        Change::Upgrade(which) => msg!("run-effect-upgrade", what = selected(which)),
        Change::Fight(id) => msg!("run-effect-fight", name = host.encounter(*id)),
    }
}

/// What a shop draws.
pub fn stock(tables: &Tables, shop: &Event) -> Arg {
    Arg::list(shop.stock.iter().map(|it| counted(one_of(tables, &it.pool), it.count.into())))
}

/// The name of a pool's only thing, or else the kind that its things are of.
fn one_of(tables: &Tables, pool: &Pool) -> Arg {
    let things = Vec::from_iter(pool.iter().map(|(id, _)| &tables.things[*id]));
    match things[..] {
        [only] => (&only.label).into(),
        [first, ..] if things.iter().all(|it| it.kind == first.kind) => {
            msg!("a-thing", kind = word(first.kind)).into()
        }
        _ => msg!("a-thing", kind = "mixed").into(),
    }
}

fn counted(name: impl Into<Arg>, count: i32) -> Arg {
    Arg::joined(
        " ",
        [name.into()].into_iter().chain((count > 1).then(|| format!("×{count}").into())),
    )
}

fn size(amount: Amount) -> String {
    match amount {
        Amount::Rolled(range) => range.to_string(),
        Amount::Share(share) => Percent::from_millionths(share.abs()).to_string(),
    }
}

pub(crate) fn with_sign(amount: i32) -> String {
    signed(Amount::Rolled(Between::exactly(amount)))
}

fn signed(amount: Amount) -> String {
    match amount {
        Amount::Rolled(range) if range.high < 0 && range.low < range.high => {
            format!("−{}–{}", -range.high, -range.low)
        }
        Amount::Rolled(range) if range.low < 0 => range.to_string().replace('-', "−"),
        Amount::Share(..0) => format!("−{}", size(amount)),
        _ => format!("+{}", size(amount)),
    }
}

/// A line for what a choice does, and then one for each outcome with its odds.
pub fn choice(host: &dyn RunHost, choice: &Choice) -> Vec<Arg> {
    let needs = choice.needs.map(|id| msg!("run-needs", name = &host.tables().things[id].label));
    let own = (choice.shared > 0).then(|| effects(host, choice.effects()));
    let listed = choice.outcomes.iter().filter(|it| it.label.is_some() && it.weight > 0);
    let outcomes = listed.map(|outcome| {
        let total = choice.total_weight();
        let chance = Percent::new(((200 * u64::from(outcome.weight) + total) / (2 * total)) as u32);
        let part = match &outcome.effects[choice.shared..] {
            [] if outcome.then.is_some() => msg!("run-goes-on").into(),
            [] => msg!("run-nothing").into(),
            rest => effects(host, rest),
        };
        msg!("run-effect-chance", chance, part).into()
    });
    needs.map(Arg::from).into_iter().chain(own).chain(outcomes).collect()
}

/// One of the options that a run waits on, without its price.
pub fn option(tables: &Tables, run: &Run, pick: Pick) -> Arg {
    let name = |id| Arg::from(&tables.things[id].label);
    match pick {
        Pick::Go(column) => Arg::list(run.node_ahead(tables, column).map(node)),
        Pick::Take(id) | Pick::Remove(id) => name(id),
        Pick::Upgrade(id) => {
            Arg::joined(" → ", [id].into_iter().chain(tables.things[id].upgrades_to).map(name))
        }
        Pick::Choose(index) => Arg::list(run.choice(tables, index).map(|choice| &choice.label)),
        Pick::Leave => msg!("run-leave").into(),
    }
}

/// The same with its price, if it has one.
pub fn priced(tables: &Tables, run: &Run, entry: &Entry) -> Arg {
    let price = (entry.price > 0).then(|| format!("({})", entry.price).into());
    Arg::joined(" ", [option(tables, run, entry.pick)].into_iter().chain(price))
}

/// What it asks the player.
pub fn question(tables: &Tables, run: &Run) -> Option<Message> {
    run.prompt(tables).map(|prompt| msg!("run-prompt", prompt = word(prompt)))
}

pub fn news(tables: &Tables, run: &Run, news: News) -> Message {
    let (hero, about) = (run.hero(), Arg::list(run.news_view(tables, news).about));
    match news {
        News::Enter { .. } => {
            floor_with(run.map().is_some(), run.stage(), Arg::list(run.node(tables).map(node)))
        }
        News::Event { .. } => msg!("news-event", name = about),
        News::Outcome { .. } => {
            let label = run.news_view(tables, news).about;
            let told =
                label.and_then(|it| Some([it.flavour.get(Lang::En)?, it.flavour.get(Lang::Ko)?]));
            msg!(
                "news-outcome",
                text = told.map_or(about, |texts| Arg::Name(texts.map(str::to_owned)))
            )
        }
        News::Gain { count, .. } => msg!("news-gain", what = counted(about, count.into())),
        News::Lose { count, .. } => msg!("news-lose", what = counted(about, count.into())),
        News::Hp { amount: amount @ 0.. } => msg!("news-heal", amount),
        News::Hp { amount } if hero.hp == 0 => msg!("news-fatal", amount = -amount),
        News::Hp { amount } => msg!("news-hurt", amount = -amount),
        News::MaxHp { amount } => msg!("run-effect-max-hp", amount = with_sign(amount)),
        News::Coins { amount } => msg!("run-effect-coins", amount = with_sign(amount)),
    }
}

pub fn refusal(refusal: RunRefusal) -> Message {
    match refusal {
        RunRefusal::TooDear => msg!("run-refused-dear"),
        RunRefusal::Closed => msg!("run-refused-closed"),
        RunRefusal::NotOnOffer => msg!("not-on-sale"),
        _ => msg!("run-refused-step"),
    }
}
