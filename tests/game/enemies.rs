//! Actors following their data.

use emberwick::content::{Difficulty, Files, Xy};
use emberwick::sim::{Buttons, EventKind, HeroState};

use crate::arena::*;
use crate::device_dungeon::device_dungeon;
use crate::examples::trial_files;
use crate::packs::TEST_PACK;

#[test]
fn a_skeleton_notices_only_within_a_circle() {
    let still = "sight = 48\nstart = 'wait'\n[states.wait]\nanimation = 'skeleton/rest'\n\
                 next = [{ when = ['sees'], to = 'woken' }]\n[states.woken]\nanimation = 'skeleton/rest'";
    // Both are 48 pixels to the east, but only one is 48 pixels away.
    let files = arena_files(&room_with(
        "bare",
        "<Actor name='dummy' at='9,4'/><Actor name='dummy' at='9,6'/>",
    ));
    let play =
        Play::start(&files.with("data/actors/dummy.toml", still), "arena", Difficulty::Normal);
    let states = play.room().actors.iter().map(|actor| actor.state(play.pack()).name.as_str());
    assert_eq!(states.collect::<Vec<_>>(), ["woken", "wait"]);
}

#[test]
fn holes_swallow_enemies_that_are_lured_or_knocked_in() {
    let mut lured = Play::arena(&room_with("pit", "<Actor name='skeleton' at='11,4'/>"));
    lured.until(Buttons::RIGHT, |play| play.hero().at().x >= cell(9, 4).x);
    lured.until(NONE, |play| play.room().actors.is_empty());
    assert_eq!((lured.count(EventKind::Fell), lured.hero().health), (1, 6));

    let mut knocked = Play::arena(&room_with("pit", "<Actor name='dummy' at='9,4'/>"));
    knocked.hold(Buttons::RIGHT, 16);
    knocked.tap(Buttons::A, 60);
    assert_eq!((knocked.room().actors.len(), knocked.hero().kills), (0, 1));
}

#[test]
fn a_shield_blocks_the_front_but_not_a_boomerang_coming_home() {
    let shielded = "health = 9\nheavy = true\nstart = 'guard'\n[states.guard]\n\
                    animation = 'skeleton/rest'\nmove = 'watch'\nguard = 'front'";
    let things = "<Item name='boomerang' at='6,4'/><Actor name='dummy' at='9,5.25'/>";
    let files = arena_files(&room_with("bare", things)).with("data/actors/dummy.toml", shielded);
    let mut play = Play::start(&files, "arena", Difficulty::Normal);
    (0..6).for_each(|_| play.tap(Buttons::A, 12));
    // Thrown past its shoulder; stepping down then puts it between the hero and the boomerang.
    play.frame(Buttons::B);
    play.hold(Buttons::DOWN, 30);
    play.hold(NONE, 40);
    assert_eq!((play.room().actors[0].health, play.count(EventKind::Blocked)), (8, 0));
    play.hold(Buttons::UP, 8);
    play.tap(Buttons::B | Buttons::RIGHT, 60);
    assert_eq!((play.room().actors[0].health, play.count(EventKind::Blocked)), (8, 1));
}

#[test]
fn a_dropped_heart_heals_two_halves() {
    let heart = TEST_PACK.items.id("heart").unwrap();
    let generous =
        "touch = 3\ndrops = { heart = 100 }\nstart = 'a'\n[states.a]\nanimation = 'bat/rest'";
    let files = arena_files(&room_with("bare", "<Actor name='dummy' at='8,4'/>"));
    let mut play =
        Play::start(&files.with("data/actors/dummy.toml", generous), "arena", Difficulty::Normal);
    play.until(Buttons::RIGHT, |play| play.hero().health == 3);
    play.hold(Buttons::RIGHT, 22);
    play.tap(Buttons::A, 30);
    play.until(Buttons::RIGHT, |play| play.count(EventKind::Got(heart)) == 1);
    assert_eq!(play.hero().health, 5);
}

