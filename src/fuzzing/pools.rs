//! Rules files, records and histories, and every report of the pools that they make.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::Timestamp;
use serde::Deserialize;

use super::{accepted, assert_printable};
use crate::draw::{Source, numbered, redo_deal, sha256};
use crate::games::sweepstake::Opening;
use crate::money::Amount;
use crate::name::Name;
use crate::pool::BuyIns;
use crate::pool::rules::{EventId, RulesDraft};
use crate::pool::{
    BrokenHistory, Entry, EntryNumber, Fact, Party, Pool, Randomness, Refusal, Request, Setup,
};
use crate::record::{Record, Verified, verify};
use crate::report::sheets::Report;
use crate::report::{EventReport, Standing, View, draw};
use crate::words::Language;

/// More events add time to each input, and no new cases.
const MOST_EVENTS: usize = 40;
const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn name(text: &str) -> Name {
    Name::parse(text).unwrap()
}

/// Rules that are accepted can be played to the end, and then no money is left unwon.
pub fn rules(file: &str) {
    let Some(rules) = accepted(RulesDraft::parse(file).and_then(|draft| draft.resolve())) else { return };
    let (players, entrants) = (["Ane", "Jon", "Miren"].map(name).into(), numbered(8, 2).unwrap().into());
    let setup = Setup {
        appearance: Default::default(),
        zone: None,
        title: name("fuzz"),
        players,
        entrants,
        last_tier: None,
        people: Default::default(),
        fixtures: Default::default(),
        rules,
    };
    let Some(setup) = accepted(setup.finished()).filter(|setup| setup.rules.events.len() <= MOST_EVENTS)
    else {
        return;
    };
    let mut pool = Pool::create(name("fuzz"), setup.clone(), NOW).unwrap();
    let mut request = Request::Deal(Opening::Local(sha256(file)));
    for (id, event) in setup.rules.events.iter().enumerate() {
        pool = pool.granting(&request, NOW).unwrap();
        assert_eq!(pool.find_event(&event.label), Ok(EventId(id)));
        let mut places = vec![if event.teams { "team:1-4=team:11-14" } else { "1=2=11" }.to_owned()];
        places.extend((1..event.places()).map(|place| format!("outsider:{place}")));
        request = match id % 3 {
            1 => Request::Void { event: event.label.to_string() },
            _ => Request::Result { event: event.label.to_string(), places },
        };
    }
    pool = pool.granting(&request, NOW).unwrap();
    let books = pool.books();
    assert!(!books.is_finished() || books.unwon.is_zero());
    assert_sound(&pool);
}

/// Whatever verifies can be reported.
pub fn record(bytes: &[u8]) {
    let Some(verified) = accepted(verify(bytes)) else { return };
    assert_printable(draw::verdict(&verified, false, Language::default()));
    if let Verified::Pool(pool, _) = verified {
        assert_sound(&pool);
    }
}

/// A record's history alone, as far as it replays. Its numbers and commitments are put right, as a
/// forger's would be, so that a changed list or rule reaches the books.
pub fn history(json: &[u8]) {
    #[derive(Deserialize)]
    struct Stated {
        history: Vec<Entry>,
    }
    let Ok(Stated { history }) = serde_json::from_slice(json) else { return };
    let renumbered = |(entry, number)| Arc::new(Entry { number: EntryNumber(number), ..entry });
    let mut entries: Vec<Arc<Entry>> = history.into_iter().zip(1..).map(renumbered).collect();
    while !entries.is_empty() {
        match Pool::replay(name("fuzz"), &entries) {
            Ok(pool) => return assert_sound(&pool),
            Err(BrokenHistory::BrokenEntry { entry, cause }) => {
                let at = entry.clamp(1, entries.len()) - 1;
                if *cause != Refusal::CommitmentDiffers || recommit(&mut entries[..=at]).is_none() {
                    accepted(Err::<(), _>(cause));
                    entries.truncate(at);
                }
            }
        }
    }
}

