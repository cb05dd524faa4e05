//! Steps through the making of a floor, one press at a time, with the code that makes real ones.

use serde::{Deserialize, Serialize};

use super::{Context, Menu, NewGame, Presses, Request, Response, footer};
use crate::app::Game;
use crate::content::art::Icon;
use crate::content::dungeon::{GRID_SIDE, Generator, Phase};
use crate::content::{DoorKind, GridPos, ItemKind, Pack, Sound};
use crate::present::Canvas;
use crate::sim::Buttons;

/// The tile of the grid's first room. Rooms are two tiles apart, with doors between.
const LEFT: usize = 2;
const TOP: usize = 5;
const PANEL: usize = 23;
/// Far more than any floor takes. Every frame makes the steps again.
const MAX_STEPS: u16 = 4096;

/// It keeps only how far it has got, so that the game's state stays small and plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GeneratorViewer {
    seed: u64,
    steps: u16,
}

impl GeneratorViewer {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, steps: 0 }
    }

    fn generator(self, pack: &Pack) -> Option<Generator> {
        let mut generator = pack.undercroft.as_ref()?.generator(self.seed, 1, None);
        (0..self.steps).for_each(|_| generator.step());
        Some(generator)
    }

    pub(super) fn step(&mut self, context: Context, presses: Presses) -> Response {
        let Context { pack, game, .. } = context;
        let moved = Response::sound(Sound::MenuMove);
        if presses.cancels() {
            Response::back_to(Menu::NewGame(NewGame::new(game, None)))
        } else if presses.0.contains(Buttons::LEFT) {
            self.steps = self.steps.saturating_sub(1);
            moved
        } else if !presses.confirms() && !presses.0.contains(Buttons::RIGHT) {
            Response::NONE
        } else if self.generator(pack).is_none_or(|it| it.phase() == Phase::Done) {
            // The floor on show is always the one that would be played next.
            *self = Self::new(Game::seed_after(game.seed));
            moved.with(Request::SkipSeed)
        } else {
            self.steps = self.steps.saturating_add(1);
            moved
        }
    }

    pub(super) fn is_valid(self) -> bool {
        self.steps <= MAX_STEPS
    }

    pub(super) fn draw(self, canvas: &mut Canvas) {
        let Some(generator) = self.generator(canvas.pack) else { return };
        canvas.heading(2, generator.note());
        grid(canvas, &generator);
        canvas.text(PANEL, TOP, "Phase");
        canvas.text(PANEL, TOP + 1, generator.phase().name());
        canvas.icon(PANEL, TOP + 3, Icon::MapRoom);
        canvas.text(PANEL + 2, TOP + 3, "Rooms");
        canvas.text(
            PANEL,
            TOP + 4,
            format_args!("{} of {}", generator.rooms().len(), generator.target()),
        );
        canvas.icon(PANEL, TOP + 6, Icon::MapHere);
        canvas.text(PANEL + 2, TOP + 6, "Head");
        if let Some(at) = generator.head() {
            canvas.text(PANEL, TOP + 7, format_args!("{},{}", at.x, at.y));
        }
        canvas.icon(PANEL, TOP + 9, Icon::FlameLit);
        canvas.text(PANEL + 2, TOP + 9, "Queue");
        for (index, at) in generator.queue().enumerate().take(16) {
            canvas.text(
                PANEL + index / 8 * 4,
                TOP + 10 + index % 8,
                format_args!("{},{}", at.x, at.y),
            );
        }
        canvas.text(LEFT, 25, format_args!("Seed {}", self.seed));
        footer(canvas, if generator.phase() == Phase::Done { "Another" } else { "Step" }, "Back");
    }
}

fn grid(canvas: &mut Canvas, generator: &Generator) {
    let pack = canvas.pack;
    let side = GRID_SIDE as usize;
    canvas.frame(LEFT - 1, TOP - 1, side * 2 + 1, side * 2 + 1);
    for cell in 0..side * side {
        canvas.icon(LEFT + cell % side * 2, TOP + cell / side * 2, Icon::MapUnseen);
    }
    let mut put = |a: GridPos, b: GridPos, icon| {
        canvas.icon(LEFT + (a.x + b.x) as usize, TOP + (a.y + b.y) as usize, icon);
    };
    for at in generator.rooms() {
        let icon = match generator.item(at).map(|item| pack.items[item].kind) {
            _ if generator.head() == Some(at) => Icon::MapHere,
            _ if generator.last_room() == Some(at) => Icon::MapBoss,
            Some(ItemKind::Key) => Icon::Key,
            Some(_) => Icon::MapChest,
            None if generator.queue().any(|queued| queued == at) => Icon::FlameLit,
            None => Icon::MapRoom,
        };
        put(at, at, icon);
    }
    for door in generator.doors() {
        let [a, b] = door.between;
        let icon = match door.kind {
            DoorKind::Locked => Icon::BossKey,
            _ if a.y == b.y => Icon::MapDoorAcross,
            _ => Icon::MapDoorDown,
        };
        put(a, b, icon);
    }
}
