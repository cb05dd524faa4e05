//! Scenes: their steps, skipping them, and cutting them off. See docs/scenes.md.

use emberwick::checker;
use emberwick::content::{Difficulty, Dir, Files, Music, Pack, Xy};
use emberwick::sim::{Buttons, Command, EventKind, HeroState, Mark, Stage};

use crate::arena::*;
use crate::hosted::Party;
use crate::packs::{SHOWCASE, load, showcase_files};

const STANDS: &str = "start = 'a'\n[states.a]\nanimation = 'bat/rest'";
const SPEECHES: &str = r#"
[[hello]]
say = ["Hello."]

[[toll]]
say = ["Pay?"]
choices = [{ label = "Yes", then = ["wait 5", "give key", "say hello"] }, { label = "No" }]
"#;

/// A room with `things` in it and a second to its east. The dialogue `scene` has these `steps`, and
/// the villager `usher` plays it.
fn files(things: &str, steps: &[&str]) -> Files {
    let rooms = room_with("pit", things).replace("roomDef", "eastRoom='b' roomDef");
    arena_files(&(rooms + "<Room name='b' roomDef='bare'/>"))
        .with("data/dialogue/test.toml", format!("[[scene]]\nthen = {steps:?}\n{SPEECHES}"))
        .with("data/actors/usher.toml", format!("role = 'villager'\ndialogue = 'scene'\n{STANDS}"))
}

/// A party for whom the scene has just begun.
fn playing(things: &str, steps: &[&str], players: u8) -> Party {
    let things = format!("{things}<Trigger when='entered' do='say scene'/>");
    Party::of(&load(&files(&things, steps)), "arena", players)
}

impl Party {
    fn stage(&self, player: u8) -> Option<Stage> {
        self.world.scene_of(&self.pack, player).map(|(stage, _)| stage)
    }

    /// Reads and watches until nothing is left, and returns how many frames that took.
    fn watch(&mut self, player: u8) -> u32 {
        let is_over = |party: &Self| {
            party.world.conversations().is_empty() && party.hero(player).state == HeroState::Free
        };
        let frames = (0..5000).find(|_| {
            self.read(player);
            is_over(self)
        });
        frames.expect("the scene never ended")
    }

    fn has_flag(&self, name: &str) -> bool {
        self.world.story.has(Mark::Flag(self.pack.flags.id(name).unwrap()))
    }

    fn actor_at(&self) -> Xy {
        self.world.rooms[0].actors[0].at()
    }
}

#[test]
fn play_goes_on_around_a_scene_until_it_holds() {
    let things = "<Actor name='usher' at='1,1'/><Actor name='slime' at='2,8'/>";
    let mut party =
        playing(things, &["walk usher east 5", "hold", "wait 60", "release", "wait 60"], 1);
    let slime = |party: &Party| party.world.rooms[0].actors[1].clone();
    party.hold(0, Buttons::UP, 10);
    assert!(party.hero(0).at().y < cell(6, 4).y && party.actor_at().x > cell(1, 1).x);
    party.hold(0, NONE, 75);
    let (hero, foe) = (party.hero(0).at(), slime(&party));
    party.hold(0, Buttons::DOWN, 50);
    assert_eq!((party.hero(0).at(), party.actor_at()), (hero, cell(6, 1)));
    assert_eq!((slime(&party).at(), slime(&party).clock), (foe.at(), foe.clock));
    party.hold(0, Buttons::DOWN, 20);
    assert!(party.hero(0).at().y > hero.y && slime(&party).clock != foe.clock);
    assert!(party.stage(0).is_some());
}

#[test]
fn a_path_is_cells_moves_and_figures() {
    let steps =
        ["walk usher 1,1 east 2 south 0.5 and run hero 6, 8", "walk usher hero", "face hero usher"];
    let mut party = playing("<Actor name='usher' at='3,3'/>", &steps, 1);
    party.watch(0);
    assert_eq!((party.hero(0).at(), party.hero(0).facing), (cell(6, 8), Dir::North));
    assert_eq!(party.actor_at(), cell(6, 8) - Xy::new(0, 20));
}

#[test]
fn a_hero_is_never_led_into_a_hole_or_a_wall() {
    for (path, furthest) in [("13,4", cell(10, 4).x - 9), ("-2,4", cell(0, 4).x - 2)] {
        let mut party = playing("", &[&format!("walk hero {path}")], 1);
        party.watch(0);
        party.hold(0, NONE, 60);
        assert_eq!((party.hero(0).at().x, party.hero(0).health), (furthest, 6));
    }
}

