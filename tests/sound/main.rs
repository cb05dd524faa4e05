//! The APU against the hardware's formulas, the music format, the driver and the soundtrack.

mod channels;
mod driver;
mod format;
mod measure;
mod output;
#[path = "../common/packs.rs"]
mod packs;
#[path = "../common/programs.rs"]
mod programs;
mod soundtrack;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod speakers;
mod tools;
