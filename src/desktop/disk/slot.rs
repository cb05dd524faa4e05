//! The files of one save slot.
//!
//! | File | Holds |
//! |---|---|
//! | `slot1.json` | The story. Without this file the slot is empty |
//! | `slot1.last.json` | The good copy before it |
//! | `slot1.erased.json` | The story that was last erased |
//! | `slot1.damaged-1.json` | A file that could not be read, as it was found |
//! | `slot1.json.lock` | Nothing. Whoever is playing the slot holds it locked |

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::lock::{WriteLock, target};
use super::{contents, set_aside};
use crate::desktop::output;
use crate::save::{Save, SaveError, SaveSlot};

pub(super) struct SlotFiles {
    folder: PathBuf,
    /// From 1.
    number: usize,
    /// The story's file as this program last saw it, by which another's writing can be told.
    seen: Option<Vec<u8>>,
    /// The newest copy that could be read.
    good: Option<Vec<u8>>,
    /// From the first write until the story is left.
    lock: Option<WriteLock>,
}

impl SlotFiles {
    /// Reads a slot and changes nothing. Whatever is wrong with it is added to `messages`.
    pub fn open(folder: &Path, number: usize, messages: &mut Vec<String>) -> (Self, SaveSlot) {
        let mut files =
            Self { folder: folder.to_owned(), number, seen: None, good: None, lock: None };
        let slot = files.read(messages).unwrap_or_else(|error| {
            messages.push(format!("Slot {number} is left untouched: {error:#}"));
            SaveSlot::Unreadable
        });
        (files, slot)
    }

    fn read(&mut self, messages: &mut Vec<String>) -> Result<SaveSlot> {
        self.seen = contents(&self.path(""))?;
        let Some(bytes) = &self.seen else { return Ok(SaveSlot::Empty) };
        let reason = match Save::from_file(bytes) {
            Ok(save) => {
                self.good = self.seen.clone();
                return Ok(SaveSlot::Used(save.into()));
            }
            Err(reason) => reason,
        };
        self.good =
            contents(&self.path(".last"))?.filter(|_| matches!(reason, SaveError::Damaged(_)));
        let message = format!("{}: {reason}", self.path("").display());
        let Some(Ok(save)) = self.good.as_deref().map(Save::from_file) else {
            anyhow::bail!(message)
        };
        messages.push(format!("Slot {} uses its last good copy. {message}", self.number));
        Ok(SaveSlot::Used(save.into()))
    }

    fn path(&self, kind: &str) -> PathBuf {
        self.folder.join(format!("slot{}{kind}.json", self.number))
    }

    /// Lets other programs write this slot.
    pub fn release(&mut self) {
        self.lock = None;
    }

    /// Takes the lock. Returns false if another program has it, or has changed the story.
    fn claim(&mut self) -> Result<bool> {
        if self.lock.is_none() {
            self.lock = WriteLock::take(&self.path(""))?;
        }
        Ok(self.lock.is_some() && contents(&self.path(""))? == self.seen)
    }

    /// Becomes the first other slot that is empty and unclaimed.
    fn move_to_free_slot(&mut self) -> Result<()> {
        for number in (1..).filter(|&number| number != self.number) {
            let folder = self.folder.clone();
            let mut other = Self { folder, number, seen: None, good: None, lock: None };
            if !other.path("").exists() && other.claim()? {
                *self = other;
                break;
            }
        }
        Ok(())
    }

    /// Makes the files hold `slot`. Every step leaves a whole story on disk, and can be repeated.
    /// The folder must be locked.
    pub fn write(&mut self, slot: &SaveSlot, messages: &mut Vec<String>) -> Result<()> {
        if !self.claim()? {
            let taken = format!("Another game or a host has taken slot {}", self.number);
            self.move_to_free_slot()?;
            messages.push(match slot {
                SaveSlot::Used(_) => {
                    format!("{taken}, so this story is saved as slot{}.json.", self.number)
                }
                _ => format!("{taken}, so it is not erased."),
            });
        }
        if let Some(damaged) = self.seen.as_ref().filter(|_| self.seen != self.good) {
            set_aside(&self.path(""), "damaged", damaged)?;
        }
        match slot {
            SaveSlot::Used(save) => {
                let bytes = save.to_file();
                self.good.iter().try_for_each(|good| output::write(&self.path(".last"), good))?;
                output::write(&target(&self.path("")), &bytes)?;
                self.seen = Some(bytes.clone());
                self.good = Some(bytes);
            }
            SaveSlot::Empty => {
                let _lock = self.lock.take();
                let Some(good) = &self.good else { return Ok(()) };
                output::write(&self.path(".erased"), good)?;
                // The spare copy would otherwise pass for one of the next story's.
                for path in [self.path(".last"), self.path("")].iter().filter(|it| it.exists()) {
                    fs::remove_file(path)?;
                }
                self.seen = None;
                self.good = None;
            }
            SaveSlot::Unreadable => {}
        }
        Ok(())
    }
}
