//! Opens a zipped workbook within bounds.

use std::io::{self, Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;
use zip::ZipArchive;

use super::lists::Lists;
use super::{ods, xlsx};
use crate::import::ImportError;
use crate::limits;

/// The size of all of a workbook's parts, unpacked.
const UNPACKED_BYTES: usize = 100 * 1024 * 1024;
const PARTS: usize = 5_000;

pub fn read(bytes: &[u8]) -> Result<Lists, ImportError> {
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

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub fn unreadable<E>(_: E) -> ImportError {
    ImportError::WorkbookUnreadable
}

/// The sizes that an archive states can be false, so every part is also unpacked and counted.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ImportError> {
    let most = limits::for_files(UNPACKED_BYTES);
    let too_big = || ImportError::WorkbookTooBig { megabytes: most >> 20 };
    if archive.len() > PARTS {
        return Err(ImportError::WorkbookUnreadable);
    }
    let mut left = most as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        if part.size() > left {
            return Err(too_big());
        }
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(unreadable)?;
        left = left.checked_sub(size).ok_or_else(too_big)?;
    }
    Ok(())
}
