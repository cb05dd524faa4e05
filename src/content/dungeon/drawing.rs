//! A room as its author drew it: 14×10 pixels, or ten lines of 14 characters.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use crate::content::image::reduced;
use crate::content::xml::{Element, Value};
use crate::content::{
    CELL, CellPos, Loader, Location, Problem, Problems, ROOM_CELLS, Source, Xy, digest,
};

/// Columns of floor inside a room's walls.
pub const COLUMNS: usize = ROOM_CELLS[0] as usize - 2;
/// Rows of floor inside a room's walls.
pub const ROWS: usize = ROOM_CELLS[1] as usize - 2;

/// Every cell inside the walls, row by row.
pub fn floor_cells() -> impl Iterator<Item = CellPos> {
    (1..=ROWS as i32).flat_map(|y| (1..=COLUMNS as i32).map(move |x| CellPos::new(x, y)))
}

impl Value {
    /// The pixel in the middle of the cell `X,Y`. Halves lie between cells.
    pub fn point(&self) -> Result<Xy, Problem> {
        let pixel = |text: &str, cells: usize| {
            let cell =
                text.trim().parse().ok().filter(|it| (0.0..=cells as f32 - 1.0).contains(it));
            cell.map(|cell: f32| ((cell + 1.5) * CELL as f32) as i32)
        };
        let point = |(x, y)| Some(Xy::new(pixel(x, COLUMNS)?, pixel(y, ROWS)?));
        self.text.split_once(',').and_then(point).ok_or_else(|| {
            let problem = self.source.problem(format!("`{}` is not a cell of a room", self.text));
            problem.remedy(format!("write X,Y from 0,0 to {},{}", COLUMNS - 1, ROWS - 1))
        })
    }

    /// The cell `X,Y` of a dungeon room.
    pub fn cell(&self) -> Result<CellPos, Problem> {
        let point = self.point()?;
        Some(point.cell()).filter(|cell| cell.centre() == point).ok_or_else(|| {
            let problem = self.source.problem(format!("`{}` is between cells", self.text));
            problem.remedy("use whole numbers here")
        })
    }
}

/// What is drawn in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Character(char),
    Colour([u8; 3]),
    Transparent,
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(character) => write!(f, "the character `{character}`"),
            Self::Colour([red, green, blue]) => {
                write!(f, "the colour #{red:02X}{green:02X}{blue:02X}")
            }
            Self::Transparent => f.write_str("a transparent pixel"),
        }
    }
}

impl Symbol {
    fn colour(value: Value) -> Result<Self, Problem> {
        let digits = value.text.strip_prefix('#').unwrap_or(&value.text);
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, colour @ ..]) if digits.len() == 6 && !digits.starts_with('+') => {
                Ok(Self::Colour(colour))
            }
            _ => {
                let problem = value.source.problem(format!("`{}` is not a colour", value.text));
                Err(problem.remedy("write six hexadecimal digits, like #FF8000"))
            }
        }
    }

    fn character(value: Value) -> Result<Self, Problem> {
        value.text.parse().map(Self::Character).map_err(|_| {
            let problem = value.source.problem(format!("`{}` is not one character", value.text));
            problem.remedy("give one letter, digit or sign")
        })
    }
}

/// What each symbol stands for.
pub type Legend<T> = BTreeMap<Symbol, T>;

/// Enters `meaning` under the `color` and the `char` that `entry` gives.
pub fn declare<T: Copy>(legend: &mut Legend<T>, entry: Element, meaning: T, found: &mut Problems) {
    let symbols =
        [entry.get("color").map(Symbol::colour), entry.get("char").map(Symbol::character)];
    if symbols.iter().all(Option::is_none) {
        found.push(entry.problem("nothing can draw this").remedy("give it a `color` or a `char`"));
    }
    for symbol in symbols.into_iter().flatten() {
        if let Some(symbol) = found.take(symbol)
            && legend.insert(symbol, meaning).is_some()
        {
            found.push(entry.problem(format!("{symbol} is listed twice")).remedy("use another"));
        }
    }
}

/// The symbols of a room's floor, in the order of [`floor_cells`], each with where it was made.
pub struct Drawing(pub Vec<(Symbol, Source)>);

