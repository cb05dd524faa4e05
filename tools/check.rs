//! `check`: reports everything that is wrong with a pack.

use std::path::PathBuf;

use anyhow::Result;
use emberwick::content::{Files, Level, Pack, Problems, Role, check};
use emberwick::desktop::program;
use serde::Serialize;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  emberwick-tools check my-pack")]
pub struct Args {
    /// The pack's folder [default: the built-in game]
    #[arg(value_name = "DIR", conflicts_with = "pack")]
    folder: Option<PathBuf>,
    /// Prints the problems and what the pack holds as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    ok: bool,
    problems: &'a Problems,
    warnings: &'a Problems,
    enemies: Vec<&'a str>,
    bosses: Vec<&'a str>,
    items: Vec<&'a str>,
    tunes: Vec<&'a str>,
    places: Vec<Place<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Place<'a> {
    Dungeon { name: &'a str, rooms: usize },
    Map { name: &'a str, cells: [i32; 2] },
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let (pack, problems) = match args.folder.as_deref().map(Files::folder) {
        None => check::files(files),
        Some(Ok(files)) => check::files(&files),
        Some(Err(problem)) => (Pack::default(), problem.into()),
    };
    let report = Report::new(&pack, &problems);
    program::warn_of(&pack);
    let printed = match (args.json, report.ok) {
        (true, _) => program::print(serde_json::to_string(&report)?),
        (false, true) => program::print(format_args!("No problems. {}", report.summary())),
        (false, false) => Ok(()),
    };
    // The verdict comes first, so that a closed pipe cannot pass a broken pack.
    problems.or(())?;
    Ok(printed?)
}

impl<'a> Report<'a> {
    fn new(pack: &'a Pack, problems: &'a Problems) -> Self {
        let cast = |role| {
            let actors = pack.species.iter().filter(|(_, species)| species.role == role);
            actors.map(|(id, _)| pack.species.name(id)).collect()
        };
        let place = |(id, level): (_, &Level)| {
            let (name, first) = (pack.levels.name(id), level.rooms.first()?);
            Some(match level.is_dungeon {
                true => Place::Dungeon { name, rooms: level.rooms.len() },
                false => Place::Map { name, cells: first.grid.size() },
            })
        };
        Self {
            ok: problems.is_empty(),
            problems,
            warnings: &pack.warnings,
            enemies: cast(Role::Enemy),
            bosses: cast(Role::Boss),
            items: pack.items.names().collect(),
            tunes: pack.soundtrack.tune_names().collect(),
            places: pack.levels.iter().filter_map(place).collect(),
        }
    }

    fn summary(&self) -> String {
        let Self { enemies, bosses, items, tunes, places, .. } = self;
        let [enemies, bosses, items, tunes] = [enemies, bosses, items, tunes].map(Vec::len);
        let places = places.len();
        format!(
            "Places: {places}, enemies: {enemies}, bosses: {bosses}, items: {items}, tunes: {tunes}."
        )
    }
}
