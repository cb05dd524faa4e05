//! The program around the game: keys, pads, pacing, options, files and the real window.

mod allocation;
#[allow(dead_code, reason = "only its packs are used here")]
#[path = "../common/arena.rs"]
mod arena;
mod attention;
#[cfg(unix)]
mod completions;
#[path = "../common/crash.rs"]
mod crash;
mod crashes;
#[cfg(feature = "desktop")]
#[path = "../common/desktop.rs"]
mod desktop;
mod fixtures;
mod harness;
#[cfg(target_os = "linux")]
mod launcher;
mod moving;
mod options;
mod pacing;
#[path = "../common/packs.rs"]
mod packs;
mod pad_models;
mod pads;
mod program;
#[path = "../common/programs.rs"]
mod programs;
#[cfg(feature = "desktop")]
mod real_window;
mod rebinding;
mod reloading;
mod rewind;
mod saves;
mod settings;
mod tools;
mod viewport;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod wayland;
