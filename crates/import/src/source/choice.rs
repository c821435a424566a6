//! The choice among a file's lists: the one that is named, or else a question.

use crate::error::ColumnOrList;
use crate::format::{NamedList, NamedLists, interest};
use crate::kind::FileKind;
use crate::layout::Layout;
use crate::table::{COLUMNS, Origin};
use crate::text::labels::{is_measure_header, is_place_header};
use crate::text::questions::names_picks_sheet;
use crate::text::subject::{Class, EventLabel, FINISHES, STANDINGS};
use crate::text::vocabulary::{HeaderWord, fold, word};
use crate::{Columns, ImportError};
use zozketa_core::name::excerpt;

/// The position of the list that is meant.
pub fn position(lists: &NamedLists, columns: &Columns, kind: FileKind) -> Result<usize, ImportError> {
    if let Some(wanted) = &columns.sheet {
        return lists.find(wanted);
    }
    match likeliest(&lists.all, columns, kind)?[..] {
        [] => Err(ImportError::ListHasNoRows),
        [only] => Ok(only),
        ref several => Err(lists.unclear(several.iter().copied())),
    }
}

fn likeliest(lists: &[NamedList], columns: &Columns, kind: FileKind) -> Result<Vec<usize>, ImportError> {
    let mut left: Vec<usize> = (0..lists.len()).filter(|at| !lists[*at].is_empty()).collect();
    prefer(&mut left, |at| !lists[at].hidden);
    if kind == FileKind::Ranking {
        return likeliest_ranking(lists, left, columns);
    }
    let key = |at: usize| lists[at].name.rsplit('.').next().unwrap_or_default();
    prefer(&mut left, |at| {
        purpose(key(at)) == Some(kind) && (kind == FileKind::Results || !lists[at].table.is_data)
    });
    prefer(&mut left, |at| kind != FileKind::Hands || lists[at].table.is_unordered);
    // A sheet may be called anything, but a key says what it holds.
    let interest = |at: usize| interest(kind, key(at)).filter(|_| lists[at].table.is_data);
    let likeliest = left.iter().filter_map(|at| interest(*at)).min();
    prefer(&mut left, |at| interest(at) == likeliest);
    if likeliest.is_none() {
        prefer(&mut left, |at| purpose(key(at)).is_none() && word(key(at)) != Some(HeaderWord::Other));
        prefer(&mut left, |at| could_be_list(&lists[at], columns));
    }
    Ok(left)
}

fn likeliest_ranking(
    lists: &[NamedList],
    mut left: Vec<usize>,
    columns: &Columns,
) -> Result<Vec<usize>, ImportError> {
    let event = &columns.event;
    let subjects: Vec<EventLabel> = lists.iter().map(NamedList::subject).collect();
    let is_aside = |at: usize| subjects[at].is_aside() && event.words != subjects[at].words;
    prefer(&mut left, |at| !is_aside(at));
    let is_own = |at: usize| lists[at].is_finish();
    let surest = left.iter().filter_map(|at| subjects[*at].names(event)).max();
    if surest.is_some() {
        left.retain(|at| subjects[*at].names(event) == surest);
        if event.class.is_none() {
            prefer(&mut left, is_own);
        }
        prefer(&mut left, |at| !lists[at].is_summary);
        return Ok(left);
    }
    let offered = left.clone();
    let is_result = |at: usize| {
        let subject = &subjects[at];
        subject.is_known() || subject.has(FINISHES) || subject.has(STANDINGS) || lists[at].is_summary
    };
    prefer(&mut left, |at| is_result(at) || could_be_list(&lists[at], columns));
    prefer(&mut left, |at| is_result(at) || may_rank(&lists[at], columns));
    prefer(&mut left, |at| {
        !matches!(purpose(&lists[at].name), Some(FileKind::Entrants | FileKind::Players))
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
        let is_other = !is_plain && open.is_empty() && !(is_loose(only) && is_overall);
        if is_other || is_aside(only) && !has_order(&lists[only], columns) {
            // The result that is wanted may be among those whose names are not understood.
            if offered.len() > 1 {
                return Ok(offered);
            }
            let found = excerpt(format!("{} {}", lists[only].context, lists[only].name).trim());
            return Err(ImportError::ListOfOtherEvent {
                found,
                list: Some(ColumnOrList::new(only, &lists[only].name)),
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
    Ok(if open.is_empty() { offered } else { open })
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

/// A list without a header could still be the one, unless it is only a few notes.
fn could_be_list(list: &NamedList, columns: &Columns) -> bool {
    list.fault.is_some()
        || list.table.is_data
        || list.table.lines().len() > 5
        || Layout::new(&list.table, columns).is_ok_and(|layout| layout.has_header())
}

/// Whether a header speaks of places, times or scores.
fn has_order(list: &NamedList, columns: &Columns) -> bool {
    let ranks = |cell: &str| is_place_header(cell) || is_measure_header(cell);
    Layout::new(&list.table, columns)
        .is_ok_and(|layout| layout.header.is_some_and(|header| header.cells().take(COLUMNS).any(ranks)))
}

/// Records without any of those are about something else, while bare names may be in order.
pub fn may_rank(list: &NamedList, columns: &Columns) -> bool {
    list.table.origin != Origin::Keyed || has_order(list, columns)
}

/// What a list's name says that it holds.
fn purpose(name: &str) -> Option<FileKind> {
    let key = fold(name);
    let starts = |stems: &[&str]| stems.iter().any(|stem| key.starts_with(stem));
    match word(name) {
        Some(HeaderWord::Entrant | HeaderWord::Horse) => Some(FileKind::Entrants),
        Some(HeaderWord::Player) => Some(FileKind::Players),
        _ if starts(&["startli"]) => Some(FileKind::Entrants),
        _ if starts(&["result", "risultat", "emaitz", "uitslag", "ergebnis"]) => Some(FileKind::Results),
        _ if names_picks_sheet(name) => Some(FileKind::Picks),
        _ => None,
    }
}
