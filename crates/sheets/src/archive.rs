//! A look through a workbook's ZIP archive, before the reader that trusts it gets it.

use std::io::{Cursor, Read};

use memchr::memmem;
use quick_xml::Reader;
use quick_xml::events::Event;
use zip::ZipArchive;

use crate::Fault;
use crate::limits::Limit;

/// Refuses an archive that would take too much memory to read. The sizes that it states are not
/// believed: each part is unpacked and measured.
pub(crate) fn vet(bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(Fault::damaged)?;
    let (mut total, mut cells, mut part, mut is_xlsx) = (0, 0, Vec::new(), false);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(Fault::damaged)?;
        let name = entry.name_raw().to_ascii_lowercase();
        let room = Limit::Unpacked.most() - total;
        part.clear();
        total += entry.take(room as u64 + 1).read_to_end(&mut part).map_err(Fault::damaged)?;
        Limit::Unpacked.check(total, None)?;
        if name.ends_with(b"sharedstrings.xml") {
            vet_strings(&part)?;
        } else if name.ends_with(b"styles.xml") {
            vet_styles(&part)?;
        } else if memmem::find(&name, b"worksheets/").is_some() {
            cells += vet_sheet(&part)?;
            Limit::Cells.check(cells, None)?;
        }
        is_xlsx |= name.ends_with(b"workbook.xml");
    }
    if is_xlsx { Ok(()) } else { Err(Fault::OtherFormat) }
}

/// How many values a sheet has. Counting their closing tags is many times quicker than reading a
/// million cells to learn that there are more. What this misses is found as the cells are read.
fn vet_sheet(xml: &[u8]) -> Result<usize, Fault> {
    let tags = ["</v>", "</is>"].map(memmem::Finder::new);
    let (mut start, mut rows, mut cells) = (0, 0, 0);
    for end in memmem::find_iter(xml, "</row>") {
        let values: usize = tags.iter().map(|tag| tag.find_iter(&xml[start..end]).count()).sum();
        (start, rows, cells) = (end, rows + usize::from(values > 0), cells + values);
    }
    Limit::Rows.check(rows, None).map(|()| cells)
}

/// The reader makes room for as many strings as the part claims to have.
fn vet_strings(xml: &[u8]) -> Result<(), Fault> {
    let mut reader = Reader::from_reader(xml);
    loop {
        match reader.read_event().map_err(Fault::damaged)? {
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == "sst" => {
                let claim = tag.try_get_attribute("uniqueCount").map_err(Fault::damaged)?;
                let count = claim.and_then(|it| it.value.parse().ok());
                return Limit::Cells.check(count.unwrap_or(0), None);
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// A style of five bytes takes some hundreds once it is read.
fn vet_styles(xml: &[u8]) -> Result<(), Fault> {
    let (mut reader, mut count) = (Reader::from_reader(xml), 0);
    loop {
        match reader.read_event().map_err(Fault::damaged)? {
            Event::Start(tag) | Event::Empty(tag) => {
                let is_style =
                    matches!(tag.local_name().as_ref(), "xf" | "font" | "fill" | "border");
                count += usize::from(is_style);
                Limit::Styles.check(count, None)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
