//! Sends a form as the page rendered it, and reads figures back out of a page.

use crate::server::{Page, Server};

fn plain(html: &str) -> String {
    let entities = [("&#34;", "\""), ("&#39;", "'"), ("&#60;", "<"), ("&#62;", ">"), ("&#38;", "&")];
    entities.iter().fold(html.to_owned(), |text, (entity, sign)| text.replace(entity, sign))
}

/// What lies between two marks.
#[track_caller]
pub fn between<'a>(html: &'a str, start: &str, end: &str) -> &'a str {
    let rest = html.split_once(start).unwrap_or_else(|| panic!("no {start} in {html}")).1;
    rest.split_once(end).map_or(rest, |(inside, _)| inside)
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    Some(plain(tag.split_once(&format!(" {name}=\""))?.1.split('"').next()?))
}

/// The words of a part of a page.
pub fn words(html: &str) -> String {
    let texts = html.split('<').map(|tag| tag.split_once('>').map_or(tag, |(_, text)| text));
    plain(&texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "))
}

/// Each control of a form, with what a browser would send for it.
pub fn controls(page: &Page, id: &str) -> Vec<(String, Option<String>)> {
    let mut controls: Vec<(String, Option<String>)> = Vec::new();
    for piece in between(&page.html, &format!("<form id=\"{id}\""), "</form>").split('<').skip(1) {
        let (tag, text) = piece.split_once('>').unwrap();
        let (name, value) = (attribute(tag, "name").unwrap_or_default(), attribute(tag, "value"));
        let is_tick = matches!(attribute(tag, "type").as_deref(), Some("radio" | "checkbox"));
        match tag.split(' ').next().unwrap() {
            "input" if is_tick => controls.push((name, value.filter(|_| tag.ends_with(" checked")))),
            "input" => controls.push((name, value)),
            "textarea" => controls.push((name, Some(plain(&text[1..])))),
            "select" | "button" => controls.push((name, None)),
            "option" => {
                let chosen = &mut controls.last_mut().unwrap().1;
                if chosen.is_none() || tag.ends_with(" selected") {
                    *chosen = value;
                }
            }
            _ => {}
        }
    }
    controls
}

pub fn holds(page: &Page, id: &str, name: &str) -> String {
    controls(page, id).into_iter().filter(|(field, _)| field == name).find_map(|(_, value)| value).unwrap()
}

impl Server {
    /// The form that starts a pool.
    pub fn form_for(&self, occasion: &str, game: &str) -> Page {
        self.get(&format!("/new?occasion={occasion}&game={game}"))
    }

    /// Sends the form with this id, after typing into controls that it must have.
    #[track_caller]
    pub fn submit(&self, page: &Page, id: &str, typed: &[(&str, &str)]) -> Page {
        let controls = controls(page, id);
        for (name, _) in typed {
            assert!(controls.iter().any(|(field, _)| field == name), "{id} has no {name}");
        }
        let kept = controls.iter().filter(|(field, _)| typed.iter().all(|(name, _)| name != field));
        let mut fields: Vec<_> =
            kept.filter_map(|(name, value)| Some((&**name, value.as_deref()?))).collect();
        fields.extend(typed);
        let target = attribute(between(&page.html, &format!("<form id=\"{id}\""), ">"), "action").unwrap();
        self.upload_once(&target, &fields, b"")
    }

    #[track_caller]
    pub fn follow(&self, answer: &Page) -> Page {
        assert_eq!(answer.status, 303, "{}", answer.text());
        self.get(answer.header("location"))
    }
}

/// The rows of the players' table, as words.
pub fn table(page: &Page) -> Vec<String> {
    let body = between(between(&page.html, "<table class=\"standings", "</table>"), "<tbody>", "</tbody>");
    body.split("</tr>").map(words).filter(|row| !row.is_empty()).collect()
}

/// The chart's levels, each a height with its figure, and the heights along a player's line.
fn chart(page: &Page, player: &str) -> (Vec<(f64, f64)>, Vec<f64>) {
    let chart = between(&page.html, "<figure class=\"card chart\">", "</figure>");
    let level = |text: &str| {
        let digits: String = between(text, ">", "<").chars().filter(char::is_ascii_digit).collect();
        let sign = if between(text, ">", "<").contains(['-', '−']) { -1.0 } else { 1.0 };
        (attribute(text, "y").unwrap().parse::<f64>().unwrap(), sign * digits.parse::<f64>().unwrap())
    };
    let levels: Vec<(f64, f64)> = chart.split("class=\"axis value\"").skip(1).map(level).collect();
    let points = between(between(chart, &format!("data-player=\"{player}\""), "</g>"), "points=\"", "\"");
    let heights = points.split(' ').map(|point| point.split_once(',').unwrap().1.parse::<f64>().unwrap());
    (levels, heights.collect())
}

/// A player's winnings, measured against the chart's zero and its last level.
pub fn charted(page: &Page, player: &str) -> Vec<i64> {
    let (levels, heights) = chart(page, player);
    let ((zero, _), (height, amount)) = (levels[0], levels[levels.len() - 1]);
    heights.iter().map(|y| ((zero - y) / (zero - height) * amount).round() as i64).collect()
}

/// A player's places, read between the two nearest levels. Where those skip places, the scale is logarithmic.
pub fn placed(page: &Page, player: &str) -> Vec<usize> {
    let (levels, heights) = chart(page, player);
    let place = |y: &f64| {
        let pair = levels.windows(2).find(|pair| *y <= pair[1].0).unwrap();
        let share = (y - pair[0].0) / (pair[1].0 - pair[0].0);
        (pair[0].1 * (pair[1].1 / pair[0].1).powf(share)).round() as usize
    };
    heights.iter().map(place).collect()
}
