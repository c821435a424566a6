//! What a person's page shows.

mod money;

use askama::Template;
use axum::http::StatusCode;
use axum::response::Response;

use super::actions::{DETAILS, LEAVE};
use super::dues::Dues;
use crate::draw::PlayerId;
use crate::pool::{Author, EntryNumber, Fact, Phase, PickStatus};
use crate::report::hands::Hands;
use crate::report::{Standing, View, deadlines};
use crate::store::Role;
use crate::system;
use crate::web::forms::advice::advice;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Form, FormField};
use crate::web::forms::submission;
use crate::web::games::predictions::own::{ClosedPart, OpenPart, Refused, SlotSelection};
use crate::web::hosting::site;
use crate::web::http::context::RequestContext;
use crate::web::http::cookies::CookieWriter;
use crate::web::http::person::Person;
use crate::web::join::{self, Terms};
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::live::{Live, Stamp};
use crate::web::pages::pieces::{Finale, Glance, OwnCard};
use crate::web::pages::scene::Scene;
use crate::web::{App, Fault, Visitor, feeds};
use crate::words::say;

pub enum OwnNews {
    Nothing,
    Done(EntryNumber),
    /// A form of predictions, all of it or all but these.
    Saved,
    PartlySaved(Vec<Refused>),
    /// A form that has come back, with the reason if it was refused.
    Unsent(FormData, Option<Fault>),
}

#[derive(Template)]
#[template(path = "mine/page.html")]
struct MyPage<'a> {
    frame: Frame,
    view: &'a View<'a>,
    /// For the parts that the players' pages have too, with their link.
    scene: Scene<'a>,
    person: &'a Person,
    token: &'a str,
    path: String,
    link: String,
    /// Tells this page's forms from the same ones on another.
    once: String,
    reply: Vec<String>,
    error: Option<String>,
    /// The form that has come back.
    unsent: FormData,
    terms: Terms,
    can_choose: bool,
    deal_failing: bool,
    seats: Vec<PlayerId>,
    /// Of those seats, the best placed first. Empty until there are hands.
    standings: Vec<Standing<'a>>,
    /// Only where there are no points to show beside each entrant.
    hands: Option<Hands<'a>>,
    chances: Option<Vec<f64>>,
    /// Only where there is something to predict or to answer.
    open: Option<OpenPart<'a>>,
    closed: Option<ClosedPart<'a>>,
    dues: Dues<'a>,
    details_form: Option<Form>,
    leave_form: Option<Form>,
    /// The title of the group's next pool, and the path of this person's page there.
    next: Option<(String, String)>,
}

/// Beyond this many, a person's further hands are folded.
const OPEN_HANDS: usize = 3;