#[test]
fn partners_follow_without_standing_on_each_other() {
    let mut party = playing("", &["wait 5", "walk hero 1,4"], 2);
    party.watch(0);
    assert_eq!([0, 1].map(|it| party.hero(it).at().x), [cell(1, 4).x, cell(1, 4).x + 14]);
}

#[test]
fn mashing_does_not_keep_a_hero_out_of_a_scene() {
    let mut party = playing("", &["wait 7", "walk hero west 2"], 1);
    for frame in 0..60 {
        party.hold(0, if frame % 2 == 0 { Buttons::A } else { NONE }, 1);
    }
    assert_eq!(party.hero(0).at(), cell(4, 4));
}

#[test]
fn a_triggers_effects_wait_for_their_turn_and_last() {
    let things = "<Door side='east' kind='sealed'/><Trigger when='entered' lasting='true' \
                  do='spawn usher 1,1; wait 30; open east; drop key 3,3; wait 30; give purse'/>";
    let mut party = Party::of(&load(&files(things, &["heal"])), "arena", 1);
    let state = |party: &Party| {
        let room = &party.world.rooms[0];
        (room.open_doors[Dir::East as usize], room.pickups.len(), party.wealth().2 > 0)
    };
    party.hold(0, NONE, 25);
    assert_eq!((party.actors(), state(&party)), (vec!["usher"], (false, 0, false)));
    let mut reloaded = party.reloaded();
    party.hold(0, NONE, 10);
    assert_eq!(state(&party), (true, 1, false));
    for party in [&mut party, &mut reloaded] {
        party.watch(0);
        assert_eq!(state(party), (true, 1, true));
    }
}

#[test]
fn a_door_that_a_cut_scene_had_yet_to_open_opens_after_loading() {
    let things = "<Door side='east' kind='sealed'/>\
                  <Trigger when='entered' do='give purse; say hello; open east; give key'/>";
    let mut party = Party::of(&load(&files(things, &["heal"])), "arena", 1);
    party.hold(0, NONE, 5);
    let mut party = party.reloaded();
    party.watch(0);
    assert!(party.world.rooms[0].open_doors[Dir::East as usize]);
    assert_eq!(party.wealth().1, 1);
}

const GIFTS: [&str; 9] = [
    "walk usher 3,3 and walk hero west 1",
    "say hello",
    "set seen",
    "give heart-piece",
    "fade out",
    "say toll",
    "fade in and tune boss",
    "give purse",
    "wait 10",
];
const GUARDED: &str =
    "<Actor name='usher' at='1,1'/><Trigger when='entered' needs='not seen' do='say scene'/>";

fn gifts(players: u8) -> Party {
    Party::of(&load(&files(GUARDED, &GIFTS)), "arena", players)
}

#[test]
fn a_scene_counts_once_at_whatever_frame_it_is_cut_off() {
    let mut whole = gifts(1);
    let frames = whole.watch(0);
    assert!(frames > 100 && matches!(whole.wealth(), (1, 1, 1..)));
    let mut party = gifts(1);
    for frame in 0..frames {
        let mut left = party.clone();
        left.obey(Command::Leave(0));
        left.obey(Command::Join { player: 1, tethered: false });
        let mut restarted = party.clone();
        restarted.obey(Command::Entrance(0));
        for (how, mut cut, player) in [(0, party.reloaded(), 0), (1, left, 1), (2, restarted, 0)] {
            cut.hold(player, NONE, 30);
            cut.watch(player);
            assert_eq!(cut.wealth(), whole.wealth(), "way {how}, frame {frame}");
        }
        party.read(0);
    }
}

#[test]
fn a_save_outlasts_an_edit_of_the_cues() {
    let mut party = gifts(1);
    while party.wealth().0 == 0 {
        party.read(0);
    }
    let steps =
        [&["hold", "wait 9"], &GIFTS[1..4], &["say toll", "shake 4", "give purse"]].concat();
    let file = emberwick::save::Save::of(&party.pack, &party.world).unwrap();
    party.pack = load(&files(GUARDED, &steps));
    party.world = file.resume(&party.pack, 1).unwrap();
    party.obey(Command::Join { player: 0, tethered: true });
    party.watch(0);
    assert!(matches!(party.wealth(), (1, 1, 1..)), "{:?}", party.wealth());
}