/// `files`, with a key of `[feel]` turned on.
fn with_rule(files: Files, key: &str) -> Files {
    let mut rules: toml::Table = files.text("data/game.toml").unwrap().parse().unwrap();
    rules["feel"].as_table_mut().unwrap().insert(key.into(), true.into());
    files.with("data/game.toml", rules.to_string())
}

fn files_with(dummy: &str, def: &str, things: &str) -> Files {
    arena_files(&room_with(def, things)).with("data/actors/dummy.toml", dummy)
}

fn start(files: &Files) -> Play {
    Play::start(files, "arena", Difficulty::Normal)
}

fn dummy_at(at: &str) -> String {
    format!("<Actor name='dummy' at='{at}'/>")
}

/// An actor with these `keys` that waits until `condition` holds.
fn waiting_for(condition: &str, keys: &str) -> String {
    format!(
        "health = 9\nheavy = true\nsight = 200\nstart = 'wait'\n\
         [states.wait]\nanimation = 'skeleton/rest'\n{keys}\n\
         next = [{{ when = [{condition}], to = 'woken' }}]\n\
         [states.woken]\nanimation = 'skeleton/rest'"
    )
}

fn is_woken(play: &Play) -> bool {
    play.room().actors[0].state(play.pack()).name == "woken"
}

/// A harmless actor whose only state has these `keys`.
fn only(keys: &str) -> String {
    format!("touch = 0\nhealth = 9\nstart = 'a'\n[states.a]\nanimation = 'skeleton/rest'\n{keys}")
}

fn gap(play: &Play, actor: usize) -> Xy {
    play.room().actors[actor].at() - play.hero().at()
}

#[test]
fn an_actor_can_answer_a_swing_a_miss_a_block_and_a_look() {
    let after_a_swing = |condition: &str, keys: &str, at: &str| {
        let mut play = start(&files_with(&waiting_for(condition, keys), "bare", &dummy_at(at)));
        let before = is_woken(&play);
        play.tap(Buttons::A, 30);
        [before, is_woken(&play)]
    };
    let (answers, ignores) = ([false, true], [false, false]);
    assert_eq!(after_a_swing("'swung-at'", "", "8,4"), answers);
    assert_eq!(after_a_swing("'swung-at'", "", "4,4"), ignores);
    assert_eq!(after_a_swing("'missed'", "", "11,4"), answers);
    assert_eq!(after_a_swing("'missed'", "", "7.5,4"), ignores);
    assert_eq!(after_a_swing("'guarded'", "guard = 'full'", "7.5,4"), answers);
    assert_eq!(after_a_swing("'guarded'", "", "7.5,4"), ignores);
    assert_eq!(after_a_swing("'faced'", "", "11,6"), [true, true]);
    assert_eq!(after_a_swing("'faced'", "", "7,8"), ignores);
}

#[test]
fn an_actor_knows_the_difficulty_a_clear_line_and_an_allys_attack() {
    let files = files_with(&waiting_for("{ difficulty = 'hard' }", ""), "bare", &dummy_at("11,4"));
    let woken = Difficulty::ALL.map(|level| is_woken(&Play::start(&files, "arena", level)));
    assert_eq!(woken, [false, false, true]);

    let across = |def| files_with(&waiting_for("'clear'", ""), def, &dummy_at("12,4"));
    assert_eq!(["bare", "pit"].map(|def| is_woken(&start(&across(def)))), [true, false]);

    let beside = |ally: &str| {
        let things = dummy_at("11,4") + "<Actor name='ally' at='11,7'/>";
        let files = files_with(&waiting_for("'ally-attacks'", "do = ['aim']"), "bare", &things);
        is_woken(&start(&files.with("data/actors/ally.toml", only(ally))))
    };
    assert_eq!(["", "do = ['aim']"].map(beside), [false, true]);
}