impl MyPage<'_> {
    fn cards(&self) -> Vec<OwnCard<'_>> {
        let rows = self.scene.table.iter().filter(|row| self.seats.contains(&row.id));
        let card = |row| {
            let mut card = OwnCard::new(&self.frame, &self.scene, row);
            card.has_money = false;
            card
        };
        rows.filter(|row| row.is_placed || row.held > 0).map(card).collect()
    }

    fn finale(&self) -> Option<Finale<'_>> {
        Finale::of(&self.frame, &self.scene)
    }

    fn glance(&self) -> Glance {
        Glance::of(&self.scene)
    }

    fn has_deadlines(&self) -> bool {
        let (pool, is_in) = (self.view.pool, self.open.as_ref().is_none_or(|open| open.sheet.is_in));
        is_in && deadlines::open_at(pool, system::now()).any(|at| pool.agenda().slots[at].deadline.is_some())
    }

    /// Whoever is new has yet to keep their link.
    fn is_early(&self) -> bool {
        let pool = self.view.pool;
        if pool.starts_at_once() { !pool.state().has_predicted(&self.seats) } else { !pool.is_under_way() }
    }

    /// What to say of a seat's picks, besides what they are.
    fn picks_notice(&self, seat: &PlayerId) -> Option<String> {
        let (pool, language) = (self.view.pool, self.view.language);
        let by = pool.picked_in(*seat).and_then(|entry| entry.by.as_ref());
        Some(match pool.pick_status(*seat) {
            PickStatus::Missing => say!(language, "mine-yet-to-pick"),
            PickStatus::Outdated => say!(language, "mine-pick-again"),
            PickStatus::Saved if pool.is_sealed(*seat) => say!(language, "mine-picks-hidden"),
            PickStatus::Saved if !pool.has_sound_choices(*seat) => say!(language, "mine-picks-short"),
            PickStatus::Saved => match by? {
                Author::Person(_) => return None,
                Author::HandedLink(_) if self.person.has_handed_link() => return None,
                Author::HandedLink(_) | Author::Organiser => say!(language, "mine-picked-for-you"),
            },
        })
    }

    fn next_step(&self) -> String {
        let (pool, language) = (self.view.pool, self.view.language);
        match (pool.phase(), pool.awaited_deadline(), pool.is_picked()) {
            (Phase::Open, None, true) => say!(language, "mine-next-close"),
            (Phase::Open, None, false) => say!(language, "mine-next-draw"),
            (.., true) => say!(language, "mine-next-table"),
            (.., false) => say!(language, "mine-next-hand"),
        }
    }

    fn company(&self) -> String {
        let (view, seats) = (self.view, self.seats.len());
        let own = (seats > 1).then(|| say!(view.language, "mine-seats", seats = seats) + " ");
        own.unwrap_or_default() + &say!(view.language, "mine-company", people = view.people())
    }

    fn chance(&self, standing: &Standing) -> Option<String> {
        let chance = self.view.chance(*self.chances.as_ref()?.get(standing.id.0)?);
        Some(say!(self.view.language, "mine-chance", chance = chance))
    }

    fn pick_link(&self, seat: &PlayerId) -> String {
        let name = self.view.pool.player(*seat);
        format!(
            "{}/pick?seat={}",
            self.path,
            form_urlencoded::byte_serialize(name.as_bytes()).collect::<String>()
        )
    }

    fn reply_to(&self, entry: EntryNumber) -> Option<String> {
        let (pool, language) = (self.view.pool, self.view.language);
        let entry = pool.entries().get(entry.0.checked_sub(1)?).filter(|_| !pool.is_undone(entry))?;
        match &entry.fact {
            Fact::Joined { .. } => Some(say!(language, "mine-joined", name = self.person.name)),
            Fact::PayDetails(_) => Some(match &self.dues.own_details {
                Some(details) => say!(language, "mine-details-saved", details = details.to_string()),
                None => say!(language, "mine-details-removed"),
            }),
            Fact::Claimed(payment) => {
                Some(say!(language, "mine-claimed", payment = self.view.transfer(payment)))
            }
            Fact::Declined(payment) => {
                Some(say!(language, "history-declined", payment = self.view.transfer(payment)))
            }
            Fact::Paid { payments, .. } => {
                Some(say!(language, "mine-received", payment = self.view.transfer(payments.first()?)))
            }
            _ => None,
        }
    }

    fn take_back(&mut self, typed: &FormData, fault: Option<&Fault>) {
        let mut forms = [&mut self.details_form, &mut self.leave_form].into_iter().flatten();
        let (pool, language) = (self.view.pool, self.view.language);
        match (forms.find(|form| form.action == typed.text("action")), fault) {
            (Some(form), Some(fault)) => form.refuse(typed, fault),
            (Some(form), None) => form.refill(typed),
            (None, fault) => {
                let lines =
                    |fault| [vec![advice(fault, language)], submission::news(fault, pool, language)].concat();
                self.error = fault.map(|fault| lines(fault).join("\n"));
            }
        }
    }
}

pub fn stamp(app: &App, person: &Person, players_token: &str) -> String {
    let shared = Stamp::at(app, person.access).text(players_token);
    format!("{shared}-{}-{}", join::stamp_of(&person.shared), u8::from(person.in_next_pool(app).is_some()))
}

