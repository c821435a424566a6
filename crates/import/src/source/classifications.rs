//! A table with a column of jerseys or classifications, cut into a list for each.

use crate::format::{NamedList, NamedLists};
use crate::layout::Layout;
use crate::table::{Table, TableRow};
use crate::text::subject::{EventLabel, JERSEYS};
use crate::text::vocabulary::{fold, listed};
use crate::{Columns, Field, ImportError};

const HEADERS: &str = "classification clasificacion classement klassement sailkapena type category";
/// More names than these are not those of classifications.
const MOST: usize = 30;

pub fn split(lists: NamedLists, columns: &Columns) -> Result<NamedLists, ImportError> {
    let mut parts = NamedLists::default();
    for list in lists.all {
        let found = columns.choice(Field::Event).is_none().then(|| cut(&list)).flatten();
        found.unwrap_or_else(|| vec![list]).into_iter().try_for_each(|part| parts.add(part))?;
    }
    Ok(parts)
}

fn cut(list: &NamedList) -> Option<Vec<NamedList>> {
    let columns = Columns::default();
    let is_header = |cell: &str| [HEADERS, JERSEYS].iter().any(|words| listed(words, &fold(cell)));
    list.table.lines().take(10).find(|line| line.cells().any(is_header))?;
    let layout = Layout::new(&list.table, &columns).ok()?;
    let header = layout.header?;
    let column = layout.free().find(|column| is_header(header.cell(*column)))?;
    let mut names: Vec<&str> = Vec::new();
    for name in layout.body.iter().map(|line| line.cell(column)) {
        if !names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            let subject = EventLabel::of(name);
            let is_classification = subject.is_heading() || subject.has(JERSEYS);
            names.push(Some(name).filter(|_| is_classification && names.len() < MOST)?);
        }
    }
    let part = |name: &str| {
        let rows = layout.body.iter().filter(|line| line.cell(column).eq_ignore_ascii_case(name));
        let table = copied(&list.table, [&header].into_iter().chain(rows), column);
        let whole_name = [&list.name, name].join(".").trim_start_matches('.').to_owned();
        NamedList {
            label: name.to_owned(),
            context: list.context.clone(),
            hidden: list.hidden,
            ..NamedList::new(whole_name, table)
        }
    };
    Some(names.into_iter().map(part).collect())
}

/// Some rows of a table, with one column left empty.
fn copied<'t>(
    whole: &Table,
    rows: impl Iterator<Item = &'t TableRow<'t>>,
    emptied: usize,
) -> Result<Table, ImportError> {
    let (mut table, mut hidden) = (Table::new(whole.origin), Vec::new());
    for line in rows {
        table.push(line.number, (0..line.width).map(|at| if at == emptied { "" } else { line.cell(at) }))?;
        hidden.extend(line.is_hidden.then_some(line.number));
    }
    table.hide(&hidden);
    table.is_data = true;
    Ok(table)
}
