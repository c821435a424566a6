//! A payment link. Far less is let through than a URL may hold, so that it is safe in any page or chat.

use std::fmt;

use super::PayToError;
use crate::money::Money;

const PAYPAL_CURRENCIES: &str =
    "AUD BRL CAD CHF CNY CZK DKK EUR GBP HKD HUF ILS JPY MXN MYR NOK NZD PHP PLN SEK SGD THB TWD USD";
/// PayPal takes these in whole units only.
const PAYPAL_WHOLE: [&str; 2] = ["HUF", "TWD"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    host: String,
    /// The path, query and fragment.
    rest: String,
}

impl Link {
    /// Nothing, unless the text starts as a link. One among other words stays text.
    pub fn read(text: &str) -> Option<Result<Self, PayToError>> {
        let (scheme, address) =
            text.split_once("://").map_or((None, text), |(scheme, rest)| (Some(scheme), rest));
        let (host, rest) = address.split_at(address.find(['/', '?', '#']).unwrap_or(address.len()));
        let ends_as_host = host
            .rsplit_once('.')
            .is_some_and(|(_, end)| end.len() > 1 && end.bytes().all(|b| b.is_ascii_alphabetic()));
        match scheme {
            None if !ends_as_host || rest.is_empty() || host.contains(' ') => return None,
            Some(scheme) if scheme.contains(' ') => return None,
            Some(scheme) if !scheme.eq_ignore_ascii_case("https") => {
                return Some(Err(PayToError::PayLinkNotHttps));
            }
            _ => {}
        }
        let is_label =
            |label: &str| !label.is_empty() && label.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
        let is_plain = ends_as_host
            && host.split('.').all(is_label)
            && rest.chars().all(|c| c.is_ascii_alphanumeric() || "-._~/?#@!$&*+,;=:%".contains(c));
        let link = Self { host: host.to_ascii_lowercase(), rest: rest.to_owned() };
        Some(is_plain.then_some(link).ok_or(PayToError::PayLinkMalformed))
    }

    /// PayPal.Me documents `paypal.me/NAME/25EUR`. An amount that the link already had is replaced.
    pub fn asking_for(&self, money: Money) -> Option<String> {
        let path = self.rest.split(['?', '#']).next()?;
        let path = match self.host.strip_prefix("www.").unwrap_or(&self.host) {
            "paypal.me" => path.strip_prefix('/')?,
            "paypal.com" => path.strip_prefix("/paypalme/")?,
            _ => return None,
        };
        let name = path.split('/').next().filter(|name| !name.is_empty())?;
        let (code, (whole, fraction)) = (money.currency.code(), money.digits());
        let is_whole = fraction.bytes().all(|b| b == b'0');
        let is_payable = money.amount.is_positive()
            && PAYPAL_CURRENCIES.split(' ').any(|known| known == code)
            && (is_whole || !PAYPAL_WHOLE.contains(&code));
        let amount = if is_whole { whole } else { money.plain() };
        let amount = if is_payable { format!("/{amount}{code}") } else { String::new() };
        Some(format!("https://paypal.me/{name}{amount}"))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "https://{}{}", self.host, self.rest)
    }
}
