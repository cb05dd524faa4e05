//! What a change of tools looks like: the new one over the hero's head, and the row to choose from.

use serde::{Deserialize, Serialize};

use super::{Canvas, View};
use crate::content::art::Icon;
use crate::content::{Id, Item};
use crate::sim::{PLAYERS, PlayerId};

const RAISED_FRAMES: u8 = 30;
/// The columns of the status bar that each tool takes, and how many fit.
const PITCH: usize = 3;
const TOOLS_SHOWN: usize = 8;

/// By player, the tool last seen and the frames for which it still shows overhead.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct ToolChanges([(Option<Id<Item>>, u8); PLAYERS]);

impl ToolChanges {
    /// Takes in a frame, and says whether a hero on this screen has just changed tools. A change
    /// that is made in the dark, or by finding a tool, does not count.
    pub fn follow(&mut self, view: &View, is_lit: bool) -> bool {
        let mut has_changed = false;
        for hero in view.local_heroes() {
            let (seen, frames) = &mut self.0[usize::from(hero.player)];
            let before = std::mem::replace(seen, hero.tool);
            *frames = frames.saturating_sub(1);
            if before.is_some() && before != hero.tool && is_lit && hero.talk().is_none() {
                *frames = RAISED_FRAMES;
                has_changed = true;
            }
        }
        has_changed
    }

    /// By player, whether the tool shows overhead.
    pub fn raised(&self, view: &View) -> [bool; PLAYERS] {
        let mut raised = [false; PLAYERS];
        for player in view.local_heroes().map(|hero| hero.player) {
            let (_, frames) = self.0[usize::from(player)];
            raised[usize::from(player)] = frames > 0 || view.choosing_tool == Some(player);
        }
        raised
    }
}

/// Fills the status bar with the party's tools, and frames the one that `player` has on B.
pub(super) fn draw_row(canvas: &mut Canvas, view: &View, player: PlayerId) {
    let pack = view.pack;
    let tools = || view.world.progress().tools(pack).map(|(item, _)| item);
    let held = view.world.hero(player).and_then(|(_, hero)| hero.tool);
    let chosen = tools().position(|item| Some(item) == held).unwrap_or(0);
    let count = tools().count().min(TOOLS_SHOWN);
    let first = chosen.saturating_sub(count / 2).min(tools().count() - count);
    let left = (Canvas::COLUMNS + 1 - count * PITCH) / 2;
    let column = |index: usize| left + (index - first) * PITCH;
    // The chosen one comes first, since the bar may not have banks for every picture.
    let shown = tools().enumerate().skip(first).take(count);
    for (index, item) in tools().enumerate().nth(chosen).into_iter().chain(shown) {
        canvas.emblem(column(index), 2, pack.items[item].emblem.unwrap_or_default());
    }
    canvas.frame(column(chosen) - 1, 1, 4, 4);
    canvas.icon(column(chosen) - 1, 1, Icon::ButtonB);
    if view.local_heroes().count() > 1 {
        canvas.text(column(chosen), 1, player + 1);
    }
    canvas.text(left - 3, 3, '←');
    canvas.text(column(first + count) + 1, 3, '→');
}
