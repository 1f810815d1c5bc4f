//! What each control does.

use grows_sim::{Command, Hex, LineageId, Mode};

use super::clerk::{Chore, Export, Wanted};
use super::designs::DesignAction;
use super::desk::Desk;
use super::dials::Dial;
use super::diving::CellAction;
use super::library::SaveId;
use super::navigation::{Destination, Place, Renaming};
use super::profile::{HighScore, Preference};
use super::questing::QuestAction;
use super::rewinding::RewindAction;
use super::toolbox::ToolAction;
use super::tutorial::Lesson;
use super::{Errand, PRESETS, names};
use crate::text::Phrase;
use crate::{Event, LevelFilter, ScreenPoint, View};

const ZOOM_STEP: f64 = 2.0;
/// A larger seed makes a longer world code.
const SEEDS: u64 = 1 << 21;

/// The meaning of a control. Its hash is the control's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Visit(Destination),
    /// Closes the page at this depth, so that a second press cannot close another.
    Leave(usize),
    Home,
    /// Goes home, and lets go of the world once it is saved.
    PutAway,
    Dismiss(u64),
    Undelete(u64),
    Toggle(Preference),
    ToggleGraphics,
    /// Whether it is the right thumb that steers.
    ChooseThumb(bool),

    ChooseMode(Mode),
    ChooseSize(u32),
    StartPreset(usize),
    DraftFrom(usize),
    ShuffleSeed,
    StartDraft,
    StartTutorial,
    EditCode,
    PasteCode,
    StartCode,
    ShareCode,
    /// Opens another world, or quits, though the one in memory could not be saved.
    GoOnUnsaved,
    Slide(Dial),
    Turn(Dial, u32),
    Nudge(Dial, i32),

    Play(SaveId),
    Import,
    Export(SaveId),
    ExportEverything,
    Share(SaveId),
    Duplicate(SaveId),
    Delete(SaveId),
    EditName,
    SuggestName,
    Rename,

    TogglePause,
    Step,
    Slower,
    Faster,
    SetView(View),
    SetFilter(LevelFilter),
    Save,
    EndGame,
    PlayAgain,
    CloseInspector,
    FinishLesson(Lesson),
    SkipTutorial,
    Tool(ToolAction),
    Design(DesignAction),
    Rewind(RewindAction),
    Cell(CellAction),
    Quest(QuestAction),
    ToggleFollow,
    Reseed,
    /// Puts away the banner about the chronicle's entry that stopped the clock.
    Acknowledge(u64),
    Resume,

    ZoomIn,
    ZoomOut,
    ShowWholeMap,
    /// By half a screen, across and down.
    Scroll(i8, i8),
    TouchMiddle,
    GoTo(Hex),
    GoToLineage(LineageId),
    /// Opens the designer on these `Genes::bits`.
    DesignFrom(u64),
}

impl Action {
    /// A banner also goes by itself, and must do so in silence.
    pub(super) fn clicks(self) -> bool {
        match self {
            Self::Dismiss(_) => false,
            Self::Cell(action) => !action.has_its_own_sound(),
            _ => true,
        }
    }
}

impl Desk {
    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Visit(destination) => self.visit(destination),
            Action::Leave(_) | Action::CloseInspector => self.go_back(),
            Action::Home => self.go_home(),
            Action::PutAway => {
                self.stop_opening();
                self.go_home();
                self.chores.push_back(Chore::Close);
            }
            Action::Dismiss(_) => self.dismiss_news(),
            Action::Undelete(_) => self.news = None,
            Action::Toggle(which) => {
                self.change_profile(|it| *which.of(&mut it.preferences) ^= true)
            }
            Action::ChooseThumb(is_right) => {
                self.change_profile(|it| it.preferences.steers_right = is_right)
            }
            Action::ToggleGraphics => {
                self.compatible_graphics = self.compatible_graphics.map(|it| !it);
                self.chores
                    .extend(self.compatible_graphics.map(Chore::ChooseGraphics));
            }

            Action::ChooseMode(mode) => self.choose_mode(mode),
            Action::ChooseSize(side) => self.change_profile(|it| it.preferences.side = side),
            Action::StartPreset(number) => {
                let settings = PRESETS[number].settings(self.chosen_side(), names::luck() % SEEDS);
                self.open(Wanted::New(settings), false);
            }
            Action::DraftFrom(number) => self.draft = PRESETS[number].applied_to(&self.draft),
            Action::ShuffleSeed => self.shuffle_seed(),
            Action::StartDraft => self.open(Wanted::New(self.draft.clone()), false),
            Action::StartTutorial => self.open(Wanted::Tutorial, false),
            Action::PasteCode => self.errands.push(Errand::ReadClipboard),
            Action::StartCode => self.start_code(),
            Action::ShareCode => self.share_code(),
            Action::GoOnUnsaved => match self.places.pop() {
                Some(Place::Unsaved {
                    wanted: Some(wanted),
                    ..
                }) => self.open(wanted, true),
                Some(Place::Unsaved { wanted: None, .. }) => self.may_quit = true,
                other => self.places.extend(other),
            },
            Action::Slide(_) | Action::EditName | Action::EditCode => {}
            Action::Turn(dial, position) => self.turn(dial, position),
            Action::Nudge(dial, by) => {
                self.turn(
                    dial,
                    self.setting_of(dial).position.saturating_add_signed(by),
                );
            }

