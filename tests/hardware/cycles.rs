//! Holds the bus's cost model to what the player spends on tetanes's 6502.

use emberwick::nes::register::*;
use emberwick::nes::timing::{Beam, VBLANK_CYCLES};
use emberwick::nes::{Console, FramePlan};

use crate::compare::cue;
use crate::tetanes::Tetanes;
use crate::{random, seeds};

/// Runs the next NMI handler, and returns the cycles from the start of vertical blank to the end
/// of its last write to an IRQ register, which closes the work that has to fit there.
fn measure_vblank(Tetanes(deck): &mut Tetanes) -> u32 {
    const STA_ABSOLUTE: u8 = 0x8D;
    const CLI: u8 = 0x58;
    let mut last_write = Beam::FRAME_START;
    loop {
        let bus = deck.bus();
        let (opcode, operand) = (bus.peek(bus.cpu.pc), bus.peek_word(bus.cpu.pc.wrapping_add(1)));
        deck.clock_instr().unwrap();
        let ppu = &deck.bus().ppu;
        let beam = Beam::at(ppu.scanline.into(), ppu.cycle.into());
        match (opcode, operand) {
            (STA_ABSOLUTE, IRQ_ENABLE | IRQ_DISABLE) => last_write = beam,
            (CLI, _) => return last_write.since(Beam::FRAME_START).div_ceil(3),
            _ => {}
        }
    }
}

fn modelled_vblank(start: &Console, plan: &FramePlan) -> u32 {
    let mut console = Console::new(start.chr().clone());
    console.run_frame(plan, None, None);
    console.stats().worst_vblank_cycles
}

#[test]
fn the_model_charges_the_players_worst_case_exactly() {
    for (seed, mut rng) in seeds(1) {
        let frame_log = random::frame_log(seed, 300, &mut rng);
        let mut tetanes = cue::<Tetanes>(&frame_log.to_rom());
        let mut spare_cycles = Vec::new();
        for plan in frame_log.plans.iter() {
            let spent = measure_vblank(&mut tetanes);
            assert!(spent <= VBLANK_CYCLES, "the player spent {spent} cycles");
            // The measure ends on IRQ_ENABLE, which only a frame with splits writes.
            if !plan.splits.is_empty() {
                spare_cycles
                    .push(i64::from(modelled_vblank(&frame_log.start, plan)) - i64::from(spent));
            }
        }
        // The NMI's delay varies by two cycles, DMA's length by one, and rounding adds another.
        let (least, most) = (spare_cycles.iter().min(), spare_cycles.iter().max());
        assert!(least == Some(&0) && most <= Some(&4), "{least:?} to {most:?} cycles to spare");
    }
}
