//! The player's options, as `settings.toml` holds them. None of them is part of a game's state.

mod bindings;
mod control;
mod markings;
mod text;

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::sim::TextSpeed;
pub use bindings::{Action, Bindings, Device};
pub use control::Control;
pub use markings::Markings;

/// Declares an option that is one of a few named values. The first is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident {
        $(#[$first_doc:meta])* $first:ident = $first_label:literal,
        $($(#[$value_doc:meta])* $value:ident = $label:literal,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $(#[$first_doc])* #[default] $first,
            $($(#[$value_doc])* $value,)*
        }

        impl $name {
            /// In the order that the options offer them.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$value),*];

            /// What the options call it.
            pub fn name(self) -> &'static str {
                match self { Self::$first => $first_label, $(Self::$value => $label),* }
            }
        }
    };
}

choice! {
    /// How large the picture is drawn.
    Scale {
        /// The largest whole multiple that fits.
        Whole = "Whole",
        /// As large as fits, in its own shape.
        Fill = "Fill",
        /// Over the whole window.
        Stretch = "Stretch",
    }
}

choice! {
    /// The shape of a pixel.
    Shape {
        Square = "Square",
        /// 8:7, as an NTSC television shows it.
        Tv = "TV 8:7",
    }
}

choice! {
    /// The shader that the picture is seen through.
    Look {
        Sharp = "Sharp",
        Scanlines = "Scanlines",
        Composite = "Composite",
    }
}

choice! {
    /// The master palette.
    Colours {
        /// Decoded from the console's signal.
        Natural = "Natural",
        Vivid = "Vivid",
        Soft = "Soft",
        Grey = "Grey",
        /// `palette.pal`, in the data folder.
        Own = "Own file",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub fullscreen: bool,
    /// The size of the window, in the desktop's own units, once the player has changed it.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "window_size")]
    pub window: Option<[u16; 2]>,
    pub scale: Scale,
    pub pixels: Shape,
    /// Whether to hide the top and bottom 8 lines, as televisions did.
    pub crop_overscan: bool,
    pub look: Look,
    pub colours: Colours,
    /// From 0 to [`Self::TOP`]; the middle leaves colours as they are.
    #[serde(deserialize_with = "within::<_, 0, { Settings::TOP }>")]
    pub brightness: u8,
    /// From 0 to [`Self::TOP`].
    #[serde(deserialize_with = "within::<_, 0, { Settings::TOP }>")]
    pub music: u8,
    /// From 0 to [`Self::TOP`].
    #[serde(deserialize_with = "within::<_, 0, { Settings::TOP }>")]
    pub effects: u8,
    pub low_health_warning: bool,
    /// Whether to lift the console's limit of 8 sprites to a line.
    pub flicker_free: bool,
    /// Whether to leave out flashing, blinking and shaking.
    pub less_flashing: bool,
    pub text_speed: TextSpeed,
    /// In percent, from [`Self::SLOWEST`] to 100.
    #[serde(deserialize_with = "within::<_, { Settings::SLOWEST }, 100>")]
    pub game_speed: u8,
    pub run_timer: bool,
    pub rumble: bool,
    /// The host that was last joined.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub address: String,
    /// Where a game that is hosted from the menu listens.
    pub listen: std::net::SocketAddr,
    #[serde(skip_serializing_if = "Bindings::are_standard")]
    pub controls: Bindings,
}

impl Settings {
    /// The top of every slider.
    pub const TOP: u8 = 8;
    /// The longest side of a window that every graphics adapter can draw.
    pub const LARGEST_WINDOW: u16 = 8192;
    /// The UDP port of an address that names none.
    pub const PORT: u16 = 47810;
    /// The lowest game speed, in percent.
    pub const SLOWEST: u8 = 50;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            fullscreen: false,
            window: None,
            scale: Scale::default(),
            pixels: Shape::default(),
            crop_overscan: false,
            look: Look::default(),
            colours: Colours::default(),
            brightness: Self::TOP / 2,
            music: Self::TOP,
            effects: Self::TOP,
            low_health_warning: true,
            flicker_free: false,
            less_flashing: false,
            text_speed: TextSpeed::default(),
            game_speed: 100,
            run_timer: false,
            rumble: true,
            address: String::new(),
            listen: (std::net::Ipv4Addr::UNSPECIFIED, Self::PORT).into(),
            controls: Bindings::default(),
        }
    }
}

fn within<'de, D: Deserializer<'de>, const MIN: u8, const MAX: u8>(
    deserializer: D,
) -> Result<u8, D::Error> {
    checked(i64::deserialize(deserializer)?, MIN.into()..=MAX.into()).map(|it| it as u8)
}

fn window_size<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<[u16; 2]>, D::Error> {
    let [width, height] =
        <[i64; 2]>::deserialize(deserializer)?.map(|it| checked(it, 1..=Settings::LARGEST_WINDOW));
    Ok(Some([width?, height?]))
}

fn checked<E: de::Error>(number: i64, range: RangeInclusive<u16>) -> Result<u16, E> {
    let least = range.start();
    let most = range.end();
    let fitting = u16::try_from(number).ok().filter(|number| range.contains(number));
    fitting.ok_or_else(|| E::custom(format!("{number} is not from {least} to {most}")))
}
