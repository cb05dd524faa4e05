//! The page of side stories.

use super::items::MARK_COLUMN;
use super::{CAPTION_ROW, list, text};
use crate::content::art::Icon;
use crate::content::errand::{Errand, ErrandStep, TITLE_WIDTH};
use crate::present::{Canvas, View};

/// Those that the party has heard of, with where each stands: those in hand, and then those done.
pub(super) fn known<'a>(
    view: &View<'a>,
) -> impl Iterator<Item = (&'a Errand, &'a ErrandStep)> + use<'a> {
    let View { pack, world, .. } = *view;
    [false, true].into_iter().flat_map(move |is_done| {
        let step = |errand: &'a Errand| Some((errand, errand.step(|it| world.story.is_true(it))?));
        pack.errands.iter().filter_map(step).filter(move |(_, step)| step.is_done == is_done)
    })
}

/// Draws the page, and says what A would do.
pub(super) fn draw(canvas: &mut Canvas, view: &View, cursor: usize) -> &'static str {
    list(canvas, known(view), cursor, 2, |canvas, row, (errand, step)| {
        canvas.text(5, row, format_args!("{:.TITLE_WIDTH$}", errand.title));
        canvas.icon(MARK_COLUMN, row, if step.is_done { Icon::FlameLit } else { Icon::FlameOut });
    });
    let done = known(view).filter(|(_, step)| step.is_done).count();
    let in_hand = known(view).count() - done;
    canvas.centred(CAPTION_ROW, format_args!(" {in_hand} in hand, {done} done "));
    if let Some((_, step)) = known(view).nth(cursor) {
        text(canvas, &step.lines);
    }
    ""
}
