//! Which columns of a start list hold the bib, the name, the team and the tier.

use super::tiers;
use crate::layout::{ColumnContent, Layout};
use crate::table::TableRow;
use crate::text::clipped;
use crate::text::number::whole;
use crate::text::pasted::{is_group_name, without_odds};
use crate::text::vocabulary::{self, HeaderWord, fold, listed, word};
use crate::{Field, ImportError};
use zozketa_core::draw::Price;

pub fn pick_columns(layout: &mut Layout) -> Result<(), ImportError> {
    use HeaderWord::*;
    pick_price(layout);
    layout.pick_headed(Field::Number, &[Bib, Number, Counter])?;
    layout.pick_headed_name(&[Horse, Entrant, FullName, Name, Player])?;
    if layout.needs_name() {
        // Teams that come once each are themselves the entrants.
        let own = [Team, Country].map(|word| layout.headed(word)).concat();
        let shared = |column: &usize| {
            layout.profile(*column).repeats()
                || !layout.profile(*column).is_unique() && !layout.texts().is_empty()
        };
        let is_sparse = |column: &usize| {
            layout.profile(*column).filled * 2 <= layout.body.len() && !layout.texts().is_empty()
        };
        match own.first().filter(|column| !shared(column) && !is_sparse(column)) {
            Some(column) => layout.pick(Field::Name, *column),
            None => layout.guess_name()?,
        }
    }
    layout.pick_headed(Field::Team, &[Team, TeamCode])?;
    if layout.is_open(Field::Tier) && layout.column(Field::Leader).is_none() {
        layout.pick_headed(Field::Tier, &[Tier])?;
        if !layout.has_header() {
            layout.pick_only(Field::Tier, layout.unknown(ColumnContent::Tiers))?;
        }
    }
    if layout.is_open(Field::Tier) {
        // In a list of teams, "Captain" names someone who is not an entrant.
        let marks_someone = |column: &usize| {
            layout.body.iter().any(|line| {
                let cell = line.cell(*column);
                !cell.is_empty()
                    && (tiers::mark(cell).is_some()
                        || cell == layout.get(line, Field::Number)
                        || fold(cell) == fold(&layout.name(line)))
            })
        };
        let names = layout.column(Field::Name).and_then(|column| layout.word(column));
        let mut leaders = layout.headed(Leader);
        leaders.retain(|column| !matches!(names, Some(Team | Country)) || marks_someone(column));
        layout.pick_only(Field::Leader, leaders)?;
        let names_leader = |column: &usize| {
            layout.body.iter().any(|line| listed(vocabulary::LEADERS, &fold(line.cell(*column))))
        };
        let roles = layout.headed(Role).into_iter().filter(names_leader).collect();
        layout.pick_only(Field::Leader, roles)?;
    }
    if layout.has_word(|word| word != Other) {
        check_for_bibs(layout)?;
        let teams =
            layout.texts().into_iter().filter(|column| follows_bibs(layout, *column)).take(1).collect();
        layout.pick_only(Field::Team, teams)?;
    } else {
        guess_number_and_team(layout)?;
    }
    if !layout.has_name() && layout.column(Field::Number).is_none() {
        return Err(layout.missing(Field::Name));
    }
    Ok(())
}

/// Most pools have no use for prices, so two columns of them are both left out rather than refused.
fn pick_price(layout: &mut Layout) {
    let Some(header) = layout.header.filter(|_| layout.is_open(Field::Price)) else { return };
    let is_headed = |column: usize, words: &str| {
        let key = fold(header.cell(column).split(['(', '[', '/', '€', '$', '£']).next().unwrap_or_default());
        let whose = |rest: &str| {
            rest.is_empty() || rest == "eur" || word(rest).is_some_and(HeaderWord::names_someone)
        };
        words.split(' ').any(|price| key.strip_prefix(price).or(key.strip_suffix(price)).is_some_and(whose))
    };
    let has_prices = |column: usize| {
        Price::parse_all(layout.body.iter().take(100).map(|line| line.cell(column)))
            .iter()
            .any(Option::is_some)
    };
    let found = [vocabulary::PRICES, vocabulary::VALUES]
        .map(|words| layout.free().filter(|at| is_headed(*at, words) && has_prices(*at)).collect::<Vec<_>>());
    if let Some([only]) = found.iter().map(Vec::as_slice).find(|found| !found.is_empty()) {
        layout.pick(Field::Price, *only);
    }
}

fn may_be_bib(layout: &Layout, candidates: Vec<usize>) -> ImportError {
    ImportError::ColumnMayBeBib { candidates: layout.describe(candidates) }
}

