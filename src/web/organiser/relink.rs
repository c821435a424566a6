//! Replaces a link. The organiser is shown their new one before it starts, so a lost reply locks nobody out.

use super::actions::Done;
use crate::actions::{ReplaceLinks, Sender, SharedLink};
use crate::store::{PoolKey, Role};
use crate::system::random_hex;
use crate::web::forms::data::FormData;
use crate::web::http::cookies::is_secret;
use crate::web::{App, Fault, Visitor};

pub fn replace(
    app: &App,
    from: &(PoolKey, Sender),
    link: SharedLink,
    typed: &FormData,
) -> Result<Done, Fault> {
    let next = typed.given("next").map(str::to_owned);
    if let Some(next) = &next
        && (!is_secret(next) || app.reader().access(next)?.is_some())
    {
        return Err(Fault::BadForm);
    }
    app.run(from, &ReplaceLinks { shared: vec![link], next, ..ReplaceLinks::default() })?;
    Ok(Done::Relinked(link.role(), app.reader().token(from.0, Role::Organiser)?))
}

pub fn replace_personal(app: &App, from: &(PoolKey, Sender), typed: &FormData) -> Result<Done, Fault> {
    let action = ReplaceLinks { people: vec![typed.text("person").to_owned()], ..ReplaceLinks::default() };
    Ok(Done::Written(Box::new(app.run(from, &action)?), Vec::new()))
}

/// For the question about the organiser's own link: the one that a yes starts, which the form then holds.
pub fn next_link(visitor: &Visitor, typed: &mut FormData) -> Result<Option<String>, Fault> {
    if typed.text("action") != "relink-organiser" {
        return Ok(None);
    }
    typed.set("next", random_hex::<16>()?);
    Ok(Some(visitor.site.link(Role::Organiser, typed.text("next"))))
}

/// The new token, if this form has already replaced the link that it was sent to. Its sender holds it anyway.
pub fn already_replaced<'a>(app: &App, typed: &'a FormData) -> Option<&'a str> {
    typed.given("next").filter(|next| app.open(Role::Organiser, next).is_ok())
}
