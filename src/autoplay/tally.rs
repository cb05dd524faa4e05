//! A run's figures: its time, wounds and defeats, by place, chapter and boss.

use serde::Serialize;

use super::Goal;
use crate::content::{Pack, Role};
use crate::sim::{EventKind, PLAYERS, PlaceId, World};

/// What some part of a run cost.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Cost {
    pub name: String,
    pub frames: u64,
    /// In half hearts, of all the heroes.
    pub wounds: u32,
    pub defeats: u32,
    /// The wounds, each as a share of full health at the time.
    #[serde(skip)]
    pub lives: f64,
}

impl Cost {
    fn add(&mut self, other: &Self) {
        self.frames += other.frames;
        self.wounds += other.wounds;
        self.defeats += other.defeats;
        self.lives += other.lives;
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BossCost {
    /// Its frames are those of the winning try, and the rest is of all tries.
    #[serde(flatten)]
    pub cost: Cost,
    pub beaten: bool,
}

/// The lists are in the order first met.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Figures {
    pub won: bool,
    pub frames: u64,
    pub defeats: u32,
    pub places: Vec<Cost>,
    pub bosses: Vec<BossCost>,
    /// Each ends when the last boss of a place falls, and is named after that place.
    #[serde(skip)]
    pub chapters: Vec<Cost>,
}

/// Gathers [`Figures`], frame by frame.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    figures: Figures,
    chapter: Cost,
    last: Option<Seen>,
    /// The index of the boss who is being fought, and the ticks of this try.
    fight: Option<(usize, u64)>,
}

/// The world of the frame before.
#[derive(Clone, Copy, Debug)]
struct Seen {
    tick: u32,
    defeats: u32,
    health: [u8; PLAYERS],
    /// An index of the places.
    place: usize,
}

impl Tally {
    /// Counts a frame that has left `world` as it is.
    pub fn count(&mut self, pack: &Pack, world: Option<&World>) {
        self.figures.frames += 1;
        let Some((world, room)) = world.and_then(|it| Some((it, it.rooms.first()?))) else {
            return;
        };
        let health = std::array::from_fn(|it| world.hero(it as u8).map_or(0, |it| it.1.health));
        let place = self.place_index(room.id.place.name(pack));
        let now = Seen { tick: world.tick, defeats: world.defeats, health, place };
        let last = self.last.replace(now).unwrap_or(now);
        let has_ticked = now.tick != last.tick;
        let events = if has_ticked { world.events() } else { &[] };
        let lost = |player: usize| {
            let wounds = [EventKind::HeroHurt, EventKind::HeroDown].map(|it| it(player as u8));
            let is_wounded = events.iter().any(|it| wounds.contains(&it.kind));
            u32::from(last.health[player].saturating_sub(health[player])) * u32::from(is_wounded)
        };
        let wounds = (0..PLAYERS).map(lost).sum();
        let cost = Cost {
            name: String::new(),
            frames: 1,
            wounds,
            defeats: now.defeats.saturating_sub(last.defeats),
            lives: f64::from(wounds) / f64::from(world.progress().full_health()),
        };
        // A defeat is counted as the party gets up, which may be somewhere else.
        self.figures.places[last.place].add(&cost);
        self.figures.defeats += cost.defeats;
        self.chapter.add(&cost);

        if let Some((index, ticks)) = &mut self.fight {
            *ticks += u64::from(has_ticked);
            let boss = &mut self.figures.bosses[*index];
            boss.cost.add(&Cost { frames: 0, ..cost.clone() });
            if room.boss(pack).is_none() && has_beaten_boss(pack, world) {
                boss.beaten = true;
                boss.cost.frames = *ticks;
                self.end_chapter(pack, world, room.id.place);
            }
        }
        self.fight = match room.boss(pack) {
            None => None,
            Some(_) if self.fight.is_some() && cost.defeats == 0 => self.fight,
            Some(boss) => Some((self.boss_index(pack.species.name(boss.species)), 0)),
        };
    }

    /// The figures of a run that has ended.
    pub fn finish(self, won: bool) -> Figures {
        Figures { won, ..self.figures }
    }

    fn end_chapter(&mut self, pack: &Pack, world: &World, place: PlaceId) {
        if place != PlaceId::Undercroft && Goal::until(place).is_reached(pack, world) {
            let name = place.name(pack).into();
            self.figures.chapters.push(Cost { name, ..std::mem::take(&mut self.chapter) });
        }
    }

    fn place_index(&mut self, name: &str) -> usize {
        let places = &mut self.figures.places;
        places.iter().position(|it| it.name == name).unwrap_or_else(|| {
            places.push(Cost { name: name.into(), ..Cost::default() });
            places.len() - 1
        })
    }

    fn boss_index(&mut self, name: &str) -> usize {
        let bosses = &mut self.figures.bosses;
        bosses.iter().position(|it| it.cost.name == name).unwrap_or_else(|| {
            let cost = Cost { name: name.into(), ..Cost::default() };
            bosses.push(BossCost { cost, beaten: false });
            bosses.len() - 1
        })
    }
}

/// Whether a boss that was there a tick ago and is gone has lost, rather than been left behind.
pub(super) fn has_beaten_boss(pack: &Pack, world: &World) -> bool {
    let has_left = world.events().iter().any(|it| matches!(it.kind, EventKind::Entered(_)));
    let falls =
        |kind| matches!(kind, EventKind::Defeated(it) if pack.species[it].role == Role::Boss);
    !has_left || world.events().iter().any(|it| falls(it.kind))
}
