//! Typing an address or a code with the d-pad.

use serde::{Deserialize, Serialize};

use super::{Controls, Menu, OnlineMenu, entry, footer, turn};
use crate::app::{Game, Plan, Scene};
use crate::content::Sound;
use crate::content::art::Icon;
use crate::net::Code;
use crate::present::Canvas;
use crate::sim::Buttons;

const SIGNS: [&[u8; COLUMNS]; 4] = [b"1234567890", b".:-ABCDEFG", b"HIJKLMNOPQ", b"RSTUVWXYZ_"];
const COLUMNS: usize = 10;
/// The row under the signs.
const ACTIONS: [&str; 3] = ["Back", "Clear", "Done"];
/// Characters that fit the box. Of a longer text, the end is shown.
const SHOWN: usize = 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Address,
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys {
    pub(super) field: Field,
    row: u8,
    column: u8,
    action: u8,
}

impl Keys {
    /// The cursor starts on Done, so that the last address is one press away.
    pub(super) fn of(field: Field) -> Self {
        Self { field, row: SIGNS.len() as u8, column: 0, action: 2 }
    }

    fn text(self, game: &mut Game) -> &mut String {
        match self.field {
            Field::Address => &mut game.settings.address,
            Field::Code => &mut game.online.code,
        }
    }

    pub(super) fn step(&mut self, game: &mut Game, controls: Controls) {
        controls.move_cursor(game, &mut self.row, SIGNS.len() + 1);
        let signs = SIGNS.get(usize::from(self.row));
        let (cursor, count) = match signs {
            Some(_) => (&mut self.column, COLUMNS),
            None => (&mut self.action, ACTIONS.len()),
        };
        turn(game, cursor, controls.0.direction().x, count);
        let text = self.text(game);
        match (signs, self.action) {
            _ if controls.0.contains(Buttons::START) => return self.finish(game),
            _ if controls.cancels() => drop(text.pop()),
            _ if !controls.confirms() => return,
            (Some(_), _) if text.len() >= Code::LIMIT => return,
            (Some(signs), _) => text.push(signs[usize::from(self.column)].into()),
            (None, 0) => {
                return game.back_to(Menu::Online(match self.field {
                    Field::Address => OnlineMenu::FIRST,
                    Field::Code => OnlineMenu::Typing(Self::of(Field::Address)),
                }));
            }
            (None, 1) => text.clear(),
            (None, _) => return self.finish(game),
        }
        game.sound = Some(Sound::Text);
    }

    fn finish(self, game: &mut Game) {
        // The address comes from the settings, which must not change what a replay does: so an empty
        // one is let through, and is reported by the call.
        let next = match (self.field, game.online.code.parse()) {
            (Field::Address, _) => OnlineMenu::Typing(Self::of(Field::Code)),
            (Field::Code, Ok(code)) => {
                game.plan(Plan::Join { address: game.settings.address.clone(), code });
                OnlineMenu::Calling
            }
            (Field::Code, Err(_)) => return game.sound = Some(Sound::Locked),
        };
        game.choose(Scene::Menu(Menu::Online(next)));
    }

    pub(super) fn draw(self, game: &Game, canvas: &mut Canvas) {
        let (title, text) = match self.field {
            Field::Address => ("The host's address", &game.settings.address),
            Field::Code => ("The host's code", &game.online.code),
        };
        canvas.heading(2, title);
        canvas.frame(2, 4, 28, 5);
        let mut end = 4;
        for sign in text.chars().skip(text.chars().count().saturating_sub(SHOWN)) {
            end = canvas.text(end, 6, sign);
        }
        if game.clock % 40 < 28 {
            canvas.icon(end, 6, Icon::SliderOn);
        }
        for (row, signs) in (0..).zip(SIGNS) {
            for (column, &sign) in (0..).zip(signs) {
                let (x, y) = (2 + 3 * usize::from(column), 11 + 2 * usize::from(row));
                canvas.text(x, y, char::from(sign));
                if (row, column) == (self.row, self.column) {
                    canvas.icon(x - 1, y, Icon::Cursor);
                }
            }
        }
        for (action, label) in (0..).zip(ACTIONS) {
            let is_chosen = usize::from(self.row) == SIGNS.len() && action == self.action;
            entry(
                canvas,
                6 + 8 * usize::from(action) + usize::from(action / 2),
                20,
                is_chosen,
                label,
            );
        }
        canvas.centred(24, "Start: done");
        footer(canvas, "Type", "Rub out");
    }
}
