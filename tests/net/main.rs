//! Online play: the state machines on a simulated link, then real sockets on loopback.

#[cfg(unix)]
#[path = "../common/crash.rs"]
mod crash;
mod guards;
mod loopback;
mod menus;
mod party;
mod places;
mod prediction;
#[cfg(unix)]
mod processes;
mod table;
