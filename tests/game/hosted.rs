//! A world as a host steps it, for tests of partners who are apart.

use std::sync::Arc;

use emberwick::content::Pack;
use emberwick::replay::Setup;
use emberwick::save::Save;
use emberwick::sim::{Buttons, Command, Hero, HeroState, Input, World};

use crate::arena::NONE;

/// A world with no menus, in which each player has a screen of their own.
#[derive(Clone)]
pub struct Party {
    pub pack: Arc<Pack>,
    pub world: World,
}

impl Party {
    pub fn of(pack: &Arc<Pack>, place: &str, players: u8) -> Self {
        let pack = pack.clone();
        let setup = Setup { start: Some(place.into()), ..Setup::default() };
        let mut party = Self { world: setup.hosted_world(&pack).unwrap(), pack };
        (0..players).for_each(|player| party.obey(Command::Join { player, tethered: false }));
        party
    }

    pub fn obey(&mut self, command: Command) {
        let input = Input { commands: [command].into_iter().collect(), ..Input::default() };
        self.world.step(&self.pack, &input);
    }

    pub fn hold(&mut self, player: u8, pad: Buttons, frames: u32) {
        let mut input = Input::default();
        input.pads[usize::from(player)] = pad;
        (0..frames).for_each(|_| self.world.step(&self.pack, &input));
    }

    /// One frame of a player who turns every page, and takes the first choice.
    pub fn read(&mut self, player: u8) {
        let pad = match (self.hero(player).talk(), self.world.tick % 4) {
            (Some(talk), 0) if talk.is_asking(&self.pack) && talk.choice.is_none() => Buttons::LEFT,
            (Some(_), 2) => Buttons::A,
            _ => NONE,
        };
        self.hold(player, pad, 1);
    }

    pub fn read_all(&mut self, player: u8) {
        (0..400).for_each(|_| self.read(player));
        assert_eq!(self.hero(player).state, HeroState::Free);
    }

    /// Goes through a save file, and starts again alone.
    pub fn reloaded(&self) -> Self {
        let file = Save::of(&self.pack, &self.world).unwrap().to_file();
        let world = Save::from_file(&file).unwrap().resume(&self.pack, 1).unwrap();
        let mut party = Self { pack: self.pack.clone(), world };
        party.obey(Command::Join { player: 0, tethered: true });
        party
    }

    pub fn hero(&self, player: u8) -> &Hero {
        self.world.hero(player).unwrap().1
    }

    pub fn room_of(&self, player: u8) -> &str {
        &self.world.def(&self.pack, self.hero(player).entry.room).name
    }

    /// Heart pieces, keys and gold.
    pub fn wealth(&self) -> (u8, u8, u16) {
        let story = &self.world.story;
        (story.pieces, story.keys.values().sum(), story.gold)
    }

    pub fn actors(&self) -> Vec<&str> {
        let actors = self.world.rooms.iter().flat_map(|room| &room.actors);
        actors.map(|actor| self.pack.species.name(actor.species)).collect()
    }
}
