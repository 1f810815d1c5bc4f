//! The pages that explain a Wild world.

use grows_save::{Contents, SavePlace, SavedView};
use grows_scene::{MapPoint, Viewpoint};
use grows_sim::*;
use grows_ui::{Chart, Connector, Input, PageRow};

use crate::phone::Phone;

const BY_FAMILY: &str = "Population, with small offshoots counted as their parents";
const CORNER: Hex = Hex::new(3, 4);

fn plain() -> Genes {
    Genes::BLANK
}

fn played(minutes: u32) -> World {
    let mut settings = Settings::new(Mode::Wild);
    for (key, value) in [("width", "64"), ("height", "64"), ("start", "scattered")] {
        settings.set(key, value).unwrap();
    }
    let (mut world, workers) = (World::generate(&settings), Workers::new(1).unwrap());
    for _ in 0..minutes {
        world.tick(&workers);
    }
    world
}

/// Paused in this world, with its lineages open.
fn looking_at(world: &World) -> Phone {
    let phone = Phone::at_home();
    let place = SavePlace::Slot {
        folder: phone.path("worlds"),
        slot: 1,
    };
    let viewpoint = Viewpoint {
        centre: MapPoint { x: 50.0, y: 45.0 },
        cell_dp: 60.0,
    };
    let view = SavedView {
        viewpoint,
        paused: true,
    };
    place.save(Contents::of(world, Some(view))).unwrap();
    let mut phone = phone.killed_and_relaunched();
    phone.press_each(&["Continue", "Lineages"]);
    phone
}

/// A world of these lineages, each a name, a parent and its creatures, which stand in the row of its id.
fn staged(family: &[(&str, Option<u32>, u32)], change: impl FnOnce(&mut WildState)) -> World {
    let mut snapshot = played(120).snapshot();
    let model = snapshot
        .strips
        .iter()
        .find_map(|it| it.creatures.first().copied())
        .unwrap();
    for strip in &mut snapshot.strips {
        (strip.creatures, strip.eggs, strip.things) = Default::default();
    }
    snapshot.outline.minute = 400 * MINUTES_PER_DAY;
    let wild = snapshot.outline.wild.as_mut().unwrap();
    (
        wild.lineages,
        wild.colonies,
        wild.flies,
        wild.chronicle,
        wild.leader,
    ) = Default::default();
    for (&(name, parent, creatures), id) in family.iter().zip(1..) {
        wild.lineages.push(Lineage {
            diet: Default::default(),
            strain: None,
            sick: 0,
            fortunes: Default::default(),
            id,
            parent,
            name: name.into(),
            origin: parent.map_or(Origin::Founded, |_| Origin::Split),
            colour: id as u8 % LINEAGE_COLOURS,
            home_rock: 1,
            born_at: 0,
            birthplace: CORNER,
            ended_at: (creatures == 0).then_some(90),
            first_genes: Genes::SOUND,
            genes: Genes::SOUND,
            population: creatures.into(),
            peak_population: (creatures + id).into(),
        });
        snapshot.strips[0]
            .creatures
            .extend((0..creatures).map(|column| CreatureState {
                at: Hex::at(column as i32, id as i32),
                genome: Some((id, Genes::SOUND)),
                ..model
            }));
    }
    wild.next_lineage = family.len() as u32 + 1;
    change(wild);
    let mut restorer = Restorer::new(snapshot.outline).unwrap();
    for strip in snapshot.strips {
        restorer.add(strip).unwrap();
    }
    restorer.finish().unwrap()
}

fn chart(phone: &Phone, title: &str) -> Chart {
    let found = phone.page().rows.iter().find_map(|row| match row {
        PageRow::Chart { chart } if chart.title == title => Some(chart.clone()),
        _ => None,
    });
    found.unwrap_or_else(|| panic!("no chart of {title} on {:#?}", phone.page()))
}

/// The label and values of each series, as a player would read them off the axis.
fn values_of(chart: &Chart) -> Vec<(&str, Vec<u64>)> {
    let top: f32 = chart.top_text.replace(',', "").parse().unwrap();
    let values = |heights: &[f32]| heights.iter().map(|it| (it * top).round() as u64).collect();
    Vec::from_iter(
        chart
            .series
            .iter()
            .map(|it| (it.label.as_str(), values(&it.heights))),
    )
}

