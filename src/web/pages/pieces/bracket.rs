//! Draws any bracket. A phone shows two rounds at a time, chosen with radio buttons, so it needs no script.

use askama::Template;

use crate::report::cup::bracket::{BracketLayout, Tie};
use crate::words::Language;

/// It goes inside an element of the class `bracket`.
#[derive(Template)]
#[template(path = "pool/pieces/bracket.html")]
pub struct BracketTree {
    language: Language,
    /// Tells it from any other on the page.
    id: String,
    rounds: Vec<DrawnRound>,
    third_place: Option<String>,
    /// The round on a phone's left at first.
    start: usize,
}

struct DrawnRound {
    name: String,
    /// Each place's markup, and whether a line leads on from it.
    places: Vec<(String, bool)>,
}

#[derive(Template)]
#[template(path = "pool/pieces/tie.html")]
struct PlayedTie {
    language: Language,
    tie: Tie,
}

impl BracketTree {
    pub fn new<T>(
        language: Language,
        id: &str,
        layout: BracketLayout<T>,
        markup: impl Fn(T) -> String,
    ) -> Self {
        let start = layout.current.min(layout.rounds.len().saturating_sub(2));
        let rounds = layout.rounds.into_iter().map(|round| {
            let places = round.places.into_iter().map(|place| place.map(|it| (markup(it.tie), it.leads_on)));
            DrawnRound { name: round.name, places: places.map(Option::unwrap_or_default).collect() }
        });
        let rounds = rounds.collect();
        Self { language, id: id.to_owned(), rounds, third_place: layout.third_place.map(markup), start }
    }

    pub fn of_matches(language: Language, layout: BracketLayout<Tie>) -> Self {
        Self::new(language, "bracket", layout, |tie| PlayedTie { language, tie }.to_string())
    }

    fn say(&self, id: &str) -> String {
        self.language.say(id, &[])
    }
}

impl PlayedTie {
    fn say(&self, id: &str) -> String {
        self.language.say(id, &[])
    }
}
