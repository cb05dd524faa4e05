//! Saves on disk, through damage, failed writes and a second running game.

use std::fs;
use std::path::PathBuf;

use emberwick::desktop::disk::{HostSave, SaveFolder, Saves};
use emberwick::save::{Profile, Save, SaveSlot};
use emberwick::sim::{PlaceId, World};
use tempfile::TempDir;

use crate::harness::*;
use crate::packs::{GAME, TEST_PACK};

/// A story that can be told by its gold.
fn story(gold: u16) -> SaveSlot {
    let start = PlaceId::Level(TEST_PACK.rules.start.unwrap());
    let mut save =
        Save::of(&TEST_PACK, &World::new(&TEST_PACK, start, 0, Default::default())).unwrap();
    save.gold = gold;
    SaveSlot::Used(save.into())
}

struct Data(TempDir);

impl Data {
    /// With the first slot saved once for each of `golds`.
    fn after(golds: &[u16]) -> Self {
        let data = Self(TempDir::new().unwrap());
        let mut saves = data.open().0;
        golds.iter().for_each(|&gold| assert_eq!(put(&mut saves, 0, story(gold)), ""));
        data
    }

    fn open(&self) -> (Saves, String) {
        let mut messages = Vec::new();
        (Saves::open(SaveFolder::built_in(self.0.path()), &mut messages), messages.concat())
    }

    fn slots(&self) -> [SaveSlot; 3] {
        self.open().0.profile().slots.clone()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join("saves/emberwick").join(name)
    }

    fn gold(&self, name: &str) -> u16 {
        Save::from_file(&fs::read(self.file(name)).unwrap()).unwrap().gold
    }
}

fn set(saves: &mut Saves, index: usize, slot: SaveSlot) {
    let mut profile = saves.profile().clone();
    profile.slots[index] = slot;
    saves.set(profile);
}

/// Writes one slot, and returns what the player is told.
fn put(saves: &mut Saves, index: usize, slot: SaveSlot) -> String {
    let mut messages = Vec::new();
    set(saves, index, slot);
    saves.flush(&mut messages).unwrap();
    messages.concat()
}

#[test]
fn a_file_cut_short_anywhere_falls_back_on_the_last_good_copy() {
    let data = Data::after(&[1, 2]);
    let whole = fs::read(data.file("slot1.json")).unwrap();
    assert_eq!(data.slots()[0], story(2));
    for length in 0..whole.len() {
        fs::write(data.file("slot1.json"), &whole[..length]).unwrap();
        let (saves, message) = data.open();
        assert!(
            saves.profile().slots[0] == story(1) && message.contains("slot1.json: it is damaged")
        );
    }
}

#[test]
fn playing_on_from_the_last_good_copy_keeps_each_damaged_file() {
    let data = Data::after(&[1, 2]);
    for damage in ["first", "second"] {
        fs::write(data.file("slot1.json"), damage).unwrap();
        put(&mut data.open().0, 0, story(3));
        assert_eq!((data.gold("slot1.json"), data.gold("slot1.last.json")), (3, 1));
    }
    let kept =
        [1, 2].map(|n| fs::read_to_string(data.file(&format!("slot1.damaged-{n}.json"))).unwrap());
    assert_eq!(kept, ["first", "second"]);
}

#[test]
fn a_newer_or_hopeless_file_is_reported_and_left_alone() {
    let newer = r#"{"format": 3, "tale": []}"#;
    for (golds, text, cause) in [(&[1, 2][..], newer, "newer version"), (&[1], "{", "damaged")] {
        let data = Data::after(golds);
        fs::write(data.file("slot1.json"), text).unwrap();
        let (mut saves, message) = data.open();
        assert!(message.contains(cause), "{message}");
        put(&mut saves, 1, story(5));
        assert_eq!(data.slots(), [SaveSlot::Unreadable, story(5), SaveSlot::Empty]);
        assert_eq!(fs::read_to_string(data.file("slot1.json")).unwrap(), text);
    }
}

