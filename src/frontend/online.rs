//! The front end's connection.

use super::Frontend;
use crate::sim::{Event, EventKind};

impl Frontend {
    /// Delivers what the host has sent, before a frame.
    pub(super) fn receive_packets(&mut self) {
        let machine = &mut self.machine;
        if self.link.is_some() && machine.game.is_online() {
            self.crash_log.stop("online play is not recorded");
        }
        match &mut self.link {
            Some(link) => link.receive(machine),
            None if machine.game.is_online() && self.replay_player.is_none() => {
                machine.disconnect("a replay that is taken over cannot go online".to_owned());
            }
            None => {}
        }
        if self.link.is_some()
            && (machine.game.is_online() || machine.environment.online.failure.is_some())
        {
            self.store_recording();
            if self.recorder.take().is_some() {
                self.report("The recording ends here, because online play is not recorded.");
            }
        }
    }

    /// Sends the frame's input, and explains what the picture alone would not.
    pub(super) fn send_packets(&mut self) {
        let game = &self.machine.game;
        self.link.iter().for_each(|link| link.send(&self.machine));
        let Some((client, world)) = self.machine.client().zip(game.world()) else { return };
        let own = client.player();
        let party = client.party();
        let explain = |event: &Event| match event.kind {
            EventKind::TurnedBack(player) if player == own => {
                Some("Everyone must be here to go this way.")
            }
            EventKind::RestartRefused(player) if player == own => {
                Some("Not while a friend is fighting here.")
            }
            EventKind::HeroDown(player) if player == own && party.players > 1 => {
                Some("While a friend stands, you will soon get up beside them.")
            }
            _ => None,
        };
        let is_asked = std::mem::replace(&mut self.climbers, party.climbers) < party.climbers
            && party.climbers < party.players;
        let vote = is_asked.then_some("To climb out, everyone must choose it in the pause screen.");
        if let Some(news) = world.events().iter().find_map(explain).or(vote) {
            self.machine.notify(news);
        }
    }
}
