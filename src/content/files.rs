//! The files of a pack: embedded in the program, or in a folder that they cannot leave.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::image::Image;
use super::read_log::ReadLog;
use super::{Problem, digest};

/// The most bytes in any one file, once unpacked.
pub const FILE_LIMIT: u64 = 64 << 20;

/// How the name of one of Tiled's project files ends.
pub const TILED_PROJECT: &str = ".tiled-project";

const FOLDERS: [&str; 3] = ["chr", "data", "rooms"];

/// A host's access to the folder that a pack is in.
pub trait Folder: Debug + Send + Sync {
    /// Where it is.
    fn root(&self) -> &Path;

    /// What is directly in `folder`, each with whether it is a folder.
    fn entries(&self, folder: &Path) -> Vec<(PathBuf, bool)>;

    fn exists(&self, path: &Path) -> bool;

    /// Where the file at `path` really is, and its contents; `None` if it is missing. Problems call
    /// it `name`.
    fn read(&self, path: &Path, name: &str) -> Result<Option<(PathBuf, Vec<u8>)>, Problem>;
}

/// A pack's files, named by `/`-separated paths from its top, such as `chr/ui/font.txt`.
#[derive(Clone, Debug, Default)]
pub struct Files {
    folder: Option<Arc<dyn Folder>>,
    in_memory: Arc<BTreeMap<String, Cow<'static, [u8]>>>,
    /// These two are set for the length of one load.
    listing: Option<Arc<Listing>>,
    reads: Option<Arc<Mutex<ReadLog>>>,
    /// What these files and their clones have read from disk, which no output may replace.
    opened: Arc<Mutex<Listing>>,
}

/// Where each path of a pack is on disk.
type Listing = BTreeMap<String, PathBuf>;

impl Files {
    /// Files that are compiled into a program, each with its path. Hidden ones are left out.
    pub fn embedded(files: impl IntoIterator<Item = (String, &'static [u8])>) -> Self {
        let shown = files.into_iter().filter(|(path, _)| !path.contains("/."));
        let in_memory =
            shown.map(|(path, bytes)| (compose(&path).into_owned(), bytes.into())).collect();
        Self { in_memory: Arc::new(in_memory), ..Self::default() }
    }

    /// The pack in `folder`.
    pub fn in_folder(folder: impl Folder + 'static) -> Self {
        Self { folder: Some(Arc::new(folder)), ..Self::default() }
    }

    /// These files with one added or replaced, in memory only.
    pub fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        Arc::make_mut(&mut self.in_memory).insert(compose(path).into(), contents.into().into());
        self
    }

    /// These files as they are listed now, with a fresh record of which are read. One load uses
    /// one.
    pub(super) fn recording(&self) -> Self {
        let listing = Some(self.listing());
        Self { listing, reads: Some(Arc::default()), ..self.clone() }
    }

