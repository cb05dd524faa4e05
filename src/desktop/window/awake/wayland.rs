//! The idle-inhibit protocol, for compositors such as sway that have no screen saver on D-Bus.
//!
//! An inhibitor belongs to a surface that is on show. winit's cannot be reached without unsafe
//! code, so this shows one of its own: a single clear pixel that takes no input.

use std::os::fd::AsFd;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_buffer::WlBuffer;
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_region::WlRegion;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_shm::{Format, WlShm};
use wayland_client::protocol::wl_shm_pool::WlShmPool;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols::wp::idle_inhibit::zv1::client::{
    zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1, zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1,
};
use wayland_protocols_wlr::layer_shell::v1::client::{
    zwlr_layer_shell_v1::{Layer, ZwlrLayerShellV1},
    zwlr_layer_surface_v1::{self, Anchor, ZwlrLayerSurfaceV1},
};

use crate::desktop::desktop_entry::APP_ID;

/// How often events are read, so that they do not pile up.
const PERIOD: Duration = Duration::from_secs(5);
const PIXEL_BYTES: u8 = 4;

pub fn inhibit(held: &Receiver<()>) -> Result<()> {
    let connection = Connection::connect_to_env()?;
    let (globals, mut queue) = registry_queue_init::<Client>(&connection)?;
    let handle = &queue.handle();
    let compositor: WlCompositor = globals.bind(handle, 1..=1, ())?;
    let memory: WlShm = globals.bind(handle, 1..=1, ())?;
    let shell: ZwlrLayerShellV1 = globals.bind(handle, 1..=1, ())?;
    let manager: ZwpIdleInhibitManagerV1 = globals.bind(handle, 1..=1, ())?;

    let surface = compositor.create_surface(handle, ());
    surface.set_input_region(Some(&compositor.create_region(handle, ())));
    // This layer is under a fullscreen window, which can then still go straight to the display.
    let layer = shell.get_layer_surface(&surface, None, Layer::Top, APP_ID.into(), handle, ());
    layer.set_size(1, 1);
    layer.set_anchor(Anchor::Top | Anchor::Left);
    surface.commit();
    queue.roundtrip(&mut Client)?;

    let file = tempfile::tempfile()?;
    file.set_len(PIXEL_BYTES.into())?;
    let pool = memory.create_pool(file.as_fd(), PIXEL_BYTES.into(), handle, ());
    let pixel = pool.create_buffer(0, 1, 1, PIXEL_BYTES.into(), Format::Argb8888, handle, ());
    surface.attach(Some(&pixel), 0, 0);
    surface.commit();
    let inhibitor = manager.create_inhibitor(&surface, handle, ());
    loop {
        queue.roundtrip(&mut Client)?;
        if held.recv_timeout(PERIOD) == Err(RecvTimeoutError::Disconnected) {
            inhibitor.destroy();
            queue.roundtrip(&mut Client)?;
            return Ok(());
        }
    }
}

struct Client;

impl Dispatch<ZwlrLayerSurfaceV1, ()> for Client {
    fn event(
        _: &mut Self,
        layer: &ZwlrLayerSurfaceV1,
        event: zwlr_layer_surface_v1::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let zwlr_layer_surface_v1::Event::Configure { serial, .. } = event {
            layer.ack_configure(serial);
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Client {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Client: ignore WlBuffer);
delegate_noop!(Client: ignore WlShm);
delegate_noop!(Client: ignore WlSurface);
delegate_noop!(Client: WlCompositor);
delegate_noop!(Client: WlRegion);
delegate_noop!(Client: WlShmPool);
delegate_noop!(Client: ZwlrLayerShellV1);
delegate_noop!(Client: ZwpIdleInhibitManagerV1);
delegate_noop!(Client: ZwpIdleInhibitorV1);
