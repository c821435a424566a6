//! The lists that one file offers, and the choice among them: the one that is named, or else a question.

use crate::import::cell::whole;
use crate::import::error::Candidate;
use crate::import::layout::Layout;
use crate::import::outcomes::{is_measure_header, is_place_header};
use crate::import::subject::{Class, FINISHES, STANDINGS, Subject};
use crate::import::table::{CELLS, COLUMNS, Origin, TEXT_BYTES, Table};
use crate::import::vocabulary::{Word, fold, word};
use crate::import::{Columns, ImportError, Kind};
use crate::limits;
use crate::name::excerpt;

const LISTS: usize = 2_000;
/// How many lists a message names.
const NAMED: usize = 60;

/// A sheet, a value in JSON, a page's table, or the lines under a heading.
#[derive(Default)]
pub struct List {
    /// As the user would look for it. The only list of a plain file has none.
    pub name: String,
    /// What the file says of it elsewhere, such as the stage that the whole file is about.
    pub context: String,
    pub hidden: bool,
    /// Only a winner or a podium, which a full list of the same result replaces.
    pub is_summary: bool,
    pub table: Table,
    /// Why it cannot be read, which matters only if it is chosen.
    pub fault: Option<ImportError>,
}

impl List {
    pub fn new(name: impl Into<String>, table: Result<Table, ImportError>) -> Self {
        let (table, fault) =
            table.map_or_else(|fault| (Table::default(), Some(fault)), |table| (table, None));
        Self { name: name.into(), table, fault, ..Self::default() }
    }

    pub fn subject(&self) -> Subject {
        let (mut own, around) = (Subject::of(&self.name), Subject::of(&self.context));
        own.class = own.class.or(around.class);
        if own.stage_label().is_none() {
            own.stage = around.stage.or(own.stage);
        }
        own
    }

    pub fn is_empty(&self) -> bool {
        self.table.is_empty() && self.fault.is_none()
    }

    pub fn into_table(mut self) -> Result<Table, ImportError> {
        self.table.name = Some(excerpt(&self.name)).filter(|name| !name.is_empty());
        self.fault.map_or(Ok(self.table), Err)
    }
}

/// A file's lists, which together may hold no more than one table could.
#[derive(Default)]
pub struct Lists {
    pub all: Vec<List>,
    /// The one stage that a file of results says it is about.
    pub stage: Option<String>,
    cells: usize,
    bytes: usize,
}

impl Lists {
    pub fn one(list: List) -> Self {
        Self { all: vec![list], ..Self::default() }
    }

    pub fn add(&mut self, list: List) -> Result<(), ImportError> {
        let (cells, bytes) = list.table.size();
        (self.cells, self.bytes) = (self.cells + cells, self.bytes + bytes);
        // A list that outgrew the limits has spent them, whether or not it is wanted.
        if list.fault == Some(ImportError::ListTooManyCells)
            || self.cells > limits::for_files(CELLS)
            || self.bytes > limits::for_files(TEXT_BYTES)
        {
            return Err(ImportError::ListTooManyCells);
        }
        if self.all.len() == LISTS {
            return Err(ImportError::ListTooManyLists { limit: LISTS });
        }
        self.all.push(list);
        Ok(())
    }

    pub fn choose(mut self, columns: &Columns, kind: Kind) -> Result<Table, ImportError> {
        let names: Vec<&str> = self.all.iter().map(|list| list.name.as_str()).collect();
        let chosen = match &columns.sheet {
            Some(wanted) => find(&names, wanted)?,
            None => match self.likeliest(columns, kind)?[..] {
                [] => return Err(ImportError::ListHasNoRows),
                [only] => only,
                ref several => return Err(unclear(&names, several.iter().copied())),
            },
        };
        self.all.swap_remove(chosen).into_table()
    }

    fn likeliest(&self, columns: &Columns, kind: Kind) -> Result<Vec<usize>, ImportError> {
        let lists = &self.all;
        let mut left: Vec<usize> = (0..lists.len()).collect();
        prefer(&mut left, |at| !lists[at].hidden && !lists[at].is_empty());
        left.retain(|at| !lists[*at].is_empty());
        if kind == Kind::Ranking {
            return self.likeliest_ranking(left, columns);
        }
        prefer(&mut left, |at| purpose(&lists[at].name) == Some(kind));
        prefer(&mut left, |at| {
            purpose(&lists[at].name).is_none() && word(&lists[at].name) != Some(Word::Other)
        });
        prefer(&mut left, |at| could_be_list(&lists[at], columns));
        Ok(left)
    }

