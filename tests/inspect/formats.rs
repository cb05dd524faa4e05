//! ROMs, nametables and palettes in the forms that other NES tools write.

use std::fs;

use emberwick::inspect::{Screen, formats};
use emberwick::nes::{ChrTile, MasterPalette};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::shell::Shell;

fn noise(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    Pcg32::seed_from_u64(length as u64).fill_bytes(&mut bytes);
    bytes
}

/// A ROM whose header goes on with `fields` from byte 4, with `before` bytes before its CHR.
fn rom(fields: &[u8], before: usize, chr: &[u8]) -> Vec<u8> {
    let mut rom = [b"NES\x1A", fields].concat();
    rom.resize(16, 0);
    rom.resize(16 + before, 0xEA);
    [&rom, chr].concat()
}

fn tiles(bytes: &[u8]) -> Result<Vec<u8>, String> {
    let tiles = formats::tiles("a", bytes).map_err(|problem| problem.to_string())?;
    Ok(tiles.into_iter().flat_map(ChrTile::to_bytes).collect())
}

#[test]
fn a_rom_gives_its_chr_under_every_kind_of_header() {
    for (fields, before, length) in [
        (&[1, 1][..], 0x4000, 0x2000),
        (&[2, 4, 0x04], 0x8200, 0x8000),
        (b"\x01\x01\0DiskDude!", 0x4000, 0x2000),
        (&[1, 1, 0, 0, 0, 0x01], 0x4000, 0x2000),
        (&[0, 0, 0, 0x08, 0, 0x11], 256 * 0x4000, 256 * 0x2000),
        (&[13 << 2, 10 << 2 | 1, 0, 0x08, 0, 0xFF], 0x2000, 0xC00),
    ] {
        let chr = noise(length);
        let titled = [&rom(fields, before, &chr)[..], b"A title"].concat();
        assert!(tiles(&titled) == Ok(chr), "{fields:?}");
    }
}