#[test]
fn a_shield_leaves_the_sides_open_and_a_front_guard_only_the_back() {
    let is_hurt = |guard: &str, side: &str| {
        let dummy = only(&format!("guard = '{guard}'\ndo = [{{ face = '{side}' }}]"));
        let mut play = start(&files_with(&dummy, "bare", &dummy_at("7.5,4")));
        play.tap(Buttons::A, 20);
        play.room().actors[0].health < 9
    };
    let sides = ["west", "north", "east"];
    assert_eq!(sides.map(|side| is_hurt("shield", side)), [false, true, true]);
    assert_eq!(sides.map(|side| is_hurt("front", side)), [false, false, true]);
}

#[test]
fn a_hunter_goes_round_a_pit() {
    let floor = "..........o...\n".repeat(8) + &"..............\n".repeat(2);
    let files = files_with(&only("move = 'hunt'\nspeed = 1"), "pit", &dummy_at("12,3"));
    let mut play = start(&files.with("rooms/arena/pit.txt", floor));
    assert!(play.until(NONE, |play| gap(play, 0).length() < 8) < 260);
}

#[test]
fn a_flanker_gets_behind_the_hero_without_coming_in_reach() {
    let mut play =
        start(&files_with(&only("move = 'flank'\nspeed = 2"), "bare", &dummy_at("12,4")));
    for _ in 0..120 {
        play.frame(NONE);
        assert!(gap(&play, 0).length() > 32);
    }
    assert!(gap(&play, 0).x < -32 && gap(&play, 0).y.abs() < 12, "{:?}", gap(&play, 0));
}

#[test]
fn a_pounce_ends_where_the_hero_stood_from_any_distance() {
    let dummy = only(
        "do = ['aim']\nmove = 'pounce'\nspeed = 4\nframes = 40\n\
         next = [{ when = ['done'], to = 'b' }]\n[states.b]\nanimation = 'skeleton/rest'",
    );
    for at in ["8,4", "12,8"] {
        let mut play = start(&files_with(&dummy, "bare", &dummy_at(at)));
        play.hold(NONE, 60);
        assert!(gap(&play, 0).length() <= 2, "{at}: {:?}", gap(&play, 0));
    }
}

#[test]
fn in_a_fair_fight_nothing_appears_on_a_hero() {
    let after_a_wait = |first: &str, then: &str| {
        format!(
            "start = 'a'\n[states.a]\nanimation = 'skeleton/rest'\nframes = 90\n{first}\n\
             next = [{{ when = ['done'], to = 'b' }}]\n\
             [states.b]\nanimation = 'skeleton/rest'\n{then}"
        )
    };
    let still = "start = 'a'\n[states.a]\nanimation = 'skeleton/rest'";
    let plate = "<Object name='switch' at='6,4'/><Object name='switch' at='0,0'/>";
    let summons = ["{ summon = { actor = 'still', most = 30 } }"; 12].join(", ");
    let cases = [
        ("spawn", still.into(), dummy_at("6,4")),
        (
            "surface",
            after_a_wait("guard = 'faded'\nmove = 'chase'\nspeed = 1", ""),
            dummy_at("8,4"),
        ),
        ("summon", after_a_wait("", &format!("do = [{summons}]")), dummy_at("8,4")),
        ("warp", after_a_wait("", "do = [{ warp = 'switch-down' }]"), dummy_at("11,4") + plate),
    ];
    for (name, dummy, things) in cases {
        let files = files_with(&dummy, "bare", &things).with("data/actors/still.toml", still);
        let is_hurt = [files.clone(), with_rule(files, "fair_fights")].map(|files| {
            let mut play = start(&files);
            play.hold(NONE, 150);
            play.hero().health < 6
        });
        assert_eq!(is_hurt, [true, false], "{name}");
    }
}

const TWO_ROOMS: &str = "<Room name='a' roomDef='bare' westRoom='b'>\
    <Entrance name='in' at='0,4.5' facing='west'/>HERE</Room><Room name='b' roomDef='bare'>THERE</Room>";
