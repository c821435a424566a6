//! Reads a TOML rules file, as docs/games.md describes it.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::RulesFaults;
use super::{
    EventDraft, MatchPoints, MatchesDraft, PicksDraft, Prizes, RawValue, RulesDraft, RulesError, TableDraft,
    When,
};
use crate::games::strokes::StrokesDraft;
use crate::limits;
use crate::name::excerpt;
use crate::pool::cup::CupRound;

const FORMATS: [&str; 3] = ["1", "2", "3"];
const KEYS: [&str; 20] = [
    "format",
    "currency",
    "stake",
    "buy_in",
    "buy_in_per",
    "charity",
    "charity_name",
    "banker",
    "picks",
    "stages",
    "daily",
    "event",
    "matches",
    "predict",
    "bracket",
    "survivor",
    "strokes",
    "question",
    "table",
    "when",
];
const PICKS_KEYS: [&str; 6] = ["count", "reserves", "per_team", "per_tier", "budget", "joker"];
const STROKES_KEYS: [&str; 5] = ["par", "rounds", "best", "best_of", "missed_round"];
const STAGE_KEYS: [&str; 8] =
    ["count", "labels", "team_time_trials", "each_pays", "pot", "places", "points", "team_points"];
/// A daily has all but the last.
const EVENT_KEYS: [&str; 8] = ["name", "teams", "last_place", "each_pays", "pot", "places", "points", "from"];
const MATCHES_KEYS: [&str; 6] = ["win", "draw", "goal", "clean_sheet", "shoot_out", "reach"];
const TABLE_KEYS: [&str; 7] =
    ["order", "ties", "pot", "each_pays", "stage_pot", "stage_each_pays", "last_pot"];
/// Words, marks and spaces. The parser needs up to 700 bytes for each, and a long real file has 2,000.
const TOKENS: usize = 150_000;

type Value<'a> = Spanned<DeValue<'a>>;
pub(super) type Located<'t, 'i> = (&'t DeTable<'i>, Range<usize>);

impl RulesDraft {
    /// An unknown key is a fault, because a misspelt prize must not vanish.
    pub fn parse(source: &str) -> Result<Self, RulesError> {
        if source.len() > limits::RULES_BYTES {
            return Err(RulesError::RulesTooLong);
        }
        // Phones and word processors put in their own spaces and quotes, which TOML does not know.
        let plain = source.replace('\u{a0}', " ").replace(['“', '”'], "\"");
        let is_too_long = |text: &str| toml_parser::Source::new(text).lex().nth(TOKENS).is_some();
        if is_too_long(source) || plain != source && is_too_long(&plain) {
            return Err(RulesError::RulesTooLong);
        }
        let source = if DeTable::parse(source).is_ok() { source } else { &plain };
        let line_ends = source.match_indices('\n').map(|(at, _)| at).collect();
        let mut file = File { source, line_ends, faults: RulesFaults::default() };
        let draft = match DeTable::parse(source) {
            Ok(table) => file.draft(table.get_ref())?,
            Err(fault) => {
                let line = file.line(fault.span().unwrap_or_default());
                let text = excerpt(source.lines().nth(line - 1).unwrap_or_default().trim());
                file.faults.add(Some(line), RulesError::RulesSyntax { text });
                Self::default()
            }
        };
        file.faults.finish().map(|()| draft)
    }
}

pub(super) struct File<'a> {
    source: &'a str,
    line_ends: Vec<usize>,
    faults: RulesFaults,
}

