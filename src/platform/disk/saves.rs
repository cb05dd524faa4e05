//! One pack's folder of saves.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xxhash_rust::xxh3::xxh3_64;

use super::slot::SlotFiles;
use super::{contents, set_aside};
use crate::platform::output;
use crate::save::{Profile, SLOTS, SaveSlot};

const BEST_DEPTH: &str = "best-depth.txt";

/// It writes only what has changed, so two running games can each play a slot of their own.
pub struct Saves {
    folder: PathBuf,
    slots: [SlotFiles; SLOTS],
    /// As last given to [`Self::set`].
    profile: Profile,
    /// Changes of slots that are not yet on disk, oldest first.
    waiting: VecDeque<(usize, SaveSlot)>,
    is_depth_waiting: bool,
}

impl Saves {
    /// Where the saves of `pack`, or of the built-in game, are. A pack is known by where it is
    /// rather than by what is in it, so its slots outlast any editing.
    pub fn folder(data: &Path, pack: Option<&Path>) -> PathBuf {
        let name = pack.map_or_else(
            || "emberwick".to_owned(),
            |pack| {
                let path = pack.canonicalize().unwrap_or_else(|_| pack.to_owned());
                let hash = xxh3_64(path.as_os_str().as_encoded_bytes()) as u32;
                format!("{}-{hash:08x}", path.file_name().unwrap_or_default().display())
            },
        );
        data.join("saves").join(name)
    }

    /// Reads the saves of `pack`, or of the built-in game.
    pub fn open(data: &Path, pack: Option<&Path>, troubles: &mut Vec<String>) -> Self {
        let (folder, mut profile) = (Self::folder(data, pack), Profile::default());
        let slots = std::array::from_fn(|index| {
            let (files, slot) = SlotFiles::open(&folder, index + 1, troubles);
            profile.slots[index] = slot;
            files
        });
        let path = folder.join(BEST_DEPTH);
        match contents(&path).map(|bytes| bytes.map_or(Some(0), |bytes| depth(&bytes))) {
            Ok(Some(best)) => profile.best_depth = best,
            Ok(None) => troubles.push(format!("{} does not hold a number.", path.display())),
            Err(error) => troubles.push(format!("{error:#}")),
        }
        Self { folder, slots, profile, waiting: VecDeque::new(), is_depth_waiting: false }
    }

    /// What the files hold, or will once they have been written.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Notes what is to be written.
    pub fn set(&mut self, profile: Profile) {
        for (index, slot) in profile.slots.iter().enumerate() {
            if *slot != self.profile.slots[index] {
                // A story's later save stands for its earlier one, but an erasure must see it.
                self.waiting.pop_back_if(|(other, earlier)| {
                    *other == index && ![slot, earlier].contains(&&SaveSlot::Empty)
                });
                self.waiting.push_back((index, slot.clone()));
            }
        }
        self.is_depth_waiting |= profile.best_depth > self.profile.best_depth;
        self.profile = profile;
    }

    /// Writes what is waiting. After an error, the rest waits on.
    pub fn flush(&mut self, troubles: &mut Vec<String>) -> Result<()> {
        if self.waiting.is_empty() && !self.is_depth_waiting {
            return Ok(());
        }
        let lock = fs::create_dir_all(&self.folder)
            .and_then(|()| File::create(self.folder.join("lock")))
            .and_then(|lock| lock.lock().map(|()| lock));
        let _lock = lock.with_context(|| format!("cannot write in {}", self.folder.display()))?;
        while let Some((index, slot)) = self.waiting.front() {
            self.slots[*index].write(slot, troubles)?;
            self.waiting.pop_front();
        }
        if self.is_depth_waiting {
            self.write_depth()?;
            self.is_depth_waiting = false;
        }
        Ok(())
    }

    /// Another running game may have gone deeper.
    fn write_depth(&self) -> Result<()> {
        let (path, mut best) = (self.folder.join(BEST_DEPTH), self.profile.best_depth);
        if let Some(bytes) = contents(&path)? {
            match depth(&bytes) {
                Some(theirs) => best = best.max(theirs),
                None => set_aside(&path, &bytes)?,
            }
        }
        output::write(&path, format!("{best}\n").as_bytes())
    }
}

fn depth(bytes: &[u8]) -> Option<u16> {
    crate::content::decode(BEST_DEPTH, bytes).ok()?.trim().parse().ok()
}
