//! `chr`: converts a sheet of tiles among `.chr`, `.png` and `.txt`.

mod colours;
mod sheet_png;
mod text;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use emberwick::content::art::{Picture, Sheet};
use emberwick::content::image::{Image, reduced};
use emberwick::content::{Problem, Source};
use emberwick::desktop::disk::read_file;
use emberwick::desktop::guard::Guard;
use emberwick::desktop::output;
use emberwick::desktop::program::note;
use emberwick::inspect::formats;
use emberwick::nes::ChrTile;

use crate::indexed_png::{self, Canvas};
use colours::Palette;
use text::TextSheet;

/// Tiles in a row of a pattern table, as editors show it.
const DEFAULT_COLUMNS: usize = 16;
/// Tiles along a side of the largest image that can be read back.
const SIDE_LIMIT: usize = 4096 / 8;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    emberwick-tools chr tiles.png -o tiles.chr\n  \
    emberwick-tools chr on-white.png --colours FFFFFF -o hero.txt")]
pub struct Args {
    /// The sheet to read, or an iNES ROM
    #[arg(value_name = "IN", value_parser = SheetFile::input)]
    input: SheetFile,
    /// The sheet to write, in the form that its extension names
    #[arg(short, long, value_name = "OUT", value_parser = SheetFile::output)]
    output: SheetFile,
    /// The PNG's colours 0 to 3, as RRGGBB or `none`; any left out follow from dark to light.
    /// Repeat it for each palette of a picture that has several
    #[arg(long, value_name = "RGB,…")]
    colours: Vec<Palette>,
}

#[derive(Clone)]
struct SheetFile {
    path: PathBuf,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Chr,
    Png,
    Text,
}

impl SheetFile {
    fn output(path: &str) -> Result<Self, &'static str> {
        let form = match extension(path).as_str() {
            "chr" => Form::Chr,
            "png" => Form::Png,
            "txt" => Form::Text,
            _ => return Err("its name must end in .chr, .png or .txt"),
        };
        Ok(Self { path: path.into(), form })
    }

    fn input(path: &str) -> Result<Self, &'static str> {
        if extension(path) == "nes" {
            return Ok(Self { path: path.into(), form: Form::Chr });
        }
        Self::output(path).map_err(|_| "its name must end in .chr, .png or .txt, or .nes for a ROM")
    }
}

