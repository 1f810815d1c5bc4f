//! The creatures that the player has designed, and the one on the drawing board.

use grows_sim::{Design, Gene, Genes, MAX_NAME_CHARS};

use super::actions::Action;
use super::desk::Desk;
use super::names;
use super::navigation::Place;
use super::screen::id_of;
use super::toolbox::Implement;
use crate::text::Phrase;
use crate::text::tools::ToolPhrase;

const MOST_DESIGNS: usize = 50;

/// Stands for a design's name, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DesignKey(u64);

impl DesignKey {
    pub(super) fn of(name: &str) -> Self {
        Self(id_of(&name.to_lowercase()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DesignAction {
    New,
    Edit(DesignKey),
    SuggestName,
    Keep,
    /// Keeps it too.
    Release,
    Delete(DesignKey),
    Restore,
}

/// It outlasts its page, so that a slip of Back loses nothing.
pub(super) struct Sketch {
    pub genes: Genes,
    pub name: String,
    pub revision: u32,
    /// The kept design that it will take the place of.
    pub replaces: Option<DesignKey>,
}

impl Desk {
    pub(super) fn handle_designs(&mut self, action: DesignAction) {
        match action {
            DesignAction::New => {
                self.set_sketch_aside();
                self.sketch = self.unkept_sketch.take();
                match self.sketch {
                    Some(_) => self.show(Place::Designer),
                    None => self.begin_sketch(Genes::SOUND, None),
                }
            }
            DesignAction::Edit(key) => {
                if let Some(Design { name, genes }) = self.design(key).cloned() {
                    self.set_sketch_aside();
                    self.begin_sketch(genes, Some(name));
                }
            }
            DesignAction::SuggestName => {
                let name = self.unused_name();
                if let Some(sketch) = &mut self.sketch {
                    sketch.name = name;
                    sketch.revision += 1;
                }
            }
            DesignAction::Keep => {
                if let Some(name) = self.keep_sketch() {
                    self.places.pop();
                    self.tell(ToolPhrase::DesignKept.fill(&[("name", &name)]), false);
                }
            }
            DesignAction::Release => {
                if self.keep_sketch().is_some() {
                    self.take_up(Implement::Design);
                }
            }
            DesignAction::Delete(key) => self.delete_design(key),
            DesignAction::Restore => {
                if let Some(design) = self.deleted_design.take() {
                    self.change_profile(|profile| profile.designs.insert(0, design));
                }
                self.dismiss_news();
            }
        }
    }

    pub(super) fn design_from(&mut self, bits: u64) {
        self.set_sketch_aside();
        self.begin_sketch(Genes::from_bits(bits).unwrap_or(Genes::SOUND), None);
    }

    /// The new design that New would go on with, as the profile stores it.
    pub(super) fn sketch_to_store(&self) -> Option<Design> {
        let on_the_board = self.sketch.as_ref().filter(|it| it.replaces.is_none());
        on_the_board
            .or(self.unkept_sketch.as_ref())
            .map(|it| Design {
                name: it.name.clone(),
                genes: it.genes,
            })
    }

    pub(super) fn store_sketch(&mut self) {
        let sketch = self.sketch_to_store();
        self.change_profile(|profile| profile.sketch = sketch);
    }

    pub(super) fn take_up_stored_sketch(&mut self) {
        if let Some(Design { name, genes }) = self.profile.sketch.clone() {
            self.unkept_sketch.get_or_insert(Sketch {
                genes,
                name,
                revision: 0,
                replaces: None,
            });
        }
    }

    fn set_sketch_aside(&mut self) {
        if let Some(sketch) = self.sketch.take_if(|it| it.replaces.is_none()) {
            self.unkept_sketch = Some(sketch);
        }
    }

    fn begin_sketch(&mut self, genes: Genes, kept_name: Option<String>) {
        self.sketch = Some(Sketch {
            genes,
            replaces: kept_name.as_deref().map(DesignKey::of),
            name: kept_name.unwrap_or_else(|| self.unused_name()),
            revision: self.next_serial() as u32,
        });
        self.show(Place::Designer);
    }

    /// After many imports every suggestion may be taken, and the player must then type a name.
    fn unused_name(&self) -> String {
        let mut tries = (0..100).map(|_| names::creature_suggestion(names::luck()));
        let unused = tries.find(|name| self.design(DesignKey::of(name)).is_none());
        unused.unwrap_or_default()
    }

    pub(super) fn set_gene(&mut self, gene: Gene, value: u8) {
        if let Some(sketch) = &mut self.sketch {
            sketch.genes = sketch.genes.with(gene, value);
        }
    }

    /// The sketch as it would be kept, or why it cannot be.
    pub(super) fn finished(&self, sketch: &Sketch) -> Result<Design, String> {
        let name = names::accept_within(&sketch.name, MAX_NAME_CHARS)?;
        let keys = self
            .profile
            .designs
            .iter()
            .map(|it| DesignKey::of(&it.name));
        let others = Vec::from_iter(keys.filter(|&key| Some(key) != sketch.replaces));
        if others.contains(&DesignKey::of(&name)) {
            Err(ToolPhrase::DesignNameTaken.into())
        } else if others.len() >= MOST_DESIGNS && others.len() == self.profile.designs.len() {
            Err(ToolPhrase::TooManyDesigns.fill(&[("limit", &MOST_DESIGNS)]))
        } else {
            let genes = sketch.genes;
            Ok(Design { name, genes })
        }
    }

    /// Returns its name.
    fn keep_sketch(&mut self) -> Option<String> {
        let design = self.finished(self.sketch.as_ref()?).ok()?;
        let (replaces, name) = (self.sketch.take()?.replaces, design.name.clone());
        self.toolbox.design = Some(DesignKey::of(&name));
        // Bringing a deleted one back now could double a name, or pass the limit.
        if self.deleted_design.take().is_some() {
            self.dismiss_news();
        }
        let sketch = self.sketch_to_store();
        self.change_profile(|profile| {
            profile.sketch = sketch;
            profile
                .designs
                .retain(|it| Some(DesignKey::of(&it.name)) != replaces);
            profile.designs.insert(0, design);
        });
        Some(name)
    }

    fn delete_design(&mut self, key: DesignKey) {
        let Some(design) = self.design(key).cloned() else {
            return;
        };
        self.change_profile(|profile| profile.designs.retain(|it| *it != design));
        let text = Phrase::Deleted.fill(&[("name", &design.name)]);
        self.finish_deleting();
        self.offer(text, Phrase::Undo, Action::Design(DesignAction::Restore));
        self.deleted_design = Some(design);
        self.places.pop_if(|front| *front == Place::Designer);
        if self.profile.designs.is_empty() && self.toolbox.implement == Implement::Design {
            self.toolbox.implement = Implement::Creature;
        }
    }

    fn design(&self, key: DesignKey) -> Option<&Design> {
        let mut designs = self.profile.designs.iter();
        designs.find(|it| DesignKey::of(&it.name) == key)
    }

    /// The one that the Design tool releases.
    pub(super) fn design_in_hand(&self) -> Option<&Design> {
        let chosen = self.toolbox.design.and_then(|key| self.design(key));
        chosen.or(self.profile.designs.first())
    }
}
