//! Choosing a difficulty, for a new story or a descent.

use serde::{Deserialize, Serialize};

use super::{Context, GeneratorViewer, Menu, Presses, Request, Response, Slots, entry};
use crate::app::{Game, Scene};
use crate::content::art::Icon;
use crate::content::{Difficulty, Sound};
use crate::present::Canvas;
use crate::save::SLOTS;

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

    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        let count = self.choices().len();
        presses.move_cursor(&mut self.cursor, count);
        if presses.cancels() {
            return Response::back_to(
                self.slot.map_or(Menu::TITLE, |slot| Menu::Slots(Slots::at(slot))),
            );
        }
        match Difficulty::ALL.get(usize::from(self.cursor)) {
            _ if !presses.confirms() => Response::NONE,
            Some(&difficulty) => Response::sound(Sound::MenuSelect)
                .with(Request::NewGame { slot: self.slot, difficulty }),
            None => Response::choose(Scene::Menu(Menu::GeneratorViewer(GeneratorViewer::new(
                context.game.seed,
            )))),
        }
    }

    pub(super) fn is_valid(self) -> bool {
        self.slot.is_none_or(|slot| slot < SLOTS)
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
