//! One room loads alike however it was saved.

use emberwick::content::image::Image;
use emberwick::content::{CellPos, Files, Grid};
use png::{BitDepth, ColorType};

use crate::packs::{load, test_files};
use crate::{LAYOUT, assert_problems, dungeon, layout, place, room};

const ONE_ROOM: &str = "<Room name='a'/>";
const COLOURS: [(char, [u8; 3]); 5] = [
    ('.', [255, 255, 255]),
    ('=', [192, 192, 192]),
    ('#', [128, 128, 128]),
    ('o', [0, 0, 0]),
    ('p', [128, 64, 0]),
];

fn encode(size: [u32; 2], colour: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size[0], size[1]);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(COLOURS.map(|(_, colour)| colour).concat());
    }
    let mut writer = encoder.write_header().unwrap();
    match samples {
        [] => writer.write_chunk(png::chunk::IDAT, &[]).unwrap(),
        _ => writer.write_image_data(samples).unwrap(),
    }
    drop(writer);
    bytes
}

fn paint(text: &str, colour: ColorType, depth: BitDepth) -> Vec<u8> {
    let pixel = |character| {
        let index = COLOURS.iter().position(|&(it, _)| it == character).unwrap();
        let [red, green, blue] = COLOURS[index].1;
        match colour {
            ColorType::Indexed => vec![index as u8],
            ColorType::Grayscale => vec![red],
            ColorType::GrayscaleAlpha => vec![red, 255],
            ColorType::Rgb => vec![red, green, blue],
            ColorType::Rgba => vec![red, green, blue, 255],
        }
    };
    let samples: Vec<u8> = text.lines().flat_map(str::chars).flat_map(pixel).collect();
    let samples = match depth {
        BitDepth::Sixteen => samples.iter().flat_map(|&sample| [sample; 2]).collect(),
        BitDepth::Four => samples.chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect(),
        _ => samples,
    };
    encode([14, 10], colour, depth, &samples)
}

/// A dungeon of one room, whose `roomFile` is called `name`.
fn with_room(name: &str, contents: impl Into<Vec<u8>>) -> Files {
    let layout = layout(ONE_ROOM).replace("a.txt", name);
    dungeon("").with(LAYOUT, layout).with(&format!("rooms/test/{name}"), contents)
}

fn grid(files: &Files) -> Grid {
    place(&load(files)).rooms[0].grid.clone()
}

#[test]
fn every_form_of_png_gives_the_room_that_text_does() {
    use {BitDepth::*, ColorType::*};
    let colourful = [
        (Indexed, Eight),
        (Indexed, Four),
        (Rgb, Eight),
        (Rgba, Eight),
        (Rgb, Sixteen),
        (Rgba, Sixteen),
    ];
    let grey = [(Grayscale, Eight), (Grayscale, Sixteen), (GrayscaleAlpha, Eight)];
    for (row, forms) in [("p#.==.oo.....p", &colourful[..]), ("##.==.oo.....#", &grey[..])] {
        let text = room(&[row, "", ".o#="]);
        let expected = grid(&with_room("a.txt", text.clone()));
        assert_ne!(expected, grid(&dungeon(ONE_ROOM)));
        for &(colour, depth) in forms {
            let files = with_room("a.png", paint(&text, colour, depth));
            assert_eq!(grid(&files), expected, "{colour:?} {depth:?}");
        }
    }
}

#[test]
fn an_enlarged_room_is_the_same_room_and_a_faint_pixel_is_warned_of() {
    let text = room(&["p#.==.oo.....p", "", ".o#="]);
    let small = Image::decode("a", &paint(&text, ColorType::Rgb, BitDepth::Eight)).unwrap();
    let mut pixels: Vec<_> =
        (0..42 * 30).map(|at| small.pixels[at / 42 / 3 * 14 + at % 42 / 3]).collect();
    let enlarged = |pixels: &[[u8; 4]]| {
        with_room(
            "a.png",
            encode([42, 30], ColorType::Rgba, BitDepth::Eight, pixels.as_flattened()),
        )
    };
    assert_eq!(grid(&enlarged(&pixels)), grid(&with_room("a.txt", text)));
    let is_warned = |pixels: &[[u8; 4]]| {
        let faint = "rooms/test/a.png, pixel 1,1: this pixel is partly see-through";
        load(&enlarged(pixels)).warnings.to_string().contains(faint)
    };
    assert!(!is_warned(&pixels));

    pixels[43][3] = 10;
    assert!(is_warned(&pixels));
    pixels[43] = [255; 4];
    assert_problems(&enlarged(&pixels), &["rooms/test/a.png: this is 42×30, and a room is 14×10"]);
}

