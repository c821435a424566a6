//! Prizes that follow from the matches: the figure that wins each, who leads it, and why it waits.

use crate::pool::books::{Contest, Status};
use crate::pool::cup::{Race, RaceFigure};
use crate::pool::rules::{EventId, Measure};
use crate::pool::{By, Winner};
use crate::report::events::PlaceReport;
use crate::report::{EventReport, View};
use crate::words::{isolated, say};

/// The most teams that are named as level in the lead.
const LEVEL: usize = 4;

impl View<'_> {
    /// None for an event that does not follow from the matches, or that has another's result.
    pub(in crate::report) fn race(&self, id: EventId) -> Option<&Race> {
        let (pool, rules) = (self.pool, self.pool.rules());
        rules.event(id).from?;
        let race = |id: EventId| {
            let race = pool.happened.cup.race(rules, rules.event(id)).filter(|_| pool.is_under_way())?;
            let agrees = |first: &Vec<Winner>| {
                race.ranking.first().is_some_and(|level| level.iter().map(|(team, _)| team).eq(first))
            };
            let result = pool.happened.results.get(&id).filter(|result| result.by != By::Matches);
            result.is_none_or(|result| result.outcome.groups().first().is_some_and(agrees)).then_some(race)
        };
        self.races.get_or_init(|| rules.event_ids().map(race).collect())[id.0].as_ref()
    }

    pub(in crate::report) fn figure_of(&self, id: EventId, team: &Winner) -> Option<&RaceFigure> {
        self.race(id)?.ranking.iter().flatten().find(|(ranked, _)| ranked == team).map(|(_, figure)| figure)
    }

    /// `11 conceded`.
    pub(in crate::report) fn race_figure(&self, figure: &RaceFigure) -> Option<String> {
        let language = self.language;
        Some(match figure {
            RaceFigure::Place => return None,
            RaceFigure::Group(record) => say!(
                language,
                "figure-group",
                points = record.points(),
                goals = format!("{}-{}", record.scored, record.conceded)
            ),
            RaceFigure::Scored(goals) => say!(language, "figure-scored", goals = goals),
            RaceFigure::Conceded(goals) => say!(language, "figure-conceded", goals = goals),
            RaceFigure::Defeat { scored, conceded, by } => {
                say!(
                    language,
                    "figure-defeat",
                    score = format!("{scored}-{conceded}"),
                    team = self.language.winner(by, &self.pool.happened.label(by))
                )
            }
            RaceFigure::Scorer { name, goals } => {
                say!(language, "figure-scorer", scorer = name, goals = goals)
            }
            RaceFigure::Goal { scorer, minute } => {
                let minute = say!(language, "figure-minute", minute = minute.to_string());
                scorer
                    .as_ref()
                    .map_or_else(|| minute.clone(), |scorer| format!("{}, {minute}", isolated(scorer)))
            }
            RaceFigure::Points(points) => self.points(*points),
        })
    }

    /// `Costa Rica, 11 conceded`, where the matches gave a figure.
    pub(in crate::report) fn with_figure(&self, id: EventId, team: &Winner, who: String) -> String {
        match self.figure_of(id, team).and_then(|figure| self.race_figure(figure)) {
            Some(figure) => format!("{who}, {figure}"),
            None => who,
        }
    }

    /// Every event of a cup, won or not. The one that carries the match points is no prize.
    pub fn cup_prizes(&self) -> Vec<EventReport> {
        let rules = self.pool.rules();
        let is_shown = |id: &EventId| match rules.event(*id) {
            event if event.stage || event.daily => self.pool.happened.results.contains_key(id),
            event => event.from != Some(Measure::Matches),
        };
        let mut reports: Vec<EventReport> =
            rules.event_ids().filter(is_shown).map(|id| self.event(id)).collect();
        reports.extend(
            self.today().and_then(|today| self.day_prize(&today.day)).filter(|_| rules.predict.is_some()),
        );
        reports.extend(self.settled(Contest::Last));
        reports.extend(self.settled(Contest::Table).or_else(|| {
            let notes = vec![self.waiting_note(Contest::Table)?];
            Some(EventReport { name: self.contest_name(Contest::Table), places: Vec::new(), notes })
        }));
        reports
    }

    /// An open event's report gets its leaders, and any event's whatever should be known of the data.
    pub(in crate::report) fn add_race(&self, id: EventId, report: &mut EventReport) {
        let (language, is_to_come) = (self.language, self.books.event(id).status == Status::ToCome);
        if is_to_come && let Some(level) = self.race(id).and_then(|race| race.ranking.first()) {
            let leader = |(team, _): &(Winner, RaceFigure)| {
                let who = self.with_figure(id, team, self.team(team));
                self.held(who, self.pool.state().team_holders(team, None).into_iter())
            };
            let more =
                (level.len() > LEVEL).then(|| say!(language, "list-more", count = level.len() - LEVEL));
            let who: Vec<String> = level.iter().take(LEVEL).map(leader).chain(more).collect();
            let who = say!(language, "cup-leading", who = who.join(" = "));
            report.places.push(PlaceReport { place: String::new(), who, money: String::new(), brief: true });
            report.notes.clear();
        }
        report.notes.extend(self.race_note(id));
    }

    fn waiting_note(&self, contest: Contest) -> Option<String> {
        Some(say!(self.language, "cup-waits", why = self.language.explain(&self.hold_up(contest)?)))
    }

    /// Why a prize waits for the organiser or will have to, or what its winner was worked out without.
    pub fn race_note(&self, id: EventId) -> Option<String> {
        let (happened, language) = (&self.pool.happened, self.language);
        if let Some(why) = self.obstacle(id) {
            let later = || say!(language, "cup-will-wait", why = language.explain(&why));
            return Some(self.waiting_note(Contest::Event(id)).unwrap_or_else(later));
        }
        let counts_all =
            !matches!(self.pool.rules().event(id).from?, Measure::Finish | Measure::WorstGroupRecord);
        let is_worked_out =
            happened.results.get(&id)?.by == By::Matches && self.books.event(id).status != Status::Cancelled;
        let unplayed =
            happened.cup.games().filter(|game| game.played.is_none() && !game.is_cancelled()).count();
        (is_worked_out && counts_all && unplayed > 0)
            .then(|| say!(language, "cup-unplayed", count = unplayed))
    }
}
