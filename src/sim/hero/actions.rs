//! What A, B and Select do.

use super::{Hero, HeroState};
use crate::content::{
    CellPos, Dialogue, Id, Occasion, Pack, Rect, Role, SUBPIXELS, Strike, Verb, Weapon, Xy,
};
use crate::sim::combat::{Attack, HitResult};
use crate::sim::room::{Request, Tick};
use crate::sim::{Buttons, EventKind, Layout, Progress};

/// Something that A does in place of a swing.
enum Interaction {
    Lift(CellPos),
    Open(CellPos),
    Read(CellPos, Id<Dialogue>),
    /// With the actor of this index.
    Talk(usize, Id<Dialogue>),
    /// The fallen hero of this index.
    HelpUp(usize),
}

impl Layout<'_> {
    /// Whether A lifts, opens or reads the object in `cell`, in place of a swing.
    pub fn is_interactive(self, cell: CellPos) -> bool {
        self.interaction(cell).is_some()
    }

    /// Whether A would do something other than swing for `hero`.
    pub fn has_interaction_for(self, hero: &Hero) -> bool {
        self.interaction_for(hero).is_some()
    }

    fn interaction_for(self, hero: &Hero) -> Option<Interaction> {
        let [reach, width] = Hero::TALK_BOX;
        let talk_box = hero.ahead(reach, width);
        let fallen = self.room.heroes.iter().position(|other| {
            other.state == HeroState::Down && (other.at() - hero.at()).length() <= Hero::HELP_RANGE
        });
        let object = || self.interaction(hero.cell_ahead());
        let villager = || {
            self.room.actors.iter().enumerate().find_map(|(index, actor)| {
                let species = &self.pack.species[actor.species];
                let is_near =
                    species.role == Role::Villager && actor.body(self.pack).overlaps(talk_box);
                Some(Interaction::Talk(index, species.dialogue.filter(|_| is_near)?))
            })
        };
        // A bystander must not keep a hero from lighting what is in front of them.
        let feel = &self.pack.rules.feel;
        let is_lit_by_fire =
            |cell| self.object(cell).is_some_and(|it| it.struck_by.contains(&Weapon::Fire));
        let is_lighting = hero.is_burning()
            && hero.ahead(feel.sword_reach, feel.sword_width).cells().any(is_lit_by_fire);
        fallen
            .map(Interaction::HelpUp)
            .or_else(object)
            .or_else(|| villager().filter(|_| !is_lighting))
    }

    fn interaction(self, cell: CellPos) -> Option<Interaction> {
        match self.object(cell)?.verb? {
            Verb::Lift => Some(Interaction::Lift(cell)),
            Verb::Open => Some(Interaction::Open(cell)),
            Verb::Read => Some(Interaction::Read(cell, self.def.props.get(&cell)?.dialogue?)),
            Verb::Push | Verb::Press | Verb::Hold => None,
        }
    }
}

impl Hero {
    /// What a swing would do now, if the party has a sword.
    pub(crate) fn blade(&self, pack: &Pack, progress: &Progress) -> Option<Strike> {
        let (_, damage) = progress.sword(pack)?;
        let strike = Strike { burns: self.is_burning(), ..Strike::plain(Weapon::Sword, damage) };
        Some(progress.charmed(pack, self.player, strike))
    }

    /// What a dash does to the foes that it runs through, before any charm.
    pub(crate) fn dash_strike(pack: &Pack) -> Strike {
        Strike::plain(Weapon::Dash, pack.rules.feel.dash_damage)
    }

    /// How far a dash goes, in pixels.
    pub(crate) fn dash_length(pack: &Pack) -> i32 {
        pack.rules.feel.dash.0 * i32::from(pack.rules.feel.dash_frames) / SUBPIXELS
    }

    /// Whether Select would start a dash among the cells of `layout`.
    pub(crate) fn can_dash(&self, layout: Layout) -> bool {
        self.is_dash_ready() && layout.allows_dash(self.foot_point().cell())
    }
}

