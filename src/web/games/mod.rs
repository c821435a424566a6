//! Each game's own forms and pages.

pub mod predictions;
pub mod squads;
mod sweepstake;

use std::sync::Arc;

use axum::Router;

use super::App;
use super::forms::form::Form;
use super::pages::tabs::PoolTab;
use crate::games::Game;
use crate::pool::Pool;
use crate::report::View;

pub trait GameForms {
    /// What it adds under the players' link, after the table.
    fn tabs(&self, _: &Pool) -> Vec<PoolTab> {
        Vec::new()
    }

    /// The organiser's, until the pool is locked or closed.
    fn before_start(&self, _: &View) -> Vec<Form> {
        Vec::new()
    }

    /// What their boxes for entrants suggest, each with a note. None where the usual list will do.
    fn suggestions(&self, _: &View) -> Option<Vec<(String, String)>> {
        None
    }
}

pub fn forms_of(pool: &Pool) -> &dyn GameForms {
    match pool.rules().game() {
        Game::Sweepstake => &sweepstake::SweepstakeForms,
        Game::Squads(picks) => picks,
        Game::Predictions(_) | Game::Bracket(_) | Game::Survivor(_) | Game::Questions => {
            &predictions::PredictionForms
        }
    }
}

pub fn routes() -> Router<Arc<App>> {
    squads::routes().merge(predictions::own::routes())
}
