//! The tables of a saved web page, each named by its caption or by the heading above it.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::lists::{List, Lists};
use crate::import::cell::clipped;
use crate::import::layout::Layout;
use crate::import::subject::Subject;
use crate::import::table::{COLUMNS, TEXT_BYTES, Table};
use crate::import::vocabulary::Word;
use crate::import::{Columns, ImportError, Kind};
use crate::limits;

/// Tables within tables.
const DEPTH: usize = 32;

pub fn is_markup(text: &str) -> bool {
    let text = text.trim_start();
    if !text.starts_with('<') {
        return false;
    }
    let start = text.chars().take(9).collect::<String>().to_lowercase();
    ["<!", "<?xml", "<html", "<head", "<meta", "<body", "<table", "<div"]
        .iter()
        .any(|tag| start.starts_with(tag))
        || text.contains("<table")
        || text.contains("<TABLE")
}

pub fn read(text: &str, kind: Kind) -> Result<Lists, ImportError> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) => page.open(&tag)?,
            Token::EndTag(tag) => page.close(&tag.name)?,
            Token::String(text) => page.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    while !page.grids.is_empty() {
        page.unseen = None;
        page.close(b"table")?;
    }
    let mut lists = page.lists;
    // Menus, adverts and boxes of facts are tables too, but have no column of names.
    if kind != Kind::Matches && lists.all.iter().any(names_people) {
        lists.all.retain(names_people);
    }
    if lists.all.is_empty() {
        return Err(ImportError::ListFileIsWebPage);
    }
    if kind == Kind::Entrants && are_teams(&lists.all) {
        return Ok(Lists::one(List::new("", stacked(&lists.all))));
    }
    Ok(lists)
}

fn names_people(list: &List) -> bool {
    Layout::new(&list.table, &Columns::default()).is_ok_and(|layout| {
        (0..layout.width).filter_map(|column| layout.word(column)).any(Word::names_someone)
            && layout.skipped.len() <= layout.body.len()
    })
}

/// Whether the page has a table for each team: all alike, each under a heading of its own.
fn are_teams(lists: &[List]) -> bool {
    let header = |list: &List| list.table.lines().next().map(|line| line.excerpt());
    lists.len() > 2
        && names_people(&lists[0])
        && lists.windows(2).all(|pair| header(&pair[0]) == header(&pair[1]) && pair[0].name != pair[1].name)
        && lists.iter().all(|list| !Subject::of(&list.name).is_heading() && list.table.lines().len() <= 40)
}

fn stacked(lists: &[List]) -> Result<Table, ImportError> {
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

#[derive(Default)]
struct Page {
    lists: Lists,
    /// The tables that are open, outermost first.
    grids: Vec<Grid>,
    heading: String,
    in_heading: bool,
    /// The element whose text no reader sees, and how many of its kind are open.
    unseen: Option<(Vec<u8>, usize)>,
    bytes: usize,
}

#[derive(Default)]
struct Grid {
    name: String,
    in_caption: bool,
    table: Table,
    rows: usize,
    /// Each column's text, and how many rows it still covers, counting this one.
    cells: Vec<(String, usize)>,
    /// The column that is being written, and the next one.
    open: Option<usize>,
    next: usize,
}

fn attribute(tag: &StartTag<()>, name: &str) -> Option<String> {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).into_owned())
}

impl Page {
    fn open(&mut self, tag: &StartTag<()>) -> Result<(), ImportError> {
        let name = tag.name.as_slice();
        if matches!(name, b"table" | b"tr" | b"td" | b"th") {
            self.unseen = None;
        }
        if let Some((unseen, depth)) = &mut self.unseen {
            *depth += usize::from(unseen == name);
            return Ok(());
        }
        let span = |name: &str| {
            attribute(tag, name).and_then(|count| count.trim().parse().ok()).unwrap_or(1_usize).max(1)
        };
        match (name, self.grids.last_mut()) {
            (b"table", _) => {
                if self.grids.len() == DEPTH {
                    return Err(ImportError::ListNestedTooDeep { limit: DEPTH });
                }
                let heading = Some(self.heading.clone()).filter(|heading| !heading.trim().is_empty());
                let name = attribute(tag, "aria-label").or(heading).or_else(|| attribute(tag, "id"));
                self.grids.push(Grid { name: name.unwrap_or_default(), ..Grid::default() });
            }
            (b"caption", Some(grid)) => (grid.name, grid.in_caption) = (String::new(), true),
            (b"tr", Some(grid)) => self.bytes += grid.end_row()?,
            (b"td" | b"th", Some(grid)) => grid.start_cell(span("colspan"), span("rowspan")),
            ([b'h', b'1'..=b'6'], _) => (self.heading, self.in_heading) = (String::new(), true),
            // A medal's picture stands for its place.
            (b"img", _) => {
                let alt = attribute(tag, "alt").unwrap_or_default();
                if let Some((place @ ("1st" | "2nd" | "3rd"), _)) = alt.split_once(" place") {
                    self.write(place);
                }
            }
            (b"br" | b"p" | b"div" | b"li", _) if !is_unseen(tag) => self.write(" "),
            _ if is_unseen(tag) && !tag.self_closing => self.unseen = Some((name.to_vec(), 1)),
            _ => {}
        }
        if self.bytes > limits::for_files(TEXT_BYTES) { Err(ImportError::ListTooManyCells) } else { Ok(()) }
    }

