//! Predictions and questions: the page on which a player makes them, and the pages that show them once closed.

pub mod answering;
pub mod counting;
pub mod entering;
pub mod own;

use super::GameForms;

pub struct Predictions;

impl GameForms for Predictions {}
