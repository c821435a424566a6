//! Predictions and questions: the page on which a player makes them, and the pages that show them once closed.

use super::GameForms;

pub struct Predictions;

impl GameForms for Predictions {}
