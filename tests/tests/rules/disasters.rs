//! D1 to D5: the meteor, fire, the plague and the ice age, and what the Chill tool does to creatures (T2).

use grows_sim::{
    Applied, Command, CommandError, Disaster, Event, FULL_ICE, FULL_PASTURE, Gene, Genes, Habitat,
    Hex, Loss, MINUTES_PER_DAY, MarkKind, Organ, Thing, Tool, World,
};
use grows_tests::staging::{Stage, UNIT, cells, creatures, eggs, play, world};

const MIDDLE: Hex = Hex::at(20, 20);
/// It neither moves, combines nor lays.
const STILL: Genes = Genes::BLANK.with(Gene::Thrift, 15);

fn dab(world: &mut World, tool: Tool, at: Hex, radius: u8) -> Applied {
    world.apply(&Command::Brush { tool, at, radius }).unwrap()
}

fn strike(world: &mut World, kind: Disaster, radius: u8) -> Applied {
    dab(world, Tool::Disaster(kind), MIDDLE, radius)
}

fn field(pasture: u16) -> Stage {
    let mut stage = Stage::wild("width=40 height=40 ground=varied").all_rock(0);
    stage.wild_state().pasture.fill(pasture);
    stage
}

/// A creature of lineage 1 in every other cell of every other row, with the genes for its place.
fn crowded(mut stage: Stage, genes: impl Fn(Hex) -> Genes) -> Stage {
    for at in (0..400).map(|it| Hex::at(it % 20 * 2, it / 20 * 2)) {
        stage = stage.creature(at, 4, 0, 4 * UNIT).of(1, genes(at));
    }
    stage
}

fn marked(world: &World, kind: MarkKind) -> Vec<Hex> {
    Vec::from_iter(
        world
            .marks_in_rows(0..40)
            .filter(|it| it.kind == kind)
            .map(|it| it.at),
    )
}

fn toll(world: &World) -> Option<u32> {
    world.chronicle().iter().find_map(|it| match it.event {
        Event::DisasterEnded { killed, .. } => Some(killed),
        _ => None,
    })
}

#[test]
fn d1_a_meteor_clears_its_reach_and_leaves_flint_diamonds_and_a_broken_rim() {
    let mut world =
        world("mode=wild width=40 height=40 start=scattered density=30 closed_0=50 amoeba_rate=0");
    let steps = |at: Hex| (at - MIDDLE).length();
    let (before, inside) = (
        creatures(&world).len(),
        creatures(&world)
            .iter()
            .filter(|it| steps(it.at) <= 9)
            .count(),
    );
    assert_eq!(
        strike(&mut world, Disaster::Meteor, 2).killed as usize,
        inside
    );
    assert!(inside > 50 && creatures(&world).len() == before - inside);
    assert_eq!(toll(&world), Some(inside as u32));
    for (at, cell) in cells(&world).filter(|it| steps(it.0) <= 9) {
        assert_eq!(
            (
                Habitat::of_rock(cell.rock),
                cell.blocked,
                world.pasture_at(at)
            ),
            (Habitat::Flint, 0, Some(0))
        );
        assert!(steps(at) > 2 || cell.thing == Some(Thing::Diamond));
    }
    let rim = cells(&world)
        .filter(|it| steps(it.0) == 9 && matches!(it.1.thing, Some(Thing::Boulder { .. })));
    assert!((12..45).contains(&rim.count()), "of 54");
}

#[test]
fn d2_fire_runs_through_long_pasture_and_dies_on_short() {
    let burnt = [FULL_PASTURE, FULL_PASTURE / 20].map(|pasture| {
        let mut world = field(pasture).build();
        strike(&mut world, Disaster::Fire, 0);
        play(&mut world, 300);
        assert!(world.disasters().is_empty());
        marked(&world, MarkKind::Ash).len()
    });
    assert!(burnt[0] > 1400 && (7..300).contains(&burnt[1]), "{burnt:?}");
}

#[test]
fn d2_frost_and_boulders_stop_a_fire() {
    for tool in [Tool::Rock(Habitat::Frost as u8), Tool::Boulder] {
        let mut world = field(FULL_PASTURE).build();
        (0..40).for_each(|row| _ = dab(&mut world, tool, Hex::at(26, row), 1));
        strike(&mut world, Disaster::Fire, 0);
        play(&mut world, 300);
        let ash = marked(&world, MarkKind::Ash);
        assert!(
            ash.len() > 700 && ash.iter().all(|it| it.column() < 26),
            "{tool:?}"
        );
    }
}

#[test]
fn d2_fire_spares_eggs_claws_and_wings() {
    let genes = |at: Hex| match at.r / 2 % 4 {
        0 => STILL.with_organ(Organ::Claws, true),
        1 => STILL.with_organ(Organ::Wings, true),
        _ => STILL,
    };
    let mut world = crowded(field(FULL_PASTURE), genes).build();
    dab(
        &mut world,
        Tool::Egg { lineage: Some(1) },
        Hex::at(21, 21),
        0,
    );
    let killed = strike(&mut world, Disaster::Fire, 8).killed;
    let near = Vec::from_iter(
        creatures(&world)
            .into_iter()
            .filter(|it| (it.at - MIDDLE).length() <= 9),
    );
    assert!(
        killed > 20 && near.len() > 20 && near.iter().all(|it| it.heritage.unwrap().genes != STILL)
    );
    assert_eq!(eggs(&world).len(), 1);
    play(&mut world, 300);
    assert_eq!(
        toll(&world),
        Some(
            world
                .lineage(1)
                .unwrap()
                .fortunes
                .last_day()
                .lost_to(Loss::Fire)
        )
    );
}

