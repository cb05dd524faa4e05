//! Online play: the state machines on a simulated link, then real sockets on loopback.

mod addresses;
mod charms;
#[cfg(unix)]
#[path = "../common/crash.rs"]
mod crash;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "only its processes are used here")]
#[path = "../common/desktop.rs"]
mod desktop;
#[path = "../common/examples.rs"]
mod examples;
mod guards;
mod identity;
mod loopback;
mod menus;
mod outages;
#[path = "../common/packs.rs"]
mod packs;
mod party;
mod places;
mod prediction;
#[cfg(unix)]
mod processes;
#[path = "../common/programs.rs"]
mod programs;
mod rejoining;
mod relay;
#[path = "../common/scale.rs"]
mod scale;
#[cfg(target_os = "linux")]
mod scenes;
mod signals;
mod simulation;
mod tour;
