//! The pause screen's page of charms.

use super::pause::about;
use super::{Presses, Request, Response, entry};
use crate::content::art::Icon;
use crate::content::titles::ITEM_WIDTH;
use crate::content::{Id, Item, ItemKind, Pack, Sound};
use crate::present::{Canvas, View};
use crate::sim::{PlayerId, Progress};

const SHOWN: usize = 6;

pub(super) fn owned<'a>(
    pack: &'a Pack,
    progress: &'a Progress,
) -> impl Iterator<Item = Id<Item>> + 'a {
    progress.items().filter(|&item| pack.items[item].kind == ItemKind::Charm)
}

/// A puts the chosen charm on or takes it off, and the page stays open.
pub(super) fn step(
    pack: &Pack,
    progress: &Progress,
    player: PlayerId,
    cursor: &mut u8,
    presses: Presses,
) -> Response {
    match owned(pack, progress).nth((*cursor).into()).filter(|_| presses.confirms()) {
        Some(item) => {
            let was_worn = progress.kit(player).worn.contains(&item);
            let sound = if was_worn { Sound::MenuBack } else { Sound::MenuSelect };
            Response::sound(sound).with(Request::Wear(player, item, !was_worn))
        }
        None => presses.move_cursor(cursor, owned(pack, progress).count()),
    }
}

/// Draws the list, and says what A would do.
pub(super) fn draw(canvas: &mut Canvas, view: &View, cursor: u8) -> &'static str {
    let pack = view.pack;
    let progress = view.world.progress();
    let worn = &progress.kit(view.hero.player).worn;
    let cursor = usize::from(cursor);
    let first = cursor / SHOWN * SHOWN;
    for (index, item) in owned(pack, progress).enumerate().skip(first).take(SHOWN) {
        let row = 9 + 2 * (index - first);
        if let Some(emblem) = pack.items[item].emblem {
            canvas.emblem(6, row - 1, emblem);
        }
        entry(canvas, 6, row, index == cursor, "");
        canvas.text(9, row, format_args!("{:.ITEM_WIDTH$}", pack.items[item].title));
        canvas.icon(27, row, if worn.contains(&item) { Icon::FlameLit } else { Icon::FlameOut });
    }
    if owned(pack, progress).count() > first + SHOWN {
        canvas.icon(29, 19, Icon::More);
    }
    canvas.centred(25, format_args!(" Wearing {} of {} ", worn.len(), progress.charm_slots(pack)));
    let chosen = owned(pack, progress).nth(cursor);
    about(canvas, chosen);
    if chosen.is_some_and(|item| worn.contains(&item)) { "Take off" } else { "Wear" }
}
