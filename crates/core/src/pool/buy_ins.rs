//! How many buy-ins go into the pot, and from whom.

use super::Setup;
use super::rules::BuyInPer;
use crate::draw::PlayerId;
use crate::games::GameState;
use crate::games::hands::Draw;
use crate::money::Amount;

#[derive(Clone, Copy)]
pub struct BuyIns<'a> {
    setup: &'a Setup,
    draw: Option<&'a Draw>,
}

impl<'a> BuyIns<'a> {
    pub fn new(state: GameState<'a>) -> Self {
        Self { setup: state.setup, draw: state.draw }
    }

    pub(super) fn before_deal(setup: &'a Setup) -> Self {
        Self { setup, draw: None }
    }

    pub fn are_per_entrant(self) -> bool {
        self.setup.rules.buy_in_per == BuyInPer::Entrant
    }

    /// A price for each entrant is charged at the deal, which says how many each seat has.
    pub fn are_charged(self) -> bool {
        !self.are_per_entrant() || self.draw.is_some()
    }

    /// How many a seat has been charged. Each holder of a shared entrant pays in full.
    pub fn of(self, seat: PlayerId) -> usize {
        if self.are_per_entrant() { self.draw.map_or(0, |draw| draw.hand(seat).len()) } else { 1 }
    }

    /// How many there are in all, or will be after a deal.
    pub fn count(self) -> usize {
        let Setup { players, entrants, .. } = self.setup;
        match self.draw {
            _ if !self.are_per_entrant() => players.len(),
            Some(_) => self.by_seat().sum(),
            None => {
                entrants.iter().filter(|entrant| self.setup.is_in_play(entrant)).count().max(players.len())
            }
        }
    }

    pub fn pot(self) -> Amount {
        self.setup.rules.buy_in.times(self.count())
    }

    /// What the seat that pays most loses if it wins nothing. A deal needs two players, however few have joined.
    pub fn worst_loss(self) -> Amount {
        let most = match self.are_charged() {
            true => self.by_seat().max(),
            false => Some(self.count().div_ceil(self.setup.players.len().max(2))),
        };
        self.setup.rules.buy_in.times(most.unwrap_or(1)) + self.setup.rules.side_bets()
    }

    fn by_seat(self) -> impl Iterator<Item = usize> {
        (0..self.setup.players.len()).map(move |seat| self.of(PlayerId(seat)))
    }
}
