//! Typing an address or a code with the d-pad.

use serde::{Deserialize, Serialize};

use super::{Context, Menu, OnlineMenu, Presses, Request, Response, entry, footer, turn};
use crate::app::Scene;
use crate::content::Sound;
use crate::content::art::Icon;
use crate::net::Code;
use crate::present::Canvas;
use crate::sim::Buttons;

const SIGNS: [&[u8; COLUMNS]; 4] = [b"1234567890", b".:-ABCDEFG", b"HIJKLMNOPQ", b"RSTUVWXYZ_"];
const COLUMNS: usize = 10;
/// The row under the signs.
const ACTIONS: [&str; 3] = ["Back", "Clear", "Done"];
const BACK: u8 = 0;
const CLEAR: u8 = 1;
const DONE: u8 = 2;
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

/// A change to a text that is being typed.
#[derive(Clone, Copy)]
pub enum Edit {
    Add(char),
    Backspace,
    Clear,
}

impl Edit {
    pub fn apply(self, text: &mut String) {
        match self {
            Self::Add(sign) => text.extend((text.len() < Code::LIMIT).then_some(sign)),
            Self::Backspace => drop(text.pop()),
            Self::Clear => text.clear(),
        }
    }
}

impl Keys {
    /// The cursor starts on Done, so that the last address is one press away.
    pub(super) fn of(field: Field) -> Self {
        Self { field, row: SIGNS.len() as u8, column: 0, action: DONE }
    }

    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        presses.move_cursor(&mut self.row, SIGNS.len() + 1);
        let signs = SIGNS.get(usize::from(self.row));
        let (cursor, count) = match signs {
            Some(_) => (&mut self.column, COLUMNS),
            None => (&mut self.action, ACTIONS.len()),
        };
        turn(cursor, presses.0.direction().x, count);
        let edit = match (signs, self.action) {
            _ if presses.0.contains(Buttons::START) => return self.finish(context),
            _ if presses.cancels() => Edit::Backspace,
            _ if !presses.confirms() => return Response::NONE,
            (Some(signs), _) => Edit::Add(signs[usize::from(self.column)].into()),
            (None, BACK) => {
                return Response::back_to(Menu::Online(match self.field {
                    Field::Address => OnlineMenu::FIRST,
                    Field::Code => OnlineMenu::Typing(Self::of(Field::Address)),
                }));
            }
            (None, CLEAR) => Edit::Clear,
            (None, _) => return self.finish(context),
        };
        Response::sound(Sound::Text).with(Request::Type(self.field, edit))
    }

    fn finish(self, context: Context) -> Response {
        let choose = |next| Response::choose(Scene::Menu(Menu::Online(next)));
        // The address comes from the settings, which must not change what a replay does: so an
        // empty one is let through, and is reported by the call.
        match (self.field, context.environment.online.code.parse()) {
            (Field::Address, _) => choose(OnlineMenu::Typing(Self::of(Field::Code))),
            (Field::Code, Ok(code)) => choose(OnlineMenu::Calling).with(Request::Join(code)),
            (Field::Code, Err(_)) => Response::sound(Sound::Locked),
        }
    }

    pub(super) fn is_valid(self) -> bool {
        usize::from(self.column) < COLUMNS
    }

    pub(super) fn draw(self, context: Context, canvas: &mut Canvas) {
        let Context { game, environment, .. } = context;
        let (title, text) = match self.field {
            Field::Address => ("The host's address", &environment.settings.address),
            Field::Code => ("The host's code", &environment.online.code),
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
