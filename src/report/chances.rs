//! Who can still win, and what each player needs.

use serde_json::{Value, json};

use super::columns::{ColumnWeight, TableColumn};
use super::{Standing, View};
use crate::draw::PlayerId;
use crate::games::chances::{Assumption, Chances, HelpfulResult, SAMPLES, SeatChance};
use crate::pool::Winner;
use crate::words::{isolated, say};

/// The players whom a message for the chat names.
const NAMED: usize = 5;

#[derive(Clone, Copy)]
pub struct ChancesReport<'a> {
    pub view: &'a View<'a>,
    pub chances: &'a Chances,
}

impl<'a> ChancesReport<'a> {
    /// None where the figures would tell nothing: the pool is over, all have the same, they would ignore a league's
    /// table, or in a race of stages they would only count each player's riders.
    pub fn telling(view: &'a View<'a>) -> Option<Self> {
        let chances = Chances::now(view.pool, &view.books).ok()?;
        let differ = chances.seats.array_windows().any(|[one, next]| {
            one.can_win != next.can_win
                || (one.first.unwrap_or_default() - next.first.unwrap_or_default()).abs() > 1e-9
        });
        let is_telling = match chances.assumed {
            Assumption::Over => false,
            Assumption::EqualEntrants | Assumption::EntrantsByOdds
                if view.pool.happened.cup.is_league() && view.pool.has_results() =>
            {
                false
            }
            Assumption::EqualEntrants => differ && view.pool.rules().stages().next().is_none(),
            Assumption::EvenMatches | Assumption::MatchesByOdds if !view.pool.starts_at_once() => true,
            _ => differ,
        };
        is_telling.then_some(Self { view, chances })
    }

    /// For the table, in which a row may stand for several seats. Without figures it marks who cannot win.
    pub fn column(self) -> TableColumn<'a> {
        let heading = match self.is_of_holding() && self.view.has_points() {
            true => say!(self.view.language, "chances-column-holding"),
            false => say!(self.view.language, "column-chance"),
        };
        let cell = move |row: &Standing| match self.of_row(row) {
            SeatChance { first: None, can_win: true, .. } => String::new(),
            SeatChance { can_win: false, .. } if self.is_of_holding() => String::new(),
            seat => self.figure(&seat),
        };
        TableColumn::new(heading, ColumnWeight::Minor, cell)
    }

    /// With the needs of its first seat, if it has only one.
    pub fn of_row(self, row: &Standing) -> SeatChance {
        let both = |one: SeatChance, other: SeatChance| SeatChance {
            first: one.first.zip(other.first).map(|(one, other)| one + other),
            can_win: one.can_win || other.can_win,
            ..SeatChance::default()
        };
        row.seats().map(|seat| self.chances.seats[seat.0].clone()).reduce(both).unwrap_or_default()
    }

    /// The favourites, and what that assumes. Nothing where there are no figures.
    pub fn chat_lines(self, table: &[Standing]) -> Vec<String> {
        let figures =
            table.iter().filter_map(|row| Some((row.player, self.of_row(row).first.filter(|it| *it > 0.0)?)));
        let mut best: Vec<_> = figures.collect();
        best.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let named = best
            .iter()
            .take(NAMED)
            .map(|(player, first)| format!("{} {}", isolated(player), self.percent(*first)));
        let named: Vec<String> = named.chain((best.len() > NAMED).then(|| "…".to_owned())).collect();
        match named.is_empty() {
            true => Vec::new(),
            false => vec![format!("{}: {}", self.heading(), named.join(", ")), self.assumed()],
        }
    }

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
        self.chances.seats.first().is_some_and(|seat| seat.first.is_some() && seat.points.is_none())
            && !self.view.pool.starts_at_once()
    }

    /// `12%`. A chance is never rounded to none, nor to a certainty.
    pub fn percent(self, chance: f64) -> String {
        let is_certain = chance > 1.0 - 1e-9 && self.chances.is_exact;
        match chance {
            ..0.001 => format!("<{}", self.view.chance(0.001)),
            0.99.. if !is_certain => format!(">{}", self.view.chance(0.99)),
            _ => self.view.chance(chance),
        }
    }

    /// A seat's chance, or else whether it has any.
    pub fn figure(self, seat: &SeatChance) -> String {
        let language = self.view.language;
        match (seat.can_win, seat.first) {
            (true, Some(first)) => self.percent(first),
            (true, None) => say!(language, "chances-can-win"),
            // Other prizes, or the table of points, may still be open to them.
            (false, _) if self.is_of_holding() => "0%".to_owned(),
            (false, _) => say!(language, "chances-cannot-win"),
        }
    }

    pub fn need(self, need: &HelpfulResult) -> String {
        let [winner, loser] = [&need.winner, &need.loser].map(|team| self.view.team(team));
        say!(
            self.view.language,
            "chances-need",
            winner = winner,
            loser = loser,
            chance = self.percent(need.first)
        )
    }

    pub fn assumed(self) -> String {
        let language = self.view.language;
        match self.chances.assumed {
            Assumption::Over => say!(language, "chances-over"),
            Assumption::EvenMatches => say!(language, "chances-even-matches"),
            Assumption::MatchesByOdds => say!(language, "chances-matches-by-odds"),
            Assumption::EqualEntrants => say!(language, "chances-equal-entrants"),
            Assumption::EntrantsByOdds => say!(language, "chances-entrants-by-odds"),
            Assumption::EqualPlayers => say!(language, "chances-equal-players"),
            Assumption::PointsOnOffer => say!(language, "chances-points-on-offer"),
            Assumption::Nothing => say!(language, "chances-nothing"),
        }
    }

    /// What was supposed, and what was assumed.
    pub fn assumptions(self) -> Vec<String> {
        let (language, chances) = (self.view.language, self.chances);
        let teams = language.and(chances.supposed.iter().map(|team| self.view.team(team)));
        let lines = [
            chances.supposed.first().map(|_| say!(language, "chances-supposed", teams = teams)),
            Some(self.assumed()),
            (!chances.is_exact).then(|| say!(language, "chances-sampled", count = SAMPLES)),
            chances.guesses_pairings.then(|| say!(language, "chances-pairings")),
            chances.leaves_out_questions.then(|| say!(language, "chances-questions")),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn json(self) -> Value {
        let (pool, chances) = (self.view.pool, self.chances);
        let label = |team: &Winner| pool.happened.label(team);
        let need = |it: &HelpfulResult| json!({ "winner": label(&it.winner), "loser": label(&it.loser), "first": it.first });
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
