//! `chr`: one picture gives one sheet however it was saved, and a sheet comes back whole.

use png::{BitDepth, ColorType};

use crate::packs::test_files;
use crate::tiled::png;
use crate::tools::Workdir;

type Rgba = [u8; 4];

const CLEAR: Rgba = [0; 4];
const BLACK: Rgba = [0, 0, 0, 255];
const WHITE: Rgba = [255; 4];
const RED: Rgba = [200, 20, 20, 255];
const GOLD: Rgba = [240, 180, 90, 255];
const MAGENTA: Rgba = [255, 0, 255, 255];
const GREYS: [Rgba; 4] = [BLACK, [0x55, 0x55, 0x55, 255], [0xAA, 0xAA, 0xAA, 255], WHITE];

/// A sprite with a margin.
const SPRITE: &str =
    "........\n..1111..\n.122231.\n.122221.\n.122221.\n.132221.\n..1111..\n...11...\n";

const SHEET: &str = "# Gems, by Zoë.\n\n@ a  b\n11111111 22222222\n# The middle.\n\
    10000001 2......2\n1......1 2......2\n1......1 2......2\n1......1 2......2\n\
    1......1 2......2\n1......1 2......2\n11111111 22222222\n\n@ é\n\
    33333333\n3......3\n3......3\n3......3\n3......3\n3......3\n3......3\n33333333\n";

fn numbers(rows: &str) -> impl Iterator<Item = usize> {
    rows.lines().flat_map(str::chars).map(|digit| digit.to_digit(4).unwrap_or(0) as usize)
}

/// An 8×8 PNG. `palette` and `key` become its PLTE and tRNS chunks unless they are empty.
fn encode(form: (ColorType, BitDepth), palette: &[u8], key: &[u8], samples: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 8, 8);
    encoder.set_color(form.0);
    encoder.set_depth(form.1);
    if !palette.is_empty() {
        encoder.set_palette(palette);
    }
    if !key.is_empty() {
        encoder.set_trns(key);
    }
    let pack = |group: &[u8]| group.iter().fold(0, |byte, sample| byte << form.1 as u8 | sample);
    let samples: Vec<u8> = match form.1 {
        BitDepth::Sixteen => samples.iter().flat_map(|&sample| [sample; 2]).collect(),
        BitDepth::Eight => samples.into(),
        depth => samples.chunks(8 / depth as usize).map(pack).collect(),
    };
    encoder.write_header().unwrap().write_image_data(&samples).unwrap();
    bytes
}

fn rgba(rows: &str, colours: [Rgba; 4]) -> Vec<u8> {
    let samples: Vec<_> = numbers(rows).flat_map(|number| colours[number]).collect();
    encode((ColorType::Rgba, BitDepth::Eight), &[], &[], &samples)
}

fn indexed(rows: &str, colours: [Rgba; 4], palette: &[Rgba], depth: BitDepth) -> Vec<u8> {
    let index = |number: usize| palette.iter().position(|&it| it == colours[number]).unwrap() as u8;
    let rgb: Vec<_> = palette.iter().flat_map(|colour| &colour[..3]).copied().collect();
    let alphas: Vec<_> = palette.iter().map(|colour| colour[3]).collect();
    encode(
        (ColorType::Indexed, depth),
        &rgb,
        &alphas,
        &numbers(rows).map(index).collect::<Vec<_>>(),
    )
}

/// The rows that `chr` reads in `png`, and what it says.
#[track_caller]
fn read(png: &[u8], options: &str) -> (String, String) {
    let workdir = Workdir::new();
    workdir.write("a.png", png);
    let said = workdir.run(&format!("chr a.png -o a.txt{options}"), 0);
    (workdir.text("a.txt").replace("@ a\n", ""), said)
}

#[track_caller]
fn assert_reads(png: &[u8], rows: &str) {
    assert_eq!(read(png, ""), (rows.to_owned(), String::new()));
}

#[track_caller]
fn assert_notes(png: &[u8], rows: &str, words: &str) {
    let (found, said) = read(png, "");
    assert!(
        found == rows && said.starts_with("note: a.png") && said.contains(words),
        "{found}{said}"
    );
}

