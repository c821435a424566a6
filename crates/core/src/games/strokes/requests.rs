//! From a leaderboard, or one typed score, to the rounds that it changes.

use std::collections::{HashMap, HashSet};

use super::reading::{GolferCard, cards, is_whole_round};
use super::{Exit, GolferRound, LeaderboardRow, RoundScore, Scoresheet, StrokesError, Tournament};
use crate::name::Name;
use crate::pool::names::{LookupError, Mention, Prefer, fold};
use crate::pool::rules::EventId;
use crate::pool::{Fact, Pool, Refusal, Unsettled, Winner, one_entrant};

/// A feed may correct this many rounds at once, however few it has in common with the pool.
const FEW_CORRECTIONS: usize = 5;

fn tournament(pool: &Pool) -> Result<Tournament<'_>, Refusal> {
    pool.need_dealt()?;
    Ok(Tournament::of(pool.state()).ok_or(StrokesError::NotStrokes)?)
}

fn by_organiser(rounds: Vec<GolferRound>) -> Fact {
    Fact::Leaderboard(Scoresheet { rounds, feed: false })
}

pub(crate) fn decide_leaderboard(pool: &Pool, rows: &[LeaderboardRow]) -> Result<Fact, Refusal> {
    let (tournament, mut golfers) = (tournament(pool)?, Vec::new());
    Refusal::each_row(
        rows.iter().zip(identify(pool, rows)?),
        |(row, _)| row.row.line,
        |(_, who)| who.map(|who| golfers.push(who)),
    )?;
    changes(pool, &tournament, rows, &golfers).map(by_organiser)
}

/// A name that is in doubt goes in as a stranger's, so that its rounds are still waited for.
pub(crate) fn sift(pool: &Pool, rows: &[LeaderboardRow], unsettled: &mut Unsettled) -> Result<Fact, Refusal> {
    let (tournament, board) = (tournament(pool)?, &pool.happened.leaderboard);
    let golfers = rows.iter().zip(identify(pool, rows)?).map(|(row, who)| {
        who.or_else(|cause| {
            let name = row.row.who.written();
            unsettled.wait(&name, cause);
            Name::parse(&name).map(Winner::Outsider)
        })
    });
    let golfers: Vec<Winner> = golfers.collect::<Result<_, _>>()?;
    let mut rounds = changes(pool, &tournament, rows, &golfers)?;

    // An address for the week's leaderboard moves on to the next tournament.
    let strokes = |it: &GolferRound| Some((board.score(&it.who, it.round)?.strokes()?, it.score?.strokes()?));
    let (same, other): (Vec<_>, Vec<_>) =
        rounds.iter().filter_map(strokes).partition(|(old, new)| old == new);
    if other.len() > same.len().max(FEW_CORRECTIONS) || same.is_empty() && pool.books().is_finished() {
        return Err(StrokesError::AnotherTournament.into());
    }

    let undone = pool.entries().iter().filter(|entry| pool.is_undone(entry.number));
    let undone: Vec<&GolferRound> = undone
        .flat_map(|entry| if let Fact::Leaderboard(it) = &entry.fact { &it.rounds[..] } else { &[] })
        .collect();
    rounds.retain(|change| board.is_news(change));
    rounds.retain(|change| {
        let is_kept = board.is_organisers(&change.who, change.round) || undone.contains(&change);
        if is_kept && change.score.is_some_and(RoundScore::is_final) {
            unsettled.keep(StrokesError::StrokesKept {
                who: pool.happened.label(&change.who),
                round: change.round,
            });
        }
        !is_kept
    });
    Ok(Fact::Leaderboard(Scoresheet { rounds, feed: true }))
}

/// Whom each row means. A name that resembles nobody, or only golfers who have rows of their own, is a stranger's.
fn identify(pool: &Pool, rows: &[LeaderboardRow]) -> Result<Vec<Result<Winner, Refusal>>, Refusal> {
    let directory = pool.directory();
    let found: Vec<_> = rows.iter().map(|row| directory.identify(&row.row.who, Prefer::Entrant)).collect();
    let mut names: HashMap<&Winner, HashSet<String>> = HashMap::new();
    for (row, who) in rows.iter().zip(&found) {
        if let Ok(who @ Winner::Entrant(_)) = who {
            names.entry(who).or_default().insert(fold(&row.row.who.written()));
        }
    }
    let taken: HashSet<String> = names.keys().map(|who| pool.happened.label(who)).collect();
    let known = pool.happened.leaderboard.golfers().filter(|who| matches!(who, Winner::Outsider(_)));
    let strangers: HashMap<String, &Winner> =
        known.map(|who| (fold(&pool.happened.label(who)), who)).collect();
    let settle = |(row, found): (&LeaderboardRow, &Result<Winner, LookupError>)| {
        let text = row.row.who.written();
        let stranger = || match strangers.get(&fold(&text)) {
            Some(known) => Ok((*known).clone()),
            None => Ok(Winner::Outsider(Name::parse(&text)?)),
        };
        match found.clone().map_err(|fault| fault.without(|label| taken.contains(label))) {
            Ok(who @ Winner::Entrant(_)) => {
                // Both "Tom Kim" and "Si Woo Kim" fit a list's "Kim".
                let (label, rivals) = (pool.happened.label(&who), &names[&who]);
                let is_sure = |name: &String| *name == fold(&label) || pool.meant(name) == Some(&who);
                if rivals.len() == 1 || is_sure(&fold(&text)) {
                    Ok(who)
                } else if rivals.iter().any(is_sure) {
                    stranger()
                } else {
                    Err(LookupError::NearName { text: text.clone(), candidates: vec![label] }.into())
                }
            }
            Ok(_) | Err(LookupError::UnknownEntrant { .. }) => stranger(),
            Err(fault) => Err(Refusal::from(fault)),
        }
    };
    let golfers: Vec<Result<Winner, Refusal>> = rows.iter().zip(&found).map(settle).collect();
    if golfers.iter().all(|who| matches!(who, Ok(Winner::Outsider(_)))) {
        return Err(StrokesError::NoGolferListed.into());
    }
    Ok(golfers)
}

