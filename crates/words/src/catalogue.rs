//! The locale files, parsed when the first sentence is needed.

use std::sync::LazyLock;

use bossforge_core::Lang;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::particle::particle;

macro_rules! locale {
    ($tag:literal) => {
        LazyLock::new(|| {
            load(
                $tag,
                &[
                    include_str!(concat!("../locales/", $tag, "/pack.ftl")),
                    include_str!(concat!("../locales/", $tag, "/fight.ftl")),
                    include_str!(concat!("../locales/", $tag, "/cards.ftl")),
                    include_str!(concat!("../locales/", $tag, "/runs.ftl")),
                    include_str!(concat!("../locales/", $tag, "/real-time.ftl")),
                    include_str!(concat!("../locales/", $tag, "/tools.ftl")),
                    include_str!(concat!("../locales/", $tag, "/studio.ftl")),
                    include_str!(concat!("../locales/", $tag, "/lab.ftl")),
                    include_str!(concat!("../locales/", $tag, "/players.ftl")),
                    include_str!(concat!("../locales/", $tag, "/alone.ftl")),
                    include_str!(concat!("../locales/", $tag, "/fair.ftl")),
                    include_str!(concat!("../locales/", $tag, "/scenario.ftl")),
                    include_str!(concat!("../locales/", $tag, "/sheets.ftl")),
                    include_str!(concat!("../locales/", $tag, "/record.ftl")),
                    include_str!(concat!("../locales/", $tag, "/bindings.ftl")),
                ],
            )
        })
    };
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = locale!("en");
static KOREAN: LazyLock<FluentBundle<FluentResource>> = locale!("ko");

macro_rules! page_locale {
    ($tag:literal) => {
        [
            include_str!(concat!("../locales/", $tag, "/page/studio.ftl")),
            include_str!(concat!("../locales/", $tag, "/page/arena.ftl")),
            include_str!(concat!("../locales/", $tag, "/page/run.ftl")),
        ]
    };
}

/// The text that the studio's page asks for by key. None of it has a gap to fill.
pub fn page_words(lang: Lang) -> impl Iterator<Item = (&'static str, String)> {
    let files = if lang == Lang::Ko { page_locale!("ko") } else { page_locale!("en") };
    let bundle = load(if lang == Lang::Ko { "ko" } else { "en" }, &files);
    let keys = files.into_iter().flat_map(str::lines).filter_map(|line| line.split_once(" = "));
    keys.filter_map(move |(key, _)| {
        let pattern = bundle.get_message(key)?.value()?;
        Some((key, bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned()))
    })
}

fn load(tag: &str, files: &[&str]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(
        tag.parse::<unic_langid::LanguageIdentifier>().into_iter().collect(),
    );
    // The marks that isolate arguments show up as boxes in many terminals.
    bundle.set_use_isolating(false);
    for &file in files {
        bundle.add_resource_overriding(
            FluentResource::try_new(file.to_owned()).unwrap_or_else(|(partial, _)| partial),
        );
    }
    add_choice(&mut bundle, "JOSA", particle);
    // Fluent's own plurals need a number, and a figure such as "10,000" comes as text.
    add_choice(&mut bundle, "PLURAL", |count, one, many| {
        if count == "1" { one } else { many }.into()
    });
    bundle
}

/// Adds `NAME($value, "this", "that")`, which gives the form that suits the value as it is written.
fn add_choice(
    bundle: &mut FluentBundle<FluentResource>,
    name: &str,
    choose: fn(&str, &str, &str) -> String,
) {
    let added = bundle.add_function(name, move |args, _| match args {
        [value, FluentValue::String(this), FluentValue::String(that)] => match value {
            FluentValue::String(text) => choose(text, this, that).into(),
            FluentValue::Number(number) => choose(&number.as_string(), this, that).into(),
            _ => FluentValue::Error,
        },
        _ => FluentValue::Error,
    });
    debug_assert!(added.is_ok());
}

pub(crate) fn format(lang: Lang, key: &str, args: &FluentArgs) -> String {
    let bundle = if lang == Lang::Ko { &KOREAN } else { &ENGLISH };
    let mut errors = Vec::new();
    let text = bundle
        .get_message(key)
        .and_then(|message| message.value())
        .map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors).into_owned());
    debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
    text.unwrap_or_else(|| key.to_owned())
}
