//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use grows_scene::{LevelFilter, View};
use grows_sim::{Hex, Mode};

use crate::apply::Apply;
use crate::values::{self, Size};

/// Grows: a world of nested hexagons, warmed by the sun, where creatures combine, eat, lay eggs
/// and evolve.
///
/// With no command, opens the game in a window. With no display, plays a game day, prints a
/// summary and writes a picture.
#[derive(Parser)]
#[command(name = "grows", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    /// A save to add to your worlds and open, or a backup to merge
    pub file: Option<PathBuf>,
    /// Where the window keeps worlds, progress and settings [default: grows, in your data folder]
    #[arg(long, value_name = "FOLDER")]
    pub home: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Make a world and save it
    New(New),
    /// List every KEY of `new --set`, with its range, default and mode
    Options,
    /// Play a saved world on. FILE is left as it is
    Run(Run),
    /// Use a tool on a saved Wild world, release a design, or change its sun or mutation rate
    Apply(Apply),
    /// Sum up a saved world
    Info {
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print the whole state of a saved world as JSON
    Export { file: PathBuf },
    /// Draw a saved world to a PNG
    Shot(Shot),
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct New {
    /// Where to save. A file that is not a Grows save is never replaced
    pub file: PathBuf,
    /// Replace the save there even if it has been played or changed
    #[arg(long)]
    pub force: bool,
    /// A world code, or a message with one in it. It gives every setting and the seed
    #[arg(long, allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["mode", "size", "levels", "seed", "set"])]
    pub code: Option<String>,
    /// Wild adds evolution, amoeba and tools to Classic [default: wild]
    #[arg(long, value_name = "classic|wild", value_parser = values::mode)]
    pub mode: Option<Mode>,
    /// The map's size in cells
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    pub size: Option<Size>,
    /// How deeply hexagons nest
    #[arg(long, value_name = "N")]
    pub levels: Option<String>,
    /// The same seed and settings give the same world
    #[arg(long, value_name = "N")]
    pub seed: Option<String>,
    /// Set any option; see `grows options`
    #[arg(long, value_name = "KEY=VALUE", value_parser = values::assignment)]
    pub set: Vec<(String, String)>,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Run {
    pub file: PathBuf,
    /// Game minutes to play; a day has 1440
    #[arg(long, value_name = "N", value_parser = values::minutes)]
    pub minutes: u32,
    /// Never changes the result [default: one a core, up to 8]
    #[arg(long, value_name = "N", value_parser = values::threads)]
    pub threads: Option<usize>,
    /// Save the result here
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Write the data of the charts here. A file that holds anything else is never replaced
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Shot {
    pub file: PathBuf,
    /// Where to write. A file that is not a PNG is never replaced
    #[arg(value_name = "OUT.png")]
    pub out: PathBuf,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", value_parser = values::size, default_value = "1280x1200")]
    pub size: Size,
    /// all, walls, temperature, eggs or creatures
    #[arg(long, value_parser = values::view, default_value = "all")]
    pub view: View,
    /// Only creatures and eggs of these levels, or walls in their view: 3, 3..5, ..5 or 3..
    #[arg(long, value_name = "3..5", value_parser = values::levels)]
    pub levels: Option<LevelFilter>,
    /// Whose territories to show: sun_eater, grazer or hunter [default: sun_eater, unless they are few]
    #[arg(long, value_parser = values::guild)]
    pub guild: Option<grows_sim::Guild>,
    /// The cell in the middle of the picture
    #[arg(long, value_name = "Q,R", value_parser = values::cell, allow_hyphen_values = true)]
    pub at: Option<Hex>,
    /// Pixels from one cell's centre to the next [default: the whole map, or 32 with --at]
    #[arg(long, value_name = "F", value_parser = values::cell_px)]
    pub cell_px: Option<f64>,
}