#[test]
fn files_load_alike_as_people_save_them() {
    let text = room(&["#p=", "#.o"]);
    let expected = grid(&with_room("a.txt", text.clone()));
    assert_eq!(grid(&with_room("a.txt", text.replace('\n', "\r"))), expected);
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', " \t\r\n"));
    let noted = format!("# A comment.\n#\n\n  {text}\n");
    assert_eq!(grid(&with_room("salle d’été/Entrée 1.TXT", windows(&noted))), expected);

    let palette = test_files().text("rooms/palettes/stone.xml").unwrap();
    let palette = palette.replace("#C0C0C0", "#c0c0c0").replace("#FFFFFF", " ffffff ");
    let layout = layout(&format!("<!-- A comment. -->{ONE_ROOM}")).replace("a.txt", r"sub\a.PNG");
    let files = dungeon("")
        .with(LAYOUT, windows(&format!("<?xml version='1.0' encoding='utf-8'?>\n{layout}")))
        .with("rooms/palettes/stone.xml", windows(&palette))
        .with("rooms/test/sub/a.PNG", paint(&text, ColorType::Rgb, BitDepth::Eight));
    assert_eq!(grid(&files), expected);
}

#[test]
fn red_in_a_data_image_is_an_enemy_and_other_colours_are_declared() {
    let mut pixels = [[9, 9, 9, 0]; 140];
    (pixels[0], pixels[1], pixels[16]) = ([255; 4], [0, 0, 0, 255], [255, 0, 0, 255]);
    (pixels[20], pixels[139]) = ([0, 0xAB, 0, 255], [255, 255, 0, 255]);
    let body = "<DataPalette><Actor color='#00ab00' name='bat'/><Chest color='#FFFF00' item='key'/>
        </DataPalette><RoomDefs><RoomDef name='f' roomFile='a.txt' dataFile='f.png'/></RoomDefs>
        <Room name='f'/>";
    let image = encode([14, 10], ColorType::Rgba, BitDepth::Eight, pixels.as_flattened());
    let pack = load(&dungeon(body).with("rooms/test/f.png", image.clone()));
    let room = &place(&pack).rooms[0];
    let actors: Vec<_> =
        room.spawns.iter().map(|it| (pack.species.name(it.species), it.at.cell())).collect();
    assert_eq!(actors, [("skeleton", CellPos::new(3, 2)), ("bat", CellPos::new(7, 2))]);
    assert_eq!(room.props[&CellPos::new(14, 10)].item, pack.items.id("key"));

    let files = dungeon(&body.replace("00ab00", "00ac00")).with("rooms/test/f.png", image);
    let unlisted =
        "rooms/test/f.png, pixel 6,1: the colour #00AB00 is not listed in the `DataPalette`";
    assert_problems(&files, &[unlisted]);
}

#[test]
fn a_bad_picture_is_named_with_its_cause() {
    let mut pixels = [[255; 4]; 140];
    (pixels[15], pixels[16], pixels[30]) = ([1, 2, 3, 255], [1, 2, 3, 255], [0; 4]);
    let rgba = |size, samples: &[u8]| encode(size, ColorType::Rgba, BitDepth::Eight, samples);
    let odd = rgba([14, 10], pixels.as_flattened());
    assert_problems(
        &with_room("a.png", odd.clone()),
        &[
            "rooms/test/a.png, pixel 1,1: the colour #010203 is not listed in the `TilePalette`",
            "rooms/test/a.png, pixel 2,2: a transparent pixel is not listed",
        ],
    );
    let cases = [
        ("a.png", rgba([10, 14], pixels.as_flattened()), ": this is 10×14, and a room is 14×10"),
        ("a.png", odd[..odd.len() / 2].to_vec(), ": this cannot be read as a PNG image"),
        ("a.png", b"GIF89a".into(), ": this is a GIF image, not a PNG"),
        ("a.bmp", odd, ": this kind of file cannot be a room"),
        ("a.txt", room(&["", "..?.?"]).into(), ":2: the character `?` is not listed"),
        ("a.txt", room(&["", "", "==============="]).into(), ":3: this row has 15 characters"),
        ("a.txt", room(&[])[15..].into(), ": this has 9 rows"),
        ("a.txt", room(&[]).repeat(2).into(), ":11: this row is one too many"),
    ];
    for (name, contents, cause) in cases {
        assert_problems(&with_room(name, contents), &[&format!("rooms/test/{name}{cause}")]);
    }
}

#[test]
fn an_image_past_a_limit_is_refused_from_its_header() {
    let cause = |size, depth| {
        Image::decode("big.png", &encode(size, ColorType::Rgba, depth, &[])).unwrap_err().cause
    };
    assert_eq!(cause([4097, 1], BitDepth::Eight), "this is 4097×1, and the limit is 4,096×4,096");
    assert!(cause([4096, 4096], BitDepth::Sixteen).contains("64 MiB"));
    assert!(cause([4096, 4096], BitDepth::Eight).contains("cannot be read"));
}
