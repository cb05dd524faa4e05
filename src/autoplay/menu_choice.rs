//! What the autoplayer opens the pause screen for.

use serde::{Deserialize, Serialize};

use super::view::View;
use crate::content::{Id, Item, Pack};
use crate::sim::{Command, EntryPoint, HeroState, PlayerId, World};

/// An entry of the pause screen that this player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MenuChoice {
    Tool(PlayerId, Id<Item>),
    Charm(PlayerId, Id<Item>),
    /// Going back to this entrance, which puts the place's movables back too.
    Entrance(PlayerId, EntryPoint),
}

impl MenuChoice {
    /// Taking up a tool or putting on a charm, unless the hero has already.
    pub(super) fn to_equip(view: &View, item: Id<Item>) -> Option<Self> {
        let choice = match view.pack.items[item].kind.is_tool() {
            true => Self::Tool(view.hero.player, item),
            false => Self::Charm(view.hero.player, item),
        };
        (!choice.is_made(view.world)).then_some(choice)
    }

    /// What the entry does, for a game that has no pause screen.
    pub fn command(self) -> Command {
        match self {
            Self::Tool(player, item) => Command::Equip(player, item),
            Self::Charm(player, item) => Command::Wear(player, item, true),
            Self::Entrance(player, _) => Command::Entrance(player),
        }
    }

    /// Whether `world` is as the entry leaves it.
    pub fn is_made(self, world: &World) -> bool {
        let hero = |player| world.hero(player).map(|(_, hero)| hero);
        match self {
            Self::Tool(player, item) => hero(player).is_some_and(|it| it.tool == Some(item)),
            Self::Charm(player, item) => world.progress().kit(player).worn.contains(&item),
            Self::Entrance(player, entrance) => hero(player)
                .is_some_and(|it| it.state == HeroState::Arriving && it.entry == entrance),
        }
    }

    pub(super) fn is_valid(self, pack: &Pack) -> bool {
        match self {
            Self::Tool(_, item) | Self::Charm(_, item) => pack.items.has(item),
            Self::Entrance(..) => true,
        }
    }
}
