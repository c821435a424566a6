//! What `--json` prints. Keys are only ever added, and no value depends on the language unless
//! its key is `text`.

mod contests;
mod predictions;
mod standings;

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::View;
use super::hands::{HandCard, Hands, PlayerHand};
use crate::draw::{Bib, PlayerId, Source, Ticket, Tier, Trust};
use crate::games::Earned;
use crate::name::Name;
use crate::pool::BuyIns;
use crate::pool::{Change, Fact, Party, People, Phase, Settlement, Winner};
use crate::report::Credits;
use crate::report::{StatementRow, Statements};
use standings::StandingsJson;

/// A draw, with more keys beside it. The hands are not built as a `Value`, because they can be large.
#[derive(Serialize)]
pub struct DrawJson<'a> {
    #[serde(flatten)]
    more: Value,
    ticket: Option<&'a str>,
    commitment: Option<&'a str>,
    value: Option<&'a str>,
    #[serde(serialize_with = "write_hands")]
    hands: (Option<Hands<'a>>, Seating<'a>),
    #[serde(skip_serializing_if = "Option::is_none")]
    standings: Option<StandingsJson<'a>>,
}

#[derive(Serialize)]
struct HandJson<'a> {
    player: &'a Name,
    person: &'a Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
    entrants: Vec<CardJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    joker: Option<&'a Name>,
}

#[derive(Serialize)]
struct CardJson<'a> {
    number: Option<Bib>,
    name: Option<&'a Name>,
    team: Option<&'a Name>,
    tier: Tier,
    line: &'a str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    out: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    reserve: bool,
}

/// Whose each seat is, and its chance where the list has odds.
type Seating<'a> = (&'a BTreeMap<Name, Name>, Option<Vec<f64>>);

fn write_hands<S: Serializer>(
    (hands, (seats, chances)): &(Option<Hands>, Seating),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let hands = hands.iter().flat_map(Hands::iter).enumerate();
    serializer.collect_seq(hands.map(|(at, hand)| {
        HandJson::of(
            hand,
            seats.get(hand.player).unwrap_or(hand.player),
            chances.as_ref().map(|chances| chances[at]),
        )
    }))
}

impl<'a> HandJson<'a> {
    fn of(hand: &PlayerHand<'a>, person: &'a Name, chance: Option<f64>) -> Self {
        let card = |&HandCard { entrant, line, out, reserve, .. }: &HandCard<'a>| CardJson {
            number: entrant.number,
            name: entrant.name.as_ref(),
            team: entrant.team.as_ref(),
            tier: entrant.tier,
            line,
            out,
            reserve,
        };
        Self {
            player: hand.player,
            person,
            chance,
            entrants: hand.cards.iter().map(card).collect(),
            joker: hand.joker,
        }
    }
}

impl<'a> DrawJson<'a> {
    pub fn one_off(ticket: &'a Ticket, value: &'a str, hands: Hands<'a>, people: &'a People) -> Self {
        Self::new(
            json!({ "trust": Trust::OnTrust, "source": Source::Local }),
            Some(ticket),
            Some(value),
            (Some(hands), (&people.seats, None)),
        )
    }

    fn new(
        more: Value,
        ticket: Option<&'a Ticket>,
        value: Option<&'a str>,
        hands: (Option<Hands<'a>>, Seating<'a>),
    ) -> Self {
        Self {
            more,
            ticket: ticket.map(Ticket::text),
            commitment: ticket.map(Ticket::commitment),
            value,
            hands,
            standings: None,
        }
    }
}

pub(super) fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

