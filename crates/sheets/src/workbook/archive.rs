//! A workbook's ZIP archive, looked through before the reader that trusts it gets it.

use std::io::{Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::Fault;
use crate::limits::Limit;

/// Gives `visit` each part's name, in lower case, and its bytes. The sizes that an archive states
/// are not believed: each part is unpacked and measured.
pub(super) fn parts(
    bytes: &[u8],
    mut visit: impl FnMut(&str, &[u8]) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(Fault::damaged)?;
    let (mut total, mut part) = (0, Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(Fault::damaged)?;
        let name = String::from_utf8_lossy(entry.name_raw()).to_lowercase();
        let room = Limit::Unpacked.most() - total;
        part.clear();
        total += entry.take(room as u64 + 1).read_to_end(&mut part).map_err(Fault::damaged)?;
        Limit::Unpacked.check(total, None)?;
        visit(&name, &part)?;
    }
    Ok(())
}

/// Gives `visit` each tag that opens in a part, with how far in it ends. A part that is cut short is
/// refused.
pub(super) fn tags(
    xml: &[u8],
    mut visit: impl FnMut(&BytesStart, usize) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let (mut reader, mut open) = (Reader::from_reader(xml), 0_usize);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(Fault::damaged)? {
            Event::Start(tag) => {
                open += 1;
                visit(&tag, reader.buffer_position() as usize)?;
            }
            Event::End(_) => open -= 1,
            Event::Eof if open == 0 => return Ok(()),
            Event::Eof => return Err(Fault::damaged("a part of it is cut short")),
            _ => {}
        }
    }
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>, Fault> {
    Ok(tag.try_get_attribute(name).map_err(Fault::damaged)?.map(|it| it.value.into_owned()))
}

/// An attribute that is a count.
pub(super) fn count(tag: &BytesStart, name: &str) -> Result<Option<usize>, Fault> {
    attribute(tag, name)?.map(|it| it.parse().map_err(Fault::damaged)).transpose()
}
