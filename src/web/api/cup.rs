//! The organiser's requests in a cup.

use serde::Deserialize;

use super::ApiError;
use super::call::{Answer, Call, Reply};
use super::fields::{MeansField, TextField, Words, at_most_one_of, one_of};
use crate::feed::{self, ReviewCause};
use crate::import;
use crate::pool::cup::TypedMatch;
use crate::pool::{DoubtAnswer, Request};
use crate::report::commands::{ResultsRead, matches_read, round_meaning, typed_match, typed_score};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MatchBody {
    teams: Option<[String; 2]>,
    score: Option<String>,
    penalties: Option<String>,
    after_90: Option<String>,
    winner: Option<String>,
    void: bool,
    kick_off: Option<String>,
    round: Option<String>,
    leg: Option<u8>,
    remove: bool,
    file: Option<String>,
    column: Words,
    means: MeansField,
}

pub fn score(call: &Call) -> Answer {
    let MatchBody {
        teams,
        score,
        penalties,
        after_90,
        winner,
        void,
        kick_off,
        round,
        leg,
        remove,
        file,
        column,
        means,
    } = call.body()?;
    one_of(&[("teams", teams.is_some()), ("file", file.is_some())])?;
    let others = [("void", void), ("remove", remove), ("file", file.is_some())];
    at_most_one_of(&[&[("score", score.is_some())], &others[..]].concat())?;
    at_most_one_of(&[&[("winner", winner.is_some())], &others[..]].concat())?;
    at_most_one_of(&[&[("kick_off", kick_off.is_some())], &others[..]].concat())?;
    at_most_one_of(&[("leg", leg.is_some()), ("file", file.is_some())])?;
    let is_bare =
        teams.is_some() && [&round, &winner, &kick_off].iter().all(|it| it.is_none()) && !remove && !void;
    if score.is_none() && (penalties.is_some() || after_90.is_some() || is_bare) {
        return Err(ApiError::missing("score").into());
    }
    if leg.is_some() && round.is_none() {
        return Err(ApiError::missing("round").into());
    }
    if leg.is_some_and(|leg| !(1..=2).contains(&leg)) {
        return Err(ApiError::BadJson { cause: "`leg` is 1 or 2".to_owned() }.into());
    }
    let (request, read) = match file {
        Some(file) => matches_read(import::matches(file.as_bytes(), &column.columns()?)?, round.as_deref()),
        None if remove => {
            (Request::RemoveMatch { teams: teams.unwrap_or_default(), round, leg }, ResultsRead::default())
        }
        None => {
            let ([one, other], round) = (teams.unwrap_or_default(), round.as_deref());
            let played = typed_score([&score, &penalties, &after_90].map(Option::as_deref))?;
            let (winner, kick_off) = (winner.as_deref(), kick_off.as_deref());
            let typed =
                TypedMatch { teams: [&one, &other], played, winner, is_void: void, kick_off, round, leg };
            (typed_match(typed)?, ResultsRead::default())
        }
    };
    let change = call.write_answered(&means, || Ok(request))?;
    Reply::of(&call.view(&change.after).result_json(&change, &read))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Means {
    text: String,
    who: Option<TextField>,
    #[serde(default)]
    nobody: bool,
    round: Option<String>,
}

pub fn means(call: &Call) -> Answer {
    let Means { text, who, nobody, round } = call.body()?;
    one_of(&[("who", who.is_some()), ("nobody", nobody), ("round", round.is_some())])?;
    let change = call.write(|| match round {
        Some(round) => Ok(round_meaning(text, round)),
        None => {
            let answer = DoubtAnswer { text, meaning: who.map(|who| who.0) };
            Ok(feed::remembering(&call.app.reader(), call.access.pool, answer)?)
        }
    })?;
    // Whatever in the feed waited for this answer goes in too.
    feed::review(&mut call.app.turn(call.access.pool), call.access.pool, ReviewCause::Asked)?;
    call.changed(&change)
}
