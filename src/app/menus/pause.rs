//! The pause screen: map, items, controls and the way out.

use serde::{Deserialize, Serialize};

use super::charms;
use super::options::draw_bindings;
use super::{Context, Menu, Options, PlayTime, Presses, Request, Response, entry, footer, turn};
use crate::app::Scene;
use crate::app::mode::Mode;
use crate::content::art::Icon;
use crate::content::titles::ITEM_WIDTH;
use crate::content::{Id, Item, ItemKind, Pack, Sound};
use crate::present::{Canvas, View};
use crate::sim::{Buttons, Command, PLAYERS, PlayerId, Progress, World};

const PAGES: [&str; 5] = ["Map", "Items", "Charms", "Controls", "Game"];
const MAP: u8 = 0;
const ITEMS: u8 = 1;
/// Only for a party that owns a charm.
const CHARMS: u8 = 2;
const CONTROLS: u8 = 3;
const GAME: u8 = 4;
const ITEMS_SHOWN: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Resume,
    Options,
    Retry,
    Entrance,
    ClimbOut,
    DropOut,
    PlayAlone,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    /// Whose items these are.
    player: PlayerId,
    page: u8,
    cursor: u8,
}

/// The owned items that have a picture: the tools, and then the best sword and the rest.
fn shown_items<'a>(pack: &'a Pack, progress: &'a Progress) -> impl Iterator<Item = Id<Item>> + 'a {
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

fn choices(
    context: Context,
    world: &World,
) -> impl Iterator<Item = (Choice, &'static str)> + use<> {
    let game = context.game;
    let can_climb = world.delve.is_some() && world.checkpoint.is_some();
    let has_company = world.heroes().count() > 1 && !game.is_online();
    let quit = match game.mode {
        Mode::Online { is_host: true, .. } => "Stop hosting",
        Mode::Online { .. } => "Leave the game",
        Mode::Local { slot: Some(_), .. } => "Save and quit",
        _ => "Quit to title",
    };
    let choices = [
        Some((Choice::Resume, "Resume")),
        Some((Choice::Options, "Options")),
        Some((Choice::Retry, "Restart this room")),
        Some((Choice::Entrance, "Back to the entrance")),
        can_climb.then_some((Choice::ClimbOut, "Climb back out")),
        has_company.then_some((Choice::DropOut, "Drop out")),
        has_company.then_some((Choice::PlayAlone, "Play alone")),
        Some((Choice::Quit, quit)),
    ];
    choices.into_iter().flatten()
}

impl Pause {
    /// It opens on the map; or on the items, if changing tools is what it was last used for.
    pub(in crate::app) fn of(player: PlayerId, was_for_tool: bool) -> Self {
        Self { player, page: if was_for_tool { ITEMS } else { MAP }, cursor: 0 }
    }

    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        let Context { pack, game, .. } = context;
        let Some(world) = game.world() else { return Response::NONE };
        let items = || shown_items(pack, world.progress());
        let cursor = usize::from(self.cursor);
        let sideways = presses.0.direction().x;
        let is_choosing = self.page == GAME && presses.confirms();
        if presses.0.intersects(Buttons::START | Buttons::B) && !is_choosing {
            return resume(Request::Resume(None));
        } else if sideways != 0 {
            self.cursor = 0;
            turn(&mut self.page, sideways, PAGES.len());
            let is_empty = self.page == CHARMS && !has_charms(pack, world);
            return turn(&mut self.page, sideways * i32::from(is_empty), PAGES.len());
        }
        match self.page {
            ITEMS if presses.confirms() => {
                let tool = items().nth(cursor).filter(|&item| pack.items[item].kind.is_tool());
                tool.map_or(Response::NONE, |tool| {
                    resume(Request::Resume(Some(Command::Equip(self.player, tool))))
                })
            }
            ITEMS => presses.move_cursor(&mut self.cursor, items().count()),
            CHARMS => charms::step(pack, world.progress(), self.player, &mut self.cursor, presses),
            GAME if presses.confirms() => choices(context, world)
                .nth(cursor)
                .map_or(Response::NONE, |(choice, _)| self.choose(choice)),
            GAME => presses.move_cursor(&mut self.cursor, choices(context, world).count()),
            _ => Response::NONE,
        }
    }

    fn choose(self, choice: Choice) -> Response {
        let resume_with = |command| resume(Request::Resume(Some(command)));
        match choice {
            Choice::Resume => resume(Request::Resume(None)),
            Choice::Options => Response::choose(Scene::Menu(Menu::Options(Options::over(self)))),
            Choice::Retry => resume_with(Command::Retry(self.player)),
            Choice::Entrance => resume_with(Command::Entrance(self.player)),
            Choice::ClimbOut => resume_with(Command::Retreat),
            Choice::DropOut => resume_with(Command::Leave(self.player)),
            // A partner whose pad has died cannot drop out, and would hold the screen back.
            Choice::PlayAlone => resume(Request::PlayAlone(self.player)),
            Choice::Quit => Response::choose(Scene::Menu(Menu::TITLE)),
        }
    }

    pub(super) fn is_valid(self) -> bool {
        usize::from(self.player) < PLAYERS && self.page <= GAME
    }

    pub(super) fn draw(self, context: Context, canvas: &mut Canvas) {
        let Context { game, environment, .. } = context;
        let view = game.world().and_then(|world| View::new(canvas.pack, world, self.player));
        let Some(view) = view else { return };
        canvas.status(&view);
        self.tabs(canvas, has_charms(view.pack, view.world));
        canvas.frame(1, 7, 30, 19);
        match self.page {
            MAP => map(canvas, &view, game.clock % 40 >= 28),
            ITEMS => self.items(canvas, &view),
            CHARMS => {
                let action = charms::draw(canvas, &view, self.cursor);
                return footer(canvas, action, "Resume");
            }
            CONTROLS => {
                draw_bindings(environment, canvas, if game.is_online() { 0 } else { self.player })
            }
            _ => {
                for (index, (_, label)) in (0..).zip(choices(context, view.world)) {
                    entry(canvas, 7, 9 + 2 * usize::from(index), index == self.cursor, label);
                }
                canvas.centred(25, format_args!(" Time {} ", PlayTime(view.world.tick)));
                super::online::draw_status(environment, canvas);
            }
        }
        match self.page {
            MAP => goal(canvas, &view),
            ITEMS => footer(canvas, "Equip", "Resume"),
            CONTROLS => footer(canvas, "", "Resume"),
            _ => footer(canvas, "Choose", "Resume"),
        }
    }

    /// The names of the pages. Only four fit, so with charms the farthest is left out.
    fn tabs(self, canvas: &mut Canvas, has_charms: bool) {
        let (hidden, mut column) = match self.page {
            _ if !has_charms => (CHARMS, 3),
            ..CONTROLS => (GAME, 2),
            _ => (MAP, 1),
        };
        for (page, name) in (0..).zip(PAGES).filter(|&(page, _)| page != hidden) {
            if page == self.page {
                canvas.text(column - 1, 6, format_args!("←{name}→"));
            }
            column = canvas.text(column, 6, name) + 2;
        }
    }

    fn items(self, canvas: &mut Canvas, view: &View) {
        let pack = view.pack;
        let cursor = usize::from(self.cursor);
        let all = || shown_items(pack, view.world.progress());
        // What is said of an item takes the place of the last one.
        let has_about = all().any(|item| !pack.items[item].about.is_empty());
        let shown = ITEMS_SHOWN - usize::from(has_about);
        let first = cursor / shown * shown;
        let items = all().enumerate().skip(first).take(shown);
        let mut is_empty = true;
        for (index, item) in items {
            let row = 9 + 3 * (index - first);
            let emblem = pack.items[item].emblem.unwrap_or_default();
            canvas.emblem(6, row, emblem);
            canvas.text(9, row + 1, format_args!("{:.ITEM_WIDTH$}", pack.items[item].title));
            entry(canvas, 6, row + 1, index == cursor, "");
            if view.hero.tool == Some(item) {
                canvas.icon(27, row + 1, Icon::ButtonB);
            }
            is_empty = false;
        }
        if is_empty {
            canvas.centred(16, "Your pockets are empty.");
        }
        if all().count() > first + shown {
            let (column, row) = if has_about { (29, 19) } else { (15, 24) };
            canvas.icon(column, row, Icon::More);
        }
        about(canvas, all().nth(cursor));
        let pieces = view.world.progress().pieces;
        if pieces > 0 {
            canvas.centred(25, format_args!(" Heart pieces {pieces} of {} ", Progress::PIECES));
        }
    }
}

