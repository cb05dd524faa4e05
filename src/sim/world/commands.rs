//! Players joining, leaving and starting again.

use super::travel::Party;
use super::{EntryPoint, World};
use crate::content::{Id, Item, Pack};
use crate::sim::{Command, EventKind, Hero, HeroState, Mark, PLAYERS, PlaceId, PlayerId};

impl World {
    pub(super) fn apply_command(&mut self, pack: &Pack, command: Command) {
        match command {
            Command::Join { player, tethered } => self.join(pack, player, tethered),
            Command::Leave(player) => {
                // A defeat is counted on carrying on, which nobody does once the last hero has
                // left.
                let is_last = self.heroes().all(|hero| hero.player == player);
                self.defeats = self.defeats.saturating_add((is_last && self.has_fallen()).into());
                for hero in self.take_heroes(|hero| hero.player == player) {
                    self.absent_heroes[usize::from(player)] = Some(hero);
                }
            }
            Command::Equip(player, item) => self.equip(pack, player, item),
            Command::Wear(player, item, is_worn) => self.wear(pack, player, item, is_worn),
            Command::Browse(player, opens) => {
                self.with_hero(pack, player, |_, hero| match (hero.state, opens) {
                    (HeroState::Free, true) => hero.enter(HeroState::Browsing),
                    (HeroState::Browsing, false) => hero.enter(HeroState::Free),
                    _ => {}
                })
            }
            Command::Text(player, speed) => {
                self.with_hero(pack, player, |_, hero| hero.text_speed = speed)
            }
            Command::Retreat if self.is_lost() || self.delve.is_some() => self.retreat(pack),
            Command::Retreat => {}
            Command::Retry(player) => self.retry(pack, player),
            Command::Entrance(player) => self.leave_for_entrance(pack, player),
            Command::Travel(player, shelter) => self.travel_to_shelter(pack, player, shelter),
        }
    }

    /// Carries out [`Command::Equip`], which a waiting game does without a tick.
    pub(crate) fn equip(&mut self, pack: &Pack, player: PlayerId, item: Id<Item>) {
        if self.progress().has(Mark::Owns(item)) && pack.items[item].kind.is_tool() {
            self.with_hero(pack, player, |_, hero| hero.tool = Some(item));
        }
    }

    /// The owned tool that is `by` places after the one that `player` has on B, round the ends.
    pub fn next_tool(&self, pack: &Pack, player: PlayerId, by: i32) -> Option<Id<Item>> {
        let tools = || self.progress().tools(pack).map(|(item, _)| item);
        let held = self.hero(player)?.1.tool;
        let Some(index) = tools().position(|item| Some(item) == held) else {
            return tools().next();
        };
        tools().nth((index as i32 + by).rem_euclid(tools().count() as i32) as usize)
    }

    /// Carries out [`Command::Wear`], which a paused game does without a tick.
    pub(crate) fn wear(&mut self, pack: &Pack, player: PlayerId, item: Id<Item>, is_worn: bool) {
        self.progress_mut().wear(pack, player, item, is_worn);
    }

    fn join(&mut self, pack: &Pack, player: PlayerId, tethered: bool) {
        if usize::from(player) >= PLAYERS || self.hero(player).is_some() {
            return;
        }
        let leader = self.heroes().max_by_key(|hero| {
            (tethered && hero.tethered, hero.state != HeroState::Down, !hero.player)
        });
        let way_in = leader.map(|leader| leader.entry);
        let entrance = leader.map(|leader| leader.entrance);
        let entry = match leader {
            // On a map the way in may be far behind; in a dungeon it is the one safe spot.
            Some(leader) if !self.level(pack, leader.entry.room.place).is_dungeon => {
                EntryPoint { at: leader.safe_ground, ..leader.entry }
            }
            Some(leader) => leader.entry,
            None => self.starting_point(pack),
        };
        let mut hero = Hero::new(player, entry, 0);
        hero.entrance = entrance.unwrap_or_else(|| self.entrance_before(pack, entry));
        let before = self.absent_heroes[usize::from(player)].take();
        hero.tool = before.and_then(|before| before.tool);
        self.restore_hero(pack, &mut hero);
        if let Some(before) = before {
            hero.kills = before.kills;
            hero.health = before.health.min(hero.health);
        }
        hero.tethered = tethered;
        hero.grace_frames = pack.rules.feel.room_calm;
        self.place_party(pack, Party::from_iter([hero]), entry, HeroState::Free);
        // Where the leader stands may be cut off once the room resets, so no save may resume there.
        self.with_hero(pack, player, |_, hero| hero.entry = way_in.unwrap_or(entry));
    }

