//! Shown once, when a story's `won` condition first holds. Play goes on afterwards.

use serde::{Deserialize, Serialize};

use super::{Controls, PlayTime, hints};
use crate::app::{Game, Scene};
use crate::content::Pack;
use crate::present::Canvas;

/// Presses are ignored for this long, since the player was just paging through dialogue.
const DEAF_FRAMES: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending;

impl Ending {
    pub(super) fn step(self, game: &mut Game, pack: &Pack, controls: Controls) {
        if controls.confirms() && game.clock >= DEAF_FRAMES {
            game.has_ended = true;
            game.save(pack);
            game.choose(Scene::Play);
        }
    }

    pub(super) fn draw(self, game: &Game, canvas: &mut Canvas) {
        let Some(world) = game.world() else { return };
        canvas.heading(22, "The light is home");
        canvas
            .centred(24, format_args!("Time {}   Deaths {}", PlayTime(world.tick), world.defeats));
        let (found, all) = (world.story.secrets_found(canvas.pack), canvas.pack.secrets.len());
        if all > 0 {
            canvas.centred(26, format_args!("Secrets {found} of {all}"));
        }
        if game.clock >= DEAF_FRAMES {
            hints(canvas, 28, "Keep playing", "");
        }
    }
}
