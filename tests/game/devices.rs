//! The later tools, and the ground and objects that they work on.

use emberwick::content::Difficulty;
use emberwick::sim::{Buttons, Command, EventKind, HeroState};

use crate::arena::{NONE, Play, cell};
use crate::device_dungeon::device_dungeon;
use crate::packs::test_files;

/// One room whose row 4 is `row`, with the hero at its west end holding `tool`, if any.
fn on_row(tool: &str, row: &str, things: &str) -> Play {
    let mut floor = [".............."; 10];
    floor[4] = row;
    let rooms =
        format!("<Room name='first'><Entrance name='in' at='0,4' facing='east'/>{things}</Room>");
    let items = ["sword", tool].join(", ");
    Play::start(
        &device_dungeon(items.trim_end_matches(", "), floor, &rooms),
        "device_dungeon",
        Difficulty::Normal,
    )
}

fn column(play: &Play) -> i32 {
    play.hero().foot_point().cell().x - 1
}

#[test]
fn a_sluice_swaps_flood_and_bed_once_a_swing_and_back_again() {
    let mut play = on_row("", ".Lwm>.........", "");
    let row = |play: &Play| [1, 2, 3, 4].map(|x| play.object(x, 4).unwrap().to_owned());
    play.tap(Buttons::A, 40);
    assert_eq!(row(&play), ["sluice-open", "bed", "flood", "belt-west"]);
    play.tap(Buttons::A, 40);
    assert_eq!(row(&play), ["sluice", "flood", "bed", "belt-east"]);
}

#[test]
fn rising_water_washes_a_hero_back_unhurt_and_drowns_a_walker() {
    let mut play = on_row("bow", "..mmm.....L.m.", "<Actor name='sitter' at='12,4'/>");
    play.until(Buttons::RIGHT, |it| column(it) == 3);
    play.tap(Buttons::B, 120);
    assert_eq!((play.count(EventKind::Splashed), play.room().actors.len()), (2, 0));
    assert_eq!((column(&play), play.hero().health), (1, 6));
}

#[test]
fn a_belt_carries_a_hero_to_its_end() {
    let mut play = on_row("", ".>>>>.........", "");
    play.until(Buttons::RIGHT, |it| column(it) == 1);
    play.hold(NONE, 100);
    assert_eq!(column(&play), 5);
}

#[test]
fn ice_takes_a_hero_to_the_next_obstacle_whatever_is_pressed() {
    let mut play = on_row("grapple", ".iiiiiiii#....", "");
    play.until(Buttons::RIGHT, |it| column(it) == 1);
    for buttons in [Buttons::UP, Buttons::SELECT, Buttons::LEFT, Buttons::B] {
        play.hold(buttons, 6);
    }
    play.hold(NONE, 40);
    assert_eq!((play.hero().foot_point(), play.count(EventKind::Dashed)), (cell(8, 4), 0));
    play.tap(Buttons::LEFT, 70);
    assert_eq!(play.hero().foot_point(), cell(0, 4));
}

#[test]
fn a_block_slides_to_the_end_of_the_ice_and_leaves_it_whole() {
    let mut play = on_row("", ".biiiii.......", "");
    play.until(Buttons::RIGHT, |it| it.count(EventKind::Pushed) > 0);
    play.hold(NONE, 80);
    assert_eq!([2, 6, 7].map(|x| play.object(x, 4)), [Some("ice"), Some("ice"), Some("block")]);
}

#[test]
fn a_torch_lights_the_room_and_burns_out() {
    let mut play = on_row("lantern", "..t...........", "");
    play.tap(Buttons::B, 60);
    assert!(play.room().is_lit(cell(4, 4)) && !play.room().is_lit(cell(6, 4)));
    let frames = play.until(NONE, |it| it.room().lights.is_empty());
    assert!((540..600).contains(&frames), "{frames}");
    assert_eq!(play.object(2, 4), Some("torch"));
}

