//! What a header in a table of matches says that its column holds.

use crate::Field;
use crate::text::date;
use crate::text::vocabulary::{fold, header_words, listed};

/// A column's part in a match. A number is a side: 0 at home and 1 away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Team(usize),
    Goals(Figure, usize),
    /// Both sides' in one cell.
    Score(Figure),
    /// Both teams in one cell.
    Pairing,
    Number,
    Season,
    Winner,
    Stage,
    Round,
    Matchday,
    Group,
    Leg,
    Date,
    Time,
    Zone,
    Status,
    Note,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Full,
    After90,
    Extra,
    Kicks,
}

/// The parts that `--column` can name.
pub const CHOSEN: [(Field, Part); 10] = [
    (Field::Home, Part::Team(0)),
    (Field::Away, Part::Team(1)),
    (Field::Score, Part::Score(Figure::Full)),
    (Field::HomeScore, Part::Goals(Figure::Full, 0)),
    (Field::AwayScore, Part::Goals(Figure::Full, 1)),
    (Field::Penalties, Part::Score(Figure::Kicks)),
    (Field::Round, Part::Round),
    (Field::Group, Part::Group),
    (Field::Date, Part::Date),
    (Field::Time, Part::Time),
];

const SIDES: [&str; 2] = [
    "home host local locales casa etxeko etxekoa etxekoak etxekoaren etxekoen etxean",
    "away visitor visitors visiting guest visitante visitantes visita fuera kanpoko kanpokoa kanpokoak \
     kanpokoaren kanpokoen kanpoan bisitaria bisitari",
];
const TEAMS: &str = "team teams side club country nation equipo pais seleccion taldea talde taldearen selekzioa \
    herrialdea";
const GOALS: &str = "score scores goals goal result ft fulltime res goles gol resultado marcador tanteo golak \
    emaitza markagailua";
const KICKS: &str = "penalties penalty pens pen pso shootout shoot penaltis penales tanda penaltiak";
const EXTRA: &str = "et aet extra extratime prorroga luzapena";
const REGULAR: &str = "regular regulation normal min mins minutes minutos minutu minutuan tras ondoren";
const FILLERS: &str =
    "is has name number no of the de del en nombre izena full out after fixture league short utc";

const SHORT: [(&str, Part); 9] = [
    ("no num nr number matchnumber matchno matchnum gamenumber gameno numero zenbakia", Part::Number),
    ("season temporada denboraldia", Part::Season),
    ("winner winningteam ganador vencedor irabazlea", Part::Winner),
    ("fthg hg gl", Part::Goals(Figure::Full, 0)),
    ("ftag ag gv", Part::Goals(Figure::Full, 1)),
    ("p", Part::Score(Figure::Kicks)),
    ("fulltime finalscore resultadofinal azkenemaitza", Part::Score(Figure::Full)),
    ("match game fixture teams matchup partido encuentro equipos partida taldeak", Part::Pairing),
    ("localtime horalocal", Part::Time),
];
const OTHERS: [(&str, Part); 10] = [
    ("stage phase category fase etapa fasea", Part::Stage),
    ("round rnd ronda eliminatoria kanporaketa txanda", Part::Round),
    ("matchday matchweek gameweek week wk md jornada jardunaldia", Part::Matchday),
    ("group grp pool grupo multzoa", Part::Group),
    ("leg", Part::Leg),
    ("date day datetime dateandtime when fecha dia fechayhora fechahora data eguna", Part::Date),
    ("time hour kickoff ko kickofftime start starttime hora horario ordua", Part::Time),
    ("timezone zone tz zonahoraria", Part::Zone),
    (
        "status state finished played completed complete ended done over estado terminado finalizado jugado egoera \
      amaituta jokatuta",
        Part::Status,
    ),
    ("notes note winconditions comments remarks notas observaciones oharrak", Part::Note),
];

/// Each column's part. Of two columns that are both headed "Team" or "Goals", the first is at home.
pub fn parts(headers: &[&str]) -> Vec<Option<Part>> {
    let mut parts: Vec<Option<Part>> = headers.iter().map(|header| part(header)).collect();
    let keys: Vec<String> = headers.iter().map(|header| fold(header)).collect();
    for (at, key) in keys.iter().enumerate() {
        let mut alike = (0..keys.len()).filter(|other| keys[*other] == *key);
        let (Some(first), Some(_), None) = (alike.next(), alike.next(), alike.next()) else { continue };
        let side = usize::from(at != first);
        parts[at] = match parts[at] {
            None if listed(TEAMS, key) => Some(Part::Team(side)),
            Some(Part::Score(figure)) => Some(Part::Goals(figure, side)),
            // Under a wider "Goals", the sides are named again.
            Some(Part::Team(team)) if at != first => Some(Part::Goals(Figure::Full, team)),
            other => other,
        };
    }
    parts
}

fn part(header: &str) -> Option<Part> {
    if header.is_empty() || header.len() > 48 {
        return None;
    }
    let header = header.split_once('(').filter(|_| !zone(header).is_empty()).map_or(header, |(bare, _)| bare);
    let among = |table: &[(&str, Part)], key: &str| {
        table.iter().find_map(|(words, part)| listed(words, key).then_some(*part))
    };
    if let Some(part) = among(&SHORT, &fold(header)) {
        return Some(part);
    }
    // `hometeam` is two words.
    let parted = |word: String| {
        let side = ["home", "away"].into_iter().find(|side| word.len() > 5 && word.starts_with(side));
        side.map_or_else(|| vec![word.clone()], |side| vec![side.to_owned(), word[4..].to_owned()])
    };
    let mut words: Vec<String> = header_words(header).into_iter().flat_map(parted).collect();
    let is_full_time = words.iter().any(|word| word == "full");
    let mut take = |list: &str| {
        let before = words.len();
        words.retain(|word| !listed(list, word));
        words.len() < before
    };
    take(FILLERS);
    let named = SIDES.map(&mut take).iter().position(|named| *named);
    let lettered = ["a", "b"].map(&mut take).iter().position(|lettered| *lettered);
    let digits: String = header.chars().filter(char::is_ascii_digit).collect();
    let side = named.or(lettered).or_else(|| ["1", "2"].iter().position(|digit| *digit == digits));
    let [team, goals, kicks, extra] = [TEAMS, GOALS, KICKS, EXTRA].map(&mut take);
    let regular = take(REGULAR) | (digits == "90");
    if extra || regular || is_full_time {
        take("time");
    }
    let figure =
        [(kicks, Figure::Kicks), (regular, Figure::After90), (extra, Figure::Extra), (goals, Figure::Full)]
            .into_iter()
            .find_map(|(is, figure)| is.then_some(figure));
    match (figure, side) {
        (Some(figure), Some(side)) if words.is_empty() => Some(Part::Goals(figure, side)),
        (Some(figure), None) if words.is_empty() && !team => Some(Part::Score(figure)),
        (None, Some(side)) if words.is_empty() && (team || named.is_some()) => Some(Part::Team(side)),
        (None, None) if !team => {
            let key = words.concat();
            among(&OTHERS, &key).or_else(|| among(&OTHERS, key.strip_prefix("match")?))
        }
        _ => None,
    }
}

/// The zone that a header gives its times, as `Time (CEST)` and `DateUtc` do.
pub fn zone(header: &str) -> &str {
    let noted = header.split_once('(').map(|(_, note)| note).filter(|note| date::zone(note).is_some());
    noted.unwrap_or(if header_words(header).iter().any(|word| word == "utc") { "UTC" } else { "" })
}