/// Bibs decide who leads a team, so a column that could hold them is neither taken nor ignored.
fn check_for_bibs(layout: &Layout) -> Result<(), ImportError> {
    let has_tiers = layout.column(Field::Tier).or(layout.column(Field::Leader)).is_some();
    if !layout.is_open(Field::Number) || layout.column(Field::Team).is_none() || has_tiers {
        return Ok(());
    }
    let could_be = |column: &usize| {
        matches!(layout.word(*column), None | Some(HeaderWord::Id)) && {
            let profile = layout.profile(*column);
            profile.content == ColumnContent::Whole && profile.is_unique() && looks_like_bibs(layout, *column)
        }
    };
    let candidates: Vec<usize> = layout.free().filter(could_be).collect();
    if candidates.is_empty() { Ok(()) } else { Err(may_be_bib(layout, candidates)) }
}

/// Whether a column changes just where a race's teams do, at 1, 11, 21, whatever its header.
fn follows_bibs(layout: &Layout, column: usize) -> bool {
    let profile = layout.profile(column);
    if !layout.is_open(Field::Team) || !profile.repeats() || profile.distinct < 2 {
        return false;
    }
    let numbered = |line| Some((whole(layout.get(line, Field::Number))?, line.cell(column)));
    let mut rows: Vec<(u32, &str)> = layout.body.iter().filter_map(numbered).collect();
    rows.sort_unstable();
    let tens = || rows.chunk_by(|one, next| one.0.div_ceil(10) == next.0.div_ceil(10));
    tens().count() == profile.distinct && tens().all(|ten| ten.iter().all(|(_, team)| *team == ten[0].1))
}

/// Races leave gaps between teams, but a database's ids run far beyond the size of the field.
fn looks_like_bibs(layout: &Layout, column: usize) -> bool {
    layout.profile(column).largest as usize <= (layout.body.len() * 10).max(999)
}

fn guess_number_and_team(layout: &mut Layout) -> Result<(), ImportError> {
    let (shared, own): (Vec<usize>, Vec<usize>) = layout
        .unknown(ColumnContent::Whole)
        .into_iter()
        .partition(|column| layout.profile(*column).repeats());
    if layout.is_open(Field::Number) {
        match own[..] {
            [] => {}
            [only] if looks_like_bibs(layout, only) && !fold(layout.title(only)).ends_with("id") => {
                layout.pick(Field::Number, only)
            }
            _ => return Err(may_be_bib(layout, own)),
        }
    }
    let mut teams = layout.texts();
    let is_group =
        |column: &usize| layout.body.iter().all(|line| line.is_lone() || is_group_name(line.cell(*column)));
    // Jockeys and trainers differ from row to row, while a team's rows are many or come together.
    let is_shared = |column: &usize| {
        let rows: Vec<&str> =
            layout.body.iter().filter(|line| !line.is_lone()).map(|line| line.cell(*column)).collect();
        let profile = layout.profile(*column);
        profile.repeats()
            || profile.distinct * 5 <= profile.filled * 4
                && rows.chunk_by(|one, next| one == next).count() == profile.distinct
            || profile.filled * 2 <= rows.len()
    };
    // A list with odds is a race card, on which one trainer may have several runners.
    let are_odds = |column: usize| {
        layout.body.iter().take(5).all(|line| {
            line.cell(column).contains('/')
                && without_odds(&format!("x {}", clipped(line.cell(column)))).is_some()
        })
    };
    let is_card = layout.free().any(are_odds);
    teams.retain(|column| !is_card && !is_group(column) && is_shared(column));
    let codes: Vec<usize> = layout
        .unknown(ColumnContent::Codes)
        .into_iter()
        .filter(|column| layout.profile(*column).repeats())
        .collect();
    let has_headings = layout.body.iter().filter(|line| line.is_lone()).count() > 1;
    let has_tier_word = !layout.is_open(Field::Tier) || !layout.is_open(Field::Leader);
    if layout.is_open(Field::Team) && teams.is_empty() && !has_headings && !has_tier_word {
        // Codes could be countries or teams, and shared numbers teams or pots.
        if !shared.is_empty() {
            let field = if layout.column(Field::Number).is_some() { Field::Team } else { Field::Tier };
            return Err(layout.unclear(field, shared));
        } else if !codes.is_empty() {
            return Err(layout.unclear(Field::Team, codes));
        }
    }
    // Under headings that it does not repeat, a column of text is not the team.
    let unlike_below = |pair: &&[TableRow]| {
        matches!(pair, [above, heading, below] if !above.is_lone() && heading.is_lone() && !below.is_lone()
            && below.cells().all(|cell| cell != heading.lead()))
    };
    if layout.is_open(Field::Team)
        && !teams.is_empty()
        && layout.body.windows(3).filter(unlike_below).count() > 1
    {
        return Ok(());
    }
    layout.pick_only(Field::Team, teams)
}
