//! After the whole party has fallen.

use serde::{Deserialize, Serialize};

use super::{Context, Menu, Presses, Request, Response, entry};
use crate::app::{Game, Scene};
use crate::present::Canvas;

/// Presses are ignored for this long, since the player may still be swinging.
const DEAF_FRAMES: u32 = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOver {
    cursor: u8,
}

impl GameOver {
    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        if context.game.clock < DEAF_FRAMES {
            return Response::NONE;
        }
        presses.move_cursor(&mut self.cursor, 2);
        if !presses.confirms() {
            return Response::NONE;
        }
        let next = if self.cursor == 0 { Scene::Play } else { Scene::Menu(Menu::TITLE) };
        Response::choose(next).with(Request::GetUp)
    }

    pub(super) fn draw(self, game: &Game, canvas: &mut Canvas) {
        let Some(world) = game.world() else { return };
        if let Some(delve) = &world.delve {
            let best = game.profile.best_depth;
            canvas.centred(19, format_args!("Floor {}. Your best is {best}.", delve.depth));
        }
        let again = match (&world.delve, world.checkpoint) {
            (Some(_), None) => "Descend again",
            (Some(_), Some(_)) => "Climb back out",
            (None, _) => "Carry on",
        };
        entry(canvas, 11, 22, self.cursor == 0, again);
        entry(canvas, 11, 24, self.cursor == 1, "Quit to title");
    }
}
