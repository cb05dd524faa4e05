//! `dungeon`: generates a floor of the Undercroft, and prints or exports it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use emberwick::content::dungeon::{GRID_SIDE, Generator, ROOM_COUNTS};
use emberwick::content::{DoorKind, Files, GridPos, Pack, Problem, escape};
use emberwick::desktop::program;
use serde_json::{Value, json};

use crate::starter;

/// What the exported place is called.
const PLACE: &str = "dungeon";

/// Generate a dungeon, and print it or write it as a pack to edit
#[derive(clap::Args)]
#[command(after_help = "Example: emberwick-tools dungeon --seed 7 --rooms 20 -o my-pack")]
pub struct Args {
    /// The same seed gives the same dungeon
    #[arg(long, value_name = "N")]
    seed: u64,
    /// How many rooms, from 10 to 100 [default: 10 to 16]
    #[arg(long, value_name = "N", value_parser = room_counts())]
    rooms: Option<usize>,
    /// The floor of the Undercroft; deeper is harder
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    depth: u16,
    /// Print JSON instead of a map
    #[arg(long)]
    json: bool,
    /// Write a pack that starts in this dungeon, into a new or empty folder
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

fn room_counts() -> RangedU64ValueParser<usize> {
    (*ROOM_COUNTS.start() as u64..=*ROOM_COUNTS.end() as u64).into()
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let pack = Pack::load(files)?;
    let undercroft = pack.undercroft.as_ref().ok_or_else(|| {
        Problem::new("rooms/undercroft/recipe.toml", "this pack has no recipe for dungeons")
            .remedy("copy rooms/undercroft from a pack that `new` wrote, or leave out --pack")
    })?;
    let mut floor = undercroft.generator(args.seed, args.depth, args.rooms);
    floor.finish();
    if let Some(folder) = &args.output {
        let mut contents = starter::without_story(files, PLACE)?;
        let exported = floor.export(&pack, PLACE)?;
        contents.extend(exported.into_iter().map(|(path, text)| (path, text.into())));
        starter::drop_orphans(&mut contents);
        starter::write(folder, &contents)?;
    }
    let report =
        if args.json { to_json(&floor, &pack).to_string() } else { to_text(&floor, &pack) };
    Ok(report.lines().try_for_each(program::print)?)
}

fn to_json(floor: &Generator, pack: &Pack) -> Value {
    let pair = |at: GridPos| [at.x, at.y];
    let room = |at| json!({"at": pair(at), "holds": floor.holds(at, pack).as_slice()});
    let doors = floor.doors().iter();
    let doors =
        doors.map(|door| json!({"between": door.between.map(pair), "kind": door.kind.name()}));
    json!({
        "start": floor.rooms().next().map(pair),
        "rooms": floor.rooms().map(room).collect::<Value>(),
        "doors": doors.collect::<Value>(),
    })
}

/// A map in which each room and each gap between rooms is one character, and then a key to it.
fn to_text(floor: &Generator, pack: &Pack) -> String {
    const SIDE: usize = 2 * GRID_SIDE as usize;
    let mut map = [[' '; SIDE]; SIDE];
    let mut mark =
        |[a, b]: [GridPos; 2], sign| map[(a.y + b.y) as usize][(a.x + b.x) as usize] = sign;
    let held: BTreeSet<_> = floor.rooms().filter_map(|at| floor.holds(at, pack)).collect();
    let letters: BTreeMap<_, _> = held.into_iter().zip(('A'..='Z').cycle()).collect();
    for (index, at) in floor.rooms().enumerate() {
        let letter = floor.holds(at, pack).map(|name| letters[name]);
        mark([at, at], letter.unwrap_or(if index == 0 { '@' } else { 'o' }));
    }
    for door in floor.doors() {
        let sign = match door.kind {
            DoorKind::Switch => '+',
            DoorKind::Shutter => ':',
            DoorKind::Locked => '#',
            _ if door.between[0].y == door.between[1].y => '-',
            _ => '|',
        };
        mark(door.between, sign);
    }
    let held: Vec<_> =
        letters.iter().map(|(name, letter)| format!("{letter} {}", escape(name))).collect();
    let key =
        ["@ start   o room   + switch door   : shutter   # lock".to_owned(), held.join("   ")];
    let rows = map.iter().map(|row| row.iter().flat_map(|&sign| [sign, ' ']).collect::<String>());
    let rows = rows.map(|row| row.trim_end().to_owned()).skip_while(String::is_empty);
    rows.chain(key).collect::<Vec<_>>().join("\n")
}
