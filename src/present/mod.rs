//! Turns a read-only world and its events into register writes: scroll, sprites, text and sound.
//!
//! Each frame the presenter paints what it wants to see and compares that with its shadow of video
//! memory. Only the difference is sent, and whatever does not fit in vertical blank waits, so the
//! picture repairs itself after any jump. None of this ever changes the simulation.

mod area_map;
mod camera;
mod canvas;
mod darkness;
mod dialogue;
mod doorway;
mod dungeon_map;
mod field;
mod field_lines;
mod figures;
mod lamps;
mod lighting;
mod notice;
mod oam;
mod options;
mod outer_bank;
mod page_slots;
mod palettes;
mod particles;
mod reactions;
mod scenery;
mod screen_effects;
mod slide;
pub mod sound;
mod sprite_names;
mod status_bar;
mod tool_changes;
mod vram;
mod world_map;

use serde::{Deserialize, Serialize};

use crate::content::art::Screen;
use crate::content::{Cue, Id, Level, Mood, Pack, ROOM_PIXELS, Room, ScreenEffect, Sound, Xy};
use crate::nes::{Console, FramePlan, Mask, Scroll, Split};
use crate::sim::{Hero, HeroState, PLAYERS, PlayerId, RoomId, RoomState, Stage, World};
use camera::Camera;
use dialogue::Panel;
use field_lines::FieldLines;
use lighting::Lighting;
use oam::Oam;
use palettes::Palettes;
use particles::Particles;
use scenery::{Loading, Scenery};
use screen_effects::ScreenEffects;
use slide::Slide;
use sound::Driver;
use tool_changes::ToolChanges;
use vram::Vram;
use world_map::MapRows;

pub use canvas::Canvas;
pub use notice::Notice;
pub use options::{PlayTime, PresentOptions};
pub use palettes::FADE_FRAMES;

/// Scanlines of the status bar.
pub const BAR_LINES: i32 = 48;
const BAR_SECOND_NAMETABLE_LINE: i32 = 32;
/// Where the font's banks give way to the region's.
const BANK_SWITCH_LINE: i32 = 43;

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
    /// The scene that the hero is watching, with the cues that are running.
    pub scene: Option<(Stage, &'a [Cue])>,
    pub options: PresentOptions,
    /// Who is choosing from the row of tools.
    pub(crate) choosing_tool: Option<PlayerId>,
    /// By player, whether the tool shows overhead.
    pub(crate) raised_tools: [bool; PLAYERS],
}

impl<'a> View<'a> {
    /// The view of `player`, if they are playing.
    pub fn new(pack: &'a Pack, world: &'a World, player: PlayerId) -> Option<Self> {
        let (room, hero) = world.hero(player)?;
        let level = world.level(pack, room.id.place);
        let def = world.def(pack, room.id);
        let scene = world.scene_of(pack, player);
        Some(Self {
            pack,
            world,
            level,
            def,
            room,
            hero,
            scene,
            options: PresentOptions::default(),
            choosing_tool: None,
            raised_tools: [false; PLAYERS],
        })
    }

    /// The heroes whose players are looking at this screen, the viewer first.
    pub(crate) fn local_heroes(&self) -> impl Iterator<Item = &'a Hero> + Clone + use<'a> {
        let viewer = self.hero;
        let shares = move |it: &&Hero| it.player != viewer.player && it.tethered && viewer.tethered;
        std::iter::once(viewer).chain(self.room.heroes.iter().filter(shares))
    }

    /// Whether this is a game of one. Online, the others may just be out of sight.
    fn is_solo(&self) -> bool {
        self.hero.tethered && self.world.heroes().count() == 1
    }

    fn mood(&self) -> Option<&'a Mood> {
        self.world.progress().mood(self.level)
    }

    fn is_dark(&self) -> bool {
        self.world.progress().is_dark(self.level, self.def)
    }
}

const MAX_LIGHT_WAITS: u8 = 3;

/// What is on the screen. When it changes, the new picture loads in the dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Content {
    Field(RoomId),
    /// A page of text, with the id that its caller gave.
    Page(u8),
}

/// The cartridge's drawing and sound code, with what it remembers between frames.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Presenter {
    pub driver: Driver,
    #[serde(skip)]
    pub notice: Notice,
    /// The game's own line over the status bar, set before each frame. A notice covers it.
    #[serde(skip)]
    pub(crate) caption: Option<&'static str>,
    vram: Vram,
    palettes: Palettes,
    light: darkness::Light,
    /// Frames in a row for which `light` has been held back.
    light_waits: u8,
    camera: Camera,
    slide: Slide,
    effects: ScreenEffects,
    lighting: Lighting,
    loading: Loading,
    oam: Oam,
    particles: Particles,
    lamp_run: lamps::LampRun,
    tool_changes: ToolChanges,
    map_rows: MapRows,
    content: Option<Content>,
    /// Frames left of the low-health warning.
    warning: u8,
    frame: u32,
}

impl Presenter {
    /// Plays one of the pack's required sounds.
    pub fn play(&mut self, pack: &Pack, sound: Sound) {
        self.driver.play_effect(&pack.soundtrack, pack.sound(sound));
    }

