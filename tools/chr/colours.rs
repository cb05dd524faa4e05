//! Decides which of the numbers 0 to 3 each colour of an image stands for.

use std::fmt;
use std::str::FromStr;

use emberwick::content::image::Image;
use emberwick::content::{Location, Problem, Source};
use emberwick::desktop::program::note;

/// What colours 0 to 3 look like in a PNG that `chr` writes.
pub const GREYS: [[u8; 3]; 4] = [[0x00; 3], [0x55; 3], [0xAA; 3], [0xFF; 3]];
/// How far a conversion between colour profiles or depths may round a channel.
const ROUNDING: u8 = 2;
/// The brightness, in thousandths of a level, under which a colour passes for black.
const NEARLY_BLACK: u32 = 48_000;

/// Ordered with see-through first, then from dark to light.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Colour {
    Transparent,
    Paint { brightness: u32, rgb: [u8; 3] },
}

impl Colour {
    fn paint(rgb: [u8; 3]) -> Self {
        let [red, green, blue] = rgb.map(u32::from);
        Self::Paint { brightness: 299 * red + 587 * green + 114 * blue, rgb }
    }

    fn of([rgb @ .., alpha]: [u8; 4]) -> Self {
        if alpha < 128 { Self::Transparent } else { Self::paint(rgb) }
    }

    /// The colour that programs without transparency use for it. The NES cannot show it.
    fn is_magenta(self) -> bool {
        matches!(self, Self::Paint { rgb: [0xF0..=0xFF, 0..=0x0F, 0xF0..=0xFF], .. })
    }

    fn is_neutral(self) -> bool {
        matches!(self, Self::Paint { rgb: [red, green, blue], .. } if red == green && green == blue)
    }

    /// Its number, if it is one of [`GREYS`].
    fn grey(self) -> Option<u8> {
        let Self::Paint { rgb, .. } = self else { return None };
        let is_near = |grey: u8| rgb.iter().all(|channel| channel.abs_diff(grey) <= ROUNDING);
        (0..).zip(GREYS).find(|&(_, [grey, ..])| is_near(grey)).map(|(number, _)| number)
    }
}

/// As `--colours` takes it.
impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Transparent => f.write_str("none"),
            Self::Paint { rgb: [red, green, blue], .. } => {
                write!(f, "{red:02X}{green:02X}{blue:02X}")
            }
        }
    }
}

/// The colours that stand for 0, 1 and so on, as the user lists them.
#[derive(Clone)]
pub struct Palette(Vec<Colour>);

impl FromStr for Palette {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let colour = |(number, text): (usize, &str)| {
            let digits = text.trim().trim_start_matches('#');
            if number == 0 && digits.eq_ignore_ascii_case("none") {
                return Some(Colour::Transparent);
            }
            let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
            (number < GREYS.len() && digits.len() == 6).then(|| Colour::paint(rgb))
        };
        let colours: Option<_> = text.split(',').enumerate().map(colour).collect();
        colours.map(Self).ok_or("list up to four, like FF00FF,000000; the first may be `none`")
    }
}

/// The number of each colour.
type Numbers = Vec<(Colour, u8)>;

/// Numbers the pixels by `palettes`. Colours that they leave out follow from dark to light.
pub fn as_listed(image: &Image, palettes: &[Palette], source: &Source) -> Result<Vec<u8>, Problem> {
    let mut numbers = vec![(Colour::Transparent, 0)];
    for (&colour, number) in palettes.iter().flat_map(|palette| palette.0.iter().zip(0..)) {
        if numbers.iter().any(|&(other, its)| other == colour && its != number) {
            return Err(source.problem(format!("--colours gives {colour} two numbers")));
        }
        numbers.push((colour, number));
    }
    let first = palettes.iter().map(|palette| palette.0.len()).max().unwrap_or(0);
    let is_listed = |colour: Colour| numbers.iter().any(|&(other, _)| other == colour);
    let rest = distinct(image, GREYS.len() - first, is_listed).map_err(|(location, colour)| {
        let problem =
            source.at(location).problem(format!("no number is left for the colour {colour}"));
        problem.remedy("list it in --colours, or repaint it in one of the others")
    })?;
    // A mistyped colour would otherwise push the real one to another number.
    let is_absent = |colour: &&Colour| !image.pixels.iter().any(|&it| Colour::of(it) == **colour);
    let mut listed = palettes.iter().flat_map(|palette| &palette.0);
    if !rest.is_empty()
        && let Some(absent) = listed.find(|it| **it != Colour::Transparent && is_absent(it))
    {
        let problem = source.problem(format!("no pixel has the colour {absent}"));
        return Err(problem.remedy("correct it, or list every colour that the picture has"));
    }
    numbers.extend(rest.into_iter().zip(first as u8..));
    Ok(apply(image, &numbers))
}