fn changes(
    pool: &Pool,
    tournament: &Tournament,
    rows: &[LeaderboardRow],
    golfers: &[Winner],
) -> Result<Vec<GolferRound>, Refusal> {
    let (rules, board) = (tournament.rules, &pool.happened.leaderboard);
    let cards = cards(rows, rules.par, rules.rounds);
    let has_begun = cards.iter().flatten().flatten().any(|score| score.exit().is_none());
    let (mut seen, mut changes) = (HashMap::new(), Vec::new());
    for (who, card) in golfers.iter().zip(&cards) {
        match seen.insert(who, card) {
            Some(earlier) if earlier == card => continue,
            Some(_) => return Err(Refusal::PlacedTwice { who: pool.happened.label(who) }),
            None => changes.extend(changes_of(pool, who, card)),
        }
        if has_begun && !board.has(who) && card.iter().all(Option::is_none) {
            changes.push(GolferRound { who: who.clone(), round: 1, score: None });
        }
    }
    // A final leaderboard that goes below the cut has all who started, and without strangers none is misnamed.
    let scores = || cards.iter().flatten();
    let is_whole = scores().all(|score| score.is_some_and(RoundScore::is_final))
        && scores().any(|score| *score == Some(RoundScore::Missed(Exit::Cut)))
        && golfers.iter().all(|who| matches!(who, Winner::Entrant(_)));
    let absent = vec![Some(RoundScore::Missed(Exit::Absent)); rules.rounds];
    for who in tournament.awaited(EventId(0)).iter().filter(|_| is_whole) {
        changes
            .extend((!seen.contains_key(who)).then(|| changes_of(pool, who, &absent)).into_iter().flatten());
    }
    Ok(changes)
}

/// An older or a shorter leaderboard takes no finished round away.
fn changes_of(pool: &Pool, who: &Winner, card: &GolferCard) -> Vec<GolferRound> {
    let (mut changes, mut is_back) = (Vec::new(), false);
    for (round, &score) in (1..).zip(card) {
        let old = pool.happened.leaderboard.score(who, round);
        let is_change = match (old, score) {
            (Some(RoundScore::Strokes(_)), new) => new.and_then(RoundScore::strokes).is_some(),
            (Some(RoundScore::Missed(_)), None) => is_back,
            (Some(RoundScore::Missed(_)), Some(RoundScore::Missed(_))) => false,
            (_, new) => new.is_some(),
        };
        is_back |= is_change && old.and_then(RoundScore::exit).is_some();
        changes.extend(is_change.then(|| GolferRound { who: who.clone(), round, score }));
    }
    changes
}

/// `words` are a name, and then the strokes, the score to par, or a mark such as `WD`.
pub(crate) fn decide_score(pool: &Pool, round: EventId, words: &[String]) -> Result<Fact, Refusal> {
    let (tournament, text) = (tournament(pool)?, words.join(" "));
    let (name, figure) = text.trim().rsplit_once(' ').ok_or(StrokesError::RoundNeedsStrokes)?;
    let score = typed_score(figure, tournament.rules.par).ok_or(StrokesError::RoundNeedsStrokes)?;
    let is_named = |who: &&Winner| fold(&pool.happened.label(who)) == fold(name);
    let who = match tournament.field().find(is_named) {
        Some(stranger @ Winner::Outsider(_)) => stranger.clone(),
        _ => Winner::Entrant(one_entrant(pool.directory().find(&Mention::typed(name), Prefer::Entrant)?)?),
    };
    let mut card: GolferCard = vec![score.exit().map(RoundScore::Missed); tournament.rules.rounds];
    card[..round.0].fill(None);
    card[round.0] = Some(score);
    let mut changes = changes_of(pool, &who, &card);
    changes.retain(|change| change.round != round.0 + 1);
    changes.insert(0, GolferRound { who, round: round.0 + 1, score: Some(score) });
    Ok(by_organiser(changes))
}

fn typed_score(text: &str, par: u8) -> Option<RoundScore> {
    let text = text.replace('−', "-");
    let strokes = match text.as_str() {
        _ if let Some(exit) = Exit::parse(&text) => return Some(RoundScore::Missed(exit)),
        "E" | "e" => par,
        _ if text.starts_with(['+', '-']) => par.checked_add_signed(text.parse().ok()?)?,
        _ => text.parse().ok()?,
    };
    is_whole_round(strokes, par).then_some(RoundScore::Strokes(strokes))
}

/// Whoever is still awaited in a round, or in one before it, has missed it.
pub(crate) fn decide_no_more(pool: &Pool, round: EventId) -> Result<Fact, Refusal> {
    let tournament = tournament(pool)?;
    if tournament.penalty(round).is_none() {
        return Err(StrokesError::RoundNotBegun { round: round.0 + 1 }.into());
    }
    let missed = |id: EventId| {
        let score = Some(RoundScore::Missed(Exit::Absent));
        tournament.awaited(id).into_iter().map(move |who| GolferRound { who, round: id.0 + 1, score })
    };
    Ok(by_organiser(tournament.rounds().filter(|id| *id <= round).flat_map(missed).collect()))
}
