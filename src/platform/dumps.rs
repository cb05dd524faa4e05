//! Writes the inspector's pictures and dumps to disk.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::output;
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

/// Writes every file of a dump into `folder`.
pub fn write_dump(folder: &Path, viewer: Viewer) -> Result<()> {
    output::write_folder(folder, |folder| {
        for (name, bytes) in dump::files(viewer) {
            output::write(&folder.join(name), &bytes)?;
        }
        let mut pictures = dump::pictures(viewer).into_iter();
        pictures.try_for_each(|(name, bitmap)| write_bitmap(&folder.join(name), &bitmap, 1))
    })
}
