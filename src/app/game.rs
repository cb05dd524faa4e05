//! The game's state, and its step. Like the simulation it draws nothing, so a game plays the same
//! whether or not anyone is looking.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::demo::DemoTimer;
use super::menus::{Context, Menu, Presses};
use super::mode::{Mode, Transition};
use super::tool_choice::ToolChoice;
use super::{Environment, Scene};
use crate::content::{Difficulty, Pack, Problem, Sound};
use crate::present::FADE_FRAMES;
use crate::replay::Setup;
use crate::save::{Profile, SLOTS};
use crate::session::Session;
use crate::sim::{Buttons, Input, PLAYERS, PlaceId, PlayerId, World};

/// Frames that the world waits after a menu, while its picture loads and fades in.
const LOADING_FRAMES: u8 = 14;
/// Seeds stay below this, so that one can be read off the screen and typed.
const SEED_LIMIT: u64 = 1_000_000_000;

/// Everything that follows from the buttons pressed since power-on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub scene: Scene,
    pub(super) transition: Transition,
    pub(super) mode: Mode,
    /// Frames since the scene began.
    pub(super) clock: u32,
    pub profile: Profile,
    /// Goes up whenever `profile` changes, for whoever stores it.
    pub profile_edition: u32,
    /// These three are for the next world that is begun.
    pub(super) seed: u64,
    pub(super) difficulty: Difficulty,
    pub(super) players: u8,
    pub(super) play: PlayState,
    pub(super) demo_timer: DemoTimer,
    held: [Buttons; PLAYERS],
    /// The menu sound that the last frame asked for.
    #[serde(skip)]
    pub(super) sound: Option<Sound>,
    /// Whether the world moved in the last frame.
    #[serde(skip)]
    pub(super) has_ticked: bool,
}

/// What the game remembers while a world is played, besides the world.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct PlayState {
    /// Whether this story's ending has been shown.
    pub has_ended: bool,
    /// Who has pressed Start and is waiting for the pause screen.
    pub pause_wanted: Option<PlayerId>,
    pub tool_choice: Option<ToolChoice>,
    /// Whether the last pause ended in a change of tools.
    pub paused_for_tool: bool,
    /// How many facts of the story the save has.
    pub facts_saved: u32,
}

impl Game {
    /// A game at power-on, or already in the place that `setup` names. The error says which
    /// places there are.
    pub fn new(pack: &Pack, setup: &Setup) -> Result<Self, Problem> {
        let mut game = Self {
            scene: Scene::Menu(Menu::TITLE),
            transition: Transition::None,
            mode: Mode::Menus,
            clock: 0,
            profile: setup.profile.clone(),
            profile_edition: 0,
            seed: setup.seed,
            difficulty: setup.difficulty,
            players: setup.players,
            play: PlayState::default(),
            demo_timer: DemoTimer::default(),
            held: Default::default(),
            sound: None,
            has_ticked: false,
        };
        let start = setup.start.as_deref().filter(|name| !name.eq_ignore_ascii_case("title"));
        if setup.is_hosted {
            game.mode = Mode::Dedicated { session: Session::of(setup.hosted_world(pack)?) };
            game.scene = Scene::Play;
        } else if let Some(name) = start {
            let place = PlaceId::typed(pack, name).ok_or_else(|| {
                let known = std::iter::once("title").chain(PlaceId::names(pack));
                Problem::unknown("--start", "place", name, known)
            })?;
            let world = World::new(pack, place, game.next_seed(), game.difficulty);
            game.begin(pack, world, None);
            game.scene = Scene::Play;
        }
        Ok(game)
    }

    /// A game that is already playing `session`, with no save slot.
    pub fn playing(pack: &Pack, session: Session) -> Self {
        let mut game = Self::new(pack, &Setup::default()).expect("the title needs no place");
        game.play.has_ended = session.world.is_won(pack);
        game.mode = Mode::Local { session, slot: None };
        game.scene = Scene::Play;
        game
    }

