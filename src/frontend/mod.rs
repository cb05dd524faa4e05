//! All that any program needs to run the game: the frame loop, controls, pacing, rewinding and when
//! to save. It has no thread, file or clock: a program gives it a [`Storage`] and a [`Transport`].

pub mod attention;
pub mod colours;
pub mod controls;
mod crash_log;
mod frame_loop;
mod link;
mod online;
pub mod pacing;
mod replay_player;
mod saving;
mod storage;
mod time_control;
mod transport;
mod uplink;
pub mod viewport;

pub use crash_log::{CrashLog, CrashWriter};
pub use frame_loop::{Frontend, Start};
pub use link::Link;
pub use storage::Storage;
pub use time_control::TimeControl;
pub use transport::{Connection, HostedGame, Received, Traffic, Transport};
