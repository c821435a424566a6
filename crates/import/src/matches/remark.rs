//! What a note beside a match adds to it: a shoot-out, a status, a day or a round.

use super::draft::{Draft, Status};
use super::headings::round_name;
use super::score::{self, is_level};
use super::when;
use crate::error::RowFault;
use crate::text::date;
use zozketa_core::name::excerpt;
use zozketa_core::pool::names::fold;

/// Passes over a note of anything else, such as the ground, unless it speaks of a shoot-out.
pub fn apply(draft: &mut Draft, note: &str) -> Result<(), RowFault> {
    let bare = note.trim_matches(|c: char| c.is_whitespace() || "()[],;".contains(c));
    if let Some(status) = Status::named(bare).filter(|status| *status != Status::Over) {
        draft.status = Some(status);
    } else if date::is_day(bare) {
        draft.when.day = bare.to_owned();
    } else if when::is_time(bare) {
        draft.when.time = bare.to_owned();
    } else if draft.round.is_empty() && round_name(bare).is_some() {
        draft.round = bare.to_owned();
    } else if let (Some(played), Some((_, pair))) = (&mut draft.played, score::find_pair(bare)) {
        let [one, other] = played.score;
        let bad = || RowFault::RowBadScore { text: excerpt(note) };
        let words = format!(" {} ", fold(bare));
        let names = draft.teams.each_ref().map(|team| words.contains(&format!(" {} ", fold(team))));
        if let Ok(fuller) = score::read(&format!("{one}-{other} ({bare})")) {
            (played.score, played.penalties) = (fuller.score, fuller.penalties.or(played.penalties));
            played.extra_time |= fuller.extra_time;
        } else if words.split(' ').any(score::speaks_of_penalties) {
            // "France won 4-2 on penalties" puts the winner's kicks first, whichever side it is.
            let (most, fewest) = (pair[0].max(pair[1]), pair[0].min(pair[1]));
            let kicks = match names {
                _ if is_level(pair)
                    || words.split(' ').any(|word| {
                        word.starts_with("los") && word != "los" || word.starts_with("pierd")
                    }) =>
                {
                    return Err(bad());
                }
                [true, false] => [most, fewest],
                [false, true] => [fewest, most],
                _ if played.penalties.is_some() => return Ok(()),
                [false, false] if words.starts_with(" win ") => pair,
                _ => return Err(bad()),
            };
            played.penalties = Some(kicks);
        } else if bare.split_whitespace().all(score::is_of_score) || is_match(bare) && names == [false; 2] {
            return Err(bad());
        }
    }
    Ok(())
}

/// A second match on a line must not be lost as a note: it has words on both sides of its score.
fn is_match(note: &str) -> bool {
    let is_word = |c: char| c.is_alphabetic();
    let around = score::find_pair(note).map(|(at, _)| note.split_at(at));
    !note.contains(['\'', '’'])
        && around.is_some_and(|(before, after)| before.contains(is_word) && after.contains(is_word))
}
