//! One writer at a time for each file of a story.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Symbolic links that are followed in a row, as on Linux.
const MAX_LINKS: usize = 40;

/// The right to write a story's file, for as long as this is kept. The lock is on a file beside it,
/// since every save replaces the story's own.
pub(super) struct WriteLock {
    _file: File,
}

impl WriteLock {
    /// Returns `None` if another writer has the file at `path`, by whatever name.
    pub fn take(path: &Path) -> Result<Option<Self>> {
        let take = || -> io::Result<_> {
            let path = target(path);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            let file = File::create(path.with_added_extension("lock"))?;
            match file.try_lock() {
                Ok(()) => Ok(Some(Self { _file: file })),
                Err(TryLockError::WouldBlock) => Ok(None),
                Err(TryLockError::Error(error)) => Err(error),
            }
        };
        take().with_context(|| format!("cannot write {}", path.display()))
    }
}

/// What `path` links to, even if that does not exist yet; or else `path`.
pub(super) fn target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().unwrap_or_default()
}
