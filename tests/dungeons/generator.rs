//! What holds of every generated floor.

use std::collections::BTreeSet;

use emberwick::content::art::Terrain;
use emberwick::content::dungeon::{GRID_SIDE, Phase};
use emberwick::content::*;

use crate::generator;
use crate::packs::{TEST_PACK, test_files};

/// Floors of every depth, one in twenty of an unusual size.
fn floors() -> impl Iterator<Item = (u64, Level)> {
    (0..1_200).map(|seed: u64| {
        let rooms = seed.is_multiple_of(20).then_some(10 + seed as usize / 20 % 31 * 3);
        (seed, generator(seed, 1 + (seed % 9) as u16, rooms).level(&TEST_PACK))
    })
}

fn doors(room: &Room) -> impl Iterator<Item = (Dir, &Door)> {
    Dir::ALL.into_iter().filter_map(|side| Some((side, room.door(side)?)))
}

fn effects(room: &Room) -> impl Iterator<Item = &Effect> {
    room.triggers.iter().flat_map(|trigger| &trigger.effects)
}

fn count(room: &Room, item: &str) -> usize {
    let item = TEST_PACK.items.id(item);
    let dropped = effects(room).filter(|it| matches!(it, Effect::Drop(_, id) if Some(*id) == item));
    room.props.values().filter(|prop| prop.item == item).count() + dropped.count()
}

fn spread<T: Ord + Copy>(first: T, next: impl Fn(T) -> Vec<T>) -> BTreeSet<T> {
    let (mut waiting, mut seen) = (vec![first], BTreeSet::new());
    while let Some(one) = waiting.pop() {
        if seen.insert(one) {
            waiting.extend(next(one));
        }
    }
    seen
}

#[test]
fn rooms_lie_on_the_grid_and_doors_agree() {
    for (seed, level) in floors() {
        assert_eq!(level.rooms[0].at, GridPos { floor: 0, x: 4, y: 9 });
        let places: BTreeSet<_> = level.rooms.iter().map(|room| room.at).collect();
        assert_eq!(places.len(), level.rooms.len(), "seed {seed}");
        for (index, room) in level.rooms.iter().enumerate() {
            assert!([room.at.x, room.at.y].iter().all(|it| (0..GRID_SIDE).contains(it)));
            for (side, door) in doors(room) {
                let other = &level.rooms[usize::from(door.to)];
                let back = other.door(side.opposite()).unwrap();
                assert_eq!(other.at, room.at.toward(side), "seed {seed}");
                assert_eq!((usize::from(back.to), back.kind), (index, door.kind), "seed {seed}");
                if door.kind == DoorKind::Switch {
                    assert!(room.switches.len() + other.switches.len() > 0, "seed {seed}");
                }
            }
            let has_switch_door = doors(room).any(|(_, door)| door.kind == DoorKind::Switch);
            assert!(room.switches.is_empty() || has_switch_door, "seed {seed}");
        }
    }
}

#[test]
fn a_floor_has_as_many_rooms_as_asked_or_ten_to_sixteen() {
    let rooms = |seed, asked| generator(seed, 1, asked).level(&TEST_PACK).rooms.len();
    let usual: BTreeSet<_> = (0..200).map(|seed| rooms(seed, None)).collect();
    assert_eq!(usual, (10..=16).collect());
    assert_eq!([3, 10, 57, 100, 500].map(|asked| rooms(1, Some(asked))), [10, 10, 57, 100, 100]);
}

#[test]
fn every_floor_has_one_boomerang_a_lock_a_switch_and_guarded_stairs() {
    for (seed, level) in floors() {
        let props = level.rooms.iter().flat_map(|room| room.props.iter().map(move |it| (room, it)));
        let prizes = props.filter(|(_, (_, prop))| prop.item == TEST_PACK.items.id("boomerang"));
        let holders: Vec<_> =
            prizes.map(|(room, (at, _))| room.grid.get(*at).unwrap().object).collect();
        assert_eq!(holders, [TEST_PACK.objects.id("chest")], "seed {seed}");
        for kind in [DoorKind::Locked, DoorKind::Switch] {
            let mut all = level.rooms.iter().flat_map(doors);
            assert!(all.any(|(_, door)| door.kind == kind), "seed {seed} has no {kind:?}");
        }
        let exits: Vec<_> = level.rooms.iter().filter(|room| !room.portals.is_empty()).collect();
        let [last] = exits[..] else { panic!("seed {seed} has {} exits", exits.len()) };
        assert_eq!(last.portals[0].to, Destination::Undercroft);
        assert!(doors(last).all(|(_, door)| door.kind == DoorKind::Shutter), "seed {seed}");
        assert!(level.rooms.iter().all(|room| room.spawns.len() <= last.spawns.len()));
        let stairs =
            Effect::Put(last.portals[0].area.centre().cell(), TEST_PACK.objects.id("stairs-down"));
        assert!(last.triggers[0].lasting && last.triggers[0].when == When::Cleared);
        assert!(effects(last).any(|effect| *effect == stairs), "seed {seed}");
    }
}

