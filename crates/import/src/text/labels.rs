//! Headers and keys that speak of a result: a place such as `runner_up`, a column of places, a time or a score.

use super::cell::{CellRank, rank};
use super::subject::{EventLabel, words};
use super::vocabulary::{self, HeaderWord, fold, listed, plain_word};
use zozketa_core::limits;

const ORDINALS: [&str; 10] = [
    "first gold primero primer premier eerste primo erster lehena lehenengoa oro",
    "second runnerup silver finalist segundo subcampeon deuxieme tweede secondo zweiter bigarrena plata",
    "third bronze tercero tercer troisieme derde terzo dritter hirugarrena bronce",
    "fourth cuarto quatrieme vierde quarto vierter laugarrena",
    "fifth quinto cinquieme vijfde funfter bosgarrena",
    "sixth sexto sixieme zesde sesto sechster seigarrena",
    "seventh septimo septieme zevende settimo siebter zazpigarrena",
    "eighth octavo huitieme achtste ottavo achter zortzigarrena",
    "ninth noveno neuvieme negende nono neunter bederatzigarrena",
    "tenth decimo dixieme tiende zehnter hamargarrena",
];

/// What a column measures, the surest sign of a finishing order first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColumnMeasure {
    Time,
    Gap,
    /// Most wins in some sports, and fewest in others.
    Total,
    Points,
    Strokes,
    Score,
    /// No header says what the figures are.
    Unknown,
}

const MEASURES: [(ColumnMeasure, &str); 6] = [
    (
        ColumnMeasure::Gap,
        "gap behind diff difference deficit timelag diferencia ecart achterstand distacco ruckstand abstand aldea",
    ),
    (
        ColumnMeasure::Time,
        "time times millis milliseconds seconds denbora tiempo temps tijd tempo zeit chrono elapsed duration",
    ),
    (ColumnMeasure::Strokes, "strokes par topar golpes coups slagen schlage"),
    (ColumnMeasure::Total, "total tot totaal totale gesamt guztira"),
    (ColumnMeasure::Points, vocabulary::POINTS),
    (
        ColumnMeasure::Score,
        "score scores result mark votes goals puntuacion puntuazioa puntuak resultado punteggio ergebnis net wins prize earnings r",
    ),
];

/// Figures that are about something other than the result.
pub const BESIDE: &str =
    "bonus bonis penalty penalties interval split best avg average pit reaction stamp zone updated id";

/// The place that a label gives in figures or in words, and nothing else: `2`, `Second`, `2nd place`, `Pos 2`.
pub fn named_place(label: &str) -> Option<u32> {
    if label.len() > 32 {
        return None;
    }
    let is_place = |word: &str| {
        word == "top" || matches!(plain_word(word), Some(HeaderWord::Place | HeaderWord::LoosePlace))
    };
    let said: Vec<String> = words(label).into_iter().filter(|word| !is_place(word)).collect();
    match rank(label).filter(|rank| *rank != CellRank::Out).or_else(|| rank(&said.concat())) {
        Some(CellRank::Plain(place) | CellRank::Marked(place)) => {
            (1..=limits::PLACES as u32).contains(&place).then_some(place)
        }
        _ => ordinal(&said.concat()),
    }
}

/// The word and the number of `Pick 2`, `R2` or `rider_2`. The word may be empty.
pub fn numbered_label(label: &str) -> Option<(&str, u32)> {
    let stem = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = label[stem.len()..].parse().ok()?;
    Some((stem.trim_end_matches([' ', '_', '-', '#', '.']), number))
        .filter(|_| !stem.contains(char::is_numeric))
}

fn ordinal(word: &str) -> Option<u32> {
    ORDINALS.iter().zip(1..).find(|(words, _)| listed(words, word)).map(|(_, place)| place)
}

/// The place of a key such as `cup_winner`, `runner_up` or `gc_third`, but not of `winner_time`.
pub fn podium_place(key: &str) -> Option<u32> {
    // `top10` is a list, and not the tenth place.
    if key.len() > 48 || fold(key).starts_with("top") || key.bytes().all(|b| b.is_ascii_digit()) {
        return None;
    }
    named_place(key).or_else(|| {
        let subject = EventLabel::of(key);
        let words = &subject.words;
        let (at, place) = words.iter().enumerate().find_map(|(at, word)| match word.as_str() {
            "up" if at > 0 && words[at - 1].starts_with("runner") => Some((at, 2)),
            word if listed(vocabulary::WINNERS, word) => Some((at, 1)),
            word => Some((
                at,
                ordinal(word).filter(|_| {
                    !listed("name stage half round leg", words.get(at + 1).map_or("", String::as_str))
                })?,
            )),
        })?;
        let says_who = |word: &String| {
            matches!(
                plain_word(word),
                Some(
                    HeaderWord::Name
                        | HeaderWord::Entrant
                        | HeaderWord::Horse
                        | HeaderWord::Place
                        | HeaderWord::Bib
                        | HeaderWord::Event
                )
            ) || EventLabel::of(word).is_known() && plain_word(word) != Some(HeaderWord::Team)
                || listed("of the de del la", word)
        };
        (!subject.is_aside() && words[at + 1..].iter().all(says_who)).then_some(place)
    })
}

pub fn is_place_word(text: &str) -> bool {
    matches!(plain_word(text), Some(HeaderWord::Place | HeaderWord::LoosePlace))
        || listed("placed plc posn psn classification standing klassement", text)
}

/// Whether a header or a key speaks of a place in some result.
pub fn is_place_header(header: &str) -> bool {
    let subject = EventLabel::of(header);
    let has_place = subject.words.iter().any(|word| is_place_word(word));
    let is_order = subject.has("order orden ordre") && subject.has("finish finishing llegada arrivee");
    (has_place || is_order) && !subject.is_aside() && !subject.has("time gap id url status")
}

pub fn measure_of(header: &EventLabel) -> Option<ColumnMeasure> {
    MEASURES.iter().find(|(_, words)| header.has(words)).map(|(measure, _)| *measure)
}

/// Whether a header or a key speaks of a time or a score.
pub fn is_measure_header(header: &str) -> bool {
    let header = EventLabel::of(header);
    !header.is_aside() && !header.has(BESIDE) && measure_of(&header).is_some()
}
