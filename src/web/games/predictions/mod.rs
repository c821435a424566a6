//! Predictions and questions: the page on which a player makes them, and the pages that show them once closed.

pub mod answering;
pub mod counting;
pub mod entering;
pub mod own;
pub mod public;

use super::GameForms;
use crate::pool::Pool;
use crate::web::pages::tabs::PoolTab;

pub struct PredictionForms;

impl GameForms for PredictionForms {
    fn tabs(&self, pool: &Pool) -> Vec<PoolTab> {
        Vec::from_iter((!pool.agenda().rounds.is_empty()).then_some(public::ROUNDS))
    }

    fn has_round_pages(&self) -> bool {
        true
    }
}
