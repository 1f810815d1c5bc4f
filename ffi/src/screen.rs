//! What a shell shows. `grows_game::app` says what each part means, and the compiler keeps these in step.

use grows_game::app::{
    Ambience, Banner, Card, Chart, Connector, Control, DiveHud, Emblem, Emphasis, Errand, Gauge,
    Glyph, Goal, Hud, Legend, Line, MapLabel, Minimap, Page, PageLayout, PageRow, Portrait, Recipe,
    Screen, Series, Stars, Tray, Update,
};

#[uniffi::remote(Record)]
struct Update {
    screen: Option<Screen>,
    errands: Vec<Errand>,
}

#[uniffi::remote(Enum)]
enum Errand {
    PickImport,
    Export { path: String },
    Share { path: String },
    ShareText { text: String },
    ReadClipboard,
    Haptic,
    Thud,
    Play { clip: u32, gain: f32, priority: u32 },
}

#[uniffi::remote(Record)]
struct Ambience {
    clip: u32,
    gain: f32,
}

#[uniffi::remote(Record)]
struct Screen {
    hud: Option<Hud>,
    dive: Option<DiveHud>,
    goal: Option<Goal>,
    line: Option<Line>,
    ambience: Option<Ambience>,
    frames_per_second: u32,
    pages: Vec<Page>,
    banner: Option<Banner>,
    can_go_back: bool,
    keep_awake: bool,
    haptics: bool,
    reduced_motion: bool,
}

#[uniffi::remote(Record)]
struct Control {
    id: u64,
    label: String,
    detail: String,
    glyph: Option<Glyph>,
    emphasis: Emphasis,
    enabled: bool,
    selected: bool,
}

#[uniffi::remote(Enum)]
enum Emphasis {
    Plain,
    Primary,
    Destructive,
}

#[uniffi::remote(Enum)]
enum Glyph {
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
    Brush,
    BrushSize,
    Egg,
    Creature,
    Flame,
    Snowflake,
    Terrain,
    Boulder,
    Hammer,
    Amoeba,
    Butterfly,
    Eraser,
    Undo,
    Redo,
    Check,
    Rewind,
    Tree,
    Book,
    Target,
    Helix,
    Paste,
    Cell,
    Dive,
    Surface,
    Absorb,
    Grow,
    Sugar,
    Salt,
    Amino,
    Iron,
    Motor,
    Shell,
    Growth,
    Enzyme,
    Star,
    Lock,
    Timer,
    Budget,
    Restart,
}

#[uniffi::remote(Record)]
struct Hud {
    map_label: String,
    map_actions: Vec<Control>,
    clock_text: String,
    sky: Glyph,
    sky_label: String,
    day_share: f32,
    population_text: String,
    score: Option<Control>,
    status_text: String,
    views: Control,
    slower: Control,
    speed_text: String,
    faster: Control,
    pause: Control,
    step: Control,
    menu: Control,
    legends: Vec<Legend>,
    filter_text: String,
    minimap: Option<Minimap>,
    season_text: String,
    shortcuts: Vec<Control>,
    tray: Option<Tray>,
    labels: Vec<MapLabel>,
}

#[uniffi::remote(Record)]
struct DiveHud {
    map_label: String,
    map_actions: Vec<Control>,
    guide_text: String,
    threat_text: String,
    health: Gauge,
    pouch: Vec<Gauge>,
    clock_text: String,
    sky: Glyph,
    sky_label: String,
    status_text: String,
    recipes: Vec<Recipe>,
    belt: Vec<Control>,
    grow: Option<Control>,
    surface: Option<Control>,
    menu: Control,
    steers_left: bool,
    pad_text: String,
    is_absorbing: bool,
}

#[uniffi::remote(Record)]
struct Gauge {
    label: String,
    glyph: Glyph,
    text: String,
    share: Option<f32>,
    colour: u32,
}

#[uniffi::remote(Record)]
struct Recipe {
    make: Control,
    name: String,
    share: f32,
    colour: u32,
}

