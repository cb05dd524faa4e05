//! The window's layout, and the tabs that show the PPU.

use egui::{CentralPanel, Context, RichText, ScrollArea, SidePanel, TextStyle, Ui};

use super::texture_cache::{HIGHLIGHT, TextureCache, tint};
use crate::content::Rect;
use crate::frontend::Frontend;
use crate::frontend::TimeControl;
use crate::inspect::dump::DEFAULT_LINE;
use crate::inspect::views::{Nametables, OAM_CELL, Patterns, Viewer};
use crate::inspect::{Budget, Layers, Overlay, Purpose, Shape, describe};
use crate::nes::timing::VBLANK_CYCLES;
use crate::nes::{Access, HEIGHT, WIDTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tab {
    Pixel,
    Patterns,
    Nametables,
    Sprites,
    Timeline,
    Budget,
    Sound,
    Story,
}

/// All that the user has set. It outlives the window.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Choices {
    pub tab: Tab,
    /// With `line`, the chosen pixel.
    pub column: usize,
    pub line: usize,
    pub sprite: Option<usize>,
    pub layers: Layers,
    pub overlays: Vec<Overlay>,
    /// What a row of the Story tab must hold.
    pub filter: String,
    patterns: Patterns,
    nametables: Nametables,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            tab: Tab::Pixel,
            column: WIDTH / 2,
            line: DEFAULT_LINE,
            sprite: None,
            layers: Layers::default(),
            overlays: Vec::new(),
            filter: String::new(),
            patterns: Patterns { dims_unused: true, ..Patterns::default() },
            nametables: Nametables {
                is_as_shown: true,
                has_windows: true,
                ..Nametables::default()
            },
        }
    }
}

/// What one drawing of the window works with.
pub(super) struct Panels<'a> {
    pub viewer: Viewer<'a>,
    pub choices: &'a mut Choices,
    pub textures: &'a mut TextureCache,
    pub time: &'a mut TimeControl,
    pub frontend: &'a mut Frontend,
}

