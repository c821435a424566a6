//! A match's goals, held against its score.

use super::score::count;
use zozketa_core::name::Name;
use zozketa_core::pool::cup::{Goal, Minute, Played};

/// A goal as a file lists it.
#[derive(Clone)]
pub struct ListedGoal {
    /// 0 or 1: the team that it stands under.
    pub side: usize,
    pub goal: Goal,
    pub is_penalty: bool,
}

impl ListedGoal {
    /// The scorer may carry a mark, as in `Aguerd (o.g.)`.
    pub fn new(side: usize, scorer: &str, minute: Option<Minute>, own: bool, is_penalty: bool) -> Self {
        let marked = scorer.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
        let mark = marked.map(|(_, mark)| mark.replace(['.', ' '], "").to_lowercase()).unwrap_or_default();
        let marks_own = matches!(&*mark, "og" | "owngoal" | "pp" | "ag");
        let marks_penalty = matches!(&*mark, "p" | "pen");
        let name = marked.filter(|_| marks_own || marks_penalty).map_or(scorer, |(name, _)| name);
        let is_nobody = matches!(&*name.trim().to_lowercase(), "n.n." | "?" | "unknown" | "own goal");
        let goal =
            Goal { scorer: Name::parse(name).ok().filter(|_| !is_nobody), minute, own: own || marks_own };
        Self { side, goal, is_penalty: is_penalty || marks_penalty }
    }

    pub fn may_be_kick(&self) -> bool {
        !self.goal.own && self.goal.minute.map_or(self.is_penalty, |Minute(minute, _)| minute >= 120)
    }
}

/// `90`, `90'` or `90+6`, with any added time that is given apart.
pub fn minute(text: &str, added: &str) -> Option<Minute> {
    let text = text.replace(['\'', '’', '′'], "");
    let (minute, added) = text.split_once('+').unwrap_or((&text, added));
    Some(Minute(count(minute)?, count(added).unwrap_or(0)))
}

/// Gives a match its goals, each under the team that gained it. Lists that exceed the score are dropped.
pub fn attach(played: &mut Played, listed: &[ListedGoal]) {
    if played.awarded {
        return;
    }
    let score = played.score.map(usize::from);
    // Some files put an own goal under its scorer's team.
    let readings = [false, true].map(|turned| {
        [0, 1].map(|side| {
            let gains = |one: &&ListedGoal| (one.side == side) != (turned && one.goal.own);
            let mut goals: Vec<&ListedGoal> = listed.iter().filter(gains).collect();
            // A shoot-out's kicks are the last in the list, after any true goal in the 120th minute.
            let mut excess = goals.len().saturating_sub(score[side]);
            if played.penalties.is_some() {
                goals.reverse();
                goals.retain(|one| {
                    let is_kick = excess > 0 && one.may_be_kick();
                    excess -= usize::from(is_kick);
                    !is_kick
                });
                goals.reverse();
            }
            goals
        })
    });
    let sizes = |reading: &[Vec<&ListedGoal>; 2]| [reading[0].len(), reading[1].len()];
    let whole = readings.iter().find(|reading| sizes(reading) == score);
    let within =
        |reading: &&[Vec<&ListedGoal>; 2]| sizes(reading).iter().zip(score).all(|(size, most)| *size <= most);
    if let Some(reading) = whole.or_else(|| readings.iter().find(within)) {
        played.goals = reading.each_ref().map(|goals| goals.iter().map(|one| one.goal.clone()).collect());
    }
}
