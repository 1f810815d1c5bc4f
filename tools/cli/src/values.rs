//! Reads the values of flags, whatever their letter case, spacing and digits.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use grows_game::typed::{fold, plain_number, plain_number_of};
use grows_game::{LevelFilter, View};
use grows_sim::{
    Gene, Hex, LAST_MINUTE, MAX_BRUSH_RADIUS, MAX_LEVEL, MAX_SUN_PERCENT, Mode, Workers,
};

type Parsed<T> = Result<T, String>;

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub width: u32,
    pub height: u32,
}

fn within<T: FromStr + PartialOrd + Display>(
    text: &str,
    what: &str,
    range: RangeInclusive<T>,
) -> Parsed<T> {
    let number = plain_number(text)
        .parse()
        .ok()
        .filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{what} from {} to {}", range.start(), range.end()))
}

fn pair<T: FromStr>(text: &str, separator: &str) -> Option<(T, T)> {
    let is_separator = |it: char| {
        // The Cyrillic letter looks like an x, though it folds to "kh".
        let it = if matches!(it, 'х' | 'Х') { 'x' } else { it };
        fold(&it.to_string()).trim().eq_ignore_ascii_case(separator)
    };
    let (first, second) = text.split_once(is_separator)?;
    Some((
        plain_number(first).parse().ok()?,
        plain_number(second).parse().ok()?,
    ))
}

pub(crate) fn mode(text: &str) -> Parsed<Mode> {
    match fold(text).trim().to_lowercase().as_str() {
        "classic" => Ok(Mode::Classic),
        "wild" => Ok(Mode::Wild),
        _ => Err("the modes are classic and wild".into()),
    }
}

pub(crate) fn size(text: &str) -> Parsed<Size> {
    let (width, height) =
        pair(text, "x").ok_or("a size is a width and a height, such as 256x256")?;
    Ok(Size { width, height })
}

pub(crate) fn assignment(text: &str) -> Parsed<(String, String)> {
    let (key, value) = text
        .split_once(['=', '＝'])
        .ok_or("write KEY=VALUE; see `grows options`")?;
    Ok((key.to_owned(), value.to_owned()))
}

pub(crate) fn minutes(text: &str) -> Parsed<u32> {
    within(
        &plain_number_of(text, "min"),
        "minutes must be a whole number",
        0..=LAST_MINUTE,
    )
}

pub(crate) fn threads(text: &str) -> Parsed<usize> {
    within(
        text,
        "threads must be a whole number",
        1..=Workers::MAX_THREADS,
    )
}

pub(crate) fn view(text: &str) -> Parsed<View> {
    match fold(text).trim().to_lowercase().as_str() {
        "all" => Ok(View::Everything),
        "walls" => Ok(View::Walls),
        "temperature" => Ok(View::Temperature),
        "eggs" => Ok(View::Eggs),
        "creatures" => Ok(View::Creatures),
        _ => Err("the views are all, walls, temperature, eggs and creatures".into()),
    }
}

pub(crate) fn levels(text: &str) -> Parsed<LevelFilter> {
    let text = &fold(text);
    let level = |text| {
        within(
            text,
            "write 3, 3..5, ..5 or 3.., with levels",
            0..=MAX_LEVEL,
        )
    };
    let Some((low, high)) = text.split_once("..") else {
        return level(text).map(LevelFilter::Equal);
    };
    let end = |text, open| {
        if str::trim(text).is_empty() {
            Ok(open)
        } else {
            level(text)
        }
    };
    match (end(low, 0)?, end(high, MAX_LEVEL)?) {
        (low, high) if low > high => Err(format!("the lower level comes first: {high}..{low}")),
        (low, high) => Ok(LevelFilter::Range(low, high)),
    }
}

pub(crate) fn cell(text: &str) -> Parsed<Hex> {
    let (q, r) = pair::<i16>(text, ",").ok_or("a cell is its q and r, such as -3,40")?;
    Ok(Hex::new(q.into(), r.into()))
}

pub(crate) fn radius(text: &str) -> Parsed<u8> {
    within(
        text,
        "a radius must be a whole number",
        0..=MAX_BRUSH_RADIUS,
    )
}

pub(crate) fn rock(text: &str) -> Parsed<u8> {
    within(text, "a rock must be a whole number", 0..=15)
}

pub(crate) fn sun_percent(text: &str) -> Parsed<u16> {
    within(
        &plain_number_of(text, "%"),
        "the sun must be a whole percentage",
        0..=MAX_SUN_PERCENT,
    )
}

pub(crate) fn mutation_percent(text: &str) -> Parsed<u8> {
    within(
        &plain_number_of(text, "%"),
        "mutation must be a whole percentage",
        0..=100,
    )
}

pub(crate) fn gene(text: &str) -> Parsed<(Gene, u8)> {
    let (key, value) = text
        .split_once(['=', '＝'])
        .ok_or("write KEY=VALUE, such as fur=12")?;
    let key = fold(key).trim().to_lowercase().replace(['-', ' '], "_");
    let gene = Gene::ALL.into_iter().find(|gene| gene.key() == key);
    let gene =
        gene.ok_or_else(|| format!("the genes are {}", Gene::ALL.map(Gene::key).join(", ")))?;
    Ok((
        gene,
        within(value, "a gene must be a whole number", 0..=Gene::MAX)?,
    ))
}

pub(crate) fn cell_px(text: &str) -> Parsed<f64> {
    within(text, "pixels a cell must be a number", 0.01..=4096.0)
}
