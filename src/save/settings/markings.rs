//! Where a pad's buttons marked A and B are. Drivers name buttons by position, not by letter.

/// How the four buttons under the right thumb are lettered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Markings {
    /// A or Cross is South, and B or Circle is East: Xbox, PlayStation and most others.
    #[default]
    Xbox,
    /// A is East and B is South.
    Nintendo,
    /// A USB chip that is sold in copies of both the SNES pad and the NES pad. A is East, and B is
    /// South on the first and North on the second.
    NintendoCopy,
    /// A is South and B is West.
    GameCube,
}

impl Markings {
    /// The buttons marked A and B, then the one that dashes, then the one that is left.
    pub(super) fn buttons(self) -> [&'static str; 4] {
        match self {
            Self::Xbox => ["South", "East", "West", "North"],
            Self::Nintendo | Self::NintendoCopy => ["East", "South", "West", "North"],
            Self::GameCube => ["South", "West", "East", "North"],
        }
    }
}
