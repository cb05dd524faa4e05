//! Wearing charms, and each of those in docs/tools.md.

use emberwick::content::{Files, ItemKind};
use emberwick::replay::{Replay, Setup};
use emberwick::save::Save;
use emberwick::sim::{Buttons, Command, EventKind, HeroState, Input, World};

use crate::arena::{NONE, Play, cell};
use crate::examples::{example_files, trial_files};
use crate::fire::{burning, take_fire};
use crate::packs::load;
use crate::random_play;
use crate::targets::state::saved;
use crate::tools::{armed, armed_in, health_of, objects};

const DUMMY: &str = "<Actor name='dummy' at='8,4'/>";

fn wear(play: &mut Play, charm: &str) {
    play.command(Command::Wear(0, play.pack().items.id(charm).unwrap(), true));
}

fn worn_in<'a>(play: &'a Play, world: &World) -> Vec<&'a str> {
    world.progress().kit(0).worn.iter().map(|&item| play.pack().items.name(item)).collect()
}

fn worn(play: &Play) -> Vec<&str> {
    worn_in(play, play.world())
}

/// What `act` comes to for a hero who only owns `charm`, and for one who wears it.
fn tried_in<T>(
    files: &Files,
    [charm, tool, things]: [&str; 3],
    act: impl Fn(&mut Play) -> T,
) -> [T; 2] {
    [false, true].map(|is_worn| {
        let mut play = armed_in(files.clone(), &format!("{charm}, {tool}"), "bare", things);
        play.command(Command::Wear(0, play.pack().items.id(charm).unwrap(), is_worn));
        act(&mut play)
    })
}

fn tried<T>(setting: [&str; 3], act: impl Fn(&mut Play) -> T) -> [T; 2] {
    tried_in(&trial_files(), setting, act)
}

fn get_hurt(play: &mut Play) {
    play.until(Buttons::RIGHT, |play| matches!(play.hero().state, HeroState::Hurt { .. }));
}

fn missiles(play: &Play) -> usize {
    play.room().missiles.len()
}

#[test]
fn the_docs_have_nineteen_charms_and_no_two_alike() {
    let pack = load(&example_files());
    let charms = pack.items.iter().filter(|(_, item)| item.kind == ItemKind::Charm);
    let charms: std::collections::BTreeSet<_> =
        charms.map(|it| format!("{:?}", it.1.charm)).collect();
    assert_eq!((charms.len(), pack.warnings.to_string()), (19, String::new()));
}

#[test]
fn two_are_worn_or_three_with_the_ribbon_and_only_if_they_are_owned() {
    for (ribbon, expected) in
        [("", &["flint", "needle"][..]), ("ribbon", &["tiller", "flint", "needle"])]
    {
        let mut play = armed(&format!("tiller, flint, needle, {ribbon}"), "");
        for name in ["tiller", "flint", "flint", "needle", "flare", "sword"] {
            wear(&mut play, name);
        }
        play.command(Command::Wear(9, 9999.into(), true));
        assert_eq!(worn(&play), expected);
        assert!(play.world().progress().kit(1).worn.is_empty());
    }
}

#[test]
fn the_finder_puts_one_on_only_if_a_slot_is_free() {
    let things = "<Item name='tiller' at='7,4'/><Item name='flint' at='9,4'/>\
                  <Item name='needle' at='11,4'/>";
    let mut play = armed("", things);
    play.hold(Buttons::RIGHT, 70);
    assert_eq!((worn(&play), play.world().story.items().count()), (vec!["tiller", "flint"], 4));
}

#[test]
fn the_pause_page_puts_them_on_and_takes_them_off_and_that_is_saved() {
    let mut play = armed("tiller, flint, needle", "");
    play.tap(Buttons::START, 40);
    let [right, down, a] = [Buttons::RIGHT, Buttons::DOWN, Buttons::A];
    for button in [right, right, a, down, a, down, a] {
        play.tap(button, 8);
    }
    assert_eq!((play.scene(), worn(&play)), ("pause", vec!["needle", "tiller"]));
    play.tap(a, 8);
    play.machine.load_state(&saved(&play.machine)).unwrap();
    play.tap(Buttons::B, 40);
    assert_eq!((play.scene(), worn(&play)), ("play", vec!["needle"]));

    let text = serde_json::to_string(&Save::of(play.pack(), play.world()).unwrap()).unwrap();
    let resumed = serde_json::from_str::<Save>(&text).unwrap().resume(play.pack(), 0).unwrap();
    assert_eq!(worn_in(&play, &resumed), ["needle"]);
}

