//! Amounts, dates and durations in each language.

use fluent_bundle::FluentValue;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::{Argument, Language, Moment, say};
use zozketa_core::money::Money;
use zozketa_core::pool::rules::Percent;

impl Argument for Money {
    fn value(&self, language: Language) -> FluentValue<'static> {
        language.money(*self).into()
    }
}

impl Argument for Timestamp {
    fn value(&self, language: Language) -> FluentValue<'static> {
        language.time(*self).into()
    }
}

impl Language {
    pub fn decimal_mark(self) -> String {
        say!(self, "decimal-mark")
    }

    /// `€1,234.50` or `1.234,50 €`. A lone `1,234` is never written, because it could not be typed back.
    pub fn money(self, money: Money) -> String {
        let (mut number, fraction) = money.digits();
        if number.len() > if fraction.is_empty() { 6 } else { 3 } {
            let mark = say!(self, "group-mark");
            for at in (1..number.len()).rev().skip(2).step_by(3) {
                number.insert_str(at, &mark);
            }
        }
        if !fraction.is_empty() {
            number.extend([self.decimal_mark(), fraction]);
        }
        let sign = if money.amount.is_negative() { "-" } else { "" };
        sign.to_owned()
            + &match money.currency.symbol() {
                Some(symbol) => say!(self, "money-with-symbol", number = number, symbol = symbol),
                None => say!(self, "money-with-unit", number = number, unit = money.currency.abbreviation()),
            }
    }

    pub fn percent(self, percent: Percent) -> String {
        percent.to_string().replace('.', &self.decimal_mark())
    }

    /// With a `+` on a gain.
    pub fn signed(self, money: Money) -> String {
        if money.amount.is_positive() { format!("+{}", self.money(money)) } else { self.money(money) }
    }

    pub fn date(self, time: Timestamp) -> String {
        self.day(time.to_zoned_datetime(TimeZone::system()).date())
    }

    pub fn day(self, local: Date) -> String {
        say!(
            self,
            "date",
            day = i64::from(local.day()),
            month = i64::from(local.month()),
            year = i64::from(local.year())
        )
    }

    /// To the second, with this machine's time zone and its offset.
    pub fn time(self, time: Timestamp) -> String {
        Moment::Exact(time).text(self)
    }

    /// In its two largest units.
    pub fn duration(self, seconds: i64) -> String {
        let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
        match (days, hours, minutes) {
            (1.., ..) => say!(self, "duration-days", days = days, hours = hours % 24),
            (_, 1.., _) => say!(self, "duration-hours", hours = hours, minutes = minutes % 60),
            (.., 1..) => say!(self, "duration-minutes", minutes = minutes, seconds = seconds % 60),
            _ => say!(self, "duration-seconds", seconds = seconds),
        }
    }
}
