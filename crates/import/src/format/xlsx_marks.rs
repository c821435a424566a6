//! What calamine does not tell of an XLSX sheet: its hidden rows, and its formulas that have no value.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::xml::{attribute, unreadable};
use crate::ImportError;

pub struct Package<'b> {
    archive: ZipArchive<Cursor<&'b [u8]>>,
    /// Each sheet's name, and the part that holds it.
    parts: HashMap<String, String>,
    /// Some programs write 0 for every formula, and ask for all to be worked out on opening.
    recalculates: bool,
}

#[derive(Default)]
pub struct SheetMarks {
    /// Lines from 1, in order.
    pub hidden: Vec<usize>,
    /// A line from 1 and a column from 0, in order.
    pub uncalculated: Vec<(usize, usize)>,
}

impl<'b> Package<'b> {
    pub fn open(bytes: &'b [u8]) -> Result<Self, ImportError> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut package = Self { archive, parts: HashMap::new(), recalculates: false };
        let mut targets = HashMap::new();
        each_tag(&package.part("xl/_rels/workbook.xml.rels"), |tag, _| {
            targets.extend(attribute(tag, "Id").zip(attribute(tag, "Target")));
        })?;
        each_tag(&package.part("xl/workbook.xml"), |tag, _| {
            package.recalculates |= is_set(tag, "fullCalcOnLoad");
            let target = attribute(tag, "r:id").and_then(|id| targets.get(&id));
            if let Some((name, target)) = attribute(tag, "name").zip(target) {
                package
                    .parts
                    .insert(name, target.strip_prefix('/').map_or(format!("xl/{target}"), str::to_owned));
            }
        })?;
        Ok(package)
    }

    fn part(&mut self, path: &str) -> String {
        let mut xml = String::new();
        let is_read = self.archive.by_name(path).is_ok_and(|mut part| part.read_to_string(&mut xml).is_ok());
        if is_read { xml } else { String::new() }
    }

    /// A part is read once, however many sheets point at it.
    pub fn marks(&mut self, sheet: &str) -> Result<SheetMarks, ImportError> {
        let mut marks = SheetMarks::default();
        let Some(path) = self.parts.remove(sheet) else { return Ok(marks) };
        self.parts.retain(|_, other| *other != path);
        let xml = self.part(&path);
        if !xml.contains("hidden") && !xml.contains("<f") && !xml.contains(":f") {
            return Ok(marks);
        }
        let (mut line, mut next, mut is_text) = (0_usize, 0, false);
        let (mut zeros, mut has_values) = (Vec::new(), false);
        each_tag(&xml, |tag, text| match tag.local_name().as_ref() {
            "row" => {
                (line, next) =
                    (attribute(tag, "r").and_then(|at| at.parse().ok()).unwrap_or(line.saturating_add(1)), 0);
                marks.hidden.extend(is_set(tag, "hidden").then_some(line));
            }
            "c" => {
                next = attribute(tag, "r").map_or(next + 1, |at| {
                    let letters = at.bytes().take_while(u8::is_ascii_uppercase).take(3);
                    letters.fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1)
                });
                is_text = attribute(tag, "t").as_deref() == Some("str");
            }
            "f" if next > 0 => marks.uncalculated.push((line, next - 1)),
            "v" if (is_text || !text.is_empty())
                && marks.uncalculated.last() == Some(&(line, next.wrapping_sub(1))) =>
            {
                has_values |= text != "0";
                zeros.extend(marks.uncalculated.pop());
            }
            _ => {}
        })?;
        if self.recalculates && !has_values {
            marks.uncalculated.append(&mut zeros);
        }
        marks.hidden.sort_unstable();
        marks.uncalculated.sort_unstable();
        Ok(marks)
    }
}

fn is_set(tag: &BytesStart, name: &str) -> bool {
    matches!(attribute(tag, name).as_deref(), Some("1" | "true"))
}

/// Visits each opening tag with the text that follows it.
fn each_tag(xml: &str, mut visit: impl FnMut(&BytesStart, &str)) -> Result<(), ImportError> {
    let mut reader = Reader::from_str(xml);
    let mut last: Option<BytesStart> = None;
    loop {
        let event = reader.read_event().map_err(unreadable)?;
        if let Some(tag) = last.take() {
            visit(&tag, if let Event::Text(text) = &event { text } else { "" });
        }
        match event {
            Event::Start(tag) => last = Some(tag),
            Event::Empty(tag) => visit(&tag, ""),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
