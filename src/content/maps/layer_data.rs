//! Tile numbers, in each of the encodings that Tiled saves.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::FrameDecoderError;

use crate::content::xml::Element;
use crate::content::{FILE_LIMIT, Problem};

/// Bytes in one unpacked tile number.
pub const GID_BYTES: usize = size_of::<u32>();
const SAVE_AGAIN: &str = "save the map again in Tiled";

/// A tile's number among all the tilesets of a map, with its flips in the top bits. 0 is no tile.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gid(pub u32);

impl Gid {
    pub fn number(self) -> u32 {
        self.0 & 0x0FFF_FFFF
    }

    /// The pixel of the tile that shows at `x`, `y` of its cell.
    pub fn unflip(self, x: usize, y: usize) -> (usize, usize) {
        let [across, down, diagonal] = [31, 30, 29].map(|bit| self.0 >> bit & 1 == 1);
        let x = if across { 15 - x } else { x };
        let y = if down { 15 - y } else { y };
        if diagonal { (y, x) } else { (x, y) }
    }
}

/// The `count` tiles in `holder`, which is `data` itself or one of its chunks. Whatever more it
/// unpacks to is added to `unpacked_bytes`.
pub fn decode(
    data: Element,
    holder: Element,
    count: usize,
    unpacked_bytes: &mut u64,
) -> Result<Vec<Gid>, Problem> {
    let damaged = |cause: String| holder.problem(cause).remedy(SAVE_AGAIN);
    let gids: Vec<Gid> = match data.attribute("encoding") {
        None => {
            let tiles = holder.children("tile").map(|tile| tile.count("gid").map(Gid));
            tiles.collect::<Result<_, _>>()?
        }
        Some("csv") => {
            let text = holder.text();
            let words = text.split([',', '\n']).map(str::trim).filter(|word| !word.is_empty());
            let parse = |word: &str| {
                word.parse().map(Gid).map_err(|_| damaged(format!("`{word:.20}` is not a tile")))
            };
            words.take(count + 1).map(parse).collect::<Result<_, _>>()?
        }
        Some("base64") => {
            let most = (count + 1) * GID_BYTES;
            let (bytes, surplus) = unpack(&holder.text(), data.attribute("compression"), most)
                .map_err(|error| damaged(format!("these tiles cannot be unpacked: {error}")))?;
            *unpacked_bytes += surplus;
            bytes.as_chunks().0.iter().map(|&gid| Gid(u32::from_le_bytes(gid))).collect()
        }
        Some(other) => return Err(data.source().unknown("encoding", other, ["csv", "base64"])),
    };
    match gids.len() {
        found if found == count => Ok(gids),
        found if found < count => Err(damaged(format!("this has {found} tiles for {count} cells"))),
        _ => Err(damaged(format!("this has more tiles than its {count} cells"))),
    }
}

pub fn from_base64(text: &str) -> io::Result<Vec<u8>> {
    let text: String = text.split_ascii_whitespace().collect();
    BASE64_STANDARD.decode(text).map_err(io::Error::other)
}

/// The first `most` bytes, and a count of the rest that stops at the limit for a file.
fn unpack(text: &str, compression: Option<&str>, most: usize) -> io::Result<(Vec<u8>, u64)> {
    let packed = &from_base64(text)?[..];
    let mut reader: Box<dyn Read> = match compression.unwrap_or_default() {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => match StreamingDecoder::new(packed) {
            Err(FrameDecoderError::WindowSizeTooBig { .. }) => return Ok((Vec::new(), FILE_LIMIT)),
            decoder => Box::new(decoder.map_err(io::Error::other)?),
        },
        other => return Err(io::Error::other(format!("`{other}` is not zlib, gzip or zstd"))),
    };
    let mut bytes = Vec::new();
    reader.by_ref().take(most as u64).read_to_end(&mut bytes)?;
    let mut rest = reader.take(FILE_LIMIT);
    // A read error here is ignored: too many tiles is the more useful message.
    let _ = io::copy(&mut rest, &mut io::sink());
    Ok((bytes, FILE_LIMIT - rest.limit()))
}
