//! Why a pixel has its colour. It follows the PPU's rules one pixel at a time, and shares no code
//! with the PPU's own drawing, so each checks the other.

use arrayvec::ArrayVec;

use super::{Capture, SPRITE_SIZE};
use crate::nes::{ChrRom, ChrTile, Mask, SpriteFlags};

const NAMETABLES: usize = 0x2000;
const ATTRIBUTES: usize = 960;
const SPRITE_PALETTES: u8 = 16;
/// Columns that the mask's left clip hides.
const CLIP: usize = 8;

/// Which parts of a frame to draw. The default is all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers {
    pub hides_background: bool,
    pub hides_sprites: bool,
    /// The sprites that are behind the background: in this game, the doorway masks.
    pub hides_masks: bool,
}

/// One place in the nametables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BackgroundTile {
    /// Of its tile number, on the PPU's bus.
    pub address: usize,
    pub attribute_address: usize,
    pub tile: u8,
    pub rom_tile: usize,
    pub palette: u8,
    /// Of the pixel that was asked about: 0, which is transparent, to 3.
    pub value: u8,
}

impl BackgroundTile {
    /// The entry of palette RAM that colours the pixel.
    pub fn entry(&self) -> u8 {
        if self.value == 0 { 0 } else { self.palette * 4 + self.value }
    }
}

/// What became of a sprite at one pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpriteOutcome {
    Shown,
    Transparent,
    /// Eight earlier entries are on its line.
    Dropped,
    /// $2001 hides sprites here.
    SwitchedOff,
    /// It won among the sprites, but is behind an opaque background.
    Behind,
    /// This earlier entry is opaque too.
    BeatenBy(usize),
}

/// A sprite that lies over a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpritePixel {
    /// Its place in OAM.
    pub number: usize,
    pub rom_tile: usize,
    /// 0, which is transparent, to 3.
    pub value: u8,
    pub fate: SpriteOutcome,
}

/// Everything that competed for a pixel, and the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// None where the background is switched off.
    pub background: Option<BackgroundTile>,
    /// Frontmost first.
    pub sprites: ArrayVec<SpritePixel, 64>,
    /// The entry of palette RAM that shows.
    pub entry: u8,
    /// `colour | emphasis << 6`, as in the picture.
    pub index: u16,
}

impl Capture {
    /// Pixel `x`, `y` of the two nametables, under the banks of `line`.
    pub fn background_tile(&self, line: usize, x: usize, y: usize) -> BackgroundTile {
        let side = x / 256 % 2;
        let column = x % 256 / 8;
        let row = y / 8;
        let name = row * 32 + column;
        let attribute = ATTRIBUTES + row / 4 * 8 + column / 4;
        let nametable = &self.console.nametables()[side];
        let start = NAMETABLES + side * 0x400;
        let rom_tile = self.rom_tile(line, nametable[name].into());
        BackgroundTile {
            address: start + name,
            attribute_address: start + attribute,
            tile: nametable[name],
            rom_tile,
            palette: nametable[attribute] >> ((row & 2) * 2 + (column & 2)) & 3,
            value: self.tile_pixel(rom_tile, x % 8, y % 8),
        }
    }

    /// The ROM tile and the value of one pixel of a sprite, under the banks of `line`.
    pub fn sprite_pixel(&self, number: usize, line: usize, [x, y]: [usize; 2]) -> (usize, u8) {
        let sprite = self.oam[number];
        let [width, height] = SPRITE_SIZE;
        let x = if sprite.flags.contains(SpriteFlags::FLIP_X) { width - 1 - x } else { x };
        let y = if sprite.flags.contains(SpriteFlags::FLIP_Y) { height - 1 - y } else { y };
        let tile = usize::from(sprite.tile);
        let rom_tile = self.rom_tile(line, tile % 2 * 256 + (tile & !1) + y / 8);
        (rom_tile, self.tile_pixel(rom_tile, x, y % 8))
    }

    /// The entry of palette RAM for a value of a sprite's pixel.
    pub fn sprite_entry(&self, number: usize, value: u8) -> u8 {
        SPRITE_PALETTES + self.oam[number].flags.palette_number() * 4 + value
    }

    /// The value, 0 to 3, of one pixel of a ROM tile.
    pub fn tile_pixel(&self, rom_tile: usize, x: usize, y: usize) -> u8 {
        self.console.chr().tiles()[rom_tile].pixel(x, y)
    }