impl Panels<'_> {
    pub fn show(&mut self, context: &Context) {
        let widths = 280.0..=context.content_rect().width() / 2.0;
        SidePanel::left("picture").width_range(widths).default_width(530.0).show(context, |ui| {
            ui.add_space(6.0);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.picture(ui));
        });
        CentralPanel::default().show(context, |ui| {
            ui.horizontal_wrapped(|ui| {
                use Tab::*;
                for tab in [Pixel, Patterns, Nametables, Sprites, Timeline, Budget, Sound, Story] {
                    let name = RichText::new(format!("{tab:?}")).size(15.0);
                    ui.selectable_value(&mut self.choices.tab, tab, name);
                }
            });
            ui.separator();
            let tab = self.choices.tab;
            ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).show(ui, |ui| match tab {
                Tab::Pixel => self.pixel(ui),
                Tab::Patterns => self.patterns(ui),
                Tab::Nametables => self.nametables(ui),
                Tab::Sprites => self.sprites(ui),
                Tab::Timeline => self.timeline(ui),
                Tab::Budget => self.budget(ui),
                Tab::Sound => self.sound(ui),
                Tab::Story => self.story(ui),
            });
        });
    }

    fn patterns(&mut self, ui: &mut Ui) {
        let Self { viewer, choices: Choices { patterns: how, .. }, textures, .. } = self;
        ui.label("Palette RAM. Click a palette to see the tiles under it.");
        let hung = textures.hang(ui, "palette", 2.0, || viewer.palette());
        let entry_at = |x: usize, y: usize| (y / 16 * 16 + x / 16) as u8;
        hung.explain([16, 16], |x, y| Some(viewer.describe_entry(entry_at(x, y))));
        how.palette = hung.pressed().map(|[x, y]| entry_at(x, y) / 4).or(how.palette);
        if let Some(palette) = how.palette.map(i32::from) {
            hung.mark(
                &Shape::Frame(Rect::new(palette % 4 * 64, palette / 4 * 16, 64, 16)),
                HIGHLIGHT,
            );
        }
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut how.is_whole_rom, false, "Mapped on this scanline");
            ui.selectable_value(&mut how.is_whole_rom, true, "Every bank");
            ui.separator();
            ui.selectable_value(&mut how.palette, None, "Greys");
            ui.checkbox(&mut how.is_tall, "8×16");
            ui.checkbox(&mut how.dims_unused, "Dim unused");
            ui.checkbox(&mut how.is_numbered, "Numbers");
        });
        let hung = textures.hang(ui, "patterns", 5.0, || viewer.patterns(*how));
        hung.explain([8, 8], |x, y| viewer.describe_pattern(*how, x, y));
    }

    fn nametables(&mut self, ui: &mut Ui) {
        let Self { viewer, choices: Choices { nametables: how, .. }, textures, .. } = self;
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut how.has_windows, "Scroll windows");
            ui.checkbox(&mut how.has_tile_grid, "Tile grid");
            ui.checkbox(&mut how.has_attribute_grid, "Attribute grid");
            ui.checkbox(&mut how.is_as_shown, "Each window under its own banks");
        });
        let hung = textures.hang(ui, "nametables", 4.0, || viewer.nametables(*how));
        hung.explain([8, 8], |x, y| Some(viewer.describe_name(*how, x, y)));
        for band in viewer.capture.bands() {
            let first = band.lines.start;
            let last = band.lines.end - 1;
            ui.monospace(format!(
                "Lines {first:3} to {last:3} scroll to {:3}, {:3}",
                band.x, band.y
            ));
        }
    }

    fn sprites(&mut self, ui: &mut Ui) {
        let Self { viewer, choices, textures, .. } = self;
        let capture = viewer.capture;
        let number_at = |x: usize, y: usize| y / OAM_CELL[1] * 16 + x / OAM_CELL[0];
        let hung = textures.hang(ui, "oam", 3.0, || viewer.oam());
        hung.explain(OAM_CELL, |x, y| Some(viewer.describe_oam_entry(number_at(x, y))));
        choices.sprite = hung.pressed().map(|[x, y]| number_at(x, y)).or(choices.sprite);
        ui.label("Sprites on each line, against the limit of 8. Those that are dropped are red.");
        ui.horizontal_top(|ui| {
            let hung = textures.hang(ui, "load", 1.0, || viewer.sprite_load());
            hung.scanline(choices.line);
            hung.explain([WIDTH * 2, 1], |_, y| {
                let name = |(number, is_dropped)| {
                    let fate = if is_dropped { ", dropped" } else { "" };
                    format!("\n{number:2} {}{fate}", capture.owner(number))
                };
                Some(format!("Line {y}{}", capture.sprites_on(y).map(name).collect::<String>()))
            });
            choices.line = hung.pressed().map_or(choices.line, |[_, y]| y);
            ui.vertical(|ui| {
                ui.style_mut().override_text_style = Some(TextStyle::Monospace);
                ui.spacing_mut().button_padding.x = 0.0;
                ui.strong(Viewer::OAM_HEADING);
                ScrollArea::both()
                    .min_scrolled_height(320.0)
                    .max_height(320.0)
                    .auto_shrink(false)
                    .show(ui, |ui| {
                        for number in 0..capture.oam.len() {
                            ui.selectable_value(
                                &mut choices.sprite,
                                Some(number),
                                viewer.describe_sprite(number),
                            );
                        }
                    });
            });
        });
    }

    fn timeline(&mut self, ui: &mut Ui) {
        let Self { viewer, choices, textures, .. } = self;
        let row = |it: &Access| {
            let line = it.beam.line();
            let dot = it.beam.dot();
            format!("line {line:3} dot {dot:3} cycle {:5}  {}", it.cycle, describe(it))
        };
        ui.horizontal_wrapped(|ui| {
            for (name, colour) in Purpose::ALL.map(Purpose::key) {
                ui.colored_label(tint(colour, u8::MAX), name);
            }
        });
        let hung = textures.hang(ui, "timeline", 4.0, || viewer.timeline());
        hung.scanline(choices.line);
        hung.explain([1, 1], |dot, line| {
            Some(viewer.access_near(dot, line).map_or(format!("line {line} dot {dot}"), row))
        });
        choices.line = hung.pressed().map_or(choices.line, |[_, y]| y.min(HEIGHT - 1));
        let accesses = &viewer.capture.trace.accesses;
        ui.collapsing("Every access, in order", |ui| {
            for access in accesses {
                let colour = tint(Purpose::of(access).key().1, u8::MAX);
                ui.label(RichText::new(row(access)).monospace().color(colour));
            }
        });
    }

    fn budget(&mut self, ui: &mut Ui) {
        let Self { viewer, textures, time, frontend, .. } = self;
        let budget = viewer.capture.budget;
        let budgets = time.budgets();
        ui.heading(format!("Vertical blank: {} of {VBLANK_CYCLES} cycles", budget.total()));
        textures.hang(ui, "bar", 3.0, || budget.bar(TimeControl::REACH));
        ui.add_space(8.0);
        ui.label("The last ten seconds, under the limit in red. Click a frame to go back to it.");
        let hung = textures.hang(ui, "graph", 3.0, || Budget::graph(&budgets, TimeControl::REACH));
        let in_view = (budgets.len() - 1 - time.behind()) as i32;
        hung.mark(&Shape::Block(Rect::new(in_view, 0, 0, i32::from(u8::MAX))), HIGHLIGHT);
        hung.explain([1, u8::MAX.into()], |x, _| {
            Some(format!("{} cycles", budgets.get(x)?.total()))
        });
        if let Some([x, _]) = hung.pressed() {
            time.look_back(frontend, budgets.len().saturating_sub(x + 1));
            time.is_paused = true;
        }
        ui.add_space(8.0);
        for (purpose, cycles) in budget.parts() {
            let (name, colour) = purpose.key();
            ui.label(
                RichText::new(format!("{name:16}{cycles:5}"))
                    .monospace()
                    .color(tint(colour, u8::MAX)),
            );
        }
    }
}
