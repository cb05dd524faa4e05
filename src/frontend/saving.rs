//! When the saves, the settings and the recording are stored, and an edited pack is taken up.

use std::sync::Arc;

use anyhow::Result;

use super::{Frontend, Link};
use crate::save::Settings;

/// Frames between storings of the recording, which is all that a crash can lose of it.
pub(super) const RECORDING_PERIOD: u64 = 600;

/// What the storage has been given.
pub(super) struct Stored {
    settings: Settings,
    /// `None` if the stored profile may be out of date.
    pub profile_edition: Option<u32>,
    /// Whether a world was being played or hosted.
    is_playing: bool,
    /// Whether the program has failed, so that a short recording is not worth an earlier one.
    has_failed: bool,
}

impl Stored {
    pub fn new(settings: Settings) -> Self {
        Self { settings, profile_edition: None, is_playing: false, has_failed: false }
    }
}

impl Frontend {
    /// Hands over whatever has changed, and passes on what the storage has to say.
    pub(super) fn store_changes(&mut self) {
        let game = &self.machine.game;
        let settings = &self.machine.environment.settings;
        if *settings != self.stored.settings {
            self.stored.settings.clone_from(settings);
            self.storage.store_settings(settings);
        }
        if self.stored.profile_edition.replace(game.profile_edition) != Some(game.profile_edition) {
            self.storage.store_profile(&game.profile);
        }
        let is_playing =
            game.session().is_some() || self.link.as_ref().is_some_and(Link::is_hosting);
        if self.stored.is_playing && !is_playing {
            self.storage.release_slots();
        }
        self.stored.is_playing = is_playing;
        if let Some(message) = self.storage.take_message() {
            self.report(&message);
        }
    }

    pub(super) fn store_recording(&mut self) {
        let Some(recording) = self.recorder.as_ref().map(|recorder| recorder.replay()) else {
            return;
        };
        // A game that never began, or failed at once, must not cost an earlier recording.
        let has_failed_early = self.stored.has_failed && recording.frames() < RECORDING_PERIOD;
        let may_replace = self.machine.console.frame() > 0 && !has_failed_early;
        self.storage.store_recording(recording, may_replace);
    }

    /// Says that the program has failed. If its recording has not been stored yet, an earlier one
    /// stays.
    pub fn note_failure(&mut self) {
        self.stored.has_failed = true;
    }

    /// Goes on with the pack if it has been edited, or says what is wrong with it.
    pub(super) fn reload_pack(&mut self) {
        match self.storage.edited_pack() {
            Some(Ok(pack)) if pack.hash == self.machine.pack().hash => {
                self.machine.refresh(Arc::new(pack));
                self.machine.notify("");
            }
            Some(Ok(pack)) => {
                self.store_recording();
                self.crash_log.stop("the pack was edited");
                self.machine.reload(Arc::new(pack));
                self.rewind.forget();
                if self.recorder.take().is_some() {
                    self.report("The recording ends here, because the pack has changed.");
                }
            }
            Some(Err(problems)) => self.report_all(problems.iter()),
            None => {}
        }
    }

    /// Saves the game as it stands, and waits until everything is stored. It may be called again.
    pub fn close(&mut self) -> Result<()> {
        if let Some(link) = &mut self.link {
            link.close(&mut self.machine);
        }
        let pack = self.machine.pack().clone();
        self.machine.game.save(&pack);
        self.store_changes();
        self.store_recording();
        self.storage.close()
    }
}