/// Numbers the pixels by how they look, and by their `indices` in an indexed image.
/// `is_from_chr` says that `chr` wrote the file, before any editing.
pub fn infer(
    image: &Image,
    indices: Option<Vec<u8>>,
    is_from_chr: bool,
    source: &Source,
) -> Result<Vec<u8>, Problem> {
    // The four greys may have see-through pixels beside them.
    let colours = distinct(image, GREYS.len() + 1, |_| false).unwrap_or_default();
    let indexed = indices.and_then(|indices| Some((index_colours(image, &indices)?, indices)));
    if let Some(numbers) = as_greys(&colours, is_from_chr) {
        let light_to_dark = GREYS.iter().rev().map(|&grey| Some(Colour::paint(grey)));
        if indexed.is_some_and(|(palette, _)| light_to_dark.eq(palette)) {
            let cause = "white is first in the palette, but these greys are numbered from black";
            note(source.problem(cause).remedy("to follow it, give --colours FFFFFF,AAAAAA,555555"));
        }
        return Ok(apply(image, &numbers));
    }

    let colours = distinct(image, GREYS.len(), |_| false).map_err(|(location, _)| {
        let problem = source.at(location).problem("this is a fifth colour, and a sheet has 4");
        problem.remedy("repaint it in one of the others, or give --colours once for each palette")
    })?;
    let darkest = colours[0];
    let see_through = match darkest {
        Colour::Transparent => Some(darkest),
        _ => colours.iter().copied().find(|colour| colour.is_magenta()),
    };
    // Four greys are the usual way to show tiles, and black is then colour 0 wherever it lies.
    let is_grey_scale = colours.len() == GREYS.len() && colours.iter().all(|it| it.is_neutral());
    let backdrop = backdrop(image).filter(|_| !is_grey_scale);
    let zero = see_through.or(backdrop).unwrap_or(darkest);

    let is_zero_only = |palette: &[Option<Colour>; 4]| {
        see_through.is_none() || palette[0] == see_through && !palette[1..].contains(&see_through)
    };
    if let Some((palette, indices)) = indexed.filter(|(palette, _)| is_zero_only(palette)) {
        note_palette_order(palette, zero, source);
        return Ok(indices);
    }
    check_zero(zero, &colours, see_through.is_some(), backdrop, source)?;
    let paints = colours.iter().copied().filter(|&colour| colour != zero);
    Ok(apply(image, &[zero].into_iter().chain(paints).zip(0..).collect()))
}

/// The numbers of [`GREYS`], if the sorted `colours` are some of them.
fn as_greys(colours: &[Colour], is_from_chr: bool) -> Option<Numbers> {
    let number = |&colour: &Colour| match colour {
        Colour::Transparent => Some((colour, 0)),
        _ => Some((colour, colour.grey()?)),
    };
    let numbers: Numbers = colours.iter().map(number).collect::<Option<_>>()?;
    // Beside see-through pixels, black is paint, unless it is the background of one of our PNGs.
    let is_erased =
        colours.first()? == &Colour::Transparent && (is_from_chr || colours.len() > GREYS.len());
    numbers[usize::from(is_erased)..].is_sorted_by(|a, b| a.1 < b.1).then_some(numbers)
}

/// The colour of each index in use, unless one is past 3.
fn index_colours(image: &Image, indices: &[u8]) -> Option<[Option<Colour>; 4]> {
    let mut palette = [None; 4];
    for (&index, &pixel) in indices.iter().zip(&image.pixels) {
        palette.get_mut(usize::from(index))?.get_or_insert_with(|| Colour::of(pixel));
    }
    Some(palette)
}

