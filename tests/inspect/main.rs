//! The inspector's views, its hold on time, its window, and `dump`, `render` and `replay --gif`.

mod commands;
#[cfg(feature = "desktop")]
#[path = "../common/desktop.rs"]
#[expect(dead_code, reason = "the window's own tests use the rest")]
mod desktop;
mod formats;
mod frames;
#[path = "../common/packs.rs"]
mod packs;
#[path = "../common/programs.rs"]
mod programs;
#[path = "../packs/shell.rs"]
#[expect(dead_code, reason = "the tests of packs use the rest")]
mod shell;
mod story;
mod time_control;
#[cfg(feature = "desktop")]
mod window;

/// 400 frames of walking about and swinging, from `start`.
fn walk(start: &str) -> String {
    format!("start = {start}\nseed = 7\n\n60 -\n150 up\n1 a\n29 -\n70 right\n1 a\n89 down+left\n")
}
