//! Records the files that one load of a pack reads, for its hash, its size limits and its unused
//! files.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::{Xxh3, xxh3_64, xxh3_64_with_seed};

use super::Problem;

const PACK_LIMIT: usize = 256 << 20;
/// TOML takes many times its own size once it is read.
const PACK_TOML_LIMIT: usize = 8 << 20;

#[derive(Clone, Copy, Debug)]
enum Use {
    /// It was opened, but could not be read as text.
    Opened,
    Bytes(u64),
    Text(u64),
    Ignored,
    Forgotten,
}

#[derive(Debug, Default)]
pub struct ReadLog {
    uses: BTreeMap<String, Use>,
    /// What loaders made of a file, which counts instead of its contents.
    meanings: BTreeMap<String, u64>,
    bytes: usize,
    toml_bytes: usize,
}

impl ReadLog {
    /// Counts a file toward the limits for a whole pack, once.
    pub fn admit(&mut self, path: &str, length: usize) -> Result<(), Problem> {
        if self.uses.contains_key(path) {
            return Ok(());
        }
        let is_toml = path.to_ascii_lowercase().ends_with(".toml");
        let bytes = self.bytes + length;
        let toml_bytes = self.toml_bytes + if is_toml { length } else { 0 };
        let limit = if toml_bytes > PACK_TOML_LIMIT {
            format!("{} MiB of TOML", PACK_TOML_LIMIT >> 20)
        } else if bytes > PACK_LIMIT {
            format!("{} MiB", PACK_LIMIT >> 20)
        } else {
            self.bytes = bytes;
            self.toml_bytes = toml_bytes;
            self.uses.insert(path.to_owned(), Use::Opened);
            return Ok(());
        };
        Err(Problem::new(path, format!("this takes the pack past the limit of {limit} in all")))
    }

    /// A file that is also read as text counts as that text, whichever read came first.
    pub fn note_bytes(&mut self, path: &str, bytes: &[u8]) {
        if let Some(used @ (Use::Opened | Use::Ignored | Use::Forgotten)) = self.uses.get_mut(path)
        {
            *used = Use::Bytes(xxh3_64(bytes));
        }
    }

    pub fn note_text(&mut self, path: &str, text: &str) {
        self.uses.insert(path.to_owned(), Use::Text(xxh3_64(text.as_bytes())));
    }

    pub fn note_meaning(&mut self, path: &str, digest: u64) {
        let meaning = self.meanings.entry(path.to_owned()).or_default();
        *meaning = xxh3_64_with_seed(&digest.to_le_bytes(), *meaning);
    }

    pub fn ignore(&mut self, path: &str) {
        self.uses.insert(path.to_owned(), Use::Ignored);
    }

    pub fn forget(&mut self, path: &str) {
        self.uses.insert(path.to_owned(), Use::Forgotten);
    }

    /// Whether the file was read, or ignored.
    pub fn has(&self, path: &str) -> bool {
        !matches!(self.uses.get(path), None | Some(Use::Forgotten))
    }

    /// Of the path and meaning of each file that was used.
    pub fn hash(&self) -> u64 {
        let mut hash = Xxh3::new();
        for (path, used) in &self.uses {
            if let Use::Bytes(contents) | Use::Text(contents) = used {
                hash.update(path.as_bytes());
                hash.update(&[0]);
                hash.update(&self.meanings.get(path).unwrap_or(contents).to_le_bytes());
            }
        }
        hash.digest()
    }
}
