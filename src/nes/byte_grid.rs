//! Serialises a two-dimensional array of bytes in one copy: `#[serde(with = "byte_grid")]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer, const WIDTH: usize, const HEIGHT: usize>(
    grid: &[[u8; WIDTH]; HEIGHT],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(grid.as_flattened())
}

pub fn deserialize<'de, D: Deserializer<'de>, const WIDTH: usize, const HEIGHT: usize>(
    deserializer: D,
) -> Result<[[u8; WIDTH]; HEIGHT], D::Error> {
    let bytes = <&[u8]>::deserialize(deserializer)?;
    if bytes.len() != WIDTH * HEIGHT {
        return Err(Error::invalid_length(bytes.len(), &"a whole grid"));
    }
    let mut grid = [[0; WIDTH]; HEIGHT];
    grid.as_flattened_mut().copy_from_slice(bytes);
    Ok(grid)
}
