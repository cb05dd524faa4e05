//! Villagers, choices, and the story that a save keeps.

use emberwick::save::Save;
use emberwick::session::Session;
use emberwick::sim::{Buttons, Command, HeroState};

use crate::arena::*;
use crate::packs::load;

const VILLAGER: &str =
    "role = 'villager'\ndialogue = 'pedlar'\nstart = 'a'\n[states.a]\nanimation = 'bat/rest'";
const DIALOGUE: &str = r#"
[[pedlar]]
when = "paid-pedlar"
say = ["Fool."]
then = ["become skeleton"]

[[pedlar]]
say = ["Boomerang?"]
choices = [
    { label = "Yes", cost = 15, then = ["give boomerang", "set paid-pedlar"], next = "thanks", too_poor = "poor" },
    { label = "No" },
]

[[thanks]]
say = ["Thanks."]

[[poor]]
say = ["Too poor."]
"#;

fn at_pedlar() -> Play {
    let things = "<Actor name='dummy' at='8,4'/><Item name='purse' at='4,4'/>";
    let files = arena_files(&room_with("bare", things))
        .with("data/actors/dummy.toml", VILLAGER)
        .with("data/dialogue/test.toml", DIALOGUE);
    Play::start(&files, "arena", Default::default())
}

/// Presses A, on the first choice if none is picked, and returns the first line of what follows.
fn next_line(play: &mut Play) -> Option<String> {
    if play.hero().talk().is_some_and(|it| it.is_asking(play.pack()) && it.choice.is_none()) {
        play.tap(Buttons::LEFT, 1);
    }
    play.tap(Buttons::A, 90);
    match play.hero().state {
        HeroState::Talking(talk) => Some(talk.lines(play.pack())[0].clone()),
        _ => None,
    }
}

fn buy(play: &mut Play) -> Vec<String> {
    play.until(Buttons::LEFT, |play| play.hero().state != HeroState::Free);
    while next_line(play).is_some() {}
    play.hold(Buttons::RIGHT, 60);
    std::iter::from_fn(|| next_line(play)).collect()
}

#[test]
fn a_villager_bars_the_way_and_a_choice_that_costs_too_much_does_nothing() {
    let mut play = at_pedlar();
    play.hold(Buttons::RIGHT, 60);
    assert!(play.hero().at().x < cell(8, 4).x && play.hero().prompt == Some(cell(8, 4)));
    let lines: Vec<_> = std::iter::from_fn(|| next_line(&mut play)).collect();
    assert_eq!(
        (lines, play.hero().tool),
        (vec!["Boomerang?".to_owned(), "Too poor.".to_owned()], None)
    );
}

#[test]
fn paying_gives_the_item_and_changes_what_is_said_next() {
    let mut play = at_pedlar();
    let lines = buy(&mut play);
    assert_eq!(lines.last().unwrap(), "Thanks.");
    assert_eq!((play.world().story.gold, play.hero().tool), (5, play.pack().items.id("boomerang")));
    assert_eq!(next_line(&mut play).unwrap(), "Fool.");
    play.tap(Buttons::A, 1);
    assert_eq!(Some(play.room().actors[0].species), play.pack().species.id("skeleton"));
}

#[test]
fn a_healer_charges_only_a_hero_who_is_hurt() {
    let healer =
        "[[pedlar]]\nsay = ['Hurt?']\nchoices = [{ label = 'Yes', cost = 15, then = ['heal'] }]";
    let things =
        "<Actor name='dummy' at='8,4'/><Item name='purse' at='4,4'/><Actor name='ouch' at='6,9'/>";
    let files = arena_files(&room_with("bare", things))
        .with("data/actors/dummy.toml", VILLAGER)
        .with("data/actors/ouch.toml", "start = 'a'\n[states.a]\nanimation = 'bat/rest'")
        .with("data/dialogue/test.toml", healer);
    let mut play = Play::start(&files, "arena", Default::default());
    buy(&mut play);
    assert_eq!(play.world().story.gold, 20);
    play.until(Buttons::LEFT, |play| play.hero().at().x <= cell(6, 4).x);
    play.until(Buttons::DOWN, |play| play.hero().health == 5);
    play.until(Buttons::UP, |play| play.hero().at().y <= cell(6, 4).y);
    play.hold(Buttons::RIGHT, 30);
    while next_line(&mut play).is_some() {}
    assert_eq!((play.world().story.gold, play.hero().health), (5, 6));
}

#[test]
fn two_heroes_who_ask_at_once_get_a_single_gift_between_them() {
    let giver =
        "[[pedlar]]\nwhen = 'not given'\nsay = ['Here.']\nthen = ['set given', 'give gold']";
    let files = arena_files(&room_with("bare", "<Actor name='dummy' at='7,4'/>"))
        .with("data/actors/dummy.toml", VILLAGER)
        .with("data/dialogue/test.toml", giver);
    let mut play = Play::start(&files, "arena", Default::default());
    play.command(Command::Join { player: 1, tethered: false });
    for is_talking in [true, false] {
        play.frame([Buttons::A; 4]);
        play.hold(NONE, 30);
        assert!(
            play.world().heroes().all(|it| matches!(it.state, HeroState::Talking(_)) == is_talking)
        );
    }
    assert_eq!(play.world().story.gold, 2);
}

#[test]
fn b_moves_to_the_last_choice_and_buys_nothing() {
    let mut play = at_pedlar();
    next_line(&mut play);
    play.tap(Buttons::B, 5);
    assert_eq!(next_line(&mut play), None);
}

#[test]
fn a_save_keeps_the_story_by_name_when_the_pack_changes() {
    let mut play = at_pedlar();
    buy(&mut play);
    let save = Save::of(play.pack(), play.world()).unwrap();
    let text = serde_json::to_string(&save).unwrap();
    let resumed = serde_json::from_str::<Save>(&text).unwrap().resume(play.pack(), 1).unwrap();
    assert_eq!(resumed.story.marks, play.world().story.marks);

    // A new item that sorts first renumbers all the others.
    let files = arena_files(&room_with("bare", "<Item name='purse' at='4,4'/>"));
    let items = files.text("data/items.toml").unwrap()
        + "\n[aaa]\ntitle = 'A'\ngives = 'keepsake'\nanimation = 'effects/key'";
    let edited = load(&files.with("data/items.toml", items));
    let world = Session::new(&edited, save.resume(&edited, 1).unwrap(), 1).world;
    let (room, hero) = world.hero(0).unwrap();
    assert_eq!(
        (hero.tool, world.story.gold, room.pickups.len()),
        (edited.items.id("boomerang"), 5, 0)
    );
}