    /// Runs a screen effect from its beginning, for its own length.
    fn start_screen_effect(&mut self, effect: Id<ScreenEffect>) {
        self.effects.start(effect);
    }

    /// Takes in one tick of the world: call it once after each.
    pub(crate) fn observe(&mut self, view: &View) {
        self.camera.follow(view);
        self.effects.tick();
        self.react(view);
    }

    /// Describes a frame of play. While `lit` is false the picture fades out.
    pub(crate) fn draw_field(&mut self, view: &View, lit: bool, plan: &mut FramePlan) {
        let pack = view.pack;
        if self.tool_changes.follow(view, self.palettes.is_full()) && view.choosing_tool.is_none() {
            self.play(pack, Sound::MenuMove);
        }
        let view = &View { raised_tools: self.tool_changes.raised(view), ..*view };
        let content = Content::Field(view.room.id);
        self.effects.follow(view);
        let cuts = self.slide.follow(view, !Scenery::is_in(view, self.effects.running()));
        let is_sliding = self.slide.is_sliding(view);
        if is_sliding && matches!(self.content, Some(Content::Field(_))) {
            self.content = Some(content);
        }
        self.begin(content, plan);
        // A jump within one map keeps the same room, but its tiles must load in the dark too.
        if cuts || view.hero.state == HeroState::Arriving && view.hero.clock == 0 {
            self.palettes.go_dark();
        }

        let corner = self.corner(view);
        let last_light = self.light.clone();
        self.light.follow(view, !self.palettes.is_dark());
        let scenery = Scenery::of(view, self.effects.running(), corner);
        let large_actor = scenery.large_actor.as_ref();
        self.lighting.follow(view, self.effects.running(), large_actor, self.palettes.is_dark());
        let is_struck = self.lighting.is_figure_struck();
        let paint = |vram: &mut Vram, light: &darkness::Light| {
            let ring = field::paint(vram, view, corner, light, &scenery, is_sliding);
            (ring, large_actor.map_or(0, |it| field::paint_large_actor(vram, view, it, is_struck)))
        };
        let (ring, figure_line) = paint(&mut self.vram, &self.light);
        let mut canvas = Canvas::of_bar(&mut self.vram, pack);
        let panel = Panel::of(view);
        match panel {
            Some(panel) => panel.draw(&mut canvas, view.world.progress().gold, self.frame),
            None => status_bar::draw(&mut canvas, view),
        }
        if let Some(caption) = self.caption {
            notice::draw_lines(&mut canvas, notice::BAR_ROWS, &[caption]);
        }
        self.notice.draw(&mut canvas, notice::BAR_ROWS);
        // The edge of the light can wait for a quieter frame, as scrolling and text cannot.
        let may_wait = self.palettes.is_full() && self.light_waits < MAX_LIGHT_WAITS;
        if may_wait && self.light != last_light && !self.vram.fits_beside_palettes() {
            self.light = last_light;
            self.light_waits += 1;
            paint(&mut self.vram, &self.light);
        } else {
            self.light_waits = 0;
        }
        let light = &self.light;
        figures::draw(&mut self.oam, view, corner, light, self.particles.playing(), panel, plan);

        let tileset = &pack.tilesets[view.def.tileset];
        let region = view.room.staging.palettes(pack).or(view.mood().and_then(|it| it.palettes));
        let region = region.unwrap_or(tileset.palettes);
        let fade = view.scene.map_or(0, |(stage, _)| stage.fade);
        self.palettes.shade_field(fade, Stage::FADE_FRAMES);
        // With only the sprites on, which are black by then, not even the bar's colours are left.
        let layers =
            if fade == Stage::FADE_FRAMES { BOTH_LAYERS - BACKGROUND } else { BOTH_LAYERS };
        self.palettes.set_background(pack.rules.bar_palette, region);
        self.palettes.set_sprites(pack.sprites.common_palettes, view.def.sprites.palettes);
        self.palettes.recolouring = self.lighting.recolouring(pack);
        let is_leaving =
            view.local_heroes().any(|hero| matches!(hero.state, HeroState::Departing(_)));
        self.upload(lit && !is_leaving, plan);

        let running = self.effects.running();
        let lines = FieldLines {
            view,
            corner,
            ring,
            layers,
            banks: tileset.banks.at(self.frame),
            scenery: &scenery,
            figure_line,
            waving: if is_sliding || view.options.less_flashing { &[] } else { running },
            tints: self.lighting.tints(pack, running, corner.y..corner.y + ROOM_PIXELS.y),
            hidden_rows: self.loading.follow(&scenery, self.vram.is_view_current()),
        };
        plan.scroll = Scroll { x: 0, y: field::RING_LINES as u8 };
        plan.background_banks = self.vram.pages.banks(0, &pack.interface);
        if let Some(panel) = panel {
            panel.add_splits(plan);
            lines.add_splits(panel.bank_line(), panel.bottom(), plan);
        } else {
            // The ring leaves four rows in one nametable for the bar, and two in the other.
            let scroll = Some(Scroll { x: 256, ..plan.scroll });
            plan.splits.push(Split {
                line: BAR_SECOND_NAMETABLE_LINE as u8,
                scroll,
                ..Split::default()
            });
            // The bar's last row is blank in every bank.
            lines.add_splits(BANK_SWITCH_LINE, BAR_LINES, plan);
        }
        self.finish(pack, plan);
    }

