//! What the pages under a players' link share: the pool, their links to each other, and how lists are cut.

use axum::response::Response;

use crate::draw::{EntrantId, PlayerId, sha256};
use crate::name::Name;
use crate::pool::rules::Day;
use crate::pool::{Party, Payment, PickStatus, Pool};
use crate::report::credits::Popularity;
use crate::report::{HistoryLine, Standing, StatementRow, View, table};
use crate::store::Role;
use crate::web::layout::frame::Frame;
use crate::web::layout::live::{Live, Stamp};
use crate::web::layout::pagination::{Paged, Pagination};
use crate::web::{App, Fault, Visitor, feeds};
use crate::words::say;

/// A banker's statement has a line for every payment.
const STATEMENT_LINES: usize = 500;
/// One entry can name everyone who paid in.
const HISTORY_CHARS: usize = 2000;

pub struct Scene<'a> {
    pub view: &'a View<'a>,
    /// The players' link. None in an exported file.
    pub path: Option<String>,
}

/// Draws a page that follows its pool, at `suffix` under the players' link.
pub fn draw(
    app: &App,
    visitor: &Visitor,
    token: &str,
    suffix: &str,
    page: impl FnOnce(Frame, &Scene) -> Result<Response, Fault>,
) -> Result<Response, Fault> {
    let access = app.open(Role::Player, token)?;
    let stamp = Stamp::at(app, access);
    let pool = app.snapshot(access)?;
    let live = Live::new(Role::Player, token, suffix, Some(stamp.text(token)));
    let view = View::for_page(&pool, visitor.language).with_feed(feeds::status(app, access.pool, &pool)?);
    let scene = Scene { view: &view, path: Some(live.link.clone()) };
    let frame = Frame::new(visitor.language, &pool.setup.title).following(live);
    page(frame.asking(visitor.window.query()), &scene)
}

/// Newest first.
pub fn history(view: &View) -> Vec<HistoryLine> {
    let mut history = view.history();
    for line in history.iter_mut().flat_map(|entry| &mut entry.lines) {
        if let Some((end, _)) = line.char_indices().nth(HISTORY_CHARS) {
            line.replace_range(end.., "…");
        }
    }
    history.reverse();
    history
}

/// One page of the entries that mention what is sought.
pub fn history_in(view: &View, window: &Pagination) -> Paged<HistoryLine> {
    window.cut(history(view).into_iter().filter(|entry| entry.lines.iter().any(|line| window.wants(line))))
}

pub fn concerns(view: &View, window: &Pagination, payment: &Payment) -> bool {
    [&payment.from, &payment.to].into_iter().any(|party| window.wants(&view.party(party)))
}

/// The players in groups, each under its heading: while picks are open, by whether they have picked.
pub fn roll<'a>(view: &View<'a>, window: &Pagination) -> Vec<(String, Vec<&'a Name>)> {
    let (pool, language) = (view.pool, view.language);
    let who = |wanted: &dyn Fn(PlayerId) -> bool| -> Vec<&Name> {
        let players = pool.players().filter(|id| wanted(*id)).map(|id| pool.player(id));
        players.filter(|player| window.wants(player)).collect()
    };
    let groups = match pool.is_picked() {
        false => vec![(say!(language, "web-players"), who(&|_| true))],
        true => vec![
            (say!(language, "web-yet-to-pick"), who(&|id| pool.pick_status(id) == PickStatus::Missing)),
            (say!(language, "web-pick-again"), who(&|id| pool.pick_status(id) == PickStatus::Outdated)),
            (say!(language, "web-have-picked"), who(&|id| pool.has_picked(id))),
        ],
    };
    groups.into_iter().filter(|(_, players)| !players.is_empty()).collect()
}

