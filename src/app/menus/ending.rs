//! Shown once, when a story's `won` condition first holds. Play goes on afterwards.

use serde::{Deserialize, Serialize};

use super::{Context, PlayTime, Presses, Request, Response, button_labels};
use crate::app::{Game, Scene};
use crate::present::Canvas;

/// Presses are ignored for this long, since the player was just paging through dialogue.
const DEAF_FRAMES: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending;

impl Ending {
    pub(super) fn step(self, context: Context, presses: Presses) -> Response {
        if presses.confirms() && context.game.clock >= DEAF_FRAMES {
            Response::choose(Scene::Play).with(Request::FinishEnding)
        } else {
            Response::NONE
        }
    }

    pub(super) fn draw(self, game: &Game, canvas: &mut Canvas) {
        let Some(world) = game.world() else { return };
        canvas.heading(22, "The light is home");
        canvas
            .centred(24, format_args!("Time {}   Deaths {}", PlayTime(world.tick), world.defeats));
        let found = world.story.secrets_found(canvas.pack);
        let all = canvas.pack.secrets.len();
        if all > 0 {
            canvas.centred(26, format_args!("Secrets {found} of {all}"));
        }
        if game.clock >= DEAF_FRAMES {
            button_labels(canvas, 28, "Keep playing", "");
        }
    }
}
