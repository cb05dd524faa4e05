//! The loader: the order in which a pack's parts are read, and the state that they share.

use std::fmt::Display;
use std::sync::Arc;

use super::art::{self, ChrBuilder, Pieces, Sheet};
use super::music::Soundtrack;
use super::{Files, Id, Level, Location, Name, Pack, Problem, Problems, Source, TomlFile};
use super::{dialogue, item, level, object, pack_id, required, rules, species, titles, unused};
use super::{fire, tool};

/// A pack being filled, and what is wrong with it so far.
pub struct Loader<'a> {
    pub files: &'a Files,
    pub pack: Pack,
    pub problems: Problems,
    pub chr: ChrBuilder,
    pub(super) pieces: Pieces,
    /// Entrances that were named, to be checked once every place is read.
    pub(super) links: Vec<(Id<Level>, String, Source)>,
    /// Whether some dialogue could not be read as it was written.
    pub(super) lacks_dialogue: bool,
    /// Whether the status bar's palette, in which maps are painted too, is unknown.
    pub(super) lacks_bar_palette: bool,
    /// Whether the sprite palettes that every room has are unknown.
    pub(super) lacks_common_palettes: bool,
    /// In all the maps read so far.
    cells: i32,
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
            lacks_bar_palette: true,
            lacks_common_palettes: true,
            cells: 0,
        };
        let Loader { pack, problems, .. } = &mut loader;
        // A bad id is only a warning, since the game plays without one.
        pack.id = pack.warnings.take(pack_id::read_id(files)).flatten();
        pack.soundtrack = Soundtrack::load_with_warnings(files, problems, &mut pack.warnings);
        art::load_interface(&mut loader);
        art::load_screens(&mut loader);
        art::load_animations(&mut loader);
        required::load(&mut loader);
        fire::load(&mut loader);
        let standard_tools = tool::load(&mut loader);
        let has_items = item::load(&mut loader);
        super::variable::load(&mut loader);
        let has_objects = object::load(&mut loader);
        art::load_tilesets(&mut loader);
        let places = level::declare(&mut loader);
        super::screen_effect::load(&mut loader);
        super::lamp::load(&mut loader);
        species::declare(&mut loader);
        dialogue::load(&mut loader);
        species::load(&mut loader);
        loader.attempt(rules::load);
        super::errand::load(&mut loader);
        tool::define_standard(&mut loader.pack, &standard_tools);
        // Without these, nearly every room would seem wrong too.
        if has_items && has_objects {
            level::load(&mut loader, places);
        }
        level::check_links(&mut loader);
        level::Machines::gather(&mut loader);
        super::shelter::gather(&mut loader);
        art::load_world_map(&mut loader);
        titles::validate(&mut loader);
        let Pack { levels, items, secrets, .. } = &mut loader.pack;
        for (id, level) in levels.iter() {
            secrets.extend(level.secrets(items).into_iter().map(|(room, cell)| (id, room, cell)));
        }
        super::rebuild::load(&mut loader);
        loader.report_unset_flags();
        loader.check_changes();
        loader.attempt(Self::store_sprites);
        loader.attempt(Self::lay_out_rom);
        loader.pack.origins = std::mem::take(&mut loader.chr.origins);
        loader.pack.chr = Arc::from(std::mem::take(&mut loader.chr).finish());
        unused::report(&mut loader);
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

    /// Warns of each lint that applies to `subject`. A lint is whether it applies, its cause and
    /// its remedy.
    pub(super) fn warn_if(
        &mut self,
        source: &Source,
        subject: impl Display,
        lints: &[(bool, &str, &str)],
    ) {
        for (_, cause, remedy) in lints.iter().filter(|(applies, ..)| *applies) {
            self.warn(source.problem(format!("{subject} {cause}")).remedy(*remedy));
        }
    }

    /// Reads the sheet at `path`, or notes the first mistake under each of its `@` lines.
    pub(super) fn sheet(&mut self, path: &str) -> Option<Sheet> {
        let text = self.problems.take(Sheet::text(self.files, path))?;
        let sheet = self.problems.take(Sheet::parse(path, &text));
        if sheet.is_none() {
            let mut lines_before = 0;
            let ends = text.match_indices("\n@").map(|(offset, _)| offset + 1).chain([text.len()]);
            let mut start = 0;
            for end in ends {
                let strip = &text[std::mem::replace(&mut start, end)..end];
                if let Err(problem @ Problem { location: Some(Location::Line(line)), .. }) =
                    Sheet::parse(path, strip)
                {
                    self.problems.push(problem.line(lines_before + line));
                }
                lines_before += strip.lines().count();
            }
        }
        sheet
    }

    /// Counts a map toward the pack's limit on cells. A file's size is no bound, since layers
    /// compress well.
    pub(super) fn count_cells(&mut self, map: Id<Level>) -> Result<(), Problem> {
        const MAX_CELLS: i32 = 32 << 20;
        let Level { rooms, source, .. } = &self.pack.levels[map];
        self.cells +=
            rooms.iter().map(|room| room.grid.size().iter().product::<i32>()).sum::<i32>();
        if self.cells > MAX_CELLS {
            let cause = "this takes the pack past the limit of 32 maps of 1,024×1,024 cells in all";
            return Err(source.problem(cause));
        }
        Ok(())
    }

    /// Whether the pack has a TOML file that it may leave out.
    pub(super) fn has_toml(&self, path: &str) -> bool {
        let folder = path.rsplit_once('/').map_or("", |(folder, _)| folder);
        self.files.list(folder, "toml").iter().any(|(_, listed)| listed == path)
    }

    /// What `find` makes of a name that may be left out. If it fails, its problem is noted.
    pub(super) fn optional<T>(
        &mut self,
        file: &TomlFile,
        name: &Option<Name>,
        find: impl FnOnce(&Pack, &str, &Source) -> Result<T, Problem>,
    ) -> Option<T> {
        let name = name.as_ref()?;
        self.problems.take(find(&self.pack, name.get_ref(), &file.at(name)))
    }
}
