//! The rules in plain words.

use super::View;
use super::words::{Language, say};
use crate::pool::rules::{Event, EventId, Purse};

/// Labels that the catalogues translate. Any other is the group's own, and stays as written.
const KNOWN: [&str; 7] = ["overall", "sprints", "points", "mountains", "teams", "prologue", "last place"];

pub fn event_name(event: &Event, language: Language) -> String {
    if KNOWN.contains(&&*event.label) {
        language.say(&format!("event-{}", event.label.replace(' ', "-")), &[])
    } else if event.stage && event.label.starts_with(|c: char| c.is_ascii_digit()) {
        say!(language, "event-stage", label = event.label)
    } else {
        event.label.to_string()
    }
}

impl View<'_> {
    pub fn event_name(&self, id: EventId) -> String {
        event_name(self.pool.rules().event(id), self.language)
    }

    /// The stakes and the prizes, ending with the most that anyone can lose.
    pub fn bets(&self) -> Vec<String> {
        let (rules, language, players) = (self.pool.rules(), self.language, self.pool.setup.players.len());
        if !self.books.has_money {
            return vec![say!(language, "rules-no-money")];
        }
        let purses = rules.purses(players);
        let mut lines = Vec::new();
        if rules.buy_in.is_positive() {
            let pot = self.money(rules.buy_in.times(players));
            lines.push(say!(language, "rules-buy-in", amount = self.money(rules.buy_in), pot = pot));
        }
        let events: Vec<(&Event, &Vec<Purse>)> = rules.events.iter().zip(&purses.events).collect();
        for alike in events.chunk_by(|(a, one), (b, other)| a.stage && b.stage && one == other) {
            let (event, purses) = alike[0];
            let name = match alike.len() {
                1 => event_name(event, language),
                count => say!(language, "rules-stages", count = count),
            };
            for (place, purse) in (1_usize..).zip(purses).filter(|(_, purse)| **purse != Purse::default()) {
                lines.push(self.prize(&self.placed(&name, place, purses.len()), *purse));
            }
        }
        if rules.charity.is_some() {
            lines.push(say!(
                language,
                "rules-charity",
                amount = self.money(purses.charity),
                charity = self.charity()
            ));
        }
        if purses.spare.is_positive() {
            lines.push(say!(language, "rules-spare", amount = self.money(purses.spare)));
        }
        lines.extend(rules.banker.iter().map(|banker| say!(language, "rules-banker", banker = banker)));
        lines.push(say!(language, "rules-worst-loss", amount = self.money(rules.worst_loss())));
        lines
    }

    /// `Overall, 2nd`, or just the event where it has one place.
    pub(super) fn placed(&self, event: &str, place: usize, places: usize) -> String {
        match places {
            1 => event.to_owned(),
            _ => say!(
                self.language,
                "event-place",
                event = event,
                place = say!(self.language, "place", place = place)
            ),
        }
    }

    fn prize(&self, event: &str, purse: Purse) -> String {
        let (each, pot) = (self.money(purse.each_pays), self.money(purse.pot));
        match (purse.each_pays.is_zero(), purse.pot.is_zero()) {
            (false, true) => say!(self.language, "rules-each-pays", event = event, each = each),
            (true, _) => say!(self.language, "rules-from-pot", event = event, pot = pot),
            (false, false) => {
                say!(self.language, "rules-each-and-pot", event = event, each = each, pot = pot)
            }
        }
    }

    /// What happens in each case on which groups differ.
    pub fn choices(&self) -> Vec<String> {
        let rules = self.pool.rules();
        let applies = |key: &str| match key {
            "no_winner" => rules.events.iter().any(|event| event.stage),
            "team_wins" => self.pool.setup.entrants.iter().any(|entrant| entrant.team.is_some()),
            _ => true,
        };
        let choices = rules.when.all().into_iter().filter(|choice| applies(choice.key));
        choices.map(|choice| self.language.choice(choice.key, choice.word)).collect()
    }
}

impl Language {
    /// One word of a `[when]` choice, as a sentence.
    pub fn choice(self, key: &str, word: &str) -> String {
        self.say(&format!("when-{}-{word}", key.replace('_', "-")), &[])
    }
}
