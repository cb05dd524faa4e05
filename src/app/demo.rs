//! The title's demo: left alone, the game plays itself until somebody presses a button.

use serde::{Deserialize, Serialize};

use super::menus::Menu;
use super::mode::Mode;
use super::{Game, Scene};
use crate::autoplay::{Autoplayer, Goal};
use crate::content::{Difficulty, Pack};
use crate::session::Session;
use crate::sim::{Buttons, Input, PlaceId, World};

/// Frames that the title waits: 20 seconds.
const IDLE_FRAMES: u16 = 1200;
/// Frames that a demo lasts: 45 seconds.
const DEMO_FRAMES: u32 = 2700;
/// Frames between reminders that nobody is playing.
const CAPTION_PERIOD: u32 = 900;
const CAPTION_FRAMES: u32 = 200;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct DemoTimer {
    /// Frames for which the title has been left alone.
    idle: u16,
    /// Demos begun so far, which seeds the next. The game's own seed is left for the player.
    shown: u64,
}

impl Game {
    /// Whether the world on the screen is the demo's, and nobody's game.
    pub fn is_demo(&self) -> bool {
        matches!(self.mode, Mode::Demo { .. })
    }

    /// Starts the demo on an idle title, and ends it at any button of `input`.
    pub(super) fn start_or_stop_demo(&mut self, pack: &Pack, input: &Input) {
        let is_touched = input.pads.iter().any(|pad| !pad.is_empty());
        let is_on_title = matches!(self.scene, Scene::Menu(Menu::Title(_))) && self.is_lit();
        let idle = &mut self.demo_timer.idle;
        *idle = if is_on_title && !is_touched { idle.saturating_add(1) } else { 0 };
        if *idle >= IDLE_FRAMES {
            *idle = 0;
            self.begin_demo(pack);
        } else if is_touched && self.is_demo() && self.next_scene() == Scene::Play {
            self.fade_to(Scene::Menu(Menu::TITLE));
        }
    }

    /// The Undercroft is shown if there is one, since it gives no puzzle away.
    fn begin_demo(&mut self, pack: &Pack) {
        let (place, goal) = match (&pack.undercroft, pack.rules.start) {
            (Some(_), _) => (PlaceId::Undercroft, Goal::Depth(2)),
            (None, Some(level)) => (PlaceId::Level(level), Goal::Ending),
            (None, None) => return,
        };
        let world = World::new(pack, place, self.demo_timer.shown, Difficulty::Normal);
        let player = Box::new(Autoplayer::new(goal, 1));
        self.mode = Mode::Demo { session: Session::new(pack, world, 1), player };
        self.demo_timer.shown = self.demo_timer.shown.wrapping_add(1);
        self.fade_to(Scene::Play);
    }

    /// One tick of the demo.
    pub(super) fn step_demo(&mut self, pack: &Pack) {
        let Mode::Demo { session, player } = &mut self.mode else { return };
        let pads = player.pads(pack, &session.world);
        let is_over = pads.is_err() || session.world.is_lost() || self.clock >= DEMO_FRAMES;
        // There is no pause screen in a demo.
        if let Some(choice) = player.menu_choice() {
            session.send(choice.command());
        }
        session.tick(pack, &pads.unwrap_or([Buttons::empty(); _]).into(), None);
        self.has_ticked = true;
        if is_over {
            self.fade_to(Scene::Menu(Menu::TITLE));
        }
    }

    /// The reminder that nobody is playing, in the frames that show it.
    pub(super) fn demo_caption(&self) -> Option<&'static str> {
        let is_due = self.clock % CAPTION_PERIOD < CAPTION_FRAMES;
        let is_showing = self.is_demo() && self.scene == Scene::Play && self.is_lit();
        (is_due && is_showing).then_some("Demo. Press any button.")
    }
}
