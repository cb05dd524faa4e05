//! Tools that a pack defines, taken from the text of docs/tools.md.

use emberwick::content::{Difficulty, Dir, Files, StandardTool};
use emberwick::sim::{BeamMeeting, Buttons, EventKind, HeroState};

use crate::arena::{NONE, Play, cell, room_with, with_arena};
use crate::examples::{TOOLS_PAGE, trial_files};
use crate::packs::{TEST_PACK, load, test_files};

/// The files of an arena of `rooms`, begun with the sword and `items`.
pub fn armed_files(files: Files, items: &str, rooms: &str) -> Files {
    let files = with_arena(files, rooms);
    let rules = files.text("data/game.toml").unwrap();
    let start = rules.strip_suffix("has = 'sword'").unwrap();
    files.with("data/game.toml", format!("{start}has = 'sword, {items}'"))
}

pub fn armed_in(files: Files, items: &str, def: &str, things: &str) -> Play {
    let files = armed_files(files, items, &room_with(def, things));
    Play::start(&files, "arena", Difficulty::Normal)
}

/// A bare room with `things`, and the hero at cell 6,4 facing east.
pub fn armed(items: &str, things: &str) -> Play {
    armed_in(trial_files(), items, "bare", things)
}

pub fn objects(name: &str, cells: &[&str]) -> String {
    cells.iter().map(|at| format!("<Object name='{name}' at='{at}'/>")).collect()
}

pub fn health_of(play: &Play, actor: usize) -> u8 {
    play.room().actors[actor].health
}

#[test]
fn the_standard_tools_are_the_definitions_that_the_docs_give() {
    let section = TOOLS_PAGE.split("## The standard tools").nth(1).unwrap();
    let text = section.split("```").nth(1).unwrap().strip_prefix("toml").unwrap();
    let written = load(&test_files().with("data/tools.toml", text));
    assert_eq!(text.matches("does =").count(), 5);
    assert_eq!(Vec::from_iter(written.tools.iter()), Vec::from_iter(TEST_PACK.tools.iter()));

    let slower = load(&test_files().with("data/tools.toml", text.replace("4.5", "1")));
    assert_eq!(slower.tools[StandardTool::Bow.id()].speed.0, 256);
}

#[test]
fn the_feather_clears_two_cells_of_water_and_not_three() {
    let mut play = armed("feather", &objects("puddle", &["7,4", "8,4"]));
    play.tap(Buttons::B, 12);
    assert!(play.hero().height() > 8);
    play.hold(NONE, 20);
    assert_eq!((play.hero().at(), play.hero().state), (cell(9, 4), HeroState::Free));

    let mut play = armed("feather", &objects("puddle", &["7,4", "8,4", "9,4"]));
    // A press just before landing must not start another leap from the water.
    play.tap(Buttons::B, 22);
    play.tap(Buttons::B, 10);
    assert_eq!((play.count(EventKind::Splashed), play.hero().state), (1, HeroState::Falling));
}

#[test]
fn a_leap_passes_over_foes_and_coals_but_not_walls() {
    let things = objects("coals", &["7,4"]) + "<Actor name='dummy' at='7.5,4'/>";
    let mut play = armed("feather", &(things + &objects("spikes", &["11,4"])));
    play.tap(Buttons::B, 30);
    play.tap(Buttons::B, 30);
    assert_eq!((play.hero().health, play.hero().at().cell()), (6, cell(10, 4).cell()));
}

#[test]
fn the_shield_stops_shots_from_the_front_only_and_its_bearer_does_not_turn() {
    let mut play = armed("shield", "<Actor name='turret' at='10,4'/>");
    play.hold(Buttons::B, 150);
    assert!(play.count(EventKind::Blocked) >= 2);
    play.hold(Buttons::B | Buttons::LEFT, 16);
    assert_eq!((play.hero().facing, play.hero().at().x), (Dir::East, cell(6, 4).x - 12));
    assert_eq!((play.hero().health, health_of(&play, 0)), (6, 2));

    play.hold(Buttons::LEFT, 3);
    play.until(Buttons::B, |play| play.hero().health == 5);
}

