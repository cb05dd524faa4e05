//! When everything happened: each access at its dot, and the cost of vertical blank.

use super::{RED, Viewer, area, dimmed, label};
use crate::inspect::{AnnotatedImage, Bitmap, Budget, Purpose, Shape};
use crate::nes::register::OAMDMA;
use crate::nes::timing::*;
use crate::nes::{Access, Bus, HEIGHT, WIDTH};

/// Cycles to a pixel in the graph of budgets.
const CYCLES_A_PIXEL: u32 = 12;
/// Room over the limit's line.
const HEADROOM: u32 = 8;

impl Viewer<'_> {
    /// All 341×262 dots, with a mark at each access.
    pub fn timeline(self) -> AnnotatedImage {
        let Self { capture, colours, .. } = self;
        let (width, height) = (DOTS_PER_LINE as usize, LINES_PER_FRAME as usize);
        let mut image =
            AnnotatedImage::from(Bitmap::from_fn(width, height, |dot, line| match (dot, line) {
                (1..=WIDTH, ..HEIGHT) => dimmed(colours.rgb(capture.picture.index(dot - 1, line))),
                _ if (VBLANK_LINE..PRE_RENDER_LINE).contains(&(line as u32)) => [36, 42, 66],
                _ => [40, 40, 48],
            }));
        image.marks.push((label(WIDTH + 8, HEIGHT - 12, "hblank".into()), Bitmap::TEXT));
        image.marks.push((label(WIDTH + 8, height - 7, "vblank".into()), Bitmap::TEXT));
        for access in &capture.trace.accesses {
            let colour = Purpose::of(access).key().1;
            let beam = access.beam;
            if access.address == OAMDMA {
                let dots = beam.since(Beam::FRAME_START);
                for dot in dots.saturating_sub(Bus::DMA_CYCLES * DOTS_PER_CYCLE)..dots {
                    let at = Beam::FRAME_START.plus(dot);
                    image.bitmap.tint(
                        area(at.dot() as usize, at.line() as usize, 1, 1),
                        colour,
                        110,
                    );
                }
            }
            let mark = area((beam.dot() as usize).saturating_sub(1), beam.line() as usize, 3, 1);
            image.marks.push((Shape::Block(mark), colour));
        }
        image
    }

    /// The access nearest to a pixel of [`Self::timeline`], if any is close.
    pub fn access_near(&self, dot: usize, line: usize) -> Option<&Access> {
        const CLOSE: u32 = 12;
        let distance = |it: &&Access| {
            it.beam.dot().abs_diff(dot as u32) + 4 * it.beam.line().abs_diff(line as u32)
        };
        self.capture.trace.accesses.iter().min_by_key(distance).filter(|it| distance(it) <= CLOSE)
    }
}

impl Budget {
    /// A column for each frame, stacked by purpose under the length of vertical blank.
    pub fn graph(budgets: &[Self], width: usize) -> AnnotatedImage {
        let height = (VBLANK_CYCLES / CYCLES_A_PIXEL + HEADROOM) as usize;
        let mut image = AnnotatedImage::from(Bitmap::from_fn(width, height, |x, y| {
            let cycle = (height - 1 - y) as u32 * CYCLES_A_PIXEL;
            budgets
                .get(x)
                .and_then(|it| it.purpose_at(cycle))
                .map_or(Bitmap::BACKGROUND, |it| it.key().1)
        }));
        image.marks.push((Shape::Block(area(0, HEADROOM as usize, width, 0)), RED));
        image
    }

    /// One bar, whose whole `width` is the length of vertical blank.
    pub fn bar(self, width: usize) -> AnnotatedImage {
        AnnotatedImage::from(Bitmap::from_fn(width, 8, |x, _| {
            let purpose = self.purpose_at(x as u32 * VBLANK_CYCLES / width as u32);
            purpose.map_or([60, 60, 72], |purpose| purpose.key().1)
        }))
    }

    /// Whose `cycle` would be, were the parts spent one after another.
    fn purpose_at(self, cycle: u32) -> Option<Purpose> {
        let mut end = 0;
        self.parts().find_map(|(purpose, cycles)| {
            end += cycles;
            (cycle < end).then_some(purpose)
        })
    }
}