#[test]
fn a_replay_holds_the_commands() {
    let commands = [Command::Wear(1, 7.into(), true), Command::Wear(0, 3.into(), false)];
    let input = Input { commands: commands.into_iter().collect(), ..Input::default() };
    let mut replay = Replay::recording(Setup::default(), 0);
    replay.push(&input);
    let text = replay.to_string();
    assert!(text.contains("@ wear 2 7\n@ remove 1 3\n"), "{text}");
    assert_eq!(Vec::from_iter(Replay::parse("run", &text).unwrap().inputs()), [input]);
}

#[test]
fn cinder_boots_leave_fire_in_each_cell_of_a_dash() {
    let flames = tried(["cinder-boots", "", ""], |play| {
        play.tap(Buttons::SELECT, 40);
        missiles(play)
    });
    assert_eq!(flames, [0, 3]);
}

#[test]
fn the_sunbeam_shoots_only_at_full_health() {
    let shots = tried(["sunbeam", "", DUMMY], |play| {
        play.tap(Buttons::A | Buttons::UP, 2);
        let at_full = missiles(play);
        get_hurt(play);
        play.hold(NONE, 60);
        play.tap(Buttons::A | Buttons::UP, 2);
        (at_full, missiles(play))
    });
    assert_eq!(shots, [(0, 0), (1, 0)]);
}

#[test]
fn the_thorn_ring_answers_a_wound() {
    let left = tried(["thorn-ring", "", DUMMY], |play| {
        get_hurt(play);
        let arrows = missiles(play);
        play.hold(NONE, 5);
        (arrows, health_of(play, 0))
    });
    assert_eq!(left, [(0, 20), (4, 18)]);
}

#[test]
fn the_leech_tooth_and_the_hares_foot_answer_kills() {
    let files = trial_files()
        .with("data/actors/weed.toml", "touch = 0\nstart = 'a'\nstates.a.animation = 'slime/rest'");
    let things =
        objects("coals", &["7,4"]) + "<Actor name='weed' at='6,1'/><Actor name='weed' at='6,0'/>";
    let healths = tried_in(&files, ["leech-tooth", "bow", &things], |play| {
        get_hurt(play);
        play.hold(NONE, 15);
        play.until(Buttons::RIGHT, |play| play.hero().at().x >= cell(6, 4).x - 2);
        [1, 2].map(|kills| {
            play.tap(Buttons::B | Buttons::UP, 40);
            assert_eq!(play.hero().kills, kills);
            play.hero().health
        })
    });
    assert_eq!(healths, [[5, 5], [5, 6]]);
    let is_ready = tried_in(&files, ["hare-foot", "", &things], |play| {
        play.tap(Buttons::SELECT | Buttons::UP, 30);
        (play.hero().kills > 0, play.hero().dash_cooldown == 0)
    });
    assert_eq!(is_ready, [(true, false), (true, true)]);
}

#[test]
fn flint_strikes_fire_from_a_block_and_a_flare_bursts_from_a_catch() {
    let is_lit = tried(["flint", "shield", "<Actor name='turret' at='10,4'/>"], |play| {
        play.until(Buttons::B, |play| play.count(EventKind::Blocked) > 0);
        play.hero().is_burning()
    });
    assert_eq!(is_lit, [false, true]);
    let flames = tried(["flare", "", &objects("hearth-fire", &["6,3"])], |play| {
        take_fire(play);
        missiles(play)
    });
    assert_eq!(flames, [0, 8]);
}

#[test]
fn the_tiller_bends_a_boomerang() {
    let rises = tried(["tiller", "boomerang", ""], |play| {
        play.frame(Buttons::B);
        play.hold(Buttons::UP, 15);
        cell(6, 4).y - play.room().missiles[0].position.pixel().y
    });
    assert!(rises[0] == 0 && rises[1] > 24, "{rises:?}");
}

#[test]
fn the_wax_seal_keeps_a_blade_lit_through_a_wound() {
    let mut play = burning("wax-seal", DUMMY);
    wear(&mut play, "wax-seal");
    get_hurt(&mut play);
    assert!(play.hero().is_burning());
}

