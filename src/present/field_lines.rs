//! Works out the scroll, banks and mask of each line of the field, and the splits that make them.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::field::RING_LINES;
use super::lighting::Tints;
use super::scenery::{RING_CELLS, Scenery};
use super::screen_effects::Running;
use super::{BAR_LINES, View};
use crate::content::{CELL, Xy};
use crate::nes::{FramePlan, HEIGHT, Mask, Scroll, Split};

const RING_WIDTH: i32 = RING_CELLS * CELL;

/// All that decides how the field's lines are shown in one frame.
pub(super) struct FieldLines<'a> {
    pub view: &'a View<'a>,
    /// The pixel of the room at the top left of the field, and the scroll that shows it.
    pub corner: Xy,
    pub ring: Scroll,
    pub layers: Mask,
    pub banks: [u16; 2],
    pub scenery: &'a Scenery<'a>,
    /// The line of the ring that holds the top of the large figure.
    pub figure_line: i32,
    /// The effects whose waves show.
    pub waving: &'a [Running],
    pub tints: Tints,
    /// Rows of cells that are black, because their tiles have yet to arrive.
    pub hidden_rows: Range<i32>,
}

/// The scroll and banks of a line whose background shows.
#[derive(Clone, Copy)]
struct Background {
    scroll: Scroll,
    banks: [u16; 2],
}

/// How much of the effects is shown. Where splits are short, they are made coarser.
#[derive(Clone, Copy)]
struct Detail {
    /// The lines that a wave moves as one, or 0 for no waves.
    wave_lines: i32,
    has_tints: bool,
}

type Splits = ArrayVec<Split, { FramePlan::MAX_SPLITS }>;

