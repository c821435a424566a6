//! The ways that people name a classification that is worn as a jersey.

use crate::pool::names::fold;

/// Words that say nothing of which one is meant.
const FILLERS: &str = "jersey jerseys maillot maglia trui trikot elastiko elastikoa classification classement \
    clasificacion classifica klassement sailkapen sailkapena standings leader leaders lider best mejor meilleur \
    rider riders of the de del du la le los a por par";

/// Colours are here only where the big tours agree, or do not clash.
const SYNONYMS: [&[&str]; 5] = [
    &[
        "overall", "gc", "general", "generale", "algemeen", "nagusia", "yellow", "amarillo", "jaune", "gele",
        "geel", "horia", "pink", "rosa", "red", "rojo", "gorria",
    ],
    &[
        "points",
        "sprints",
        "sprint",
        "puntos",
        "punti",
        "punten",
        "puntuak",
        "regularidad",
        "erregulartasuna",
        "green",
        "verde",
        "vert",
        "groene",
        "groen",
        "berdea",
        "ciclamino",
    ],
    &[
        "mountains",
        "mountain",
        "kom",
        "king mountains",
        "climber",
        "climbers",
        "montana",
        "montagne",
        "grimpeur",
        "berg",
        "mendia",
        "mendiko",
        "polka",
        "polka dot",
        "polka dots",
        "dots",
        "pois",
        "lunares",
        "bolletjes",
        "azzurra",
    ],
    &[
        "youth", "young", "joven", "jovenes", "jeune", "jeunes", "giovani", "jongeren", "gazteak", "gazteen",
        "white", "blanco", "blanc", "bianca", "witte", "wit", "zuria",
    ],
    &["teams", "team", "equipos", "equipes", "squadre", "ploegen", "taldeak", "ekipoak", "ekipo"],
];

/// Every name of the jersey that a text names. None if it names no jersey that races commonly have.
pub fn synonyms(text: &str) -> Option<&'static [&'static str]> {
    let folded = fold(text);
    let words: Vec<&str> =
        folded.split(' ').filter(|word| !FILLERS.split(' ').any(|filler| filler == *word)).collect();
    let whole = words.join(" ");
    // "Yellow jersey (GC)" names one twice.
    let names = |names: &&[&str]| {
        names.contains(&whole.as_str()) || !words.is_empty() && words.iter().all(|word| names.contains(word))
    };
    SYNONYMS.into_iter().find(names)
}