fn has_charms(pack: &Pack, world: &World) -> bool {
    charms::owned(pack, world.progress()).next().is_some()
}

/// Writes what the pack says of the `chosen` item, at the foot of the frame.
pub(super) fn about(canvas: &mut Canvas, chosen: Option<Id<Item>>) {
    let pack = canvas.pack;
    for (row, line) in [21, 23].into_iter().zip(chosen.iter().flat_map(|&it| &pack.items[it].about))
    {
        canvas.centred(row, line);
    }
}

fn resume(request: Request) -> Response {
    Response { sound: Some(Sound::Unpause), next: Some(Scene::Play), request: Some(request) }
}

fn map(canvas: &mut Canvas, view: &View, blink: bool) {
    let title = &view.level.title;
    let depth = view.world.delve.as_ref().map(|delve| ("floor", i32::from(delve.depth)));
    let floor = i32::from(view.def.at.floor);
    let has_floors = view.level.rooms.iter().any(|room| room.at.floor != view.def.at.floor);
    // Counted from the way in.
    let storey = if floor < 0 { ("cellar", -floor) } else { ("floor", floor + 1) };
    match depth.or(has_floors.then_some(storey)) {
        Some((kind, number)) if title.chars().count() > 15 => {
            canvas.centred(7, format_args!(" {kind} {number} "));
            canvas.centred(25, format_args!(" {title:.26} "))
        }
        Some((kind, number)) => canvas.centred(25, format_args!(" {title}, {kind} {number} ")),
        None => canvas.centred(25, format_args!(" {title:.26} ")),
    };
    canvas.large_map(view, [3, 8, 25, 17], blink);
}

/// What to do next, for a player who has been away.
fn goal(canvas: &mut Canvas, view: &View) {
    let mut goals = view.pack.rules.goals.iter();
    match goals
        .find(|(when, _)| view.world.story.holds(when))
        .filter(|_| view.world.delve.is_none())
    {
        Some((_, lines)) => {
            // Up to two lines have room for a gap between them.
            let pitch = if lines.len() <= 2 { 2 } else { 1 };
            for (row, line) in (26..).step_by(pitch).zip(lines) {
                canvas.centred(row, line);
            }
        }
        None => footer(canvas, "", "Resume"),
    }
}
