//! A link to a cup's fixtures. It gives the list, unless one is given, and becomes the pool's feed.

use std::sync::Arc;

use crate::import;
use crate::store::PoolKey;
use crate::web::typed::Typed;
use crate::web::{App, Fault, Visitor, feeds};

pub const ADDRESS: &str = "feed-address";
pub const KEY: &str = "feed-key";
/// The address that the text in the list's box came from.
pub const FETCHED: &str = "fetched";

pub fn address(typed: &Typed) -> Option<&str> {
    typed.given(ADDRESS).filter(|_| typed.text("bets") == "cup")
}

/// Once for each address, so that the review and the save ask nobody again.
pub fn is_due(typed: &Typed) -> bool {
    !typed.goes_back() && address(typed).is_some_and(|address| address != typed.text(FETCHED))
}

pub async fn fetch(app: &Arc<App>, visitor: &Visitor, typed: &mut Typed) -> Result<(), Fault> {
    let (address, key) = (typed.text(ADDRESS).to_owned(), typed.given(KEY).map(str::to_owned));
    let bytes =
        feeds::away(app, visitor, None, move |app| feeds::download(app, &address, key.as_deref())).await?;
    let has_own_list =
        typed.given("list").or(typed.given("workbook")).is_some() && typed.given("linked-list").is_none();
    if !has_own_list {
        typed.set("list", import::text(&bytes)?);
        typed.set("linked-list", "yes".to_owned());
    }
    typed.set(FETCHED, typed.text(ADDRESS).to_owned());
    Ok(())
}

pub fn follow(app: &App, pool: PoolKey, typed: &Typed) -> Result<(), Fault> {
    address(typed).map_or(Ok(()), |address| feeds::follow(app, pool, address, typed.given(KEY)))
}
