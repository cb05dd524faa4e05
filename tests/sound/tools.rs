//! `music`, and `replay --wav` and `--vgm`, run as a user runs them.

use std::fs;
use std::process::Output;

use emberwick::nes::apu::Apu;
use tempfile::TempDir;

use crate::measure::*;
use crate::packs::test_files;
use crate::programs;

const SAMPLES_A_FRAME: f64 = RATE / 60.0988;

/// A folder to run the tools in.
struct Workdir(TempDir);

impl Workdir {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn try_run(&self, call: &str) -> Output {
        let mut tools = programs::tools();
        tools.args(call.split(' ')).current_dir(&self.0).output().unwrap()
    }

    fn run(&self, call: &str) -> String {
        let output = self.try_run(call);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn wav(&self, name: &str) -> Vec<i16> {
        let reader = hound::WavReader::open(self.0.path().join(name)).unwrap();
        let spec = reader.spec();
        assert_eq!((spec.channels, spec.bits_per_sample, spec.sample_rate), (1, 16, 48_000));
        reader.into_samples().map(Result::unwrap).collect()
    }
}

fn field(vgm: &[u8], at: usize) -> usize {
    u32::from_le_bytes(vgm[at..][..4].try_into().unwrap()) as usize
}

fn first_command(vgm: &[u8]) -> usize {
    0x34 + field(vgm, 0x34)
}

/// Plays it once through, as a VGM player would.
fn play_vgm(vgm: &[u8]) -> Vec<i16> {
    assert_eq!((&vgm[..4], field(vgm, 4) + 4), (&b"Vgm "[..], vgm.len()));
    assert_eq!((field(vgm, 8), field(vgm, 0x84)), (0x161, 1_789_773));
    let (mut apu, mut samples) = (Apu::default(), Vec::new());
    for command in vgm[first_command(vgm)..].chunks(3) {
        match *command {
            [0xB4, register, value] => apu.write(0, register, value),
            [0x61, low, high] => {
                let seconds = f64::from(u16::from_le_bytes([low, high])) / 44_100.0;
                apu.end_frame((seconds * CPU_HZ).round() as u32, Some(&mut samples));
            }
            _ => assert_eq!(command, [0x66]),
        }
    }
    samples
}

/// The two are as long, and as loud as each other in every second. Drums on their own would differ,
/// since a beat's loudness depends on where the noise sequence happens to be.
#[track_caller]
fn assert_same_music(first: &[i16], second: &[i16]) {
    assert_close(first.len() as f64, second.len() as f64, 0.0001);
    assert!(rms(first) > 500.0);
    for (first, second) in first.chunks_exact(48_000).zip(second.chunks_exact(48_000)) {
        assert_close(rms(first), rms(second), 0.04);
    }
}

#[test]
fn music_lists_every_tune_or_effect() {
    let soundtrack = load(&test_files()).unwrap();
    let tunes = Workdir::new().run("music");
    assert!(tunes.lines().filter_map(|line| line.split(' ').next()).eq(soundtrack.tune_names()));
    assert!(Workdir::new().run("music --effects").lines().eq(soundtrack.effect_names()));
}

#[test]
fn a_tunes_vgm_holds_every_write_and_loops_on_the_second_pass() {
    // Two bars and then forty, of sixteen steps of five frames.
    const INTRODUCTION: usize = 160;
    const LOOP: usize = 3_200;
    let workdir = Workdir::new();
    workdir.run("music boss --vgm boss.vgm");
    let (vgm, soundtrack) = (workdir.read("boss.vgm"), load(&test_files()).unwrap());
    let (mut driver, mut at) = (playing(&soundtrack, "boss"), first_command(&vgm));
    for frame in 0..INTRODUCTION + 2 * LOOP {
        assert_eq!(at == 0x1C + field(&vgm, 0x1C), frame == INTRODUCTION + LOOP);
        for (register, value) in tick(&mut driver, &soundtrack) {
            assert_eq!(vgm[at..][..3], [0xB4, register, value]);
            at += 3;
        }
        assert_eq!(vgm[at], 0x61);
        at += 3;
    }
    assert_eq!(vgm[at..], [0x66]);
    for (ticks, frames) in [(0x18, INTRODUCTION + 2 * LOOP), (0x20, LOOP)] {
        assert_close(field(&vgm, ticks) as f64 / 44_100.0, frames as f64 / 60.0988, 0.0001);
    }
}

#[test]
fn a_tunes_vgm_plays_like_its_wav() {
    let workdir = Workdir::new();
    workdir.run("music village --voices 4 --wav tune.wav --vgm tune.vgm");
    assert_same_music(&play_vgm(&workdir.read("tune.vgm")), &workdir.wav("tune.wav"));
}

#[test]
fn a_piano_roll_shows_the_voices_that_play() {
    let workdir = Workdir::new();
    let bass_pixels = |voices: u8| {
        workdir.run(&format!("music village --voices {voices} --roll roll.png"));
        let png = std::io::Cursor::new(workdir.read("roll.png"));
        let mut reader = png::Decoder::new(png).read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut rgb).unwrap();
        rgb.chunks(3).filter(|pixel| *pixel == [100, 220, 110]).count()
    };
    assert_eq!(bass_pixels(2), 0);
    // The bass never rests for long in 3,840 frames, and a note is four pixels tall.
    assert_close(bass_pixels(3) as f64, 4.0 * 3_840.0, 0.1);
}

#[test]
fn part_of_a_replay_sounds_like_that_part_of_the_whole() {
    let workdir = Workdir::new();
    fs::write(workdir.0.path().join("run.txt"), "start = undercroft\n300 -\n1 a\n299 -\n").unwrap();
    workdir.run("replay run.txt --wav whole.wav");
    workdir.run("replay run.txt --frames 250..600 --wav part.wav --vgm part.vgm");
    let (whole, part) = (workdir.wav("whole.wav"), workdir.wav("part.wav"));
    assert_close(whole.len() as f64, 600.0 * SAMPLES_A_FRAME, 0.0001);
    assert_close(part.len() as f64, 350.0 * SAMPLES_A_FRAME, 0.0001);
    // Past the filters' memory of the cut, even the samples agree.
    let mut pairs = whole.iter().rev().zip(part[2_400..].iter().rev());
    assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 1));
    assert_same_music(&play_vgm(&workdir.read("part.vgm")), &part);
}

#[test]
fn a_wrong_call_says_why_and_leaves_no_file() {
    let workdir = Workdir::new();
    fs::write(workdir.0.path().join("day.txt"), "5000000 -\n").unwrap();
    for (call, status, cause) in [
        ("music vilage --wav out.wav", 1, "did you mean `village`?"),
        ("music --wav out.wav", 2, "<TUNE>"),
        ("music sword --roll out.png", 1, "only a tune has a piano roll"),
        ("music chest --wav nowhere/out.wav", 1, "cannot write nowhere/out.wav"),
        ("replay day.txt --wav out.wav", 1, "limit of 12 hours"),
    ] {
        let output = workdir.try_run(call);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && said.contains(cause), "{call}: {said}");
        assert_eq!(fs::read_dir(&workdir.0).unwrap().count(), 1, "{call}");
    }
}
