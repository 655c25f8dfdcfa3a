//! Bots as a user names them: `average`, `skill:70`, either with a style after it, `random`, or
//! `dummy:30,0,45`.

use bossforge_core::{Hp, Id, MAX_FIGURE, PRESETS, Profile, Skill, Table};
use bossforge_pack::Problem;
use bossforge_words::msg;

use crate::BotKind;

/// The one that plays when none is named.
pub const USUAL_BOT: &str = PRESETS[1];

/// The place on the scale that a name stands for, if any.
pub fn skill_of(name: &str) -> Option<Skill> {
    match name.split(':').collect::<Vec<_>>()[..] {
        ["skill", points, ..] => Skill::new(points.trim().parse().ok()?),
        [id, ..] => Skill::of_preset(id),
        [] => None,
    }
}

/// The name of the bot at a skill, with the style that `name` has if that is on the scale too.
pub fn at_skill(name: &str, skill: Skill) -> String {
    let first = name.split('+').next().filter(|first| skill_of(first).is_some());
    let style = first.and_then(|it| it.split(':').nth(1 + usize::from(it.starts_with("skill:"))));
    format!("skill:{}{}", skill.points(), style.map_or(String::new(), |it| format!(":{it}")))
}

/// The bot that a name stands for, and that name in its plainest form.
pub(crate) fn read<I: Id, P: Profile, S: Copy + PartialEq>(
    name: &str,
    bots: &Table<I, P>,
    styles: &[(&str, S)],
    swap_style: fn(&mut P, S) -> S,
) -> Result<(String, BotKind<P>), Problem> {
    let (mut plain, mut profile, style) = match cut(name) {
        ("random", None) => return Ok((name.to_owned(), BotKind::Random)),
        ("dummy", amounts) => return dummy(name, amounts),
        ("skill", rest) => {
            let unreadable =
                || Problem::new(msg!("skill-points", name)).help(msg!("skill-points-help"));
            let skill = skill_of(name).ok_or_else(unreadable)?;
            let presets =
                PRESETS.map(|id| &bots[bots.find(id).expect("every pack has the presets")]);
            (at_skill("", skill), skill.profile(presets), rest.and_then(|rest| cut(rest).1))
        }
        (id, style) => {
            let known = bots.ids().chain(["skill:N", "random", "dummy"]);
            let found = bots.find(id).ok_or_else(|| Problem::unknown("bot", name, known))?;
            (id.to_owned(), bots[found].clone(), style)
        }
    };
    if let Some(word) = style {
        let unknown = || Problem::unknown("style", word, styles.iter().map(|(word, _)| *word));
        let (_, style) = styles.iter().find(|(other, _)| *other == word).ok_or_else(unknown)?;
        if swap_style(&mut profile, *style) != *style {
            plain = format!("{plain}:{word}");
        }
    }
    Ok((plain, BotKind::Person(profile.into())))
}

fn cut(text: &str) -> (&str, Option<&str>) {
    text.split_once(':').map_or((text, None), |(head, rest)| (head, Some(rest)))
}

fn dummy<P>(name: &str, amounts: Option<&str>) -> Result<(String, BotKind<P>), Problem> {
    let amount = |text: &str| text.trim().parse().ok().filter(|it| (0..=MAX_FIGURE).contains(it));
    let amounts: Option<Vec<Hp>> = amounts.and_then(|list| list.split(',').map(amount).collect());
    let amounts = amounts.ok_or_else(|| {
        Problem::new(msg!("dummy-amounts", name, most = MAX_FIGURE))
            .help(msg!("dummy-amounts-help"))
    })?;
    let list = amounts.iter().map(Hp::to_string).collect::<Vec<_>>().join(",");
    Ok((format!("dummy:{list}"), BotKind::Dummy(amounts)))
}
