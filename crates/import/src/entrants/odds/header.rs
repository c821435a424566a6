//! What a header says that the bare numbers below it are.

use crate::text::vocabulary::{self, header_words, listed};

const ODDS: &str = "odds odd sp bsp betting outright ml cuota cuotas momio momios apuestas kuota kuotak apustuak cote cotes quota quote quoten quotering quoteringen notering wettquote siegquote";
const DECIMAL: &str = "decimal decimals decimales hamartarra decimale decimaal dezimal";
const AMERICAN: &str = "american moneyline americana americanas";
const CHANCE: &str = "chance chances probability prob percent pct probabilidad probabilitatea aukera aukerak probabilite kans winkans probabilita wahrscheinlichkeit siegchance";
const RANK: &str = "rank ranks ranking rankings ranked rk rnk seed seeds seeding owgr pos position place tier pot sailkapena postua maila clasificacion puesto posicion serie bombo classement rang ranglijst wereldranglijst plaats positie classifica posizione rangliste weltrangliste setzliste platz";
const POINTS: &str =
    "rating ratings elo coefficient puntuak puntuazioa puntuacion coeficiente punteggio ranglistenpunkte";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Odds, in a notation that the cells must show.
    Odds,
    Decimal,
    American,
    Chance,
    Rank,
    /// Any figure whose lowest is the favourite.
    Lowest,
    Highest,
    Unknown,
}

pub fn scale(header: &str) -> Scale {
    let words = header_words(header);
    let at = |list: &str| words.iter().position(|word| listed(list, word));
    let has = |list: &str| at(list).is_some();
    match (at(RANK), at(POINTS).or(at(vocabulary::POINTS))) {
        // "Ranking points" are points, but "Points rank" and "Puntos ranking" are one of each.
        (Some(rank), Some(points)) if points < rank => Scale::Unknown,
        (_, Some(_)) => Scale::Highest,
        _ if has(CHANCE) || header.contains('%') => {
            if has(RANK) {
                Scale::Unknown
            } else {
                Scale::Chance
            }
        }
        (Some(_), None) if !has(ODDS) => Scale::Rank,
        (Some(_), None) => Scale::Lowest,
        _ if has(DECIMAL) => Scale::Decimal,
        _ if has(AMERICAN) => Scale::American,
        _ if has(ODDS) => Scale::Odds,
        _ => Scale::Unknown,
    }
}
