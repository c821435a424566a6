//! Keeps one answer for each player.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::error::{Repeat, SquadsError, SquadsNote};
use crate::ImportError;
use crate::error::Faults;
use crate::text::clipped;
use crate::text::stamps::Stamps;
use crate::text::vocabulary::fold;
use zozketa_core::limits;
use zozketa_core::name::{Name, excerpt};
use zozketa_core::pool::rows::SquadRow;

/// How many lines a message or the notes list.
const LISTED: usize = 30;

/// A squad for each player, and how the file was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squads {
    /// In the order in which the players first appear.
    pub rows: Vec<SquadRow>,
    /// What was used and what was passed over.
    pub notes: Vec<SquadsNote>,
}

/// A squad as it was sent, perhaps to be replaced by a later one.
#[derive(Default)]
pub struct SquadAnswer {
    pub squad: SquadRow,
    pub stamp: String,
    pub email: String,
    /// What the player calls the squad.
    pub title: String,
}

impl SquadAnswer {
    pub fn new(line: usize, player: &str) -> Self {
        let squad = SquadRow { line, player: clipped(player).to_owned(), ..SquadRow::default() };
        Self { squad, ..Self::default() }
    }
}

/// What a file held, whatever its shape.
#[derive(Default)]
pub struct SquadAnswers {
    pub all: Vec<SquadAnswer>,
    pub notes: Vec<SquadsNote>,
    pub(crate) faults: Faults,
    passed: Vec<(usize, String)>,
}

impl SquadAnswers {
    pub fn pass_over(&mut self, line: usize, text: &str) {
        self.passed.push((line, excerpt(text)));
    }

    pub fn finish(self) -> Result<Squads, SquadsError> {
        let Self { all: mut answers, mut notes, mut faults, mut passed } = self;
        for SquadAnswer { squad, .. } in &mut answers {
            if let Some(name) = faults.keep(squad.line, Name::parse(&squad.player)) {
                squad.player = name.to_string();
            }
        }
        let mut answers = faults.finish(answers)?;
        passed.sort();
        let more = passed.len().saturating_sub(LISTED);
        notes.extend(
            passed.into_iter().take(LISTED).map(|(line, text)| SquadsNote::PicksLineIgnored { line, text }),
        );
        notes.extend((more > 0).then_some(SquadsNote::PicksMoreLinesIgnored { count: more }));
        let kept = latest(&answers, &mut notes)?;
        if kept.len() > limits::PLAYERS {
            return Err(ImportError::ListTooManyPlayers { limit: limits::PLAYERS }.into());
        }
        let rows = kept.into_iter().map(|at| std::mem::take(&mut answers[at].squad)).collect();
        Ok(Squads { rows, notes })
    }
}

/// The position of each player's last answer.
fn latest(answers: &[SquadAnswer], notes: &mut Vec<SquadsNote>) -> Result<Vec<usize>, SquadsError> {
    let stamps = Stamps::new(answers.iter().map(|answer| answer.stamp.as_str()));
    let mut places = HashMap::new();
    let (mut kept, mut repeats) = (Vec::new(), Vec::new());
    for (at, answer) in answers.iter().enumerate() {
        let place = match places.entry(answer.squad.player.to_lowercase()) {
            Entry::Occupied(place) => *place.get(),
            Entry::Vacant(place) => {
                place.insert(kept.len());
                kept.push(at);
                continue;
            }
        };
        let other = &answers[kept[place]];
        let (player, first, line) = (answer.squad.player.clone(), other.squad.line, answer.squad.line);
        let have_addresses = answer.email.contains('@') && other.email.contains('@');
        let titles = [fold(&answer.title), fold(&other.title)];
        if have_addresses && !answer.email.eq_ignore_ascii_case(&other.email) {
            repeats.push(Repeat::PicksFileNamesakes { player, first, line });
        } else if !titles.contains(&String::new()) && titles[0] != titles[1] {
            repeats.push(Repeat::PicksFileTwoSquads { player, first, line });
        } else if let Some(winner) = stamps.later(kept[place], at) {
            let (earlier, later) = if winner == at { (first, line) } else { (line, first) };
            notes.push(SquadsNote::PicksAnswerReplaced { player, earlier, later });
            kept[place] = winner;
        } else {
            repeats.push(Repeat::PicksFileAnsweredTwice { player, first, line });
        }
    }
    if repeats.len() > LISTED {
        let count = repeats.split_off(LISTED).len();
        repeats.push(Repeat::PicksFileMoreRepeats { count });
    }
    if repeats.is_empty() { Ok(kept) } else { Err(SquadsError::PicksFileRepeatsPlayers { rows: repeats }) }
}
