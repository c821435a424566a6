//! ODS sheets, row by row. calamine expands repeated cells on opening, up to a hundred million.

use std::collections::HashSet;

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::lists::{NamedList, NamedLists};
use super::xml::{attribute, unreadable};
use crate::ImportError;
use crate::table::{COLUMNS, TEXT_BYTES, Table};
use crate::text::cell::UNCALCULATED;
use zozketa_core::limits;

pub fn read(xml: &str) -> Result<NamedLists, ImportError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut sheets = NamedLists::default();
    let (mut style, mut hiding_styles) = (None, HashSet::new());
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(tag) if tag.name().0 == "office:text" => {
                return Err(ImportError::WorkbookUnreadable);
            }
            Event::Start(tag) if tag.name().0 == "table:table" => {
                let name = attribute(&tag, "table:name").unwrap_or_default();
                let hidden =
                    attribute(&tag, "table:style-name").is_some_and(|style| hiding_styles.contains(&style));
                sheets.add(NamedList { hidden, ..NamedList::new(name, Ok(table(&mut reader)?)) })?;
            }
            Event::Start(tag) if tag.name().0 == "style:style" => style = attribute(&tag, "style:name"),
            Event::Start(tag)
                if attribute(&tag, "table:display").as_deref() == Some("false")
                    && tag.name().0 == "style:table-properties" =>
            {
                hiding_styles.extend(style.take());
            }
            Event::Eof => return Ok(sheets),
            _ => {}
        }
    }
}

fn table(reader: &mut Reader<&[u8]>) -> Result<Table, ImportError> {
    let mut table = Table::default();
    // Each filled cell, with the columns that it is repeated over.
    let mut row: Vec<(std::ops::Range<usize>, String)> = Vec::new();
    let (mut line, mut rows, mut column, mut expanded) = (1_usize, 1, 0_usize, 0_usize);
    let (mut is_hidden, mut hidden) = (false, Vec::new());
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table-row" => {
                    (rows, column) = (repeats(&tag, "table:number-rows-repeated"), 0);
                    is_hidden = attribute(&tag, "table:visibility").is_some_and(|state| state != "visible");
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let end =
                        column.saturating_add(repeats(&tag, "table:number-columns-repeated")).min(COLUMNS);
                    let text = cell(reader, &tag)?;
                    if !text.is_empty() && column < end {
                        row.push((column..end, text));
                    }
                    column = end;
                }
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                let mut cells = Vec::new();
                for (columns, text) in &row {
                    cells.resize(columns.start, "");
                    cells.resize(columns.end, text.as_str());
                }
                let size: usize = cells.iter().map(|cell| cell.len() + 1).sum();
                expanded = expanded.saturating_add(size.saturating_mul(rows));
                if expanded > limits::for_files(TEXT_BYTES) {
                    return Err(ImportError::ListTooManyCells);
                }
                for repeat in 0..rows {
                    let before = table.lines().len();
                    table.push(line + repeat, cells.iter().copied())?;
                    if table.lines().len() == before {
                        break;
                    }
                    hidden.extend(is_hidden.then_some(line + repeat));
                }
                line += rows;
                row.clear();
            }
            Event::End(tag) if tag.name().0 == "table:table" => {
                table.hide(&hidden);
                return Ok(table);
            }
            Event::Eof => return Err(ImportError::WorkbookUnreadable),
            _ => {}
        }
    }
}

/// A number's value rather than its display, or else the text without any comment.
fn cell(reader: &mut Reader<&[u8]>, cell: &BytesStart) -> Result<String, ImportError> {
    let (mut text, mut has_paragraph) = (String::new(), false);
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(tag) if tag.name().0 == "office:annotation" => {
                reader.read_to_end(tag.name()).map_err(unreadable)?;
            }
            Event::Start(tag)
                if matches!(tag.name().0, "text:p" | "text:s" | "text:tab" | "text:line-break") =>
            {
                has_paragraph = true;
                text.push(' ');
            }
            Event::Text(part) => text.push_str(&part),
            Event::CData(part) => text.push_str(&part),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(unreadable)? {
                Some(character) => text.push(character),
                None => text.push_str(resolve_xml_entity(&entity).unwrap_or_default()),
            },
            Event::End(tag) if tag.name() == cell.name() => break,
            Event::Eof => return Err(ImportError::WorkbookUnreadable),
            _ => {}
        }
    }
    let text = text.trim();
    let has_value = ["office:value", "office:string-value", "office:boolean-value"]
        .iter()
        .any(|name| attribute(cell, name).is_some());
    if !has_paragraph && !has_value && attribute(cell, "table:formula").is_some() {
        return Ok(UNCALCULATED.to_owned());
    }
    let value = attribute(cell, "office:value").or_else(|| attribute(cell, "office:boolean-value"));
    Ok(value.filter(|_| !text.starts_with('#')).unwrap_or_else(|| text.to_owned()))
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse::<u32>().ok()).map_or(1, |count| count as usize)
}
