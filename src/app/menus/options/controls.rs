//! The page on which keys and buttons are rebound. The front end asks for the new control.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{LABEL_COLUMN, Request, arrows, entry};
use crate::app::{Environment, Rebinding};
use crate::present::Canvas;
use crate::save::settings::{Action, Device};
use crate::sim::{PLAYERS, PlayerId};

/// Where the names of controls are written.
const NAMES: Range<usize> = 12..30;
const LINES_SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Player,
    Device,
    Action(Action),
    All,
    Reset,
}

/// Whose controls are on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Chosen {
    player: PlayerId,
    is_keyboard: bool,
}

impl Line {
    fn at(index: usize) -> Self {
        let actions = Action::ALL.map(Self::Action);
        let mut lines = [Self::Player, Self::Device].into_iter().chain(actions).chain([Self::All]);
        lines.nth(index).unwrap_or(Self::Reset)
    }
}

impl Chosen {
    pub const LINES: usize = Action::ALL.len() + 4;

    fn device(self, pad: Option<Device<'_>>) -> Option<Device<'_>> {
        if self.is_keyboard { Some(Device::Keyboard) } else { pad }
    }

    /// Answers a press on a line: left or right, or else a confirmation.
    pub fn step(&mut self, line: usize, sideways: i32) -> Option<Request> {
        let player = self.player;
        let is_pad = !self.is_keyboard;
        let rebind = |action| Some(Request::Rebind(Rebinding { player, is_pad, action }));
        match Line::at(line) {
            Line::Player => {
                let by = if sideways < 0 { PLAYERS as PlayerId - 1 } else { 1 };
                self.player = (player + by) % PLAYERS as PlayerId;
                None
            }
            Line::Device => {
                self.is_keyboard = is_pad;
                None
            }
            _ if sideways != 0 => None,
            Line::Action(action) => rebind(Some(action)),
            Line::All => rebind(None),
            Line::Reset => Some(Request::ResetBindings { player, is_pad }),
        }
    }

    pub fn is_valid(self) -> bool {
        usize::from(self.player) < PLAYERS
    }

    /// Draws the page, and returns the help for the line that the cursor is on.
    pub fn draw(
        self,
        environment: &Environment,
        canvas: &mut Canvas,
        cursor: Option<usize>,
    ) -> &'static str {
        let device = self.device(environment.devices.pad(self.player));
        let first =
            cursor.unwrap_or(0).saturating_sub(LINES_SHOWN / 2).min(Self::LINES - LINES_SHOWN);
        if first > 0 {
            canvas.text(29, 6, '↑');
        }
        if first + LINES_SHOWN < Self::LINES {
            canvas.text(29, 22, '↓');
        }
        for (index, row) in (first..first + LINES_SHOWN).zip((7..).step_by(2)) {
            let line = Line::at(index);
            let is_chosen = cursor == Some(index);
            let label = match line {
                Line::Player => "Player",
                Line::Device => "Device",
                Line::Action(action) => action.label(),
                Line::All => "Set each in turn",
                Line::Reset => "Back to standard",
            };
            entry(canvas, LABEL_COLUMN, row, is_chosen, label);
            let end = match (line, device) {
                (Line::Player, _) => canvas.text(NAMES.start, row, self.player + 1),
                (Line::Device, Some(device)) => {
                    canvas.text(NAMES.start, row, format_args!("{:.17}", title(device)))
                }
                (Line::Device, None) => canvas.text(NAMES.start, row, "Pad (none yet)"),
                (Line::Action(action), Some(device)) => {
                    let bound = environment.settings.controls.names(self.player, device, action);
                    list(canvas, NAMES, row, bound);
                    continue;
                }
                _ => continue,
            };
            if is_chosen {
                arrows(canvas, row, NAMES.start..end);
            }
        }
        match cursor.map(Line::at) {
            Some(Line::Player) => "Each has keys and a pad",
            Some(Line::Device) => "The pad, or the keyboard",
            Some(Line::Action(Action::Rewind)) => "Or hold dash and B together",
            Some(Line::Action(Action::Tool)) => "Or hold Start, and press ← →",
            Some(Line::Action(_)) => "A button in use is swapped",
            Some(Line::All) => "Asks for up, down and so on",
            Some(Line::Reset) | None => "Forgets the changes to these",
        }
    }
}

fn title(device: Device<'_>) -> &str {
    match device {
        Device::Keyboard => "Keyboard",
        Device::Pad(model, _) => model,
    }
}

/// Writes as many of `names` as fit in these columns.
fn list<'a>(
    canvas: &mut Canvas,
    columns: Range<usize>,
    row: usize,
    mut names: impl Iterator<Item = &'a str>,
) {
    let first = format_args!("{:.1$}", names.next().unwrap_or("-"), columns.len());
    let mut column = canvas.text(columns.start, row, first);
    for name in names {
        if column + 2 + name.len() <= columns.end {
            column = canvas.text(column, row, format_args!(", {name}"));
        }
    }
}

/// Fills the pause screen's frame with the bindings of the pad that `player` holds, or else of the
/// keyboard. The device is named in the row after `rows`.
pub(in crate::app::menus) fn in_force(
    environment: &Environment,
    canvas: &mut Canvas,
    player: PlayerId,
    rows: Range<usize>,
) {
    let device = environment.devices.pad(player).unwrap_or(Device::Keyboard);
    let bound = |action| environment.settings.controls.names(player, device, action);
    let (directions, others) = Action::ALL.split_at(4);
    for ((index, &action), arrow) in directions.iter().enumerate().zip(['↑', '↓', '←', '→'])
    {
        let (column, row) = (LABEL_COLUMN + index % 2 * 13, rows.start + index / 2 * 2);
        canvas.text(column, row, arrow);
        list(canvas, column + 2..column + 13, row, bound(action));
    }
    for (&action, row) in others.iter().zip((rows.start + 4..).step_by(2)) {
        canvas.text(LABEL_COLUMN, row, action.label());
        list(canvas, NAMES, row, bound(action));
    }
    canvas.centred(rows.end, format_args!(" {:.26} ", title(device)));
}
