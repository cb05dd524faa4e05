//! The replay format.

use emberwick::content::Difficulty;
use emberwick::replay::{Replay, Setup};
use emberwick::save::{Save, SaveSlot};
use emberwick::sim::{Buttons, Command, Input};
use proptest::prelude::*;

use crate::arena::*;

fn inputs(text: &str) -> Vec<Input> {
    Replay::parse("run.txt", text).unwrap().inputs().collect()
}

#[test]
fn typed_text_gives_its_settings_and_frames() {
    let text = "# Walk.\nstart = undercroft\nseed = 7\ndifficulty = easy\nplayers = 2\n\n2 right+a | b\n@ leave 2\n2 -\n";
    let replay = Replay::parse("run.txt", text).unwrap();
    let Setup { start, seed, difficulty, players, .. } = replay.setup.clone();
    assert_eq!(
        (start.as_deref(), seed, difficulty, players),
        (Some("undercroft"), 7, Difficulty::Easy, 2)
    );
    let walk = Input::from([Buttons::RIGHT | Buttons::A, Buttons::B, NONE, NONE]);
    let leave = Input { commands: [Command::Leave(1)].into_iter().collect(), ..Input::default() };
    assert_eq!(inputs(text), [walk.clone(), walk, leave, Input::default()]);
}

#[test]
fn spacing_case_and_line_ends_do_not_matter() {
    let clean = inputs("seed = 7\n30 right+a|b\n5 -\n");
    assert_eq!(
        inputs("  Seed=\"7\" # lucky\r\n\r\n030\tRight + A  |  B \r\n0 up\r\n5 – # wait"),
        clean
    );
}

#[test]
fn a_mistake_names_its_line_and_cause() {
    for (text, message) in [
        ("1 a\n30 rihgt", "run.txt:2: there is no button called `rihgt`; did you mean `right`?"),
        ("sed = 3", "run.txt:1: there is no setting called `sed`; did you mean `seed`?"),
        ("1 a\nseed = 3", "run.txt:2: settings come before the frames"),
        ("seed = 1\nseed = 2", "run.txt:2: `seed` is set twice"),
        ("seed = -1", "run.txt:1: `-1` is not a seed"),
        ("right 30", "run.txt:1: `right` is not a number of frames"),
        ("30", "run.txt:1: a button is missing"),
        ("30 up a", "run.txt:1: `up a` is not one button; join buttons with +"),
        ("players = 5", "run.txt:1: `5` is not from 1 to the limit of 4 players"),
        ("1 a|a|a|a|a", "run.txt:1: this line has more pads than the limit of 4 players"),
        ("21635568 -\n1 a", "run.txt:2: this passes a replay's limit of 100 hours"),
        ("99999999999999999999999 -", "run.txt:1: this passes a replay's limit of 100 hours"),
        ("format = 2", "run.txt:1: this replay is in format 2, newer than 1"),
        ("1 -\n@ join 2", "run.txt:2: the last command has no frame to happen in"),
    ] {
        let problem = Replay::parse("run.txt", text).unwrap_err().to_string();
        assert!(problem.starts_with(message), "{problem}");
    }
}

#[test]
fn every_mistaken_line_is_named_in_one_run() {
    let problems = Replay::parse("run.txt", "sede = 1\n30 rihgt\n1 a\n@ jion 2\n5 -").unwrap_err();
    assert_eq!(problems.len(), 3, "{problems}");
    assert_eq!(Replay::parse("run.txt", "format = 9\nnew things").unwrap_err().len(), 1);
}

#[test]
fn a_recording_keeps_its_starting_saves() {
    let play = one_room("");
    let mut setup = Setup::default();
    let mut save = Save::of(play.pack(), play.world()).unwrap();
    save.at.place = "a # b = c".into();
    setup.profile.slots = [SaveSlot::Unreadable, SaveSlot::Empty, SaveSlot::Used(save.into())];
    setup.profile.best_depth = 4;
    let text = Replay::recording(setup.clone(), 1).to_string();
    assert_eq!(Replay::parse("run.txt", &text).unwrap().setup, setup);
}

fn any_frame() -> impl Strategy<Value = (Input, usize, Option<u64>)> {
    let command = prop_oneof![
        (0..4_u8, any::<bool>()).prop_map(|(player, tethered)| Command::Join { player, tethered }),
        (0..4_u8).prop_map(Command::Leave),
        (0..4_u8, any::<u16>()).prop_map(|(player, item)| Command::Equip(player, item.into())),
        (0..4_u8, any::<bool>()).prop_map(|(player, opens)| Command::Browse(player, opens)),
        Just(Command::Retreat),
    ];
    let pads = prop::array::uniform4(
        prop_oneof![Just(0), any::<u8>()].prop_map(Buttons::from_bits_retain),
    );
    let input = (pads, prop::collection::vec(command, 0..2))
        .prop_map(|(pads, commands)| Input { pads, commands: commands.into_iter().collect() });
    (input, 1..4_usize, any::<Option<u64>>())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn what_is_written_reads_back_the_same(frames in prop::collection::vec(any_frame(), 0..20)) {
        let mut replay = Replay::recording(Setup::default(), 9);
        for (input, count, hash) in frames {
            for _ in 0..count {
                replay.push(&input);
                hash.inspect(|&hash| replay.push_hash(hash));
            }
        }
        prop_assert_eq!(Replay::parse("run.txt", &replay.to_string()).unwrap(), replay);
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_line(text in "([0-9@=|+ #-]|up|a|seed|join|hash|save1|\\{|é|\n){0,30}") {
        prop_assert!(Replay::parse("run.txt", &text).err().is_none_or(|all| all.iter().all(|it| it.location.is_some())));
    }
}
