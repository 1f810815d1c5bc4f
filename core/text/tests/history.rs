//! The words for how a lineage lives, and for why life ended.

use std::collections::HashSet;

use grows_sim::{Cause, Event, Gene, Genes, Organ};
use grows_text::history;

#[test]
fn each_cause_of_extinction_has_its_own_words() {
    use Cause::*;
    let causes = [Hunger, Cold, Darkness, Blasts, Player, NeverLived];
    let words = HashSet::from(causes.map(history::extinction));
    assert_eq!(words.len(), causes.len());
    let sentence = grows_text::event(&Event::Extinction { cause: Darkness }, &[]);
    assert_eq!(
        sentence,
        "All life died out. The sun was too dim to live on."
    );
}

#[test]
fn a_way_of_life_follows_the_mouth_and_what_stands_out() {
    let grazer = Genes::BLANK
        .with(Gene::Trunk, 12)
        .with(Gene::Restlessness, 14);
    let hunter = Genes::BLANK.with(Gene::Jaws, 14).with(Gene::Pursuit, 15);
    for (genes, way, words) in [
        (Genes::BLANK, "Settled generalist", "no one way of feeding"),
        (
            Genes::BLANK.with(Gene::Leaves, 15),
            "Settled sun-eater",
            "seldom moves",
        ),
        (grazer, "Swift grazer", "quick on its feet"),
        (grazer.with(Gene::Eyes, 12), "Sharp-eyed grazer", "Its eyes"),
        (grazer.with(Gene::Herding, 15), "Herding grazer", "herd"),
        (
            hunter.with_organ(Organ::Venom, true),
            "Venomous hunter",
            "stalks",
        ),
    ] {
        assert_eq!(history::way_of_life(genes), way);
        assert!(history::life_story(genes).contains(words), "{way}");
    }
}
