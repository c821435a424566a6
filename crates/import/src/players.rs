//! A list of players.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::error::{Faults, RowFault};
use crate::kind::FileKind;
use crate::layout::{ColumnContent, Layout};
use crate::table::{Origin, TableRow};
use crate::text::cell::{is_address, is_error, is_figure};
use crate::text::pasted::{
    self, heading, is_dated, is_title, items, labelled, spoken, unbulleted, without_bullet,
};
use crate::text::vocabulary::{self, HeaderWord, fold, listed, word};
use crate::{Columns, Field, ImportError, seats, source};
use zozketa_core::limits;
use zozketa_core::name::{Name, excerpt};

type NamesByLine<'t> = Vec<(usize, Cow<'t, str>)>;

#[derive(Clone, Copy)]
struct Manner {
    is_typed: bool,
    has_seats: bool,
}

/// Reads the players in the file's order, each with the seats that a column gives, or a mark such as
/// `Ane x3`, or else one. Repeated names are kept, for the pool to refuse.
pub fn seated(bytes: &[u8], columns: &Columns) -> Result<Vec<(Name, usize)>, ImportError> {
    read(bytes, columns, Manner { is_typed: false, has_seats: true })
}

/// Reads the people whom someone typed or pasted: by lines, commas and "and", with or without
/// numbers and bullets. Blank text names nobody. A couple stays one as `Jon & Miren`.
pub fn people(text: &str) -> Result<Vec<Name>, ImportError> {
    typed(text, false).map(names)
}

/// The same, each with the seats in `Ane x3`, `Ane ×3` or `3x Ane`, or else one.
pub fn seated_people(text: &str) -> Result<Vec<(Name, usize)>, ImportError> {
    typed(text, true)
}

fn names(seated: Vec<(Name, usize)>) -> Vec<Name> {
    seated.into_iter().map(|(name, _)| name).collect()
}

fn typed(text: &str, has_seats: bool) -> Result<Vec<(Name, usize)>, ImportError> {
    if text.chars().all(|c| c.is_whitespace() || c == ',' || c == ';') {
        return Ok(Vec::new());
    }
    read(text.as_bytes(), &Columns::default(), Manner { is_typed: true, has_seats })
}

fn read(bytes: &[u8], columns: &Columns, manner: Manner) -> Result<Vec<(Name, usize)>, ImportError> {
    let Manner { is_typed, has_seats } = manner;
    let table = source::read(bytes, columns, FileKind::Players)?;
    let mut layout = Layout::with_header_alone(&table, columns)?;
    if table.origin != Origin::Keyed && starts_with_someone(&layout) {
        layout.unhead();
    }
    if has_seats {
        seats::find_header(&mut layout);
    }
    if layout.body.is_empty() {
        return Err(ImportError::ListHasNoRows);
    }
    let mut faults = Faults::default();
    let written = if layout.is_plain_list() {
        from_lines(&layout)
    } else if layout.takes_every_cell() || is_run_of_names(&layout, is_typed) {
        let cells = |line: &TableRow<'_>| heading(line.lead()).is_none() || !line.is_lone();
        let lines: Vec<&TableRow> = layout.body.iter().filter(|line| cells(line)).collect();
        let names = lines.iter().flat_map(|line| {
            let cells = line.filled().take(limits::PLAYERS + 1);
            let names = if layout.takes_every_cell() { cells.collect() } else { spoken(cells) };
            names.into_iter().map(|name| (line.number, name.into()))
        });
        names.take(limits::PLAYERS + 1).collect()
    } else {
        faults = layout.check_widths();
        if has_seats {
            seats::pick_marks(&mut layout)?;
        }
        let written = from_columns(&mut layout, &mut faults)?;
        if has_seats {
            seats::pick_column(&mut layout)?;
            layout.check_calculated()?;
        }
        written
    };
    if written.len() > limits::PLAYERS {
        return Err(ImportError::ListTooManyPlayers { limit: limits::PLAYERS });
    }
    if !has_seats {
        let names =
            written.iter().filter_map(|(line, text)| Some((faults.keep(*line, name(text))?, 1))).collect();
        return faults.finish(names);
    }
    let seated = with_seats(&layout, &written, &mut faults);
    if seated.iter().fold(0_usize, |sum, (_, seats)| sum.saturating_add(*seats)) > limits::PLAYERS {
        return Err(ImportError::ListTooManySeats { limit: limits::PLAYERS });
    }
    faults.finish(seated)
}

fn name(text: &str) -> Result<Name, RowFault> {
    if is_error(text) {
        return Err(RowFault::RowBadName { text: excerpt(text) });
    }
    Ok(Name::parse(without_extras(text))?)
}

