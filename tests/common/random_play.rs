//! Random play, with every tool, from every spot at which a party can come into a room.

use std::sync::{Arc, LazyLock};

use emberwick::content::{
    CELL, CellPos, Difficulty, Dir, DoorSide, Effect, Fact, Files, ItemKind, Pack,
};
use emberwick::sim::{Buttons, Command, EntryPoint, Input, Mark, PlaceId, RoomId, World};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::packs::test_files;

/// The test pack, [`armed`].
pub static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| armed(&test_files()));

/// A pack in which every sword and tool is owned from the start in every place.
pub fn armed(files: &Files) -> Arc<Pack> {
    let mut pack = Pack::load(files).unwrap_or_else(|problems| panic!("{problems}"));
    let arms = pack
        .items
        .iter()
        .filter(|(_, it)| it.kind.is_tool() || matches!(it.kind, ItemKind::Sword(_)));
    let arms: Vec<_> = arms.map(|(id, _)| vec![(Fact::Has(id), true)]).collect();
    for place in Vec::from_iter(PlaceId::names(&pack).map(str::to_owned)) {
        pack.rules.arrivals.entry(place).or_default().has.clauses.extend_from_slice(&arms);
    }
    pack.into()
}

/// Every entrance and the inside of one door of every room; `None` is the Undercroft.
pub fn starts(pack: &Pack) -> Vec<Option<EntryPoint>> {
    let mut starts = vec![None; 4];
    for (id, level) in pack.levels.iter() {
        let room = |index| RoomId { place: PlaceId::Level(id), index };
        let entrances = level.entrances.iter();
        starts.extend(
            entrances
                .map(|it| Some(EntryPoint { room: room(it.room), at: it.at, facing: it.facing })),
        );
        for (index, def) in (0..).zip(&level.rooms) {
            let inside = |side: Dir| {
                let at = side.doorway() - side.step() * CELL;
                Some(EntryPoint { room: room(index), at, facing: side.opposite() })
            };
            starts.extend(Dir::ALL.into_iter().find(|&side| def.door(side).is_some()).map(inside));
        }
    }
    starts
}

/// A world whose heroes will join at `start`, with keys for its doors.
pub fn world(pack: &Pack, start: Option<EntryPoint>, seed: u64) -> World {
    let place = start.map_or(PlaceId::Undercroft, |start| start.room.place);
    let mut world = World::new(pack, place, seed, Difficulty::ALL[seed as usize % 3]);
    if let PlaceId::Level(level) = place {
        let level = &pack.levels[level];
        let is_deep = level.is_dungeon && start != world.checkpoint;
        let story = Arc::make_mut(&mut world.story);
        story.keys.insert(place, 9);
        story.marks.insert(Mark::BossKey(place));
        // Nobody gets beyond a flight of stairs before the trigger that clears it has fired.
        for def in level.rooms.iter().filter(|_| is_deep) {
            let is_on_a_way = |effect: &Effect| {
                let is_under =
                    |cell: CellPos| def.portals.iter().any(|it| it.area.overlaps(cell.rect()));
                matches!(*effect, Effect::Put(cell, _) if is_under(cell))
            };
            let builders = def.triggers.iter().filter(|it| it.effects.iter().any(is_on_a_way));
            let needs = builders.flat_map(|trigger| trigger.needs.required());
            needs.for_each(|fact| story.assume(pack, fact));
        }
    }
    world.restart = start;
    world
}

/// Two players who hold a way for a while, hammer the buttons, and now and then change tools,
/// pause, drop out or come back.
pub fn inputs(pack: &Pack, seed: u64) -> impl Iterator<Item = Input> + use<> {
    let tools = pack.items.iter().filter(|(_, item)| item.kind.is_tool());
    let tools: Vec<_> = tools.map(|(id, _)| id).collect();
    let (mut random, mut ways) = (Pcg32::seed_from_u64(seed), [Buttons::empty(); 2]);
    std::iter::repeat_with(move || {
        let mut input = Input::default();
        for (player, (pad, way)) in (0..).zip(input.pads.iter_mut().zip(&mut ways)) {
            if random.random_ratio(1, 24) {
                *way = Buttons::from_bits_retain(random.random_range(0..16));
            }
            *pad = *way;
            let odds =
                [(Buttons::A, 30), (Buttons::B, 30), (Buttons::SELECT, 60), (Buttons::START, 2000)];
            odds.into_iter()
                .for_each(|(button, odds)| pad.set(button, random.random_ratio(1, odds)));
            input.commands.extend(match random.random_range(0..3000) {
                0 if player == 1 => Some(Command::Leave(player)),
                1 => Some(Command::Retry(player)),
                70 if random.random_ratio(1, 4) => Some(Command::Entrance(player)),
                71..90 => Some(Command::Travel(player, random.random_range(0..4))),
                2..20 => Some(Command::Join { player, tethered: true }),
                20..70 => Some(Command::Equip(player, tools[random.random_range(0..tools.len())])),
                _ => None,
            });
        }
        input
    })
}
