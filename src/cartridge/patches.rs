//! The recording's format: each frame is the patches that turn the last frame's RAM into its own.

use super::BANK_BYTES;
use super::player::{RAM_BYTES, RamImage, symbol};

/// A patch's length and address.
const HEADER_BYTES: usize = 3;
/// The player indexes a whole patch, and steps past it, with one 8-bit register.
const MAX_PATCH_BYTES: usize = 255 - HEADER_BYTES;

/// Frames packed into banks of program ROM.
pub struct PatchStream {
    bytes: Vec<u8>,
    /// What the player's RAM is known to hold after the frames so far.
    ram: RamImage,
}

impl PatchStream {
    pub fn new() -> Self {
        Self { bytes: Vec::new(), ram: [None; RAM_BYTES] }
    }

    /// Adds a frame. If the stream would then need more than `banks`, it is left as it was.
    pub fn try_push(&mut self, wanted: &RamImage, banks: usize) -> bool {
        let old_length = self.bytes.len();
        let after: RamImage = std::array::from_fn(|at| wanted[at].or(self.ram[at]));
        let mut from = 0;
        while let Some((start, end)) = self.next_patch(from, &after) {
            let address = (start as u16).wrapping_sub(HEADER_BYTES as u16);
            let mut patch = vec![(end - start) as u8];
            patch.extend(address.to_le_bytes());
            patch.extend(after[start..end].iter().flatten());
            self.append(&patch);
            from = end;
        }
        self.append(&[symbol("END_OF_FRAME") as u8]);

        let fits = self.bytes.len() < banks * BANK_BYTES;
        if fits {
            self.ram = after;
        } else {
            self.bytes.truncate(old_length);
        }
        fits
    }

    /// The finished stream, which ends by starting again.
    pub fn looped(&self) -> Vec<u8> {
        [&self.bytes[..], &[symbol("REWIND") as u8]].concat()
    }

    /// The next stretch of RAM to write. It spans unchanged bytes where that is shorter than a new
    /// header, but never unknown ones, which may be in use.
    fn next_patch(&self, from: usize, after: &RamImage) -> Option<(usize, usize)> {
        let changes = |at: usize| after[at] != self.ram[at];
        let start = (from..RAM_BYTES).find(|&at| changes(at))?;
        let mut end = start + 1;
        for at in (start..RAM_BYTES).take(MAX_PATCH_BYTES) {
            if after[at].is_none() || at > end + HEADER_BYTES {
                break;
            }
            if changes(at) {
                end = at + 1;
            }
        }
        Some((start, end))
    }

    /// Keeps `item` within one bank, and always leaves room after it for a command.
    fn append(&mut self, item: &[u8]) {
        if self.bytes.len() % BANK_BYTES + item.len() >= BANK_BYTES {
            self.bytes.push(symbol("NEXT_BANK") as u8);
            self.bytes.resize(self.bytes.len().next_multiple_of(BANK_BYTES), 0);
        }
        self.bytes.extend(item);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn image(bytes: &[u8]) -> RamImage {
        std::array::from_fn(|at| bytes.get(at.wrapping_sub(0x103)).copied())
    }

    #[test]
    fn only_changes_are_stored_and_near_ones_share_a_patch() {
        let mut stream = PatchStream::new();
        stream.try_push(&image(&[0; 10]), 1);
        let first_frame = stream.bytes.len();
        stream.try_push(&image(&[1, 0, 0, 0, 2, 0, 0, 0, 0, 3]), 1);
        assert_eq!(stream.bytes[first_frame..], [5, 0, 1, 1, 0, 0, 0, 2, 1, 9, 1, 3, 0]);
    }

    #[test]
    fn a_frame_that_does_not_fit_leaves_no_trace() {
        let mut stream = PatchStream::new();
        let frames = (0..=255).take_while(|&n| stream.try_push(&image(&[n; 200]), 1)).count();
        assert_eq!(frames, BANK_BYTES / 204);
        assert_eq!(stream.looped().len(), frames * 204 + 1);
    }
}
