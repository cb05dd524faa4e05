//! Writes files so that none is ever left half written.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

/// Lets `fill` write a file that takes the name `path` only once it is whole.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<AtomicWriteFile>) -> Result<()>,
) -> Result<()> {
    let write = || -> Result<()> {
        let mut file = BufWriter::new(AtomicWriteFile::open(path)?);
        fill(&mut file)?;
        Ok(file.into_inner().map_err(|error| error.into_error())?.commit()?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes `bytes` to `path`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |file| Ok(file.write_all(bytes)?))
}

/// Writes rows of RGBA pixels, `width` to a row, as a PNG enlarged `scale` times.
pub fn write_png(path: &Path, rgba: &[u8], width: usize, scale: usize) -> Result<()> {
    let height = rgba.len() / 4 / width;
    write_with(path, |file| {
        let mut encoder = png::Encoder::new(file, (width * scale) as u32, (height * scale) as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        for row in rgba.chunks_exact(width * 4) {
            let wide: Vec<u8> = row.chunks_exact(4).flat_map(|px| px[..3].repeat(scale)).collect();
            (0..scale).try_for_each(|_| stream.write_all(&wide))?;
        }
        stream.finish()?;
        Ok(writer.finish()?)
    })
}
