//! Each mistake in a dungeon's files is reported once, with its place, cause and remedy.

use emberwick::content::{Files, Location, Pack};

use crate::packs::{load, test_files};
use crate::{LAYOUT, assert_problems, dungeon, layout, place, room};

/// Loads a layout of these lines. Each line's problem must start as given, and an empty text means
/// that it has none.
#[track_caller]
fn assert_lines(files: Files, lines: &[(&str, &str)]) {
    let body: Vec<_> = lines.iter().map(|line| line.0).collect();
    let files = files.with(LAYOUT, layout(&body.join("\n")));
    let found = Pack::load(&files).err().unwrap_or_default();
    for (number, (line, cause)) in (2..).zip(lines) {
        let here = found
            .iter()
            .filter(|it| it.file == LAYOUT && it.location == Some(Location::Line(number)));
        match here.collect::<Vec<_>>()[..] {
            [] if cause.is_empty() => {}
            [one] if !cause.is_empty() && one.cause.starts_with(cause) && one.remedy.is_some() => {}
            _ => panic!("{line} should give \"{cause}\", on line {number} of\n{found}"),
        }
    }
    assert_eq!(found.len(), lines.iter().filter(|line| !line.1.is_empty()).count(), "{found}");
}

#[test]
fn misspelt_words_are_all_found_in_one_run() {
    assert_lines(
        dungeon(""),
        &[
            ("<Rom name='a'/>", "there is no child element of `DungeonLayout` called `Rom`"),
            ("<Room name='a' nortRoom='b'", "there is no attribute of `Room` called `nortRoom`"),
            ("  eastRoom='bb'", "there is no room called `bb`"),
            ("  dark='very'>", "there is no truth value called `very`"),
            ("<Enemy/>", "there is no child element of `Room` called `Enemy`"),
            ("<Actor name='skelton' at='1,1'/>", "there is no actor called `skelton`"),
            ("<Actor name='bat'/>", "this `Actor` has no `at`"),
            ("<Actor name='bat' at='14,0'/>", "`14,0` is not a cell of a room"),
            ("<Actor name='bat' at='NaN,0'/>", "`NaN,0` is not a cell of a room"),
            ("<Actor name='bat' at='1,1' when='a b c'/>", "`a b c` is not a condition"),
            ("<Item name='key' at='1.5,1'/>", "`1.5,1` is between cells"),
            ("<Item name='kee' at='1,1'/>", "there is no item called `kee`"),
            ("<Chest at='2,2'/>", "this `Chest` has no `item`"),
            ("<Object name='pott' at='1,1'/>", "there is no object called `pott`"),
            ("<Sign at='3,3'/>", "a sign has either text or a `dialogue`"),
            ("<Sign at='3,3' dialogue='none'/>", "there is no dialogue called `none`"),
            ("<Entrance name='x' at='1,1' facing='up'/>", "there is no direction called `up`"),
            ("<Portal to='nowhere' at='1,1'/>", "there is no place called `nowhere`"),
            ("<Portal to='test/attic' at='9,9'/>", "there is no entrance of that place called"),
            ("<Trigger when='later' do='secret'/>", "`later` does not say when"),
            ("<Trigger when='cleared' do='dance'/>", "`dance` is not an effect"),
            ("<Solution>1,1 push</Solution>", "`1,1 push` is not a step"),
            ("<Solution>1,1 kick north</Solution>", "there is no act called `kick`"),
            ("</Room><Room name='a'/>", "another room is already called `a`"),
            ("<Room name='f' southRoom='a'/>", "there is no `RoomDef` called `f`"),
            ("<Room/>", "this `Room` has no `name`"),
            (
                "<RoomDefs><RoomDef name='a' roomFile='a.txt'/>",
                "another `RoomDef` is already called",
            ),
            ("<RoomDef name='g' roomFile='g.png'/>", "rooms/test/g.png: this file is missing"),
            (
                "<RoomDef name='h' roomFile='../../../h.txt'/>",
                "`../../../h.txt` is outside the pack",
            ),
            ("</RoomDefs><DataPalette><Item name='key'/>", "nothing can draw this"),
            ("<Item name='key' color='red'/>", "`red` is not a colour"),
            ("<Item name='key' char='kk'/>", "`kk` is not one character"),
            (
                "<Item name='key' char='k'/><Item name='map' char='k'/>",
                "the character `k` is listed twice",
            ),
            ("</DataPalette>", ""),
        ],
    );
}