fn details_form(view: &View, dues: &Dues, path: &str) -> Form {
    let stored = dues.own_details.as_ref().map(ToString::to_string);
    let field = FormField::line("details").holding(stored.as_deref().unwrap_or_default());
    let field = FormField { required: stored.is_none(), ..field };
    let form = Form::new(DETAILS, view.language).posting_to(path).with(field);
    let is_wanted = stored.is_none() && dues.to_get.iter().any(|line| line.unpaid().is_positive());
    let second = stored.map(|_| ("forget-details", say!(view.language, "mine-remove-details")));
    Form { second, folded: !is_wanted, ..form }
}

pub fn draw(
    app: &App,
    visitor: &Visitor,
    token: &str,
    selection: &SlotSelection,
    news: OwnNews,
) -> Result<Response, Fault> {
    let (person, language) = (Person::open(app, token)?, visitor.language);
    let (pool, key) = (person.pool(), person.access.pool);
    let view = View::for_page(pool, language).with_feed(feeds::status(app, key, &person.shared)?);
    let dues = Dues::of(app, &person)?;
    let players_token = app.reader().token(key, Role::Player)?;
    let live = Live::new(Role::Person, token, "", Some(stamp(app, &person, &players_token)));
    let (path, seats) = (live.link.clone(), person.seats());
    let mut standings = if pool.is_under_way() { Standing::by_seat(&view) } else { Vec::new() };
    standings.retain(|standing| seats.contains(&standing.id));
    let can_choose = pool.need_joining(system::now()).is_ok();
    let may_leave = can_choose
        && person.seat.is_some()
        && pool.banker() != person.seat
        && !pool.state().has_predicted(&seats);
    let (selection, players_path) = (selection.checked(&person), site::path(Role::Player, &players_token));
    let refused = if let OwnNews::PartlySaved(refused) = &news { &refused[..] } else { &[] };
    let open = OpenPart::of(app, &view, (&person, token), &selection, refused)?;
    let once = system::random_hex::<8>()?;
    let sent = |form: Form| {
        form.with(FormField::hidden("seen", pool.entries().len())).with(FormField::hidden("once", &once))
    };
    let mut page = MyPage {
        frame: Frame::of(language, pool).following(live).beside(&players_token).asking(selection.query()),
        closed: open.as_ref().map(|open| ClosedPart::of(&view, open, &players_path)),
        open,
        view: &view,
        scene: Scene::new(&view, Some(players_path)),
        person: &person,
        token,
        link: visitor.site.link(Role::Person, token),
        once: once.clone(),
        next: person
            .in_next_pool(app)
            .map(|(next, token)| (next.shared.setup.title.to_string(), site::path(Role::Person, token))),
        reply: Vec::new(),
        error: None,
        unsent: FormData::default(),
        terms: Terms::of(&view),
        can_choose,
        deal_failing: pool.awaited_round().is_some_and(|round| app.attempts.failure(key, round).is_some()),
        seats,
        standings,
        hands: if view.has_points() || pool.is_picked() { None } else { view.hands() },
        chances: view.chances().filter(|_| !view.pool.has_results()),
        details_form: view.books.has_money.then(|| sent(details_form(&view, &dues, &path))),
        leave_form: may_leave.then(|| sent(Form::new(LEAVE, language).posting_to(&path).dangerous())),
        dues,
        path,
    };
    let mut status = StatusCode::OK;
    match &news {
        OwnNews::Nothing => {}
        OwnNews::Done(entry) => page.reply = page.reply_to(*entry).into_iter().collect(),
        OwnNews::Saved => page.reply.push(say!(language, "own-all-saved")),
        OwnNews::PartlySaved(_) => status = StatusCode::UNPROCESSABLE_ENTITY,
        OwnNews::Unsent(typed, fault) => {
            status = fault.as_ref().map_or(status, Fault::status);
            page.take_back(typed, fault.as_ref());
            page.unsent = typed.clone();
        }
    }
    let mut response = respond(status, &page);
    // A handed link shows predictions only in the browser that saved them, which this secret tells apart.
    let is_known = RequestContext::current().is_some_and(|context| context.browser.is_some());
    if page.open.is_some() && person.has_handed_link() && !is_known {
        CookieWriter(&mut response).hold_browser_secret(&system::random_hex::<16>()?);
    }
    Ok(response)
}
