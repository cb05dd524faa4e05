//! `emberwick-tools autoplay`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use emberwick::app::{Game, Pilot, Recorder};
use emberwick::autoplay::{Goal, Skill, Stuck, Tally};
use emberwick::content::{Difficulty, Files, Pack, Problem};
use emberwick::desktop::disk::read_file;
use emberwick::desktop::guard::Guard;
use emberwick::desktop::{output, program};
use emberwick::replay::Setup;
use emberwick::save::{Save, SaveSlot};
use emberwick::sim::{EventKind, PLAYERS, PlaceId, World};
use indicatif::{ProgressBar, ProgressStyle};

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  emberwick-tools autoplay --until crypt --difficulty hard -o run.txt"
)]
pub struct Args {
    /// Begins in this place instead of at power-on
    #[arg(long, value_name = "PLACE")]
    start: Option<String>,
    /// Goes on from this save, which is left untouched
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "difficulty"])]
    save: Option<PathBuf>,
    /// Stops when this place's boss falls, or at the first stairs of `undercroft`
    #[arg(long, value_name = "PLACE")]
    until: Option<String>,
    /// Decides the game's luck, and the Undercroft's layout
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// easy, normal or hard
    #[arg(long, value_name = "D", default_value = "normal")]
    difficulty: Difficulty,
    /// perfect, good, novice or masher
    #[arg(long, value_name = "S", default_value = "perfect")]
    skill: Skill,
    /// Heroes on the couch
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=PLAYERS as i64))]
    players: u8,
    /// Where to write the replay, which is written even if the player gets stuck
    #[arg(short, long, value_name = "FILE", required_unless_present = "json")]
    output: Option<PathBuf>,
    /// Prints the run's time, wounds and defeats, by place and by boss, as JSON
    #[arg(long)]
    json: bool,
    /// Prints each thing that the player sets out to do and each wound, with its frame
    #[arg(long)]
    trace: bool,
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let pack = Pack::load(files)?;
    Guard::pack(files).inputs(&args.save).check(&args.output)?;
    let Args { seed, difficulty, players, .. } = *args;
    let mut setup =
        Setup { start: args.start.clone(), seed, difficulty, players, ..Setup::default() };
    if let Some(path) = &args.save {
        ensure!(pack.rules.start.is_some(), "this pack has no story for --save to go on with");
        let name = path.display().to_string();
        let save = Save::from_file(&read_file(path, &name)?)
            .map_err(|reason| anyhow!("{name}: {reason}"))?;
        setup.difficulty = save.difficulty;
        setup.profile.slots[0] = SaveSlot::Used(save.into());
    }
    let mut game = Game::new(&pack, &setup)?;
    let goal = goal(args.until.as_deref(), &pack, &game)?;
    let pilot = Pilot::with_skill(&game, goal, args.skill, seed);
    let mut recorder = Recorder::new(&pack, setup);
    let mut tally = Tally::default();
    let run = |recorder: &mut _| play(&pack, &mut game, pilot, recorder, &mut tally, args.trace);
    let mut outcome = Ok(());
    match &args.output {
        // The file is opened first, so that a bad path is reported before the run and not after it.
        Some(path) => output::write_with(path, |file| {
            outcome = run(&mut recorder);
            Ok(write!(file, "{}", recorder.replay())?)
        })?,
        None => outcome = run(&mut recorder),
    }
    let frames = recorder.replay().frames();
    if args.json {
        program::print(serde_json::to_string(&tally.finish(outcome.is_ok()))?)?;
    } else if outcome.is_ok() {
        let defeats = game.world().map_or(0, |world| world.defeats);
        let time = clock(frames);
        program::print(format_args!("won in {frames} frames ({time}), {defeats} defeats"))?;
    }
    let kept = args.output.as_ref().map(|path| format!(", which are in {}", path.display()));
    outcome.with_context(|| format!("gave up after {frames} frames{}", kept.unwrap_or_default()))
}

/// Where a run of `game` stops, given the place that `--until` names.
pub fn goal(until: Option<&str>, pack: &Pack, game: &Game) -> Result<Goal> {
    // A game that begins in the Undercroft has no story, nor a way to one.
    let has_story = game.world().map_or(pack.rules.start.is_some(), |it| it.delve.is_none());
    let goal = match until {
        Some(name) => {
            let unknown = || Problem::unknown("--until", "place", name, PlaceId::names(pack));
            Goal::until(PlaceId::typed(pack, name).ok_or_else(unknown)?)
        }
        None if has_story => Goal::Ending,
        None => Goal::Depth(2),
    };
    ensure!(
        has_story || goal.is_in_undercroft(),
        "a game of the Undercroft alone leads nowhere else; begin in the story with --start"
    );
    ensure!(
        goal != Goal::Ending || pack.rules.won.is_some(),
        "the pack has no ending; set `won` in data/game.toml, or name a place with --until"
    );
    Ok(goal)
}

fn play(
    pack: &Pack,
    game: &mut Game,
    mut pilot: Pilot,
    recorder: &mut Recorder,
    tally: &mut Tally,
    trace: bool,
) -> Result<(), Stuck> {
    let style = ProgressStyle::with_template("{spinner} {prefix} {wide_msg}");
    let bar = ProgressBar::new_spinner().with_style(style.expect("the template is valid"));
    let mut shown = String::new();
    while let Some(input) = pilot.input(pack, game)? {
        let activity = game.world().and_then(|world| pilot.player.activity(pack, world));
        if let Some(activity) = activity.filter(|activity| *activity != shown) {
            let frames = recorder.replay().frames();
            if trace {
                bar.suspend(|| program::tell(format_args!("{frames:>6} {activity}")));
            }
            bar.set_prefix(clock(frames));
            bar.set_message(activity.clone());
            shown = activity;
        }
        let tick = game.world().map(|world| world.tick);
        game.step(pack, &input, &mut Default::default());
        recorder.record(&input, game);
        tally.count(pack, game.world());
        let events = game.world().filter(|it| trace && Some(it.tick) != tick).map(World::events);
        for event in events.unwrap_or_default() {
            if let EventKind::HeroHurt(player) | EventKind::HeroDown(player) = event.kind {
                let frames = recorder.replay().frames();
                bar.suspend(|| {
                    program::tell(format_args!("{frames:>6} hero {} is wounded", player + 1))
                });
            }
        }
    }
    Ok(())
}

/// Frames as minutes and seconds of play.
pub fn clock(frames: u64) -> String {
    let seconds = frames * 10_000 / 600_988;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
