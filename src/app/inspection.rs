//! Hands a frame to the inspector, with what the game knows and the chips do not.

use super::{Machine, Scene, story_tables};
use crate::content::art::Terrain;
use crate::content::{Rect, StateCondition, Xy};
use crate::inspect::{Capture, Legend, Overlay, Shape};
use crate::nes::{Console, HEIGHT, WIDTH};
use crate::present::{BAR_LINES, View};

impl Machine {
    /// Runs the last frame again with a trace attached. `before` is the console as it was before.
    pub fn capture(&self, mut before: Console) -> Capture {
        before.lift_sprite_limit(self.environment.settings.flicker_free);
        let session = self.game.session().filter(|_| self.game.scene == Scene::Play);
        let view = session.and_then(|it| View::new(self.pack(), &it.world, it.viewer()));
        let legend = view.map(|view| Legend {
            sprites: self.presenter().sprite_names(&view),
            story: story_tables::of(&view),
            shapes: shapes(&view, self.presenter().shift(&view)),
        });
        Capture::new(before, self.plan(), self.pack().clone(), legend.unwrap_or_default())
    }
}

/// What the rules act on, moved by `shift` from the room to the screen.
fn shapes(view: &View, shift: Xy) -> Vec<(Overlay, Shape)> {
    let View { pack, def, room, .. } = *view;
    let field = Rect::new(0, BAR_LINES, WIDTH as i32, HEIGHT as i32 - BAR_LINES);
    let mut boxes = Vec::new();
    for cell in field.moved(Xy::ZERO - shift).cells() {
        match room.footing(pack, def, cell) {
            Terrain::Floor => {}
            Terrain::Solid => boxes.push((Overlay::Solid, cell.rect())),
            Terrain::Hole | Terrain::Liquid => boxes.push((Overlay::Hazard, cell.rect())),
        }
    }
    for hero in &room.heroes {
        boxes.push((Overlay::Body, hero.body()));
        boxes.extend(hero.sword_box(&pack.rules.feel).map(|blade| (Overlay::Attack, blade)));
    }
    boxes.extend(room.missiles.iter().map(|missile| (Overlay::Attack, missile.reach())));
    let mut circles = Vec::new();
    for actor in &room.actors {
        let overlay = if actor.is_dangerous(pack) { Overlay::Attack } else { Overlay::Body };
        boxes.push((overlay, actor.body(pack)));
        let species = &pack.species[actor.species];
        let mut conditions =
            species.states.iter().flat_map(|state| &state.next).flat_map(|it| &it.when);
        if conditions.any(|condition| {
            matches!(
                condition,
                StateCondition::Sees | StateCondition::Loses | StateCondition::InLine
            )
        }) {
            circles.push((Overlay::Sight, Shape::Circle(actor.at() + shift, species.sight.into())));
        }
    }
    let boxes = boxes.into_iter().map(|(overlay, rect)| (overlay, rect.moved(shift)));
    let seen = boxes.filter(|(_, rect)| rect.overlaps(field));
    let clipped = seen.map(|(overlay, rect)| {
        (overlay, Shape::Frame(Rect { top: rect.top.max(BAR_LINES), ..rect }))
    });
    clipped.chain(circles).collect()
}
