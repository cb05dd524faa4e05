//! Carried fire, taken from the text of docs/fire.md.

use emberwick::content::Difficulty;
use emberwick::save::Save;
use emberwick::sim::{Buttons, Command, EventKind, HeroState, Input, Mark};

use crate::arena::{NONE, Play, cell};
use crate::examples::trial_files;
use crate::tools::{armed, armed_files, armed_in, health_of, objects};

/// Just north of the hero.
const FIRE: &str = "<Object name='hearth-fire' at='6,3'/>";

pub fn take_fire(play: &mut Play) {
    play.tap(Buttons::A | Buttons::UP, 14);
    assert!(play.hero().is_burning());
}

/// The hero, with a blade that has just caught.
pub fn burning(items: &str, things: &str) -> Play {
    let mut play = armed(items, &format!("{FIRE}{things}"));
    take_fire(&mut play);
    play
}

fn swing_east(play: &mut Play) {
    play.tap(Buttons::A | Buttons::RIGHT, 20);
}

fn stored(play: &Play) -> u8 {
    play.world().progress().kit(0).flames
}

#[test]
fn a_blade_catches_once_shrinks_sputters_and_goes_out_after_its_time() {
    let mut play = burning("", "");
    let look = |play: &Play| play.pack().fire.as_ref().unwrap().flame(play.hero().flame);
    assert_eq!(look(&play), play.pack().animations.id("effects/flame"));
    play.hold(NONE, 280);
    assert_eq!(look(&play), play.pack().animations.id("effects/spark"));
    assert_eq!((play.count(EventKind::Kindled), play.count(EventKind::Sputtered)), (1, 0));
    let rest = play.until(NONE, |play| !play.hero().is_burning());
    // It caught on the third frame of the swing.
    assert_eq!(12 + 280 + rest, 360);
    assert_eq!((play.count(EventKind::Sputtered), play.count(EventKind::Snuffed)), (3, 1));
}

#[test]
fn a_bystander_is_talked_to_only_when_there_is_nothing_to_light() {
    let bystander = "role = 'villager'\ngait = 'phase'\ndialogue = 'hello'\nstart = 'a'\nstates.a.animation = 'bat/rest'";
    let files = trial_files()
        .with("data/actors/bystander.toml", bystander)
        .with("data/dialogue/hello.toml", "[[hello]]\nsay = ['Hello.']");
    let things = [FIRE, &objects("web", &["9,4"]), "<Actor name='bystander' at='9,4'/>"];
    let mut play = armed_in(files, "", "bare", &things.concat());
    take_fire(&mut play);
    play.hold(Buttons::RIGHT, 30);
    swing_east(&mut play);
    assert_eq!((play.count(EventKind::Swung), play.hero().talk().is_some()), (2, false));
    swing_east(&mut play);
    assert_eq!((play.count(EventKind::Swung), play.hero().talk().is_some()), (2, true));
}

#[test]
fn a_flame_adds_a_sprite_and_widens_sight() {
    let mut play = armed("", FIRE);
    let seen = |play: &Play| {
        let sprites = play.machine.plan().oam.iter().filter(|sprite| sprite.y < 239).count();
        (sprites, play.hero().sight(play.pack(), play.world().progress()))
    };
    let (sprites, sight) = seen(&play);
    take_fire(&mut play);
    assert_eq!((sight, seen(&play)), (52, (sprites + 2, 76)));
}

#[test]
fn a_wound_a_fall_a_draught_and_a_restart_each_put_it_out() {
    let things = [
        "<Actor name='dummy' at='8,4'/>".to_owned(),
        objects("puddle", &["8,4"]),
        objects("draught", &["8,4"]),
    ];
    for thing in things {
        let mut play = burning("feather", &thing.replace("puddle' at='8", "puddle' at='9"));
        if thing.contains("puddle") {
            play.tap(Buttons::B | Buttons::RIGHT, 30);
        } else {
            play.hold(Buttons::RIGHT, 30);
        }
        assert_eq!((play.hero().flame, play.count(EventKind::Snuffed)), (0, 1), "{thing}");
    }
    let mut play = burning("", "");
    play.command(Command::Retry(0));
    assert!(!play.hero().is_burning());
}

#[test]
fn a_flame_waits_while_its_hero_stands_by() {
    let mut play = burning("", "");
    play.command(Command::Browse(0, true));
    let flame = play.hero().flame;
    play.hold(NONE, 400);
    assert_eq!((play.hero().state, play.hero().flame), (HeroState::Browsing, flame));
}