#[test]
fn overlaps_contradictions_and_orphans_are_found() {
    assert_lines(
        dungeon(""),
        &[
            ("<Room name='a' northRoom='b' eastRoom='c'/>", ""),
            ("<Room name='b' eastRoom='d'/>", ""),
            ("<Room name='c' northRoom='e'/>", "`e` and `d` overlap at 1,-1 on floor 0"),
            ("<Room name='d' southRoom='a'/>", "this puts `d` north of `a`, where `b` is"),
            ("<Room name='e' eastRoom='e'/>", "`e` is linked to itself"),
            ("<Room name='f' roomDef='a'/>", "no links lead from the starting room `a` to `f`"),
        ],
    );
    assert_lines(
        dungeon(""),
        &[
            ("<Room name='a' northRoom='b' eastRoom='c'/>", ""),
            (
                "<Room name='b' northRoom='c'/>",
                "this puts `c` at 0,-2 on floor 0, and other links at 1,0",
            ),
            ("<Room name='c'><Stairs at='1,1' down='d'/>", ""),
            ("<Stairs at='2,2'/>", "stairs lead either `up` or `down`"),
            ("<Stairs at='2,2' up='c'/>", "these stairs lead to their own room"),
            ("</Room><Room name='d'/>", ""),
        ],
    );
}

#[test]
fn doors_that_cannot_work_are_found() {
    assert_lines(
        dungeon(""),
        &[
            (
                "<Room name='a' northRoom='b'>",
                "in `a`, the door to `b` opens by a switch, and neither",
            ),
            ("<Door side='north' kind='switch'/>", ""),
            ("<Door side='north' kind='secret'/>", "there is no kind of door called `secret`"),
            ("<Door side='west' kind='locked'/>", "no room is west of `a`"),
            ("<Object name='pot' at='7,0'/>", "cell 7,0 blocks the north door"),
            (
                "<Trigger when='cleared' do='open south'/></Room>",
                "in `a`, there is no south door to open",
            ),
            (
                "<Room name='b' eastRoom='c'>",
                "in `b`, the door to `c` is sealed, and no trigger opens it",
            ),
            (
                "<Door side='south' kind='locked'/>",
                "the door between `b` and `a` is given two kinds",
            ),
            ("<Door side='east' kind='sealed'/></Room><Room name='c'/>", ""),
        ],
    );
    let files = dungeon("<Room name='a' westRoom='b'/><Room name='b'/>")
        .with("rooms/test/a.txt", room(&["......##", "", "", "", "", "o"]))
        .with("rooms/test/b.txt", room(&["c", "", "", "", ".............#"]));
    assert_problems(
        &files,
        &[
            "rooms/test/a.txt:6: cell 0,5 blocks the west door",
            "rooms/test/b.txt:1: in `b`, the chest at 0,0 has no item",
            "rooms/test/b.txt:5: cell 13,4 blocks the east door",
        ],
    );
}

#[test]
fn contents_that_cannot_work_are_found() {
    let objects = test_files().text("data/objects.toml").unwrap()
        + "[test-urn]\ntile = 'pot'\nbecomes = 'tuft'\n[test-crate]\ntile = 'block'\nsinks_to = 'tuft'\n";
    assert_lines(
        dungeon("").with("rooms/test/a.txt", room(&["#op"])).with("data/objects.toml", objects),
        &[
            ("<Room name='a'><Actor name='bat' at='1,0'/><Actor name='ghost' at='0,0'/>", ""),
            ("<Actor name='bat' at='0,0'/>", "in `a`, the bat at 0,0 has nowhere to stand"),
            ("<Actor name='slime' at='1,0'/>", "in `a`, the slime at 1,0 has nowhere to stand"),
            ("<Entrance name='x' at='2,0'/>", "in `a`, the entrance at 2,0 has nowhere to stand"),
            ("<Entrance name='x' at='5,5'/>", "another entrance is already called `x`"),
            ("<Portal to='test' at='0,0'/>", "in `a`, the way out at 0,0 has nowhere to stand"),
            (
                "<Portal to='test' at='9,9'/><Portal to='test' at='9,9'/>",
                "in `a`, two ways lead out of",
            ),
            ("<Item name='key' at='0,0'/>", "in `a`, the item at 0,0 is inside something solid"),
            (
                "<Item name='key' at='4,4'/><Item name='map' at='4,4'/>",
                "cell 4,4 already has an item",
            ),
            ("<Object name='block' at='2,0'/>", "cell 2,0 already has an object"),
            ("<Object name='sign' at='3,3'/>", "in `a`, the sign at 3,3 has no text"),
            (
                "<Hidden object='spikes' at='6,6'/>",
                "in `a`, nothing at 6,6 moves to show what is hidden",
            ),
            ("<Object name='tuft' at='1,5'/>", "the tileset `stone` does not draw `tuft`"),
            ("<Hidden object='tuft' at='2,0'/>", "the tileset `stone` does not draw `tuft`"),
            (
                "<Object name='test-urn' at='2,5'/>",
                "the tileset `stone` does not draw `tuft`, which `test-urn`",
            ),
            (
                "<Object name='test-crate' at='3,5'/>",
                "the tileset `stone` does not draw `tuft`, which",
            ),
            (
                "<Trigger when='cleared' do='put tuft 8,8'/>",
                "the tileset `stone` does not draw `tuft`",
            ),
            (
                "<Trigger when='cleared' do='put chest 8,8'/>",
                "in `a`, the chest at 8,8 has no item",
            ),
            ("<Trigger when='cleared' do='drop key 0,0'/>", "in `a`, the item at 0,0 has nowhere"),
            ("<Trigger when='switches' do='secret'/>", "in `a`, this trigger waits for a switch"),
            (
                "<Trigger name='x' when='changed 8,1' do='secret'/>",
                "in `a`, this trigger waits for an object",
            ),
            (
                "<Trigger name='x' when='entered' do='secret'/></Room>",
                "another trigger of this room is already",
            ),
        ],
    );
}

