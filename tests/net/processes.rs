//! `emberwick host` and `emberwick-tools bot`, as real processes.

use std::cell::RefCell;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use emberwick::desktop::net::Dedicated;
use emberwick::replay::Setup;
use emberwick::save::Save;
use serde_json::Value;

use crate::relay::Relay;
use crate::{crash, places};

/// Ends its process if a test fails first.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn start(program: &str, folder: &Path, arguments: &str) -> Running {
    let mut command = Command::new(program);
    command.current_dir(folder).args(arguments.split(' ')).args([
        "--pack",
        "pack",
        "--data-dir",
        "data",
    ]);
    Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
}

fn host(folder: &Path, arguments: &str) -> Running {
    let arguments = format!("host --listen 127.0.0.1:0 {arguments}");
    start(env!("CARGO_BIN_EXE_emberwick"), folder, &arguments)
}

/// The arguments that join a host, from its first two lines.
fn invitation(host: &mut Running) -> (String, BufReader<ChildStdout>) {
    let mut log = BufReader::new(host.0.stdout.take().unwrap());
    let mut after = |start| {
        let line = log.by_ref().lines().next().unwrap().unwrap();
        line.strip_prefix(start).expect(start).to_owned()
    };
    (format!("{} --code {}", after("listening on "), after("code ")), log)
}

fn text(mut pipe: impl Read) -> String {
    let mut text = String::new();
    pipe.read_to_string(&mut text).unwrap();
    text
}

fn signal(process: &Running, name: &str) {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", process.0.id())]).status().unwrap();
}

fn interrupt(process: &mut Running) {
    signal(process, "INT");
    assert!(process.0.wait().unwrap().success());
}

fn folder_with_pack() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    places::written(folder.path());
    folder
}

#[test]
fn four_bots_play_for_a_minute_while_one_is_killed_and_comes_back() {
    let folder = folder_with_pack();
    let mut host = host(folder.path(), "--start crowd --seed 1 --save story.json");
    let (invitation, mut log) = invitation(&mut host);
    // Each lap of slashing about takes four seconds. At the end all stand still together.
    let bot = |number: usize, laps: usize| {
        let mut ways = ["left", "up", "right", "down"];
        ways.rotate_left(number);
        let lap = ways.map(|way| format!("14 {way}\n1 a\n").repeat(4)).concat();
        let name = format!("{number}-{laps}.txt");
        fs::write(folder.path().join(&name), lap.repeat(laps) + "480 -\n").unwrap();
        let arguments = format!("bot {invitation} --json --inputs {name}");
        start(env!("CARGO_BIN_EXE_emberwick-tools"), folder.path(), &arguments)
    };
    let mut bots = Vec::new();
    for number in 0..4 {
        bots.push(bot(number, 13));
        let line = log.by_ref().lines().next().unwrap().unwrap();
        assert_eq!(line, format!("player {} joined from 127.0.0.1", number + 1));
    }
    sleep(Duration::from_secs(20));
    bots[2].0.kill().and_then(|()| bots[2].0.wait()).unwrap();
    bots[2] = bot(2, 8);

    let report = |bot: &mut Running| {
        let (json, errors) =
            (text(bot.0.stdout.take().unwrap()), text(bot.0.stderr.take().unwrap()));
        serde_json::from_str::<Value>(&json).expect(&errors)
    };
    let reports: Vec<_> = bots.iter_mut().map(report).collect();
    sleep(Duration::from_millis(500));
    interrupt(&mut host);
    let log = text(log);
    let save = Save::from_file(&fs::read(folder.path().join("story.json")).unwrap()).unwrap();
    for (number, report) in (1..).zip(&reports) {
        let own = &report["players"][0];
        let (x, y, health, kills) = (&own["x"], &own["y"], &own["health"], &own["kills"]);
        let parting =
            format!("player {number} left at {x},{y} with health {health} and {kills} kills");
        assert!(log.contains(&format!("{parting}: the player left")), "{report}\n{log}");
        assert_eq!((&report["net"]["player"], &own["gold"]), (&number.into(), &save.gold.into()));
        assert!(report["net"]["bytes_in"].as_u64().unwrap() > 10_000);
    }
    assert!(save.gold > 0 && save.frames > 3600, "{save:?}");
}

type Trouble = fn(&mut Running, &Running, &dyn Fn(&mut Running));

/// Runs a bot for four seconds of input, with `trouble` from one second in. That is given the host
/// and the bot, and a way to put a new host at the same address. Gives what the bot printed.
fn bot_through(options: &str, is_restarted: bool, trouble: Trouble) -> String {
    let folder = folder_with_pack();
    let launch = || {
        let mut host = host(folder.path(), "--start vaults --code SAME");
        let (invitation, log) = invitation(&mut host);
        (host, invitation.split(' ').next().unwrap().parse().unwrap(), log)
    };
    let (mut host, address, mut log) = launch();
    // It is started ahead, since on a busy machine that can take longer than a bot waits.
    let spare = RefCell::new(is_restarted.then(launch));
    let relay = Relay::to(address);
    fs::write(folder.path().join("walk.txt"), "180 -\n60 down").unwrap();
    let call = format!("bot {} --code SAME --inputs walk.txt {options}", relay.address);
    let mut bot = start(env!("CARGO_BIN_EXE_emberwick-tools"), folder.path(), &call);
    log.read_line(&mut String::new()).unwrap();
    sleep(Duration::from_secs(1));
    trouble(&mut host, &bot, &|host| {
        let (new, address, _) = spare.take().unwrap();
        relay.state().host = address;
        *host = new;
    });
    text(bot.0.stdout.take().unwrap()) + &text(bot.0.stderr.take().unwrap())
}

