//! The icons.

/// An icon, which each shell draws in its own style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Glyph {
    Play,
    Pause,
    Step,
    Slower,
    Faster,
    Layers,
    Menu,
    Back,
    Close,
    More,
    Sun,
    Moon,
    Home,
    Sprout,
    Folder,
    Trophy,
    Gear,
    Help,
    Heart,
    Sliders,
    Dice,
    Save,
    Duplicate,
    Flag,
    Pencil,
    Share,
    Export,
    Import,
    Trash,
    /// A paintbrush.
    Brush,
    /// A dot in a ring.
    BrushSize,
    Egg,
    /// A hexagon with two eyes.
    Creature,
    Flame,
    Snowflake,
    /// Hills.
    Terrain,
    Boulder,
    Hammer,
    /// A lobed blob.
    Amoeba,
    Butterfly,
    Eraser,
    Undo,
    Redo,
    Check,
    /// A clock in an arrow that turns back.
    Rewind,
    /// A branching line.
    Tree,
    Book,
    /// Crosshairs.
    Target,
    Helix,
    /// A clipboard.
    Paste,
    /// The player's cell: a round blob with two eyes and a smile.
    Cell,
    /// An arrow down, under a wave.
    Dive,
    /// An arrow up, through a wave.
    Surface,
    /// Arrows into a ring.
    Absorb,
    /// Arrows out of a ring.
    Grow,
    /// A filled circle.
    Sugar,
    /// A filled square.
    Salt,
    /// A filled triangle.
    Amino,
    /// A filled star of four points.
    Iron,
    /// A double chevron: the motor protein, and speed.
    Motor,
    /// A shield: the shell protein, and the membrane.
    Shell,
    /// A small ring in a larger one: the growth protein, and size.
    Growth,
    /// A drill bit: the enzyme, and the drill.
    Enzyme,
    Star,
    Lock,
    /// An hourglass.
    Timer,
    /// A stack of coins.
    Budget,
    /// An arrow round a circle.
    Restart,
    /// A falling rock with a tail.
    Meteor,
    /// Flames on a line of ground.
    Wildfire,
    /// A germ.
    Plague,
    /// A mountain of ice.
    Glacier,
    Camera,
    /// A strip of film.
    Film,
    Calendar,
    Compass,
    Flask,
    /// An arrow up to the right.
    Rising,
    /// An arrow down to the right.
    Falling,
}