fn drawn_tree(phone: &Phone) -> Vec<String> {
    let lines = phone.page().rows.iter().filter_map(|row| {
        let PageRow::Branch {
            card,
            connectors,
            has_children,
            is_faded,
            ..
        } = row
        else {
            return None;
        };
        let lines = connectors.iter().map(|connector| match connector {
            Connector::Blank => ' ',
            Connector::Through => '│',
            Connector::Fork => '├',
            Connector::Last => '└',
        });
        let node = if *has_children { '┬' } else { '─' };
        let count = if *is_faded { "†" } else { &card.badge };
        Some(format!(
            "{}{node}{} {count}",
            String::from_iter(lines),
            card.title
        ))
    });
    lines.collect()
}

fn camera_is_on(phone: &mut Phone, at: Hex) -> bool {
    phone.pass(3000);
    let (centre, place) = (phone.frame().camera.centre, MapPoint::centre_of(at));
    phone.screen.hud.is_some() && (centre.x - place.x).hypot(centre.y - place.y) < 8.0
}

#[test]
fn the_family_tree_joins_children_to_parents_and_puts_the_greatest_family_first() {
    #[rustfmt::skip]
    let family = [
        ("Loner", None, 4), ("Root", None, 0), ("Elder", Some(2), 2), ("Younger", Some(2), 9),
        ("Grandchild", Some(3), 0), ("Third", Some(4), 1), ("Fourth", Some(6), 1),
        ("Fifth", Some(7), 1), ("Sixth", Some(8), 3),
    ];
    let mut phone = looking_at(&staged(&family, |_| {}));
    assert!(phone.shows("Younger leads the 7 living lineages"));
    phone.press("Family tree");
    #[rustfmt::skip]
    assert_eq!(drawn_tree(&phone), [
        "┬Root †",
        "├┬Elder 2",
        "│└─Grandchild †",
        "└┬Younger 9",
        " └┬Third 1",
        "  └┬Fourth 1",
        "   └─Fifth 1",
        "─Loner 4",
        "─Sixth 3",
    ]);
    assert!(phone.shows("Split from Fifth"));
    assert!(
        phone
            .cards()
            .iter()
            .all(|card| phone.app.picture(card.picture.unwrap()).is_some())
    );
}

#[test]
fn the_tree_keeps_every_ancestor_and_design_and_leaves_out_the_least_of_the_dead() {
    let mut family = vec![
        ("Ancestor", None, 0),
        ("Heir", Some(1), 5),
        ("Mine", None, 0),
    ];
    family.extend(
        [("Least", None, 0); 3]
            .into_iter()
            .chain([("Great", None, 0); 7]),
    );
    let mut phone = looking_at(&staged(&family, |wild| {
        wild.lineages[2].origin = Origin::Designed
    }));
    phone.press("Family tree");
    let tree = drawn_tree(&phone);
    assert_eq!(tree[..3], ["┬Ancestor †", "└─Heir 5", "─Mine †"]);
    assert_eq!(tree[3..], ["─Great †"; 7]);
    assert!(phone.shows("3 lesser lineages") && phone.shows("Released by you"));
}

#[test]
fn populations_are_stacked_with_the_forgotten_on_top() {
    let world = staged(&[("Ann", None, 5), ("Bob", None, 0)], |wild| {
        let counts = [
            vec![(1, 10), (2, 30)],
            vec![(1, 20), (2, 7), (9, 40)],
            vec![(1, 5)],
        ];
        wild.history = Vec::from_iter(counts.into_iter().zip([0, 60, 120]).map(
            |(lineages, minute)| Sample {
                minute,
                lineages,
                ..Sample::default()
            },
        ));
    });
    let mut phone = looking_at(&world);
    phone.press("Charts");
    let all = chart(&phone, BY_FAMILY);
    assert_eq!(
        values_of(&all),
        [
            ("Ann", vec![10, 20, 5]),
            ("Bob", vec![40, 27, 5]),
            ("Forgotten lineages", vec![40, 67, 5])
        ]
    );
    assert!(all.is_stacked && all.summary.ends_with("The highest is 67."));
    assert_eq!(
        [all.top_text, all.start_text, all.end_text],
        ["80", "Day 1, 06:00", "Day 1, 08:00"]
    );
    phone.press_each(&["Lineages", "Bob"]);
    assert_eq!(
        values_of(&chart(&phone, "Population")),
        [("", vec![30, 7, 0])]
    );
}