    /// Why pixel `x`, `y` of the screen has its colour, were only `layers` drawn.
    pub fn explain(&self, x: usize, y: usize, layers: Layers) -> Explanation {
        let mask = self.line(y).mask;
        let shows = |layer, left| mask.contains(layer) && (x >= CLIP || mask.contains(left));
        let has_background = shows(Mask::BACKGROUND, Mask::BACKGROUND_LEFT);
        let scroll = self.scroll(y).filter(|_| has_background && !layers.hides_background);
        let background = scroll.map(|[left, row]| self.background_tile(y, left + x, row));
        let mut entry = background.map_or(0, |tile| tile.entry());

        let mut sprites = ArrayVec::new();
        let mut winner = None;
        for (number, is_dropped) in self.sprites_on(y) {
            let is_behind = self.oam[number].flags.contains(SpriteFlags::BEHIND);
            let column = x.wrapping_sub(self.oam[number].x.into());
            if column >= SPRITE_SIZE[0] || layers.hides_sprites || layers.hides_masks && is_behind {
                continue;
            }
            let row = y - self.lines_of(number).start;
            let (rom_tile, value) = self.sprite_pixel(number, y, [column, row]);
            // The first opaque sprite wins, and only then is its priority weighed.
            let fate = match winner {
                _ if !shows(Mask::SPRITES, Mask::SPRITES_LEFT) => SpriteOutcome::SwitchedOff,
                _ if is_dropped => SpriteOutcome::Dropped,
                _ if value == 0 => SpriteOutcome::Transparent,
                Some(earlier) => SpriteOutcome::BeatenBy(earlier),
                None if is_behind && entry != 0 => SpriteOutcome::Behind,
                None => SpriteOutcome::Shown,
            };
            if matches!(fate, SpriteOutcome::Shown | SpriteOutcome::Behind) {
                winner = Some(number);
            }
            if fate == SpriteOutcome::Shown {
                entry = self.sprite_entry(number, value);
            }
            sprites.push(SpritePixel { number, rom_tile, value, fate });
        }
        let colour = mask.filter(self.line(y).palette[usize::from(entry)]);
        let index = u16::from(colour) | u16::from(mask.emphasis()) << 6;
        Explanation { background, sprites, entry, index }
    }

    /// An explanation in words: the result, then a heading and details for each competitor.
    pub fn tell(&self, explanation: &Explanation) -> Vec<(String, String)> {
        let Explanation { background, sprites, entry, index } = explanation;
        let shown = sprites.iter().find(|sprite| sprite.fate == SpriteOutcome::Shown);
        let winner = match shown {
            Some(sprite) => format!("Sprite {}", sprite.number),
            None if *entry == 0 => "The backdrop".to_owned(),
            None => "The background".to_owned(),
        };
        let colour = format!("Palette entry $3F{entry:02X} gives colour ${:02X}", index & 0x3F);
        let mut told = vec![(format!("{winner} shows"), colour)];
        for sprite in sprites {
            let fate = match sprite.fate {
                SpriteOutcome::Shown
                    if self.oam[sprite.number].flags.contains(SpriteFlags::BEHIND) =>
                {
                    "is the first opaque sprite, and shows through a transparent background".into()
                }
                SpriteOutcome::Shown => {
                    "is the first opaque sprite, and in front of the background".into()
                }
                SpriteOutcome::Transparent => "is transparent here".into(),
                SpriteOutcome::Dropped => "is dropped: 8 earlier sprites are on this line".into(),
                SpriteOutcome::SwitchedOff => "is hidden: $2001 has sprites off here".into(),
                SpriteOutcome::Behind => {
                    "is the first opaque sprite, but behind the background".into()
                }
                SpriteOutcome::BeatenBy(other) => {
                    format!("loses to sprite {other}, which is earlier in OAM")
                }
            };
            let number = sprite.number;
            let entry = self.oam[sprite.number];
            let tile = entry.tile;
            let palette = entry.flags.palette_number();
            let art = self.describe_tile(sprite.rom_tile);
            told.push((
                format!("Sprite {number} ({}) {fate}", self.owner(number)),
                format!(
                    "Tile ${tile:02X}, sprite palette {palette}, value {}\n{art}",
                    sprite.value
                ),
            ));
        }
        told.push(match background {
            None => ("The background is off here".into(), String::new()),
            Some(tile) if tile.value == 0 => {
                ("The background is transparent here".into(), self.describe_background(tile))
            }
            Some(tile) if shown.is_some() => {
                ("The background is covered".into(), self.describe_background(tile))
            }
            Some(tile) => ("The background is opaque".into(), self.describe_background(tile)),
        });
        told
    }

    /// The addresses and values of a place in the nametables.
    pub fn describe_background(&self, tile: &BackgroundTile) -> String {
        let BackgroundTile { address, attribute_address, tile, rom_tile, palette, value } = tile;
        format!(
            "Tile ${tile:02X} at ${address:04X}, palette {palette} from ${attribute_address:04X}, \
             value {value}\n{}",
            self.describe_tile(*rom_tile)
        )
    }

    /// Where a tile is in the CHR ROM, and where it was drawn.
    pub fn describe_tile(&self, rom_tile: usize) -> String {
        let bank = rom_tile / ChrRom::BANK_TILES;
        let offset = rom_tile * ChrTile::BYTES;
        let origin = self.origin(rom_tile).map(|origin| format!("\n{origin}"));
        format!("CHR bank {bank}, ROM offset ${offset:05X}{}", origin.unwrap_or_default())
    }
}