impl Tick<'_> {
    pub(super) fn choose_action(&mut self, hero: &mut Hero, pad: Buttons) {
        // An arch is too low to swing or throw under.
        if hero.buffered.is_empty() || hero.doorway(self.def).is_some() {
            return;
        }
        let pressed = std::mem::take(&mut hero.buffered);
        hero.face(pad.direction());
        let aim =
            Some(pad.direction()).filter(|&aim| aim != Xy::ZERO).unwrap_or(hero.facing.step());
        if let Some(object) = hero.carrying {
            if pressed.intersects(Buttons::A | Buttons::B) {
                hero.carrying = None;
                hero.enter(HeroState::Throw);
                self.throw(hero, object);
                self.emit(hero.at(), EventKind::Thrown);
            }
        } else if pressed.contains(Buttons::A) {
            match self.layout().interaction_for(hero) {
                Some(interaction) => self.interact(hero, interaction),
                None if self.progress.sword(self.pack).is_some() => {
                    hero.enter(HeroState::Sword);
                    self.time_swing(hero);
                    self.emit(hero.at(), EventKind::Swung);
                    self.react(hero, Occasion::Swing);
                }
                None => {}
            }
        } else if pressed.contains(Buttons::B) {
            self.use_tool(hero, aim);
        } else if hero.can_dash(self.layout()) {
            hero.dash_cooldown = self.feel().dash_recharge;
            hero.enter(HeroState::Dash { velocity: aim.with_length(self.feel().dash.0) });
            self.emit(hero.at(), EventKind::Dashed);
            self.react(hero, Occasion::Dash);
        }
    }

    /// Where to show that A would do something other than swing.
    pub(super) fn prompt(&self, hero: &Hero) -> Option<Xy> {
        self.layout()
            .interaction_for(hero)
            .filter(|_| hero.carrying.is_none() && hero.charge == 0)
            .map(|found| match found {
                Interaction::Lift(cell) | Interaction::Open(cell) | Interaction::Read(cell, _) => {
                    cell.centre()
                }
                Interaction::Talk(index, _) => self.room.actors[index].at(),
                Interaction::HelpUp(index) => self.room.heroes[index].at(),
            })
    }

    fn interact(&mut self, hero: &mut Hero, interaction: Interaction) {
        match interaction {
            Interaction::Lift(cell) => {
                hero.carrying = self.object_at(cell);
                hero.enter(HeroState::Lift);
                self.consume_object(cell);
                self.emit(cell.centre(), EventKind::Lifted);
            }
            Interaction::Open(cell) => {
                let item = self.def.props.get(&cell).and_then(|prop| prop.item);
                self.operate(cell);
                if let Some(item) = item {
                    self.request(Request::Take(hero.player, item, Some(cell)));
                }
            }
            Interaction::Read(_, dialogue) => self.begin_talk(hero, dialogue, None, None),
            Interaction::Talk(index, dialogue) => {
                let speaker = &mut self.room.actors[index];
                speaker.facing = hero.facing.opposite();
                let serial = speaker.serial;
                self.begin_talk(hero, dialogue, Some(serial), None);
            }
            Interaction::HelpUp(index) => {
                const REVIVED_HEALTH: u8 = 2;
                let safety = self.feel().safety;
                let fallen = &mut self.room.heroes[index];
                fallen.health = REVIVED_HEALTH;
                fallen.invulnerable_frames = safety;
                fallen.enter(HeroState::Free);
                self.emit(hero.at(), EventKind::Healed);
            }
        }
    }

    pub(super) fn swing(&mut self, hero: &mut Hero) {
        let Some(area) = hero.sword_box(self.feel()) else { return };
        self.take_fire(hero, area);
        let Some(strike) = hero.blade(self.pack, self.progress) else { return };
        self.parry(hero, area, strike);
        if self.wears(hero, |charm| charm.parries) && self.stop_shots(hero, area, Some(strike)) {
            self.react(hero, Occasion::Block);
        }
        self.cut(hero, area, Attack::new(hero.player, strike, hero.facing.step()));
    }

    /// Brings the blade down on the actors and objects in `area`.
    pub(super) fn cut(&mut self, hero: &mut Hero, area: Rect, attack: Attack) {
        let result = self.strike_actors(area, attack);
        if result != HitResult::Missed {
            hero.has_struck = true;
            hero.hit_stop = hero.hit_stop.max(self.hit_stop(result == HitResult::LandedHard));
        }
        for cell in area.cells() {
            self.strike_cell(cell, attack.strike);
        }
    }

    pub(super) fn dash(&mut self, hero: &mut Hero, velocity: Xy) {
        for cell in hero.feet().moved(velocity.with_length(6)).cells() {
            // Something that withstands a dash says so once.
            let refuses = self.object(cell).is_some_and(|(_, it)| it.refusal.is_some());
            if !(refuses && hero.has_struck) {
                self.strike_cell(cell, Strike::plain(Weapon::Dash, 0));
            }
            hero.has_struck |= refuses;
        }
        let came_from = hero.foot_point().cell();
        self.move_hero(hero, velocity);
        if hero.foot_point().cell() != came_from {
            self.react(hero, Occasion::Trail);
        }
        // Those it runs through are thrown aside, not carried along.
        let heading = Xy::new(velocity.x - velocity.y, velocity.y + velocity.x);
        let strike = Hero::dash_strike(self.pack);
        self.strike_actors(hero.feet(), Attack::new(hero.player, strike, heading));
    }

    /// Drops and breaks whatever the hero is carrying.
    pub fn drop_carried(&mut self, hero: &mut Hero) {
        if let Some(object) = hero.carrying.take() {
            self.shatter(object, hero.at());
        }
    }
}
