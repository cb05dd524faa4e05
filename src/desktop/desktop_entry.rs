//! The game's name, icon and entry in the application menu of a freedesktop.org desktop.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use directories::BaseDirs;

use super::output;

/// A desktop matches windows to the entry by this: its file name, icon name and window class.
pub const APP_ID: &str = "emberwick";
/// A PNG of 256×256.
pub const ICON: &[u8] = include_bytes!("../../share/emberwick.png");
const ENTRY: &str = include_str!("../../share/emberwick.desktop");

/// Where the icon and the entry go for this user.
fn paths() -> Result<[PathBuf; 2]> {
    ensure!(
        cfg!(all(unix, not(target_os = "macos"))),
        "desktop entries are for Linux and the BSDs; make a shortcut to this program instead"
    );
    let folders = BaseDirs::new().context("there is no home folder; set XDG_DATA_HOME")?;
    let icon = format!("icons/hicolor/256x256/apps/{APP_ID}.png");
    Ok([icon, format!("applications/{APP_ID}.desktop")].map(|path| folders.data_dir().join(path)))
}

/// Puts the running program in the menu, and returns the files written.
pub fn install() -> Result<Vec<PathBuf>> {
    // Cargo's folder is seldom on the desktop's own PATH.
    let program = env::current_exe().context("cannot tell where this program is")?;
    let exec = program.to_str().and_then(quoted).with_context(|| {
        format!("a desktop entry cannot name {program:?}; move the program to a plainer path")
    })?;
    let entry = ENTRY.replace("Exec=emberwick", &format!("Exec={exec}"));
    let paths = paths()?;
    let mut staged = Vec::new();
    for (path, contents) in paths.iter().zip([ICON, entry.as_bytes()]) {
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.with_context(|| format!("cannot write {}", path.display()))?;
        staged.push(output::stage(path, contents)?);
    }
    output::commit_all(staged)?;
    Ok(paths.into())
}

/// Undoes [`install`], and returns the files that there were to remove.
pub fn remove() -> Result<Vec<PathBuf>> {
    let is_gone = |error: &io::Error| error.kind() == ErrorKind::NotFound;
    let remove = |path: PathBuf| match fs::remove_file(&path) {
        Ok(()) => Some(Ok(path)),
        Err(error) if is_gone(&error) => None,
        Err(error) => Some(Err(error).context(format!("cannot remove {}", path.display()))),
    };
    paths()?.into_iter().filter_map(remove).collect()
}

/// `path` as the program of an `Exec` line, if it can be one. A desktop unescapes the line twice:
/// as a string, and then as a command.
fn quoted(path: &str) -> Option<String> {
    let escape = |character: char| match character {
        '\\' => Some(r"\\\\".to_owned()),
        '"' | '`' | '$' => Some(format!(r"\\{character}")),
        // The specification forbids `=`, and GLib looks for the program before it unescapes `%%`.
        '=' | '%' => None,
        _ => (!character.is_control()).then(|| character.to_string()),
    };
    Some(format!("\"{}\"", path.chars().map(escape).collect::<Option<String>>()?))
}
