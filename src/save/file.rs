//! A story as the text of a file.

use serde::{Deserialize, Serialize};

use super::Save;

#[derive(Serialize, Deserialize)]
struct File<Story> {
    format: u32,
    story: Story,
}

/// Why a file holds no story that can be played.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("it is from a newer version of Emberwick (format {0})")]
    Newer(u32),
    #[error("it is damaged ({0})")]
    Damaged(#[from] serde_json::Error),
}

impl Save {
    /// JSON that states [`Self::FORMAT`].
    pub fn to_file(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(&File { format: Self::FORMAT, story: self })
            .expect("a save is plain data")
    }

    /// Reads what [`Self::to_file`] wrote, even after a trip through an editor that adds a BOM.
    pub fn from_file(bytes: &[u8]) -> Result<Self, Unfit> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        match serde_json::from_slice::<Header>(bytes)?.format {
            format if format > Self::FORMAT => Err(Unfit::Newer(format)),
            _ => Ok(serde_json::from_slice::<File<Self>>(bytes)?.story),
        }
    }
}
