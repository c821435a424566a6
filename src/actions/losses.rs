//! What a change to a pool would do to predictions and answers, which its organiser cannot see.

use std::collections::HashSet;
use std::mem::discriminant;

use crate::games::questions::{AnswerKind, Question};
use crate::name::Name;
use crate::pool::{Change, ChoiceError, Edit, Fact, Refusal};
use crate::words::{Language, say};

/// The most that a refusal names.
const LISTED: usize = 20;

enum Loss<'a> {
    Question(&'a Name),
    SomeAnswers(&'a Name),
    AsksOtherwise,
    Joker,
    Players(Vec<&'a Name>),
}

/// A sentence for each loss, which a form is asked about.
pub fn of(change: &Change, language: Language) -> Vec<String> {
    let sentence = |loss| match loss {
        Loss::Question(question) => say!(language, "doubt-question-gone", question = question),
        Loss::SomeAnswers(question) => say!(language, "doubt-question-changed", question = question),
        Loss::AsksOtherwise => say!(language, "doubt-asks-otherwise"),
        Loss::Joker => say!(language, "doubt-joker-gone"),
        Loss::Players(players) => say!(language, "doubt-predictions-leave", players = language.some(players)),
    };
    losses(change).into_iter().map(sentence).collect()
}

/// For a sender who cannot be asked. Players who were removed by name are no surprise.
pub fn refuse(edit: &Edit, change: &Change) -> Result<(), Refusal> {
    let subject = |loss| match loss {
        Loss::Question(question) | Loss::SomeAnswers(question) => vec![question.to_string()],
        Loss::AsksOtherwise => vec!["ask".to_owned()],
        Loss::Joker => vec!["joker".to_owned()],
        Loss::Players(_) if edit.players.is_none() => Vec::new(),
        Loss::Players(players) => players.into_iter().map(Name::to_string).collect(),
    };
    let subjects: Vec<String> = losses(change).into_iter().flat_map(subject).take(LISTED).collect();
    if subjects.is_empty() { Ok(()) } else { Err(ChoiceError::EditDiscards { subjects }.into()) }
}

fn losses(Change { before, after, asked, .. }: &Change) -> Vec<Loss<'_>> {
    let (old, new) = (before.rules(), after.rules());
    let is_reshaped = matches!(asked, Fact::Edited(_) | Fact::Relisted { .. } | Fact::Left(_));
    if !is_reshaped || before.setup.players.is_empty() {
        return Vec::new();
    }
    let questions =
        old.questions.iter().filter_map(|was| match new.questions.iter().find(|is| is.name == was.name) {
            None => Some(Loss::Question(&was.name)),
            Some(is) => is_narrowed(was, is).then_some(Loss::SomeAnswers(&was.name)),
        });
    let mut losses: Vec<Loss> = questions.collect();
    if let Some(was) = &old.predict {
        let is = new.predict.as_ref();
        losses.extend(is.is_some_and(|is| is.ask != was.ask).then_some(Loss::AsksOtherwise));
        losses
            .extend((was.joker.is_some() && is.is_some_and(|is| is.joker.is_none())).then_some(Loss::Joker));
    }
    let is_other_game = discriminant(&old.game()) != discriminant(&new.game());
    losses.extend((old.game().is_on_matches() && is_other_game).then_some(Loss::AsksOtherwise));
    let staying: HashSet<_> = after.players().map(|seat| after.person_key(seat)).collect();
    let gone = before.players().filter(|seat| !staying.contains(before.person_key(*seat)));
    let gone: Vec<&Name> = gone.map(|seat| before.player(seat)).collect();
    losses.extend((before.starts_at_once() && !gone.is_empty()).then_some(Loss::Players(gone)));
    losses
}

/// Whether an answer that was good may no longer be.
fn is_narrowed(was: &Question, is: &Question) -> bool {
    is.answers < was.answers
        || match (&was.choices, &is.choices) {
            (AnswerKind::Options(old), AnswerKind::Options(new)) => old.iter().any(|it| !new.contains(it)),
            (old, new) => old != new,
        }
}
