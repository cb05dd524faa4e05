//! `check`: reports everything that is wrong with a pack.

use std::path::PathBuf;

use anyhow::Result;
use emberwick::checker;
use emberwick::content::{Files, ItemKind, Level, Pack, Problems, Role};
use emberwick::desktop::disk::open_pack;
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
    charms: Vec<&'a str>,
    tunes: Vec<&'a str>,
    /// Those on maps that stay lit.
    lamps: usize,
    places: Vec<PlaceSummary<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum PlaceSummary<'a> {
    Dungeon { name: &'a str, rooms: usize },
    Map { name: &'a str, cells: [i32; 2] },
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let (pack, problems) = match args.folder.as_deref().map(open_pack) {
        None => checker::files(files),
        Some(Ok(files)) => checker::files(&files),
        Some(Err(problem)) => (Pack::default(), problem.into()),
    };
    let report = Report::new(&pack, &problems);
    program::warn_of(&pack);
    let printed = match (args.json, report.ok) {
        (true, _) => program::print(serde_json::to_string(&report)?),
        (false, true) => program::print(format_args!("No problems. {}", report.summary())),
        (false, false) => Ok(()),
    };
    // Problems are returned before a print error, so that a closed pipe cannot pass a broken pack.
    problems.or(())?;
    Ok(printed?)
}

impl<'a> Report<'a> {
    fn new(pack: &'a Pack, problems: &'a Problems) -> Self {
        let with_role = |role| {
            let actors = pack.species.iter().filter(|(_, species)| species.role == role);
            actors.map(|(id, _)| pack.species.name(id)).collect()
        };
        let place = |(id, level): (_, &Level)| {
            let name = pack.levels.name(id);
            let first = level.rooms.first()?;
            Some(match level.is_dungeon {
                true => PlaceSummary::Dungeon { name, rooms: level.rooms.len() },
                false => PlaceSummary::Map { name, cells: first.grid.size() },
            })
        };
        let charms = pack.items.iter().filter(|(_, item)| item.kind == ItemKind::Charm);
        let maps =
            pack.levels.iter().filter(|(_, it)| !it.is_dungeon).flat_map(|(_, it)| &it.rooms);
        Self {
            ok: problems.is_empty(),
            problems,
            warnings: &pack.warnings,
            enemies: with_role(Role::Enemy),
            bosses: with_role(Role::Boss),
            items: pack.items.names().collect(),
            charms: charms.map(|(id, _)| pack.items.name(id)).collect(),
            lamps: maps.map(|room| room.lamps(&pack.objects).count()).sum(),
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
