//! Why a file was refused.

use std::fmt;

use derive_more::From;
use serde::{Serialize, Serializer};

use zozketa_core::draw::Bib;
use zozketa_core::name::{NameError, excerpt};

/// How many bad rows a message lists.
const LISTED: usize = 30;

/// Why a file cannot be read. A `field` is the word that `--column` takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum ImportError {
    ListFileEmpty,
    ListFileTooBig {
        megabytes: usize,
    },
    ListFileNotText,
    ListFileIsWebPage,
    ListTooManyRows {
        limit: usize,
    },
    ListTooManyCells,
    ListTooMuchText,
    ListTooManyKeys {
        limit: usize,
    },
    ListTooManyLists {
        limit: usize,
    },
    ListNestedTooDeep {
        limit: usize,
    },
    ListTooManyEntrants {
        limit: usize,
    },
    ListTooManyPlayers {
        limit: usize,
    },
    ListTooManySeats {
        limit: usize,
    },
    ListHasNoRows,
    ListWithoutRounds,
    ListBrokenJson {
        line: usize,
        column: usize,
    },
    ListBrokenYaml {
        line: usize,
    },
    ListUnclosedQuote {
        line: usize,
    },
    ListBlocksUnclear {
        line: usize,
        text: String,
    },
    ListOfSeveralEvents {
        events: Vec<String>,
    },
    ListOfOtherEvent {
        found: String,
        list: Option<ColumnOrList>,
    },
    ListUnclear {
        candidates: Vec<ColumnOrList>,
    },
    ListUnknown {
        wanted: String,
        lists: Vec<ColumnOrList>,
    },
    ListIsAlone {
        wanted: String,
    },
    ListHidesRows {
        count: usize,
        line: usize,
        text: String,
    },
    ListOrderUnclear {
        line: usize,
        text: String,
    },
    ListBadRows {
        count: usize,
        rows: Vec<BadRow>,
        more: usize,
    },
    WorkbookUnreadable,
    WorkbookLocked,
    WorkbookTooBig {
        megabytes: usize,
    },
    ColumnChoiceMalformed {
        text: String,
        candidates: Vec<&'static str>,
    },
    ColumnChosenTwice {
        field: &'static str,
    },
    ColumnUnknown {
        field: &'static str,
        wanted: String,
        columns: Vec<ColumnOrList>,
    },
    ColumnMissing {
        field: &'static str,
        columns: Vec<ColumnOrList>,
    },
    ColumnUnclear {
        field: &'static str,
        candidates: Vec<ColumnOrList>,
    },
    ColumnUncalculated {
        field: &'static str,
        column: ColumnOrList,
    },
    ColumnMayBeBib {
        candidates: Vec<ColumnOrList>,
    },
    ColumnMayBeSeats {
        candidates: Vec<ColumnOrList>,
    },
    ColumnOddsUnclear {
        column: ColumnOrList,
    },
    ColumnWithoutOdds {
        column: ColumnOrList,
    },
    ColumnMayRank {
        candidates: Vec<ColumnOrList>,
    },
    ColumnOfOtherEvent {
        candidates: Vec<ColumnOrList>,
    },
    ColumnRankOrBib {
        column: ColumnOrList,
    },
    ColumnsOfNamesUnclear {
        candidates: Vec<ColumnOrList>,
    },
    FileWithoutMatches,
    FileWithoutResults,
    FileIsErrorReply {
        text: String,
    },
    FileCutOff,
    FixturesWithoutTeams,
    FixturesRoundUnknown {
        text: String,
        #[serde(skip)]
        can_wait: bool,
    },
    #[serde(untagged)]
    Shape(Misfit),
    #[serde(untagged)]
    Score(RowFault),
}

/// Why fixtures do not look like one tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "a variant's name is its code")]
pub enum Misfit {
    ShapeSeveralSeasons { seasons: Vec<String> },
    ShapeNamelessPlace { line: usize },
    ShapeTwoGroups { team: String, line: usize },
    ShapeFewMatches { team: String, count: usize, most: usize },
    ShapeGroupTooBig { group: String, teams: Vec<String> },
    ShapeRoundTooBig { round: String, count: usize, teams: usize },
    ShapeTeamFromNowhere { team: String, round: String },
    ShapeTwiceAtOnce { team: String, first: usize, line: usize },
}