fn with_seats(layout: &Layout, written: &NamesByLine, faults: &mut Faults) -> Vec<(Name, usize)> {
    let cells: HashMap<usize, &str> =
        layout.body.iter().map(|line| (line.number, layout.get(line, Field::Seats))).collect();
    let mut written = written.iter().peekable();
    let mut seated = Vec::new();
    while let Some((line, text)) = written.next() {
        let (who, mark) = seats::marked(without_extras(text).trim_end()).unwrap_or_else(|| {
            // A comma or a tab may have parted the mark from its name.
            let apart = written.next_if(|(next, text)| next == line && seats::lone_mark(text).is_some());
            (text, apart.map_or("", |(_, mark)| mark))
        });
        let who =
            if who.is_empty() { Err(RowFault::RowWithoutName { text: excerpt(text) }) } else { name(who) };
        let cell = cells.get(line).copied().unwrap_or_default();
        seated.extend(faults.keep(*line, who.and_then(|who| Ok((who, seats::count(cell, mark)?)))));
    }
    seated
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

/// Whether what looks like a header is a player who is called Laguna, or Team, or Winner.
fn starts_with_someone(layout: &Layout) -> bool {
    let Some(header) = layout.header.filter(|_| layout.columns.named().next().is_none()) else {
        return false;
    };
    let heads_players = |cell: &str| match word(cell) {
        _ if cell.ends_with(':') => true,
        Some(_) if listed(vocabulary::SURNAMES, &fold(cell)) => cell == "Nom",
        Some(word) => {
            !header.is_lone()
                || matches!(
                    word,
                    HeaderWord::Player
                        | HeaderWord::Name
                        | HeaderWord::FullName
                        | HeaderWord::FirstName
                        | HeaderWord::LastName
                        | HeaderWord::Entrant
                        | HeaderWord::Counter
                )
        }
        None => false,
    };
    let are_names = || {
        (0..layout.width).all(|column| {
            layout.profile(column).content == ColumnContent::Text && layout.profile(column).is_unique()
        })
    };
    let known = header.filled().filter(|cell| word(cell).is_some()).count();
    !header.filled().any(heads_players)
        && known == 1
        && (header.is_lone() || layout.body.is_empty() || are_names())
}

/// Whether the cells are names one after another: one row, rows of uneven length, or a grid that is
/// typed, or of different names and too wide to be each player's own details.
fn is_run_of_names(layout: &Layout, is_typed: bool) -> bool {
    let rows = || layout.body.iter().filter(|line| !line.is_lone() || heading(line.lead()).is_none());
    let width = rows().next().map(|line| line.width);
    !layout.has_header()
        && layout.columns.named().next().is_none()
        && rows().flat_map(|line| line.filled()).all(|cell| !is_figure(cell) && !is_address(cell))
        && (rows().count() == 1
            || rows().any(|line| Some(line.width) != width) && rows().any(|line| line.reach() > 2)
            || is_typed
            || layout.width > 3 && (0..layout.width).all(|column| layout.profile(column).is_unique()))
}

fn from_columns<'t>(layout: &mut Layout<'t>, faults: &mut Faults) -> Result<NamesByLine<'t>, ImportError> {
    if let Some(players) = layout.column(Field::Player) {
        layout.pick(Field::Name, players);
    }
    let in_words = |column: &usize| layout.profile(*column).content != ColumnContent::Whole;
    if layout.headed(HeaderWord::Player).iter().any(in_words) {
        layout.pick_headed_name(&[HeaderWord::Player, HeaderWord::FullName, HeaderWord::Name])?;
    } else {
        layout.pick_headed_name(&[HeaderWord::FullName, HeaderWord::Name, HeaderWord::Entrant])?;
    }
    // Two columns of names could be two players a row, so neither is left out unasked.
    if layout.needs_name() && layout.texts().len() > 1 {
        return Err(ImportError::ColumnsOfNamesUnclear { candidates: layout.describe(layout.texts()) });
    }
    layout.guess_name()?;
    if !layout.has_name() {
        return Err(layout.missing(Field::Name));
    }
    layout.check_calculated()?;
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

fn from_lines<'t>(layout: &Layout<'t>) -> NamesByLine<'t> {
    let lines = &layout.body;
    let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line.lead())).count();
    let is_numbered = count(&|text| numbered(without_bullet(text)).is_some())
        > count(&|text| numbered(without_bullet(text)).is_none() && text.contains(char::is_alphabetic));
    let is_empty_slot =
        |text: &str| is_numbered && text.chars().all(|c| c.is_ascii_digit() || ".)- ".contains(c));
    let is_marked = |text: &str| {
        unbulleted(text).is_some() || is_numbered && numbered(text).is_some() || is_empty_slot(text)
    };
    let are_couples = lines.len() > 1
        && count(&|text| spoken([text].into_iter()).len() > 1 && !text.contains(',')) * 2 > lines.len();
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
            .filter(|(label, list)| list.contains([',', ';']) || word(label) == Some(HeaderWord::Player));
        let is_one_of_many =
            layout.header.is_some_and(|header| word(header.lead()) != Some(HeaderWord::Player));
        if list.is_some() || !is_one_of_many && is_several(name, are_couples) {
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

/// A line's number in its list, which the 3 of `3 x Ane` is not.
fn numbered(line: &str) -> Option<(&str, &str)> {
    pasted::numbered(line).filter(|_| seats::leading(line).is_none())
}

/// Whether a line names several people. `LEE, Ann`, `Lee, Jr.` and `José Ortega y Gasset` are one each.
fn is_several(line: &str, are_couples: bool) -> bool {
    let words = |text: &str| seats::marked(text).map_or(text, |(name, _)| name).split(' ').count();
    match items(line).take(3).collect::<Vec<_>>()[..] {
        [only] => {
            matches!(spoken([only].into_iter())[..], [one, other] if !are_couples && words(one) == words(other))
        }
        [last, first] => {
            let shouts = |text: &str| {
                text.len() > 2 && !text.contains(char::is_lowercase) && text.contains(char::is_uppercase)
            };
            !(shouts(last) && !shouts(first)
                || listed("jr sr", &fold(first))
                || first.ends_with('.') && first.len() <= 4
                || is_figure(first)
                || is_address(first))
        }
        _ => true,
    }
}
