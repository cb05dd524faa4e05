//! Saves that were made before a place was rebuilt.

use emberwick::checker;
use emberwick::content::{Files, Pack, Rebuild};
use emberwick::desktop::disk::HostSave;
use emberwick::replay::Setup;
use emberwick::save::{Save, SaveSlot};
use emberwick::sim::{Buttons, Command};
use serde_json::{Value, json};

use crate::arena::{NONE, Play, arena_files, cell, room_with};
use crate::hosted::Party;
use crate::packs::load;

/// The first room has a beaten boss, whose prizes are in the hero's way east.
const ROOMS: &str = "
    <Room name='den' roomDef='bare' northRoom='hall'>
      <Entrance name='in' at='6,4' facing='east'/>
      <Actor name='warden' at='2,2'/>
      <Item name='heart-piece' at='10,4'/>
      <Trigger name='spoils' when='cleared' lasting='true'
               do='drop heart-vessel 8,4; put chest 10,4; set cheered'/>
    </Room>
    <Room name='hall' roomDef='bare'>
      <Item name='key' at='3,3'/>
      <Object name='tub' at='5,5'/>
      <Trigger name='passing' when='entered' needs='cheered' do='add count 1'/>
    </Room>";

const REBUILT: &str = "[[arena]]
    taken = [['lair 6,0', 'den 8,4'], ['lair 1,1', 'den 10,4']]
    fired = [['lair prize', 'den spoils']]
    changes = [
        { when = 'beat-warden', then = ['set drained', 'add count 1'] },
        { when = 'not drained', then = ['set flooded'] },
    ]";

fn files(rooms: &str, rebuilt: &str) -> Files {
    arena_files(rooms)
        .with("data/variables.toml", "count.most = 9")
        .with(
            "data/objects/tub.toml",
            "[tub]\nsolid = true\nverb = 'push'\nsprite = 'effects/bomb'",
        )
        .with("data/dialogue/gift.toml", "[[gift]]\nsay = ['Here.']\nthen = ['give heart-piece']")
        .with(Rebuild::PATH, rebuilt)
}

/// A story from the old `hall`, whose party has beaten the boss and taken what `lair` says.
fn old_story(lair: Value) -> Value {
    let at = json!({ "place": "arena", "room": "hall", "pixel": [40, 40], "facing": "south" });
    let tub = json!({
        "home": ["hall", [6, 6]], "at": ["hall", [9, 9]],
        "object": "tub", "heading": "east", "rolling": false,
    });
    let rooms = json!({
        "lair": lair,
        "den": { "taken": [[9, 5]] },
        "hall": { "visited": true, "unlocked": ["south"], "taken": [[4, 4]], "fired": ["gone"] },
    });
    json!({
        "difficulty": "normal", "frames": 100, "defeats": 0, "has_ended": false,
        "hearts": 5, "pieces": 1, "gold": 77, "at": at, "checkpoint": at,
        "items": ["boomerang", "sword"], "flags": ["beat-warden", "welcomed"],
        "places": {
            "arena": { "keys": 2, "boss_key": true, "map": true, "rooms": rooms, "movables": [tub] },
            "crypt": { "keys": 1, "rooms": { "porch": { "visited": true } } },
        },
    })
}

fn looted() -> Value {
    old_story(json!({ "fired": ["prize"], "taken": [[7, 1], [2, 2]] }))
}

fn file_of(story: &Value) -> Vec<u8> {
    json!({ "format": 1, "story": story }).to_string().into()
}

fn save_of(story: &Value) -> Save {
    Save::from_file(&file_of(story)).unwrap()
}

fn json_of(save: &Save) -> Value {
    serde_json::to_value(save).unwrap()
}

