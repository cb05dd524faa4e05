//! Spins, parries and heavy blows, with the figures of docs/moves.md.

use emberwick::content::{Dir, Files, Pack};
use emberwick::sim::{Buttons, EventKind, HeroState, MissileKind};

use crate::arena::{NONE, Play, cell};
use crate::examples::{appended, trial_files};
use crate::packs::showcase_files;
use crate::tools::{armed_in, health_of, objects};

const RULES: &str = "data/game.toml";
/// A swing, and then the charge.
const CHARGE_FRAMES: u32 = 13 + 35;
/// It is not knocked back.
const POST: &str =
    "health = 20\nheavy = true\nstart = 'a'\n[states.a]\nanimation = 'skeleton/rest'";
/// It fires one orb at the hero, a second after it wakes.
const SNIPER: &str = "health = 9\nheavy = true\nstart = 'wait'
    [states.wait]
    animation = 'mage/rest'\nframes = 60\nnext = [{ when = ['done'], to = 'cast' }]
    [states.cast]
    animation = 'mage/cast'\ndo = ['aim', { shoot = { actor = 'orb', count = 1, spread = 0 } }]";

fn example() -> &'static str {
    let page = include_str!("../../docs/moves.md");
    page.split("```").nth(1).unwrap().strip_prefix("toml").unwrap()
}

fn with_moves(files: Files) -> Files {
    appended(files, RULES, example())
}

fn arena(files: Files, things: &str) -> Play {
    armed_in(files.with("data/actors/sniper.toml", SNIPER), "boomerang", "bare", things)
}

fn dummies(cells: &[&str]) -> String {
    cells.iter().map(|at| format!("<Actor name='dummy' at='{at}'/>")).collect()
}

#[test]
fn a_full_charge_spins_and_strikes_each_foe_around_once_and_twice_as_hard() {
    let around = dummies(&["6,3", "5,4", "6,5", "5,3", "5,5", "3,4"]);
    let files = with_moves(trial_files()).with("data/actors/post.toml", POST);
    let mut play = arena(files, &around.replace("dummy", "post"));
    play.until(Buttons::A, |play| play.count(EventKind::Charged) == 1);
    play.hold(Buttons::A, 300);
    assert_eq!((play.count(EventKind::Charged), play.count(EventKind::Spun)), (1, 0));
    let before: Vec<_> = (0..6).map(|it| health_of(&play, it)).collect();
    play.hold(NONE, 60);
    let lost: Vec<_> = (0..6).map(|it| before[it] - health_of(&play, it)).collect();
    assert_eq!(lost, [2, 2, 2, 2, 2, 0]);
    assert_eq!((play.hero().state, play.hero().facing), (HeroState::Free, Dir::East));
}

#[test]
fn a_charge_slows_the_hero_and_is_lost_by_letting_go_early_or_dashing() {
    let mut play = arena(with_moves(trial_files()), "");
    play.hold(Buttons::A, 14);
    let from = play.hero().at();
    play.hold(Buttons::A | Buttons::RIGHT, CHARGE_FRAMES - 15);
    assert_eq!((play.hero().at() - from).x, CHARGE_FRAMES as i32 - 15);
    play.hold(NONE, 5);

    play.hold(Buttons::A, CHARGE_FRAMES);
    play.frame(Buttons::A | Buttons::SELECT | Buttons::LEFT);
    play.hold(Buttons::A, 60);
    play.hold(NONE, 5);
    let counts = [EventKind::Charged, EventKind::Dashed, EventKind::Spun].map(|it| play.count(it));
    assert_eq!(counts, [1, 1, 0]);
}

#[test]
fn a_burning_spin_throws_a_ring_that_burns_what_the_blade_cannot_reach() {
    let files = with_moves(showcase_files());
    let kinds = "embers = { tile = 'pot', solid = true, burns = true }
        cobweb = { tile = 'spikes', solid = true, struck_by = ['fire'] }";
    let files = files.with("data/objects/moves.toml", kinds);
    let webs = objects("cobweb", &["3,4", "8,6", "10,4"]) + &dummies(&["6,7"]);
    for (fire, rings) in [("", 0), ("<Object name='embers' at='6,3'/>", 1)] {
        let mut play = arena(files.clone(), &format!("{fire}{webs}"));
        play.hold(Buttons::A, CHARGE_FRAMES);
        play.hold(NONE, 16);
        let flames =
            play.room().missiles.iter().filter(|it| matches!(it.kind, MissileKind::Ring(_)));
        assert_eq!((play.count(EventKind::RingThrown), flames.count()), (rings, 8 * rings));
        assert!(play.world().is_valid(play.pack()));
        play.hold(NONE, 30);
        let is_burnt = [(3, 4), (8, 6), (10, 4)].map(|(x, y)| play.object(x, y).is_none());
        assert_eq!(is_burnt, [rings == 1, rings == 1, false]);
        assert_eq!(health_of(&play, 0), 20 - 2 * rings as u8);
        assert!(play.room().missiles.is_empty());
    }
}

/// The hero facing a sniper, whose orb has just been fired.
fn under_fire(files: Files, before: impl Fn(u32) -> Buttons) -> (Play, u32) {
    let mut play = arena(files, "<Actor name='sniper' at='12,4'/>");
    let mut frame = 0;
    while play.room().actors.len() < 2 {
        play.frame(before(frame));
        frame += 1;
    }
    (play, frame)
}

