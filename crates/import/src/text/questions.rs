//! What the headers, questions and marks of a file of picks mean.
//!
//! Each list holds its words as `fold` gives them.

use crate::text::cell::is_blank;
use crate::text::vocabulary::{self, HeaderWord, fold, header_words, listed, word};
use HeaderQuestion::*;

/// What a header says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderQuestion {
    Player,
    /// "Your name".
    OwnName,
    /// A name, which may be the player's or an entrant's.
    Name,
    FirstName,
    LastName,
    Nickname,
    /// An entrant's team, or what the player calls the squad.
    Team,
    Email,
    Time,
    StartTime,
    Pick,
    Bib,
    Reserve,
    Joker,
    Order,
    Role,
    /// Says yes for those who score, and no for reserves.
    Scores,
    /// Not picks, whatever its cells look like.
    Aside,
    Unknown,
}

const RESERVES: &str = "reserve reserves reserva reservas riserva riserve reserven reserverenner* reservefahrer erreserba* ordezko* suplente* sustitut* substitut* remplacant* suppleant* ersatz* invaller* wissel wissels backup* alternate alternates bench banquillo";
const SHORT_RESERVES: &str = "r rs res rsv sub subs sup supl alt spare";
const JOKERS: &str = "joker* comodin* komodin* jolly";
const TIMES: &str = "timestamp marcatemporal marcadetiempo horodateur horodatage tijdstempel zeitstempel informazionicronologiche denborazigilua denboramarka dataetaordua carimbodedatahora marcadetemps completiontime horadefinalizacion heuredefin tijdvanvoltooien voltooiingstijd fertigstellungszeit oradicompletamento osatzeordua amaieraordua bukaeraordua submitted* submission* submitdate datesubmitted createdat created sentat time date datetime fecha fechayhora fechahora hora data datum tijd ordua";
const START_TIMES: &str = "starttime horadeinicio heurededebut begintijd startzeit oradiinizio hasieraordua lastmodifiedtime horadelaultimamodificacion";
const EMAILS: &str = "email* mail correo courriel mailadres posta eposta helbide* username";
const TIE_BREAKS: &str = "tiebreak* tie desempate berdinket* subsidiaire departage* schifting* benadering* stichfrage spareggio howmany cuantos cuantas zenbat hoeveel combien wieviele quanti ignore ignorar baztertu";
const ASIDES: &str = "phone telephone mobile telefon* telefoon* tel movil mugikor* whatsapp paid pay payment pagado pago ordain* betaald paye bezahlt pagato fee cuota bizum iban comment* comentario* iruzkin* ohar* opmerking* remarque* bemerkung* kommentar* observacion* note notes notas total* totaal guztira points puntos puntu* punten* punti pnt stand standing* score pts price cost budget precio prezio* prijs prix age edad adina leeftijd birth* nacimiento geboorte* address direccion adres rank position";
const PICKS: &str = "pick* choice* choose select* squad lineup elige elegi* eleccion* escoge* seleccion* aukera* hauta* kies keuze* choix choisi* wahl* waehl* tipp* scegli scelt* leader captain kopman lider* capitan* sprinter* climber* escalador* klimmer* grimpeur* gregario* knecht* domestique* titular* favourite* favorit* txirrindulari*";
const OWNERS: &str = "entry manager owner user usuario porrista apostante erabiltzaile* eigenaar propietario jabea proprietaire";
const NAMES: &str = "name nombre izena izen nom naam nome llamas appelez heet";
const YOURS: &str = "your tu su zure votre ton je jouw uw dein ihr tuo full completo";
const NICKNAMES: &str = "nick nickname alias apodo mote ezizen* goitizen* bijnaam pseudo spitzname";
const TEAM_NAMES: &str = "teamname teamnaam ploegnaam taldeizena entryname";
const ORDERS: &str = "order orden ordena ordre volgorde volgnummer reihenfolge ordine slot seq sequence pickno picknumber pickorder";
const ROLES: &str = "role rol rola ruolo rolle type tipo mota soort kind status";
const SCORERS: &str = "starter starting scores scoring active titular titulaire basis main";
const SHEETS: &str = "pick* respon* respuesta* erantzun* reponse* antwoord* reacties antwort* rispost* form* porra* squads entries inzending* aukera*";

/// A header without its number, which the headers of one family share.
pub fn stem(header: &str) -> String {
    header_words(header).concat()
}

/// What a header or a form's question asks for. A remark in brackets counts only if it stands
/// alone, as in `Riders [Reserve 1]`, or if the rest says nothing.
pub fn label(header: &str) -> HeaderQuestion {
    let (main, remark) = header.split_once(['(', '[']).unwrap_or((header, ""));
    let remarked = header_words(remark);
    match (plain_label(main), &remarked[..]) {
        (_, [only]) if listed(RESERVES, only) => Reserve,
        (Unknown, [_, ..]) => plain_label(remark),
        (label, _) => label,
    }
}

