//! The file in which a dedicated host keeps its story.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::lock::{WriteLock, target};
use super::{contents, set_aside};
use crate::content::Pack;
use crate::desktop::{output, program};
use crate::save::Save;

/// No other host or game writes the file while this exists.
pub struct HostSave {
    /// As the user gave it.
    pub path: PathBuf,
    /// The story as it was last read or written, with the bytes of its file.
    last: Option<(Save, Vec<u8>)>,
    _lock: WriteLock,
}

impl HostSave {
    /// Claims the file at `path`, and reads it if it exists.
    pub fn open(path: &Path) -> Result<Self> {
        let name = path.display();
        let lock = WriteLock::take(path)?.with_context(|| {
            format!("another host or a running game is saving to {name}; end that one first")
        })?;
        let read = |bytes: Vec<u8>| Save::from_file(&bytes).map(|save| (save, bytes));
        let last = contents(path)?.map(read).transpose();
        let last = last.map_err(|reason| anyhow!("{name}: {reason}"))?;
        Ok(Self { path: path.to_owned(), last, _lock: lock })
    }

    /// The story in the file, if there is one yet.
    pub fn story(&self) -> Option<&Save> {
        self.last.as_ref().map(|(save, _)| save)
    }

    /// Writes the next save of the story.
    pub fn write(&mut self, pack: &Pack, mut save: Save) -> Result<()> {
        if let Some(earlier) = self.story() {
            save.carry_over(pack, earlier);
        }
        // An editor or a syncing program takes no lock.
        let is_ours = |found: &Vec<u8>| self.last.as_ref().is_some_and(|(_, bytes)| bytes == found);
        if let Some(found) = contents(&self.path)?.filter(|found| !is_ours(found)) {
            let aside = set_aside(&self.path, "changed", &found)?;
            let path = self.path.display();
            let aside = aside.display();
            program::note(format_args!(
                "{path} was changed from outside; {aside} keeps that story"
            ));
        }
        let bytes = save.to_file();
        output::write(&target(&self.path), &bytes)?;
        self.last = Some((save, bytes));
        Ok(())
    }
}
