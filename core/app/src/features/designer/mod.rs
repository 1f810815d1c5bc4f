//! The creatures that the player has designed, and the one that is being edited.

mod dish;
mod looks;
mod pages;

pub(crate) use looks::colour_of;
pub(crate) use pages::{DesignsPage, released_count, share_rows};

use grows_sim::{Coat, Design, Gene, Genes, MAX_NAME_CHARS, MOUTH_POINTS, Mouth, Organ};
use grows_storage::{DesignKey, names};

use crate::features::designer::pages::DesignerPage;
use crate::framework::prelude::*;

const MOST_DESIGNS: usize = 50;
/// With the instincts that every lineage soon evolves, or it would stand no chance among them.
const FIRST_SKETCH: Genes = Genes::SOUND
    .with(Gene::Appetite, 13)
    .with(Gene::Caution, 10);

#[derive(Clone, Default)]
pub(crate) struct Designer {
    /// The design that is being edited. It outlasts its page, so that a slip of Back loses nothing.
    sketch: Option<Sketch>,
    /// A new design, which waits while a kept one is edited.
    set_aside: Option<Sketch>,
    /// The design that the Design tool releases.
    chosen: Option<DesignKey>,
}

#[derive(Clone)]
struct Sketch {
    design: Design,
    /// Rises when the app, and not the player, changes the text in the name's field.
    revision: u32,
    /// The kept design that it will take the place of.
    replaces: Option<DesignKey>,
    /// What it began as. An organ or coat that it came with stays on offer, even if it is still locked.
    first_genes: Genes,
}

/// Why a sketch cannot be kept.
enum SketchError {
    Name(names::NameError),
    NameTaken,
    TooMany,
}

#[derive(Clone, Hash)]
pub(crate) enum DesignAction {
    New,
    Edit(DesignKey),
    /// Starts a new design from these genes.
    CopyFrom(Genes),
    SetName(String),
    SuggestName,
    SetGene(Gene, u8),
    SetOrgan(Organ, bool),
    SetCoat(Coat),
    SetColour(Option<u8>),
    Keep,
    /// Keeps it, and takes up the tool that releases it.
    Release,
    Delete(DesignKey),
    Restore(Design),
    Choose(DesignKey),
}

impl StatefulAction for DesignAction {
    type State = Designer;

    fn update(self, state: &mut Designer, cx: &Context) -> Vec<Effect> {
        match (self, &mut state.sketch) {
            (Self::New, _) => {
                state.set_new_design_aside();
                state.sketch = state.set_aside.take();
                return match state.sketch {
                    Some(_) => effects![Visit(DesignerPage)],
                    None => state.begin(Design::new(unused_name(cx), FIRST_SKETCH), None, cx),
                };
            }
            (Self::Edit(key), _) => {
                let edit = |it: &Design| state.begin(it.clone(), Some(key), cx);
                return effects![find(cx, key).map(edit)];
            }
            (Self::CopyFrom(genes), _) => {
                return state.begin(Design::new(unused_name(cx), genes), None, cx);
            }
            (Self::SetName(typed), Some(sketch)) => sketch.design.name = names::bounded(&typed),
            (Self::SuggestName, Some(sketch)) => {
                (sketch.design.name, sketch.revision) = (unused_name(cx), sketch.revision + 1)
            }
            (Self::SetGene(gene, value), Some(sketch)) => {
                sketch.design.genes = with_room_for(sketch.design.genes.with(gene, value), gene)
            }
            (Self::SetOrgan(organ, has_it), Some(sketch)) => {
                sketch.design.genes = sketch.design.genes.with_organ(organ, has_it)
            }
            (Self::SetColour(colour), Some(sketch)) => sketch.design.colour = colour,
            (Self::SetCoat(coat), Some(sketch)) => sketch.design.genes.coat = coat,
            (
                Self::SetName(_)
                | Self::SuggestName
                | Self::SetGene(..)
                | Self::SetOrgan(..)
                | Self::SetCoat(_)
                | Self::SetColour(_),
                None,
            ) => {}
            (Self::Keep, _) => {
                if let Some((name, keep)) = state.keep(cx) {
                    let notice = Notice::info(t!("designer-kept", name = name));
                    return effects![keep, RouteChange::Pop, notice];
                }
            }
            (Self::Release, _) => {
                if let Some((_, keep)) = state.keep(cx) {
                    return effects![keep, AppEvent::DesignReleased];
                }
            }
            (Self::Delete(key), _) => {
                return effects![find(cx, key).cloned().map(|it| delete(it, cx))];
            }
            (Self::Restore(design), _) => {
                return effects![
                    edit_profile(move |profile| profile.designs.insert(0, design)),
                    Effect::DismissIf(|_| true)
                ];
            }
            (Self::Choose(key), _) => state.chosen = Some(key),
        }
        Vec::new()
    }
}

impl Listener for Designer {
    fn on_event(&mut self, event: &AppEvent, cx: &Context) -> Vec<Effect> {
        self.chosen
            .take_if(|_| matches!(event, AppEvent::WorldOpened(_)));
        if let AppEvent::CreatureReceived(design) = event {
            return self.receive(design, cx);
        }
        if let (AppEvent::ProfileLoaded, Some(design)) = (event, &cx.profile.sketch) {
            self.set_aside.get_or_insert_with(|| Sketch {
                design: design.clone(),
                revision: 0,
                replaces: None,
                first_genes: design.genes,
            });
        }
        Vec::new()
    }
}

impl Designer {
    fn set_new_design_aside(&mut self) {
        if let Some(sketch) = self.sketch.take_if(|it| it.replaces.is_none()) {
            self.set_aside = Some(sketch);
        }
    }

