//! Sheets: named pictures written as grids of `.`, `1`, `2` and `3`.

use crate::content::{Files, Location, Problem, Source, digest};
use crate::nes::ChrTile;

/// Bounds memory: each name becomes a picture, about fifty times its size.
const MAX_IN_A_STRIP: usize = 4096;
/// The longest side of a picture, in pixels.
const SIDE_LIMIT: usize = 4096;

/// How each colour number is written.
const DIGITS: [char; 4] = ['.', '1', '2', '3'];

/// A grid of colour numbers 0 to 3, a whole number of tiles wide and high.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub name: String,
    pub source: Source,
    pub width: usize,
    /// Row by row.
    pub pixels: Vec<u8>,
}

impl Picture {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }

    /// The 8×8 tile at a column and row of tiles.
    pub fn tile(&self, column: usize, row: usize) -> ChrTile {
        let pixel = |x, y| self.pixels[(row * 8 + y) * self.width + column * 8 + x];
        ChrTile::from_pixels(&std::array::from_fn(|y| std::array::from_fn(|x| pixel(x, y))))
    }

    /// The column and row of each tile, in reading order.
    pub fn tile_positions(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.width / 8;
        (0..self.height() / 8).flat_map(move |row| (0..columns).map(move |column| (column, row)))
    }

    /// A sheet of just this picture.
    pub fn to_text(&self) -> String {
        let mut text = format!("@ {}\n", self.name);
        for row in self.pixels.chunks(self.width) {
            text.extend(row.iter().map(|&pixel| DIGITS[usize::from(pixel)]));
            text.push('\n');
        }
        text
    }

    /// This picture, if it is `width` by `height`.
    pub fn sized(&self, width: usize, height: usize) -> Result<&Self, Problem> {
        if (self.width, self.height()) == (width, height) {
            return Ok(self);
        }
        let cause = format!("`{}` is {}×{} pixels", self.name, self.width, self.height());
        Err(self.source.problem(cause).remedy(format!("make it {width}×{height}")))
    }
}

/// The pictures of one or more sheet files, in the order they were written.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub pictures: Vec<Picture>,
    by_name: std::collections::BTreeMap<String, usize>,
}

impl Sheet {
    /// Reads the pack's sheet at `path`.
    pub fn read(files: &Files, path: &str) -> Result<Self, Problem> {
        Self::parse(path, &Self::text(files, path)?)
    }

    /// The text of that sheet. Its comments and blank lines are left out of the pack's hash.
    pub(in crate::content) fn text(files: &Files, path: &str) -> Result<String, Problem> {
        let text = files.text(path)?;
        let lines =
            text.lines().map(str::trim).filter(|line| is_row(line) || line.starts_with('@'));
        files.note_meaning(path, digest::of_parts(lines));
        Ok(text)
    }

    /// Parses `text`, which problems call `file`.
    pub fn parse(file: &str, text: &str) -> Result<Self, Problem> {
        let mut sheet = Self::default();
        let mut strip = Vec::new();
        let file = Source::new(file);
        for (index, line) in text.lines().enumerate() {
            let line = line.trim();
            let here = file.at(Location::Line(index + 1));
            if let Some(names) = line.strip_prefix('@') {
                sheet.extend(strip)?;
                if names.split_whitespace().nth(MAX_IN_A_STRIP).is_some() {
                    return Err(here.problem("an @ line is limited to 4,096 names"));
                }
                let named = |name: &str| Picture {
                    name: name.to_owned(),
                    source: here.clone(),
                    ..Picture::default()
                };
                strip = names.split_whitespace().map(named).collect();
            } else if is_row(line) {
                add_row(&mut strip, line, &here)?;
            }
        }
        sheet.extend(strip)?;
        Ok(sheet)
    }

    /// The pictures of each `@` line.
    pub fn strips(&self) -> impl Iterator<Item = &[Picture]> {
        self.pictures.chunk_by(|a, b| a.source == b.source)
    }

    /// The `text` that this sheet was parsed from, with the pixels that it has now.
    pub fn rewrite(&self, text: &str) -> String {
        let mut pixels = self.strips().flat_map(|strip| {
            let row =
                move |y| strip.iter().flat_map(move |it| &it.pixels[y * it.width..][..it.width]);
            (0..strip[0].height()).flat_map(row)
        });
        let mut repaint = |old: char| {
            let pixel = if old.is_whitespace() { None } else { pixels.next() };
            match pixel {
                Some(0) if old == '0' => old,
                Some(&pixel) => DIGITS[usize::from(pixel)],
                None => old,
            }
        };
        let mut rewritten = String::with_capacity(text.len());
        for line in text.split_inclusive('\n') {
            if is_row(line.trim()) {
                rewritten.extend(line.chars().map(&mut repaint));
            } else {
                rewritten.push_str(line);
            }
        }
        rewritten
    }

    /// Adds finished pictures, such as those of another sheet.
    pub fn extend(&mut self, pictures: Vec<Picture>) -> Result<(), Problem> {
        for picture in pictures {
            let name = &picture.name;
            let width = picture.width;
            let height = picture.height();
            if height == 0 || width % 8 != 0 || height % 8 != 0 {
                let problem =
                    picture.source.problem(format!("`{name}` is {width}×{height} pixels"));
                return Err(problem.remedy("make each side a multiple of 8"));
            }
            if self.by_name.insert(name.clone(), self.pictures.len()).is_some() {
                let problem = picture.source.problem(format!("two pictures are called `{name}`"));
                return Err(problem.remedy("rename one of them"));
            }
            self.pictures.push(picture);
        }
        Ok(())
    }

    /// The picture that `source` refers to as `name`.
    pub fn find(&self, name: &str, source: &Source) -> Result<&Picture, Problem> {
        let index = self.by_name.get(name);
        let unknown = || source.unknown("picture", name, self.by_name.keys().map(String::as_str));
        index.map(|&index| &self.pictures[index]).ok_or_else(unknown)
    }
}

fn is_row(line: &str) -> bool {
    !line.is_empty() && !line.starts_with(['#', '@'])
}

fn add_row(strip: &mut [Picture], line: &str, here: &Source) -> Result<(), Problem> {
    if strip.is_empty() {
        let problem = here.problem("these pixels belong to no picture");
        return Err(problem.remedy("put a line such as `@ my-picture` above them"));
    }
    let found = line.split_whitespace().count();
    let named = strip.len();
    if found != named {
        let cause = format!("this row has {found} groups of pixels, but its @ line names {named}");
        return Err(here.problem(cause).remedy("write one group a picture, with a space between"));
    }
    for (picture, row) in strip.iter_mut().zip(line.split_whitespace()) {
        for pixel in row.chars() {
            picture.pixels.push(match pixel {
                '.' | '0' => 0,
                '1'..='3' => pixel as u8 - b'0',
                _ => {
                    let problem = here.problem(format!("`{pixel}` is not a pixel"));
                    return Err(problem.remedy("use . 1 2 or 3"));
                }
            });
        }
        if picture.width == 0 {
            picture.width = row.len();
        }
        if row.len() != picture.width {
            let name = &picture.name;
            let width = picture.width;
            let cause = format!("this row of `{name}` has {} pixels", row.len());
            return Err(here.problem(cause).remedy(format!("make it {width}, like its first row")));
        }
        if picture.width.max(picture.height()) > SIDE_LIMIT {
            return Err(here.problem("a picture is limited to 4,096×4,096 pixels"));
        }
    }
    Ok(())
}
