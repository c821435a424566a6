//! What the readers of a workbook's XML share.

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;

use crate::ImportError;

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub fn unreadable<E>(_: E) -> ImportError {
    ImportError::WorkbookUnreadable
}
