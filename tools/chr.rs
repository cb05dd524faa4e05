//! `chr`: converts a sheet of tiles among `.chr`, `.png` and `.txt`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use emberwick::content::art::{Picture, Sheet};
use emberwick::content::image::Image;
use emberwick::content::{Place, Problem, Source, decode, read_file};
use emberwick::nes::ChrTile;
use emberwick::platform::guard::Guard;
use emberwick::platform::output;

use crate::indexed::{self, Canvas};

/// What colours 0 to 3 look like in a PNG that this writes.
const GREYS: [[u8; 3]; 4] = [[0x00; 3], [0x55; 3], [0xAA; 3], [0xFF; 3]];
/// Tiles in a row of a pattern table, as editors show it.
const USUAL_COLUMNS: usize = 16;
/// Tiles along a side of the largest image that can be read back.
const SIDE_LIMIT: usize = 4096 / 8;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  emberwick-tools chr tiles.png -o tiles.chr")]
pub struct Args {
    /// The sheet to read
    #[arg(value_name = "IN", value_parser = SheetFile::parse)]
    input: SheetFile,
    /// The sheet to write, in the form that its extension names
    #[arg(short, long, value_name = "OUT", value_parser = SheetFile::parse)]
    output: SheetFile,
}

#[derive(Clone)]
enum SheetFile {
    Chr(PathBuf),
    Png(PathBuf),
    Text(PathBuf),
}

impl SheetFile {
    fn path(&self) -> &Path {
        let (Self::Chr(path) | Self::Png(path) | Self::Text(path)) = self;
        path
    }

    fn parse(path: &str) -> Result<Self, &'static str> {
        match Path::new(path).extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("chr") => Ok(Self::Chr(path.into())),
            Some("png") => Ok(Self::Png(path.into())),
            Some("txt") => Ok(Self::Text(path.into())),
            _ => Err("its name must end in .chr, .png or .txt"),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    Guard::default().inputs([args.input.path()]).check([args.output.path()])?;
    let pictures = read(&args.input)?.pictures;
    match &args.output {
        SheetFile::Chr(path) => output::write(path, &to_chr(&pictures)),
        SheetFile::Png(path) => to_canvas(&pictures)?.write(path, &GREYS, 1),
        SheetFile::Text(path) => output::write(path, to_text(&pictures).as_bytes()),
    }
}

fn read(file: &SheetFile) -> Result<Sheet> {
    let path = file.path();
    let source = Source::new(&path.display().to_string());
    let bytes = read_file(path, &source.file)?;
    let Canvas { width, pixels } = match file {
        SheetFile::Chr(_) => from_chr(&bytes, &source)?,
        SheetFile::Png(_) => from_png(&bytes, &source)?,
        SheetFile::Text(_) => {
            let sheet = Sheet::parse(&source.file, &decode(&source.file, &bytes)?)?;
            if sheet.pictures.is_empty() {
                bail!(source.problem("this has no pictures").remedy("start one with `@ NAME`"));
            }
            return Ok(sheet);
        }
    };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.to_lowercase().replace(char::is_whitespace, "-");
    let mut sheet = Sheet::default();
    sheet.extend(vec![Picture { name, source, width, pixels }])?;
    Ok(sheet)
}

fn from_chr(bytes: &[u8], source: &Source) -> Result<Canvas, Problem> {
    let (tiles, rest) = bytes.as_chunks();
    if tiles.is_empty() || !rest.is_empty() {
        let cause = format!("this is {} bytes, and a .chr file is tiles of 16 bytes", bytes.len());
        return Err(source.problem(cause).remedy("save it without a header"));
    }
    if tiles.len() > SIDE_LIMIT * SIDE_LIMIT {
        return Err(source.problem("these tiles pass the limit of 4,096×4,096 for an image"));
    }
    // A width that leaves no gap in the last row lets the tiles come back exactly.
    let fewest = tiles.len().div_ceil(SIDE_LIMIT);
    let mut widths = (1..=USUAL_COLUMNS).rev().chain(USUAL_COLUMNS + 1..=SIDE_LIMIT);
    let exact = widths.find(|&columns| columns >= fewest && tiles.len().is_multiple_of(columns));
    let columns = exact.unwrap_or(fewest.max(USUAL_COLUMNS));
    let mut canvas = Canvas::new(columns * 8, tiles.len().div_ceil(columns) * 8, 0);
    for (index, &tile) in tiles.iter().enumerate() {
        let pixels = ChrTile::from_bytes(tile).pixels();
        paste(&mut canvas, pixels.as_flattened(), 8, [index % columns * 8, index / columns * 8]);
    }
    Ok(canvas)
}