#[test]
fn the_little_bell_shows_a_spark_near_a_secret_until_it_is_taken() {
    let sparks = |play: &mut Play| {
        let counts = (0..120).map(|_| {
            play.frame(NONE);
            play.machine.plan().oam.iter().filter(|sprite| sprite.y < 239).count()
        });
        let counts: Vec<_> = counts.collect();
        counts.iter().max() > counts.iter().min()
    };
    let secret = |at| format!("<Object name='pot' at='{at}'/><Item name='purse' at='{at}'/>");
    assert_eq!(tried(["little-bell", "", &secret("9,4")], sparks), [false, true]);
    assert_eq!(tried(["little-bell", "", &secret("12,4")], sparks), [false, false]);
    let taken = tried(["little-bell", "", "<Item name='purse' at='6,4'/>"], |play| {
        (0..6).for_each(|_| play.tap(Buttons::A, 30));
        sparks(play)
    });
    assert_eq!(taken, [false, false]);
}

#[test]
fn the_needle_pierces_and_the_twin_string_allows_a_second_arrow() {
    let behind =
        tried(["needle", "bow", &format!("{DUMMY}<Actor name='dummy' at='12,4'/>")], |play| {
            play.tap(Buttons::B, 30);
            health_of(play, 1)
        });
    assert_eq!(behind, [20, 18]);
    let arrows = tried(["twin-string", "bow", ""], |play| {
        (0..3).for_each(|_| play.tap(Buttons::B, 7));
        missiles(play)
    });
    assert_eq!(arrows, [1, 2]);
}

#[test]
fn the_bright_edge_sends_a_shot_back() {
    let returned = tried(["bright-edge", "", "<Actor name='turret' at='10,4'/>"], |play| {
        let is_close = |play: &Play| play.room().actors.iter().any(|it| it.at().x < cell(8, 4).x);
        play.until(NONE, is_close);
        play.tap(Buttons::A, 8);
        missiles(play)
    });
    assert_eq!(returned, [0, 1]);
}

#[test]
fn the_lodestone_draws_loot_and_leaves_placed_items() {
    let miser = "drops = { gold = 100 }\nstart = 'a'\nstates.a.animation = 'slime/rest'";
    let files = trial_files().with("data/actors/miser.toml", miser);
    let things = "<Actor name='miser' at='8,4'/><Item name='key' at='6,6'/>";
    let gains = tried_in(&files, ["lodestone", "bow", things], |play| {
        play.tap(Buttons::B, 90);
        (play.world().story.gold, play.world().story.keys(play.room().id.place))
    });
    assert_eq!(gains, [(0, 0), (2, 0)]);
}

#[test]
fn the_heron_plume_carries_a_dash_over_water() {
    let columns = tried(["heron-plume", "", &objects("puddle", &["7,4", "8,4"])], |play| {
        play.tap(Buttons::SELECT, 30);
        play.hero().at().cell().x - 1
    });
    assert_eq!(columns, [6, 9]);
}

#[test]
fn lead_boots_resist_knock_back_and_coals() {
    let is_moved = tried(["lead-boots", "", DUMMY], |play| {
        get_hurt(play);
        let before = play.hero().at();
        play.hold(NONE, 20);
        play.hero().at() != before
    });
    assert_eq!(is_moved, [true, false]);
    let healths = tried(["lead-boots", "", &objects("coals", &["7,4"])], |play| {
        play.hold(Buttons::RIGHT, 30);
        play.hero().health
    });
    assert_eq!(healths, [5, 6]);
}

#[test]
fn the_last_candle_leaves_half_a_heart_once() {
    let files = trial_files().with(
        "data/actors/ogre.toml",
        "touch = 99\nstart = 'a'\nstates.a.animation = 'slime/rest'",
    );
    let wounds = tried_in(&files, ["last-candle", "", "<Actor name='ogre' at='8,4'/>"], |play| {
        play.until(Buttons::RIGHT, |play| play.hero().health < 6);
        let left = play.hero().health;
        // Back into its reach, for as long as it takes.
        while play.hero().health > 0 {
            play.frame(Buttons::toward(cell(8, 4) - play.hero().at()));
        }
        left
    });
    assert_eq!(wounds, [0, 1]);
}

#[test]
fn the_owls_eye_sees_further_and_the_rams_horn_stuns_through_a_shield() {
    let sights =
        tried(["owl-eye", "", ""], |play| play.hero().sight(play.pack(), play.world().progress()));
    assert_eq!(sights, [52, 88]);
    let knight = "health = 9\nstart = 'a'\n\
                  states.a = { animation = 'slime/rest', guard = 'front', move = 'watch' }";
    let files = trial_files().with("data/actors/knight.toml", knight);
    let outcomes = tried_in(&files, ["ram-horn", "", "<Actor name='knight' at='8,4'/>"], |play| {
        play.tap(Buttons::SELECT, 12);
        (health_of(play, 0), play.room().actors[0].stunned > 0)
    });
    assert_eq!(outcomes, [(9, false), (8, true)]);
}

