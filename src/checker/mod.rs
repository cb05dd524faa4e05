//! Proves that a pack can be finished, whatever order it is played in.
//!
//! `builder`, `room_steps`, `dialogue_steps` and `machine_steps` turn places into a `model` of steps that set bits.
//! `cells` works out what each step takes from each way into its room, with the help of `movables`
//! and `rides`, and `zones` writes that into the steps.
//! `variables` adds state that can go back, which `lowering` and `product` take out again, with the
//! help of `machines` and `landmarks`.
//! A `graph` is the part of the model that bears on one question. `search` explores its states,
//! skipping the orders that `reduction` and `key_supply` show to be redundant. `report` and
//! `dead_end` turn the result into problems.

mod beam_paths;
mod bits;
mod builder;
mod cells;
mod dead_end;
mod dialogue_steps;
mod graph;
mod key_supply;
mod landmarks;
mod lowering;
mod machine_steps;
mod machines;
mod model;
mod movables;
mod product;
mod reduction;
mod report;
mod rides;
mod room_steps;
mod search;
mod variables;
mod zones;

use builder::{Builder, Listed};

use crate::content::{
    Condition, Fact, Files, Level, Pack, Problem, Problems, Rules, Source, UNDERCROFT,
};

/// How many generated floors [`files`] checks. Each has its own seed and depth.
const SAMPLED_FLOORS: u16 = 32;

/// Reads a pack, and gives what could be read of it with everything that is wrong.
pub fn files(files: &Files) -> (Pack, Problems) {
    let (pack, mut problems) = Pack::load_partly(files);
    let is_cosmetic = |problem: &&Problem| {
        ["chr/screens", "data/animations", "data/music"]
            .iter()
            .any(|it| problem.file.starts_with(it))
    };
    let broken: Vec<_> = problems.iter().filter(|it| !is_cosmetic(it)).cloned().collect();
    let found = match broken.is_empty() {
        _ if problems.has_suppressed() => Vec::new(),
        true => [story(&pack), sampled_floors(&pack)].concat(),
        false => intact_places(&pack, &broken),
    };
    found.into_iter().for_each(|problem| problems.push(problem));
    (pack, problems)
}

/// Checks the authored places of a pack that loaded: as one game from its start or, if it has
/// none, each by itself.
pub fn story(pack: &Pack) -> Vec<Problem> {
    let places: Vec<Listed> = pack.levels.iter().map(|(id, level)| (Some(id), level)).collect();
    let Some(start) = pack.rules.start else {
        let alone = pack.levels.iter().flat_map(|(id, level)| {
            let has = arrival(pack, pack.levels.name(id));
            run(pack, &[(Some(id), level)], |builder| builder.start_in(0, &has))
        });
        return alone.collect();
    };
    run(pack, &places, |builder| {
        builder.start_in(start.index(), &arrival(pack, pack.levels.name(start)));
        if let Some(won) = &pack.rules.won {
            builder.win_by(won, &Source::new(Rules::PATH));
        }
    })
}

/// Checks one generated floor: all of it can be reached, and the way down cannot be lost.
pub fn floor(pack: &Pack, level: &Level) -> Vec<Problem> {
    let tools = pack.undercroft.iter().flat_map(|recipe| recipe.tools_before(level));
    let mut has = arrival(pack, UNDERCROFT);
    has.and(Condition::all(tools.map(|tool| (Fact::Has(tool), true))));
    run(pack, &[(None, level)], |builder| {
        builder.start_in(0, &has);
        builder.win_by_descending(&level.source);
    })
}

/// The problems of the first sampled floor that has any. The rest would repeat them.
fn sampled_floors(pack: &Pack) -> Vec<Problem> {
    let check = |depth: u16| {
        let level = pack.undercroft.as_ref()?.floor(pack, depth.into(), depth);
        let mut problems = floor(pack, &level);
        for problem in &mut problems {
            problem.cause = format!("on floor {depth} of seed {depth}, {}", problem.cause);
        }
        (!problems.is_empty()).then_some(problems)
    };
    (1..=SAMPLED_FLOORS).find_map(check).unwrap_or_default()
}

/// For a pack with errors: finds what is unreachable, even with every item and flag, in the
/// dungeons that `broken` does not affect.
fn intact_places(pack: &Pack, broken: &[Problem]) -> Vec<Problem> {
    fn folder(level: &Level) -> &str {
        level.source.file.trim_end_matches(|character| character != '/')
    }
    // An error in a shared file, such as a palette, may affect any dungeon.
    let owns = |level: &Level, problem: &Problem| {
        *level.source.file == problem.file
            || !["", "rooms/"].contains(&folder(level)) && problem.file.starts_with(folder(level))
    };
    let is_elsewhere = |level: &Level, problem: &Problem| {
        let is_read = level.rooms.iter().any(|room| *room.source.file == problem.file);
        let is_a_map = problem.file.to_lowercase().ends_with(".tmx");
        let is_anothers = pack.levels.iter().any(|(_, other)| owns(other, problem));
        is_a_map || !is_read && !owns(level, problem) && is_anothers
    };
    let intact = pack.levels.iter().filter(|(_, level)| {
        level.is_dungeon
            && !level.entrances.is_empty()
            && broken.iter().all(|problem| is_elsewhere(level, problem))
    });
    intact.flat_map(|(id, level)| run(pack, &[(Some(id), level)], Builder::start_outside)).collect()
}

fn arrival(pack: &Pack, place: &str) -> Condition {
    pack.rules.arrivals.get(place).map(|arrival| arrival.has.clone()).unwrap_or_default()
}

/// Checks `places`, with the start and goal that `configure` sets.
fn run<'a>(
    pack: &'a Pack,
    places: &[Listed<'a>],
    configure: impl FnOnce(&mut Builder<'a>),
) -> Vec<Problem> {
    let mut builder = Builder::new(pack, places);
    configure(&mut builder);
    let (model, problems) = builder.finish();
    if problems.is_empty() { report::find_problems(&model) } else { problems.to_vec() }
}
