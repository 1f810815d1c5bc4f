//! Loading the messages of a language, and looking them up.

use std::fmt::Debug;
use std::sync::{LazyLock, PoisonError, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use grows_ui::InputStyle;
use heck::ToKebabCase;
use unic_langid::LanguageIdentifier;

use crate::numbers;

macro_rules! language {
    ($tag:literal) => {
        language!($tag: "cell" "challenges" "desktop" "errors" "genes" "guide" "help" "history" "inspector" "menus"
            "new_game" "quests" "sharing" "story" "today" "tools" "tutorial")
    };
    ($tag:literal: $($file:literal)*) => {
        ($tag, concat!($(include_str!(concat!("../locales/", $tag, "/", $file, ".ftl"))),*))
    };
}

/// Each language's tag and messages. English comes first, and stands in for any message that another lacks.
pub const LANGUAGES: &[(&str, &str)] = &[language!("en")];

struct Catalog {
    /// In the order in which they are tried.
    bundles: Vec<FluentBundle<FluentResource>>,
    input_style: InputStyle,
}

static CATALOG: LazyLock<RwLock<Catalog>> = LazyLock::new(|| {
    RwLock::new(Catalog {
        bundles: vec![bundle(LANGUAGES[0])],
        input_style: InputStyle::Touch,
    })
});

fn bundle((tag, source): (&str, &str)) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // The marks that isolate a variable's direction would end up in names and in shared text.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(numbers::format_value));
    _ = bundle.add_builtins();
    // A test finds any syntax error. Without it, the other messages still load.
    let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
    bundle.add_resource_overriding(resource);
    bundle
}

/// `locale` is a BCP 47 tag such as `pt-BR`. It chooses the language, if there is one to suit, and the format of numbers.
pub fn configure(locale: &str, input_style: InputStyle) {
    let wanted: LanguageIdentifier = locale.parse().unwrap_or_default();
    let (english, others) = LANGUAGES.split_at(1);
    let own = others.iter().find(|it| it.0 == wanted.language.as_str());
    let languages = own.into_iter().chain(english);
    let bundles = languages.map(|&it| bundle(it)).collect();
    *CATALOG.write().unwrap_or_else(PoisonError::into_inner) = Catalog {
        bundles,
        input_style,
    };
    numbers::set_locale(locale, own.is_some());
}

pub fn has(id: &str) -> bool {
    let catalog = CATALOG.read().unwrap_or_else(PoisonError::into_inner);
    catalog.bundles.iter().any(|it| it.has_message(id))
}

/// What [`t!`](crate::t) calls. With a mouse, a message's `.mouse` attribute takes the place of its value.
pub fn message(id: &str, variables: Option<&FluentArgs<'_>>) -> String {
    let catalog = CATALOG.read().unwrap_or_else(PoisonError::into_inner);
    let text = catalog.bundles.iter().find_map(|bundle| {
        let message = bundle.get_message(id)?;
        let for_mouse = message
            .get_attribute("mouse")
            .filter(|_| catalog.input_style == InputStyle::Mouse);
        let pattern = for_mouse.map(|it| it.value()).or(message.value())?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, variables, &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text.into_owned())
    });
    debug_assert!(text.is_some(), "there is no message {id}");
    text.unwrap_or_else(|| id.to_owned())
}

/// The id for an enum's variant: `id_for("gene", Gene::EggSize)` is `gene-egg-size`. Its fields are ignored.
pub fn id_for(prefix: &str, variant: impl Debug) -> String {
    let debug = format!("{variant:?}");
    let name = debug.split([' ', '(']).next().unwrap_or_default();
    format!("{prefix}-{}", name.to_kebab_case())
}

/// The message with the id that [`id_for`] gives.
pub fn name(prefix: &str, variant: impl Debug) -> String {
    message(&id_for(prefix, variant), None)
}
