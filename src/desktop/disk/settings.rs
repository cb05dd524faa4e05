//! `settings.toml`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::contents;
use crate::content::{Problem, decode};
use crate::desktop::output;
use crate::save::Settings;

const NAME: &str = "settings.toml";

/// The settings file, which is only ever written over what this program has read or written.
pub struct SettingsFile {
    folder: PathBuf,
    seen: Option<Vec<u8>>,
    /// False once the file is known to hold something that writing would lose.
    is_ours: bool,
}

impl SettingsFile {
    /// Reads the file in `folder`. An option with a mistake in it has its default.
    pub fn open(folder: &Path, messages: &mut Vec<String>) -> (Self, Settings) {
        let mut file = Self { folder: folder.to_owned(), seen: None, is_ours: true };
        let (settings, mut mistakes) = match file.read() {
            Ok((settings, problems)) => {
                (settings, problems.iter().map(Problem::to_string).collect())
            }
            Err(error) => (Settings::default(), vec![format!("{error:#}")]),
        };
        if !mistakes.is_empty() {
            mistakes.push("Until that is put right, changes to the options are not kept.".into());
            file.is_ours = false;
        }
        messages.extend(mistakes);
        (file, settings)
    }

    fn read(&mut self) -> Result<(Settings, Vec<Problem>)> {
        let path = self.folder.join(NAME);
        self.seen = contents(&path)?;
        let name = path.display().to_string();
        Ok(Settings::from_text(&name, &decode(&name, self.seen.as_deref().unwrap_or_default())?))
    }

    /// Writes `settings`, unless someone else has changed the file meanwhile.
    pub fn write(&mut self, settings: &Settings, messages: &mut Vec<String>) -> Result<()> {
        let path = self.folder.join(NAME);
        if self.is_ours && contents(&path)? != self.seen {
            messages.push(format!("{NAME} was changed from outside, so options are not kept."));
            self.is_ours = false;
        }
        if self.is_ours {
            let earlier = decode(NAME, self.seen.as_deref().unwrap_or_default())?;
            let bytes = settings.to_text(&earlier).into_bytes();
            fs::create_dir_all(&self.folder)?;
            output::write(&path, &bytes)?;
            self.seen = Some(bytes);
        }
        Ok(())
    }
}