#[test]
fn no_order_of_spending_keys_is_a_dead_end() {
    for (seed, level) in floors().filter(|(_, level)| level.rooms.len() < 35) {
        let room = |index: RoomIndex| &level.rooms[usize::from(index)];
        let pair = |a: RoomIndex, b: RoomIndex| (a.min(b), a.max(b));
        let (mut waiting, mut seen) = (vec![BTreeSet::new()], BTreeSet::new());
        while let Some(opened) = waiting.pop() {
            let is_shut = |from, door: &Door| {
                door.kind == DoorKind::Locked && !opened.contains(&pair(from, door.to))
            };
            let reached = spread(0, |from| {
                doors(room(from)).filter(|it| !is_shut(from, it.1)).map(|it| it.1.to).collect()
            });
            let keys: usize = reached.iter().map(|&index| count(room(index), "key")).sum();
            if reached.len() == level.rooms.len() {
                assert_eq!(keys, opened.len(), "seed {seed} has a spare key");
                continue;
            }
            assert!(keys > opened.len(), "seed {seed} is stuck after opening {opened:?}");
            for &from in &reached {
                for (_, door) in doors(room(from)).filter(|(_, door)| is_shut(from, door)) {
                    let next = &opened | &BTreeSet::from([pair(from, door.to)]);
                    waiting.extend(seen.insert(next.clone()).then_some(next));
                }
            }
        }
    }
}

#[test]
fn everything_can_be_walked_to_and_enemies_keep_away_from_doors() {
    for (seed, level) in floors().take(300) {
        assert!(level.rooms[0].spawns.is_empty());
        for room in &level.rooms {
            let what = format!("seed {seed}, {} from {}", room.name, room.source.file);
            let is_free = |at: &CellPos| {
                let cell = room.grid.get(*at).unwrap();
                cell.terrain == Terrain::Floor
                    && cell.object.is_none_or(|id| !TEST_PACK.objects[id].solid)
            };
            let inside =
                |(side, _): (Dir, _)| side.door_cells().map(|at| at.toward(side.opposite()));
            let steps: Vec<_> = doors(room).flat_map(inside).collect();
            let around = |at: CellPos| Dir::ALL.map(|dir| at.toward(dir));
            let reached = spread(steps[0], |at| around(at).into_iter().filter(is_free).collect());
            let posts = room.spawns.iter().map(|spawn| spawn.at.cell());
            let stairs = room.portals.iter().map(|portal| portal.area.centre().cell());
            for at in steps.iter().chain(&room.switches).copied().chain(posts.clone()).chain(stairs)
            {
                assert!(is_free(&at) && reached.contains(&at), "{what}: {at:?}");
            }
            for &at in room.props.keys() {
                assert!(around(at).iter().any(|it| reached.contains(it)), "{what}: {at:?}");
            }
            assert!(room.spawns.len() <= 10, "{what}");
            assert_eq!(posts.clone().collect::<BTreeSet<_>>().len(), room.spawns.len(), "{what}");
            for door in doors(room).flat_map(|(side, _)| side.door_cells()) {
                let is_far = |at: CellPos| (at.x - door.x).abs() > 3 || (at.y - door.y).abs() > 3;
                assert!(posts.clone().all(is_far), "{what}");
            }
        }
    }
}

#[test]
fn chests_are_farther_out_than_most_rooms_and_the_first_rooms_are_gentle() {
    let (mut with_chests, mut without) = (Vec::new(), Vec::new());
    for seed in 0..200 {
        let level = generator(seed, 1, None).level(&TEST_PACK);
        for room in &level.rooms {
            let distance = (room.at.x - 4).abs() + 9 - room.at.y;
            let has_chest =
                room.grid.iter().any(|(_, cell)| cell.object == TEST_PACK.objects.id("chest"));
            if has_chest { &mut with_chests } else { &mut without }.push(f32::from(distance));
        }
        for (_, door) in doors(&level.rooms[0]) {
            let foes = &level.rooms[usize::from(door.to)].spawns;
            assert!(
                foes.len() <= 2
                    && foes.iter().all(|it| TEST_PACK.species.name(it.species) == "skeleton")
            );
            assert!(matches!(door.kind, DoorKind::Open | DoorKind::Switch), "seed {seed}");
        }
    }
    let mean = |distances: &[f32]| distances.iter().sum::<f32>() / distances.len() as f32;
    assert!(mean(&with_chests) > mean(&without) + 0.75);
}

