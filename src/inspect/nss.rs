//! The session files of NEXXT and NES Screen Tool: `NSTssTXT`, then `key=value` lines.

use super::Screen;
use super::screen::NAMES;
use crate::content::{Location, Problem, Source};
use crate::nes::Mask;

const MAGIC: &str = "NSTssTXT";
/// The bits of PPUMASK that a session shows: greyscale and emphasis.
const TINT_BITS: u8 = 0xE1;
/// The most bytes that one value may unpack to.
const VALUE_LIMIT: usize = 1 << 24;

impl Screen {
    /// Reads a session. Of a larger canvas it takes the top left screen. Problems call it `name`.
    pub fn of_nss(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        // Paths in it are in the author's code page, and are not needed.
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let session =
            Session { file: Source::new(name), text: text.trim_start_matches('\u{feff}') };
        if session.text.split_whitespace().next().is_none_or(|it| !it.eq_ignore_ascii_case(MAGIC)) {
            let problem = session.file.problem(format!("this does not begin with {MAGIC}"));
            return Err(problem.remedy("save it from NEXXT, or give --chr, --nam and --pal"));
        }
        let mut screen = Self::of_chr(name, &session.data("CHRMain", 16)?)?;
        screen.table = session.number("BtnChrBank2", 0)?.min(1);
        let set = session.number("VarPalBank", 0)?;
        let palettes = session.data("Palette", (set + 1) * 16)?;
        screen.palette = std::array::from_fn(|entry| palettes[set * 16 + entry]);
        screen.tint = Mask::from_bits_truncate(session.number("VarPPUMask", 0)? as u8 & TINT_BITS);

        let (width, height) = (session.number("VarNameW", 32)?, session.number("VarNameH", 30)?);
        let (names, attributes) = screen.nametable.split_at_mut(NAMES);
        for (key, part, across, [width, height]) in [
            ("NameTable", names, 32, [width, height]),
            ("AttrTable", attributes, 8, [width.div_ceil(4), height.div_ceil(4)]),
        ] {
            let canvas = session.data(key, width * height)?;
            for (at, byte) in part.iter_mut().enumerate() {
                let (x, y) = (at % across, at / across);
                *byte = if x < width && y < height { canvas[y * width + x] } else { 0 };
            }
        }
        Ok(screen)
    }

    /// This screen as a session.
    pub fn nss(&self) -> String {
        let (names, attributes) = self.nametable.split_at(NAMES);
        // A session holds four sets of palettes.
        let data = [
            ("Palette", pack(&self.palette.repeat(4))),
            ("CHRMain", pack(&self.chr())),
            ("NameTable", pack(names)),
            ("AttrTable", pack(attributes)),
        ];
        let first = 1 - self.table;
        let second = self.table;
        let settings =
            format!("BtnChrBank1={first}\nBtnChrBank2={second}\nVarNameW=32\nVarNameH=30");
        let data = data.map(|(key, value)| format!("{key}={value}\n")).concat();
        format!("{MAGIC}\n\n{settings}\nVarPPUMask={}\n{data}", self.tint.bits())
    }
}

struct Session<'a> {
    file: Source,
    text: &'a str,
}

impl Session<'_> {
    fn find(&self, key: &str) -> Option<(&str, Source)> {
        self.text.lines().zip(1..).find_map(|(line, number)| {
            let (_, value) =
                line.split_once('=').filter(|it| it.0.trim().eq_ignore_ascii_case(key))?;
            Some((value.trim(), self.file.at(Location::Line(number))))
        })
    }

    fn number(&self, key: &str, default: usize) -> Result<usize, Problem> {
        let Some((value, here)) = self.find(key) else { return Ok(default) };
        let number = value.parse::<u16>().map(usize::from);
        number.map_err(|_| here.problem(format!("{key} is not a number from 0 to 65535")))
    }

    fn data(&self, key: &str, least: usize) -> Result<Vec<u8>, Problem> {
        let missing = || self.file.problem(format!("this session has no {key} line"));
        let (value, here) = self.find(key).ok_or_else(missing)?;
        let bytes = unpack(value).map_err(|cause| here.problem(format!("{key} {cause}")))?;
        if bytes.len() < least {
            return Err(here.problem(format!("{key} has {} bytes, and needs {least}", bytes.len())));
        }
        Ok(bytes)
    }
}

/// Hex, where `xx[n]` is n copies in all.
fn unpack(mut text: &str) -> Result<Vec<u8>, &'static str> {
    const SHAPE: &str = "is not pairs of hex digits, with counts such as 00[1f]";
    let mut bytes = Vec::new();
    while !text.is_empty() {
        let (pair, rest) = text.split_at_checked(2).ok_or(SHAPE)?;
        let byte = u8::from_str_radix(pair, 16).map_err(|_| SHAPE)?;
        let (count, rest) = match rest.strip_prefix('[') {
            Some(counted) => counted.split_once(']').ok_or(SHAPE)?,
            None => ("1", rest),
        };
        text = rest;
        let count = usize::from_str_radix(count, 16).map_err(|_| SHAPE)?;
        if count > VALUE_LIMIT - bytes.len() {
            return Err("unpacks to more than the limit of 16 MiB");
        }
        bytes.resize(bytes.len() + count, byte);
    }
    Ok(bytes)
}

fn pack(bytes: &[u8]) -> String {
    let run = |run: &[u8]| match run.len() {
        1 => format!("{:02x}", run[0]),
        count => format!("{:02x}[{count:x}]", run[0]),
    };
    bytes.chunk_by(|a, b| a == b).map(run).collect()
}