#[test]
fn skipping_ends_as_watching_does_and_still_asks() {
    let mut watched = gifts(1);
    watched.watch(0);
    let mut party = gifts(1);
    party.hold(0, NONE, 1);
    party.hold(0, Buttons::B, 41);
    assert!(party.hero(0).talk().unwrap().holding.is_some() && party.has_flag("seen"));
    while party.hero(0).talk().is_none_or(|it| it.holding.is_some()) {
        party.read(0);
    }
    assert_eq!(party.hero(0).talk().unwrap().lines(&party.pack), ["Pay?"]);
    party.watch(0);
    let result = |it: &Party| {
        (it.wealth(), it.hero(0).at(), it.actor_at(), it.world.rooms[0].staging.music(&it.pack))
    };
    assert_eq!(result(&party), result(&watched));
    assert!(matches!(result(&party).3, Music::Play(_)));
}

#[test]
fn only_a_fresh_press_on_every_screen_skips() {
    let mut party = playing("", &["hold", "wait 1000"], 2);
    let is_playing = |party: &Party| party.stage(0).is_some();
    party.hold(0, Buttons::B, 100);
    party.hold(1, Buttons::B, 20);
    party.hold(1, NONE, 1);
    party.hold(1, Buttons::B, 39);
    assert!(is_playing(&party));
    party.hold(1, Buttons::B, 1);
    assert!(!is_playing(&party));

    let mut party = playing("", &["wait 5", "hold", "wait 1000"], 1);
    party.hold(0, Buttons::B, 100);
    assert!(is_playing(&party), "B was down before the scene began");
}

#[test]
fn a_partner_in_another_room_plays_on_and_gets_the_rest_if_the_watcher_leaves() {
    let things = "<Trigger when='reached 4,4' lasting='true' do='hold; wait 200; give key'/>";
    let rooms = room_with("bare", things).replace("roomDef", "eastRoom='b' roomDef");
    let mut party =
        Party::of(&load(&arena_files(&(rooms + "<Room name='b' roomDef='bare'/>"))), "arena", 2);
    party.hold(1, Buttons::RIGHT, 150);
    party.hold(0, Buttons::LEFT, 30);
    let before = party.hero(1).at();
    party.hold(1, Buttons::RIGHT, 10);
    assert!(party.hero(0).acting().is_some() && party.room_of(1) == "b");
    assert!(party.hero(1).at() != before && party.stage(1).is_none());
    party.obey(Command::Leave(0));
    party.watch(1);
    assert_eq!(party.wealth().1, 1);
}

#[test]
fn two_who_talk_to_one_villager_get_one_scene() {
    let dialogue =
        "[[scene]]\nwhen = 'not seen'\nsay = ['Wait.']\nthen = ['wait 60', 'give key', 'set seen']";
    let files =
        files("<Actor name='usher' at='7,4'/>", &[]).with("data/dialogue/test.toml", dialogue);
    let mut party = Party::of(&load(&files), "arena", 2);
    for player in [0, 1] {
        party.hold(player, Buttons::A, 1);
        assert!(party.hero(player).talk().is_some());
    }
    (0..200).for_each(|frame| party.read(frame / 4 % 2));
    assert_eq!(party.wealth().1, 1);
}

#[test]
fn a_second_scene_waits_for_the_first() {
    let things = "<Trigger when='entered' do='wait 20; give purse'/>\
                  <Trigger when='entered' do='wait 1; set second'/>";
    let mut party = Party::of(&load(&files(things, &["heal"])), "arena", 1);
    party.hold(0, NONE, 15);
    assert!(!party.has_flag("second"));
    party.watch(0);
    assert!(party.has_flag("second"));
}

#[test]
fn a_boss_speaks_between_phases_and_its_last_scene_outlasts_quitting() {
    let rooms = room_with("bare", "<Actor name='tragedian' at='7,4'/>");
    let files = with_arena(showcase_files(), &rooms).with(
        "data/actors/tragedian.toml",
        showcase_files()
            .text("data/actors/tragedian.toml")
            .unwrap()
            .replace("\"enter\"", "\"stalk\"\ntouch = 0"),
    );
    let mut party = Party::of(&load(&files), "arena", 1);
    let mut health_while_speaking = Vec::new();
    for frame in 0..2000 {
        let Some(boss) = party.world.rooms[0].actors.first() else { break };
        if party.hero(0).talk().is_some() {
            health_while_speaking.push((boss.health, boss.at()));
            party.read(0);
        } else {
            party.hold(0, if frame % 30 == 0 { Buttons::A } else { NONE }, 1);
        }
    }
    health_while_speaking.dedup();
    assert!(matches!(health_while_speaking[..], [(3, _)]), "{health_while_speaking:?}");
    assert!(party.has_flag("beat-tragedian") && !party.has_flag("scenes-done"));
    let mut party = party.reloaded();
    party.watch(0);
    assert!(party.has_flag("scenes-done") && party.world.story.hearts == 4);
}