/// Whether the hero is unhurt, and whether the sniper is hurt, after `pads` have been played.
fn outcome(play: &Play, pads: impl Fn(u32) -> Buttons) -> (bool, bool) {
    let mut world = play.world().clone();
    (0..100).for_each(|frame| world.step(play.pack(), &pads(frame).into()));
    let (room, hero) = world.hero(0).unwrap();
    (hero.health == play.hero().health, room.actors[0].health < 9)
}

#[test]
fn only_a_timed_swing_turns_a_shot_and_sends_it_back() {
    let (play, _) = under_fire(with_moves(trial_files()), |_| NONE);
    let swung_at = |at| outcome(&play, |frame| if frame == at { Buttons::A } else { NONE });
    let outcomes: Vec<_> = (0..60).map(swung_at).collect();
    assert!(outcomes.iter().all(|&(is_unhurt, is_returned)| is_unhurt == is_returned));
    let timed: Vec<_> = (0..60).filter(|&at| outcomes[at].1).collect();
    assert!((6..=12).contains(&timed.len()) && timed[timed.len() - 1] - timed[0] < 12, "{timed:?}");
}

#[test]
fn mashing_and_spinning_neither_turn_nor_cancel_a_shot() {
    let (play, _) = under_fire(with_moves(trial_files()), |_| NONE);
    for period in [2, 8, 14, 20, 28] {
        for phase in 0..period {
            let mash = |frame| if frame % period == phase { Buttons::A } else { NONE };
            assert_eq!(outcome(&play, mash), (false, false), "every {period}, from {phase}");
        }
    }
    let (play, held) = under_fire(with_moves(trial_files()), |_| Buttons::A);
    for release in CHARGE_FRAMES.saturating_sub(held)..60 {
        let spin = |frame| if frame < release { Buttons::A } else { NONE };
        assert_eq!(outcome(&play, spin), (false, false), "let go at {release}");
    }
}

#[test]
fn a_killing_blow_stops_longer_and_shakes_the_screen() {
    let mut frames = Vec::new();
    for health in [20, 1] {
        let foe =
            format!("health = {health}\nstart = 'a'\n[states.a]\nanimation = 'skeleton/rest'");
        let files = with_moves(trial_files()).with("data/actors/foe.toml", foe);
        let mut play = arena(files, "<Actor name='foe' at='7,4'/>");
        let wall = |play: &Play| play.picture.indices().skip(256 * 208).collect::<Vec<_>>();
        let still = wall(&play);
        let mut has_shaken = false;
        play.frame(Buttons::A);
        while play.hero().state == HeroState::Sword {
            play.frame(NONE);
            has_shaken |= wall(&play) != still;
            frames.push(health);
        }
        assert_eq!(has_shaken, health == 1);
    }
    let lasted = |health| frames.iter().filter(|&&it| it == health).count();
    assert_eq!([lasted(20), lasted(1)], [13 + 3, 13 + 6]);
}

#[test]
fn a_quick_dash_climbs_a_fast_belt_unless_that_holds_its_refill() {
    let kinds = "torrent = { tile = 'rubble', drift = { to = 'west', speed = 1.75 } }";
    let belt = objects("torrent", &["7,4", "8,4", "9,4", "10,4", "11,4"]);
    for holds in [false, true] {
        let quick = format!("dash_recharge = 64\nfast_belts_hold_dash = {holds}");
        let rules = trial_files().text(RULES).unwrap().replace("dash_recharge = 180", &quick);
        let files = trial_files().with(RULES, rules).with("data/objects/moves.toml", kinds);
        let mut play = arena(files, &belt);
        for _ in 0..200 {
            play.frame(Buttons::RIGHT | Buttons::SELECT);
            play.frame(Buttons::RIGHT);
        }
        assert_eq!(play.hero().at().x > cell(12, 4).x, !holds);
    }
}

#[test]
fn a_pack_without_the_tables_plays_as_before() {
    let (mut play, _) = under_fire(trial_files(), |_| NONE);
    let cancels = |at| outcome(&play, |frame| if frame == at { Buttons::A } else { NONE });
    assert!((0..60).map(cancels).any(|it| it == (true, false)));
    assert!((0..60).map(cancels).all(|(_, is_returned)| !is_returned));
    play.hold(Buttons::A | Buttons::UP, 13);
    play.hold(Buttons::A | Buttons::UP, 20);
    assert_eq!(play.hero().at().y, cell(6, 4).y - 30);
    play.hold(Buttons::A, 60);
    play.hold(NONE, 5);
    assert_eq!(play.count(EventKind::Spun), 0);
}

#[test]
fn a_mistake_in_a_move_is_reported_with_its_place_and_cause() {
    for (right, wrong, cause) in [
        ("charge = 36", "charge = 0", "charge"),
        ("rest = 30", "rets = 30", "rets"),
        ("\"blocked\"", "\"blokced\"", "blokced"),
    ] {
        let files = appended(trial_files(), RULES, &example().replace(right, wrong));
        let line = files.text(RULES).unwrap().lines().position(|it| it.contains(wrong)).unwrap();
        let problems = Pack::load(&files).err().unwrap().to_string();
        let place = format!("{RULES}:{}", line + 1);
        assert!(problems.contains(&place) && problems.contains(cause), "{problems}");
    }
}
