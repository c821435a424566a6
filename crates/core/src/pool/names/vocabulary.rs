//! What is known about particular words, all in folded spelling.

use std::collections::HashMap;
use std::sync::LazyLock;

/// What it means for a word to be on one side of a comparison only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An ordinary part of a name.
    Plain,
    /// Says nothing: "Team", "the".
    Filler,
    /// Leads into a surname: "van", "de".
    Particle,
    /// Often dropped from a club's name: "FC", "United".
    Tag,
    /// Makes the name another thing's: "Northern", "Women".
    Qualifier,
    /// One letter.
    Initial,
    Number,
}

const KINDS: [(Kind, &str); 4] = [
    (Kind::Filler, "team the and of cycling pro procycling equipe equipo wt prt"),
    (
        Kind::Particle,
        "van von der den de del della dela di da das do dos du des la le les los las ter ten te \
         el al bin ibn mc mac zu af saint",
    ),
    (
        Kind::Tag,
        "fc afc cf sc ac as ssc sv vfb vfl tsg fsv bsc rc rcd cd ud sd ca sl fk sk bk ogc club \
         calcio united city town county albion athletic hotspur rovers wanderers",
    ),
    (
        Kind::Qualifier,
        "north south east west northern southern eastern western central new equatorial papua \
         bissau democratic dr dpr american british french us norte sur nord sud ecuatorial nueva \
         women womens ladies femenino femeni feminin feminine femmes frauen dames youth academy \
         reserves castilla development devo u17 u18 u19 u20 u21 u23 ii iii iv jr sr",
    ),
];

/// The kind of a word that stands between `before` and `after`.
pub fn kind(before: &str, word: &str, after: &str) -> Kind {
    static BY_WORD: LazyLock<HashMap<&str, Kind>> = LazyLock::new(|| {
        let words = |(kind, words): (Kind, &'static str)| words.split(' ').map(move |w| (w, kind));
        KINDS.into_iter().flat_map(words).collect()
    });
    let mut letters = word.chars();
    match (before, word, after) {
        // In sport, Korea alone is the South; Dundee and Dundee United are two clubs.
        (_, "south", "korea") => Kind::Plain,
        ("dundee", "united", _) => Kind::Qualifier,
        _ if word.bytes().all(|b| b.is_ascii_digit()) => Kind::Number,
        _ if letters.next().is_some_and(char::is_lowercase) && letters.next().is_none() => Kind::Initial,
        _ => BY_WORD.get(word).copied().unwrap_or(Kind::Plain),
    }
}

/// The word that an abbreviation stands for.
pub fn unabbreviated(word: &str) -> Option<&'static str> {
    match word {
        "utd" => Some("united"),
        "st" => Some("saint"),
        "rep" => Some("republic"),
        "junior" | "jnr" => Some("jr"),
        "senior" | "snr" => Some("sr"),
        _ => None,
    }
}

/// Each short form, then the given names that it stands for.
const SHORT_FORMS: &str = "\
    alex alexander alexandre alexandr aleksandr alejandro alexandra,andy andrew,ben benjamin,\
    bill william,bob robert,cam cameron,charlie charles,chris christopher christophe christian,\
    dan daniel,dani daniel,danny daniel,dave david,ed edward,eddie edward,fran francisco,\
    fred frederick frederik alfred,greg gregory,jake jacob,javi javier,jim james,joe joseph,\
    joey joseph,jon jonathan,josh joshua,kate katherine,katie katherine,lizzie elizabeth,\
    matt matthew,max maximilian maximiliano maxwell,mike michael,nick nicholas nicolas,\
    nico nicolas,oli oliver,ollie oliver,pat patrick,pete peter,phil philip phillip,rafa rafael,\
    rich richard,richie richard,rob robert,robbie robert,sam samuel,seb sebastian sebastien,\
    sepp joseph,steve stephen steven,tim timothy,tom thomas,tommy thomas,tony anthony,\
    will william,wout wouter,aleksandr alexander alexandr,aleksander alexander,\
    alexey aleksey alexei aleksei,andrey andrei,dmitriy dmitry dmitri dmitrii,sergey sergei";

/// The other forms of a given name: Thomas for Tom, and Tom for Thomas.
pub fn other_forms(word: &str) -> &'static [&'static str] {
    static FORMS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let mut forms: HashMap<&str, Vec<&str>> = HashMap::new();
        for (short, names) in SHORT_FORMS.split(',').filter_map(|row| row.split_once(' ')) {
            for name in names.split(' ') {
                forms.entry(short).or_default().push(name);
                forms.entry(name).or_default().push(short);
            }
        }
        forms
    });
    FORMS.get(word).map_or(&[], Vec::as_slice)
}