const CHASER: &str =
    "start = 'a'\n[states.a]\nanimation = 'skeleton/rest'\nmove = 'chase'\nspeed = 3";

#[test]
fn nothing_hurts_in_a_rooms_first_half_second() {
    let rooms = TWO_ROOMS.replace("THERE", &dummy_at("12,4.5")).replace("HERE", "");
    let mut play = start(&arena_files(&rooms).with("data/actors/dummy.toml", CHASER));
    play.until(Buttons::LEFT, |play| {
        play.room_of(0) == "b" && play.hero().state == HeroState::Free
    });
    let frames = play.until(Buttons::LEFT, |play| play.hero().health < 6);
    assert!((30..90).contains(&frames), "{frames}");
}

#[test]
fn in_a_fair_fight_no_blow_knocks_a_hero_out_of_the_room() {
    let rooms = TWO_ROOMS.replace("THERE", "").replace("HERE", &dummy_at("9,4.5"));
    let files = arena_files(&rooms).with("data/actors/dummy.toml", CHASER);
    let ends_in = [files.clone(), with_rule(files, "fair_fights")].map(|files| {
        let mut play = start(&files);
        play.until(NONE, |play| play.hero().health < 6);
        play.hold(NONE, 70);
        play.room_of(0).to_owned()
    });
    assert_eq!(ends_in, ["b", "a"]);
}

#[test]
fn in_a_fair_fight_foes_wait_for_a_reader() {
    let things = dummy_at("12,4") + "<Sign at='7,4'>A long story.</Sign>";
    let marcher = CHASER.replace("chase", "march").replace("speed = 3", "speed = 0.5");
    let files = arena_files(&room_with("bare", &things)).with("data/actors/dummy.toml", marcher);
    let results = [files.clone(), with_rule(files, "fair_fights")].map(|files| {
        let mut play = start(&files);
        play.hold(Buttons::RIGHT, 8);
        play.tap(Buttons::A, 2);
        assert!(play.hero().talk().is_some());
        let before = play.room().actors[0].at();
        play.hold(NONE, 200);
        let has_moved = play.room().actors[0].at() != before;
        play.tap(Buttons::A, 50);
        assert!(play.hero().talk().is_none());
        has_moved
    });
    assert_eq!(results, [true, false]);
}

#[test]
fn in_a_fair_fight_a_drop_outlasts_a_speech() {
    let things = dummy_at("6,3") + "<Sign at='7,4'>A long story.</Sign>";
    let payer = "drops = { gold = 100 }\nstart = 's'\n[states.s]\nanimation = 'skeleton/rest'";
    let files = files_with(payer, "bare", &things);
    let left = [files.clone(), with_rule(files, "fair_fights")].map(|files| {
        let mut play = start(&files);
        play.hold(NONE, 60);
        play.tap(Buttons::UP | Buttons::A, 60);
        assert_eq!(play.room().pickups.len(), 1);
        play.hold(Buttons::RIGHT, 8);
        play.tap(Buttons::A, play.pack().rules.feel.drop_life.into());
        assert!(play.hero().talk().is_some());
        let after_speech = play.room().pickups.len();
        play.tap(Buttons::A, play.pack().rules.feel.drop_life.into());
        [after_speech, play.room().pickups.len()]
    });
    assert_eq!(left, [[0, 0], [1, 0]]);
}

#[test]
fn in_a_fair_fight_late_swings_do_not_dismiss_a_boss_who_speaks() {
    let boss = "role = 'boss'\nstart = 'wait'\n[states.wait]\nanimation = 'skeleton/rest'\n\
                frames = 60\nnext = [{ when = ['done'], to = 'taunt' }]\n\
                [states.taunt]\nanimation = 'skeleton/rest'\ndo = [{ say = 'taunt' }]";
    let files = files_with(boss, "bare", &dummy_at("12,4"))
        .with("data/dialogue/taunt.toml", "[[taunt]]\nsay = ['You will not rattle me.']");
    let is_heard = [files.clone(), with_rule(files, "fair_fights")].map(|files| {
        let mut play = start(&files);
        play.until(NONE, |play| play.hero().talk().is_some());
        (0..4).for_each(|_| play.tap(Buttons::A, 9));
        let is_heard = play.hero().talk().is_some();
        (0..4).for_each(|_| play.tap(Buttons::A, 9));
        assert!(play.hero().talk().is_none());
        is_heard
    });
    assert_eq!(is_heard, [false, true]);
}

