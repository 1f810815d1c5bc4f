//! Checks the layout of every stored type against a golden list, so that the format cannot change by
//! accident.
//!
//! A golden save is not enough: it lacks some variants, and may not notice two fields being swapped.

use serde_reflection::{Tracer, TracerConfig};

use crate::{stored, stored_dive as dive, stored_quest as quest, stored_wild as wild};

const GOLDEN: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../tests/golden/format-1-types.txt"
);
/// Today's names, and those in the golden list. A save stores no names, so renaming is safe.
const RENAMED: [(&str, &str); 2] = [("NutrientField", "Larder"), ("nutrient_field", "larder")];

#[test]
fn the_golden_list_of_stored_types_still_holds() {
    let mut tracer = Tracer::new(TracerConfig::default());
    macro_rules! trace {
        ($($module:ident: $($name:ident)*;)*) => {
            $($(tracer.trace_simple_type::<$module::$name>().unwrap();)*)*
        };
    }
    // List each section's type and every enum. The tracer finds the rest, and fails if an enum is missing.
    trace! {
        stored: Summary Thumbnail Session World WornWall Rows;
        wild: WildSummary Colony Life Origin FlyKind Thing Cause Event Tool WildState;
        dive: Mood TaskKind Nutrient Nature Deed StrikeKind Mouth Protein Upgrade Move DiveState;
        wild: Command;
        quest: Outcome Occasion Saying PlayState RunState;
    }
    let types = tracer.registry().unwrap();
    let lines = types.iter().map(|(name, it)| format!("{name} {it:?}\n"));
    let mut lines = String::from_iter(lines).replace("Named { name: ", "{ ");
    for (name, released_name) in RENAMED {
        lines = lines.replace(name, released_name);
    }
    if std::env::var_os("REMAKE_GOLDEN").is_some() {
        std::fs::write(GOLDEN, &lines).unwrap();
    }
    for line in std::fs::read_to_string(GOLDEN).unwrap().lines() {
        // An enum may gain variants at its end, which leaves the released ones as they were.
        let released = line
            .strip_suffix("})")
            .filter(|_| line.contains(" Enum("))
            .unwrap_or(line);
        assert!(
            lines.lines().any(|it| it.starts_with(released)),
            "it was {line}"
        );
    }
}