const GIVEN_NAMES: &str = "\
    adam alberto ana andrea andreas ane anna antonio carlos dylan elena emma fabio florian \
    francesco george giulia guillaume hugo ion ivan jack jakob jan jasper jean jens johan john \
    jonas jorge jose juan julien kevin lars laura lucas luca luis luke mads marc marco maria mark \
    marta mary mathieu matteo miguel mikel nils pablo paul pedro pierre romain sara sarah simon \
    sofia stefan";

/// Whether a word is a common given name. It only has to catch enough of a list of people.
pub fn is_given_name(word: &str) -> bool {
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| GIVEN_NAMES.split(' ').collect());
    !other_forms(word).is_empty() || NAMES.contains(&word)
}

/// Given names that are not needed to recognise a list of people. Those that are as often surnames,
/// such as Martin and Alonso, are left out.
const MIDDLE_NAMES: &str = "\
    aaron adrian alan albert alessandro alexis alfonso alice allan amy anders andre andres angel ann \
    anne anthony antoine anton armando arthur augusto bernard brian bruno camilo carl caroline \
    catherine cesar charlotte claire claude colin cristian cristina daniela dario denis dennis diego \
    dominic donald douglas edgar eduardo edwin elisabeth emil emily enrique eric erik ernesto esteban \
    eugene fabian felipe felix fernando filipe francis francois frank franz friedrich gabriel gary \
    geoffrey georg gerard giovanni giuseppe gordon grace graham guillermo gustavo hans harold harry \
    hector helen hendrik henri henrik henrique henry hugh ian ignacio isaac isabel jacques jaime jane \
    jason jeffrey jennifer jeremy jesus joao joaquin johann johannes josef julia julian julio karl \
    keith kenneth kristian laurence lawrence leonard leonardo liam louis louise lucia lukas magnus \
    malcolm manuel marcel marcus margaret marie mario markus mathias matthias mauricio michel nathan \
    neil niels nikolai olav ole oscar otto paolo peder philipp philippe pieter rachel ramon raul \
    raymond rebecca rene ricardo roberto rodrigo roger ronald ruben ryan samantha santiago sean sergio \
    sophie stuart susan sven teresa theodore tobias tomas victor victoria vincent walter wilhelm \
    willem xavier";

/// Whether a word is known as a given name, so that it can be passed over after another.
pub fn is_middle_name(word: &str) -> bool {
    is_given_name(word) || MIDDLE_NAMES.split(' ').any(|name| name == word)
}

/// Whether a given name makes a new one with the next, as Juan does in Juan Pedro.
pub fn starts_double_name(word: &str) -> bool {
    matches!(word, "ana" | "anne" | "jean" | "joao" | "jose" | "juan" | "maria" | "marie" | "mary")
}

/// Names of one country or club that cannot be derived from each other.
const ALIASES: &[&[&str]] = &[
    &["united states", "usa", "us", "united states of america"],
    &["south korea", "korea republic", "republic of korea"],
    &["north korea", "korea dpr", "dpr korea"],
    &["ivory coast", "cote divoire"],
    &["cape verde", "cabo verde", "cape verde islands"],
    &["czech republic", "czechia"],
    &["turkey", "turkiye"],
    &["iran", "ir iran", "islamic republic of iran"],
    &["china", "china pr", "pr china"],
    &["curacao", "curazao"],
    &["netherlands", "the netherlands", "holland"],
    &["ireland", "republic of ireland"],
    &["dr congo", "congo dr", "drc", "democratic republic of the congo", "democratic republic of congo"],
    &["united arab emirates", "uae"],
    &["eswatini", "swaziland"],
    &["east timor", "timor leste"],
    &["kyrgyzstan", "kyrgyz republic"],
    &["manchester united", "man united"],
    &["manchester city", "man city"],
    &["tottenham hotspur", "tottenham", "spurs"],
    &["wolverhampton wanderers", "wolves"],
    &["west bromwich albion", "west brom"],
    &["nottingham forest", "nottm forest"],
    &["paris saint germain", "paris sg", "psg"],
    &["bayern munich", "bayern munchen", "fc bayern munchen"],
    &["inter milan", "internazionale"],
    &["athletic club", "athletic bilbao"],
];

/// The other names of a country or a club, given its words with nothing between them.
pub fn aliases(joined: &str) -> impl Iterator<Item = &'static str> {
    let is_it = |name: &&str| name.bytes().filter(|b| *b != b' ').eq(joined.bytes());
    let group = ALIASES.iter().find(|group| group.iter().any(is_it));
    group.copied().unwrap_or_default().iter().copied()
}
