//! Reads the values of flags, whatever their letter case, spacing and digits.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use grows_scene::{LevelFilter, View};
use grows_sim::{
    Coat, Gene, Guild, Hex, LAST_MINUTE, MAX_BRUSH_RADIUS, MAX_LEVEL, MAX_SUN_PERCENT, Mode, Organ,
    Workers,
};

use crate::typed::{fold, plain_number, plain_number_of};

const EQUALS_SIGNS: [char; 2] = ['=', '＝'];

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}

fn within<T: FromStr + PartialOrd + Display>(
    text: &str,
    what: &str,
    range: RangeInclusive<T>,
) -> Result<T> {
    let number = plain_number(text).parse().ok();
    let number = number.filter(|number| range.contains(number));
    number.with_context(|| format!("{what} from {} to {}", range.start(), range.end()))
}

fn pair<T: FromStr>(text: &str, separator: &str) -> Option<(T, T)> {
    let is_separator = |it: char| {
        // The Cyrillic letter looks like an x, though it folds to "kh".
        let it = if matches!(it, 'х' | 'Х') { 'x' } else { it };
        fold(&it.to_string()).trim().eq_ignore_ascii_case(separator)
    };
    let (first, second) = text.split_once(is_separator)?;
    let number = |text| plain_number(text).parse().ok();
    number(first).zip(number(second))
}

pub(crate) fn mode(text: &str) -> Result<Mode> {
    match fold(text).trim().to_lowercase().as_str() {
        "classic" => Ok(Mode::Classic),
        "wild" => Ok(Mode::Wild),
        _ => bail!("the modes are classic and wild"),
    }
}

pub(crate) fn size(text: &str) -> Result<Size> {
    let (width, height) =
        pair(text, "x").context("a size is a width and a height, such as 256x256")?;
    Ok(Size { width, height })
}

pub(crate) fn assignment(text: &str) -> Result<(String, String)> {
    let parts = text.split_once(EQUALS_SIGNS);
    let (key, value) = parts.context("write KEY=VALUE; see `grows options`")?;
    Ok((key.to_owned(), value.to_owned()))
}

pub(crate) fn minutes(text: &str) -> Result<u32> {
    let text = &plain_number_of(text, "min");
    within(text, "minutes must be a whole number", 0..=LAST_MINUTE)
}

pub(crate) fn threads(text: &str) -> Result<usize> {
    let what = "threads must be a whole number";
    within(text, what, 1..=Workers::MAX_THREADS)
}

pub(crate) fn view(text: &str) -> Result<View> {
    match fold(text).trim().to_lowercase().as_str() {
        "all" => Ok(View::Everything),
        "walls" => Ok(View::Walls),
        "temperature" => Ok(View::Temperature),
        "eggs" => Ok(View::Eggs),
        "creatures" => Ok(View::Creatures),
        _ => bail!("the views are all, walls, temperature, eggs and creatures"),
    }
}

pub(crate) fn levels(text: &str) -> Result<LevelFilter> {
    let text = &fold(text);
    let what = "write 3, 3..5, ..5 or 3.., with levels";
    let level = |text| within(text, what, 0..=MAX_LEVEL);
    let Some((low, high)) = text.split_once("..") else {
        return level(text).map(LevelFilter::Equal);
    };
    let end = |text, open| match str::trim(text) {
        "" => Ok(open),
        _ => level(text),
    };
    match (end(low, 0)?, end(high, MAX_LEVEL)?) {
        (low, high) if low > high => bail!("the lower level comes first: {high}..{low}"),
        (low, high) => Ok(LevelFilter::Range(low, high)),
    }
}

pub(crate) fn cell(text: &str) -> Result<Hex> {
    let (q, r) = pair::<i16>(text, ",").context("a cell is its q and r, such as -3,40")?;
    Ok(Hex::new(q.into(), r.into()))
}

pub(crate) fn radius(text: &str) -> Result<u8> {
    let what = "a radius must be a whole number";
    within(text, what, 0..=MAX_BRUSH_RADIUS)
}

pub(crate) fn rock(text: &str) -> Result<u8> {
    within(text, "a rock must be a whole number", 0..=15)
}

pub(crate) fn sun_percent(text: &str) -> Result<u16> {
    let text = &plain_number_of(text, "%");
    let what = "the sun must be a whole percentage";
    within(text, what, 0..=MAX_SUN_PERCENT)
}

pub(crate) fn mutation_percent(text: &str) -> Result<u8> {
    let text = &plain_number_of(text, "%");
    within(text, "mutation must be a whole percentage", 0..=100)
}

fn by_key<T: Copy>(text: &str, what: &str, all: &[T], key_of: fn(T) -> &'static str) -> Result<T> {
    let key = fold(text).trim().to_lowercase().replace(['-', ' '], "_");
    let keys = || Vec::from_iter(all.iter().copied().map(key_of)).join(", ");
    let found = all.iter().copied().find(|&it| key_of(it) == key);
    found.with_context(|| format!("the {what} are {}", keys()))
}

pub(crate) fn organ(text: &str) -> Result<Organ> {
    by_key(text, "organs", &Organ::ALL, Organ::key)
}

pub(crate) fn coat(text: &str) -> Result<Coat> {
    by_key(text, "coats", &Coat::ALL, Coat::key)
}

pub(crate) fn guild(text: &str) -> Result<Guild> {
    by_key(text, "guilds", &Guild::ALL, Guild::key)
}

pub(crate) fn gene(text: &str) -> Result<(Gene, u8)> {
    let parts = text.split_once(EQUALS_SIGNS);
    let (key, value) = parts.context("write KEY=VALUE, such as fur=12")?;
    let gene = by_key(key, "genes", &Gene::ALL, Gene::key)?;
    let value = within(value, "a gene must be a whole number", 0..=Gene::MAX)?;
    Ok((gene, value))
}

pub(crate) fn cell_px(text: &str) -> Result<f64> {
    within(text, "pixels a cell must be a number", 0.01..=4096.0)
}
