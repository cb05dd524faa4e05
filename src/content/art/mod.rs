//! Turns sheets of pixels into CHR banks, metatiles and metasprites.

mod animation;
mod background;
mod chr_builder;
mod interface;
mod interface_pages;
mod large_figure;
mod origin;
mod palette;
mod pieces;
mod rim;
mod rom_layout;
mod screen;
mod sheet;
mod sprite_banks;
mod sprite_groups;
mod sprite_windows;
mod tileset;
mod world_map;

pub use animation::{Animation, COMMON_SETS, Frame, Part};
pub use background::{BackgroundBanks, STEPS, TilePacker};
pub use chr_builder::ChrBuilder;
pub use interface::{Icon, Interface, MINI_MAP_MARKS};
pub use interface_pages::{Emblem, PagePair, PagedTiles};
pub use large_figure::{LargeFigure, LargePose};
pub use origin::Origin;
pub use palette::{BLACK, Palette};
pub use pieces::{MaskShape, PieceId, Pieces};
pub use rim::Rim;
pub use rom_layout::{Bank, RomLayout};
pub use screen::Screen;
pub use sheet::{Picture, Sheet};
pub use sprite_banks::{Page, RoomSprites, SpriteBanks};
pub use sprite_windows::{Selection, Windows};
pub use tileset::{DoorLook, Metatile, MetatileId, Shade, Terrain, Tile, Tileset};
pub use world_map::{Region, WorldMap};

pub(super) use {
    animation::load as load_animations, interface::list_characters,
    interface::load as load_interface, screen::load as load_screens,
    tileset::load as load_tilesets, world_map::load as load_world_map,
};
