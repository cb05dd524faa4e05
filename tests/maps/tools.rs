//! `emberwick-tools map` and `chr`, run as a user runs them.

use std::fs;

use emberwick::content::art::{BLACK, DoorLook};
use emberwick::content::image::Image;
use emberwick::content::{CellPos, Dir, DoorKind, DoorSide};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::packs::{self, test_files};
use crate::programs;
use crate::tiled::*;

/// A folder to run the tools in.
pub struct Workdir(tempfile::TempDir);

impl Workdir {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.0.path().join(path)).unwrap()
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.read(path)).unwrap()
    }

    pub fn image(&self, path: &str) -> Image {
        Image::decode(path, &self.read(path)).unwrap()
    }

    #[track_caller]
    pub fn run(&self, call: &str, status: i32) -> String {
        let mut command = programs::tools();
        let output = command.args(call.split(' ')).current_dir(self.0.path()).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{errors}");
        errors
    }

    #[track_caller]
    pub fn refuses(&self, call: &str, status: i32, cause: &str) {
        let errors = self.run(call, status);
        assert!(errors.contains(cause), "{errors}");
    }
}

fn cell_of(image: &Image, at: CellPos) -> Vec<[u8; 3]> {
    let pixel = |n: i32| (at.y * 16 + n / 16) * image.width as i32 + at.x * 16 + n % 16;
    (0..256).map(|n| image.pixels[pixel(n) as usize]).map(|[rgb @ .., _]| rgb).collect()
}

fn shown(colours: &[u8]) -> Vec<[u8; 3]> {
    colours.iter().map(|&colour| MASTER.rgb(colour.into())).collect()
}

#[test]
fn tiles_come_back_from_a_png_and_from_text() {
    let (workdir, mut random) = (Workdir::new(), Pcg32::seed_from_u64(1));
    for tiles in [1, 17, 256, 521, 16384] {
        let mut bytes = vec![0; tiles * 16];
        random.fill_bytes(&mut bytes);
        workdir.write("in.chr", &bytes);
        workdir.run("chr in.chr -o a.png", 0);
        workdir.run("chr a.png -o b.txt", 0);
        workdir.run("chr b.txt -o out.CHR", 0);
        // No image within the limit has exactly 521 tiles, so its last row is filled up.
        bytes.resize(if tiles == 521 { 528 } else { tiles } * 16, 0);
        assert!(workdir.read("out.CHR") == bytes, "{tiles} tiles");
    }
}

#[test]
fn an_indexed_png_keeps_its_indices_whatever_its_colours() {
    let workdir = Workdir::new();
    let rows: [(_, &[u8]); 3] = [
        (png::BitDepth::Two, &[0b00_01_10_11, 0b11_11_00_01]),
        (png::BitDepth::Four, &[0x01, 0x23, 0x33, 0x01]),
        (png::BitDepth::Eight, &[0, 1, 2, 3, 3, 3, 0, 1]),
    ];
    for (depth, row) in rows {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 8, 8);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(depth);
        encoder.set_palette([[255; 3], [0; 3], [0; 3], [90; 3]].concat());
        encoder.write_header().unwrap().write_image_data(&row.repeat(8)).unwrap();
        workdir.write("Tile.png", bytes);
        workdir.run("chr Tile.png -o out.txt", 0);
        assert_eq!(
            workdir.read("out.txt"),
            ("@ tile\n".to_owned() + &".12333.1\n".repeat(8)).as_bytes()
        );
    }
}

