//! The credit that the matches' sources ask for. It follows the data, whether a feed or a file brought it.

use crate::report::View;
use crate::words::say;

impl View<'_> {
    pub fn source_credits(&self) -> Vec<String> {
        let is_used = |source: &str| {
            let mut ids = self.pool.happened.cup.games().filter_map(|game| game.source_id.as_deref());
            ids.any(|id| id.split('/').next() == Some(source))
        };
        let credits = [
            is_used("football-data").then(|| say!(self.language, "source-football-data")),
            is_used("openligadb").then(|| say!(self.language, "source-openligadb")),
        ];
        credits.into_iter().flatten().collect()
    }
}
