//! Sheets, and NEXXT's sessions.

use emberwick::content::art::Sheet;
use emberwick::content::decode;
use emberwick::inspect::Screen;

use super::{Target, test_file};

pub const SHEET: Target = Target {
    name: "sheet",
    run: sheet,
    seeds: || ["chr/sprites/slime.txt", "chr/sprites/chief.txt"].map(test_file).into(),
};

pub const NSS: Target = Target { name: "nss", run: nss, seeds: sessions };

fn sheet(bytes: &[u8]) -> bool {
    let sheet = decode("sheet", bytes).and_then(|text| Sheet::parse("sheet", &text));
    let Ok(sheet) = sheet else { return false };
    for picture in &sheet.pictures {
        let tiles = picture.tile_positions().map(|(x, y)| picture.tile(x, y).pixels());
        let mut tiled: Vec<u8> = tiles.flatten().flatten().collect();
        let mut drawn = picture.pixels.clone();
        tiled.sort_unstable();
        drawn.sort_unstable();
        assert_eq!(tiled, drawn, "the tiles of `{}` are not its pixels", picture.name);
    }
    true
}

fn nss(bytes: &[u8]) -> bool {
    let Ok(screen) = Screen::of_nss("nss", bytes) else { return false };
    // Writing a million tiles out again would take up most of a run.
    if screen.tiles.len() <= 1024 {
        assert_eq!(Screen::of_nss("nss", screen.nss().as_bytes()).as_ref(), Ok(&screen));
    }
    screen.draw("nss").is_ok()
}

fn sessions() -> Vec<Vec<u8>> {
    let plain = "NSTssTXT\nCHRMain=1b[20]\nPalette=0f16[f]\nNameTable=01[3c0]\nAttrTable=e4[40]\n";
    let wide = "\u{feff}NSTssTXT\r\n\r\nBtnChrBank2=1\r\nVarNameW=40\r\nVarNameH=3\r\n\
        Palette=0f212730[3d]\r\nCHRMain=00[1000]ff7e[f]\r\nNameTable=0001[77]\r\nAttrTable=55[a]";
    vec![plain.into(), wide.into()]
}
