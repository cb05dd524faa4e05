//! Draws the picture on a window through pixels, with a scaling pass of our own: theirs has no
//! 8:7, and loses a column at odd widths.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use pixels::wgpu;
use winit::window::Window;

use super::Target;
use crate::frontend::viewport::Viewport;
use crate::nes::{HEIGHT, MasterPalette, Picture, WIDTH};
use crate::save::Settings;

/// The shader's `View`.
type View = [f32; 8];

pub(super) struct Screen {
    pub window: Arc<Window>,
    target: Target,
    pipeline: wgpu::RenderPipeline,
    bindings: wgpu::BindGroup,
    view: wgpu::Buffer,
}

impl Screen {
    pub fn new(window: Arc<Window>) -> Result<Self> {
        // pixels' default prefers FifoRelaxed, which tears on a display that is faster than the
        // game.
        let target = Target::new(&window, [WIDTH as u32, HEIGHT as u32], wgpu::PresentMode::Fifo);
        let target = target.map_err(|error| {
            anyhow!(
                "no graphics adapter can draw here; install a Vulkan or OpenGL driver ({error})"
            )
        })?;
        let pixels = &target.pixels;
        let device = pixels.device();
        let pipeline = pipeline(device, pixels.render_texture_format());
        let view = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<View>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let texture = pixels.texture().create_view(&Default::default());
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[
                entry(0, wgpu::BindingResource::TextureView(&texture)),
                entry(1, wgpu::BindingResource::Sampler(&sampler)),
                entry(2, view.as_entire_binding()),
            ],
        });
        let screen = Self { window, target, pipeline, bindings, view };
        screen.warm_up();
        Ok(screen)
    }

    /// Drivers compile a shader when it first draws. This has that done while the pack loads.
    fn warm_up(&self) {
        let device = self.target.pixels.device();
        let scrap = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d::default(),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: self.target.pixels.render_texture_format(),
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
        });
        let mut encoder = device.create_command_encoder(&Default::default());
        self.draw(&mut begin_pass(&mut encoder, &scrap.create_view(&Default::default())));
        self.target.pixels.queue().submit([encoder.finish()]);
    }

    fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..3, 0..1);
    }

    /// Shows `picture`. This waits if the display is not ready for another.
    pub fn show(
        &mut self,
        picture: &Picture,
        palette: &MasterPalette,
        settings: &Settings,
        size: [u32; 2],
    ) -> Result<()> {
        let size = self.target.resize(size)?;
        picture.to_rgba(palette, self.target.pixels.frame_mut());
        let viewport = Viewport::fit(size, settings);
        let [left, top] = viewport.corner.map(|length| length as f32);
        let [width, height] = viewport.size.map(|length| length as f32);
        let across = width / WIDTH as f32;
        let down = height / viewport.lines as f32;
        let first_line = viewport.first_line as f32;
        let look = f32::from(settings.look as u8);
        let view: View = [left, top, across, down, first_line, look, 0.0, 0.0];
        self.target.pixels.queue().write_buffer(&self.view, 0, bytemuck::bytes_of(&view));
        let shown = self.target.pixels.render_with(|encoder, target, _| {
            let mut pass = begin_pass(encoder, target);
            pass.set_viewport(left, top, width, height, 0.0, 1.0);
            self.draw(&mut pass);
            // On Wayland, this holds back `RedrawRequested` until the compositor wants more.
            self.window.pre_present_notify();
            Ok(())
        });
        forgive(shown)
    }
}

/// A pass that begins by making `target` black.
pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                store: wgpu::StoreOp::Store,
            },
        })],
        ..Default::default()
    })
}

/// The result of showing a picture, less the errors that pass by themselves.
pub fn forgive(shown: Result<(), pixels::Error>) -> Result<()> {
    match shown {
        // The window is changing size or is out of sight; the next picture will do.
        Err(pixels::Error::Surface(wgpu::SurfaceError::Outdated | wgpu::SurfaceError::Timeout)) => {
            Ok(())
        }
        other => Ok(other?),
    }
}

fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::include_wgsl!("screen.wgsl"));
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(format.into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview: None,
        cache: None,
    })
}
