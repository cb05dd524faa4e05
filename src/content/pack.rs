//! A whole game, read and checked.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::art::{
    Animation, COMMON_SETS, Interface, Origin, RomLayout, Screen, SpriteBanks, Tileset,
    list_characters,
};
use super::dungeon::Undercroft;
use super::music::{EffectId, Soundtrack, TuneId};
use super::problem::PLACEHOLDER;
use super::required::RequiredAssets;
use super::text_wrap::{NO_BREAK_SPACE, is_no_break};
use super::{
    Art, CellPos, Dialogue, Files, Flag, Id, Item, Level, Loader, Machines, Object, Problem,
    Problems, RequiredScreen, RoomIndex, Rules, Sound, Source, Species, Table, Tune, Variable,
    compose,
};
use super::{Fire, LampLighting, Rebuild, Shelter, Tool, Weapons};
use crate::nes::ChrTile;

/// Everything that the game is made of. It does not change in play.
#[derive(Default)]
pub struct Pack {
    /// Of the path and meaning of every file that is used.
    pub hash: u64,
    /// The id in `pack.toml`, which picks the folder of its saves.
    pub id: Option<String>,
    pub rules: Rules,
    pub errands: Vec<super::errand::Errand>,
    pub items: Table<Item>,
    pub tools: Table<Tool>,
    pub weapons: Weapons,
    /// How fire is carried, if it can be in this pack.
    pub fire: Option<Fire>,
    pub lamp_lighting: LampLighting,
    pub objects: Table<Object>,
    pub species: Table<Species>,
    pub dialogues: Table<Dialogue>,
    pub flags: Table<Flag>,
    pub variables: Table<Variable>,
    pub levels: Table<Level>,
    /// Each time that a place was rebuilt, oldest first. Only saves read it.
    pub rebuilds: BTreeMap<Id<Level>, Vec<Rebuild>>,
    pub machines: Machines,
    pub shelters: Vec<Shelter>,
    /// Where each of the story's secrets lies.
    pub secrets: Vec<(Id<Level>, RoomIndex, CellPos)>,
    /// The generated dungeon's recipe, if the pack has one.
    pub undercroft: Option<Undercroft>,
    pub animations: Table<Animation>,
    pub sprites: SpriteBanks,
    pub tilesets: Table<Tileset>,
    pub screens: Table<Screen>,
    pub world_map: Option<super::art::WorldMap>,
    pub large_figures: Table<super::art::LargeFigure>,
    pub screen_effects: Table<super::ScreenEffect>,
    pub interface: Interface,
    pub soundtrack: Soundtrack,
    /// Every bank of tiles, each stored once.
    pub chr: Arc<[ChrTile]>,
    /// Where those banks are in the cartridge's CHR ROM.
    pub rom: RomLayout,
    /// Where the tiles were drawn, by their place in `chr`.
    pub origins: BTreeMap<usize, Origin>,
    /// What was left unused or may not be what its author meant. The pack plays all the same.
    pub warnings: Problems,
    pub(super) required: RequiredAssets,
}

impl Pack {
    /// Reads a pack, or gives everything that is wrong with it.
    pub fn load(files: &Files) -> Result<Self, Problems> {
        let (pack, problems) = Self::load_partly(files);
        problems.or(pack)
    }

    /// Reads as much of a pack as it can. With any problem, the pack is not fit to play.
    pub(crate) fn load_partly(files: &Files) -> (Self, Problems) {
        let files = files.recording();
        let Loader { mut pack, problems, .. } = Loader::run(&files);
        pack.hash = files.reads().map_or(0, |reads| reads.hash());
        (pack, problems)
    }

    /// One of the animations that every pack has.
    pub fn art(&self, art: Art) -> &Animation {
        &self.animations[self.art_id(art)]
    }

    /// The index of one of the animations that every pack has.
    pub(crate) fn art_id(&self, art: Art) -> Id<Animation> {
        self.required.art[art as usize]
    }

    /// One of the sound effects that every pack has.
    pub fn sound(&self, sound: Sound) -> EffectId {
        self.required.sounds[sound as usize]
    }

    /// One of the tunes that every pack has.
    pub fn tune(&self, tune: Tune) -> TuneId {
        self.required.tunes[tune as usize]
    }

    /// One of the screens that every pack has.
    pub fn screen(&self, screen: RequiredScreen) -> &Screen {
        &self.screens[self.required.screens[screen as usize]]
    }

    /// The sound effect that `source` refers to as `name`.
    pub(crate) fn find_sound(&self, name: &str, source: &Source) -> Result<EffectId, Problem> {
        let unknown = || match self.soundtrack.lacks_effects {
            true => source.problem(PLACEHOLDER),
            false => source.unknown("sound effect", name, self.soundtrack.effect_names()),
        };
        self.soundtrack.effect(name).ok_or_else(unknown)
    }

    /// The tune that `source` refers to as `name`.
    pub fn find_tune(&self, name: &str, source: &Source) -> Result<TuneId, Problem> {
        let unknown = || source.unknown("tune", name, self.soundtrack.tune_names());
        self.soundtrack.tune(name).ok_or_else(unknown)
    }

    /// An animation that can show in any room.
    pub(super) fn find_common(
        &self,
        name: &str,
        source: &Source,
    ) -> Result<Id<Animation>, Problem> {
        let id = self.animations.find(name, source)?;
        if name.split_once('/').is_some_and(|(set, _)| COMMON_SETS.contains(&set)) {
            return Ok(id);
        }
        let problem = source.problem(format!("`{name}` is not in every room's sprites"));
        Err(problem.remedy("use an animation of the `effects` set"))
    }

    /// `text` as the font can show it. Word processors' quotes and dashes become plain ones.
    pub(crate) fn printable(&self, text: &str, source: &Source) -> Result<String, Problem> {
        let mut missing = BTreeSet::new();
        let mut show = |character: char| {
            let plain = match character {
                '‘' | '’' => '\'',
                '“' | '”' => '"',
                '–' | '—' => '-',
                _ if is_no_break(character) => NO_BREAK_SPACE,
                _ if character.is_whitespace() => ' ',
                _ => character,
            };
            let drawn = |&form: &char| self.interface.glyph(form).is_some();
            [character, plain].into_iter().find(drawn).unwrap_or_else(|| {
                missing.insert(character);
                character
            })
        };
        // Files are normalised when they are read, but escapes such as `\u0301` are expanded later.
        let shown = compose(text).chars().map(&mut show).collect();
        // A font that failed to load has been reported.
        if missing.is_empty() || !self.interface.has_font {
            return Ok(shown);
        }
        let problem = source.problem(format!("the font has no {}", list_characters(&missing)));
        Err(problem.remedy(match missing.len() {
            1 => "draw it in chr/ui/font.txt, or use another character",
            _ => "draw them in chr/ui/font.txt, or use other characters",
        }))
    }
}