#[test]
fn a_burning_blade_burns_webs_hits_twice_as_hard_and_hurts_the_gloom() {
    let outcomes = |is_lit: bool| {
        let struck = |thing: &str| {
            let mut play = if is_lit { burning("", thing) } else { armed("", thing) };
            swing_east(&mut play);
            play
        };
        (
            struck(&objects("web", &["7,4"])).object(7, 4).is_some(),
            health_of(&struck("<Actor name='dummy' at='7.25,4'/>"), 0),
            struck("<Actor name='murk' at='7.25,4'/>").room().actors.len(),
        )
    };
    assert_eq!((outcomes(false), outcomes(true)), ((true, 19, 1), (false, 18, 0)));
}

#[test]
fn a_lamp_stays_lit_through_a_save_is_recorded_and_keeps_the_gloom_away() {
    let things = "<Actor name='murk' at='10,7'/><Actor name='murk' at='0,9'/>";
    let mut play = burning("", &(objects("way-lamp", &["8,4"]) + things));
    let flag = Mark::Flag(play.pack().flags.id("first-lamp").unwrap());
    assert!(!play.world().story.has(flag) && play.room().actors.len() == 2);
    play.hold(Buttons::RIGHT, 10);
    swing_east(&mut play);

    let pack = play.pack();
    let mut world = Save::of(pack, play.world()).unwrap().resume(pack, 0).unwrap();
    let commands = [Command::Join { player: 0, tethered: true }].into_iter().collect();
    world.step(pack, &Input { commands, ..Input::default() });
    let room = &world.rooms[0];
    let lamp = room.object_at(world.def(pack, room.id), cell(8, 4).cell());
    assert!(world.story.has(flag) && lamp == pack.objects.id("way-lamp-lit"));
    assert_eq!(Vec::from_iter(room.actors.iter().map(|actor| actor.at())), [cell(0, 9)]);
}

#[test]
fn an_arrow_catches_from_a_fire_and_lights_a_row_of_candles() {
    let candles = objects("candle", &["10,4", "12,4"]);
    let lit = |things: &str| {
        let mut play = armed("bow", things);
        play.tap(Buttons::B, 40);
        [10, 12].map(|x| play.object(x, 4) == Some("candle-lit"))
    };
    let fire = objects("hearth-fire", &["8,4"]);
    assert_eq!(lit(&candles), [false, false]);
    assert_eq!(lit(&format!("{fire}{candles}")), [true, true]);
    assert_eq!(lit(&format!("{fire}{}{candles}", objects("draught", &["9,4"]))), [false, false]);
}

#[test]
fn a_boomerang_and_a_hook_fetch_fire_from_across_a_pit() {
    for tool in ["boomerang", "grapple"] {
        let mut play = armed_in(trial_files(), tool, "pit", &objects("hearth-fire", &["11,4"]));
        play.hold(Buttons::RIGHT, 20);
        play.tap(Buttons::B, 5);
        assert!(!play.hero().is_burning());
        play.until(NONE, |play| play.room().missiles.is_empty());
        assert!(play.hero().flame > 350, "{tool}");
    }
}

#[test]
fn a_thrown_fire_pot_lights_what_it_hits() {
    let mut play = armed("", &(objects("fire-pot", &["7,4"]) + &objects("candle", &["10,4"])));
    play.tap(Buttons::A, 12);
    play.tap(Buttons::A, 30);
    assert_eq!(play.object(10, 4), Some("candle-lit"));
}

#[test]
fn the_lantern_makes_no_fire_keeps_three_flames_and_saves_them() {
    let mut play = armed("storm-lantern", FIRE);
    play.tap(Buttons::B | Buttons::DOWN, 20);
    assert_eq!((play.hero().flame, stored(&play), play.count(EventKind::Refused)), (0, 0, 1));
    take_fire(&mut play);
    assert_eq!(stored(&play), 3);
    play.hold(Buttons::DOWN, 20);
    for left in [2, 1, 0] {
        play.until(NONE, |play| !play.hero().is_burning());
        play.tap(Buttons::B, 1);
        assert!(play.hero().flame > 350 && stored(&play) == left);
        let resumed = Save::of(play.pack(), play.world()).unwrap().resume(play.pack(), 0).unwrap();
        assert_eq!(resumed.story.kit(0).flames, left);
    }
    play.until(NONE, |play| !play.hero().is_burning());
    play.tap(Buttons::B, 1);
    assert!(!play.hero().is_burning());
    play.hold(Buttons::UP, 30);
    play.tap(Buttons::B, 1);
    assert_eq!(stored(&play), 3);
}

