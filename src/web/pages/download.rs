//! The files that `export` writes, for anyone with the players' link.

use std::sync::Arc;

use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;

use super::extent::statement_rows;
use super::pool::{HTML, standalone_page};
use crate::pool::Pool;
use crate::record::Record;
use crate::report::View;
use crate::report::sheets::Report;
use crate::store::{Edition, PoolKey, Role};
use crate::web::caching::cache::{Cache, CacheEntry};
use crate::web::caching::snapshot;
use crate::web::hosting::site::slug;
use crate::web::http::compressed::Precompressed;
use crate::web::{App, Fault};
use crate::words::Language;

/// Statements grow as players times prizes.
const ROWS: usize = 1_000_000;
const CELLS: usize = 10_000_000;
/// With no more players than this, a small pool's files are made as quickly as its pages.
const FEW_PLAYERS: usize = 60;
pub const CACHE_BYTES: usize = 16 << 20;

const CSV: &str = "text/csv; charset=utf-8";
const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// Each file's address, its kind, the message that names it, and what it holds.
const FILES: [(&str, &str, &str, Content); 7] = [
    ("record.json", "application/json", "web-name-record", Content::Record),
    ("standings.csv", CSV, "web-name-standings", Content::Sheet(Report::Standings)),
    ("statements.csv", CSV, "web-name-statements", Content::Sheet(Report::Statements)),
    ("hands.csv", CSV, "web-name-hands", Content::Sheet(Report::Hands)),
    ("predictions.csv", CSV, "web-name-predictions", Content::Sheet(Report::Predictions)),
    ("workbook.xlsx", XLSX, "web-name-workbook", Content::Workbook),
    ("page.html", HTML, "web-name-page", Content::Page),
];

#[derive(Clone, Copy)]
enum Content {
    Record,
    Sheet(Report),
    Workbook,
    Page,
}

/// The files of large pools, each made once however many ask for it. A refusal is kept too.
pub type Downloads = Cache<(PoolKey, &'static str, Language), Edition, Result<Precompressed, Fault>>;

pub async fn file(
    app: Arc<App>,
    language: Language,
    (token, file): (String, String),
    headers: HeaderMap,
) -> Result<Response, Fault> {
    let (file, kind, name, content) =
        FILES.into_iter().find(|(known, ..)| *known == file).ok_or(Fault::NoSuchPage)?;
    let first_look = app.work(move |app| {
        let access = app.open(Role::Player, &token)?;
        let pool = app.snapshot(access)?;
        let ready = match snapshot::is_large(access) || pool.setup.players.len() > FEW_PLAYERS {
            true => app.downloads.ready(&(access.pool, file, language), &pool.edition),
            false => Some(content.pack(&pool, language)),
        };
        Ok((access, slug(&pool.setup.title), ready))
    });
    let (access, title, ready) = first_look.await?;
    let make = move |app: &App| {
        app.downloads.get((access.pool, file, language), &access.edition, || {
            let pool = app.snapshot(access)?;
            let value = content.pack(&pool, language);
            if let Err(fault @ Fault::ServerFailed) = value {
                return Err(fault);
            }
            Ok(CacheEntry {
                state: pool.edition,
                bytes: value.as_ref().map_or(0, Precompressed::bytes),
                value,
            })
        })?
    };
    let packed = match ready {
        Some(ready) => ready?,
        None => app.download(make).await?,
    };
    let disposition = format!("attachment; filename=\"{title}-{}\"", language.say(name, &[]));
    Ok(([(header::CONTENT_DISPOSITION, disposition)], packed.answer(kind, &headers)).into_response())
}

impl Content {
    fn pack(self, pool: &Pool, language: Language) -> Result<Precompressed, Fault> {
        let (view, level) = (|| View::for_data(pool, language), Compression::fast());
        match self {
            Self::Record => {
                Precompressed::of(level, |out| Ok(serde_json::to_writer_pretty(out, &Record::of(pool))?))
            }
            Self::Page => Precompressed::of(level, |out| {
                out.write_all(standalone_page(&View::for_page(pool, language)).as_bytes())
            }),
            Self::Sheet(report) if !report.applies_to(pool) => Err(Fault::NoSuchPage),
            Self::Sheet(report) => {
                let view = view();
                check_size(&view, report)?;
                Precompressed::of(level, |out| view.sheet(report).write_csv(out, language))
            }
            Self::Workbook => {
                let view = view();
                view.reports().into_iter().try_for_each(|report| check_size(&view, report))?;
                Precompressed::of(Compression::none(), |out| view.write_workbook(out))
            }
        }
    }
}

fn check_size(view: &View, report: Report) -> Result<(), Fault> {
    // The estimate spares the work of counting, but leaves out points.
    if report == Report::Statements && statement_rows(view) > ROWS {
        return Err(Fault::StatementsTooLong);
    }
    let mut sheet = view.sheet(report);
    match sheet.rows.nth(ROWS.min(CELLS / sheet.header.len())) {
        None => Ok(()),
        Some(_) if report == Report::Statements => Err(Fault::StatementsTooLong),
        Some(_) => Err(Fault::SheetTooLong),
    }
}
