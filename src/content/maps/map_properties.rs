//! The properties of a map as a whole: its title, tune, darkness, effects and moods.

use super::colours::parse_palettes;
use super::properties::{Names, Properties, Property, mood_number};
use super::tilesets::{ON_A_TILE, ON_A_TILESET, TiledSet};
use crate::content::art::Palette;
use crate::content::xml::Value;
use crate::content::{Level, Loader, Mood, Problem, Room};

pub const ON_THE_MAP: (&[&str], &str) =
    (&["title", "tune", "dark", "effects", "mood-1"], "the map (Map > Map Properties)");

/// Applies `properties`. `palettes` finds a mood's palettes by their name.
pub fn apply(
    loader: &mut Loader,
    properties: &Properties,
    palettes: impl Fn(&Value) -> Result<Option<[Palette; 3]>, Problem>,
    level: &mut Level,
    room: &mut Room,
) {
    let misplaced = &[ON_A_TILE, ON_A_TILESET];
    let names = Names { owner: "map", known: ON_THE_MAP.0, misplaced, is_strict: true };
    properties.validate(&names, loader);

    let moods = properties.0.iter().filter_map(|(name, it)| Some((mood_number(name)?, it)));
    // A class can list moods for its maps to fill in.
    let mut moods: Vec<_> =
        moods.filter(|(_, it)| !it.is_inherited || !it.value.text.is_empty()).collect();
    moods.sort_by_key(|&(number, _)| number);
    for (_, property) in moods {
        level.moods.extend(mood(loader, property, &palettes));
    }

    let title = |loader: &mut Loader, it: &Value| loader.pack.printable(&it.text, &it.source);
    let file_name = Value { text: room.name.replace(['-', '_'], " "), source: room.source.clone() };
    let given = properties.optional(loader, "title", title);
    level.title = given.or_else(|| title(loader, &file_name).ok()).unwrap_or_default();
    let tune = |loader: &mut Loader, it: &Value| loader.pack.find_tune(&it.text, &it.source);
    level.tune = properties.optional(loader, "tune", tune);
    room.dark = properties.optional(loader, "dark", |_, dark| dark.is_true()) == Some(true);
    let effects = |loader: &mut Loader, it: &Value| loader.screen_effects(&it.text, &it.source);
    room.screen_effects = properties.optional(loader, "effects", effects).unwrap_or_default();
}

/// Reads `when not crypt-flame; palettes night; voices 1`. Each part that is wrong is noted.
fn mood(
    loader: &mut Loader,
    property: &Property,
    palettes: impl Fn(&Value) -> Result<Option<[Palette; 3]>, Problem>,
) -> Option<Mood> {
    let mut mood = Mood::default();
    let mut is_whole = true;
    for clause in property.value.text.split([';', '\n']) {
        let read = |loader: &mut Loader, value: &Value| {
            let (word, rest) = value.part(clause).split();
            match word.text.to_lowercase().as_str() {
                "" => {}
                "when" => mood.when.and(loader.condition(&rest.text, &rest.source)?),
                "palettes" => mood.palettes = palettes(&rest)?,
                "effects" => {
                    mood.screen_effects.extend(loader.screen_effects(&rest.text, &rest.source)?)
                }
                "dark" if rest.text.is_empty() => mood.dark = true,
                "voices" => mood.voices = Some(rest.number()?),
                _ => {
                    let problem = rest.source.problem(format!("`{}` is not a mood", clause.trim()));
                    let remedy = "write it like `when not dawn; palettes night; voices 1`";
                    return Err(problem.remedy(remedy));
                }
            }
            Ok(())
        };
        is_whole &= property.attempt(loader, read).is_some();
    }
    is_whole.then_some(mood)
}

/// The palettes that `set` has as its property `palettes-NAME`.
pub fn named_palettes(set: Option<&TiledSet>, name: &Value) -> Result<[Palette; 3], Problem> {
    let set = set.ok_or_else(|| {
        let problem = name.source.problem("the map's tilesets list no palettes to replace");
        problem.remedy("give its tileset the property `palettes`")
    })?;
    let found = set.properties.get(&format!("palettes-{}", name.text.to_lowercase()));
    parse_palettes(found.map(|it| &it.value).ok_or_else(|| {
        let known = set.properties.0.keys().filter_map(|key| key.strip_prefix("palettes-"));
        name.source.unknown(&format!("set of palettes in `{}`", set.name), &name.text, known)
    })?)
}
