//! Golfers by round: one hand's card, or the whole field.

use serde::Serialize;

use super::{said, to_par};
use crate::draw::PlayerId;
use crate::games::Part;
use crate::games::strokes::{CardCell, RoundScore, Tournament};
use crate::pool::Winner;
use crate::pool::rules::{EventId, Points};
use crate::report::View;
use crate::words::say;

pub struct StrokesTable {
    pub rounds: Vec<EventId>,
    pub rows: Vec<StrokesRow>,
    /// A hand's, by round and then in all, with any joker or bonus.
    pub totals: Vec<Points>,
}

#[derive(Serialize)]
pub struct StrokesRow {
    /// In the field, of those who are still in.
    pub place: Option<usize>,
    /// With any reserve who took over.
    pub golfer: String,
    pub rounds: Vec<StrokesCell>,
    /// In a hand, with what missed rounds cost.
    pub to_par: Points,
    pub counts: bool,
    #[serde(skip)]
    pub holders: String,
}

#[derive(Serialize)]
pub struct StrokesCell {
    pub round: usize,
    pub score: Option<RoundScore>,
    /// None where there is nothing to add up.
    pub to_par: Option<Points>,
    pub counts: bool,
    #[serde(skip)]
    pub detail: String,
}

impl StrokesCell {
    fn new(view: &View, round: EventId, score: Option<RoundScore>, to_par: Option<Points>) -> Self {
        Self { round: round.0 + 1, score, to_par, counts: true, detail: said(view, score) }
    }

    pub fn figure(&self) -> String {
        self.to_par.map_or_else(|| "–".to_owned(), to_par)
    }

    pub fn is_missed(&self) -> bool {
        self.score.and_then(RoundScore::exit).is_some()
    }
}

/// Each golfer's place and total. Those who are out come last, with no place.
pub(super) fn ranked<'a>(
    view: &View,
    tournament: &Tournament<'a>,
) -> Vec<(Option<usize>, &'a Winner, Points)> {
    let standing = |who: &'a Winner| {
        let is_missed = |round: &EventId| tournament.score(who, *round).and_then(RoundScore::exit).is_some();
        let total: Points =
            tournament.rounds().filter(|it| !is_missed(it)).map(|it| tournament.to_par(who, it)).sum();
        let missed = tournament.rules.round_ids().filter(is_missed).count();
        (missed, total, view.pool.happened.label(who), who)
    };
    let mut field: Vec<_> = tournament.field().map(standing).collect();
    field.sort();
    let place = |total: Points| field.partition_point(|other| (other.0, other.1) < (0, total)) + 1;
    field
        .iter()
        .map(|(missed, total, _, who)| ((*missed == 0).then(|| place(*total)), *who, *total))
        .collect()
}

impl StrokesTable {
    fn begun<'a>(view: &View<'a>) -> Option<Tournament<'a>> {
        Tournament::of(view.pool.state()).filter(|tournament| tournament.rounds().next().is_some())
    }

    /// None until a round has begun.
    pub fn of_hand(view: &View, seat: PlayerId) -> Option<Self> {
        let (tournament, tally) = (Self::begun(view)?, view.books.tally.as_ref()?);
        let cell = |it: &CardCell| StrokesCell {
            counts: it.counts,
            ..StrokesCell::new(view, it.round, it.score, it.score.map(|_| it.to_par))
        };
        let row = |line: Vec<CardCell>| {
            let golfers = line.chunk_by(|one, next| one.golfer == next.golfer);
            let golfers: Vec<String> =
                golfers.map(|run| view.pool.entrant(run[0].golfer).to_string()).collect();
            StrokesRow {
                place: None,
                golfer: golfers.join(" → "),
                rounds: line.iter().map(cell).collect(),
                to_par: line.iter().map(|cell| cell.to_par).sum(),
                counts: line.iter().any(|cell| cell.counts),
                holders: String::new(),
            }
        };
        let parts = tally.by_part(view.pool.state(), seat);
        let sum =
            |id| parts.iter().find(|(part, _)| *part == Part::Event(id)).map_or(Points::ZERO, |it| it.1);
        Some(Self {
            rounds: tournament.rounds().collect(),
            rows: tournament.card(seat).into_iter().map(row).collect(),
            totals: tournament.rounds().map(sum).chain([tally.totals[seat.0]]).collect(),
        })
    }

    pub fn of_field(view: &View) -> Option<Self> {
        let (tournament, state) = (Self::begun(view)?, view.pool.state());
        let row = |(place, who, to_par): (Option<usize>, &Winner, Points)| {
            let cell = |round| {
                let score = tournament.score(who, round);
                let played = score.filter(|score| score.exit().is_none());
                StrokesCell::new(view, round, score, played.map(|_| tournament.to_par(who, round)))
            };
            StrokesRow {
                place,
                golfer: view.pool.happened.label(who),
                rounds: tournament.rounds().map(cell).collect(),
                to_par,
                counts: true,
                holders: view.first_players(&state.team_holders(who, None), 2),
            }
        };
        let rows = ranked(view, &tournament).into_iter().map(row).collect();
        Some(Self { rounds: tournament.rounds().collect(), rows, totals: Vec::new() })
    }

    /// What each round that a hand missed cost it.
    pub fn penalties(&self, view: &View) -> Option<String> {
        let par = i64::from(view.pool.rules().strokes.as_ref()?.par);
        let cost = |(at, id): (usize, &EventId)| {
            let cost = self.rows.iter().map(|row| &row.rounds[at]).find(|cell| cell.is_missed())?.to_par?;
            Some(say!(
                view.language,
                "golf-cost",
                round = id.0 + 1,
                strokes = par + cost.0,
                figure = to_par(cost)
            ))
        };
        let costs = view.language.and(self.rounds.iter().enumerate().filter_map(cost));
        (!costs.is_empty()).then(|| say!(view.language, "golf-costs", costs = costs))
    }

    pub fn headings(&self, view: &View) -> Vec<String> {
        let rounds = self.rounds.iter().map(|id| say!(view.language, "golf-round-short", round = id.0 + 1));
        rounds.chain([say!(view.language, "golf-total")]).collect()
    }

    /// For a terminal, with what does not count in brackets.
    pub fn cells(&self, view: &View) -> Vec<Vec<String>> {
        let shown = |text: String, counts: bool| if counts { text + " " } else { format!("({text})") };
        let row = |row: &StrokesRow| {
            let cells = row.rounds.iter().map(|cell| match cell.score {
                None | Some(RoundScore::Strokes(_)) => shown(cell.figure(), cell.counts),
                Some(_) => shown(format!("{} {}", cell.detail, cell.figure()), cell.counts),
            });
            let golfer = view.language.entrant(&row.golfer);
            [golfer].into_iter().chain(cells).chain([shown(to_par(row.to_par), row.counts)]).collect()
        };
        let headings = self.headings(view).into_iter().map(|heading| shown(heading, true));
        let totals = self.totals.iter().map(|total| shown(to_par(*total), true));
        let headings: Vec<String> = [String::new()].into_iter().chain(headings).collect();
        let totals: Vec<String> = [say!(view.language, "golf-counted")].into_iter().chain(totals).collect();
        [headings].into_iter().chain(self.rows.iter().map(row)).chain([totals]).collect()
    }
}
