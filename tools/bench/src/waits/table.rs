//! Milliseconds by wait and by world, printed as Markdown.

use std::fmt;

#[derive(Default)]
pub(super) struct Table {
    columns: Vec<String>,
    rows: Vec<(String, Vec<f64>)>,
}

impl Table {
    pub(super) fn begin_column(&mut self, title: &str) {
        self.columns.push(title.to_owned());
    }

    /// Of several in one cell, the longest is kept.
    pub(super) fn add(&mut self, wait: &str, milliseconds: f64) {
        let place = self
            .rows
            .iter()
            .position(|it| it.0 == wait)
            .unwrap_or_else(|| {
                self.rows.push((wait.to_owned(), Vec::new()));
                self.rows.len() - 1
            });
        let cells = &mut self.rows[place].1;
        cells.resize(self.columns.len(), f64::NAN);
        cells[self.columns.len() - 1] = cells[self.columns.len() - 1].max(milliseconds);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "| Wait | {} |", self.columns.join(" | "))?;
        writeln!(out, "|---|{}", "---|".repeat(self.columns.len()))?;
        for (wait, cells) in &self.rows {
            let cells = Vec::from_iter((0..self.columns.len()).map(|column| {
                let measured = cells.get(column).filter(|it| !it.is_nan());
                measured.map_or_else(String::new, |it| {
                    format!("{it:.*}", usize::from(*it < 10.0))
                })
            }));
            writeln!(out, "| {wait} | {} |", cells.join(" | "))?;
        }
        Ok(())
    }
}

pub(super) fn milliseconds_since(start: std::time::Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}