    /// What has been read since [`Self::recording`].
    pub(super) fn reads(&self) -> Option<MutexGuard<'_, ReadLog>> {
        self.reads.as_ref()?.lock().ok()
    }

    /// Marks a file as no part of the game, even if it was read. It is then neither hashed nor
    /// reported as unused.
    pub fn ignore(&self, path: &str) {
        if let Some(mut reads) = self.reads() {
            reads.ignore(path);
        }
    }

    /// Says that a file was read only to see what it is. Unless it is read again, it is unused.
    pub(super) fn forget(&self, path: &str) {
        if let Some(mut reads) = self.reads() {
            reads.forget(path);
        }
    }

    /// The path of every file in the pack's three folders, and of Tiled's projects beside them,
    /// sorted. Hidden files are left out, since editors and file managers scatter them.
    pub fn paths(&self) -> BTreeSet<String> {
        self.in_memory.keys().chain(self.listing().keys()).cloned().collect()
    }

    fn listing(&self) -> Arc<Listing> {
        let tops = FOLDERS.into_iter().map(str::to_owned);
        self.listing.clone().unwrap_or_else(|| {
            let mut listing = self.walk(tops.collect());
            listing.extend(self.tiled_projects());
            Arc::new(listing)
        })
    }

    /// Those in the pack's top folder.
    fn tiled_projects(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let named = self.entries("").map(|(name, path, _)| (compose(&name).into_owned(), path));
        named.filter(|(name, _)| name.ends_with(TILED_PROJECT) && !name.starts_with('.'))
    }

    /// The name and location of each thing on disk directly in `folder`, and whether it is a folder.
    pub(super) fn entries(&self, folder: &str) -> impl Iterator<Item = (String, PathBuf, bool)> {
        let entries = self.folder.iter().flat_map(move |it| it.entries(&it.root().join(folder)));
        entries.filter_map(|(path, is_folder)| {
            Some((path.file_name()?.to_string_lossy().into_owned(), path, is_folder))
        })
    }

    /// Whether the pack's folder has something at `path`.
    pub(super) fn is_on_disk(&self, path: &str) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.exists(&folder.root().join(path)))
    }

    /// Every file on disk under `folders` that is not hidden.
    pub(super) fn walk(&self, mut folders: Vec<String>) -> Listing {
        let mut found = Listing::new();
        while let Some(folder) = folders.pop() {
            for (name, location, is_folder) in self.entries(&folder) {
                let path = format!("{folder}/{name}");
                if path.contains("/.") {
                    continue;
                } else if is_folder {
                    folders.push(path);
                } else {
                    found.insert(path, location);
                }
            }
        }
        // macOS has long stored names decomposed. Where both spellings exist, each keeps its own.
        let decomposed: Vec<_> = found.keys().filter(|path| !is_nfc(path)).cloned().collect();
        for path in decomposed {
            let composed = compose(&path).into_owned();
            if !found.contains_key(&composed) {
                let location = found.remove(&path).unwrap_or_default();
                found.insert(composed, location);
            }
        }
        found
    }

    /// Where the file at `path` would be on disk, if the pack is a folder. An empty path gives the
    /// pack's own folder.
    pub fn location(&self, path: &str) -> Option<PathBuf> {
        let listed = (!path.is_ascii()).then(|| self.listing().get(path).cloned());
        listed.flatten().or_else(|| Some(self.folder.as_ref()?.root().join(path)))
    }

    /// The path in the pack and on disk of each file that has been read from disk.
    pub fn opened(&self) -> BTreeMap<String, PathBuf> {
        self.opened.lock().map(|opened| opened.clone()).unwrap_or_default()
    }

    /// The name and path of each `folder/NAME.extension`, sorted by path.
    pub fn list(&self, folder: &str, extension: &str) -> Vec<(String, String)> {
        let named = |path: &String| {
            let (name, found) = path.strip_prefix(folder)?.strip_prefix('/')?.rsplit_once('.')?;
            let wanted = found.eq_ignore_ascii_case(extension) && !name.contains('/');
            wanted.then(|| (path.clone(), name.to_owned()))
        };
        let listing = self.listing();
        let found: BTreeMap<_, _> =
            self.in_memory.keys().chain(listing.keys()).filter_map(named).collect();
        found.into_iter().map(|(path, name)| (name, path)).collect()
    }

    /// The path of the file that the file at `from` refers to as `relative`.
    pub(crate) fn beside(from: &str, relative: &str) -> Result<String, Problem> {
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
        Ok(compose(&parts.join("/")).into_owned())
    }

    /// The contents of one file.
    pub fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, Problem> {
        let bytes = self.fetch(path)?;
        if let Some(mut reads) = self.reads() {
            reads.note_bytes(path, &bytes);
        }
        Ok(bytes)
    }

    /// The contents of one UTF-8 file, as [`decode`] gives them.
    pub fn text(&self, path: &str) -> Result<String, Problem> {
        let text = decode(path, &self.fetch(path)?)?;
        if let Some(mut reads) = self.reads() {
            reads.note_text(path, &text);
        }
        Ok(text)
    }

    /// The picture in one PNG file.
    pub fn image(&self, path: &str) -> Result<Image, Problem> {
        let image = Image::decode(path, &self.bytes(path)?)?;
        self.note_meaning(path, digest::of_image(&image));
        Ok(image)
    }

    /// Records a digest of a file's meaning. The pack's hash uses these instead of the file's
    /// bytes, so they must cover all that is used of it.
    pub(super) fn note_meaning(&self, path: &str, digest: u64) {
        if let Some(mut reads) = self.reads() {
            reads.note_meaning(path, digest);
        }
    }

    fn fetch(&self, path: &str) -> Result<Cow<'_, [u8]>, Problem> {
        let bytes = self.open(path)?;
        self.reads().map_or(Ok(()), |mut reads| reads.admit(path, bytes.len()))?;
        Ok(bytes)
    }

    fn open(&self, path: &str) -> Result<Cow<'_, [u8]>, Problem> {
        if let Some(contents) = self.in_memory.get(path) {
            return Ok(Cow::Borrowed(contents));
        }
        let missing = || Problem::new(path, "this file is missing").remedy("add it to the pack");
        let (folder, location) =
            self.folder.as_ref().zip(self.location(path)).ok_or_else(missing)?;
        let (real, bytes) = folder.read(&location, path)?.ok_or_else(missing)?;
        if let Ok(mut opened) = self.opened.lock() {
            opened.insert(path.to_owned(), real);
        }
        Ok(Cow::Owned(bytes))
    }
}

/// `bytes` as [composed](compose) text, without a byte-order mark and with `\n` at the end of
/// lines. Problems call the file `name`.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Problem> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        Problem::new(name, "this is not UTF-8 text").line(line).remedy("save it as UTF-8")
    })?;
    let text = compose(text.trim_start_matches('\u{feff}'));
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    })
}

/// `text` in Unicode's NFC, where a letter and its accent are one character however they were
/// typed.
pub fn compose(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() }
}
