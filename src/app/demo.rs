//! The title's demo: left alone, the game plays itself until somebody presses a button.

use serde::{Deserialize, Serialize};

use super::menus::Menu;
use super::{Game, Scene};
use crate::autoplay::{Autoplayer, Goal};
use crate::content::{Difficulty, Pack};
use crate::session::Session;
use crate::sim::{Buttons, Command, Input, PlaceId, World};

/// Frames that the title waits: 20 seconds.
const IDLE_FRAMES: u16 = 1200;
/// Frames that a demo lasts: 45 seconds.
const DEMO_FRAMES: u32 = 2700;
/// Frames between reminders that nobody is playing.
const CAPTION_PERIOD: u32 = 900;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Demo {
    /// Frames for which the title has been left alone.
    idle: u16,
    /// Demos begun so far, which seeds the next. The game's own seed is left for the player.
    shown: u64,
    pub player: Option<Box<Autoplayer>>,
}

impl Game {
    /// Whether the world on the screen is the demo's, and nobody's game.
    pub fn is_demo(&self) -> bool {
        self.demo.player.is_some()
    }

    /// Starts the demo on an idle title, and ends it at any button of `input`.
    pub(super) fn mind_demo(&mut self, pack: &Pack, input: &Input) {
        let is_touched = input.pads.iter().any(|pad| !pad.is_empty());
        let is_on_title = matches!(self.scene, Scene::Menu(Menu::Title(_))) && self.is_lit();
        self.demo.idle = if is_on_title && !is_touched { self.demo.idle + 1 } else { 0 };
        if self.demo.idle == IDLE_FRAMES {
            self.demo.idle = 0;
            self.begin_demo(pack);
        } else if is_touched && self.is_demo() && self.bound_for() == Scene::Play {
            self.go(Scene::Menu(Menu::TITLE));
        }
    }

    /// The Undercroft is shown if there is one, since it gives no puzzle away.
    fn begin_demo(&mut self, pack: &Pack) {
        let (place, goal) = match (&pack.undercroft, pack.rules.start) {
            (Some(_), _) => (PlaceId::Undercroft, Goal::Depth(2)),
            (None, Some(level)) => (PlaceId::Level(level), Goal::Ending),
            (None, None) => return,
        };
        let world = World::new(pack, place, self.demo.shown, Difficulty::Normal);
        self.session = Some(Session::new(pack, world, 1));
        self.demo.player = Some(Box::new(Autoplayer::new(goal, 1)));
        self.demo.shown += 1;
        self.go(Scene::Play);
    }

    /// One tick of the demo, in place of [`Self::play`].
    pub(super) fn play_demo(&mut self, pack: &Pack) {
        let Some((session, player)) = self.session.as_mut().zip(self.demo.player.as_mut()) else {
            return;
        };
        let pads = player.pads(pack, &session.world);
        let is_over = pads.is_err() || session.world.is_lost() || self.clock >= DEMO_FRAMES;
        // There is no pause screen in a demo.
        player.wanted_tool().inspect(|&(slot, tool)| session.send(Command::Equip(slot, tool)));
        session.tick(pack, &pads.unwrap_or([Buttons::empty(); _]).into());
        self.has_ticked = true;
        if is_over {
            self.go(Scene::Menu(Menu::TITLE));
        }
    }

    /// What to put up as the notice in this frame, if it changes. An empty one takes it down.
    pub(super) fn demo_caption(&self) -> Option<&'static str> {
        if !self.is_demo() || self.scene != Scene::Play {
            None
        } else if self.is_lit() {
            self.clock.is_multiple_of(CAPTION_PERIOD).then_some("Demo. Press any button.")
        } else {
            Some("")
        }
    }
}