/// A column or a list that could be meant. A message shows it as `2 "Naam"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnOrList {
    /// From 1.
    pub position: usize,
    pub name: String,
}

impl ColumnOrList {
    pub(super) fn new(index: usize, name: &str) -> Self {
        Self { position: index + 1, name: excerpt(name) }
    }
}

impl fmt::Display for ColumnOrList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name.as_str() {
            "" => write!(f, "{}", self.position),
            name => write!(f, "{} \"{name}\"", self.position),
        }
    }
}

impl Serialize for ColumnOrList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A row that cannot be read, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename = "list-bad-row")]
pub struct BadRow {
    pub line: usize,
    pub fault: RowFault,
}

/// What is wrong with one row. `first` is the line of the row that it clashes with.
#[derive(Clone, Debug, PartialEq, Eq, From, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum RowFault {
    RowBadNumber {
        text: String,
    },
    RowBadTier {
        text: String,
    },
    RowBadPlace {
        text: String,
    },
    RowBadOdds {
        text: String,
    },
    RowOddsAreDate {
        text: String,
    },
    RowOddsUnclear {
        text: String,
    },
    RowOddsNotLast {
        text: String,
    },
    RowBadSeats {
        text: String,
    },
    RowSeatsDiffer {
        column: usize,
        name: usize,
    },
    RowBadName {
        text: String,
    },
    RowWithoutNumber {
        text: String,
    },
    RowWithoutName {
        text: String,
    },
    RowWithoutPlace {
        text: String,
    },
    RowWithoutEvent {
        text: String,
    },
    RowWithoutPlayer {
        text: String,
    },
    RowTooWide {
        text: String,
    },
    RowRepeatsNumber {
        number: Bib,
        first: usize,
    },
    RowRepeatsEntrant {
        name: String,
        first: usize,
    },
    RowRepeatsPlace {
        place: u32,
        first: usize,
    },
    RowBadStrokes {
        text: String,
    },
    RowBadScore {
        text: String,
    },
    RowScoreIsDate {
        text: String,
    },
    RowLevelShootOut {
        text: String,
    },
    RowScoresDisagree {
        text: String,
    },
    RowWinnerNotPlaying {
        text: String,
    },
    RowUnknownStatus {
        text: String,
    },
    RowWithoutTeam {
        text: String,
    },
    RowPlaysItself {
        text: String,
    },
    RowNotOfSource {
        text: String,
    },
    RowBadJoker {
        text: String,
    },
    RowNotPrediction {
        text: String,
    },
    RowNotMatch {
        text: String,
    },
    #[serde(untagged)]
    #[from]
    Name(NameError),
}

/// Gathers every bad row of a file, so that all can be mended at once.
#[derive(Default)]
pub(super) struct Faults(Vec<BadRow>);

impl Faults {
    pub fn add(&mut self, line: usize, fault: RowFault) {
        self.0.push(BadRow { line, fault });
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The value, or nothing once its fault is noted.
    pub fn keep<T>(&mut self, line: usize, read: Result<T, impl Into<RowFault>>) -> Option<T> {
        read.map_err(|fault| self.add(line, fault.into())).ok()
    }

    /// The rows, if none was bad and there are any.
    pub fn finish<T>(self, rows: Vec<T>) -> Result<Vec<T>, ImportError> {
        self.check()?;
        if rows.is_empty() {
            return Err(ImportError::ListHasNoRows);
        }
        Ok(rows)
    }

    pub fn check(self) -> Result<(), ImportError> {
        let mut rows = self.0;
        if rows.is_empty() {
            return Ok(());
        }
        rows.sort_by_key(|row| row.line);
        rows.dedup_by_key(|row| row.line);
        let count = rows.len();
        rows.truncate(LISTED);
        Err(ImportError::ListBadRows { count, more: count - rows.len(), rows })
    }
}
