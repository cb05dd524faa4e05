//! Choosing a saved story, or an empty slot for a new one.

use serde::{Deserialize, Serialize};

use super::{Context, Menu, NewGame, PlayTime, Presses, Request, Response, entry, footer};
use crate::app::{Game, Scene};
use crate::content::Sound;
use crate::content::art::Icon;
use crate::content::titles::PLACE_WIDTH;
use crate::present::Canvas;
use crate::save::{SLOTS, Save, SaveSlot};
use crate::sim::Buttons;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slots {
    cursor: u8,
    /// While asking whether to erase: whether the cursor is on "Erase" rather than "Keep".
    erasing: Option<bool>,
}

impl Slots {
    pub(super) fn at(slot: usize) -> Self {
        Self { cursor: slot as u8, erasing: None }
    }

    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        if let Some(is_sure) = self.erasing {
            return self.ask_erase(is_sure, presses);
        }
        presses.move_cursor(&mut self.cursor, SLOTS);
        let slot = usize::from(self.cursor);
        match &context.game.profile.slots[slot] {
            _ if presses.cancels() => Response::back_to(Menu::TITLE),
            SaveSlot::Used(_) if presses.0.contains(Buttons::SELECT) => {
                self.erasing = Some(false);
                Response::sound(Sound::MenuSelect)
            }
            _ if !presses.confirms() => Response::NONE,
            SaveSlot::Empty => {
                Response::choose(Scene::Menu(Menu::NewGame(NewGame::new(context.game, Some(slot)))))
            }
            SaveSlot::Unreadable => Response::sound(Sound::Locked),
            SaveSlot::Used(_) => Response::sound(Sound::MenuSelect).with(Request::LoadStory(slot)),
        }
    }

    fn ask_erase(&mut self, is_sure: bool, presses: Presses) -> Response {
        if presses.0.direction().x != 0 {
            self.erasing = Some(!is_sure);
        } else if presses.confirms() || presses.cancels() {
            self.erasing = None;
            let request =
                (is_sure && !presses.cancels()).then_some(Request::EraseStory(self.cursor.into()));
            return Response { request, ..Response::sound(Sound::MenuBack) };
        }
        Response::NONE
    }

    pub(super) fn is_valid(self) -> bool {
        usize::from(self.cursor) < SLOTS
    }

    pub(super) fn draw(self, game: &Game, canvas: &mut Canvas) {
        canvas.heading(2, "Choose a story");
        for (index, slot) in (0..).zip(&game.profile.slots) {
            let top = 4 + 7 * usize::from(index);
            canvas.frame(2, top, 28, 7);
            let is_chosen = index == self.cursor;
            match slot {
                SaveSlot::Empty => entry(canvas, 6, top + 3, is_chosen, "New story"),
                SaveSlot::Used(save) => summary(canvas, save, top + 2, is_chosen),
                SaveSlot::Unreadable => {
                    entry(canvas, 6, top + 2, is_chosen, "This cannot be read.");
                    canvas.text(6, top + 4, "It is left untouched.");
                }
            }
        }
        if let Some(is_sure) = self.erasing {
            canvas.text(2, 27, "For good?");
            entry(canvas, 15, 27, !is_sure, "Keep");
            entry(canvas, 23, 27, is_sure, "Erase");
            return;
        }
        footer(canvas, "Play", "Back");
        if matches!(game.profile.slots[usize::from(self.cursor)], SaveSlot::Used(_)) {
            canvas.centred(25, "Select: erase");
        }
    }
}

fn summary(canvas: &mut Canvas, save: &Save, row: usize, is_chosen: bool) {
    let levels = &canvas.pack.levels;
    let title = levels.id(&save.at.place).map_or(&save.at.place, |level| &levels[level].title);
    entry(canvas, 6, row, is_chosen, format_args!("{title:.PLACE_WIDTH$}"));
    canvas.icon(6, row + 2, Icon::HeartFull);
    canvas.text(7, row + 2, save.hearts);
    canvas.icon(10, row + 2, Icon::Gold);
    canvas.text(11, row + 2, save.gold);
    canvas.text(15, row + 2, save.difficulty.name());
    canvas.text(22, row + 2, PlayTime(save.frames));
}
