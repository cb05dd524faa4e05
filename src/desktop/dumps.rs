//! Writes the inspector's pictures and dumps to disk.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::guard::Guard;
use super::output;
use crate::desktop::disk::read_file;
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
pub fn write_dump(folder: &Path, viewer: Viewer, guard: &Guard) -> Result<()> {
    let files = dump::files(viewer);
    let pictures = dump::pictures(viewer);
    if !output::is_vacant(folder)? {
        let names = files.iter().map(|file| file.0).chain(pictures.iter().map(|picture| picture.0));
        let paths: Vec<_> = names.map(|name| folder.join(name)).collect();
        // A user's own files may have some of these names, or lie beside a copied summary.
        ensure!(
            paths.iter().all(|path| path.is_file()) && has_summary(folder),
            "{} is not empty, and is not an earlier dump; name a new folder",
            folder.display()
        );
        guard.check(paths)?;
    }
    output::write_folder(folder, |folder| {
        for (name, bytes) in &files {
            output::write(&folder.join(name), bytes)?;
        }
        pictures.iter().try_for_each(|(name, bitmap)| write_bitmap(&folder.join(name), bitmap, 1))
    })
}

fn has_summary(folder: &Path) -> bool {
    read_file(&folder.join(dump::SUMMARY), dump::SUMMARY).is_ok_and(|it| dump::is_summary(&it))
}