fn plain_label(header: &str) -> HeaderQuestion {
    let keys = header_words(header);
    let all = keys.concat();
    let says = |list: &str| keys.iter().any(|key| listed(list, key));
    let means =
        |wanted: &[HeaderWord]| keys.iter().any(|key| word(key).is_some_and(|word| wanted.contains(&word)));
    let is_numbered = header.contains(|c: char| c.is_ascii_digit());
    let of_entrants = says(PICKS)
        || is_numbered && says(vocabulary::GROUPS)
        || means(&[HeaderWord::Entrant, HeaderWord::Horse, HeaderWord::Tier]);
    let of_teams = says(TEAM_NAMES) || means(&[HeaderWord::Team]);
    let known = word(header.trim());
    match () {
        () if listed(START_TIMES, &all) => StartTime,
        () if listed(TIMES, &all) => Time,
        () if says(TIE_BREAKS) || keys.windows(2).any(|pair| listed(TIE_BREAKS, &pair.concat())) => Aside,
        () if says(JOKERS) => Joker,
        () if says(RESERVES) || listed(SHORT_RESERVES, &all) && (is_numbered || all.len() > 1) => Reserve,
        () if says(EMAILS) => Email,
        () if listed(ORDERS, &all) => Order,
        () if listed(ROLES, &all) => Role,
        () if listed(SCORERS, &all) && !is_numbered => Scores,
        () if (says(ASIDES) || listed(ASIDES, &all)) && (!of_entrants || keys.len() <= 3) => Aside,
        () if matches!(known, Some(HeaderWord::Id | HeaderWord::TeamCode)) && !of_entrants => Aside,
        () if known == Some(HeaderWord::Tier) && !is_numbered => Aside,
        () if means(&[HeaderWord::Bib]) || known.is_some_and(HeaderWord::numbers_someone) => Bib,
        () if known == Some(HeaderWord::Team) || says(TEAM_NAMES) => Team,
        () if of_teams && says(NAMES) => Team,
        () if known == Some(HeaderWord::FirstName) => FirstName,
        () if matches!(
            known,
            Some(HeaderWord::LastName | HeaderWord::SecondLastName | HeaderWord::MiddleName)
        ) =>
        {
            LastName
        }
        () if of_entrants => Pick,
        () if means(&[HeaderWord::Player]) || listed(OWNERS, &all) => Player,
        () if known == Some(HeaderWord::FullName) || says(NAMES) && says(YOURS) => OwnName,
        () if says(NAMES) || known == Some(HeaderWord::Name) => Name,
        () if says(NICKNAMES) => Nickname,
        () if means(&[HeaderWord::Number]) && keys.len() == 1 => Bib,
        () if known == Some(HeaderWord::Country) => Team,
        () => Unknown,
    }
}

/// Whether a cell asks who the player is, and is not what one is called, as "Player One" may be.
pub fn heads_players(cell: &str) -> bool {
    let is_question = || word(cell).is_some() || cell.contains('?') || !cell.contains(' ');
    match label(cell) {
        _ if cell.contains(char::is_numeric) || listed(vocabulary::SURNAMES, &fold(cell)) => false,
        Nickname => cell.len() > "Nick".len(),
        Player | Name | FirstName => is_question(),
        other => other == OwnName,
    }
}

pub fn is_reserve_word(text: &str) -> bool {
    (5..=20).contains(&text.len()) && listed(RESERVES, &stem(text))
}

/// Whether a text marks a reserve where a mark is looked for: `R`, `R2`, `sub`, `1st reserve`.
pub fn is_reserve_mark(text: &str) -> bool {
    let says = |keys: Vec<String>| match &keys[..] {
        [only] if listed(SHORT_RESERVES, only) => true,
        keys => keys.len() <= 2 && keys.iter().any(|key| listed(RESERVES, key)),
    };
    text.len() <= 24 && says(header_words(text))
}

pub fn is_joker_word(text: &str) -> bool {
    (5..=20).contains(&text.len()) && listed(JOKERS, &stem(text))
}

/// Whether a cell says yes or no, if it is such a cell.
pub fn ticked(cell: &str) -> Option<bool> {
    if is_blank(cell) || matches!(cell, "☐" | "❌") {
        return Some(false);
    }
    if cell.len() > 10 {
        return None;
    }
    if cell.chars().all(|c| "✓✔✅☑✗✘×•●*\u{fe0f}".contains(c)) {
        return Some(true);
    }
    let key = fold(cell);
    if key == "2" || key == "v" {
        return (key == "v").then_some(true);
    }
    listed(vocabulary::YES, &key).then_some(true).or(listed(vocabulary::NO, &key).then_some(false))
}

/// Whether a cell is a way to say "nobody", as in an optional question.
pub fn is_nothing(cell: &str) -> bool {
    let words = "none no ninguno ninguna ez batere geen aucun keiner nessuno";
    is_blank(cell) || cell.len() <= 8 && cell.starts_with(char::is_alphabetic) && listed(words, &fold(cell))
}

pub fn names_picks_sheet(name: &str) -> bool {
    header_words(name).iter().any(|key| listed(SHEETS, key))
}

/// The first number in a text, as in `Reserve 2`.
pub fn ordinal(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
