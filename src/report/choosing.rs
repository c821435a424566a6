//! Who has chosen and who has not, in any game that has choices.

use super::View;
use crate::draw::PlayerId;
use crate::name::Name;
use crate::pool::PickStatus;
use crate::words::say;

impl View<'_> {
    /// Who has picked and who has not, which is all that anyone may know before the close.
    pub fn picking_lines(&self) -> Vec<String> {
        let (pool, language) = (self.pool, self.language);
        let picked = players_who(self, |id| pool.has_picked(id));
        let missing = players_who(self, |id| pool.pick_status(id) == PickStatus::Missing);
        let mut lines = vec![picked.map_or_else(
            || say!(language, "picking-nobody"),
            |(count, players)| say!(language, "picking-done", count = count, players = players),
        )];
        lines.extend(missing.map(|(_, players)| say!(language, "picking-missing", players = players)));
        lines.extend(self.picking_again());
        lines
    }

    /// Who has not saved their picks since the limits were tightened.
    pub(super) fn picking_again(&self) -> Option<String> {
        let (_, players) = players_who(self, |id| self.pool.pick_status(id) == PickStatus::Outdated)?;
        Some(say!(self.language, "picking-again", players = players))
    }
}

fn players_who(view: &View, wanted: impl Fn(PlayerId) -> bool) -> Option<(usize, String)> {
    let players: Vec<&Name> =
        view.pool.players().filter(|id| wanted(*id)).map(|id| view.pool.player(id)).collect();
    (!players.is_empty()).then(|| (players.len(), view.language.some(players)))
}
