//! The licences and notices, as a player reaches them.

use grows_ui::PageRow;

use crate::phone::Phone;

#[test]
fn every_line_of_the_notices_can_be_reached_from_home() {
    let mut phone = Phone::at_home();
    phone.press_each(&["Credits", "Licences and notices"]);
    assert!(phone.shows("free of charge or as shareware"));
    let paragraphs = |phone: &Phone| {
        Vec::from_iter(phone.page().rows.iter().filter_map(|row| match row {
            PageRow::Paragraph { text } => Some(text.clone()),
            _ => None,
        }))
    };
    let mut seen = paragraphs(&phone);
    for row in phone.page().rows.clone() {
        if let PageRow::Item { control } = row {
            phone.press(&control.label);
            seen.push(format!("## {}", phone.page().title));
            seen.extend(paragraphs(&phone));
            phone.press("Back");
        }
    }
    let written = include_str!("../../../../NOTICES.md").lines().skip(1);
    let written = written.filter(|line| !line.is_empty());
    let written = Vec::from_iter(written.map(|line| line.trim_start_matches("- ")));
    assert_eq!(seen, written);
}
