//! PNG pictures, in whichever form a paint program saved them.

use std::io::{self, Cursor, Read};

use flate2::read::ZlibDecoder;
use png::{ColorType, Decoder, Limits, Transformations};

use super::file_type::identify;
use super::{FILE_LIMIT, Location, Problem};

/// The most pixels along either side of a picture.
const SIDE_LIMIT: u32 = 4096;

/// A picture with 8 bits each of red, green, blue and alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    /// Row by row.
    pub pixels: Vec<[u8; 4]>,
    /// More than 1 in an animated PNG, of which this is the still image.
    pub frames: u32,
}

impl Image {
    /// Decodes a PNG of any colour type and depth. Problems call the file `name`.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        if let Some(kind) = identify(bytes).filter(|_| !bytes.starts_with(b"\x89PNG")) {
            let problem = Problem::new(name, format!("this is {kind}, not a PNG"));
            return Err(problem.remedy("export it as a PNG; renaming it is not enough"));
        }
        let unreadable = |error| {
            Problem::new(name, format!("this cannot be read as a PNG image: {error}"))
                .remedy("save it again as a PNG")
        };
        let too_large = |cause| Problem::new(name, cause).remedy("save a smaller image");
        let limits = Limits { bytes: FILE_LIMIT as usize };
        let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), limits);
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let header = decoder.read_header_info().map_err(unreadable)?;
        let (width, height) = header.size();
        if width.max(height) > SIDE_LIMIT {
            return Err(too_large(format!(
                "this is {width}×{height}, and the limit is 4,096×4,096"
            )));
        }
        if u64::from(width * height) * header.bits_per_pixel() as u64 > FILE_LIMIT * 8
            || unpacks_past_limit(bytes)
        {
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
        let frames = reader.info().animation_control.map_or(1, |animation| animation.num_frames);
        Ok(Self { width, height, pixels, frames })
    }

    /// Says so if this is an animated PNG, calling the file `name`.
    pub fn unused_frames(&self, name: &str) -> Option<Problem> {
        (self.frames > 1).then(|| {
            let cause = format!("this has {} frames, and only one is used", self.frames);
            Problem::new(name, cause).remedy("export it as a still image")
        })
    }

    /// What a paint program shows in this image that the NES cannot. They call the file `name`.
    pub fn warnings(&self, name: &str) -> Vec<Problem> {
        let mut warnings = Vec::from_iter(self.unused_frames(name));
        let is_partial = |&[.., alpha]: &[u8; 4]| alpha != 0 && alpha != u8::MAX;
        if let Some(index) = self.pixels.iter().position(is_partial) {
            let location = Location::Pixel(index as u32 % self.width, index as u32 / self.width);
            let cause = "this pixel is partly see-through, and is read as all there or not at all";
            let remedy = "paint and erase at full opacity, without anti-aliasing";
            warnings.push(Problem::new(name, cause).at(location).remedy(remedy));
        }
        warnings
    }
}

/// The picture that gives `pixels`, `width` to a row, when it is enlarged `scale` times, if any
/// does.
pub fn reduced<T: Copy + PartialEq>(pixels: &[T], width: usize, scale: usize) -> Option<Vec<T>> {
    if !width.is_multiple_of(scale) || !pixels.len().is_multiple_of(width * scale) {
        return None;
    }
    let mut small = Vec::new();
    for band in pixels.chunks(width * scale) {
        let first = &band[..width];
        let is_blocks = band.chunks(width).all(|row| row == first)
            && first.chunks(scale).all(|run| run.iter().all(|&pixel| pixel == run[0]));
        if !is_blocks {
            return None;
        }
        small.extend(first.iter().step_by(scale));
    }
    Some(small)
}

/// Whether the pixels of `png` unpack past the limit for a file, whatever size its header gives.
fn unpacks_past_limit(png: &[u8]) -> bool {
    // Each row of each interlaced pass has a byte more.
    const MAX: u64 = FILE_LIMIT + 2 * SIDE_LIMIT as u64;
    let mut packed = Vec::new();
    let mut rest = png.get(8..).unwrap_or_default();
    while let Some((&[length @ .., a, b, c, d], body)) = rest.split_first_chunk::<8>()
        && let Some((data, after)) = body.split_at_checked(u32::from_be_bytes(length) as usize)
    {
        if [a, b, c, d] == *b"IDAT" {
            packed.extend_from_slice(data);
        }
        rest = after.get(4..).unwrap_or_default();
    }
    // Deflate expands at most 1,032 times, so only a large file needs this second unpacking.
    let mut pixels = ZlibDecoder::new(&packed[..]).take(MAX + 1);
    packed.len() as u64 > MAX / 1032
        && io::copy(&mut pixels, &mut io::sink()).is_ok_and(|it| it > MAX)
}
