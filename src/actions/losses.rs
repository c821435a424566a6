//! What a change to a pool would do to predictions and answers, which its organiser cannot see.

use std::collections::HashSet;

use crate::games::questions::{AnswerKind, Question};
use crate::pool::{Change, Fact, Pool};
use crate::words::{Language, say};

/// A sentence for each loss.
pub fn of(Change { before, after, asked, .. }: &Change, language: Language) -> Vec<String> {
    let (old, new) = (before.rules(), after.rules());
    let is_reshaped = matches!(asked, Fact::Edited(_) | Fact::Relisted { .. } | Fact::Left(_));
    if !is_reshaped || before.setup.players.is_empty() {
        return Vec::new();
    }
    let lost = old.questions.iter().filter_map(|was| {
        let question = &was.name;
        match new.questions.iter().find(|is| is.name == was.name) {
            None => Some(say!(language, "doubt-question-gone", question = question)),
            Some(is) => {
                is_narrowed(was, is).then(|| say!(language, "doubt-question-changed", question = question))
            }
        }
    });
    let [was, is] = [old, new].map(|rules| rules.predict.as_ref().map(|predict| predict.ask));
    let asks_otherwise = (was.is_some() && was != is).then(|| say!(language, "doubt-asks-otherwise"));
    lost.chain(asks_otherwise).chain(leavers(before, after, language)).collect()
}

/// Whether an answer that was good may no longer be.
fn is_narrowed(was: &Question, is: &Question) -> bool {
    is.answers < was.answers
        || match (&was.choices, &is.choices) {
            (AnswerKind::Options(old), AnswerKind::Options(new)) => old.iter().any(|it| !new.contains(it)),
            (old, new) => old != new,
        }
}

fn leavers(before: &Pool, after: &Pool, language: Language) -> Option<String> {
    let staying: HashSet<_> = after.players().map(|seat| after.person_key(seat)).collect();
    let gone = before.players().filter(|seat| !staying.contains(before.person_key(*seat)));
    let players = language.some(gone.map(|seat| before.player(seat)));
    (before.starts_at_once() && !players.is_empty())
        .then(|| say!(language, "doubt-predictions-leave", players = players))
}
