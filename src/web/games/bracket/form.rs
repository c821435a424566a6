//! The bracket as a form: a pair of radio buttons for each match.

use askama::Template;

use super::{SavedBracket, key};
use crate::pool::cup::TreePlace;
use crate::report::View;
use crate::report::cup::bracket::BracketLayout;
use crate::report::games::bracket::subject;
use crate::web::games::predictions::own::OwnSheet;
use crate::web::pages::pieces::BracketTree;
use crate::words::{Moment, say};

#[derive(Template)]
#[template(path = "bracket/form.html")]
pub struct BracketForm<'a> {
    view: &'a View<'a>,
    closes: Option<String>,
    is_hidden: bool,
    /// The rounds that lack winners, each with how many.
    lacking: String,
    tree: BracketTree,
}

#[derive(Template)]
#[template(path = "bracket/tie-form.html")]
struct TieForm {
    key: String,
    /// The key of the match that its winner goes to.
    next: Option<String>,
    title: String,
    /// None where it is hidden.
    saved: Option<String>,
    /// In seconds.
    closes: Option<i64>,
    is_open: bool,
    sides: [SideButton; 2],
    vacant: String,
}

struct SideButton {
    /// Its value and its name. None until the earlier match has a winner.
    team: Option<(String, String)>,
    /// That match's key.
    from: Option<String>,
    is_chosen: bool,
}

impl<'a> BracketForm<'a> {
    pub fn new(view: &'a View<'a>, sheet: &OwnSheet, saved: &SavedBracket) -> Self {
        let (pool, language, tree) = (view.pool, view.language, &saved.tree);
        let (deadline, is_open) =
            (pool.agenda().slots[saved.position].deadline, sheet.is_open(saved.position));
        let tie = |at: usize| {
            let (node, teams) = (&tree.matches[at], tree.sides(at, &saved.winners));
            let side = |side: usize| SideButton {
                team: teams[side].map(|team| (pool.happened.label(team), view.team(team))),
                from: if let TreePlace::WinnerOf(earlier) = node.places[side] {
                    Some(key(earlier))
                } else {
                    None
                },
                is_chosen: teams[side].is_some() && teams[side] == saved.winners[at].as_ref(),
            };
            let round = language.round(node.game.round);
            TieForm {
                key: key(at),
                next: node.next.map(key),
                title: say!(language, "brackets-match", round = round, number = subject(tree, at)),
                saved: saved.value(pool, at),
                closes: deadline.map(|time| time.as_second()),
                is_open,
                sides: [0, 1].map(side),
                vacant: say!(language, "cup-open-place"),
            }
        };
        let layout = BracketLayout::new(view, tree, |at| saved.winners[at].is_none(), tie);
        let lacking = layout.rounds.iter().filter_map(|round| {
            let count =
                round.places.iter().flatten().filter(|it| it.tie.saved.as_deref() == Some("")).count();
            (count > 0).then(|| format!("{} {count}", round.name))
        });
        Self {
            view,
            closes: deadline
                .map(|time| say!(language, "grid-closes", time = view.moment(Moment::Minute(time)))),
            is_hidden: saved.is_hidden,
            lacking: lacking.collect::<Vec<String>>().join(" · "),
            tree: BracketTree::new(language, "own-bracket-step", layout, |tie| tie.to_string()),
        }
    }

    fn say(&self, id: &str) -> String {
        self.view.language.say(id, &[])
    }
}
