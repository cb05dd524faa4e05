//! The forms in which NES tools store tiles, nametables and palettes.

use super::screen::NAMES;
use crate::content::art::Sheet;
use crate::content::file_type::identify;
use crate::content::{Problem, decode};
use crate::nes::ChrTile;

/// A nametable with its attributes.
const NAMETABLE: usize = 1024;

/// The tiles of a `.chr` file, or of an iNES ROM's CHR. Problems call the file `name`.
pub fn tiles(name: &str, bytes: &[u8]) -> Result<Vec<ChrTile>, Problem> {
    let bytes = if bytes.starts_with(b"NES\x1A") {
        chr_rom(name, bytes)?
    } else {
        refuse_other_formats(name, bytes, "CHR", "give a .chr file or an iNES ROM")?;
        bytes
    };
    match bytes.as_chunks() {
        (tiles @ [_, ..], []) => Ok(tiles.iter().copied().map(ChrTile::from_bytes).collect()),
        _ => {
            let accepted = "16 bytes a tile: a multiple of 16, such as 4096 or 8192";
            Err(wrong_size(name, bytes, "CHR", accepted))
        }
    }
}

/// See <https://www.nesdev.org/wiki/NES_2.0>.
fn chr_rom<'a>(name: &str, rom: &'a [u8]) -> Result<&'a [u8], Problem> {
    const HEADER: usize = 16;
    const TRAINER: u128 = 512;
    let cut_short = |whole: u128| {
        let cause = format!("this ROM is cut short: it has {} bytes of {whole}", rom.len());
        Problem::new(name, cause).remedy("use a whole copy")
    };
    let header: &[u8; HEADER] = rom.first_chunk().ok_or_else(|| cut_short(HEADER as u128))?;
    // Before NES 2.0, byte 9 held flags or a signature.
    let high = if header[7] & 0x0C == 0x08 { header[9] } else { 0 };
    let size = |high: u8, low: u8, unit: u128| match high {
        0x0F => u128::from(low % 4 * 2 + 1) << (low / 4),
        _ => u128::from(u16::from_be_bytes([high, low])) * unit,
    };
    let trainer = if header[6] & 0x04 == 0 { 0 } else { TRAINER };
    let start = HEADER as u128 + trainer + size(high & 0x0F, header[4], 16 << 10);
    let end = start + size(high >> 4, header[5], 8 << 10);
    if start == end {
        let cause = "this ROM has CHR RAM, so its tiles are somewhere in its program";
        return Err(Problem::new(name, cause).remedy("save them as a .chr file from an emulator"));
    }
    if end > rom.len() as u128 {
        return Err(cut_short(end));
    }
    Ok(&rom[start as usize..end as usize])
}

/// A `.nam` or `.rle` file. Without attributes, everything has the first palette.
pub fn nametable(name: &str, bytes: &[u8]) -> Result<[u8; NAMETABLE], Problem> {
    refuse_other_formats(name, bytes, "a nametable", "give a .nam or .rle file")?;
    let is_whole = |bytes: &[u8]| [NAMES, NAMETABLE].contains(&bytes.len());
    // Packed data comes first, since it too can be 960 or 1,024 bytes long.
    let unpacked = unpack_rle(bytes);
    let plain = match &unpacked {
        Some(unpacked) if is_whole(unpacked) => unpacked,
        _ if is_whole(bytes) => bytes,
        Some(unpacked) => {
            let size = unpacked.len();
            let cause = format!("this is RLE of {size} bytes, and a nametable has 960 or 1024");
            return Err(Problem::new(name, cause).remedy("save one whole screen of 32×30 tiles"));
        }
        None => {
            let accepted = "960, or 1024 with attributes, or is in NEXXT's RLE";
            return Err(wrong_size(name, bytes, "a nametable", accepted));
        }
    };
    Ok(std::array::from_fn(|at| plain.get(at).copied().unwrap_or(0)))
}

/// The RLE of NES Screen Tool and NEXXT. The first byte is a tag. Later, the tag and a count
/// repeat the last byte that many times more, and the tag and 0 end the file.
fn unpack_rle(bytes: &[u8]) -> Option<Vec<u8>> {
    // Far more than a screen, so that a larger canvas is still told for what it is.
    const MAX: usize = 1 << 20;
    let (&tag, mut rest) = bytes.split_first()?;
    let mut plain = Vec::new();
    while plain.len() <= MAX {
        rest = match *rest {
            [first, 0] if first == tag => return Some(plain),
            [first, count @ 1..=255, ref rest @ ..] if first == tag => {
                let last = *plain.last()?;
                plain.resize(plain.len() + usize::from(count), last);
                rest
            }
            [byte, ref rest @ ..] if byte != tag => {
                plain.push(byte);
                rest
            }
            _ => return None,
        };
    }
    None
}

/// The background palettes of a `.pal` file of colour numbers.
pub fn palette(name: &str, bytes: &[u8]) -> Result<[u8; 16], Problem> {
    let accepted = "16, or 32 with the sprites', or 13 or 25 with the backdrop only once";
    let problem = wrong_size(name, bytes, "a palette", accepted);
    // Colour numbers end at 3F, where letters begin.
    let is_text = bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
    if is_text && bytes.iter().any(u8::is_ascii_alphabetic) {
        let problem = Problem::new(name, "this is text, and a palette has one byte a colour");
        return Err(problem.remedy("save it as a binary .pal file"));
    }
    let shared_backdrop =
        |entry: usize| if entry.is_multiple_of(4) { 0 } else { entry - entry / 4 };
    match bytes.len() {
        16 | 32 => Ok(std::array::from_fn(|entry| bytes[entry])),
        13 | 25 => Ok(std::array::from_fn(|entry| bytes[shared_backdrop(entry)])),
        192 | 1536 => Err(problem.remedy("this looks like a --master-palette")),
        _ => Err(problem),
    }
}

/// Tiles and nametables have no header, so a file of another kind can have the right size.
fn refuse_other_formats(name: &str, bytes: &[u8], kind: &str, remedy: &str) -> Result<(), Problem> {
    let is_sheet = || {
        let sheet = decode(name, bytes).and_then(|text| Sheet::parse(name, &text));
        sheet.is_ok_and(|sheet| !sheet.pictures.is_empty())
    };
    match identify(bytes).or_else(|| is_sheet().then_some("a text sheet")) {
        Some(other) => {
            Err(Problem::new(name, format!("this is {other}, not {kind}")).remedy(remedy))
        }
        None => Ok(()),
    }
}

fn wrong_size(name: &str, bytes: &[u8], kind: &str, accepted: &str) -> Problem {
    Problem::new(name, format!("this has {} bytes, and {kind} has {accepted}", bytes.len()))
}
