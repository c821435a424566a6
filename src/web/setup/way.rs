//! The two questions before the form: what is the occasion, and how to play.

use askama::Template;
use axum::http::StatusCode;
use axum::response::Response;

use super::bets::BetsKind;
use super::{present, prizes, questions};
use crate::occasion::Occasion;
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::layout::frame::{Frame, respond};
use crate::words::{Language, Topic, say};

/// The game that every occasion has, whose bets are in a rules file.
const OWN_RULES: &str = "file";

/// An occasion, and one of its games.
#[derive(Clone, Copy)]
pub struct WayToPlay {
    pub occasion: Occasion,
    pub game: &'static str,
}

impl WayToPlay {
    pub fn all_for(occasion: Occasion) -> impl Iterator<Item = Self> {
        let games = occasion.recipes().iter().map(|recipe| recipe.name.as_str());
        games.chain([OWN_RULES]).map(move |game| Self { occasion, game })
    }

    /// The one that a form, or an address's query, names.
    pub fn named(typed: &FormData) -> Option<Self> {
        Self::all_for(occasion(typed)?).find(|way| way.game == typed.text("game"))
    }

    pub fn query(self) -> String {
        format!("occasion={}&game={}", self.occasion.key(), self.game)
    }

    pub fn label(self, language: Language) -> String {
        language.about(Topic::of_occasion(self.occasion)).say(&format!("bets-{}", self.game), &[])
    }

    pub fn hint(self, language: Language) -> String {
        language.about(Topic::of_occasion(self.occasion)).say(&format!("bets-{}-hint", self.game), &[])
    }

    /// Whether nobody holds anything in it. A pool that is under way can change only to such a game.
    pub fn may_follow_start(self) -> bool {
        let rules = self.occasion.recipe(self.game).and_then(|recipe| recipe.draft().ok()?.resolve().ok());
        rules.is_none_or(|rules| rules.game().starts_at_once())
    }

    /// Gives the form this game's usual bets. Whatever else was typed stays.
    pub fn apply(self, typed: &mut FormData) -> Result<(), Fault> {
        typed.set("occasion", self.occasion.key().to_owned());
        typed.set("game", self.game.to_owned());
        let Some(recipe) = self.occasion.recipe(self.game) else {
            typed.set("bets", BetsKind::File.word().to_owned());
            return Ok(());
        };
        let rules = recipe.draft()?.resolve()?;
        prizes::clear(typed);
        present::fill_bets(typed, &rules);
        if typed.given("currency").is_none() {
            typed.set("currency", rules.currency.code().to_owned());
        }
        questions::suggest(typed, &rules);
        Ok(())
    }
}

pub fn occasion(typed: &FormData) -> Option<Occasion> {
    Occasion::parse(typed.given("occasion")?).ok()
}

pub fn fields_of(query: &str) -> FormData {
    FormData::of(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
}

/// Answers a button that changes the game. The form is then only drawn again.
pub fn absorb_switch(typed: &mut FormData) -> Result<(), Fault> {
    let Some(query) = typed.given("switch") else { return Ok(()) };
    WayToPlay::named(&fields_of(query)).ok_or(Fault::BadForm)?.apply(typed)?;
    typed.set("step", "back".to_owned());
    typed.set("reviewed", String::new());
    Ok(())
}

#[derive(Template)]
#[template(path = "setup/way.html")]
struct WayPage {
    frame: Frame,
    /// None while it is being asked for.
    occasion: Option<Occasion>,
}

/// Asks the first question that is still open.
pub fn ask(language: Language, occasion: Option<Occasion>) -> Response {
    let frame = match occasion {
        None => Frame::new(language, say!(language, "setup-which-occasion")),
        Some(occasion) => Frame {
            colour: occasion.colour(),
            query: format!("occasion={}", occasion.key()),
            ..Frame::new(language, say!(language, "setup-which-game"))
        },
    };
    respond(StatusCode::OK, &WayPage { frame, occasion })
}
