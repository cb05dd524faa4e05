//! Checks that can be made only once every marker is in the room.

use std::collections::BTreeSet;

use crate::content::art::Terrain;
use crate::content::{Effect, Entrance, Loader, Problems, Room, Source, Xy};

/// Finds room for a hero in the cell of each of `given`. With none, finds a spot near the middle.
pub fn entrances(
    loader: &mut Loader,
    room: &Room,
    given: Vec<(Entrance, Source)>,
) -> Vec<Entrance> {
    let Loader { pack, problems, .. } = loader;
    let grid = &room.grid;
    let objects = &pack.objects;
    // A map that could not be painted has been reported.
    if grid.pixels() == Xy::ZERO {
        return given.into_iter().map(|(entrance, _)| entrance).collect();
    }
    if given.is_empty() {
        let at = problems.take(room.free_middle(objects));
        return at.map(|at| Entrance { at, ..Entrance::default() }).into_iter().collect();
    }
    let settle = |(entrance, source): (Entrance, Source)| {
        // A point placed by eye is often a few pixels from a wall or a hole.
        let at = entrance.at;
        let centre = entrance.at.cell().centre();
        let spots = [at, Xy::new(at.x, centre.y), Xy::new(centre.x, at.y), centre];
        let clear = spots.into_iter().find(|&spot| grid.obstacle_at(spot, objects).is_none());
        if clear.is_none() {
            let problem = source.problem("a hero cannot stand at this entrance");
            problems.push(problem.remedy("move it onto open floor"));
        }
        Entrance { at: clear.unwrap_or(at), ..entrance }
    };
    given.into_iter().map(settle).collect()
}

/// Notes each portal and each loose item that no hero could ever touch.
pub fn check_buried(room: &Room, loader: &mut Loader) {
    let Loader { pack, problems, .. } = loader;
    for portal in room.portals.iter().filter(|_| room.grid.pixels() != Xy::ZERO) {
        if !portal.area.cells().any(|at| room.grid.can_be_cleared(at, &pack.objects)) {
            let problem = portal.source.problem("a hero cannot step into this portal");
            problems.push(problem.remedy("move it onto floor, or make it a `door`"));
        }
    }
    for (&at, prop) in room.props.iter().filter(|(_, prop)| prop.item.is_some()) {
        if room.grid.get(at).is_some_and(|it| it.terrain == Terrain::Solid && it.object.is_none()) {
            let problem = prop.source.problem("this item is inside something solid");
            problems.push(problem.remedy("move it"));
        }
    }
}

/// Notes each text in a cell that never has an object, such as one on a tile that is only scenery.
pub fn check_texts(room: &Room, problems: &mut Problems) {
    let filled_later = room.effects().filter_map(|effect| match *effect {
        Effect::Put(at, Some(_)) => Some(at),
        _ => None,
    });
    let filled_later: BTreeSet<_> = filled_later.collect();
    for (at, prop) in room.props.iter().filter(|(_, prop)| prop.dialogue.is_some()) {
        if room.grid.get(*at).is_some_and(|it| it.object.is_none()) && !filled_later.contains(at) {
            let problem = prop.source.problem("there is no object in this cell to read");
            let remedy = "make it a `sign`, or add the tile's class to data/objects.toml";
            problems.push(problem.remedy(remedy));
        }
    }
}

/// Warns of each flag that nothing sets and that is first asked about at one of `inherited`. The
/// tile or class there may be another game's too, so this does not stop the pack from loading.
pub fn check_inherited_flags(loader: &mut Loader, inherited: &[Source]) {
    let unset = loader.pack.flags.iter().filter(|(_, flag)| !flag.is_set_somewhere);
    for id in unset.map(|(id, _)| id).collect::<Vec<_>>() {
        if let Some(source) = loader.pack.flags[id].read_at.take_if(|it| inherited.contains(it)) {
            let cause = format!("`{}` is no item, and nothing sets it", loader.pack.flags.name(id));
            loader.warn(source.problem(cause).remedy("correct it, or remove this property"));
        }
    }
}
