//! What everyone sees once it has closed, under the players' link: the rounds, the questions, and what-ifs.

mod grid;
mod round;
pub mod statement;
mod table;
mod tabs;
mod what_if;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;

pub use tabs::{QUESTIONS, ROUNDS};

use crate::name::Name;
use crate::pool::cup::RoundId;
use crate::report::Rounds;
use crate::web::App;
use crate::web::layout::pagination::Pagination;
use crate::web::pages::player;
use crate::web::pages::scene::Scene;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/p/{token}/rounds/{position}", get(round::show))
        .route("/p/{token}/player/{position}", get(player::in_round))
        .route("/p/{token}/if", get(what_if::ask))
        .route("/p/{token}/if/{position}/{score}", get(what_if::show))
}

/// A round in a list of them.
pub struct RoundLink {
    pub name: String,
    pub link: String,
    /// Empty until it is over.
    pub winners: String,
}

impl Scene<'_> {
    /// A round's page, or with none the questions'. In an exported file, its fold.
    pub fn round_link(&self, round: Option<RoundId>) -> String {
        match (&self.path, round) {
            (Some(path), Some(round)) => format!("{path}/rounds/{}", round.0 + 1),
            (Some(path), None) => format!("{path}/questions"),
            (None, Some(round)) => format!("#round-{}", round.0 + 1),
            (None, None) => "#questions".to_owned(),
        }
    }

    pub fn round_links(&self) -> Vec<RoundLink> {
        let link = |id| RoundLink {
            name: self.view.predicted().round_name(id),
            link: self.round_link(Some(id)),
            winners: self.view.language.some(Rounds::of(self.view).winners(id)),
        };
        self.view.pool.agenda().round_ids().map(link).collect()
    }

    /// The page with the reasons for a player's points in a round, or in the questions. A file has no such
    /// page, and neither has a pool that waits for its draw or its close.
    fn reasons_link(&self, player: &Name, round: Option<RoundId>) -> Option<String> {
        let path = self.path.as_ref().filter(|_| self.view.pool.is_under_way())?;
        let round = round.map(|round| format!("/{}", round.0 + 1)).unwrap_or_default();
        Some(format!("{path}/player{round}?{}", Pagination::seeking(player).query()))
    }

    pub fn has_rounds(&self) -> bool {
        !self.view.pool.agenda().rounds.is_empty()
    }

    pub fn has_questions(&self) -> bool {
        !self.view.pool.rules().questions.is_empty()
    }
}
