//! A sheet with its text, so that new pixels can go in and all else stays as it was written.

use std::path::{Path, PathBuf};

use emberwick::content::art::{Picture, Sheet};
use emberwick::content::image::reduced;
use emberwick::content::{Problem, decode};
use emberwick::desktop::disk::read_file;
use emberwick::nes::ChrTile;

use super::SIDE_LIMIT;
use crate::indexed_png::Canvas;

pub struct TextSheet {
    path: PathBuf,
    text: String,
    sheet: Sheet,
}

/// Where pictures lie in an image: side by side under one `@` line, as in their text.
struct Layout {
    corners: Vec<[usize; 2]>,
    width: usize,
    height: usize,
}

impl TextSheet {
    pub fn read(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let text = decode(&name, bytes)?;
        let sheet = Sheet::parse(&name, &text)?;
        if sheet.pictures.is_empty() {
            let problem = Problem::new(&name, "this has no pictures");
            return Err(problem.remedy("start one with `@ NAME`"));
        }
        Ok(Self { path: path.to_owned(), text, sheet })
    }

    /// The sheet at `path`, if there is one. One with a mistake is an error, since overwriting it
    /// would lose its names.
    pub fn existing(path: &Path) -> Result<Option<Self>, Problem> {
        if !path.exists() {
            return Ok(None);
        }
        let bytes = read_file(path, &path.display().to_string())?;
        let has_names = || bytes.starts_with(b"@") || bytes.windows(2).any(|it| it == b"\n@");
        Self::read(path, &bytes)
            .map(Some)
            .or_else(|it| if has_names() { Err(it) } else { Ok(None) })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn pictures(&self) -> &[Picture] {
        &self.sheet.pictures
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn has_file_name_of(&self, other: &Path) -> bool {
        self.path.file_name() == other.file_name()
    }

    pub fn to_canvas(&self) -> Result<Canvas, Problem> {
        let layout = self.layout()?;
        let mut canvas = Canvas::new(layout.width, layout.height, 0);
        for (picture, corner) in self.pictures().iter().zip(layout.corners) {
            canvas.paste(&picture.pixels, picture.width, corner);
        }
        Ok(canvas)
    }

    /// The text with every picture blank.
    pub fn blank(&self) -> String {
        self.repaint(|_, picture| vec![0; picture.pixels.len()])
    }

    /// The text with the pixels of `image`, or why they do not fit. The image is laid out as
    /// [`Self::to_canvas`] does it, and may be a whole number of times larger if `may_reduce`.
    pub fn with_image(&self, image: &Picture, may_reduce: bool) -> Result<String, String> {
        let Layout { corners, width, height } = self.layout().map_err(|problem| problem.cause)?;
        let scale = if may_reduce { (image.width / width).max(1) } else { 1 };
        let fits = [image.width, image.height()] == [width * scale, height * scale];
        let pixels = fits.then(|| reduced(&image.pixels, image.width, scale)).flatten();
        let pixels = pixels.ok_or_else(|| {
            format!("it is {}×{} and they take {width}×{height}", image.width, image.height())
        })?;
        let mut canvas = Canvas { width, pixels };
        let text = self.repaint(|index, it| canvas.cut([it.width, it.height()], corners[index]));
        match canvas.pixels.iter().position(|&pixel| pixel != 0) {
            None => Ok(text),
            Some(at) => {
                let [x, y] = [at % width * scale, at / width * scale];
                Err(format!("pixel {x},{y} is painted and is in no picture"))
            }
        }
    }

    /// The text with `tiles`, picture by picture, or why they do not fit.
    pub fn with_tiles(&self, tiles: &[ChrTile]) -> Result<String, String> {
        let count = |picture: &Picture| picture.tile_positions().count();
        let wanted: usize = self.pictures().iter().map(count).sum();
        if tiles.len() != wanted {
            return Err(format!("it has {} tiles and they take {wanted}", tiles.len()));
        }
        let mut start = 0;
        Ok(self.repaint(|_, picture| {
            let own = &tiles[start..][..count(picture)];
            start += own.len();
            Canvas::of_tiles(own, picture.width / 8).pixels
        }))
    }

    fn repaint(&self, mut pixels: impl FnMut(usize, &Picture) -> Vec<u8>) -> String {
        let mut sheet = self.sheet.clone();
        for (index, picture) in sheet.pictures.iter_mut().enumerate() {
            picture.pixels = pixels(index, picture);
        }
        sheet.rewrite(&self.text)
    }

    fn layout(&self) -> Result<Layout, Problem> {
        let mut layout = Layout { corners: Vec::new(), width: 0, height: 0 };
        for strip in self.sheet.strips() {
            let mut left = 0;
            for picture in strip {
                layout.corners.push([left, layout.height]);
                left += picture.width;
            }
            layout.width = layout.width.max(left);
            layout.height += strip[0].height();
            if layout.width.max(layout.height) > SIDE_LIMIT * 8 {
                let cause = "from here the pictures pass the limit of 4,096×4,096 for an image";
                return Err(strip[0].source.problem(cause).remedy("split the sheet"));
            }
        }
        Ok(layout)
    }
}
