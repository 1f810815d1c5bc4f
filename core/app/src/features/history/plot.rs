//! From a world's history to a chart.

use grows_sim::{MINUTES_PER_DAY, Sample};

use crate::framework::prelude::*;

/// Life swells each day and shrinks each night. Over more days than this that hides the trend.
const MOST_DAYS_IN_DETAIL: u32 = 6;

/// One quantity, with a value for each sample.
pub(super) struct Line {
    pub label: String,
    pub colour: u32,
    pub values: Vec<u64>,
}

impl Line {
    pub(super) fn of(
        history: &[Sample],
        label: impl Into<String>,
        colour: u32,
        value: impl Fn(&Sample) -> u64,
    ) -> Self {
        Self {
            label: label.into(),
            colour,
            values: history.iter().map(value).collect(),
        }
    }
}

/// Each line on top of those before it, so that the outline is their total. A long history is
/// averaged over days.
pub(super) fn stacked(mut title: String, history: &[Sample], mut lines: Vec<Line>) -> PageRow {
    if let Some(window) = samples_in_whole_days(history) {
        title = t!("history-averaged", title = title);
        for line in &mut lines {
            line.values = running_means(&line.values, window);
        }
    }
    let mut totals = vec![0_u64; history.len()];
    for line in &mut lines {
        for (total, value) in totals.iter_mut().zip(&mut line.values) {
            *total = total.saturating_add(*value);
            *value = *total;
        }
    }
    chart(title, history, lines, summary(history, &totals), true)
}

/// How many samples in a row see each time of day equally, if the history is long enough to average.
fn samples_in_whole_days(history: &[Sample]) -> Option<usize> {
    let [first, second, .., last] = history else {
        return None;
    };
    let spacing = u64::from(second.minute - first.minute);
    let is_whole = |&count: &usize| (count as u64 * spacing).is_multiple_of(MINUTES_PER_DAY.into());
    let is_long = last.minute - first.minute > MOST_DAYS_IN_DETAIL * MINUTES_PER_DAY;
    (1..history.len()).find(is_whole).filter(|_| is_long)
}

fn running_means(values: &[u64], window: usize) -> Vec<u64> {
    let mean_around = |index: usize| {
        let start = index.saturating_sub(window / 2).min(values.len() - window);
        let around = &values[start..][..window];
        let sum: u128 = around.iter().copied().map(u128::from).sum();
        sum.div_ceil(window as u128) as u64
    };
    (0..values.len()).map(mean_around).collect()
}

/// Every sample as it is, so that a brief peak keeps its height.
pub(super) fn side_by_side(title: String, history: &[Sample], lines: Vec<Line>) -> PageRow {
    let summaries = lines.iter().map(|line| {
        let summary = summary(history, &line.values);
        match line.label.as_str() {
            "" => summary,
            label => t!("history-series-summary", label = label, summary = summary),
        }
    });
    let summary = Vec::from_iter(summaries).join("\n");
    chart(title, history, lines, summary, false)
}

fn chart(
    title: String,
    history: &[Sample],
    lines: Vec<Line>,
    summary: String,
    is_stacked: bool,
) -> PageRow {
    let [first, .., last] = history else {
        return paragraph(t!("history-too-early"));
    };
    let highest = lines.iter().flat_map(|line| &line.values).max();
    let top = round_top(highest.copied().unwrap_or(0));
    let series = lines.into_iter().map(|line| Series {
        label: line.label,
        colour: line.colour,
        heights: Vec::from_iter(line.values.iter().map(|&it| it as f32 / top as f32)),
    });
    let chart = Chart {
        title,
        summary,
        top_text: text::number(top),
        start_text: text::clock(first.minute),
        end_text: text::clock(last.minute),
        is_stacked,
        series: series.collect(),
    };
    PageRow::Chart { chart }
}

/// The least round number that is no lower, and whose half is round too.
fn round_top(highest: u64) -> u64 {
    let unit = 10_u64.pow(highest.max(10).ilog10() - 1);
    let round = [10, 12, 16, 20, 30, 40, 50, 60, 80, 100].map(|it| unit.saturating_mul(it));
    let top = round.into_iter().find(|&it| it >= highest);
    top.unwrap_or(highest)
}

fn summary(history: &[Sample], values: &[u64]) -> String {
    let number = |value: Option<&u64>| text::number(value.copied().unwrap_or(0));
    let clock = |sample: Option<&Sample>| text::clock(sample.map_or(0, |it| it.minute));
    t!(
        "history-chart-summary",
        first = number(values.first()),
        start = clock(history.first()),
        last = number(values.last()),
        end = clock(history.last()),
        peak = number(values.iter().max())
    )
}
