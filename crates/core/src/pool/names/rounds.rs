//! What files and people call the rounds of a cup.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::fold;
use crate::pool::cup::CupRound;

/// What a round's name says by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Round(CupRound),
    /// The nth round, which may be of groups or a knock-out. A preliminary round is 0.
    Nth(u32),
    /// Only that it comes after the groups, as "Knockout stage" does.
    Later,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundName {
    pub said: Said,
    /// The `A` of "Group A".
    pub group: Option<String>,
    pub leg: Option<u8>,
}

/// Stands for the number of a "Final round", which follows all others.
const LAST: u32 = u32::MAX;

/// Words that change nothing.
const FILLERS: &str = "the of for de del la el los las por y eta a match matches game games partido partidos \
    partida partidak world cup copa mundial fifa uefa grand gran handia main proper tie ties hogeita st nd rd th er o";
const ROUND: &str = "round rounds ronda rondas kanporaketa kanporaketak txanda r ro runde";
const PHASE: &str = "stage stages phase fase fasea etapa";
const MATCHDAY: &str = "matchday matchweek gameweek week day md gw j jornada fecha jardunaldia jardunaldi \
    spieltag journee giornata speeldag";
const GROUP: &str = "group groups grupo grupos multzoa multzo multzoak multzoen multzoko multzoetako \
    multzokako taldea taldeen taldekako pool groupe gruppe";
const LEAGUE: &str = "league liga liguilla ligaxka regular season temporada apertura clausura robin";
const KNOCK_OUT: &str = "knockout knock out ko eliminatoria eliminatorias eliminacion directa";
const PLAY_OFF: &str =
    "playoff playoffs play off offs in repesca repechaje promocion desempate berreskuraketa";
const QUALIFYING: &str =
    "qualifying qualification qualifier qualifiers clasificacion clasificatoria sailkapen";
const PRELIMINARY: &str = "preliminary preliminar previa aurre atariko";
const FINAL: &str = "final finals finales finala finalak finale f";
const THIRD: &str = "place puesto puestos lugar postua posturako postuak postuetarako";
const BRONZE: &str = "bronze bronce brontzea brontzezko consolacion";
const OF_TEAMS: &str = "last top";
const OF_TIES: &str = "avos vos renak";
const LEG: &str = "leg legs";
const FIRST_LEG: &str = "ida joanekoa joaneko";
const SECOND_LEG: &str =
    "vuelta itzulikoa itzuliko itzulerakoa replay replays replayed repeticion errepikapena";

/// The words for a knock-out round, by the number of teams in it.
const BY_TEAMS: [(u32, CupRound, &str); 5] = [
    (
        4,
        CupRound::SemiFinal,
        "semi semis semifinal semifinals semifinales sf erdiak erdia finalerdiak finalerdia",
    ),
    (
        8,
        CupRound::QuarterFinal,
        "quarter quarters quarterfinal quarterfinals qf cuartos laurdenak laurdena finallaurdenak",
    ),
    (16, CupRound::RoundOf16, "octavos eighth eighths zortzirenak zortzirena finalzortzirenak"),
    (32, CupRound::RoundOf32, "dieciseisavos sixteenth hamaseirenak hamaseirena finalhamaseirenak"),
    (64, CupRound::RoundOf64, "treintaidosavos treintadosavos hogeitahamabirenak hamabirenak"),
];

const NUMBERS: [(u32, &str); 7] = [
    (1, "first one primera primer lehen lehenengo"),
    (2, "second two segunda segundo bigarren"),
    (3, "third three tercera tercer tercero hirugarren"),
    (4, "fourth four cuarta cuarto laugarren"),
    (5, "fifth five quinta bosgarren"),
    (8, "eight"),
    (16, "sixteen"),
];

static KNOWN: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let lists =
        [FILLERS, ROUND, PHASE, MATCHDAY, GROUP, LEAGUE, KNOCK_OUT, PLAY_OFF, QUALIFYING, PRELIMINARY, FINAL];
    let lists = lists.into_iter().chain([THIRD, BRONZE, OF_TEAMS, OF_TIES, LEG, FIRST_LEG, SECOND_LEG]);
    lists.chain(BY_TEAMS.map(|(.., list)| list)).flat_map(str::split_whitespace).collect()
});