impl<'a> View<'a> {
    /// The keys that every report of a pool has, with `more`.
    pub fn json(&self, more: Value) -> Value {
        let (pool, currency) = (self.pool, self.pool.rules().currency);
        let state = match pool.phase() {
            Phase::Open => "open",
            Phase::Locked => "locked",
            Phase::Playing if self.books.is_finished() => "finished",
            Phase::Playing => "dealt",
            Phase::CalledOff => "abandoned",
        };
        let common = json!({
            "pool": pool.name,
            "title": pool.setup.title,
            "state": state,
            "currency": currency.code(),
            "decimals": currency.decimals(),
            "trust": pool.lock.as_ref().map(|lock| lock.trust()),
            "doubt": pool.lock.as_ref().and_then(|lock| lock.doubt()),
            "draw": pool.earlier.len() + 1,
            "earlier_draws": pool.earlier,
            "joining": pool.setup.people.joining,
        });
        merged(common, more)
    }

    pub fn draw_json(&self, more: Value) -> DrawJson<'a> {
        let (lock, draw) = (self.pool.lock.as_ref(), self.pool.draw.as_deref());
        let round = lock.and_then(|lock| lock.source.round());
        let source = json!({
            "source": lock.map(|lock| &lock.source),
            "locked_at": lock.map(|lock| lock.times.locked),
            "before_lock": lock.and_then(|lock| lock.times.before_lock),
            "dealt_at": lock.and_then(|lock| lock.times.dealt),
            "round": round,
            "due": round.map(|round| round.due()),
            "signature": draw.and_then(|draw| draw.signature.as_ref()),
        });
        let (ticket, value) = (lock.map(|lock| &*lock.ticket), draw.and_then(|draw| draw.value.as_deref()));
        let hands = (self.listed_hands(), (&self.pool.setup.people.seats, self.chances()));
        let json = DrawJson::new(self.json(merged(source, more)), ticket, value, hands);
        DrawJson { commitment: self.pool.commitment(), ..json }
    }

    pub fn show_json(&'a self) -> DrawJson<'a> {
        let events = json!({ "events": self.pool.rules().event_ids().map(|id| self.event_json(id)).collect::<Value>() });
        let more = [
            events,
            self.cup_json(),
            self.agenda_json(),
            self.table_json(),
            self.waits_json(),
            picked_json(self),
            appearance_json(self.pool),
        ]
        .into_iter()
        .fold(balances_json(self), merged);
        DrawJson { standings: Some(StandingsJson(self)), ..self.draw_json(more) }
    }

    pub fn setup_json(&self) -> Value {
        let setup = &self.pool.setup;
        let json = json!({
            "players": setup.players, "seats": setup.people.seats, "entrants": setup.entrants, "last_tier": setup.last_tier,
            "rules": setup.rules, "worst_loss": BuyIns::new(self.pool.state()).worst_loss(),
        });
        merged(json, appearance_json(self.pool))
    }

    pub fn change_json(&self, change: &Change) -> Value {
        self.change_json_with(change, json!({}))
    }

    pub fn change_json_with(&self, change: &Change, mut extra: Value) -> Value {
        let deltas = self.deltas(change);
        if self.has_points() {
            let scored =
                self.pool.setup.players.iter().zip(deltas.points).filter(|(_, points)| points.0 != 0);
            extra["point_changes"] =
                scored.map(|(player, points)| json!({ "player": player, "points": points })).collect();
        }
        if let Some(Fact::Matches(batch)) = change.entry().map(|entry| &entry.fact) {
            extra["matches"] = batch.matches.iter().map(|game| self.match_json(game)).collect();
        }
        let moved = (self.pool.setup.players.iter().zip(deltas.balances))
            .filter(|(_, delta)| !delta.is_zero())
            .map(|(player, amount)| json!({ "player": player, "amount": amount }));
        let more = json!({
            "changed": change.entry().is_some(),
            "entry": change.entry().map(|entry| entry.number),
            "events": self.events_asked(change).into_iter().map(|id| self.event_json(id)).collect::<Value>(),
            "changes": moved.collect::<Value>(),
        });
        self.json([more, extra, picked_json(self)].into_iter().fold(balances_json(self), merged))
    }

    pub fn settlement_json(&self, settlement: &Settlement) -> Value {
        let claims = self
            .pool
            .claims
            .iter()
            .map(|claim| merged(json!(claim.payment), json!({ "entry": claim.entry })));
        let banker = settlement.banker.map(|id| self.pool.player(id));
        let plan = json!({
            "transfers": settlement.transfers, "minimal": settlement.minimal, "banker": banker,
            "claims": claims.collect::<Value>(),
        });
        self.json(merged(plan, self.waits_json()))
    }

    /// Written a statement at a time, since they grow as players times events.
    pub fn statements_json(&'a self, players: &'a Statements) -> impl Serialize + 'a {
        #[derive(Serialize)]
        struct StatementsJson<'a> {
            #[serde(flatten)]
            more: Value,
            #[serde(serialize_with = "write_statements")]
            statements: (&'a View<'a>, &'a Statements<'a>),
        }
        fn write_statements<S: Serializer>(
            (view, players): &(&View, &Statements),
            to: S,
        ) -> Result<S::Ok, S::Error> {
            let former = players.former.iter().map(|name| {
                let (lines, balance) = (view.former_statement(name), view.books.balance_of(view.pool, &Party::Player((*name).clone())));
                json!({ "player": name, "person": name, "former": true, "lines": lines_json(lines), "balance": balance })
            });
            to.collect_seq(players.seats.iter().map(|player| statement_json(view, *player)).chain(former))
        }
        StatementsJson { more: self.json(json!({})), statements: (self, players) }
    }

    pub fn history_json(&self) -> Value {
        let entries = self.pool.entries().iter().zip(self.history());
        let entries = entries
            .map(|(entry, line)| merged(json!(entry), json!({ "undone": line.undone, "text": line.lines })));
        self.json(json!({ "history": entries.collect::<Value>() }))
    }
}

