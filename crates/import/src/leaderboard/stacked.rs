//! A leaderboard that was copied from a page whose cells hold flags and links. Each golfer then takes
//! several lines: the place, perhaps a country, the name, and last the figures, parted by tabs.

use super::cells::{figure, holes, round_of};
use super::sense;
use crate::ImportError;
use crate::layout::Sense;
use crate::table::{Origin, ROWS, Table};
use crate::text::cell::is_blank;
use zozketa_core::games::strokes::Exit;

fn cells(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.trim().split('\t').map(str::trim)
}

fn is_figure(cell: &str) -> bool {
    is_blank(cell)
        || cell.contains(|c: char| c.is_ascii_digit())
        || figure(cell).is_some()
        || holes(cell).is_some()
        || Exit::parse(cell).is_some()
}

fn is_figures(line: &str) -> bool {
    cells(line).count() > 2
        && cells(line).all(|cell| is_figure(cell) && (cell.len() == 1 || round_of(cell).is_none()))
}

/// None for text in any other shape.
pub fn table(text: &str) -> Option<Result<Table, ImportError>> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let lines: Vec<(usize, &str)> = lines.take(ROWS).collect();
    let (above, _) = lines.split_at(lines.iter().position(|(_, line)| is_figures(line))?);
    let words: Vec<&str> =
        above.iter().flat_map(|(_, line)| cells(line)).filter(|it| !it.is_empty()).collect();
    let first_round = words.iter().position(|word| word.len() > 1 && round_of(word).is_some())?;
    let name = words[..first_round].iter().rposition(|word| sense(word) == Sense::Key)?;
    let header = words[name..].iter().copied().take_while(|word| sense(word).is_known());

    let mut rows = vec![(1, ["Pos"].into_iter().chain(header).collect::<Vec<&str>>())];
    for golfer in lines.split_inclusive(|(_, line)| is_figures(line)) {
        let [before @ .., (_, name), (number, figures)] = golfer else { continue };
        if is_figures(figures) {
            let mark =
                before.iter().flat_map(|(_, line)| cells(line)).find(|cell| Exit::parse(cell).is_some());
            let name = Some(name.trim()).filter(|name| !name.contains('\t'))?;
            rows.push((
                *number,
                [mark.unwrap_or_default(), name].into_iter().chain(cells(figures)).collect(),
            ));
        }
    }
    let mut table = Table::new(Origin::Keyed);
    Some(rows.into_iter().try_for_each(|(number, cells)| table.push(number, cells)).map(|()| table))
}
