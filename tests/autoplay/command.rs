//! `emberwick-tools autoplay`, run as a user would.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::packs;
use crate::programs;
use crate::skills::unsolvable;

/// The exit status, standard output and standard error.
fn tools(folder: &TempDir, args: &str) -> (Option<i32>, String, String) {
    run(programs::tools(), folder, args)
}

fn run(mut program: Command, folder: &TempDir, args: &str) -> (Option<i32>, String, String) {
    let done = program.current_dir(folder).args(args.split(' ')).output().unwrap();
    let [out, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code(), out, errors)
}

#[test]
fn its_recording_plays_back_to_the_same_win() {
    let folder = TempDir::new().unwrap();
    let call = "autoplay --start undercroft --seed 7 --difficulty hard --players 2 -o run.txt";
    let (status, out, _) = tools(&folder, call);
    assert!(status == Some(0) && out.starts_with("won in "), "{out}");
    assert!(fs::read_to_string(folder.path().join("run.txt")).unwrap().contains("@ hash "));

    let (_, out, errors) = tools(&folder, "replay run.txt --json");
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(errors, "");
    assert_eq!((&report["depth"], &report["bus"]["violations"]), (&2.into(), &0.into()));
    assert_eq!(report["players"].as_array().unwrap().len(), 2);
}

#[test]
fn when_stuck_it_says_where_and_still_writes_the_replay() {
    let (folder, files) = (TempDir::new().unwrap(), unsolvable());
    packs::write(&files, &folder.path().join("pack"));
    let (status, _, errors) = tools(&folder, "autoplay --pack pack -o run.txt");
    assert!(status == Some(1) && errors.contains("stuck in trial/first"), "{errors}");
    assert!(tools(&folder, "replay --pack pack run.txt").1.contains("play in trial"));
}

#[test]
fn a_goal_that_cannot_be_is_refused_before_playing() {
    let folder = TempDir::new().unwrap();
    for (options, cause) in
        [("--until cyrpt", "crypt"), ("--start undercroft --until crypt", "leads nowhere else")]
    {
        let (status, _, errors) = tools(&folder, &format!("autoplay {options} -o run.txt"));
        assert!(status == Some(1) && errors.contains(cause), "{errors}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn it_goes_on_from_a_save_which_the_replay_holds_and_the_run_leaves_alone() {
    let folder = TempDir::new().unwrap();
    // The released saves are of the shipping game.
    let tools = |folder, args| run(Command::new(programs::TOOLS), folder, args);
    let saves = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/saves");
    // Before the finale, and with the ending already seen.
    for name in ["161368-belfry-flame.json", "163170-village.json"] {
        let save = fs::read(format!("{saves}/{name}")).unwrap();
        fs::write(folder.path().join("slot.json"), &save).unwrap();
        let (status, out, errors) = tools(&folder, "autoplay --save slot.json -o run.txt");
        assert!(status == Some(0) && out.starts_with("won in "), "{out}{errors}");
        assert_eq!(tools(&folder, "autoplay --save slot.json -o ./slot.json").0, Some(1));
        assert_eq!(fs::read(folder.path().join("slot.json")).unwrap(), save);
        fs::remove_file(folder.path().join("slot.json")).unwrap();
        let (_, out, errors) = tools(&folder, "replay run.txt --json");
        assert!(errors.is_empty() && out.contains(r#""won":true"#), "{out}{errors}");
    }
    assert_eq!(tools(&folder, "autoplay --save x --start mill -o run.txt").0, Some(2));
    let (status, _, errors) = tools(&folder, "autoplay --save run.txt -o other.txt");
    assert!(status == Some(1) && errors.contains("run.txt"), "{errors}");
}
