//! `map`: draws a whole place.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use emberwick::content::{Files, Level, Pack, Problem, UNDERCROFT};
use emberwick::desktop::disk::read_file;
use emberwick::desktop::guard::Guard;
use emberwick::nes::MasterPalette;

use crate::map_picture;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  emberwick-tools map undercroft --seed 7 -o undercroft.png")]
pub struct Args {
    /// The name of a place, or the path of its file in the pack
    place: String,
    /// The picture to write
    #[arg(short, long, value_name = "PNG")]
    output: PathBuf,
    /// The seed of the Undercroft
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The floor of the Undercroft
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    depth: u16,
    /// Takes the palettes of the place's Nth mood
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    mood: Option<u8>,
    /// Enlarges the picture
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=16))]
    scale: u8,
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let pack = Pack::load(files)?;
    // The place may be given as a copy of its file, which is read too.
    let copy = Some(&args.place).filter(|place| place.contains('.'));
    Guard::pack(files).inputs(copy).check([&args.output])?;
    let level = match pack.undercroft.as_ref().filter(|_| args.place == UNDERCROFT) {
        Some(undercroft) => &undercroft.floor(&pack, args.seed, args.depth),
        None => find(&pack, files, &args.place)?,
    };
    let mood = args.mood.map(|number| {
        let missing = || format!("`{}` has no mood {number}", args.place);
        level.moods.get(usize::from(number) - 1).with_context(missing)
    });
    let canvas = map_picture::draw(&pack, level, mood.transpose()?.and_then(|mood| mood.palettes))?;
    let master = MasterPalette::default();
    let colours: Vec<_> = (0..64).map(|colour| master.rgb(colour)).collect();
    canvas.write(&args.output, &colours, args.scale.into())
}

/// The place with that name, or with that path from the pack's top or the working folder.
fn find<'a>(pack: &'a Pack, files: &Files, place: &str) -> Result<&'a Level> {
    if let Some(id) = pack.levels.id(place) {
        return Ok(&pack.levels[id]);
    }
    let path = Path::new(place);
    // Another pack's file of the same name must not pass for this one's.
    let is_file = |file: &str| {
        let is_named = Path::new(file).file_name() == path.file_name();
        path == Path::new(file)
            || is_named
                && read_file(path, place).ok().as_deref() == files.bytes(file).ok().as_deref()
    };
    if let Some((_, level)) = pack.levels.iter().find(|(_, level)| is_file(&level.source.file)) {
        return Ok(level);
    }
    if path.is_file() {
        let remedy = "put it under a pack's `rooms`, and name that pack with --pack";
        bail!(Problem::new(place, "this is not one of the pack's places").remedy(remedy));
    }
    let names = pack.levels.names().chain(pack.undercroft.as_ref().map(|_| UNDERCROFT));
    bail!(Problem::unknown("rooms", "place", place, names))
}
