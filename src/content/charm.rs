//! What wearing a charm changes, from a closed set of behaviours.

use std::num::NonZeroU8;

use serde::Deserialize;

use super::fire::MAX_SIGHT;
use super::music::EffectId;
use super::{Behaviour, Id, Loader, Name, Pack, Source, TomlFile, Tool, Weapon};

/// How many charms a hero wears at first, and with every slot that items can add.
pub const FIRST_CHARM_SLOTS: usize = 2;
pub const MAX_CHARM_SLOTS: usize = 4;

/// Something that happens to a hero, which a charm can react to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    Swing,
    /// The start of a dash.
    Dash,
    /// Each cell that a dash comes into.
    Trail,
    Wound,
    Kill,
    /// The blade catching fire.
    Kindle,
    /// A guard or a parry stopping something.
    Block,
}

/// What must be so of a hero for a charm to react.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Proviso {
    Burning,
    FullHealth,
    /// A heart or less is left.
    LowHealth,
}

/// A mishap that a charm can spare its wearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hazard {
    /// Being thrown back by a wound.
    KnockBack,
    /// Objects that hurt.
    Floors,
    /// The wearer's own blasts.
    Blasts,
    /// The cost of falling into a hole.
    Falls,
    /// Being felled with more than half a heart left.
    LastBlow,
}

/// What puts a blade out before its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dousing {
    Wound,
    /// Falling into liquid or a hole.
    Fall,
    /// An object or actor that `snuffs`.
    Snuffing,
}

/// What a charm does on some occasion.
#[derive(Clone, Debug)]
pub struct Reaction {
    pub on: Occasion,
    pub only: Option<Proviso>,
    /// It reacts to one kill in this many.
    pub every: u8,
    pub launch: Option<Id<Tool>>,
    /// How many of those missiles go out, evenly round the hero.
    pub ways: u8,
    /// In half hearts.
    pub heal: u8,
    pub refills_dash: bool,
    pub kindles: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Charm {
    pub reaction: Option<Reaction>,
    /// Whether the d-pad bends the outward flight of a tool that returns.
    pub steers: bool,
    /// Whether missiles fly on through the foes that they hurt.
    pub pierces: bool,
    /// Whether a swing sends shots back.
    pub parries: bool,
    /// Whether a dash crosses holes and liquid.
    pub dash_leaps: bool,
    /// How many more of each tool's missiles may be out at once.
    pub extra_missiles: u8,
    /// Radii in pixels: of what can be seen in the dark, of the loot that comes to the wearer, and
    /// of the secrets that it rings for.
    pub sight: u8,
    pub attracts: u8,
    pub senses: u8,
    /// What it rings with.
    pub sound: Option<EffectId>,
    /// The weapons that gain each of these powers.
    pub stuns: Vec<Weapon>,
    pub passes_shields: Vec<Weapon>,
    pub resists: Vec<Hazard>,
    pub keeps_fire: Vec<Dousing>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct CharmEntry {
    on: Option<Occasion>,
    only: Option<Proviso>,
    every: Option<NonZeroU8>,
    launch: Option<Name>,
    ways: Option<u8>,
    heal: u8,
    refills_dash: bool,
    kindles: bool,
    steers: bool,
    pierces: bool,
    parries: bool,
    dash_leaps: bool,
    extra_missiles: u8,
    sight: u8,
    attracts: u8,
    senses: u8,
    sound: Option<Name>,
    stuns: Vec<Name>,
    passes_shields: Vec<Name>,
    resists: Vec<Hazard>,
    keeps_fire: Vec<Dousing>,
}

/// Reads the charm of the item called `name`.
pub(super) fn read(loader: &mut Loader, file: &TomlFile, name: &Name, entry: &CharmEntry) -> Charm {
    let source = file.at(name);
    let launch = loader.optional(file, &entry.launch, find_launched);
    let kindles = loader.needs_fire(&source, "kindles", entry.kindles);
    if file.is_intact_under(name) {
        validate(loader, &source, name, entry);
    }
    let reaction = |on| Reaction {
        on,
        only: entry.only,
        every: entry.every.map_or(1, NonZeroU8::get),
        launch,
        ways: entry.ways.unwrap_or(1),
        heal: entry.heal,
        refills_dash: entry.refills_dash,
        kindles,
    };
    Charm {
        reaction: entry.on.map(reaction),
        steers: entry.steers,
        pierces: entry.pierces,
        parries: entry.parries,
        dash_leaps: entry.dash_leaps,
        extra_missiles: entry.extra_missiles,
        sight: entry.sight,
        attracts: entry.attracts,
        senses: entry.senses,
        sound: loader.optional(file, &entry.sound, Pack::find_sound),
        stuns: loader.weapons(file, &entry.stuns),
        passes_shields: loader.weapons(file, &entry.passes_shields),
        resists: entry.resists.clone(),
        keeps_fire: entry.keeps_fire.clone(),
    }
}

/// A tool whose missile needs nothing more of its hero once it is out.
fn find_launched(pack: &Pack, name: &str, source: &Source) -> Result<Id<Tool>, super::Problem> {
    let id = pack.tools.find(name, source)?;
    let behaviour = pack.tools[id].behaviour;
    if behaviour.launches() && behaviour != Behaviour::Pull {
        return Ok(id);
    }
    let problem = source.problem(format!("a charm cannot launch `{name}`"));
    Err(problem.remedy("name a tool that does `shoot`, `return`, `lob` or `lay`"))
}

fn validate(loader: &mut Loader, source: &Source, name: &Name, entry: &CharmEntry) {
    let reacts = entry.launch.is_some() || entry.heal > 0 || entry.refills_dash || entry.kindles;
    let errors = [
        (reacts && entry.on.is_none(), "does not say when it reacts", "give it an `on`"),
        (
            entry.ways.is_some_and(|ways| ![1, 2, 4, 8].contains(&ways)),
            "cannot launch that many ways",
            "make `ways` 1, 2, 4 or 8",
        ),
        (entry.sight > MAX_SIGHT, "sees more than 96 pixels", "lessen its `sight`"),
    ];
    for (_, cause, remedy) in errors.into_iter().filter(|(applies, ..)| *applies) {
        loader.problems.push(source.problem(format!("`{name}` {cause}")).remedy(remedy));
    }
    let lints = [
        (*entry == CharmEntry::default(), "is a charm that does nothing", "give it a behaviour"),
        (
            (entry.on.is_some() || entry.only.is_some()) && !reacts,
            "has `on` or `only`, but no reaction",
            "add `launch`, `heal`, `refills_dash` or `kindles`",
        ),
        (
            entry.every.is_some() && entry.on != Some(Occasion::Kill),
            "has `every`, which counts only kills",
            "remove that",
        ),
        (entry.ways.is_some() && entry.launch.is_none(), "has `ways`, but no `launch`", "add one"),
        (entry.sound.is_some() && entry.senses == 0, "has `sound`, but no `senses`", "add one"),
    ];
    loader.warn_if(source, format_args!("`{name}`"), &lints);
    loader.needs_fire(source, "keeps_fire", !entry.keeps_fire.is_empty());
    loader.needs_fire(source, "kindle", entry.on == Some(Occasion::Kindle));
    loader.needs_fire(source, "burning", entry.only == Some(Proviso::Burning));
}