#[test]
fn an_erased_story_is_kept_even_if_another_takes_its_slot_at_once() {
    let data = Data::after(&[1, 2]);
    let mut saves = data.open().0;
    [story(3), SaveSlot::Empty, story(8)].into_iter().for_each(|slot| set(&mut saves, 0, slot));
    put(&mut saves, 0, story(9));
    assert_eq!((data.gold("slot1.erased.json"), data.gold("slot1.json")), (3, 9));
    put(&mut saves, 0, SaveSlot::Empty);
    assert_eq!(listing(&data.file("")), ["lock", "slot1.erased.json", "slot1.json.lock"]);
}

#[test]
fn two_running_games_destroy_nothing_of_each_other() {
    let data = Data::after(&[1]);
    let [mut first, mut second, mut third] = [(); 3].map(|()| data.open().0);
    put(&mut first, 0, story(10));
    assert_eq!(put(&mut second, 1, story(20)), "");
    assert!(put(&mut second, 0, story(30)).contains("saved as slot3.json"));
    assert!(put(&mut third, 0, SaveSlot::Empty).contains("not erased"));
    put(&mut first, 0, story(11));
    assert_eq!(put(&mut second, 0, story(31)), "");
    assert_eq!(data.slots(), [story(11), story(20), story(31)]);

    for (saves, best_depth) in [(&mut first, 7), (&mut second, 4)] {
        saves.set(Profile { best_depth, ..saves.profile().clone() });
        saves.flush(&mut Vec::new()).unwrap();
    }
    assert_eq!(data.open().0.profile().best_depth, 7);
}

#[cfg(unix)]
#[test]
fn a_story_has_one_writer_at_a_time_by_whatever_name() {
    let data = Data::after(&[1]);
    let slot = data.file("slot1.json");
    let link = data.0.path().join("link.json");
    std::os::unix::fs::symlink(&slot, &link).unwrap();
    let is_refused = |path: &PathBuf| {
        HostSave::open(path).is_err_and(|error| error.to_string().contains("is saving to"))
    };

    let mut game = data.open().0;
    put(&mut game, 0, story(2));
    assert!(is_refused(&slot) && is_refused(&link));
    game.release();
    game.flush(&mut Vec::new()).unwrap();

    let mut host = HostSave::open(&link).unwrap();
    assert!(is_refused(&slot) && is_refused(&data.file("../emberwick/slot1.json")));
    assert!(put(&mut game, 0, story(3)).contains("saved as slot2.json"));
    host.write(&TEST_PACK, story(4).story().unwrap().clone()).unwrap();
    assert_eq!((data.gold("slot1.json"), data.gold("slot2.json")), (4, 3));

    // A link to a file that is yet to be written is that file too.
    let early = data.0.path().join("early.json");
    std::os::unix::fs::symlink("later.json", &early).unwrap();
    let _host = HostSave::open(&early).unwrap();
    assert!(is_refused(&data.0.path().join("later.json")));
}

#[test]
fn a_host_keeps_a_finished_story_whole_and_sets_aside_an_outside_change() {
    let data = Data::after(&[]);
    let path = data.0.path().join("story.json");
    let finished = include_bytes!("../fixtures/0.1.0/saves/163170-village.json");
    fs::write(&path, finished).unwrap();
    let mut host = HostSave::open(&path).unwrap();
    let story = host.story().unwrap().clone();
    let hosted = Save::of(&GAME, &story.resume(&GAME, 0).unwrap()).unwrap();
    host.write(&GAME, hosted.clone()).unwrap();
    assert!(story.has_ended && !hosted.has_ended);
    let mut finished = hosted.clone();
    finished.has_ended = true;
    assert_eq!(Save::from_file(&fs::read(&path).unwrap()).unwrap(), finished);
    assert_eq!(listing(data.0.path()), ["story.json", "story.json.lock"]);

    fs::write(&path, "restored").unwrap();
    host.write(&GAME, hosted).unwrap();
    assert_eq!(fs::read(data.0.path().join("story.changed-1.json")).unwrap(), b"restored");
}

const KEY: &str = "<Item name='key' at='7,4'/>";

