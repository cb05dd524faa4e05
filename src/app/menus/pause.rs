//! The pause screen: map, items, controls and the way out.

use serde::{Deserialize, Serialize};

use super::options::draw_bindings;
use super::{Controls, Menu, Options, PlayTime, entry, footer, turn};
use crate::app::{Game, Plan, Scene};
use crate::content::art::Icon;
use crate::content::titles::ITEM_WIDTH;
use crate::content::{Gift, Id, Item, Pack, Sound};
use crate::present::{Canvas, View};
use crate::sim::{Buttons, Command, PLAYERS, Progress, Slot, World};

const PAGES: [&str; 4] = ["Map", "Items", "Controls", "Game"];
const MAP: u8 = 0;
const ITEMS: u8 = 1;
const CONTROLS: u8 = 2;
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
    slot: Slot,
    page: u8,
    cursor: u8,
}

/// The owned items that have a picture: the tools, and then the best sword and the rest.
fn shown_items<'a>(pack: &'a Pack, progress: &'a Progress) -> impl Iterator<Item = Id<Item>> + 'a {
    let best = progress.sword(pack).map(|(sword, _)| sword);
    let shown = move |is_tool: bool| {
        progress.items().filter(move |&id| {
            let Item { gift, emblem, .. } = pack.items[id];
            let is_outdone = matches!(gift, Gift::Sword(_)) && best != Some(id);
            gift.is_tool() == is_tool && emblem.is_some() && !is_outdone
        })
    };
    shown(true).chain(shown(false))
}

fn choices(game: &Game, world: &World) -> impl Iterator<Item = (Choice, &'static str)> + use<> {
    let can_climb = world.delve.is_some() && world.checkpoint.is_some();
    let has_company = world.heroes().count() > 1 && !game.is_online();
    let quit = match game.online.plan {
        Some(Plan::Host { .. }) => "Stop hosting",
        Some(Plan::Join { .. }) => "Leave the game",
        None if game.slot.is_some() => "Save and quit",
        None => "Quit to title",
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
    pub(in crate::app) fn of(slot: Slot, was_for_tool: bool) -> Self {
        Self { slot, page: if was_for_tool { ITEMS } else { MAP }, cursor: 0 }
    }

    pub(super) fn step(&mut self, game: &mut Game, pack: &Pack, controls: Controls) {
        let Some(world) = game.world() else { return };
        let cursor = usize::from(self.cursor);
        let (item, choice) =
            (shown_items(pack, world.progress()).nth(cursor), choices(game, world).nth(cursor));
        let count = match self.page {
            MAP | CONTROLS => 0,
            ITEMS => shown_items(pack, world.progress()).count(),
            _ => choices(game, world).count(),
        };
        let sideways = controls.0.direction().x;
        if controls.0.intersects(Buttons::START | Buttons::B)
            && !(self.page > CONTROLS && controls.confirms())
        {
            resume(game, None);
        } else if sideways != 0 {
            turn(game, &mut self.page, sideways, PAGES.len());
            self.cursor = 0;
        } else if !controls.confirms() {
            controls.move_cursor(game, &mut self.cursor, count);
        } else if self.page == ITEMS {
            let tool = item.filter(|&item| pack.items[item].gift.is_tool());
            tool.inspect(|&tool| resume(game, Some(Command::Equip(self.slot, tool))));
            game.paused_for_tool = tool.is_some();
        } else if let Some((choice, _)) = choice.filter(|_| self.page > CONTROLS) {
            match choice {
                Choice::Resume => resume(game, None),
                Choice::Options => game.choose(Scene::Menu(Menu::Options(Options::over(*self)))),
                Choice::Retry => resume(game, Some(Command::Retry(self.slot))),
                Choice::Entrance => resume(game, Some(Command::Entrance(self.slot))),
                Choice::ClimbOut => resume(game, Some(Command::Retreat)),
                Choice::DropOut => resume(game, Some(Command::Leave(self.slot))),
                // A partner whose pad has died cannot drop out, and would hold the screen back.
                Choice::PlayAlone => {
                    let others = (0..PLAYERS as Slot).filter(|&slot| slot != self.slot);
                    resume(game, others.map(Command::Leave));
                }
                Choice::Quit => game.choose(Scene::Menu(Menu::TITLE)),
            }
        }
    }

    pub(super) fn draw(self, game: &Game, canvas: &mut Canvas) {
        let view = game.world().and_then(|world| View::new(canvas.pack, world, self.slot));
        let Some(view) = view else { return };
        canvas.status(&view);
        let mut column = 3;
        for (page, name) in (0..).zip(PAGES) {
            if page == self.page {
                canvas.text(column - 1, 6, format_args!("←{name}→"));
            }
            column = canvas.text(column, 6, name) + 2;
        }
        canvas.frame(1, 7, 30, 19);
        match self.page {
            MAP => map(canvas, &view, game.clock % 40 >= 28),
            ITEMS => self.items(canvas, &view),
            CONTROLS => draw_bindings(game, canvas, if game.is_online() { 0 } else { self.slot }),
            _ => {
                for (index, (_, label)) in (0..).zip(choices(game, view.world)) {
                    entry(canvas, 7, 9 + 2 * usize::from(index), index == self.cursor, label);
                }
                canvas.centred(25, format_args!(" Time {} ", PlayTime(view.world.tick)));
                super::online::draw_status(game, canvas);
            }
        }
        match self.page {
            MAP => goal(canvas, &view),
            ITEMS => footer(canvas, "Equip", "Resume"),
            CONTROLS => footer(canvas, "", "Resume"),
            _ => footer(canvas, "Choose", "Resume"),
        }
    }

    fn items(self, canvas: &mut Canvas, view: &View) {
        let (pack, cursor) = (view.pack, usize::from(self.cursor));
        let first = cursor / ITEMS_SHOWN * ITEMS_SHOWN;
        let items =
            shown_items(pack, view.world.progress()).enumerate().skip(first).take(ITEMS_SHOWN);
        let mut is_empty = true;
        for (index, item) in items {
            let (row, emblem) =
                (9 + 3 * (index - first), pack.items[item].emblem.unwrap_or_default());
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
        if shown_items(pack, view.world.progress()).count() > first + ITEMS_SHOWN {
            canvas.icon(15, 24, Icon::More);
        }
        let pieces = view.world.progress().pieces;
        if pieces > 0 {
            canvas.centred(25, format_args!(" Heart pieces {pieces} of {} ", Progress::PIECES));
        }
    }
}

fn resume(game: &mut Game, commands: impl IntoIterator<Item = Command>) {
    if let Some(session) = &mut game.session {
        commands.into_iter().for_each(|command| session.send(command));
    }
    (game.sound, game.paused_for_tool) = (Some(Sound::Unpause), false);
    game.go(Scene::Play);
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
            for (row, line) in (26..).zip(lines) {
                canvas.centred(row, line);
            }
        }
        None => footer(canvas, "", "Resume"),
    }
}
