//! Cues: the steps of a scene that are seen and heard, and change nothing that lasts.

use crate::content::art::{Animation, Palette};
use crate::content::music::{EffectId, TuneId};
use crate::content::text_wrap::LINE_WIDTH;
use crate::content::{
    CELL, Dir, Id, Loader, Problem, SUBPIXELS, ScreenEffect, Source, Species, Speed, Xy,
};

/// The most points on a path. It bounds the work of skipping a walk.
const MAX_PATH: usize = 32;
/// The most cues that run at once.
const MAX_TOGETHER: usize = 16;

/// Each verb, as it is written.
const USAGE: [&str; 17] = [
    "hold",
    "release",
    "wait FRAMES",
    "walk WHO PATH",
    "run WHO PATH",
    "face WHO SIDE",
    "animate WHO ANIMATION",
    "vanish ACTOR",
    "camera X,Y",
    "fade out",
    "shake FRAMES",
    "tune NAME",
    "fanfare NAME",
    "sound NAME",
    "palette COLOURS / COLOURS / COLOURS",
    "effect NAME",
    "title TEXT",
];

/// Whom a cue is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// Every hero who is watching.
    Hero,
    /// The actor of this kind that is nearest to them.
    Actor(Id<Species>),
}

/// Where a walk or the camera goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A pixel, from the corner of the cell that the room's file calls 0,0.
    Point(Xy),
    /// This many pixels from where the walker is by then.
    Offset(Xy),
    Figure(Who),
}

/// A change to the tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    Play(TuneId),
    Off,
    /// What would be playing without any scene.
    Back,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Hold,
    Release,
    Wait(u16),
    Walk {
        who: Who,
        path: Vec<Spot>,
        speed: Speed,
    },
    Face(Who, Spot),
    /// Plays an animation, which stays until the next; `None` ends it.
    Animate(Who, Option<Id<Animation>>),
    Vanish(Id<Species>),
    Camera(Spot),
    FadeOut,
    FadeIn,
    Shake(u16),
    Tune(Music),
    Fanfare(TuneId),
    Sound(EffectId),
    /// Replaces the region's palettes; `None` brings them back.
    Palette(Option<[Palette; 3]>),
    ScreenEffect(Id<ScreenEffect>),
    /// One or two lines.
    Title(Vec<String>),
    /// The effect at this index of the trigger that began the scene.
    Effect(usize),
}

impl Cue {
    /// Whether it holds the heroes, as it does if it moves them or takes away their view.
    pub fn holds(&self) -> bool {
        match *self {
            Self::Hold | Self::Camera(_) | Self::FadeOut => true,
            Self::Walk { who, .. } | Self::Face(who, _) | Self::Animate(who, _) => who == Who::Hero,
            _ => false,
        }
    }

    /// The word that files begin it with.
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Hold => "hold",
            Self::Release => "release",
            Self::Wait(_) => "wait",
            Self::Walk { .. } => "walk",
            Self::Face(..) => "face",
            Self::Animate(..) => "animate",
            Self::Vanish(_) => "vanish",
            Self::Camera(_) => "camera",
            Self::FadeOut | Self::FadeIn => "fade",
            Self::Shake(_) => "shake",
            Self::Tune(_) => "tune",
            Self::Fanfare(_) => "fanfare",
            Self::Sound(_) => "sound",
            Self::ScreenEffect(_) => "effect",
            Self::Palette(_) => "palette",
            Self::Title(_) => "title",
            Self::Effect(_) => "do",
        }
    }

    /// Every spot that it names.
    pub(in crate::content) fn spots(&self) -> Vec<Spot> {
        match *self {
            Self::Walk { who, ref path, .. } => [&[Spot::Figure(who)], &path[..]].concat(),
            Self::Face(who, spot) => vec![Spot::Figure(who), spot],
            Self::Animate(who, _) => vec![Spot::Figure(who)],
            Self::Vanish(species) => vec![Spot::Figure(Who::Actor(species))],
            Self::Camera(spot) => vec![spot],
            _ => Vec::new(),
        }
    }

    fn walker(&self) -> Option<Who> {
        match *self {
            Self::Walk { who, .. } => Some(who),
            _ => None,
        }
    }
}

