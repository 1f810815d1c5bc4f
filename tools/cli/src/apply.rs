//! `grows apply`: the player's tools, used on a save.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::{Arg, ArgMatches, Args, FromArgMatches, Subcommand, arg};
use grows_app::{ToolKinds, ToolSlot};
use grows_sim::{
    Applied, Coat, Command, Design, FlyKind, Gene, Genes, Hex, Lineage, Organ, Tool, World,
};
use grows_storage::names::is_blank;
use grows_text::t;

use crate::commands::load_to_change;
use crate::output::{Output, SAVE, print_and_commit};
use crate::report::{Outcome, Report};
use crate::{typed, values};

/// What `--help` says of the brush tools, in its order. One that is not here comes last, with its label in the tray.
const SUMMARIES: [(&str, &str); 15] = [
    ("egg", "Lay eggs"),
    ("creature", "Place creatures"),
    ("warm", "Warm the ground"),
    ("chill", "Chill the ground"),
    ("rock", "Paint rock"),
    ("boulder", "Drop boulders"),
    ("weaken", "Weaken walls"),
    ("amoeba", "Seed amoeba"),
    ("firefly", "Release a fly whose blast leaves space"),
    ("butterfly", "Release a fly whose blast leaves diamonds"),
    ("erase", "Remove creatures, eggs and things"),
    (
        "meteor",
        "Strike with a meteor, which flattens life and walls",
    ),
    ("fire", "Light a fire, which runs through pasture"),
    ("plague", "Infect the creatures there with a plague"),
    ("ice-age", "Begin an ice age, with a glacier there"),
];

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
    #[command(flatten)]
    Brush(BrushTool),
    /// Release a colony of a designed creature, as a lineage of its own
    Release {
        /// The new lineage's name [default: the one in the code]
        #[arg(required_unless_present = "code")]
        name: Option<String>,
        /// Start from this creature code, or from a message that holds one
        #[arg(
            long,
            value_name = "TEXT",
            conflicts_with = "like",
            allow_hyphen_values = true
        )]
        code: Option<String>,
        /// Where to release it. The rock there becomes its home
        #[arg(long, value_name = "Q,R", value_parser = values::cell, allow_hyphen_values = true)]
        at: Hex,
        /// Start from this lineage's genes [default: those of a sound generalist]
        #[arg(long, value_name = "ID|NAME")]
        like: Option<String>,
        /// Set a gene, from 0 to 15; `grows info --json` has their keys
        #[arg(long, value_name = "KEY=VALUE", value_parser = values::gene)]
        gene: Vec<(Gene, u8)>,
        /// Add a rare organ: venom, spines, ink, lantern, claws, wings, hump or antennae
        #[arg(long, value_parser = values::organ)]
        organ: Vec<Organ>,
        /// Its pattern: plain, spotted, striped, ringed, pied, chequered, rayed or banded
        #[arg(long, value_parser = values::coat)]
        coat: Option<Coat>,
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

#[derive(Args, Clone, Copy)]
struct Brush {
    /// The cell in the middle of the brush
    #[arg(long, value_name = "Q,R", value_parser = values::cell, allow_hyphen_values = true)]
    at: Hex,
    /// Rings of cells around it
    #[arg(long, value_name = "N", value_parser = values::radius, default_value = "0")]
    #[arg(allow_negative_numbers = true)]
    radius: u8,
}

/// One of the tray's brush tools, as it was typed.
struct BrushTool {
    slot: ToolSlot,
    kinds: ToolKinds,
    /// It can be looked up only once the world is loaded.
    lineage: Option<String>,
    brush: Brush,
}

/// A subcommand's name and tool for each of the tray's brushes. Each kind of fly has a name of its own.
fn brush_tools() -> impl Iterator<Item = (&'static str, ToolSlot, ToolKinds)> {
    let kinds = ToolKinds::default();
    let flies = [
        ("firefly", FlyKind::Firefly),
        ("butterfly", FlyKind::Butterfly),
    ];
    ToolSlot::all().flat_map(move |slot| match slot.tool(kinds) {
        None => Vec::new(),
        Some(Tool::Fly(_)) => flies
            .map(|(name, fly)| (name, slot, ToolKinds { fly, ..kinds }))
            .into(),
        Some(_) => vec![(slot.key(), slot, kinds)],
    })
}

/// The argument that says which kind of this tool to use, if it has one.
fn kind_argument(tool: Tool) -> Option<Arg> {
    match tool {
        Tool::Egg { .. } | Tool::Creature { .. } => {
            let help = "Their lineage [default: that of the nearest creature, or a new one]";
            Some(arg!(--lineage <"ID|NAME">).help(help))
        }
        Tool::Rock(_) => {
            let rock = arg!(rock: <ROCK> "One of the world's rocks, counted from 0");
            Some(rock.value_parser(values::rock).allow_negative_numbers(true))
        }
        _ => None,
    }
}

impl Subcommand for BrushTool {
    fn augment_subcommands(apply: clap::Command) -> clap::Command {
        let position = |name| SUMMARIES.iter().position(|it| it.0 == name);
        let mut tools = Vec::from_iter(brush_tools());
        tools.sort_by_key(|it| position(it.0).unwrap_or(usize::MAX));
        apply.subcommands(tools.into_iter().map(|(name, slot, kinds)| {
            let summary = position(name).map(|it| SUMMARIES[it].1.to_owned());
            let summary = summary.unwrap_or_else(|| t!(format!("tool-{name}")));
            let command = Brush::augment_args(clap::Command::new(name)).about(summary);
            command.args(slot.tool(kinds).and_then(kind_argument))
        }))
    }

