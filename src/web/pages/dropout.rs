//! Drop Out. A game is wholly in its address, so nothing is stored and the link replays it.

use askama::Template;
use axum::Extension;
use axum::extract::Query;
use axum::http::{StatusCode, Uri};
use axum::response::Response;

use crate::cards::Friendly;
use crate::name::Name;
use crate::report::dropout::DropOutReport;
use crate::system::random_hex;
use crate::web::forms::advice::advice;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, FormField, FormOffer};
use crate::web::http::address;
use crate::web::layout::frame::{Frame, respond};
use crate::web::{Fault, Visitor};
use crate::words::say;

#[derive(Template)]
#[template(path = "dropout.html")]
struct DropOut<'a> {
    frame: Frame,
    fields: [FormField; 4],
    error: Option<String>,
    game: Option<DropOutReport<'a>>,
    seed: Option<String>,
    /// Played unless a seed is typed. Being in the form, it ends up in the game's address.
    fresh_seed: String,
}

pub async fn show(
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Query(query): Query<Vec<(String, String)>>,
    uri: Uri,
) -> Result<Response, Fault> {
    let (mut typed, fresh_seed) = (FormData::of(query), random_hex::<6>()?);
    let asked = !typed.all("players").is_empty();
    if !asked {
        typed.set("until-one", "yes".to_owned());
    }
    let seed = typed.given("seed").or(typed.given("fresh")).unwrap_or(&fresh_seed);
    let played = asked.then(|| -> Result<Friendly, Fault> {
        let players: Vec<String> = typed.players("players")?.iter().map(Name::to_string).collect();
        Ok(Friendly::play(&players, seed, typed.given("deck"), typed.given("until-one").is_some())?)
    });
    let (friendly, fault) = match played.transpose() {
        Ok(friendly) => (friendly, None),
        Err(fault) => (None, Some(fault)),
    };

    let until_one = Control::Ticks(vec![FormOffer::new("yes", say!(language, "web-until-one"))]);
    let fields = [
        FormField::area("players", 5).required(),
        FormField::new("until-one", until_one),
        FormField::line("deck"),
        FormField::line("seed"),
    ];
    let page = DropOut {
        frame: Frame {
            query: address::without_language(&uri),
            ..Frame::new(language, say!(language, "web-dropout"))
        },
        fields: fields.map(|field| {
            let value = typed.raw(&field.name).to_owned();
            field.holding(value).placed("dropout", language)
        }),
        error: fault.as_ref().map(|fault| advice(fault, language)),
        game: friendly.as_ref().map(|friendly| DropOutReport::new(friendly, language)),
        seed: friendly
            .as_ref()
            .and_then(|friendly| friendly.seed.as_ref())
            .map(|seed| say!(language, "web-game-seed", seed = seed)),
        fresh_seed,
    };
    Ok(respond(fault.as_ref().map_or(StatusCode::OK, Fault::status), &page))
}
