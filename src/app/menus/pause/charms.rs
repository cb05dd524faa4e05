//! The page of charms.

use super::{CAPTION_ROW, Presses, Request, Response, items};
use crate::content::art::Icon;
use crate::content::{Id, Item, ItemKind, Sound};
use crate::present::{Canvas, View};

pub(super) fn owned<'a>(view: &View<'a>) -> impl Iterator<Item = Id<Item>> + 'a {
    let pack = view.pack;
    view.world.progress().items().filter(|&item| pack.items[item].kind == ItemKind::Charm)
}

fn worn<'a>(view: &View<'a>) -> &'a [Id<Item>] {
    &view.world.progress().kit(view.hero.player).worn
}

/// A puts the chosen charm on or takes it off, and the page stays open.
pub(super) fn step(view: &View, cursor: &mut u8, presses: Presses) -> Response {
    match owned(view).nth((*cursor).into()).filter(|_| presses.confirms()) {
        Some(item) => {
            let was_worn = worn(view).contains(&item);
            let sound = if was_worn { Sound::MenuBack } else { Sound::MenuSelect };
            Response::sound(sound).with(Request::Wear(view.hero.player, item, !was_worn))
        }
        None => presses.move_cursor(cursor, owned(view).count()),
    }
}

/// Draws the page, and says what A would do.
pub(super) fn draw(canvas: &mut Canvas, view: &View, cursor: usize) -> &'static str {
    let worn = worn(view);
    let mark = |item| Some(if worn.contains(&item) { Icon::FlameLit } else { Icon::FlameOut });
    items::draw_list(canvas, || owned(view), cursor, mark);
    let slots = view.world.progress().charm_slots(view.pack);
    canvas.centred(CAPTION_ROW, format_args!(" Wearing {} of {slots} ", worn.len()));
    if owned(view).nth(cursor).is_some_and(|item| worn.contains(&item)) {
        "Take off"
    } else {
        "Wear"
    }
}
