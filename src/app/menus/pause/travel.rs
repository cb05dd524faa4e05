//! The page that a hero beside a shelter gets: the other shelters to go to.

use super::{CAPTION_ROW, Presses, Request, Response, list, resume, text};
use crate::content::Shelter;
use crate::present::{Canvas, View};
use crate::sim::Command;

fn destinations<'a>(view: &View<'a>) -> impl Iterator<Item = (u16, Shelter)> + use<'a> {
    view.world.destinations(view.pack, view.hero.player)
}

pub(super) fn step(view: &View, cursor: &mut u8, presses: Presses) -> Response {
    match destinations(view).nth((*cursor).into()).filter(|_| presses.confirms()) {
        Some((to, _)) => resume(Request::Resume(Some(Command::Travel(view.hero.player, to)))),
        None => presses.move_cursor(cursor, destinations(view).count()),
    }
}

/// Draws the page, and says what A would do.
pub(super) fn draw(canvas: &mut Canvas, view: &View, cursor: usize, clock: u32) -> &'static str {
    let title = |shelter: Shelter| &view.pack.levels[shelter.level].title;
    let chosen = destinations(view).nth(cursor).map(|(_, shelter)| shelter);
    let on_map = view.pack.world_map.as_ref().zip(chosen).and_then(|(map, shelter)| {
        Some((map, shelter, map.locate(shelter.level, shelter.doorstep())?))
    });
    let count = destinations(view).count();
    if let Some((map, shelter, there)) = on_map {
        canvas.world_map(view, map, there, clock);
        canvas.heading(CAPTION_ROW, "");
        canvas
            .centred(CAPTION_ROW, format_args!(" {:.18}  {}/{count} ", title(shelter), cursor + 1));
    } else {
        list(canvas, destinations(view), cursor, 2, |canvas, row, (_, shelter)| {
            canvas.text(5, row, format_args!("{:.25}", title(shelter)));
        });
    }
    let lines =
        ["Go straight to another place", "where you have rested.", "Up and down choose which."];
    text(canvas, &lines[..if count > 1 { 3 } else { 2 }]);
    if chosen.is_some() { "Go" } else { "" }
}