#[test]
fn d2_burnt_pasture_is_bare_until_its_ash_feeds_it() {
    let mut world = field(FULL_PASTURE / 2).build();
    world.apply(&Command::SetSun { percent: 0 }).unwrap();
    strike(&mut world, Disaster::Fire, 8);
    play(&mut world, 300);
    assert_eq!(world.pasture_at(MIDDLE), Some(0));
    play(&mut world, 720);
    assert_eq!(
        (world.pasture_at(MIDDLE), world.marks_in_rows(0..40).count()),
        (Some(FULL_PASTURE), 0)
    );
}

#[test]
fn d3_a_plague_crosses_its_lineage_and_spares_unusual_bodies_and_other_lineages() {
    let unusual = STILL.with(Gene::Fur, 15).with(Gene::Armour, 15);
    let genes = |at: Hex| {
        if at == Hex::at(2, 2) || at == Hex::at(36, 36) {
            unusual
        } else {
            STILL
        }
    };
    let stranger = crowded(field(0), genes)
        .creature(Hex::at(5, 5), 4, 0, UNIT)
        .of(2, STILL);
    let mut world = stranger.after(30);
    assert!(strike(&mut world, Disaster::Plague, 0).changed < 12);
    play(&mut world, 300);
    assert!(!marked(&world, MarkKind::Bones).is_empty());
    play(&mut world, 2 * MINUTES_PER_DAY);
    let left = Vec::from_iter(creatures(&world).into_iter().map(|it| it.heritage.unwrap()));
    assert!(
        left.len() < 100 && toll(&world) == Some(401 - left.len() as u32),
        "{}",
        left.len()
    );
    assert_eq!(
        left.iter()
            .filter(|it| it.genes == unusual || it.lineage == 2)
            .count(),
        3
    );
    assert!(world.disasters().is_empty() && world.lineages().iter().all(|it| it.strain.is_none()));
}

#[test]
fn d4_an_ice_age_freezes_the_bare_for_three_days_and_leaves_frost_ringed_by_boulders() {
    let fed = STILL.with(Gene::Leaves, 15);
    let stage =
        Stage::wild("width=40 height=40 ground=varied sun_energy=800 upkeep=200").all_rock(0);
    let stage = stage
        .creature(Hex::at(2, 2), 1, 0, UNIT)
        .of(1, fed.with(Gene::Leaves, 0).with(Gene::Jaws, 9));
    let stage = stage
        .creature(Hex::at(36, 2), 1, 0, UNIT)
        .of(2, fed.with(Gene::Fur, 15));
    let (mut mild, mut world) = (stage.clone().build(), stage.build());
    strike(&mut world, Disaster::IceAge, 2);
    let spent = [&mut mild, &mut world].map(|it| {
        play(it, 179);
        play(it, 1).ledger.spent
    });
    assert!(world.ice() == FULL_ICE && spent[1] != spent[0]);
    play(&mut world, 3 * MINUTES_PER_DAY - 180);
    assert!(world.ice() == 0 && world.disasters().is_empty());
    assert_eq!(
        world
            .lineage(1)
            .unwrap()
            .fortunes
            .last_fall
            .unwrap()
            .reason
            .unwrap()
            .loss,
        Loss::Cold
    );
    assert!(world.lineage(2).unwrap().ended_at.is_none());
    for (at, cell) in cells(&world) {
        assert_eq!(
            Habitat::of_rock(cell.rock) == Habitat::Frost,
            (at - MIDDLE).length() <= 10
        );
        assert!(cell.thing.is_none() || (at - MIDDLE).length() == 10);
    }
    assert!(world.census().boulders > 5);
}

#[test]
fn d5_sixteen_disasters_can_be_under_way() {
    let mut world = field(0).build();
    (0..16).for_each(|_| _ = strike(&mut world, Disaster::IceAge, 0));
    let (before, tool) = (world.state_hash(), Tool::Disaster(Disaster::Fire));
    assert_eq!(
        world.apply(&Command::Brush {
            tool,
            at: MIDDLE,
            radius: 0
        }),
        Err(CommandError::TooManyDisasters)
    );
    assert_eq!(world.state_hash(), before);
}

#[test]
fn t2_chill_marks_the_ground_and_kills_the_bare_before_the_furry() {
    let genes = |at: Hex| STILL.with(Gene::Fur, if at.r % 4 == 0 { 0 } else { 12 });
    let mut world = crowded(field(0), genes).build();
    let killed = [(); 3].map(|()| dab(&mut world, Tool::Chill, MIDDLE, 8).killed);
    assert!(
        killed[0] == 0 && killed[1] > 20 && killed[2] == 0,
        "{killed:?}"
    );
    assert_eq!(marked(&world, MarkKind::Bones).len(), killed[1] as usize);
    assert_eq!(
        marked(&world, MarkKind::Rime).len(),
        217 - killed[1] as usize
    );
}
