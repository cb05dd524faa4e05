//! Turns a read-only world and its events into register writes: scroll, sprites, text and sound.
//!
//! Each frame the presenter paints what it wants to see and compares that with its shadow of video
//! memory. Only the difference is sent, and whatever does not fit in vertical blank waits, so the
//! picture repairs itself after any jump. None of this ever changes the simulation.

mod bar;
mod camera;
mod canvas;
mod comfort;
mod cues;
mod darkness;
mod doorway;
mod field;
mod figures;
mod legend;
mod lighting;
mod map;
mod notice;
mod oam;
pub mod sound;
mod survey;
mod vram;

use arrayvec::ArrayVec;

use crate::content::art::Screen;
use crate::content::{Level, Mood, Pack, Room, Sound};
use crate::nes::{FramePlan, Mask, Scroll, Split};
use crate::sim::{Hero, HeroState, RoomId, RoomState, Slot, World};
use camera::Camera;
use cues::Particle;
use lighting::Lighting;
use oam::Oam;
use sound::Driver;
use vram::Vram;

pub use canvas::Canvas;
pub use comfort::{Comfort, PlayTime};
pub use lighting::FADE_FRAMES;
pub use notice::Notice;

/// Scanlines of the status bar.
pub const BAR_LINES: i32 = 48;

const BACKGROUND: Mask = Mask::BACKGROUND.union(Mask::BACKGROUND_LEFT);
const BOTH_LAYERS: Mask = BACKGROUND.union(Mask::SPRITES).union(Mask::SPRITES_LEFT);

/// The world as one player sees it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub pack: &'a Pack,
    pub world: &'a World,
    pub level: &'a Level,
    pub def: &'a Room,
    pub room: &'a RoomState,
    pub hero: &'a Hero,
    pub comfort: Comfort,
}

impl<'a> View<'a> {
    /// The view of the player in `slot`, if they are playing.
    pub fn new(pack: &'a Pack, world: &'a World, slot: Slot) -> Option<Self> {
        let (room, hero) = world.hero(slot)?;
        let (level, def) = (world.level(pack, room.id.place), world.def(pack, room.id));
        Some(Self { pack, world, level, def, room, hero, comfort: Comfort::default() })
    }

    /// The heroes whose players are looking at this screen, the viewer first.
    pub fn local_heroes(&self) -> impl Iterator<Item = &'a Hero> + Clone + use<'a> {
        let viewer = self.hero;
        let shares = move |it: &&Hero| it.slot != viewer.slot && it.tethered && viewer.tethered;
        std::iter::once(viewer).chain(self.room.heroes.iter().filter(shares))
    }

    /// Whether this is a game of one. Online, the others may just be out of sight.
    fn is_solo(&self) -> bool {
        self.hero.tethered && self.world.heroes().count() == 1
    }

    fn mood(&self) -> Option<&'a Mood> {
        self.level.moods.iter().find(|mood| self.world.progress().holds(&mood.when))
    }
}

/// What is on the screen. When it changes, the new picture loads in the dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Subject {
    Field(RoomId),
    /// A page, told from others by whoever draws it.
    Page(u8),
}

/// The cartridge's drawing and sound code, with what it remembers between frames.
#[derive(Clone, Default)]
pub struct Presenter {
    pub driver: Driver,
    pub notice: Notice,
    vram: Vram,
    lighting: Lighting,
    light: darkness::Light,
    camera: Camera,
    oam: Oam,
    particles: ArrayVec<Particle, 12>,
    subject: Option<Subject>,
    /// Frames left of the low-health warning.
    warning: u8,
    frame: u32,
}

impl Presenter {
    /// Plays one of the pack's stock sounds.
    pub fn play(&mut self, pack: &Pack, sound: Sound) {
        self.driver.play_effect(&pack.soundtrack, pack.sound(sound));
    }

    /// Takes in one tick of the world: call it once after each.
    pub fn observe(&mut self, view: &View) {
        self.camera.follow(view);
        self.react(view);
    }

