//! A sheet as a PNG. Its file name and its text, with the pictures blank, go in a text chunk.

use std::io::Cursor;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use emberwick::content::FILE_LIMIT;

use super::colours::GREYS;
use super::text::TextSheet;
use crate::indexed_png::Canvas;

const KEYWORD: &str = "emberwick-sheet";

pub fn write(path: &Path, canvas: &Canvas, sheet: Option<&TextSheet>) -> Result<()> {
    // Programs that keep a text chunk may change its kind and encoding, which base64 survives.
    let encode = |sheet: &TextSheet| {
        (KEYWORD, BASE64_STANDARD.encode(format!("{}/{}", sheet.file_name(), sheet.blank())))
    };
    canvas.write_with_text(path, &GREYS, 1, sheet.map(encode))
}

/// The sheet that [`write`] stored in `png`, if it is still there.
pub fn stored_sheet(png: &[u8]) -> Option<TextSheet> {
    let stored = String::from_utf8(BASE64_STANDARD.decode(stored_text(png)?).ok()?).ok()?;
    let (file_name, text) = stored.split_once('/')?;
    TextSheet::read(Path::new(file_name), text.as_bytes()).ok()
}

fn stored_text(png: &[u8]) -> Option<String> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().ok()?;
    // ImageMagick moves text to after the pixels.
    reader.finish().ok()?;
    let info = reader.info();
    if let Some(chunk) = info.uncompressed_latin1_text.iter().find(|it| it.keyword == KEYWORD) {
        return Some(chunk.text.clone());
    }
    let mut chunk = info.compressed_latin1_text.iter().find(|it| it.keyword == KEYWORD)?.clone();
    chunk.decompress_text_with_limit(FILE_LIMIT as usize).ok()?;
    chunk.get_text().ok()
}
