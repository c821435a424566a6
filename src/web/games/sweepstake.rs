//! The organiser's ways to make the draw.

use super::GameForms;
use crate::pool::Fact;
use crate::report::View;
use crate::web::forms::form::{Form, FormField, FormOffer};
use crate::words::say;

const WAITS: [(&str, i64); 5] = [("2m", 120), ("10m", 600), ("1h", 3600), ("3h", 10_800), ("24h", 86_400)];

pub struct SweepstakeForms;

impl GameForms for SweepstakeForms {
    fn before_start(&self, view: &View) -> Vec<Form> {
        let (pool, language) = (view.pool, view.language);
        let form = |action: &'static str| Form::new(action, language);
        let waits = WAITS.map(|(text, seconds)| {
            FormOffer::new(text, say!(language, "web-wait", minutes = seconds / 60, hours = seconds / 3600))
        });
        let add = form("add-players").with(FormField::area("players", 2).required());
        let given_up = pool.entries().last().is_some_and(|entry| matches!(entry.fact, Fact::Unlocked { .. }));
        vec![
            Form { folded: !given_up, ..add },
            form("lock").with(FormField::select("wait", waits).holding("10m")),
            form("deal").folded(),
            form("lock-public").with(FormField::line("source").required()).folded(),
            form("deal-hat").with_table().folded(),
        ]
    }
}