#[test]
fn a_grate_hurts_only_while_it_is_hot() {
    let mut play = on_row("", ".f............", "");
    play.until(NONE, |it| it.object(1, 4) == Some("grate-hot"));
    play.until(NONE, |it| it.object(1, 4) == Some("grate"));
    play.until(Buttons::RIGHT, |it| column(it) == 1);
    play.until(NONE, |it| it.object(1, 4) == Some("grate-hot"));
    assert_eq!(play.hero().health, 6);
    play.hold(NONE, 2);
    assert_eq!(play.hero().health, 5);
}

#[test]
fn a_bomb_breaks_what_is_beside_it_and_hurts_whoever_laid_it() {
    let mut play = on_row("bombs", "..OO..........", "");
    play.tap(Buttons::B, 20);
    play.tap(Buttons::B, 100);
    assert_eq!([play.object(2, 4), play.object(3, 4)], [None, Some("boulder")]);
    assert_eq!((play.count(EventKind::Exploded), play.hero().health), (1, 5));
}

#[test]
fn a_riding_bomb_outlasts_its_fuse_and_is_lost_in_a_hole() {
    let mut play = on_row("bombs", ".>>>>>>>>>>o..", "");
    play.tap(Buttons::B, 200);
    assert_eq!([EventKind::Exploded, EventKind::Fell].map(|it| play.count(it)), [0, 1]);
}

#[test]
fn the_grapple_pulls_over_holes_only_to_an_anchor_with_floor_before_it() {
    for (row, end) in
        [(".oooo.I.......", 5), (".oooo.#.......", 0), (".oooooI.......", 0), (".oooooooo.I...", 0)]
    {
        let mut play = on_row("grapple", row, "");
        play.tap(Buttons::B, 90);
        assert_eq!(
            (column(&play), play.hero().state, play.hero().health),
            (end, HeroState::Free, 6),
            "{row}"
        );
    }
}

#[test]
fn four_pieces_make_a_heart_and_count_as_secrets() {
    let pieces: String = (2..7).map(|x| format!("<Item name='heart-piece' at='{x},4'/>")).collect();
    let mut play = on_row("", "..............", &pieces);
    while column(&play) < 7 {
        let is_talking = matches!(play.hero().state, HeroState::Talking(_));
        play.tap(if is_talking { Buttons::A } else { Buttons::RIGHT }, 1);
    }
    let story = &play.world().story;
    assert_eq!((story.hearts, story.pieces, story.secrets_found(play.pack())), (4, 1, 5));
}

#[test]
fn restarting_a_room_puts_back_the_hero_and_the_puzzle() {
    let mut play = on_row("", "..b...........", "");
    play.until(Buttons::RIGHT, |it| it.object(4, 4) == Some("block"));
    play.command(Command::Retry(0));
    assert_eq!((column(&play), play.object(2, 4), play.object(4, 4)), (0, Some("block"), None));
}

#[test]
fn a_slide_that_ends_on_a_belt_gives_the_hero_back() {
    let mut play = on_row("", ".iiiv.........", "");
    play.until(Buttons::RIGHT, |it| column(it) == 1);
    play.until(NONE, |it| it.hero().foot_point().cell() == cell(4, 5).cell());
    assert_eq!(play.hero().slide, None);
}

#[test]
fn a_hero_whose_way_in_is_flooded_is_washed_onto_other_ground() {
    let mut play = on_row("", "mL............", "");
    play.tap(Buttons::A, 200);
    assert_eq!((play.count(EventKind::Splashed), play.hero().state), (1, HeroState::Free));
}

#[test]
fn a_partner_who_joins_on_a_map_shares_the_leaders_way_in() {
    let mut play = Play::start(&test_files(), "glade", Difficulty::Easy);
    play.hold(Buttons::LEFT, 40);
    play.command(Command::Join { player: 1, tethered: true });
    let partner = play.world().hero(1).unwrap().1;
    assert!((partner.at() - play.hero().at()).length() < 24);
    assert_eq!(partner.entry, play.hero().entry);
}
