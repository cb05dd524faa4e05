//! Small dungeons made for a test, and a machine that plays them and checks every frame.

use std::sync::Arc;

use emberwick::app::Machine;
use emberwick::content::{CellPos, Difficulty, Files, Pack, Xy};
use emberwick::nes::Picture;
use emberwick::replay::Setup;
use emberwick::sim::{Buttons, Command, EventKind, Hero, Input, RoomState, World};
use toml_edit::DocumentMut;

use crate::packs::{load, test_files};

pub const NONE: Buttons = Buttons::empty();

/// Stands still, hurts on touch, and takes many hits.
const DUMMY: &str = "health = 20\nstart = 'stand'\n[states.stand]\nanimation = 'skeleton/rest'";

/// The test pack with its story starting in `arena`, sword in hand. `rooms` are its
/// `Room` elements, which can use the definitions `bare`, and `pit`, whose column 10 is a hole.
pub fn arena_files(rooms: &str) -> Files {
    with_arena(test_files(), rooms)
}

pub fn with_arena(files: Files, rooms: &str) -> Files {
    let layout = format!(
        "<DungeonLayout dungeonData='../palettes/stone.xml'><RoomDefs>\
         <RoomDef name='bare' roomFile='bare.txt'/><RoomDef name='pit' roomFile='pit.txt'/>\
         </RoomDefs>{rooms}</DungeonLayout>"
    );
    let mut rules: DocumentMut = files.text("data/game.toml").unwrap().parse().unwrap();
    rules.retain(|key, _| !["start", "opening"].contains(&key));
    files
        .with("rooms/arena/arena.xml", layout)
        .with("rooms/arena/bare.txt", "..............\n".repeat(10))
        .with("rooms/arena/pit.txt", "..........o...\n".repeat(10))
        .with("data/actors/dummy.toml", DUMMY)
        .with(
            "data/game.toml",
            format!("start = 'arena'\n{rules}\n[arrivals.arena]\nhas = 'sword'"),
        )
}

/// One bare room with `things` in it, and the hero at cell 6,4, facing east.
pub fn one_room(things: &str) -> Play {
    Play::arena(&room_with("bare", things))
}

pub fn room_with(def: &str, things: &str) -> String {
    format!(
        "<Room name='a' roomDef='{def}'><Entrance name='in' at='6,4' facing='east'/>{things}</Room>"
    )
}

/// The middle of a cell as dungeon files count them.
pub fn cell(x: i32, y: i32) -> Xy {
    CellPos::new(x + 1, y + 1).centre()
}

pub struct Play {
    pub machine: Machine,
    pub picture: Picture,
    /// Everything that has happened so far.
    pub events: Vec<EventKind>,
}

impl Play {
    pub fn new(pack: Arc<Pack>, setup: &Setup) -> Self {
        let machine = Machine::new(pack, setup).unwrap();
        Self { machine, picture: Picture::default(), events: Vec::new() }
    }

    pub fn arena(rooms: &str) -> Self {
        Self::start(&arena_files(rooms), "arena", Difficulty::Normal)
    }

    /// Starts in `place`, and waits until its actors are awake.
    pub fn start(files: &Files, place: &str, difficulty: Difficulty) -> Self {
        let setup = Setup { start: Some(place.into()), difficulty, ..Setup::default() };
        let mut play = Self::new(load(files), &setup);
        play.hold(NONE, 50);
        play
    }

    /// Plays one frame, which must be free of violations and, once lit, of late tiles.
    pub fn frame(&mut self, input: impl Into<Input>) {
        let tick = self.machine.game.world().map(|world| world.tick);
        self.machine.frame(&input.into(), Some(&mut self.picture), None);
        assert_eq!(self.machine.console.first_violation(), None);
        if let Some(world) = self.machine.game.world().filter(|world| Some(world.tick) != tick) {
            self.events.extend(world.events().iter().map(|event| event.kind));
        }
    }

    pub fn hold(&mut self, input: impl Into<Input> + Clone, frames: u32) {
        (0..frames).for_each(|_| self.frame(input.clone()));
    }

    /// Presses `buttons` for a frame, then waits.
    pub fn tap(&mut self, buttons: Buttons, then_wait: u32) {
        self.frame(buttons);
        self.hold(NONE, then_wait);
    }

    /// Holds `input` until `is_done`, and returns how many frames that took.
    #[track_caller]
    pub fn until(
        &mut self,
        input: impl Into<Input> + Clone,
        is_done: impl Fn(&Self) -> bool,
    ) -> u32 {
        let frames = (0..2000).find(|_| {
            is_done(self) || {
                self.frame(input.clone());
                false
            }
        });
        frames.expect("it never happened")
    }

    pub fn command(&mut self, command: Command) {
        self.frame(Input { commands: [command].into_iter().collect(), ..Input::default() });
    }

    pub fn pack(&self) -> &Pack {
        self.machine.pack()
    }

    pub fn world(&self) -> &World {
        self.machine.game.world().unwrap()
    }

    pub fn hero(&self) -> &Hero {
        self.world().hero(0).unwrap().1
    }

    pub fn room(&self) -> &RoomState {
        self.world().hero(0).unwrap().0
    }

    /// The name of the room that the hero of `player` is in.
    pub fn room_of(&self, player: u8) -> &str {
        &self.world().def(self.pack(), self.world().hero(player).unwrap().0.id).name
    }

    /// The name of the object in a cell as dungeon files count them.
    pub fn object(&self, x: i32, y: i32) -> Option<&str> {
        let def = self.world().def(self.pack(), self.room().id);
        self.room().object_at(def, cell(x, y).cell()).map(|id| self.pack().objects.name(id))
    }

    pub fn scene(&self) -> &str {
        self.machine.game.scene.name()
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.events.iter().filter(|&&event| event == kind).count()
    }
}
