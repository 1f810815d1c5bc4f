//! What a player may type for an option.

use grows_sim::{OPTIONS, OptionRange, Settings};
use grows_tests::staging::settings;

fn refusal(key: &str, value: &str) -> String {
    let mut settings = Settings::default();
    let message = settings.set(key, value).unwrap_err().to_string();
    assert_eq!(settings, Settings::default());
    message
}

#[test]
fn letter_case_and_stray_spaces_do_not_matter() {
    let mut typed = Settings::default();
    typed.set(" Hatch-Time\t", " 007 ").unwrap();
    typed.set("START", "Scattered\r\n").unwrap();
    assert_eq!(typed, settings("hatch_time=7 start=scattered"));
}

#[test]
fn every_number_is_held_to_its_range() {
    for option in OPTIONS {
        Settings::default()
            .set(
                option.key,
                &option.text(option.default_in(grows_sim::Mode::Wild)),
            )
            .unwrap();
        if let OptionRange::Number { min, max } = option.range {
            for end in [min, max].map(|end| end.to_string()) {
                assert_eq!(
                    settings(&format!("{}={end}", option.key)).get(option.key),
                    Some(end)
                );
            }
            for outside in [i128::from(min) - 1, i128::from(max) + 1] {
                let expected = format!(
                    "{} must be a whole number from {min} to {max}, not \"{outside}\"",
                    option.key
                );
                assert_eq!(refusal(option.key, &outside.to_string()), expected);
            }
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(
        refusal("hacth_time", "5"),
        "there is no option called \"hacth_time\"; did you mean \"hatch_time\"?"
    );
    assert_eq!(
        refusal("gravity_well", "5"),
        "there is no option called \"gravity_well\""
    );
    assert_eq!(
        refusal("sun", "moon"),
        "sun must be cycle or constant, not \"moon\""
    );
    assert!(refusal("night", "0.5").contains("whole number"));
    assert!(refusal(&"é".repeat(100_000), "1").len() < 200);
}