impl File<'_> {
    fn draft(&mut self, table: &DeTable) -> Result<RulesDraft, RulesError> {
        if let Some(format) =
            self.value(table, "format").filter(|format| !FORMATS.contains(&format.text.as_str()))
        {
            return Err(RulesError::NewerRules { format: excerpt(&format.text) });
        }
        self.only(table, &KEYS);
        let mut draft = RulesDraft {
            currency: self.value(table, "currency"),
            stake: self.value(table, "stake"),
            buy_in: self.value(table, "buy_in"),
            buy_in_per: self.value(table, "buy_in_per"),
            charity: self.value(table, "charity"),
            charity_name: self.value(table, "charity_name"),
            banker: self.value(table, "banker"),
            ..RulesDraft::default()
        };
        if let Some(stages) = self.table(table, "stages") {
            self.only(stages, &STAGE_KEYS);
            draft.stages = self.stages(stages);
            draft.team_stages = self.list(stages, "team_time_trials");
            draft.stage_prizes = self.prizes(stages);
            draft.team_points = self.list(stages, "team_points");
        }
        (draft.dailies, draft.events) = (self.events(table, "daily"), self.events(table, "event"));
        let line = table.get("picks").map(|picks| self.line(picks.span()));
        draft.picks = self.table(table, "picks").map(|picks| self.picks(picks, line));
        draft.table = self.table(table, "table").map(|table| self.players_table(table));
        draft.matches = self.table(table, "matches").map(|matches| self.matches(matches));
        draft.predict = self.table(table, "predict").map(|predict| self.predict(predict));
        draft.bracket = self.table(table, "bracket").map(|bracket| self.bracket(bracket));
        draft.survivor = self.table(table, "survivor").map(|survivor| self.survivor(survivor));
        draft.strokes = self.table(table, "strokes").map(|strokes| self.strokes(strokes));
        draft.questions =
            self.tables(table, "question").into_iter().filter_map(|it| self.question(it)).collect();
        if let Some(when) = self.table(table, "when") {
            draft.when = self.choices(when);
        }
        Ok(draft)
    }

    fn stages(&mut self, table: &DeTable) -> Option<RawValue> {
        let (count, labels) = (self.value(table, "count"), self.list(table, "labels"));
        match (count, labels.first()) {
            (Some(count), None) => Some(count),
            (None, Some(first)) => {
                let text = labels.iter().flat_map(|label| [label.text.as_str(), ","]).collect();
                Some(RawValue { text, line: first.line })
            }
            (count, _) => {
                let first = table.keys().map(|key| self.line(key.span())).min();
                self.faults
                    .add(count.and_then(|count| count.line).or(first), RulesError::StagesCountAndLabels);
                None
            }
        }
    }

    fn picks(&mut self, table: &DeTable, line: Option<usize>) -> PicksDraft {
        self.only(table, &PICKS_KEYS);
        PicksDraft {
            line,
            count: self.value(table, "count"),
            reserves: self.value(table, "reserves"),
            per_team: self.value(table, "per_team"),
            per_tier: self.list(table, "per_tier"),
            budget: self.value(table, "budget"),
            joker: self.value(table, "joker"),
        }
    }

    fn strokes(&mut self, table: &DeTable) -> StrokesDraft {
        self.only(table, &STROKES_KEYS);
        let [par, rounds, best, best_of, missed_round] = STROKES_KEYS.map(|key| self.value(table, key));
        StrokesDraft { par, rounds, best, best_of, missed_round }
    }

    fn matches(&mut self, table: &DeTable) -> MatchesDraft {
        self.only(table, &MATCHES_KEYS);
        let [win, draw, goal, clean_sheet, shoot_out] =
            ["win", "draw", "goal", "clean_sheet", "shoot_out"].map(|key| self.value(table, key));
        let mut draft = MatchesDraft { win, draw, goal, clean_sheet, shoot_out, ..MatchesDraft::default() };
        if let Some(reach) = self.table(table, "reach") {
            self.only(reach, &[&MatchPoints::ROUNDS.map(CupRound::word)[..], &["champion"]].concat());
            let rounds = MatchPoints::ROUNDS.into_iter();
            draft.reach =
                rounds.filter_map(|round| Some((round, self.value(reach, round.word())?))).collect();
            draft.champion = self.value(reach, "champion");
        }
        draft
    }

    fn players_table(&mut self, table: &DeTable) -> TableDraft {
        self.only(table, &TABLE_KEYS);
        let (each_pays, pot) = (self.list(table, "stage_each_pays"), self.list(table, "stage_pot"));
        TableDraft {
            order: self.value(table, "order"),
            ties: self.value(table, "ties"),
            prizes: self.prizes(table),
            stage_prizes: Prizes { each_pays, pot, ..Prizes::default() },
            last_prizes: Prizes { pot: self.list(table, "last_pot"), ..Prizes::default() },
        }
    }

    /// Those of a `[[key]]`, each with its place in the file.
    pub(super) fn tables<'t, 'i>(
        &mut self,
        parent: &'t DeTable<'i>,
        key: &'static str,
    ) -> Vec<Located<'t, 'i>> {
        let Some(value) = parent.get(key) else { return Vec::new() };
        let items = value.get_ref().as_array().map(|items| items.iter());
        let tables =
            items.and_then(|items| items.map(|it| Some((it.get_ref().as_table()?, it.span()))).collect());
        tables.unwrap_or_else(|| {
            self.fault(value.span(), RulesError::NeedsDoubleBrackets { key });
            Vec::new()
        })
    }

    fn events(&mut self, table: &DeTable, key: &'static str) -> Vec<EventDraft> {
        self.tables(table, key).into_iter().filter_map(|event| self.event(key, event)).collect()
    }

    fn event(&mut self, key: &'static str, (table, span): Located) -> Option<EventDraft> {
        self.only(table, &EVENT_KEYS[..EVENT_KEYS.len() - usize::from(key == "daily")]);
        if !table.contains_key("name") {
            self.fault(span, RulesError::EventWithoutName);
        }
        let (teams, last_place) = (self.flag(table, "teams"), self.flag(table, "last_place"));
        let (from, prizes) = (self.value(table, "from"), self.prizes(table));
        Some(EventDraft { teams, last_place, from, prizes, name: self.value(table, "name")? })
    }

    fn prizes(&mut self, table: &DeTable) -> Prizes {
        let places = self.value(table, "places");
        Prizes {
            each_pays: self.list(table, "each_pays"),
            pot: self.list(table, "pot"),
            points: self.list(table, "points"),
            places,
        }
    }

    fn choices(&mut self, table: &DeTable) -> When {
        let mut choices = When::default();
        let all = choices.all();
        self.only(table, &all.iter().map(|choice| choice.key).collect::<Vec<&str>>());
        for choice in all {
            if let Some(word) =
                self.value(table, choice.key).filter(|word| !choices.set(choice.key, &word.text))
            {
                let (key, text) = (choice.key.to_owned(), excerpt(&word.text));
                self.faults.add(
                    word.line,
                    RulesError::UnknownChoice { key, text, candidates: choice.words.to_vec() },
                );
            }
        }
        choices
    }

    pub(super) fn only(&mut self, table: &DeTable, known: &[&'static str]) {
        for key in table.keys().filter(|key| !known.contains(&key.get_ref().as_ref())) {
            self.fault(
                key.span(),
                RulesError::UnknownRule { key: excerpt(key.get_ref()), candidates: known.to_vec() },
            );
        }
    }

    pub(super) fn table<'t, 'i>(&mut self, parent: &'t DeTable<'i>, key: &str) -> Option<&'t DeTable<'i>> {
        let value = parent.get(key)?;
        let table = value.get_ref().as_table();
        if table.is_none() {
            self.fault(value.span(), RulesError::RuleNeedsTable { key: key.to_owned() });
        }
        table
    }

    fn flag(&mut self, table: &DeTable, key: &str) -> bool {
        table.get(key).is_some_and(|value| {
            value.get_ref().as_bool().unwrap_or_else(|| {
                self.fault(value.span(), RulesError::RuleNeedsFlag { key: key.to_owned() });
                false
            })
        })
    }

    /// One value stands for a list of one.
    pub(super) fn list(&mut self, table: &DeTable, key: &str) -> Vec<RawValue> {
        match table.get(key).and_then(|value| value.get_ref().as_array()) {
            Some(items) => items.iter().filter_map(|item| self.written(key, item)).collect(),
            None => self.value(table, key).into_iter().collect(),
        }
    }

    pub(super) fn value(&mut self, table: &DeTable, key: &str) -> Option<RawValue> {
        self.written(key, table.get(key)?)
    }

    /// A number is taken as its characters, so that no amount passes through a float.
    fn written(&mut self, key: &str, value: &Value) -> Option<RawValue> {
        let text = match value.get_ref() {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(_) | DeValue::Float(_) | DeValue::Datetime(_) => {
                self.source.get(value.span())?.replace('_', "")
            }
            _ => {
                self.fault(value.span(), RulesError::RuleNeedsValue { key: key.to_owned() });
                return None;
            }
        };
        Some(RawValue { text, line: Some(self.line(value.span())) })
    }

    pub(super) fn fault(&mut self, span: Range<usize>, fault: RulesError) {
        self.faults.add(Some(self.line(span)), fault);
    }

    fn line(&self, span: Range<usize>) -> usize {
        self.line_ends.partition_point(|end| *end < span.start) + 1
    }
}
