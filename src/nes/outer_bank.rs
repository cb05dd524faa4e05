//! The outer bank registers of the GA23C, an MMC3 clone that reaches more than 256 KiB of CHR ROM.
//!
//! Its PRG registers are stored and have no effect, because no 6502 runs here. See
//! <https://www.nesdev.org/wiki/INES_Mapper_045>.

use serde::{Deserialize, Serialize};

use super::register::{OUTER_BANK, OUTER_RESET};

/// The address bits that the outer registers decode.
const REGISTER_BITS: u16 = 0xF001;
/// In the third register: all eight bits of the MMC3's bank numbers count.
const WHOLE_MMC3_BANK: u8 = 0x0F;
/// In the fourth register: further writes are ignored.
const LOCK: u8 = 0x40;

/// Four registers behind one address, which writes fill in turn. Every value of it is valid.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct OuterBank {
    registers: [u8; 4],
    writes: u8,
}

/// The four writes that give the MMC3 the `number`th 256 KiB of CHR ROM, and all of the PRG ROM.
pub(crate) const fn selection(number: u8) -> [u8; 4] {
    [0, 0, number << 4 | WHOLE_MMC3_BANK, 0]
}

impl OuterBank {
    /// Takes a write to $6000–$6FFF, and returns whether a register changed.
    pub fn write(&mut self, address: u16, value: u8) -> bool {
        let before = self.registers;
        match address & REGISTER_BITS {
            OUTER_BANK if self.registers[3] & LOCK == 0 => {
                self.registers[usize::from(self.writes % 4)] = value;
                self.writes = self.writes.wrapping_add(1) % 4;
            }
            OUTER_RESET => *self = Self::default(),
            _ => {}
        }
        self.registers != before
    }

    /// The KiB of CHR ROM that answers when the MMC3 asks for `bank`.
    pub fn chr_bank(&self, bank: u8) -> usize {
        let [low, _, mixed, _] = self.registers.map(usize::from);
        let from_mmc3 = usize::from(bank) & 0xFF >> (15 - (mixed & 0x0F));
        (mixed >> 4) << 8 | low | from_mmc3
    }
}

impl Default for OuterBank {
    fn default() -> Self {
        Self { registers: selection(0), writes: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(values: &[u8]) -> OuterBank {
        let mut outer = OuterBank::default();
        for &value in values {
            outer.write(OUTER_BANK, value);
        }
        outer
    }

    #[test]
    fn the_mmc3s_bank_is_masked_and_then_joined_to_the_outer_bits() {
        assert_eq!(after(&[]).chr_bank(0xAB), 0xAB);
        assert_eq!(after(&selection(3)).chr_bank(0xAB), 0x3AB);
        assert_eq!(after(&[0x80, 0, 0x1E]).chr_bank(0x2B), 0x1AB);
        assert_eq!(after(&[0x40, 0, 0x0D]).chr_bank(0xFF), 0x7F);
        assert_eq!(after(&[0x12, 0, 0x07]).chr_bank(0xFF), 0x12);
    }

    #[test]
    fn the_fifth_write_starts_again_unless_the_fourth_locked() {
        assert_eq!(after(&[0, 0, 0x1F, 0, 0x80]).chr_bank(1), 0x181);
        let mut locked = after(&[0, 0, 0x1F, LOCK, 0x80]);
        assert_eq!(locked.chr_bank(1), 0x101);
        locked.write(OUTER_RESET, 0);
        locked.write(OUTER_BANK, 0x80);
        assert_eq!(locked.chr_bank(1), 0x81);
    }
}
