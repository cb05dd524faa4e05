//! Lamps and shelters, taken from the text of docs/fire.md.

use emberwick::content::{Difficulty, Files, Pack, Xy};
use emberwick::save::Save;
use emberwick::sim::{Buttons, Command, EventKind, Input};

use crate::arena::{NONE, Play, cell, room_with};
use crate::examples::trial_files;
use crate::fire::{burning, take_fire};
use crate::tools::{armed_files, objects};

const LAMP_LIT: EventKind = EventKind::LampLit { shelters: false };

/// The hero has a fire to the north and a cold shelter to the south-east. Room `b` has a lit one.
fn camp_files() -> Files {
    let rooms = "<Room name='a' roomDef='bare' eastRoom='b'>
        <Entrance name='in' at='6,4' facing='east'/><Object name='hearth-fire' at='6,3'/>
        <Object name='watch-fire' at='9,4'/><Object name='coals' at='2,4'/></Room>
        <Room name='b' roomDef='bare'><Object name='watch-fire-lit' at='6,2'/></Room>";
    armed_files(trial_files(), "boomerang", rooms)
}

fn walk_to(play: &mut Play, to: Xy) {
    for mask in [Xy::new(0, 1), Xy::new(1, 0)] {
        let gap = |play: &Play| {
            let gap = to - play.hero().at();
            Xy::new(gap.x * mask.x, gap.y * mask.y)
        };
        play.until(Buttons::toward(gap(play)), |play| gap(play).length() < 2);
    }
}

/// Beside the first shelter, which is lit.
fn camp() -> Play {
    let mut play = Play::start(&camp_files(), "arena", Difficulty::Normal);
    take_fire(&mut play);
    walk_to(&mut play, cell(8, 4));
    assert_eq!(play.count(EventKind::Rested), 0);
    play.tap(Buttons::A, 20);
    assert_eq!(play.count(EventKind::LampLit { shelters: true }), 1);
    play
}

fn go_to_second_room(play: &mut Play) {
    walk_to(play, cell(12, 5));
    play.until(Buttons::RIGHT, |play| play.room_of(0) == "b");
    play.hold(NONE, 80);
}

#[test]
fn a_lamp_throws_a_flare_and_eight_sparks_that_fly_outward_and_end() {
    let mut play = burning("", &objects("way-lamp", &["6,5"]));
    let spread = |play: &Play| {
        let shown = play.machine.plan().oam.iter().filter(|sprite| sprite.y < 239);
        let (count, xs): (usize, Vec<_>) = (shown.clone().count(), shown.map(|it| it.x).collect());
        (count, xs.iter().max().unwrap() - xs.iter().min().unwrap())
    };
    let before = spread(&play);
    play.until(Buttons::A | Buttons::DOWN, |play| play.count(LAMP_LIT) == 1);
    let at_first = spread(&play);
    play.hold(NONE, 5);
    let later = spread(&play);
    assert!(at_first.0 >= before.0 + 9 && later.1 > at_first.1 + 40, "{at_first:?} {later:?}");
    play.hold(NONE, 40);
    assert_eq!((spread(&play).0, play.count(EventKind::Secret)), (before.0, 0));
}

#[test]
fn lamps_of_one_run_climb_the_notes_and_a_late_one_starts_again() {
    for (wait, heard, unheard) in [(60, "unlock", "heal"), (700, "ignite", "unlock")] {
        let mut play = burning("", &objects("way-lamp", &["8,4", "6,5"]));
        play.tap(Buttons::A | Buttons::DOWN, wait);
        take_fire(&mut play);
        play.hold(NONE, 120);
        walk_to(&mut play, cell(7, 4));
        play.until(Buttons::A, |play| play.count(LAMP_LIT) == 2);
        let is_playing = |name| {
            let effect = play.pack().soundtrack.effect(name).unwrap();
            play.machine.presenter().driver.is_playing_effect(effect)
        };
        assert!(is_playing(heard) && !is_playing(unheard), "after {wait} frames");
    }
}

