//! `grows apply`: the player's tools, used on a save.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand};
use grows_game::save::Loaded;
use grows_game::{text, typed};
use grows_sim::{Applied, Command, Design, FlyKind, Gene, Genes, Hex, Lineage, Tool, World};

use crate::commands::load_to_change;
use crate::output::{Output, SAVE, print_and_commit};
use crate::report::{Outcome, Report};
use crate::values;

#[derive(Args)]
#[command(subcommand_value_name = "TOOL", subcommand_help_heading = "Tools")]
pub(crate) struct Apply {
    file: PathBuf,
    /// Save the result here, and leave FILE as it is
    #[arg(long, value_name = "FILE", global = true)]
    out: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    tool: Choice,
}

#[derive(Subcommand)]
enum Choice {
    /// Lay eggs
    Egg(Kin),
    /// Place creatures
    Creature(Kin),
    /// Warm the ground
    Warm(Brush),
    /// Chill the ground
    Chill(Brush),
    /// Paint rock
    Rock {
        /// One of the world's rocks, counted from 0
        #[arg(value_parser = values::rock, allow_negative_numbers = true)]
        rock: u8,
        #[command(flatten)]
        brush: Brush,
    },
    /// Drop boulders
    Boulder(Brush),
    /// Weaken walls
    Weaken(Brush),
    /// Seed amoeba
    Amoeba(Brush),
    /// Release a fly whose blast leaves space
    Firefly(Brush),
    /// Release a fly whose blast leaves diamonds
    Butterfly(Brush),
    /// Remove creatures, eggs and things
    Erase(Brush),
    /// Release a colony of a designed creature, as a lineage of its own
    Release {
        /// The new lineage's name
        name: String,
        /// Where to release it. The rock there becomes its home
        #[arg(long, value_name = "Q,R", value_parser = values::cell, allow_hyphen_values = true)]
        at: Hex,
        /// Start from this lineage's genes [default: those of a sound generalist]
        #[arg(long, value_name = "ID|NAME")]
        like: Option<String>,
        /// Set a gene, from 0 to 15; `grows info --json` has their keys
        #[arg(long, value_name = "KEY=VALUE", value_parser = values::gene)]
        gene: Vec<(Gene, u8)>,
    },
    /// Sow new life
    Reseed,
    /// Dim or brighten the sun
    Sun {
        /// Of the sunlight that the world began with, from 0 to 200
        #[arg(value_parser = values::sun_percent, allow_negative_numbers = true)]
        percent: u16,
    },
    /// Change the mutation rate
    Mutation {
        /// Of the eggs, from 0 to 100
        #[arg(value_parser = values::mutation_percent, allow_negative_numbers = true)]
        percent: u8,
    },
}

#[derive(Args)]
struct Brush {
    /// The cell in the middle of the brush
    #[arg(long, value_name = "Q,R", value_parser = values::cell, allow_hyphen_values = true)]
    at: Hex,
    /// Rings of cells around it
    #[arg(long, value_name = "N", value_parser = values::radius, default_value = "0")]
    #[arg(allow_negative_numbers = true)]
    radius: u8,
}

#[derive(Args)]
struct Kin {
    #[command(flatten)]
    brush: Brush,
    /// Their lineage [default: that of the nearest creature, or a new one]
    #[arg(long, value_name = "ID|NAME")]
    lineage: Option<String>,
}

pub(crate) fn apply(apply: &Apply) -> Result<()> {
    let out = Output::at(apply.out.as_ref().unwrap_or(&apply.file), &SAVE)?;
    let Loaded {
        mut world, session, ..
    } = load_to_change(&apply.file)?;
    let applied = world.apply(&apply.tool.command(&world)?)?;
    let staged = out.stage_save(&world, session)?;
    print_and_commit(
        || report(&world, &applied, &out.as_typed, apply.json),
        [staged],
    )
}

fn report(world: &World, applied: &Applied, out: &Path, as_json: bool) -> Result<()> {
    if as_json {
        let outcome = Outcome::Applied {
            changed: applied.changed,
            lineage: applied.lineage,
        };
        return Report::of(world, Some(outcome)).print(true);
    }
    let changes = match applied.changed {
        0 => "Nothing changed".to_owned(),
        1 => "Made 1 change".to_owned(),
        count => format!("Made {} changes", text::number(count.into())),
    };
    let lineage = applied.lineage.and_then(|id| world.lineage(id));
    let whose = lineage.map(|it| format!(", for lineage {} ({})", it.id, it.name));
    let (whose, out) = (whose.unwrap_or_default(), out.display());
    Ok(writeln!(io::stdout(), "{changes}{whose}. Saved as {out}")?)
}

impl Choice {
    fn command(&self, world: &World) -> Result<Command> {
        let named = |typed: &Option<String>| {
            let found = typed.as_deref().map(|typed| lineage(world, typed));
            found.transpose()
        };
        let id_of = |kin: &Kin| named(&kin.lineage).map(|found| found.map(|it| it.id));
        let (tool, &Brush { at, radius }) = match self {
            Self::Egg(kin) => (
                Tool::Egg {
                    lineage: id_of(kin)?,
                },
                &kin.brush,
            ),
            Self::Creature(kin) => (
                Tool::Creature {
                    lineage: id_of(kin)?,
                },
                &kin.brush,
            ),
            Self::Warm(brush) => (Tool::Warm, brush),
            Self::Chill(brush) => (Tool::Chill, brush),
            Self::Rock { rock, brush } => (Tool::Rock(*rock), brush),
            Self::Boulder(brush) => (Tool::Boulder, brush),
            Self::Weaken(brush) => (Tool::WeakenWall, brush),
            Self::Amoeba(brush) => (Tool::Amoeba, brush),
            Self::Firefly(brush) => (Tool::Fly(FlyKind::Firefly), brush),
            Self::Butterfly(brush) => (Tool::Fly(FlyKind::Butterfly), brush),
            Self::Erase(brush) => (Tool::Erase, brush),
            Self::Release {
                name,
                at,
                like,
                gene,
            } => {
                let start = named(like)?.map_or(Genes::SOUND, |it| it.genes);
                let design = Design {
                    name: if typed::is_blank(name) {
                        ""
                    } else {
                        name.trim()
                    }
                    .to_owned(),
                    genes: gene
                        .iter()
                        .fold(start, |genes, &(gene, value)| genes.with(gene, value)),
                };
                return Ok(Command::Release { design, at: *at });
            }
            Self::Reseed => return Ok(Command::Reseed),
            &Self::Sun { percent } => return Ok(Command::SetSun { percent }),
            &Self::Mutation { percent } => return Ok(Command::SetMutation { percent }),
        };
        Ok(Command::Brush { tool, at, radius })
    }
}

/// The lineage with this number, or else with this name in any letter case.
fn lineage<'a>(world: &'a World, typed: &str) -> Result<&'a Lineage> {
    let typed = typed.trim();
    if let Some(numbered) = typed::plain_number(typed)
        .parse()
        .ok()
        .and_then(|id| world.lineage(id))
    {
        return Ok(numbered);
    }
    let wanted = typed.to_lowercase();
    let mut named = (world.lineages().iter()).filter(|it| it.name.to_lowercase() == wanted);
    let first = named.next().with_context(|| {
        format!("this world has no lineage \"{typed}\"; `grows info` lists the living ones")
    })?;
    if let Some(second) = named.next() {
        let (first, second) = (first.id, second.id);
        bail!("lineages {first} and {second} are both called \"{typed}\"; give a number");
    }
    Ok(first)
}
