//! Choosing a difficulty, for a new story or a descent.

use serde::{Deserialize, Serialize};

use super::{Controls, Menu, Slots, Tale, Viewer, entry};
use crate::app::{Game, Scene};
use crate::content::art::Icon;
use crate::content::{Difficulty, Pack};
use crate::present::Canvas;
use crate::sim::{PlaceId, World};

const CHOICES: [(&str, &str); 4] = [
    ("Easy", "Gentler foes"),
    ("Normal", "The true tale"),
    ("Hard", "Deadly holes"),
    ("See how a floor is made", ""),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NewGame {
    cursor: u8,
    /// The save slot of a story; the Undercroft has none.
    slot: Option<usize>,
}

impl NewGame {
    pub(super) fn new(game: &Game, slot: Option<usize>) -> Self {
        Self { cursor: game.difficulty as u8, slot }
    }

    fn choices(self) -> &'static [(&'static str, &'static str)] {
        &CHOICES[..Difficulty::ALL.len() + usize::from(self.slot.is_none())]
    }

    pub(super) fn step(&mut self, game: &mut Game, pack: &Pack, controls: Controls) {
        let count = self.choices().len();
        controls.move_cursor(game, &mut self.cursor, count);
        if controls.cancels() {
            game.back_to(self.slot.map_or(Menu::TITLE, |slot| Menu::Slots(Slots::at(slot))));
        } else if !controls.confirms() {
        } else if let Some(&difficulty) = Difficulty::ALL.get(usize::from(self.cursor)) {
            let story = self.slot.and(pack.rules.start);
            let place = story.map_or(PlaceId::Undercroft, PlaceId::Level);
            game.difficulty = difficulty;
            let world = World::new(pack, place, game.next_seed(), difficulty);
            // Guests may be waiting for a host.
            let has_time = story.is_some() && !game.hosts_next;
            game.begin(pack, world, self.slot);
            game.choose(if has_time { Tale::opening(pack) } else { Scene::Play });
        } else {
            game.choose(Scene::Menu(Menu::Viewer(Viewer::new(game.seed))));
        }
    }

    pub(super) fn draw(self, game: &Game, canvas: &mut Canvas) {
        for (index, (label, note)) in (0..).zip(self.choices()) {
            let row = 22 + 2 * usize::from(index);
            entry(canvas, 5, row, index == self.cursor, label);
            if index == self.cursor {
                canvas.text(13, row, note);
            }
        }
        if self.slot.is_none() && game.profile.best_depth > 0 {
            canvas.icon(27, 22, Icon::Depth);
            canvas.text(28, 22, game.profile.best_depth);
        }
    }
}
