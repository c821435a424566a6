//! What can be wrong with a call, before the pool is asked.

use axum::http::StatusCode;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum ApiError {
    NoSuchCall { text: String, candidates: Vec<&'static str> },
    NotForThisLink { text: String },
    WrongMethod { text: String, method: &'static str },
    BadJson { cause: String },
    BadQuery { text: String },
    NeedsParameter { name: &'static str },
    NeedsOneOf { candidates: Vec<&'static str> },
    BadIdempotencyKey { least: usize, most: usize },

    TooManyStatements,
    TooManyPredictions,
}

impl ApiError {
    /// For a key that is needed only beside others, in the words that serde has for the rest.
    pub fn missing(key: &str) -> Self {
        Self::BadJson { cause: format!("missing field `{key}`") }
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::NoSuchCall { .. } => StatusCode::NOT_FOUND,
            Self::NotForThisLink { .. } => StatusCode::FORBIDDEN,
            Self::WrongMethod { .. } => StatusCode::METHOD_NOT_ALLOWED,
            Self::BadJson { .. }
            | Self::BadQuery { .. }
            | Self::NeedsParameter { .. }
            | Self::NeedsOneOf { .. }
            | Self::BadIdempotencyKey { .. } => StatusCode::BAD_REQUEST,

            Self::TooManyStatements | Self::TooManyPredictions => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }
}
