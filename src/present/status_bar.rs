//! The status bar, and what a scene shows in its place.
//!
//! Only rows 1 to 4 are used: televisions hide row 0, and row 5 hides the change of CHR banks.

use super::{Canvas, PlayTime, View, tool_changes};
use crate::content::art::Icon;
use crate::content::titles::{BAR_LINES, lay_out_in_bar};
use crate::content::{Cue, Id, Item};
use crate::sim::{Hero, Mark, Phase, Stage};

const HEARTS_PER_ROW: usize = 7;
const COUNTS_COLUMN: usize = 11;
const ITEMS_COLUMN: usize = 15;
const HEARTS_COLUMN: usize = 24;

pub(super) fn draw(canvas: &mut Canvas, view: &View) {
    match (view.scene, view.choosing_tool) {
        (Some((stage, cues)), _) => scene(canvas, view, stage, cues),
        (None, Some(player)) => tool_changes::draw_row(canvas, view, player),
        (None, None) => canvas.status(view),
    }
}

/// A title card, or the way to skip. The status is put away while the heroes are held.
fn scene(canvas: &mut Canvas, view: &View, stage: Stage, cues: &[Cue]) {
    let title = cues.iter().find_map(|cue| match cue {
        Cue::Title(lines) => Some(lines),
        _ => None,
    });
    match title.map(Vec::as_slice) {
        Some([first, rest @ ..]) => {
            canvas.centred(2, first);
            canvas.heading(3, "");
            if let Some(second) = rest.first() {
                canvas.centred(4, second);
            }
        }
        _ if !stage.holds => canvas.status(view),
        _ if stage.phase == Phase::Skipping => {}
        _ if view.local_heroes().any(|hero| stage.has_vote(hero.player)) => {
            canvas.centred(3, "Waiting for the others");
        }
        _ if stage.shows_hint() => {
            canvas.centred(3, "Hold B to skip");
        }
        _ => {}
    }
}

impl Canvas<'_> {
    /// Draws the map, gold, keys, items and hearts across the top.
    pub fn status(&mut self, view: &View) {
        let progress = view.world.progress();
        let place = view.room.id.place;
        let can_travel = view.world.can_travel(self.pack, view.hero.player);
        if view.level.is_dungeon && !can_travel {
            self.mini_map(view, 1, 1);
        } else {
            let title = if can_travel { "Pause to travel" } else { &view.level.title };
            // Two lines have room for a gap, unless the timer lies over the second.
            let (top, pitch) = match lay_out_in_bar(title, |_, _, _| ()) {
                2 if view.options.has_timer && !view.is_solo() => (1, 2),
                ..=2 => (2, 2),
                _ => (1, 1),
            };
            lay_out_in_bar(title, |column, line, word| {
                if line < BAR_LINES {
                    self.text(1 + column, top + line * pitch, word);
                }
            });
        }
        self.icon(COUNTS_COLUMN, 2, Icon::Gold);
        self.text(COUNTS_COLUMN + 1, 2, progress.gold);
        self.icon(COUNTS_COLUMN, 3, Icon::Key);
        let after_keys = self.text(COUNTS_COLUMN + 1, 3, progress.keys(place).min(99));
        if progress.has(Mark::BossKey(place)) {
            self.icon(after_keys, 3, Icon::BossKey);
        }
        if let Some(delve) = &view.world.delve {
            self.icon(COUNTS_COLUMN, 1, Icon::Depth);
            self.text(COUNTS_COLUMN + 1, 1, delve.depth.min(999));
        }
        self.item_box(ITEMS_COLUMN, Icon::ButtonB, view.hero.tool);
        self.stored_flames(ITEMS_COLUMN, view, view.hero);
        match view.local_heroes().nth(1) {
            Some(partner) => {
                self.item_box(ITEMS_COLUMN + 4, Icon::ButtonB, partner.tool);
                self.stored_flames(ITEMS_COLUMN + 4, view, partner);
                self.text(ITEMS_COLUMN + 1, 1, view.hero.player + 1);
                self.text(ITEMS_COLUMN + 5, 1, partner.player + 1);
            }
            None => self.item_box(
                ITEMS_COLUMN + 4,
                Icon::ButtonA,
                progress.sword(self.pack).map(|it| it.0),
            ),
        }
        if view.is_solo() {
            self.hearts(2, view.hero, progress.hearts);
        } else {
            self.party(view);
        }
        if view.options.has_timer {
            // A party's hearts leave no room, so there it lies over the foot of the map.
            let column = if view.is_solo() { HEARTS_COLUMN } else { 1 };
            self.text(column, 4, PlayTime(view.world.tick));
        }
    }

    /// With several heroes, the bar also shows the enemies left, and the kills of each hero here.
    fn party(&mut self, view: &View) {
        self.icon(COUNTS_COLUMN, 4, Icon::Foe);
        self.text(COUNTS_COLUMN + 1, 4, view.room.foes(self.pack).count());
        let hearts = view.world.progress().hearts;
        let rows_each = 4 / view.local_heroes().count();
        let heart_rows = usize::from(hearts).div_ceil(HEARTS_PER_ROW);
        for (hero, top) in view.local_heroes().zip((1..).step_by(rows_each)) {
            let has_room = heart_rows < rows_each;
            let row = if has_room { top + heart_rows } else { top };
            self.text(HEARTS_COLUMN - 1, top, hero.player + 1);
            if has_room {
                self.hearts(top, hero, hearts);
            } else {
                // A count of hearts, rounded up, after an icon that shows the last of them.
                self.icon(HEARTS_COLUMN + 1, row, heart(hero.health.min(2 - hero.health % 2)));
                self.text(HEARTS_COLUMN + 2, row, hero.health.div_ceil(2));
            }
            let column = HEARTS_COLUMN + if has_room { 0 } else { 4 };
            self.icon(column, row, Icon::Kills);
            self.text(column + 1, row, hero.kills.min(999));
        }
    }

    fn item_box(&mut self, left: usize, button: Icon, item: Option<Id<Item>>) {
        self.frame(left, 1, 4, 4);
        self.icon(left, 1, button);
        if let Some(emblem) = item.and_then(|item| self.pack.items[item].emblem) {
            self.emblem(left + 1, 2, emblem);
        }
    }

    /// Counts the flames of `hero` at the foot of their item box, if the party can store any.
    fn stored_flames(&mut self, left: usize, view: &View, hero: &Hero) {
        let progress = view.world.progress();
        if self.pack.fire.is_some() && progress.flame_capacity(self.pack) > 0 {
            let flames = progress.kit(hero.player).flames.min(9);
            self.icon(left + 1, 4, if flames > 0 { Icon::FlameLit } else { Icon::FlameOut });
            self.text(left + 2, 4, flames);
        }
    }

    fn hearts(&mut self, top: usize, hero: &Hero, hearts: u8) {
        for index in 0..hearts {
            let (column, row) =
                (usize::from(index) % HEARTS_PER_ROW, usize::from(index) / HEARTS_PER_ROW);
            self.icon(
                HEARTS_COLUMN + column,
                top + row,
                heart(hero.health.saturating_sub(index * 2)),
            );
        }
    }
}

fn heart(halves: u8) -> Icon {
    match halves {
        0 => Icon::HeartEmpty,
        1 => Icon::HeartHalf,
        _ => Icon::HeartFull,
    }
}
