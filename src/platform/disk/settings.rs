//! `settings.toml`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::contents;
use crate::content::{TomlFile, decode};
use crate::platform::output;
use crate::save::Settings;

const NAME: &str = "settings.toml";
const HEADING: &str =
    "# Emberwick's options. Edit this while the game is closed; a line left out has its default.\n";

/// The settings file, which is only ever written over what this program has read or written.
pub struct SettingsFile {
    folder: PathBuf,
    seen: Option<Vec<u8>>,
    /// False once the file is known to hold something that writing would lose.
    is_ours: bool,
}

impl SettingsFile {
    /// Reads the file in `folder`. With a mistake in it, the settings are the defaults.
    pub fn open(folder: &Path, troubles: &mut Vec<String>) -> (Self, Settings) {
        let mut file = Self { folder: folder.to_owned(), seen: None, is_ours: true };
        let settings = file.read().unwrap_or_else(|error| {
            troubles.push(format!("{error:#}. Until that is put right, options are not kept."));
            file.is_ours = false;
            Settings::default()
        });
        (file, settings)
    }

    fn read(&mut self) -> Result<Settings> {
        let path = self.folder.join(NAME);
        self.seen = contents(&path)?;
        let name = path.display().to_string();
        let text = decode(&name, self.seen.as_deref().unwrap_or_default())?;
        Ok(TomlFile::parse(&name, &text)?.1)
    }

    /// Writes `settings`, unless someone else has changed the file meanwhile.
    pub fn write(&mut self, settings: &Settings, troubles: &mut Vec<String>) -> Result<()> {
        let path = self.folder.join(NAME);
        if self.is_ours && contents(&path)? != self.seen {
            troubles.push(format!("{NAME} was changed from outside, so options are not kept."));
            self.is_ours = false;
        }
        if self.is_ours {
            let bytes = format!("{HEADING}\n{}", toml::to_string(settings)?).into_bytes();
            fs::create_dir_all(&self.folder)?;
            output::write(&path, &bytes)?;
            self.seen = Some(bytes);
        }
        Ok(())
    }
}
