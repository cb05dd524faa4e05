//! The saves, the settings and the recording on disk. A thread does the writing, so that a slow
//! disk never holds up a frame.

mod folder;
mod host_save;
mod lock;
mod read;
mod saves;
mod settings;
mod slot;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::{output, program};
use crate::replay::Replay;
use crate::save::{Profile, Settings};

pub use folder::SaveFolder;
pub use host_save::HostSave;
pub use read::{open_pack, open_replay, read_file};
pub use saves::Saves;
pub use settings::SettingsFile;

/// How soon a write that failed is tried again.
const RETRY: Duration = Duration::from_secs(1);

/// Something to be kept.
pub enum Job {
    Profile(Profile),
    /// No story is being played any more, so other programs may write the slots.
    Release,
    Settings(Settings),
    Recording(PathBuf, Replay),
}

/// The writer's handle. No method but [`Self::close`] waits.
pub struct Disk {
    /// Until it is closed.
    writer: Option<(Sender<Job>, JoinHandle<Result<()>>)>,
    messages: Receiver<String>,
}

impl Disk {
    /// Starts the writer. Without `files`, profiles and settings are thrown away.
    pub fn start(files: Option<(Saves, SettingsFile)>) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, messages) = mpsc::channel();
        let writer = Writer { files, settings: None, recording: None };
        Self { writer: Some((jobs, thread::spawn(move || writer.run(&inbox, &outbox)))), messages }
    }

    /// Has something written soon, and again and again until that works.
    pub fn keep(&self, job: Job) {
        // If the writer has died, closing says so.
        if let Some((jobs, _)) = &self.writer {
            let _ = jobs.send(job);
        }
    }

    /// The next thing that the player should be told, if there is one.
    pub fn message(&self) -> Option<String> {
        self.messages.try_recv().ok()
    }

    /// Waits for one last try at all that is unwritten. What is still untold goes to standard
    /// error.
    pub fn close(&mut self) -> Result<()> {
        let Some((jobs, writer)) = self.writer.take() else { return Ok(()) };
        drop(jobs);
        self.messages.iter().for_each(program::note);
        writer.join().map_err(|_| anyhow!("the thread that saves has stopped"))?
    }
}

/// What was handed over before a crash still gets written.
impl Drop for Disk {
    fn drop(&mut self) {
        if thread::panicking()
            && let Err(error) = self.close()
        {
            program::note(format_args!("{error:#}"));
        }
    }
}

struct Writer {
    files: Option<(Saves, SettingsFile)>,
    /// These two wait to be written.
    settings: Option<Settings>,
    recording: Option<(PathBuf, Replay)>,
}

impl Writer {
    fn run(mut self, inbox: &Receiver<Job>, outbox: &Sender<String>) -> Result<()> {
        let mut failure = None;
        loop {
            let first = inbox.recv_timeout(RETRY);
            let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
            first.into_iter().chain(inbox.try_iter()).for_each(|job| self.take(job));
            let mut messages = Vec::new();
            let result = self.flush(&mut messages);
            let before = std::mem::replace(
                &mut failure,
                result.as_ref().err().map(|error| format!("{error:#}")),
            );
            if before != failure && !is_last {
                let trying = |failure| format!("Could not save, but will keep trying: {failure}");
                messages.push(failure.as_ref().map_or("Saved at last.".to_owned(), trying));
            }
            messages.into_iter().for_each(|message| drop(outbox.send(message)));
            if is_last {
                return result;
            }
        }
    }

    fn take(&mut self, job: Job) {
        match (job, &mut self.files) {
            (Job::Profile(profile), Some((saves, _))) => saves.set(profile),
            (Job::Release, Some((saves, _))) => saves.release(),
            (Job::Profile(_) | Job::Release, None) => {}
            (Job::Settings(settings), _) => self.settings = Some(settings),
            (Job::Recording(path, replay), _) => self.recording = Some((path, replay)),
        }
    }

    /// One kind of file that cannot be written does not keep the others waiting.
    fn flush(&mut self, messages: &mut Vec<String>) -> Result<()> {
        let recorded = self.recording.iter().try_for_each(|(path, it)| write_replay(path, it));
        self.recording.take_if(|_| recorded.is_ok());
        let Some((saves, file)) = &mut self.files else { return recorded };
        let set = self.settings.iter().try_for_each(|settings| file.write(settings, messages));
        self.settings.take_if(|_| set.is_ok());
        saves.flush(messages).and(set.context("the options are not kept")).and(recorded)
    }
}

/// Writes a replay now.
pub fn write_replay(path: &Path, replay: &Replay) -> Result<()> {
    output::write(path, replay.to_string().as_bytes())
}

/// What is in a file, if it is there. A file that may be there but is out of reach is an error.
fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    let is_missing = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
    if !path.metadata().is_err_and(|error| is_missing(error.kind())) {
        return Ok(Some(read_file(path, &path.display().to_string())?));
    }
    if let Some(link) = path.ancestors().skip(1).find(|it| it.is_symlink() && !it.exists()) {
        bail!("{} links to a folder that is not there", link.display());
    }
    Ok(None)
}

/// Keeps the `bytes` of a file that is about to be replaced, under a name with `kind` in it.
fn set_aside(path: &Path, kind: &str, bytes: &[u8]) -> Result<PathBuf> {
    let mut number = 0;
    loop {
        number += 1;
        let aside = path.with_extension(format!("{kind}-{number}"));
        let aside = aside.with_added_extension(path.extension().unwrap_or_default());
        match contents(&aside)? {
            Some(kept) if kept == bytes => return Ok(aside),
            Some(_) => {}
            None => return output::write(&aside, bytes).map(|()| aside),
        }
    }
}
