//! An answer as it is typed, as it is stored, and as it is compared.

use std::collections::HashMap;

use jiff::civil::Date;

use super::{AnswerKind, Question};
use crate::draw::{Entrant, EntrantId};
use crate::games::GameState;
use crate::name::{Name, excerpt};
use crate::pool::names::{Directory, fold};
use crate::pool::{ChoiceError, Pool, Refusal, Winner};

/// The most figures on each side of a number's decimal mark.
const WHOLE: usize = 18;
const DECIMALS: usize = 6;
const OFFERED: usize = 1000;

/// The one way that a typed answer is stored.
pub(super) fn stored(
    pool: &Pool,
    directory: &Directory,
    question: &Question,
    text: &str,
) -> Result<Name, Refusal> {
    let typed = Name::parse(text)?;
    match &question.choices {
        AnswerKind::List if !pool.setup.entrants.is_empty() => {
            Ok(stored_name(pool.state(), &pool.team_called(directory, &typed)?).unwrap_or(typed))
        }
        AnswerKind::List | AnswerKind::Text => Ok(typed),
        AnswerKind::Options(options) => {
            let mut alike = options.iter().filter(|option| plain(option) == plain(&typed));
            let found = options
                .iter()
                .find(|option| **option == typed)
                .or(alike.next().filter(|_| alike.next().is_none()));
            let candidates = options.iter().take(20).cloned().collect();
            found.cloned().ok_or(ChoiceError::AnswerNotOffered { text: excerpt(text), candidates }.into())
        }
        AnswerKind::Number => {
            let number =
                number(&typed).ok_or_else(|| ChoiceError::AnswerNotNumber { text: excerpt(text) })?;
            Ok(Name::parse(&number)?)
        }
        AnswerKind::Date => {
            let date = date(&typed).ok_or_else(|| ChoiceError::AnswerNotDate { text: excerpt(text) })?;
            Ok(Name::parse(&date.to_string())?)
        }
    }
}

/// An entrant is stored by name, so that an answer follows them through a new list. Namesakes need their numbers.
pub(super) fn stored_name(state: GameState, who: &Winner) -> Option<Name> {
    let entrants = &state.happened.lineup.entrants;
    let Winner::Entrant(id) = who else { return Name::parse(&state.happened.label(who)).ok() };
    let entrant = entrants.get(id.0)?;
    let is_unique =
        |name: &Name| entrants.iter().filter(|other| other.name.as_ref() == Some(name)).count() == 1;
    entrant.name.clone().filter(is_unique).or_else(|| Name::parse(&in_full(entrant)).ok())
}

/// Everyone on the list as an answer is stored, in the order of the alphabet. None of a list that is too long to offer.
pub fn listed_answers(state: GameState) -> Vec<Name> {
    let count = Some(state.happened.lineup.entrants.len()).filter(|count| *count <= OFFERED).unwrap_or(0);
    let mut names: Vec<Name> =
        (0..count).filter_map(|at| stored_name(state, &Winner::Entrant(EntrantId(at)))).collect();
    names.sort_by_cached_key(|name| plain(name));
    names
}

fn in_full(entrant: &Entrant) -> String {
    match entrant.team.as_ref().filter(|_| entrant.number.is_none()) {
        Some(team) => format!("{entrant} ({team})"),
        None => entrant.to_string(),
    }
}

/// Without case or accents, unless that leaves nothing.
fn plain(text: &str) -> String {
    Some(fold(text)).filter(|folded| !folded.is_empty()).unwrap_or_else(|| text.to_owned())
}

/// With a point for its decimal mark. None for `1,250`, which is a thousand times more in some places.
fn number(text: &str) -> Option<String> {
    let text: String = text.replace('−', "-").split_whitespace().collect();
    let (whole, decimals) = text.split_once([',', '.']).unwrap_or((&text, ""));
    let figures = whole.strip_prefix('-').unwrap_or(whole);
    let is_unclear = decimals.len() == 3 && (1..=3).contains(&figures.len()) && !figures.starts_with('0');
    let fits =
        |digits: &str, most: usize| digits.len() <= most && digits.bytes().all(|byte| byte.is_ascii_digit());
    let is_number = !figures.is_empty() && fits(figures, WHOLE) && fits(decimals, DECIMALS) && !is_unclear;
    is_number.then(|| format!("{whole}.{}", decimals.trim_end_matches('0')).trim_end_matches('.').to_owned())
}

/// `2027-04-02`, or day, month and year in either order where only one can be meant.
fn date(text: &str) -> Option<Date> {
    let parts: Vec<i16> =
        text.split(['-', '/', '.']).map(|part| part.trim().parse().ok()).collect::<Option<_>>()?;
    let of =
        |year: i16, month: i16, day: i16| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
    match *parts.as_slice() {
        [year @ 1000..=9999, month, day] => of(year, month, day),
        [one, other, year @ 1000..=9999] => match (of(year, other, one), of(year, one, other)) {
            (Some(one), Some(other)) => (one == other).then_some(one),
            (one, other) => one.or(other),
        },
        _ => None,
    }
}

/// What two answers share when they are the same, or how far apart they are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum AnswerKey {
    Entrant(EntrantId),
    Text(String),
    /// Millionths, or hours.
    Quantity(i128),
}

/// Every name that each entrant has had.
pub(super) struct AnswerKeys(HashMap<String, EntrantId>);

impl AnswerKeys {
    pub fn new(state: GameState) -> Self {
        let lineup = &state.happened.lineup;
        let former = lineup.former_names.iter().map(|(id, name)| (plain(name), *id));
        let present = lineup.entrants.iter().zip((0..).map(EntrantId)).flat_map(|(entrant, id)| {
            entrant
                .name
                .iter()
                .map(|name| plain(name))
                .chain([plain(&in_full(entrant))])
                .map(move |key| (key, id))
        });
        Self(former.chain(present).collect())
    }

    pub fn of(&self, question: &Question, answer: &str) -> Option<AnswerKey> {
        Some(match question.choices {
            AnswerKind::Number => {
                let (whole, decimals) = answer.split_once('.').unwrap_or((answer, ""));
                let fits = whole.len() <= WHOLE + 1 && decimals.len() <= DECIMALS;
                AnswerKey::Quantity(format!("{whole}{decimals:0<DECIMALS$}").parse().ok().filter(|_| fits)?)
            }
            AnswerKind::Date => {
                AnswerKey::Quantity(date(answer)?.duration_since(Date::ZERO).as_hours().into())
            }
            AnswerKind::List if let Some(id) = self.0.get(&plain(answer)) => AnswerKey::Entrant(*id),
            AnswerKind::List | AnswerKind::Text => AnswerKey::Text(plain(answer)),
            AnswerKind::Options(_) => AnswerKey::Text(answer.to_owned()),
        })
    }
}
