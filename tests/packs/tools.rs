//! Mistakes in tools, charms and fire.

use crate::edited_pack::EditedPack;
use crate::examples::example_files;

fn charm(keys: &str) -> String {
    format!("c = {{ title = 'C', animation = 'effects/key', gives.charm = {{ {keys} }} }}")
}

#[test]
fn the_examples_of_the_docs_have_no_problem_or_warning() {
    EditedPack(example_files()).warns_of(&[]);
}

#[test]
fn a_tool_lacks_a_key_or_has_an_impossible_value() {
    let tools = "a = { does = 'shoot', speed = 0, animation = 'slime/rest' }\n\
                 b = { does = 'store', holds = 12 }\n\
                 wait = { does = 'leap', speed = 1, range = 9, sight = 200 }\n\
                 d = { does = 'shot' }";
    EditedPack::new().write("data/tools.toml", tools).fails_with(&[
        "tools.toml:1: `a` does `shoot`, but has no `range`",
        "tools.toml:1: `a` has a `speed` of 0",
        "tools.toml:1: `slime/rest` is not in every room's sprites",
        "tools.toml:2: `b` cannot hold that many flames",
        "tools.toml:2: `b` stores flames, but the pack has no fire",
        "tools.toml:3: `wait` is the name of an act",
        "tools.toml:3: `wait` sees more than 96",
        "tools.toml:4:",
    ]);
}

#[test]
fn an_unknown_weapon_or_tool_is_named_with_the_nearest() {
    let item = "w = { title = 'W', gives.tool = 'rodd', animation = 'effects/key' }";
    EditedPack(example_files())
        .edit("data/objects/runes.toml", "[\"rod\"]", "[\"rods\"]")
        .write("data/items/more.toml", item)
        .fails_with(&["weapon called `rods`", "tool called `rodd`"]);
}

#[test]
fn keys_with_no_effect_are_warned_of() {
    EditedPack::new()
        .write("data/tools.toml", "a = { does = 'leap', speed = 1, range = 9, damage = 2 }")
        .write("data/items/c.toml", &charm("on = 'swing', every = 2, keeps_fire = ['wound']"))
        .write("data/objects/o.toml", "o = { burns = true }\np = { snuffed = 'o' }")
        .warns_of(&[
            "`a` does `leap`, so its `damage` does nothing",
            "`c` has `on` or `only`, but no reaction",
            "`c` has `every`, which counts only kills",
            "`keeps_fire` does nothing in a pack without fire",
            "o.toml:1: `burns` does nothing in a pack without fire",
            "o.toml:2: `p` has `snuffed`, but is no fire",
        ]);
}

#[test]
fn a_charm_cannot_launch_a_hook_or_react_to_nothing() {
    EditedPack::new()
        .write("data/items/c.toml", &charm("launch = 'grapple', ways = 3"))
        .fails_with(&[
            "a charm cannot launch `grapple`",
            "`c` does not say when it reacts",
            "`c` cannot launch that many ways",
        ]);
}

#[test]
fn a_mistake_in_the_fire_file_is_reported_once() {
    EditedPack(example_files())
        .edit("data/fire.toml", "frames = 360", "frames = 0")
        .fails_with(&["fire.toml:2:"]);
    EditedPack(example_files())
        .edit("data/fire.toml", "frames = 360", "frames = 30")
        .fails_with(&["`sputter` is more than `frames`"]);
}

#[test]
fn the_checker_follows_what_a_lamp_sets() {
    let with_lamp = |needs: &str| {
        let lamp = format!("<Object name='way-lamp' at='3,3' needs='{needs}'/></Room>");
        EditedPack(example_files()).edit("rooms/cellar/cellar.xml", "</Room>", &lamp).edit(
            "data/game.toml",
            "won = \"boomerang-returned\"",
            "won = 'first-lamp'",
        )
    };
    with_lamp("sword").warns_of(&[]);
    let [problems, _] = with_lamp("storm-lantern").said();
    assert!(problems.iter().any(|problem| problem.contains("first-lamp")), "{problems:?}");
}

#[test]
fn an_objects_then_must_be_a_change_that_lasts() {
    let object = "o = { struck_by = ['fire'], then = ['say hello'] }";
    EditedPack::new().write("data/objects/o.toml", object).fails_with(&[
        "an object cannot do `say hello`",
        "`o` has a `then`, but is not struck for good",
    ]);
}
