//! A list of players.

use std::borrow::Cow;

use super::cell::{is_address, is_error, is_figure};
use super::error::{Faults, RowFault};
use super::layout::{Content, Layout};
use super::pasted::{
    heading, is_dated, is_title, items, labelled, numbered, spoken, unbulleted, without_bullet,
};
use super::table::Line;
use super::vocabulary::{Word, word};
use super::{Columns, Field, ImportError, Kind, source};
use crate::limits;
use crate::name::{Name, excerpt};

type Written<'t> = Vec<(usize, Cow<'t, str>)>;

/// Reads the players in the file's order. Repeated names are kept, for the pool to refuse.
pub fn players(bytes: &[u8], columns: &Columns) -> Result<Vec<Name>, ImportError> {
    let table = source::read(bytes, columns, Kind::Players)?;
    let mut layout = Layout::new(&table, columns)?;
    let mut faults = Faults::default();
    let written = if layout.is_plain_list() {
        from_lines(&layout)
    } else if layout.takes_every_cell() || is_run_of_names(&layout) {
        let cells = |line: &Line<'_>| heading(line.lead()).is_none() || !line.is_lone();
        let lines: Vec<&Line> = layout.body.iter().filter(|line| cells(line)).collect();
        let names = lines.iter().flat_map(|line| {
            let cells = line.filled().take(limits::PLAYERS + 1);
            let names = if layout.takes_every_cell() { cells.collect() } else { spoken(cells) };
            names.into_iter().map(|name| (line.number, name.into()))
        });
        names.take(limits::PLAYERS + 1).collect()
    } else {
        faults = layout.check_widths();
        from_columns(&mut layout, &mut faults)?
    };
    if written.len() > limits::PLAYERS {
        return Err(ImportError::ListTooManyPlayers { limit: limits::PLAYERS });
    }
    let read = |text: &str| match text {
        _ if is_error(text) => Err(RowFault::RowBadName { text: excerpt(text) }),
        _ => Ok(Name::parse(without_extras(text))?),
    };
    let names = written.iter().filter_map(|(line, text)| faults.keep(*line, read(text))).collect();
    faults.finish(names)
}

/// A name without the address that a mail program puts after it, or the tick that says who has paid.
fn without_extras(text: &str) -> &str {
    let addressed = text.strip_suffix('>').and_then(|rest| rest.rsplit_once(" <"));
    let name = addressed.filter(|(_, address)| is_address(address)).map_or(text, |(name, _)| name);
    name.trim_end_matches('\u{fe0f}')
        .strip_suffix(['✅', '✔', '✓'])
        .filter(|name| !name.is_empty())
        .unwrap_or(name)
}

/// Whether the cells are names one after another: one row, or rows of uneven length.
fn is_run_of_names(layout: &Layout) -> bool {
    let rows = || layout.body.iter().filter(|line| !line.is_lone() || heading(line.lead()).is_none());
    let width = rows().next().map(|line| line.width);
    !layout.has_header()
        && layout.columns.named().next().is_none()
        && rows().flat_map(|line| line.filled()).all(|cell| !is_figure(cell) && !is_address(cell))
        && (rows().count() == 1
            || rows().any(|line| Some(line.width) != width) && rows().any(|line| line.reach() > 2))
}

fn from_columns<'t>(layout: &mut Layout<'t>, faults: &mut Faults) -> Result<Written<'t>, ImportError> {
    if let Some(players) = layout.column(Field::Player) {
        layout.pick(Field::Name, players);
    }
    let in_words = |column: &usize| layout.profile(*column).content != Content::Whole;
    if layout.headed(Word::Player).iter().any(in_words) {
        layout.pick_headed_name(&[Word::Player, Word::FullName, Word::Name])?;
    } else {
        layout.pick_headed_name(&[Word::FullName, Word::Name, Word::Entrant])?;
    }
    // Two columns of names could be two players a row, so neither is left out unasked.
    if let (true, texts @ [first, second, ..]) = (layout.needs_name(), &layout.texts()[..]) {
        let candidates = layout.describe(texts.iter().copied());
        return Err(ImportError::ColumnsOfNamesUnclear { candidates, first: first + 1, second: second + 1 });
    }
    layout.guess_name()?;
    if !layout.has_name() {
        return Err(layout.missing(Field::Name));
    }
    let mut written = Vec::new();
    for (index, line) in layout.body.iter().enumerate() {
        let name = layout.name(line);
        if index == 0 && !layout.has_header() && line.is_lone() && (is_title(&name) || is_dated(&name)) {
            continue;
        }
        if name.is_empty()
            && (line.filled().any(is_address) || !line.is_lone() && !line.filled().all(is_figure))
        {
            faults.add(line.number, RowFault::RowWithoutName { text: line.excerpt() });
        } else if !name.is_empty() && heading(&name).is_none() {
            written.push((line.number, name));
        }
    }
    Ok(written)
}

fn from_lines<'t>(layout: &Layout<'t>) -> Written<'t> {
    let lines = &layout.body;
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line.lead())).count();
    let is_numbered = count(&|text| numbered(without_bullet(text)).is_some())
        > count(&|text| numbered(without_bullet(text)).is_none() && text.contains(char::is_alphabetic));
    let is_empty_slot =
        |text: &str| is_numbered && text.chars().all(|c| c.is_ascii_digit() || ".)- ".contains(c));
    let is_marked = |text: &str| {
        unbulleted(text).is_some() || is_numbered && numbered(text).is_some() || is_empty_slot(text)
    };
    let mut written = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let text = without_bullet(line.lead());
        // A question or a call above a numbered or bulleted list is its title.
        let opens_list = index == 0
            && lines.len() > 1
            && !is_marked(line.lead())
            && count(&is_marked) + 1 == lines.len()
            && (text.contains(['?', '!']) || text.split(' ').count() > 4 || is_title(text) || is_dated(text));
        let stands_apart = index == 0
            && lines.get(1).is_some_and(|next| next.after_gap)
            && (is_title(text) || is_dated(text) && text.contains(' '));
        if heading(text).is_some() || stands_apart || opens_list || is_empty_slot(text) || text.is_empty() {
            continue;
        }
        let name = match numbered(text) {
            // "50 Cent" keeps its number unless the list is numbered; "3. Ane" never does.
            Some((number, name)) if is_numbered || !text.starts_with(&format!("{number} ")) => name,
            _ => text,
        };
        let list = labelled(name)
            .filter(|(label, list)| list.contains([',', ';']) || word(label) == Some(Word::Player));
        if list.is_some() || !layout.has_header() && name.matches([',', ';']).count() > 1 {
            let names = items(list.map_or(name, |(_, list)| list)).take(limits::PLAYERS + 1);
            written.extend(spoken(names).into_iter().map(|name| (line.number, name.into())));
        } else {
            written.push((line.number, name.trim_end_matches([',', ';']).into()));
        }
        if written.len() > limits::PLAYERS {
            break;
        }
    }
    written
}
