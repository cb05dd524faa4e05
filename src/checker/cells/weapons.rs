//! Every way in which a hero could hit something in a room, and what each takes.

use std::collections::BTreeSet;

use super::RoomRules;
use super::logic::{Node, TRUE};
use crate::content::{
    Action, Behaviour, Condition, Destination, Effect, Fact, Id, Item, ItemKind, Level, Object,
    Pack, Room, Strike, Tool, Verb, Weapon,
};

#[derive(Clone, Copy)]
pub struct Attack {
    pub strike: Strike,
    pub reach: Reach,
    /// What the party must own.
    pub when: Node,
    /// Of its missile, in subpixels a frame; 0 if it has none.
    pub speed: i32,
    /// Whether it presses a switch that it comes down on.
    pub presses: bool,
    /// Whether it comes home, with any item that it passes over.
    pub returns: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// A box in front of the hero, which nothing stops.
    Swing {
        pixels: i32,
        width: i32,
    },
    Line {
        pixels: i32,
        has_diagonals: bool,
        pulls: bool,
    },
    /// It is laid, or lobbed so far, and then strikes a square of this side.
    Bomb {
        lob: Option<(i32, bool)>,
        blast: i32,
    },
    /// A shot that is sent back, from wherever its shooter has got to.
    Anywhere,
}

impl Attack {
    fn new(strike: Strike, reach: Reach, when: Node) -> Self {
        Self { strike, reach, when, speed: 0, presses: false, returns: false }
    }
}

impl RoomRules<'_, '_> {
    /// The statement that the party owns one of `items`, if there are any.
    pub fn owns(&mut self, items: impl IntoIterator<Item = Id<Item>>) -> Option<Node> {
        let terms: Vec<_> = items.into_iter().map(|id| (Fact::Has(id), true)).collect();
        (!terms.is_empty()).then(|| self.condition(&Condition { clauses: vec![terms] }))
    }

    fn owns_any(&mut self, suits: impl Fn(&Item) -> bool) -> Option<Node> {
        self.owns(self.pack.items.iter().filter(|it| suits(it.1)).map(|it| it.0))
    }

    pub fn find_attacks(&mut self) {
        let pack = self.pack;
        let feel = &pack.rules.feel;
        let dash = Reach::Swing { pixels: 1, width: 1 };
        let mut attacks =
            vec![Attack::new(Strike::plain(Weapon::Dash, feel.dash_damage), dash, TRUE)];
        let damage = |item: &Item| match item.kind {
            ItemKind::Sword(damage) => Some(damage),
            _ => None,
        };
        let sword = self.owns_any(|item| damage(item).is_some());
        if let Some(when) = sword {
            let least = pack.items.iter().filter_map(|it| damage(it.1)).min().unwrap_or_default();
            let reach =
                Reach::Swing { pixels: feel.sword_reach.into(), width: feel.sword_width.into() };
            attacks.push(Attack::new(Strike::plain(Weapon::Sword, least), reach, when));
        }
        if self.supplies.has_pots {
            let reach =
                Reach::Line { pixels: feel.throw_range.into(), has_diagonals: false, pulls: false };
            let strike = Strike::plain(Weapon::Thrown, feel.throw_damage);
            attacks.push(Attack {
                presses: true,
                speed: feel.throw.0,
                ..Attack::new(strike, reach, TRUE)
            });
        }
        for (id, tool) in pack.tools.iter() {
            let launches =
                |item: &Item| item.charm.reaction.as_ref().is_some_and(|it| it.launch == Some(id));
            let when = self.owns_any(|item| item.kind == ItemKind::Tool(id) || launches(item));
            attacks.extend(when.and_then(|when| self.attack_with(tool, when)));
        }
        if let Some(fire) = self.fire() {
            for attack in attacks.clone() {
                // A dash, a lob and a bomb do not catch.
                if attack.reach != dash && !matches!(attack.reach, Reach::Bomb { .. }) {
                    let when = self.logic.all([attack.when, fire]);
                    attacks.push(Attack {
                        strike: Strike { burns: true, ..attack.strike },
                        when,
                        ..attack
                    });
                }
            }
            let spin = pack.rules.moves.spin.filter(|spin| spin.ring_range > 0);
            if let Some((spin, sword)) = spin.zip(sword) {
                let pixels = i32::from(spin.ring_range) + 1;
                let reach = Reach::Line { pixels, has_diagonals: true, pulls: false };
                let when = self.logic.all([sword, fire]);
                attacks.push(Attack::new(
                    Strike::plain(Weapon::Fire, spin.ring_damage),
                    reach,
                    when,
                ));
            }
        }
        self.attacks = attacks;
    }