#[test]
fn what_holds_no_tiles_is_refused_by_its_name() {
    let padded = |start: &[u8]| [start, &[0; 64][start.len()..]].concat();
    let sheet = format!("@ five!\n{}", "11111111\n".repeat(8));
    for (bytes, words) in [
        (rom(&[1, 0], 0x4000, &[]), "has CHR RAM"),
        (rom(&[1, 1], 0x4000, &[0; 32]), "cut short: it has 16432 bytes of 24592"),
        (rom(&[255, 255, 0, 0x08, 0, 0xFF], 0, &[]), "cut short"),
        (b"NES\x1A".into(), "cut short"),
        (padded(b"\x89PNG\r\n\x1A\n"), "a PNG image, not CHR"),
        (padded(b"NSTssTXT"), "a NEXXT session"),
        (padded(b"FDS\x1A"), "a Famicom disk image"),
        (padded(b"\x01*NINTENDO-HVC*"), "a Famicom disk image"),
        (padded(b"UNIF"), "a UNIF ROM"),
        (padded(b"NESM\x1A"), "NSF music"),
        (padded(b"PK\x03\x04"), "a ZIP archive"),
        (sheet.into(), "a text sheet"),
    ] {
        let refusal = tiles(&bytes).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn render_and_chr_read_a_rom() {
    let shell = Shell::new();
    let chr = noise(0x4000);
    fs::write(shell.path("game.NES"), rom(&[1, 2], 0x4000, &chr)).unwrap();
    assert_eq!(shell.run("chr game.NES -o all.chr").status, 0);
    assert!(fs::read(shell.path("all.chr")).unwrap() == chr);
    assert_eq!(shell.run("chr all.chr -o game.NES").status, 2);
    for (table, option) in [(0, ""), (3, " --table 3")] {
        fs::write(shell.path("one.chr"), &chr[table * 0x1000..][..0x1000]).unwrap();
        assert_eq!(shell.run("render --chr one.chr -o right.png").status, 0);
        let result = shell.run(&format!("render --chr game.NES -o got.png{option}"));
        assert_eq!(result.errors.contains("this has 4 pattern tables"), option.is_empty());
        let [right, got] = ["right.png", "got.png"].map(|it| fs::read(shell.path(it)).unwrap());
        assert!(right == got);
    }
    let result = shell.run("render --chr game.NES --table 4 -o got.png");
    assert!(result.status == 1 && result.errors.contains("use --table 0 to 3"), "{result:?}");
}

fn rle(plain: &[u8], tag: u8) -> Vec<u8> {
    let mut packed = vec![tag];
    for run in plain.chunk_by(|a, b| a == b) {
        packed.push(run[0]);
        packed.extend(run[1..].chunks(255).flat_map(|more| [tag, more.len() as u8]));
    }
    [&packed[..], &[tag, 0]].concat()
}

#[test]
fn a_nametable_in_rle_is_unpacked() {
    let mut random = Pcg32::seed_from_u64(3);
    for longest in [2, 20, 600] {
        let mut plain = Vec::new();
        while plain.len() < 1024 {
            let length = plain.len() + random.random_range(1..=longest);
            plain.resize(length.min(1024), random.random_range(2..=255));
        }
        for tag in [0, 1] {
            assert_eq!(formats::nametable("a", &rle(&plain, tag)).unwrap()[..], plain);
            assert_eq!(
                formats::nametable("a", &rle(&plain[..960], tag)).unwrap()[..960],
                plain[..960]
            );
        }
        assert_eq!(formats::nametable("a", &plain).unwrap()[..], plain);
    }
    // One run of six makes the packed file as long as a plain one.
    let plain: Vec<u8> = (0..1024).map(|at: usize| 1 + at.saturating_sub(5) as u8 % 2).collect();
    assert_eq!(rle(&plain, 0).len(), 1024);
    assert_eq!(formats::nametable("a", &rle(&plain, 0)).unwrap()[..], plain);
    assert_eq!(formats::nametable("a", &[0; 1024]), Ok([0; 1024]));

    let cause = |bytes: &[u8]| formats::nametable("a", bytes).unwrap_err().cause;
    assert!(cause(&rle(&[1; 2048], 0)).contains("RLE of 2048 bytes"));
    assert!(cause(&rle(&[1; 1024], 0)[..6]).contains("this has 6 bytes"));
}

#[test]
fn a_palette_may_hold_its_backdrop_only_once() {
    let short: Vec<u8> = (1..=25).collect();
    for length in [13, 25] {
        let full = [1, 2, 3, 4, 1, 5, 6, 7, 1, 8, 9, 10, 1, 11, 12, 13];
        assert_eq!(formats::palette("a", &short[..length]), Ok(full));
    }
    let typed = formats::palette("a", b"0f0111210f0616260f0919290f041424");
    assert!(typed.unwrap_err().cause.contains("this is text"));
}

#[test]
fn a_master_palette_may_end_with_text_but_not_with_other_bytes() {
    let colours = |bytes: &[u8]| {
        MasterPalette::from_pal(bytes)
            .map(|it| (0..512).map(|index| it.rgb(index)).collect::<Vec<_>>())
    };
    for length in [192, 1536] {
        let plain = noise(length);
        for note in ["a note", "\r\nMade by Zoë\r\n\x1A", &"long ".repeat(400)] {
            let noted = colours(&[&plain, note.as_bytes()].concat());
            assert!(noted.is_some() && noted == colours(&plain));
        }
    }
    assert!(colours(&noise(1536)[..1000]).is_none());
    assert!(colours("7C7C7C\n".repeat(64).as_bytes()).is_none());
}

#[test]
fn a_session_is_drawn_in_the_palettes_and_tint_that_were_showing() {
    let backdrop = |settings: &str| {
        let text = format!(
            "NSTssTXT\n{settings}\nCHRMain=00[10]\nPalette=01[10]12[10]23[20]\n\
            NameTable=00[3c0]\nAttrTable=00[40]\n"
        );
        let screen = Screen::of_nss("a", text.as_bytes()).unwrap();
        assert_eq!(Screen::of_nss("a", screen.nss().as_bytes()).as_ref(), Ok(&screen));
        screen.draw("a").unwrap().indices().nth(1000).unwrap()
    };
    assert_eq!(backdrop(""), 0x01);
    assert_eq!(backdrop("VarPalBank=1"), 0x12);
    assert_eq!(backdrop("VarPalBank=2\nVarPPUMask=65"), 0x20 | 2 << 6);
}
