//! The title screen.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{
    Context, Menu, NewGame, OnlineMenu, Options, Presses, Request, Response, Slots, entry,
};
use crate::app::Scene;
use crate::content::Pack;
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

    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        let choices = choices(context.pack);
        // An edit of the pack may have taken a choice away.
        let last = choices.len() as u8 - 1;
        self.cursor = self.cursor.min(last);
        presses.move_cursor(&mut self.cursor, choices.len());
        if presses.0.direction().x != 0 && last >= ROWS {
            self.cursor = self.cursor.checked_sub(ROWS).unwrap_or(self.cursor + ROWS).min(last);
        }
        if !presses.confirms() {
            return Response::NONE;
        }
        Response::choose(Scene::Menu(match choices[usize::from(self.cursor)].0 {
            Choice::Play => Menu::Slots(Slots::default()),
            Choice::Undercroft => Menu::NewGame(NewGame::new(context.game, None)),
            Choice::Online => Menu::Online(OnlineMenu::FIRST),
            Choice::Options => Menu::Options(Options::default()),
            Choice::Exit => return Response::NONE.with(Request::Exit),
        }))
    }

    pub(super) fn is_valid(self, pack: &Pack) -> bool {
        usize::from(self.cursor) < choices(pack).len()
    }

    pub(super) fn draw(self, canvas: &mut Canvas) {
        for (index, (_, label)) in (0..).zip(choices(canvas.pack)) {
            let (column, row) = (usize::from(index / ROWS), usize::from(index % ROWS));
            entry(canvas, 6 + 14 * column, 23 + 2 * row, index == self.cursor, label);
        }
    }
}
