//! The front end's [`Storage`], in the data folder.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::disk::{Disk, Job};
use super::guard::Guard;
use super::reloader::Reloader;
use super::{Paths, dumps, program};
use crate::content::{Pack, Problem, Problems};
use crate::desktop::disk::read_file;
use crate::frontend::{Storage, colours};
use crate::inspect::Bitmap;
use crate::inspect::views::Viewer;
use crate::nes::MasterPalette;
use crate::replay::Replay;
use crate::save::{Profile, Settings};

/// The player's own palette, in the data folder.
pub(super) const PALETTE_FILE: &str = "palette.pal";
/// Where screenshots and dumps go, in the data folder.
const CAPTURES: &str = "captures";

pub(super) struct DiskStorage {
    pub paths: Paths,
    pub disk: Disk,
    /// A pack in a folder has one.
    pub reloader: Option<Reloader>,
}

impl DiskStorage {
    /// The first numbered name among the captures that nothing has yet.
    fn free_path(&self, stem: &str, ending: &str) -> Result<PathBuf> {
        let folder = self.paths.data.join(CAPTURES);
        dumps::make_folder(&folder)?;
        let mut paths = (1..).map(|number: u64| folder.join(format!("{stem}-{number:03}{ending}")));
        Ok(paths.find(|path| !path.exists()).unwrap_or_default())
    }
}

impl Storage for DiskStorage {
    fn store_profile(&mut self, profile: &Profile) {
        self.disk.keep(Job::Profile(profile.clone()));
    }

    fn release_slots(&mut self) {
        self.disk.keep(Job::Release);
    }

    fn store_settings(&mut self, settings: &Settings) {
        self.disk.keep(Job::Settings(settings.clone()));
    }

    fn store_recording(&mut self, recording: &Replay, may_replace: bool) {
        if let Some(path) = self.paths.record.as_ref().filter(|path| may_replace || !path.exists())
        {
            self.disk.keep(Job::Recording(path.clone(), recording.clone()));
        }
    }

    fn store_screenshot(&mut self, picture: &Bitmap) -> Result<String> {
        let path = self.free_path("shot", ".png")?;
        dumps::write_bitmap(&path, picture, 1)?;
        Ok(path.display().to_string())
    }

    fn store_dump(&mut self, viewer: Viewer) -> Result<String> {
        let path = self.free_path("dump", "")?;
        dumps::write_dump(&path, viewer, &Guard::default())?;
        Ok(path.display().to_string())
    }

    fn own_palette(&self) -> Result<MasterPalette, Problem> {
        read_master_palette(&self.paths.data.join(PALETTE_FILE))
    }

    fn edited_pack(&mut self) -> Option<Result<Pack, Problems>> {
        let read = self.reloader.as_ref()?.poll()?;
        if let Ok(pack) = &read {
            program::warn_of(pack);
        }
        Some(read)
    }

    fn take_message(&mut self) -> Option<String> {
        self.disk.message()
    }

    /// The data folder's long name is left out of what is shown.
    fn log(&self, message: &str) -> String {
        program::note(message);
        message.replace(&self.paths.data.join("").display().to_string(), "")
    }

    fn close(&mut self) -> Result<()> {
        self.disk.close()
    }
}

/// The master palette in the `.pal` file at `path`.
pub fn read_master_palette(path: &Path) -> Result<MasterPalette, Problem> {
    let name = path.display().to_string();
    colours::parse(&name, &read_file(path, &name)?)
}