fn keys_on_resuming(home: &Home) -> u8 {
    let mut harness = home.start("title");
    harness.keys("Enter Enter");
    harness.world().story.keys(harness.hero().entry.room.place)
}

#[test]
fn a_story_is_on_disk_without_quitting_and_belongs_to_its_pack_however_that_is_edited() {
    let home = Home::with_room(KEY);
    let mut harness = home.start("title");
    harness.keys("Enter Enter Enter");
    harness.hold("Right", 30);
    let loaded = harness.0.machine.pack().clone();
    let on_disk = |pack: Option<PathBuf>| {
        let folder =
            SaveFolder::find(&home.path("data"), &loaded, pack.as_deref(), &mut Vec::new());
        Saves::open(folder, &mut Vec::new()).profile().clone()
    };
    harness.until(|harness| on_disk(Some(home.path("pack/../pack"))) == harness.game().profile);
    assert_eq!(on_disk(None), Profile::default());
    harness.wait(100);
    let tick = harness.world().tick;
    home.close_and_replay(harness);
    let SaveSlot::Used(save) = &on_disk(Some(home.path("pack"))).slots[0] else { panic!() };
    assert_eq!(save.frames, tick, "quitting saves once more");

    home.write("pack/rooms/arena/bare.txt", ".............o\n".repeat(10));
    assert_eq!(keys_on_resuming(&home), 1);
}

#[test]
fn a_disk_that_takes_nothing_is_reported_and_tried_again() {
    let home = Home::with_room(KEY);
    // A file where the folder should be fails every write, as a full disk does.
    home.write("data/saves", "");
    let mut harness = home.start("title");
    harness.keys("Enter Enter Enter");
    harness.hold("Right", 30);
    harness.until(|harness| harness.text().contains("Could not save"));
    fs::remove_file(home.path("data/saves")).unwrap();
    harness.until(|harness| harness.text().contains("Saved at last"));
    assert_eq!(keys_on_resuming(&home), 1);

    fs::rename(home.path("data/saves"), home.path("elsewhere")).unwrap();
    home.write("data/saves", "");
    assert!(format!("{:#}", harness.0.close().unwrap_err()).contains("cannot write in"));
}

#[test]
fn frames_go_on_while_another_game_holds_the_lock() {
    let home = Home::with_room(KEY);
    let mut harness = home.start("title");
    harness.keys("Enter Enter Enter");
    harness.0.close().unwrap();
    let folder = home.path("data/saves").join(&listing(&home.path("data/saves"))[0]);
    let lock = fs::File::open(folder.join("lock")).unwrap();
    lock.lock().unwrap();
    let mut harness = home.start("title");
    harness.keys("Enter Enter");
    harness.hold("Right", 60);
    assert_eq!(keys_on_resuming(&home), 0);
    drop(lock);
    harness.0.close().unwrap();
}

#[test]
fn a_replay_is_not_recorded_over_while_it_is_watched() {
    let home = Home::with_room(KEY);
    home.write("show.txt", "30 -");
    let mut paths = home.paths();
    paths.record = Some(home.path("show.txt"));
    assert!(emberwick::desktop::watch(paths, &home.path("show.txt")).is_err());
    assert_eq!(std::fs::read_to_string(home.path("show.txt")).unwrap(), "30 -");
}

#[test]
fn a_watched_replay_can_be_taken_over_and_writes_nothing() {
    let home = Home::with_room(KEY);
    home.write("show.txt", "30 -\n1 a\n40 -\n1 a\n40 -\n1 a\n60 -\n30 right\n600 left");
    let mut harness =
        Harness(emberwick::desktop::watch(home.paths(), &home.path("show.txt")).unwrap());
    harness.wait(210);
    let x = harness.hero().at().x;
    assert_ne!(harness.game().profile, Profile::default());
    harness.hold("Down", 1);
    harness.settings().music = 0;
    harness.wait(60);
    assert!((x - 2..=x).contains(&harness.hero().at().x), "the replay would have walked on");
    home.close_and_replay(harness);
    assert!(!home.path("data").exists());
}
