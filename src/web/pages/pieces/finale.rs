//! The winner's banner, with what a script needs to draw the final table as a picture.

use askama::Template;
use serde_json::json;

use crate::draw::PlayerId;
use crate::report::Standing;
use crate::web::hosting::site::slug;
use crate::web::layout::frame::Frame;
use crate::web::pages::scene::Scene;
use crate::words::say;

const NAMED: usize = 4;
/// The most rows in the picture.
const ROWS: usize = 32;

#[derive(Template)]
#[template(path = "pool/pieces/finale.html")]
pub struct Finale<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    headline: String,
    /// What they won with, and what they get.
    detail: String,
}

impl<'a> Finale<'a> {
    /// None until it is over, if it was called off, and if nobody did better than anyone else.
    pub fn of(frame: &'a Frame, scene: &'a Scene<'a>) -> Option<Self> {
        let (view, table) = (scene.view, &scene.table);
        let winners: Vec<&Standing> = table.iter().take_while(|row| row.rank == 1 && row.is_placed).collect();
        let is_won = scene.contention.is_over && view.pool.happened.abandoned.is_none();
        let first = winners.first().filter(|_| is_won && winners.len() < table.len().max(2))?;
        let champion = scene.holding(first).named.into_iter().next().filter(|held| held.medal.is_some());
        let parts = [
            champion.map(|held| held.label).filter(|_| winners.len() == 1),
            first.points.filter(|_| first.note.is_none()).map(|points| view.points(points)),
            (winners.len() == 1 && first.won.is_positive()).then(|| view.money(first.won)),
        ];
        let ids: Vec<PlayerId> = winners.iter().map(|row| row.id).collect();
        Some(Self {
            frame,
            scene,
            headline: say!(
                view.language,
                "finale-winners",
                who = view.first_players(&ids, NAMED),
                count = ids.len()
            ),
            detail: parts.into_iter().flatten().collect::<Vec<String>>().join(" · "),
        })
    }

    fn picture(&self) -> String {
        let (view, table) = (self.scene.view, &self.scene.table);
        let row = |row: &Standing| {
            let prize = row.won.is_positive().then(|| view.money(row.won));
            let (detail, figure) = match row.points {
                Some(_) => (prize, Some(row.score(view))),
                None => (Some(self.scene.holding(row).line()), prize),
            };
            json!({ "rank": row.is_placed.then_some(row.rank), "name": row.player, "detail": detail, "figure": figure })
        };
        let picture = json!({
            "file": format!("{}.png", slug(&view.pool.setup.title)),
            "title": view.pool.setup.title,
            "headline": self.headline,
            "detail": self.detail,
            "rows": table.iter().take(ROWS).map(row).collect::<Vec<_>>(),
            "more": (table.len() > ROWS).then(|| view.and_more(table.len() - ROWS)),
        });
        picture.to_string()
    }
}
