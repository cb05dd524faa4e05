//! One pack's folder of saves.

use std::collections::VecDeque;
use std::fs::{self, File};

use anyhow::{Context, Result};

use super::slot::SlotFiles;
use super::{SaveFolder, contents, set_aside};
use crate::desktop::output;
use crate::save::{Profile, SLOTS, SaveSlot};

const BEST_DEPTH: &str = "best-depth.txt";

/// It writes only what has changed, so two running games can each play a slot of their own.
pub struct Saves {
    folder: SaveFolder,
    slots: [SlotFiles; SLOTS],
    /// As last given to [`Self::set`].
    profile: Profile,
    /// Changes of slots that are not yet on disk, oldest first.
    waiting: VecDeque<(usize, SaveSlot)>,
    is_depth_waiting: bool,
    /// Whether the slots are to be let go once nothing is waiting.
    is_released: bool,
}

impl Saves {
    /// Reads the saves in `folder`.
    pub fn open(folder: SaveFolder, messages: &mut Vec<String>) -> Self {
        let mut profile = Profile::default();
        let mut found = Vec::new();
        let slots = std::array::from_fn(|index| {
            let (files, slot) = SlotFiles::open(&folder.path, index + 1, &mut found);
            profile.slots[index] = slot;
            files
        });
        let path = folder.path.join(BEST_DEPTH);
        match contents(&path).map(|bytes| bytes.map_or(Some(0), |bytes| depth(&bytes))) {
            Ok(Some(best)) => profile.best_depth = best,
            Ok(None) => found.push(format!("{} does not hold a number.", path.display())),
            Err(error) => found.push(format!("{error:#}")),
        }
        // One cause keeps every file from being read, so it is said once.
        if fs::read_dir(&folder.path).is_err() {
            found.truncate(1);
        }
        messages.extend(found);
        Self {
            folder,
            slots,
            profile,
            waiting: VecDeque::new(),
            is_depth_waiting: false,
            is_released: false,
        }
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
                self.is_released &= slot.story().is_none();
            }
        }
        self.is_depth_waiting |= profile.best_depth > self.profile.best_depth;
        self.profile = profile;
    }

    /// Lets other programs write the slots that this one has written, until it saves again.
    pub fn release(&mut self) {
        self.is_released = true;
    }

    /// Writes what is waiting. After an error, the rest waits on.
    pub fn flush(&mut self, messages: &mut Vec<String>) -> Result<()> {
        if !self.waiting.is_empty() || self.is_depth_waiting {
            self.write_waiting(messages)?;
        }
        if self.is_released {
            self.slots.iter_mut().for_each(SlotFiles::release);
        }
        Ok(())
    }

    fn write_waiting(&mut self, messages: &mut Vec<String>) -> Result<()> {
        let path = self.folder.path.clone();
        self.folder.create()?;
        let lock = File::create(path.join("lock")).and_then(|lock| lock.lock().map(|()| lock));
        let _lock = lock.with_context(|| format!("cannot write in {}", path.display()))?;
        while let Some((index, slot)) = self.waiting.front() {
            self.slots[*index].write(slot, messages)?;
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
        let path = self.folder.path.join(BEST_DEPTH);
        let mut best = self.profile.best_depth;
        if let Some(bytes) = contents(&path)? {
            match depth(&bytes) {
                Some(theirs) => best = best.max(theirs),
                None => drop(set_aside(&path, "damaged", &bytes)?),
            }
        }
        output::write(&path, format!("{best}\n").as_bytes())
    }
}

fn depth(bytes: &[u8]) -> Option<u16> {
    crate::content::decode(BEST_DEPTH, bytes).ok()?.trim().parse().ok()
}
