//! The built-in story has all that it is meant to.

use std::collections::BTreeSet;

use emberwick::content::{Dir, DoorSide, Role};

use crate::kit::BUILT_IN;

#[test]
fn no_two_dungeon_rooms_have_one_floor() {
    let dungeons = BUILT_IN.levels.iter().filter(|(_, level)| level.is_dungeon);
    let rooms: Vec<_> = dungeons.flat_map(|(_, level)| &level.rooms).collect();
    let floors = rooms
        .iter()
        .map(|it| Vec::from_iter(it.grid.iter().map(|(_, it)| (it.terrain as u8, it.object))));
    assert!(rooms.len() >= 100);
    assert_eq!(floors.collect::<BTreeSet<_>>().len(), rooms.len());
}

#[test]
fn no_foe_starts_beside_a_door() {
    let rooms = BUILT_IN.levels.iter().flat_map(|(_, level)| &level.rooms);
    for room in rooms {
        let doors = Dir::ALL.into_iter().filter(|&side| room.door(side).is_some());
        for (side, spawn) in doors.flat_map(|side| room.spawns.iter().map(move |it| (side, it))) {
            let is_clear = (spawn.at - side.doorway()).length() >= 40;
            assert!(
                is_clear || !BUILT_IN.species[spawn.species].is_foe(),
                "{}, {side:?}",
                room.source.file
            );
        }
    }
}

#[test]
fn every_boss_is_at_least_32_pixels_square() {
    for (id, boss) in BUILT_IN.species.iter().filter(|(_, it)| it.role == Role::Boss) {
        let mut frames = boss.animations().flat_map(|it| BUILT_IN.animations[it].frames());
        let is_large = frames.any(|frame| {
            let span = |side: Dir| frame.parts.iter().map(move |it| it.offset.along(side));
            let size = |side| span(side).max().unwrap_or(0) - span(side).min().unwrap_or(0);
            size(Dir::East) + 8 >= 32 && size(Dir::South) + 16 >= 32
        });
        assert!(is_large, "{}", BUILT_IN.species.name(id));
    }
}

#[test]
fn there_are_secrets_to_count() {
    println!("{} secrets, {} KiB of CHR", BUILT_IN.secrets.len(), BUILT_IN.chr.len() / 64);
    assert!(BUILT_IN.secrets.len() >= 20);
}
