//! Works back from a goal to the next useful thing: a place to swim to, or a button to press.

use grows_sim::dive::{
    CELL_UNITS, Dive, EGG_PRICE, Move, Nutrient, Point, Protein, Standing, Upgrade,
};
use grows_sim::{Creature, Hex, Thing, Tool, World};

use super::Step;
use super::belt::{ChapterTool, ToolKind, touches_amoeba};
use super::goal::{COMPANY_UNITS, Goal, amoeba_in, undone};
use super::guide::{Guide, Sought, Tracked};
use super::pen::Pen;
use super::route;
use super::site::Site;

const SMALL_RING: i32 = CELL_UNITS * 2 / 3;
/// The distance penalty for a place where the target may appear but is not now, such as an empty spring.
const EMPTY_HAUNT_CELLS: u32 = 14;
/// In a breeding goal, the distance penalty for eating a creature, per wanted trait that it has.
const TRAIT_CELLS: u32 = 6;

/// The control to highlight, because it would help now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    Absorb,
    Make(Protein),
    Buy(Upgrade),
    Lay,
    Tool(Tool),
}

#[derive(Default)]
pub(super) struct Advice {
    pub guide: Option<Guide>,
    pub light: Option<Light>,
}

impl Advice {
    fn lit_on_arrival(self, dive: &Dive, light: Light) -> Self {
        let has_arrived = self.guide.as_ref().is_some_and(|it| it.is_at_hand(dive));
        Self {
            light: has_arrived.then_some(light).or(self.light),
            ..self
        }
    }
}

impl From<Light> for Advice {
    fn from(light: Light) -> Self {
        Self {
            guide: None,
            light: Some(light),
        }
    }
}

#[derive(Clone, Copy)]
struct Target {
    at: Point,
    radius: i32,
    quarry: Tracked,
    extra_cells: u32,
}

impl Target {
    fn on(at: Point, quarry: Tracked) -> Self {
        Self {
            at,
            radius: SMALL_RING,
            quarry,
            extra_cells: 0,
        }
    }

    fn cell(at: Hex) -> Self {
        Self::on(at.centre(), Tracked::Spot)
    }

    fn haunt(at: Hex) -> Self {
        Self {
            extra_cells: EMPTY_HAUNT_CELLS,
            ..Self::cell(at)
        }
    }

    fn site(site: Site) -> Self {
        Self {
            radius: [SMALL_RING, CELL_UNITS * 5 / 4, 3 * CELL_UNITS]
                [usize::from(site.0.level.min(2))],
            ..Self::cell(site.centre())
        }
    }

    fn creature(creature: Creature) -> Self {
        Self::on(creature.at.centre(), Tracked::Creature(creature.id))
    }
}

pub(super) struct Adviser<'a> {
    pub world: &'a World,
    pub dive: &'a Dive,
    /// The chapter's steps up to and including the current one.
    pub steps: &'static [Step],
    pub step: &'static Step,
    /// The current step's `Reckoning::count`.
    pub count: u32,
    /// The tools on offer, and whether each can be paid for.
    pub belt: Vec<(&'a ChapterTool, bool)>,
    pub last_route: &'a [Hex],
    /// The diamond that marks it is never pointed at.
    pub secret: Hex,
}

