//! Writes files and folders so that none is ever left half written.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;

/// What an error in writing `path` begins with.
pub fn failure(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Begins a file that replaces `path`, or what that links to, when it is committed.
pub fn open(path: &Path) -> Result<AtomicWriteFile> {
    // A device or a pipe would be replaced too, rather than written to.
    ensure!(path.is_file() || !path.exists(), "it is not an ordinary file");
    Ok(AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?)
}

/// Whether `folder` is missing, or has only hidden entries, such as a file manager leaves.
pub fn is_vacant(folder: &Path) -> Result<bool> {
    if !folder.exists() {
        return Ok(true);
    }
    let entries = fs::read_dir(folder).with_context(|| failure(folder))?;
    Ok(entries.flatten().all(|entry| entry.file_name().as_encoded_bytes().starts_with(b".")))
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
    write().with_context(|| failure(folder))
}

/// A whole file that has not yet taken its name. Dropping it leaves the old file as it was.
#[must_use = "the file is written only when it is committed"]
pub struct Staged {
    path: PathBuf,
    file: AtomicWriteFile,
}

impl Staged {
    /// Takes a finished `file` that [`open`] began for `path`.
    pub fn new(path: &Path, file: AtomicWriteFile) -> Self {
        Self { path: path.to_owned(), file }
    }

    /// Gives the file its name.
    pub fn commit(self) -> Result<()> {
        self.file.commit().with_context(|| failure(&self.path))
    }
}

/// Gives several files their names, once all of them are safely on disk.
pub fn commit_all(files: Vec<Staged>) -> Result<()> {
    // Some file systems report a full disk only here.
    for Staged { path, file } in &files {
        file.sync_all().with_context(|| failure(path))?;
    }
    files.into_iter().try_for_each(Staged::commit)
}

/// Lets `fill` write the file that is to replace `path`.
pub fn stage_with(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<AtomicWriteFile>) -> Result<()>,
) -> Result<Staged> {
    let write = || -> Result<Staged> {
        let mut file = BufWriter::new(open(path)?);
        fill(&mut file)?;
        Ok(Staged::new(path, file.into_inner().map_err(|error| error.into_error())?))
    };
    write().with_context(|| failure(path))
}

/// Makes `bytes` the file that is to replace `path`.
pub fn stage(path: &Path, bytes: &[u8]) -> Result<Staged> {
    stage_with(path, |file| Ok(file.write_all(bytes)?))
}

/// Lets `fill` write a file that takes the name `path` only once it is whole.
pub fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<AtomicWriteFile>) -> Result<()>,
) -> Result<()> {
    stage_with(path, fill)?.commit()
}

/// Writes `bytes` to `path`.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    stage(path, bytes)?.commit()
}

/// Writes rows of RGBA pixels, `width` to a row, as a PNG enlarged `scale` times.
pub fn write_png(path: &Path, rgba: &[u8], width: usize, scale: usize) -> Result<()> {
    stage_png(path, rgba, width, scale)?.commit()
}

/// Like [`write_png`], for one of several outputs.
pub fn stage_png(path: &Path, rgba: &[u8], width: usize, scale: usize) -> Result<Staged> {
    let height = rgba.len() / 4 / width;
    stage_with(path, |file| {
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