    pub(super) fn starting_point(&self, pack: &Pack) -> EntryPoint {
        let checkpoint = self.restart.or(self.checkpoint).filter(|_| self.delve.is_none());
        checkpoint.unwrap_or_else(|| self.entrance(pack, PlaceId::Undercroft, 0))
    }

    /// Where a party that starts at `spot` came into its place.
    pub(super) fn entrance_before(&self, pack: &Pack, spot: EntryPoint) -> EntryPoint {
        let place = spot.room.place;
        let checkpoint = self.checkpoint.filter(|it| it.room.place == place);
        checkpoint.unwrap_or_else(|| self.entrance(pack, place, 0))
    }

    fn retreat(&mut self, pack: &Pack) {
        let is_defeat_in_story = self.delve.is_none();
        self.defeats = self.defeats.saturating_add(self.is_lost().into());
        self.restart.take_if(|_| self.delve.is_some());
        let mut party = self.end_delve(pack);
        if self.checkpoint.is_none() {
            let seed = self.rng.seed();
            self.begin_delve(pack, seed);
            party.iter_mut().for_each(|hero| self.restore_hero(pack, hero));
        }
        let entry = self.starting_point(pack);
        if is_defeat_in_story {
            self.recall_rides(pack, entry.room, self.restart.is_none());
        }
        for hero in &mut party {
            hero.entrance = self.entrance_before(pack, entry);
        }
        self.place_party(pack, party, entry, HeroState::Arriving);
    }

    fn retry(&mut self, pack: &Pack, player: PlayerId) {
        let is_free = |hero: &&Hero| hero.is_active() || hero.state == HeroState::Browsing;
        if let Some(&Hero { entry, .. }) = self.hero(player).map(|it| it.1).filter(is_free)
            && self.start_again(pack, player, entry)
        {
            self.reset_movables(pack, player, false);
        }
    }

    /// It works in any state but down, since the hero may be falling or sliding for ever.
    fn leave_for_entrance(&mut self, pack: &Pack, player: PlayerId) {
        let hero = self.hero(player).map(|it| it.1).filter(|it| it.state != HeroState::Down);
        if let Some(&Hero { entrance, .. }) = hero
            && self.start_again(pack, player, entrance)
        {
            self.restart = None;
            self.reset_movables(pack, player, true);
        }
    }

    /// Puts the hero of `player` back at `spot`, with those who share their screen. Returns whether
    /// that was allowed.
    fn start_again(&mut self, pack: &Pack, player: PlayerId, spot: EntryPoint) -> bool {
        let Some((room, &hero)) = self.hero(player) else { return false };
        let is_within = room.id == spot.room;
        let shares_screen =
            |other: &Hero| other.player == player || hero.tethered && other.tethered;
        // A partner who has left the controls would otherwise keep a spoilt puzzle from resetting.
        let resets = is_within && room.heroes.iter().all(|it| shares_screen(it) || it.is_idle());
        let is_dungeon = self.level(pack, room.id.place).is_dungeon;
        let is_fight = is_dungeon && room.foes(pack).next().is_some() || room.boss(pack).is_some();
        // The fight would go on as it was, so this would be a way to dodge.
        if is_within && !resets && is_fight {
            self.with_hero(pack, player, |tick, hero| {
                tick.emit(hero.at(), EventKind::RestartRefused(player))
            });
            return false;
        }
        let id = room.id;
        let mut party = self.take_heroes(|it| shares_screen(it) || resets && it.entry.room == id);
        for hero in &mut party {
            hero.carrying = None;
            // Or starting again would be a quick way to carry fire.
            hero.flame = 0;
        }
        self.rooms.retain(|room| !room.heroes.is_empty());
        self.place_party(pack, party, spot, HeroState::Arriving);
        true
    }

    /// Gives `hero` full health, empty hands and a tool that the party owns.
    pub(super) fn restore_hero(&self, pack: &Pack, hero: &mut Hero) {
        let progress = self.progress();
        let tools = || progress.items().filter(|&item| pack.items[item].kind.is_tool());
        hero.tool = tools().find(|&tool| Some(tool) == hero.tool).or(tools().next());
        hero.health = progress.full_health();
        hero.carrying = None;
        hero.flame = 0;
        hero.invulnerable_frames = 0;
    }
}
