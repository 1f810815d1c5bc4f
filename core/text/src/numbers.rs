//! Numbers, with the digits and separators of the player's region.

use std::sync::{LazyLock, PoisonError, RwLock};

use fixed_decimal::Decimal;
use fluent_bundle::FluentValue;
use icu_decimal::options::GroupingStrategy;
use icu_decimal::{DecimalFormatter, DecimalFormatterPreferences};
use icu_locale_core::extensions::unicode::value;
use icu_locale_core::{Locale, locale};

/// Without and with the digits grouped.
static FORMATTERS: LazyLock<RwLock<[DecimalFormatter; 2]>> =
    LazyLock::new(|| RwLock::new(formatters((&locale!("en")).into())));

fn formatters(preferences: DecimalFormatterPreferences) -> [DecimalFormatter; 2] {
    [GroupingStrategy::Never, GroupingStrategy::Auto].map(|it| {
        DecimalFormatter::try_new(preferences, it.into())
            .expect("built-in data has a fallback for every locale")
    })
}

/// Where the text is English for want of a translation, the digits are Latin too.
pub(crate) fn set_locale(tag: &str, is_translated: bool) {
    let mut preferences =
        DecimalFormatterPreferences::from(&tag.parse().unwrap_or(Locale::UNKNOWN));
    if !is_translated {
        preferences.numbering_system = value!("latn").try_into().ok();
    }
    *FORMATTERS.write().unwrap_or_else(PoisonError::into_inner) = formatters(preferences);
}

fn format(number: &Decimal, is_grouped: bool) -> String {
    FORMATTERS.read().unwrap_or_else(PoisonError::into_inner)[usize::from(is_grouped)]
        .format(number)
        .to_string()
}

pub fn number(count: impl Into<u64>) -> String {
    format(&count.into().into(), true)
}

/// Of `NUMBER`'s options, it heeds `useGrouping`, `minimumIntegerDigits` and `minimumFractionDigits`.
pub(crate) fn format_value<M>(value: &FluentValue<'_>, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let mut decimal: Decimal = number.as_string().parse().ok()?;
    decimal.pad_start(number.options.minimum_integer_digits.unwrap_or(1) as i16);
    Some(format(&decimal, number.options.use_grouping))
}
