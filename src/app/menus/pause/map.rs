//! The pages of maps, with what to do next and a hint for whoever asks.

use super::{CAPTION_ROW, Presses, Response, TOP_ROW, frame, text};
use crate::app::menus::turn;
use crate::content::art::Icon;
use crate::present::{Canvas, View};
use crate::sim::Mark;

/// The first column to the right of a dungeon's map.
const SIDE_COLUMN: usize = 28;

/// A turns from the goal to the nudge, through the answer, and back.
pub(super) fn step(view: &View, asked: &mut u8, presses: Presses) -> Response {
    let pages = view.world.hint(view.pack, view.hero.player).map_or(0, |it| it.pages().count());
    turn(asked, presses.confirms().into(), pages + 1)
}

/// Draws the page, and says what A would do.
pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View,
    shows_world: bool,
    asked: usize,
    clock: u32,
) -> &'static str {
    if let Some((map, here)) = view.on_world_map().filter(|_| shows_world) {
        canvas.world_map(view, map, here, clock);
        canvas.heading(CAPTION_ROW, "");
    } else {
        frame(canvas);
        let blink = clock % 40 >= 28;
        canvas.large_map(view, [3, TOP_ROW + 1, 25, CAPTION_ROW - TOP_ROW - 1], blink);
        keys(canvas, view);
    }
    let hint = view.world.hint(view.pack, view.hero.player);
    let page = |asked: usize| hint?.pages().nth(asked.checked_sub(1)?);
    let Some(lines) = page(asked) else {
        title(canvas, view, shows_world);
        goal(canvas, view);
        return if hint.is_some() { "Hint" } else { "" };
    };
    canvas.centred(CAPTION_ROW, if asked == 1 { " A nudge " } else { " The answer " });
    text(canvas, lines);
    match page(asked + 1) {
        Some(_) if asked == 1 => "Answer",
        Some(_) => "More",
        None => "Back",
    }
}

/// The keys in hand, beside a dungeon's map.
fn keys(canvas: &mut Canvas, view: &View) {
    let progress = view.world.progress();
    let place = view.room.id.place;
    if progress.keys(place) > 0 {
        canvas.icon(SIDE_COLUMN, TOP_ROW + 2, Icon::Key);
        canvas.text(SIDE_COLUMN + 1, TOP_ROW + 2, progress.keys(place).min(9));
    }
    if progress.has(Mark::BossKey(place)) {
        canvas.icon(SIDE_COLUMN, TOP_ROW + 4, Icon::BossKey);
    }
}

/// Names the place, with its floor or its lamps.
fn title(canvas: &mut Canvas, view: &View, shows_world: bool) {
    let title = &view.level.title;
    if let Some((lit, all)) = view.lamps() {
        let column = canvas.centred(CAPTION_ROW, format_args!(" {title:.18}   {lit}/{all} "));
        return canvas.icon(
            column + title.chars().count().min(18) + 3,
            CAPTION_ROW,
            Icon::FlameLit,
        );
    }
    let depth = view.world.delve.as_ref().map(|delve| ("floor", i32::from(delve.depth)));
    let floor = i32::from(view.def.at.floor);
    let has_floors = view.level.rooms.iter().any(|room| room.at.floor != view.def.at.floor);
    // Counted from the way in.
    let storey = if floor < 0 { ("cellar", -floor) } else { ("floor", floor + 1) };
    match depth.or(has_floors.then_some(storey)).filter(|_| !shows_world) {
        Some((kind, number)) if title.chars().count() > 15 => {
            canvas.icon(SIDE_COLUMN, CAPTION_ROW - 4, Icon::Depth);
            let number = if kind == "cellar" { -number } else { number };
            canvas.text(SIDE_COLUMN - 1, CAPTION_ROW - 2, format_args!("{number:>3}"));
            canvas.centred(CAPTION_ROW, format_args!(" {title:.26} "))
        }
        Some((kind, number)) => {
            canvas.centred(CAPTION_ROW, format_args!(" {title}, {kind} {number} "))
        }
        None => canvas.centred(CAPTION_ROW, format_args!(" {title:.26} ")),
    };
}

/// What to do next, for a player who has been away.
fn goal(canvas: &mut Canvas, view: &View) {
    let goal = view.pack.rules.goals.iter().find(|(when, _)| view.world.story.holds(when));
    if let Some((_, lines)) = goal.filter(|_| view.world.delve.is_none()) {
        text(canvas, lines);
    }
}
