//! Every language's messages, as Fluent's own parser reads them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use grows_text::LANGUAGES;

/// What a message, or any of its attributes, refers to.
#[derive(Default)]
pub(crate) struct References {
    pub variables: BTreeSet<&'static str>,
    pub messages: BTreeSet<&'static str>,
}

impl References {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|it| self.add_pattern(&it.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name),
            InlineExpression::FunctionReference { arguments, .. } => arguments
                .positional
                .iter()
                .for_each(|it| self.add_inline(it)),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

pub(crate) type Messages = BTreeMap<&'static str, References>;

/// It panics on a syntax error, a repeated id, or a message that the game could not show.
fn parse((tag, source): (&str, &'static str)) -> Messages {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, errors)| {
        let junk = rest
            .body
            .iter()
            .filter(|it| matches!(it, Entry::Junk { .. }));
        panic!("{tag}: {errors:?} in {:?}", Vec::from_iter(junk))
    });
    let mut messages = Messages::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let (id, mut references) = (message.id.name, References::default());
        references.add_pattern(
            message
                .value
                .as_ref()
                .unwrap_or_else(|| panic!("{tag}: {id} has no value")),
        );
        for attribute in &message.attributes {
            assert_eq!(attribute.id.name, "mouse", "{tag}: {id}");
            references.add_pattern(&attribute.value);
        }
        assert!(
            messages.insert(id, references).is_none(),
            "{tag} has {id} twice"
        );
    }
    messages
}

pub(crate) fn english() -> Messages {
    parse(LANGUAGES[0])
}

fn faults_of(translation: &Messages) -> Vec<String> {
    let (english, mut faults) = (english(), Vec::new());
    for (id, references) in translation {
        match english.get(id) {
            Some(original) => faults.extend(
                references
                    .variables
                    .difference(&original.variables)
                    .map(|it| format!("{id} is not given ${it}")),
            ),
            None => faults.push(format!("{id} is not in English")),
        }
        let missing = references
            .messages
            .iter()
            .filter(|it| !translation.contains_key(*it));
        faults.extend(missing.map(|it| format!("{id} refers to {it}, which is missing")));
    }
    faults
}

#[test]
fn every_language_parses_and_has_no_id_or_variable_that_english_lacks() {
    assert_eq!(LANGUAGES[0].0, "en");
    for &language in LANGUAGES {
        let faults = faults_of(&parse(language));
        assert!(faults.is_empty(), "{}: {faults:#?}", language.0);
    }
}

#[test]
fn the_faults_of_a_bad_translation_are_found() {
    let bad = parse((
        "fr",
        "back = { retour }\neggs = { $nombre } œufs\noeufs = Œufs\n",
    ));
    assert_eq!(
        faults_of(&bad),
        [
            "back refers to retour, which is missing",
            "eggs is not given $nombre",
            "oeufs is not in English"
        ]
    );
}

#[test]
fn every_file_is_built_in() {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    for folder in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")) {
        let language = LANGUAGES.iter().find(|it| folder.ends_with(it.0));
        for file in entries(&folder) {
            let text = fs::read_to_string(&file).unwrap();
            assert!(language.is_some_and(|it| it.1.contains(&text)), "{file:?}");
            assert!(
                text.is_empty() || text.ends_with('\n'),
                "{file:?} would run into the next file"
            );
        }
    }
}