#[test]
fn a_long_history_is_averaged_over_days_but_brief_colonies_keep_their_height() {
    for spacing in [480, 1920] {
        let world = staged(&[("Ann", None, 5)], |wild| {
            wild.history = Vec::from_iter((0..30).map(|index| Sample {
                minute: index * spacing,
                lineages: vec![(
                    1,
                    [10, 70, 40][(index * spacing % MINUTES_PER_DAY / 480) as usize],
                )],
                amoeba: if index == 7 { 150 } else { 0 },
                ..Sample::default()
            }));
        });
        let mut phone = looking_at(&world);
        phone.press("Charts");
        let population = chart(&phone, &format!("{BY_FAMILY}, daily average"));
        assert_eq!(values_of(&population), [("Ann", vec![40; 30])]);
        let things = chart(&phone, "Amoeba, diamonds and boulders");
        assert_eq!(values_of(&things)[0].1[6..9], [0, 150, 0]);
    }
}

#[test]
fn a_lineages_page_tells_how_it_lives_and_leads_to_its_kin_its_place_and_the_designer() {
    let miner = plain().with(Gene::Horn, 13).with(Gene::Armour, 9);
    let world = staged(
        &[("Ann", None, 0), ("Bob", Some(1), 6), ("Cy", None, 2)],
        |wild| {
            (wild.lineages[1].first_genes, wild.lineages[1].genes) =
                (miner.with(Gene::Horn, 2), miner);
        },
    );
    let mut phone = looking_at(&world);
    phone.press("Bob");
    let portrait = phone.page().portrait.clone().unwrap();
    assert_eq!(
        portrait.lines,
        ["Horned generalist", "6 alive", "The leading lineage"]
    );
    assert!(phone.shows("Its horn pierces") && phone.shows("Up from 2 to 13"));
    assert_eq!(
        [phone.fact("Home"), phone.fact("Share of all creatures")],
        ["Frost", "75%"]
    );

    phone.press("Design from it");
    assert!(phone.slider("Horn").1.contains("Mighty"));
    phone.send(Input::Back);
    phone.press("Ann");
    assert_eq!(
        (phone.page().title.as_str(), phone.fact("Lasted").as_str()),
        ("Ann", "1 h 30 min")
    );
    phone.press_each(&["Bob", "Go to it"]);
    assert!(camera_is_on(&mut phone, Hex::at(3, 2)));
}

#[test]
fn a_lineages_page_tells_its_diet_its_sick_and_its_organs() {
    let world = staged(&[("Ann", None, 4)], |wild| {
        let ann = &mut wild.lineages[0];
        (ann.diet.yesterday.0, ann.sick) = ([10, 0, 30, 0, 0, 0], 1);
        ann.genes = ann.genes.with_organ(grows_sim::Organ::Venom, true);
    });
    let mut phone = looking_at(&world);
    phone.press("Ann");
    assert_eq!(
        ["Prey", "Sunlight", "Sick"].map(|it| phone.fact(it)),
        ["75%", "25%", "25%"]
    );
    assert!(phone.shows("Venom") && !phone.shows("label: \"Pasture\""));
}

#[test]
fn the_map_shows_the_territories_of_the_guild_that_is_chosen() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press("Views");
    assert!(phone.control("Sun-eaters").selected);
    phone.press("Hunters");
    assert!(phone.control("Hunters").selected && !phone.control("Sun-eaters").selected);
}

#[test]
fn the_charts_show_what_the_world_recorded() {
    let world = played(400);
    let mut phone = looking_at(&world);
    let lineages_page = phone.page().id;
    phone.press("Charts");
    assert!(phone.page().id == lineages_page && phone.control("Charts").selected);
    let recorded =
        |value: &dyn Fn(&Sample) -> u64| Vec::from_iter(world.history().iter().map(value));
    let outline = |title| values_of(&chart(&phone, title)).pop().unwrap().1;

    let levels = chart(&phone, "Creatures by size");
    let lowest = recorded(&|it| it.creatures_by_level[0].into());
    assert_eq!(values_of(&levels)[0], ("Size 1", lowest));
    assert!(
        levels
            .series
            .windows(2)
            .all(|pair| pair[0].colour != pair[1].colour)
    );
    let creatures = recorded(&|it| it.creatures_by_level.iter().sum::<u32>().into());
    assert_eq!(outline("Creatures by size"), creatures);
    assert_eq!(outline("Eggs"), recorded(&|it| it.eggs));
    let at_first = world.history()[0].closed_sides;
    assert_eq!(
        outline("Walls brought down"),
        recorded(&|it| at_first - it.closed_sides)
    );
    for (shown, energy) in outline("Energy in creatures")
        .into_iter()
        .zip(recorded(&|it| it.energy))
    {
        assert!(shown.abs_diff(energy) <= energy / 10_000);
    }
}

