//! Nestopia, loaded as a libretro core. The declarations follow `libretro.h`.

#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_char, c_uint, c_void};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, mem, ptr, slice};

use emberwick::nes::{HEIGHT, WIDTH};
use libloading::Library;

use crate::compare::Emulator;

const GET_SYSTEM_DIRECTORY: c_uint = 9;
const SET_PIXEL_FORMAT: c_uint = 10;
const GET_VARIABLE: c_uint = 15;
const XRGB8888: c_uint = 1;

const OPTIONS: [(&CStr, &CStr); 5] = [
    (c"nestopia_palette", c"raw"),
    (c"nestopia_overscan_v", c"disabled"),
    (c"nestopia_overscan_h", c"disabled"),
    (c"nestopia_nospritelimit", c"disabled"),
    (c"nestopia_favored_system", c"ntsc"),
];

#[repr(C)]
struct Variable {
    key: *const c_char,
    value: *const c_char,
}

#[repr(C)]
struct GameInfo {
    path: *const c_char,
    data: *const u8,
    size: usize,
    meta: *const c_char,
}

/// The core keeps its state in globals, so only one test may hold it at a time.
static CORE_IN_USE: Mutex<()> = Mutex::new(());

thread_local! {
    // The callbacks take no context, and run on the thread that calls `retro_run`.
    static PIXELS: RefCell<Vec<u16>> = const { RefCell::new(Vec::new()) };
    static IS_WATCHED: Cell<bool> = const { Cell::new(true) };
    static SAMPLES: RefCell<Vec<i16>> = const { RefCell::new(Vec::new()) };
}

pub struct Nestopia {
    core: Library,
    pixels: Vec<u16>,
    /// The latest frame's sound, at 48 kHz.
    pub samples: Vec<i16>,
    _turn: MutexGuard<'static, ()>,
}

impl Nestopia {
    /// # Safety
    /// `F` must be the type that `libretro.h` gives to `name`.
    unsafe fn function<F: Copy>(&self, name: &str) -> F {
        *unsafe { self.core.get(name) }.expect("not a libretro core")
    }

    /// # Safety
    /// `name` must take and return nothing.
    unsafe fn call(&self, name: &str) {
        unsafe { self.function::<extern "C" fn()>(name)() }
    }

    /// # Safety
    /// `name` must take just a callback of this type.
    unsafe fn register(&self, name: &str, callback: *const ()) {
        unsafe { self.function::<extern "C" fn(*const ())>(name)(callback) }
    }
}

impl Emulator for Nestopia {
    const NAME: &str = "Nestopia";

    fn power_on(rom: &[u8]) -> Self {
        let _turn = CORE_IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let path = c"frame_log.nes".as_ptr();
        let game = GameInfo { path, data: rom.as_ptr(), size: rom.len(), meta: ptr::null() };
        // SAFETY: the library is a libretro core, and these are its calls in their required order.
        unsafe {
            let core = Library::new(core_path()).expect("cannot load Nestopia");
            let this = Self { core, pixels: Vec::new(), samples: Vec::new(), _turn };
            this.register("retro_set_environment", environment as _);
            this.call("retro_init");
            this.register("retro_set_video_refresh", video as _);
            this.register("retro_set_audio_sample_batch", audio as _);
            this.register("retro_set_input_poll", poll_input as _);
            this.register("retro_set_input_state", input_state as _);
            let load = this.function::<extern "C" fn(&GameInfo) -> bool>("retro_load_game");
            assert!(load(&game), "Nestopia refused the cartridge");
            this
        }
    }

    fn next_frame(&mut self) -> &[u16] {
        // SAFETY: a game is loaded.
        unsafe { self.call("retro_run") };
        PIXELS.with_borrow_mut(|pixels| self.pixels = mem::take(pixels));
        self.samples = SAMPLES.take();
        assert_eq!(self.pixels.len(), WIDTH * HEIGHT, "Nestopia cropped or skipped a frame");
        &self.pixels
    }

    /// The core still makes its picture and sound, but they are not copied out.
    fn skip_frame(&mut self) {
        IS_WATCHED.set(false);
        // SAFETY: a game is loaded.
        unsafe { self.call("retro_run") };
        IS_WATCHED.set(true);
    }
}

impl Drop for Nestopia {
    fn drop(&mut self) {
        // SAFETY: the core was initialised, and is not used again.
        unsafe {
            self.call("retro_unload_game");
            self.call("retro_deinit");
        }
    }
}

/// `EMBERWICK_NESTOPIA`, or else where Linux distributions install the core.
fn core_path() -> PathBuf {
    if let Some(path) = std::env::var_os("EMBERWICK_NESTOPIA") {
        return path.into();
    }
    let by_architecture = fs::read_dir("/usr/lib").into_iter().flatten().flatten();
    (by_architecture.map(|entry| entry.path()).chain(["/usr/lib".into(), "/usr/lib64".into()]))
        .map(|folder| folder.join("libretro/nestopia_libretro.so"))
        .find(|path| path.exists())
        .expect("install libretro-nestopia, or set EMBERWICK_NESTOPIA to the core's path")
}

unsafe extern "C" fn environment(command: c_uint, data: *mut c_void) -> bool {
    // SAFETY: each command comes with a pointer to the type that it is cast to.
    unsafe {
        match command {
            GET_SYSTEM_DIRECTORY => {
                *data.cast::<*const c_char>() = c".".as_ptr();
                true
            }
            SET_PIXEL_FORMAT => *data.cast::<c_uint>() == XRGB8888,
            GET_VARIABLE => {
                let variable = &mut *data.cast::<Variable>();
                let option = OPTIONS.iter().find(|(key, _)| *key == CStr::from_ptr(variable.key));
                variable.value = option.map_or(ptr::null(), |(_, value)| value.as_ptr());
                option.is_some()
            }
            _ => false,
        }
    }
}

unsafe extern "C" fn video(data: *const u32, width: c_uint, height: c_uint, pitch: usize) {
    // The raw palette spreads hue over red, brightness over green and emphasis over blue.
    let index =
        |pixel: &u32| (pixel >> 20 & 15 | (pixel >> 14 & 3) << 4 | (pixel >> 5 & 7) << 6) as u16;
    PIXELS.with_borrow_mut(|pixels| {
        for y in 0..if data.is_null() || !IS_WATCHED.get() { 0 } else { height as usize } {
            // SAFETY: the core passes `height` rows of `width` pixels, `pitch` bytes apart.
            let row = unsafe { slice::from_raw_parts(data.byte_add(y * pitch), width as usize) };
            pixels.extend(row.iter().map(index));
        }
    });
}

unsafe extern "C" fn audio(stereo: *const [i16; 2], count: usize) -> usize {
    // SAFETY: the core passes `count` pairs of samples.
    let stereo = unsafe { slice::from_raw_parts(stereo, count) };
    if IS_WATCHED.get() {
        SAMPLES.with_borrow_mut(|samples| samples.extend(stereo.iter().map(|[left, _]| left)));
    }
    count
}

extern "C" fn poll_input() {}

extern "C" fn input_state(_port: c_uint, _device: c_uint, _index: c_uint, _id: c_uint) -> i16 {
    0
}
