//! The story's state as tables, in the words of the pack's files, for its author.

use crate::content::{CELL, CellPos, Cue, Pack, Trigger, When, Xy};
use crate::inspect::StoryTable;
use crate::present::View;
use crate::sim::{Actor, Conversation, Mark};

pub(super) fn of(view: &View) -> Vec<StoryTable> {
    let View { pack, world, def, room, .. } = *view;
    let progress = world.progress();
    let flags = pack.flags.names().filter_map(|name| {
        let is_set = progress.has(Mark::Flag(pack.flags.id(name)?));
        Some(vec![name.to_owned(), if is_set { "set" } else { "" }.to_owned()])
    });
    let variables = progress.variables().map(|(variable, value)| {
        vec![pack.variables.name(variable).to_owned(), pack.variables[variable].describe(value)]
    });
    let items = progress.items().map(|item| vec![pack.items.name(item).to_owned()]);
    let scenes = world.conversations().iter().map(|it| scene(view, it));
    let triggers = def.triggers.iter().enumerate().map(|(index, it)| trigger(view, index, it));
    let actors = room.actors.iter().map(|it| actor(view, it));
    vec![
        table("Scenes", &["dialogue", "room", "state", "frame", "returns to"], scenes),
        table("Triggers", &["trigger", "when", "state", "written at"], triggers),
        table("Actors", &["actor", "cell", "health", "state", "frame", "is"], actors),
        table("Variables", &["variable", "value"], variables),
        table("Items", &["item"], items),
        table("Flags", &["flag", "value"], flags),
    ]
}

fn table(
    title: &'static str,
    columns: &'static [&'static str],
    rows: impl Iterator<Item = Vec<String>>,
) -> StoryTable {
    StoryTable { title, columns, rows: rows.collect() }
}

fn scene(view: &View, scene: &Conversation) -> Vec<String> {
    let View { pack, world, .. } = *view;
    let state = match scene.stage {
        Some(stage) => {
            let holds = if stage.holds && stage.is_staged() { ", holding" } else { "" };
            format!("{:?}{holds}{}", stage.phase, cues(pack, scene)).to_lowercase()
        }
        None => "speaking".to_owned(),
    };
    let returns: Vec<_> = scene.dialogues().skip(1).map(|it| pack.dialogues.name(it)).collect();
    vec![
        pack.dialogues.name(scene.dialogue).to_owned(),
        world.def(pack, scene.room).name.clone(),
        state,
        scene.stage.map(|stage| stage.clock.to_string()).unwrap_or_default(),
        returns.join(", "),
    ]
}

fn cues(pack: &Pack, scene: &Conversation) -> String {
    let speeches = &pack.dialogues[scene.dialogue].speeches;
    let verbs: Vec<_> = speeches.iter().flat_map(|it| &it.cues).map(Cue::verb).collect();
    if verbs.is_empty() { String::new() } else { format!(": {}", verbs.join(" and ")) }
}

fn trigger(view: &View, index: usize, trigger: &Trigger) -> Vec<String> {
    let progress = view.world.progress();
    let at = |cell: CellPos| cell_name(view, cell.centre());
    let when = match trigger.when {
        When::Entered => "entered".to_owned(),
        When::Cleared => "cleared".to_owned(),
        When::Switches => "switches".to_owned(),
        When::Changed(cell) => format!("changed {}", at(cell)),
        When::Covered(cell) => format!("covered {}", at(cell)),
        When::Reached(cell) => format!("reached {}", at(cell)),
    };
    let state = if progress.has_fired(view.room.id, index) {
        "fired for good"
    } else if view.room.has_fired(index) {
        "fired on this visit"
    } else if progress.holds(&trigger.needs) {
        "waiting for its `when`"
    } else {
        "waiting for its `needs`"
    };
    let location = trigger.source.location.map(|it| it.to_string()).unwrap_or_default();
    vec![trigger.name.clone(), when, state.to_owned(), format!("{}{location}", trigger.source.file)]
}

fn actor(view: &View, actor: &Actor) -> Vec<String> {
    let pack = view.pack;
    let conditions = [
        (actor.acting.is_some(), "in a scene"),
        (actor.stunned > 0, "stunned"),
        (actor.falling > 0, "falling"),
        (actor.is_dangerous(pack), "dangerous"),
    ];
    let conditions: Vec<_> = conditions.iter().filter(|it| it.0).map(|it| it.1).collect();
    vec![
        format!("{} #{}", pack.species.name(actor.species), actor.serial),
        cell_name(view, actor.at()),
        format!("{} of {}", actor.health, pack.species[actor.species].health),
        actor.state(pack).name.clone(),
        actor.clock.to_string(),
        conditions.join(", "),
    ]
}

/// The cell that holds `point`, as the room's file counts: a dungeon's leaves out the walls.
fn cell_name(view: &View, point: Xy) -> String {
    let wall = CELL * i32::from(view.level.is_dungeon);
    let cell = (point - Xy::new(wall, wall)).cell();
    format!("{},{}", cell.x, cell.y)
}
