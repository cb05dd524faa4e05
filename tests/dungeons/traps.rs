//! Dungeons and dialogue that would strand a hero are refused when they load.

use std::fs;

use emberwick::desktop::disk::open_pack;

use crate::packs::{self, test_files};
use crate::{LAYOUT, assert_problems, dungeon, layout, problems, room};

#[test]
fn nobody_arrives_over_a_hole() {
    let with_pit = |body| dungeon(body).with("rooms/test/b.txt", room(&["", "o"]));
    assert_problems(
        &with_pit("<Room name='a'><Stairs at='0,1' down='b'/></Room><Room name='b'/>"),
        &["rooms/test/test.xml:2: in `b`, the way out at 0,1 has nowhere to stand"],
    );
    assert_problems(
        &with_pit("<Room name='b'><Entrance name='in' at='0,0.4'/></Room>"),
        &["rooms/test/test.xml:2: in `b`, the entrance at 0,1 has nowhere to stand"],
    );
    assert_problems(
        &dungeon("<Room name='a'/>").with("rooms/test/a.txt", room(&["oooooooooooooo"; 10])),
        &["rooms/test/test.xml:2: a hero cannot stand anywhere in `a`"],
    );
}

#[test]
fn a_portal_to_the_undercroft_needs_one() {
    let folder = tempfile::tempdir().unwrap();
    let files = dungeon("<Room name='a'><Portal to='undercroft' at='1,1'/></Room>");
    packs::write(&files, folder.path());
    let recipe = "rooms/undercroft/recipe.toml";
    fs::remove_file(folder.path().join(recipe)).unwrap();
    let without = open_pack(folder.path()).unwrap();
    let refusal = "rooms/test/test.xml:2: this leads to `undercroft`, and the pack has none";
    assert!(problems(&without).iter().any(|problem| problem.starts_with(refusal)));
    assert_problems(&without.with(recipe, test_files().bytes(recipe).unwrap()), &[]);
}

#[test]
fn a_layout_whose_root_is_in_the_wrong_case_is_not_passed_over() {
    let text = layout("<Room name='a'/>").replace("DungeonLayout", "dungeonLayout");
    let refusal = "rooms/test/test.xml:1: this is a `dungeonLayout`, not a `DungeonLayout`";
    assert_problems(&dungeon("").with(LAYOUT, text), &[refusal]);
}

#[test]
fn talk_must_be_able_to_end() {
    let endless = |speeches: &str| {
        let text = speeches.replace("]] ", "]]\nsay = ['Hm.']\n").replace("; ", "\n");
        let found = problems(&test_files().with("data/dialogue/test.toml", text));
        assert!(found.iter().all(|problem| problem.contains("can go on for ever")), "{found:?}");
        found.len()
    };
    assert_eq!(endless("[[a]] next = 'a'"), 1);
    assert_eq!(endless("[[a]] next = 'b'; [[b]] then = ['heal']; next = 'a'; [[b]] "), 2);
    assert_eq!(endless("[[a]] choices = [{ label = 'Again', next = 'a' }]"), 1);
    assert_eq!(endless("[[a]] when = 'not sword'; next = 'a'; [[a]] "), 1);

    assert_eq!(endless("[[a]] when = 'not x'; then = ['set x']; next = 'a'; [[a]] "), 0);
    assert_eq!(endless("[[a]] choices = [{ label = 'Again', next = 'a' }, { label = 'Bye' }]"), 0);
    assert_eq!(endless("[[a]] choices = [{ label = 'Pay', cost = 1, next = 'a' }]"), 0);
}

#[test]
fn a_tool_that_could_not_be_chosen_again_is_refused() {
    let sling = "[sling]\ntitle = 'Sling'\ngives = 'bow'\nanimation = 'effects/arrow'\n";
    let items = sling.to_owned() + &test_files().text("data/items.toml").unwrap();
    let files = test_files().with("data/items.toml", items);
    assert_problems(&files, &["data/items.toml:2: without an `emblem`"]);
}