#[test]
fn a_fade_darkens_the_field_and_leaves_the_text() {
    let files =
        files("<Trigger when='entered' do='say scene'/>", &["wait 60", "fade out", "say hello"]);
    let mut play = Play::start(&files, "arena", Difficulty::Normal);
    let colours = |play: &Play, lines: std::ops::Range<usize>| {
        let pixels = lines.flat_map(|y| (0..256).map(move |x| (x, y)));
        pixels
            .map(|(x, y)| play.picture.index(x, y))
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    assert!(colours(&play, 100..240) > 3);
    play.until(NONE, |it| it.hero().talk().is_some_and(|talk| talk.is_page_shown(it.pack())));
    assert_eq!((colours(&play, 100..240), colours(&play, 0..48) > 1), (1, true));
    play.tap(Buttons::A, 60);
    assert!(colours(&play, 100..240) > 3, "the end of the scene brings the picture back");
}

#[test]
fn the_camera_pans_to_a_far_actor_and_the_scene_goes_on_after_a_journey() {
    let mut party = Party::of(&SHOWCASE, "green", 1);
    party.hold(0, NONE, 100);
    assert_eq!(party.stage(0).unwrap().camera, Some(party.actor_at()));
    while party.room_of(0) != "foyer" {
        party.read(0);
    }
    party.hold(0, NONE, 60);
    assert!(party.hero(0).acting().is_some());
    party.watch(0);
    assert!(party.world.story.has(Mark::Owns(SHOWCASE.items.id("sword").unwrap())));
}

#[test]
fn a_sound_is_played_once_and_the_ending_waits_for_its_scene() {
    let steps = ["wait 60", "set boomerang-returned", "sound push and wait 100"];
    let files = files("<Trigger when='entered' do='say scene'/>", &steps);
    let mut play = Play::start(&files, "arena", Difficulty::Normal);
    assert!(play.until(NONE, |it| it.scene() == "ending") > 100);
    assert_eq!(play.events.iter().filter(|it| matches!(it, EventKind::Cued(_))).count(), 1);
}

#[test]
fn the_examples_of_the_reference_play() {
    let blocks: Vec<_> = include_str!("../../docs/scenes.md").split("```").collect();
    let [scene, triggers, boss] = [1, 3, 5].map(|it| blocks[it].split_once('\n').unwrap().1);
    let things = "<Actor name='keeper' at='1,1'/><Door side='north' kind='sealed'/>\
                  <Object name='switch' at='7,4'/>";
    let rooms = room_with("bare", &format!("{things}{triggers}"))
        .replace("roomDef", "northRoom='b' roomDef");
    let files = arena_files(&format!(
        "{rooms}<Room name='b' roomDef='bare'><Actor name='chief' at='2,2'/></Room>"
    ))
    .with("data/dialogue/crypt.toml", scene)
    .with(
        "data/dialogue/chief.toml",
        "[[chief-falls]]\nsay = ['Oh.']\n[[chief-rages]]\nsay = ['Ha!']\nthen = ['set welcomed']",
    )
    .with("data/actors/chief.toml", boss);
    let mut party = Party::of(&load(&files), "arena", 1);
    party.watch(0);
    assert!(party.has_flag("came-home") && party.actors().is_empty());
    party.hold(0, Buttons::RIGHT, 20);
    assert!(!party.world.rooms[0].open_doors[Dir::North as usize]);
    party.hold(0, NONE, 30);
    assert!(party.world.rooms[0].open_doors[Dir::North as usize]);
}

#[test]
fn each_mistake_in_a_step_is_named_with_its_line() {
    let cases = [
        ("wait", "write it like `wait FRAMES`"),
        ("wait 1.5", "`1.5` is not a number of frames"),
        ("walk ushr 1,1", "did you mean `usher`"),
        ("walk usher north", "`north` does not say how far"),
        ("walk usher 1,x", "`1,x` is not a cell"),
        ("walk usher 1,1 and run usher 2,2", "two ways at once"),
        ("wait 5 and give key", "`give key` cannot run at once"),
        ("animate hero bat/rest", "not in every room's sprites"),
        ("palette 0F 16 36", "a region has three palettes"),
        ("title One / Two / Three", "does not fit on a title card"),
        ("title One/Two /Three", "does not fit on a title card"),
        ("open north", "is not an action"),
        ("wiat 30", "did you mean `wait`?"),
    ];
    for (step, message) in cases {
        let problems = Pack::load(&files("", &[step])).err().unwrap().to_string();
        assert!(problems.contains("test.toml:2") && problems.contains(message), "{problems}");
    }
    let plain = files("", &["title One and two / Three / Four"]);
    let path = "data/dialogue/test.toml";
    let pasted = plain.text(path).unwrap().replace("title One", "title\u{a0}One");
    let problems = Pack::load(&plain.with(path, pasted)).err().unwrap().to_string();
    assert!(problems.contains("`One and two / Three / Four` does not fit"), "{problems}");
    for (steps, message) in [
        (&["say scene", "wait 1"][..], "`scene` is said inside itself"),
        (&["wait 1", "say scene"], "can go on for ever"),
    ] {
        let problems = Pack::load(&files("", steps)).err().unwrap().to_string();
        assert!(problems.contains(message), "{problems}");
    }
}

#[test]
fn a_cue_that_its_room_cannot_perform_is_a_warning() {
    let pack = load(&files("<Actor name='usher' at='1,1'/>", &["walk slime 40,2"]));
    let warnings = pack.warnings.to_string();
    assert!(warnings.contains("names `slime`, who is never there"), "{warnings}");
    assert!(warnings.contains("names the cell 40,2, outside it"), "{warnings}");
}

#[test]
fn the_checker_follows_scenes_and_knows_that_a_boss_can_die_before_a_late_one() {
    let dead_ends = |key: &str, action: &str| {
        let boss = format!(
            "role = 'boss'\nstart = 'a'\n{key}\n[states.a]\nanimation = 'bat/rest'\n\
             next = [{{ when = ['hurt'], to = 'b' }}]\n[states.b]\nanimation = 'bat/rest'\n{action}"
        );
        let steps = ["say hello", "say hello", "wait 5", "set boomerang-returned"];
        let files =
            files("<Actor name='ogre' at='1,1'/>", &steps).with("data/actors/ogre.toml", boss);
        let problems = checker::story(&load(&files));
        problems
            .iter()
            .filter(|it| it.cause.contains("boomerang-returned") || it.cause.contains("won"))
            .count()
    };
    assert_eq!(dead_ends("on_defeat = 'scene'", ""), 0);
    assert_eq!(dead_ends("", "do = [{ say = 'scene' }]"), 1);
}

#[test]
fn the_checker_follows_a_scene_that_says_one_thing_twice() {
    let dialogue = "[[scene]]\nthen = ['set met', 'say nod', 'say nod', 'set boomerang-returned']\n\
                    [[nod]]\nsay = ['Hm.']\nthen = ['set met']";
    let files =
        files("<Actor name='usher' at='1,1'/>", &[]).with("data/dialogue/test.toml", dialogue);
    let problems = checker::story(&load(&files));
    assert!(problems.iter().all(|it| !it.cause.contains("boomerang-returned")), "{problems:?}");
}

#[test]
fn a_tour_that_is_skipped_goes_straight_to_its_last_stop() {
    let stop = |name: &str| format!("<Room name='{name}' roomDef='bare'/>");
    let places_seen = |buttons: Buttons| {
        let steps = ["hold", "wait 90", "go first", "wait 5", "go last"];
        let mut files = files("<Trigger when='entered' do='say scene'/>", &steps);
        for name in ["first", "last"] {
            let layout = arena_files(&stop(name)).text("rooms/arena/arena.xml").unwrap();
            files = files.with(&format!("rooms/arena/{name}.xml"), layout);
        }
        let mut play = Play::start(&files, "arena", Difficulty::Normal);
        let mut seen = Vec::new();
        for _ in 0..300 {
            play.frame(buttons);
            seen.push(play.room_of(0).to_owned());
        }
        seen.dedup();
        seen.split_off(1)
    };
    assert_eq!(places_seen(NONE), ["first", "last"]);
    assert_eq!(places_seen(Buttons::B), ["last"]);
}
