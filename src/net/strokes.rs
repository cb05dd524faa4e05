//! One client's strokes, waiting their turn at the host.
//!
//! Exactly one is played a tick, however many arrive, so no client can move faster. A few are kept
//! in hand against jitter and loss, and the client is nudged until that is so.

use std::collections::VecDeque;

use super::Farewell;
use super::wire::{Report, Stroke};

/// Ticks over which the fewest strokes in hand is measured.
const WINDOW: u32 = 60;
/// With more than this always in hand, the client is needlessly far ahead.
pub(super) const SPARE: usize = 3;
/// The most frames that a client is asked to lose in one window.
const LONGEST_WAIT: usize = 4;
/// More than this is the backlog of an outage, which is skipped instead of played late.
const BACKLOG: usize = 24;
/// Ticks for which the last pad stands in for strokes that have not come.
const COASTING: u32 = 12;

#[derive(Debug, Default)]
pub(super) struct Strokes {
    pub played: u32,
    pub nudge: i32,
    waiting: VecDeque<Stroke>,
    last: Option<Stroke>,
    starved: u32,
    fewest: Option<usize>,
    ticks: u32,
}

impl Strokes {
    /// Takes the strokes of `report` that are new.
    pub fn receive(&mut self, report: &Report) -> Result<(), Farewell> {
        // A client forgets only strokes that it was told were played.
        let behind = self.played.checked_sub(report.first).ok_or(Farewell::Malformed)?;
        self.waiting.extend(report.strokes.iter().skip(behind as usize + self.waiting.len()));
        Ok(())
    }

    /// The stroke for this tick.
    pub fn next(&mut self) -> Stroke {
        let mut skipped_wish = None;
        if self.waiting.len() > BACKLOG {
            let skipped = self.waiting.drain(..self.waiting.len() - SPARE);
            self.played += skipped.len() as u32;
            skipped_wish = skipped.rev().find_map(|stroke| stroke.wish);
        }
        let stroke = self.waiting.pop_front();
        self.pace();
        let Some(stroke) = stroke else {
            self.starved += 1;
            return self.last.filter(|_| self.starved <= COASTING).unwrap_or(Stroke::AWAY);
        };
        (self.played, self.starved) = (self.played + 1, 0);
        self.last = Some(Stroke { wish: None, ..stroke });
        Stroke { wish: stroke.wish.or(skipped_wish), ..stroke }
    }

    fn pace(&mut self) {
        // Neither the wait for the first stroke nor an outage says anything about the client's clock.
        if self.last.is_none() || self.starved > COASTING {
            return;
        }
        let fewest = self.fewest.take().unwrap_or(usize::MAX).min(self.waiting.len());
        self.ticks += 1;
        if !self.ticks.is_multiple_of(WINDOW) {
            self.fewest = Some(fewest);
        } else if fewest == 0 {
            self.nudge += 1;
        } else {
            self.nudge -= fewest.saturating_sub(SPARE).min(LONGEST_WAIT) as i32;
        }
    }
}
