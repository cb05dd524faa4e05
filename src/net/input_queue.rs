//! The host's jitter buffer for one client's input frames.
//!
//! Exactly one is played a tick, however many arrive, so no client can move faster. The client is
//! asked to gain or lose frames until a few stay buffered.

use std::collections::VecDeque;

use super::DisconnectReason;
use super::wire::{InputFrame, InputPacket};

/// Ticks over which the buffer's lowest level is measured.
const WINDOW: u32 = 60;
/// A client whose buffer never falls to this level is further ahead than it need be.
pub(super) const TARGET_BUFFER: usize = 3;
/// The most frames that a client is asked to lose in one window.
const MAX_SLOWDOWN: usize = 4;
/// More than this is the backlog of an outage, which is skipped instead of played late.
const MAX_BACKLOG: usize = 24;
/// Ticks for which the last input frame is repeated when the buffer is empty.
const REPEAT_TICKS: u32 = 12;

#[derive(Debug, Default)]
pub(super) struct InputQueue {
    pub played: u32,
    pub clock_adjustment: i32,
    waiting: VecDeque<InputFrame>,
    last: Option<InputFrame>,
    empty_ticks: u32,
    fewest: Option<usize>,
    ticks: u32,
}

impl InputQueue {
    /// Takes the input frames of `packet` that are new.
    pub fn receive(&mut self, packet: &InputPacket) -> Result<(), DisconnectReason> {
        // A client drops only input frames that a snapshot has confirmed.
        let behind = self.played.checked_sub(packet.first).ok_or(DisconnectReason::Malformed)?;
        self.waiting.extend(packet.inputs.iter().skip(behind as usize + self.waiting.len()));
        Ok(())
    }

    /// The input frame for this tick.
    pub fn next(&mut self) -> InputFrame {
        let mut skipped_command = None;
        if self.waiting.len() > MAX_BACKLOG {
            let skipped = self.waiting.drain(..self.waiting.len() - TARGET_BUFFER);
            self.played += skipped.len() as u32;
            skipped_command = skipped.rev().find_map(|input_frame| input_frame.command);
        }
        let input_frame = self.waiting.pop_front();
        self.pace();
        let Some(input_frame) = input_frame else {
            self.empty_ticks += 1;
            return self
                .last
                .filter(|_| self.empty_ticks <= REPEAT_TICKS)
                .unwrap_or(InputFrame::AWAY);
        };
        self.played += 1;
        self.empty_ticks = 0;
        self.last = Some(InputFrame { command: None, ..input_frame });
        InputFrame { command: input_frame.command.or(skipped_command), ..input_frame }
    }

    fn pace(&mut self) {
        // Neither the wait for the first input frame nor an outage says anything about the client's
        // clock.
        if self.last.is_none() || self.empty_ticks > REPEAT_TICKS {
            return;
        }
        let fewest = self.fewest.take().unwrap_or(usize::MAX).min(self.waiting.len());
        self.ticks += 1;
        if !self.ticks.is_multiple_of(WINDOW) {
            self.fewest = Some(fewest);
        } else if fewest == 0 {
            self.clock_adjustment += 1;
        } else {
            self.clock_adjustment -= fewest.saturating_sub(TARGET_BUFFER).min(MAX_SLOWDOWN) as i32;
        }
    }
}
