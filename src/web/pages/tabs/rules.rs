//! The bets, the history, and the files.

use askama::Template;

use super::{PoolTab, panel};
use crate::report::HistoryLine;
use crate::web::layout::frame::Frame;
use crate::web::layout::pagination::{Paged, Pagination};
use crate::web::pages::scene::{self, Scene};
use crate::words::say;

pub const RULES: PoolTab = PoolTab {
    name: "rules",
    label: |view| say!(view.language, "grid-rules"),
    icon: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
    holds: "bets history downloads closed-proof",
    draw: |frame, scene| {
        let history = Pagination::default().cut_to(scene.extent.entries, scene::history(scene.view));
        panel(&RulesPanel { frame, scene, history })
    },
};

#[derive(Template)]
#[template(path = "pool/tabs/rules.html")]
struct RulesPanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    history: Paged<HistoryLine>,
}