#[test]
fn other_pngs_are_numbered_from_dark_to_light() {
    let workdir = Workdir::new();
    let first_row = |colours: [Option<[u8; 3]>; 4]| {
        workdir.write("a.png", png(8, 8, |x, _| colours[x / 2]));
        workdir.run("chr a.png -o a.txt", 0);
        String::from_utf8(workdir.read("a.txt")).unwrap().lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(first_row([Some([0, 200, 0]), None, Some([0; 3]), Some([0, 0, 200])]), "33..1122");
    assert_eq!(first_row([0xFF, 0xFF, 0, 0xAA].map(|grey| Some([grey; 3]))), "3333..22");
}

#[test]
fn pictures_side_by_side_stay_so_in_a_png() {
    let workdir = Workdir::new();
    let text =
        "@ a b\n".to_owned() + &"11111111 22222222\n".repeat(8) + "@ c\n" + &"33333333\n".repeat(8);
    workdir.write("in.txt", text);
    workdir.run("chr in.txt -o out.png", 0);
    let image = workdir.image("out.png");
    assert_eq!([0, 8, 128, 136].map(|n| image.pixels[n][0]), [0x55, 0xAA, 0xFF, 0]);
}

#[test]
fn a_bad_sheet_is_refused_and_the_output_left_alone() {
    let workdir = Workdir::new();
    workdir.write("out.chr", "kept");
    workdir.write("short.chr", [0; 17]);
    workdir.write("five.png", png(8, 8, |x, _| Some([x as u8; 3])));
    workdir.write("odd.png", png(9, 8, |_, _| None));
    workdir.write("empty.txt", "# Nothing yet.");
    workdir.refuses("chr short.chr -o out.chr", 1, "short.chr: this has 17 bytes");
    workdir.refuses("chr five.png -o out.chr", 1, "five.png, pixel 4,0: this is a fifth colour");
    workdir.refuses("chr odd.png -o out.chr", 1, "odd.png: `odd` is 9×8 pixels");
    workdir.refuses("chr empty.txt -o out.chr", 1, "empty.txt: this has no pictures");
    workdir.refuses("chr absent.chr -o out.chr", 1, "absent.chr: cannot be read");
    workdir.refuses("chr short.chr -o out.gif", 2, ".chr, .png or .txt");
    assert_eq!(workdir.read("out.chr"), b"kept");
}

#[test]
fn a_map_is_drawn_by_name_or_path_with_its_objects_and_sprites() {
    let objects = [point("actor", "skeleton", [1, 1], &[]), point("item", "heart", [3, 1], &[])];
    let files = with_map(&field("rock pot water", &objects));
    let (workdir, loaded) = (Workdir::new(), Loaded::new(&files));
    packs::write(&files, &workdir.0.path().join("pack"));
    workdir.run("map trial --pack pack -o name.png", 0);
    let image = workdir.image("name.png");
    let drawn = |x, y| cell_of(&image, CellPos::new(x, y));
    assert_eq!([image.width, image.height], [64, 48]);
    assert_eq!([0, 2].map(|x| drawn(x, 0)), [0, 2].map(|x| shown(&loaded.ground(x, 0))));
    let pot = loaded.tileset().object_metatile(loaded.cell(1, 0).object.unwrap()).unwrap();
    assert_eq!(drawn(1, 0), shown(&loaded.colours(pot, 0)));
    assert_ne!(drawn(3, 1), shown(&loaded.ground(3, 1)));

    let pack = &loaded.0;
    let skeleton = &pack.species[pack.species.id("skeleton").unwrap()];
    let animation = &pack.animations[skeleton.states[usize::from(skeleton.start)].animation];
    let sheet = emberwick::content::art::Sheet::read(&files, "chr/sprites/skeleton.txt").unwrap();
    let over = |(&pixel, ground): (&u8, u8)| {
        pixel.checked_sub(1).map_or(ground, |index| animation.palette.0[usize::from(index)])
    };
    let on_grass =
        |pixels: &[u8]| -> Vec<u8> { pixels.iter().zip(loaded.ground(1, 1)).map(over).collect() };
    assert!(sheet.pictures.iter().any(|picture| shown(&on_grass(&picture.pixels)) == drawn(1, 1)));

    for path in ["rooms/trial.tmx", "pack/rooms/trial.tmx"] {
        workdir.run(&format!("map {path} --pack pack -o path.png"), 0);
        assert_eq!(workdir.image("path.png"), image);
    }
    workdir.run("map trial --pack pack --scale 3 -o large.png", 0);
    assert_eq!(workdir.image("large.png").width, 192);
    workdir.write("other/rooms/trial.tmx", field("", &[]));
    workdir.refuses("map other/rooms/trial.tmx --pack pack -o x.png", 1, "not one of the pack's");
    workdir.refuses("map trail --pack pack -o x.png", 1, "did you mean `trial`?");
}

#[test]
fn a_dungeon_is_drawn_room_by_room_with_its_doors() {
    let (workdir, mut loaded) =
        (Workdir::new(), Loaded::new(&test_files().with(MAP, field("", &[]))));
    workdir.run("map undercroft --seed 7 --depth 5 -o floor.png", 0);
    let image = workdir.image("floor.png");
    let rooms = loaded.0.undercroft.as_ref().unwrap().floor(&loaded.0, 7, 5).rooms;
    let west = rooms.iter().map(|room| room.at.x).min().unwrap();
    let north = rooms.iter().map(|room| room.at.y).min().unwrap();
    let trial = loaded.0.levels.id("trial").unwrap();
    let mut locks = 0;
    for room in rooms {
        let (left, top) = (i32::from(room.at.x - west) * 16, i32::from(room.at.y - north) * 12);
        let drawn = |at: CellPos| cell_of(&image, CellPos::new(left + at.x, top + at.y));
        loaded.0.levels[trial].rooms = vec![room];
        assert_ne!(loaded.ground(0, 0), [BLACK; 256]);
        assert_eq!(drawn(CellPos::new(0, 0)), shown(&loaded.ground(0, 0)));
        for side in Dir::ALL {
            if loaded.room().door(side).is_some_and(|door| door.kind == DoorKind::Locked) {
                let metatiles = loaded.tileset().door_metatiles(side, DoorLook::Locked);
                assert_eq!(
                    side.door_cells().map(drawn),
                    metatiles.map(|it| shown(&loaded.colours(it, 0)))
                );
                locks += 1;
            }
        }
    }
    assert!(locks > 0);
}
