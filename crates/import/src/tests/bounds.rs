use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use zozketa_core::limits;

fn refusal(bytes: &[u8]) -> ImportError {
    let error = start_list(bytes, &Columns::default()).unwrap_err();
    assert!(!Language::English.explain(&error).is_empty());
    error
}

fn zipped(part: &str, xml: &str) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(part, SimpleFileOptions::default()).unwrap();
    archive.write_all(xml.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    zipped("content.xml", &format!("<table:table>{rows}</table:table>"))
}

#[test]
fn text_is_decoded_with_lf_line_ends() {
    assert_eq!(text(b"\xef\xbb\xbfa\r\nb\rc").unwrap(), "a\nb\nc");
    assert_eq!(text(b"\xff\xfe\xf1\0\r\0\n\0").unwrap(), "ñ\n");
}

#[test]
fn a_list_is_read_in_the_code_page_that_it_was_saved_in() {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
    for (encoding, list) in [
        (WINDOWS_1250, "Matevž Kovačič\nPaweł Wróblewski\nJiří Dvořák\nMałgorzata Woźniak\n"),
        (WINDOWS_1250, "Paweł Zieliński\nPiotr Baliński\n"),
        (WINDOWS_1250, "Domen Kralj\nMatej Vidmarič\nAnže Kos\n"),
        (WINDOWS_1250, "José Pérez\nRémi Müller\nJan Černý\nTilen Lončar\nRafał Bem\n"),
        (WINDOWS_1252, "Raúl Gómez\nJosé Pérez\nAndrés Ibáñez\n"),
        (WINDOWS_1252, "Luca Calì\nElia Rossi\n"),
        (WINDOWS_1252, "Mads Sørkøv\nRúben Guerra\n"),
        (WINDOWS_1251, "Иван Горев\nМария Белова\nОлег Соколов\n"),
        (WINDOWS_1252, "Iñaki Muñoa\nBegoña Sáenz\nFrançois Lefèvre\nBjørn Sæther\n"),
        (WINDOWS_1253, "Νίκος Παππάς\nΕλένη Γεωργίου\nΚώστας Δημητρίου\n"),
    ] {
        assert_eq!(text(&encoding.encode(list).0).unwrap(), list, "{}", encoding.name());
    }
}

#[test]
fn a_picture_is_not_text() {
    let pictures: [&[u8]; 4] = [
        b"\x89PNG\r\n\x1a\n",
        b"\xff\xd8\xff\xe0",
        b"GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;",
        b"RIFF\x1a\0\0\0WEBPVP8L\x0d\0\0\0/\0\0\0\x10\x07\x10\x11\x11\x88\x88\xfe\x07\0",
    ];
    assert_eq!(pictures.map(text), pictures.map(|_| Err(ImportError::ListFileNotText)));
}

#[test]
fn what_is_not_a_list_is_refused() {
    let noise: Vec<u8> = (0..=255).cycle().take(2000).collect();
    assert_eq!(refusal(&noise), ImportError::ListFileNotText);
    assert_eq!(refusal(b"%PDF-1.7\nAl\nBo"), ImportError::ListFileNotText);
    assert_eq!(refusal(b" \n"), ImportError::ListFileEmpty);
    assert_eq!(refusal(b"bib,name\n"), ImportError::ListHasNoRows);
    assert_eq!(refusal(b"<!DOCTYPE html>\n<p>Al"), ImportError::ListFileIsWebPage);
    assert_eq!(refusal(b"\xd0\xcf\x11\xe0\xa1\xb1"), ImportError::WorkbookUnreadable);
    assert_eq!(refusal(&fixture("start/workbook.xlsx")[..900]), ImportError::WorkbookUnreadable);
    assert!(matches!(refusal(b"[\n{\"name\": \"Al\"\n"), ImportError::ListBrokenJson { line: 3, .. }));
    assert!(matches!(refusal("[".repeat(5000).as_bytes()), ImportError::ListNestedTooDeep { .. }));
}

#[test]
fn the_limits_are_exact() {
    let list = |count: usize| {
        (1..=count)
            .map(|number| format!("{number},R{number}\n"))
            .fold("bib,name\n".to_owned(), |all, row| all + &row)
    };
    let read = start_list(list(limits::ENTRANTS).as_bytes(), &Columns::default());
    assert_eq!(read.unwrap().entrants.len(), limits::ENTRANTS);
    assert_eq!(
        refusal(list(limits::ENTRANTS + 1).as_bytes()),
        ImportError::ListTooManyEntrants { limit: limits::ENTRANTS }
    );
    let read = |count| players(list(count).as_bytes(), &Columns::default());
    assert_eq!(read(limits::PLAYERS).unwrap().len(), limits::PLAYERS);
    assert_eq!(read(limits::PLAYERS + 1), Err(ImportError::ListTooManyPlayers { limit: limits::PLAYERS }));
    assert_eq!(refusal(&vec![b'a'; limits::FILE_BYTES + 1]), ImportError::ListFileTooBig { megabytes: 20 });
}

