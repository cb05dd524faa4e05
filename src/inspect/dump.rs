//! A frame as files: the chips' memory in the layouts that NES tools read, and labelled pictures.

use serde_json::{Value, json};

use super::views::{Nametables, Patterns, Viewer};
use super::{AnnotatedImage, Bitmap, Layers, Overlay, Purpose, Rgb, Screen, describe};
use crate::content::{Pack, Xy};
use crate::nes::timing::{DOTS_PER_LINE, VBLANK_CYCLES};
use crate::nes::{HEIGHT, Mask, WIDTH};

/// The scanline that is dumped unless another is asked for: the middle of the field.
pub const DEFAULT_LINE: usize = 144;

/// The file that describes the frame.
pub const SUMMARY: &str = "frame.json";

/// Whether `bytes` are a dump's summary.
pub fn is_summary(bytes: &[u8]) -> bool {
    let has_keys = |it: Value| ["frame", "scanline", "banks"].iter().all(|key| !it[key].is_null());
    serde_json::from_slice(bytes).is_ok_and(has_keys)
}

/// The name and contents of each file that is not a picture.
pub fn files(viewer: Viewer) -> [(&'static str, Vec<u8>); 7] {
    let Viewer { capture, line, .. } = viewer;
    let nametables = capture.console.nametables();
    let palette = capture.line(line).palette;
    let rom = capture.console.chr().tiles();
    let screen = Screen {
        tiles: (0..512).map(|tile| rom[capture.rom_tile(line, tile)]).collect(),
        table: 0,
        nametable: nametables[main_nametable(viewer)],
        palette: std::array::from_fn(|entry| palette[entry]),
        tint: Mask::empty(),
    };
    [
        ("patterns.chr", screen.chr()),
        ("nametable0.nam", nametables[0].into()),
        ("nametable1.nam", nametables[1].into()),
        ("palette.pal", palette.into()),
        ("oam.bin", capture.oam.iter().flat_map(|sprite| sprite.to_bytes()).collect()),
        ("screen.nss", screen.nss().into()),
        (SUMMARY, format!("{:#}\n", summary(viewer)).into()),
    ]
}

/// The name and contents of each picture.
pub fn pictures(viewer: Viewer) -> [(&'static str, Bitmap); 7] {
    [
        ("frame.png", Bitmap::of(&viewer.capture.picture, viewer.colours)),
        ("patterns.png", patterns(viewer)),
        ("banks.png", banks(viewer)),
        ("nametables.png", nametables(viewer)),
        ("sprites.png", sprites(viewer)),
        ("timeline.png", timeline(viewer)),
        ("overlays.png", overlays(viewer)),
    ]
}

/// The nametable that fills most of the line.
fn main_nametable(viewer: Viewer) -> usize {
    viewer.capture.scroll(viewer.line).map_or(0, |[x, _]| (x + WIDTH / 2) / WIDTH % 2)
}

fn summary(viewer: Viewer) -> Value {
    let Viewer { capture, line, .. } = viewer;
    let spent = capture.budget.parts().map(|(purpose, cycles)| (purpose.key().0, cycles));
    let sprite = |number: usize| {
        let sprite = capture.oam[number];
        let (rom_tile, _) = capture.sprite_pixel(number, capture.lines_of(number).next()?, [0, 0]);
        Some(json!({
            "number": number, "x": sprite.x, "y": sprite.y, "tile": sprite.tile,
            "flags": sprite.flags.bits(), "owner": capture.owner(number),
            "art": capture.origin(rom_tile).map(ToString::to_string),
            "dropped_lines": capture.dropped_lines(number).collect::<Vec<_>>(),
        }))
    };
    let accesses = capture.trace.accesses.iter().map(|access| {
        json!({
            "cycle": access.cycle, "line": access.beam.line(), "dot": access.beam.dot(),
            "address": access.address, "value": access.value, "text": describe(access),
        })
    });
    json!({
        "frame": capture.number,
        "scanline": line,
        "banks": capture.line(line).banks,
        "control": capture.line(line).control.bits(),
        "mask": capture.line(line).mask.bits(),
        "nss_nametable": main_nametable(viewer),
        "scroll": capture.bands(),
        "vblank": {
            "cycles": capture.budget.total(), "limit": VBLANK_CYCLES, "spent": Value::from_iter(spent),
        },
        "sprites": Value::from_iter((0..capture.oam.len()).filter_map(sprite)),
        "accesses": Value::from_iter(accesses),
        "story": capture.legend.story,
    })
}

fn patterns(viewer: Viewer) -> Bitmap {
    let mut page = Page::new(viewer, "Pattern tables $0000 and $1000");
    page.text(&format!("Banks {:?}", viewer.capture.line(viewer.line).banks));
    page.image(&viewer.patterns(Patterns { is_numbered: true, ..Patterns::default() }), 5);
    page.text("As 8×16 under sprite palette 0, dimmed unless this frame shows them");
    let tall =
        Patterns { palette: Some(4), is_tall: true, dims_unused: true, ..Patterns::default() };
    page.image(&viewer.patterns(tall), 5);
    page.text("Palette RAM: $3F00 for the background, and $3F10 for sprites");
    page.image(&viewer.palette(), 2);
    page.finish()
}

fn banks(viewer: Viewer) -> Bitmap {
    let mut page = Page::new(viewer, "Every 1 KiB bank of the CHR ROM");
    let whole = Patterns { is_whole_rom: true, is_numbered: true, ..Patterns::default() };
    page.image(&viewer.patterns(whole), 2);
    page.finish()
}

/// The bare nametables come first, so that tools can cut them out.
fn nametables(viewer: Viewer) -> Bitmap {
    let mut page = Page::new(viewer, "Above: nametables $2000 and $2400");
    page.parts.insert(0, viewer.nametables(Nametables::default()).bitmap);
    page.text("Below: each split's window, under its own banks");
    let how = Nametables { is_as_shown: true, has_windows: true, ..Nametables::default() };
    page.image(&viewer.nametables(how), 1);
    page.finish()
}

fn sprites(viewer: Viewer) -> Bitmap {
    let mut page = Page::new(viewer, "OAM");
    page.image(&viewer.oam(), 3);
    page.text("Sprites on each line; those that are dropped are red");
    page.image(&viewer.sprite_load(), 3);
    page.text(Viewer::OAM_HEADING);
    let shown = (0..64).filter(|&number| viewer.capture.lines_of(number).start < HEIGHT);
    shown.for_each(|number| page.text(&viewer.describe_sprite(number)));
    page.finish()
}

fn timeline(viewer: Viewer) -> Bitmap {
    let budget = viewer.capture.budget;
    let mut page = Page::new(viewer, "Every register access, on 341 dots by 262 lines");
    page.image(&viewer.timeline(), 3);
    page.text(&format!("Vertical blank: {} of {VBLANK_CYCLES} cycles", budget.total()));
    page.image(&budget.bar(DOTS_PER_LINE as usize), 3);
    for purpose in Purpose::ALL {
        let (name, colour) = purpose.key();
        let cycles = budget.parts().find(|part| part.0 == purpose).map_or(0, |part| part.1);
        page.coloured(&format!("{name:16}{cycles:5}"), colour);
    }
    page.finish()
}

fn overlays(viewer: Viewer) -> Bitmap {
    let mut page = Page::new(viewer, "What the rules act on");
    page.image(&viewer.screen(Layers::default(), &Overlay::ALL), 3);
    Overlay::ALL
        .map(Overlay::key)
        .into_iter()
        .for_each(|(name, colour)| page.coloured(name, colour));
    page.finish()
}

/// Pictures and lines of text, one under another.
struct Page<'a> {
    pack: &'a Pack,
    parts: Vec<Bitmap>,
}

impl<'a> Page<'a> {
    fn new(viewer: Viewer<'a>, title: &str) -> Self {
        let mut page = Self { pack: &viewer.capture.pack, parts: Vec::new() };
        page.text(&format!("{title}; frame {}, line {}", viewer.capture.number, viewer.line));
        page
    }

    fn text(&mut self, text: &str) {
        self.coloured(text, Bitmap::TEXT);
    }

    fn coloured(&mut self, text: &str, colour: Rgb) {
        let mut line = Bitmap::blank(text.chars().count() * 8 + 8, 14);
        line.write(self.pack, Xy::new(4, 3), text, colour);
        self.parts.push(line);
    }

    fn image(&mut self, image: &AnnotatedImage, scale: usize) {
        self.parts.push(image.print(scale, self.pack));
    }

    fn finish(self) -> Bitmap {
        let width = self.parts.iter().map(|part| part.width).max().unwrap_or(1);
        let mut page = Bitmap::blank(width, self.parts.iter().map(Bitmap::height).sum());
        let mut top = 0;
        for part in &self.parts {
            page.paste(part, 0, top);
            top += part.height();
        }
        page
    }
}
