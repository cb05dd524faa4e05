//! Where the tiles of the CHR ROM were drawn.

use std::fmt;
use std::sync::Arc;

use super::Picture;
use crate::content::Source;

/// The first picture that a tile was cut from. Later ones with the same pixels share the tile.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    pub source: Source,
    /// The pictures of a PNG sheet have no names.
    pub picture: Option<Arc<str>>,
}

impl From<&Picture> for Origin {
    fn from(picture: &Picture) -> Self {
        Self { source: picture.source.clone(), picture: Some(picture.name.as_str().into()) }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(picture) = &self.picture {
            write!(f, "`{picture}` in ")?;
        }
        write!(f, "{}", self.source.file)?;
        if let Some(location) = &self.source.location {
            write!(f, "{location}")?;
        }
        Ok(())
    }
}
