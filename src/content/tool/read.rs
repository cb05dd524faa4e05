//! Reads `data/tools.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Behaviour, StandardTool, Tool, define_standard};
use crate::content::fire::MAX_SIGHT;
use crate::content::{Act, Loader, Name, Pack, Source, Speed, Strike, TomlFile};

const PATH: &str = "data/tools.toml";
/// What the status bar can show.
const MAX_FLAMES: u8 = 9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ToolEntry {
    does: Behaviour,
    weapon: Option<Name>,
    damage: Option<u8>,
    stuns: Option<bool>,
    passes_shields: Option<bool>,
    burns: Option<bool>,
    speed: Option<Speed>,
    range: Option<u8>,
    diagonal: Option<bool>,
    lingers: Option<u8>,
    fuse: Option<u8>,
    blast: Option<u8>,
    holds: Option<u8>,
    #[serde(default)]
    sight: u8,
    animation: Option<Name>,
    sound: Option<Name>,
}

/// Reads the pack's own tools, and gives the standard ones that it does not replace.
pub(in crate::content) fn load(loader: &mut Loader) -> Vec<StandardTool> {
    let mut standard = StandardTool::ALL.to_vec();
    for tool in &standard {
        loader.attempt(|it| it.pack.tools.declare(tool.name(), &Source::new(PATH)));
    }
    // Charms ask what they do before `[feel]` gives them their numbers.
    define_standard(&mut loader.pack, &standard);
    if !loader.has_toml(PATH) {
        return standard;
    }
    let Some((file, entries)) = loader.toml::<BTreeMap<Name, ToolEntry>>(PATH) else {
        loader.pack.tools.mark_unreadable("");
        loader.pack.weapons.is_incomplete = true;
        return standard;
    };
    loader.pack.weapons.is_incomplete = !file.is_intact();
    for (name, entry) in &entries {
        standard.retain(|tool| tool.name() != name.get_ref());
        let declare = |it: &mut Loader| it.pack.tools.declare(name.get_ref(), &file.at(name));
        let id = loader.pack.tools.id(name.get_ref()).or_else(|| loader.attempt(declare));
        let Some(id) = id else { continue };
        loader.pack.tools[id] = read(loader, &file, name, entry);
        if file.is_intact_under(name) {
            check_keys(loader, &file.at(name), name, entry);
            check_values(loader, &file.at(name), name, entry);
        }
    }
    standard
}

fn read(loader: &mut Loader, file: &TomlFile, name: &Name, entry: &ToolEntry) -> Tool {
    let behaviour = entry.does;
    let weapon = entry.weapon.as_ref().unwrap_or(name);
    let declare = |it: &mut Loader| it.pack.weapons.declare(weapon.get_ref(), &file.at(weapon));
    let weapon = behaviour.hits().then(|| loader.attempt(declare)).flatten();
    let explodes = matches!(behaviour, Behaviour::Lob | Behaviour::Lay);
    Tool {
        behaviour,
        strike: Strike {
            weapon: weapon.unwrap_or_default(),
            damage: entry.damage.unwrap_or(1),
            stuns: entry.stuns == Some(true),
            passes_shields: entry.passes_shields == Some(true),
            burns: loader.needs_fire(&file.at(name), "burns", entry.burns == Some(true)),
        },
        speed: entry.speed.unwrap_or_default(),
        range: entry.range.unwrap_or(0),
        diagonal: entry.diagonal == Some(true),
        lingers: entry.lingers.filter(|_| behaviour == Behaviour::Shoot).unwrap_or(0),
        fuse: entry.fuse.unwrap_or(0),
        blast: entry.blast.filter(|_| explodes).unwrap_or(0),
        holds: entry.holds.filter(|_| behaviour == Behaviour::Store).unwrap_or(0),
        sight: entry.sight,
        animation: loader.optional(file, &entry.animation, Pack::find_common),
        sound: loader.optional(file, &entry.sound, Pack::find_sound),
    }
}

/// Reports the keys that its behaviour needs and it lacks, and those that its behaviour ignores.
fn check_keys(loader: &mut Loader, source: &Source, name: &Name, entry: &ToolEntry) {
    use Behaviour::{Lay, Leap, Lob, Return, Shoot, Store};
    let does = entry.does;
    let travels = does.launches() && does != Lay || does == Leap;
    let is_drawn = does.launches() || does.is_held();
    let explodes = matches!(does, Lob | Lay);
    // Each key, whether it is given, whether it is used, and whether it is needed.
    let keys = [
        ("weapon", entry.weapon.is_some(), does.hits(), false),
        ("damage", entry.damage.is_some(), does.hits(), false),
        ("stuns", entry.stuns.is_some(), does.hits(), false),
        ("passes_shields", entry.passes_shields.is_some(), does.hits(), false),
        ("burns", entry.burns.is_some(), does.hits(), false),
        ("speed", entry.speed.is_some(), travels || does.is_held(), travels),
        ("range", entry.range.is_some(), travels, travels),
        ("diagonal", entry.diagonal.is_some(), matches!(does, Shoot | Return | Lob | Leap), false),
        ("lingers", entry.lingers.is_some(), does == Shoot, false),
        ("fuse", entry.fuse.is_some(), explodes, does == Lay),
        ("blast", entry.blast.is_some(), explodes, does == Lay),
        ("holds", entry.holds.is_some(), does == Store, does == Store),
        ("animation", entry.animation.is_some(), is_drawn, is_drawn),
    ];
    let subject = format!("`{name}` does `{}`", does.name());
    for (key, is_given, is_used, is_needed) in keys {
        if is_needed && !is_given {
            let problem = source.problem(format!("{subject}, but has no `{key}`"));
            loader.problems.push(problem.remedy("add it"));
        } else if is_given && !is_used {
            let problem = source.problem(format!("{subject}, so its `{key}` does nothing"));
            loader.warn(problem.remedy("remove that"));
        }
    }
}

fn check_values(loader: &mut Loader, source: &Source, name: &Name, entry: &ToolEntry) {
    let stores = entry.does == Behaviour::Store;
    let may_stand = entry.does.is_held() || entry.does == Behaviour::Lay || stores;
    let errors = [
        (entry.speed == Some(Speed(0)) && !may_stand, "has a `speed` of 0", "give it more"),
        (entry.sight > MAX_SIGHT, "sees more than 96 pixels", "lessen its `sight`"),
        (
            stores && entry.holds.is_some_and(|it| !(1..=MAX_FLAMES).contains(&it)),
            "cannot hold that many flames",
            "make `holds` from 1 to 9",
        ),
        (
            stores && loader.pack.fire.is_none(),
            "stores flames, but the pack has no fire",
            "add data/fire.toml",
        ),
        (
            Act::BY_HAND.iter().any(|(act, _)| act.eq_ignore_ascii_case(name.get_ref())),
            "is the name of an act in solutions",
            "rename the tool",
        ),
    ];
    for (_, cause, remedy) in errors.into_iter().filter(|(applies, ..)| *applies) {
        loader.problems.push(source.problem(format!("`{name}` {cause}")).remedy(remedy));
    }
    let goes_nowhere = entry.range == Some(0) && entry.lingers.unwrap_or(0) == 0;
    let lint = (goes_nowhere, "has a `range` of 0, which makes it useless", "give it more");
    loader.warn_if(source, format_args!("`{name}`"), &[lint]);
}
