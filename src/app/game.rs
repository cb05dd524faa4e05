//! Which screen is up, and the fades between screens. Like the simulation it draws nothing, so a
//! game plays the same whether or not anyone is looking.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::demo::Demo;
use super::menus::{Controls, Menu, OnlineMenu};
use super::{Devices, Online};
use crate::content::{Difficulty, Pack, Problem, Sound};
use crate::present::FADE_FRAMES;
use crate::replay::Setup;
use crate::save::{Profile, Settings};
use crate::session::Session;
use crate::sim::{Buttons, Input, PLAYERS, PlaceId, Slot, World};

/// Frames that the world waits after a menu, while its picture loads and lights up.
const SETTLING_FRAMES: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scene {
    Play,
    Menu(Menu),
}

impl Scene {
    /// What reports call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Menu(menu) => menu.name(),
        }
    }
}

/// All of the program's logic, from power-on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub scene: Scene,
    pub session: Option<Session>,
    pub profile: Profile,
    /// Goes up whenever `profile` changes, for whoever stores it.
    pub profile_edition: u32,
    /// Whether the player has chosen Exit.
    pub wants_exit: bool,
    /// Left out of the encoding: a replay plays alike under anyone's options.
    #[serde(skip)]
    pub settings: Settings,
    #[serde(skip)]
    pub devices: Devices,
    #[serde(skip)]
    pub online: Online,
    /// Whether the game that is being chosen is to be hosted.
    pub(super) hosts_next: bool,
    /// Whether this is a replay of a dedicated host, which is a world and nothing else.
    #[serde(skip)]
    is_hosted: bool,
    /// The save slot of the story being played.
    pub(super) slot: Option<usize>,
    pub(super) seed: u64,
    pub(super) difficulty: Difficulty,
    pub(super) players: u8,
    /// Whether this story's ending has been shown.
    pub(super) has_ended: bool,
    /// Who has pressed Start and is waiting for the pause screen.
    pub(super) pause_wanted: Option<Slot>,
    /// Whether the last pause ended in a change of tools.
    pub(super) paused_for_tool: bool,
    /// How many facts of the story the save has.
    pub(super) facts_saved: u32,
    /// Frames since the scene began.
    pub(super) clock: u32,
    /// The menu sound that the last frame asked for.
    #[serde(skip)]
    pub(super) sound: Option<Sound>,
    /// Whether the world moved in the last frame.
    #[serde(skip)]
    pub(super) has_ticked: bool,
    pub(super) demo: Demo,
    /// The scene that comes next, and the frames of fading until it does.
    leaving: Option<(Scene, u8)>,
    settling: u8,
    held: [Buttons; PLAYERS],
}

impl Game {
    /// A game at power-on, or already in the place that `setup` names. The error says which
    /// places there are.
    pub fn new(pack: &Pack, setup: &Setup) -> Result<Self, Problem> {
        let mut game = Self {
            scene: Scene::Menu(Menu::TITLE),
            session: None,
            profile: setup.profile.clone(),
            profile_edition: 0,
            wants_exit: false,
            settings: Settings::default(),
            devices: Devices::default(),
            online: Online::default(),
            hosts_next: false,
            is_hosted: setup.is_hosted,
            slot: None,
            seed: setup.seed,
            difficulty: setup.difficulty,
            players: setup.players,
            has_ended: false,
            pause_wanted: None,
            paused_for_tool: false,
            facts_saved: 0,
            clock: 0,
            sound: None,
            has_ticked: false,
            demo: Demo::default(),
            leaving: None,
            settling: 0,
            held: Default::default(),
        };
        if setup.is_hosted {
            (game.session, game.scene) =
                (Some(Session::of(setup.hosted_world(pack)?)), Scene::Play);
        } else if let Some(name) =
            setup.start.as_deref().filter(|name| !name.eq_ignore_ascii_case("title"))
        {
            let place = PlaceId::typed(pack, name);
            let place = place.ok_or_else(|| {
                let known = std::iter::once("title").chain(PlaceId::names(pack));
                Problem::unknown("--start", "place", name, known)
            })?;
            let world = World::new(pack, place, game.next_seed(), game.difficulty);
            game.begin(pack, world, None);
            game.scene = Scene::Play;
        }
        Ok(game)
    }

