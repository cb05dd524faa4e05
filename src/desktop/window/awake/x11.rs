//! Resets the X server's idle timer, which its own blanking and most screen lockers go by.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::Result;
use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

const PERIOD: Duration = Duration::from_secs(1);

pub fn inhibit(held: &Receiver<()>) -> Result<()> {
    let (connection, _) = x11rb::connect(None)?;
    loop {
        connection.force_screen_saver(ScreenSaver::RESET)?.check()?;
        if held.recv_timeout(PERIOD) == Err(RecvTimeoutError::Disconnected) {
            return Ok(());
        }
    }
}