    /// `attack`, and if it is a swing, the same with each better sword.
    pub fn with_better_swords(&mut self, attack: Attack) -> Vec<Attack> {
        let mut attacks = vec![attack];
        for (id, item) in self.pack.items.iter().filter(|_| attack.strike.weapon == Weapon::Sword) {
            if let ItemKind::Sword(damage) = item.kind
                && damage > attack.strike.damage
                && let Some(owns) = self.owns([id])
            {
                let when = self.logic.all([attack.when, owns]);
                attacks.push(Attack { strike: Strike { damage, ..attack.strike }, when, ..attack });
            }
        }
        attacks
    }

    fn attack_with(&self, tool: &Tool, when: Node) -> Option<Attack> {
        // A missile strikes the cell that it is about to come into.
        let pixels = i32::from(tool.range) + 1;
        let blast = tool.blast.into();
        let is_shot_at = || self.some_actor(|action| matches!(action, Action::Shoot { .. }));
        let reach = match tool.behaviour {
            Behaviour::Shoot | Behaviour::Return | Behaviour::Pull => {
                let pulls = tool.behaviour == Behaviour::Pull;
                Reach::Line { pixels, has_diagonals: tool.diagonal, pulls }
            }
            Behaviour::Lob => Reach::Bomb { lob: Some((pixels, tool.diagonal)), blast },
            Behaviour::Lay => Reach::Bomb { lob: None, blast },
            Behaviour::Reflect if is_shot_at() => Reach::Anywhere,
            Behaviour::Guard | Behaviour::Reflect | Behaviour::Leap | Behaviour::Store => {
                return None;
            }
        };
        Some(Attack {
            speed: tool.speed.0,
            presses: tool.behaviour == Behaviour::Lob && tool.blast == 0,
            returns: tool.behaviour == Behaviour::Return,
            ..Attack::new(tool.strike, reach, when)
        })
    }

    /// The statement that a flame can be had, if one ever can.
    fn fire(&mut self) -> Option<Node> {
        let pack = self.pack;
        pack.fire.as_ref()?;
        if self.supplies.has_fire {
            return Some(TRUE);
        }
        self.owns_any(|item| {
            item.kind.tool().is_some_and(|id| pack.tools[id].behaviour == Behaviour::Store)
                || item.charm.reaction.as_ref().is_some_and(|reaction| reaction.kindles)
        })
    }

    pub fn is_burnt_from_afar(&self, object: &Object) -> bool {
        object.struck_by.contains(&Weapon::Fire) && self.has_moving_fire
    }
}

/// Whether something that is drawn in `room` can come to spread fire.
pub fn spreads_fire(pack: &Pack, room: &Room) -> bool {
    let drawn: BTreeSet<_> = room.grid.iter().filter_map(|(_, cell)| cell.object).collect();
    let mut stages = drawn.into_iter().flat_map(|id| Object::stages(id, &pack.objects, false));
    stages.any(|id| pack.objects[id].spreads.is_some())
}

/// What can be carried to any room of a place.
#[derive(Clone, Copy)]
pub struct Supplies {
    has_pots: bool,
    has_fire: bool,
}

impl Supplies {
    pub fn of(pack: &Pack, level: &Level) -> Self {
        let burns_in = |level: &Level| {
            let cast = level.rooms.iter().flat_map(|room| room.full_cast(pack));
            objects_of(pack, level).any(|object| object.burns)
                || cast.into_iter().any(|id| pack.species[id].burns)
        };
        let leads_here = |other: &&Level| {
            other.rooms.iter().flat_map(|room| &room.portals).any(|portal| {
                matches!(portal.to, Destination::Level { level: to, .. } if std::ptr::eq(&pack.levels[to], level))
            })
        };
        let neighbours = || pack.levels.iter().map(|it| it.1).filter(leads_here);
        Self {
            has_pots: objects_of(pack, level).any(|object| object.verb == Some(Verb::Lift)),
            // A flame lasts through a portal, but a pot is dropped there.
            has_fire: pack.fire.is_some() && (burns_in(level) || neighbours().any(burns_in)),
        }
    }
}

/// Every kind of object that can come to be in `level`.
fn objects_of<'a>(pack: &'a Pack, level: &Level) -> impl Iterator<Item = &'a Object> + use<'a> {
    let mut placed = BTreeSet::new();
    for room in &level.rooms {
        placed.extend(room.grid.iter().filter_map(|(_, cell)| cell.object));
        placed.extend(room.props.values().filter_map(|prop| prop.hides));
        placed.extend(room.machinery.movables.iter().map(|movable| movable.1));
        placed.extend(room.effects().filter_map(|effect| match *effect {
            Effect::Put(_, object) => object,
            _ => None,
        }));
    }
    let products = |id: &Id<Object>| pack.objects[*id].mechanism.converts.iter().map(|it| it[1]);
    placed.extend(Vec::from_iter(placed.iter().flat_map(products)));
    let stages = placed.into_iter().flat_map(|id| Object::stages(id, &pack.objects, true));
    stages.map(|id| &pack.objects[id])
}