fn is_row(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word != "#")
}

impl Drawing {
    /// Reads a `.png` or `.txt` file.
    pub fn read(loader: &mut Loader, path: &str) -> Option<Self> {
        let file = Source::new(path);
        match path.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
            "png" => loader.attempt(|loader| Self::from_png(loader, &file)),
            "txt" => {
                let text = loader.problems.take(loader.files.text(path))?;
                let rows = text.lines().map(str::trim).filter(|line| is_row(line));
                loader.files.note_meaning(path, digest::of_parts(rows));
                Self::from_text(&text, &file, &mut loader.problems)
            }
            _ => loader.problems.take(Err(file
                .problem("this kind of file cannot be a room")
                .remedy("save it as .png or .txt"))),
        }
    }

    fn from_png(loader: &mut Loader, file: &Source) -> Result<Self, Problem> {
        let image = loader.files.image(&file.file)?;
        let [width, height] = [image.width, image.height].map(|side| side as usize);
        let symbol = |&[colour @ .., alpha]: &[u8; 4]| match alpha {
            0 => Symbol::Transparent,
            _ => Symbol::Colour(colour),
        };
        // A room that was exported enlarged has a square of pixels for each cell.
        let scale = width / COLUMNS;
        let fits = [width, height] == [COLUMNS * scale, ROWS * scale];
        let symbols = || image.pixels.iter().map(symbol).collect::<Vec<_>>();
        let symbols =
            fits.then(|| reduced(&symbols(), width, scale)).flatten().ok_or_else(|| {
                let cause = format!("this is {width}×{height}, and a room is {COLUMNS}×{ROWS}");
                file.problem(cause).remedy("draw one pixel a cell, without the walls")
            })?;
        image.warnings(&file.file).into_iter().for_each(|warning| loader.warn(warning));
        let source = |cell: usize| {
            file.at(Location::Pixel(
                (cell % COLUMNS * scale) as u32,
                (cell / COLUMNS * scale) as u32,
            ))
        };
        Ok(Self(symbols.into_iter().zip((0..).map(source)).collect()))
    }

    fn from_text(text: &str, file: &Source, problems: &mut Problems) -> Option<Self> {
        let lines = text.lines().map(str::trim);
        let rows = (1..).zip(lines).filter(|(_, line)| is_row(line));
        let rows: Vec<_> = rows.take(ROWS + 1).collect();
        let mut symbols = Vec::new();
        for &(number, row) in &rows {
            let source = file.at(Location::Line(number));
            let length = row.chars().count();
            if length == COLUMNS {
                symbols.extend(row.chars().map(|it| (Symbol::Character(it), source.clone())));
            } else {
                let cause = format!("this row has {length} characters, and a room has {COLUMNS}");
                let remedy = "write one a cell, without walls; a comment starts with `# `";
                problems.push(source.problem(cause).remedy(remedy));
            }
        }
        if rows.len() != ROWS {
            let problem = match rows.get(ROWS) {
                Some(&(number, _)) => file.problem("this row is one too many").line(number),
                None => file.problem(format!("this has {} rows", rows.len())),
            };
            return problems.take(Err(problem.remedy(format!("write {ROWS}, without walls"))));
        }
        (symbols.len() == COLUMNS * ROWS).then_some(Self(symbols))
    }

    /// What each cell stands for. Each symbol that `legend`, which is written in `list`, lacks is
    /// noted once.
    pub fn decode<T: Copy>(
        &self,
        legend: &Legend<T>,
        list: &str,
        problems: &mut Problems,
    ) -> Option<Vec<T>> {
        let mut unlisted = BTreeSet::new();
        for (symbol, source) in &self.0 {
            if !legend.contains_key(symbol) && unlisted.insert(symbol) {
                let problem = source.problem(format!("{symbol} is not listed in {list}"));
                problems.push(problem.remedy(match symbol {
                    Symbol::Transparent => "paint it with a listed colour",
                    _ => "list it there, or use one that is listed",
                }));
            }
        }
        self.0.iter().map(|(symbol, _)| legend.get(symbol).copied()).collect()
    }
}
