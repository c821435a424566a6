//! Every movement of money, with its reason. Each figure in each report is a fold over these.

use std::sync::OnceLock;

use super::{Contest, Scored};
use crate::draw::PlayerId;
use crate::money::Amount;
use crate::name::Name;
use crate::pool::{BuyIns, Party, Pool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LedgerAccount {
    Player(PlayerId),
    /// The amount is each one's, so "everyone pays" is one posting in a pool of any size.
    EachPlayer,
    Pot,
    Charity,
    /// A position among the former players.
    Former(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    BuyIn,
    /// The stakes on one of a contest's awards, or a part of its prize.
    Award(Contest, usize),
    Charity,
    /// Pot money that nobody won.
    Refund,
    /// A position among the pool's payments.
    Payment(usize),
    /// A position among the pool's carried debts.
    Carried(usize),
}

/// Lowers one balance and raises another. So a payment credits whoever paid.
#[derive(Clone, Copy, Debug)]
struct Posting {
    debit: LedgerAccount,
    credit: LedgerAccount,
    amount: Amount,
    reason: Reason,
}

/// A banker plays too, and records no payment to themselves. So their stake counts as taken in, and their
/// prizes as paid out once the cash allows.
pub struct Cash {
    pub taken: Amount,
    pub paid: Amount,
    /// The banker's own part of each.
    pub own_in: Amount,
    pub own_out: Amount,
}

#[derive(Clone, Debug)]
pub struct Ledger {
    postings: Vec<Posting>,
    players: usize,
    former: usize,
    /// The positions of each player's own postings, and last of those that are everyone's.
    index: OnceLock<Vec<Vec<usize>>>,
}

impl Ledger {
    pub(super) fn new<'a>(
        pool: &Pool,
        contests: impl Iterator<Item = &'a Scored>,
        charity: Amount,
        refund: Amount,
    ) -> Self {
        use LedgerAccount::{Charity, EachPlayer, Player, Pot};
        let (players, mut postings) = (pool.setup.players.len(), Vec::new());
        let mut post = |debit: LedgerAccount, credit: LedgerAccount, amount: Amount, reason: Reason| {
            // A prize of nothing is still a line in its holder's statement.
            if !amount.is_zero() || matches!((credit, reason), (Player(_), Reason::Award(..))) {
                postings.push(Posting { debit, credit, amount, reason });
            }
        };
        let (buy_in, buy_ins) = (pool.rules().buy_in, BuyIns::new(pool.state()));
        if buy_ins.are_per_entrant() {
            pool.players()
                .for_each(|seat| post(Player(seat), Pot, buy_in.times(buy_ins.of(seat)), Reason::BuyIn));
        } else {
            post(EachPlayer, Pot, buy_in, Reason::BuyIn);
        }
        for Scored { contest, awards, absent, .. } in contests {
            for (at, award) in awards.iter().enumerate() {
                let reason = Reason::Award(*contest, at);
                post(EachPlayer, Pot, award.purse.each_pays, reason);
                for seat in absent.iter().filter(|_| !award.purse.each_pays.is_zero()) {
                    post(Pot, Player(*seat), award.purse.each_pays, reason);
                }
                award.shares().for_each(|(player, amount)| post(Pot, Player(player), amount, reason));
            }
        }
        post(Pot, Charity, charity, Reason::Charity);
        let seats =
            pool.draw.as_ref().map_or_else(|| pool.players().collect(), |draw| draw.deal.seats.clone());
        // Each buy-in gets an equal part back.
        let mut parts = refund.split(buy_ins.count());
        for seat in seats {
            post(Pot, Player(seat), parts.by_ref().take(buy_ins.of(seat)).sum(), Reason::Refund);
        }
        // A banker keeps the pot, so cash to or from it is the banker's.
        let keeper = pool.banker().filter(|_| !pool.as_first_released).map_or(Pot, Player);
        let account = |party: &Party| match party {
            Party::Player(_) => pool.account(party).map(|at| match at.checked_sub(players + 2) {
                Some(at) => LedgerAccount::Former(at),
                None => Player(PlayerId(at)),
            }),
            Party::Pot => Some(keeper),
            Party::Charity => Some(Charity),
        };
        for (at, carried) in pool.carried.iter().enumerate() {
            let sides = carried
                .debts
                .iter()
                .filter_map(|debt| Some((account(&debt.from)?, account(&debt.to)?, debt.amount)));
            for (debtor, creditor, amount) in sides.filter(|(debtor, creditor, _)| debtor != creditor) {
                let (debit, credit) = if carried.came_in { (debtor, creditor) } else { (creditor, debtor) };
                post(debit, credit, amount, Reason::Carried(at));
            }
        }
        for (at, payment) in pool.payments.iter().map(|paid| &paid.payment).enumerate() {
            if let Some((from, to)) = account(&payment.from).zip(account(&payment.to)).filter(|(a, b)| a != b)
            {
                post(to, from, payment.amount, Reason::Payment(at));
            }
        }
        Self { postings, players, former: pool.former().len(), index: OnceLock::new() }
    }

    /// The balance of each account, from the postings that count.
    pub(super) fn balances(&self, counts: impl Fn(Reason) -> bool) -> Vec<Amount> {
        let (mut balances, mut each) = (vec![Amount::ZERO; self.players + 2 + self.former], Amount::ZERO);
        for posting in self.postings.iter().filter(|posting| counts(posting.reason)) {
            let sides = [(posting.debit, -posting.amount), (posting.credit, posting.amount)];
            let payers = if sides.iter().any(|(account, _)| *account == LedgerAccount::EachPlayer) {
                self.players
            } else {
                1
            };
            for (account, amount) in sides {
                match account {
                    LedgerAccount::EachPlayer => each += amount,
                    LedgerAccount::Player(id) => balances[id.0] += amount.times(payers),
                    LedgerAccount::Pot => balances[self.players] += amount.times(payers),
                    LedgerAccount::Charity => balances[self.players + 1] += amount.times(payers),
                    LedgerAccount::Former(at) => balances[self.players + 2 + at] += amount,
                }
            }
        }
        balances[..self.players].iter_mut().for_each(|balance| *balance += each);
        balances
    }

    /// What a banker, or else the pot, has taken in and paid out. Cash follows debts that are carried over,
    /// as one sum.
    pub fn cash(&self, pool: &Pool) -> Cash {
        let keeper = pool.banker().map_or(LedgerAccount::Pot, LedgerAccount::Player);
        let sums = |counts: fn(Reason) -> bool| -> [Amount; 2] {
            let sides: [fn(&Posting) -> LedgerAccount; 2] =
                [|posting| posting.debit, |posting| posting.credit];
            sides.map(|side| {
                let own =
                    self.postings.iter().filter(|posting| counts(posting.reason) && side(posting) == keeper);
                own.map(|posting| posting.amount).sum()
            })
        };
        let [taken, paid] = sums(|reason| matches!(reason, Reason::Payment(_)));
        let [brought, sent] = sums(|reason| matches!(reason, Reason::Carried(_)));
        let both = brought.min(sent);
        let (taken, paid) = (taken + brought - both, paid + sent - both);
        let seats = pool.banker().map(|banker| pool.seats(banker)).unwrap_or_default();
        let played = self
            .balances(|reason| !matches!(reason, Reason::Payment(_) | Reason::Carried(_) | Reason::BuyIn));
        let won: Amount = seats.iter().map(|seat| played[seat.0]).sum();
        let lines = seats.iter().flat_map(|seat| self.statement(*seat));
        let buy_in: Amount =
            lines.filter(|(reason, _)| *reason == Reason::BuyIn).map(|(_, amount)| -amount).sum();
        let own_in = buy_in - won.min(Amount::ZERO);
        let own_out = won.min(taken + own_in - paid).max(Amount::ZERO);
        Cash { taken: taken + own_in, paid: paid + own_out, own_in, own_out }
    }

    /// What each reason did to one player. The lines add up to their balance.
    pub fn statement(&self, player: PlayerId) -> Vec<(Reason, Amount)> {
        let index = self.index.get_or_init(|| {
            let mut index = vec![Vec::new(); self.players + 1];
            for (at, posting) in self.postings.iter().enumerate() {
                for account in [posting.debit, posting.credit] {
                    match account {
                        LedgerAccount::Player(id) => index[id.0].push(at),
                        LedgerAccount::EachPlayer => index[self.players].push(at),
                        LedgerAccount::Pot | LedgerAccount::Charity | LedgerAccount::Former(_) => {}
                    }
                }
            }
            index
        });
        let mut positions = [&index[player.0][..], &index[self.players]].concat();
        positions.sort();
        self.lines(&positions, [LedgerAccount::Player(player), LedgerAccount::EachPlayer])
    }

    /// The same for a former player, who has only payments and carried debts.
    pub fn former_statement(&self, pool: &Pool, name: &Name) -> Vec<(Reason, Amount)> {
        let Ok(account) = pool.former_position(name).map(LedgerAccount::Former) else { return Vec::new() };
        let is_theirs = |at: &usize| [self.postings[*at].debit, self.postings[*at].credit].contains(&account);
        self.lines(&(0..self.postings.len()).filter(is_theirs).collect::<Vec<_>>(), [account; 2])
    }

    fn lines(&self, positions: &[usize], own: [LedgerAccount; 2]) -> Vec<(Reason, Amount)> {
        let signed = |at: &usize| match self.postings[*at] {
            Posting { credit, amount, .. } if own.contains(&credit) => amount,
            Posting { amount, .. } => -amount,
        };
        let alike = positions.chunk_by(|one, next| self.postings[*one].reason == self.postings[*next].reason);
        alike.map(|run| (self.postings[run[0]].reason, run.iter().map(signed).sum())).collect()
    }
}
