//! What the engine itself asks of every pack, by name.

use super::art::{Animation, Screen};
use super::music::{EffectId, TuneId};
use super::{Id, Loader, Source};

/// Declares an enum whose variants stand for names in a pack, so that play never looks one up.
macro_rules! stock {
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
pub(super) use stock;

stock! {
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

stock! {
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

stock! {
    /// Tunes that belong to no place.
    Tune { Title = "title", GameOver = "game-over", Secret = "secret", Ending = "ending", }
}

stock! {
    /// Whole-screen pictures.
    Backdrop { Title = "title", GameOver = "game-over", Ending = "ending", }
}

/// What each stock name stands for in one pack.
#[derive(Debug, Default)]
pub struct Stock {
    pub(super) art: Vec<Id<Animation>>,
    pub(super) sounds: Vec<EffectId>,
    pub(super) tunes: Vec<TuneId>,
    pub(super) backdrops: Vec<Id<Screen>>,
}

/// Finds every stock name.
pub(super) fn load(loader: &mut Loader) {
    let (animations, music) = (Source::new("data/animations"), Source::new("data/music"));
    let screens = Source::new("chr/screens");
    let Loader { pack, problems, .. } = loader;
    pack.stock = Stock {
        art: find_all(Art::NAMES, |name| problems.take(pack.animations.find(name, &animations))),
        sounds: find_all(Sound::NAMES, |name| problems.take(pack.find_sound(name, &music))),
        tunes: find_all(Tune::NAMES, |name| problems.take(pack.find_tune(name, &music))),
        backdrops: find_all(Backdrop::NAMES, |name| {
            problems.take(pack.screens.find(name, &screens))
        }),
    };
}

fn find_all<T>(names: &[&str], find: impl FnMut(&str) -> Option<T>) -> Vec<T> {
    names.iter().copied().filter_map(find).collect()
}