#[test]
fn a_new_world_has_no_charts_yet_and_says_so() {
    let mut phone = looking_at(&played(0));
    let lineage = phone.cards()[0].title.clone();
    phone.press("Charts");
    assert!(phone.shows("Charts appear once"));
    phone.press_each(&["Lineages", &lineage]);
    assert!(phone.shows("Charts appear once"));
}

#[test]
fn the_chronicle_is_newest_first_and_a_tap_goes_to_the_place() {
    let events = [
        (Event::FirstWall { level: 2 }, Some(CORNER)),
        (Event::LineageBorn { lineage: 2 }, None),
        (Event::NewLeader { lineage: 77 }, None),
        (Event::Crash { percent_lost: 60 }, None),
    ];
    let world = staged(&[("Ann", None, 3), ("{parent}", Some(1), 2)], |wild| {
        let entries = events.into_iter().zip(1..);
        wild.chronicle = Vec::from_iter(entries.map(|((event, at), number)| Entry {
            number,
            minute: number as u32,
            at,
            event,
        }));
    });
    let mut phone = looking_at(&world);
    phone.press("Chronicle");
    assert_eq!(phone.cards().len(), 2);
    phone.press("Show everyday events too");
    let cards = phone.cards();
    assert_eq!(
        Vec::from_iter(cards.iter().map(|it| (
            it.title.as_str(),
            it.badge.as_str(),
            it.id.is_some()
        ))),
        [
            ("The population crashed by 60% in a day.", "Disaster", false),
            ("A forgotten lineage took the lead.", "", false),
            ("{parent} split from Ann.", "New lineage", true),
            ("The first wall of thickness 2 fell.", "First", true),
        ]
    );
    assert_eq!(cards[3].lines, ["Day 1, 06:01"]);
    phone.press("About {parent}");
    assert_eq!(phone.page().title, "{parent}");
    phone.send(Input::Back);
    phone.press("The first wall of thickness 2 fell.");
    assert!(camera_is_on(&mut phone, CORNER));
}

#[test]
fn a_steady_lineage_is_told_what_sets_it_above_its_guild() {
    let world = staged(&[("Ann", None, 9), ("Bob", None, 4)], |wild| {
        for (lineage, intake_quanta) in wild.lineages.iter_mut().zip([1200, 1000]) {
            let mut fortunes = Fortunes::default();
            let day = Counts {
                creature_half_hours: 10,
                intake_quanta,
                ..Counts::default()
            };
            (fortunes.periods, fortunes.populations) =
                (vec![day], vec![lineage.population as u32; 49]);
            lineage.fortunes = fortunes.into();
        }
        wild.lineages[0].genes = Genes::SOUND.with_organ(Organ::Lantern, true);
    });
    let phone = looking_at(&world);
    let [ann, bob] = [0, 1].map(|place| phone.cards()[place].lines.join(" "));
    assert!(
        ann.contains("lack: Lantern. Each gets 20% more food than other"),
        "{ann}"
    );
    assert!(bob.ends_with("It is holding its own."), "{bob}");
}

#[test]
fn tapped_ground_names_who_lives_there() {
    let mut phone = looking_at(&staged(&[("Ann", None, 9)], |_| {}));
    phone.press_each(&["Ann", "Go to it"]);
    phone.pass(3000);
    let (x, y) = phone
        .frame()
        .camera
        .to_screen(MapPoint::centre_of(Hex::at(4, 3)));
    phone.send(Input::Tap {
        x: x as f32,
        y: y as f32,
    });
    phone.press("Ann lives around here");
    assert_eq!(phone.page().title, "Ann");
}