    /// Describes a frame that is a page of text, under a `backdrop` if it has one. A page with
    /// another `id` than the last loads in the dark.
    pub(crate) fn draw_page(
        &mut self,
        pack: &Pack,
        id: u8,
        backdrop: Option<&Screen>,
        lit: bool,
        plan: &mut FramePlan,
        draw: impl FnOnce(&mut Canvas),
    ) {
        self.begin(Content::Page(id), plan);
        self.palettes.shade_field(0, 1);
        let mut canvas = Canvas::of_page(&mut self.vram, pack);
        draw(&mut canvas);
        self.notice.draw(&mut canvas, notice::PAGE_ROWS);
        if let Some(screen) = backdrop {
            canvas.backdrop(screen);
        }
        let map_hero = canvas.map_hero;
        let world_map = pack.world_map.as_ref();
        let first_row = backdrop.map_or(0, |screen| screen.rows.len());
        plan.background_banks = self.vram.pages.banks(first_row, &pack.interface);
        if let Some(screen) = backdrop {
            // The font comes in during the blank row under the picture.
            let line = (screen.rows.len() * 8 + 3) as u8;
            let background_banks = Some(plan.background_banks);
            plan.splits.push(Split { line, background_banks, ..Split::default() });
            plan.background_banks = screen.banks.at(self.frame);
            self.palettes.set_background(pack.rules.bar_palette, screen.palettes);
        } else {
            // The map's colours are set on every page, since they could only creep in on a lit one.
            let palettes = world_map.map_or_else(Default::default, |map| map.palettes);
            self.palettes.set_background(pack.rules.bar_palette, palettes);
        }
        if map_hero.is_some() {
            self.palettes.set_sprites(pack.sprites.common_palettes, Default::default());
        }
        self.upload(lit, plan);
        self.map_rows.follow(map_hero.is_some(), self.vram.is_view_current());
        if let Some(hero) = map_hero.filter(|_| self.map_rows.shows_map()) {
            figures::draw_on_map(&mut self.oam, pack, hero, plan);
        }
        if backdrop.is_some() || !self.map_rows.add_splits(world_map, self.frame, plan) {
            self.vram.pages.add_splits(first_row, &pack.interface, plan);
        }
        self.finish(pack, plan);
    }

    /// Whether every tile in view reached the console in time for the last frame.
    pub fn is_up_to_date(&self) -> bool {
        self.vram.is_view_current()
    }

    /// Whether rows of the field were kept black, since a large figure or a band has come or gone and
    /// their tiles have yet to arrive.
    pub fn is_hiding_rows(&self) -> bool {
        self.loading.is_hiding_rows()
    }

    /// Whether the picture is at full brightness.
    pub fn is_lit(&self) -> bool {
        self.palettes.is_full()
    }

    /// Whether frames can be drawn on from it under `pack`.
    pub(crate) fn is_valid(&self, pack: &Pack) -> bool {
        self.driver.is_valid(&pack.soundtrack)
            && self.palettes.is_valid()
            && self.light.is_valid()
            && self.camera.is_valid()
            && self.effects.is_valid(pack)
            && self.lighting.is_valid(pack)
            && self.particles.is_valid(pack)
    }

    /// Goes on from `saved`, which must be valid, but keeps its own notice and volumes. The shadows
    /// of what was sent are not saved: they are read from `console`, which is from the same state.
    pub(crate) fn restore(&mut self, saved: Self, console: &Console) {
        self.driver.restore(saved.driver, console);
        *self = Self { driver: self.driver.clone(), notice: self.notice.clone(), ..saved };
        self.vram.read_shadow(console.nametables());
        self.palettes.shadow = *console.palette();
    }

    /// The pixel of the room that is at the top left of the field.
    fn corner(&self, view: &View) -> Xy {
        if self.slide.is_cut() { Xy::ZERO } else { self.camera.corner(view) }
    }

    fn begin(&mut self, content: Content, plan: &mut FramePlan) {
        plan.clear();
        self.vram.begin_frame();
        if self.content.replace(content) != Some(content) {
            self.palettes.go_dark();
        }
    }

    fn upload(&mut self, lit: bool, plan: &mut FramePlan) {
        self.vram.compare();
        self.palettes.step(lit, self.vram.is_view_current());
        self.palettes.upload(plan);
        self.vram.upload(plan);
    }

    fn finish(&mut self, pack: &Pack, plan: &mut FramePlan) {
        if self.palettes.is_dark() {
            plan.splits.clear();
        } else {
            plan.mask = BACKGROUND;
        }
        outer_bank::select(&pack.rom, plan);
        self.driver.tick(&pack.soundtrack, &mut plan.sound);
        self.frame = self.frame.wrapping_add(1);
    }
}
