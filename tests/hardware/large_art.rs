//! A pack that outgrows the plain board in every way must look as it would with room to spare.

use std::collections::BTreeSet;
use std::fmt::Write;

use emberwick::app::Machine;
use emberwick::content::{Difficulty, Dir, Files, Pack};
use emberwick::inspect::{Capture, Legend};
use emberwick::nes::{Picture, SpriteFlags};
use emberwick::replay::Setup;
use emberwick::sim::{Buttons, HeroState};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::arena::{NONE, Play, arena_files, room_with};
use crate::compare::FrameLog;
use crate::nestopia::Nestopia;
use crate::outer_banks::board_of;
use crate::packs::{TEST_PACK, load, test_files};
use crate::recording::Recording;
use crate::tetanes::Tetanes;

/// Pictures of noise called `names`, so that no two share a tile.
fn noise(
    names: impl IntoIterator<Item = String>,
    [width, height]: [usize; 2],
    seed: u64,
) -> String {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut sheet = String::new();
    for name in names {
        writeln!(sheet, "\n@ {name}").unwrap();
        for _ in 0..height {
            sheet.extend((0..width).map(|_| ['1', '2', '3'][rng.random_range(0..3)]));
            sheet.push('\n');
        }
    }
    sheet
}

fn numbered(count: usize) -> impl Iterator<Item = String> {
    (0..count).map(|number| format!("noise-{number}"))
}

fn append(files: Files, path: &str, text: &str) -> Files {
    let before = files.text(path).unwrap_or_default();
    files.with(path, before + text)
}

/// Gives a sprite set the animation `noise`, of `frames` pictures that have two pieces each.
fn with_pieces(files: Files, set: &str, frames: usize, seed: u64) -> Files {
    let animation = format!("\n[noise]\nticks = 3\nany = {:?}\n", Vec::from_iter(numbered(frames)));
    let files = append(files, &format!("data/animations/{set}.toml"), &animation);
    append(files, &format!("chr/sprites/{set}.txt"), &noise(numbered(frames), [16, 16], seed))
}

/// Adds a villager whose animation has `frames` pictures of its own.
fn with_villager(files: Files, name: &str, frames: usize, seed: u64) -> Files {
    let actor = format!("role = 'villager'\nstart = 'a'\n[states.a]\nanimation = '{name}/noise'");
    let files = files
        .with(&format!("data/animations/{name}.toml"), "palette = '01 11 21'")
        .with(&format!("data/actors/{name}.toml"), actor);
    with_pieces(files, name, frames, seed)
}

/// Adds `count` dungeons of one room. Each has its own tileset, which takes 10 KiB.
fn with_halls(mut files: Files, count: u64) -> Files {
    let stone = files.text("chr/tiles/stone.toml").unwrap();
    let sheets = stone.lines().find(|line| line.starts_with("sheets")).unwrap();
    let sides = ["north", "east", "south", "west"];
    let corners = ["north-west", "north-east", "south-west", "south-east"];
    let mut tiles = String::from("floor = { palette = 1, pictures = ['a b c d'] }\n");
    let walls = sides.map(|it| format!("wall-{it}")).into_iter();
    for name in walls.chain(corners.map(|it| format!("corner-{it}"))) {
        writeln!(tiles, "{name} = {{ palette = 2, terrain = 'solid', pictures = ['e'] }}").unwrap();
    }
    for door in stone.lines().filter(|line| line.starts_with("door-")) {
        writeln!(tiles, "{door}").unwrap();
    }
    for number in 0..count {
        let name = format!("hall-{number}");
        let sheets = sheets.replace('[', &format!("['{name}.txt', "));
        let tileset =
            format!("{sheets}\npalettes = ['01 11 21', '06 16 26', '09 19 29']\n[tiles]\n{tiles}");
        let theme = format!(
            "<DungeonData tileset='{name}'><TilePalette><Tile char='.'/></TilePalette></DungeonData>"
        );
        let layout = format!(
            "<DungeonLayout dungeonData='../palettes/{name}.xml'><RoomDefs>\
             <RoomDef name='a' roomFile='a.txt'/></RoomDefs>\
             <Room name='a'><Actor name='skeleton' at='1,1'/></Room></DungeonLayout>"
        );
        let sheet = noise("abcde".chars().map(String::from), [16, 16], number);
        files = files
            .with(&format!("chr/tiles/{name}.txt"), sheet)
            .with(&format!("chr/tiles/{name}.toml"), tileset)
            .with(&format!("rooms/palettes/{name}.xml"), theme)
            .with("rooms/halls/a.txt", "..............\n".repeat(10))
            .with(&format!("rooms/halls/{name}.xml"), layout);
    }
    files
}