/// Gives the last entry the commitment that follows from the others, if it has another.
fn recommit(entries: &mut [Arc<Entry>]) -> Option<()> {
    let (last, earlier) = entries.split_last_mut()?;
    let pool = Pool::replay(name("fuzz"), earlier).ok()?;
    let (source, commitment) = match (&mut Arc::make_mut(last).fact, &pool.lock) {
        (Fact::Locked { source, commitment }, _) => (source.clone(), commitment),
        (Fact::Dealt { commitment, .. }, Some(lock)) => (lock.source.clone(), commitment),
        (Fact::Dealt { commitment, randomness: Randomness::Hat(_) }, None) => (Source::Hat, commitment),
        (Fact::Dealt { commitment, .. }, None) => (Source::Local, commitment),
        _ => return None,
    };
    let right = pool.ticket_for(&source).commitment().to_owned();
    (*commitment != right).then(|| *commitment = right)
}

fn assert_sound(pool: &Pool) {
    for language in Language::ALL {
        let view = View::new(pool, language);
        assert_money_adds_up(&view);
        assert_reports_print(&view);
    }
    if let (Some(lock), Some(value)) = (&pool.lock, pool.draw.as_ref().and_then(|draw| draw.value.as_ref())) {
        let dealt = pool.state().dealt_hands();
        for mut hand in redo_deal(lock.ticket.text(), value).unwrap() {
            let player = pool.setup.players.iter().position(|player| **player == hand.player).unwrap();
            let mut lines: Vec<&str> = dealt[player].iter().filter_map(|id| lock.ticket.line(*id)).collect();
            lines.sort_unstable();
            hand.lines.sort_unstable();
            assert_eq!(hand.lines, lines);
        }
    }
    let exported = serde_json::to_vec(&Record::of(pool)).unwrap();
    assert_eq!(verify(&exported).is_ok(), pool.check_signatures().is_ok());
}

fn assert_money_adds_up(view: &View) {
    let (pool, books) = (view.pool, &view.books);
    let mut owed = HashMap::from([(Party::Pot, books.pot()), (Party::Charity, books.charity())]);
    for player in pool.players() {
        let balance = books.balance(player);
        assert_eq!(view.statement(player).iter().map(|row| row.amount).sum::<Amount>(), balance);
        assert!(books.winnings[player.0] >= -BuyIns::new(pool.state()).worst_loss());
        owed.insert(Party::Player(pool.player(player).clone()), balance);
    }
    owed.extend(pool.former_balances(books).map(|(name, balance)| (Party::Player(name.clone()), balance)));
    assert_eq!(owed.values().map(|amount| i128::from(amount.0)).sum::<i128>(), 0);
    assert!(!books.unwon.is_negative());

    for transfer in pool.settlement(books).transfers {
        assert!(transfer.amount.is_positive());
        *owed.entry(transfer.from).or_default() += transfer.amount;
        *owed.entry(transfer.to).or_default() -= transfer.amount;
    }
    // A banker keeps what the pot has yet to pay out.
    let is_square = |(party, left): (&Party, &Amount)| {
        left.is_zero() || pool.banker().is_some() && [Party::Pot, pool.till()].contains(party)
    };
    assert!(owed.iter().all(is_square), "{owed:?}");
}

fn assert_reports_print(view: &View) {
    let (pool, settlement) = (view.pool, view.pool.settlement(&view.books));
    let history = view.history();
    assert_eq!(history.len(), pool.entries().len());
    assert_printable(history.into_iter().flat_map(|entry| entry.lines));
    assert_printable(view.results().iter().flat_map(EventReport::lines));
    assert_printable(Standing::table(&view).iter().map(|standing| standing.score(&view)));
    assert_printable([view.bets(), view.choices(), view.draw_lines(), view.pot_lines()].concat());
    assert_printable([view.lock_message(), view.hands_message()].into_iter().flatten());
    let events: Vec<EventId> = pool.happened.results.keys().copied().collect();
    assert_printable([view.progress(), view.day_message(&events), view.settlement_message(&settlement)]);
    serde_json::to_vec(&(view.show_json(), view.setup_json(), view.settlement_json(&settlement))).unwrap();
    for report in [Report::Standings, Report::Statements] {
        view.sheet(report).write_csv(std::io::sink(), view.language).unwrap();
    }
}
