//! The money of a pool that people join while it runs. A round is paid by, and to, those who were in it, from
//! the pot as it then was. So a newcomer changes no prize that has been paid.

use super::awards::Awarder;
use super::placing::Placing;
use super::tally::{self, Tally};
use super::{Contest, Scored};
use crate::draw::PlayerId;
use crate::games::{GameState, RoundState};
use crate::money::Amount;
use crate::pool::cup::RoundId;
use crate::pool::rules::{Day, Prize, Purse, Purses, Share};

/// The rounds' contests, where they have prizes. `purses` is left with what remains for the table and the charity.
pub(super) fn run(
    state: GameState,
    tally: &Tally,
    awarder: &mut Awarder,
    purses: &mut Purses,
) -> Vec<Scored> {
    let (rules, players) = (state.rules(), state.setup.players.len());
    let Some(table) = &rules.table else { return Vec::new() };
    let mut rounds: Vec<(RoundId, RoundState)> =
        state.agenda.round_ids().map(|id| (id, state.round_state(id))).collect();
    rounds.retain(|_| !table.stage_prizes.is_empty());
    // A pot that is too small pays the rounds as they come, for as long as it lasts.
    rounds.sort_by_key(|(_, stands)| if let RoundState::Decided(by) = stands { by.0 } else { usize::MAX });
    let (mut contests, mut spent) = (Vec::new(), Amount::ZERO);
    for (id, stands) in rounds {
        let day = Day::of_round(id);
        let absent = absent(state, id, stands);
        let placing = match stands {
            _ if state.is_refunded() => Placing::Cancelled,
            RoundState::Open if state.happened.abandoned.is_some() => Placing::Cancelled,
            RoundState::Open => Placing::Waiting,
            RoundState::Decided(_) if tally.has_asked(state, &day) => {
                let mut ranking = tally.day(state, &day).1;
                ranking.iter_mut().for_each(|level| level.retain(|seat| absent.binary_search(seat).is_err()));
                ranking.retain(|level| !level.is_empty());
                tally::placing(&ranking, table.stage_prizes.len())
            }
            RoundState::Decided(_) | RoundState::Void => Placing::Void,
        };
        // What nobody wins stays in the pot.
        let is_paid = matches!(placing, Placing::Waiting | Placing::Ranked { .. });
        let present = players - absent.len();
        let mut left =
            if is_paid { (rules.buy_in.times(present) - spent).max(Amount::ZERO) } else { Amount::ZERO };
        let shares = rules.purses(present).stages.into_iter().nth(id.0).unwrap_or_default();
        let purse = |(place, prize): (usize, &Prize)| {
            let share = shares.get(place).map_or_else(|| fixed(prize.pot), |purse| purse.pot);
            Purse { each_pays: prize.each_pays, pot: take(&mut left, share) }
        };
        let own: Vec<Purse> = table.stage_prizes.iter().enumerate().map(purse).collect();
        spent += own.iter().map(|purse| purse.pot).sum();
        awarder.absent = absent;
        contests.push((id, awarder.contest(Contest::Round(id), &placing, own)));
    }
    let shares = table.prizes.iter().chain(&table.last_prizes).map(|prize| prize.pot);
    let shares: Vec<Option<Share>> = shares.chain([rules.charity.as_ref().map(|it| it.share)]).collect();
    let (parts, spare) = divided(rules.buy_in.times(players) - spent, &shares);
    let pots = purses.table.iter_mut().chain(&mut purses.last).map(|purse| &mut purse.pot);
    pots.chain([&mut purses.charity]).zip(parts).for_each(|(pot, part)| *pot = part);
    purses.spare = spare;
    contests.sort_by_key(|(id, _)| *id);
    contests.into_iter().map(|(_, scored)| scored).collect()
}

/// Those who joined after a round was decided, unless predictions of theirs for it were entered late.
fn absent(state: GameState, round: RoundId, stands: RoundState) -> Vec<PlayerId> {
    let RoundState::Decided(by) = stands else { return Vec::new() };
    let took_part =
        |seat| state.agenda.slots_in(round.into()).any(|it| state.revealed_of(&it.slot, seat).is_some());
    state.seats().filter(|seat| state.keys[seat.0].0 > by && !took_part(*seat)).collect()
}

fn fixed(share: Option<Share>) -> Amount {
    if let Some(Share::Fixed(amount)) = share { amount } else { Amount::ZERO }
}

fn take(left: &mut Amount, wanted: Amount) -> Amount {
    let taken = wanted.min(*left);
    *left -= taken;
    taken
}

/// The fixed shares come first. The percentages divide the rest in proportion, with the odd units to the first.
/// Without any, the rest is spare.
fn divided(mut left: Amount, shares: &[Option<Share>]) -> (Vec<Amount>, Amount) {
    let weight = |share: &Option<Share>| if let Some(Share::BasisPoints(it)) = share { it.0 } else { 0 };
    let mut parts: Vec<Amount> = shares.iter().map(|share| take(&mut left, fixed(*share))).collect();
    let (whole, rest) = (shares.iter().map(weight).sum::<u32>(), left);
    let mut weighed: Vec<_> =
        parts.iter_mut().zip(shares.iter().map(weight)).filter(|(_, it)| *it > 0).collect();
    for (part, weight) in &mut weighed {
        let exact = i128::from(rest.0) * i128::from(*weight) / i128::from(whole);
        **part = take(&mut left, Amount(i64::try_from(exact).unwrap_or_default()));
    }
    weighed.into_iter().for_each(|(part, _)| *part += take(&mut left, Amount(1)));
    (parts, left)
}
