//! The work in progress while a pack is read.

use std::sync::Arc;

use super::art::{self, Animation, ChrBuilder, Pieces};
use super::music::{EffectId, Soundtrack, TuneId};
use super::source::{Name, TomlFile};
use super::{Files, Id, Level, Pack, Problem, Problems, Source};
use super::{dialogue, item, level, object, rules, species, stock};

/// A pack being filled, and what is wrong with it so far.
pub struct Loader<'a> {
    pub files: &'a Files,
    pub pack: Pack,
    pub problems: Problems,
    pub chr: ChrBuilder,
    pub(super) pieces: Pieces,
    /// Entrances that were named, to be checked once every place is read.
    pub(super) links: Vec<(Id<Level>, String, Source)>,
    /// Whether some dialogue could not be read at all.
    pub(super) lacks_dialogue: bool,
}

impl<'a> Loader<'a> {
    /// Reads everything, each part after those that it refers to.
    pub(super) fn run(files: &'a Files) -> Self {
        let mut loader = Self {
            files,
            pack: Pack::default(),
            problems: Problems::default(),
            chr: ChrBuilder::default(),
            pieces: Pieces::default(),
            links: Vec::new(),
            lacks_dialogue: false,
        };
        loader.pack.soundtrack = Soundtrack::load(files, &mut loader.problems);
        // Without the font or the items, nearly every other file would seem wrong too.
        if loader.attempt(art::load_interface).is_none() {
            return loader;
        }
        art::load_screens(&mut loader);
        art::load_animations(&mut loader);
        stock::load(&mut loader);
        if loader.attempt(item::load).and_then(|()| loader.attempt(object::load)).is_none() {
            return loader;
        }
        art::load_tilesets(&mut loader);
        let places = level::declare(&mut loader);
        species::declare(&mut loader);
        dialogue::load(&mut loader);
        species::load(&mut loader);
        loader.attempt(rules::load);
        level::load(&mut loader, places);
        level::check_links(&mut loader);
        let Pack { levels, items, secrets, .. } = &mut loader.pack;
        for (id, level) in levels.iter() {
            secrets.extend(level.secrets(items).into_iter().map(|(room, cell)| (id, room, cell)));
        }
        loader.report_unset_flags();
        loader.attempt(Self::store_sprites);
        loader.pack.origins = std::mem::take(&mut loader.chr.origins);
        loader.pack.chr = Arc::from(std::mem::take(&mut loader.chr).finish());
        loader
    }

    /// Does one step of the work. If it fails, its problem is noted and the rest goes on.
    pub fn attempt<T>(&mut self, step: impl FnOnce(&mut Self) -> Result<T, Problem>) -> Option<T> {
        let result = step(self);
        self.problems.take(result)
    }

    /// Notes something that does not stop the pack from loading.
    pub fn warn(&mut self, problem: Problem) {
        self.pack.warnings.push(problem);
    }

    pub(super) fn sound(
        &self,
        file: &TomlFile,
        name: &Option<Name>,
    ) -> Result<Option<EffectId>, Problem> {
        name.as_ref().map(|name| self.pack.find_sound(name.get_ref(), &file.at(name))).transpose()
    }

    pub(super) fn tune(
        &self,
        file: &TomlFile,
        name: &Option<Name>,
    ) -> Result<Option<TuneId>, Problem> {
        name.as_ref().map(|name| self.pack.find_tune(name.get_ref(), &file.at(name))).transpose()
    }

    /// An animation that can show in any room.
    pub(super) fn common_animation(
        &self,
        file: &TomlFile,
        name: &Name,
    ) -> Result<Id<Animation>, Problem> {
        let id = file.find(&self.pack.animations, name)?;
        if art::COMMON_SETS.iter().any(|set| name.get_ref().starts_with(&format!("{set}/"))) {
            return Ok(id);
        }
        let problem = file.at(name).problem(format!("`{name}` is not in every room's sprites"));
        Err(problem.remedy("use an animation of the `effects` set"))
    }
}