    fn likeliest_ranking(&self, mut left: Vec<usize>, columns: &Columns) -> Result<Vec<usize>, ImportError> {
        let (lists, event) = (&self.all, &columns.event);
        let subjects: Vec<Subject> = lists.iter().map(List::subject).collect();
        let is_aside = |at: usize| subjects[at].is_aside() && event.words != subjects[at].words;
        prefer(&mut left, |at| !is_aside(at));
        let is_own = |at: usize| Subject::of(&lists[at].name).stage.is_some() || subjects[at].has(FINISHES);
        let surest = left.iter().filter_map(|at| subjects[*at].names(event)).max();
        if surest.is_some() {
            left.retain(|at| subjects[*at].names(event) == surest);
            if event.class.is_none() {
                prefer(&mut left, is_own);
            }
            prefer(&mut left, |at| !lists[at].is_summary);
            return Ok(left);
        }
        let is_result = |at: usize| {
            let subject = &subjects[at];
            subject.is_known() || subject.has(FINISHES) || subject.has(STANDINGS) || lists[at].is_summary
        };
        prefer(&mut left, |at| is_result(at) || could_be_list(&lists[at], columns));
        prefer(&mut left, |at| is_result(at) || may_rank(&lists[at], columns));
        prefer(&mut left, |at| {
            !matches!(purpose(&lists[at].name), Some(Kind::Entrants | Kind::Players))
                || has_order(&lists[at], columns)
        });
        // A cup's table is of teams and a league's of points, whichever prize it decides.
        let is_loose = |at: usize| {
            subjects[at].stage.is_none()
                && event.stage.is_none()
                && matches!(subjects[at].class, Some(Class::Teams | Class::Points))
        };
        let (others, mut open): (Vec<usize>, Vec<usize>) =
            left.iter().partition(|at| subjects[**at].contradicts(event));
        if let [only] = left[..] {
            let is_plain = lists[only].name.is_empty() && lists[only].context.is_empty();
            let is_overall = event.class == Some(Class::Overall) && !subjects[only].has(STANDINGS);
            if !is_plain && open.is_empty() && !(is_loose(only) && is_overall) {
                let found = excerpt(format!("{} {}", lists[only].context, lists[only].name).trim());
                return Err(ImportError::ListOfOtherEvent {
                    found,
                    list: Some(Candidate::new(only, &lists[only].name)),
                });
            }
            return Ok(left);
        }
        if event.class.is_none() && event.stage.is_some() {
            prefer(&mut open, |at| subjects[at].has(FINISHES));
            // Beside other classifications, bare "standings" are no stage's finish.
            open.retain(|at| subjects[*at].has(FINISHES) || !subjects[*at].has(STANDINGS));
        } else if event.class == Some(Class::Overall) {
            // Beside a mountains table, bare "results" may be only the day's.
            let is_stage_race = others.iter().any(|at| subjects[*at].class != Some(Class::Teams));
            open.retain(|at| !is_stage_race || subjects[*at].has(STANDINGS));
        } else if !others.is_empty() {
            open.clear();
        }
        if open.iter().any(|at| !lists[*at].is_summary && is_result(*at)) {
            open.retain(|at| !lists[*at].is_summary);
        }
        Ok(if open.is_empty() { left } else { open })
    }
}

/// Keeps those that pass a test, if any does.
fn prefer(left: &mut Vec<usize>, test: impl Fn(usize) -> bool) {
    if left.len() > 1 {
        let passed: Vec<usize> = left.iter().copied().filter(|at| test(*at)).collect();
        if !passed.is_empty() {
            *left = passed;
        }
    }
}

/// The list with a name, a position, or a name's last part.
pub fn find(names: &[&str], wanted: &str) -> Result<usize, ImportError> {
    let key = fold(wanted);
    let named = |same: &dyn Fn(&str) -> bool| (0..names.len()).filter(|at| same(names[*at])).collect();
    let position = whole(wanted).and_then(|at| (at as usize).checked_sub(1)).filter(|at| *at < names.len());
    let found: [Vec<usize>; 4] = [
        position.into_iter().collect(),
        named(&|name| name == wanted),
        named(&|name| !key.is_empty() && fold(name) == key),
        named(&|name| !key.is_empty() && name.split('.').any(|part| fold(part) == key)),
    ];
    match found.iter().map(Vec::as_slice).find(|found| !found.is_empty()) {
        Some([only]) => Ok(*only),
        Some(several) => Err(ImportError::ListUnknown {
            wanted: excerpt(wanted),
            lists: describe(names, several.iter().copied()),
        }),
        None if names == [""] => Err(ImportError::ListIsAlone { wanted: excerpt(wanted) }),
        None => {
            Err(ImportError::ListUnknown { wanted: excerpt(wanted), lists: describe(names, 0..names.len()) })
        }
    }
}

pub fn unclear(names: &[&str], among: impl Iterator<Item = usize>) -> ImportError {
    ImportError::ListUnclear { candidates: describe(names, among) }
}

fn describe(names: &[&str], among: impl Iterator<Item = usize>) -> Vec<Candidate> {
    among.take(NAMED).map(|at| Candidate::new(at, names[at])).collect()
}

/// A list without a header could still be the one, unless it is only a few notes.
fn could_be_list(list: &List, columns: &Columns) -> bool {
    list.fault.is_some()
        || list.table.is_data
        || list.table.lines().len() > 5
        || Layout::new(&list.table, columns).is_ok_and(|layout| layout.has_header())
}

/// Whether a header speaks of places, times or scores.
fn has_order(list: &List, columns: &Columns) -> bool {
    let ranks = |cell: &str| is_place_header(cell) || is_measure_header(cell);
    Layout::new(&list.table, columns)
        .is_ok_and(|layout| layout.header.is_some_and(|header| header.cells().take(COLUMNS).any(ranks)))
}

/// Records without any of those are about something else, while bare names may be in order.
fn may_rank(list: &List, columns: &Columns) -> bool {
    list.table.origin != Origin::Keyed || has_order(list, columns)
}

/// What a list's name says that it holds.
fn purpose(name: &str) -> Option<Kind> {
    let key = fold(name);
    let starts = |stems: &[&str]| stems.iter().any(|stem| key.starts_with(stem));
    match word(name) {
        Some(Word::Entrant | Word::Horse) => Some(Kind::Entrants),
        Some(Word::Player) => Some(Kind::Players),
        _ if starts(&["startli"]) => Some(Kind::Entrants),
        _ if starts(&["result", "risultat", "emaitz", "uitslag", "ergebnis"]) => Some(Kind::Results),
        _ => None,
    }
}
