//! The state of a machine, for scripts.

use serde::Serialize;

use super::Machine;
use crate::nes::BusStats;
use crate::sim::{Hero, World};

/// What `replay --json` prints.
#[derive(Debug, Serialize)]
pub struct Report {
    pub frames: u64,
    pub scene: &'static str,
    /// `title` outside play.
    pub place: String,
    /// The first hero's room on its dungeon's grid.
    pub room: Option<[i16; 2]>,
    /// The floor of the Undercroft.
    pub depth: Option<u16>,
    pub hash: String,
    pub bosses_beaten: Vec<String>,
    pub won: bool,
    pub players: Vec<PlayerReport>,
    pub bus: BusStats,
}

#[derive(Debug, Serialize)]
pub struct PlayerReport {
    /// The hero's centre, in pixels within the room or map.
    pub x: i32,
    pub y: i32,
    /// In half hearts.
    pub health: u8,
    pub gold: u16,
    pub kills: u32,
    pub items: Vec<String>,
}

impl Report {
    pub fn of(machine: &Machine) -> Self {
        let pack = machine.pack();
        let game = &machine.game;
        let session = game.session();
        let room = session.and_then(|it| Some((&it.world, it.world.hero(it.viewer())?.0.id)));
        let bosses = |world: &World| {
            let beaten = pack.species.iter().filter(|&(id, _)| world.story.is_beaten(pack, id));
            beaten.map(|(id, _)| pack.species.name(id).to_owned()).collect()
        };
        let players = |world: &World| {
            let progress = world.progress();
            // The sword first.
            let mut items: Vec<_> = progress.items().collect();
            items.sort_by_key(|&item| progress.sword(pack).is_none_or(|(sword, _)| sword != item));
            let report = |hero: &Hero| PlayerReport {
                x: hero.at().x,
                y: hero.at().y,
                health: hero.health,
                gold: progress.gold,
                kills: hero.kills,
                items: items.iter().map(|&item| pack.items.name(item).to_owned()).collect(),
            };
            let mut heroes: Vec<_> = world.heroes().collect();
            heroes.sort_by_key(|hero| session.is_some_and(|it| it.viewer() != hero.player));
            heroes.into_iter().map(report).collect()
        };
        Self {
            frames: machine.console.frame(),
            scene: if game.is_demo() { "demo" } else { game.scene.name() },
            place: room.map_or("title", |(_, room)| room.place.name(pack)).to_owned(),
            room: room.map(|(world, room)| world.def(pack, room).at).map(|at| [at.x, at.y]),
            depth: game.world().and_then(|world| Some(world.delve.as_ref()?.depth)),
            hash: format!("{:016x}", game.hash()),
            bosses_beaten: game.world().map(bosses).unwrap_or_default(),
            won: game.world().is_some_and(|world| world.is_won(pack)),
            players: game.world().map(players).unwrap_or_default(),
            bus: machine.console.stats(),
        }
    }
}
