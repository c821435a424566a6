//! The first tab: how am I doing, who is winning, and what is next.

use askama::Template;

use super::{PoolTab, panel};
use crate::name::Name;
use crate::report::MatchList;
use crate::report::cup::MatchReport;
use crate::report::timeline::Timeline;
use crate::report::{EventReport, Standing};
use crate::web::layout::frame::Frame;
use crate::web::layout::pagination::{NAMES, Pagination};
use crate::web::pages::pieces::{Chart, Fairness, Finale, Glance, OwnCard, PlayerTable};
use crate::web::pages::scene::{self, Scene};
use crate::words::say;

/// The matches in each list beside the table.
const MATCHES: usize = 4;
/// The most players whose cards an exported file holds.
const CARDS_IN_FILE: usize = 1000;

pub const TABLE: PoolTab = PoolTab {
    name: "standings",
    label: |view| match view.pool.is_under_way() {
        true => say!(view.language, "tab-table"),
        false => say!(view.language, "web-players"),
    },
    icon: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4v1a3 3 0 0 0 3 3M17 6h3v1a3 3 0 0 1-3 3M12 14v5M8 20h8",
    holds: "table player players chances",
    draw: |frame, scene| panel(&TablePanel { frame, scene }),
};

#[derive(Template)]
#[template(path = "pool/tabs/table.html")]
struct TablePanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
}

impl<'a> TablePanel<'a> {
    /// The rows on the page, and the others.
    fn rows(&self) -> (&'a [Standing<'a>], &'a [Standing<'a>]) {
        self.scene.table.split_at(self.scene.extent.rows.min(self.scene.table.len()))
    }

    fn table(&self) -> PlayerTable<'a> {
        PlayerTable::new(self.frame, self.scene, self.rows().0)
    }

    /// For "Who are you?". None where there are too many for a menu.
    fn names(&self) -> Option<Vec<&'a Name>> {
        let (table, is_file) = (&self.scene.table, self.frame.standalone);
        let fits = if is_file {
            self.rows().1.is_empty() && table.len() <= CARDS_IN_FILE
        } else {
            table.len() <= NAMES
        };
        let mut names: Vec<&Name> = table.iter().map(|row| row.player).filter(|_| fits).collect();
        names.sort_by_cached_key(|name| crate::pool::names::fold(name));
        fits.then_some(names)
    }

    /// Those of the rows on the page. The script fetches any other from its player's page.
    fn cards(&self) -> Vec<OwnCard<'a>> {
        let rows = self.rows().0.iter().take(CARDS_IN_FILE);
        rows.map(|row| OwnCard::new(self.frame, self.scene, row)).collect()
    }

    fn finale(&self) -> Option<Finale<'a>> {
        Finale::of(self.frame, self.scene)
    }

    fn glance(&self) -> Glance {
        Glance::of(self.scene)
    }

    fn chart(&self) -> Option<Chart> {
        let rows: Vec<&Standing> = self.rows().0.iter().collect();
        Some(Chart::of_places(self.scene, &Timeline::of(self.scene.view)?, &rows))
    }

    /// Until there are hands, whose tab then has it.
    fn fairness(&self) -> Option<Fairness<'a>> {
        Fairness::of(self.frame, self.scene, &|_| true).filter(|_| !self.scene.has_hands())
    }

    fn roll(&self) -> Vec<(String, Vec<&'a Name>)> {
        scene::roll(self.scene.view, &Pagination::default())
    }

    fn notes(&self) -> Vec<String> {
        let view = self.scene.view;
        view.as_it_stands()
            .into_iter()
            .chain(view.waiting_lines())
            .chain(view.predicted().waiting_lines())
            .collect()
    }

    fn next_matches(&self) -> Vec<MatchReport> {
        MatchList::of(self.scene.view)
            .reports(MatchList::of(self.scene.view).next_day().into_iter().take(MATCHES))
    }

    fn latest_matches(&self) -> Vec<MatchReport> {
        MatchList::of(self.scene.view)
            .reports(MatchList::of(self.scene.view).latest().into_iter().rev().take(MATCHES))
    }

    /// The last event's result, where there are no matches.
    fn latest_result(&self) -> Option<EventReport> {
        let (view, pool) = (self.scene.view, self.scene.view.pool);
        let id = view.today().and_then(|today| today.day.stage).or(pool.happened.latest_event());
        let mut report =
            view.event(id.filter(|id| !pool.is_cup() && pool.happened.results.contains_key(id))?);
        report.places.truncate(MATCHES);
        Some(report)
    }
}
