//! Who can still win, and what each player needs.

use serde_json::{Value, json};

use super::View;
use crate::draw::PlayerId;
use crate::games::chances::{Assumption, Chances, Need, SAMPLES, SeatChance};
use crate::pool::Winner;
use crate::words::say;

#[derive(Clone, Copy)]
pub struct ChancesReport<'a> {
    pub view: &'a View<'a>,
    pub chances: &'a Chances,
}

impl<'a> ChancesReport<'a> {
    /// The likeliest first.
    pub fn seats(self) -> Vec<(PlayerId, &'a SeatChance)> {
        let mut seats: Vec<_> = self.view.pool.players().zip(&self.chances.seats).collect();
        seats.sort_by(|(_, one), (_, other)| {
            let by_chance = other.first.unwrap_or_default().total_cmp(&one.first.unwrap_or_default());
            by_chance.then((other.can_win, other.points).cmp(&(one.can_win, one.points)))
        });
        seats
    }

    /// What the figures are the chance of.
    pub fn heading(self) -> String {
        match self.is_of_holding() {
            true => say!(self.view.language, "chances-of-holding"),
            false => say!(self.view.language, "chances-of-first"),
        }
    }

    fn is_of_holding(self) -> bool {
        self.chances.seats.iter().any(|seat| seat.first.is_some() && seat.points.is_none())
            && !self.view.pool.starts_at_once()
    }

    /// `12%`. A chance is never rounded to none, nor to a certainty.
    pub fn percent(self, chance: f64) -> String {
        let (sign, percent) = match chance * 100.0 {
            percent if percent < 1.0 => ("<", 1),
            percent if percent > 99.0 && (percent < 100.0 - 1e-9 || !self.chances.is_exact) => (">", 99),
            percent => ("", percent.round() as u32),
        };
        say!(self.view.language, "chances-percent", percent = format!("{sign}{percent}"))
    }

    /// A seat's chance, or else whether it has any.
    pub fn figure(self, seat: &SeatChance) -> String {
        let language = self.view.language;
        match (seat.can_win, seat.first) {
            (true, Some(first)) => self.percent(first),
            (true, None) => say!(language, "chances-can-win"),
            // Other prizes, or the table of points, may still be open to them.
            (false, _) if self.is_of_holding() => say!(language, "chances-percent", percent = "0"),
            (false, _) => say!(language, "chances-cannot-win"),
        }
    }

    pub fn need(self, need: &Need) -> String {
        let [winner, loser] = [&need.winner, &need.loser].map(|team| self.view.team(team));
        say!(
            self.view.language,
            "chances-need",
            winner = winner,
            loser = loser,
            chance = self.percent(need.first)
        )
    }

    /// What was supposed, and what was assumed.
    pub fn assumptions(self) -> Vec<String> {
        let (language, chances) = (self.view.language, self.chances);
        let teams = language.and(chances.supposed.iter().map(|team| self.view.team(team)));
        let assumed = match chances.assumed {
            Assumption::Over => say!(language, "chances-over"),
            Assumption::EvenMatches => say!(language, "chances-even-matches"),
            Assumption::MatchesByOdds => say!(language, "chances-matches-by-odds"),
            Assumption::EqualEntrants => say!(language, "chances-equal-entrants"),
            Assumption::EntrantsByOdds => say!(language, "chances-entrants-by-odds"),
            Assumption::EqualPlayers => say!(language, "chances-equal-players"),
            Assumption::PointsOnOffer => say!(language, "chances-points-on-offer"),
            Assumption::Nothing => say!(language, "chances-nothing"),
        };
        let lines = [
            chances.supposed.first().map(|_| say!(language, "chances-supposed", teams = teams)),
            Some(assumed),
            (!chances.is_exact).then(|| say!(language, "chances-sampled", count = SAMPLES)),
            chances.guesses_pairings.then(|| say!(language, "chances-pairings")),
            chances.leaves_out_questions.then(|| say!(language, "chances-questions")),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn json(self) -> Value {
        let (pool, chances) = (self.view.pool, self.chances);
        let label = |team: &Winner| pool.happened.label(team);
        let need =
            |it: &Need| json!({ "winner": label(&it.winner), "loser": label(&it.loser), "first": it.first });
        let players = self.seats().into_iter().map(|(id, seat)| {
            json!({
                "player": pool.player(id), "first": seat.first, "can_win": seat.can_win, "points": seat.points,
                "most": seat.most, "needs": seat.needs.iter().map(need).collect::<Value>(),
            })
        });
        let next = chances
            .next
            .iter()
            .map(|(round, teams)| json!({ "round": round, "teams": teams.each_ref().map(label) }));
        self.view.json(json!({
            "exact": chances.is_exact, "assumed": chances.assumed, "text": self.assumptions(),
            "if": chances.supposed.iter().map(label).collect::<Value>(),
            "next": next.collect::<Value>(), "players": players.collect::<Value>(),
        }))
    }
}