#[test]
fn a_charm_can_spare_its_wearer_blasts_falls_and_snuffing() {
    let charm = "ward = { title = 'Ward', animation = 'effects/key', \
                 gives.charm = { resists = ['blasts', 'falls'], keeps_fire = ['snuffing', 'fall'] } }";
    let files = trial_files()
        .with("data/items/ward.toml", charm)
        .with("data/objects/gap.toml", "gap = { tile = 'rubble', terrain = 'hole' }");
    let things = objects("hearth-fire", &["6,3"])
        + &objects("draught", &["7,4"])
        + &objects("gap", &["9,4"]);
    let outcomes = tried_in(&files, ["ward", "bombs", &things], |play| {
        play.tap(Buttons::B, 200);
        let after_blast = play.hero().health;
        play.until(Buttons::RIGHT, |play| play.hero().at().x >= cell(6, 4).x - 2);
        take_fire(play);
        play.until(Buttons::RIGHT, |play| play.hero().state == HeroState::Falling);
        play.hold(NONE, 60);
        (after_blast, play.hero().health, play.hero().is_burning())
    });
    assert_eq!(outcomes, [(5, 4, false), (6, 6, true)]);
}

#[test]
fn random_play_with_every_tool_and_charm_stays_valid_and_restorable() {
    let pack = load(&trial_files());
    let kept =
        pack.items.iter().filter(|(_, item)| item.kind.is_tool() || item.kind == ItemKind::Charm);
    let kept: Vec<_> = kept.map(|(id, _)| pack.items.name(id)).collect();
    let things = [
        objects("hearth-fire", &["6,3", "12,6"]),
        objects("candle", &["2,2", "8,7"]),
        objects("puddle", &["4,6", "5,6"]),
        objects("fire-pot", &["3,4"]),
        objects(
            "draught",
            &["8,2", "4,2", "9,4", "10,6", "3,7", "6,7", "7,2", "4,4", "8,4", "11,3"],
        ),
        "<Actor name='turret' at='12,1'/><Actor name='snuffling' at='1,8'/>\
         <Actor name='murk' at='2,6'/><Actor name='dummy' at='8,5'/>"
            .to_owned(),
    ];
    let mut play =
        armed_in(trial_files(), &(kept.join(", ") + ", ribbon"), "pit", &things.concat());
    let charms = pack.items.iter().filter(|(_, item)| item.kind == ItemKind::Charm);
    let mut charms = Vec::from_iter(charms.map(|(id, _)| id)).into_iter().cycle();
    for (frame, mut input) in random_play::inputs(&pack, 1).take(20_000).enumerate() {
        input.pads = input.pads.map(|pad| pad - Buttons::START);
        // Long presses raise a guard.
        input.pads[0].set(Buttons::B, frame % 90 < 30);
        if frame % 100 == 0 {
            input.commands.push(Command::Wear(
                (frame / 100 % 2) as u8,
                charms.next().unwrap(),
                true,
            ));
        }
        play.frame(input);
        let Some(world) = play.machine.game.world() else { break };
        assert!(world.is_valid(play.pack()), "frame {frame}");
        if frame % 50 == 0 {
            let state = saved(&play.machine);
            play.machine.load_state(&state).unwrap();
            assert!(saved(&play.machine) == state, "frame {frame}");
        }
    }
    let is_used = |(id, _): &(_, _)| play.count(EventKind::ToolUsed(*id)) > 0;
    assert_eq!(pack.tools.iter().filter(is_used).count(), pack.tools.iter().count());
    let counts = [EventKind::Kindled, EventKind::Snuffed].map(|kind| play.count(kind));
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn carrying_fire_and_wearing_charms_allocate_nothing() {
    let things = objects("hearth-fire", &["6,3"]) + "<Actor name='snuffling' at='13,9'/>";
    let mut play = armed("storm-lantern, flare, cinder-boots", &things);
    wear(&mut play, "flare");
    wear(&mut play, "cinder-boots");
    let presses = [Buttons::A | Buttons::UP, Buttons::SELECT | Buttons::LEFT, NONE, Buttons::B];
    let mut most_missiles = 0;
    let counted = allocation_counter::measure(|| {
        for frame in 0..240 {
            let pad = if frame % 30 == 0 { presses[frame / 30 % 4] } else { NONE };
            play.machine.frame(&pad.into(), None, None);
            most_missiles = most_missiles.max(missiles(&play));
        }
    });
    assert!(most_missiles >= 8 && play.world().progress().kit(0).flames < 3);
    assert_eq!(counted.count_total, 0);
}