fn extension(path: &str) -> String {
    Path::new(path).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn run(args: &Args) -> Result<()> {
    let Args { input, output, colours } = args;
    ensure!(colours.is_empty() || input.form == Form::Png, "--colours is for reading a PNG");
    Guard::default().inputs([&input.path]).check([&output.path])?;
    let source = Source::new(&input.path.display().to_string());
    let bytes = read_file(&input.path, &source.file)?;
    match input.form {
        Form::Text => convert_text(&TextSheet::read(&input.path, &bytes)?, output),
        Form::Chr => convert_tiles(&formats::tiles(&source.file, &bytes)?, source, output),
        Form::Png => convert_png(&bytes, colours, source, output),
    }
}

fn convert_text(sheet: &TextSheet, output: &SheetFile) -> Result<()> {
    match output.form {
        Form::Chr => output::write(&output.path, &to_chr(sheet.pictures())),
        Form::Png => sheet_png::write(&output.path, &sheet.to_canvas()?, Some(sheet)),
        Form::Text => output::write(&output.path, sheet.text().as_bytes()),
    }
}

fn convert_tiles(tiles: &[ChrTile], source: Source, output: &SheetFile) -> Result<()> {
    let picture = whole_picture(lay_out(tiles, &source)?, source)?;
    let repainted = repaint_output(output, &picture, |sheet| sheet.with_tiles(tiles))?;
    match repainted {
        Some(text) => output::write(&output.path, text.as_bytes()),
        None => write_picture(picture, None, output),
    }
}

fn convert_png(bytes: &[u8], listed: &[Palette], source: Source, output: &SheetFile) -> Result<()> {
    let image = Image::decode(&source.file, bytes)?;
    image.warnings(&source.file).into_iter().for_each(note);
    let stored = sheet_png::stored_sheet(bytes);
    let pixels = match listed {
        [] => colours::infer(&image, indexed_png::indices(bytes)?, stored.is_some(), &source)?,
        _ => colours::as_listed(&image, listed, &source)?,
    };
    let picture = whole_picture(Canvas { width: image.width as usize, pixels }, source)?;
    if output.form == Form::Text
        && let Some(text) = restore_sheet(&picture, stored.as_ref(), output)?
    {
        return output::write(&output.path, text.as_bytes());
    }
    note_enlargement(&picture);
    write_picture(picture, stored.as_ref(), output)
}

/// The text of the sheet that `picture` was made from, repainted: the one `stored` in its PNG, or
/// the one that is about to be replaced.
fn restore_sheet(
    picture: &Picture,
    stored: Option<&TextSheet>,
    output: &SheetFile,
) -> Result<Option<String>> {
    let from_png = stored.map(|sheet| sheet.with_image(picture, true));
    // The original may have been edited since, so it comes before the PNG's copy of it.
    let replaces_original = stored.is_some_and(|sheet| sheet.has_file_name_of(&output.path));
    if replaces_original || !matches!(from_png, Some(Ok(_))) {
        // A lone picture may just have been drawn again, larger.
        let repaint = |sheet: &TextSheet| sheet.with_image(picture, sheet.pictures().len() > 1);
        if let Some(text) = repaint_output(output, picture, repaint)? {
            return Ok(Some(text));
        }
    }
    Ok(from_png.transpose().unwrap_or_else(|misfit| {
        let cause = format!("this no longer fits the sheet that it was made from, as {misfit}");
        note(picture.source.problem(cause).remedy("it becomes one picture"));
        None
    }))
}

/// The text sheet at `output` with new pixels, if there is one there and `repaint` finds that they
/// fit. A sheet of several pictures is never replaced by one nameless `picture`.
fn repaint_output(
    output: &SheetFile,
    picture: &Picture,
    repaint: impl FnOnce(&TextSheet) -> Result<String, String>,
) -> Result<Option<String>> {
    if output.form != Form::Text {
        return Ok(None);
    }
    let Some(sheet) = TextSheet::existing(&output.path)? else { return Ok(None) };
    match (repaint(&sheet), sheet.pictures().len()) {
        (Ok(text), _) => Ok(Some(text)),
        (Err(_), 1) => Ok(None),
        (Err(misfit), count) => {
            let path = output.path.display();
            let cause = format!("this does not fit the {count} pictures of {path}, as {misfit}");
            let remedy = "make the two agree, or write to a new file, so that no names are lost";
            bail!(picture.source.problem(cause).remedy(remedy))
        }
    }
}

fn write_picture(picture: Picture, sheet: Option<&TextSheet>, output: &SheetFile) -> Result<()> {
    match output.form {
        Form::Chr => output::write(&output.path, &to_chr(&[picture])),
        Form::Png => {
            let canvas = Canvas { width: picture.width, pixels: picture.pixels };
            sheet_png::write(&output.path, &canvas, sheet)
        }
        Form::Text => output::write(&output.path, picture.to_text().as_bytes()),
    }
}

/// All of `canvas` as one picture, with the name of its file.
fn whole_picture(Canvas { width, pixels }: Canvas, source: Source) -> Result<Picture, Problem> {
    let stem = Path::new(&*source.file).file_stem().unwrap_or_default().to_string_lossy();
    let name = stem.to_lowercase().replace(char::is_whitespace, "-");
    let mut sheet = Sheet::default();
    sheet.extend(vec![Picture { name, source, width, pixels }])?;
    Ok(sheet.pictures.remove(0))
}

/// Art that was exported at 400% cannot be told for certain from art with large pixels.
fn note_enlargement(picture: &Picture) {
    let mut scales = (2..=picture.width.min(picture.height()) / 8).rev();
    let Some((scale, small)) =
        scales.find_map(|scale| Some((scale, reduced(&picture.pixels, picture.width, scale)?)))
    else {
        return;
    };
    // Flat tiles and plain stripes could be reduced further, or have no second row.
    let width = picture.width / scale;
    let is_detailed = reduced(&small, width, 2).is_none()
        && small.chunks(width).any(|row| row != &small[..width]);
    if is_detailed {
        let cause = format!("this is drawn in blocks of {scale}×{scale}, and is read at full size");
        note(picture.source.problem(cause).remedy("if it was enlarged, export it at 100%"));
    }
}

fn lay_out(tiles: &[ChrTile], source: &Source) -> Result<Canvas, Problem> {
    if tiles.len() > SIDE_LIMIT * SIDE_LIMIT {
        return Err(source.problem("these tiles pass the limit of 4,096×4,096 for an image"));
    }
    // A width that leaves no gap in the last row lets the tiles come back exactly.
    let fewest = tiles.len().div_ceil(SIDE_LIMIT);
    let mut widths = (1..=DEFAULT_COLUMNS).rev().chain(DEFAULT_COLUMNS + 1..=SIDE_LIMIT);
    let exact = widths.find(|&columns| columns >= fewest && tiles.len().is_multiple_of(columns));
    let columns = exact.unwrap_or(fewest.max(DEFAULT_COLUMNS));
    Ok(Canvas::of_tiles(tiles, columns))
}

fn to_chr(pictures: &[Picture]) -> Vec<u8> {
    let tiles = pictures.iter().flat_map(|it| it.tile_positions().map(|(x, y)| it.tile(x, y)));
    tiles.flat_map(ChrTile::to_bytes).collect()
}
