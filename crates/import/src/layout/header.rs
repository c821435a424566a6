//! Finds a table's header. Each kind of table brings only its [`Vocabulary`].

use std::cmp::Ordering;
use std::collections::HashSet;

use super::sense::{Sense, Vocabulary};
use crate::Columns;
use crate::table::{Origin, Table, TableRow};
use crate::text::cell::{is_address, is_blank, is_error, is_figure, rank};
use crate::text::date::is_day;
use crate::text::labels::{named_place, numbered_label};
use crate::text::number::whole;
use crate::text::pasted::{heading, is_dated, is_note, is_quantity, is_title, labelled};
use crate::text::questions::ticked;
use crate::text::subject::{EventLabel, ROUNDS};
use crate::text::vocabulary::{HeaderWord, fold, listed, word};

/// How far down a header is looked for, and how far up a total.
pub const MARGIN: usize = 40;
/// The cells from which a row is judged.
const GLANCE: usize = 64;

/// The position of the header among a table's rows.
pub fn find(table: &Table, columns: &Columns, vocabulary: &Vocabulary) -> Option<usize> {
    let top: Vec<TableRow> = table.lines().take(MARGIN).collect();
    if table.origin == Origin::Keyed {
        return top.first().map(|_| 0);
    }
    let labels = columns.named().map(|(_, label)| label).filter(|label| whole(label).is_none());
    let wanted: Vec<String> = labels.map(fold).collect();
    let is_wanted = |cell: &&str| !wanted.is_empty() && wanted.contains(&fold(cell));
    let is_list = !vocabulary.is_matrix && top.iter().all(TableRow::is_lone);
    let (mut best, mut has_begun) = (None::<(usize, HeaderScore)>, false);
    for (at, &line) in top.iter().enumerate().filter(|(_, line)| is_list || !line.is_lone()) {
        let cells = || line.filled().take(GLANCE);
        let row = HeaderCandidate {
            line,
            above: &top[..at],
            below: &top[at + 1..],
            senses: cells().map(vocabulary.sense).collect(),
            named: cells().filter(is_wanted).count(),
            vocabulary,
        };
        if is_list && row.heads_list() {
            return Some(at);
        } else if is_list || is_detail(&line) {
            continue;
        } else if row.is_data() {
            // `Entry fee, 5` may stand above a header, but someone's answers do not.
            if vocabulary.is_matrix && row.senses.len() > 2 {
                break;
            }
            has_begun = true;
        } else if let Some(score) = row.score(!has_begun && row.is_under_titles()) {
            let beats = |(upper, most): (usize, HeaderScore)| {
                (score.has_key || row.is_under_titles()) && row.replaces(upper, score.cmp(&most))
            };
            if best.is_none_or(beats) {
                best = Some((at, score));
            }
        }
    }
    best.map(|(at, _)| at)
}

/// What makes a row likelier to be the header, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HeaderScore {
    named: usize,
    has_key: bool,
    known: usize,
}

/// A row among the first of its table.
struct HeaderCandidate<'a> {
    line: TableRow<'a>,
    above: &'a [TableRow<'a>],
    below: &'a [TableRow<'a>],
    /// Of its filled cells.
    senses: Vec<Sense>,
    /// How many of its cells the user's choice of columns names.
    named: usize,
    vocabulary: &'a Vocabulary<'a>,
}