    /// Advances one frame.
    pub fn step(&mut self, pack: &Pack, input: &Input, environment: &mut Environment) {
        let pressed: [_; PLAYERS] = std::array::from_fn(|pad| input.pads[pad] - self.held[pad]);
        self.held = input.pads;
        self.sound = None;
        self.has_ticked = false;
        self.clock = self.clock.saturating_add(1);
        if let Mode::Dedicated { session } = &mut self.mode {
            self.has_ticked = true;
            return session.tick(pack, input, None);
        }
        self.start_or_stop_demo(pack, input);
        let is_playing = self.scene == Scene::Play && self.transition == Transition::None;
        if let Some(session) = self.mode.session_mut().filter(|_| !is_playing) {
            session.ignore_held(input.pads);
            input.commands.iter().for_each(|&command| session.send(command));
        }
        match (&mut self.transition, self.scene) {
            (&mut Transition::FadingOut { next, frames_left: 0 }, _) => {
                self.enter_scene(pack, next, environment);
            }
            (Transition::Loading { frames_left: 0 | 1 }, _) => self.transition = Transition::None,
            (
                Transition::FadingOut { frames_left, .. } | Transition::Loading { frames_left },
                _,
            ) => {
                *frames_left -= 1;
            }
            (Transition::None, Scene::Play) => self.step_play(pack, input, pressed, environment),
            (Transition::None, Scene::Menu(mut menu)) => {
                let context = Context { pack, game: self, environment };
                let response = menu.step(context, Presses(pressed.into_iter().collect()));
                self.scene = Scene::Menu(menu);
                self.carry_out(pack, response, environment);
            }
        }
        self.step_connection(pack, &mut environment.online);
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
        self.scene = Scene::Menu(menu);
        self.transition = Transition::None;
        self.clock = 0;
        self.play.pause_wanted = None;
        self.play.tool_choice = None;
    }

    /// Fades out, and then shows `next`.
    pub(super) fn fade_to(&mut self, next: Scene) {
        self.play.tool_choice = None;
        self.transition = Transition::FadingOut { next, frames_left: FADE_FRAMES - 1 };
    }

    fn enter_scene(&mut self, pack: &Pack, next: Scene, environment: &mut Environment) {
        self.scene = next;
        self.transition = Transition::None;
        self.clock = 0;
        match next {
            Scene::Menu(Menu::Title(_)) => self.end_session(&mut environment.online),
            Scene::Menu(_) => {}
            Scene::Play => {
                self.transition = Transition::Loading { frames_left: LOADING_FRAMES };
                // One tick carries out the menu's commands while the screen is still dark.
                self.step_play(pack, &Input::default(), Default::default(), environment);
            }
        }
    }

    /// Whether play is waiting for its picture, after a menu.
    pub fn is_loading(&self) -> bool {
        matches!(self.transition, Transition::Loading { .. })
    }

    /// The scene that is up, or that comes after this fade.
    pub(super) fn next_scene(&self) -> Scene {
        match self.transition {
            Transition::FadingOut { next, .. } => next,
            Transition::None | Transition::Loading { .. } => self.scene,
        }
    }

    /// Whether the scene is not fading out.
    pub(super) fn is_lit(&self) -> bool {
        !matches!(self.transition, Transition::FadingOut { .. })
    }

    /// The seed for a new world. The first is the one given, so that a seed names a dungeon.
    pub(super) fn next_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = Self::seed_after(seed);
        seed
    }

    pub(super) fn seed_after(seed: u64) -> u64 {
        xxh3_64(&seed.to_le_bytes()) % SEED_LIMIT
    }

    /// Whether the world moved in the last frame, so that its events are new.
    pub fn has_ticked(&self) -> bool {
        self.has_ticked
    }

    /// Whether a connection is wanted. Nothing is recorded or rewound while one is.
    pub fn is_online(&self) -> bool {
        matches!(self.mode, Mode::Connecting | Mode::Online { .. })
    }

    /// The session that is being played, if there is one.
    pub fn session(&self) -> Option<&Session> {
        self.mode.session()
    }

    /// The world being played, if there is one.
    pub fn world(&self) -> Option<&World> {
        self.session().map(|session| &session.world)
    }

    /// What a recording checks: the hash of the players' world, or 0 while they have none. Menus
    /// and the demo are left out, so that changing them does not change the rules.
    pub fn hash(&self) -> u64 {
        self.world().filter(|_| !self.is_demo()).map_or(0, World::hash)
    }

    /// Whether this game, which came from outside, can be stepped and drawn under `pack`. An
    /// online game is not valid, since its connection is not part of it.
    pub(super) fn is_valid(&self, pack: &Pack) -> bool {
        let is_scene_valid = |scene| match scene {
            Scene::Play => true,
            Scene::Menu(menu) => Menu::is_valid(menu, pack),
        };
        let is_mode_valid = match &self.mode {
            Mode::Connecting | Mode::Online { .. } => false,
            Mode::Demo { session, player } => player.is_valid(pack, &session.world),
            Mode::Local { slot, .. } => slot.is_none_or(|slot| slot < SLOTS),
            _ => true,
        };
        self.world().is_none_or(|world| world.is_valid(pack))
            && is_mode_valid
            && is_scene_valid(self.scene)
            && is_scene_valid(self.next_scene())
            && self.session().is_none_or(Session::is_valid)
            && usize::from(self.players) <= PLAYERS
            && self.play.pause_wanted.is_none_or(|player| usize::from(player) < PLAYERS)
            && self.play.tool_choice.is_none_or(ToolChoice::is_valid)
    }

    /// The canonical encoding: equal games give equal bytes on every machine.
    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("a game is plain data")
    }
}
