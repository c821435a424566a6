//! The hands of a draw that was made from a real hat.

use crate::error::{Faults, RowFault};
use crate::kind::FileKind;
use crate::layout::{ColumnContent, Layout};
use crate::table::ROWS;
use crate::text::cell::bib;
use crate::text::clipped;
use crate::text::number::whole;
use crate::text::pasted::{heading, is_dated, is_title, items, labelled, without_bullet};
use crate::text::vocabulary::HeaderWord;
use crate::{Columns, Field, ImportError, source};
use zozketa_core::name::Name;
use zozketa_core::pool::names::Mention;
use zozketa_core::pool::names::marks;
use zozketa_core::pool::rows::{HandRow, Row};

/// Reads who drew whom, from a table or from lines such as `Ane: 1, 11, Smith`.
pub fn hands(bytes: &[u8], columns: &Columns) -> Result<Vec<HandRow>, ImportError> {
    let table = source::read(bytes, columns, FileKind::Hands)?;
    let mut layout = Layout::new(&table, columns)?;
    let mut hands = HandsReader::default();
    // Spaces or tabs between a hand's entrants can make such lines look like a table.
    let labelled_lines = || layout.body.iter().all(|line| labelled(line.lead()).is_some());
    if layout.is_plain_list() || !layout.has_header() && labelled_lines() {
        hands.read_lines(&layout)?;
    } else {
        hands.read_columns(&mut layout)?;
    }
    hands.faults.finish(hands.rows)
}

#[derive(Default)]
struct HandsReader {
    rows: Vec<HandRow>,
    faults: Faults,
}

impl HandsReader {
    fn add(&mut self, line: usize, player: &str, who: Mention) -> Result<(), ImportError> {
        if self.rows.len() >= ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
        }
        // The player is copied to every row, so it must be of a name's size.
        if let Some(player) = self.faults.keep(line, Name::parse(clipped(player))) {
            self.rows.push(HandRow { player: player.to_string(), row: Row { line, who } });
        }
        Ok(())
    }

    fn add_list(&mut self, line: usize, player: &str, list: &str) -> Result<(), ImportError> {
        if self.faults.keep(line, Name::parse(clipped(player))).is_none() {
            return Ok(());
        }
        for item in items(list) {
            if item.split_whitespace().all(|word| bib(word).is_some()) {
                item.split_whitespace().try_for_each(|bib| self.add(line, player, Mention::typed(bib)))?;
            } else {
                self.add(line, player, Mention::typed(item))?;
            }
        }
        Ok(())
    }

    fn read_lines(&mut self, layout: &Layout) -> Result<(), ImportError> {
        let mut above = None;
        for (index, line) in layout.body.iter().enumerate() {
            let text = without_bullet(line.lead());
            let dashed =
                || [" - ", " – ", " = ", " -> ", " → "].iter().find_map(|mark| text.split_once(mark));
            let pair = labelled(text).filter(|(label, _)| !marks::is_mark(label));
            match (heading(text), pair.or_else(|| dashed().filter(|_| above.is_none())), above) {
                (Some(player), ..) => above = Some(player),
                (_, Some((player, list)), _) => {
                    above = None;
                    for list in [list].into_iter().chain(line.filled().skip(1)) {
                        self.add_list(line.number, player, list)?;
                    }
                }
                (.., Some(player)) => self.add_list(line.number, player, text)?,
                _ if index == 0 && (is_title(text) || is_dated(text)) => {}
                _ => self.faults.add(line.number, RowFault::RowWithoutPlayer { text: line.excerpt() }),
            }
        }
        Ok(())
    }

    fn read_columns(&mut self, layout: &mut Layout) -> Result<(), ImportError> {
        layout.pick_headed(Field::Player, &[HeaderWord::Player])?;
        let others = [HeaderWord::Entrant, HeaderWord::Horse, HeaderWord::Team, HeaderWord::Country];
        if others.iter().any(|word| !layout.headed(*word).is_empty())
            && layout.headed(HeaderWord::Bib).is_empty()
            && layout.headed(HeaderWord::Number).is_empty()
            || !layout.headed(HeaderWord::Entrant).is_empty()
        {
            layout.pick_headed(Field::Player, &[HeaderWord::Name])?;
        }
        if !layout.has_header() {
            let first = layout.free().find(|column| layout.profile(*column).content != ColumnContent::Whole);
            layout.pick_only(Field::Player, first.into_iter().collect())?;
        }
        let players = layout.column(Field::Player).ok_or_else(|| layout.missing(Field::Player))?;
        // Each player once, with a hand across the row, or else one entrant a row.
        let is_chosen = layout.has_name() || layout.column(Field::Number).is_some();
        let has_words = (0..layout.width)
            .any(|column| column != players && layout.word(column).is_some_and(HeaderWord::says_who));
        let across =
            !is_chosen && !has_words && layout.profile(players).is_unique() && !is_bib_and_name(layout);
        if !across {
            layout.pick_mention(&[HeaderWord::Bib, HeaderWord::Number, HeaderWord::Counter])?;
            if !layout.has_header() {
                layout.pick_only(Field::Number, layout.unknown(ColumnContent::Whole))?;
            }
            layout.require_someone()?;
            self.faults = layout.check_widths();
        }
        let free: Vec<usize> = layout.free().filter(|column| layout.word(*column).is_none()).collect();
        let mut player = "";
        for line in &layout.body {
            let (number, name) = (layout.get(line, Field::Number), layout.name(line));
            player = Some(line.cell(players)).filter(|own| !own.is_empty()).unwrap_or(player);
            // Only merged cells leave most rows without a player; elsewhere a blank is a slip.
            let is_slip = line.cell(players).is_empty() && layout.profile(players).repeats();
            if player.is_empty() || is_slip {
                self.faults.add(line.number, RowFault::RowWithoutPlayer { text: line.excerpt() });
            } else if across {
                free.iter().try_for_each(|column| self.add_list(line.number, player, line.cell(*column)))?;
            } else if name.is_empty() && bib(number).is_none() && !number.is_empty() {
                self.add_list(line.number, player, number)?;
            } else if number.is_empty() && name.contains([',', ';']) && layout.profile(players).is_unique() {
                self.add_list(line.number, player, &name)?;
            } else if let Some(Some(who)) = self.faults.keep(line.number, layout.mention(line)) {
                self.add(line.number, player, who)?;
            }
        }
        Ok(())
    }
}

/// Whether the columns beside the player are one of numbers and then text: one entrant, not two.
fn is_bib_and_name(layout: &Layout) -> bool {
    layout.unknown(ColumnContent::Whole).len() == 1
        && !layout.unknown(ColumnContent::Text).is_empty()
        && layout.body.iter().all(|line| {
            line.filled().filter(|cell| whole(cell).is_some()).count() == 1 && line.reach() == layout.width
        })
}
