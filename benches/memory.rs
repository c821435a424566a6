//! The peak memory of reading the costliest files of each format: the largest that are taken, and ones
//! that are made to swell. It fails if any passes 256 MiB.
//!
//! `cargo bench --bench memory`, or `cargo test --bench memory -- --bench` for the unoptimised build.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::iter::{once, repeat_n};
use std::process::Stdio;

use wait4::Wait4;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use support::folder::{Folder, rider};
use support::{Outcome, is_benchmark};

mod support;

const MOST_MIB: u64 = 256;
const RIDERS: usize = 100_000;
const FILE_BYTES: usize = 20_000_000;
const LIST: &str = "new tour input --players-file players.txt";
const RULES: &str = "new tour --riders 8 --teams 1 --players Ane,Jon --rules input";

/// A file in pieces, since a child's peak is never below this program's own.
type Pieces = Box<dyn Iterator<Item = String>>;

fn filled(head: &str, unit: &str, bytes: usize) -> Pieces {
    Box::new(once(head.to_owned()).chain(repeat_n(unit.repeat(1000), bytes / unit.len() / 1000)))
}

fn rows(head: &str, count: usize, row: fn(usize) -> String, tail: &str) -> Pieces {
    Box::new(once(head.to_owned()).chain((0..count).map(row)).chain([tail.to_owned()]))
}

fn texts() -> Vec<(&'static str, &'static str, Pieces)> {
    let csv = |at| format!("{},{} Etxeberria Lizarralde-Goikoetxea\n", at + 1, rider(at).replace(' ', ""));
    let json = |at| format!("{{\"number\": {}, \"name\": \"{}\", \"age\": 23}},\n", at + 1, rider(at));
    let yaml = |at| format!("- number: {}\n  name: {}\n  team: T{}\n  age: 23\n", at + 1, rider(at), at / 8);
    let html = |at| format!("<tr><td>{}</td><td><a href=/>{}</a></td></tr>\n", at + 1, rider(at));
    let dotted = |at| format!("a{at}{}=1\n", ".a".repeat(60));
    vec![
        ("CSV, 100,000 long names", LIST, rows("number,name\n", RIDERS, csv, "")),
        ("CSV, one cell of quotes", LIST, filled("name,team\n\"a\n", "\"\"", FILE_BYTES)),
        ("JSON, 100,000 entrants", LIST, rows("[", RIDERS, json, "]")),
        ("JSON, 990,000 keys", LIST, rows("{", 990_000, |at| format!("\"{at}\":1,"), "}")),
        ("YAML, 100,000 entrants", LIST, rows("", RIDERS, yaml, "")),
        ("YAML, 9 MB of mappings", LIST, filled("", "- a: b\n", 9_000_000)),
        ("YAML, 1,990,000 items", LIST, filled("---\nriders:\n", "- a\n", 4 * 1_990_000)),
        ("YAML, one bracket", LIST, filled("---\nriders:\n  - [", "{a: b},", FILE_BYTES)),
        ("HTML, 100,000 entrants", LIST, rows("<table><tr><th>number<th>name", RIDERS, html, "")),
        ("HTML, all errors", LIST, filled(&format!("<table>{:5000}<tr><td>", ""), "\u{1}", FILE_BYTES)),
        ("Rules, dotted keys", RULES, rows("", 1200, dotted, "")),
        (
            "Rules, 20,000 long stages",
            RULES,
            rows("[stages]\ncount = 20000\npoints = [", 100, |_| "1,".into(), "]"),
        ),
    ]
}

fn write(mut out: impl Write, mut pieces: Pieces) -> Outcome<()> {
    pieces.try_for_each(|piece| out.write_all(piece.as_bytes()))?;
    Ok(out.flush()?)
}

