//! The APU against the hardware's formulas, the music format, the driver and the soundtrack.

mod channels;
mod driver;
mod format;
mod listen;
mod output;
mod soundtrack;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod speakers;
mod tools;
