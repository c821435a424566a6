//! Which stage or classification a label speaks of: an event's, a list's key, a sheet's name or a header.

use deunicode::deunicode;

use super::clipped;
use super::vocabulary::{self, listed};

/// A classification that races have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Youth,
    Mountains,
    Combativity,
    Teams,
    Points,
    Overall,
}

/// Jerseys come first in each. An earlier class wins, so that "overall points" is the points.
const CLASSES: [(Class, &str); 6] = [
    (
        Class::Youth,
        "white blanco blanc wit witte bianca weiss weisses zuria youth young u23 joven jovenes jeune jeunes jongeren giovani nachwuchs gazteak gazteen gaztea",
    ),
    (
        Class::Mountains,
        "polka polkadot dots pois lunares bolletjes bollen bol azzurra gepunktetes mountains mountain kom qom gpm climber climbers montana montagne montagna grimpeur grimpeurs scalatori berg mendia mendiko mendi",
    ),
    (
        Class::Combativity,
        "combativity combative aggressive combatividad combativo combatif combativite strijdlust combattivita borrokalaria",
    ),
    (
        Class::Teams,
        "teams team constructor constructors equipos equipo equipes equipe ploeg ploegen squadre mannschaft mannschaften taldeak taldeka taldekako ekipo ekipoak",
    ),
    (
        Class::Points,
        "green verde vert groen groene grun grunes berdea ciclamino points point sprints sprint puntos regularidad volantes punten punti punkte puntuak puntukako helmugak",
    ),
    (
        Class::Overall,
        "yellow amarillo jaune geel gele gialla gelb gelbes horia pink rosa roze red rode rojo gorria overall gc general generale nagusia orokorra algemeen eind gesamt",
    ),
];

const STAGES: &str =
    "stage stages etapa etapas etapako etapak etape etapes etappe etappen etappes rit tappa tappe";
const PROLOGUES: &str = "prologue prologo prologoa proloog prolog";
/// Stages only where a number follows.
pub const ROUNDS: &str = "round race day ronda jornada carrera manche ronde runde giornata jardunaldia st";
pub const FINISHES: &str = "results result finishers finish finishing order arrival podium top winner winners resultado resultados llegada resultat resultats arrivee uitslag risultati risultato arrivo ordine ergebnis ergebnisse emaitza emaitzak";
pub const STANDINGS: &str = "standings standing classification classifications leaderboard ranking rankings final clasificacion classement classifica klassement wertung sailkapena sailkapen stand";
pub const JERSEYS: &str = "jersey maillot maillota maglia trui trikot";
/// What marks a list or a column as being about something other than the finish.
const ASIDES: &str = "dnf dnfs dns dsq otl abandons abandonos abandoned dropouts withdrawals withdrawn retired retirements out nonrunners scratched scratches start starting startlist starters entries grid qualifying quali practice prev previous defending former past yesterday anterior precedent vorige change delta world uci owgr fifa seed seeding draw fastest lap laps birth predicted odds salida parrilla depart";
const FILLERS: &str = "jersey jerseys maillot maillota maglia trui trikot leader leaders lider rider riders best most individual king of the after by de del la le les du des a al por par tras apres na dopo nach dot metas tarteko portuak meilleur mejor th nd rd e today";
/// Words that German, Dutch and programmers join to the one before.
const ENDINGS: &str = "position pos rank place time gap points pts results result winners winner standings klassement wertung uitslag trui";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EventLabel {
    pub words: Vec<String>,
    pub class: Option<Class>,
    /// The stage's label, which is empty if only the word is there.
    pub stage: Option<String>,
}

impl EventLabel {
    pub fn of(label: &str) -> Self {
        let words = words(label);
        let class = CLASSES.iter().find(|(_, names)| words.iter().any(|word| listed(names, word)));
        let number = |at: usize| words.get(at).filter(|word| is_number(word));
        let numbered = words.iter().enumerate().find_map(|(at, word)| {
            let before = || (1..=2).find_map(|back| number(at.checked_sub(back)?));
            match word {
                _ if listed(STAGES, word) => number(at + 1).or_else(before),
                _ if listed(ROUNDS, word) => number(at + 1),
                _ => None,
            }
        });
        // A number alone, or before a daily classification as in `5/yellow`.
        let bare = number(0).filter(|_| words.len() == 1 || label.contains('/') && class.is_some());
        let has = |list: &str| words.iter().any(|word| listed(list, word));
        let stage = match numbered.or(bare) {
            Some(number) if number.bytes().any(|b| b != b'0') => {
                Some(number.trim_start_matches('0').to_owned())
            }
            Some(_) => Some("prologue".to_owned()),
            None if has(PROLOGUES) => Some("prologue".to_owned()),
            None => has(STAGES).then(String::new),
        };
        Self { class: class.map(|(class, _)| *class), stage, words }
    }

