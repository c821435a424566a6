//! `zozketa show`: a pool as it stands.

use std::io::Write;

use crate::cli::{Context, Failure};
use crate::pool::Refusal;
use crate::pool::cup::CupError;
use crate::report::MatchList;
use crate::report::View;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long)]
    hands: bool,
    #[arg(long, conflicts_with = "hands")]
    bets: bool,
    #[arg(long, conflicts_with_all = ["hands", "bets"])]
    entrants: bool,
    #[arg(long, conflicts_with_all = ["json", "bets", "entrants"])]
    chat: bool,
    #[arg(long, requires = "chat", conflicts_with = "hands")]
    event: Vec<String>,
    #[arg(long, value_name = "PLAYER", num_args = 0..=1, conflicts_with_all = ["hands", "bets", "entrants", "chat"])]
    matches: Option<Option<String>>,
    #[arg(long, conflicts_with_all = ["hands", "bets", "entrants", "chat", "matches"])]
    groups: bool,
    #[arg(long, value_name = "PLAYER", num_args = 0..=1)]
    #[arg(conflicts_with_all = ["hands", "bets", "entrants", "chat", "matches", "groups", "json"])]
    calendar: Option<Option<String>>,
    #[arg(long = "if", value_names = ["MATCH", "SCORE"], num_args = 2, action = clap::ArgAction::Set)]
    #[arg(conflicts_with_all = ["hands", "bets", "entrants", "chat", "matches", "groups", "calendar", "remind"])]
    what_if: Vec<String>,
    #[arg(long, conflicts_with_all = ["hands", "bets", "entrants", "chat", "matches", "groups", "calendar", "what_if"])]
    predictions: bool,
    #[arg(long, conflicts_with_all = ["hands", "bets", "entrants", "matches", "groups", "calendar", "predictions"])]
    remind: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let pool = context.load(&arguments.pool)?;
    if arguments.remind {
        return crate::cli::reminder::show(&pool, context);
    }
    if let [subject, score] = &arguments.what_if[..] {
        return super::what_if::run(&View::new(&pool, context.language), subject, score, context);
    }
    let view = context.fed_view(&pool)?;
    if arguments.chat && !context.json {
        return context.chat(&pool, arguments.message(&view)?);
    }
    let out = &mut context.out;
    if context.json && arguments.predictions {
        return out.json(&view.predictions_json(&view.seats_named(&[])?));
    }
    if context.json {
        return out.json(&view.show_json());
    }
    let asked = arguments.matches.as_ref().or(arguments.calendar.as_ref());
    let person = asked.and_then(Option::as_deref).map(|name| pool.find_player(name)).transpose()?;
    if arguments.calendar.is_some() && view.has_deadline_calendar() {
        return Ok(out.write_all(view.deadline_calendar().as_bytes())?);
    }
    if (asked.is_some() || arguments.groups) && pool.happened.cup.is_empty() {
        return Err(Refusal::from(CupError::NoFixtures).into());
    }
    if arguments.calendar.is_some() {
        return Ok(out.write_all(view.calendar(person).as_bytes())?);
    }
    out.title(&view)?;
    out.lines(view.stale_line())?;
    out.paragraph(view.draw_lines())?;
    match pool.is_under_way() {
        _ if arguments.bets => out.rules(&view),
        _ if arguments.groups => out.groups(&view),
        _ if arguments.predictions => out.predictions(&view),
        _ if asked.is_some() => out.section(
            &say!(view.language, "cup-matches"),
            MatchList::of(&view).lines(MatchList::of(&view).games_of(person)),
        ),
        false => {
            out.setup(&view, None)?;
            out.paragraph(view.pot_lines())?;
            out.next_step(&view)
        }
        true if arguments.entrants => out.entrants(&view),
        true => {
            match view.has_points() {
                true if arguments.hands && pool.starts_at_once() => out.predictions(&view)?,
                true if arguments.hands => out.squads(&view)?,
                true if pool.is_picked() || pool.starts_at_once() => {}
                _ => view.hands().iter().try_for_each(|hands| out.hands(hands, view.language))?,
            }
            if !arguments.hands {
                out.results(&view)?;
                out.standings(&view)?;
                out.lines(pool.payments.first().map(|_| say!(view.language, "standings-balance-means")))?;
                out.paragraph(view.source_credits())?;
                if view.needs_organiser() {
                    out.next_step(&view)?;
                }
            }
            Ok(())
        }
    }
}

impl Arguments {
    /// The latest news: the lock, then the hands, then the last result.
    fn message(&self, view: &View) -> Result<String, Refusal> {
        let mut events =
            self.event.iter().map(|text| view.pool.find_event(text)).collect::<Result<Vec<_>, _>>()?;
        if let Some(message) = view.choices_message().filter(|_| events.is_empty() && !self.hands) {
            return Ok(message);
        }
        if events.is_empty() && !self.hands && view.pool.is_cup() && view.pool.has_results() {
            return Ok(view.latest_digest());
        }
        if events.is_empty() && !self.hands {
            let today = view.today().and_then(|today| today.day.events().next());
            events.extend(today.or(view.pool.happened.latest_event()));
        }
        match events.is_empty() {
            true if self.hands && view.pool.is_picked() => view.hands_message().ok_or(Refusal::NotClosed),
            true => view.draw_message().ok_or(Refusal::NotDealt),
            false => Ok(view.day_message(&events)),
        }
    }
}