#[test]
fn the_shield_throws_back_a_foe_that_walks_into_it() {
    let chaser = "start = 'a'\nstates.a = { animation = 'slime/walk', move = 'chase', speed = 1 }";
    let files = trial_files().with("data/actors/chaser.toml", chaser);
    let mut play = armed_in(files, "shield", "bare", "<Actor name='chaser' at='11,4'/>");
    play.hold(Buttons::B, 200);
    assert!(play.count(EventKind::Blocked) >= 3);
    assert_eq!((play.hero().health, health_of(&play, 0)), (6, 1));
}

#[test]
fn a_mirror_beats_a_foe_with_its_own_shots() {
    let mut play = armed("mirror", "<Actor name='turret' at='10,3'/>");
    play.until(Buttons::B, |play| play.room().foes(play.pack()).count() == 0);
    assert_eq!((play.hero().health, play.hero().kills), (6, 1));
}

#[test]
fn a_beam_is_stopped_by_a_shield_and_turned_by_a_mirror() {
    use BeamMeeting::{Passes, Stopped, Turned};
    let meetings = |item, pad| {
        let mut play = armed(item, "");
        play.hold(pad, 3);
        Dir::ALL.map(|heading| play.hero().meet_beam(play.pack(), heading))
    };
    let turned = Turned(Dir::East);
    assert_eq!(meetings("mirror", NONE), [Passes; 4]);
    assert_eq!(meetings("shield", Buttons::B), [Passes, Passes, Passes, Stopped]);
    assert_eq!(meetings("mirror", Buttons::B), [turned, Passes, turned, turned]);
}

#[test]
fn objects_and_actors_know_the_rod_by_its_name() {
    let mut play = armed("bow", &objects("rune", &["9,4"]));
    play.tap(Buttons::B, 30);
    assert_eq!(play.object(9, 4), Some("rune"));
    let mut play = armed("rod", &objects("rune", &["9,4"]));
    play.tap(Buttons::B, 30);
    assert_eq!(play.object(9, 4), None);

    let hit = |item, keys: &str, state_keys: &str| {
        let foe = format!(
            "health = 9\n{keys}\nstart = 'a'\nstates.b.animation = 'slime/rest'\n\
             [states.a]\nanimation = 'slime/rest'\n{state_keys}\n\
             next = [{{ when = [{{ hurt-by = 'rod' }}], to = 'b' }}]"
        );
        let files = trial_files().with("data/actors/foe.toml", foe);
        let mut play = armed_in(files, item, "bare", "<Actor name='foe' at='9,4'/>");
        play.tap(Buttons::B, 40);
        (health_of(&play, 0), play.room().actors[0].state(play.pack()).name.clone())
    };
    assert_eq!(hit("rod", "weak = ['rod']", ""), (5, "b".into()));
    assert_eq!(hit("bow", "weak = ['rod']", ""), (7, "a".into()));
    assert_eq!(hit("rod", "", "guard = 'front'\nhurt_only_by = ['rod']"), (7, "b".into()));
    assert_eq!(hit("bow", "", "hurt_only_by = ['rod']"), (9, "a".into()));
    assert_eq!(hit("rod", "immune = ['rod']", ""), (9, "a".into()));
}

#[test]
fn a_lob_passes_over_objects_and_foes_and_strikes_where_it_lands() {
    let things = objects("skittle", &["7,4", "10,4"]) + "<Actor name='dummy' at='8,4'/>";
    let mut play = armed("sling", &things);
    play.tap(Buttons::B, 15);
    assert!(play.room().missiles[0].height(play.pack()) > 16);
    play.hold(NONE, 20);
    assert_eq!((play.object(7, 4), play.object(10, 4)), (Some("skittle"), None));
    assert_eq!((health_of(&play, 0), play.room().missiles.len()), (20, 0));
}

#[test]
fn a_lob_with_a_fuse_lies_and_then_explodes() {
    let tools = trial_files().text("data/tools.toml").unwrap();
    let tools = tools.replace("range = 64", "range = 64\nfuse = 30\nblast = 48");
    let files = trial_files().with("data/tools.toml", tools);
    let mut play = armed_in(files, "sling", "bare", &objects("skittle", &["11,5"]));
    play.tap(Buttons::B, 55);
    assert_eq!(play.object(11, 5), Some("skittle"));
    play.hold(NONE, 15);
    assert_eq!((play.object(11, 5), play.count(EventKind::Exploded)), (None, 1));
}
