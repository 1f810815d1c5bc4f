//! Makes the controls of a screen, and notes what each one does.

use std::collections::HashMap;
use std::hash::Hash;

use grows_sim::Genes;
use grows_storage::Listing;
use grows_text::t;
use grows_ui::{Control, Emphasis, Glyph, Page, PageLayout, PageRow};

use crate::framework::action::{Action, AnyAction, id_of};
use crate::framework::context::Context;
use crate::framework::image::Image;
use crate::framework::route::Leave;
use crate::framework::slider::{MoveSlider, Slider};

/// What the inputs that name one id do.
#[derive(Default)]
pub(crate) struct Handler {
    pub press: Option<AnyAction>,
    pub slide: Option<Box<dyn Fn(u32) -> AnyAction + Send>>,
    pub let_go: Option<AnyAction>,
    pub edit: Option<Box<dyn Fn(String) -> AnyAction + Send>>,
}

pub(crate) struct ScreenBuilder<'a> {
    pub cx: &'a Context<'a>,
    pub handlers: HashMap<u64, Handler>,
    pub images: HashMap<u64, Image>,
    /// The position in the route stack of the page that is being built.
    pub depth: usize,
    /// That page's layout.
    pub layout: PageLayout,
}

impl<'a> ScreenBuilder<'a> {
    pub(crate) fn new(cx: &'a Context<'a>) -> Self {
        Self {
            cx,
            handlers: HashMap::new(),
            images: HashMap::new(),
            depth: 0,
            layout: PageLayout::Full,
        }
    }

    /// The page's id comes from this title. Use [`Page::with_title`] for a title that changes while the page stays.
    pub(crate) fn page(&mut self, title: impl Into<String>, rows: Vec<PageRow>) -> Page {
        let title = title.into();
        let back = match self.layout {
            PageLayout::Full => Some(self.leave(t!("back")).with_glyph(Glyph::Back)),
            PageLayout::Panel => Some(self.leave(t!("close")).with_glyph(Glyph::Close)),
            PageLayout::Home | PageLayout::Prompt | PageLayout::Dialog => None,
        };
        Page {
            id: id_of(&(self.depth, title.clone())),
            layout: self.layout,
            title,
            back,
            rows,
            actions: Vec::new(),
            portrait: None,
        }
    }

    /// A page whose buttons are Cancel and `go_ahead`.
    pub(crate) fn question(
        &mut self,
        title: String,
        rows: Vec<PageRow>,
        go_ahead: Control,
    ) -> Page {
        let cancel = self.leave(t!("cancel"));
        self.page(title, rows).with_actions([cancel, go_ahead])
    }

    /// A button that closes the page.
    pub(crate) fn leave(&mut self, label: impl Into<String>) -> Control {
        self.control(label, Leave(self.depth))
    }

    /// The id for a card that can be pressed.
    pub(crate) fn offer(&mut self, action: impl Action) -> u64 {
        let action = AnyAction::new(action);
        let id = action.id;
        self.handlers.entry(id).or_default().press = Some(action);
        id
    }

    pub(crate) fn control(&mut self, label: impl Into<String>, action: impl Action) -> Control {
        self.control_if(true, label, action)
    }

    pub(crate) fn control_if(
        &mut self,
        enabled: bool,
        label: impl Into<String>,
        action: impl Action,
    ) -> Control {
        let id = match enabled {
            true => self.offer(action),
            false => id_of(&action),
        };
        Control {
            id,
            label: label.into(),
            detail: String::new(),
            glyph: None,
            picture: None,
            emphasis: Emphasis::Plain,
            enabled,
            selected: false,
        }
    }

    /// A control with an icon.
    pub(crate) fn button(&mut self, label: String, glyph: Glyph, action: impl Action) -> Control {
        self.control(label, action).with_glyph(glyph)
    }

    /// One of the controls in a choice.
    pub(crate) fn option(
        &mut self,
        label: String,
        action: impl Action,
        is_chosen: bool,
    ) -> Control {
        self.control(label, action).selected_if(is_chosen)
    }

    /// A button as wide as the page.
    pub(crate) fn item(&mut self, label: String, glyph: Glyph, action: impl Action) -> PageRow {
        self.button(label, glyph, action).into()
    }

    /// The id for a row that can be slid.
    pub(crate) fn on_slide<A: Action>(
        &mut self,
        slide: impl Fn(u32) -> A + Send + 'static,
        let_go: Option<A>,
    ) -> u64 {
        let id = id_of(&(slide(0), "slide"));
        let handler = self.handlers.entry(id).or_default();
        handler.slide = Some(Box::new(move |it| AnyAction::new(slide(it))));
        handler.let_go = let_go.map(AnyAction::new);
        id
    }

    /// The id for a text field.
    pub(crate) fn on_edit<A: Action>(&mut self, edit: fn(String) -> A) -> u64 {
        let id = id_of(&edit(String::new()));
        self.handlers.entry(id).or_default().edit =
            Some(Box::new(move |it| AnyAction::new(edit(it))));
        id
    }

    pub(crate) fn slider(
        &mut self,
        slider: impl Slider,
        label: String,
        help: String,
        value_text: String,
    ) -> PageRow {
        let (position, last_position) = slider.position(self.cx);
        let mut step =
            |enabled, label, by| self.control_if(enabled, label, MoveSlider::By(slider, by));
        let lower = step(position > 0, t!("lower", label = &label), -1);
        let raise = step(position < last_position, t!("raise", label = &label), 1);
        PageRow::Slider {
            id: self.on_slide(move |it| MoveSlider::To(slider, it), None),
            label,
            help,
            value_text,
            position,
            last_position,
            lower: lower.with_glyph(Glyph::Slower),
            raise: raise.with_glyph(Glyph::Faster),
        }
    }

    /// Offers a picture, and returns its id. Shells cache pictures by that, so `key` must differ whenever the picture does.
    pub(crate) fn picture(&mut self, key: &(impl Hash + 'static), image: Image) -> u64 {
        let id = id_of(key);
        self.images.insert(id, image);
        id
    }

    /// `None` for a save that cannot be read.
    pub(crate) fn thumbnail(&mut self, listing: &Listing) -> Option<u64> {
        let key = (
            listing.id,
            listing.saved_at,
            listing.preview.as_ref().ok()?.minute,
        );
        Some(self.picture(&key, Image::Saved(listing.place.clone())))
    }

    /// The picture of an adult with these genes.
    pub(crate) fn portrait(&mut self, genes: Genes, colour: u8) -> u64 {
        self.portrait_at_level(genes, colour, genes.adult_level())
    }

    pub(crate) fn chip(&mut self, genes: Genes, colour: u8) -> u64 {
        self.picture(&(genes.bits(), colour), Image::Chip(genes, colour))
    }

    pub(crate) fn portrait_at_level(&mut self, genes: Genes, colour: u8, level: u8) -> u64 {
        let key = (genes.bits(), colour, level);
        self.picture(&key, Image::Portrait(genes, colour, level))
    }
}
