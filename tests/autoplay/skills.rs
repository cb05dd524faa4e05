//! One skill at a time, each in a dungeon that cannot be won without it.

use emberwick::autoplay::Goal;
use emberwick::content::{Difficulty, Files, StandardTool};
use emberwick::replay::Setup;
use emberwick::sim::{Buttons, EventKind, HeroState, Input};

use crate::packs::{load, test_files};
use crate::run::Run;

/// The room east of `first` is `last`, which ends the story.
const ONWARD: &str = "eastRoom='last'";
const WAY_IN: &str = "<Entrance name='in' at='3,4' facing='east'/>";

/// The test pack with its story replaced by the dungeon `trial`, begun with `items`. The floor
/// of the room definition `first` has `rows` in its middle.
pub fn trial(items: &str, rows: &[&str], rooms: &str) -> Files {
    const BARE: &str = "..............";
    let floor = |rows: &[&str]| {
        let line = |row: usize| *rows.get(row.wrapping_sub(3)).unwrap_or(&BARE);
        (0..10).map(line).collect::<Vec<_>>().join("\n")
    };
    let layout = format!(
        "<DungeonLayout dungeonData='../crypt/legend.xml'><RoomDefs>\
         <RoomDef name='first' roomFile='first.txt'/><RoomDef name='bare' roomFile='bare.txt'/>\
         </RoomDefs>{rooms}\
         <Room name='last' roomDef='bare'><Trigger when='entered' do='set passed'/></Room>\
         </DungeonLayout>"
    );
    let mut rules: toml::Table = test_files().text("data/game.toml").unwrap().parse().unwrap();
    let changes = format!("start = 'trial'\nwon = 'passed'\narrivals.trial.has = '{items}'");
    rules.extend(changes.parse::<toml::Table>().unwrap());
    test_files()
        .with("rooms/trial/trial.xml", layout)
        .with("rooms/trial/first.txt", floor(rows))
        .with("rooms/trial/bare.txt", floor(&[]))
        .with("data/game.toml", rules.to_string())
}

/// A first room whose way on is sealed until one of `things` opens it.
pub fn sealed(things: &str) -> String {
    format!("<Room name='first' {ONWARD}>{WAY_IN}<Door side='east' kind='sealed'/>{things}</Room>")
}

/// The way on needs a block, and there is none.
pub fn unsolvable() -> Files {
    trial("sword", &[], &sealed("<Trigger when='covered 5,5' do='open east'/>"))
}

fn begin(files: &Files, setup: Setup) -> Run {
    Run::new(&load(files), &Setup { start: Some("trial".into()), ..setup })
}

fn win(files: &Files) -> Run {
    begin(files, Setup::default()).reach(Goal::Ending)
}

fn hold_until(run: &mut Run, buttons: Buttons, is_done: impl Fn(&Run) -> bool) {
    for _ in 0..3000 {
        if is_done(run) {
            return;
        }
        run.frame(&Input::from(buttons));
    }
    panic!("it never happened");
}

#[test]
fn a_botched_puzzle_is_reset_by_leaving_and_coming_back() {
    let puzzle = "<Trigger when='covered 5,5' lasting='true' do='open east'/>\
                  <Solution>5,3 push south</Solution>";
    let first = sealed(puzzle).replace(ONWARD, "eastRoom='last' westRoom='porch'");
    let rooms = first + "<Room name='porch' roomDef='bare'/>";
    let mut run =
        begin(&trial("sword", &["..............", ".....B........"], &rooms), Setup::default());
    hold_until(&mut run, Buttons::RIGHT, |run| run.count(EventKind::Pushed) == 1);
    let run = run.reach(Goal::Ending);
    // Out to the porch, back, and on.
    assert_eq!((run.count(EventKind::Entered(0)), run.count(EventKind::Pushed)), (3, 2));
}

