//! A feed's matches.

use std::collections::BTreeSet;

use super::Unsettled;
use crate::pool::cup::{CupError, CupRound, Match, Played};
use crate::pool::decide::listing::{Listing, listing};
use crate::pool::rows::{MatchRow, TeamRow};
use crate::pool::{By, Fact, Matches, Pool, Refusal};

/// A match that leaves a feed stays, unless the feed shows it to be a slip: one of its teams now has another
/// at the same hour, or its round is full without it.
fn successor<'m>(gone: &Match, listed: &'m [Match]) -> Option<&'m Match> {
    let is_at_once =
        |game: &Match| gone.kick_off.zip(game.kick_off).is_some_and(|(old, new)| old.hours_from(new) == 0);
    listed.iter().find(|game| {
        game.round == gone.round
            && is_at_once(game)
            && game.pair().is_some_and(|pair| pair.iter().any(|team| gone.has(team)))
    })
}

fn is_full(round: CupRound, listed: &[Match]) -> bool {
    let ties = listed.iter().filter(|game| game.round == round && game.pair().is_some() && game.earlier == 0);
    round.size().is_some_and(|teams| 2 * ties.count() >= teams)
}

pub(super) fn sift_matches(
    pool: &Pool,
    rows: &[MatchRow],
    unsettled: &mut Unsettled,
) -> Result<Matches, Refusal> {
    let struck = pool.entries.iter().flat_map(|entry| match (&entry.fact, pool.is_undone(entry.number)) {
        (Fact::Matches(batch), true) => &batch.matches[..],
        (Fact::Matches(batch), false) if batch.feed.is_none() => &batch.removed,
        _ => &[],
    });
    let undone: Vec<&Match> = struck.collect();
    let (mut matches, mut listed, mut held) = (Vec::new(), Vec::new(), BTreeSet::new());
    let Listing { rows, replaced: mut removed } = listing(pool, rows)?;
    for (row, game) in rows {
        match game {
            Ok(game) => {
                listed.push(game.clone());
                matches.extend(unopposed(pool, game, &undone, unsettled));
            }
            Err(cause) => {
                // A round that is not understood may be the one for third place.
                let unknown = row.round_name.as_ref().map(|_| CupRound::ThirdPlace);
                held.insert(row.round.or(unknown).unwrap_or_default());
                hold(row, cause, unsettled);
            }
        }
    }
    // A round's open places are replaced together, so they are undone together.
    let redone = matches.iter().filter(|game| game.pair().is_none() && !undone.contains(game));
    let redone: BTreeSet<CupRound> = redone.map(|game| game.round).collect();
    matches.retain(|game| game.pair().is_some() || redone.contains(&game.round));
    // Nothing gives way to a match that does not go in.
    removed.retain(|gone| !is_typed(pool, gone) || matches.iter().any(|game| game.has_teams_of(gone)));
    let replaced = removed.clone();
    for fixture in
        pool.happened.cup.fixtures.iter().filter(|known| {
            !replaced.contains(&known.game) && !listed.iter().any(|game| game.is(&known.game))
        })
    {
        let (gone, by) = (&fixture.game, fixture.entered.map(|entered| entered.by));
        match (by, successor(gone, &listed)) {
            (None, other) if (other.is_some() || is_full(gone.round, &listed)) && !is_typed(pool, gone) => {
                removed.push(gone.clone())
            }
            (Some(By::Feed), Some(other)) => {
                let (teams, other) = (pool.names_in(gone), pool.names_in(other));
                unsettled.wait(&teams.join(" – "), CupError::MatchLeftFeed { teams, other }.into());
                held.insert(gone.round);
            }
            _ => {}
        }
    }
    let (held, rules) = (Vec::from_iter(held), pool.rules());
    let depends = |measure| pool.happened.cup.depends_on(measure, &held);
    unsettled.held.extend(rules.event_ids().filter(|id| rules.event(*id).from.is_some_and(depends)));
    Ok(Matches { matches, removed, feed: Some(held) })
}

fn hold(row: &MatchRow, cause: Refusal, unsettled: &mut Unsettled) {
    let [one, other] = row.teams.each_ref().map(|(TeamRow::Named(text) | TeamRow::Open(text))| &**text);
    cause.parts().into_iter().for_each(|cause| unsettled.wait(&format!("{one} – {other}"), cause));
}

/// Whether the organiser has entered a match, or undone its removal.
fn is_typed(pool: &Pool, game: &Match) -> bool {
    pool.entries.iter().any(|entry| match (&entry.fact, pool.is_undone(entry.number)) {
        (Fact::Matches(batch), true) => batch.removed.iter().any(|it| it.is(game)),
        (Fact::Matches(batch), false) => batch.feed.is_none() && batch.matches.iter().any(|it| it.is(game)),
        _ => false,
    })
}

/// A feed may still add the goals, or the time, to a score that the organiser gave.
fn unopposed(pool: &Pool, mut game: Match, undone: &[&Match], unsettled: &mut Unsettled) -> Option<Match> {
    let known = pool.happened.cup.fixture(&game);
    let old = known.and_then(|known| known.game.played.as_ref());
    let is_theirs = known.and_then(|known| known.entered).is_some_and(|entered| entered.by == By::Organiser);
    let is_changed = game.is_over() && known.is_none_or(|known| known.game.result() != game.result());
    let (teams, offered) = (pool.names_in(&game), game.score());
    let was_undone =
        |it: &&Match| it.is_like(&game) && (*it).clone().facing_as(&game).result() == game.result();
    if let Some(known) = known.filter(|_| is_changed && is_theirs) {
        unsettled.keep(CupError::ScoreKept { teams, kept: known.game.score(), offered });
        return None;
    }
    if is_theirs && !game.is_over() {
        return None;
    }
    if is_changed && undone.iter().any(was_undone) {
        unsettled.keep(CupError::ScoreUndone { teams, offered });
        return None;
    }
    if let Some((new, old)) = game.played.as_mut().zip(old).filter(|_| is_theirs) {
        let after_90 = old.after_90.or(new.after_90);
        *new = Played { after_90, ..if old.has_all_goals() { old.clone() } else { new.clone() } };
    }
    // A match that comes again gets another number.
    let says_the_same = |it: &&Match| {
        it.is_like(&game) && (it.kick_off, it.state, &it.played) == (game.kick_off, game.state, &game.played)
    };
    (game.pair().is_none() || !undone.iter().any(says_the_same)).then_some(game)
}