#[uniffi::remote(Record)]
struct Goal {
    control: Control,
    share: Option<f32>,
    gauges: Vec<Gauge>,
    stars: Option<Stars>,
}

#[uniffi::remote(Record)]
struct Line {
    skip: Control,
    speaker: String,
    text: String,
}

#[uniffi::remote(Record)]
struct Stars {
    filled: u8,
    total: u8,
    label: String,
}

#[uniffi::remote(Record)]
struct Emblem {
    glyph: Glyph,
    colour: u32,
}

#[uniffi::remote(Record)]
struct Tray {
    hint: String,
    kinds: Vec<Control>,
    tools: Vec<Control>,
    actions: Vec<Control>,
}

#[uniffi::remote(Record)]
struct MapLabel {
    id: u64,
    x: f32,
    y: f32,
    text: String,
    detail: String,
    colour: u32,
}

#[uniffi::remote(Record)]
struct Legend {
    title: String,
    low_text: String,
    high_text: String,
    colours: Vec<u32>,
}

#[uniffi::remote(Record)]
struct Minimap {
    label: String,
    picture: u64,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

#[uniffi::remote(Record)]
struct Banner {
    dismiss: Control,
    text: String,
    is_problem: bool,
    action: Option<Control>,
    seconds: Option<u32>,
}

#[uniffi::remote(Record)]
struct Page {
    id: u64,
    layout: PageLayout,
    title: String,
    back: Option<Control>,
    rows: Vec<PageRow>,
    actions: Vec<Control>,
    portrait: Option<Portrait>,
}

#[uniffi::remote(Record)]
struct Portrait {
    picture: u64,
    label: String,
    lines: Vec<String>,
}

#[uniffi::remote(Enum)]
enum PageLayout {
    Home,
    Full,
    Panel,
    Prompt,
    Dialog,
}

#[uniffi::remote(Enum)]
enum PageRow {
    Heading {
        text: String,
    },
    Paragraph {
        text: String,
    },
    Item {
        control: Control,
    },
    Toggle {
        control: Control,
    },
    Choice {
        label: String,
        help: String,
        options: Vec<Control>,
    },
    Slider {
        id: u64,
        label: String,
        help: String,
        value_text: String,
        position: u32,
        last_position: u32,
        lower: Control,
        raise: Control,
    },
    Fact {
        label: String,
        value: String,
        help: String,
        share: Option<f32>,
    },
    Gallery {
        cards: Vec<Card>,
    },
    Entry {
        card: Card,
    },
    Legends {
        legends: Vec<Legend>,
    },
    Field {
        id: u64,
        label: String,
        help: String,
        text: String,
        revision: u32,
    },
    Progress {
        share: Option<f32>,
    },
    Chart {
        chart: Chart,
    },
    Gauges {
        gauges: Vec<Gauge>,
    },
    Stars {
        stars: Stars,
    },
    Branch {
        card: Card,
        colour: u32,
        connectors: Vec<Connector>,
        has_children: bool,
        is_faded: bool,
    },
    Timeline {
        id: u64,
        label: String,
        value_text: String,
        start_text: String,
        end_text: String,
        position: u32,
        last_position: u32,
        pictures: Vec<u64>,
        lower: Control,
        raise: Control,
    },
}

#[uniffi::remote(Record)]
struct Chart {
    title: String,
    summary: String,
    top_text: String,
    start_text: String,
    end_text: String,
    is_stacked: bool,
    series: Vec<Series>,
}

#[uniffi::remote(Record)]
struct Series {
    label: String,
    colour: u32,
    heights: Vec<f32>,
}

#[uniffi::remote(Enum)]
enum Connector {
    Blank,
    Through,
    Fork,
    Last,
}

#[uniffi::remote(Record)]
struct Card {
    id: Option<u64>,
    title: String,
    lines: Vec<String>,
    badge: String,
    unix_seconds: Option<i64>,
    picture: Option<u64>,
    more: Option<Control>,
    emblem: Option<Emblem>,
    stars: Option<Stars>,
    is_faded: bool,
}
