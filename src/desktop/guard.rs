//! Keeps a command from writing over what it reads.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::output;
use super::storage::PALETTE_FILE;
use crate::content::Files;

/// Whether this system's usual file systems take `A.png` and `a.png` for one name.
const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

/// What a command must leave as it is.
#[derive(Default)]
pub struct Guard {
    /// Files and folders, each with the words that say what it is.
    kept: Vec<(PathBuf, String)>,
}

impl Guard {
    /// Protects the files that have been read of a pack, so call it once the pack is loaded.
    pub fn pack(files: &Files) -> Self {
        let named = |(name, path)| (path, format!("the pack's {name}"));
        Self { kept: files.opened().into_iter().map(named).collect() }
    }

    /// Also protects the files that the call names as input.
    pub fn inputs(self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        paths.into_iter().fold(self, |guard, path| {
            let path = path.as_ref();
            guard.keep(path, &format!("the input {}", path.display()))
        })
    }

    /// Also protects the saves, the settings and the palette in the `data` folder.
    pub fn player_data(self, data: &Path) -> Self {
        self.keep(&data.join("saves"), "the saves")
            .keep(&data.join("settings.toml"), "the settings")
            .keep(&data.join(PALETTE_FILE), "the palette")
    }

    /// Protects a file, or all of a folder, whether or not it exists yet. Errors call it `what`.
    fn keep(mut self, path: &Path, what: &str) -> Self {
        self.kept.push((path.to_owned(), what.to_owned()));
        self
    }

    /// Refuses an output that is protected, is named twice or cannot be written. Nothing is
    /// changed.
    pub fn check(&self, outputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<()> {
        let mut earlier: Vec<PathBuf> = Vec::new();
        for path in outputs {
            let path = path.as_ref();
            self.check_one(path, &earlier).with_context(|| output::failure(path))?;
            earlier.push(path.to_owned());
        }
        Ok(())
    }

    fn check_one(&self, path: &Path, earlier: &[PathBuf]) -> Result<()> {
        let place = resolved(path);
        let covers = |kept: &Path| place.starts_with(resolved(kept)) || is_same_file(path, kept);
        if let Some((_, what)) = self.kept.iter().find(|(kept, _)| covers(kept)) {
            bail!("that would overwrite {what}; name another file");
        }
        if let Some(other) = earlier.iter().find(|other| covers(other)) {
            bail!("another output goes to {}; give each its own file", other.display());
        }
        // A path that cannot be written is better found before the work than after it.
        output::open(path).map(drop)
    }
}

/// Sees through hard links too. Only ordinary files are compared, since opening a pipe would wait.
fn is_same_file(a: &Path, b: &Path) -> bool {
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// One spelling for `path`, with links followed in as much of it as exists.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let real = path
        .ancestors()
        .find_map(|start| Some(start.canonicalize().ok()?.join(path.strip_prefix(start).ok()?)));
    let real = real.unwrap_or(path);
    if IGNORES_CASE { real.to_string_lossy().to_lowercase().into() } else { real }
}
