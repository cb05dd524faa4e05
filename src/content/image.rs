//! PNG pictures, in whichever form a paint program saved them.

use std::io::Cursor;

use png::{ColorType, Decoder, Limits, Transformations};

use super::{FILE_LIMIT, Problem};

/// The most pixels along either side of a picture.
const SIDE_LIMIT: u32 = 4096;

/// A picture with 8 bits each of red, green, blue and alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// Decodes a PNG of any colour type and depth. Problems call the file `name`.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let unreadable = |error| {
            Problem::new(name, format!("this cannot be read as a PNG image: {error}"))
                .remedy("save it again as a PNG")
        };
        let too_large = |cause| Problem::new(name, cause).remedy("save a smaller image");
        let limits = Limits { bytes: FILE_LIMIT as usize };
        let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), limits);
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let header = decoder.read_header_info().map_err(unreadable)?;
        let (width, height) = header.size();
        if width.max(height) > SIDE_LIMIT {
            return Err(too_large(format!(
                "this is {width}×{height}, and the limit is 4,096×4,096"
            )));
        }
        if u64::from(width * height) * header.bits_per_pixel() as u64 > FILE_LIMIT * 8 {
            return Err(too_large(
                "unpacked, this is past the limit of 64 MiB for one file".into(),
            ));
        }

        let mut reader = decoder.read_info().map_err(unreadable)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(unreadable)?;
        let pixels = match frame.color_type {
            ColorType::GrayscaleAlpha => samples
                .as_chunks()
                .0
                .iter()
                .map(|&[grey, alpha]| [grey, grey, grey, alpha])
                .collect(),
            _ => samples.as_chunks().0.to_vec(),
        };
        Ok(Self { width, height, pixels })
    }
}
