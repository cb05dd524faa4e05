//! Writes files and folders so that none is ever left half written.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// Begins a file that replaces `path`, or what that links to, when it is committed.
pub fn open(path: &Path) -> Result<AtomicWriteFile> {
    // A device or a pipe would be replaced too, rather than written to.
    ensure!(path.is_file() || !path.exists(), "it is not an ordinary file");
    Ok(AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?)
}

/// Lets `fill` write into a hidden folder, and moves the result to `folder` only if all went well.
pub fn write_folder(folder: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let write = || -> Result<()> {
        let folder = std::path::absolute(folder)?;
        // One that exists may be somebody's working folder, so it is filled and not replaced.
        let exists = folder.exists();
        let home = folder.parent().filter(|_| !exists).unwrap_or(&folder);
        fs::create_dir_all(home)?;
        let stage = tempfile::Builder::new().prefix(".emberwick-").tempdir_in(home)?;
        let whole = stage.path().join("whole");
        fs::create_dir(&whole)?;
        // What failed says more than which hidden file it failed in.
        fill(&whole).map_err(|error| anyhow::anyhow!("{}", error.root_cause()))?;
        if !exists {
            return Ok(fs::rename(whole, &folder)?);
        }
        for entry in fs::read_dir(whole)?.collect::<Result<Vec<_>, _>>()? {
            fs::rename(entry.path(), folder.join(entry.file_name()))?;
        }
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", folder.display()))
}

/// Lets `fill` write a file that takes the name `path` only once it is whole.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<AtomicWriteFile>) -> Result<()>,
) -> Result<()> {
    let write = || -> Result<()> {
        let mut file = BufWriter::new(open(path)?);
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
        let mut wide = vec![[0; 3]; width * scale];
        for row in rgba.as_chunks().0.chunks_exact(width) {
            for (span, &[red, green, blue, _]) in wide.chunks_mut(scale).zip(row) {
                span.fill([red, green, blue]);
            }
            (0..scale).try_for_each(|_| stream.write_all(wide.as_flattened()))?;
        }
        stream.finish()?;
        Ok(writer.finish()?)
    })
}