/// Notes an unusual order, since an artist's choice cannot be told from an optimiser's shuffle.
fn note_palette_order(palette: [Option<Colour>; 4], zero: Colour, source: &Source) {
    let is_usual = palette[0].is_none_or(|first| first == zero)
        && palette[1..].iter().flatten().is_sorted_by(|a, b| a < b);
    if !is_usual {
        let cause = "colours are numbered as in this PNG's palette, which is not the usual order";
        let remedy = format!("for {zero} and then dark to light, give --colours {zero}");
        note(source.problem(cause).remedy(remedy));
    }
}

/// Refuses or notes a choice of colour 0 that the image does not make plain.
fn check_zero(
    zero: Colour,
    colours: &[Colour],
    is_see_through: bool,
    backdrop: Option<Colour>,
    source: &Source,
) -> Result<(), Problem> {
    let darkest = colours[0];
    match zero {
        Colour::Transparent => {
            let greys: Option<Vec<_>> = colours[1..].iter().map(|colour| colour.grey()).collect();
            if greys.is_some_and(|greys| greys.contains(&1) || greys.contains(&2)) {
                let cause = "black is taken for paint, since other pixels are see-through";
                let remedy = "if it is colour 0 too, give --colours 000000,555555,AAAAAA,FFFFFF";
                note(source.problem(cause).remedy(remedy));
            }
        }
        _ if is_see_through => {
            let cause = format!("the magenta {zero} is taken for see-through");
            note(source.problem(cause).remedy(format!("if it is paint, give --colours {darkest}")));
        }
        _ if zero != darkest => {
            let cause = format!(
                "either {zero}, which surrounds the picture, or {darkest}, the darkest, could be \
                 the see-through colour"
            );
            let remedy = format!("give --colours {zero} or --colours {darkest}");
            return Err(source.problem(cause).remedy(remedy));
        }
        Colour::Paint { brightness, .. } => {
            if brightness > NEARLY_BLACK && (backdrop.is_none() || colours.len() == 1) {
                let cause = format!("the darkest colour, {zero}, is taken for see-through");
                note(source.problem(cause).remedy("if it is paint, give --colours none"));
            }
        }
    }
    Ok(())
}

/// The colour of three corners and most of the edge, if one has them.
fn backdrop(image: &Image) -> Option<Colour> {
    let at = |x: u32, y: u32| Colour::of(image.pixels[(y * image.width + x) as usize]);
    let [right, bottom] = [image.width - 1, image.height - 1];
    let corners = [at(0, 0), at(right, 0), at(0, bottom), at(right, bottom)];
    let across = (0..=right).flat_map(|x| [at(x, 0), at(x, bottom)]);
    let down = (1..bottom).flat_map(|y| [at(0, y), at(right, y)]);
    let edge: Vec<_> = across.chain(down).collect();
    let count = |among: &[Colour], colour| among.iter().filter(|&&other| other == colour).count();
    corners.into_iter().find(|&it| count(&corners, it) >= 3 && count(&edge, it) * 2 > edge.len())
}

/// The colours of `image` in order, but for those to `skip`. If there are more than `most`, this
/// gives the first one too many.
fn distinct(
    image: &Image,
    most: usize,
    skip: impl Fn(Colour) -> bool,
) -> Result<Vec<Colour>, (Location, Colour)> {
    let mut colours = Vec::new();
    for (index, &pixel) in (0..).zip(&image.pixels) {
        let colour = Colour::of(pixel);
        if !colours.contains(&colour) && !skip(colour) {
            if colours.len() == most {
                return Err((Location::Pixel(index % image.width, index / image.width), colour));
            }
            colours.push(colour);
        }
    }
    colours.sort_unstable();
    Ok(colours)
}

fn apply(image: &Image, numbers: &Numbers) -> Vec<u8> {
    let number = |&pixel: &[u8; 4]| {
        let colour = Colour::of(pixel);
        numbers.iter().find(|&&(other, _)| other == colour).map_or(0, |&(_, number)| number)
    };
    image.pixels.iter().map(number).collect()
}