#[test]
fn a_workbook_cannot_grow_without_bound() {
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="16384"><text:p>Al</text:p></table:table-cell>
        </table:table-row>"#;
    assert_eq!(refusal(&ods(repeated)), ImportError::ListTooManyCells);

    // The directory entry states the unpacked size 24 bytes in.
    let mut bomb = ods("");
    let entry = bomb.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    assert_eq!(refusal(&bomb), ImportError::WorkbookTooBig { megabytes: 40 });
}

#[test]
fn a_workbook_is_refused_for_what_its_reader_would_have_to_hold() {
    let long_format = format!("<numFmt formatCode='{}'/>{}", "0".repeat(100_000), "<xf/>".repeat(300));
    for (part, xml) in [
        ("xl/sharedStrings.xml", "<si/>".repeat(2_000_001)),
        ("xl/styles.xml", "<xf/>".repeat(300_001)),
        ("xl/styles.xml", long_format),
    ] {
        assert_eq!(refusal(&zipped(part, &xml)), ImportError::ListTooManyCells, "{part}");
    }
    let sheets = zipped("xl/workbook.xml", &"<sheet/>".repeat(2001));
    assert_eq!(refusal(&sheets), ImportError::ListTooManyLists { limit: 2000 });
}

#[test]
fn json_and_yaml_are_refused_before_they_are_held() {
    let json = format!("[{}1]", "1,".repeat(1_000_000));
    // Until this bracket closes, it could be a key.
    let bracket = format!("---\nriders:\n  - [{}a]\n", "a,".repeat(140_000));
    let aliases = format!("---\nteam: &t [{}a]\nriders:\n{}", "a,".repeat(1000), "- *t\n".repeat(2000));
    for text in [json, bracket, aliases] {
        assert_eq!(refusal(text.as_bytes()), ImportError::ListTooManyCells, "{}", &text[..20]);
    }
    let names: Vec<String> = (0..30_000).map(|number| format!("Rider {number}")).collect();
    let long = format!("---\nriders: [{}]\n", names.join(", "));
    assert_eq!(start_list(long.as_bytes(), &Columns::default()).unwrap().entrants.len(), names.len());
}

#[test]
fn a_long_list_cannot_also_have_the_longest_names() {
    for name in ["a".repeat(190), "a ".repeat(20)] {
        let rows: String = (1..=35_000).map(|number| format!("{number},{name}\n")).collect();
        assert_eq!(refusal(format!("bib,name\n{rows}").as_bytes()), ImportError::ListTooMuchText);
    }
}

fn scraps() -> impl Strategy<Value = String> {
    let pieces = vec![
        "\n", "\n", "\n\n", ",", ",", ";", "\t", "|", "  ", " ", "\"", ":", ": ", "1", "2", "11", "1.", "=",
        "-", "#", "(", ")", "[", "]", "{", "}", "Al", "ñ", "２", "name", "team", "bib", "rank", "event",
        "player", "Pot 1", "DNF", "Total",
    ];
    prop::collection::vec(prop::sample::select(pieces), 0..30).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_read_or_explained(text in scraps(), specs in prop::sample::select(vec!["", "", "name=2", "name=all", "team=headings", "place=1"])) {
        let (bytes, columns) = (text.as_bytes(), columns(specs));
        let outcomes = [
            outcome(start_list(bytes, &columns).map(|list| list.entrants), ToString::to_string),
            outcome(players(bytes, &columns), ToString::to_string),
            outcome(ranking(bytes, &columns, "2").map(|read| read.rows), |ranked| ranked.place.to_string()),
            outcome(mentions(bytes, &columns), |row| who(&row.who)),
            outcome(hands(bytes, &columns), |hand| hand.player.clone()),
        ];
        prop_assert!(outcomes.iter().all(|outcome| !outcome.is_empty()), "{outcomes:?}");
        prop_assert!(results(bytes, &columns).map(|read| read.rows).unwrap_or_default().iter().all(|result| !result.event.is_empty()));
    }
}
