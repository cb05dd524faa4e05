//! Whole-screen pictures, such as the title.

use serde::Deserialize;

use super::{BackgroundBanks, Palette, TilePacker};
use crate::content::{Files, Loader, Name, Named, Source, TomlFile};

const COLUMNS: usize = 32;
/// Leaves room for a menu underneath.
const ROW_LIMIT: usize = 21;

/// A picture as wide as the screen, drawn from its top.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// Background palettes 1 to 3.
    pub palettes: [Palette; 3],
    pub banks: BackgroundBanks,
    /// Tile numbers.
    pub rows: Vec<[u8; COLUMNS]>,
    /// The palette of each 16×16 cell.
    pub attributes: Vec<[u8; COLUMNS / 2]>,
}

impl Named for Screen {
    const KIND: &str = "screen";
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScreenFile {
    /// The sheet's file, if it is not the one of the screen's own name.
    sheet: Option<String>,
    palettes: [Palette; 3],
    attributes: Name,
    stamps: Vec<Stamp>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stamp {
    picture: Name,
    at: [u8; 2],
}

/// Reads every `chr/screens/NAME.toml` with its sheet.
pub(in crate::content) fn load(loader: &mut Loader) {
    for (name, path) in loader.files.list("chr/screens", "toml") {
        let id = loader.attempt(|loader| loader.pack.screens.declare(&name, &Source::new(&path)));
        if let Some((id, screen)) = id.zip(read(loader, &name, &path)) {
            loader.pack.screens[id] = screen;
        }
    }
}

fn read(loader: &mut Loader, name: &str, path: &str) -> Option<Screen> {
    let (file, entries): (_, ScreenFile) = loader.toml(path)?;
    let attributes = read_attributes(loader, &file, &entries.attributes);
    let sheet = entries.sheet.clone().unwrap_or_else(|| format!("{name}.txt"));
    let sheet = loader.problems.take(Files::beside(path, &sheet))?;
    // A `sheet` that was wrong has been reported, and reads as none.
    if entries.sheet.is_none() && !file.is_intact() && !loader.files.paths().contains(&sheet) {
        return None;
    }
    let sheet = loader.sheet(&sheet)?;
    // Stamped first and packed afterwards, so that a covered tile costs nothing.
    let mut stamped = Vec::new();
    let mut packer = TilePacker::default();
    let mut stamp = |Stamp { picture, at }: &Stamp| {
        let steps = sheet.find_steps(picture.get_ref(), &file.at(picture))?;
        for (column, row) in steps[0].tile_positions() {
            let x = usize::from(at[0]) + column;
            let y = usize::from(at[1]) + row;
            if x >= COLUMNS || y >= ROW_LIMIT {
                // Its position may be a placeholder.
                if !file.is_intact() {
                    break;
                }
                let problem = file.at(picture).problem(format!("`{picture}` is off the screen"));
                return Err(problem.remedy("keep it within 32 columns and 21 rows"));
            }
            stamped.resize(stamped.len().max(y + 1), [Default::default(); COLUMNS]);
            stamped[y][x] = steps.map(|step| step.tile(column, row));
            for (tile, step) in stamped[y][x].into_iter().zip(steps) {
                packer.credit(tile, || step.into());
            }
        }
        Ok(())
    };
    for entry in &entries.stamps {
        loader.problems.take(stamp(entry));
    }
    let rows = stamped.into_iter().map(|row| row.map(|steps| packer.add(steps))).collect();
    let banks = loader.attempt(|it| it.chr.add_scenery(&packer, &file.source))?;
    Some(Screen { palettes: entries.palettes, banks, rows, attributes })
}

pub(super) fn read_attributes(
    loader: &mut Loader,
    file: &TomlFile,
    text: &Name,
) -> Vec<[u8; COLUMNS / 2]> {
    const MAX_ROWS: usize = ROW_LIMIT.div_ceil(2);
    let source = file.at(text);
    let rows = || text.get_ref().split_whitespace();
    let extra =
        (rows().count() > MAX_ROWS, "has more than the 11 rows that are used", "remove the rest");
    loader.warn_if(&source, "`attributes`", &[extra]);
    let read = |row: &str| {
        let digits: Option<Vec<u8>> = row.chars().map(|c| Some(c.to_digit(4)? as u8)).collect();
        digits.and_then(|digits| digits.try_into().ok()).ok_or_else(|| {
            source.problem(format!("the row of attributes `{row}` is not 16 digits from 0 to 3"))
        })
    };
    rows().take(MAX_ROWS).filter_map(|row| loader.problems.take(read(row))).collect()
}