pub(in crate::content) fn verb(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

/// How the cue that `text` begins with is written, if it begins with one.
pub(super) fn usage(text: &str) -> Option<&'static str> {
    USAGE.into_iter().find(|usage| verb(usage) == verb(text))
}

/// The words that begin cues.
pub(in crate::content) fn verbs() -> impl Iterator<Item = &'static str> {
    USAGE.into_iter().map(verb)
}

impl Loader<'_> {
    /// Reads cues that run at once, which have `and` between them. A title takes all that follows.
    pub(super) fn cues(&mut self, text: &str, source: &Source) -> Result<Vec<Cue>, Problem> {
        let mut words = &text.split_whitespace().collect::<Vec<_>>()[..];
        let mut cues = Vec::new();
        while !words.is_empty() {
            let end = words.iter().position(|&word| word == "and" && words[0] != "title");
            let cue = self.cue(&words[..end.unwrap_or(words.len())].join(" "), source)?;
            if cue.walker().is_some() && cues.iter().any(|it: &Cue| it.walker() == cue.walker()) {
                let problem = source.problem(format!("`{text}` sends one figure two ways at once"));
                return Err(problem.remedy("give it one path, or two steps"));
            } else if cues.len() == MAX_TOGETHER {
                return Err(source.problem("this is over the limit of 16 steps at once"));
            }
            cues.push(cue);
            words = end.map_or(&[], |end| &words[end + 1..]);
        }
        Ok(cues)
    }

    fn cue(&mut self, text: &str, source: &Source) -> Result<Cue, Problem> {
        let rest = text[verb(text).len()..].trim();
        let closed_up = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let pack = &self.pack;
        Ok(match closed_up.split_whitespace().collect::<Vec<_>>()[..] {
            ["hold"] => Cue::Hold,
            ["release"] => Cue::Release,
            ["wait", length] => Cue::Wait(frames(length, source)?),
            ["shake", length] => Cue::Shake(frames(length, source)?),
            [pace @ ("walk" | "run"), who, ref path @ ..] if !path.is_empty() => Cue::Walk {
                who: self.who(who, source)?,
                path: self.path(path, source)?,
                speed: Speed(if pace == "run" { 2 * SUBPIXELS } else { SUBPIXELS }),
            },
            ["face", who, toward] => {
                let spot = match side(toward) {
                    Some(side) => Spot::Offset(side.step()),
                    None => self.spot(toward, source)?,
                };
                Cue::Face(self.who(who, source)?, spot)
            }
            ["animate", who, "stop"] => Cue::Animate(self.who(who, source)?, None),
            ["animate", "hero", name] => {
                Cue::Animate(Who::Hero, Some(pack.find_common(name, source)?))
            }
            ["animate", actor, name] => {
                let species = pack.species.find(actor, source)?;
                let animation = pack.animations.find(name, source)?;
                self.pack.species[species].poses.insert(animation);
                Cue::Animate(Who::Actor(species), Some(animation))
            }
            ["vanish", actor] => Cue::Vanish(pack.species.find(actor, source)?),
            ["camera", spot] => Cue::Camera(self.spot(spot, source)?),
            ["fade", "out"] => Cue::FadeOut,
            ["fade", "in"] => Cue::FadeIn,
            ["tune", "off"] => Cue::Tune(Music::Off),
            ["tune", "back"] => Cue::Tune(Music::Back),
            ["tune", name] => Cue::Tune(Music::Play(pack.find_tune(name, source)?)),
            ["fanfare", name] => Cue::Fanfare(pack.find_tune(name, source)?),
            ["sound", name] => Cue::Sound(pack.find_sound(name, source)?),
            ["palette", "back"] => Cue::Palette(None),
            ["palette", _, ..] => Cue::Palette(Some(palettes(rest, source)?)),
            ["effect", name] => Cue::ScreenEffect(pack.screen_effects.find(name, source)?),
            ["title", _, ..] => Cue::Title(self.title_card(rest, source)?),
            _ => {
                return Err(match usage(text) {
                    Some(usage) => source
                        .problem(format!("`{text}` is not a step"))
                        .remedy(format!("write it like `{usage}`")),
                    None => source
                        .problem(format!("`{text}` cannot run at once with another step"))
                        .remedy("check its spelling, or make it a step of its own"),
                });
            }
        })
    }

    fn who(&self, name: &str, source: &Source) -> Result<Who, Problem> {
        match name {
            "hero" => Ok(Who::Hero),
            _ => self.pack.species.find(name, source).map(Who::Actor),
        }
    }

    /// Reads `3,4`, `hero` or an actor's name.
    fn spot(&self, text: &str, source: &Source) -> Result<Spot, Problem> {
        let Some((x, y)) = text.split_once(',') else {
            return self.who(text, source).map(Spot::Figure);
        };
        let point = pixels(x).zip(pixels(y)).ok_or_else(|| {
            source.problem(format!("`{text}` is not a cell")).remedy("write X,Y, such as `6.5,4`")
        });
        point.map(|(x, y)| Spot::Point(Xy::new(x + CELL / 2, y + CELL / 2)))
    }

    /// Reads spots, and moves such as `north 3`.
    fn path(&self, words: &[&str], source: &Source) -> Result<Vec<Spot>, Problem> {
        let mut words = words.iter();
        let mut path = Vec::new();
        while let Some(&word) = words.next() {
            path.push(match side(word) {
                Some(side) => {
                    let length = words.next().and_then(|it| pixels(it)).ok_or_else(|| {
                        let problem = source.problem(format!("`{word}` does not say how far"));
                        problem.remedy(format!("give it a number of cells, such as `{word} 3`"))
                    })?;
                    Spot::Offset(side.step() * length)
                }
                None => self.spot(word, source)?,
            });
        }
        if path.len() > MAX_PATH {
            let problem = source.problem("this path is over the limit of 32 points");
            return Err(problem.remedy("make it two steps"));
        }
        Ok(path)
    }

    fn title_card(&self, text: &str, source: &Source) -> Result<Vec<String>, Problem> {
        let text = self.pack.printable(text, source)?;
        let lines: Vec<_> = text.split('/').map(|line| line.trim().to_owned()).collect();
        if lines.len() > 2 || lines.iter().any(|line| line.chars().count() > LINE_WIDTH) {
            let problem = source.problem(format!("`{text}` does not fit on a title card"));
            return Err(problem.remedy("give it one or two lines of 28, with ` / ` between them"));
        }
        Ok(lines)
    }
}

fn side(name: &str) -> Option<Dir> {
    Dir::ALL.into_iter().find(|side| side.name() == name)
}

/// A number of cells as pixels. It reaches just past the largest map, for those who walk off it.
fn pixels(cells: &str) -> Option<i32> {
    let cells = cells.parse::<f32>().ok().filter(|it| (-2.0..=1026.0).contains(it));
    cells.map(|cells| (cells * CELL as f32) as i32)
}

fn frames(text: &str, source: &Source) -> Result<u16, Problem> {
    text.parse().map_err(|_| {
        let problem = source.problem(format!("`{text}` is not a number of frames"));
        problem.remedy("write a whole number up to 65535; a second is 60")
    })
}

fn palettes(text: &str, source: &Source) -> Result<[Palette; 3], Problem> {
    let palettes: Result<Vec<_>, String> = text.split('/').map(str::parse).collect();
    palettes.map_err(|cause| source.problem(cause))?.try_into().map_err(|_| {
        let problem = source.problem("a region has three palettes");
        problem.remedy("write them like `0F 16 36 / 09 19 29 / 01 11 21`")
    })
}
