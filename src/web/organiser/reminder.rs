//! The desk's reminder, for the organiser to paste in the chat.

use crate::chat;
use crate::report::View;
use crate::report::deadlines::zone_of;
use crate::store::PoolKey;
use crate::web::{App, Fault};

pub struct ReminderCard {
    /// None where nobody has anything missing.
    pub message: Option<String>,
}

/// None unless something is open, and someone could predict it.
pub fn card(app: &App, key: PoolKey, view: &View) -> Result<Option<ReminderCard>, Fault> {
    let pool = view.pool;
    if pool.agenda().slots.is_empty() || pool.setup.players.is_empty() {
        return Ok(None);
    }
    let reminder = chat::reminder(&app.reader(), key, pool)?;
    let message = reminder.is_needed().then(|| reminder.message(view, &zone_of(pool)));
    Ok((!reminder.slots.is_empty()).then_some(ReminderCard { message }))
}