/// `files` with much more in `hero`, `effects`, the font and the emblems, none of which is shown.
fn with_large_sheets(files: Files) -> Files {
    let files = with_pieces(with_pieces(files, "hero", 36, 100), "effects", 36, 101);
    let letters = noise(('А'..='э').map(String::from), [8, 8], 102);
    let files = append(files, "chr/ui/font.txt", &letters);
    append(files, "chr/ui/bar.txt", &noise(numbered(12), [16, 16], 103))
}

fn start_in(place: &str, players: u8) -> Setup {
    Setup { start: Some(place.into()), players, ..Setup::default() }
}

/// Two walkers, and then every page of the pause screen.
fn tour(pack: &std::sync::Arc<Pack>, place: &str, frames: usize) -> Recording {
    let mut recording = Recording::of(pack, place, &start_in(place, 2));
    recording.hold(NONE, 30).press(Buttons::START);
    for _page in 0..4 {
        recording.press(Buttons::RIGHT);
    }
    recording.press(Buttons::B).wander(frames);
    recording
}

fn pictures(frame_log: &FrameLog) -> impl Iterator<Item = Picture> {
    let mut console = frame_log.start.clone();
    frame_log.plans.iter().map(move |plan| {
        let mut picture = Picture::default();
        console.run_frame(plan, Some(&mut picture), None);
        assert_eq!(console.first_violation(), None);
        picture
    })
}

#[test]
fn grouped_sprites_paged_emblems_and_outer_banks_change_no_pixel() {
    let large = load(&with_large_sheets(with_halls(test_files(), 30)));
    assert!(large.rom.is_banked() && !TEST_PACK.rom.is_banked());
    let map = TEST_PACK.levels.iter().find(|(_, level)| !level.is_dungeon).unwrap().0;
    for place in ["undercroft", TEST_PACK.levels.name(map)] {
        let [small, large] = [&*TEST_PACK, &large].map(|pack| tour(pack, place, 1200));
        let [small, large] = [&small.frame_logs[0], &large.frame_logs[0]];
        let compared = pictures(small).zip(pictures(large)).map(|(a, b)| a != b);
        let differing = (0..).zip(compared).filter_map(|(frame, differs)| differs.then_some(frame));
        // The pause screen turns a page in view, and other tile numbers arrive in another order.
        let is_turning_page = |frame: &usize| (76..260).contains(frame) && (frame - 76) % 46 < 3;
        assert_eq!(Vec::from_iter(differing.filter(|it| !is_turning_page(it))), [0; 0], "{place}");
        large.assert_matches::<Tetanes>();
    }
}

/// A second in each of `count` halls, as one recording.
fn halls(count: u64) -> FrameLog {
    let pack = load(&with_large_sheets(with_halls(test_files(), count)));
    let visit = |number| {
        let mut recording = Recording::of(&pack, "halls", &start_in(&format!("hall-{number}"), 1));
        recording.hold(NONE, 60);
        recording.frame_logs.remove(0)
    };
    let mut whole = visit(0);
    whole.plans.extend((1..count).flat_map(|number| visit(number).plans));
    whole
}

#[test]
fn a_room_looks_the_same_in_whichever_outer_bank_it_is() {
    let last_picture = |files: &Files, place: &str| {
        let mut machine = Machine::new(load(files), &start_in(place, 1)).unwrap();
        let mut picture = Picture::default();
        (0..40).for_each(|_| machine.frame(&NONE.into(), Some(&mut picture), None));
        assert!(machine.presenter().is_lit());
        (picture, machine.plan().outer_bank())
    };
    let (plain, first) = last_picture(&with_halls(test_files(), 10), "hall-9");
    let (banked, later) = last_picture(&with_halls(test_files(), 70), "hall-9");
    assert_eq!((first, later), (0, 3));
    assert_eq!(plain, banked);
}

#[test]
fn the_inspector_knows_where_a_tile_in_an_outer_bank_was_drawn() {
    let pack = load(&with_halls(test_files(), 70));
    let mut play = Play::new(pack.clone(), &start_in("hall-9", 1));
    play.hold(NONE, 40);
    let capture =
        Capture::new(play.machine.console.clone(), play.machine.plan(), pack, Legend::default());
    // Animated tiles are numbered down from 255, and only the floor is animated.
    let floor = capture.rom_tile(144, 255);
    assert!(floor >= 768 * 64);
    assert_eq!(&*capture.origin(floor).unwrap().source.file, "chr/tiles/hall-9.txt");
}

#[test]
#[ignore = "needs libretro-nestopia"]
fn play_through_every_outer_bank_matches_nestopia() {
    let frame_log = halls(92);
    let outer_banks: BTreeSet<_> = frame_log.plans.iter().map(|plan| plan.outer_bank()).collect();
    assert_eq!((outer_banks.len(), board_of(&frame_log.to_rom())), (8, (45, 2048)));
    frame_log.assert_matches::<Nestopia>();
}

