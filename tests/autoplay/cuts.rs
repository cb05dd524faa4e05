//! The story can be finished wherever it is cut off, saved and loaded. See docs/autoplay.md.

use std::collections::BTreeSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use emberwick::app::{Game, Pilot};
use emberwick::autoplay::Goal;
use emberwick::replay::Setup;
use emberwick::save::{Save, SaveSlot};
use emberwick::sim::{Command, Input, Mark, Progress, World};

use crate::packs::GAME;
use crate::run::STORY;

/// Frames between cuts where nothing is being said.
const CUT_PERIOD: u32 = 499;
/// Of this many different saves, one is played to the end, unless `EMBERWICK_CUTS` says otherwise.
const PLAYED_ONE_IN: usize = 1000;
const JOIN: Command = Command::Join { player: 1, tethered: false };

struct Cut {
    name: String,
    save: Save,
    /// The story of the uncut run when its talk was next over, if this cut is in the middle of one.
    after_talk: Option<Progress>,
}

fn played_one_in() -> usize {
    std::env::var("EMBERWICK_CUTS").map_or(PLAYED_ONE_IN, |count| count.parse().unwrap())
}

fn input(commands: &[Command]) -> Input {
    Input { commands: commands.iter().copied().collect(), ..Input::default() }
}

/// Plays the story, and cuts it at each page that is read, each thing that is gained or set off,
/// and now and then between. With a `partner`, someone idles in the village from first to last.
fn cuts(has_partner: bool) -> Vec<Cut> {
    let pack = &**GAME;
    let mut game = Game::new(pack, &Setup::default()).unwrap();
    let mut pilot = Pilot::new(&game, Goal::Ending);
    let (mut cuts, mut talk_began, mut seen) = (Vec::<Cut>::new(), 0, None);
    let mut alone = STORY.iter().cloned();
    while let Some(mut next) =
        if has_partner { pilot.input(pack, &game).unwrap() } else { alone.next() }
    {
        let is_alone = game.world().is_some_and(|world| world.hero(1).is_none());
        next.commands.extend((has_partner && is_alone).then_some(JOIN));
        game.step(pack, &next, &mut Default::default());
        let Some(world) = game.world().filter(|_| game.has_ticked()) else { continue };
        let talk = world.hero(0).unwrap().1.talk();
        let page = talk.map(|it| (std::ptr::from_ref(it.speech(pack)), it.page, it.choice));
        let moment = (page, world.story.marks.len(), world.story.gold);
        if talk.is_none() {
            cuts[talk_began..]
                .iter_mut()
                .for_each(|it| it.after_talk = Some(Progress::clone(&world.story)));
        }
        if seen.replace(moment) != Some(moment) || world.tick.is_multiple_of(CUT_PERIOD) {
            let mut cut = |how: &str, world: &World| {
                let name = format!("{how} at tick {}", world.tick);
                cuts.push(Cut { name, save: Save::of(pack, world).unwrap(), after_talk: None });
            };
            cut("quitting", world);
            if has_partner {
                let mut world = world.clone();
                world.step(pack, &input(&[Command::Leave(0)]));
                cut("leaving the partner", &world);
            }
        }
        if talk.is_none() {
            talk_began = cuts.len();
        }
    }
    assert!(game.world().unwrap().is_won(pack));
    cuts
}

/// Loads `save` from the title, and lets the autoplayer play until `is_done` or the last screen.
fn play_on(name: &str, save: &Save, is_done: impl Fn(&World) -> bool) -> World {
    let mut setup = Setup::default();
    setup.profile.slots[0] = SaveSlot::Used(Save::from_file(&save.to_file()).unwrap().into());
    let mut game = Game::new(&GAME, &setup).unwrap();
    let mut pilot = Pilot::new(&game, Goal::Ending);
    while !game.world().is_some_and(&is_done)
        && let Some(input) = pilot.input(&GAME, &game).unwrap_or_else(|it| panic!("{name}: {it}"))
    {
        game.step(&GAME, &input, &mut Default::default());
    }
    game.world().unwrap().clone()
}

