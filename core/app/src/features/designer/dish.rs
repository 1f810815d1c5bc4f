//! A small live world in which to try a design, apart from the player's own.

use grows_sim::{Command, Design, Gene, Genes, Habitat, Hex, MAX_BRUSH_RADIUS, Mode, Origin, Tool};

use super::looks::colour_of;
use crate::framework::prelude::*;
use crate::presets::Preset;

const SIDE: u32 = 24;
const OPTIONS: [(&str, &str); 8] = [
    ("levels", "0"),
    ("closed_0", "0"),
    ("start", "scattered"),
    ("density", "0"),
    ("ground", "varied"),
    ("amoeba_rate", "0"),
    ("year", "0"),
    ("mutation", "0"),
];
const DESIGN_AT: Hex = Hex::at(8, 8);
const COMPANY_AT: Hex = Hex::at(16, 16);

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
enum Company {
    Alone,
    Prey,
    Hunters,
}

impl Company {
    fn genes(self) -> Option<Genes> {
        let genes = Genes::SOUND
            .with(Gene::Trunk, 0)
            .with(Gene::Stature, 0)
            .with(Gene::Appetite, 13);
        match self {
            Self::Alone => None,
            Self::Prey => Some(
                genes
                    .with(Gene::Leaves, 15)
                    .with(Gene::Jaws, 0)
                    .with(Gene::Horn, 0),
            ),
            Self::Hunters => Some(
                genes
                    .with(Gene::Leaves, 3)
                    .with(Gene::Jaws, 12)
                    .with(Gene::Pursuit, 14),
            ),
        }
    }
}

#[derive(Clone, Hash)]
pub(super) struct DishPage {
    design: Design,
    habitat: Habitat,
    company: Company,
}

impl DishPage {
    /// On the ground that suits it best, and with prey if it needs some.
    pub(super) fn of(design: &Design) -> Self {
        let genes = design.genes;
        let suits = |habitat: &Habitat| genes.get(habitat.favoured_gene());
        Self {
            design: design.clone(),
            habitat: Habitat::ALL
                .into_iter()
                .rev()
                .max_by_key(suits)
                .unwrap_or(Habitat::Meadow),
            company: if genes.guild() == grows_sim::Guild::Hunter {
                Company::Prey
            } else {
                Company::Alone
            },
        }
    }

    fn fill(&self, cx: &Context) -> StorageJob {
        let (tool, radius) = (Tool::Rock(self.habitat as u8), MAX_BRUSH_RADIUS);
        let places = || (3..SIDE as i32).step_by(radius.into());
        let dabs = places().flat_map(|row| {
            places().map(move |column| Command::Brush {
                tool,
                at: Hex::at(column, row),
                radius,
            })
        });
        // The name is a stand-in, as the sketch's own may be blank.
        let design = Design {
            name: t!("dish-yours"),
            colour: Some(colour_of(&self.design, cx)),
            ..self.design
        };
        let company = self
            .company
            .genes()
            .map(|it| Design::new(text::name("company", self.company), it));
        let releases = [(Some(design), DESIGN_AT), (company, COMPANY_AT)].into_iter();
        let releases = releases.filter_map(|(design, at)| {
            Some(Command::Release {
                design: design?,
                at,
            })
        });
        StorageJob::FillDish(
            Preset::plain(Mode::Wild).settings_with(SIDE, 1, &OPTIONS),
            dabs.chain(releases).collect(),
        )
    }
}

/// Begins again, with these terms.
#[derive(Clone, Hash)]
struct Refill(DishPage);

impl Action for Refill {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        effects![self.0.fill(cx), update_front(self.0)]
    }
}

impl Route for DishPage {
    fn kind(&self) -> RouteKind {
        RouteKind::Dish
    }

    fn prepare(&self, cx: &Context) -> Vec<Effect> {
        effects![self.fill(cx)]
    }

    fn page(&self, ui: &mut ScreenBuilder) -> Page {
        let habitats = Habitat::ALL.map(|habitat| {
            ui.option(
                text::name("habitat", habitat),
                Refill(Self {
                    habitat,
                    ..self.clone()
                }),
                habitat == self.habitat,
            )
        });
        let companies = [Company::Alone, Company::Prey, Company::Hunters].map(|company| {
            ui.option(
                text::name("company", company),
                Refill(Self {
                    company,
                    ..self.clone()
                }),
                company == self.company,
            )
        });
        let rows = vec![
            paragraph(verdict(ui.cx).unwrap_or_default()),
            tabs(habitats),
            tabs(companies),
        ];
        ui.page(t!("dish"), rows)
    }
}

/// `None` until the dish has been filled.
fn verdict(cx: &Context) -> Option<String> {
    let world = cx.dish.as_ref()?.world.as_ref()?;
    let wild = world.wild.as_ref()?;
    let lineage = wild
        .lineages
        .first()
        .filter(|it| it.origin == Origin::Designed)?;
    Some(match lineage.ended_at {
        Some(minute) => {
            let why = text::fortunes::obituary(lineage, &wild.lineages).unwrap_or_default();
            t!("dish-died-out", time = text::duration(minute), why = why)
        }
        None => {
            let population = wild.population(lineage.id);
            let why = text::fortunes::outlook(lineage, population, &wild.lineages);
            t!(
                "dish-alive",
                count = population,
                clock = text::clock(world.minute),
                why = why
            )
        }
    })
}