fn stall(process: &Running) {
    signal(process, "STOP");
    sleep(Duration::from_secs(10));
    signal(process, "CONT");
}

#[test]
fn a_bot_plays_on_after_a_stall_or_a_restart_and_says_so_when_the_link_dies() {
    std::thread::scope(|scope| {
        let survived = [
            scope.spawn(|| bot_through("--json", false, |host, _, _| stall(host))),
            scope.spawn(|| bot_through("--json", false, |_, bot, _| stall(bot))),
            scope.spawn(|| {
                bot_through("--json", true, |host, _, restart| {
                    interrupt(host);
                    sleep(Duration::from_secs(2));
                    restart(host);
                })
            }),
        ];
        let killed = bot_through("--wait 4", false, |host, _, _| host.0.kill().unwrap());
        assert!(killed.contains("the connection was lost; gave up after 4 s"), "{killed}");
        let stopped = bot_through("--wait 4", false, |host, _, _| interrupt(host));
        assert!(stopped.contains("the host ended the game"), "{stopped}");
        assert!(!(killed + &stopped).contains("walk.txt"));
        for output in survived.map(|it| it.join().unwrap()) {
            let report: Value =
                serde_json::from_str(output.lines().next().unwrap()).expect(&output);
            assert_eq!(report["frames"], 240, "{output}");
            assert!(report["players"][0]["y"].as_i64().unwrap() > 140, "{output}");
        }
    });
}

#[test]
fn a_host_goes_on_with_its_save_and_never_overwrites_one_that_it_cannot_read() {
    let folder = folder_with_pack();
    let path = folder.path().join("story.json");
    let refusal = |mut process: Running| {
        assert_eq!(process.0.wait().unwrap().code(), Some(1));
        text(process.0.stderr.take().unwrap())
    };
    let mut save = Save::of(&places::PACK, &places::world("vaults", 1)).unwrap();
    save.gold = 77;
    fs::write(&path, save.to_file()).unwrap();
    let mut first = host(folder.path(), "--save story.json");
    let (invitation, _log) = invitation(&mut first);
    assert!(
        refusal(host(folder.path(), "--save story.json"))
            .contains("another host or a running game")
    );

    fs::write(folder.path().join("wait.txt"), "1 -").unwrap();
    let bot = |call: &str| start(env!("CARGO_BIN_EXE_emberwick-tools"), folder.path(), call);
    let call = format!("bot --json --inputs wait.txt {invitation}");
    let report: Value = serde_json::from_str(&text(bot(&call).0.stdout.as_mut().unwrap())).unwrap();
    assert_eq!((&report["place"], &report["players"][0]["gold"]), (&"vaults".into(), &77.into()));
    assert!(refusal(bot(&format!("{call}X"))).contains("not the host's code"));
    interrupt(&mut first);

    // What this pack lacks is kept, and options that a story overrides are named.
    let mut file: Value = serde_json::from_slice(&save.to_file()).unwrap();
    file["story"]["items"].as_array_mut().unwrap().push("zither".into());
    fs::write(&path, file.to_string()).unwrap();
    let mut second = host(folder.path(), "--save story.json --difficulty easy");
    let _log = self::invitation(&mut second);
    interrupt(&mut second);
    assert_eq!(serde_json::from_slice::<Value>(&fs::read(&path).unwrap()).unwrap(), file);
    assert!(text(second.0.stderr.take().unwrap()).contains("--difficulty is not used"));

    fs::write(&path, "{ half a").unwrap();
    assert!(refusal(host(folder.path(), "--save story.json")).contains("story.json"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "{ half a");
}

#[test]
fn a_host_that_crashes_leaves_a_replay_that_reproduces_it() {
    let pack = crash::faulty(&places::files());
    if let Some(data) = crash::child_folder() {
        let (listen, code) = ("127.0.0.1:0".parse().unwrap(), "CODE".parse().unwrap());
        let setup = Setup { start: Some("undercroft".into()), seed: 3, ..Setup::default() };
        return Dedicated { listen, code, setup, save: None, data }.run(pack).unwrap();
    }
    let folder = folder_with_pack();
    let mut host = Running(crash::spawn_child(folder.path()));
    let mut log = BufReader::new(host.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address = log.find_map(|line| Some(line.split_once("listening on ")?.1.to_owned()));
    // Start would pause a game on the couch, and the host's world must not stop for it.
    fs::write(folder.path().join("throw.txt"), "20 left\n1 start\n30 -\n1 b\n40 -\n9 b").unwrap();
    let call = format!("bot {} --code CODE --inputs throw.txt", address.unwrap());
    let _bot = start(env!("CARGO_BIN_EXE_emberwick-tools"), folder.path(), &call);
    let machine = crash::reproduce(&text(host.0.stderr.take().unwrap()), folder.path(), pack);
    let hero = *machine.game.world().unwrap().heroes().next().unwrap();
    assert!(!hero.tethered && hero.at().x < hero.entry.at.x, "{hero:?}");
}

#[test]
fn a_host_whose_log_nobody_reads_plays_on() {
    let (folder, (_, pipe)) = (tempfile::tempdir().unwrap(), std::io::pipe().unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberwick"));
    command
        .current_dir(&folder)
        .args("host --listen 127.0.0.1:0 --data-dir . --save story".split(' '));
    let mut host = Running(command.stdout(pipe.try_clone().unwrap()).stderr(pipe).spawn().unwrap());
    while !folder.path().join("story").exists() {
        assert_eq!(host.0.try_wait().unwrap(), None);
        sleep(Duration::from_millis(20));
    }
    sleep(Duration::from_millis(500));
    interrupt(&mut host);
}
