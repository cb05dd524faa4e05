//! Lamps: what one records when it is lit, and how that looks and sounds (`data/lamps.toml`).
//!
//! An object that records something gets a lasting trigger, so saves, the checker and the autoplayer
//! treat it as they do any other.

use serde::Deserialize;

use super::art::Animation;
use super::music::{EffectId, TuneId};
use super::{CellPos, Change, Effect, Id, Loader, Name, Object, Pack, Room, ScreenEffect};
use super::{Table, TomlFile, Trigger, When};

const PATH: &str = "data/lamps.toml";

/// What marks the lighting of a lamp.
#[derive(Clone, Debug, Default)]
pub struct LampLighting {
    pub flare: Option<Id<Animation>>,
    /// A ring of these flies outward.
    pub spark: Option<Id<Animation>>,
    pub effect: Option<Id<ScreenEffect>>,
    /// Lamps lit in one run play these in turn.
    pub notes: Vec<EffectId>,
    /// Frames after a lamp within which the next is of the same run.
    pub run: u16,
    /// Played instead of a note for a lamp that shelters.
    pub shelter_fanfare: Option<TuneId>,
    pub travel_sound: Option<EffectId>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LampsFile {
    flare: Option<Name>,
    spark: Option<Name>,
    effect: Option<Name>,
    notes: Vec<Name>,
    run: u16,
    shelter_fanfare: Option<Name>,
    travel_sound: Option<Name>,
}

pub(super) fn load(loader: &mut Loader) {
    if !loader.has_toml(PATH) {
        return;
    }
    let Some((file, entry)) = loader.toml::<LampsFile>(PATH) else { return };
    let note =
        |name: &Name| loader.attempt(|it| it.pack.find_sound(name.get_ref(), &file.at(name)));
    let notes = entry.notes.iter().filter_map(note).collect();
    loader.pack.lamp_lighting = LampLighting {
        flare: loader.optional(&file, &entry.flare, Pack::find_common),
        spark: loader.optional(&file, &entry.spark, Pack::find_common),
        effect: loader
            .optional(&file, &entry.effect, |pack, name, at| pack.screen_effects.find(name, at)),
        notes,
        run: entry.run,
        shelter_fanfare: loader.optional(&file, &entry.shelter_fanfare, Pack::find_tune),
        travel_sound: loader.optional(&file, &entry.travel_sound, Pack::find_sound),
    };
}

impl Loader<'_> {
    /// Reads an object's `then`.
    pub(super) fn object_effects(&mut self, file: &TomlFile, texts: &[Name]) -> Vec<Effect> {
        let read = |text: &Name| {
            let source = file.at(text);
            let verb = text.get_ref().split_whitespace().next().unwrap_or_default();
            self.attempt(|loader| match Change::is_verb(verb) {
                true => loader.change(text.get_ref(), &source),
                false => {
                    let problem = source.problem(format!("an object cannot do `{text}`"));
                    Err(problem.remedy("write a change, such as `set FLAG` or `add VARIABLE 1`"))
                }
            })
        };
        texts.iter().filter_map(read).map(Effect::Set).collect()
    }
}

impl Room {
    /// The cells in which a lamp is drawn.
    pub fn lamps(&self, objects: &Table<Object>) -> impl Iterator<Item = CellPos> {
        let is_lamp = |id: Id<Object>| objects[id].lit_form(objects).is_some();
        self.grid.iter().filter(move |(_, cell)| cell.object.is_some_and(is_lamp)).map(|(at, _)| at)
    }

    /// Adds the trigger of each drawn object that has a `then`.
    pub(super) fn add_object_triggers(&mut self, loader: &mut Loader) {
        let objects = &loader.pack.objects;
        let put = self.effects().filter_map(|effect| match *effect {
            Effect::Put(_, object) => object,
            _ => None,
        });
        let hidden = self.props.values().filter_map(|prop| prop.hides);
        let late = put.chain(hidden).find(|&id| !objects[id].then.is_empty());
        let warning = late.map(|id| {
            let name = objects.name(id);
            let cause = format!("`{name}` appears only during play, so its `then` does nothing");
            self.source.problem(cause).remedy("draw it in the room from the start")
        });
        for (at, cell) in self.grid.iter() {
            let Some(id) = cell.object.filter(|&id| !objects[id].then.is_empty()) else { continue };
            self.triggers.push(Trigger {
                name: format!("{} in cell {},{}", objects.name(id), at.x, at.y),
                when: When::Changed(at),
                needs: Default::default(),
                lasting: true,
                effects: objects[id].then.clone(),
                source: self.source.clone(),
            });
        }
        if let Some(warning) = warning {
            loader.warn(warning);
        }
    }
}