    fn begin(&mut self, design: Design, replaces: Option<DesignKey>, cx: &Context) -> Vec<Effect> {
        self.set_new_design_aside();
        self.sketch = Some(Sketch {
            first_genes: design.genes,
            design,
            revision: cx.serial as u32,
            replaces,
        });
        effects![Visit(DesignerPage)]
    }

    /// Keeps a friend's creature among the designs, and takes it up if it can be released here.
    fn receive(&mut self, design: &Design, cx: &Context) -> Vec<Effect> {
        let mut profile = cx.profile.clone();
        let name = profile.add_design(design.clone());
        if profile.designs.len() > MOST_DESIGNS.max(cx.profile.designs.len()) {
            return effects![Notice::new(
                NoticeKind::Problem,
                t!("designer-no-room-for-code", limit = MOST_DESIGNS)
            )];
        }
        self.chosen = Some(DesignKey::of(&name));
        let next = match cx.can_release() {
            true => effects![AppEvent::DesignReleased],
            false => effects![Notice::info(t!("designer-received", name = name))],
        };
        let dismiss_undo = Effect::DismissIf(|it| it == NoticeKind::DeletedDesign);
        effects![
            dismiss_undo,
            edit_profile(|it| it.designs = profile.designs),
            next
        ]
    }

    fn unkept(&self) -> Option<Design> {
        let edited = self.sketch.as_ref().filter(|it| it.replaces.is_none());
        Some(edited.or(self.set_aside.as_ref())?.design.clone())
    }

    /// Returns its name, and the effects that store it.
    fn keep(&mut self, cx: &Context) -> Option<(String, Vec<Effect>)> {
        let design = self.sketch.as_ref()?.finished(cx).ok()?;
        let (replaces, name) = (self.sketch.take()?.replaces, design.name.clone());
        self.chosen = Some(DesignKey::of(&name));
        let unkept = self.unkept();
        let store = edit_profile(move |profile| {
            profile.sketch = unkept;
            let designs = &mut profile.designs;
            designs.retain(|it| Some(DesignKey::of(&it.name)) != replaces);
            designs.insert(0, design);
        });
        // Bringing a deleted design back after this could double a name, or pass the limit.
        let dismiss_undo = Effect::DismissIf(|it| it == NoticeKind::DeletedDesign);
        Some((name, vec![dismiss_undo, store]))
    }
}

impl Sketch {
    /// The design as it would be kept.
    fn finished(&self, model: &Model) -> Result<Design, SketchError> {
        let (
            Design {
                name,
                genes,
                colour,
            },
            kept,
        ) = (self.design.clone(), &model.profile.designs);
        let name = names::accept_within(&name, MAX_NAME_CHARS).map_err(SketchError::Name)?;
        let keys = kept.iter().map(|it| DesignKey::of(&it.name));
        let others = Vec::from_iter(keys.filter(|&key| Some(key) != self.replaces));
        if others.contains(&DesignKey::of(&name)) {
            Err(SketchError::NameTaken)
        } else if others.len() >= MOST_DESIGNS && others.len() == kept.len() {
            Err(SketchError::TooMany)
        } else {
            Ok(Design {
                name,
                genes,
                colour,
            })
        }
    }
}

/// If `grown` is a part of the mouth, shrinks the other two until all fit, so that the sliders show what works.
fn with_room_for(mut genes: Genes, grown: Gene) -> Genes {
    let claimed = |genes: Genes| Mouth::PARTS.map(|part| genes.get(part)).iter().sum::<u8>();
    while Mouth::PARTS.contains(&grown) && claimed(genes) > MOUTH_POINTS {
        let others = Mouth::PARTS.into_iter().filter(|&part| part != grown);
        let largest = others.max_by_key(|&part| genes.get(part)).unwrap_or(grown);
        genes = genes.with(largest, genes.get(largest) - 1);
    }
    genes
}

fn delete(design: Design, cx: &Context) -> Vec<Effect> {
    let restore = DesignAction::Restore(design.clone());
    let text = t!("deleted", name = &design.name);
    let notice = Notice::new(NoticeKind::DeletedDesign, text);
    effects![
        edit_profile(move |profile| profile.designs.retain(|it| *it != design)),
        notice.offering(t!("undo"), restore),
        RouteChange::close::<DesignerPage>(),
        (cx.profile.designs.len() == 1).then_some(AppEvent::LastDesignDeleted)
    ]
}

/// After many imports every suggestion may be taken, and the player must then type a name.
fn unused_name(model: &Model) -> String {
    let mut tries = (0..100).map(|it| names::creature_suggestion(id_of(&(model.random(), it))));
    tries
        .find(|name| find(model, DesignKey::of(name)).is_none())
        .unwrap_or_default()
}

fn find(model: &Model, key: DesignKey) -> Option<&Design> {
    let designs = &model.profile.designs;
    designs.iter().find(|it| DesignKey::of(&it.name) == key)
}

/// The design that the Design tool releases.
pub(crate) fn chosen_design(model: &Model) -> Option<&Design> {
    let key = model.state::<Designer>().chosen;
    let chosen = key.and_then(|key| find(model, key));
    chosen.or(model.profile.designs.first())
}

/// The new design that New would go on with.
pub(crate) fn unkept_design(model: &Model) -> Option<Design> {
    model.state::<Designer>().unkept()
}

pub(crate) fn store_unkept_design(model: &Model) -> Effect {
    let design = unkept_design(model);
    edit_profile(|it| it.sketch = design)
}
