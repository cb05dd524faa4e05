//! The pixels of tiles, in the images that tilesets name or embed.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::layer_data;
use crate::content::image::Image;
use crate::content::xml::Element;
use crate::content::{Loader, Location, Problem, Source};

/// The side of a tile, in pixels.
pub const SIDE: usize = 16;
/// The alphas that look neither solid nor see-through in Tiled.
const TRANSLUCENT: Range<u8> = 16..240;

/// The images decoded so far, by path, since many tiles can share one.
pub type Images = HashMap<String, Rc<Image>>;

/// The place in an image at which a tile, or a grid of them, starts.
#[derive(Clone)]
pub struct TileImage {
    image: Rc<Image>,
    file: Source,
    /// The colour that Tiled was told to leave out.
    keyed: Option<[u8; 3]>,
    left: usize,
    top: usize,
}

impl TileImage {
    /// The whole of an `<image>`.
    pub fn read(
        element: Element,
        loader: &mut Loader,
        images: &mut Images,
    ) -> Result<Self, Problem> {
        let keyed = element.colour("trans").map(|[_, rgb @ ..]| rgb);
        if let Some(trans) =
            element.get("trans").filter(|it| keyed.is_none() && !it.text.is_empty())
        {
            let cause = format!("`{}` is not a colour, so none is left out", trans.text);
            loader.warn(trans.source.problem(cause).remedy("write it like `ff00ff`"));
        }
        if let Some(data) = element.child("data").filter(|_| element.get("source").is_none()) {
            let file = Source::new(&data.source().file);
            let damaged = || {
                let problem = data.problem("this embedded image is not a PNG in base64");
                problem.remedy("save it as a PNG file, and give the tileset that")
            };
            let bytes = layer_data::from_base64(&data.text()).map_err(|_| damaged())?;
            let image = Rc::new(Image::decode(&file.file, &bytes).map_err(|_| damaged())?);
            return Ok(Self { image, file, keyed, left: 0, top: 0 });
        }
        let path = element.require("source")?.path(loader.files)?;
        if !images.contains_key(&path) {
            let image = loader.files.image(&path)?;
            if let Some(warning) = image.unused_frames(&path) {
                loader.warn(warning);
            }
            images.insert(path.clone(), Rc::new(image));
        }
        Ok(Self { image: images[&path].clone(), file: Source::new(&path), keyed, left: 0, top: 0 })
    }

    /// The tile at `left`, `top` of the same image, unless it would reach past the edge.
    pub fn at(&self, left: usize, top: usize) -> Option<Self> {
        let [width, height] = self.size();
        (left + SIDE <= width && top + SIDE <= height).then(|| Self { left, top, ..self.clone() })
    }

    /// Of the whole image.
    pub fn size(&self) -> [usize; 2] {
        [self.image.width as usize, self.image.height as usize]
    }

    fn row(&self, y: usize) -> &[[u8; 4]] {
        &self.image.pixels[(self.top + y) * self.size()[0] + self.left..][..SIDE]
    }

    /// The colour of one pixel of the tile, unless it is see-through.
    pub fn rgb(&self, x: usize, y: usize) -> Option<[u8; 3]> {
        let [rgb @ .., alpha] = self.row(y)[x];
        (alpha >= 128 && Some(rgb) != self.keyed).then_some(rgb)
    }

    /// The first pixel of the tile that Tiled blends with what is under it.
    pub fn translucent(&self) -> Option<Source> {
        (0..SIDE).find_map(|y| {
            let x = self.row(y).iter().position(|[.., alpha]| TRANSLUCENT.contains(alpha))?;
            Some(self.source(x, y))
        })
    }

    pub fn source(&self, x: usize, y: usize) -> Source {
        self.file.at(Location::Pixel((self.left + x) as u32, (self.top + y) as u32))
    }
}