fn write_workbook(folder: &Folder, parts: Vec<(&str, Pieces)>) -> Outcome<()> {
    let mut archive = ZipWriter::new(File::create(folder.path("input"))?);
    for (name, pieces) in parts {
        archive.start_file(name, SimpleFileOptions::default())?;
        write(&mut archive, pieces)?;
    }
    Ok(archive.finish().map(drop)?)
}

fn xlsx(cells: Pieces, strings: Pieces, styles: usize) -> Vec<(&'static str, Pieces)> {
    let whole = |xml: String| -> Pieces { Box::new(once(xml)) };
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        whole(format!(
            "<Relationships><Relationship Id='r' Type='{kind}' Target='{target}'/></Relationships>"
        ))
    };
    let within = |head: &str, pieces: Pieces, tail: &str| -> Pieces {
        Box::new(once(head.to_owned()).chain(pieces).chain([tail.to_owned()]))
    };
    vec![
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/1.xml")),
        ("xl/workbook.xml", whole("<workbook><sheets><sheet name='a' r:id='r'/></sheets></workbook>".into())),
        ("xl/worksheets/1.xml", within("<worksheet><sheetData>", cells, "</sheetData></worksheet>")),
        ("xl/sharedStrings.xml", within("<sst>", strings, "</sst>")),
        (
            "xl/styles.xml",
            rows("<styleSheet><cellXfs>", styles, |_| "<xf/>".into(), "</cellXfs></styleSheet>"),
        ),
    ]
}

fn workbooks() -> Vec<(&'static str, Vec<(&'static str, Pieces)>)> {
    let cells = |count| rows("", count, |at| format!("<row><c t='s'><v>{at}</v></c></row>"), "");
    let names = rows("", RIDERS, |at| format!("<si><t>{}</t></si>", rider(at)), "");
    let cell = filled("<table:table><table:table-row><table:table-cell>", "a ", 2 * FILE_BYTES)
        .chain(["</table:table-cell></table:table-row></table:table>".to_owned()]);
    vec![
        ("XLSX, 100,000 entrants", xlsx(cells(RIDERS), names, 1)),
        ("XLSX, strings and styles", xlsx(cells(1), filled("", "<si/>", 5 * 1_690_000), 290_000)),
        ("ODS, one cell", vec![("content.xml", Box::new(cell))]),
    ]
}

fn measure(folder: &Folder, label: &str, saved: Option<&str>, arguments: &str) -> Outcome<u64> {
    let mut command = folder.program(label, saved, arguments).command()?;
    let used = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
    let verdict = match used.status.code() {
        Some(0) => "taken",
        Some(1) => "refused",
        _ => return Err(format!("{label}: {}", used.status).into()),
    };
    let peak = used.rusage.maxrss >> 20;
    println!("{label:<34}{verdict:<8}{peak:>5} MiB");
    Ok(peak)
}

fn main() -> Outcome<()> {
    if !is_benchmark() {
        return Ok(());
    }
    let (folder, mut peaks) = (Folder::new(8, 10_000, 0)?, Vec::new());
    for (label, arguments, pieces) in texts() {
        write(BufWriter::new(File::create(folder.path("input"))?), pieces)?;
        peaks.push(measure(&folder, label, None, arguments)?);
        if peaks.len() == 1 {
            folder.save(None, LIST, "open.db")?;
            folder.save(Some("open.db"), "deal tour", "dealt.db")?;
            folder.print(Some("dealt.db"), "export tour", "record.json")?;
            peaks.push(measure(
                &folder,
                "  a name that is not in it",
                Some("dealt.db"),
                "result tour 1 Muehlgrat",
            )?);
            peaks.push(measure(&folder, "  its record, imported", None, "import record.json")?);
        }
    }
    for (label, parts) in workbooks() {
        write_workbook(&folder, parts)?;
        peaks.push(measure(&folder, label, None, LIST)?);
    }
    match peaks.iter().all(|peak| *peak < MOST_MIB) {
        true => Ok(()),
        false => Err(format!("a file took {MOST_MIB} MiB or more").into()),
    }
}