impl Adviser<'_> {
    pub(super) fn advise(&self) -> Advice {
        let (world, cell) = (self.world, self.dive.cell());
        match &self.step.until {
            Goal::Listen | Goal::Swim(_) => Advice::default(),
            Goal::Reach(site) | Goal::Stay(site, _) | Goal::Cross(site, _) => {
                self.go([Target::site(*site)])
            }
            Goal::Leave(site, towards) => self.leave(*site, *towards),
            Goal::Race(sites, _) => {
                let next = sites.get(self.count as usize);
                self.go(next.copied().map(Target::site))
            }
            Goal::Deliver(protein, _) if cell.proteins[protein.0 as usize] == 0 => {
                self.make(protein.0)
            }
            Goal::Visit(sites) | Goal::Deliver(_, sites) => {
                self.go(undone(sites, self.count).map(Target::site))
            }
            Goal::Absorb(nutrient, _) => self.gather(&[nutrient.0]),
            Goal::Make(protein, _) => self.make(protein.0),
            Goal::Rank(upgrade, _) => self.buy(upgrade.0),
            Goal::Diamonds(_) => {
                let things = world.things_in_rows(0..world.height());
                let diamonds =
                    things.filter(|&(at, thing)| thing == Thing::Diamond && at != self.secret);
                self.go_and_eat(diamonds.map(|it| Target::cell(it.0)))
            }
            Goal::Dodge(kind, _) => {
                let hunters = kind.creatures(world).filter(|it| self.is_hunter(it));
                self.go(hunters.map(|it| Target::on(it.at.centre(), Tracked::Hunter(it.id))))
            }
            Goal::Engulf(kind, _) => self.hunt(kind.creatures(world).map(|it| (it, 0))),
            Goal::EngulfRivals(_) => self.meet_rival(Standing::Prey),
            Goal::Combine(_) => self.meet_rival(Standing::Mate),
            Goal::Lay(site) => self.lay(Some(*site)),
            Goal::Hatch if cell.egg.is_none() && cell.dead_steps == 0 => self.lay(None),
            Goal::Hatch => {
                let all = world.creatures_in_rows(0..world.height());
                let hunters = all.filter(|it| self.is_hunter(it)).map(Target::creature);
                let flies = world.flies().map(|it| Target::haunt(it.at));
                self.go(hunters.chain(flies))
            }
            Goal::Huddle(kind, _) | Goal::Last(_, kind) => {
                let radius = COMPANY_UNITS / 2;
                let leads = kind.creatures(world).map(Target::creature);
                self.go(leads.map(|lead| Target { radius, ..lead }))
            }
            Goal::Use(kind, sites) => {
                self.use_tool(*kind, undone(sites, self.count).map(Target::site))
            }
            Goal::Breed(kind, site, traits, _) => {
                let herd = kind.creatures(world).filter(|it| site.holds(it.at));
                let unsuited = herd.filter(|it| !traits.suit(it));
                let prey = unsuited.map(|it| (it, TRAIT_CELLS * traits.shown_by(&it) as u32));
                self.hunt(prey)
            }
            Goal::Pen(pen) => self.pen(pen),
            Goal::Blast(_) => self.blast(self.step.keep.colonies()),
            Goal::Purge(site) => self.blast([*site].into_iter()),
            Goal::Wear(side, _, kind) => {
                let edges = side.wall(world).into_iter().flat_map(|it| it.edges());
                let flanks = edges.flat_map(|(at, way)| [at, at.neighbour(way)]);
                let leads = flanks.filter(|&at| side.site().holds(at)).map(Target::cell);
                match kind {
                    ToolKind::Weaken => self.use_tool(*kind, leads),
                    _ => self.use_tool(*kind, self.emptiest(leads)),
                }
            }
        }
    }

    fn is_hunter(&self, creature: &Creature) -> bool {
        self.dive.standing(creature.level) == Standing::Hunter
    }

    /// Adds a distance penalty for each cell near a target that holds a creature or egg.
    fn emptiest(&self, leads: impl Iterator<Item = Target>) -> impl Iterator<Item = Target> {
        leads.map(|lead| {
            let near = Hex::under(lead.at).disc(2);
            let cells = near.filter_map(|at| self.world.cell(at));
            let taken = cells.filter(|it| it.occupant_level > 0 || it.eggs > 0);
            Target {
                extra_cells: 4 * taken.count() as u32,
                ..lead
            }
        })
    }

    /// Guides the player to the cheapest of these targets.
    fn go(&self, leads: impl IntoIterator<Item = Target>) -> Advice {
        let leads = Vec::from_iter(leads);
        let targets = Vec::from_iter(leads.iter().map(|it| (Hex::under(it.at), it.extra_cells)));
        let Some((route, place)) =
            route::find(self.world, self.dive.cell(), &targets, self.last_route)
        else {
            return Advice::default();
        };
        let lead = leads[place];
        let guide = Guide {
            sought: Sought::Goal,
            route,
            end: lead.at,
            radius: lead.radius,
            quarry: lead.quarry,
        };
        Advice {
            light: guide.is_barred(self.dive).then_some(Light::Absorb),
            guide: Some(guide),
        }
    }

    fn go_and_eat(&self, leads: impl IntoIterator<Item = Target>) -> Advice {
        self.go(leads).lit_on_arrival(self.dive, Light::Absorb)
    }

    /// Ends the route at the first cell outside `site`, so that the goal's ring is on screen.
    fn leave(&self, site: Site, towards: Site) -> Advice {
        let mut advice = self.go([Target::cell(towards.centre())]);
        if let Some(guide) = &mut advice.guide
            && let Some(place) = guide.route.iter().position(|&at| !site.holds(at))
        {
            guide.route.truncate(place + 1);
            guide.end = guide.route[place].centre();
        }
        advice
    }

    fn gather(&self, nutrients: &[Nutrient]) -> Advice {
        let motes = self.dive.motes().map(|it| (it.at, it.nutrient, 0));
        let springs = self.steps.iter().flat_map(|step| step.stage.springs());
        let springs = springs.map(|(at, nutrient)| (at.centre(), nutrient, EMPTY_HAUNT_CELLS));
        let wanted = motes.chain(springs).filter(|it| nutrients.contains(&it.1));
        let leads = wanted.map(|(at, nutrient, extra_cells)| Target {
            extra_cells,
            ..Target::on(at, Tracked::Mote(nutrient))
        });
        let mut advice = self.go_and_eat(leads);
        if let Some(guide) = &mut advice.guide
            && let Tracked::Mote(nutrient) = guide.quarry
        {
            guide.sought = Sought::Nutrient(nutrient);
        }
        advice
    }

    fn make(&self, protein: Protein) -> Advice {
        let pouch = self.dive.cell().pouch;
        let recipe = protein.recipe().into_iter();
        let short = recipe.filter(|&(nutrient, count)| pouch[nutrient as usize] < count);
        match &Vec::from_iter(short.map(|it| it.0))[..] {
            [] => Light::Make(protein).into(),
            lacking => self.gather(lacking),
        }
    }

    fn buy(&self, upgrade: Upgrade) -> Advice {
        let held = self.dive.cell().proteins[upgrade.protein() as usize];
        match self.dive.price(upgrade) {
            None => Advice::default(),
            Some(price) if held >= price => Light::Buy(upgrade).into(),
            Some(_) => self.make(upgrade.protein()),
        }
    }

    /// Guides to the best prey. If all are too large to eat, advises growing first.
    fn hunt(&self, creatures: impl Iterator<Item = (Creature, u32)>) -> Advice {
        let is_prey = |it: &(Creature, u32)| self.dive.standing(it.0.level) == Standing::Prey;
        let (prey, too_large): (Vec<_>, Vec<_>) = creatures.partition(is_prey);
        if prey.is_empty() && !too_large.is_empty() {
            return self.buy(Upgrade::Size);
        }
        let leads = prey.into_iter().map(|(creature, extra_cells)| Target {
            extra_cells,
            ..Target::creature(creature)
        });
        self.go_and_eat(leads)
    }

    fn meet_rival(&self, standing: Standing) -> Advice {
        let dive = self.dive;
        let (step, level) = (self.step, dive.cell().level());
        let dens = Vec::from_iter(step.stage.dens(level).chain(step.keep.dens(level)));
        let suits = |level| dive.rival_standing(level) == standing;
        if !dens.iter().any(|it| suits(it.1)) {
            return self.buy(Upgrade::Size);
        }
        let rivals = dive.rivals().filter(|it| suits(it.level));
        let leads = rivals.map(|it| Target {
            radius: it.radius + CELL_UNITS / 3,
            ..Target::on(it.at, Tracked::Rival { seed: it.seed })
        });
        // A nearby den with no rival in it is plainly empty, so it gets a large penalty.
        let far = |at: Hex| (at - dive.cell().hex()).length() > 8;
        let suitable = dens.iter().filter(|it| suits(it.1));
        let haunts = suitable.map(|&(at, _)| Target {
            extra_cells: if far(at) { EMPTY_HAUNT_CELLS } else { 200 },
            ..Target::cell(at)
        });
        self.go_and_eat(leads.chain(haunts))
    }

    fn lay(&self, site: Option<Site>) -> Advice {
        let (cell, (protein, price)) = (self.dive.cell(), EGG_PRICE);
        match site {
            _ if cell.proteins[protein as usize] < price => self.make(protein),
            Some(site) if !site.holds(cell.hex()) => self.go([Target::site(site)]),
            _ if self.dive.check(&Move::Lay).is_ok() => Light::Lay.into(),
            _ => Advice::default(),
        }
    }

    fn use_tool(&self, kind: ToolKind, leads: impl IntoIterator<Item = Target>) -> Advice {
        match self.belt.iter().find(|it| it.0.kind == kind) {
            Some((gift, true)) => {
                let light = Light::Tool(gift.tool(self.world));
                self.go(leads).lit_on_arrival(self.dive, light)
            }
            Some((gift, false)) => self.make(gift.protein.0),
            None => Advice::default(),
        }
    }

    fn pen(&self, pen: &Pen) -> Advice {
        let leaks = pen.leaks(self.world);
        if leaks.is_empty() {
            Advice::default()
        } else if pen.is_by_body() {
            let centres = leaks.iter().map(|at| at.centre());
            let sum = centres.fold(Point::default(), |sum, at| sum + at);
            let middle = sum.scaled(1, leaks.len() as i32);
            self.go([Target::on(middle, Tracked::Spot)])
        } else {
            self.use_tool(ToolKind::Boulder, leaks.into_iter().map(Target::cell))
        }
    }

    fn blast(&self, sites: impl Iterator<Item = Site>) -> Advice {
        let amoeba = sites.flat_map(|site| amoeba_in(self.world, site));
        let around = amoeba.flat_map(|at| at.disc(1));
        let shore = around.filter(|&at| touches_amoeba(self.world, at));
        self.use_tool(ToolKind::Butterfly, shore.map(Target::cell))
    }
}
