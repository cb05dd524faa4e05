//! What a full host costs: four clients over loopback, in the room that has the most actors.
//!
//! The heroes run about and never strike, so every foe stays alive and moving.

#[path = "../tests/common/packs.rs"]
mod packs;

use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, bail};
use emberwick::content::{CELL, Difficulty, Dir, DoorSide, Pack, Room, Xy};
use emberwick::desktop::net::{Call, Credentials, Hello, Server, TICK, make_code};
use emberwick::frontend::{Connection, Received};
use emberwick::net::{Client, ClientCommand, InputFrame};
use emberwick::sim::{Buttons, Command, EntryPoint, Input, PlaceId, PlayerId, RoomId, World};

use crate::packs::GAME;

const FRAMES: u32 = 1800;

/// A world whose heroes start, and get up again, in one room.
fn world_at(pack: &Pack, room: RoomId, def: &Room) -> World {
    let mut world = World::new(pack, room.place, 1, Difficulty::Easy);
    let door = Dir::ALL.into_iter().find(|&side| def.door(side).is_some());
    let inside = |side: Dir| side.doorway() - side.step() * CELL;
    if let Some(at) = door.map(inside).or(def.spawns.get(def.spawns.len() / 2).map(|it| it.at)) {
        world.restart = Some(EntryPoint { room, at, facing: Dir::South });
    }
    world
}

/// Runs round the middle of a dungeon room, or on the spot on a map.
fn pad(pack: &Pack, world: &World, player: PlayerId) -> Buttons {
    let Some((room, hero)) = world.hero(player) else { return Buttons::empty() };
    let is_dungeon = world.level(pack, room.id.place).is_dungeon;
    let middle = if is_dungeon { Xy::new(128, 96) } else { hero.entry.at };
    let corner = Dir::ALL[(world.tick as usize / 25 + usize::from(player)) % 4].step() * 32;
    Buttons::toward(middle + corner - hero.at())
}

fn most_actors(pack: &Pack, mut world: World) -> usize {
    let mut commands = (0..4).map(|player| Command::Join { player, tethered: false }).collect();
    let tick = |_| {
        let pads = [0, 1, 2, 3].map(|player| pad(pack, &world, player));
        world.step(pack, &Input { pads, commands: std::mem::take(&mut commands) });
        world.rooms[0].actors.len()
    };
    (0..600).map(tick).max().unwrap_or(0)
}

/// How long the host's thread has run, where the system says.
fn host_time() -> Option<Duration> {
    let mut threads = fs::read_dir("/proc/self/task").ok()?.flatten().map(|it| it.path());
    let host = threads.find(|it| fs::read(it.join("comm")).is_ok_and(|name| name == b"host\n"))?;
    let figures = fs::read_to_string(host.join("schedstat")).ok()?;
    Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
}

fn play(
    pack: &Pack,
    index: usize,
    call: &mut Call,
    game: &mut Option<(Client, World)>,
) -> Result<()> {
    while let Some(heard) = call.receive() {
        match (heard, &mut *game) {
            (Received::Ended(why, _), _) => bail!("client {index}: {why}"),
            (Received::Packet(bytes), Some((client, _))) => client.receive(pack, &bytes)?,
            (Received::Packet(bytes), None) => {
                let client = Client::new(pack, &bytes)?;
                *game = Some((client.clone(), client.confirmed().1.clone()));
            }
        }
    }
    let Some((client, shown)) = game else { return Ok(()) };
    let command = client.party().is_lost.then_some(ClientCommand::Retreat);
    client.frame(pack, InputFrame { command, ..pad(pack, shown, client.player()).into() }, shown);
    call.send(client.input_packet());
    Ok(())
}

fn main() -> Result<()> {
    let pack = GAME.clone();
    let rooms = pack.levels.iter().flat_map(|(id, level)| {
        let place = PlaceId::Level(id);
        (0..).zip(&level.rooms).map(move |(index, def)| (RoomId { place, index }, def))
    });
    let counted = rooms.map(|(id, def)| (most_actors(&pack, world_at(&pack, id, def)), id, def));
    let (actors, room, def) = counted.max_by_key(|it| it.0).context("the pack has no rooms")?;
    println!("{}/{}: up to {actors} actors", room.place.name(&pack), def.name);

    let world = world_at(&pack, room, def);
    let code = make_code();
    let server = Server::start(pack.clone(), world, "127.0.0.1:0".parse()?, code.clone())?;
    let dial = |_| {
        let credentials = Credentials::temporary();
        let hello = Hello { code: code.clone(), pack: pack.hash, credentials, last_player: None };
        Ok((Call::start(server.address.to_string(), hello)?, None))
    };
    let mut clients = (0..4).map(dial).collect::<Result<Vec<_>>>()?;
    let began = Instant::now();
    for frame in 1..=FRAMES {
        thread::sleep((TICK * frame).saturating_sub(began.elapsed()));
        for (player, (call, game)) in clients.iter_mut().enumerate() {
            play(&pack, player, call, game)?;
        }
    }
    let seconds = began.elapsed().as_secs_f64();
    for traffic in clients.iter().map(|(call, _)| call.traffic()) {
        let [down, up] = [traffic.bytes_in, traffic.bytes_out].map(|it| it as f64 / seconds / 1e3);
        println!("client: {down:.1} KB/s down, {up:.1} KB/s up");
    }
    if let Some(time) = host_time() {
        println!("host: {:.2}% of a core", time.as_secs_f64() / seconds * 100.0);
    }
    Ok(())
}
