//! What a capture says, against what the chips really put out.

use std::sync::Arc;

use emberwick::app::Machine;
use emberwick::content::art::{Rim, Sheet};
use emberwick::inspect::views::Viewer;
use emberwick::inspect::{Capture, Layers, Legend, Overlay, Purpose, Shape, SpriteOutcome};
use emberwick::nes::register::OAMDMA;
use emberwick::nes::timing::HBLANK;
use emberwick::nes::*;
use emberwick::replay::Replay;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::packs::{TEST_PACK, test_files};

/// Every `period`th frame of a walk, with the picture that the game itself drew.
fn played(start: &str, period: usize) -> Vec<(Capture, Picture)> {
    let replay = Replay::parse("walk", &crate::walk(start)).unwrap();
    let mut machine = Machine::new(TEST_PACK.clone(), &replay.setup).unwrap();
    let frame = |(number, input): (usize, _)| {
        let (before, mut picture) = (machine.console.clone(), Picture::default());
        machine.frame(&input, Some(&mut picture), None);
        number.is_multiple_of(period).then(|| (machine.capture(before), picture))
    };
    replay.inputs().enumerate().filter_map(frame).collect()
}

/// Noise in every table, crowded sprites, and splits that change everything they can.
fn noise(seed: u64) -> (Capture, Picture) {
    let mut rng = Pcg32::seed_from_u64(seed);
    let tiles: Vec<_> = (0..2048).map(|_| ChrTile::from_bytes(rng.random())).collect();
    let mut console = Console::new(Arc::new(ChrRom::new(&tiles)));
    console.lift_sprite_limit(seed % 4 == 3);
    for (address, length) in (0x2000..0x2800).step_by(128).map(|it| (it, 128)).chain([(0x3F00, 32)])
    {
        let mut plan = FramePlan::default();
        plan.upload(address, Step::Across, &rng.random::<[u8; 128]>()[..length]);
        console.run_frame(&plan, None, None);
    }
    let mask = |rng: &mut Pcg32| {
        let layers = [0x08, 0x10, 0x18, 0x18, 0x18][rng.random_range(0..5)];
        Mask::from_bits_retain(rng.random::<u8>() & !0x18 | layers)
    };
    let scroll =
        |rng: &mut Pcg32| Scroll { x: rng.random_range(0..512), y: rng.random_range(0..240) };
    let mut plan = FramePlan::default();
    (plan.mask, plan.scroll) = (mask(&mut rng), scroll(&mut rng));
    plan.background_banks = rng.random::<[u8; 2]>().map(u16::from);
    plan.sprite_banks = rng.random::<[u8; 4]>().map(u16::from);
    for (sprite, number) in plan.oam.iter_mut().zip(0..) {
        let [y, tile, flags, x] = rng.random::<[u8; 4]>();
        let (y, x) = if number % 2 == 0 { (y, x) } else { (100 + y / 8, x / 4) };
        *sprite = Sprite::from_bytes([y, tile | 1, flags, x]);
    }
    let mut jump = |line| {
        let (scroll, mask) = (Some(scroll(&mut rng)), Some(mask(&mut rng)));
        Split { line, scroll, mask, background_banks: None }
    };
    let (first, last) = (jump(40), jump(111));
    let background_banks = Some(rng.random::<[u8; 2]>().map(u16::from));
    let swap = Split { line: 110, background_banks, ..Split::default() };
    plan.splits.extend([first, swap, last]);
    let capture = Capture::new(console.clone(), &plan, TEST_PACK.clone(), Legend::default());
    let mut picture = Picture::default();
    console.run_frame(&plan, Some(&mut picture), None);
    (capture, picture)
}

/// Checks every pixel, and returns each kind of fate that a sprite met.
fn explain_all(frames: impl Iterator<Item = (Capture, Picture)>) -> Vec<SpriteOutcome> {
    let mut fates = Vec::new();
    for (capture, picture) in frames {
        assert_eq!(capture.picture, picture, "tracing changed frame {}", capture.number);
        for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
            let pixel = capture.explain(x, y, Layers::default());
            assert_eq!(pixel.index, picture.index(x, y), "{x}, {y}: {pixel:?}");
            for sprite in pixel.sprites {
                let fate = match sprite.fate {
                    SpriteOutcome::BeatenBy(_) => SpriteOutcome::BeatenBy(0),
                    fate => fate,
                };
                fates.extend((!fates.contains(&fate)).then_some(fate));
            }
        }
    }
    fates
}

#[test]
fn every_pixel_of_play_is_explained_rightly() {
    let frames = ["title", "undercroft", "glade"].into_iter().flat_map(|start| played(start, 11));
    assert!(explain_all(frames).contains(&SpriteOutcome::Shown));
}

#[test]
fn every_pixel_of_noise_is_explained_rightly() {
    let fates = explain_all((0..40).map(noise));
    assert_eq!(fates.len(), 6, "{fates:?}");
}

#[test]
fn hiding_both_layers_leaves_the_backdrop() {
    let (capture, _) = played("undercroft", 60).remove(1);
    let without_sprites = Layers { hides_sprites: true, ..Layers::default() };
    let viewer = Viewer { capture: &capture, colours: &MasterPalette::default(), line: 0 };
    assert!(viewer.screen(without_sprites, &[]) != viewer.screen(Layers::default(), &[]));
    let neither = Layers { hides_background: true, ..without_sprites };
    let bare = viewer.screen(neither, &[]).bitmap;
    assert!(bare.pixels.iter().all(|pixel| pixel[..3] == viewer.colour(0)));
}

