//! `run --csv`.

use std::collections::HashMap;

use serde_json::Value;

use crate::folder::Folder;

type Row = HashMap<String, u64>;

fn rows(folder: &Folder) -> Vec<Row> {
    let mut table = csv::Reader::from_path(folder.path("chart.csv")).unwrap();
    table.deserialize().map(Result::unwrap).collect()
}

fn sum_of(row: &Row, prefix: &str) -> u64 {
    let cells = row
        .iter()
        .filter(|(heading, _)| heading.starts_with(prefix));
    cells.map(|(_, count)| count).sum()
}

fn total(counts: &Value) -> u64 {
    counts
        .as_array()
        .unwrap()
        .iter()
        .filter_map(Value::as_u64)
        .sum()
}

#[test]
fn the_chart_data_runs_from_the_start_to_now_and_adds_up() {
    let folder = Folder::with_both_modes();
    for (file, has_lineages) in [("a.grows", true), ("classic.grows", false)] {
        let now = folder.json(&format!(
            "run {file} --minutes 1001 --csv chart.csv --out b --json"
        ));
        let rows = rows(&folder);
        assert!((10..=362).contains(&rows.len()), "{} rows", rows.len());
        assert!(rows.is_sorted_by(|a, b| a["minute"] < b["minute"]) && rows[0]["minute"] == 0);
        for row in &rows {
            assert_eq!(sum_of(row, "level_"), row["creatures"]);
            assert_eq!(
                sum_of(row, "lineage "),
                row["creatures"] * u64::from(has_lineages)
            );
        }
        let last = rows.last().unwrap();
        for key in [
            "minute", "eggs", "lineages", "amoeba", "diamonds", "boulders",
        ] {
            assert_eq!(now[key], last[key], "{key}");
        }
        assert_eq!(last["creatures"], total(&now["creatures_by_level"]));
        assert_eq!(last["closed_sides"], total(&now["closed_sides_by_level"]));
        let state = folder.json("export b");
        let energies = state["creatures"].as_array().unwrap().iter();
        assert_eq!(
            last["energy"],
            energies.filter_map(|it| it["energy"].as_u64()).sum::<u64>()
        );
    }
}

#[test]
fn a_players_name_for_a_lineage_stays_text() {
    let folder = Folder::with_world();
    let name = "=SUM(1,\"2\")·🌱";
    let id = &folder.json(&format!("apply a.grows release {name} --at 14,20 --json"))["lineage"];
    let name = name.replace('·', " ");
    folder.run("run a.grows --minutes 0 --csv chart.csv");
    let last = rows(&folder).pop().unwrap();
    assert!(last[&format!("lineage {id}: {name}")] > 0);
    assert!(last.keys().all(|it| it.starts_with(char::is_alphabetic)));
    let lineages = &folder.json("export a.grows")["lineages"];
    assert!(
        lineages
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["name"] == name)
    );
}

#[test]
fn a_long_runs_samples_all_fall_at_one_time_of_day() {
    let folder = Folder::with_world();
    for mode in ["wild", "classic"] {
        folder.run(&format!("new {mode} --mode {mode} --size 4x4"));
        folder.run(&format!("run {mode} --minutes 50000 --csv chart.csv"));
        let minutes = rows(&folder).into_iter().map(|row| row["minute"]);
        assert!(
            minutes.eq((0..50_000).step_by(1440).chain([50_000])),
            "{mode}"
        );
    }
}
