//! Carts: riding them, sending them off, and calling them back.

use emberwick::content::Files;
use emberwick::sim::{Buttons, Command, EventKind, Input};

use crate::arena::{NONE, Play, cell};
use crate::engine_house::{LAYOUT, edited, engine_house, with_bell};
use crate::machines::{OBJECTS, find, locate, reloaded, start};

/// The hero faces a cart that a sword sets going.
fn beside_cart(has: &str) -> Files {
    edited(engine_house("yard", "3,4", has), OBJECTS, "rolls =", "struck_by = ['sword']\nrolls =")
}

#[test]
fn the_points_decide_where_a_rider_ends_up() {
    for (has, end) in [("", "cart chasm 4,2"), ("main-line", "cart works 2,4")] {
        let mut play = start(&engine_house("yard", "3,4", has));
        play.until(Buttons::RIGHT, |play| play.hero().ride.is_some());
        play.hold(NONE, 450);
        assert_eq!(find(&play, "cart"), end);
        assert_eq!(
            play.hero().foot_point(),
            play.room().movables.iter().find(|it| Some(it.index) == play.hero().ride).unwrap().at
        );
        assert_eq!(play.count(EventKind::Fell), 0);

        // A press along the rails rides back, and one across them gets off.
        play.tap(if has.is_empty() { Buttons::DOWN } else { Buttons::LEFT }, 450);
        assert_eq!((&*find(&play, "cart"), play.room_of(0)), ("cart yard 4,4", "yard"));
        play.tap(Buttons::DOWN, 2);
        assert_eq!((play.hero().ride, play.hero().foot_point()), (None, cell(4, 5)));
    }
}

#[test]
fn a_struck_cart_runs_on_through_empty_rooms_until_the_party_goes_back_to_the_entrance() {
    let mut play = start(&beside_cart("main-line"));
    play.tap(Buttons::A, 120);
    let mut world = reloaded(&play);
    assert!(locate(play.pack(), &world, "cart").starts_with("cart chasm"));
    (0..300).for_each(|_| world.step(play.pack(), &Input::default()));
    play.hold(NONE, 300);
    assert_eq!([find(&play, "cart"), locate(play.pack(), &world, "cart")], ["cart works 2,4"; 2]);
    play.command(Command::Entrance(0));
    assert_eq!(find(&play, "cart"), "cart yard 4,4");
}

#[test]
fn a_shut_door_stops_a_cart() {
    let files = beside_cart("");
    let lever = "<Object name=\"points-lever\"";
    let mut play =
        start(&edited(files, LAYOUT, lever, &format!("<Door side='east' kind='locked'/>{lever}")));
    play.tap(Buttons::A, 200);
    assert_eq!(find(&play, "cart"), "cart yard 13,4");
}

#[test]
fn a_cart_carries_its_light() {
    let files = edited(beside_cart(""), OBJECTS, "ride = true", "light = 40");
    let mut play = start(&edited(
        files,
        LAYOUT,
        "name=\"yard\" eastRoom",
        "name=\"yard\" dark='true' eastRoom",
    ));
    assert!(play.room().is_lit(cell(4, 4)) && !play.room().is_lit(cell(9, 4)));
    play.tap(Buttons::A, 40);
    assert!(!play.room().is_lit(cell(4, 4)) && play.room().is_lit(cell(9, 4)));
    play.hold(NONE, 100);
    assert_eq!(play.room().lights, []);
}

#[test]
fn a_blow_from_the_side_leaves_a_cart_standing() {
    let files = engine_house("yard", "4,5", "");
    let mut play = start(&edited(files, OBJECTS, "rolls =", "struck_by = ['sword']\nrolls ="));
    play.tap(Buttons::A | Buttons::UP, 60);
    assert_eq!(find(&play, "cart"), "cart yard 4,4");
}

#[test]
fn a_rider_turns_a_cart_back_by_pressing_against_its_way() {
    let mut play = start(&engine_house("yard", "3,4", "main-line"));
    play.until(Buttons::RIGHT, |play| play.hero().ride.is_some());
    play.until(NONE, |play| find(play, "cart") == "cart yard 10,4");
    play.tap(Buttons::LEFT, 120);
    assert_eq!((&*find(&play, "cart"), play.hero().ride.is_some()), ("cart yard 4,4", true));
}

fn ring(play: &mut Play) {
    play.tap(Buttons::A | Buttons::UP, 12);
}

#[test]
fn a_bell_brings_a_cart_rolling_in_from_anywhere() {
    let mut play = start(&with_bell(beside_cart("main-line"), "3,3"));
    play.tap(Buttons::A, 600);
    assert_eq!(find(&play, "cart"), "cart works 2,4");
    ring(&mut play);
    let coming = find(&play, "cart");
    assert!(coming.starts_with("cart yard") && coming != "cart yard 4,4", "{coming}");
    play.hold(NONE, 90);
    assert_eq!(find(&play, "cart"), "cart yard 4,4");
}

#[test]
fn a_bell_does_not_take_a_cart_from_its_rider() {
    let mut play = start(&with_bell(engine_house("yard", "3,4", "main-line"), "9,3"));
    play.until(Buttons::RIGHT, |play| play.hero().ride.is_some());
    play.until(NONE, |play| find(play, "cart") == "cart yard 8,4");
    ring(&mut play);
    assert!(play.count(EventKind::Used(play.pack().objects.id("cart-bell").unwrap())) > 0);
    play.until(NONE, |play| find(play, "cart") == "cart works 2,4");
    assert_eq!(play.room_of(0), "works");
}