#[test]
fn a_heros_pixel_names_the_hero_and_their_sheet() {
    let (capture, _) = played("undercroft", 60).remove(1);
    let body = capture.legend.shapes.iter().find_map(|shape| match shape {
        (Overlay::Body, Shape::Frame(body)) => Some(body.centre()),
        _ => None,
    });
    let (x, y) = (body.unwrap().x as usize, body.unwrap().y as usize);
    let told = format!("{:?}", capture.tell(&capture.explain(x, y, Layers::default())));
    for part in ["(hero 1) is the first opaque sprite", "in chr/sprites/hero.txt:"] {
        assert!(told.contains(part), "{told}");
    }
}

#[test]
fn tiles_are_credited_to_a_picture_that_holds_them() {
    let (files, mut sheets) = (test_files(), std::collections::HashMap::new());
    for (&place, origin) in &TEST_PACK.origins {
        let Some(name) = &origin.picture else {
            assert!(origin.source.file.ends_with(".png"), "{origin}");
            continue;
        };
        let (tile, file) = (TEST_PACK.chr[place], &*origin.source.file);
        let sheet = sheets.entry(file).or_insert_with(|| Sheet::read(&files, file).unwrap());
        let picture = sheet.find(name, &origin.source).unwrap();
        let is_flipped = |other: ChrTile, [x, y]: [usize; 2]| {
            (0..64).all(|at| tile.pixel(at % 8, at / 8) == other.pixel((at % 8) ^ x, (at / 8) ^ y))
        };
        let mut tiles = picture.tile_positions().map(|(column, row)| picture.tile(column, row));
        let flips = [[0, 0], [7, 0], [0, 7], [7, 7]];
        assert!(tiles.any(|other| flips.iter().any(|&it| is_flipped(other, it))), "{origin}");
    }
    // Only the doorway masks, the maps' marks and the rim of darkness are drawn by code.
    let (interface, first_mask) =
        (&TEST_PACK.interface, usize::from(TEST_PACK.sprites.common_banks[0]) * 64);
    let quarters = interface.quarters.iter().flat_map(|it| &it.tiles);
    let marks = interface.mini_map.as_flattened().iter().chain(quarters);
    let place_of = |&tile: &u8| {
        usize::from(interface.banks.at(0)[usize::from(tile / 128)]) * 64 + usize::from(tile % 128)
    };
    let by_code: Vec<_> = marks.map(place_of).chain(first_mask..first_mask + 6).collect();
    let is_drawn =
        |tile: &ChrTile| *tile != ChrTile::default() && Rim::tiles().all(|it| it != *tile);
    for (place, _) in TEST_PACK.chr.iter().enumerate().filter(|(_, tile)| is_drawn(tile)) {
        assert!(TEST_PACK.origins.contains_key(&place) || by_code.contains(&place), "tile {place}");
    }
}

#[test]
fn the_trace_has_each_split_at_its_line_and_the_budget_adds_up() {
    let (capture, _) = noise(1);
    let (trace, budget) = (&capture.trace, capture.budget);
    assert_eq!(budget.total(), handlers::vblank::FIXED_CYCLES);
    let dma = trace.accesses.iter().find(|access| access.address == OAMDMA).unwrap();
    assert_eq!(dma.beam.line(), 245);
    assert!(budget.parts().any(|(purpose, cycles)| purpose == Purpose::Sprites && cycles > 514));
    let moves = trace.accesses.iter().filter(|it| it.address == register::PPUADDR);
    let in_hblank = moves.filter(|it| it.beam.line() < 240 && HBLANK.contains(&it.beam.dot()));
    assert_eq!(in_hblank.map(|it| it.beam.line()).collect::<Vec<_>>(), [39, 110]);
    assert_ne!(capture.line(109).banks, capture.line(110).banks);
    assert_eq!(capture.line(110).banks, capture.line(239).banks);
}

#[test]
fn a_channel_shows_on_its_own_scope_and_its_mute_silences_it() {
    let notes: [&[(u8, u8)]; 4] = [
        &[(0, 0xBF), (1, 8), (2, 200), (3, 8)],
        &[(4, 0xBF), (5, 8), (6, 200), (7, 8)],
        &[(8, 0xFF), (10, 200), (11, 8)],
        &[(12, 0x3F), (14, 8), (15, 8)],
    ];
    for (channel, note) in notes.into_iter().enumerate() {
        let (mut console, mut plan) =
            (Console::new(Arc::new(ChrRom::new(&[]))), FramePlan::default());
        plan.sound.extend([(0x15, 0x0F)].iter().chain(note).copied());
        let scopes = console.trace_frame(&plan, &mut Picture::default()).scopes;
        let moves = |it: usize| scopes.iter().any(|levels| levels[it] != scopes[0][it]);
        assert_eq!((0..5).filter(|&it| moves(it)).collect::<Vec<_>>(), [channel]);
        let is_heard = |muted| {
            let (mut console, mut samples) = (console.clone(), Vec::new());
            console.mute(muted);
            for _ in 0..4 {
                samples.clear();
                console.run_frame(&FramePlan::default(), None, Some(&mut samples));
            }
            samples.iter().any(|sample| sample.abs() > 50)
        };
        assert!(is_heard(std::array::from_fn(|it| it != channel)));
        assert!(!is_heard(std::array::from_fn(|it| it == channel)));
    }
}
