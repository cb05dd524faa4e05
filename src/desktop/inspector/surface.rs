//! A window that egui draws on. pixels only finds it a device and a surface.

use std::sync::Arc;

use anyhow::{Context as _, Result};
use egui::{Context, Event, RawInput, Theme, ViewportId};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use pixels::wgpu::PresentMode;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Window, WindowId};

use crate::desktop::window::{Redraws, Target, attributes, begin_pass, forgive};

pub(super) struct Surface {
    renderer: Renderer,
    target: Target,
    input: egui_winit::State,
    window: Arc<Window>,
    redraws: Redraws,
    is_stale: bool,
    is_covered: bool,
}

impl Surface {
    pub fn open(events: &ActiveEventLoop) -> Result<Self> {
        let attributes = attributes("Emberwick inspector")
            .with_inner_size(LogicalSize::new(1330, 700))
            .with_min_inner_size(LogicalSize::new(900, 400));
        let window = Arc::new(events.create_window(attributes).context("cannot open a window")?);
        // The game's window already waits for the display.
        let target = Target::new(&window, [1, 1], PresentMode::Mailbox)?;
        let pixels = &target.pixels;
        let format = pixels.surface_texture_format();
        let renderer = Renderer::new(
            pixels.device(),
            format,
            RendererOptions { dithering: false, ..Default::default() },
        );
        let context = Context::default();
        context.set_theme(Theme::Dark);
        context.style_mut(|style| {
            style.interaction.tooltip_delay = 0.0;
            style.interaction.show_tooltips_only_when_still = false;
            style.visuals.widgets.noninteractive.fg_stroke.color = egui::Color32::from_gray(200);
        });
        let largest = pixels.device().limits().max_texture_dimension_2d as usize;
        let scale = Some(window.scale_factor() as f32);
        let input =
            egui_winit::State::new(context, ViewportId::ROOT, &window, scale, None, Some(largest));
        let redraws = Redraws::default();
        Ok(Self { renderer, target, input, window, redraws, is_stale: true, is_covered: false })
    }

    pub fn id(&self) -> WindowId {
        self.window.id()
    }

    pub fn handle(&mut self, event: &WindowEvent) {
        // This only answers our own request, and does not mean that anything has changed.
        if *event == WindowEvent::RedrawRequested && !self.redraws.may_present() {
            return self.redraws.asked();
        }
        self.is_stale |= self.input.on_window_event(&self.window, event).repaint;
        if let WindowEvent::Occluded(is_covered) = *event {
            self.is_covered = is_covered;
        }
    }

    /// Whether the desktop is ready for another drawing.
    pub fn may_present(&self) -> bool {
        self.redraws.may_present()
    }

    /// Whether input or an animation has changed what egui would draw.
    pub fn wants_drawing(&self) -> bool {
        self.is_stale || self.input.egui_ctx().has_requested_repaint()
    }

    /// The input up to the first change of a mouse button. A slider misses a click that begins and
    /// ends within one drawing, so the rest waits for the next.
    fn take_input(&mut self) -> RawInput {
        let mut input = self.input.take_egui_input(&self.window);
        let button = input.events.iter().position(|it| matches!(it, Event::PointerButton { .. }));
        let later = button.map(|at| input.events.split_off(at + 1)).unwrap_or_default();
        self.is_stale = !later.is_empty();
        self.input.egui_input_mut().events = later;
        input
    }

    /// Lays out the window with `build`, and shows it, unless it is out of sight.
    pub fn draw(&mut self, build: impl FnMut(&Context)) -> Result<()> {
        let size: [u32; 2] = self.window.inner_size().into();
        if size.contains(&0) || self.is_covered {
            return Ok(());
        }
        let size = self.target.resize(size)?;
        let context = self.input.egui_ctx().clone();
        let output = context.run(self.take_input(), build);
        self.input.handle_platform_output(&self.window, output.platform_output);

        let Self { renderer, target: Target { pixels, .. }, window, redraws, .. } = self;
        let device = pixels.device();
        let queue = pixels.queue();
        let pixels_per_point = output.pixels_per_point;
        for (id, change) in &output.textures_delta.set {
            renderer.update_texture(device, queue, *id, change);
        }
        let meshes = context.tessellate(output.shapes, pixels_per_point);
        let screen = ScreenDescriptor { size_in_pixels: size, pixels_per_point };
        let shown = pixels.render_with(|encoder, target, _| {
            renderer.update_buffers(device, queue, encoder, &meshes, &screen);
            let mut pass = begin_pass(encoder, target).forget_lifetime();
            renderer.render(&mut pass, &meshes, &screen);
            window.pre_present_notify();
            Ok(())
        });
        redraws.presented(window);
        output.textures_delta.free.iter().for_each(|id| renderer.free_texture(id));
        forgive(shown)
    }
}