#[test]
fn showpieces_stand_apart_from_each_other_and_from_doors() {
    for (depth, seed) in (1..=4).flat_map(|depth| (0..10).map(move |seed| (depth, seed))) {
        let level = generator(seed, depth, None).level(&TEST_PACK);
        let tileset = &TEST_PACK.tilesets[level.rooms[0].tileset];
        // Each tileset lists its plain north walls first, and a showpiece last.
        let listed = &tileset.tiles["wall-north"].variants;
        let metatile = |id: u16| tileset.metatiles[usize::from(id)];
        let last = metatile(*listed.last().unwrap());
        let is_showpiece =
            |id| metatile(id) == last || metatile(id).palette != metatile(listed[0]).palette;
        let mut seen = 0;
        for room in &level.rooms {
            let wall =
                (1..15).map(|x| is_showpiece(room.grid.get(CellPos::new(x, 0)).unwrap().metatile));
            let wall: Vec<_> = wall.collect();
            assert!(!wall.windows(2).any(|pair| pair == [true, true]), "seed {seed}");
            assert!(room.door(Dir::North).is_none() || wall[5..9] == [false; 4], "seed {seed}");
            seen += wall.iter().filter(|&&it| it).count();
        }
        assert!(seen > 0, "seed {seed}");
    }
}

#[test]
fn deeper_floors_change_their_look_and_hold_more_enemies() {
    let floor = |seed, depth| generator(seed, depth, Some(12)).level(&TEST_PACK);
    let metatiles =
        [1, 2, 3, 4, 5, 6].map(|depth| TEST_PACK.tilesets.name(floor(0, depth).rooms[0].tileset));
    assert_eq!(metatiles, ["stone", "crypt", "crypt", "stone", "stone", "crypt"]);
    let foes = |depth| -> usize {
        (0..20).flat_map(|seed| floor(seed, depth).rooms).map(|room| room.spawns.len()).sum()
    };
    assert!((1..=4).map(foes).is_sorted_by(|shallower, deeper| shallower < deeper));
    assert_eq!(floor(0, u16::MAX).rooms.len(), 12);
}

#[test]
fn a_floor_repeats_no_template_and_all_are_used() {
    let mut used = BTreeSet::new();
    for seed in 0..60 {
        let rooms = generator(seed, 1, None).level(&TEST_PACK).rooms;
        let files: BTreeSet<_> = rooms.iter().map(|room| room.source.file.to_string()).collect();
        assert_eq!(files.len(), rooms.len(), "seed {seed}");
        used.extend(files);
    }
    let mut templates = test_files().paths();
    templates.retain(|path| path.starts_with("rooms/undercroft/") && path.ends_with(".txt"));
    assert_eq!(used, templates);
}

#[test]
fn stepping_shows_each_room_appear_and_ends_at_the_same_floor() {
    let mut phases = BTreeSet::new();
    let (mut skipped, mut grown) = (0, 0);
    for seed in 0..300 {
        let mut stepped = generator(seed, 2, None);
        while stepped.phase() != Phase::Done {
            let before = stepped.clone();
            stepped.step();
            let added = stepped.rooms().len() - before.rooms().len();
            assert!(stepped.phase() >= before.phase() && added <= 1);
            assert!(stepped.note().len() <= 16 && stepped.phase().name().len() <= 8);
            match (stepped.phase(), added) {
                (Phase::Grow, 1) => {
                    assert_eq!(stepped.queue().last(), stepped.rooms().last());
                    grown += 1;
                }
                (Phase::Grow, _) if stepped.head() == before.head() => skipped += 1,
                (Phase::Grow, _) => assert_eq!(stepped.head(), before.queue().next()),
                (Phase::TopUp, _) => assert_eq!((before.queue().len(), added), (0, 1)),
                _ => assert_eq!(stepped.rooms().len(), stepped.target()),
            }
            phases.insert(stepped.phase());
        }
        if seed < 10 {
            let whole = generator(seed, 2, None).level(&TEST_PACK);
            assert_eq!(format!("{:?}", stepped.level(&TEST_PACK)), format!("{whole:?}"));
        }
    }
    assert_eq!(phases.len(), Phase::Done as usize + 1);
    assert!((37..=43).contains(&(100 * skipped / (skipped + grown))), "{skipped} and {grown}");
}

/// Replays and hosts name a floor by its seed alone, so a new `rand` must not change these.
#[test]
fn the_values_drawn_for_a_seed_are_pinned() {
    let mut made = generator(7, 1, None);
    made.finish();
    let rooms: Vec<_> = made.rooms().map(|at| format!("{}{}", at.x, at.y)).collect();
    assert_eq!(rooms.join(" "), "49 59 48 39 69 58 47 29 68 57 37 46 28 19");
}
