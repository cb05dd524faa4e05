//! What the game's window and the inspector's share: choosing an adapter, and a surface's size.

use std::sync::Arc;

use anyhow::Result;
use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

use crate::save::Settings;

/// A window's surface.
pub struct Target {
    pub pixels: Pixels<'static>,
    /// In real pixels.
    size: [u32; 2],
}

impl Target {
    /// With a texture of this size for a picture. pixels fixes the queue at two pictures.
    pub fn new(
        window: &Arc<Window>,
        [width, height]: [u32; 2],
        mode: wgpu::PresentMode,
    ) -> Result<Self, pixels::Error> {
        // The adapter's own limit is not known yet.
        let size = drawable(window.inner_size().into(), Settings::LARGEST_WINDOW.into());
        let surface = SurfaceTexture::new(size[0], size[1], window.clone());
        let builder = PixelsBuilder::new(width, height, surface).present_mode(mode);
        // With no preference wgpu takes the first adapter, even software Vulkan over a real GPU.
        let power_preference =
            wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower);
        let options = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
        Ok(Self { pixels: builder.request_adapter_options(options).build()?, size })
    }

    /// Follows the window's size as far as the adapter can, and returns the size to draw at.
    pub fn resize(&mut self, window: [u32; 2]) -> Result<[u32; 2]> {
        let size = drawable(window, self.pixels.device().limits().max_texture_dimension_2d);
        if self.size != size {
            self.pixels.resize_surface(size[0], size[1])?;
            self.size = size;
        }
        Ok(size)
    }
}

fn drawable(window: [u32; 2], longest_side: u32) -> [u32; 2] {
    window.map(|length| length.clamp(1, longest_side))
}
