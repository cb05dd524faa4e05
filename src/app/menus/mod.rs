//! Every screen that is not play. Each is a small value that answers buttons and draws itself.

mod ending;
mod game_over;
mod generator_viewer;
mod new_game;
mod online;
mod online_keys;
mod options;
mod pause;
mod response;
mod slots;
mod story_pages;
mod title;

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{Environment, Game};
use crate::content::art::{Icon, Screen};
use crate::content::{Pack, RequiredScreen, Sound, Tune};
use crate::present::{Canvas, PlayTime};
use crate::sim::Buttons;

pub(super) use {
    ending::Ending,
    game_over::GameOver,
    online::OnlineMenu,
    online_keys::Field,
    pause::Pause,
    response::{Request, Response},
    story_pages::StoryPages,
};
use {
    generator_viewer::GeneratorViewer, new_game::NewGame, options::Options, slots::Slots,
    title::Title,
};

/// What a menu may look at.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub pack: &'a Pack,
    pub game: &'a Game,
    pub environment: &'a Environment,
}

/// Tells screens apart for the presenter, which loads a new one under a fade.
#[derive(Clone, Copy)]
pub(super) enum PageId {
    Title,
    Slots,
    NewGame,
    Options,
    GeneratorViewer,
    Pause,
    GameOver,
    Ending,
    EvenStoryPage,
    OddStoryPage,
    Lobby,
    Calling,
    Failed,
    Waiting,
    Address,
    Code,
    /// Play with no hero in it.
    NoHero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Menu {
    Title(Title),
    Slots(Slots),
    NewGame(NewGame),
    Options(Options),
    GeneratorViewer(GeneratorViewer),
    Pause(Pause),
    GameOver(GameOver),
    StoryPages(StoryPages),
    Ending(Ending),
    Online(OnlineMenu),
}

impl Menu {
    pub(super) const TITLE: Self = Self::Title(Title::FIRST);

    /// What reports call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Title(_) => "title",
            Self::Slots(_) => "slots",
            Self::NewGame(_) => "difficulty",
            Self::Options(_) => "options",
            Self::GeneratorViewer(_) => "generator",
            Self::Pause(_) => "pause",
            Self::GameOver(_) => "game-over",
            Self::StoryPages(StoryPages { is_ending: false, .. }) => "opening",
            Self::StoryPages(_) | Self::Ending(_) => "ending",
            Self::Online(_) => "online",
        }
    }

    /// Answers one frame's presses. A menu that changes, and asks for no other sound, gets that of
    /// a cursor moving.
    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        let before = *self;
        let response = match self {
            Self::Title(menu) => menu.step(context, presses),
            Self::Slots(menu) => menu.step(context, presses),
            Self::NewGame(menu) => menu.step(context, presses),
            Self::Options(menu) => menu.step(presses),
            Self::GeneratorViewer(menu) => menu.step(context, presses),
            Self::Pause(menu) => menu.step(context, presses),
            Self::GameOver(menu) => menu.step(context, presses),
            Self::StoryPages(menu) => menu.step(context, presses),
            Self::Ending(menu) => menu.step(context, presses),
            Self::Online(menu) => menu.step(context, presses),
        };
        let moved = (*self != before).then_some(Sound::MenuMove);
        Response { sound: response.sound.or(moved), ..response }
    }

    pub(super) fn draw(self, context: Context, canvas: &mut Canvas) {
        match self {
            Self::Title(menu) => menu.draw(canvas),
            Self::Slots(menu) => menu.draw(context.game, canvas),
            Self::NewGame(menu) => menu.draw(context.game, canvas),
            Self::Options(menu) => menu.draw(context.environment, canvas),
            Self::GeneratorViewer(menu) => menu.draw(canvas),
            Self::Pause(menu) => menu.draw(context, canvas),
            Self::GameOver(menu) => menu.draw(context.game, canvas),
            Self::StoryPages(menu) => menu.draw(context.game, canvas),
            Self::Ending(menu) => menu.draw(context.game, canvas),
            Self::Online(menu) => menu.draw(context, canvas),
        }
    }

    /// Whether every cursor and page of this menu, which came from outside, exists.
    pub(super) fn is_valid(self, pack: &Pack) -> bool {
        match self {
            Self::Title(menu) => menu.is_valid(pack),
            Self::Slots(menu) => menu.is_valid(),
            Self::NewGame(menu) => menu.is_valid(),
            Self::Options(menu) => menu.is_valid(),
            Self::GeneratorViewer(menu) => menu.is_valid(),
            Self::Pause(menu) => menu.is_valid(),
            Self::StoryPages(menu) => menu.story_page(pack).is_some(),
            Self::Online(OnlineMenu::Typing(keys)) => keys.is_valid(),
            Self::GameOver(_) | Self::Ending(_) | Self::Online(_) => true,
        }
    }

    pub(super) fn page(self) -> PageId {
        match self {
            Self::Title(_) => PageId::Title,
            Self::Slots(_) => PageId::Slots,
            Self::NewGame(_) => PageId::NewGame,
            Self::Options(_) => PageId::Options,
            Self::GeneratorViewer(_) => PageId::GeneratorViewer,
            Self::Pause(_) => PageId::Pause,
            Self::GameOver(_) => PageId::GameOver,
            Self::Ending(_) => PageId::Ending,
            Self::StoryPages(menu) if menu.page.is_multiple_of(2) => PageId::EvenStoryPage,
            Self::StoryPages(_) => PageId::OddStoryPage,
            Self::Online(menu) => menu.page(),
        }
    }

    pub(super) fn backdrop(self, pack: &Pack) -> Option<&Screen> {
        Some(match self {
            Self::Title(_) | Self::NewGame(_) => pack.screen(RequiredScreen::Title),
            Self::GameOver(_) => pack.screen(RequiredScreen::GameOver),
            Self::StoryPages(menu) => &pack.screens[menu.story_page(pack)?.screen],
            Self::Ending(_) => pack.screen(RequiredScreen::Ending),
            _ => return None,
        })
    }

    /// The tune to play; `None` leaves the world's playing.
    pub(super) fn tune(self, game: &Game) -> Option<Tune> {
        match self {
            Self::GameOver(_) => Some(Tune::GameOver),
            Self::StoryPages(StoryPages { is_ending: false, .. }) => Some(Tune::Title),
            Self::StoryPages(_) | Self::Ending(_) => Some(Tune::Ending),
            _ => game.session().is_none().then_some(Tune::Title),
        }
    }
}