fn orders<T: Copy>(items: [T; 4]) -> impl Iterator<Item = [T; 4]> {
    let picks = (0..256).map(|code: usize| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    picks.filter(|it| (0..4).all(|at| it.contains(&at))).map(move |it| it.map(|at| items[at]))
}

#[test]
fn the_see_through_colour_is_0_wherever_a_png_keeps_it() {
    let hidden = [250, 250, 0, 0];
    let colours = [hidden, BLACK, RED, WHITE];
    for palette in orders(colours).filter(|it| it[0] != hidden || *it == colours) {
        assert_reads(&indexed(SPRITE, colours, &palette, BitDepth::Two), SPRITE);
    }
    let spare = [GOLD, WHITE, GOLD, RED, CLEAR, BLACK, hidden, RED];
    for depth in [BitDepth::Four, BitDepth::Eight] {
        assert_reads(&indexed(SPRITE, colours, &spare, depth), SPRITE);
    }
    // Erased pixels keep the colours that they had.
    let erased = |(at, number): (usize, usize)| {
        if number == 0 { [at as u8, 9, 9, 0] } else { colours[number] }
    };
    let with_alpha: Vec<_> = numbers(SPRITE).enumerate().flat_map(erased).collect();
    let keyed: Vec<_> = numbers(SPRITE).flat_map(|number| &colours[number][..3]).copied().collect();
    let grey = |number: usize| [200, 10, 100, 250][number];
    let grey_alpha: Vec<_> = numbers(SPRITE).flat_map(|it| [grey(it), colours[it][3]]).collect();
    let greys: Vec<_> = numbers(SPRITE).map(grey).collect();
    for (depth, high) in [(BitDepth::Eight, 0), (BitDepth::Sixteen, 1)] {
        for (kind, key, samples) in [
            (ColorType::Rgba, &[][..], &with_alpha),
            (ColorType::Rgb, &[250 * high, 250, 250 * high, 250, 0, 0], &keyed),
            (ColorType::GrayscaleAlpha, &[], &grey_alpha),
            (ColorType::Grayscale, &[200 * high, 200], &greys),
        ] {
            assert_reads(&encode((kind, depth), &[], key, samples), SPRITE);
        }
    }
}

#[test]
fn the_greys_of_chr_keep_their_numbers_however_they_are_saved() {
    for palette in orders(GREYS).filter(|it| *it != [WHITE, GREYS[2], GREYS[1], BLACK]) {
        assert_reads(&indexed(SPRITE, GREYS, &palette, BitDepth::Two), SPRITE);
    }
    let no_dark = SPRITE.replace('1', "2");
    assert_reads(&indexed(&no_dark, GREYS, &[BLACK, GREYS[2], WHITE], BitDepth::Eight), &no_dark);
    assert_reads(&rgba(&no_dark, [CLEAR, CLEAR, GREYS[2], WHITE]), &no_dark);
    assert_reads(
        &rgba(&no_dark, [[1, 0, 1, 255], CLEAR, [0xA9, 0xAB, 0xAA, 255], WHITE]),
        &no_dark,
    );
    let letter = SPRITE.replace(['1', '2'], "3");
    assert_reads(&indexed(&letter, GREYS, &[WHITE, BLACK], BitDepth::One), &letter);
    let levels: Vec<_> = numbers(&no_dark).map(|number| number as u8).collect();
    assert_reads(&encode((ColorType::Grayscale, BitDepth::Two), &[], &[], &levels), &no_dark);
    // An eraser leaves see-through pixels on the black.
    let erase = |(at, number): (usize, usize)| if at == 0 { CLEAR } else { GREYS[number] };
    let erased: Vec<_> = numbers(SPRITE).enumerate().flat_map(erase).collect();
    assert_reads(&encode((ColorType::Rgba, BitDepth::Eight), &[], &[], &erased), SPRITE);
}

#[test]
fn magenta_is_see_through_where_nothing_else_is() {
    let colours = [MAGENTA, BLACK, RED, WHITE];
    assert_notes(&rgba(SPRITE, colours), SPRITE, "the magenta FF00FF is taken for see-through");
    let by_brightness = [BLACK, RED, MAGENTA, WHITE];
    assert_notes(&indexed(SPRITE, colours, &by_brightness, BitDepth::Two), SPRITE, "magenta");
    assert_reads(&indexed(SPRITE, colours, &colours, BitDepth::Two), SPRITE);
    assert_reads(&rgba(SPRITE, [CLEAR, BLACK, MAGENTA, WHITE]), SPRITE);
}

#[test]
fn a_doubt_about_colour_0_or_the_order_is_said_with_its_remedy() {
    let workdir = Workdir::new();
    let on_white = rgba(SPRITE, [WHITE, BLACK, RED, GOLD]);
    workdir.write("a.png", &on_white);
    workdir.refuses("chr a.png -o a.txt", 1, "give --colours FFFFFF or --colours 000000");
    workdir.refuses("chr a.png -o a.txt --colours FFFFFE", 1, "no number is left for the colour");
    workdir.refuses("chr a.png -o a.txt --colours FFFFFF,FFFFFF", 1, "FFFFFF two numbers");
    workdir.refuses("chr a.png -o a.txt --colours white", 2, "like FF00FF,000000");
    assert_eq!(read(&on_white, " --colours #ffffff").0, SPRITE);

    let solid = "11111111\n".repeat(4) + &"22222222\n".repeat(4);
    let painted = rgba(&solid, [CLEAR, RED, GOLD, CLEAR]);
    assert_notes(&painted, &solid.replace('1', ".").replace('2', "1"), "give --colours none");
    assert_eq!(read(&painted, " --colours none").0, solid);
    workdir.write("a.png", &painted);
    workdir.refuses("chr a.png -o a.txt --colours C81415", 1, "no pixel has the colour C81415");

    let colours = [CLEAR, GOLD, BLACK, RED];
    let own_order = indexed(SPRITE, colours, &colours, BitDepth::Two);
    assert_notes(&own_order, SPRITE, "as in this PNG's palette");
    assert_eq!(read(&own_order, " --colours none"), read(&rgba(SPRITE, colours), ""));
    assert_notes(
        &rgba(SPRITE, [CLEAR, BLACK, GREYS[2], WHITE]),
        SPRITE,
        "black is taken for paint",
    );
    let from_white = [WHITE, GREYS[2], GREYS[1], BLACK];
    assert_notes(&indexed(SPRITE, GREYS, &from_white, BitDepth::Two), SPRITE, "white is first");
}

#[test]
fn a_picture_in_several_palettes_is_read_once_they_are_listed() {
    let workdir = Workdir::new();
    let colours = [[0, 0, 200], [60, 180, 250], [160, 0, 0], [250, 180, 0]];
    workdir.write("a.png", png(16, 8, |x, y| Some(if y < 4 { colours[x / 4] } else { [0; 3] })));
    workdir.refuses("chr a.png -o a.txt", 1, "give --colours once for each palette");
    workdir
        .run("chr a.png -o a.txt --colours 000000,0000C8,3CB4FA --colours 000000,A00000,FAB400", 0);
    assert_eq!(workdir.text("a.txt").lines().nth(1), Some("1111222211112222"));
}

#[test]
fn what_the_nes_cannot_show_is_said() {
    let faint = rgba(SPRITE, [CLEAR, BLACK, RED, [255, 255, 255, 200]]);
    assert_notes(&faint, SPRITE, "pixel 5,2: this pixel is partly see-through");

    let mut animated = Vec::new();
    let mut encoder = png::Encoder::new(&mut animated, 8, 8);
    encoder.set_animated(2, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    let first: Vec<_> = numbers(SPRITE).map(|number| GREYS[number][0]).collect();
    writer.write_image_data(&first).unwrap();
    writer.write_image_data(&[0; 64]).unwrap();
    writer.finish().unwrap();
    assert_notes(&animated, SPRITE, "this has 2 frames, and only one is used");

    let large = png(32, 32, |x, y| Some([first[y / 4 * 8 + x / 4]; 3]));
    assert!(read(&large, "").1.contains("drawn in blocks of 4×4"));

    let workdir = Workdir::new();
    for (bytes, kind) in [(&b"\xFF\xD8\xFF\xE0..JFIF"[..], "JPEG"), (b"BM\x08\0\0\0\0\0", "BMP")] {
        workdir.write("a.png", bytes);
        workdir.refuses(
            "chr a.png -o a.txt",
            1,
            &format!("a.png: this is a {kind} image, not a PNG"),
        );
    }
}

/// Saves `a.png` again as a paint program would, `scale` times larger and with no text chunk,
/// after painting `dot` white.
fn resave(workdir: &Workdir, scale: usize, dot: [usize; 2]) {
    let image = workdir.image("a.png");
    let width = image.width as usize;
    let colour = |x: usize, y: usize| {
        let [rgb @ .., _] = image.pixels[y / scale * width + x / scale];
        Some(if [x / scale, y / scale] == dot { [255; 3] } else { rgb })
    };
    workdir.write("a.png", png(width * scale, image.height as usize * scale, colour));
}

#[test]
fn a_sheet_comes_back_whole_from_a_png() {
    let workdir = Workdir::new();
    let files = test_files();
    let sheets = ["chr/ui/font.txt", "chr/ui/bar.txt", "chr/sprites/hero.txt"];
    for text in sheets.map(|path| files.text(path).unwrap()).into_iter().chain([SHEET.into()]) {
        workdir.write("in.txt", &text);
        workdir.run("chr in.txt -o a.png", 0);
        workdir.run("chr a.png -o b.png", 0);
        assert_eq!(workdir.run("chr b.png -o back.txt", 0), "");
        assert_eq!(workdir.text("back.txt"), text);
    }
}

#[test]
fn a_sheet_keeps_its_names_when_a_repainted_png_or_chr_is_written_over_it() {
    let workdir = Workdir::new();
    for scale in [1, 3] {
        workdir.write("gems.txt", SHEET);
        workdir.run("chr gems.txt -o a.png", 0);
        resave(&workdir, scale, [9, 1]);
        assert_eq!(workdir.run("chr a.png -o gems.txt", 0), "");
        assert_eq!(workdir.text("gems.txt"), SHEET.replace("10000001 2.", "10000001 23"));
    }

    // What was typed since the PNG was made is newer than the PNG's copy.
    workdir.write("gems.txt", SHEET);
    workdir.run("chr gems.txt -o a.png", 0);
    workdir.run("chr gems.txt -o a.chr", 0);
    let renamed = SHEET.replace("@ a ", "# New.\n@ ruby");
    for input in ["a.png", "a.chr"] {
        workdir.write("gems.txt", renamed.replace("22222222", "........"));
        workdir.run(&format!("chr {input} -o gems.txt"), 0);
        assert_eq!(workdir.text("gems.txt"), renamed);
    }
}

#[test]
fn a_sheet_is_not_replaced_by_a_picture_that_would_lose_its_names() {
    let workdir = Workdir::new();
    workdir.write("gems.txt", SHEET);
    workdir.run("chr gems.txt -o a.png", 0);
    resave(&workdir, 1, [12, 12]);
    workdir.write("wide.png", png(24, 16, |_, _| None));
    workdir.write("a.chr", [0; 64]);
    workdir.refuses("chr a.png -o gems.txt", 1, "pixel 12,12 is painted and is in no picture");
    workdir.refuses("chr wide.png -o gems.txt", 1, "it is 24×16 and they take 16×16");
    workdir.refuses("chr a.chr -o gems.txt", 1, "it has 4 tiles and they take 3");
    assert_eq!(workdir.text("gems.txt"), SHEET);
    workdir.write("gems.txt", SHEET.replace("10000001", "1000001"));
    workdir.refuses("chr wide.png -o gems.txt", 1, "gems.txt:6: this row of `a` has 7 pixels");
}
