//! The three kinds of music file. An input is instruments, effects and a tune, with a NUL between.

use std::sync::Arc;

use emberwick::content::music::Soundtrack;
use emberwick::content::{Files, Problems};
use emberwick::nes::{ChrRom, Console, FramePlan};
use emberwick::present::sound::Driver;

use super::{Target, test_file};

pub const MUSIC: Target = Target { name: "music", run, seeds };

const PATHS: [&str; 3] =
    ["data/music/instruments.txt", "data/music/effects.txt", "data/music/tunes/tune.txt"];

fn run(bytes: &[u8]) -> bool {
    let parts = PATHS.into_iter().zip(bytes.split(|&byte| byte == 0));
    let files = parts.fold(Files::default(), |files, (path, text)| files.with(path, text));
    let mut problems = Problems::default();
    let soundtrack = Soundtrack::load(&files, &mut problems);
    let Ok(soundtrack) = problems.or(soundtrack) else { return false };

    let mut driver = Driver::default();
    let mut console = Console::new(Arc::new(ChrRom::new(&[])));
    driver.play_tune(soundtrack.tune("tune"));
    let mut effects = soundtrack.effect_names().filter_map(|name| soundtrack.effect(name));
    for frame in 0..400 {
        if let Some(effect) = (frame % 40 == 0).then(|| effects.next()).flatten() {
            driver.play_effect(&soundtrack, effect);
        }
        let mut plan = FramePlan::default();
        driver.tick(&soundtrack, &mut plan.sound);
        if frame < 20 {
            console.run_frame(&plan, None, None);
        }
    }
    assert_eq!(console.first_violation(), None);
    true
}

fn seeds() -> Vec<Vec<u8>> {
    let tune = |name| {
        let tune = test_file(&format!("data/music/tunes/{name}.txt"));
        [test_file(PATHS[0]), Vec::new(), tune].join(&0)
    };
    let effects = String::from_utf8(test_file(PATHS[1])).unwrap();
    let effects: Vec<_> = effects.split("\n\n").collect();
    let effects = effects.chunks(8).map(|some| format!("\0{}", some.join("\n\n")).into_bytes());
    ["secret", "game-over", "village", "boss"].map(tune).into_iter().chain(effects).collect()
}
