//! Why a connection ended, or never began.

/// The numbers are sent as QUIC close codes, and are the same in every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DisconnectReason {
    #[error("the player left")]
    Left = 0,
    #[error("the host has another version of the game")]
    Version = 1,
    #[error("that is not the host's code")]
    WrongCode = 2,
    #[error("the host has another pack")]
    Pack = 3,
    #[error("the game is full: it has four players")]
    Full = 4,
    #[error("the host ended the game")]
    Closed = 5,
    #[error("the player's packets made no sense")]
    Malformed = 6,
    #[error("the player sent too many packets")]
    Flooding = 7,
    #[error("nothing reached the host for twenty seconds")]
    Silent = 8,
    #[error("the player has connected again")]
    Replaced = 9,
    #[error("the host has had too many attempts; wait a minute")]
    Busy = 10,
    #[error("no host answers there; check the address and its UDP port")]
    Unreachable = 11,
    #[error("the connection was lost")]
    Lost = 12,
    #[error("the host's packets made no sense")]
    Garbled = 13,
    /// Unlike [`Self::Closed`], from a dedicated host, which may be about to start again.
    #[error("the host has stopped")]
    Stopped = 14,
    #[error("the host has started again with another code")]
    NewCode = 15,
}

impl DisconnectReason {
    /// The reason that a QUIC close `code` stands for.
    pub fn from_code(code: u64) -> Self {
        use DisconnectReason::*;
        let sent = [
            Left, Version, WrongCode, Pack, Full, Closed, Malformed, Flooding, Silent, Replaced,
            Busy, Stopped,
        ];
        sent.into_iter().find(|&it| it as u64 == code).unwrap_or(Lost)
    }
}