impl FieldLines<'_> {
    /// Adds the splits that show the field from `first_line` down, within what the plan has left.
    /// The field's banks come in at `bank_line`, so the lines from there to `first_line` must be blank.
    pub fn add_splits(&self, bank_line: i32, first_line: i32, plan: &mut FramePlan) {
        let split = |line: i32| Split { line: line as u8, ..Split::default() };
        if self.is_plain() {
            let y = (i32::from(self.ring.y) + first_line - BAR_LINES) % RING_LINES;
            let scroll = |y: i32| Some(Scroll { y: y as u8, ..self.ring });
            plan.splits.push(Split { background_banks: Some(self.banks), ..split(bank_line) });
            plan.splits.push(Split {
                scroll: scroll(y),
                mask: Some(self.layers),
                ..split(first_line)
            });
            let wrap = first_line + RING_LINES - y;
            if wrap < HEIGHT as i32 {
                plan.splits.push(Split { scroll: scroll(0), ..split(wrap) });
            }
            return;
        }
        let with_tints =
            [1, 2, 3, 4, 6, 8, 12, 16, 0].map(|wave_lines| Detail { wave_lines, has_tints: true });
        let details = with_tints.into_iter().chain([Detail { wave_lines: 0, has_tints: false }]);
        let spare = plan.splits.remaining_capacity();
        let mut attempts =
            details.filter_map(|detail| self.splits(bank_line, first_line, detail, spare));
        plan.splits.extend(attempts.next().into_iter().flatten());
    }

    fn is_plain(&self) -> bool {
        let effects = &self.view.pack.screen_effects;
        self.scenery.large_actor.is_none()
            && self.scenery.bands.is_empty()
            && self.tints.is_empty()
            && self.hidden_rows.is_empty()
            && self.waving.iter().all(|it| effects[it.id].wave.is_none())
    }

    /// The splits at one level of detail, unless they are more than `spare`.
    fn splits(
        &self,
        bank_line: i32,
        first_line: i32,
        detail: Detail,
        spare: usize,
    ) -> Option<Splits> {
        let lines = first_line..HEIGHT as i32;
        let banks_from = |line: i32| {
            (line..lines.end).find_map(|it| self.background(it, detail)).map(|it| it.banks)
        };
        let mut splits = Splits::new();
        let mut push = |split: Split| (splits.len() < spare).then(|| splits.push(split));
        let mut banks = banks_from(first_line).unwrap_or(self.banks);
        push(Split { line: bank_line as u8, background_banks: Some(banks), ..Split::default() })?;

        let mut mask = None;
        // What the next line shows if nothing is written.
        let mut following = None;
        for line in lines.clone() {
            let background = self.background(line, detail);
            let mut wanted = self.layers | self.tint(line, detail);
            if background.is_none() {
                wanted.remove(Mask::BACKGROUND);
            }
            let mut split = Split { line: line as u8, ..Split::default() };
            split.mask = Some(wanted).filter(|_| mask.replace(wanted) != Some(wanted));
            split.scroll =
                background.map(|it| it.scroll).filter(|&scroll| Some(scroll) != following);
            // One horizontal blank has no room for both, so banks change as a black stretch begins.
            if background.is_none() && following.is_some() {
                let next = banks_from(line).unwrap_or(banks);
                split.background_banks =
                    Some(next).filter(|_| std::mem::replace(&mut banks, next) != next);
            }
            following = background.map(|it| Scroll { y: it.scroll.y + 1, ..it.scroll });
            if split.mask.is_some() || split.scroll.is_some() {
                push(split)?;
            }
        }
        Some(splits)
    }

    /// The line of the room that a line of the screen shows.
    fn in_room(&self, line: i32) -> i32 {
        self.corner.y + line - BAR_LINES
    }

    fn background(&self, line: i32, detail: Detail) -> Option<Background> {
        let y = self.in_room(line);
        let row = y.div_euclid(CELL);
        if self.hidden_rows.contains(&row) {
            return None;
        }
        let sway = self.sway(line, detail);
        let scroll = |x: i32, y: i32| Scroll {
            x: x.rem_euclid(RING_WIDTH) as u16,
            y: y.rem_euclid(RING_LINES) as u8,
        };
        if let Some(large_actor) =
            self.scenery.large_actor.as_ref().filter(|it| it.art.rows.contains(&row))
        {
            let art = large_actor.art;
            let within = Xy::new(self.corner.x - sway, y) - large_actor.top_left;
            // The first and last line of its rows stay black, for the changes of banks.
            let shows = (art.rows.start * CELL + 1..art.rows.end * CELL - 1).contains(&y)
                && (0..art.size.y).contains(&within.y)
                && (-RING_WIDTH / 2..art.size.x).contains(&within.x);
            let scroll = scroll(within.x, self.figure_line + within.y);
            return shows.then_some(Background { scroll, banks: large_actor.banks });
        }
        let band = self.scenery.bands.iter().find(|band| band.rows.contains(&row));
        let x = i32::from(self.ring.x) + band.map_or(0, |band| band.left - self.corner.x) - sway;
        let scroll = scroll(x, i32::from(self.ring.y) + line - BAR_LINES);
        Some(Background { scroll, banks: self.banks })
    }

    /// How far a line is moved to the right, by the last wave that covers it.
    fn sway(&self, line: i32, Detail { wave_lines, .. }: Detail) -> i32 {
        let y = self.in_room(line);
        let offset = self.waving.iter().rev().find_map(|running| {
            let effect = &self.view.pack.screen_effects[running.id];
            let wave = effect.wave.filter(|_| wave_lines > 0 && effect.lines.contains(&y))?;
            Some(wave.offset(y - y.rem_euclid(wave_lines), running.age))
        });
        offset.unwrap_or(0)
    }

    fn tint(&self, line: i32, detail: Detail) -> Mask {
        let y = self.in_room(line);
        let tints = self.tints.iter().filter(|tint| detail.has_tints && tint.lines.contains(&y));
        Mask::from_bits_retain(tints.fold(0, |bits, tint| bits | tint.bits))
    }
}