fn finish(name: &str, save: &Save) {
    assert!(play_on(name, save, |_| false).is_won(&GAME), "{name}");
}

/// What has been set, found and paid.
fn gains(story: &Progress) -> (Vec<Mark>, [u16; 3]) {
    let is_fact = |mark: &Mark| matches!(mark, Mark::Flag(_) | Mark::Owns(_));
    let facts = story.marks.iter().copied().filter(is_fact).collect();
    (facts, [story.hearts.into(), story.pieces.into(), story.gold])
}

fn check(cuts: &[Cut]) {
    let pack = &**GAME;
    let mut seen = BTreeSet::new();
    let is_new = |cut: &&Cut| {
        let mut save = cut.save.clone();
        save.frames = 0;
        seen.insert(save.to_file())
    };
    let different: Vec<_> = cuts.iter().filter(is_new).collect();
    let mut resumed_talks = 0;
    for (index, Cut { name, save, after_talk }) in different.iter().enumerate() {
        let is_owed = |world: &World| world.pending_conversations(pack).next().is_some();
        if let Some(whole) = after_talk.as_ref().filter(|_| is_owed(&save.resume(pack, 0).unwrap()))
        {
            let (facts, counts) = gains(&play_on(name, save, |world| !is_owed(world)).story);
            let (wanted, wanted_counts) = gains(whole);
            assert!(
                wanted.iter().all(|it| facts.contains(it)) && counts == wanted_counts,
                "{name}"
            );
            resumed_talks += 1;
        }
        if index % played_one_in() == played_one_in() / 2 {
            finish(name, save);
        }
    }
    println!("{} cuts, {} different saves, {resumed_talks} in a talk", cuts.len(), different.len());
    assert!(different.len() > 500 && resumed_talks > 10);
}

#[test]
fn the_story_goes_on_from_every_cut_alone() {
    check(&cuts(false));
}

#[test]
fn the_story_goes_on_from_every_cut_with_a_partner_apart() {
    check(&cuts(true));
}

/// Plays each of the `count` saves that 0.1.0 made in the old `place` to its flame, by when the party
/// should have these hearts, and as many pieces as it had or could find there.
fn finish_rebuilt(place: &str, count: usize, hearts: u8, pieces: RangeInclusive<u8>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0/saves");
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let is_inside = |path: &PathBuf| path.to_string_lossy().contains(&format!("-{place}-"));
    let inside = Vec::from_iter(paths.filter(is_inside));
    assert_eq!(inside.len(), count);
    let flame = Mark::Flag(GAME.flags.id(&format!("{place}-flame")).unwrap());
    for path in inside {
        let name = path.display().to_string();
        let save = Save::from_file(&fs::read(path).unwrap()).unwrap();
        let world = play_on(&name, &save, |world| world.story.has(flame));
        assert!(world.story.has(flame), "{name}");
        let has = (world.story.hearts, world.story.pieces);
        assert!(has.0 == hearts && pieces.contains(&has.1), "{name}: {has:?}");
    }
}

#[test]
fn the_rebuilt_mill_is_finished_from_each_save_in_the_old_one_with_no_prize_twice() {
    finish_rebuilt("mill", 7, 6, 2..=2);
}

#[test]
fn the_rebuilt_mine_is_finished_from_each_save_in_the_old_one_with_no_prize_twice() {
    finish_rebuilt("mine", 6, 8, 0..=1);
}

#[test]
fn the_rebuilt_forge_is_finished_from_each_save_in_the_old_one_with_no_prize_twice() {
    finish_rebuilt("forge", 6, 10, 1..=2);
}

#[test]
fn the_story_is_finished_from_the_saves_of_0_1_0() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0/saves");
    let paths: BTreeSet<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    // The last are the quickest, and are cut off in the finale.
    for path in
        paths.iter().rev().step_by(played_one_in().div_ceil(10)).chain(paths.iter().rev().take(4))
    {
        finish(&path.display().to_string(), &Save::from_file(&fs::read(path).unwrap()).unwrap());
    }
}