    fn augment_subcommands_for_update(apply: clap::Command) -> clap::Command {
        Self::augment_subcommands(apply)
    }

    fn has_subcommand(name: &str) -> bool {
        brush_tools().any(|it| it.0 == name)
    }
}

impl FromArgMatches for BrushTool {
    fn from_arg_matches(apply: &ArgMatches) -> Result<Self, clap::Error> {
        let chosen = brush_tools()
            .find_map(|(name, slot, kinds)| Some((apply.subcommand_matches(name)?, slot, kinds)));
        let (matches, slot, kinds) =
            chosen.ok_or_else(|| clap::Error::new(clap::error::ErrorKind::MissingSubcommand))?;
        let rock = matches.try_get_one("rock").unwrap_or_default().copied();
        let rock = rock.unwrap_or(kinds.rock);
        Ok(Self {
            slot,
            kinds: ToolKinds { rock, ..kinds },
            lineage: matches.try_get_one("lineage").unwrap_or_default().cloned(),
            brush: Brush::from_arg_matches(matches)?,
        })
    }

    fn update_from_arg_matches(&mut self, apply: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(apply).map(|it| *self = it)
    }
}

pub(crate) fn apply(apply: &Apply) -> Result<()> {
    let out = Output::at(apply.out.as_ref().unwrap_or(&apply.file), &SAVE)?;
    let mut loaded = load_to_change(&apply.file)?;
    let world = &mut loaded.world;
    let applied = world.apply(&apply.tool.command(world)?)?;
    let staged = out.stage_save(world, loaded.view)?;
    let print = || report(world, &applied, &out.as_typed, apply.json);
    print_and_commit(print, [staged])
}

fn report(world: &World, applied: &Applied, out: &Path, as_json: bool) -> Result<()> {
    if as_json {
        let outcome = Outcome::Applied {
            changed: applied.changed,
            killed: applied.killed,
            lineage: applied.lineage,
        };
        return Report::of(world, Some(outcome)).print(true);
    }
    let changes = match applied.changed {
        0 => "Nothing changed".to_owned(),
        1 => "Made 1 change".to_owned(),
        count => format!("Made {} changes", grows_text::number(count)),
    };
    let changes = match applied.killed {
        0 => changes,
        count => format!("{changes} and killed {}", t!("creatures", count = count)),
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
        Ok(match self {
            Self::Brush(it) => {
                let (Brush { at, radius }, mut kinds) = (it.brush, it.kinds);
                kinds.lineage = named(&it.lineage)?.map(|it| it.id);
                let tool = it.slot.tool(kinds).context("that tool is not a brush")?;
                Command::Brush { tool, at, radius }
            }
            Self::Release {
                name,
                code,
                at,
                like,
                gene,
                organ,
                coat,
            } => {
                let coded = code
                    .as_deref()
                    .map(grows_save::code::decode_creature)
                    .transpose();
                let coded = coded.map_err(|it| anyhow!(grows_text::code_error(it)))?;
                let genes = named(like)?.map_or(Genes::SOUND, |it| it.genes);
                let base = coded.unwrap_or(Design::new("", genes));
                let (name, mut genes) = (name.as_ref().unwrap_or(&base.name), base.genes);
                for &(gene, value) in gene {
                    genes = genes.with(gene, value);
                }
                genes = organ
                    .iter()
                    .fold(genes, |genes, &it| genes.with_organ(it, true));
                genes.coat = coat.unwrap_or(genes.coat);
                let name = if is_blank(name) { "" } else { name.trim() }.to_owned();
                let design = Design {
                    name,
                    genes,
                    ..base
                };
                Command::Release { design, at: *at }
            }
            Self::Reseed => Command::Reseed,
            &Self::Sun { percent } => Command::SetSun { percent },
            &Self::Mutation { percent } => Command::SetMutation { percent },
        })
    }
}

/// The lineage with this number, or else with this name in any letter case.
fn lineage<'a>(world: &'a World, typed: &str) -> Result<&'a Lineage> {
    let typed = typed.trim();
    let id = typed::plain_number(typed).parse().ok();
    if let Some(numbered) = id.and_then(|id| world.lineage(id)) {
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

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::arguments::{self, Arguments};

    #[test]
    fn every_brush_of_the_tray_is_a_subcommand() {
        let names = Vec::from_iter(brush_tools().map(|it| it.0));
        assert!(SUMMARIES.iter().all(|it| names.contains(&it.0)));
        for (name, slot, kinds) in brush_tools() {
            let rock = (name == "rock").then_some("0");
            let line = ["grows", "apply", "a", name, "--at", "1,2"]
                .into_iter()
                .chain(rock);
            let Some(arguments::Command::Apply(Apply {
                tool: Choice::Brush(typed),
                ..
            })) = Arguments::try_parse_from(line).unwrap().command
            else {
                panic!("{name} is not a brush");
            };
            assert_eq!(typed.slot.tool(typed.kinds), slot.tool(kinds));
        }
    }
}
