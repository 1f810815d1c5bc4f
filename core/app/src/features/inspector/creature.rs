//! What the inspector says of a creature, living or dead.

use grows_quest::Means;
use grows_session::Inspection;
use grows_sim::{CellLook, Creature, Design, Fate, Lineage};

use crate::features::designer::DesignAction;
use crate::features::guide::{NamePage, Watch};
use crate::features::history::LineagePage;
use crate::features::inspector::{InspectorAction, card_about, dive_at, warmth_row};
use crate::features::sharing::ShareCreature;
use crate::framework::prelude::*;

pub(crate) fn living(ui: &mut ScreenBuilder, creature: &Creature, inspection: &Inspection) -> Page {
    let follows = ui.cx.session.is_following;
    let energy = percent_row(t!("inspector-energy"), creature.energy, creature.max_energy);
    let mut rows = vec![energy];
    let deed = text::deed(creature.deed, creature.motive);
    let deed = fact(t!("inspector-last-deed"), deed);
    let age = fact(t!("inspector-age"), age_text(inspection));
    match lineage_of(ui.cx, creature) {
        // A short card leaves the followed creature in view.
        _ if follows => rows.extend([deed].into_iter().chain(deeds(ui.cx))),
        Some(lineage) => {
            let ground = match inspection.cell.rock == lineage.home_rock {
                true => "inspector-at-home",
                false => "inspector-away-from-home",
            };
            let ground = t!(ground, rock = text::rock(inspection.cell.rock));
            let ground = fact(t!("inspector-picked-ground"), ground);
            rows.push(deed);
            rows.extend(lineage_rows(ui, creature));
            rows.extend([age, ground, warmth_row(&inspection.cell)]);
            rows.extend(
                creature
                    .heritage
                    .into_iter()
                    .flat_map(|it| gene_rows(it.genes)),
            );
        }
        None => rows.extend([warmth_row(&inspection.cell), age, deed]),
    }
    let label = match follows {
        true => t!("inspector-stop-following"),
        false => t!("inspector-follow"),
    };
    let follow = ui.button(label, Glyph::Target, InspectorAction::ToggleFollow);
    let mut actions = vec![follow.selected_if(follows)];
    actions.extend(if follows {
        name_button(ui)
    } else {
        redesign_button(ui, creature)
    });
    let look = creature.heritage.map(|it| CellLook {
        colour: it.colour,
        genes: it.genes,
    });
    actions.extend(dive_at(ui, creature.at, look));
    creature_card(ui, creature, inspection, rows).with_actions(actions)
}

pub(crate) fn vanished(
    ui: &mut ScreenBuilder,
    creature: &Creature,
    inspection: &Inspection,
) -> Page {
    let Some(fate) = inspection.fate else {
        let rows = vec![paragraph(t!("inspector-vanished"))];
        return creature_card(ui, creature, inspection, rows);
    };
    let own_lineage = creature.heritage.map(|it| it.lineage);
    let wild = ui.cx.session.wild();
    let fate = match fate {
        Fate::Eaten { lineage, .. } if Some(lineage) == own_lineage => t!("fate-eaten-by-kin"),
        Fate::Eaten { lineage, .. } => match wild.and_then(|it| it.lineage(lineage)) {
            Some(eater) => t!("fate-eaten-by", name = &eater.name),
            None => t!("fate-eaten"),
        },
        Fate::Disaster(kind) => text::name("fate", kind),
        other => text::name("fate", other),
    };
    let age = age_text(inspection);
    let mut rows = vec![paragraph(fate), fact(t!("inspector-lived-for"), age)];
    rows.extend(deeds(ui.cx).filter(|_| shown_name(ui.cx).is_some()));
    rows.extend(lineage_rows(ui, creature));
    rows.extend(
        creature
            .heritage
            .into_iter()
            .flat_map(|it| gene_rows(it.genes)),
    );
    let redesign_button = redesign_button(ui, creature);
    creature_card(ui, creature, inspection, rows).with_actions(redesign_button)
}

/// A creature has a name once it is followed, or has been named.
fn shown_name(cx: &Context) -> Option<String> {
    let watch = cx.state::<Watch>();
    Some(
        watch
            .creature
            .as_ref()
            .filter(|_| watch.is_named() || watch.was_followed)?
            .name
            .clone(),
    )
}

fn deeds(cx: &Context) -> Option<PageRow> {
    let watch = cx.state::<Watch>();
    let creature = watch.creature.as_ref()?;
    Some(fact(
        t!("named-while-watched"),
        t!(
            "named-deeds",
            kills = creature.kills,
            young = creature.young
        ),
    ))
}

fn name_button(ui: &mut ScreenBuilder) -> Option<Control> {
    let page = NamePage(shown_name(ui.cx)?);
    Some(ui.button(t!("named-name-it"), Glyph::Pencil, Visit(page)))
}

fn age_text(inspection: &Inspection) -> String {
    text::duration(inspection.age_minutes.unwrap_or(0))
}

fn lineage_of<'a>(cx: &'a Context, creature: &Creature) -> Option<&'a Lineage> {
    cx.session.wild()?.lineage(creature.heritage?.lineage)
}

fn creature_card(
    ui: &mut ScreenBuilder,
    creature: &Creature,
    inspection: &Inspection,
    rows: Vec<PageRow>,
) -> Page {
    let level = t!("inspector-picked-creature", level = creature.level);
    let (Some(heritage), Some(lineage)) = (creature.heritage, lineage_of(ui.cx, creature)) else {
        return card_about(ui, level, rows);
    };
    let way_of_life = text::history::way_of_life(heritage.genes);
    let mut lines = vec![way_of_life.clone(), level];
    lines.extend((creature.condition.sick_meals > 0).then(|| t!("inspector-sick")));
    if inspection.combinings > 0 {
        lines.push(t!("combinings", count = inspection.combinings));
    }
    let portrait = Portrait {
        picture: ui.portrait_at_level(heritage.genes, heritage.colour, creature.level),
        label: way_of_life,
        lines,
    };
    let title = match shown_name(ui.cx) {
        Some(name) => t!("named-of-lineage", name = name, lineage = &lineage.name),
        None => lineage.name.clone(),
    };
    card_about(ui, title, rows).with_portrait(portrait)
}

fn lineage_rows(ui: &mut ScreenBuilder, creature: &Creature) -> Vec<PageRow> {
    let Some((heritage, lineage)) = creature.heritage.zip(lineage_of(ui.cx, creature)) else {
        return Vec::new();
    };
    let share = ShareCreature(Design {
        genes: heritage.genes,
        ..lineage.design()
    });
    vec![
        ui.item(
            t!("inspector-its-lineage"),
            Glyph::Tree,
            Visit(LineagePage(lineage.id)),
        ),
        ui.item(t!("share-creature-card"), Glyph::Share, share),
    ]
}

fn redesign_button(ui: &mut ScreenBuilder, creature: &Creature) -> Option<Control> {
    let action = DesignAction::CopyFrom(creature.heritage?.genes);
    let may_design = ui.cx.is_offered(Means::Design);
    may_design.then(|| ui.button(t!("inspector-redesign"), Glyph::Helix, action))
}
