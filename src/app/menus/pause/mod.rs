//! The pause screen. Its pages share one layout: their names, a frame, three lines of text about
//! whatever is chosen, and what A and B do.

mod charms;
mod errands;
mod game;
mod items;
mod map;
mod travel;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::options::draw_bindings;
use super::{Context, Presses, Request, Response, button_labels};
use crate::app::Scene;
use crate::content::Sound;
use crate::content::art::Icon;
use crate::present::{Canvas, View};
use crate::sim::{Buttons, PLAYERS, PlayerId};

const TABS_ROW: usize = 1;
/// The frame's edges. A page's caption is let into the lower one.
const TOP_ROW: usize = 2;
pub(super) const CAPTION_ROW: usize = 20;
const FIRST_ENTRY_ROW: usize = 4;
pub(super) const TEXT_ROWS: [usize; 3] = [22, 24, 26];
const FOOTER_ROW: usize = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Page {
    Travel,
    Map,
    World,
    Items,
    Charms,
    Errands,
    Controls,
    Game,
}

impl Page {
    const ALL: [Self; 8] = {
        use Page::*;
        [Travel, Map, World, Items, Charms, Errands, Controls, Game]
    };

    fn name(self) -> &'static str {
        ["Travel", "Map", "World", "Items", "Charms", "Errands", "Controls", "Game"][self as usize]
    }

    fn has_anything(self, view: &View) -> bool {
        match self {
            Self::Travel => view.world.can_travel(view.pack, view.hero.player),
            // Outside dungeons, the first page is the world's.
            Self::World => view.level.is_dungeon && view.on_world_map().is_some(),
            Self::Charms => charms::owned(view).next().is_some(),
            Self::Errands => errands::known(view).next().is_some(),
            Self::Map | Self::Items | Self::Controls | Self::Game => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    /// Whose items these are.
    player: PlayerId,
    page: Page,
    /// An entry of a list, or on a map how much help has been asked for.
    cursor: u8,
}

impl Pause {
    /// It opens on the map; on the items, if changing tools is what it was last used for; or on the
    /// places to go to, for a hero who can travel.
    pub(in crate::app) fn of(player: PlayerId, was_for_tool: bool, can_travel: bool) -> Self {
        let page = match (can_travel, was_for_tool) {
            (true, _) => Page::Travel,
            (false, true) => Page::Items,
            (false, false) => Page::Map,
        };
        Self { player, page, cursor: 0 }
    }

    fn view(self, context: Context<'_>) -> Option<View<'_>> {
        View::new(context.pack, context.game.world()?, self.player)
    }

    /// The pages that can be turned to, with this one's place among them.
    fn pages(self, view: &View) -> (ArrayVec<Page, { Page::ALL.len() }>, usize) {
        let is_offered = |page: &Page| *page == self.page || page.has_anything(view);
        let pages: ArrayVec<_, _> = Page::ALL.into_iter().filter(is_offered).collect();
        let index = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        (pages, index)
    }

    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        let is_choosing = self.page == Page::Game && presses.confirms();
        if presses.0.intersects(Buttons::START | Buttons::B) && !is_choosing {
            return resume(Request::Resume(None));
        }
        let Some(view) = self.view(context) else { return Response::NONE };
        let sideways = presses.0.direction().x;
        if sideways != 0 {
            let (pages, index) = self.pages(&view);
            self.page = pages[(index as i32 + sideways).rem_euclid(pages.len() as i32) as usize];
            self.cursor = 0;
            return Response::NONE;
        }
        match self.page {
            Page::Map | Page::World => map::step(&view, &mut self.cursor, presses),
            Page::Travel => travel::step(&view, &mut self.cursor, presses),
            Page::Items => items::step(&view, &mut self.cursor, presses),
            Page::Charms => charms::step(&view, &mut self.cursor, presses),
            Page::Errands => presses.move_cursor(&mut self.cursor, errands::known(&view).count()),
            Page::Controls => Response::NONE,
            Page::Game => game::step(self, context, view.world, presses),
        }
    }

    pub(super) fn is_valid(self) -> bool {
        usize::from(self.player) < PLAYERS
    }

    pub(super) fn draw(self, context: Context, canvas: &mut Canvas) {
        let Some(view) = self.view(context) else { return };
        let cursor = usize::from(self.cursor);
        self.tabs(canvas, &view);
        let action = match self.page {
            Page::Map | Page::World => {
                let shows_world = self.page == Page::World || !view.level.is_dungeon;
                map::draw(canvas, &view, shows_world, cursor, context.game.clock)
            }
            Page::Travel => travel::draw(canvas, &view, cursor, context.game.clock),
            Page::Items => items::draw(canvas, &view, cursor),
            Page::Charms => charms::draw(canvas, &view, cursor),
            Page::Errands => errands::draw(canvas, &view, cursor),
            Page::Controls => self.controls(context, canvas, &view),
            Page::Game => game::draw(context, canvas, view.world, cursor),
        };
        button_labels(canvas, FOOTER_ROW, action, "Resume");
    }

    /// The names of the pages, or as many as fit around this one's.
    fn tabs(self, canvas: &mut Canvas, view: &View) {
        const WIDTH: usize = Canvas::COLUMNS - 2;
        let (pages, index) = self.pages(view);
        let width = |pages: &[Page]| pages.iter().map(|it| it.name().len() + 2).sum::<usize>();
        let next = (index + 1).min(pages.len() - 1);
        let first = (0..index).find(|&it| width(&pages[it..=next]) <= WIDTH).unwrap_or(index);
        let last = (next..pages.len()).rfind(|&it| width(&pages[first..=it]) <= WIDTH);
        let shown = &pages[first..=last.unwrap_or(index)];
        let mut column = (Canvas::COLUMNS - width(shown)) / 2 + 1;
        for &page in shown {
            if page == self.page {
                canvas.text(column - 1, TABS_ROW, format_args!("←{}→", page.name()));
            }
            column = canvas.text(column, TABS_ROW, page.name()) + 2;
        }
    }

    fn controls(self, context: Context, canvas: &mut Canvas, view: &View) -> &'static str {
        frame(canvas);
        let player = if context.game.is_online() { 0 } else { self.player };
        draw_bindings(context.environment, canvas, player, FIRST_ENTRY_ROW..CAPTION_ROW);
        if view.world.progress().tools(view.pack).count() > 1 {
            text(canvas, &["In play, holding Pause with", "← or → changes tools too."]);
        }
        ""
    }
}

