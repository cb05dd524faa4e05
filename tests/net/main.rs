//! Online play: the state machines on a simulated link, then real sockets on loopback.

#[cfg(unix)]
#[path = "../common/crash.rs"]
mod crash;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "only its processes are used here")]
#[path = "../common/desktop.rs"]
mod desktop;
mod guards;
mod loopback;
mod menus;
mod party;
mod places;
mod prediction;
#[cfg(unix)]
mod processes;
#[cfg(target_os = "linux")]
mod signals;
mod table;