    /// Describes a frame of play. While `lit` is false the picture fades out.
    pub fn draw_field(&mut self, view: &View, lit: bool, plan: &mut FramePlan) {
        let (pack, subject) = (view.pack, Subject::Field(view.room.id));
        let slides_in = matches!(view.hero.state, HeroState::Crossing { .. })
            && matches!(self.subject, Some(Subject::Field(_)));
        if slides_in {
            self.subject = Some(subject);
        }
        self.begin(subject, plan);
        // A jump within one map changes no subject, but needs the dark as much.
        if view.hero.state == HeroState::Arriving && view.hero.clock == 0 {
            self.lighting.go_dark();
        }

        let corner = self.camera.corner(view);
        self.light.follow(view, !self.lighting.is_dark());
        let light = &self.light;
        let ring = field::paint(&mut self.vram, view, corner, light);
        let mut canvas = Canvas::of_bar(&mut self.vram, pack);
        bar::draw(&mut canvas, view, self.frame);
        self.notice.draw(&mut canvas, notice::BAR_ROWS);
        figures::draw(&mut self.oam, view, corner, light, &self.particles, plan);

        let tileset = &pack.tilesets[view.def.tileset];
        let region = view.mood().and_then(|mood| mood.palettes).unwrap_or(tileset.palettes);
        self.lighting.set_background(pack.rules.bar_palette, region);
        self.lighting.set_sprites(pack.sprites.common_palettes, view.def.cast.palettes);

        let scroll = |x, y| Some(Scroll { x, y });
        let split = |line: i32| Split { line: line as u8, ..Split::default() };
        plan.scroll = Scroll { x: 0, y: field::RING_LINES as u8 };
        plan.background_banks = pack.interface.banks.at(0);
        plan.splits.extend([
            // The ring leaves four rows in one nametable for the bar, and two in the other.
            Split { scroll: scroll(256, field::RING_LINES as u8), ..split(32) },
            // The bar's last row is blank in every bank.
            Split { background_banks: Some(tileset.banks.at(self.frame)), ..split(43) },
            Split { scroll: Some(ring), mask: Some(BOTH_LAYERS), ..split(BAR_LINES) },
        ]);
        let wrap = BAR_LINES + field::RING_LINES - i32::from(ring.y);
        if wrap < crate::nes::HEIGHT as i32 {
            plan.splits.push(Split { scroll: scroll(ring.x, 0), ..split(wrap) });
        }
        let is_leaving =
            view.local_heroes().any(|hero| matches!(hero.state, HeroState::Departing(_)));
        self.finish(pack, lit && !is_leaving, plan);
    }

    /// Describes a frame that is a page of text, under a `backdrop` if it has one. A page with
    /// another `id` than the last loads in the dark.
    pub fn draw_page(
        &mut self,
        pack: &Pack,
        id: u8,
        backdrop: Option<&Screen>,
        lit: bool,
        plan: &mut FramePlan,
        draw: impl FnOnce(&mut Canvas),
    ) {
        self.begin(Subject::Page(id), plan);
        let mut canvas = Canvas::of_page(&mut self.vram, pack);
        draw(&mut canvas);
        self.notice.draw(&mut canvas, notice::PAGE_ROWS);
        plan.background_banks = pack.interface.banks.at(0);
        if let Some(screen) = backdrop {
            canvas.backdrop(screen);
            // The font comes in during the blank row under the picture.
            let line = (screen.rows.len() * 8 + 3) as u8;
            let background_banks = Some(plan.background_banks);
            plan.splits.push(Split { line, background_banks, ..Split::default() });
            plan.background_banks = screen.banks.at(self.frame);
            self.lighting.set_background(pack.rules.bar_palette, screen.palettes);
        } else {
            self.lighting.set_background(pack.rules.bar_palette, Default::default());
        }
        self.finish(pack, lit, plan);
    }

    /// Whether every tile in view reached the console in time for the last frame.
    pub fn is_up_to_date(&self) -> bool {
        self.vram.is_view_current()
    }

    /// Whether the picture is at full brightness.
    pub fn is_lit(&self) -> bool {
        self.lighting.is_full()
    }

    fn begin(&mut self, subject: Subject, plan: &mut FramePlan) {
        plan.clear();
        self.vram.begin_frame();
        if self.subject.replace(subject) != Some(subject) {
            self.lighting.go_dark();
        }
    }

    fn finish(&mut self, pack: &Pack, lit: bool, plan: &mut FramePlan) {
        self.vram.compare();
        self.lighting.step(lit, self.vram.is_view_current());
        self.lighting.upload(plan);
        self.vram.upload(plan);
        if self.lighting.is_dark() {
            plan.splits.clear();
        } else {
            plan.mask = BACKGROUND;
        }
        self.driver.tick(&pack.soundtrack, &mut plan.sound);
        self.frame = self.frame.wrapping_add(1);
    }
}
