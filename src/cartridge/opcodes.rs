//! The 6502 instructions that the player uses.
//!
//! See <https://www.nesdev.org/wiki/Instruction_reference>.

/// How an instruction finds its operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Implied,
    Immediate,
    Relative,
    ZeroPage,
    ZeroPageX,
    IndirectY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
}

impl Mode {
    pub fn operand_bytes(self) -> usize {
        match self {
            Self::Implied => 0,
            Self::Absolute | Self::AbsoluteX | Self::AbsoluteY => 2,
            _ => 1,
        }
    }
}

pub fn opcode(mnemonic: &str, mode: Mode) -> Option<u8> {
    use Mode::*;
    Some(match (mnemonic, mode) {
        ("adc", ZeroPage) => 0x65,
        ("bcc", Relative) => 0x90,
        ("bcs", Relative) => 0xB0,
        ("beq", Relative) => 0xF0,
        ("bit", Absolute) => 0x2C,
        ("bmi", Relative) => 0x30,
        ("bne", Relative) => 0xD0,
        ("bpl", Relative) => 0x10,
        ("clc", Implied) => 0x18,
        ("cli", Implied) => 0x58,
        ("cmp", Immediate) => 0xC9,
        ("cpx", ZeroPage) => 0xE4,
        ("cpy", Immediate) => 0xC0,
        ("dex", Implied) => 0xCA,
        ("dey", Implied) => 0x88,
        ("inc", ZeroPage) => 0xE6,
        ("inx", Implied) => 0xE8,
        ("iny", Implied) => 0xC8,
        ("jmp", Absolute) => 0x4C,
        ("lda", Immediate) => 0xA9,
        ("lda", ZeroPage) => 0xA5,
        ("lda", ZeroPageX) => 0xB5,
        ("lda", AbsoluteX) => 0xBD,
        ("lda", IndirectY) => 0xB1,
        ("ldx", Immediate) => 0xA2,
        ("ldx", ZeroPage) => 0xA6,
        ("ldy", Immediate) => 0xA0,
        ("ldy", ZeroPage) => 0xA4,
        ("ldy", ZeroPageX) => 0xB4,
        ("ldy", AbsoluteX) => 0xBC,
        ("lsr", Implied) => 0x4A,
        ("nop", Implied) => 0xEA,
        ("pla", Implied) => 0x68,
        ("rti", Implied) => 0x40,
        ("rts", Implied) => 0x60,
        ("sei", Implied) => 0x78,
        ("sta", ZeroPage) => 0x85,
        ("sta", IndirectY) => 0x91,
        ("sta", Absolute) => 0x8D,
        ("sta", AbsoluteY) => 0x99,
        ("stx", ZeroPage) => 0x86,
        ("stx", Absolute) => 0x8E,
        ("sty", ZeroPage) => 0x84,
        ("sty", Absolute) => 0x8C,
        ("tax", Implied) => 0xAA,
        ("txs", Implied) => 0x9A,
        ("tya", Implied) => 0x98,
        _ => return None,
    })
}
