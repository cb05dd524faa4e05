//! The pages of a story's opening and of its ending.

use serde::{Deserialize, Serialize};

use super::{Context, Ending, Menu, Presses, Response};
use crate::app::{Game, Scene};
use crate::content::art::Icon;
use crate::content::{Pack, StoryPage};
use crate::present::Canvas;
use crate::sim::Buttons;

/// Presses are ignored for this long, since the player may just have been paging through dialogue.
const DEAF_FRAMES: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoryPages {
    pub(super) is_ending: bool,
    pub(super) page: usize,
}

impl StoryPages {
    /// What a new story begins with.
    pub(in crate::app) fn opening(pack: &Pack) -> Scene {
        Self { is_ending: false, page: 0 }.or_what_follows(pack)
    }

    /// What a story that has just been won goes on to.
    pub(in crate::app) fn ending(pack: &Pack) -> Scene {
        Self { is_ending: true, page: 0 }.or_what_follows(pack)
    }

    pub(super) fn story_page(self, pack: &Pack) -> Option<&StoryPage> {
        if self.is_ending { &pack.rules.ending } else { &pack.rules.opening }.get(self.page)
    }

    fn or_what_follows(self, pack: &Pack) -> Scene {
        match self.story_page(pack) {
            Some(_) => Scene::Menu(Menu::StoryPages(self)),
            None if self.is_ending => Scene::Menu(Menu::Ending(Ending)),
            None => Scene::Play,
        }
    }

    pub(super) fn step(self, context: Context, presses: Presses) -> Response {
        if presses.0.contains(Buttons::START) && !self.is_ending {
            Response::choose(Scene::Play)
        } else if presses.confirms() && context.game.clock >= DEAF_FRAMES {
            Response::fade_to(Self { page: self.page + 1, ..self }.or_what_follows(context.pack))
        } else {
            Response::NONE
        }
    }

    pub(super) fn draw(self, game: &Game, canvas: &mut Canvas) {
        let lines = self.story_page(canvas.pack).map_or(&[][..], |story_page| &story_page.lines);
        for (index, line) in lines.iter().enumerate() {
            canvas.centred(22 + index * 2, line);
        }
        if game.clock >= DEAF_FRAMES {
            canvas.icon(30, 27, Icon::ButtonA);
        }
    }
}
