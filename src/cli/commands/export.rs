//! `zozketa export`: a pool as a record, a page or a spreadsheet.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::cli::save::save;
use crate::cli::{Context, Failure, prompt};
use crate::pool::Pool;
use crate::record::Record;
use crate::report::View;
use crate::report::draw::left_out_of_record;
use crate::report::sheets::Report;
use crate::web;
use crate::words::{Language, say};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long, conflicts_with_all = ["csv", "json"])]
    html: bool,
    #[arg(
        long,
        value_name = "standings|statements|hands|predictions",
        hide_possible_values = true,
        conflicts_with = "json"
    )]
    csv: Option<Report>,
    #[arg(long, conflicts_with_all = ["html", "csv", "json"])]
    xlsx: bool,
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ExportKind {
    Record,
    Page,
    Sheet(Report),
    Workbook,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let file = arguments.output.as_deref().filter(|path| *path != Path::new("-"));
    let (kind, language) = (arguments.kind(context.json)?, context.language);
    if kind == ExportKind::Workbook && arguments.output.is_none() && io::stdout().is_terminal() {
        return Err(Failure::WorkbookNeedsFile);
    }
    let pool = context.load(&arguments.pool)?;
    if kind == ExportKind::Record {
        left_out_of_record(&pool, language).try_for_each(|note| prompt::tell(&note))?;
    }
    let Some(file) = file else {
        // Not through `context.out`, which may filter what it takes for a terminal's styles.
        let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout());
        return Ok(kind.write(&pool, language, &mut out).and_then(|()| out.flush())?);
    };
    save(file, &context.db_path()?, |out| kind.write(&pool, language, out))?;
    let path = file.display().to_string();
    match context.json {
        true => context.out.json(&json!({ "pool": pool.name, "output": path })),
        false => context.out.lines([say!(language, "export-saved", path = path)]),
    }
}

impl Arguments {
    /// What a flag asks for, or else what the file's name promises.
    fn kind(&self, json: bool) -> Result<ExportKind, Failure> {
        let ending = self.output.as_deref().and_then(Path::extension).map(|end| end.to_ascii_lowercase());
        Ok(match (self.csv, ending.as_ref().and_then(|end| end.to_str())) {
            (Some(report), _) => ExportKind::Sheet(report),
            _ if self.html => ExportKind::Page,
            _ if self.xlsx => ExportKind::Workbook,
            _ if json => ExportKind::Record,
            (_, Some("html" | "htm")) => ExportKind::Page,
            (_, Some("xlsx")) => ExportKind::Workbook,
            (_, Some("csv")) => return Err(Failure::OutputNeedsSheet),
            _ => ExportKind::Record,
        })
    }
}

impl ExportKind {
    fn write(self, pool: &Pool, language: Language, out: &mut impl Write) -> io::Result<()> {
        let view = || View::for_data(pool, language);
        match self {
            Self::Record => {
                serde_json::to_writer_pretty(&mut *out, &Record::of(pool))?;
                writeln!(out)
            }
            Self::Page => writeln!(out, "{}", web::standalone_page(&View::for_page(pool, language))),
            Self::Sheet(report) => view().sheet(report).write_csv(out, language),
            Self::Workbook => view().write_workbook(out),
        }
    }
}
