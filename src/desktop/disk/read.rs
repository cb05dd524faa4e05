//! Reads what a command names: a file, a replay or a pack's folder.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::app::Playback;
use crate::content::{FILE_LIMIT, Files, Folder, Problem, Problems};

/// Reads the file at `path`, up to [`FILE_LIMIT`]. Problems call it `name`.
pub fn read_file(path: &Path, name: &str) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(FILE_LIMIT + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::new(name, format!("cannot be read: {error}")))?;
    if bytes.len() as u64 > FILE_LIMIT {
        return Err(Problem::new(name, "this is larger than the limit of 64 MiB for one file"));
    }
    Ok(bytes)
}

/// Reads the replay at `path`.
pub fn open_replay(path: &Path) -> Result<Playback, Problems> {
    let name = path.display().to_string();
    Playback::read(&name, &read_file(path, &name)?)
}

/// The files of the pack in `folder`.
pub fn open_pack(folder: &Path) -> Result<Files, Problem> {
    let refuse = |cause| Problem::new(&folder.display().to_string(), cause);
    let root = folder.canonicalize().map_err(|error| refuse(error.to_string()))?;
    if !root.join("data").is_dir() {
        return Err(refuse("this is not a pack: it has no `data` folder".to_owned())
            .remedy("name the folder that holds `chr`, `data` and `rooms`"));
    }
    Ok(Files::in_folder(PackFolder { root }))
}

#[derive(Debug)]
struct PackFolder {
    /// Canonical, so that a symbolic link out of it can be detected.
    root: PathBuf,
}

impl Folder for PackFolder {
    fn root(&self) -> &Path {
        &self.root
    }

    fn entries(&self, folder: &Path) -> Vec<(PathBuf, bool)> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.map(|it| (it.path(), it.file_type().is_ok_and(|kind| kind.is_dir()))).collect()
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn read(&self, path: &Path, name: &str) -> Result<Option<(PathBuf, Vec<u8>)>, Problem> {
        let Ok(real) = path.canonicalize() else { return Ok(None) };
        if !real.starts_with(&self.root) {
            return Err(Problem::new(name, "this leads outside the pack")
                .remedy("copy the file into the pack instead of linking to it"));
        }
        if !real.is_file() {
            return Err(Problem::new(name, "this is not an ordinary file"));
        }
        let bytes = read_file(&real, name)?;
        Ok(Some((real, bytes)))
    }
}
