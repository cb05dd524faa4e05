//! A two-pass 6502 assembler, just large enough for the player.
//!
//! It reads a subset of ca65's syntax: `label:`, `NAME = value`, `.org`, `.res`, `.word`, and
//! `.repeat` with `.endrepeat`. A value is a sum of products of names and decimal or `$hex`
//! numbers; a leading `<` or `>` takes its low or high byte.

use std::collections::HashMap;

use super::opcodes::{Mode, opcode};

/// A mistake in the source.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct SourceError {
    line: usize,
    cause: String,
}

/// The result of assembling.
pub struct Program<'a> {
    /// The whole 64 KiB address space, zero where nothing was placed.
    pub memory: Vec<u8>,
    /// Every label and constant.
    pub symbols: HashMap<&'a str, usize>,
}

/// Assembles `source`, in which `constants` are already defined.
pub fn assemble<'a>(
    source: &'a str,
    constants: &[(&'a str, usize)],
) -> Result<Program<'a>, SourceError> {
    let mut program =
        Program { memory: vec![0; 0x1_0000], symbols: constants.iter().copied().collect() };
    let lines: Vec<_> = source.lines().collect();
    for last_pass in [false, true] {
        let mut pass = Pass { program: &mut program, last_pass, address: 0, line: 0, repeat: None };
        while let Some(text) = lines.get(pass.line) {
            pass.line += 1;
            pass.statement(text).map_err(|cause| SourceError { line: pass.line, cause })?;
        }
    }
    Ok(program)
}

struct Pass<'p, 'a> {
    program: &'p mut Program<'a>,
    last_pass: bool,
    address: usize,
    /// The number of the line being read, and so the index of the next.
    line: usize,
    /// The line of the open `.repeat`, and the turns it has left.
    repeat: Option<(usize, usize)>,
}

impl<'a> Pass<'_, 'a> {
    fn statement(&mut self, text: &'a str) -> Result<(), String> {
        let mut text = text.split_once(';').map_or(text, |(code, _comment)| code).trim();
        if let Some((name, value)) = text.split_once('=') {
            return self.define(name.trim(), self.value(value)?);
        }
        if let Some((label, rest)) = text.split_once(':') {
            self.define(label, self.address)?;
            text = rest.trim();
        }
        let (word, operand) = text.split_once(' ').unwrap_or((text, ""));
        match word {
            "" => {}
            ".org" => self.address = self.value(operand)?,
            ".res" => self.address += self.value(operand)?,
            ".word" => self.emit(self.value(operand)?, 2)?,
            ".repeat" => self.repeat = Some((self.line, self.value(operand)?)),
            ".endrepeat" => {
                let (start, turns) = self.repeat.take().ok_or("no .repeat is open")?;
                if turns > 1 {
                    self.line = start;
                    self.repeat = Some((start, turns - 1));
                }
            }
            mnemonic => self.instruction(mnemonic, operand.trim())?,
        }
        Ok(())
    }

    /// The second pass must find every name where the first did.
    fn define(&mut self, name: &'a str, value: usize) -> Result<(), String> {
        match self.program.symbols.insert(name, value) {
            Some(old) if old != value => Err(format!("`{name}` is both ${old:X} and ${value:X}")),
            _ => Ok(()),
        }
    }

    fn instruction(&mut self, mnemonic: &str, operand: &str) -> Result<(), String> {
        // The forms that this way of writing an operand can take, shortest first.
        let (modes, text): (&[Mode], _) = if operand.is_empty() {
            (&[Mode::Implied], "0")
        } else if let Some(text) = operand.strip_prefix('#') {
            (&[Mode::Immediate], text)
        } else if let Some(text) = operand.strip_suffix("),y") {
            (&[Mode::IndirectY], text.trim_start_matches('('))
        } else if let Some(text) = operand.strip_suffix(",x") {
            (&[Mode::ZeroPageX, Mode::AbsoluteX], text)
        } else if let Some(text) = operand.strip_suffix(",y") {
            (&[Mode::AbsoluteY], text)
        } else {
            (&[Mode::Relative, Mode::ZeroPage, Mode::Absolute], operand)
        };
        let mut value = self.value(text)?;
        let (mode, code) = modes
            .iter()
            .filter(|&&mode| !matches!(mode, Mode::ZeroPage | Mode::ZeroPageX) || value < 0x100)
            .find_map(|&mode| Some((mode, opcode(mnemonic, mode)?)))
            .ok_or_else(|| format!("`{mnemonic} {operand}` is not in the opcode table"))?;
        if mode == Mode::Relative && self.last_pass {
            let offset = value as isize - (self.address as isize + 2);
            let offset = i8::try_from(offset).map_err(|_| format!("`{text}` is out of reach"))?;
            value = usize::from(offset.cast_unsigned());
        }
        self.emit(usize::from(code), 1)?;
        self.emit(value, mode.operand_bytes())
    }

    fn emit(&mut self, value: usize, length: usize) -> Result<(), String> {
        if self.last_pass && value >> (8 * length) != 0 {
            return Err(format!("${value:X} does not fit in {} bits", 8 * length));
        }
        let place = self.program.memory.get_mut(self.address..self.address + length);
        place.ok_or("the code runs past $FFFF")?.copy_from_slice(&value.to_le_bytes()[..length]);
        self.address += length;
        Ok(())
    }

    fn value(&self, text: &str) -> Result<usize, String> {
        let text = text.trim();
        if let Some(word) = text.strip_prefix('<') {
            Ok(self.value(word)? & 0xFF)
        } else if let Some(word) = text.strip_prefix('>') {
            Ok(self.value(word)? >> 8)
        } else if let Some((left, right)) = text.split_once('+') {
            Ok(self.value(left)? + self.value(right)?)
        } else if let Some((left, right)) = text.split_once('*') {
            Ok(self.value(left)? * self.value(right)?)
        } else {
            let number = match text.strip_prefix('$') {
                Some(hex) => usize::from_str_radix(hex, 16),
                None => text.parse(),
            };
            // A name that is not known yet is taken for a later label, outside the zero page.
            let later_label = (!self.last_pass).then_some(0xFFFF);
            let value = number.ok().or_else(|| self.program.symbols.get(text).copied());
            value.or(later_label).ok_or_else(|| format!("`{text}` is not defined"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_modes_and_repeats_assemble() {
        let source = "
            count = 2 * N + 1   ; five
            .org $8000
            top: lda count
                 sta $2007
                 .repeat N
                 inx
                 .endrepeat
                 bne top
                 lda #>end
            end: jmp end";
        let program = assemble(source, &[("N", 2)]).unwrap();
        let expected = [0xA5, 5, 0x8D, 7, 0x20, 0xE8, 0xE8, 0xD0, 0xF7, 0xA9, 0x80, 0x4C, 11, 0x80];
        assert_eq!(program.memory[0x8000..0x800E], expected);
    }

    #[test]
    fn mistakes_name_their_line() {
        for (source, message) in [
            ("nop\njmp nowhere", "line 2: `nowhere` is not defined"),
            ("sta #1", "line 1: `sta #1` is not in the opcode table"),
            ("lda #256", "line 1: $100 does not fit in 8 bits"),
            ("bne far\n.res 128\nfar:", "line 1: `far` is out of reach"),
            ("a: nop\na: nop", "line 2: `a` is both $0 and $1"),
        ] {
            assert_eq!(assemble(source, &[]).err().unwrap().to_string(), message);
        }
    }
}
