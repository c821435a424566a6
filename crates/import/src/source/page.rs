//! Which of a web page's tables are lists.

use crate::format::{NamedList, NamedLists};
use crate::kind::FileKind;
use crate::layout::Layout;
use crate::table::Table;
use crate::text::subject::EventLabel;
use crate::text::vocabulary::HeaderWord;
use crate::{Columns, ImportError};

pub fn lists(mut tables: NamedLists, kind: FileKind) -> NamedLists {
    // Menus, adverts and boxes of facts are tables too, but have no column of names.
    if kind != FileKind::Matches && tables.all.iter().any(names_people) {
        tables.all.retain(names_people);
    }
    if kind == FileKind::Entrants && are_teams(&tables.all) {
        return NamedLists::one(NamedList::new("", stacked(&tables.all)));
    }
    tables
}

fn names_people(list: &NamedList) -> bool {
    Layout::new(&list.table, &Columns::default()).is_ok_and(|layout| {
        layout.has_word(HeaderWord::names_someone) && layout.skipped.len() <= layout.body.len()
    })
}

/// Whether the page has a table for each team: all alike, each under a heading of its own.
fn are_teams(lists: &[NamedList]) -> bool {
    let header = |list: &NamedList| list.table.lines().next().map(|line| line.excerpt());
    lists.len() > 2
        && names_people(&lists[0])
        && lists.windows(2).all(|pair| header(&pair[0]) == header(&pair[1]) && pair[0].name != pair[1].name)
        && lists.iter().all(|list| !EventLabel::of(&list.name).is_heading() && list.table.lines().len() <= 40)
}

fn stacked(lists: &[NamedList]) -> Result<Table, ImportError> {
    let mut table = Table::default();
    let mut numbers = 1..;
    for list in lists {
        table.push(numbers.next().unwrap_or_default(), [list.name.as_str()])?;
        list.table
            .lines()
            .zip(&mut numbers)
            .try_for_each(|(line, number)| table.push(number, line.cells()))?;
    }
    Ok(table)
}
