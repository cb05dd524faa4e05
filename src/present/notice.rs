//! A message from outside the game, written over the status bar or the foot of a page.

use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use super::Canvas;
use crate::content::text_wrap::wrap;

/// The rows of the status bar that a notice may take.
pub(super) const BAR_ROWS: Range<usize> = 1..5;
/// The rows of a page that a notice may take. Even under a backdrop these have the font.
pub(super) const PAGE_ROWS: Range<usize> = 27..29;

const WIDTH: usize = Canvas::COLUMNS - 2;
const FRAMES_PER_LINE: usize = 100;
/// The rest of a longer message is left to standard error.
const MAX_LINES: usize = 8;

/// It goes away by itself once there has been time to read it.
#[derive(Clone, Debug, Default)]
pub struct Notice {
    lines: Arc<[String]>,
    age: usize,
}

impl Notice {
    /// A notice that is just going up. One with no text shows nothing.
    pub fn new(text: &str) -> Self {
        Self { lines: wrap(text, WIDTH).into_iter().take(MAX_LINES).collect(), age: 0 }
    }

    /// Whether it is on the screen.
    pub fn is_up(&self) -> bool {
        !self.lines.is_empty() && self.age < (self.lines.len() + 1) * FRAMES_PER_LINE
    }

    /// Draws one frame of it on the last of `rows`, a part at a time if it needs more.
    pub(super) fn draw(&mut self, canvas: &mut Canvas, rows: Range<usize>) {
        if !self.is_up() {
            return;
        }
        let line = (self.age / FRAMES_PER_LINE).min(self.lines.len() - 1);
        let part = self.lines.chunks(rows.len()).nth(line / rows.len()).unwrap_or_default();
        draw_lines(canvas, rows, part);
        self.age += 1;
    }
}

/// Writes `lines` in the middle of `rows`.
pub(super) fn draw_lines(canvas: &mut Canvas, rows: Range<usize>, lines: &[impl Display]) {
    // All the rows are cleared, since half a status bar is harder to read than none.
    for row in rows.clone() {
        canvas.text(0, row, format_args!("{:1$}", "", Canvas::COLUMNS));
    }
    for (line, row) in lines.iter().zip(rows.start + (rows.len() - lines.len()) / 2..) {
        canvas.centred(row, line);
    }
}
