//! The files of a pack: embedded in the program, or in a folder that they cannot leave.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::Problem;

/// The most bytes in any one file, once unpacked.
pub const FILE_LIMIT: u64 = 64 << 20;

static BUILT_IN: [(&str, Dir); 3] = [
    ("chr", include_dir!("$CARGO_MANIFEST_DIR/chr")),
    ("data", include_dir!("$CARGO_MANIFEST_DIR/data")),
    ("rooms", include_dir!("$CARGO_MANIFEST_DIR/rooms")),
];

/// A pack's files, named by `/`-separated paths from its top, such as `chr/ui/font.txt`.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// Canonical, so that a link out of it can be told.
    folder: Option<PathBuf>,
    in_memory: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Files {
    /// The game that is built into the program.
    pub fn built_in() -> Self {
        let mut files = Self::default();
        let mut folders: Vec<_> = BUILT_IN.iter().map(|(top, dir)| (top, dir)).collect();
        while let Some((top, dir)) = folders.pop() {
            folders.extend(dir.dirs().map(|inner| (top, inner)));
            for file in dir.files() {
                let path = format!("{top}/{}", file.path().display());
                files.in_memory.insert(path, file.contents().into());
            }
        }
        files
    }

    /// The pack in `folder`.
    pub fn folder(folder: &Path) -> Result<Self, Problem> {
        let refuse = |cause| Problem::new(&folder.display().to_string(), cause);
        let folder = folder.canonicalize().map_err(|error| refuse(error.to_string()))?;
        if !folder.join("data").is_dir() {
            return Err(refuse("this is not a pack: it has no `data` folder".to_owned())
                .remedy("name the folder that holds `chr`, `data` and `rooms`"));
        }
        Ok(Self { folder: Some(folder), ..Self::default() })
    }

    /// These files with one added or replaced, in memory only.
    pub fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.in_memory.insert(path.to_owned(), contents.into().into());
        self
    }

    /// The path of every file in the pack's three folders, sorted. Hidden files are left out,
    /// since editors and file managers scatter them.
    pub fn paths(&self) -> BTreeSet<String> {
        let mut paths: BTreeSet<String> = self.in_memory.keys().cloned().collect();
        let Some(root) = &self.folder else { return paths };
        let mut folders: Vec<String> = BUILT_IN.iter().map(|(top, _)| top.to_string()).collect();
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(root.join(&folder)).into_iter().flatten().flatten() {
                let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
                if path.contains("/.") {
                    continue;
                } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    folders.push(path);
                } else {
                    paths.insert(path);
                }
            }
        }
        paths
    }

    /// The path in the pack and on disk of each file that loading reads.
    pub fn on_disk(&self) -> Vec<(String, PathBuf)> {
        let Some(root) = &self.folder else { return Vec::new() };
        self.paths().into_iter().map(|path| (path.clone(), root.join(path))).collect()
    }

    /// The name and path of each `folder/NAME.extension`, sorted by path.
    pub fn list(&self, folder: &str, extension: &str) -> Vec<(String, String)> {
        let named = |path: &String| {
            let (name, found) = path.strip_prefix(folder)?.strip_prefix('/')?.rsplit_once('.')?;
            let wanted = found.eq_ignore_ascii_case(extension) && !name.contains('/');
            wanted.then(|| (name.to_owned(), path.clone()))
        };
        match self.folder {
            Some(_) => self.paths().iter().filter_map(named).collect(),
            None => self.in_memory.keys().filter_map(named).collect(),
        }
    }

    /// The path of the file that the file at `from` refers to as `relative`.
    pub fn beside(from: &str, relative: &str) -> Result<String, Problem> {
        let outside = || {
            Problem::new(from, format!("`{relative}` is outside the pack"))
                .remedy("move that file into the pack and refer to it by a relative path")
        };
        if relative.starts_with(['/', '\\']) || relative.contains(':') {
            return Err(outside());
        }
        let mut parts: Vec<&str> = from.split('/').collect();
        parts.pop();
        for part in relative.split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop().ok_or_else(outside)?),
                _ => parts.push(part),
            }
        }
        Ok(parts.join("/"))
    }

    /// The contents of one file.
    pub fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, Problem> {
        if let Some(contents) = self.in_memory.get(path) {
            return Ok(Cow::Borrowed(contents));
        }
        let missing = || Problem::new(path, "this file is missing").remedy("add it to the pack");
        let root = self.folder.as_ref().ok_or_else(missing)?;
        let real = root.join(path).canonicalize().map_err(|_| missing())?;
        if !real.starts_with(root) {
            return Err(Problem::new(path, "this leads outside the pack")
                .remedy("copy the file into the pack instead of linking to it"));
        }
        if !real.is_file() {
            return Err(Problem::new(path, "this is not an ordinary file"));
        }
        read_file(&real, path).map(Cow::Owned)
    }

    /// The contents of one UTF-8 file.
    pub fn text(&self, path: &str) -> Result<String, Problem> {
        decode(path, &self.bytes(path)?)
    }
}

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

/// `bytes` as text, without a byte-order mark and with `\n` at the end of lines. Problems call the
/// file `name`.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        Problem::new(name, "this is not UTF-8 text").line(line).remedy("save it as UTF-8")
    })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}
