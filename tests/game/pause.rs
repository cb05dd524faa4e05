//! The pause screen's errands, hints and world map, with the examples of docs/pause.md.

use emberwick::content::{Difficulty, Files, Pack};
use emberwick::nes::Mask;
use emberwick::sim::{Buttons, Command, Input};

use crate::arena::*;
use crate::examples::{example_files, with_examples};
use crate::menus::page;
use crate::packs::test_files;
use crate::targets::state::saved;
use crate::tools::armed_files;

const PAGE: &str = include_str!("../../docs/pause.md");
const GLADE: &str = "rooms/glade.tmx";
const BLACK: u16 = 0x0F;

fn files() -> Files {
    with_examples(example_files(), &[PAGE])
}

fn in_arena(items: &str, rooms: &str) -> Play {
    Play::start(&armed_files(files(), items, rooms), "arena", Difficulty::Normal)
}

/// The glade, with more `objects`. The hero starts at 168,152, facing north.
fn glade_with(objects: &str) -> Files {
    let files = files();
    let map =
        files.text(GLADE).unwrap().replace("</objectgroup>", &format!("{objects}</objectgroup>"));
    files.with(GLADE, map)
}

fn hint_object(place: &str, nudge: &str) -> String {
    format!(
        "<object type='hint' {place}><properties><property name='nudge' value='{nudge}'/>\
         <property name='answer' value='So.'/></properties></object>"
    )
}

/// A copy of `play` that has paused and pressed `buttons`.
fn paused(play: &Play, buttons: &[Buttons]) -> Play {
    let mut play =
        Play { machine: play.machine.clone(), picture: play.picture.clone(), events: Vec::new() };
    play.tap(Buttons::START, 40);
    buttons.iter().for_each(|&button| play.tap(button, 8));
    play
}

