//! What anyone in a pool may read. None of it shows an open pick, a link or pay details.

use std::io::{self, Write};

use super::ApiError;
use super::call::{Answer, Call, Reply};
use crate::record::Record;

/// A reply is built in memory, and statements grow as players times prizes.
const STATEMENT_BYTES: usize = 16 * 1024 * 1024;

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
    let (seats, mut bounded) = (view.seats_named(&call.parameter("player"))?, Bounded(Vec::new()));
    serde_json::to_writer(&mut bounded, &view.statements_json(&seats))
        .map_err(|_| ApiError::TooManyStatements)?;
    Ok(Reply(bounded.0))
}

pub fn history(call: &Call) -> Answer {
    Reply::of(&call.view(&*call.pool()?).history_json())
}

pub fn export(call: &Call) -> Answer {
    Reply::of(&Record::of(&*call.pool()?))
}

struct Bounded(Vec<u8>);

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > STATEMENT_BYTES {
            Err(io::ErrorKind::FileTooLarge.into())
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
