//! `zozketa competitions`: the leagues and cups that `new --competition` knows. It fetches nothing.

use super::feed::has_key;
use crate::cli::grid::columns;
use crate::cli::{Context, Failure};
use crate::feed::{self, CompetitionEdition};
use crate::report::MatchProvider;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, context: &mut Context) -> Result<(), Failure> {
    let (language, has_key) = (context.language, has_key());
    if context.json {
        return context.out.json(&feed::menu_json(language));
    }
    for provider in MatchProvider::ALL {
        let row = |edition: CompetitionEdition| {
            let mark =
                if edition.is_on { String::new() } else { say!(language, "competitions-not-this-year") };
            vec![edition.key().to_owned(), edition.name(language), mark]
        };
        let rows: Vec<_> = CompetitionEdition::all(feed::today())
            .filter(|it| it.provider(has_key) == provider)
            .map(row)
            .collect();
        if !rows.is_empty() {
            let key = (provider.needs_key() && !has_key).then(|| say!(language, "competitions-need-key"));
            let about = [provider.credit(language), provider.freshness(language)].into_iter().chain(key);
            context.out.paragraph(
                about.chain(columns(rows, &[0, 1, 2]).into_iter().map(|row| format!("  {row}"))),
            )?;
        }
    }
    Ok(())
}
