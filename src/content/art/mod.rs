//! Turns sheets of pixels into CHR banks, metatiles and metasprites.

mod animation;
mod background;
mod interface;
mod origin;
mod palette;
mod pieces;
mod screen;
mod sheet;
mod sprite_banks;
mod tileset;

pub use animation::{Animation, COMMON_SETS, Frame, Part};
pub use background::{BackgroundBanks, ChrBuilder, STEPS, TilePacker};
pub use interface::{Icon, Interface, MINI_MAP_MARKS};
pub use origin::Origin;
pub use palette::{BLACK, Palette};
pub use pieces::{MaskShape, PieceId, Pieces};
pub use screen::Screen;
pub use sheet::{Picture, Sheet};
pub use sprite_banks::{Page, RoomSprites, SpriteBanks};
pub use tileset::{DoorLook, Metatile, MetatileId, Shade, Terrain, Tile, Tileset};

pub(super) use {
    animation::load as load_animations, interface::list_characters,
    interface::load as load_interface, screen::load as load_screens,
    tileset::load as load_tilesets,
};
