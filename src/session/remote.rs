//! A session whose world belongs to a host.

use crate::content::Pack;
use crate::net::{Client, Stroke, Wish};
use crate::sim::{Buttons, Command, World};

#[derive(Clone, Debug)]
pub struct Remote {
    pub client: Client,
}

impl Remote {
    /// Plays a frame with `pad`, or at a menu if there is none. A stroke carries one command, and
    /// only the kinds that are a player's own to give.
    pub(super) fn tick(
        &mut self,
        pack: &Pack,
        pad: Option<Buttons>,
        commands: &[Command],
        shown: &mut World,
    ) {
        let wish = commands.iter().find_map(|&command| match command {
            Command::Equip(_, item) => Some(Wish::Equip(item)),
            Command::Text(_, speed) => Some(Wish::Text(speed)),
            Command::Retry(_) => Some(Wish::Retry),
            Command::Entrance(_) => Some(Wish::Entrance),
            Command::Retreat => Some(Wish::Retreat),
            _ => None,
        });
        let stroke = Stroke { wish, ..pad.map_or(Stroke::AWAY, Stroke::from) };
        self.client.frame(pack, stroke, shown);
    }
}