            Action::Play(id) => self.open_world(id),
            Action::Import => self.errands.push(Errand::PickImport),
            Action::Export(id) => self.export(Export::File(id)),
            Action::Share(id) => self.export(Export::Shared(id)),
            Action::ExportEverything => self.export(Export::Everything),
            Action::Duplicate(id) => {
                self.places.pop();
                self.chores.push_back(Chore::Duplicate(id));
            }
            Action::Delete(id) => self.delete(id),
            Action::SuggestName => {
                if let Some(Place::Rename(renaming)) = self.places.last_mut() {
                    renaming.text = names::suggestion(names::luck());
                    renaming.revision += 1;
                }
            }
            Action::Rename => {
                if let Some(Place::Rename(Renaming { slot, text, .. })) = self.places.pop() {
                    self.chores
                        .extend(names::accept(&text).map(|name| Chore::Rename { slot, name }));
                }
            }

            Action::TogglePause => self.game.send(Event::TogglePause),
            Action::Step => self.game.send(Event::Step),
            Action::Slower => self.game.send(Event::Slower),
            Action::Faster => self.game.send(Event::Faster),
            Action::SetView(view) => self.game.send(Event::SetView(view)),
            Action::SetFilter(filter) => self.game.send(Event::SetLevelFilter(filter)),
            Action::Save => {
                self.places.clear();
                self.chores.push_back(Chore::Save);
            }
            Action::EndGame => self.end_game(),
            Action::PlayAgain => {
                self.go_home();
                self.visit(Destination::NewGame);
            }
            Action::FinishLesson(_) => self.finish_lesson(),
            Action::SkipTutorial => self.end_tutorial(),
            Action::Tool(action) => self.handle_tools(action),
            Action::Design(action) => self.handle_designs(action),
            Action::Rewind(action) => self.handle_rewind(action),
            Action::Cell(action) => self.handle_cell(action),
            Action::Quest(action) => self.handle_quest(action),
            Action::ToggleFollow => {
                let follows = self.game.shared.lock().is_following();
                self.game.send(Event::Follow(!follows));
            }
            Action::Reseed => {
                self.places.clear();
                self.game.send(Event::Apply(Command::Reseed));
                self.game.send(Event::Resume);
            }
            Action::Acknowledge(_) => self.game.shared.lock().stopped_for = None,
            Action::Resume => self.game.send(Event::Resume),

            Action::ZoomIn => self.zoom(ZOOM_STEP),
            Action::ZoomOut => self.zoom(1.0 / ZOOM_STEP),
            Action::ShowWholeMap => self.gesture(Event::ShowWholeMap),
            Action::Scroll(across, down) => {
                let half = self.middle_px();
                let (x, y) = (-half.x * f64::from(across), -half.y * f64::from(down));
                self.gesture(Event::Pan {
                    by_px: ScreenPoint { x, y },
                });
            }
            Action::TouchMiddle => self.tap(self.middle_px()),
            Action::GoTo(at) => self.fly(Event::FlyTo(at)),
            Action::GoToLineage(id) => self.fly(Event::FlyToLineage(id)),
            Action::DesignFrom(bits) => self.design_from(bits),
        }
    }

    fn fly(&mut self, flight: Event) {
        self.places.clear();
        self.drop_inspection();
        self.drop_news_of_the_world();
        self.game.send(flight);
    }

    pub(super) fn haptic(&self) -> Option<Errand> {
        self.profile.preferences.haptics.then_some(Errand::Haptic)
    }

    fn middle_px(&self) -> ScreenPoint {
        self.game.shared.lock().rig.middle_px()
    }

    fn zoom(&mut self, factor: f64) {
        self.gesture(Event::Pinch {
            focus_px: self.middle_px(),
            factor,
        });
    }

    fn open_world(&mut self, id: SaveId) {
        if self
            .current
            .as_ref()
            .is_some_and(|it| SaveId::autosave(it.slot) == id)
        {
            self.play();
        } else {
            self.open(Wanted::Saved(id), false);
        }
    }

    fn export(&mut self, export: Export) {
        if !std::mem::replace(&mut self.is_exporting, true) {
            self.chores.push_back(Chore::Export(export));
        }
    }

    fn delete(&mut self, id: SaveId) {
        if let Some(listing) = self.listing(id) {
            let phrase = id.kept.map_or(Phrase::Deleted, |_| Phrase::DeletedSave);
            self.tell_deleted(phrase.fill(&[("name", &listing.name)]), id);
            self.places.pop();
        }
    }

    /// Records the score as the player sees it. The world is kept, and can be played on.
    fn end_game(&mut self) {
        let state = self.game.shared.lock();
        let (Some(reading), Some(current)) = (&state.reading, &self.current) else {
            return;
        };
        let (score, entry) = (reading.score, HighScore::now(current, reading));
        drop(state);
        let mut rank = None;
        self.change_profile(|profile| rank = profile.record(entry));
        self.places = vec![Place::GameOver { score, rank }];
        self.end_tutorial();
        self.autosave();
    }
}
