//! The master palette that the player has chosen, at their brightness.

use super::Storage;
use crate::content::Problem;
use crate::content::file_type::identify;
use crate::nes::MasterPalette;
use crate::save::Settings;
use crate::save::settings::Colours;

/// How much one notch of brightness bends the gamma. Black and white stay as they are.
const GAMMA_A_NOTCH: f64 = 1.12;

/// The palette called `colours`. Only the player's own can fail.
pub fn master_palette(colours: Colours, storage: &dyn Storage) -> Result<MasterPalette, Problem> {
    let saturation = match colours {
        Colours::Natural => return Ok(MasterPalette::default()),
        Colours::Vivid => 1.35,
        Colours::Soft => 0.7,
        Colours::Grey => 0.0,
        Colours::Own => return storage.own_palette(),
    };
    Ok(adjusted(&MasterPalette::default(), |[red, green, blue]| {
        let luma = 0.299 * red + 0.587 * green + 0.114 * blue;
        [red, green, blue].map(|channel| luma + (channel - luma) * saturation)
    }))
}

/// The master palette in the `bytes` of a `.pal` file, which a problem calls `name`.
pub fn parse(name: &str, bytes: &[u8]) -> Result<MasterPalette, Problem> {
    let found = match identify(bytes) {
        Some(kind) => format!("is {kind}"),
        None => match MasterPalette::from_pal(bytes) {
            Some(palette) => return Ok(palette),
            None => format!("has {}", bytes.len()),
        },
    };
    let cause = format!("a master palette has 192 bytes, or 1,536 with emphasis, and this {found}");
    Err(Problem::new(name, cause))
}

/// `palette` with the brightness slider at this notch.
pub fn brightened(palette: &MasterPalette, notch: u8) -> MasterPalette {
    let gamma = GAMMA_A_NOTCH.powi(i32::from(Settings::TOP / 2) - i32::from(notch));
    adjusted(palette, |rgb| rgb.map(|channel| channel.powf(gamma)))
}

/// Changes every colour, as red, green and blue from 0 to 1.
fn adjusted(palette: &MasterPalette, change: impl Fn([f64; 3]) -> [f64; 3]) -> MasterPalette {
    MasterPalette::from_fn(|index| {
        let changed = change(palette.rgb(index).map(|channel| f64::from(channel) / 255.0));
        changed.map(|channel| (channel * 255.0).round() as u8)
    })
}
