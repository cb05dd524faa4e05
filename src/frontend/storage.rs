//! Where a program keeps what must outlast it.

use anyhow::Result;

use crate::content::{Pack, Problem, Problems};
use crate::inspect::Bitmap;
use crate::inspect::views::Viewer;
use crate::nes::MasterPalette;
use crate::replay::Replay;
use crate::save::{Profile, Settings};

/// The front end decides when to store, and this decides how. The methods that are called in every
/// frame, or to store what is played, must not wait.
pub trait Storage: Send {
    fn store_profile(&mut self, profile: &Profile);

    /// No story is being played any more, so other programs may write the slots.
    fn release_slots(&mut self);

    fn store_settings(&mut self, settings: &Settings);

    /// Stores the recording so far. Unless it `may_replace` one from an earlier run, that one
    /// stays.
    fn store_recording(&mut self, recording: &Replay, may_replace: bool);

    /// Returns where it went.
    fn store_screenshot(&mut self, picture: &Bitmap) -> Result<String>;

    /// Returns where it went.
    fn store_dump(&mut self, viewer: Viewer) -> Result<String>;

    /// The player's own master palette.
    fn own_palette(&self) -> Result<MasterPalette, Problem>;

    /// The pack, or what is wrong with it, if it has been edited since the last call.
    fn edited_pack(&mut self) -> Option<Result<Pack, Problems>>;

    /// The next thing that the player should be told about storing, if there is one.
    fn take_message(&mut self) -> Option<String>;

    /// Writes a line to the program's log, and returns it in a form that is short enough to show.
    fn log(&self, message: &str) -> String;

    /// Waits until everything is stored. It may be called again.
    fn close(&mut self) -> Result<()>;
}