#[test]
fn mistakes_in_dungeon_data_are_reported_there_and_not_by_each_room() {
    let cases = [
        ("<DungeonData tileset='mud'/>", ":1: there is no tileset called `mud`"),
        ("<DungeonData/>", ":1: this `DungeonData` has no `tileset`"),
        ("<Palette/>", ":1: this is a `Palette`, not a `DungeonData`"),
        (
            "<DungeonData tileset='stone' base='data.xml'/>",
            ": following `base` from here leads back",
        ),
        ("<DungeonData tileset='stone'>\n<TilePalette>", ":1: this is not well-formed XML"),
        (
            "<DungeonData tileset='stone'><TilePalette>\n<Tile char='.' tile='flor'/></TilePalette></DungeonData>",
            ":2: there is no tile called `flor`; did you mean `floor`?",
        ),
    ];
    for (data, cause) in cases {
        let layout = layout("<Room name='a'/>").replace("../palettes/stone.xml", "data.xml");
        let files = dungeon("").with(LAYOUT, layout).with("rooms/test/data.xml", data);
        assert_problems(&files, &[&format!("rooms/test/data.xml{cause}")]);
    }
}

#[test]
fn a_dungeon_has_from_1_to_1024_rooms() {
    let row = |count: usize| {
        let room = |it: usize| format!("\n<Room name='{it}' roomDef='a' westRoom='{}'/>", it - 1);
        dungeon(&format!(
            "<Room name='0' roomDef='a'/>{}",
            (1..count).map(room).collect::<String>()
        ))
    };
    assert_eq!(place(&load(&row(1024))).rooms[1023].at.x, 1023);
    assert_problems(&row(1025), &["rooms/test/test.xml:1026: a dungeon is limited to 1,024 rooms"]);
    assert_problems(&dungeon(""), &["rooms/test/test.xml:1: this dungeon has no rooms"]);
}

#[test]
fn a_file_that_cannot_be_read_is_not_blamed_on_those_that_rely_on_it() {
    let files = dungeon("<Room name='a'><Portal to='attic' needs='rung' at='1,1'/></Room>");
    let attic = layout("<Room name='a'><Trigger when='entered' do='set rung'/></Room>");
    let broken = files.clone().with("rooms/test/attic.xml", attic.replace("</Room>", ""));
    assert_problems(&broken, &["rooms/test/attic.xml:3: this is not well-formed XML"]);

    let files = files.with("rooms/test/attic.xml", layout("<Room name='a'/>"));
    let talk = "[[ringer]]\nthen = ['set rung']\nsay = [Dong]";
    assert_problems(&files.with("data/dialogue/test.toml", talk), &["data/dialogue/test.toml:3:"]);
}

#[test]
fn every_kind_of_line_ending_is_read_alike() {
    let text =
        |ending| Files::default().with("a.txt", format!("a{ending}b")).text("a.txt").unwrap();
    assert_eq!(["\n", "\r\n", "\r"].map(text), ["a\nb"; 3]);
}
