//! The list of designs, and the page that makes one.

use grows_sim::{Gene, Genes};

use super::{Pen, genes, paragraph};
use crate::app::actions::Action;
use crate::app::designs::{DesignAction, DesignKey};
use crate::app::dials::{Dial, DialSetting};
use crate::app::{Card, Emphasis, Glyph, Page, PageLayout, PageRow, Portrait};
use crate::text::tools::ToolPhrase;
use crate::text::{self, Phrase};

impl Pen<'_> {
    pub(super) fn designs(&mut self) -> Page {
        let mut rows = Vec::from_iter(self.desk.profile.designs.iter().map(|design| {
            let edit = DesignAction::Edit(DesignKey::of(&design.name));
            let alive = self.released(&design.name).filter(|&count| count > 0);
            PageRow::Entry {
                card: Card {
                    id: Some(self.offer(Action::Design(edit))),
                    title: design.name.clone(),
                    lines: vec![
                        text::annals::way_of_life(design.genes),
                        upkeep(design.genes),
                    ],
                    badge: alive.map(text::alive).unwrap_or_default(),
                    unix_seconds: None,
                    picture: Some(self.design_portrait(design.genes, &design.name)),
                    ..Card::default()
                },
            }
        }));
        if rows.is_empty() {
            rows.push(paragraph(Phrase::NoDesigns));
        }
        let new = self.control(ToolPhrase::NewDesign, Action::Design(DesignAction::New));
        self.page(PageLayout::Full, Phrase::Designs, rows)
            .acting([new.with(Glyph::Helix).emphasised(Emphasis::Primary)])
    }

    pub(super) fn designer(&mut self) -> Page {
        let Some(sketch) = &self.desk.sketch else {
            return self.page(PageLayout::Full, ToolPhrase::Designer, Vec::new());
        };
        let refusal = self.desk.finished(sketch).err();
        let actions = [
            self.control_if(
                refusal.is_none(),
                ToolPhrase::Keep,
                Action::Design(DesignAction::Keep),
            )
            .with(Glyph::Save),
            self.control_if(
                refusal.is_none(),
                ToolPhrase::Release,
                Action::Design(DesignAction::Release),
            )
            .with(Glyph::Sprout)
            .emphasised(Emphasis::Primary),
        ];
        let mut rows = vec![
            PageRow::Field {
                id: self.offer(Action::EditName),
                label: Phrase::Name.into(),
                help: refusal.unwrap_or_default(),
                text: sketch.name.clone(),
                revision: sketch.revision,
            },
            self.item(
                Phrase::SuggestName,
                Glyph::Dice,
                Action::Design(DesignAction::SuggestName),
            ),
        ];
        rows.extend(genes::grouped(|gene| self.gene_slider(sketch.genes, gene)));
        rows.extend(sketch.replaces.map(|key| {
            let delete = self.control(Phrase::Delete, Action::Design(DesignAction::Delete(key)));
            delete
                .with(Glyph::Trash)
                .emphasised(Emphasis::Destructive)
                .into()
        }));
        let way_of_life = text::annals::way_of_life(sketch.genes);
        let portrait = Portrait {
            picture: self.design_portrait(sketch.genes, &sketch.name),
            label: way_of_life.clone(),
            lines: vec![
                way_of_life,
                upkeep(sketch.genes),
                text::best_ground(sketch.genes),
            ],
        };
        self.page(PageLayout::Full, ToolPhrase::Designer, rows)
            .portraying(portrait)
            .acting(actions)
    }

    /// In the colour that it would have if it were released in this world.
    fn design_portrait(&mut self, genes: Genes, name: &str) -> u64 {
        let lineages = self.wild().map_or(&[][..], |it| &it.lineages);
        self.portrait(genes, grows_sim::design_colour(lineages, name))
    }

    fn gene_slider(&mut self, genes: Genes, gene: Gene) -> PageRow {
        let (words, mut value) = (text::gene(gene), text::gene_value(genes, gene));
        let price = genes.upkeep_percent() - genes.with(gene, 0).upkeep_percent();
        if price > 0 {
            value = ToolPhrase::WithPrice.fill(&[("value", &value), ("percent", &price)]);
        }
        let setting = DialSetting::of_gene(genes.get(gene));
        self.slider(Dial::Gene(gene), &setting, words.label, words.help, value)
    }

    /// How many of a design live in this world, if it has been released here.
    pub(super) fn released(&self, name: &str) -> Option<u64> {
        let wild = self.wild()?;
        let designed = wild
            .lineages
            .iter()
            .filter(|it| it.origin == grows_sim::Origin::Designed);
        let colonies = designed.filter(|it| it.name == name);
        colonies
            .map(|it| wild.population(it.id))
            .reduce(|sum, count| sum + count)
    }
}

fn upkeep(genes: Genes) -> String {
    ToolPhrase::Upkeep.fill(&[("percent", &genes.upkeep_percent())])
}
