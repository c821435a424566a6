//! Events' labels, and the ways that people write them.

use std::collections::HashMap;

use super::{EventId, Rules, RulesError, jerseys};
use crate::limits;
use crate::name::{Name, excerpt};
use crate::pool::names::fold;

const STAGE_WORDS: [&str; 7] = ["stage", "etapa", "etape", "etappe", "tappa", "rit", "st"];
/// These too may stand beside a stage's number, but make no label the same as another.
const ROUND_WORDS: [&str; 6] = ["r", "rd", "round", "ronda", "vuelta", "itzulia"];

const NUMBER_ENDINGS: [&str; 19] = [
    "", ".0", "st", "nd", "rd", "th", "ª", ".ª", "º", ".º", "°", "e", "er", "re", "ère", "ème", "eme", "ste",
    "de",
];

/// Words for the same classification. They count only where no label is spelled as typed.
const SYNONYMS: [&str; 7] = [
    "overall, gc, general, general classification, final classification, clasificacion general, sailkapen nagusia, sailkapen orokorra, nagusia, classement general, algemeen klassement, eindklassement, classifica generale, generale, gesamtwertung",
    "sprints, points, sprint, points classification, puntos, metas volantes, regularidad, clasificacion por puntos, tarteko helmugak, puntuak, classement par points, punten, puntenklassement, punti, classifica a punti, punktewertung",
    "mountains, kom, mountain, mountains classification, king of the mountains, montana, clasificacion de la montana, mendi portuak, mendia, montagne, classement de la montagne, bergklassement, montagna, classifica scalatori, bergwertung",
    "teams, team, team classification, teams classification, equipos, clasificacion por equipos, ekipo sailkapena, ekipoak, taldeak, equipes, classement par equipes, ploegen, ploegenklassement, squadre, classifica a squadre, mannschaftswertung",
    "youth, young, young rider, youth classification, young rider classification, jovenes, gazteak, jeunes, jongerenklassement, giovani, nachwuchswertung",
    "prologue, prologo, prologoa, proloog, prolog, p",
    "last place, last, ultimo puesto, ultimo, azken postua, azkena, lanterne rouge",
];

/// What the spellings of one label share: `Stage 05` and `5. etapa` are both `5`.
pub(super) fn label_key(text: &str) -> String {
    if !text.starts_with('0') && text.bytes().all(|b| b.is_ascii_digit()) {
        return text.to_owned();
    }
    let folded = fold(text);
    let words: Vec<&str> = folded.split(' ').collect();
    let key = match words.as_slice() {
        [word, rest @ ..] | [rest @ .., word] if !rest.is_empty() && STAGE_WORDS.contains(word) => {
            rest.join(" ")
        }
        _ if folded.is_empty() => return text.trim().to_owned(),
        _ => folded,
    };
    key.parse::<u32>().map_or(key, |number| number.to_string())
}

/// The number in `3rd stage`, `3ª`, `Stage3` or a spreadsheet's `3.0`. `3a` is half of a split stage.
fn stage_number(text: &str) -> Option<u32> {
    let text = text.to_lowercase();
    let (before, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    let (ending, after) = after.split_once(' ').unwrap_or((after, ""));
    let says_no_more = |words: &str| {
        words.trim().is_empty() || STAGE_WORDS.iter().chain(&ROUND_WORDS).any(|word| *word == fold(words))
    };
    let is_stage = says_no_more(before) && says_no_more(after) && NUMBER_ENDINGS.contains(&ending);
    digits.parse().ok().filter(|_| is_stage)
}

/// The labels of `21`, or of `prologue, 1a, 1b, 2-20`.
pub(super) fn stage_labels(text: &str) -> Result<Vec<Name>, RulesError> {
    let bad = || RulesError::BadStages { text: excerpt(text) };
    let too_many = RulesError::TooManyEvents { limit: limits::EVENTS };
    let mut labels: Vec<String> = Vec::new();
    for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        let number = |text: &str| text.trim().parse::<usize>().ok();
        let range = match part.split_once('-') {
            None if !text.contains(',') => Some(1..=number(part).ok_or_else(bad)?),
            Some((first, last)) => match (number(first), number(last)) {
                (Some(first), Some(last)) if first <= last => Some(first..=last),
                (_, Some(_)) if first.is_empty() || number(first).is_some() => return Err(bad()),
                _ => None,
            },
            None => None,
        };
        match range {
            Some(range) => labels.extend(range.take(limits::EVENTS + 1).map(|number| number.to_string())),
            None => labels.push(part.to_owned()),
        }
        if labels.len() > limits::EVENTS {
            return Err(too_many);
        }
    }
    labels.iter().map(|label| Name::parse(label).map_err(RulesError::Name)).collect()
}

/// Finds the event that someone means.
pub struct EventFinder {
    ids: HashMap<String, EventId>,
    labels: Vec<Name>,
    /// Outside a race of points, "red" is more likely a card.
    has_jerseys: bool,
}

impl EventFinder {
    pub fn new(rules: &Rules) -> Self {
        let labels: Vec<Name> = rules.events.iter().map(|event| event.label.clone()).collect();
        Self {
            ids: labels.iter().map(|label| label_key(label)).zip(rules.event_ids()).collect(),
            labels,
            has_jerseys: rules.table.is_some(),
        }
    }

    pub fn find(&self, text: &str) -> Option<EventId> {
        self.plainly(text).or_else(|| match text.split_once('/') {
            Some((stage, daily)) => self.daily(self.plainly(stage)?, daily),
            None => self.one_of(jerseys::synonyms(text).filter(|_| self.has_jerseys)?, label_key),
        })
    }

    /// A stage's daily, by any name of its jersey.
    pub fn daily(&self, stage: EventId, text: &str) -> Option<EventId> {
        let key = |name: &str| label_key(&format!("{}/{name}", self.labels[stage.0]));
        self.ids.get(&key(text.trim())).copied().or_else(|| self.one_of(jerseys::synonyms(text)?, key))
    }

    fn one_of(&self, names: &[&str], key: impl Fn(&str) -> String) -> Option<EventId> {
        let mut found = names.iter().filter_map(|name| self.ids.get(&key(name)).copied());
        found.next().filter(|_| found.next().is_none())
    }

    fn plainly(&self, text: &str) -> Option<EventId> {
        let key = label_key(text.trim());
        let by_number = || self.ids.get(&stage_number(text)?.to_string());
        self.ids.get(&key).or_else(by_number).copied().or_else(|| {
            let synonyms = SYNONYMS.iter().find(|words| words.split(", ").any(|word| word == key))?;
            self.one_of(&synonyms.split(", ").collect::<Vec<&str>>(), str::to_owned)
        })
    }
}
