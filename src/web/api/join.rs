//! The join link, which shows what its page shows and gives a newcomer a link of their own.

use serde::Deserialize;
use serde_json::json;

use super::call::{Answer, Call, Reply};
use crate::actions;
use crate::pool::BuyIns;
use crate::pool::{Fact, Request};
use crate::store::Role;
use crate::system;
use crate::web::Fault;

pub fn invitation(call: &Call) -> Answer {
    let pool = call.pool()?;
    let rules = pool.rules();
    Reply::of(&json!({
        "title": pool.setup.title,
        "open": pool.need_joining(system::now()).is_ok() && pool.seats_left() != Some(0),
        "joining": pool.joining(),
        "seats_left": pool.seats_left(),
        "players": pool.setup.players,
        "currency": rules.currency.code(),
        "decimals": rules.currency.decimals(),
        "buy_in": rules.buy_in,
        "buy_in_per": rules.buy_in_per,
        "worst_loss": BuyIns::new(pool.state()).worst_loss(),
    }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    name: String,
    seats: Option<usize>,
}

impl Join {
    pub fn request(self) -> Request {
        Request::Join { name: self.name, seats: self.seats.unwrap_or(1) }
    }
}

pub fn join(call: &Call) -> Answer {
    let request = call.body::<Join>()?.request();
    let change = call.write(|| Ok(request))?;
    let Fact::Joined { person, seats } = &change.asked else { return Err(Fault::ServerFailed) };
    let entry = change.before.next_entry();
    let (_, token) = actions::newcomer(&mut call.app.reader(), call.access.pool, &change.after, entry)?
        .ok_or(Fault::ServerFailed)?;
    let link = call.visitor.site.link(Role::Person, &token);
    Reply::of(&json!({ "player": person, "seats": seats, "entry": entry, "link": link }))
}
