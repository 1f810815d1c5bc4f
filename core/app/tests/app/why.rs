//! The pages that say who is winning and why.

use std::sync::LazyLock;

use grows_sim::{Event, Guild, Loss, MINUTES_PER_DAY, Mode, Settings, Workers, World};
use grows_ui::{Input, PageRow};

use crate::phone::Phone;

/// It has hunters, and has seen lineages fall.
static OLD_WORLD: LazyLock<World> = LazyLock::new(|| {
    let mut settings = Settings::new(Mode::Wild);
    for (key, value) in [("width", "160"), ("height", "160"), ("seed", "5")] {
        settings.set(key, value).unwrap();
    }
    let (mut world, workers) = (World::generate(&settings), Workers::new(1).unwrap());
    (0..14 * MINUTES_PER_DAY + 360).for_each(|_| _ = world.tick(&workers));
    world
});

fn rows<T>(phone: &Phone, pick: impl Fn(&PageRow) -> Option<T>) -> Vec<T> {
    Vec::from_iter(phone.page().rows.iter().filter_map(pick))
}

#[test]
fn lineages_opens_on_the_leader_with_a_reason_for_each() {
    let mut phone = Phone::in_an_imported(&OLD_WORLD);
    phone.press("Lineages");
    let leader = OLD_WORLD
        .lineages()
        .iter()
        .max_by_key(|it| it.population)
        .unwrap();
    assert!(phone.shows(&format!("{} leads the", leader.name)));
    let first = &phone.cards()[0];
    assert!(
        first.title == leader.name
            && first
                .badge
                .replace(',', "")
                .starts_with(&leader.population.to_string())
    );
    assert!(
        phone
            .cards()
            .iter()
            .take(3)
            .all(|it| it.lines.last().unwrap().matches('.').count() >= 2),
        "{:?}",
        phone.cards()
    );
}

#[test]
fn a_lineages_page_gives_its_deaths_and_who_ate_it_and_the_eaters_page_agrees() {
    let living = OLD_WORLD
        .lineages()
        .iter()
        .filter(|it| it.ended_at.is_none());
    let prey = living
        .max_by_key(|it| it.fortunes.last_day().lost_to(Loss::Eaten))
        .unwrap();
    let day = prey.fortunes.last_day();
    let &(eater, kills) = day.eaters.iter().max_by_key(|it| it.1).unwrap();
    let (eater, badge) = (
        &OLD_WORLD.lineage(eater).unwrap().name,
        format!("{} eaten", grows_text::number(kills)),
    );
    let mut phone = Phone::in_an_imported(&OLD_WORLD);
    phone.press_each(&["Lineages", &prey.name]);
    assert_eq!(
        phone.fact("Eaten"),
        grows_text::number(day.lost_to(Loss::Eaten))
    );
    assert_eq!(phone.card(eater).badge, badge);
    phone.press(eater);
    assert!(
        phone.shows("Whom it ate")
            && phone
                .cards()
                .iter()
                .any(|it| it.title == prey.name && it.badge == badge)
    );
}

#[test]
fn the_food_web_runs_from_the_land_to_its_eaters_and_on_to_their_hunters() {
    let mut phone = Phone::in_an_imported(&OLD_WORLD);
    phone.press_each(&["Lineages", "Food web"]);
    let web = rows(&phone, |it| match it {
        PageRow::FoodWeb { web } => Some(web.clone()),
        _ => None,
    });
    let web = &web[0];
    let tier = |node: u32| web.nodes[node as usize].tier;
    assert!(
        web.tiers == 3
            && (0..3).all(
                |it| (1..=4).contains(&web.nodes.iter().filter(|node| node.tier == it).count())
            )
    );
    assert!([(0, 1), (1, 2)].iter().all(|&step| {
        web.links
            .iter()
            .any(|it| (tier(it.from), tier(it.to)) == step)
    }));
    let hunter = web.nodes.iter().find(|it| it.tier == 2).unwrap();
    assert!(
        OLD_WORLD
            .lineages()
            .iter()
            .any(|it| it.name == hunter.label && it.genes.guild() == Guild::Hunter)
    );
    phone.send(Input::Press {
        id: hunter.id.unwrap(),
    });
    assert_eq!(phone.page().title, hunter.label);
}

#[test]
fn the_chronicle_leaves_out_everyday_events_until_asked_and_every_obituary_has_a_cause() {
    let mut phone = Phone::in_an_imported(&OLD_WORLD);
    phone.press_each(&["Lineages", "Chronicle"]);
    assert!(
        phone.shows("The first hunters evolved")
            && !phone.shows("amoeba colony")
            && !phone.shows("reached size")
    );
    phone.press("Show everyday events too");
    assert_eq!(phone.cards().len(), OLD_WORLD.chronicle().len());
    let ends = OLD_WORLD
        .chronicle()
        .iter()
        .filter(|it| matches!(it.event, Event::LineageEnded { .. }));
    assert!(
        ends.count() > 0
            && phone
                .cards()
                .iter()
                .all(|it| !it.title.ends_with("died out."))
    );
}

#[test]
fn the_population_chart_has_no_grey_remainder() {
    let mut phone = Phone::in_an_imported(&OLD_WORLD);
    phone.press_each(&["Lineages", "Charts"]);
    let charts = rows(&phone, |it| match it {
        PageRow::Chart { chart } => Some(chart.clone()),
        _ => None,
    });
    let area = |named_only: bool| {
        let top = charts[0]
            .series
            .iter()
            .rfind(|it| !named_only || !it.label.contains(' '));
        top.unwrap().heights.iter().sum::<f32>()
    };
    assert!(area(true) > 0.9 * area(false));
}

#[test]
fn the_timeline_marks_notable_events_and_keeps_them_after_a_rewind() {
    let marks = |phone: &Phone| {
        rows(phone, |it| match it {
            PageRow::Timeline { marks, .. } => Some(marks.clone()),
            _ => None,
        })
        .concat()
    };
    let mut phone = Phone::after_the_tutorial();
    phone.press("Rewind");
    let before = marks(&phone);
    assert!(before.len() >= 2 && before.iter().any(|it| it.share > 0.2));
    phone.press_each(&["−1 day", "−1 day"]);
    assert_eq!(marks(&phone), before);
    assert!(phone.shows("You began an ice age."));
}

#[test]
fn a_stretch_at_full_speed_is_summed_up() {
    let mut phone = Phone::in_a_wild_pond();
    phone.press_each(&["Faster", "Faster", "Faster", "Faster", "Resume"]);
    for _ in 0..2000 {
        if phone.app.session_view().world.unwrap().minute < 2000 {
            phone.pass(0);
        }
    }
    phone.press("Pause");
    assert!(
        phone.banner().contains("went by, and"),
        "{}",
        phone.banner()
    );
    phone.press("Catch up");
    assert!(
        phone.page().title == "While time flew"
            && phone.shows("Gained the most")
            && phone.shows("the world has gone from")
    );
}

#[test]
fn the_creature_tool_shows_each_lineages_portrait() {
    let mut phone = Phone::in_an_imported(&OLD_WORLD);
    phone.press("Tools");
    let kinds = &phone.tray().kinds[1..];
    assert!(
        kinds.len() > 3
            && kinds
                .iter()
                .all(|it| phone.app.picture(it.picture.unwrap()).is_some())
    );
}