#[test]
fn a_partner_takes_the_time_that_is_left_and_fills_no_lantern() {
    let mut play = burning("storm-lantern", "");
    play.hold(Buttons::DOWN, 30);
    play.command(Command::Join { player: 1, tethered: true });
    let pad = |buttons| Input::from([NONE, buttons, NONE, NONE]);
    play.hold(pad(Buttons::DOWN), 14);
    play.hold(NONE, 60);
    play.frame(pad(Buttons::A));
    play.hold(NONE, 20);
    let flames = Vec::from_iter(play.world().heroes().map(|hero| hero.flame));
    assert!(flames[1] > 0 && flames[0].abs_diff(flames[1]) <= 1, "{flames:?}");
    assert_eq!(play.world().progress().kit(1).flames, 0);
}

#[test]
fn a_snuffling_goes_for_candles_and_blades_but_not_for_heroes_or_lasting_fires() {
    let things = objects("candle-lit", &["11,1"]) + "<Actor name='snuffling' at='11,7'/>";
    let mut play = armed("", &format!("{FIRE}{things}"));
    play.until(NONE, |play| play.object(11, 1) == Some("candle"));
    play.hold(NONE, 5);
    let resting = play.room().actors[0].at();
    play.hold(NONE, 60);
    assert_eq!(play.room().actors[0].at(), resting);
    take_fire(&mut play);
    assert!(play.until(NONE, |play| !play.hero().is_burning()) < 120);
    assert_eq!((play.hero().health, play.object(6, 3)), (6, Some("hearth-fire")));
}

#[test]
fn a_burning_actor_lights_a_blade_and_what_it_touches() {
    let cinder = "burns = true\nhealth = 9\nstart = 'a'\nstates.a.animation = 'slime/rest'";
    let files = trial_files().with("data/actors/cinder.toml", cinder);
    let things = objects("candle", &["7,2"]) + "<Actor name='cinder' at='7.25,3'/>";
    let mut play = armed_in(files, "", "bare", &things);
    swing_east(&mut play);
    assert!(play.hero().is_burning() && play.object(7, 2) == Some("candle-lit"));
}

#[test]
fn a_flame_goes_through_a_door_and_outlasts_a_reload() {
    let rooms = format!(
        "<Room name='a' roomDef='bare' eastRoom='b'><Entrance name='in' at='6,4'/>{FIRE}</Room>\
         <Room name='b' roomDef='bare'/>"
    );
    let files = armed_files(trial_files(), "storm-lantern", &rooms);
    let mut play = Play::start(&files, "arena", Difficulty::Normal);
    take_fire(&mut play);
    play.until(Buttons::RIGHT, |play| {
        play.room_of(0) == "b" && play.hero().state == HeroState::Free
    });
    let flame = play.hero().flame;
    play.machine.reload(crate::packs::load(&files));
    assert!(flame > 200 && play.hero().flame == flame && stored(&play) == 3);
}

#[test]
fn fire_spreads_along_a_trail_as_far_as_a_gap_and_burns_what_is_beside_it() {
    let trail = objects("firedamp", &["8,4", "9,4", "9,5", "9,6", "9,8"]);
    let things = [trail, objects("web", &["10,6", "10,7"]), "<Actor name='murk' at='9,6'/>".into()];
    let mut play = burning("", &things.concat());
    // Carrying the blade over it is enough.
    play.until(Buttons::RIGHT, |play| play.object(8, 4) != Some("firedamp"));
    assert_eq!((play.object(9, 6), play.room().actors.len()), (Some("firedamp"), 1));
    play.hold(NONE, 90);
    let left = [(9, 6), (10, 6), (10, 7), (9, 8)].map(|(x, y)| play.object(x, y));
    assert_eq!((left, play.room().actors.len()), ([None, None, Some("web"), Some("firedamp")], 0));
}

#[test]
fn a_cold_blade_is_safe_in_firedamp() {
    let mut play = armed("", &objects("firedamp", &["8,4"]));
    play.hold(Buttons::RIGHT, 50);
    assert_eq!(play.object(8, 4), Some("firedamp"));
}

#[test]
fn what_withstands_a_dash_says_so_once() {
    let rock = "rock = { tile = 'pot', solid = true, struck_by = ['bomb'], refusal = 'blocked' }";
    let mut play = crate::machines::with_tools("", rock, &objects("rock", &["8,4"]));
    play.tap(Buttons::SELECT | Buttons::RIGHT, 30);
    assert_eq!(play.count(EventKind::Withstood(play.pack().objects.id("rock").unwrap())), 1);
}