#[test]
fn each_tool_is_picked_from_the_pause_menu_for_what_only_it_can_do() {
    let foe = |weapon: &str| {
        format!(
            "health = 1\nstart = 'a'\n[states.a]\nanimation = 'skeleton/rest'\n\
             hurt_only_by = ['{weapon}']"
        )
    };
    let things = "<Actor name='near' at='7,4'/><Actor name='far' at='11,2'/>\
                  <Trigger when='cleared' do='open east'/>";
    for [near, far] in [["arrow", "boomerang"], ["boomerang", "arrow"]] {
        let files = trial("sword, boomerang, bow", &[], &sealed(things))
            .with("data/actors/near.toml", foe(near))
            .with("data/actors/far.toml", foe(far));
        let run = win(&files);
        assert!(run.scenes.contains(&"pause"));
        assert_eq!(run.world().hero(0).unwrap().1.kills, 2);
    }
}

#[test]
fn what_is_across_a_pit_is_rung_and_fetched_without_a_solution() {
    let island = [".......ooooo..", ".......oo.oo..", ".......oo.oo..", ".......ooooo.."];
    let key = format!(
        "<Room name='first' {ONWARD}>{WAY_IN}<Door side='east' kind='locked'/>\
         <Item name='key' at='9,4'/></Room>"
    );
    assert_eq!(win(&trial("boomerang", &island, &key)).count(EventKind::Unlocked), 1);

    let belfry = [island[0], ".......ooAoo..", island[0]];
    let bell = sealed("<Trigger when='changed 9,4' do='open east'/>");
    assert!(
        win(&trial("bow", &belfry, &bell)).count(EventKind::ToolUsed(StandardTool::Bow.id())) > 0
    );
}

#[test]
fn a_conversation_is_steered_to_what_it_gives_at_the_least_cost() {
    const PORTER: &str =
        "role = 'villager'\ndialogue = 'porter'\nstart = 'a'\n[states.a]\nanimation = 'bat/rest'";
    const TALK: &str = "
        [[porter]]
        say = ['Yes?']
        choices = [{ label = 'Again', next = 'porter' }, { label = 'Door', next = 'toll' }, { label = 'Bye' }]
        [[toll]]
        say = ['Pay.']
        choices = [
            { label = '15', cost = 15, then = ['set paid'] },
            { label = '5', cost = 5, then = ['set paid'] },
            { label = 'No', then = ['become skeleton'] },
        ]";
    let things = "<Actor name='porter' at='8,2'/><Chest item='purse' at='1,8'/>\
                  <Trigger when='entered' needs='paid' do='open east'/>";
    let files = trial("sword", &[], &sealed(things))
        .with("data/actors/porter.toml", PORTER)
        .with("data/dialogue/porter.toml", TALK);
    let run = win(&files);
    assert_eq!((run.world().story.gold, run.count(EventKind::Transformed)), (15, 0));
}

/// A hole just east of the way in, which on Hard lays a hero down.
fn deadly_hole(players: u8) -> Run {
    let first = format!("<Room name='first' {ONWARD}>{WAY_IN}</Room>");
    let files = trial("sword", &["..............", ".....o........"], &first);
    let mut run =
        begin(&files, Setup { difficulty: Difficulty::Hard, players, ..Setup::default() });
    let is_down = |run: &Run| run.world().hero(0).unwrap().1.state == HeroState::Down;
    hold_until(&mut run, Buttons::RIGHT, is_down);
    run
}

#[test]
fn after_a_defeat_it_carries_on_from_the_game_over_screen() {
    let run = deadly_hole(1).reach(Goal::Ending);
    assert_eq!(run.scenes, ["play", "game-over", "play", "ending"]);
    assert_eq!(run.world().defeats, 1);
}

#[test]
fn a_fallen_partner_is_helped_up() {
    let run = deadly_hole(2).reach(Goal::Ending);
    assert_eq!((run.count(EventKind::Healed), run.world().defeats), (1, 0));
}

#[test]
fn a_dead_end_is_reported_with_its_room_and_door() {
    let stuck = begin(&unsolvable(), Setup::default()).try_for(Goal::Ending);
    let stuck = stuck.unwrap_err();
    assert_eq!(stuck.room, "trial/first");
    assert!(stuck.why.contains("trial/first: it could not open or reach the east door"), "{stuck}");
}
