//! The generator follows its recipe and templates, and refuses those that cannot work.

use emberwick::checker;
use emberwick::content::{CellPos, Dir, Files};

use crate::packs::{TEST_PACK, load, test_files};
use crate::{assert_problems, generator, room};

const RECIPE: &str = "rooms/undercroft/recipe.toml";

/// The test pack with a recipe of one `floor`, which starts on line 4.
fn recipe(floor: &str) -> Files {
    let text = test_files().text(RECIPE).unwrap();
    let settings = text.lines().take_while(|line| *line != "[[floors]]");
    let settings: Vec<_> = settings.collect();
    test_files().with(RECIPE, format!("\n\n\nfloors = [{floor}]\n{}", settings.join("\n")))
}

#[test]
fn enemies_locks_and_treasure_come_from_the_recipe() {
    let pack = load(&recipe(
        "{ foes = [10, 10], troops = ['bat'], guards = 'ghost', locks = 0, treasure = [] }",
    ));
    let level = pack.undercroft.as_ref().unwrap().floor(&pack, 3, 5);
    for room in &level.rooms[1..] {
        let foes: Vec<_> = room.spawns.iter().map(|it| pack.species.name(it.species)).collect();
        assert_eq!(foes, if room.portals.is_empty() { &["bat"; 10][..] } else { &["ghost"] });
    }
    let items = level.rooms.iter().flat_map(|room| room.props.values()).map(|prop| prop.item);
    assert_eq!(items.collect::<Vec<_>>(), [pack.items.id("boomerang")]);
}

#[test]
fn however_many_locks_a_recipe_asks_for_the_prize_has_a_room_and_the_checker_agrees() {
    let pack = load(&recipe(
        "{ foes = [1, 1], troops = ['bat'], guards = 'bat', locks = 255, treasure = ['map'] }",
    ));
    for seed in 0..200 {
        let level = pack.undercroft.as_ref().unwrap().floor(&pack, seed, 1);
        let mut props = level.rooms.iter().flat_map(|room| room.props.values());
        assert!(props.any(|prop| prop.item == pack.items.id("boomerang")), "seed {seed}");
        assert_eq!(checker::floor(&pack, &level), [], "seed {seed}");
    }
}

#[test]
fn mistakes_in_a_recipe_are_all_reported() {
    let floors = "{ foes = [3, 11], troops = [], guards = '', locks = 1, treasure = ['mop'] },
        { foes = [1, 2], troops = ['bat rat'], guards = 'bat', locks = 1, treasure = [] }";
    let causes = [
        "4: there is no item called `mop`",
        "4: these numbers of enemies cannot be used",
        "4: this list is empty",
        "4: this troop has 0 members",
        "5: there is no actor called `rat`",
    ];
    let expected = causes.map(|cause| format!("{RECIPE}:{cause}"));
    assert_problems(&recipe(floors), &expected.each_ref().map(String::as_str));
}

#[test]
fn a_template_must_work_with_every_door() {
    let cases: [(&[&str], &str); 6] = [
        (&["s.c...#"], ":1: cell 6,0 blocks the north door"),
        (&["s"], ": this has 0 of `chest`"),
        (&["s.c.s"], ": this has 2 of `switch`"),
        (&["sp.c", "p"], ": cell 0,0 cannot be walked to"),
        (&["co.s", "~"], ": cell 0,0 cannot be walked to"),
        (
            &[
                "sc.",
                "",
                "",
                "...########",
                "...########",
                "...########",
                "...########",
                "",
                "",
                "ppp........ppp",
            ],
            ": 10 enemies need room here, and 4 cells are free",
        ),
    ];
    for (rows, cause) in cases {
        let path = "rooms/undercroft/middle/test.txt";
        assert_problems(&test_files().with(path, room(rows)), &[&format!("{path}{cause}")]);
    }
}

#[test]
fn mirroring_keeps_the_halves_of_a_wide_tile_in_order() {
    let mut pairs = 0;
    for room in (0..30).flat_map(|seed| generator(seed, 1, None).level(&TEST_PACK).rooms) {
        let tiles = &TEST_PACK.tilesets[room.tileset].tiles;
        let is = |at: CellPos, tile: &str| {
            room.grid.get(at).is_some_and(|it| it.metatile == tiles[tile].variants[0])
        };
        for (at, _) in room.grid.iter() {
            assert_eq!(is(at, "tomb-left"), is(at.toward(Dir::East), "tomb-right"));
            pairs += usize::from(is(at, "tomb-left"));
        }
    }
    assert!(pairs > 0);
}
