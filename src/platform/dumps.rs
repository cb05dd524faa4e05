//! Writes the inspector's pictures and dumps to disk.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::output;
use crate::content::read_file;
use crate::inspect::views::Viewer;
use crate::inspect::{Bitmap, dump};

/// Writes `bitmap` as a PNG enlarged `scale` times.
pub fn write_bitmap(path: &Path, bitmap: &Bitmap, scale: usize) -> Result<()> {
    output::write_png(path, bitmap.pixels.as_flattened(), bitmap.width, scale)
}

/// Makes `folder`, and any above it, if need be.
pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))
}

/// Writes every file of a dump into `folder`, which must be new, empty or an earlier dump.
pub fn write_dump(folder: &Path, viewer: Viewer) -> Result<()> {
    let files = dump::files(viewer);
    let pictures = dump::pictures(viewer);
    let names = files.iter().map(|file| file.0).chain(pictures.iter().map(|picture| picture.0));
    ensure!(
        output::is_vacant(folder)? || is_dump(folder, names),
        "{} is not empty, and is not an earlier dump; name a new folder",
        folder.display()
    );
    output::write_folder(folder, |folder| {
        for (name, bytes) in &files {
            output::write(&folder.join(name), bytes)?;
        }
        pictures.iter().try_for_each(|(name, bitmap)| write_bitmap(&folder.join(name), bitmap, 1))
    })
}

/// The names alone could be those of a user's own files, and so could a copied summary's neighbours.
fn is_dump(folder: &Path, mut names: impl Iterator<Item = &'static str>) -> bool {
    names.all(|name| folder.join(name).is_file())
        && read_file(&folder.join(dump::SUMMARY), dump::SUMMARY)
            .is_ok_and(|bytes| dump::is_summary(&bytes))
}