fn resume(request: Request) -> Response {
    Response { sound: Some(Sound::Unpause), next: Some(Scene::Play), request: Some(request) }
}

fn frame(canvas: &mut Canvas) {
    canvas.frame(1, TOP_ROW, Canvas::COLUMNS - 2, CAPTION_ROW + 1 - TOP_ROW);
}

/// Writes up to three lines under the frame.
fn text(canvas: &mut Canvas, lines: &[impl AsRef<str>]) {
    for (row, line) in TEXT_ROWS.into_iter().zip(lines) {
        canvas.centred(row, line.as_ref());
    }
}

/// Draws a frame with the part of a list that the cursor is in, and `pitch` rows to an entry.
fn list<T>(
    canvas: &mut Canvas,
    entries: impl Iterator<Item = T>,
    cursor: usize,
    pitch: usize,
    mut draw: impl FnMut(&mut Canvas, usize, T),
) {
    frame(canvas);
    let shown = (CAPTION_ROW - FIRST_ENTRY_ROW) / pitch;
    let first = cursor / shown * shown;
    let mut entries = entries.enumerate().skip(first);
    for (index, entry) in entries.by_ref().take(shown) {
        // A tall entry has a picture that starts above its line.
        let row = FIRST_ENTRY_ROW + pitch * (index - first) + (pitch - 1) / 2;
        if index == cursor {
            canvas.icon(3, row, Icon::Cursor);
        }
        draw(canvas, row, entry);
    }
    if entries.next().is_some() {
        canvas.icon(Canvas::COLUMNS / 2 - 1, CAPTION_ROW - 1, Icon::More);
    }
}