#[test]
fn in_a_fair_fight_a_second_fall_at_once_costs_nothing() {
    let files = arena_files(&room_with("pit", ""));
    let health = [files.clone(), with_rule(files, "fair_fights")].map(|files| {
        let mut play = start(&files);
        play.until(Buttons::RIGHT, |play| play.count(EventKind::Fell) == 2);
        play.hold(NONE, 100);
        play.hero().health
    });
    assert!(health[0] < health[1] && health[1] < 6, "{health:?}");
}

#[test]
fn in_a_fair_fight_no_blow_knocks_a_hero_down_the_stairs() {
    let files =
        files_with(CHASER, "bare", &(dummy_at("11,4") + "<Portal to='arena/in' at='5,4'/>"));
    let leaves = [files.clone(), with_rule(files, "fair_fights")].map(|files| {
        let mut play = start(&files);
        play.until(NONE, |play| play.hero().health < 6);
        play.hold(NONE, 30);
        play.events.iter().any(|it| matches!(it, EventKind::Departed { .. }))
    });
    assert_eq!(leaves, [true, false]);
}

#[test]
fn in_a_fair_fight_no_enemy_strolls_onto_a_belt() {
    let mut floor = ["........v....."; 10];
    floor[9] = "........o.....";
    let room = room_with("first", &dummy_at("11,4"));
    let files = device_dungeon("sword", floor, &room)
        .with("data/actors/dummy.toml", only("move = 'stalk'\nspeed = 0.25"));
    let falls = [files.clone(), with_rule(files, "fair_fights")].map(|files| {
        let mut play = Play::start(&files, "device_dungeon", Difficulty::Normal);
        play.hold(NONE, 400);
        play.count(EventKind::Fell)
    });
    assert_eq!(falls, [1, 0]);
}

#[test]
fn blows_can_follow_the_hearts_that_a_place_expects() {
    let files = files_with(CHASER, "bare", &dummy_at("11,4"));
    let rules = files.text("data/game.toml").unwrap() + "\nhearts = 9";
    let files = files.with("data/game.toml", rules);
    let costs = [files.clone(), with_rule(files, "blows_follow_hearts")].map(|files| {
        let mut play = start(&files);
        play.until(NONE, |play| play.hero().health < 18);
        18 - play.hero().health
    });
    assert_eq!(costs, [1, 3]);
}

#[test]
fn in_a_fair_fight_nothing_is_summoned_beyond_a_wall() {
    let floor = "..............\n".repeat(3)
        + "..........###.\n..........#.#.\n..........###.\n"
        + &"..............\n".repeat(4);
    let dummy = only("do = [{ summon = { actor = 'bat', most = 1 } }]");
    let files = files_with(&dummy, "pit", &dummy_at("11,4")).with("rooms/arena/pit.txt", floor);
    let both = [files.clone(), with_rule(files, "fair_fights")];
    assert_eq!(both.map(|files| start(&files).room().actors.len()), [2, 1]);
}

#[test]
fn an_actor_knows_when_it_has_put_a_flame_out() {
    let thief = format!("snuffs = true\ntouch = 0\n{}", waiting_for("'snuffed'", ""));
    let beside = |object: &str| {
        let things = format!("{}<Object name='{object}' at='10,4'/>", dummy_at("11,4"));
        let files = with_arena(trial_files(), &room_with("bare", &things));
        is_woken(&start(&files.with("data/actors/dummy.toml", thief.as_str())))
    };
    assert_eq!(["candle", "candle-lit"].map(beside), [false, true]);
}
