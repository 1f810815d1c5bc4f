//! The line of news in front of everything else.

use crate::framework::prelude::*;

const NEWS_SECONDS: u32 = 3;
const OFFER_SECONDS: u32 = 6;
const UNDO_SECONDS: u32 = 10;

/// Each has the serial of its notice or the number of its chronicle entry, so that it cannot act on a later one.
#[derive(Clone, Copy, Hash)]
enum BannerAction {
    Dismiss(u64),
    Accept(u64),
    Acknowledge(u64),
    PlayOn,
}

impl Action for BannerAction {
    fn effects(self, cx: &Context) -> Vec<Effect> {
        let notice = |serial| cx.notice.as_ref().filter(|it| it.1 == serial);
        match self {
            Self::Dismiss(serial) => effects![notice(serial).map(|_| Effect::DismissIf(|_| true))],
            Self::Accept(serial) => {
                let offer = notice(serial).and_then(|(it, _)| it.offer.clone());
                effects![offer.map(|(_, action)| Effect::Dispatch(action))]
            }
            Self::Acknowledge(number) => {
                let entry = cx.session.stopped_for.filter(|it| it.number == number);
                effects![entry.map(|_| Message::AcknowledgeStop)]
            }
            Self::PlayOn => effects![Message::Resume],
        }
    }

    /// The shell presses Dismiss when a banner's time is up, and that must be silent.
    fn clicks(&self) -> bool {
        !matches!(self, Self::Dismiss(_))
    }
}

pub(crate) fn banner(ui: &mut ScreenBuilder) -> Option<Banner> {
    let Some((notice, serial)) = &ui.cx.notice else {
        return why_stopped(ui);
    };
    let offer = notice.offer.as_ref();
    Some(Banner {
        dismiss: ui.button(t!("dismiss"), Glyph::Close, BannerAction::Dismiss(*serial)),
        text: notice.text.clone(),
        is_problem: notice.kind == NoticeKind::Problem,
        seconds: match notice.kind {
            NoticeKind::Info => Some(NEWS_SECONDS),
            NoticeKind::WorldNews => Some(OFFER_SECONDS),
            NoticeKind::DeletedSave(_) | NoticeKind::DeletedDesign => Some(UNDO_SECONDS),
            NoticeKind::Problem => None,
        },
        action: offer.map(|(label, _)| ui.control(label, BannerAction::Accept(*serial))),
    })
}

fn why_stopped(ui: &mut ScreenBuilder) -> Option<Banner> {
    let entry = ui.cx.session.stopped_for.filter(|_| ui.cx.map_is_live())?;
    let acknowledge = BannerAction::Acknowledge(entry.number);
    Some(Banner {
        dismiss: ui.button(t!("dismiss"), Glyph::Close, acknowledge),
        text: text::event(&entry.event, &ui.cx.session.wild()?.lineages),
        is_problem: false,
        seconds: None,
        action: Some(ui.control(t!("play-on"), BannerAction::PlayOn)),
    })
}
