//! Players' places, or their winnings, after each stage or round, laid out as lines.

use askama::Template;

use crate::money::Amount;
use crate::report::Standing;
use crate::report::timeline::{Timeline, WinningsTimeline};
use crate::web::pages::scene::Scene;
use crate::words::{say, unmarked};

/// As many as the style sheet has colours, and as the right margin has room for names.
const COLOURS: usize = 12;
/// With more lines than colours, only the leaders and the reader stand out.
const LEADERS: usize = 3;
const LINES: usize = 100;
const LEFT: f64 = 26.0;
const RIGHT: f64 = 288.0;
const TOP: f64 = 20.0;
const BOTTOM: f64 = 246.0;
const NAME_HEIGHT: f64 = 14.0;
const TICK_GAP: f64 = 22.0;

#[derive(Template)]
#[template(path = "pool/pieces/chart.html")]
pub struct Chart {
    caption: String,
    lines: Vec<ChartLine>,
    /// Heights, with their places or amounts.
    levels: Vec<(f64, String)>,
    /// Distances along, with their steps.
    ticks: Vec<(f64, String)>,
}

struct ChartLine {
    players: String,
    short_name: String,
    /// None for a line that shows only if it is the reader's.
    colour: Option<usize>,
    points: String,
    end: f64,
    name_height: f64,
}

impl Chart {
    /// `rows` are in the table's order.
    pub fn of_places(scene: &Scene, timeline: &Timeline, rows: &[&Standing]) -> Self {
        let (rows, players) = (&rows[..rows.len().min(LINES)], scene.table.len().max(2));
        let is_crowded = players > COLOURS;
        // In a crowd the first places matter most, so they get most of the room.
        let scale = |place: usize| if is_crowded { (place as f64).ln() } else { place as f64 - 1.0 };
        let y = |place: usize| height(scale(place) / scale(players));
        let places = timeline.places(rows);
        let heights = places.iter().map(|own| own.iter().map(|place| y(*place)).collect());
        let mut levels: Vec<(f64, String)> = Vec::new();
        let marked = (1..=players)
            .filter(|place| !is_crowded || [1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000].contains(place));
        for place in marked.filter(|place| y(players) - y(*place) >= NAME_HEIGHT).chain([players]) {
            levels.push((y(place), place.to_string()));
        }
        let steps: Vec<&str> = timeline.steps.iter().map(|step| &*step.short).collect();
        Self {
            caption: say!(scene.view.language, "chart-places"),
            lines: lines(scene, rows, heights, if rows.len() > COLOURS { LEADERS } else { COLOURS }),
            levels,
            ticks: ticks(&steps),
        }
    }

    /// For the players at the top of the table. None until there is a line worth drawing.
    pub fn of_winnings(scene: &Scene) -> Option<Self> {
        let (view, rows): (_, Vec<&Standing>) = (scene.view, scene.table.iter().take(COLOURS).collect());
        let WinningsTimeline { steps, totals } = WinningsTimeline::of(view, &rows)?;
        let all = || totals.iter().flatten().copied().chain([0]);
        let (low, high) = (all().min()?, all().max()?);
        let y = |amount: i64| height((high - amount) as f64 / (high - low).max(1) as f64);
        let heights = totals.iter().map(|own| own.iter().map(|total| y(*total)).collect());
        let ends = [low, high].into_iter().filter(|amount| (y(*amount) - y(0)).abs() >= NAME_HEIGHT);
        let steps: Vec<&str> = [""].into_iter().chain(steps.iter().map(String::as_str)).collect();
        Some(Self {
            caption: say!(view.language, "web-chart"),
            lines: lines(scene, &rows, heights, COLOURS),
            levels: [0]
                .into_iter()
                .chain(ends)
                .map(|amount| (y(amount), view.signed(Amount(amount))))
                .collect(),
            ticks: ticks(&steps),
        })
    }
}

fn tenth(exact: f64) -> f64 {
    (exact * 10.0).round() / 10.0
}

/// From 0 at the top to 1 at the bottom.
fn height(share: f64) -> f64 {
    tenth(TOP + (BOTTOM - TOP) * share)
}

fn along(step: usize, steps: usize) -> f64 {
    tenth(LEFT + (RIGHT - LEFT) * step as f64 / (steps.max(2) - 1) as f64)
}

fn lines(
    scene: &Scene,
    rows: &[&Standing],
    heights: impl Iterator<Item = Vec<f64>>,
    named: usize,
) -> Vec<ChartLine> {
    let line = |((at, row), heights): ((usize, &&Standing), Vec<f64>)| {
        let points =
            heights.iter().enumerate().map(|(step, y)| format!("{},{y}", along(step, heights.len())));
        let end = heights.last().copied().unwrap_or(TOP);
        ChartLine {
            players: scene.seat_names(row),
            short_name: shortened(row.player, 9),
            // A player keeps their colour while the same ones are shown.
            colour: (at < named).then(|| rows.iter().take(named).filter(|other| other.id < row.id).count()),
            points: points.collect::<Vec<String>>().join(" "),
            end,
            name_height: end,
        }
    };
    let mut lines: Vec<ChartLine> = rows.iter().enumerate().zip(heights).map(line).collect();
    lines.sort_by(|one, other| one.end.total_cmp(&other.end));
    spread_names(&mut lines);
    lines
}

/// Pushes the names that always show apart, downwards and then back inside the chart.
fn spread_names(lines: &mut [ChartLine]) {
    let mut free = TOP;
    for line in lines.iter_mut() {
        line.name_height = line.end.max(free);
        if line.colour.is_some() {
            free = line.name_height + NAME_HEIGHT;
        }
    }
    let mut free = BOTTOM;
    for line in lines.iter_mut().rev().filter(|line| line.colour.is_some()) {
        line.name_height = line.name_height.min(free).round();
        free = line.name_height - NAME_HEIGHT;
    }
}

fn ticks(steps: &[&str]) -> Vec<(f64, String)> {
    let mut ticks: Vec<(f64, String)> = Vec::new();
    for (step, name) in steps.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
        let (x, label) = (along(step, steps.len()), shortened(&unmarked(name), 7));
        let gap = |before: &String| TICK_GAP.max(3.6 * (before.len() + label.len()) as f64);
        if ticks.last().is_none_or(|(last, before)| x - last >= gap(before)) {
            ticks.push((x, label));
        }
    }
    ticks
}

fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.to_owned()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}