/// `story` after it is loaded and saved again, as a host does it.
fn resaved(files: &Files, story: &Value) -> Value {
    let pack = load(files);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("host.json");
    std::fs::write(&path, file_of(story)).unwrap();
    let mut host = HostSave::open(&path).unwrap();
    let world = host.story().unwrap().resume(&pack, 0).unwrap();
    host.write(&pack, Save::of(&pack, &world).unwrap()).unwrap();
    json_of(&Save::from_file(&std::fs::read(&path).unwrap()).unwrap())
}

fn resumed(files: &Files, story: &Value) -> Party {
    let pack = load(files);
    let mut party = Party { world: save_of(story).resume(&pack, 0).unwrap(), pack };
    party.obey(Command::Join { player: 0, tethered: true });
    party
}

fn keys_of(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn an_old_save_keeps_what_it_earned_and_resumes_at_the_door() {
    let old = json_of(&save_of(&looted()));
    let new = resaved(&files(ROOMS, REBUILT), &old);
    for key in ["hearts", "pieces", "gold", "items", "frames"] {
        assert_eq!(new[key], old[key], "{key}");
    }
    assert_eq!(new["places"]["crypt"], old["places"]["crypt"]);
    assert_eq!(new["flags"], json!(["beat-warden", "drained", "welcomed"]));
    let pixel = [cell(6, 4).x, cell(6, 4).y];
    let door = json!({ "place": "arena", "room": "den", "pixel": pixel, "facing": "east" });
    assert_eq!([&new["at"], &new["checkpoint"]], [&door; 2]);

    let den = json!({
        "visited": false, "cleared": false, "unlocked": [], "fired": ["spoils"],
        "struck": [], "taken": [[9, 5], [11, 5]], "became": [], "rested": [],
    });
    let arena = json!({
        "keys": 0, "boss_key": true, "map": true, "rooms": { "den": den }, "movables": [],
    });
    assert_eq!(new["places"]["arena"], arena);
    assert_eq!(new["rebuilt"], json!({ "arena": 1 }));

    let untouched = resaved(&files(ROOMS, "arena = []"), &old);
    assert_eq!(untouched["places"]["arena"]["movables"], old["places"]["arena"]["movables"]);
    assert_eq!([&untouched["at"], &untouched["rebuilt"]], [&old["at"], &json!({})]);
}

#[test]
fn a_save_from_elsewhere_stays_there_and_has_the_changes_that_hold_for_it() {
    let mut old = looted();
    old["at"] = json!({ "place": "crypt", "room": "store", "pixel": [99, 99], "facing": "west" });
    old["flags"] = json!([]);
    old["places"] = json!({});
    let new = resaved(&files(ROOMS, REBUILT), &old);
    assert_eq!([&new["at"], &new["flags"]], [&old["at"], &json!(["flooded"])]);
}

#[test]
fn the_prizes_of_a_beaten_boss_are_had_exactly_once() {
    for (lair, hearts_and_pieces) in [
        (json!({}), (6, 2)),
        (json!({ "fired": ["prize"] }), (6, 2)),
        (json!({ "fired": ["prize"], "taken": [[7, 1]] }), (5, 2)),
        (json!({ "fired": ["prize"], "taken": [[7, 1], [2, 2]] }), (5, 1)),
    ] {
        let mut party = resumed(&files(ROOMS, REBUILT), &old_story(lair.clone()));
        for _ in 0..2 {
            for pad in [Buttons::RIGHT, Buttons::RIGHT, Buttons::A] {
                party.hold(0, pad, 90);
                party.read_all(0);
            }
            let story = &party.world.story;
            assert_eq!((story.hearts, story.pieces), hearts_and_pieces, "{lair}");
            party = party.reloaded();
        }
    }
}

#[test]
fn a_rebuild_happens_once_and_never_to_a_story_begun_after_it() {
    let files = files(ROOMS, REBUILT);
    let mut story = resaved(&files, &looted());
    assert_eq!(story["variables"], json!({ "count": "1" }));
    story["at"] = looted()["at"].clone();
    story["places"]["arena"]["keys"] = json!(1);
    assert_eq!(resaved(&files, &story), story);
    // A copy of the pack that lacks the entry does not make the save forget it.
    let older = files.clone().with(Rebuild::PATH, "");
    assert_eq!(resaved(&files, &resaved(&older, &story)), story);

    let party = Party::of(&load(&files), "arena", 1).reloaded();
    assert_eq!(json_of(&Save::of(&party.pack, &party.world).unwrap())["flags"], json!([]));
}

#[test]
fn a_slot_is_rebuilt_when_it_is_played_and_saved_without_the_old_rooms() {
    let mut setup = Setup::default();
    setup.profile.slots[0] = SaveSlot::Used(save_of(&looted()).into());
    let pack = load(&files(ROOMS, REBUILT));
    let mut play = Play::new(pack.clone(), &setup);
    [NONE, Buttons::A, Buttons::A].into_iter().for_each(|pad| play.tap(pad, 60));
    assert_eq!((play.room_of(0), play.hero().at()), ("den", cell(6, 4)));
    play.machine.game.save(&pack);
    let story = json_of(play.machine.game.profile.slots[0].story().unwrap());
    assert_eq!(keys_of(&story["places"]["arena"]["rooms"]), ["den"]);
    assert_eq!(story["variables"], json!({ "count": "1" }));
}

#[test]
fn a_save_goes_through_each_rebuild_that_it_has_missed() {
    let second =
        "[[arena]]\ntaken = [['den 8,4', 'vault 2,3']]\nfired = [['den spoils', 'vault won']]
        changes = [{ then = ['add count 3'] }]";
    let vault = "<Room name='vault' roomDef='bare'>
        <Trigger name='won' when='entered' lasting='true' do='drop heart-vessel 2,3'/></Room>";
    let twice = files(vault, &format!("{REBUILT}\n{second}"));
    let direct = resaved(&twice, &looted());
    assert_eq!(resaved(&twice, &resaved(&files(ROOMS, REBUILT), &looted())), direct);
    let rooms = &direct["places"]["arena"]["rooms"];
    assert_eq!(keys_of(rooms), ["vault"]);
    assert_eq!(rooms["vault"]["taken"], json!([[3, 4]]));
    assert_eq!(rooms["vault"]["fired"], json!(["won"]));
    assert_eq!(direct["variables"], json!({ "count": "4" }));
    assert_eq!(direct["rebuilt"], json!({ "arena": 2 }));
}

#[test]
fn a_conversation_that_was_cut_at_any_frame_gives_its_gifts_exactly_once() {
    for effects in ["say gift; say gift", "wait 5; give heart-piece; wait 5; say gift"] {
        let trigger =
            |name| format!("<Trigger name='{name}' when='entered' lasting='true' do='{effects}'/>");
        let old = load(&files(&room_with("bare", &trigger("old")), ""));
        let porch = "<Room name='porch' roomDef='bare' eastRoom='b'/>";
        let moved = format!("{porch}<Room name='b' roomDef='bare'>{}</Room>", trigger("new"));
        let mut rebuilds = vec![files(&moved, "[[arena]]\nfired = [['a old', 'b new']]")];
        // The steps of a scene go with its trigger, but named dialogue outlasts it.
        if effects.starts_with("say") {
            rebuilds.push(files("<Room name='porch' roomDef='bare'/>", "[[arena]]"));
        }
        for pack in rebuilds.iter().map(load) {
            let mut party = Party::of(&old, "arena", 1);
            for frame in 0..200 {
                let world = Save::of(&old, &party.world).unwrap().resume(&pack, 0).unwrap();
                let mut later = Party { pack: pack.clone(), world }.reloaded();
                later.read_all(0);
                assert_eq!(later.wealth(), (2, 0, 0), "frame {frame} of {effects}");
                party.read(0);
            }
            assert_eq!(party.wealth(), (2, 0, 0));
        }
    }
}

#[test]
fn the_cells_of_a_map_have_no_wall_around_them() {
    let rebuilt = "[[glade]]\ntaken = [['glade 3,4', 'glade 5,6']]\n[[glade]]";
    let pack = load(&files(ROOMS, rebuilt));
    let moved = &pack.rebuilds[&pack.levels.id("glade").unwrap()][0].taken[0];
    assert_eq!([moved.old.1, moved.new.1].map(|it| [it.x, it.y]), [[3, 4], [5, 6]]);
}

#[test]
fn a_flag_that_only_the_old_place_set_can_be_read_if_it_is_cleared() {
    let rebuilt = "[[arena]]\nchanges = [{ when = 'loop', then = ['set cheered', 'clear loop'] }]";
    let mut old = looted();
    old["flags"] = json!(["loop"]);
    assert_eq!(resaved(&files(ROOMS, rebuilt), &old)["flags"], json!(["cheered"]));
    let stale = ROOMS.replace("needs='cheered'", "needs='loop'");
    let problems = Pack::load(&files(&stale, rebuilt)).err().unwrap().to_string();
    assert!(problems.contains("arena.xml:") && problems.contains("`loop`"), "{problems}");
}

#[test]
fn the_checker_does_not_count_on_the_changes() {
    let rooms =
        "<Room name='a' roomDef='bare' eastRoom='b'><Door side='east' kind='open' when='free'/>
        <Trigger when='entered' do='set came; add count 1'/></Room><Room name='b' roomDef='bare'/>";
    let files = files(rooms, "[[arena]]\nchanges = [{ then = ['set free', 'toggle came'] }]");
    let pack = load(&files);
    assert!(!pack.warnings.to_string().contains(Rebuild::PATH), "{}", pack.warnings);
    assert!(!pack.flags[pack.flags.id("came").unwrap()].can_be_cleared);
    let (pack, problems) = checker::files(&files);
    let report = format!("{problems}\n{}", pack.warnings);
    assert!(report.contains("the room `arena/b` cannot be reached"), "{report}");
}

#[test]
fn each_mistake_is_reported_once_at_its_line() {
    for (text, message) in [
        ("[[arina]]", "did you mean `arena`?"),
        ("takn = []", "did you mean `taken`?"),
        ("taken = [['lair 1,1', 'dne 8,4']]", "there is no room called `dne`"),
        ("taken = [['lair 1,1', 'den 8,5']]", "`den 8,5` has no item"),
        ("taken = [['lair 1,1', 'hall 3,3']]", "`hall 3,3` holds a key"),
        ("taken = [['lair 14,1', 'den 8,4']]", "`14,1` is not a cell"),
        ("taken = [['lair', 'den 8,4']]", "write `ROOM X,Y`"),
        ("taken = [['lair 1,1']]", "write a list of 2"),
        ("taken = [[3, 'den 8,4']]", "quotes"),
        ("fired = [['lair prize', 'den spoil']]", "did you mean `spoils`?"),
        ("fired = [['lair prize', 'hall passing']]", "no lasting trigger in `hall`"),
        ("changes = [{ when = 'cheerd', then = [] }]", "did you mean `cheered`?"),
        ("changes = [{ then = ['give sword'] }]", "is not a change"),
        ("changes = [{ then = ['clear beat-warden'] }]", "cannot be cleared"),
        ("changes = [{ when = 'cheered' }]", "`then`"),
        ("taken = ]", ""),
    ] {
        let problems = Pack::load(&files(ROOMS, &format!("[[arena]]\n{text}"))).err();
        let problems = problems.unwrap_or_else(|| panic!("{text} loaded"));
        let said = problems.to_string();
        assert!(said.contains("data/rebuilt.toml:2: ") && said.contains(message), "{text}: {said}");
        assert_eq!(problems.len(), 1, "{said}");
    }
}
