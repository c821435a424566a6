//! Which match a row is. Two teams can meet more than once, and a row need not name its round.

use crate::pool::cup::{CupError, CupRound, Match};
use crate::pool::{Pool, Refusal, Winner};

/// A row whose teams are known. Its round is a stand-in unless the row gave it.
#[derive(Clone, Debug)]
pub(super) struct Asked {
    pub game: Match,
    pub round: Option<CupRound>,
    pub leg: Option<u8>,
}

/// Two kick-offs further apart than this are no slip of a time zone, nor a match put back.
const OTHER_MATCH_HOURS: i64 = 72;

impl Asked {
    fn hours_from(&self, other: &Match) -> Option<i64> {
        Some(self.game.kick_off?.hours_from(other.kick_off?))
    }

    fn has_result_of(&self, other: &Match) -> bool {
        other.played.is_some() && self.game.clone().facing_as(other).result() == other.result()
    }

    fn could_be(&self, known: &Match) -> bool {
        let is_return = self.game.teams != known.teams || self.round.is_none();
        let is_far =
            known.played.is_some() && self.hours_from(known).is_some_and(|hours| hours > OTHER_MATCH_HOURS);
        let has_shoot_out = |game: &Match| game.result().is_some_and(|(_, kicks)| kicks.is_some());
        let suits_round = !has_shoot_out(&self.game) || known.round.is_knock_out() || has_shoot_out(known);
        self.round.map_or(suits_round, |round| round == known.round)
            && match self.leg {
                Some(leg) => leg == known.earlier.saturating_add(1),
                None => !(is_return && is_far),
            }
    }

    /// Whether this row, in the same file as `other`, says again what that one does.
    pub fn repeats(&self, other: &Self) -> bool {
        (self.round, self.leg) == (other.round, other.leg)
            && self.hours_from(&other.game).is_none_or(|hours| hours == 0)
            && self.game.teams == other.game.teams
            && self.game.result() == other.game.result()
    }

    /// Whether anything shows this to be another match than `other`, between the same teams in one round.
    fn is_apart_from(&self, other: &Match) -> bool {
        self.leg.is_some()
            || match self.hours_from(other) {
                Some(hours) => hours > 12,
                None => other.kick_off.is_none() && self.game.teams != other.teams,
            }
    }
}

enum Meeting {
    /// A position among the known ones.
    Known(usize),
    New,
    Unclear,
}

/// For rows and known matches that are all between the same two teams. No two rows get the same match.
fn assign(rows: &[&Asked], known: &[&Match]) -> Vec<Meeting> {
    let signs: [fn(&Asked, &Match) -> bool; 6] = [
        |row, known| row.hours_from(known).is_some_and(|hours| hours < 12),
        |row, known| row.has_result_of(known) && row.game.teams == known.teams,
        |row, known| row.has_result_of(known) && known.earlier == 0 && row.round.is_none(),
        |row, known| row.round.is_some() && row.game.teams == known.teams && known.played.is_none(),
        |row, known| row.round.is_some() && row.game.teams == known.teams,
        |_, known| known.played.is_none(),
    ];
    let mut taken: Vec<Option<usize>> = vec![None; rows.len()];
    let free = |taken: &[Option<usize>], row: &Asked| -> Vec<usize> {
        (0..known.len()).filter(|at| !taken.contains(&Some(*at)) && row.could_be(known[*at])).collect()
    };
    for sign in signs {
        for (at, row) in rows.iter().enumerate() {
            taken[at] = taken[at].or_else(|| free(&taken, row).into_iter().find(|it| sign(row, known[*it])));
        }
    }
    let last_resort = |(at, row): (usize, &&Asked)| match (taken[at], free(&taken, row).as_slice()) {
        (Some(known), _) | (None, &[known]) => {
            taken[at] = Some(known);
            Meeting::Known(known)
        }
        (None, []) => Meeting::New,
        (None, _) => Meeting::Unclear,
    };
    rows.iter().enumerate().map(last_resort).collect()
}