#[test]
fn art_past_a_limit_is_refused_by_name() {
    let refusal = |files: Files| Pack::load(&files).err().unwrap().to_string();
    let crowd =
        with_villager(arena_files(&room_with("bare", "<Actor name='a' at='1,1'/>")), "a", 97, 1);
    for (files, message) in [
        (with_pieces(test_files(), "hero", 96, 1), "hero.txt: this needs more different 8×16"),
        (with_pieces(test_files(), "effects", 104, 1), "than the 13 groups of 16"),
        (crowd, "together, a need more different 8×16 sprite pieces than the 12 groups"),
        (with_large_sheets(with_halls(test_files(), 150)), "does not fit in the 2 MiB"),
    ] {
        let refusal = refusal(files);
        assert!(refusal.contains(message), "{refusal}");
    }
}

/// `count` villagers in a column, each with `frames` pictures of its own.
fn crowd(count: u64, frames: usize) -> (Files, Play) {
    let actors: String =
        (0..count).map(|it| format!("<Actor name='v{it}' at='1,{it}'/>")).collect();
    let add = |files, number| with_villager(files, &format!("v{number}"), frames, number);
    let files = (0..count).fold(arena_files(&room_with("bare", &actors)), add);
    let play = Play::start(&files, "arena", Difficulty::Normal);
    (files, play)
}

/// The rows of those villagers of a [`crowd`] whose every pixel is as it was drawn.
fn villagers_shown(files: &Files, play: &Play) -> Vec<usize> {
    let is_shown = |&row: &usize| {
        let actor = play.room().actors.iter().find(|it| it.at().y / 16 - 1 == row as i32).unwrap();
        let frames =
            play.pack().animations[actor.state(play.pack()).animation].length(Dir::South) / 3;
        let sheet = files.text(&format!("chr/sprites/v{row}.txt")).unwrap();
        let heading = format!("@ noise-{}", u32::from(actor.clock) / 3 % frames);
        let lines = sheet.split_once(&format!("{heading}\n")).unwrap().1.lines().take(16);
        lines.enumerate().all(|(y, line)| {
            line.bytes().enumerate().all(|(x, digit)| {
                play.picture.index(32 + x, 64 + 16 * row + y) == u16::from(digit - b'1') * 16 + 1
            })
        })
    };
    (0..play.room().actors.len()).filter(is_shown).collect()
}

#[test]
fn four_actors_with_160_pieces_between_them_all_show_in_every_frame() {
    let (files, mut play) = crowd(4, 20);
    for frame in 0..200 {
        play.frame(if frame % 20 == 0 { Buttons::A } else { NONE });
        assert_eq!(villagers_shown(&files, &play), [0, 1, 2, 3]);
    }
}

#[test]
fn actors_that_need_more_than_four_banks_take_turns_and_the_hero_never_does() {
    let (files, mut play) = crowd(10, 8);
    let mut last_seen = [0; 10];
    for frame in 1..60 {
        play.frame(NONE);
        let shown = villagers_shown(&files, &play);
        assert_eq!(shown.len(), 6);
        shown.into_iter().for_each(|row| last_seen[row] = frame);
        assert!(last_seen.iter().all(|&seen| frame - seen <= 1), "{last_seen:?}");
        let in_hero_palette = |flags: SpriteFlags| flags.palette_number() == 0;
        let hero =
            play.machine.plan().oam.iter().filter(|it| it.y < 239 && in_hero_palette(it.flags));
        assert_eq!(hero.count(), 2);
    }
}

#[test]
fn a_room_with_another_tileset_loads_in_the_dark_and_does_not_slide() {
    let rooms = "<RoomDefs><RoomDef name='other' roomFile='bare.txt' \
        dungeonData='../palettes/hall-0.xml'/></RoomDefs>\
        <Room name='a' roomDef='bare' eastRoom='b'><Entrance name='in' at='12,4.5'/></Room>\
        <Room name='b' roomDef='other'/>";
    let mut play = Play::start(&with_halls(arena_files(rooms), 1), "arena", Difficulty::Normal);
    play.until(Buttons::RIGHT, |play| play.room_of(0) == "b");
    assert!(!play.machine.plan().mask.renders());
    while matches!(play.hero().state, HeroState::Crossing { .. }) {
        play.frame(NONE);
        let field = play.machine.plan().splits.iter().find(|split| split.line == 48);
        assert!(field.is_none_or(|split| split.scroll.unwrap().x % 256 == 0));
    }
    assert!(play.machine.presenter().is_lit());
    assert_eq!(play.picture.index(128, 144) & 0x0F, 0x01);
}
