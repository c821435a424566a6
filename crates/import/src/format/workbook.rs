//! Opens a zipped workbook within bounds.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::Event;
use zip::ZipArchive;

use super::lists::{LISTS, NamedLists};
use super::xml::unreadable;
use super::{ods, xlsx};
use crate::ImportError;
use crate::table::TEXT_BYTES;
use zozketa_core::limits;

/// The size of all of a workbook's parts, unpacked.
const UNPACKED_BYTES: usize = 40 * 1024 * 1024;
const PARTS: usize = 5_000;
/// In all parts. A reader keeps something for each shared string, however short.
const ELEMENTS: usize = 2_000_000;
/// Links, names and the parts of styles, which cost far more.
const DEFINITIONS: usize = 300_000;
/// A link's tag. Each sheet gets a copy of the one that leads to it.
const LINK_BYTES: usize = 8 * 1024;

pub fn read(bytes: &[u8]) -> Result<NamedLists, ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    match archive.by_name("content.xml") {
        Ok(mut part) => {
            let mut xml = String::new();
            part.read_to_string(&mut xml).map_err(unreadable)?;
            ods::read(&xml)
        }
        Err(_) => xlsx::read(bytes),
    }
}

/// The sizes that an archive states can be false, so every part is also unpacked and counted.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ImportError> {
    let most = limits::for_files(UNPACKED_BYTES);
    let too_big = || ImportError::WorkbookTooBig { megabytes: most >> 20 };
    if archive.len() > PARTS {
        return Err(ImportError::WorkbookUnreadable);
    }
    let (mut left, mut census) = (most as u64, Census::default());
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        if part.size() > left {
            return Err(too_big());
        }
        let is_styles = String::from_utf8_lossy(part.name_raw()).to_lowercase().ends_with("styles.xml");
        let mut part = BufReader::new(part.take(left + 1));
        census.count(&mut part, is_styles)?;
        io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
        left = part.get_ref().limit().checked_sub(1).ok_or_else(too_big)?;
    }
    Ok(())
}

/// What a reader would have to hold, counted before it starts.
#[derive(Default)]
struct Census {
    elements: usize,
    definitions: usize,
    sheets: usize,
    /// Each cell style gets a copy of its font and its number format.
    cell_styles: usize,
    longest_style: usize,
}

impl Census {
    /// As far as the part is XML.
    fn count(&mut self, part: impl BufRead, is_styles: bool) -> Result<(), ImportError> {
        let (mut reader, mut buffer) = (Reader::from_reader(part), Vec::new());
        (reader.config_mut().check_end_names, reader.config_mut().allow_unmatched_ends) = (false, true);
        let most = limits::for_files(ELEMENTS);
        loop {
            buffer.clear();
            let tag = match reader.read_event_into(&mut buffer) {
                Ok(Event::Start(tag) | Event::Empty(tag)) => tag,
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(_) => continue,
            };
            self.elements += 1;
            match tag.local_name().as_ref() {
                "Relationship" if tag.len() > LINK_BYTES => return Err(ImportError::WorkbookUnreadable),
                "Relationship" | "definedName" => self.definitions += 1,
                "sheet" => self.sheets += 1,
                name if is_styles => {
                    self.definitions += 1;
                    self.cell_styles += usize::from(name == "xf");
                    if matches!(name, "numFmt" | "name" | "family") {
                        self.longest_style = self.longest_style.max(tag.len());
                    }
                }
                _ => {}
            }
            if self.sheets > LISTS {
                return Err(ImportError::ListTooManyLists { limit: LISTS });
            }
            if self.elements > most
                || self.definitions > DEFINITIONS
                || self.cell_styles.saturating_mul(self.longest_style) > TEXT_BYTES
            {
                return Err(ImportError::ListTooManyCells);
            }
        }
    }
}
