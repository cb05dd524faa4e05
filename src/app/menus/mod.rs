//! Every screen that is not play. Each is a small value that answers buttons and draws itself.

mod ending;
mod game_over;
mod new_game;
mod online;
mod online_keys;
mod options;
mod pause;
mod slots;
mod tale;
mod title;
mod viewer;

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{Game, Scene};
use crate::content::art::{Icon, Screen};
use crate::content::{Backdrop, Pack, Sound, Tune};
use crate::present::{Canvas, PlayTime};
use crate::sim::Buttons;

pub(super) use {
    ending::Ending, game_over::GameOver, online::OnlineMenu, pause::Pause, tale::Tale,
};
use {new_game::NewGame, options::Options, slots::Slots, title::Title, viewer::Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Menu {
    Title(Title),
    Slots(Slots),
    NewGame(NewGame),
    Options(Options),
    Viewer(Viewer),
    Pause(Pause),
    GameOver(GameOver),
    Tale(Tale),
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
            Self::Viewer(_) => "generator",
            Self::Pause(_) => "pause",
            Self::GameOver(_) => "game-over",
            Self::Tale(Tale { is_ending: false, .. }) => "opening",
            Self::Tale(_) | Self::Ending(_) => "ending",
            Self::Online(_) => "online",
        }
    }

    /// Answers one frame's presses, and returns the menu as it is then.
    pub(super) fn step(mut self, game: &mut Game, pack: &Pack, controls: Controls) -> Self {
        match &mut self {
            Self::Title(menu) => menu.step(game, pack, controls),
            Self::Slots(menu) => menu.step(game, pack, controls),
            Self::NewGame(menu) => menu.step(game, pack, controls),
            Self::Options(menu) => menu.step(game, controls),
            Self::Viewer(menu) => menu.step(game, pack, controls),
            Self::Pause(menu) => menu.step(game, pack, controls),
            Self::GameOver(menu) => menu.step(game, controls),
            Self::Tale(menu) => menu.step(game, pack, controls),
            Self::Ending(menu) => menu.step(game, pack, controls),
            Self::Online(menu) => menu.step(game, pack, controls),
        }
        self
    }

    pub(super) fn draw(self, game: &Game, canvas: &mut Canvas) {
        match self {
            Self::Title(menu) => menu.draw(canvas),
            Self::Slots(menu) => menu.draw(game, canvas),
            Self::NewGame(menu) => menu.draw(game, canvas),
            Self::Options(menu) => menu.draw(game, canvas),
            Self::Viewer(menu) => menu.draw(canvas),
            Self::Pause(menu) => menu.draw(game, canvas),
            Self::GameOver(menu) => menu.draw(game, canvas),
            Self::Tale(menu) => menu.draw(game, canvas),
            Self::Ending(menu) => menu.draw(game, canvas),
            Self::Online(menu) => menu.draw(game, canvas),
        }
    }

    /// Tells this screen from the others, for the presenter.
    pub(super) fn page(self) -> u8 {
        match self {
            Self::Title(_) => 0,
            Self::Slots(_) => 1,
            Self::NewGame(_) => 2,
            Self::Options(_) => 3,
            Self::Viewer(_) => 4,
            Self::Pause(_) => 5,
            Self::GameOver(_) => 6,
            Self::Ending(_) => 7,
            Self::Tale(menu) => 8 + (menu.page % 2) as u8,
            Self::Online(menu) => 64 + menu.page(),
        }
    }

    pub(super) fn backdrop(self, pack: &Pack) -> Option<&Screen> {
        Some(match self {
            Self::Title(_) | Self::NewGame(_) => pack.backdrop(Backdrop::Title),
            Self::GameOver(_) => pack.backdrop(Backdrop::GameOver),
            Self::Tale(menu) => &pack.screens[menu.leaf(pack)?.screen],
            Self::Ending(_) => pack.backdrop(Backdrop::Ending),
            _ => return None,
        })
    }

    /// The tune to play; `None` leaves the world's playing.
    pub(super) fn tune(self, game: &Game) -> Option<Tune> {
        match self {
            Self::GameOver(_) => Some(Tune::GameOver),
            Self::Tale(Tale { is_ending: false, .. }) => Some(Tune::Title),
            Self::Tale(_) | Self::Ending(_) => Some(Tune::Ending),
            _ => game.session.is_none().then_some(Tune::Title),
        }
    }
}

/// The buttons that anyone has just pressed.
#[derive(Clone, Copy)]
pub(super) struct Controls(pub Buttons);

impl Controls {
    fn confirms(self) -> bool {
        self.0.intersects(Buttons::A | Buttons::START)
    }

    fn cancels(self) -> bool {
        self.0.contains(Buttons::B)
    }

    /// Moves a cursor up or down a list of `count`, round the ends.
    fn move_cursor(self, game: &mut Game, cursor: &mut u8, count: usize) {
        turn(game, cursor, self.0.direction().y, count);
    }
}

fn turn(game: &mut Game, cursor: &mut u8, by: i32, count: usize) {
    if by != 0 && count > 1 {
        *cursor = (i32::from(*cursor) + by).rem_euclid(count as i32) as u8;
        game.sound = Some(Sound::MenuMove);
    }
}

impl Game {
    /// Goes on to `scene`, with the sound of a choice.
    fn choose(&mut self, scene: Scene) {
        self.sound = Some(Sound::MenuSelect);
        self.go(scene);
    }

    fn back_to(&mut self, menu: Menu) {
        self.sound = Some(Sound::MenuBack);
        self.go(Scene::Menu(menu));
    }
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
    hints(canvas, 27, a, b);
}

/// Writes what A and B do, in the middle of `row`.
fn hints(canvas: &mut Canvas, row: usize, a: &str, b: &str) {
    let hints =
        [(Icon::ButtonA, a), (Icon::ButtonB, b)].into_iter().filter(|(_, it)| !it.is_empty());
    let width: usize = hints.clone().map(|(_, hint)| hint.len() + 5).sum();
    let mut column = (Canvas::COLUMNS + 3 - width) / 2;
    for (icon, hint) in hints {
        canvas.icon(column, row, icon);
        column = canvas.text(column + 2, row, hint) + 3;
    }
}