/// The buttons that anyone has just pressed.
#[derive(Clone, Copy)]
pub(super) struct Presses(pub Buttons);

impl Presses {
    fn confirms(self) -> bool {
        self.0.intersects(Buttons::A | Buttons::START)
    }

    fn cancels(self) -> bool {
        self.0.contains(Buttons::B)
    }

    /// Moves a cursor up or down a list of `count`, round the ends.
    fn move_cursor(self, cursor: &mut u8, count: usize) -> Response {
        turn(cursor, self.0.direction().y, count)
    }
}

/// Moves a cursor `by` places in a list of `count`, round the ends.
fn turn(cursor: &mut u8, by: i32, count: usize) -> Response {
    if by != 0 && count > 1 {
        *cursor = (i32::from(*cursor) + by).rem_euclid(count as i32) as u8;
    }
    Response::NONE
}

/// Writes one entry of a list, with the cursor if it is chosen.
fn entry(canvas: &mut Canvas, column: usize, row: usize, is_chosen: bool, label: impl Display) {
    if is_chosen {
        canvas.icon(column - 2, row, Icon::Cursor);
    }
    canvas.text(column, row, label);
}

/// Writes what A and B do, at the foot of a page.
fn footer(canvas: &mut Canvas, a: &str, b: &str) {
    button_labels(canvas, 27, a, b);
}

/// Writes what A and B do, in the middle of `row`.
fn button_labels(canvas: &mut Canvas, row: usize, a: &str, b: &str) {
    let labels =
        [(Icon::ButtonA, a), (Icon::ButtonB, b)].into_iter().filter(|(_, it)| !it.is_empty());
    let width: usize = labels.clone().map(|(_, label)| label.len() + 5).sum();
    let mut column = (Canvas::COLUMNS + 3 - width) / 2;
    for (icon, label) in labels {
        canvas.icon(column, row, icon);
        column = canvas.text(column + 2, row, label) + 3;
    }
}
