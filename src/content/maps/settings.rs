//! The properties of a map as a whole: its title, tune, darkness and moods.

use super::colours::parse_palettes;
use super::tiled::Properties;
use super::tilesets::TiledSet;
use crate::content::art::Palette;
use crate::content::xml::Value;
use crate::content::{Level, Loader, Mood, Problem, Room};

/// Applies `properties`. `palettes` finds a mood's palettes by their name.
pub fn apply(
    loader: &mut Loader,
    mut properties: Properties,
    palettes: impl Fn(&Value) -> Result<Option<[Palette; 3]>, Problem>,
    level: &mut Level,
    room: &mut Room,
) {
    let number = |name: &str| name.strip_prefix("mood-")?.parse::<u32>().ok();
    let mut moods: Vec<_> = properties.0.extract_if(.., |name, _| number(name).is_some()).collect();
    moods.sort_by_key(|(name, _)| number(name));
    for (_, value) in moods {
        level.moods.extend(loader.attempt(|loader| mood(loader, &value, &palettes)));
    }

    let Loader { pack, problems, .. } = loader;
    let strays = properties.strays("map", &["title", "tune", "dark", "mood-1"]);
    strays.into_iter().for_each(|problem| problems.push(problem));
    let title = match properties.get("title") {
        Some(title) => problems.take(pack.printable(&title.text, &title.source)),
        None => pack.printable(&room.name.replace(['-', '_'], " "), &room.source).ok(),
    };
    level.title = title.unwrap_or_default();
    let tune = properties.get("tune").map(|tune| pack.find_tune(&tune.text, &tune.source));
    level.tune = tune.and_then(|tune| problems.take(tune));
    room.dark = properties.get("dark").and_then(|dark| problems.take(dark.is_true())) == Some(true);
}

/// Reads `when not crypt-flame; palettes night; voices 1`.
fn mood(
    loader: &mut Loader,
    value: &Value,
    palettes: impl Fn(&Value) -> Result<Option<[Palette; 3]>, Problem>,
) -> Result<Mood, Problem> {
    let mut mood = Mood::default();
    for clause in value.text.split([';', '\n']) {
        let (word, rest) = value.part(clause).split();
        match word.text.to_lowercase().as_str() {
            "" => {}
            "when" => mood.when = loader.condition(&rest.text, &rest.source)?,
            "palettes" => mood.palettes = palettes(&rest)?,
            "voices" => mood.voices = Some(rest.number()?),
            _ => {
                let problem = value.source.problem(format!("`{}` is not a mood", clause.trim()));
                return Err(
                    problem.remedy("write it like `when not dawn; palettes night; voices 1`")
                );
            }
        }
    }
    Ok(mood)
}

/// The palettes that `set` has as its property `palettes-NAME`.
pub fn named_palettes(set: Option<&TiledSet>, name: &Value) -> Result<[Palette; 3], Problem> {
    let set = set.ok_or_else(|| {
        let problem = name.source.problem("the map's tilesets list no palettes to replace");
        problem.remedy("give its tileset the property `palettes`")
    })?;
    let found = set.properties.get(&format!("palettes-{}", name.text.to_lowercase()));
    parse_palettes(found.ok_or_else(|| {
        let known = set.properties.0.keys().filter_map(|key| key.strip_prefix("palettes-"));
        name.source.unknown(&format!("set of palettes in `{}`", set.name), &name.text, known)
    })?)
}
