//! The app's glyphs, in the Phosphor font.

use egui::{FontFamily, RichText};
use egui_phosphor::regular as phosphor;
use grows_ui::Glyph;

use super::theme::{FILLED_ICONS, OUTLINED_ICONS};

const SIZE: f32 = 18.0;

pub(super) fn outlined(character: &str) -> RichText {
    let family = FontFamily::Name(OUTLINED_ICONS.into());
    RichText::new(character).family(family).size(SIZE)
}

/// Both weights of the font give an icon the same character.
fn filled(character: &str) -> RichText {
    outlined(character).family(FontFamily::Name(FILLED_ICONS.into()))
}

pub(super) fn icon(glyph: Glyph) -> RichText {
    outlined(match glyph {
        Glyph::Play => phosphor::PLAY,
        Glyph::Pause => phosphor::PAUSE,
        Glyph::Step => phosphor::SKIP_FORWARD,
        Glyph::Slower => phosphor::REWIND,
        Glyph::Faster => phosphor::FAST_FORWARD,
        Glyph::Layers => phosphor::STACK,
        Glyph::Menu => phosphor::LIST,
        Glyph::Back => phosphor::ARROW_LEFT,
        Glyph::Close => phosphor::X,
        Glyph::More => phosphor::DOTS_THREE,
        Glyph::Sun => phosphor::SUN,
        Glyph::Moon => phosphor::MOON,
        Glyph::Home => phosphor::HOUSE,
        Glyph::Sprout => phosphor::PLANT,
        Glyph::Folder => phosphor::FOLDER,
        Glyph::Trophy => phosphor::TROPHY,
        Glyph::Gear => phosphor::GEAR,
        Glyph::Help => phosphor::QUESTION,
        Glyph::Heart => phosphor::HEART,
        Glyph::Sliders => phosphor::SLIDERS,
        Glyph::Dice => phosphor::DICE_FIVE,
        Glyph::Save => phosphor::FLOPPY_DISK,
        Glyph::Duplicate => phosphor::COPY,
        Glyph::Flag => phosphor::FLAG,
        Glyph::Pencil => phosphor::PENCIL,
        Glyph::Share => phosphor::SHARE_NETWORK,
        Glyph::Export => phosphor::EXPORT,
        Glyph::Import => phosphor::DOWNLOAD_SIMPLE,
        Glyph::Trash => phosphor::TRASH,
        Glyph::Brush => phosphor::PAINT_BRUSH,
        Glyph::BrushSize => phosphor::RADIO_BUTTON,
        Glyph::Egg => phosphor::EGG,
        Glyph::Creature => phosphor::HEXAGON,
        Glyph::Flame => phosphor::FIRE,
        Glyph::Snowflake => phosphor::SNOWFLAKE,
        Glyph::Terrain => phosphor::MOUNTAINS,
        Glyph::Boulder => phosphor::CUBE,
        Glyph::Hammer => phosphor::HAMMER,
        Glyph::Amoeba => phosphor::VIRUS,
        Glyph::Butterfly => phosphor::BUTTERFLY,
        Glyph::Eraser => phosphor::ERASER,
        Glyph::Undo => phosphor::ARROW_U_UP_LEFT,
        Glyph::Redo => phosphor::ARROW_U_UP_RIGHT,
        Glyph::Check => phosphor::CHECK,
        Glyph::Rewind => phosphor::CLOCK_COUNTER_CLOCKWISE,
        Glyph::Tree => phosphor::GIT_BRANCH,
        Glyph::Book => phosphor::BOOK_OPEN,
        Glyph::Target => phosphor::CROSSHAIR,
        Glyph::Helix => phosphor::DNA,
        Glyph::Paste => phosphor::CLIPBOARD,
        Glyph::Cell => phosphor::SMILEY,
        Glyph::Dive => phosphor::ARROW_FAT_LINES_DOWN,
        Glyph::Surface => phosphor::ARROW_FAT_LINES_UP,
        Glyph::Absorb => phosphor::ARROWS_IN,
        Glyph::Grow => phosphor::ARROWS_OUT,
        Glyph::Sugar => return filled(phosphor::CIRCLE),
        Glyph::Salt => return filled(phosphor::SQUARE),
        Glyph::Amino => return filled(phosphor::TRIANGLE),
        Glyph::Iron => return filled(phosphor::STAR_FOUR),
        Glyph::Motor => phosphor::CARET_DOUBLE_RIGHT,
        Glyph::Shell => phosphor::SHIELD,
        Glyph::Growth => phosphor::RECORD,
        Glyph::Enzyme => phosphor::SCREWDRIVER,
        Glyph::Star => return filled(phosphor::STAR),
        Glyph::Lock => phosphor::LOCK,
        Glyph::Timer => phosphor::HOURGLASS,
        Glyph::Budget => phosphor::COINS,
        Glyph::Restart => phosphor::ARROW_COUNTER_CLOCKWISE,
        Glyph::Meteor => phosphor::METEOR,
        Glyph::Wildfire => phosphor::CAMPFIRE,
        Glyph::Plague => phosphor::SKULL,
        Glyph::Glacier => phosphor::THERMOMETER_COLD,
        Glyph::Camera => phosphor::CAMERA,
        Glyph::Film => phosphor::FILM_STRIP,
        Glyph::Calendar => phosphor::CALENDAR_BLANK,
        Glyph::Compass => phosphor::COMPASS,
        Glyph::Flask => phosphor::FLASK,
        Glyph::Rising => phosphor::TREND_UP,
        Glyph::Falling => phosphor::TREND_DOWN,
    })
}
