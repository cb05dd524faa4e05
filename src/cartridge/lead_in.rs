//! The blank frames that bring a real console to the state where a recording begins.

use crate::nes::apu::register::{FRAME_COUNTER, STATUS};
use crate::nes::{Console, FramePlan, Step};

/// Frames of forced blank before the first recorded one, at power-on and at each loop.
pub const LEAD_IN_FRAMES: usize = 12;

const DMC_ON: u8 = 0x10;
const CHANNELS: u8 = 0x1F;

pub(super) fn plans(console: &Console) -> [FramePlan; LEAD_IN_FRAMES] {
    let mut uploads: [(u16, &[u8]); 2] =
        [(0x3F00, console.palette()), (0x2000, console.nametables().as_flattened())];
    let mut plans: [_; LEAD_IN_FRAMES] = std::array::from_fn(|_| {
        let mut plan = FramePlan::default();
        for (address, bytes) in &mut uploads {
            let sent = plan.upload(*address, Step::Across, bytes);
            *address += sent as u16;
            *bytes = &bytes[sent..];
        }
        plan
    });
    assert!(uploads.iter().all(|(_, bytes)| bytes.is_empty()), "the lead-in is too short");

    let [first, .., last] = &mut plans;
    first.sound.push((STATUS, 0));
    restore_sound(console, last);
    plans
}

/// Rewrites the APU's registers. A note that was sounding starts again from its beginning.
fn restore_sound(console: &Console, plan: &mut FramePlan) {
    let written = |register| Some((register, console.apu_register(register)?));
    // Only a channel that is on loads its length counter, so notes that had ended stay ended.
    let sounding = console.apu_status() & CHANNELS;
    plan.sound.push((STATUS, sounding & !DMC_ON));
    plan.sound.extend((0..STATUS).chain([FRAME_COUNTER]).filter_map(written));
    let enabled = console.apu_register(STATUS).unwrap_or(0);
    plan.sound.push((STATUS, enabled & !DMC_ON | sounding));
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::nes::ChrRom;

    #[test]
    fn the_lead_in_rebuilds_memory_and_only_the_notes_that_were_sounding() {
        let power_on = Console::new(Arc::new(ChrRom::new(&[])));
        let mut original = power_on.clone();
        let mut copy = power_on;
        let mut plan = FramePlan::default();
        plan.upload(0x27FE, Step::Across, &[1, 2]);
        plan.upload(0x3F1F, Step::Across, &[0x21]);
        // Pulse 1 holds its note; pulse 2 has one that lasts a single frame.
        plan.sound.extend([(STATUS, 0x0F), (0, 0xBF), (2, 200), (3, 0), (4, 0x9F), (7, 3 << 3)]);
        original.run_frame(&plan, None, None);
        for _ in 0..2 {
            original.run_frame(&FramePlan::default(), None, None);
        }

        for plan in plans(&original) {
            copy.run_frame(&plan, None, None);
        }
        assert_eq!(
            (copy.nametables(), copy.palette()),
            (original.nametables(), original.palette())
        );
        assert_eq!(copy.apu_status() & CHANNELS, 0x01);
        assert!((0..=FRAME_COUNTER).all(|n| copy.apu_register(n) == original.apu_register(n)));
    }
}
