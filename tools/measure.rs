//! `emberwick-tools measure`.

use std::fmt::Write;
use std::num::{NonZeroU16, NonZeroUsize};
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Result, ensure};
use emberwick::app::{Game, Pilot};
use emberwick::autoplay::{BossTrial, BossTrials, Cost, Figures, Skill, Stuck, Tactic, Tally};
use emberwick::content::{Difficulty, Files, Pack};
use emberwick::desktop::program;
use emberwick::replay::Setup;
use indicatif::ProgressBar;

use crate::autoplay::{clock, goal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  emberwick-tools measure --skill good --until crypt --seeds 5")]
pub struct Args {
    /// Who plays: perfect, good, novice or masher
    #[arg(long, value_name = "S", default_value = "good")]
    skill: Skill,
    /// Instead, tries 90 seconds of mashing and spinning on the spot against each boss
    #[arg(long, conflicts_with = "skill")]
    bosses: bool,
    /// easy, normal or hard
    #[arg(long, value_name = "D", default_value = "normal")]
    difficulty: Difficulty,
    /// How many seeds to play, counting from 0
    #[arg(long, value_name = "N", default_value = "20")]
    seeds: NonZeroU16,
    /// Begins in this place instead of at power-on
    #[arg(long, value_name = "PLACE")]
    start: Option<String>,
    /// Stops when this place's boss falls
    #[arg(long, value_name = "PLACE")]
    until: Option<String>,
    /// How many seeds to play at once [default: one for each processor]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub fn run(args: &Args, files: &Files) -> Result<()> {
    let pack = Pack::load(files)?;
    let report = if args.bosses { try_bosses(args, &pack)? } else { sweep(args, &pack)? };
    Ok(report.lines().try_for_each(program::print)?)
}

/// Plays one run, and shows `watch` each frame of it. Returns why it ended early, if it did.
fn play(
    args: &Args,
    pack: &Pack,
    (skill, seed): (Skill, u64),
    mut watch: impl FnMut(&Game),
) -> Result<Option<Stuck>> {
    let setup =
        Setup { start: args.start.clone(), seed, difficulty: args.difficulty, ..Setup::default() };
    let mut game = Game::new(pack, &setup)?;
    let goal = goal(args.until.as_deref(), pack, &game)?;
    let mut pilot = Pilot::with_skill(&game, goal, skill, seed);
    loop {
        match pilot.input(pack, &game) {
            Ok(Some(input)) => game.step(pack, &input, &mut Default::default()),
            end => return Ok(end.err()),
        }
        watch(&game);
    }
}

/// What `work` makes of each seed, in order.
fn for_seeds<T: Send>(args: &Args, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let seeds = u64::from(args.seeds.get());
    let jobs = args.jobs.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let bar = ProgressBar::new(seeds);
    let next = AtomicU64::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&seed| seed < seeds);
    let job = || {
        let results = std::iter::from_fn(take).map(|seed| (seed, work(seed)));
        results.inspect(|_| bar.inc(1)).collect::<Vec<_>>()
    };
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..jobs.min(seeds as usize)).map(|_| scope.spawn(job)).collect();
        threads.into_iter().flat_map(|it| it.join().expect("a run does not panic")).collect()
    });
    bar.finish_and_clear();
    results.sort_by_key(|(seed, _)| *seed);
    results.into_iter().map(|(_, result)| result).collect()
}

fn sweep(args: &Args, pack: &Pack) -> Result<String> {
    let runs = for_seeds(args, |seed| {
        let mut tally = Tally::default();
        let stuck = play(args, pack, (args.skill, seed), |it| tally.count(pack, it.world()))?;
        Ok((tally.finish(stuck.is_none()), stuck))
    });
    let (runs, stucks): (Vec<Figures>, Vec<_>) = runs.into_iter().collect::<Result<_>>()?;
    let mut out = format!(
        "{} on {}: won {} of {}; medians of {} and {} defeats\n",
        args.skill.name(),
        args.difficulty.name(),
        runs.iter().filter(|it| it.won).count(),
        runs.len(),
        clock(median(runs.iter().map(|it| it.frames as f64)) as u64),
        median(runs.iter().map(|it| it.defeats.into())),
    );
    let chapters = runs.iter().flat_map(|it| &it.chapters).map(|it| (it, true));
    write_table(&mut out, "chapter", chapters.collect())?;
    let bosses = runs.iter().flat_map(|it| &it.bosses).map(|it| (&it.cost, it.beaten));
    write_table(&mut out, "boss", bosses.collect())?;
    for (seed, stuck) in stucks.iter().enumerate() {
        if let Some(Stuck { room, why }) = stuck {
            write!(out, "\nseed {seed} gave up in {room}: {}", why.lines().next().unwrap_or(why))?;
        }
    }
    Ok(out)
}

/// A row of medians for each name. Each cost comes with whether that part was won, and only those
/// that were have a time.
fn write_table(out: &mut String, kind: &str, costs: Vec<(&Cost, bool)>) -> std::fmt::Result {
    let mut names = Vec::new();
    for (cost, _) in &costs {
        if !names.contains(&&cost.name) {
            names.push(&cost.name);
        }
    }
    if !names.is_empty() {
        writeln!(out, "\n{kind:<16}     won    time  wounds  health lost  defeats")?;
    }
    for name in names {
        let tries = || costs.iter().filter(|(cost, _)| cost.name == *name);
        let wins = || tries().filter(|(_, is_won)| *is_won).map(|(cost, _)| cost.frames as f64);
        let won = format!("{}/{}", wins().count(), tries().count());
        let time = wins().next().map_or("-".into(), |_| clock(median(wins()) as u64));
        let wounds = median(tries().map(|(cost, _)| cost.wounds.into()));
        let lost = median(tries().map(|(cost, _)| cost.lives * 100.0));
        let defeats = median(tries().map(|(cost, _)| cost.defeats.into()));
        writeln!(out, "{name:<16}{won:>8}{time:>8}{wounds:>8}{lost:>12.0}%{defeats:>9}")?;
    }
    Ok(())
}

fn try_bosses(args: &Args, pack: &Pack) -> Result<String> {
    // The perfect player shows the way, so that each boss is met with what a party has by then.
    let mut met = BossTrials::default();
    let stuck = play(args, pack, (Skill::Perfect, 0), |game| met.watch(pack, game.world()))?;
    let trials = met.trials;
    if let Some(stuck) = stuck {
        return Err(anyhow::Error::new(stuck).context("the bosses could not all be reached"));
    }
    ensure!(!trials.is_empty(), "there is no boss on the way; name another place with --until");

    let tactics = Tactic::all(pack);
    let by_seed = for_seeds(args, |seed| {
        let row = |trial: &BossTrial| tactics.iter().map(|&it| trial.run(pack, it, seed)).collect();
        trials.iter().map(row).collect::<Vec<Vec<_>>>()
    });
    let mut out = format!(
        "Median health lost on {} over {} seeds, and in brackets how many beat the boss\n\n{:<16}",
        args.difficulty.name(),
        args.seeds,
        "boss"
    );
    tactics.iter().try_for_each(|it| write!(out, "{:>12}", it.name()))?;
    for (row, trial) in trials.iter().enumerate() {
        write!(out, "\n{:<16}", trial.name)?;
        for column in 0..tactics.len() {
            let results = || by_seed.iter().map(|it| it[row][column]);
            let lost = median(results().map(|it| it.health_lost.into()));
            let wins = results().filter(|it| it.is_boss_beaten).count();
            write!(out, "{:>12}", format!("{lost:.0}% ({wins})"))?;
        }
    }
    Ok(out)
}

/// Of one value or more.
fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}
