//! Reads the workspace's Rust source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::str::FromStr;

use proc_macro2::{TokenStream, TokenTree};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// A use of `t!` whose id is a literal.
pub(crate) struct Call {
    pub id: String,
    pub variables: BTreeSet<String>,
}

#[derive(Default)]
pub(crate) struct Source {
    pub calls: Vec<Call>,
    /// Every string literal.
    pub strings: BTreeSet<String>,
    /// Each enum's name and variants.
    enums: Vec<(String, Vec<String>)>,
    /// Each constant's name and the strings in its value.
    constants: BTreeMap<String, Vec<String>>,
}

impl Source {
    /// Of every crate that depends on this one, and this one, without their tests.
    pub(crate) fn of_dependents() -> Self {
        let crates = ["core", "tools"]
            .into_iter()
            .flat_map(|it| fs::read_dir(Path::new(ROOT).join(it)).unwrap());
        let mut source = Self::default();
        for folder in crates
            .map(|it| it.unwrap().path())
            .chain([Path::new(ROOT).join("ffi")])
        {
            if fs::read_to_string(folder.join("Cargo.toml"))
                .is_ok_and(|it| it.contains("grows-text"))
            {
                source.add_path(&folder.join("src"));
            }
        }
        source
    }

    /// A file or a folder, from the workspace's root.
    pub(crate) fn of(path: &str) -> Self {
        let mut source = Self::default();
        source.add_path(&Path::new(ROOT).join(path));
        source
    }

    pub(crate) fn variants_of(&self, name: &str) -> &[String] {
        let found = Vec::from_iter(self.enums.iter().filter(|it| it.0 == name));
        assert_eq!(found.len(), 1, "enums called {name}");
        &found[0].1
    }

    pub(crate) fn constant(&self, name: &str) -> &[String] {
        self.constants
            .get(name)
            .unwrap_or_else(|| panic!("there is no {name}"))
    }

    fn add_path(&mut self, path: &Path) {
        if path.file_stem().is_some_and(|it| it == "tests") {
            return;
        }
        if path.is_dir() {
            fs::read_dir(path)
                .unwrap()
                .for_each(|it| self.add_path(&it.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") {
            self.add_tokens(TokenStream::from_str(&fs::read_to_string(path).unwrap()).unwrap());
        }
    }

    fn add_tokens(&mut self, stream: TokenStream) {
        let tokens = Vec::from_iter(stream);
        for (place, token) in tokens.iter().enumerate() {
            self.strings.extend(string_of(token));
            if let [TokenTree::Ident(keyword), name, rest @ ..] = &tokens[place..]
                && keyword == "const"
            {
                let mut value = Self::default();
                value.add_tokens(
                    rest.iter()
                        .take_while(|it| !is_punct(it, ';'))
                        .cloned()
                        .collect(),
                );
                self.constants
                    .insert(name.to_string(), Vec::from_iter(value.strings));
            }
            let TokenTree::Group(group) = token else {
                continue;
            };
            match &tokens[..place] {
                [.., TokenTree::Ident(name), bang] if name == "t" && is_punct(bang, '!') => {
                    self.calls.extend(call_of(group.stream()))
                }
                [.., TokenTree::Ident(keyword), name] if keyword == "enum" => self
                    .enums
                    .push((name.to_string(), variants_in(group.stream()))),
                _ => {}
            }
            self.add_tokens(group.stream());
        }
    }
}

fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == mark)
}

fn string_of(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    Some(
        literal
            .to_string()
            .strip_prefix('"')?
            .strip_suffix('"')?
            .to_owned(),
    )
}

fn call_of(arguments: TokenStream) -> Option<Call> {
    let tokens = Vec::from_iter(arguments);
    let mut arguments = tokens.split(|it| is_punct(it, ','));
    let [id] = arguments.next()? else { return None };
    Some(Call {
        id: string_of(id)?,
        variables: arguments
            .filter_map(|it| Some(it.first()?.to_string()))
            .collect(),
    })
}

fn variants_in(body: TokenStream) -> Vec<String> {
    let names = body
        .into_iter()
        .filter(|it| matches!(it, TokenTree::Ident(_)));
    names.map(|it| it.to_string()).collect()
}
