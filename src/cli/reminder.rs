//! `zozketa show --remind`: who has something missing among what closes next.

use super::{Context, Failure};
use crate::chat;
use crate::pool::Pool;
use crate::report::View;
use crate::report::deadlines::zone_of;

pub fn show(pool: &Pool, context: &mut Context) -> Result<(), Failure> {
    let reminder = context.with_store(|store| chat::reminder(&store, store.find(&pool.name)?, pool))?;
    let view = View::new(pool, context.language);
    match context.json {
        true => context.out.json(&reminder.json(&view)),
        false => context.chat(pool, reminder.message(&view, &zone_of(pool))),
    }
}