    /// Advances one frame.
    pub fn step(&mut self, pack: &Pack, input: &Input) {
        let pressed: [_; PLAYERS] = std::array::from_fn(|slot| input.pads[slot] - self.held[slot]);
        (self.held, self.sound, self.has_ticked) = (input.pads, None, false);
        self.clock = self.clock.saturating_add(1);
        if let Some(session) = self.session.as_mut().filter(|_| self.is_hosted) {
            self.has_ticked = true;
            return session.tick(pack, input);
        }
        self.mind_demo(pack, input);
        let is_playing = self.scene == Scene::Play && self.leaving.is_none() && self.settling == 0;
        if let Some(session) = self.session.as_mut().filter(|_| !is_playing) {
            session.ignore_held(input.pads);
            input.commands.iter().for_each(|&command| session.send(command));
        }
        match (&mut self.leaving, self.scene) {
            (Some((_, frames @ 1..)), _) => *frames -= 1,
            (&mut Some((next, _)), _) => self.arrive(pack, next),
            (None, Scene::Play) if self.settling > 0 => self.settling -= 1,
            (None, Scene::Play) => self.play(pack, input, pressed),
            (None, Scene::Menu(menu)) => {
                let anyone = pressed.into_iter().collect();
                self.scene = Scene::Menu(menu.step(self, pack, Controls(anyone)));
            }
        }
        self.keep_up(pack);
    }

    /// The setup of a game that would play on from power-on as this one will from here, if this one
    /// is at rest on the title.
    pub fn as_at_power_on(&self) -> Option<Setup> {
        let is_at_rest = self.scene == Scene::Menu(Menu::TITLE)
            && self.is_lit()
            && self.held.iter().all(Buttons::is_empty);
        let Self { seed, difficulty, players, .. } = *self;
        is_at_rest.then(|| Setup {
            seed,
            difficulty,
            players,
            profile: self.profile.clone(),
            ..Setup::default()
        })
    }

    /// Shows `menu` at once, whatever was under way.
    pub(super) fn cut_to(&mut self, menu: Menu) {
        (self.scene, self.leaving, self.clock) = (Scene::Menu(menu), None, 0);
        (self.hosts_next, self.pause_wanted) = (false, None);
    }

    /// Whether play is waiting for its picture, after a menu.
    pub fn is_settling(&self) -> bool {
        self.settling > 0
    }

    /// Fades out, and then shows `next`.
    pub(super) fn go(&mut self, next: Scene) {
        self.leaving = Some((next, FADE_FRAMES - 1));
    }

    fn arrive(&mut self, pack: &Pack, next: Scene) {
        (self.scene, self.leaving, self.clock) = (next, None, 0);
        match next {
            Scene::Menu(Menu::Title(_)) => {
                self.hang_up();
                (self.slot, self.hosts_next, self.demo.player) = (None, false, None);
            }
            Scene::Menu(_) => {}
            Scene::Play if self.hosts_next => self.cut_to(Menu::Online(OnlineMenu::Calling)),
            Scene::Play => {
                self.settling = SETTLING_FRAMES;
                // What the menu asked for happens in the dark.
                self.play(pack, &Input::default(), Default::default());
            }
        }
    }

    /// The scene that is up, or that comes after this fade.
    pub(super) fn bound_for(&self) -> Scene {
        self.leaving.map_or(self.scene, |(next, _)| next)
    }

    /// Whether the scene is not fading out.
    pub(super) fn is_lit(&self) -> bool {
        self.leaving.is_none()
    }

    /// The seed for a new world. The first is the one given, so that a seed names a dungeon.
    pub(super) fn next_seed(&mut self) -> u64 {
        // Short enough to read off the screen and type.
        let next = xxh3_64(&self.seed.to_le_bytes()) % 1_000_000_000;
        std::mem::replace(&mut self.seed, next)
    }

    /// Whether the world moved in the last frame, so that its events are new.
    pub fn has_ticked(&self) -> bool {
        self.has_ticked
    }

    /// The world being played, if there is one.
    pub fn world(&self) -> Option<&World> {
        self.session.as_ref().map(|session| &session.world)
    }

    /// The canonical encoding: equal games give equal bytes on every machine.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a game is plain data")
    }

    /// The game that [`Self::encode`] gave `bytes` for, under the same pack.
    pub fn decode(pack: &Pack, bytes: &[u8]) -> Result<Self, postcard::Error> {
        let mut game: Self = postcard::from_bytes(bytes)?;
        game.session.iter_mut().for_each(|session| session.world.generate_floor(pack));
        Ok(game)
    }

    /// Becomes the game that was encoded as `bytes`, keeping what an encoding leaves out.
    pub(super) fn restore(&mut self, pack: &Pack, bytes: &[u8]) {
        let later =
            std::mem::replace(self, Self::decode(pack, bytes).expect("a game encoded them"));
        (self.settings, self.devices, self.online) = (later.settings, later.devices, later.online);
        self.is_hosted = later.is_hosted;
    }

    /// XXH3 of the canonical encoding.
    pub fn hash(&self) -> u64 {
        xxh3_64(&self.encode())
    }
}
