//! The secret that players share with a host.

use std::fmt::{self, Display};
use std::str::FromStr;

/// 32 characters, so that a random byte picks one evenly. Letters that look like digits are left
/// out.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A normalised code: upper case, with no spaces or hyphens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

impl Code {
    /// The most characters in a code.
    pub const LIMIT: usize = 64;

    /// A code of 30 bits, made from random bytes.
    pub fn from_random(bytes: [u8; 6]) -> Self {
        Self(bytes.map(|byte| char::from(ALPHABET[usize::from(byte) % 32])).iter().collect())
    }

    /// The form used in the handshake, in which `O` is `0`, and `I` and `L` are `1`.
    pub fn secret(&self) -> String {
        self.0.replace('O', "0").replace(['I', 'L'], "1")
    }
}

impl FromStr for Code {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let code = text.replace(|it: char| it.is_whitespace() || it == '-', "").to_uppercase();
        match code.chars().count() {
            1..=Self::LIMIT => Ok(Self(code)),
            _ => Err(format!("a code has 1 to {} letters or digits", Self::LIMIT)),
        }
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_survives_being_read_aloud() {
        let made = Code::from_random([0, 1, 10, 31, 32 + 20, 255]);
        assert_eq!(made.to_string(), "01AZMZ");
        assert_eq!(" ola-zmz\r\n".parse::<Code>().unwrap().secret(), made.secret());
        assert!(" - ".parse::<Code>().is_err());
    }
}