/// Who has picked, which is all that is told before the close.
fn picked_json(view: &View) -> Value {
    let picked = view.pool.players().filter(|id| view.pool.has_picked(*id)).map(|id| view.pool.player(id));
    if view.pool.is_picked() { json!({ "picked": picked.collect::<Vec<&Name>>() }) } else { json!({}) }
}

fn balances_json(view: &View) -> Value {
    let balance = |id| json!({ "player": view.pool.player(id), "amount": view.books.balance(id) });
    json!({
        "balances": view.pool.people().map(balance).collect::<Value>(),
        "former": view.pool.former_balances(&view.books).map(|(player, amount)| json!({ "player": player, "amount": amount })).collect::<Value>(),
        "pot": view.books.pot(), "charity": view.books.charity(), "unwon": view.books.unwon,
    })
}

fn lines_json(rows: Vec<StatementRow>) -> Value {
    let line = |row: StatementRow| {
        let text = [vec![row.text], row.notes].concat().join("\n");
        json!({ "text": text, "amount": row.amount })
    };
    rows.into_iter().map(line).collect()
}

fn statement_json(view: &View, id: PlayerId) -> Value {
    let mut statement = json!({ "player": view.pool.player(id), "person": view.pool.player(view.pool.person(id)), "lines": lines_json(view.statement(id)), "balance": view.books.balance(id) });
    if let Some(tally) = &view.books.tally {
        let lines = Credits::of(view).statement(id).into_iter().map(|row| {
            let (event, points) = (view.pool.state().label_of(row.credit.part), row.credit.points);
            let Earned::Entrant(score) = row.credit.earned else {
                return json!({ "text": row.text, "event": event, "points": points });
            };
            let line =
                json!({ "text": row.text, "event": event, "place": (score.place > 0).then_some(score.place), "points": points });
            merged(view.winner_json(score.gain.is_none().then_some(score.event), &Winner::Entrant(score.entrant)), line)
        });
        statement = merged(
            statement,
            json!({ "points": tally.totals[id.0], "point_lines": lines.collect::<Value>() }),
        );
    }
    statement
}

fn appearance_json(pool: &crate::pool::Pool) -> Value {
    let appearance = &pool.setup.appearance;
    json!({ "occasion": pool.occasion(), "note": appearance.note, "colour": appearance.colour })
}