fn from_png(bytes: &[u8], source: &Source) -> Result<Canvas> {
    let image = Image::decode(&source.file, bytes)?;
    let indices = indexed::indices(bytes)?.filter(|it| it.iter().all(|&index| index < 4));
    let pixels = indices.map_or_else(|| number_colours(&image, source), Ok)?;
    Ok(Canvas { width: image.width as usize, pixels })
}

/// Numbers an image's colours: see-through first, then from dark to light.
fn number_colours(image: &Image, source: &Source) -> Result<Vec<u8>, Problem> {
    let ranked = |rgb @ [red, green, blue]: [u8; 3]| {
        Some((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue), rgb))
    };
    let rank = |&[rgb @ .., alpha]: &[u8; 4]| ranked(rgb).filter(|_| alpha >= 128);
    let mut colours = BTreeSet::new();
    for (index, pixel) in (0..).zip(&image.pixels) {
        if colours.insert(rank(pixel)) && colours.len() > GREYS.len() {
            let place = Place::Pixel(index % image.width, index / image.width);
            let problem = source.at(place).problem("this is a fifth colour, and a sheet has 4");
            return Err(problem.remedy("repaint it in one of the others"));
        }
    }
    // A sheet of ours that was saved as RGB keeps its numbers, even if it lacks one of the greys.
    let greys = BTreeSet::from(GREYS.map(ranked));
    let colours = if colours.is_subset(&greys) { greys } else { colours };
    Ok(image.pixels.iter().map(|pixel| colours.range(..rank(pixel)).count() as u8).collect())
}

fn to_chr(pictures: &[Picture]) -> Vec<u8> {
    let tiles = pictures.iter().flat_map(|it| it.tile_positions().map(|(x, y)| it.tile(x, y)));
    tiles.flat_map(ChrTile::to_bytes).collect()
}

/// Lays pictures out as their text does: side by side under one `@` line.
fn to_canvas(pictures: &[Picture]) -> Result<Canvas, Problem> {
    let (mut corners, mut width, mut height) = (Vec::new(), 0, 0);
    for strip in pictures.chunk_by(|a, b| a.source == b.source) {
        let mut left = 0;
        for picture in strip {
            corners.push([left, height]);
            left += picture.width;
        }
        (width, height) = (width.max(left), height + strip[0].height());
        if width.max(height) > SIDE_LIMIT * 8 {
            let cause = "from here the pictures pass the limit of 4,096×4,096 for an image";
            return Err(strip[0].source.problem(cause).remedy("split the sheet"));
        }
    }
    let mut canvas = Canvas::new(width, height, 0);
    for (picture, corner) in pictures.iter().zip(corners) {
        paste(&mut canvas, &picture.pixels, picture.width, corner);
    }
    Ok(canvas)
}

fn to_text(pictures: &[Picture]) -> String {
    let mut text = String::new();
    for picture in pictures {
        text += &format!("@ {}\n", picture.name);
        for row in picture.pixels.chunks(picture.width) {
            text.extend(row.iter().map(|&pixel| ['.', '1', '2', '3'][usize::from(pixel)]));
            text.push('\n');
        }
    }
    text
}

fn paste(canvas: &mut Canvas, pixels: &[u8], width: usize, [left, top]: [usize; 2]) {
    for (y, row) in (top..).zip(pixels.chunks(width)) {
        canvas.pixels[y * canvas.width + left..][..width].copy_from_slice(row);
    }
}
