//! The tables of a saved web page, each named by its caption or by the heading above it.
//!
//! They are gathered from the tokenizer's events. A document tree has no bound: unclosed tags are copied into
//! every paragraph, so `scraper` takes 380 MiB for a page of 21 kB.

use std::mem;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use super::lists::{NamedList, NamedLists};
use crate::ImportError;
use crate::table::{COLUMNS, ROWS, TEXT_BYTES, Table};
use crate::text::clipped;
use zozketa_core::limits;

/// Tables within tables.
const DEPTH: usize = 32;
/// The only ones that are kept, however many a tag has.
const ATTRIBUTES: [&str; 8] = ["alt", "aria-label", "class", "colspan", "hidden", "id", "rowspan", "style"];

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

pub fn read(text: &str) -> Result<NamedLists, ImportError> {
    let mut page = HtmlReader::default();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| page.take(event).err());
    emitter.naively_switch_states(true);
    if let Some(Ok(fault)) = Tokenizer::new_with_emitter(text, emitter).next() {
        return Err(fault);
    }
    while !page.grids.is_empty() {
        page.unseen = None;
        page.close(b"table")?;
    }
    let mut lists = page.lists;
    lists.is_page = true;
    if lists.all.is_empty() { Err(ImportError::ListFileIsWebPage) } else { Ok(lists) }
}

#[derive(Default)]
struct HtmlReader {
    lists: NamedLists,
    /// The tables that are open, outermost first.
    grids: Vec<OpenTable>,
    heading: String,
    in_heading: bool,
    /// The element whose text no reader sees, and how many of its kind are open.
    unseen: Option<(Vec<u8>, usize)>,
    /// The tag that is being read.
    tag: Tag,
    rows: usize,
    bytes: usize,
}

#[derive(Default)]
struct OpenTable {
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

#[derive(Default)]
struct Tag {
    name: Vec<u8>,
    self_closing: bool,
    attributes: Vec<(&'static str, String)>,
    /// Whether the attribute that is being read is the last of those.
    keeps_value: bool,
}

impl Tag {
    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find_map(|(own, value)| (*own == name).then_some(value.as_str()))
    }
}

impl HtmlReader {
    fn take(&mut self, event: CallbackEvent) -> Result<(), ImportError> {
        let tag = &mut self.tag;
        match event {
            CallbackEvent::OpenStartTag { name } => *tag = Tag { name: name.to_vec(), ..Tag::default() },
            CallbackEvent::AttributeName { name } => {
                let wanted =
                    ATTRIBUTES.into_iter().find(|own| own.as_bytes() == name && tag.attribute(own).is_none());
                tag.keeps_value = wanted.is_some();
                tag.attributes.extend(wanted.map(|name| (name, String::new())));
            }
            CallbackEvent::AttributeValue { value } if tag.keeps_value => {
                if let Some((_, text)) = tag.attributes.last_mut() {
                    text.push_str(&String::from_utf8_lossy(value));
                }
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                let tag = Tag { self_closing, ..mem::take(tag) };
                self.open(&tag)?;
            }
            CallbackEvent::EndTag { name } => self.close(name)?,
            CallbackEvent::String { value } => self.write(&String::from_utf8_lossy(value)),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &Tag) -> Result<(), ImportError> {
        let name = tag.name.as_slice();
        if matches!(name, b"table" | b"tr" | b"td" | b"th") {
            self.unseen = None;
        }
        if let Some((unseen, depth)) = &mut self.unseen {
            *depth += usize::from(unseen == name);
            return Ok(());
        }
        let span = |name: &str| {
            tag.attribute(name).and_then(|count| count.trim().parse().ok()).unwrap_or(1_usize).max(1)
        };
        match (name, self.grids.last_mut()) {
            (b"table", _) => {
                if self.grids.len() == DEPTH {
                    return Err(ImportError::ListNestedTooDeep { limit: DEPTH });
                }
                let heading = Some(self.heading.as_str()).filter(|heading| !heading.trim().is_empty());
                let name = tag
                    .attribute("aria-label")
                    .or(heading)
                    .or_else(|| tag.attribute("id"))
                    .map(str::to_owned);
                self.grids.push(OpenTable { name: name.unwrap_or_default(), ..OpenTable::default() });
            }
            (b"caption", Some(grid)) => (grid.name, grid.in_caption) = (String::new(), true),
            (b"tr", Some(grid)) => {
                self.rows += usize::from(grid.next > 0);
                self.bytes += grid.end_row()?;
            }
            (b"td" | b"th", Some(grid)) => grid.start_cell(span("colspan"), span("rowspan")),
            ([b'h', b'1'..=b'6'], _) => (self.heading, self.in_heading) = (String::new(), true),
            // A medal's picture stands for its place.
            (b"img", _) => {
                let alt = tag.attribute("alt").unwrap_or_default();
                if let Some((place @ ("1st" | "2nd" | "3rd"), _)) = alt.split_once(" place") {
                    self.write(place);
                }
            }
            (b"br" | b"p" | b"div" | b"li", _) if !is_unseen(tag) => self.write(" "),
            _ if is_unseen(tag) && !tag.self_closing => self.unseen = Some((name.to_vec(), 1)),
            _ => {}
        }
        if self.rows > ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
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
                if let Some(OpenTable { name, table, .. }) =
                    self.grids.pop().filter(|grid| !grid.table.is_empty())
                {
                    self.lists.add(NamedList::new(clipped(&squeezed(&name)), Ok(table)))?;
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
            Some(OpenTable { cells, open: Some(column), .. }) => cells[*column].0.push_str(text),
            _ => {}
        }
    }
}

/// Scripts, footnote marks, sort keys and the like. A hidden tab's tables are still read.
fn is_unseen(tag: &Tag) -> bool {
    let classes = tag.attribute("class").unwrap_or_default();
    let is_hidden = || {
        tag.attribute("hidden").is_some()
            || tag.attribute("style").is_some_and(|style| style.replace(' ', "").contains("display:none"))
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

impl OpenTable {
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
    text.split_whitespace().flat_map(|word| [" ", word]).skip(1).collect()
}
