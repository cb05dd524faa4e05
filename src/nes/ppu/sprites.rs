//! Drawing sprites, and the sprite 0 hit. See <https://www.nesdev.org/wiki/PPU_sprite_priority>.

use super::wide_palette::{OPAQUE_BACKGROUND, TAKEN_BY_SPRITE, WidePalette, marked, splat};
use super::{Control, Mask, Ppu, Sprite, SpriteFlags};
use crate::nes::WIDTH;
use crate::nes::mmc3::Mmc3;
use crate::nes::picture::{Line, MARGIN};

impl Ppu {
    /// Draws the sprites over `lines`, the first of which is line `top`.
    pub(super) fn draw_sprites(
        &self,
        top: usize,
        lines: &mut [Line],
        palettes: &[WidePalette; 4],
        board: &Mmc3,
    ) {
        if !self.mask.contains(Mask::SPRITES) {
            return;
        }
        for (y, line) in (top..).zip(lines) {
            for number in self.oam.shown_on(y) {
                let sprite = self.oam.sprite(number);
                let (low, high) = self.fetch_sprite_row(sprite, y, board);
                let colours = palettes[usize::from(sprite.flags.palette_number())].paint(low, high);
                let pixels =
                    &mut line.pixels[MARGIN + usize::from(sprite.x)..].as_chunks_mut().0[0];
                let under = u64::from_le_bytes(*pixels);

                // The first opaque sprite wins a pixel, and only then is its priority weighed. So a
                // sprite behind the background also cuts later sprites out.
                let unclipped = self.unclipped(sprite.x, Mask::SPRITES_LEFT);
                let won = (low | high) & unclipped & !marked(under, TAKEN_BY_SPRITE);
                let behind = sprite.flags.contains(SpriteFlags::BEHIND);
                let shown = if behind { won & !marked(under, OPAQUE_BACKGROUND) } else { won };
                let mixed = under & !shown | colours & shown | won & splat(TAKEN_BY_SPRITE);
                *pixels = mixed.to_le_bytes();
            }
        }
    }

    /// The dot at which sprite 0 first meets the background on line `y`, if it does.
    pub(super) fn sprite_zero_hit_dot(&self, y: usize, board: &Mmc3) -> Option<u32> {
        let both_layers = self.mask.contains(Mask::BACKGROUND | Mask::SPRITES);
        if !both_layers || self.oam.shown_on(y).next() != Some(0) {
            return None;
        }
        let sprite = self.oam.sprite(0);
        let (low, high) = self.fetch_sprite_row(sprite, y, board);
        let overlap = (low | high)
            & self.background_opacity(usize::from(sprite.x), board)
            & self.unclipped(sprite.x, Mask::BACKGROUND_LEFT | Mask::SPRITES_LEFT);
        let x = u32::from(sprite.x) + overlap.trailing_zeros() / 8;
        // The last column never hits. Pixel x is drawn on dot x + 1.
        (overlap != 0 && x < WIDTH as u32 - 1).then_some(x + 1)
    }

    /// The two planes of the row of `sprite` that falls on line `y`.
    #[inline]
    fn fetch_sprite_row(&self, sprite: Sprite, y: usize, board: &Mmc3) -> (u64, u64) {
        let last_row = self.control.sprite_height() - 1;
        let flip = if sprite.flags.contains(SpriteFlags::FLIP_Y) { last_row } else { 0 };
        let row = (y.wrapping_sub(usize::from(sprite.y) + 1) & last_row) ^ flip;
        let number = usize::from(sprite.tile);
        let tile = board.tile(if self.control.contains(Control::TALL_SPRITES) {
            (number & 1) * 256 + (number & !1) + row / 8
        } else {
            self.control.table(Control::SPRITE_TABLE) + number
        });
        let low = tile.low[row % 8];
        let high = tile.high[row % 8];
        if sprite.flags.contains(SpriteFlags::FLIP_X) {
            (low.swap_bytes(), high.swap_bytes())
        } else {
            (low, high)
        }
    }

    /// $FF for each of the eight pixels from `x` that the left clip of `layers` leaves showing.
    fn unclipped(&self, x: u8, layers: Mask) -> u64 {
        if x >= 8 || self.mask.contains(layers) {
            u64::MAX
        } else {
            u64::MAX.unbounded_shl(8 * u32::from(8 - x))
        }
    }
}