fn words(play: &Play) -> String {
    page(play).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_shows(play: &Play, text: &str) {
    assert!(words(play).contains(text), "`{text}` is not in: {}", words(play));
}

/// Whether anything is drawn in one tile of the world map.
fn has_ink(play: &Play, column: usize, row: usize) -> bool {
    (0..64).any(|it| play.picture.index(column * 8 + it % 8, 16 + row * 8 + it / 8) != BLACK)
}

fn problems(files: &Files) -> String {
    Pack::load(files).err().expect("it loaded").to_string()
}

#[test]
fn an_errand_is_listed_once_heard_of_and_follows_the_story() {
    let unheard = Play::start(&files(), "glade", Difficulty::Normal);
    assert!(!words(&paused(&unheard, &[Buttons::RIGHT])).contains("Errands"));
    for (has, text) in [
        ("bow", "1 in hand, 0 done The keeper lost a boomerang in the cellar."),
        ("boomerang", "1 in hand, 0 done Take the boomerang to the keeper."),
        ("boomerang, boomerang-returned", "0 in hand, 1 done The keeper has it back"),
    ] {
        let play = paused(&in_arena(has, &room_with("bare", "")), &[Buttons::RIGHT; 2]);
        assert_shows(&play, &format!("The keeper's stick {text}"));
    }
}

#[test]
fn a_goal_of_three_lines_has_space_between_them() {
    let files = arena_files(&room_with("bare", ""));
    let rules =
        files.text("data/game.toml").unwrap().replace("Talk to the keeper.", &"Hg ".repeat(27));
    let play = paused(
        &Play::start(&files.with("data/game.toml", rules), "arena", Difficulty::Normal),
        &[],
    );
    let has_ink = |y: &usize| (0..256).any(|x| play.picture.index(x, *y) != BLACK);
    let lines: Vec<_> = (160..240).filter(has_ink).collect();
    let bands: Vec<_> = lines.chunk_by(|a, b| a + 1 == *b).collect();
    // The caption, the goal and what B does.
    assert_eq!(bands.len(), 5);
    assert!(bands.windows(2).all(|pair| pair[1][0] - pair[0][pair[0].len() - 1] > 3));
}

#[test]
fn a_hint_comes_only_when_asked_for_a_step_at_a_time_and_moves_on_with_the_room() {
    let hints = PAGE.split("```xml").nth(1).unwrap().split("```").next().unwrap();
    let mut play =
        in_arena("bow", &room_with("bare", &format!("<Item name='key' at='7,4'/>{hints}")));
    let asked = |play: &Play, times| paused(play, &vec![Buttons::A; times]);
    assert_shows(&asked(&play, 0), "Talk to the keeper. Hint");
    assert_shows(&asked(&play, 1), "A nudge Something glints. Answer");
    assert_shows(&asked(&play, 2), "The answer Walk east, and pick up the key. Back");
    assert_shows(&asked(&play, 3), "Talk to the keeper. Hint");
    play.hold(Buttons::RIGHT, 20);
    assert_shows(&asked(&play, 1), "You have a key");
    assert_shows(&asked(&play, 2), "is on the More");
    assert_shows(&asked(&play, 3), "east side of the glade. Back");

    let with_none =
        in_arena("boomerang", &room_with("bare", &hints[hints.rfind("<Hint").unwrap()..]));
    assert_shows(&asked(&with_none, 1), "to the keeper. Resume");
}

#[test]
fn a_room_that_is_done_gives_way_to_the_dungeons_hint() {
    let things = "<Actor name='slime' at='7,4'/><Trigger name='east' when='reached 9,4' lasting='true' do='secret'/>\
        <Hint until='cleared' nudge='Fight' answer='So.'/><Hint until='fired east' nudge='Walk' answer='So.'/>";
    let rooms = room_with("bare", things) + "<Hint nudge='Leave' answer='So.'/>";
    let files = armed_files(test_files(), "bow", &rooms).with(
        "data/actors/slime.toml",
        "health = 1\ntouch = 0\nstart = 's'\nstates.s.animation = 'slime/rest'",
    );
    let mut play = Play::start(&files, "arena", Difficulty::Normal);
    let nudge = |play: &Play| play.world().hint(play.pack(), 0).unwrap().nudge.concat();
    assert_eq!(nudge(&play), "Fight");
    play.tap(Buttons::A, 60);
    assert_eq!(nudge(&play), "Walk");
    play.hold(Buttons::RIGHT, 60);
    assert_eq!(nudge(&play), "Leave");
}

#[test]
fn on_a_map_each_hero_gets_the_hint_of_where_they_stand() {
    let objects = hint_object("x='8' y='8'", "Anywhere")
        + &hint_object("x='0' y='0' width='140' height='256'", "West");
    let mut play = Play::start(&glade_with(&objects), "glade", Difficulty::Normal);
    assert_eq!(play.pack().warnings.to_string().matches("hint").count(), 0);
    play.command(Command::Join { player: 1, tethered: true });
    play.hold(Input::from([NONE, Buttons::LEFT, NONE, NONE]), 40);
    let nudges =
        [0, 1].map(|player| play.world().hint(play.pack(), player).unwrap().nudge.concat());
    assert_eq!(nudges, ["Anywhere", "West"]);
}

#[test]
fn the_world_map_shows_what_has_been_seen_or_bought() {
    let shown = |play: &Play| [(11, 5), (17, 3)].map(|(column, row)| has_ink(play, column, row));
    let start = |files: &Files, place| Play::start(files, place, Difficulty::Normal);
    assert_eq!(shown(&paused(&start(&files(), "glade"), &[])), [true, false]);
    assert_eq!(shown(&paused(&start(&files(), "cellar"), &[Buttons::RIGHT])), [false, true]);
    let chart = glade_with("<object type='item' name='boomerang' x='168' y='152'/>");
    let mut play = start(&chart, "glade");
    while play.hero().talk().is_some() {
        play.tap(Buttons::A, 10);
    }
    assert_eq!(shown(&paused(&play, &[])), [true, true]);
}

#[test]
fn the_hero_is_drawn_where_they_are_or_at_the_way_into_their_place() {
    let left = |play: &Play| play.machine.plan().oam[..2].iter().map(|it| it.x).min().unwrap();
    let mut play = Play::start(&files(), "glade", Difficulty::Normal);
    // The glade is 352 pixels across, and its picture 24 from pixel 96. The hero is 16.
    assert_eq!(left(&paused(&play, &[])), 96 + (168_u32 * 24 / 352) as u8 - 8);
    play.hold(Buttons::LEFT, 40);
    assert_eq!(left(&paused(&play, &[])), 96 + (play.hero().at().x * 24 / 352) as u8 - 8);

    let map = files().text("chr/ui/world.toml").unwrap().replace("place = \"cellar\"", "");
    let below = Play::start(&files().with("chr/ui/world.toml", map), "cellar", Difficulty::Normal);
    let below = paused(&below, &[Buttons::RIGHT]);
    assert!(has_ink(&below, 11, 5), "the glade is named");
    assert_eq!(left(&below), 96 + (264_u32 * 24 / 352) as u8 - 8);
}

#[test]
fn a_lamp_is_marked_and_counted_once_it_is_lit() {
    let files =
        glade_with("<object type='lamp' x='168' y='136'/><object type='lamp' x='88' y='136'/>");
    let objects = files.text("data/objects.toml").unwrap();
    let objects = objects
        .replace("[lamp]", "[lamp]\nstruck_by = ['sword']\nbecomes = 'lamp-lit'\nlasting = true")
        .replace("[lamp-lit]", "[lamp-lit]\nburns = true");
    let files = files.with("data/objects.toml", objects);
    let rules = files.text("data/game.toml").unwrap() + "\n[arrivals.glade]\nhas = 'sword'";
    let mut play = Play::start(&files.with("data/game.toml", rules), "glade", Difficulty::Normal);
    let lamp = play.pack().world_map.as_ref().unwrap().lamp;
    let marked =
        |play: &Play| [12, 13].map(|it| play.machine.console.nametables()[0][5 * 32 + it] == lamp);
    assert_shows(&paused(&play, &[]), "Glade 0/2");
    assert_eq!(marked(&paused(&play, &[])), [false, false]);
    play.tap(Buttons::A, 30);
    assert_shows(&paused(&play, &[]), "Glade 1/2");
    assert_eq!(marked(&paused(&play, &[])), [false, true]);
}

#[test]
fn turning_to_and_from_the_world_map_never_shows_tiles_of_the_other_banks() {
    let mut play = paused(&Play::start(&files(), "glade", Difficulty::Normal), &[]);
    let middle = |play: &Play| -> Vec<_> {
        (16..160)
            .flat_map(|y| (0..256).map(move |x| (x, y)))
            .map(|(x, y)| play.picture.index(x, y))
            .collect()
    };
    for button in [Buttons::LEFT, Buttons::RIGHT] {
        play.frame(button);
        play.machine.load_state(&saved(&play.machine)).unwrap();
        let mut hidden = 0;
        while !play.machine.presenter().is_up_to_date() || hidden == 0 {
            assert!(middle(&play).iter().all(|&it| it == BLACK));
            hidden += 1;
            play.frame(NONE);
        }
        let has_hero = play
            .machine
            .plan()
            .splits
            .iter()
            .any(|it| it.mask.is_some_and(|it| it.contains(Mask::SPRITES)));
        assert!(hidden < 6 && middle(&play).iter().any(|&it| it != BLACK));
        assert_eq!(has_hero, button == Buttons::RIGHT);
    }
}

#[test]
fn mistakes_are_reported_where_they_are() {
    let hint = |attributes: &str| arena_files(&room_with("bare", &format!("<Hint {attributes}/>")));
    let edited = |path, from, to| files().with(path, files().text(path).unwrap().replace(from, to));
    let long = format!("nudge='{}' answer='So.'", "word ".repeat(20));
    let world = "chr/ui/world.toml";
    for (files, message) in [
        (hint("nudge='Hm.'"), "`answer`"),
        (hint(&long), "arena.xml:1: a nudge must be 1 to 3 lines"),
        (hint("nudge='Hm.' answer='So.' until='door'"), "`door` cannot end a hint"),
        (
            hint("nudge='Hm.' answer='So.' until='fired door'"),
            "no lasting trigger here called `door`",
        ),
        (hint("nudge='Hm.' answer='So.' until='taken 1,1'"), "has no item"),
        (glade_with(&hint_object("x='8' y='8'", "☃")), "the font has no"),
        (edited("data/errands.toml", "\"sword\"", "\"swrod\""), "data/errands.toml:7: "),
        (edited(world, "[12, 3]", "[12, 17]"), "world.toml:12: `glade` is off the map"),
        (edited(world, "[11, 5]", "[30, 5]"), "world.toml:14: `Glade` is off the map"),
        (edited(world, "place = \"glade\"", "place = \"glad\""), "did you mean `glade`?"),
        (edited(world, "lamp = \"lamp\"", "lamp = \"glade\""), "make it 8×8"),
    ] {
        assert!(problems(&files).contains(message), "{message}: {}", problems(&files));
    }
}
