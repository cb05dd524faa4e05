//! `emberwick-tools replay` and `bench`, run as a user would.

use std::fs;

use emberwick::app::{Game, Recorder};
use emberwick::replay::Setup;
use emberwick::sim::{Buttons, Input};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::packs::TEST_PACK;
use crate::programs;

const WALK: &str = "\u{feff}start = undercroft\nseed = 7\n\n10 right\n1 a\n60 -\n";

/// Runs the tools in a folder that holds `replay` as `run.txt`.
fn tools(replay: &str, args: &str) -> (TempDir, Option<i32>, String, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("run.txt"), replay).unwrap();
    let mut command = programs::tools();
    let output = command.args(args.split(' ')).current_dir(&folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (folder, output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn json_reports_the_state_after_the_last_frame() {
    let (_, status, out, errors) = tools(WALK, "replay run.txt --json");
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((status, errors.as_str()), (Some(0), ""));
    let hero = json!({"x": 143, "y": 96, "health": 6, "gold": 0, "kills": 0, "items": ["sword"]});
    let wanted = json!({"frames": 71, "scene": "play", "place": "undercroft", "room": [4, 9],
        "bosses_beaten": [], "won": false, "players": [hero]});
    wanted.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&report[key], value));
    assert_eq!(report["bus"]["violations"], 0);
    assert!((520..=2273).contains(&report["bus"]["worst_vblank_cycles"].as_u64().unwrap()));
}

#[test]
fn the_screenshot_is_the_last_of_the_frames_written_as_indices() {
    let (folder, status, ..) =
        tools(WALK, "replay run.txt --frames 28..30 --indices raw --screenshot a.png --scale 2");
    let raw = fs::read(folder.path().join("raw")).unwrap();
    assert_eq!((status, raw.len()), (Some(0), 2 * 256 * 240 * 2));
    let png = fs::read(folder.path().join("a.png")).unwrap();
    let image = emberwick::content::image::Image::decode("a.png", &png).unwrap();
    let palette = emberwick::nes::MasterPalette::default();
    assert!(
        image.pixels.len() == 512 * 480 && image.pixels.iter().any(|pixel| pixel[..3] != [0; 3])
    );
    for (index, pixel) in raw[raw.len() / 2..].chunks(2).enumerate() {
        let shown = image.pixels[index / 256 * 1024 + index % 256 * 2];
        assert_eq!(shown[..3], palette.rgb(u16::from_le_bytes([pixel[0], pixel[1]])));
    }
}

#[test]
fn bad_input_exits_1_and_a_wrong_call_2() {
    for (replay, args, code, message) in [
        (
            "\n\nstart = undercrot",
            "replay run.txt",
            1,
            "run.txt:3: there is no place called `undercrot`; did you",
        ),
        (WALK, "replay gone.txt", 1, "gone.txt: cannot be read"),
        (WALK, "replay run.txt --frames 0..99", 1, "run.txt has 71 frames"),
        (WALK, "replay run.txt --screenshot no/a.png", 1, "cannot write no/a.png"),
        (WALK, "replay run.txt --pack .", 1, "this is not a pack"),
        (WALK, "replay run.txt --frames 9", 2, "100..400"),
        (WALK, "bench run.txt --repeat 0", 2, "--repeat"),
    ] {
        let (_, status, out, errors) = tools(replay, args);
        assert!(
            status == Some(code) && out.is_empty() && errors.contains(message),
            "{args}: {errors}"
        );
    }
}

#[test]
fn a_recording_from_other_rules_plays_says_so_and_names_the_frame_that_differs() {
    let setup = Setup { start: Some("undercroft".into()), ..Setup::default() };
    let (mut game, mut recorder) =
        (Game::new(&TEST_PACK, &setup).unwrap(), Recorder::new(&TEST_PACK, setup));
    for frame in 0..200 {
        let input = Input::from(if frame == 130 { Buttons::LEFT } else { Buttons::empty() });
        game.step(&TEST_PACK, &input, &mut Default::default());
        recorder.record(&input, &game);
    }
    let text = recorder.replay().to_string();
    assert_eq!(tools(&text, "replay run.txt").3, "");
    let other = text.replace("left", "right").replace("rules = ", "rules = 99");
    let (_, status, out, errors) = tools(&other, "replay run.txt");
    assert!(status == Some(0) && out.starts_with("200 frames"));
    assert!(
        errors.contains("under other rules") && errors.contains("frame 179 is the first"),
        "{errors}"
    );
}

#[test]
fn bench_prints_frames_a_second() {
    let (_, status, out, _) = tools(WALK, "bench run.txt --repeat 2");
    assert!(status == Some(0) && out.contains("frames a second (142 frames"), "{out}");
}
