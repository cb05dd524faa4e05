//! Machines that have to be worked back and forth.

use emberwick::autoplay::Goal;
use emberwick::checker;
use emberwick::content::Files;
use emberwick::replay::Setup;

use crate::device_dungeon::device_dungeon;
use crate::packs::load;
use crate::run::Run;

/// The code blocks of a page of the manual, without their languages.
fn examples(page: &str) -> Vec<&str> {
    page.split("```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap().1).collect()
}

/// A dungeon of bare `rooms`, with the manual's variables.
fn dungeon(won: &str, rooms: &str) -> Files {
    let files = device_dungeon("sword", [".............."; 10], rooms);
    let rules = format!("won = '{won}'\n{}", files.text("data/game.toml").unwrap());
    let examples = examples(include_str!("../../docs/variables.md"));
    files
        .with("data/game.toml", rules)
        .with("data/variables.toml", examples[0])
        .with("data/dialogue/miller.toml", examples[1])
}

/// The checker finds nothing wrong in the dungeon, and one and two heroes win it.
#[track_caller]
fn win(files: &Files) {
    let pack = load(files);
    let problems = checker::story(&pack);
    // The test pack's own places are not joined to the dungeon.
    assert!(problems.iter().all(|it| it.cause.starts_with("the place")), "{problems:#?}");
    for players in [1, 2] {
        let setup = Setup { start: Some("device_dungeon".into()), players, ..Setup::default() };
        assert!(Run::new(&pack, &setup).reach(Goal::Ending).world().is_won(&pack));
    }
}

#[test]
fn the_miller_of_the_manual_is_asked_to_lower_the_water_and_to_raise_it_again() {
    let triggers = examples(include_str!("../../docs/variables.md"))[2];
    let rooms = format!(
        "<Room name='first' northRoom='loft' eastRoom='cellar'>{triggers}</Room>
         <Room name='loft' roomDef='bare'><Sign at='3,3' dialogue='miller'/></Room>
         <Room name='cellar' roomDef='bare'>
           <Door side='west' kind='one-way'/><Trigger when='entered' do='set dived'/>
         </Room>"
    );
    win(&dungeon("dived, water = middle", &rooms));
}

#[test]
fn a_trigger_that_fires_once_a_visit_is_come_back_to() {
    let rooms = "<Room name='first' northRoom='loft' eastRoom='last'>
           <Trigger when='entered' needs='water = middle' do='open east'/>
         </Room>
         <Room name='loft' roomDef='bare'><Trigger when='reached 3,3' do='cycle water'/></Room>
         <Room name='last' roomDef='bare'>
           <Door side='west' kind='one-way'/><Trigger when='entered' do='set passed'/>
         </Room>";
    win(&dungeon("passed", rooms));
}
