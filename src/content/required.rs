//! The animations, sounds, tunes and screens that every pack must have.

use super::art::{Animation, Screen};
use super::music::{EFFECTS, EffectId, TuneId};
use super::{Id, Loader, Problem, Problems, Source};

/// Declares an enum whose variants stand for names in a pack, so that play never looks one up.
macro_rules! required_names {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind { $(#[doc = concat!("`", $name, "`")] $variant,)* }

        impl $kind {
            /// In the order of the variants.
            pub const NAMES: &[&str] = &[$($name),*];
        }
    };
}
pub(super) use required_names;

required_names! {
    /// Animations of the hero and of effects.
    Art {
        Idle = "hero/idle", Walk = "hero/walk", Sword = "hero/sword", Blade = "hero/blade",
        Lift = "hero/lift", CarryIdle = "hero/carry-idle", CarryWalk = "hero/carry-walk",
        Throw = "hero/throw", Hurt = "hero/hurt", Dash = "hero/dash", Fall = "hero/fall",
        Down = "hero/down", HoldUp = "hero/hold-up",
        Boomerang = "effects/boomerang", Puff = "effects/puff", Spark = "effects/spark",
        Stun = "effects/stun", Shadow = "effects/shadow", Prompt = "effects/prompt",
        Meter = "effects/meter", Arrow = "effects/arrow", Marker = "effects/marker",
        Flame = "effects/flame", Bomb = "effects/bomb", Hook = "effects/hook", Link = "effects/link",
    }
}

required_names! {
    /// Sound effects of the hero, the world and the menus.
    Sound {
        Sword = "sword", Hit = "hit", Blocked = "blocked", Defeat = "defeat", Hurt = "hurt",
        Die = "die", LowHealth = "low-health", Lift = "lift", Throw = "throw", Push = "push",
        DoorOpen = "door-open", DoorShut = "door-shut", Unlock = "unlock", Locked = "locked",
        Stairs = "stairs", Portal = "portal", Boomerang = "boomerang", Catch = "catch",
        Rebound = "rebound", Stun = "stun", Dash = "dash", DashReady = "dash-ready",
        Fall = "fall", Transform = "transform", BossHit = "boss-hit", BossDefeat = "boss-defeat",
        Arrow = "arrow", Heal = "heal", Buy = "buy", Text = "text", MenuMove = "menu-move",
        MenuSelect = "menu-select", MenuBack = "menu-back", Pause = "pause", Unpause = "unpause",
        Flame = "flame", Fuse = "fuse", Blast = "blast", Hook = "hook", Latch = "latch",
        Splash = "splash", Slide = "slide",
    }
}

required_names! {
    /// Tunes that belong to no place.
    Tune { Title = "title", GameOver = "game-over", Secret = "secret", Ending = "ending", }
}

required_names! {
    /// Whole-screen pictures.
    RequiredScreen { Title = "title", GameOver = "game-over", Ending = "ending", }
}

/// What each required name stands for in one pack.
#[derive(Debug, Default)]
pub struct RequiredAssets {
    pub(super) art: Vec<Id<Animation>>,
    pub(super) sounds: Vec<EffectId>,
    pub(super) tunes: Vec<TuneId>,
    pub(super) screens: Vec<Id<Screen>>,
}

/// Finds every required name.
pub(super) fn load(loader: &mut Loader) {
    let Loader { files, pack, problems, .. } = loader;
    if pack.soundtrack.lacks_effects {
        problems.take(files.text(EFFECTS));
    }
    let set_file =
        |name: &str| format!("data/animations/{}.toml", name.split('/').next().unwrap_or(name));
    pack.required = RequiredAssets {
        art: find_all(Art::NAMES, problems, set_file, |name, at| pack.animations.find(name, at)),
        sounds: find_all(
            Sound::NAMES,
            problems,
            |_| EFFECTS.into(),
            |name, at| pack.find_sound(name, at),
        ),
        tunes: find_all(
            Tune::NAMES,
            problems,
            |name| format!("data/music/tunes/{name}.txt"),
            |name, at| pack.find_tune(name, at),
        ),
        screens: find_all(
            RequiredScreen::NAMES,
            problems,
            |name| format!("chr/screens/{name}.toml"),
            |name, at| pack.screens.find(name, at),
        ),
    };
}

/// A missing name is reported at the file that should hold it.
fn find_all<T>(
    names: &[&str],
    problems: &mut Problems,
    file_of: impl Fn(&str) -> String,
    find: impl Fn(&str, &Source) -> Result<T, Problem>,
) -> Vec<T> {
    let found = |name: &&str| {
        let missing = |problem: Problem| {
            Problem::new(&file_of(name), problem.cause).remedy("add it: every pack needs it")
        };
        problems.take(find(name, &Source::default()).map_err(missing))
    };
    names.iter().filter_map(found).collect()
}
