//! Every report and request, under the links that offer it. Whether a request is granted is for `actions` to say.

use axum::http::Method;
use serde_json::json;

use super::call::{Answer, Call, Reply};
use super::{
    ApiError, FOLDERS, cup, draw, entering, feeds, join, links, money, person, predict, race, reports, setup,
};
use crate::name::excerpt;
use crate::store::Role;

#[derive(Clone, Copy)]
pub struct Known {
    pub name: &'static str,
    pub method: &'static str,
    /// What its query may hold, besides `lang`.
    pub parameters: &'static [&'static str],
    pub pace: Pace,
    pub run: fn(&Call) -> Answer,
}

/// What a call waits its turn with.
#[derive(Clone, Copy)]
pub enum Pace {
    Page,
    Download,
    /// It may wait on another host.
    Errand,
}

const fn get(name: &'static str, run: fn(&Call) -> Answer) -> Known {
    Known { name, method: "GET", parameters: &[], pace: Pace::Page, run }
}

const fn post(name: &'static str, run: fn(&Call) -> Answer) -> Known {
    Known { name, method: "POST", parameters: &[], pace: Pace::Page, run }
}

const INDEX: Known = get("", index);

const REPORTS: &[Known] = &[
    get("show", reports::show),
    get("setup", reports::setup),
    Known { parameters: &["banker"], ..get("settle", reports::settle) },
    Known { parameters: &["player"], pace: Pace::Download, ..get("statement", reports::statement) },
    Known { parameters: &["player"], pace: Pace::Download, ..get("predictions", reports::predictions) },
    Known { parameters: &["match", "score"], ..get("what-if", reports::what_if) },
    Known { parameters: &["if"], pace: Pace::Download, ..get("chances", reports::chances) },
    Known { pace: Pace::Download, ..get("history", reports::history) },
    Known { pace: Pace::Download, ..get("export", reports::export) },
];

const ORGANISER: &[Known] = &[
    get("links", links::show),
    get("pay-to", money::details),
    get("feed", feeds::show),
    get("post-to", feeds::show_chat),
    get("remind", feeds::reminder),
    post("edit", setup::edit),
    post("join", setup::join),
    post("leave", setup::leave),
    post("lock", draw::lock),
    post("deal", draw::deal),
    post("pick", draw::pick),
    post("predict", entering::predict),
    post("close", draw::close),
    post("unlock", draw::unlock),
    post("result", race::result),
    post("match", cup::score),
    post("means", cup::means),
    post("feed", feeds::set),
    Known { pace: Pace::Errand, ..post("sync", feeds::sync) },
    Known { pace: Pace::Errand, ..post("post-to", feeds::post_to) },
    post("out", race::out),
    post("disqualify", race::disqualify),
    post("substitute", race::substitute),
    post("rename", race::rename),
    post("swap", race::swap),
    post("abandon", race::abandon),
    post("undo", race::undo),
    post("pay", money::pay),
    post("paid-in", money::paid_in),
    post("pay-to", money::pay_to),
    post("confirm", money::confirm),
    post("links", links::replace),
    post("again", setup::again),
    post("keep", setup::keep),
    post("delete", setup::delete),
];

const PERSON: &[Known] = &[
    get("me", person::me),
    post("pick", person::pick),
    post("predict", predict::predict),
    post("pay-to", person::pay_to),
    post("claim", person::claim),
    post("received", person::received),
    post("confirm", money::confirm),
    post("leave", person::leave),
];

const NEWCOMER: &[Known] = &[get("invitation", join::invitation), post("join", join::join)];

fn rights(role: Role) -> impl Iterator<Item = Known> {
    let lists: [&[Known]; 2] = match role {
        Role::Organiser => [REPORTS, ORGANISER],
        Role::Person => [REPORTS, PERSON],
        Role::Player => [REPORTS, &[]],
        Role::Join => [NEWCOMER, &[]],
    };
    lists.into_iter().flatten().copied()
}

pub fn find(role: Role, name: &str, method: &Method) -> Result<Known, ApiError> {
    let method = if method == Method::HEAD { "GET" } else { method.as_str() };
    let named = |role| rights(role).chain([INDEX]).filter(|known| known.name == name);
    named(role).find(|known| known.method == method).ok_or_else(|| {
        let text = excerpt(name);
        match named(role).next() {
            Some(known) => ApiError::WrongMethod { text, method: known.method },
            None if FOLDERS.iter().any(|(_, other)| named(*other).next().is_some()) => {
                ApiError::NotForThisLink { text }
            }
            None => {
                let mut candidates: Vec<&str> = rights(role).map(|known| known.name).collect();
                candidates.sort_unstable();
                candidates.dedup();
                ApiError::NoSuchCall { text, candidates }
            }
        }
    })
}

fn index(call: &Call) -> Answer {
    let role = call.access.role;
    let names = |method| {
        rights(role).filter(|known| known.method == method).map(|known| known.name).collect::<Vec<_>>()
    };
    let link = match role {
        Role::Organiser => "organiser",
        Role::Player => "players",
        Role::Person => "personal",
        Role::Join => "join",
    };
    Reply::of(&json!({ "link": link, "reports": names("GET"), "requests": names("POST") }))
}
