//! `data/fire.toml`: how a flame that is carried lasts, looks and sounds. A pack without the file
//! has no such fire.

use std::num::NonZeroU16;

use serde::Deserialize;

use super::art::Animation;
use super::music::EffectId;
use super::{Id, Loader, Name, Pack, Source};

const PATH: &str = "data/fire.toml";
/// A wider circle takes more tiles to draw than a frame can send.
pub(super) const MAX_SIGHT: u8 = 96;

#[derive(Clone, Debug, Default)]
pub struct Fire {
    /// How long a blade burns.
    pub frames: u16,
    /// How many of the last of those frames it sputters for.
    pub sputter: u16,
    /// How far a hero whose blade burns sees in the dark, in pixels.
    pub sight: u8,
    /// From largest to smallest. Each shows for an equal part of the time.
    pub(super) flames: Vec<Id<Animation>>,
    /// Shown where a flame goes out.
    pub smoke: Option<Id<Animation>>,
    pub catch_sound: Option<EffectId>,
    pub sputter_sound: Option<EffectId>,
    pub out_sound: Option<EffectId>,
}

impl Fire {
    /// How a flame looks that has this many frames `left`.
    pub fn flame(&self, left: u16) -> Option<Id<Animation>> {
        let spent = usize::from(self.frames.saturating_sub(left));
        let stage = spent * self.flames.len() / usize::from(self.frames);
        self.flames.get(stage).copied()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FireFile {
    frames: NonZeroU16,
    #[serde(default)]
    sputter: u16,
    #[serde(default)]
    sight: u8,
    flames: Vec<Name>,
    smoke: Option<Name>,
    catch_sound: Option<Name>,
    sputter_sound: Option<Name>,
    out_sound: Option<Name>,
}

pub(super) fn load(loader: &mut Loader) {
    if !loader.has_toml(PATH) {
        return;
    }
    // A mistake in the file must not make every use of fire seem wrong too.
    loader.pack.fire = Some(Fire::default());
    let Some((file, entry)) = loader.toml::<FireFile>(PATH) else { return };
    let errors = [
        (entry.flames.is_empty(), "`flames` is empty", "list one animation or more"),
        (entry.sight > MAX_SIGHT, "`sight` is more than 96 pixels", "lessen it"),
        (entry.sputter > entry.frames.get(), "`sputter` is more than `frames`", "lessen it"),
    ];
    for (_, cause, remedy) in errors.into_iter().filter(|it| it.0 && file.is_intact()) {
        loader.problems.push(file.source.problem(cause).remedy(remedy));
    }
    let flame =
        |name: &Name| loader.attempt(|it| it.pack.find_common(name.get_ref(), &file.at(name)));
    let flames = entry.flames.iter().filter_map(flame).collect();
    loader.pack.fire = Some(Fire {
        frames: entry.frames.get(),
        sputter: entry.sputter,
        sight: entry.sight,
        flames,
        smoke: loader.optional(&file, &entry.smoke, Pack::find_common),
        catch_sound: loader.optional(&file, &entry.catch_sound, Pack::find_sound),
        sputter_sound: loader.optional(&file, &entry.sputter_sound, Pack::find_sound),
        out_sound: loader.optional(&file, &entry.out_sound, Pack::find_sound),
    });
}

impl Loader<'_> {
    /// Whether a `key` that is about fire is in force. One that `is_set` in a pack without fire gets
    /// a warning.
    pub(super) fn needs_fire(&mut self, source: &Source, key: &str, is_set: bool) -> bool {
        let has_fire = is_set && self.pack.fire.is_some();
        let lint =
            (is_set && !has_fire, "does nothing in a pack without fire", "add data/fire.toml");
        self.warn_if(source, format_args!("`{key}`"), &[lint]);
        has_fire
    }
}
