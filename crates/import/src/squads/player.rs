//! Which column names the player.

use super::survey::SurveyedColumn;
use crate::layout::Layout;
use crate::text::cell::is_figure;
use crate::text::questions::{HeaderQuestion, ticked};
use crate::{Field, ImportError};
use HeaderQuestion::*;

/// The player's column, or those of the parts of a name.
pub fn columns(sheet: &Layout, survey: &[SurveyedColumn]) -> Result<Vec<usize>, ImportError> {
    if let Some(column) = sheet.column(Field::Player) {
        return Ok(vec![column]);
    }
    let taken = [sheet.column(Field::Number), sheet.column(Field::Name)];
    let free = || survey.iter().filter(|column| column.filled > 0 && !taken.contains(&Some(column.at)));
    let labelled = |label: HeaderQuestion| -> Vec<&SurveyedColumn> {
        let is_pick = |column: &SurveyedColumn| {
            column.has_named_entrants() || column.is_numbered() && column.has_entrants()
        };
        free().filter(|column| column.label == label && !is_pick(column)).collect()
    };
    let is_text = |column: &&SurveyedColumn| {
        !column.has_entrants()
            && !column.mostly(|cell| is_figure(cell) || ticked(cell).is_some() && cell.len() > 1)
    };
    let (given, surnames) = (labelled(FirstName), labelled(LastName));
    let named = [Player, OwnName].map(labelled).into_iter().find(|found| !found.is_empty());
    let given = if given.is_empty() { labelled(Name) } else { given };
    // Friends can share their surnames with entrants.
    let has_other_picks = free().any(|column| matches!(column.label, Pick | Bib));
    let is_surname =
        |column: &&SurveyedColumn| column.label == LastName && (has_other_picks || !column.has_entrants());
    if let (None, [first], Some(_)) = (&named, &given[..], free().find(is_surname)) {
        return Ok([first.at].into_iter().chain(free().filter(is_surname).map(|column| column.at)).collect());
    }
    let unknown = labelled(Unknown).into_iter().filter(is_text).filter(|column| !column.has_teams());
    let first_pick = free().find(|column| column.has_named_entrants()).map_or(usize::MAX, |column| column.at);
    let mut unknown: Vec<&SurveyedColumn> = unknown.collect();
    if unknown.iter().any(|column| column.at < first_pick) {
        unknown.retain(|column| column.at < first_pick);
    }
    if sheet.header.is_none() {
        unknown.truncate(1);
    }
    let namesakes =
        free().filter(|column| matches!(column.label, Player | OwnName | Name) && !column.is_numbered());
    let ranks = [
        named.unwrap_or_default(),
        given,
        surnames,
        labelled(Nickname),
        namesakes
            .filter(|column| has_other_picks && (column.label != Name || column.at == 0))
            .take(1)
            .collect(),
        labelled(Team).into_iter().filter(|column| is_text(column) && !column.has_teams()).collect(),
        labelled(Pick)
            .into_iter()
            .filter(|column| is_entrant_word(column) && is_text(column))
            .take(1)
            .collect(),
        unknown,
        labelled(Email),
    ];
    let found =
        ranks.into_iter().find(|found| !found.is_empty()).ok_or_else(|| sheet.missing(Field::Player))?;
    let first = found[0].at;
    if found.iter().skip(1).any(|other| sheet.body.iter().any(|line| line.cell(other.at) != line.cell(first)))
    {
        return Err(sheet.unclear(Field::Player, found.iter().map(|column| column.at).collect()));
    }
    Ok(vec![first])
}

/// In golf pools, an "entrant" is one who enters the pool.
fn is_entrant_word(column: &SurveyedColumn) -> bool {
    column.has_no_entrant() && column.heading.to_lowercase().starts_with("entrant") && !column.is_numbered()
}