#[test]
fn a_shelter_heals_only_beside_it_and_a_defeat_leads_back_there() {
    let mut play = camp();
    assert_eq!(play.count(EventKind::Rested), 1);
    let full = play.hero().health;
    play.until(Buttons::LEFT, |play| play.hero().health < full);
    play.hold(Buttons::RIGHT, 30);
    play.hold(NONE, 100);
    assert_eq!(play.hero().health, full - 1);
    walk_to(&mut play, cell(8, 4));
    play.hold(NONE, 17);
    assert_eq!((play.hero().health, play.count(EventKind::Rested)), (full, 1));

    while !play.world().is_lost() {
        play.frame(Buttons::toward(cell(2, 4) - play.hero().at()));
    }
    let mut world = play.world().clone();
    let commands = [Command::Retreat].into_iter().collect();
    world.step(play.pack(), &Input { commands, ..Input::default() });
    assert_eq!(world.hero(0).unwrap().1.at(), cell(9, 5));
}

#[test]
fn travel_is_only_from_a_shelter_to_one_that_was_rested_at_and_outlasts_a_save() {
    let mut play = camp();
    let destinations = |play: &Play| -> Vec<u16> {
        play.world().destinations(play.pack(), 0).map(|(index, _)| index).collect()
    };
    play.command(Command::Travel(0, 1));
    assert_eq!((play.room_of(0), destinations(&play)), ("a", vec![]));
    go_to_second_room(&mut play);
    play.command(Command::Travel(0, 0));
    assert_eq!((play.room_of(0), destinations(&play)), ("b", vec![]));
    walk_to(&mut play, cell(6, 3));
    assert_eq!(destinations(&play), [0]);

    let text = serde_json::to_string(&Save::of(play.pack(), play.world()).unwrap()).unwrap();
    let save: Save = serde_json::from_str(&text).unwrap();
    let mut world = save.resume(play.pack(), 0).unwrap();
    let commands = [Command::Join { player: 0, tethered: true }].into_iter().collect();
    world.step(play.pack(), &Input { commands, ..Input::default() });
    assert_eq!(world.destinations(play.pack(), 0).count(), 1);

    play.command(Command::Join { player: 1, tethered: true });
    play.tap(Buttons::START, 40);
    assert_eq!(play.scene(), "pause");
    play.tap(Buttons::A, 80);
    assert_eq!((play.room_of(0), play.room_of(1), play.hero().at()), ("a", "a", cell(9, 5)));
    assert_eq!((play.count(EventKind::Travelled), destinations(&play)), (1, vec![1]));
}

#[test]
fn a_shelter_with_no_floor_to_its_south_is_refused() {
    let things = objects("watch-fire", &["9,4"]) + &objects("hearth-fire", &["9,5"]);
    let files = armed_files(trial_files(), "boomerang", &room_with("bare", &things));
    let message = Pack::load(&files).err().unwrap().to_string();
    assert!(message.contains("heroes cannot arrive south of the `watch-fire`"), "{message}");
}

#[test]
fn a_trigger_puts_a_quiet_object_down_unannounced() {
    for (keys, puffs) in [("", 1), (", quiet = true", 0)] {
        let glow = format!("glow = {{ tile = 'rubble'{keys} }}");
        let things = "<Trigger when='reached 7,4' do='put glow 2,2'/>";
        let files = trial_files().with("data/objects/glow.toml", glow);
        let mut play = crate::tools::armed_in(files, "", "bare", things);
        play.until(Buttons::RIGHT, |play| play.object(2, 2) == Some("glow"));
        assert_eq!(play.count(EventKind::Appeared), puffs);
    }
}

#[test]
fn a_cold_blade_clunks_off_a_lamp_with_a_refusal_and_a_burning_one_does_not() {
    let lamp =
        "[dull-lamp]\ntile = 'pillar'\nsolid = true\nstruck_by = ['fire']\nrefusal = 'blocked'";
    let files = trial_files().with("data/objects/dull.toml", lamp);
    let things = objects("hearth-fire", &["6,3"]) + &objects("dull-lamp", &["6,5"]);
    let mut play = crate::tools::armed_in(files, "", "bare", &things);
    let withstood = EventKind::Withstood(play.pack().objects.id("dull-lamp").unwrap());
    play.until(Buttons::A | Buttons::DOWN, |play| play.count(withstood) > 0);
    let clunk = play.pack().soundtrack.effect("blocked").unwrap();
    assert!(play.machine.presenter().driver.is_playing_effect(clunk));
    play.hold(NONE, 30);
    let cold = play.count(withstood);
    take_fire(&mut play);
    play.tap(Buttons::A | Buttons::DOWN, 30);
    assert_eq!((play.object(6, 5), play.count(withstood)), (None, cold));
}