fn listed(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// A name's words, which are taken as they are understood.
struct Words(Vec<String>);

impl Words {
    /// `R16` is `r` and `16`, and "second" is `2`.
    fn new(text: &str) -> Self {
        let letters: Vec<char> = fold(&text.replace(['º', 'ª', '°'], " ")).chars().collect();
        let alike = |one: &char, next: &char| {
            *one != ' ' && *next != ' ' && one.is_ascii_digit() == next.is_ascii_digit()
        };
        let words = letters.chunk_by(alike).filter(|word| *word != [' ']).map(String::from_iter);
        let in_figures = |word: String| {
            let number = NUMBERS.iter().find(|(_, words)| listed(words, &word));
            number.map_or(word, |(number, _)| number.to_string())
        };
        Self(words.map(in_figures).collect())
    }

    fn take(&mut self, list: &str) -> bool {
        let before = self.0.len();
        self.0.retain(|word| !listed(list, word));
        self.0.len() < before
    }

    /// Takes a word of the list, and the word after or else before it that passes the test.
    fn take_beside(&mut self, list: &str, test: impl Fn(&str) -> bool) -> Option<String> {
        let at = self.0.iter().position(|word| listed(list, word))?;
        let beside = [at + 1, at.wrapping_sub(1)]
            .into_iter()
            .find(|beside| self.0.get(*beside).is_some_and(|word| test(word)))?;
        let word = self.0.remove(beside);
        self.take(list);
        Some(word)
    }

    fn take_numbers(&mut self) -> Vec<u32> {
        let numbers = self.0.iter().filter_map(|word| word.parse().ok());
        let numbers = numbers.filter(|number| !(1900..2200).contains(number)).collect();
        self.0.retain(|word| word.parse::<u32>().is_err());
        numbers
    }
}

impl RoundName {
    /// Nothing unless every word is understood: a "Plate final" is not the final.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > 100 {
            return None;
        }
        let mut words = Words::new(text);
        // Most texts are teams' names, and fail at their first word.
        if !words
            .0
            .iter()
            .all(|word| word.len() <= 2 || word.parse::<u32>().is_ok() || KNOWN.contains(&**word))
        {
            return None;
        }
        let is_second_group = words.0.first().is_some_and(|first| first == "2")
            && (words.0.iter().any(|word| listed(PHASE, word)) || fold(text).starts_with("second"));
        let is_label = |word: &str| word.len() == 1 || word.len() == 2 && word.parse::<u8>().is_ok();
        let group = (!is_second_group).then(|| words.take_beside(GROUP, is_label)).flatten();
        let group = group.map(|label| label.to_uppercase());
        // "Round of 16" and "R16" count teams, while "Round 16" is a league's.
        let counts = |pair: &[String]| match pair {
            [first, next] if first == "r" || first == "ro" => matches!(&**next, "16" | "32" | "64"),
            [first, next] => listed(ROUND, first) && matches!(&**next, "of" | "de"),
            _ => false,
        };
        if words.0.windows(2).any(counts) && words.0.iter().any(|word| listed("4 8 16 32 64", word)) {
            words.0.push("last".to_owned());
        }
        words.take(FILLERS);
        let leg = words.take_beside(LEG, |word| matches!(word, "1" | "2")).and_then(|leg| leg.parse().ok());
        let leg = leg.or(words.take(FIRST_LEG).then_some(1)).or(words.take(SECOND_LEG).then_some(2));
        let said = said(&mut words, group.is_some(), is_second_group)?;
        words.0.is_empty().then_some(Self { said, group, leg })
    }
}

fn said(words: &mut Words, has_group: bool, is_second: bool) -> Option<Said> {
    let numbers = words.take_numbers();
    let lists = [ROUND, PHASE, MATCHDAY, GROUP, LEAGUE, KNOCK_OUT, PLAY_OFF, QUALIFYING, PRELIMINARY, FINAL];
    let [round, phase, matchday, group, league, knock_out, play_off, qualifying, preliminary, last] =
        lists.map(|list| words.take(list));
    let (place, bronze, counts_teams) = (words.take(THIRD), words.take(BRONZE), words.take(OF_TEAMS));
    let counts_ties = words.take(OF_TIES);
    let of_teams =
        |teams: u32| BY_TEAMS.iter().find(|(count, ..)| *count == teams).map(|(_, round, _)| *round);
    let worded = BY_TEAMS.iter().find(|(.., list)| words.take(list)).map(|(_, round, _)| *round);
    let sized = match numbers[..] {
        [1, ties] if !matchday => of_teams(ties.saturating_mul(2)),
        [ties] if counts_ties || last && ties >= 8 => of_teams(ties.saturating_mul(2)),
        [teams] if counts_teams => of_teams(teams),
        _ => None,
    };
    let is_third = matches!(numbers[..], [3] | [3, 4]) && (place || play_off && !round || numbers.len() == 2);
    let known = match worded.or(sized) {
        _ if qualifying || preliminary && (last || worded.is_some()) => CupRound::PlayOff,
        // The "5th-8th semi-finals" lead to no final.
        Some(_) if worded.is_some() && numbers.len() > 1 => return None,
        Some(round) if !place && !bronze => round,
        _ if bronze || is_third && !has_group => CupRound::ThirdPlace,
        _ if place || counts_teams || counts_ties => return None,
        _ if play_off && !last => CupRound::PlayOff,
        _ if group && is_second => CupRound::SecondGroup,
        _ if has_group || group || league && !last || matchday && !last => CupRound::Group,
        _ => {
            return match numbers[..] {
                [] if preliminary => Some(Said::Nth(0)),
                [] if last && round => Some(Said::Nth(LAST)),
                [] if knock_out || last && phase => Some(Said::Later),
                [] if last && !matchday => Some(Said::Round(CupRound::Final)),
                [number] if !last => Some(Said::Nth(number)),
                _ => None,
            };
        }
    };
    Some(Said::Round(known))
}