/// What is known of a match after a row about it. What the row leaves out stays.
fn merged(old: &Match, new: Match) -> Match {
    let mut new = new.facing_as(old);
    if let Some((new, old)) = new.played.as_mut().zip(old.played.as_ref()) {
        for side in (0..2).filter(|side| new.score[*side] == old.score[*side]) {
            if new.goals[side].len() < old.goals[side].len() {
                new.goals[side] = old.goals[side].clone();
            }
        }
        if new.score == old.score {
            (new.penalties, new.awarded) = (new.penalties.or(old.penalties), new.awarded || old.awarded);
        }
    }
    Match {
        first_leg: old.first_leg || new.first_leg,
        group: new.group.or(old.group.clone()),
        kick_off: old
            .kick_off
            .zip(new.kick_off)
            .map(|(old, new)| old.updated(new))
            .or(new.kick_off)
            .or(old.kick_off),
        played: new.played.or(old.played.clone()),
        ..old.clone()
    }
}

impl Pool {
    /// For rows that are all between two teams. `later` holds the list's fixtures that do not count yet.
    pub(super) fn meetings_of(
        &self,
        rows: &[(usize, Asked)],
        later: &[Match],
    ) -> Vec<(usize, Result<Match, Refusal>)> {
        let asked: Vec<&Asked> = rows.iter().map(|(_, asked)| asked).collect();
        let between = |game: &&Match| game.has_teams_of(&asked[0].game);
        let known: Vec<&Match> = self.happened.cup.games().filter(between).collect();
        let (mut all, mut found): (Vec<Match>, _) = (known.iter().copied().cloned().collect(), Vec::new());
        for ((at, row), meeting) in rows.iter().zip(assign(&asked, &known)) {
            let teams = self.names_in(&row.game);
            let game = match meeting {
                Meeting::Known(old) if !self.may_be_rematch(row, known[old]) => {
                    Ok(merged(known[old], row.game.clone()))
                }
                Meeting::New => {
                    let listed =
                        later.iter().filter(between).find(|it| all.iter().all(|other| !other.is(it)));
                    let round =
                        row.round.or(listed.map(|it| it.round)).or_else(|| self.obvious_round(&row.game));
                    let earlier: Vec<&Match> = all.iter().filter(|it| Some(it.round) == round).collect();
                    let count = u8::try_from(earlier.len()).unwrap_or(u8::MAX);
                    let number = row.leg.map_or(count, |leg| leg.saturating_sub(1));
                    match round {
                        None => Err(CupError::RoundNeeded { teams }),
                        Some(_)
                            if earlier.iter().any(|it| it.earlier == number || !row.is_apart_from(it)) =>
                        {
                            Err(CupError::MatchTwice { teams })
                        }
                        Some(round) => Ok(Match { round, earlier: number, ..row.game.clone() })
                            .inspect(|new| all.push(new.clone())),
                    }
                }
                Meeting::Known(_) | Meeting::Unclear => Err(CupError::RoundNeeded { teams }),
            };
            found.push((*at, game.map_err(Refusal::from)));
        }
        found
    }

    /// Whether a new score with no round and no date could as well be a knock-out match as a correction.
    fn may_be_rematch(&self, row: &Asked, known: &Match) -> bool {
        let all = |is: &dyn Fn(&Winner) -> bool| known.teams.iter().flatten().all(is);
        let played_in = |round, team: &Winner| {
            self.happened.cup.played().any(|(game, _)| game.round == round && game.has(team))
        };
        let may_play_for_third = |team: &Winner| {
            self.happened.cup.eliminated()(team)
                && played_in(CupRound::SemiFinal, team)
                && !played_in(CupRound::ThirdPlace, team)
                && !played_in(CupRound::Final, team)
        };
        row.round.is_none()
            && row.game.kick_off.is_none()
            && known.round == CupRound::Group
            && known
                .result()
                .is_some_and(|old| row.game.clone().facing_as(known).result().is_some_and(|new| new != old))
            && self.obvious_round(&row.game).is_none()
            && (all(&|team| !self.happened.cup.eliminated()(team)) || all(&may_play_for_third))
    }

    /// Until the groups are over, a match with no shoot-out is one of theirs.
    fn obvious_round(&self, game: &Match) -> Option<CupRound> {
        let groups = game.pair()?.map(|team| self.happened.cup.group_of(team, CupRound::Group));
        let is_across = matches!(groups, [Some(one), Some(other)] if one != other);
        let are_over = self.happened.cup.games().any(|it| it.round != CupRound::Group)
            || is_across && self.happened.cup.games().all(|it| it.played.is_some());
        let has_shoot_out = game.played.as_ref().is_some_and(|played| played.penalties.is_some());
        (!are_over && !has_shoot_out).then_some(CupRound::Group)
    }
}
