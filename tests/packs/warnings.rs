//! What has no effect, does not fit or is not read is warned of, and the pack still loads.

use emberwick::content::titles::lay_out_in_bar;

use crate::edited_pack::{EditedPack, assert_said};
use crate::packs::game_files;
use crate::shell::Shell;

fn warnings(shell: &Shell, call: &str) -> Vec<String> {
    let result = shell.run(call);
    assert_eq!(result.status, 0, "{result:?}");
    result.errors.lines().map(str::to_owned).collect()
}

#[test]
fn the_packs_that_we_write_have_none() {
    EditedPack::new().warns_of(&[]);
    EditedPack(game_files()).warns_of(&[]);
    let shell = Shell::built_in();
    for (call, folder) in [("new small", "small"), ("dungeon --seed 1 -o dug", "dug")] {
        assert_eq!(shell.run(call).status, 0);
        assert_said(&warnings(&shell, &format!("check {folder}")), &[]);
    }
}

#[test]
fn keys_of_actors_with_no_effect() {
    let actor = "weak = ['fire']\nimmune = ['fire']\nbody = [8, 8, 8]\ndrops = { gold = 0 }\nstart = 'a'\n\
        [states.a]\nanimation = 'slime/rest'\nseeks = 'pot'\nspeed = 1\nleap = 0\n\
        do = [{ become = 'bat' }, { summon = { actor = 'bat', most = 0 } }]\n\
        next = [{ to = 'a' }, { when = [{ chance = 101 }], to = 'a' }]\n\
        [states.b]\nanimation = 'slime/rest'\nframes = 9\nguard = 'full'\nhurt_only_by = ['bomb']";
    EditedPack::new().write("data/actors/imp.toml", actor).warns_of(&[
        "imp.toml: this actor is both `weak` and `immune`",
        "imp.toml:3: only the first 2 of `body` are used",
        "imp.toml:4: `gold` has no chance",
        "imp.toml:6: the state `a` has `seeks`, but does not seek",
        "has a `speed`, but stands",
        "has `frames`, but nothing happens",
        "summons 0 actors",
        "after `become`",
        "is always taken, before others",
        "`chance` of over 100",
        "imp.toml:13: the state `b` is never entered",
        "stops even its `hurt_only_by`",
    ]);
}

#[test]
fn keys_of_other_files_with_no_effect() {
    let objects = "a = { sinks_to = 'pot' }\nb = { lasting = true }\nc = { verb = 'hold' }\nd = { solid = true, hurts = 1 }";
    let talk = "[[imp]]\nsay = ['Hi']\nchoices = [{ label = 'A', too_poor = 'imp' }, { label = 'B', cost = 1000 }]\n\
        [[imp]]\nwhen = 'key, bow, not bow'\nsay = ['Ho']";
    let item = "\n[nil]\ntitle = 'Nil'\ngives = { gold = 0 }\nanimation = 'effects/gold'\ninstead = 'gold'";
    let tune = "speed 4\nvoice a pulse1\nvoice b pulse2\nsection x\na @bell C4:16\nsection y\na C4:16\nplay x";
    EditedPack::new()
        .write("data/objects/imp.toml", objects)
        .write("data/dialogue/imp.toml", talk)
        .write("data/music/tunes/imp.txt", tune)
        .append("data/items.toml", item)
        .append("data/game.toml", "\n[[goals]]\ntext = 'One'\n[[goals]]\ntext = 'Two'")
        .edit("data/game.toml", "hearts = 3", "hearts = 15")
        .edit("rooms/undercroft/recipe.toml", "depth = 2", "depth = 0")
        .edit("rooms/undercroft/recipe.toml", "depth = 3", "depth = 4")
        .warns_of(&[
            "objects/imp.toml:1: `a` has `sinks_to`",
            "objects/imp.toml:2: `b` is `lasting`",
            "objects/imp.toml:3: `c` is no switch",
            "objects/imp.toml:4: `d` is solid",
            "dialogue/imp.toml:3: the choice `A` is free",
            "dialogue/imp.toml:3: the choice `B` costs more",
            "dialogue/imp.toml:5: `key` is not kept",
            "dialogue/imp.toml:5: `bow` is asked for both",
            "dialogue/imp.toml:6: this speech of `imp` is never given",
            "imp.txt:3: the voice `b` is never heard",
            "imp.txt:6: the section `y` is never heard",
            "`nil` gives an amount of 0",
            "its `instead` does nothing",
            "this goal is never shown",
            "`hearts` of `[feel]` is more",
            "this lair is at depth 0",
            "this lair is never met",
        ]);
}

