//! Predictions and questions: the page on which a player makes them, and the pages that show them once closed.

pub mod answering;
pub mod counting;
pub mod entering;
pub mod own;
pub mod public;

use super::GameForms;

pub struct PredictionForms;

impl GameForms for PredictionForms {}
