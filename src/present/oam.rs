//! Decides the order of sprites, and whose turn it is when a line has more than the console's 8, or
//! a frame more art than its four banks.

use std::ops::Range;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::figures::Kind;
use crate::content::art::{PieceId, Selection};
use crate::nes::{HEIGHT, Sprite};

const LINE_LIMIT: u8 = 8;
const SPRITE_LINES: usize = 16;
const MAX_FIGURES: usize = 96;
const MAX_SPRITES: usize = 192;

/// Identifies a figure from one frame to the next.
pub(super) type Key = (Kind, u32);

/// How much a figure matters when there is not room for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Priority {
    /// Always shown.
    Always,
    /// Takes turns with the others.
    Normal,
    /// Only fills what room is left.
    Low,
}

/// Sprites that show or drop out together.
#[derive(Clone, Debug)]
struct Figure {
    key: Key,
    priority: Priority,
    /// Greater is in front.
    depth: i32,
    sprites: Range<usize>,
    /// Frames since it last showed in full.
    waited: u8,
    is_shown: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Oam {
    #[serde(skip)]
    sprites: ArrayVec<Sprite, MAX_SPRITES>,
    /// What each of them shows.
    #[serde(skip)]
    pieces: ArrayVec<PieceId, MAX_SPRITES>,
    #[serde(skip)]
    figures: ArrayVec<Figure, MAX_FIGURES>,
    /// Those left out of the last frame, with how long they have waited.
    waiting: ArrayVec<(Key, u8), MAX_FIGURES>,
    /// The last frame's figures in the order of OAM, with how many entries each has.
    #[serde(skip)]
    pub placed: ArrayVec<(Key, usize), MAX_FIGURES>,
}

impl Oam {
    /// Adds a figure to this frame. Far more fit than can ever be shown; the rest are left out.
    pub fn add(
        &mut self,
        key: Key,
        priority: Priority,
        depth: i32,
        sprites: impl Iterator<Item = (Sprite, PieceId)>,
    ) {
        let first = self.sprites.len();
        for (sprite, piece) in sprites.take(self.sprites.remaining_capacity()) {
            self.sprites.push(sprite);
            self.pieces.push(piece);
        }
        let sprites = first..self.sprites.len();
        if !sprites.is_empty() && !self.figures.is_full() {
            let waited = self.waiting.iter().find(|(other, _)| *other == key).map_or(0, |it| it.1);
            self.figures.push(Figure { key, priority, depth, sprites, waited, is_shown: false });
        }
    }

    /// Maps the art of as many figures as the four banks hold, and numbers their tiles. Those who
    /// have waited longest come first, and particles and shadows last. The rest lose their sprites.
    pub fn choose_banks(&mut self, mut selection: Selection) -> [u16; 4] {
        self.figures.sort_unstable_by_key(|it| {
            (it.priority, it.key.0 == Kind::Particle, u8::MAX - it.waited, it.sprites.start)
        });
        for figure in &mut self.figures {
            if !selection.claim(self.pieces[figure.sprites.clone()].iter().copied()) {
                figure.sprites.end = figure.sprites.start;
            }
        }
        let windows = selection.windows();
        for index in self.figures.iter().flat_map(|figure| figure.sprites.clone()) {
            self.sprites[index].tile = windows.tile(self.pieces[index]).expect("it was claimed");
        }
        windows.banks()
    }

    /// Fills `oam`, and starts a new frame. Those who have waited longest get the room first.
    /// Those left out still go at the end, where the console itself drops what it must.
    pub fn arrange(&mut self, oam: &mut [Sprite; 64], is_limit_lifted: bool) {
        let limit = if is_limit_lifted { u8::MAX } else { LINE_LIMIT };
        self.figures
            .sort_unstable_by_key(|it| (it.priority, u8::MAX - it.waited, it.sprites.start));
        let mut load = [0; HEIGHT + SPRITE_LINES];
        let mut free = oam.len();
        self.waiting.clear();
        for figure in &mut self.figures {
            let sprites = &self.sprites[figure.sprites.clone()];
            let lines =
                |sprite: &Sprite| usize::from(sprite.y)..usize::from(sprite.y) + SPRITE_LINES;
            let mut tried = load;
            sprites.iter().for_each(|it| tried[lines(it)].iter_mut().for_each(|count| *count += 1));
            let fits = sprites.iter().all(|it| tried[lines(it)].iter().all(|&n| n <= limit));
            let has_room = figure.priority == Priority::Always || fits && sprites.len() <= free;
            figure.is_shown = has_room && !sprites.is_empty();
            if figure.is_shown {
                load = tried;
                free = free.saturating_sub(sprites.len());
            } else {
                self.waiting.push((figure.key, figure.waited.saturating_add(1)));
            }
        }
        self.figures.sort_unstable_by_key(|it| (!it.is_shown, -it.depth, it.sprites.start));
        let ordered = self.figures.iter().flat_map(|figure| &self.sprites[figure.sprites.clone()]);
        oam.iter_mut().zip(ordered).for_each(|(entry, sprite)| *entry = *sprite);
        self.placed.clear();
        self.placed.extend(self.figures.drain(..).map(|it| (it.key, it.sprites.len())));
        self.sprites.clear();
        self.pieces.clear();
    }
}
