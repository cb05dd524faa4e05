//! The options. Each takes effect at once.
//!
//! Where the cursor goes depends on presses alone, never on a setting or a device, so a recording
//! that passes through here plays alike for everyone.

mod controls;
mod rows;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Menu, Pause, Presses, Request, Response, entry, footer, turn};
use crate::app::Environment;
use crate::content::Sound;
use crate::content::art::Icon;
use crate::present::Canvas;
use crate::save::Settings;
use crate::sim::Buttons;
use controls::Chosen;
use rows::{Row, Value};

pub(super) use controls::in_force as draw_bindings;

/// The page with no rows is that of the controls.
const PAGES: [(&str, &[Row]); 4] =
    [("Video", rows::VIDEO), ("Sound", rows::SOUND), ("Play", rows::PLAY), ("Buttons", &[])];
const LABEL_COLUMN: usize = 4;
const VALUE_COLUMN: usize = 19;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    page: u8,
    /// 0 is on the names of the pages, and the lines follow.
    cursor: u8,
    chosen: Chosen,
    /// The pause screen to go back to, if not the title.
    from: Option<Pause>,
}

impl Options {
    pub(super) fn over(pause: Pause) -> Self {
        Self { from: Some(pause), ..Self::default() }
    }

    fn rows(self) -> &'static [Row] {
        PAGES[usize::from(self.page)].1
    }

    fn line(self) -> Option<usize> {
        usize::from(self.cursor).checked_sub(1)
    }

    pub(super) fn step(&mut self, presses: Presses) -> Response {
        let rows = self.rows();
        let sideways = presses.0.direction().x;
        let lines = if rows.is_empty() { Chosen::LINES } else { rows.len() };
        match self.line() {
            _ if presses.cancels() => Response::back_to(self.from.map_or(Menu::TITLE, Menu::Pause)),
            _ if presses.0.contains(Buttons::SELECT) => {
                self.cursor = 0;
                turn(&mut self.page, 1, PAGES.len())
            }
            _ if sideways == 0 && !presses.confirms() => {
                presses.move_cursor(&mut self.cursor, lines + 1)
            }
            None if sideways == 0 => turn(&mut self.cursor, 1, lines + 1),
            None => turn(&mut self.page, sideways, PAGES.len()),
            Some(line) => {
                let request = match rows.get(line) {
                    Some(row) => {
                        Some(Request::ChangeSetting(row.turn, if sideways < 0 { -1 } else { 1 }))
                    }
                    None => self.chosen.step(line, sideways),
                };
                Response { request, ..Response::sound(Sound::MenuMove) }
            }
        }
    }

    pub(super) fn is_valid(self) -> bool {
        usize::from(self.page) < PAGES.len()
            && self.chosen.is_valid()
            && self.from.is_none_or(Pause::is_valid)
    }

    pub(super) fn draw(self, environment: &Environment, canvas: &mut Canvas) {
        canvas.heading(2, "Options");
        canvas.frame(1, 5, 30, 19);
        let mut column = 3;
        for (page, (name, _)) in (0..).zip(PAGES) {
            let end = canvas.text(column, 4, name);
            if page == self.page {
                // The frame opens under the name of its page, like a tab.
                canvas.text(column, 5, format_args!("{:1$}", "", name.len()));
                if self.cursor == 0 {
                    arrows(canvas, 4, column..end);
                }
            }
            column = end + 2;
        }
        let mut help = "";
        for (index, row) in self.rows().iter().enumerate() {
            let is_chosen = self.line() == Some(index);
            draw_row(canvas, 8 + 2 * index, row, &environment.settings, is_chosen);
            help = if is_chosen { row.help } else { help };
        }
        if self.rows().is_empty() {
            help = self.chosen.draw(environment, canvas, self.line());
        }
        canvas.centred(25, if self.cursor == 0 { "← → turn the page" } else { help });
        footer(canvas, if self.cursor == 0 { "Open" } else { "Change" }, "Back");
    }
}

fn draw_row(canvas: &mut Canvas, at: usize, row: &Row, settings: &Settings, is_chosen: bool) {
    entry(canvas, LABEL_COLUMN, at, is_chosen, row.label);
    let end = match (row.value)(settings) {
        Value::Word(word) => canvas.text(VALUE_COLUMN, at, word),
        Value::Percent(percent) => canvas.text(VALUE_COLUMN, at, format_args!("{percent}%")),
        Value::Slider(level) => {
            for notch in 0..Settings::TOP {
                let icon = if notch < level { Icon::SliderOn } else { Icon::SliderOff };
                canvas.icon(VALUE_COLUMN + usize::from(notch), at, icon);
            }
            VALUE_COLUMN + usize::from(Settings::TOP)
        }
    };
    if is_chosen {
        arrows(canvas, at, VALUE_COLUMN..end);
    }
}

/// Shows that left and right change what is written in these columns.
fn arrows(canvas: &mut Canvas, row: usize, columns: Range<usize>) {
    canvas.text(columns.start - 1, row, '←');
    canvas.text(columns.end, row, '→');
}
