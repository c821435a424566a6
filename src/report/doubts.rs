//! A doubtful name or round, in words and as JSON.

use serde_json::{Value, json};

use crate::pool::cup::CupRound;
use crate::pool::{Doubt, DoubtKind, Refusal};
use crate::words::{Language, say, sentence, unmarked};

pub fn question(text: &str, kind: DoubtKind, language: Language) -> String {
    match kind {
        DoubtKind::Name => say!(language, "doubts-who-is", text = text),
        DoubtKind::Round => say!(language, "doubts-which-round", text = text),
    }
}

/// Where it was met, and why it is in doubt if that is not plain.
pub fn remarks(doubt: &Doubt, language: Language) -> Vec<String> {
    let place = match (&doubt.players[..], &doubt.lines[..]) {
        ([], []) => None,
        ([], lines) => {
            Some(say!(language, "doubts-lines", count = lines.len(), lines = language.some(lines)))
        }
        (players, _) => Some(say!(language, "doubts-picked-by", players = language.some(players))),
    };
    place.into_iter().chain(doubt.needs_cause().then(|| sentence(&language.explain(&doubt.cause)))).collect()
}

/// What an answer is called, where it is offered.
pub fn label(meaning: &str, kind: DoubtKind, language: Language) -> String {
    let round = CupRound::named(meaning).filter(|_| kind == DoubtKind::Round);
    round.map_or_else(
        || unmarked(&language.entrant(meaning)),
        |round| sentence(&unmarked(&language.round(round))),
    )
}

/// What else comes of accepting its suggestion.
pub fn consequence(doubt: &Doubt, language: Language) -> Option<String> {
    doubt.renames().then(|| say!(language, "doubts-renames", text = doubt.text))
}

pub fn json(doubts: &[Doubt]) -> Value {
    let one = |doubt: &Doubt| {
        json!({
            "text": doubt.text,
            "kind": if doubt.kind == DoubtKind::Round { "round" } else { "name" },
            "suggestions": doubt.suggestions,
            "renames": doubt.renames(),
            "lines": doubt.lines,
            "players": doubt.players,
        })
    };
    doubts.iter().map(one).collect()
}

/// A script's refusal, with any doubts beside its code.
pub fn added_to(mut reply: Value, refusal: Option<&Refusal>) -> Value {
    if let Some(doubts) = refusal.map(Refusal::doubts).filter(|doubts| !doubts.is_empty()) {
        reply["error"]["doubts"] = json(&doubts);
    }
    reply
}
