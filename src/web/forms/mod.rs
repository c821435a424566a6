//! How any form is drawn, read, questioned and sent on.

pub mod advice;
pub mod data;
pub mod doubts;
pub mod form;
pub mod marks;
pub mod question;
pub mod submission;
pub mod terms;