#[test]
fn files_that_look_like_content_are_named_and_litter_is_not() {
    let shell = Shell::with_pack("p");
    let strays = [
        ("chr/sprites/hero.png", "convert it"),
        ("chr/sprites/imp.txt", "add data/animations/imp.toml"),
        ("data/music/tunes/song.vgm", "only as text"),
        ("data/music/song.txt", "data/music/tunes"),
        ("data/actors/imp.toml.txt", "rename it `imp.toml`"),
        ("data/actors/more/imp.toml", "data/actors/NAME.toml"),
        ("data/imp.toml", "move it"),
        ("dialogue/imp.toml", "data/dialogue/NAME.toml"),
        ("rooms/cellar/spare.txt", "name it"),
        ("rooms/spare.tsj", ".tsx"),
        ("rooms/all.world", ""),
        ("cave.tmx", "`rooms`"),
        #[cfg(target_os = "linux")]
        ("data/Dialogue/imp.toml", "data/dialogue/NAME.toml"),
        #[cfg(target_os = "linux")]
        ("Rooms/cave.tmx", "`rooms`"),
    ];
    let litter = "chr/Thumbs.db rooms/desktop.ini data/.DS_Store data/items.toml~ data/items.toml.bak \
        data/actors/README.txt chr/sprites/hero.aseprite rooms/p.tiled-session notes.txt shot.png";
    for path in strays.iter().map(|it| it.0).chain(litter.split(' ')) {
        shell.write(&format!("p/{path}"), "");
    }
    let said = warnings(&shell, "check p");
    for (path, remedy) in strays {
        let is_it =
            |line: &String| line.starts_with(&format!("warning: {path}:")) && line.contains(remedy);
        assert!(said.iter().any(is_it), "{path} in {said:#?}");
    }
    assert_eq!(said.len(), strays.len(), "{said:#?}");
}

#[test]
fn a_file_named_with_a_decomposed_accent_is_found() {
    let shell = Shell::with_pack("p");
    let hall = "p/rooms/cellar/hall.txt";
    std::fs::rename(shell.path(hall), shell.path("p/rooms/cellar/entre\u{301}e.txt")).unwrap();
    shell.edit("p/rooms/cellar/cellar.xml", "hall.txt", "entrée.txt");
    assert_said(&warnings(&shell, "check p"), &[]);
}

#[test]
fn the_bar_shows_every_letter_of_lighthouse() {
    let shell = Shell::with_pack("p");
    shell.write("run.txt", "start = glade\n90 -");
    let pictures = [("Glade", "Lighthouse"), ("Lighthouse", "Lighthous")].map(|(old, new)| {
        shell.edit("p/rooms/glade.tmx", &format!("\"{old}\""), &format!("\"{new}\""));
        assert_said(&warnings(&shell, "check p"), &[]);
        assert_eq!(shell.run("replay run.txt --pack p --screenshot bar.png").status, 0);
        std::fs::read(shell.path("bar.png")).unwrap()
    });
    assert_ne!(pictures[0], pictures[1]);

    let mut words = Vec::new();
    assert_eq!(
        lay_out_in_bar("The Inn at the Weir", |column, line, word| words
            .push((column, line, word))),
        2
    );
    assert_eq!(words, [(0, 0, "The"), (4, 0, "Inn"), (8, 0, "at"), (0, 1, "the"), (4, 1, "Weir")]);
}

#[test]
fn titles_that_do_not_fit() {
    EditedPack::new()
        .edit("rooms/glade.tmx", "\"Glade\"", "\"Confectionery\"")
        .edit("rooms/cellar/cellar.xml", "\"Cellar\"", "\"The Smithy by the Old Weir\"")
        .edit("rooms/undercroft/recipe.toml", "\"Undercroft\"", "\"The Very Deep Undercroft\"")
        .edit("data/items.toml", "\"Boomerang\"", "\"Enchanted boomerang\"")
        .warns_of(&[
            "`Confectionery` has a word that the status bar splits",
            "Old Weir` is cut short",
            "recipe.toml:1: the title `The Very Deep Undercroft` is cut short",
            "`Enchanted boomerang` is cut short",
        ]);
}