    fn close(&mut self, name: &[u8]) -> Result<(), ImportError> {
        if matches!(name, b"table" | b"tr" | b"td" | b"th") {
            self.unseen = None;
        }
        if let Some((unseen, depth)) = &mut self.unseen {
            *depth -= usize::from(unseen == name);
            self.unseen.take_if(|(_, depth)| *depth == 0);
            return Ok(());
        }
        match (name, self.grids.last_mut()) {
            (b"table", Some(grid)) => {
                grid.end_row()?;
                if let Some(Grid { name, table, .. }) = self.grids.pop().filter(|grid| !grid.table.is_empty())
                {
                    self.lists.add(List::new(clipped(&squeezed(&name)), Ok(table)))?;
                }
            }
            (b"caption", Some(grid)) => grid.in_caption = false,
            (b"td" | b"th", Some(grid)) => grid.open = None,
            ([b'h', b'1'..=b'6'], _) => self.in_heading = false,
            (b"p" | b"div" | b"li", _) => self.write(" "),
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if self.unseen.is_some() {
            return;
        }
        if self.in_heading && self.heading.len() < 500 {
            self.heading.push_str(clipped(text));
        }
        match self.grids.last_mut() {
            Some(grid) if grid.in_caption => grid.name.push_str(text),
            Some(Grid { cells, open: Some(column), .. }) => cells[*column].0.push_str(text),
            _ => {}
        }
    }
}

/// Scripts, footnote marks, sort keys and the like. A hidden tab's tables are still read.
fn is_unseen(tag: &StartTag<()>) -> bool {
    let classes = attribute(tag, "class").unwrap_or_default();
    let is_hidden = || {
        attribute(tag, "hidden").is_some()
            || attribute(tag, "style").is_some_and(|style| style.replace(' ', "").contains("display:none"))
            || classes
                .split(' ')
                .any(|class| matches!(class, "hide" | "sr-only" | "sortkey" | "reference" | "mw-editsection"))
    };
    match tag.name.as_slice() {
        b"script" | b"style" | b"svg" | b"select" => true,
        b"span" | b"sup" | b"div" | b"a" | b"small" => is_hidden(),
        _ => false,
    }
}

impl Grid {
    fn start_cell(&mut self, columns: usize, rows: usize) {
        self.in_caption = false;
        while self.cells.get(self.next).is_some_and(|(_, rows)| *rows > 0) {
            self.next += 1;
        }
        let end = self.next.saturating_add(columns).min(COLUMNS);
        self.open = (self.next < end).then_some(self.next);
        self.cells.resize(self.cells.len().max(end), (String::new(), 0));
        for cell in self.cells.iter_mut().take(end).skip(self.next) {
            *cell = (String::new(), rows);
        }
        self.next = end;
    }

    /// Adds the row, if one was begun, and returns the bytes that it took.
    fn end_row(&mut self) -> Result<usize, ImportError> {
        if self.next == 0 {
            return Ok(0);
        }
        self.rows += 1;
        let cells: Vec<String> = self.cells.iter().map(|(text, _)| squeezed(text)).collect();
        self.table.push(self.rows, cells.iter().map(String::as_str))?;
        let bytes = self.cells.iter().map(|(text, _)| text.len() + 1).sum();
        for (text, rows) in &mut self.cells {
            *rows = rows.saturating_sub(1);
            if *rows == 0 {
                text.clear();
            }
        }
        (self.open, self.next) = (None, 0);
        Ok(bytes)
    }
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
