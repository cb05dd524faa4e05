//! The title screen.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Controls, Menu, NewGame, OnlineMenu, Options, Slots, entry};
use crate::app::{Game, Scene};
use crate::content::{Pack, Sound};
use crate::present::Canvas;

/// Entries in each of the menu's two columns.
const ROWS: u8 = 3;

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Undercroft,
    Online,
    Options,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title {
    cursor: u8,
}

/// Only what the pack has is offered.
fn choices(pack: &Pack) -> ArrayVec<(Choice, &'static str), 5> {
    let story = pack.rules.start.map(|_| (Choice::Play, "Play"));
    let undercroft = pack.undercroft.as_ref().map(|_| (Choice::Undercroft, "Undercroft"));
    let always = [(Choice::Online, "Online"), (Choice::Options, "Options"), (Choice::Exit, "Exit")];
    story.into_iter().chain(undercroft).chain(always).collect()
}

impl Title {
    pub(super) const FIRST: Self = Self { cursor: 0 };

    pub(super) fn step(&mut self, game: &mut Game, pack: &Pack, controls: Controls) {
        let choices = choices(pack);
        controls.move_cursor(game, &mut self.cursor, choices.len());
        if controls.0.direction().x != 0 && choices.len() > ROWS.into() {
            let across = self.cursor.checked_sub(ROWS).unwrap_or(self.cursor + ROWS);
            (self.cursor, game.sound) =
                (across.min(choices.len() as u8 - 1), Some(Sound::MenuMove));
        }
        if controls.confirms() {
            let next = match choices[usize::from(self.cursor)].0 {
                Choice::Play => Menu::Slots(Slots::default()),
                Choice::Undercroft => Menu::NewGame(NewGame::new(game, None)),
                Choice::Online => Menu::Online(OnlineMenu::FIRST),
                Choice::Options => Menu::Options(Options::default()),
                Choice::Exit => return game.wants_exit = true,
            };
            game.choose(Scene::Menu(next));
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas) {
        for (index, (_, label)) in (0..).zip(choices(canvas.pack)) {
            let (column, row) = (usize::from(index / ROWS), usize::from(index % ROWS));
            entry(canvas, 6 + 14 * column, 23 + 2 * row, index == self.cursor, label);
        }
    }
}
