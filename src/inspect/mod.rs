//! Views of the chips' state, shared by the inspector's window and the dumps.
//!
//! A [`Capture`] is one frame, run again with a trace attached. The [`views`] turn it into
//! [`AnnotatedImage`]s, which the window shows and [`dump`] prints. None of this runs unless it is
//! asked for.

mod access;
mod annotated_image;
mod bitmap;
mod budget;
mod capture;
pub mod dump;
pub mod formats;
mod nss;
mod pixel;
mod screen;
pub mod views;

pub use access::{CHANNEL_NAMES, Purpose, describe};
pub use annotated_image::{AnnotatedImage, Shape};
pub use bitmap::{Bitmap, Rgb};
pub use budget::Budget;
pub use capture::{Band, Capture, Legend, Overlay, SPRITE_SIZE, StoryTable};
pub use pixel::{BackgroundTile, Explanation, Layers, SpriteOutcome, SpritePixel};
pub use screen::Screen;
