//! Decides when a client reconnects, and when it stops trying.
//!
//! A transport's retries back off, and cannot succeed once the host has restarted. So when a
//! connection stalls, a second is opened beside it, and the host moves the player to that one.

use super::DisconnectReason;

/// Frames between one attempt to connect and the next.
const PAUSE: u32 = 15;
/// The same, after a host has said that it has had too many attempts.
const BUSY_PAUSE: u32 = 300;
/// Frames for which a host that was stopped is given to start again: 15 seconds.
const RESTART: u32 = 900;

#[derive(Clone, Debug, Default)]
pub struct Rejoin {
    /// Whether a host has ever answered. Until then, silence most likely means a wrong address.
    was_answered: bool,
    has_joined: bool,
    /// Frames until the next attempt may start.
    pause: u32,
    /// Frames since the host said that it was stopping.
    stopped: Option<u32>,
}

impl Rejoin {
    /// Advances one frame, and says whether to try to connect. That `is_needed` if no attempt is
    /// under way, and the connection has ended or [is down](super::Client::is_cut_off).
    pub fn frame(&mut self, is_needed: bool) -> Result<bool, DisconnectReason> {
        self.pause = self.pause.saturating_sub(1);
        self.stopped = self.stopped.map(|frames| frames + 1);
        if self.stopped > Some(RESTART) {
            return Err(DisconnectReason::Closed);
        }
        Ok(is_needed && self.pause == 0)
    }

    /// Notes that a connection has delivered its first snapshot.
    pub fn joined(&mut self) {
        *self = Self { was_answered: true, has_joined: true, ..Self::default() };
    }

    /// Notes that a connection has ended. It is an error if trying again would not help.
    pub fn ended(&mut self, why: DisconnectReason) -> Result<(), DisconnectReason> {
        self.pause = match why {
            DisconnectReason::Lost | DisconnectReason::Silent | DisconnectReason::Replaced => PAUSE,
            DisconnectReason::Unreachable if self.was_answered => PAUSE,
            DisconnectReason::Busy if self.has_joined => BUSY_PAUSE,
            DisconnectReason::Stopped => {
                self.stopped = Some(0);
                PAUSE
            }
            // Trying again would only use up the guesses of everyone at this address.
            DisconnectReason::WrongCode if self.has_joined => {
                return Err(DisconnectReason::NewCode);
            }
            _ => return Err(why),
        };
        self.was_answered = true;
        Ok(())
    }

    /// Whether the host said that it was stopping, and has not been joined since.
    pub fn has_host_stopped(&self) -> bool {
        self.stopped.is_some()
    }
}
