//! A story as the text of a file.

use serde::{Deserialize, Serialize};

use super::Save;
use crate::content::{Location, Problem, decode, escape, read_json};

#[derive(Serialize, Deserialize)]
struct File<Story> {
    format: u32,
    story: Story,
}

/// Why a file holds no story that can be played.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is from a newer version of Emberwick (format {0})")]
    Newer(u32),
    #[error("it is damaged ({0})")]
    Damaged(String),
}

impl From<Problem> for SaveError {
    fn from(Problem { location, cause, .. }: Problem) -> Self {
        Self::Damaged(match location {
            Some(Location::Line(line)) => format!("on line {line}, {}", escape(&cause)),
            _ => escape(&cause),
        })
    }
}

impl Save {
    /// JSON that states [`Self::FORMAT`].
    pub fn to_file(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(&File { format: Self::FORMAT, story: self })
            .expect("a save is plain data")
    }

    /// Reads what [`Self::to_file`] wrote, even after a trip through an editor that adds a BOM.
    pub fn from_file(bytes: &[u8]) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        // Names are composed here as they are in the pack.
        let text = decode("", bytes)?;
        match read_json::<Header>("", &text)?.format {
            format if format > Self::FORMAT => Err(SaveError::Newer(format)),
            _ => Ok(read_json::<File<Self>>("", &text)?.story),
        }
    }
}
