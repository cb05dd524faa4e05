//! The cabinet's dealings with files: saves, settings, the recording, the palette and the pack.

use std::sync::Arc;

use anyhow::Result;

use super::{Cabinet, RECORDING_PERIOD};
use crate::platform::disk::Job;
use crate::platform::net::Link;
use crate::platform::{colours, program};

impl Cabinet {
    /// Hands over whatever has changed, and passes on what the disk has to say.
    pub(super) fn tend_files(&mut self) {
        let game = &self.machine.game;
        if self.machine.environment.settings != self.kept_settings {
            self.kept_settings.clone_from(&self.machine.environment.settings);
            self.disk.keep(Job::Settings(self.machine.environment.settings.clone()));
        }
        if self.kept_edition.replace(game.profile_edition) != Some(game.profile_edition) {
            self.disk.keep(Job::Profile(game.profile.clone()));
        }
        let is_playing =
            game.session().is_some() || self.link.as_ref().is_some_and(Link::is_hosting);
        if std::mem::replace(&mut self.was_playing, is_playing) && !is_playing {
            self.disk.keep(Job::Release);
        }
        self.disk.trouble().inspect(|trouble| self.report(trouble));
    }

    pub(super) fn keep_recording(&self) {
        // A game that never began must not cost an earlier recording.
        if let Some((path, recorder)) = self.paths.record.as_ref().zip(self.recorder.as_ref())
            && (self.machine.console.frame() > 0 || !path.exists())
        {
            self.disk.keep(Job::Recording(path.clone(), recorder.replay().clone()));
        }
    }

    /// Says that the game has failed. If its recording has not been written yet, an earlier one
    /// stays.
    pub fn note_failure(&mut self) {
        if self.paths.record.as_ref().is_some_and(|path| path.exists()) {
            self.recorder.take_if(|recorder| recorder.replay().frames() < RECORDING_PERIOD);
        }
    }

    /// Goes on with the pack if it has been edited, or says what is wrong with it.
    pub(super) fn reload(&mut self) {
        let read = self.reloader.as_ref().and_then(|reloader| reloader.poll());
        if let Some(Ok(pack)) = &read {
            program::warn_of(pack);
        }
        match read {
            Some(Ok(pack)) if pack.hash == self.machine.pack().hash => self.machine.notify(""),
            Some(Ok(pack)) => {
                self.keep_recording();
                self.black_box.stop("the pack was edited");
                self.machine.reload(Arc::new(pack));
                self.rewind.forget();
                if self.recorder.take().is_some() {
                    self.report("The recording ends here, because the pack has changed.");
                }
            }
            Some(Err(problems)) => {
                problems.iter().for_each(program::note);
                self.machine.notify(&problems.to_string());
            }
            None => {}
        }
    }

    pub(super) fn mix_palette(&mut self) {
        let settings = &self.machine.environment.settings;
        let (choice, brightness) = (settings.colours, settings.brightness);
        if self.palette.1.replace((choice, brightness)) != Some((choice, brightness)) {
            let palette = colours::master_palette(choice, &self.paths.data);
            let palette = palette.map_err(|problem| self.report(&problem.to_string()));
            self.palette.0 = colours::brightened(&palette.unwrap_or_default(), brightness);
        }
    }

    /// Tells of something that went wrong, on standard error and on the screen, where the data
    /// folder's long name is left out.
    pub(in crate::platform) fn report(&mut self, trouble: &str) {
        self.report_all(&[trouble.to_owned()]);
    }

    /// The same for several, a line each. An empty one only clears the screen.
    pub(super) fn report_all(&mut self, troubles: &[String]) {
        troubles.iter().filter(|trouble| !trouble.is_empty()).for_each(program::note);
        let folder = self.paths.data.join("").display().to_string();
        self.machine.notify(&troubles.join("\n").replace(&folder, ""));
    }

    /// Saves the game as it stands, and waits until everything is written.
    pub fn close(&mut self) -> Result<()> {
        let pack = self.machine.pack().clone();
        self.link.iter_mut().for_each(|link| link.close(&mut self.machine));
        self.machine.game.save(&pack);
        self.tend_files();
        self.keep_recording();
        self.disk.close()
    }
}
