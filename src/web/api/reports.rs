//! What anyone in a pool may read. None of it shows an open pick, a link or pay details.

use std::io::{self, Write};

use serde::Serialize;

use super::ApiError;
use super::call::{Answer, Call, Reply};
use crate::games::chances::Chances;
use crate::record::Record;
use crate::report::Statements;
use crate::report::chances::ChancesReport;
use crate::report::games::what_if::what_if_typed;

/// A reply is built in memory, and statements grow as players times prizes.
const STATEMENT_BYTES: usize = 16 * 1024 * 1024;
/// Room for a thousand players' season.
const PREDICTION_BYTES: usize = 64 * 1024 * 1024;

pub fn show(call: &Call) -> Answer {
    Reply::of(&call.fed_view(&*call.pool()?)?.show_json())
}

pub fn setup(call: &Call) -> Answer {
    let pool = call.pool()?;
    let view = call.view(&pool);
    Reply::of(&view.json(view.setup_json()))
}

pub fn settle(call: &Call) -> Answer {
    let pool = call.pool()?;
    let view = call.fed_view(&pool)?;
    let settlement = match call.parameter("banker").last() {
        Some(banker) => pool.settlement_through(&view.books, pool.find_person(banker)?),
        None => pool.settlement(&view.books),
    };
    Reply::of(&view.settlement_json(&settlement))
}

pub fn statement(call: &Call) -> Answer {
    let pool = call.pool()?;
    let view = call.view(&pool);
    let asked = Statements::named(&view, &call.parameter("player"))?;
    Ok(bounded(&view.statements_json(&asked), STATEMENT_BYTES).ok_or(ApiError::TooManyStatements)?)
}

pub fn predictions(call: &Call) -> Answer {
    let pool = call.pool()?;
    let view = call.view(&pool);
    let seats = view.seats_named(&call.parameter("player"))?;
    Ok(bounded(&view.predictions_json(&seats), PREDICTION_BYTES).ok_or(ApiError::TooManyPredictions)?)
}

pub fn what_if(call: &Call) -> Answer {
    let needed = |name: &'static str| call.parameter(name).pop().ok_or(ApiError::NeedsParameter { name });
    let pool = call.pool()?;
    let view = call.view(&pool);
    Reply::of(&what_if_typed(&view, &needed("match")?, &needed("score")?)?.json(&view))
}

pub fn chances(call: &Call) -> Answer {
    let pool = call.pool()?;
    let view = call.view(&pool);
    let chances = Chances::of(&pool, &view.books, &call.parameter("if"))?;
    Reply::of(&ChancesReport { view: &view, chances: &chances }.json())
}

pub fn history(call: &Call) -> Answer {
    Reply::of(&call.view(&*call.pool()?).history_json())
}

pub fn export(call: &Call) -> Answer {
    Reply::of(&Record::of(&*call.pool()?))
}

/// None for a reply of more than about `most` bytes.
fn bounded(report: &impl Serialize, most: usize) -> Option<Reply> {
    let mut out = Bounded { bytes: Vec::new(), most };
    serde_json::to_writer(&mut out, report).ok()?;
    Some(Reply(out.bytes))
}

struct Bounded {
    bytes: Vec<u8>,
    most: usize,
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.bytes.len() > self.most {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            self.bytes.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