    /// An event as a pool labels it. The winner and the last place are read from the overall result.
    pub fn of_event(label: &str) -> Self {
        let mut subject = Self::of(label);
        let ends = "winner champion final last ultimo azken azkena dernier laatste letzter";
        if !subject.is_known() && (subject.has(ends) || subject.has(vocabulary::WINNERS)) {
            subject.class = Some(Class::Overall);
        }
        subject
    }

    pub fn has(&self, list: &str) -> bool {
        self.words.iter().any(|word| listed(list, word))
    }

    pub fn is_known(&self) -> bool {
        self.class.is_some() || self.stage.is_some()
    }

    pub fn is_aside(&self) -> bool {
        self.has(ASIDES)
    }

    /// Whether the label says nothing but which result follows, as a heading does.
    pub fn is_heading(&self) -> bool {
        let says_which = |word: &str| is_subject(word) || listed(FINISHES, word) || listed(STANDINGS, word);
        self.words.iter().any(|word| says_which(word))
            && self.words.first().is_some_and(|first| !is_number(first) || self.has(STAGES))
            && self.words.iter().all(|word| says_which(word) || is_number(word) || listed(FILLERS, word))
    }

    pub fn stage_label(&self) -> Option<&str> {
        self.stage.as_deref().filter(|label| !label.is_empty())
    }

    /// Whether this is plainly some other result than the event's.
    pub fn contradicts(&self, event: &Self) -> bool {
        let other_stage =
            self.stage_label().zip(event.stage_label()).is_some_and(|(one, other)| one != other);
        let other_class = self.is_known() && self.class != event.class;
        other_stage || event.is_known() && other_class
    }

    /// How surely this names the event, if it does: the higher the surer.
    pub fn names(&self, event: &Self) -> Option<u8> {
        let is_spelled =
            !event.words.is_empty() && self.words.windows(event.words.len()).any(|run| run == event.words);
        if !event.is_known() {
            return is_spelled.then_some(1);
        }
        let is_exact = event.class.is_some() && is_spelled;
        let same_stage = self.stage_label() == event.stage_label();
        (self.is_known() && !self.contradicts(event))
            .then(|| 1 + u8::from(same_stage) + 2 * u8::from(is_exact))
    }
}

impl Class {
    /// The words for this classification, its jerseys first.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        CLASSES.iter().filter(move |(class, _)| *class == self).flat_map(|(_, names)| names.split(' '))
    }
}

fn is_subject(word: &str) -> bool {
    listed(STAGES, word) || listed(PROLOGUES, word) || CLASSES.iter().any(|(_, names)| listed(names, word))
}

/// `5`, or the `1a` of a split stage, but not a year.
fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.len() <= 3
}

/// The words of `GC Pos`, `gcPos`, `gc_pos` or `gcpos`, in lower-case ASCII.
pub fn words(label: &str) -> Vec<String> {
    let plain = deunicode(&clipped(label).replace(['ª', 'º', '°'], " ")).into_bytes();
    let mut spaced = String::new();
    for (at, &byte) in plain.iter().enumerate() {
        let before = at.checked_sub(1).map_or(b' ', |at| plain[at]);
        let after = plain.get(at + 1).copied().unwrap_or(b' ');
        let is_half = matches!(byte, b'a'..=b'c') && !after.is_ascii_alphabetic();
        let starts_word = match byte {
            b'0'..=b'9' => before.is_ascii_alphabetic() && !before.eq_ignore_ascii_case(&b'u'),
            _ if before.is_ascii_digit() => !is_half,
            b'A'..=b'Z' => before.is_ascii_lowercase() || after.is_ascii_lowercase(),
            _ => false,
        };
        spaced.extend(starts_word.then_some(' '));
        spaced.push(if byte.is_ascii_alphanumeric() { char::from(byte.to_ascii_lowercase()) } else { ' ' });
    }
    let parted = |word: &str| {
        let joined = ENDINGS.split(' ').find_map(|ending| {
            let stem = word.strip_suffix(ending)?;
            (is_subject(stem) || listed(FINISHES, stem) || stem == "final").then_some([stem, ending])
        });
        joined.map_or_else(|| vec![word.to_owned()], |parts| parts.map(str::to_owned).into())
    };
    spaced.split_whitespace().take(40).flat_map(parted).collect()
}
