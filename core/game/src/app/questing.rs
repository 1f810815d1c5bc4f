//! Starting chapters and challenges, following them, and keeping what they earn.

use grows_quest::{Offer, Outcome, Quest};
use grows_sound::Effect;

use super::clerk::Wanted;
use super::desk::Desk;
use super::navigation::{Destination, Place};
use super::toolbox::Implement;
use crate::QuestModel;
use crate::text::quests::QuestPhrase;

pub(super) const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum QuestAction {
    /// Goes on where it was left, or else begins.
    Play(Quest),
    Restart(Quest),
    /// Goes to the list that holds it.
    Leave(Quest),
    /// Goes to its briefing, by way of that list.
    Brief(Quest),
    ShowHint,
    /// Puts the outcome aside.
    LookAround,
    SkipLine(u32),
}

/// What the player has been shown of the quest in play.
#[derive(Default)]
pub(super) struct Followed {
    /// Its goal's number, and its stars.
    reached: Option<(u8, u8)>,
    line: Option<u32>,
    pub skipped_line: Option<u32>,
    has_heard_outcome: bool,
    /// The outcome is put aside, and the finished map is in view.
    pub looks_around: bool,
}

impl Desk {
    pub(super) fn quest_in_play(&self) -> Option<QuestModel> {
        self.game.shared.lock().quest().filter(|_| self.playing)
    }

    pub(super) fn offer_of(&self, implement: Implement) -> Option<Offer> {
        let quest = self.quest_in_play()?;
        let mut offers = quest.view.offers.iter();
        offers
            .find(|it| Implement::of(&it.means) == Some(implement))
            .copied()
    }

    pub(super) fn is_unlocked(&self, quest: Quest) -> bool {
        let is_reached = |it: Quest| it.next() == Some(quest) && self.profile.stars_of(it) > 0;
        !quest.is_chapter()
            || quest.number() == 1
            || self.profile.stars_of(quest) > 0
            || self.underway.contains(&quest)
            || Quest::chapters().any(is_reached)
    }

    pub(super) fn is_new_to_the_story(&self) -> bool {
        Quest::chapters().all(|it| self.profile.stars_of(it) == 0 && !self.underway.contains(&it))
    }

    /// The first that has not been finished.
    pub(super) fn next_chapter(&self) -> Option<Quest> {
        Quest::chapters().find(|&it| self.profile.stars_of(it) == 0)
    }

    /// The one that Continue opens, if it was not a world that was played last.
    pub(super) fn quest_to_continue(&self) -> Option<Quest> {
        let last = Quest::find(self.profile.last_quest.as_ref()?)?;
        match self.underway.contains(&last) {
            true => Some(last),
            false => self.next_chapter().filter(|_| last.is_chapter()),
        }
    }

    pub(super) fn handle_quest(&mut self, action: QuestAction) {
        match action {
            QuestAction::Play(quest) if self.quest == Some(quest) && !self.quest_is_over() => {
                self.play();
            }
            QuestAction::Play(quest) => {
                let afresh = self.quest == Some(quest) || !self.underway.contains(&quest);
                self.open(Wanted::Quest { quest, afresh }, false);
            }
            QuestAction::Restart(quest) => {
                self.places.pop_if(|it| matches!(it, Place::Restart(_)));
                self.open(
                    Wanted::Quest {
                        quest,
                        afresh: true,
                    },
                    false,
                );
            }
            QuestAction::Leave(quest) => self.leave_quest(quest),
            QuestAction::Brief(quest) => {
                self.leave_quest(quest);
                self.visit(Destination::Briefing(quest));
            }
            QuestAction::ShowHint => {
                if let Some(Place::Briefing { shows_hint, .. }) = self.places.last_mut() {
                    *shows_hint = true;
                }
            }
            QuestAction::LookAround => {
                self.places.clear();
                self.followed.looks_around = true;
            }
            QuestAction::SkipLine(id) => self.followed.skipped_line = Some(id),
        }
    }

    pub(super) fn leave_quest(&mut self, quest: Quest) {
        self.go_home();
        self.places.push(match quest.is_chapter() {
            true => Place::Story,
            false => Place::Challenges,
        });
    }

    pub(super) fn quest_is_over(&self) -> bool {
        let quest = self.game.shared.lock().quest();
        quest.is_some_and(|it| it.view.outcome.is_some())
    }

    /// Raises the player's best to what the quest in memory has earned.
    pub(super) fn record_stars(&mut self) {
        let Some(QuestModel { quest, view, .. }) = self.game.shared.lock().quest() else {
            return;
        };
        let stars = match view.outcome {
            Some(Outcome::Won) => view.stars.max(1),
            _ if quest.is_chapter() => 0,
            _ => view.stars,
        };
        if stars > self.profile.stars_of(quest) {
            self.change_profile(|it| _ = it.stars.insert(quest.id().to_owned(), stars));
        }
    }

    pub(super) fn follow_quest(&mut self) {
        let Some(QuestModel { quest, view, .. }) = self.quest_in_play() else {
            return;
        };
        self.record_stars();
        if let Some(outcome) = view.outcome {
            return self.show_outcome(quest, outcome, view.stars);
        }
        let reached = (view.step.0, view.stars);
        let before = self.followed.reached.replace(reached).unwrap_or(reached);
        if reached > before {
            self.sound(Effect::Goal);
            self.autosave();
        }
        let earned = view
            .conditions
            .iter()
            .take(view.stars.into())
            .skip(before.1.into());
        if let Some(condition) = earned.last() {
            self.tell(
                QuestPhrase::StarEarned.fill(&[("condition", &condition.text)]),
                false,
            );
        }
        let line = view.line.as_ref().map(|it| it.id);
        if std::mem::replace(&mut self.followed.line, line) != line && line.is_some() {
            self.sound(Effect::Line);
        }
        let offered = view.offers.iter().filter_map(|it| Implement::of(&it.means));
        self.toolbox.keep_to(&Vec::from_iter(offered));
    }

    fn show_outcome(&mut self, quest: Quest, outcome: Outcome, stars: u8) {
        if !std::mem::replace(&mut self.followed.has_heard_outcome, true) {
            self.sound(match outcome {
                Outcome::Won => Effect::stars(stars),
                Outcome::OutOfTime | Outcome::Lost => Effect::Failure,
            });
            self.autosave();
        }
        if !(self.followed.looks_around || self.places.contains(&Place::Outcome(quest))) {
            self.places.retain(|it| !it.is_panel());
            self.places.insert(0, Place::Outcome(quest));
            self.drop_inspection();
            self.cancel_stroke();
            self.toolbox.is_open = false;
            self.news
                .take_if(|it| !it.is_problem && it.deleted.is_none());
            self.direct_games();
        }
    }
}
