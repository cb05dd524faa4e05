//! The panel in which speeches are read. It takes the place of the status bar and the top of the field.
//!
//! Its rows are the bar's, and two more. Splits show a blank row between them, since the nametables
//! have none to spare.

use super::field::RING_LINES;
use super::{BACKGROUND, BOTH_LAYERS, Canvas, View};
use crate::content::art::{Animation, Icon};
use crate::content::text_wrap::{LINE_WIDTH, PAGE_LINES, PORTRAIT_COLUMNS};
use crate::content::{Id, Speech, Xy};
use crate::nes::{FramePlan, Scroll, Split};
use crate::sim::{Hero, Talk};

const HEADING_ROW: usize = 1;
/// The rows of the bar that hold lines and choices. Row 5 is left blank for the status bar, so that
/// closing the panel is no more than a frame can send.
const ROWS: [usize; 5] = [2, 3, 4, 6, 7];
const TEXT_COLUMN: usize = 2;
const GOLD_COLUMN: usize = 25;
/// The scanline under the heading.
const TOP: i32 = 16;
/// Blank scanlines above each row, and under the last.
const GAP: i32 = 4;
const PITCH: i32 = 8 + GAP;
const BLINK_PERIOD: u32 = 40;
const BLINK_ON_FRAMES: u32 = 28;

/// What a hero on this screen is reading.
#[derive(Clone, Copy)]
pub(super) struct Panel<'a> {
    talk: Talk,
    speech: &'a Speech,
    lines: &'a [String],
    /// How many choices are on the screen.
    choices: usize,
    /// The speaker's portrait and how far it has played, if this room can show it.
    pub portrait: Option<(Id<Animation>, u32)>,
}

impl<'a> Panel<'a> {
    /// The middle of the portrait, on the screen.
    pub const PORTRAIT_CENTRE: Xy = Xy::new(32, 35);

    pub fn of(view: &View<'a>) -> Option<Self> {
        let (hero, talk) = view.local_heroes().find_map(|it| Some((it, Hero::talk(it)?)))?;
        let speech = talk.speech(view.pack);
        let lines = talk.lines(view.pack);
        let offered = if talk.is_asking(view.pack) { speech.choices.len() } else { 0 };
        // It moves only while the words come, like a mouth.
        let clock = if talk.is_page_shown(view.pack) { 0 } else { hero.clock.into() };
        let portrait = speech.portrait.filter(|it| view.def.portraits.contains(it));
        let choices = offered.min(ROWS.len() - lines.len());
        Some(Self { talk, speech, lines, choices, portrait: portrait.map(|it| (it, clock)) })
    }

    /// A portrait takes one more, so that no sprite of the field reaches up to its scanlines.
    fn rows(&self) -> usize {
        (self.lines.len() + self.choices).max(PAGE_LINES + usize::from(self.portrait.is_some()))
    }

    /// The first scanline of the field.
    pub fn bottom(&self) -> i32 {
        TOP + self.rows() as i32 * PITCH + GAP
    }

    /// A scanline from which the panel is blank, so that the field's banks can come in.
    pub fn bank_line(&self) -> i32 {
        self.bottom() - GAP + 1
    }

    pub fn add_splits(&self, plan: &mut FramePlan) {
        let blank = Some(Scroll { x: 0, y: RING_LINES as u8 });
        for index in 0..=self.rows() {
            let line = (TOP + index as i32 * PITCH) as u8;
            let has_sprites = self.portrait.is_some() && index < PAGE_LINES;
            let mask = Some(if has_sprites { BOTH_LAYERS } else { BACKGROUND });
            plan.splits.push(Split { line, scroll: blank, mask, ..Split::default() });
            if let Some(&row) = ROWS[..self.rows()].get(index) {
                let scroll = Some(Canvas::scroll_to_bar_row(row));
                plan.splits.push(Split { line: line + GAP as u8, scroll, ..Split::default() });
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, gold: u16, frame: u32) {
        ROWS[..self.rows()].iter().for_each(|&row| canvas.clear_row(row));
        self.heading(canvas, gold);
        let mut shown = usize::from(self.talk.shown);
        for (line, row) in self.lines.iter().zip(ROWS) {
            canvas.text(self.left(), row, format_args!("{line:.shown$}"));
            shown = shown.saturating_sub(line.chars().count());
        }
        let is_blink_on = frame % BLINK_PERIOD < BLINK_ON_FRAMES;
        if self.choices > 0 {
            self.list(canvas, is_blink_on);
        } else if self.talk.is_page_shown(canvas.pack) && is_blink_on {
            canvas.icon(TEXT_COLUMN + LINE_WIDTH, ROWS[PAGE_LINES - 1], Icon::More);
        }
    }

    fn left(&self) -> usize {
        TEXT_COLUMN + self.speech.portrait.map_or(0, |_| PORTRAIT_COLUMNS)
    }

    fn heading(&self, canvas: &mut Canvas, gold: u16) {
        let Speech { speaker, choices, .. } = self.speech;
        let shows_gold = choices.iter().any(|choice| choice.cost > 0);
        let length = speaker.chars().count();
        if shows_gold && (Canvas::COLUMNS + length) / 2 > GOLD_COLUMN {
            // In the middle, the name would run into the gold.
            canvas.heading(HEADING_ROW, "");
            let column = GOLD_COLUMN.saturating_sub(length + 1);
            canvas.text(column, HEADING_ROW, format_args!(" {speaker}"));
        } else {
            canvas.heading(HEADING_ROW, speaker);
        }
        if shows_gold {
            canvas.text(GOLD_COLUMN, HEADING_ROW, format_args!("  {gold:<3}"));
            canvas.icon(GOLD_COLUMN + 1, HEADING_ROW, Icon::Gold);
        }
    }

    /// The choices, one to a row. Those that do not fit come a screenful at a time.
    fn list(&self, canvas: &mut Canvas, is_blink_on: bool) {
        const PRICE_COLUMN: usize = TEXT_COLUMN + LINE_WIDTH - 4;
        let all = &self.speech.choices;
        let picked = self.talk.choice.map(usize::from);
        let first = picked.map_or(0, |index| index - index % self.choices);
        let rows = &ROWS[self.lines.len()..][..self.choices];
        for ((index, choice), &row) in all.iter().enumerate().skip(first).zip(rows) {
            if Some(index) == picked {
                canvas.icon(self.left(), row, Icon::Cursor);
            }
            let end = canvas.text(self.left() + 2, row, &choice.label);
            if choice.cost > 0 && end < PRICE_COLUMN {
                canvas.icon(PRICE_COLUMN, row, Icon::Gold);
                canvas.text(PRICE_COLUMN + 1, row, format_args!("{:>3}", choice.cost));
            }
        }
        // It points down the list until one is picked, and while there are more below.
        let has_more = picked.is_none() || first + self.choices < all.len();
        if has_more && is_blink_on {
            let row = rows[if picked.is_none() { 0 } else { rows.len() - 1 }];
            let column = if picked.is_none() { self.left() } else { TEXT_COLUMN + LINE_WIDTH };
            canvas.icon(column, row, Icon::More);
        }
    }
}
