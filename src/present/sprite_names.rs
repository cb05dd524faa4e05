//! Says what the sprites of the last frame stand for.

use super::figures::{Kind, number_of};
use super::{BAR_LINES, Presenter, View};
use crate::content::Xy;

impl Presenter {
    /// The name of each OAM entry in use, in order, if the last frame drew `view`.
    pub(crate) fn sprite_names(&self, view: &View) -> Vec<String> {
        let named = |&((kind, number), count)| std::iter::repeat_n(name(view, kind, number), count);
        self.oam.placed.iter().flat_map(named).take(64).collect()
    }

    /// What to add to a pixel of the room to find it on the screen.
    pub(crate) fn shift(&self, view: &View) -> Xy {
        Xy::new(0, BAR_LINES) - self.corner(view)
    }
}

fn name(view: &View, kind: Kind, number: u32) -> String {
    let hero = |part| format!("hero {}{part}", number + 1);
    let actor = |part| {
        let actor = view.room.actors.iter().find(|actor| u32::from(actor.serial) == number)?;
        Some(format!("{} #{number}{part}", view.pack.species.name(actor.species)))
    };
    let name = match kind {
        Kind::Mask => Some(hero("'s doorway mask")),
        Kind::Hero => Some(hero("")),
        Kind::Held => Some(hero("'s sword or load")),
        Kind::Trail => Some(hero("'s glint or trail")),
        Kind::Marker => Some(hero("'s marker")),
        Kind::Hint => Some(hero("'s prompt")),
        Kind::Charge => Some(hero("'s dash meter")),
        Kind::Tool => Some(hero("'s new tool")),
        Kind::Actor => actor(""),
        Kind::Badge => actor("'s badge"),
        Kind::Health => actor("'s health"),
        Kind::Shadow => actor("'s shadow"),
        Kind::Movable => {
            let movable = view.room.movables.iter().find(|it| u32::from(it.index) == number);
            movable.map(|it| view.pack.objects.name(it.object).to_owned())
        }
        Kind::Pickup => {
            let pickup = view.room.pickups.iter().find(|pickup| number_of(pickup) == number);
            pickup.map(|pickup| view.pack.items.name(pickup.item).to_owned())
        }
        _ => None,
    };
    name.unwrap_or_else(|| format!("{kind:?}").to_lowercase())
}
