//! PNGs of palette indices, which take a quarter of the memory of RGBA and keep colour numbers.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use emberwick::desktop::output;
use emberwick::nes::ChrTile;
use png::{ColorType, Compression, Decoder, Encoder};

/// A picture of one byte a pixel.
pub struct Canvas {
    pub width: usize,
    /// Row by row.
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, index: u8) -> Self {
        Self { width, pixels: vec![index; width * height] }
    }

    /// `tiles` in reading order, with blanks after the last.
    pub fn of_tiles(tiles: &[ChrTile], columns: usize) -> Self {
        let mut canvas = Self::new(columns * 8, tiles.len().div_ceil(columns) * 8, 0);
        for (index, tile) in tiles.iter().enumerate() {
            let corner = [index % columns * 8, index / columns * 8];
            canvas.paste(tile.pixels().as_flattened(), 8, corner);
        }
        canvas
    }

    /// Copies in rows of `width` pixels.
    pub fn paste(&mut self, pixels: &[u8], width: usize, [left, top]: [usize; 2]) {
        for (y, row) in (top..).zip(pixels.chunks(width)) {
            self.pixels[y * self.width + left..][..width].copy_from_slice(row);
        }
    }

    /// Takes out a rectangle, and leaves index 0 in its place.
    pub fn cut(&mut self, [width, height]: [usize; 2], [left, top]: [usize; 2]) -> Vec<u8> {
        let rows = self.pixels.chunks_mut(self.width).skip(top).take(height);
        rows.flat_map(|row| &mut row[left..][..width]).map(std::mem::take).collect()
    }

    /// Writes it as a PNG enlarged `scale` times.
    pub fn write(&self, path: &Path, palette: &[[u8; 3]], scale: usize) -> Result<()> {
        self.write_with_text(path, palette, scale, None)
    }

    /// Like [`Self::write`], with a keyword and its text in a compressed chunk.
    pub fn write_with_text(
        &self,
        path: &Path,
        palette: &[[u8; 3]],
        scale: usize,
        text: Option<(&str, String)>,
    ) -> Result<()> {
        let width = self.width * scale;
        let height = self.pixels.len() / self.width * scale;
        output::write_with(path, |file| {
            let mut encoder = Encoder::new(file, width.try_into()?, height.try_into()?);
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette.as_flattened());
            encoder.set_compression(Compression::Balanced);
            encoder.set_filter(png::Filter::NoFilter);
            if let Some((keyword, text)) = text {
                encoder.add_ztxt_chunk(keyword.to_owned(), text)?;
            }
            let mut writer = encoder.write_header()?;
            let mut stream = writer.stream_writer()?;
            let mut wide = vec![0; width];
            for row in self.pixels.chunks_exact(self.width) {
                wide.chunks_exact_mut(scale).zip(row).for_each(|(run, &index)| run.fill(index));
                (0..scale).try_for_each(|_| stream.write_all(&wide))?;
            }
            stream.finish()?;
            Ok(writer.finish()?)
        })
    }
}

/// The index of each pixel, if `png` is an indexed image.
pub fn indices(png: &[u8]) -> Result<Option<Vec<u8>>> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info()?;
    if reader.info().color_type != ColorType::Indexed {
        return Ok(None);
    }
    let mut packed = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut packed)?;
    let bits = frame.bit_depth as usize;
    let index = |row: &[u8], x: usize| row[x * bits / 8] << (x * bits % 8) >> (8 - bits);
    let rows = packed.chunks_exact(frame.line_size);
    Ok(Some(rows.flat_map(|row| (0..frame.width as usize).map(move |x| index(row, x))).collect()))
}