impl Scene<'_> {
    fn pool(&self) -> &Pool {
        self.view.pool
    }

    pub fn at(&self, suffix: &str) -> String {
        format!("{}{suffix}", self.path.as_deref().unwrap_or_default())
    }

    /// A player's own page, or in an exported file their hand.
    pub fn player_link(&self, standing: &Standing) -> String {
        match &self.path {
            Some(path) => format!("{path}/player?{}", Pagination::seeking(standing.player).query()),
            None => format!("#hand-{}", standing.id.0),
        }
    }

    pub fn entrant_link(&self, id: &EntrantId) -> Option<String> {
        Some(format!("{}/entrant/{}", self.path.as_ref()?, id.0))
    }

    /// Names the draw, so that a script starts afresh with the next one. Without a draw, it names the pool.
    pub fn commitment(&self) -> String {
        let pool = self.pool();
        let own = || sha256(format!("{} {:?}", pool.name, pool.entries().first().map(|entry| entry.at)));
        pool.lock.as_ref().map_or_else(own, |lock| lock.ticket.commitment().to_owned())
    }

    /// For the pages about what players hold, which a game without hands does not have.
    pub fn need_hands(&self) -> Result<(), Fault> {
        if self.pool().starts_at_once() { Err(Fault::NoSuchPage) } else { Ok(self.pool().need_dealt()?) }
    }

    pub fn hands_heading(&self) -> String {
        self.view.language.say(if self.pool().is_picked() { "web-squads" } else { "web-hands" }, &[])
    }

    pub fn has_results(&self) -> bool {
        self.pool().has_results()
    }

    pub fn has_scored(&self) -> bool {
        self.view.has_points() && self.has_results()
    }

    /// The day that the table's points of the day are from.
    pub fn today(&self) -> Option<String> {
        let day @ Day { stage, .. } = &self.view.today()?.day;
        // Questions are answered on no one day.
        if day.questions().next().is_some() {
            return None;
        }
        if self.pool().is_cup() {
            return Some(self.view.day_name(day));
        }
        Some(
            stage.map_or_else(|| say!(self.view.language, "day-finals-short"), |id| self.view.event_name(id)),
        )
    }

    pub fn todays(&self, standing: &Standing) -> String {
        format!("{:+}", standing.today.0)
    }

    pub fn moved(&self, standing: &Standing) -> String {
        table::moved(standing.gained)
    }

    /// Until a prize is won, everyone has lost the same buy-in. In a season of rounds, nearly so until its end.
    pub fn shows_winnings(&self) -> bool {
        let books = &self.view.books;
        books.has_money
            && (!self.has_rounds() || books.is_finished())
            && (!self.view.has_points() || books.winnings.windows(2).any(|pair| pair[0] != pair[1]))
    }

    /// `3rd of 48 · 873 pts · Stage 5: +40 ▲2`, and any prize as it stands.
    pub fn place(&self, standing: &Standing) -> String {
        let (view, language) = (self.view, self.view.language);
        let (place, players) =
            (say!(language, "place", place = standing.rank), self.pool().setup.players.len());
        let mut parts =
            vec![say!(language, "web-place-of", place = place, players = players), view.score(standing)];
        parts.extend(self.today().map(|day| {
            format!("{day}: {} {}", self.todays(standing), self.moved(standing)).trim_end().to_owned()
        }));
        let shares = view.books.as_it_stands.iter().flat_map(|award| award.shares());
        let prize =
            shares.filter(|(id, _)| *id == standing.id).map(|(_, amount)| amount).reduce(|a, b| a + b);
        parts.extend(
            prize.map(|amount| say!(language, "web-prize-as-it-stands", amount = view.money(amount))),
        );
        parts.join(" · ")
    }

    pub fn still_in(&self, standing: &Standing) -> String {
        say!(self.view.language, "web-still-in", count = standing.still_in, held = standing.held)
    }

    /// All of them, or else only the first few.
    pub fn holders(&self, row: &Popularity, most: usize) -> String {
        self.view.first_players(&row.holders, most)
    }

    /// A further seat shares its person's account.
    pub fn balance(&self, standing: &Standing) -> String {
        self.view.signed(self.view.books.balance(self.pool().person(standing.id)))
    }

    pub fn statement(&self, standing: &Standing) -> Vec<StatementRow> {
        self.statement_of(self.pool().person(standing.id))
    }

    /// It adds up to the balance even where it is cut.
    pub fn statement_of(&self, person: PlayerId) -> Vec<StatementRow> {
        let mut rows = self.view.statement(person);
        if self.path.is_some() && rows.len() > STATEMENT_LINES + 1 {
            let rest = rows.split_off(STATEMENT_LINES);
            let text = say!(self.view.language, "web-more-lines", count = rest.len());
            rows.push(StatementRow {
                text,
                amount: rest.iter().map(|row| row.amount).sum(),
                notes: Vec::new(),
            });
        }
        rows
    }

    /// A player's lines of the settlement.
    pub fn transfers(&self, transfers: &[Payment], standing: &Standing) -> Vec<String> {
        let person = self.pool().player(self.pool().person(standing.id));
        let is_them = |party: &Party| matches!(party, Party::Player(name) if name == person);
        let own = transfers.iter().filter(|line| is_them(&line.from) || is_them(&line.to));
        own.map(|line| self.view.transfer(line)).collect()
    }
}
