//! The page of tools, the sword and keepsakes.

use super::{CAPTION_ROW, Presses, Request, Response, list, resume, text};
use crate::content::art::Icon;
use crate::content::titles::ITEM_WIDTH;
use crate::content::{Id, Item, ItemKind};
use crate::present::{Canvas, View};
use crate::sim::{Command, Progress};

/// Where an entry's mark is drawn.
pub(super) const MARK_COLUMN: usize = 27;

/// The owned items that have a picture: the tools, and then the best sword and the rest.
fn shown<'a>(view: &View<'a>) -> impl Iterator<Item = Id<Item>> + 'a {
    let pack = view.pack;
    let progress = view.world.progress();
    let best = progress.sword(pack).map(|(sword, _)| sword);
    let shown = move |is_tool: bool| {
        progress.items().filter(move |&id| {
            let Item { kind, emblem, .. } = pack.items[id];
            let is_outdone = matches!(kind, ItemKind::Sword(_)) && best != Some(id);
            kind.is_tool() == is_tool && kind != ItemKind::Charm && emblem.is_some() && !is_outdone
        })
    };
    shown(true).chain(shown(false))
}

fn chosen_tool(view: &View, cursor: usize) -> Option<Id<Item>> {
    shown(view).nth(cursor).filter(|&item| view.pack.items[item].kind.is_tool())
}

/// A puts the chosen tool on B, and resumes.
pub(super) fn step(view: &View, cursor: &mut u8, presses: Presses) -> Response {
    match chosen_tool(view, (*cursor).into()).filter(|_| presses.confirms()) {
        Some(tool) => resume(Request::Resume(Some(Command::Equip(view.hero.player, tool)))),
        None => presses.move_cursor(cursor, shown(view).count()),
    }
}

/// Draws the page, and says what A would do.
pub(super) fn draw(canvas: &mut Canvas, view: &View, cursor: usize) -> &'static str {
    let progress = view.world.progress();
    let mark = |item| match view.pack.items[item].kind {
        ItemKind::Sword(_) => Some(Icon::ButtonA),
        _ => (view.hero.tool == Some(item)).then_some(Icon::ButtonB),
    };
    draw_list(canvas, || shown(view), cursor, mark);
    if shown(view).next().is_none() {
        canvas.centred(11, "Your pockets are empty.");
    }
    if progress.pieces > 0 {
        let caption = format_args!(" Heart pieces {} of {} ", progress.pieces, Progress::PIECES);
        canvas.centred(CAPTION_ROW, caption);
    }
    if chosen_tool(view, cursor).is_some() { "Equip" } else { "" }
}

/// Lists `items` with their pictures and marks, over what the pack says of the chosen one.
pub(super) fn draw_list<I: Iterator<Item = Id<Item>>>(
    canvas: &mut Canvas,
    items: impl Fn() -> I,
    cursor: usize,
    mark: impl Fn(Id<Item>) -> Option<Icon>,
) {
    let pack = canvas.pack;
    list(canvas, items(), cursor, 3, |canvas, row, item| {
        if let Some(emblem) = pack.items[item].emblem {
            canvas.emblem(5, row - 1, emblem);
        }
        canvas.text(8, row, format_args!("{:.ITEM_WIDTH$}", pack.items[item].title));
        if let Some(icon) = mark(item) {
            canvas.icon(MARK_COLUMN, row, icon);
        }
    });
    if let Some(item) = items().nth(cursor) {
        text(canvas, &pack.items[item].about);
    }
}