impl HeaderCandidate<'_> {
    fn known(&self) -> usize {
        self.senses.iter().filter(|sense| sense.is_known()).count()
    }

    fn sense(&self, cell: &str) -> Sense {
        (self.vocabulary.sense)(cell)
    }

    /// Only the first row of a table is a header on little evidence.
    fn score(&self, is_first: bool) -> Option<HeaderScore> {
        let (named, known) = (self.named, self.known());
        let has_key = named > 0 || self.senses.contains(&Sense::Key);
        let is_plain = named > 0 || known >= 3 || has_key && known == 2;
        let is_likely = || {
            self.vocabulary.is_matrix
                || has_key && self.above.len() + self.below.len() > 0
                || known == self.senses.len()
                || self.counts_across()
                || self.labels_figures()
        };
        (is_plain || is_first && is_likely()).then_some(HeaderScore { named, has_key, known })
    }

    /// Whether the row is a better header than an earlier one, given how their scores compare.
    fn replaces(&self, upper: usize, scores: Ordering) -> bool {
        let [earlier, own] =
            [self.above[upper], self.line].map(|line| line.filled().take(GLANCE).collect::<HashSet<_>>());
        if upper + 1 == self.above.len() {
            // Of two rows together, the one with fewer words names groups of columns.
            scores.then(own.len().cmp(&earlier.len())).is_gt()
        } else {
            // Further down, much the same words only head more of the same table.
            scores.is_gt() && earlier.intersection(&own).count() < 2
        }
    }

    fn is_under_titles(&self) -> bool {
        let is_narrower = |title: &TableRow| self.vocabulary.is_matrix && title.reach() < self.line.reach();
        self.above.iter().all(|title| title.is_lone() || is_detail(title) || is_narrower(title))
    }

    /// Whether the row is one of the body's.
    fn is_data(&self) -> bool {
        if self.named > 0 {
            false
        } else if self.senses.contains(&Sense::Value) {
            true
        } else if let Some(first) = self.senses.iter().position(|sense| *sense == Sense::Mention) {
            !self.mentions_are_labels(&self.senses[..first])
        } else {
            // A row of misspelt picks is not a header, but a row of friends' names can be spelt much as picks.
            let has_player = |row: &TableRow| {
                !row.cell(0).is_empty() && matches!(self.sense(row.lead()), Sense::Unknown | Sense::Misspelt)
            };
            self.known() == 0
                && self.senses[1..].iter().all(|sense| *sense == Sense::Misspelt)
                && self.below.iter().any(has_player)
        }
    }

    /// Whether the row's numbers or entrants head their columns. `before` are the cells to their left.
    fn mentions_are_labels(&self, before: &[Sense]) -> bool {
        let known = self.known();
        if known >= 3 && (self.senses.contains(&Sense::Key) || known * 3 >= self.senses.len() * 2) {
            return true;
        } else if !self.vocabulary.is_matrix {
            return self.counts_across();
        }
        let numbers: Vec<u32> = self.line.filled().take(GLANCE).filter_map(whole).collect();
        let follows = |pair: &[u32]| pair[1] == 1 || pair[1].checked_sub(1) == Some(pair[0]);
        let are_in_order = numbers.len() > 1 && numbers.windows(2).all(follows);
        // "Ane's picks" has a known word too.
        let lead = self.line.lead();
        let is_headed = !before.is_empty()
            && before.iter().all(|sense| sense.is_known())
            && (before.len() > 1 || !lead.contains(' ') || word(lead).is_some());
        before.contains(&Sense::Key)
            || are_in_order && (is_headed && numbers[0] == 1 || self.line.cell(0).is_empty())
            || self.heads_marks()
    }

    /// Whether the row stands above a grid of ticks or scores.
    fn heads_marks(&self) -> bool {
        let is_mark = |cell: &&str| ticked(cell).is_some() || self.sense(cell) == Sense::Value;
        let marks = |line: &TableRow| line.filled().take(GLANCE).filter(is_mark).count();
        let is_marks =
            |row: &&TableRow| marks(row) * 2 > row.filled().take(GLANCE).skip(self.known()).count();
        marks(&self.line) <= 1 && self.below.iter().filter(is_marks).count() * 3 > self.below.len() * 2
    }

    /// In a list of one column, a header is a key word under nothing but titles.
    fn heads_list(&self) -> bool {
        let text = self.line.lead();
        let is_header = match self.senses[..] {
            _ if self.named > 0 => true,
            // "Team (N)" and "Rider: 1" are entries, however much they look like headers.
            _ if text.contains(['(', ':']) => false,
            [Sense::Key] => text.len() > 2 || text == "#" && self.above.is_empty(),
            [Sense::Word] => !self.below.is_empty() && self.below.iter().all(|row| is_quantity(row.lead())),
            _ => false,
        };
        let is_preamble =
            |text| is_title(text) || is_dated(text) || is_note(text) || labelled(text).is_some();
        is_header
            && (self.line.after_gap && self.above.len() == 1
                || self.above.iter().map(TableRow::lead).all(is_preamble))
    }

    /// A header that counts places or stages across, as in `Day, P1, P2` and `Pos, Stage 1, Stage 2`.
    fn counts_across(&self) -> bool {
        let Self { line, below, .. } = self;
        let labels: Vec<_> = line.cells().take(GLANCE).map(numbered_label).collect();
        let counts = |pair: &[Option<(&str, u32)>]| match (pair, below.first()) {
            ([Some(("", 1)), Some(("", 2))], Some(next)) => {
                labels[0].is_none() && whole(next.cell(0)).is_some()
            }
            // Entrants may be called "Rider 1" and "Rider 2".
            ([Some((stem, 1)), Some((same, 2))], Some(next)) => {
                stem == same && !next.cells().filter_map(numbered_label).any(|(other, _)| other == *stem)
            }
            _ => false,
        };
        let others = || line.filled().skip(1).take(GLANCE);
        labels.len() > 2 && labels.windows(2).any(counts)
            || listed(ROUNDS, &fold(line.lead()))
                && others().any(|cell| whole(cell).is_none() && named_place(cell) == Some(2))
            || word(line.lead()) == Some(HeaderWord::Place)
                && others().all(|cell| EventLabel::of(cell).is_heading())
    }

    /// A header in other words: words alone, above a column of numbers, dates or scores, or of the times or
    /// addresses that one of them names.
    fn labels_figures(&self) -> bool {
        let rest: Vec<&TableRow> = self.below.iter().filter(|line| !line.is_lone()).collect();
        let mut labels = self.line.cells().take(GLANCE).enumerate().filter(|(_, label)| !label.is_empty());
        let is_label = |(column, label): (usize, &str)| {
            !(label.contains(char::is_numeric) || is_error(label) || is_blank(label))
                && rank(label).is_none()
                && rest.iter().all(|line| line.cell(column) != label)
        };
        let is_over_data = |(column, label): (usize, &str)| {
            let is_known = word(label) == Some(HeaderWord::Other);
            let is_data = |cell: &str| {
                whole(cell).is_some() || is_day(cell) || is_known && (is_figure(cell) || is_address(cell))
            };
            rest.first().is_some_and(|next| self.sense(next.cell(column)) == Sense::Value)
                || rest.len() >= 2 && rest.iter().all(|line| is_data(line.cell(column)))
        };
        labels.clone().all(is_label) && labels.any(is_over_data)
    }
}

/// A row about the export, such as `Exported:,2026-07-01`.
pub fn is_detail(line: &TableRow) -> bool {
    let label = line.lead();
    line.filled().count() == 2 && heading(label).is_some() && is_note(label)
}
