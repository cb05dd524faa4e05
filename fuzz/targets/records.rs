//! What a player's own files hold: replays, saves and settings.

use emberwick::app::{Game, Machine};
use emberwick::content::{TomlFile, decode};
use emberwick::replay::{Replay, Setup};
use emberwick::save::{Save, SaveSlot, Settings};
use emberwick::session::Session;
use emberwick::sim::Buttons;

use super::{Target, machine, play};
use crate::random_play::{self, PACK};

pub const REPLAY: Target = Target { name: "replay", run: replay, seeds: replays };

/// No bytes are both a story and settings, so each input is tried as both.
pub const SAVE: Target = Target {
    name: "save",
    run: |bytes| story(bytes) || settings(bytes),
    seeds: || stories().iter().map(Save::to_file).chain([all_settings()]).collect(),
};

fn replay(bytes: &[u8]) -> bool {
    let Ok(text) = decode("replay", bytes) else { return false };
    let Ok(replay) = Replay::parse("replay", &text) else { return false };
    let Ok(game) = Game::new(&PACK, &replay.setup) else { return false };
    let written = replay.to_string();
    assert_eq!(Replay::parse("written", &written).unwrap().to_string(), written);
    let mut machine = machine(game);
    replay.inputs().take(100).for_each(|input| machine.frame(&input, None, None));
    assert_eq!(machine.console.first_violation(), None);
    true
}

fn replays() -> Vec<Vec<u8>> {
    let typed = "# Walk.\nstart = crypt\nseed = 7\ndifficulty = easy\nplayers = 2\n\n9 right+a | up\n\
        @ join 3 apart\n@ equip 1 9\n@ text 2 fast\n@ browse 3\n5 -\n@ resume 3\n@ leave 2\n\
        @ retry 1\n@ retreat\n1 start\n@ hash 0123456789abcdef\n30 b+select";
    let mut setup = Setup::default();
    setup.profile.slots =
        [SaveSlot::Used(stories().remove(0).into()), SaveSlot::Unreadable, SaveSlot::Empty];
    setup.profile.best_depth = 3;
    let resumed = format!("{}1 a\n20 -\n1 a\n20 -\n1 a\n50 left", Replay::recording(setup, 1));
    vec![typed.into(), resumed.into(), "start = undercroft\n@ retreat\n9 left".into()]
}

fn story(bytes: &[u8]) -> bool {
    let Ok(save) = Save::from_file(bytes) else { return false };
    assert_eq!(Save::from_file(&save.to_file()).unwrap(), save);
    let game = Game::playing(&PACK, Session::new(&PACK, save.resume(&PACK, 0).unwrap(), 2));
    let mut machine = machine(game);
    play(&mut machine, [Buttons::A | Buttons::UP, Buttons::START, Buttons::RIGHT]);
    Save::of(&PACK, machine.game.world().unwrap()).is_some()
}

fn stories() -> Vec<Save> {
    let story = |start| {
        let mut session = Session::new(&PACK, random_play::world(&PACK, start, 0), 2);
        random_play::inputs(&PACK, 0).take(600).for_each(|input| session.tick(&PACK, &input, None));
        Save::of(&PACK, &session.world)
    };
    random_play::starts(&PACK).into_iter().step_by(2).filter_map(story).collect()
}

fn settings(bytes: &[u8]) -> bool {
    let read = |text: &str| TomlFile::parse::<Settings>("settings", text).map(|it| it.1);
    let Ok(settings) = decode("settings", bytes).and_then(|text| read(&text)) else { return false };
    assert_eq!(read(&toml::to_string(&settings).unwrap()).as_ref(), Ok(&settings));
    let mut machine: Machine = machine(super::playing());
    machine.environment.settings = settings;
    // As far as the pause screen's page of controls.
    let none = Buttons::empty();
    let right = Buttons::RIGHT;
    play(&mut machine, [Buttons::START, none, right, none, right]);
    true
}

fn all_settings() -> Vec<u8> {
    let settings =
        Settings { window: Some([768, 720]), address: "den:1".into(), ..Settings::default() };
    let mut table = toml::Table::try_from(&settings).unwrap();
    table.insert("controls".into(), toml::Value::try_from(&settings.controls).unwrap());
    table.to_string().into()
}
