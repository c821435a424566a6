//! A score as people and tables write it.

use crate::ImportError;
use crate::error::RowFault;
use crate::text::number::whole;
use crate::text::vocabulary::listed;
use zozketa_core::name::excerpt;
use zozketa_core::pool::cup::Played;
use zozketa_core::pool::names::fold;

pub type Pair = [u8; 2];

pub const DASHES: [char; 7] = ['-', '–', '—', '−', '‐', '‑', '－'];
const PENALTIES: &str = "p pen pens penalty penalties pso pk pks so shootout shoot penaltis penales penalti \
    penaltiak penaltietan tanda tab";
const EXTRA_TIME: &str = "aet et extra prorroga pro pr prorr luzapena luzapenean luz ts nv ap gg asdet";
const ASIDES: &str = "ht half halftime descanso atsedenaldia agg aggregate global";
const AWARDED: &str = "awd awarded wo walkover forfeit adjudicado";
const FILLERS: &str = "ft full time after on in out en los la de por tras final ondoren";

/// Reads a typed score, such as `2-1`, `2:1 aet` or `1-1 (4-2 pen)`.
pub fn score(text: &str) -> Result<Played, ImportError> {
    parse(text, true).map_err(ImportError::Score)
}

pub fn played(score: Pair, penalties: Option<Pair>) -> Played {
    Played { score, penalties, ..Played::default() }
}

pub fn is_level([one, other]: Pair) -> bool {
    one == other
}

/// The side that is ahead.
pub fn leader([one, other]: Pair) -> Option<usize> {
    (one != other).then_some(usize::from(other > one))
}

/// None if the part is higher on either side.
pub fn less(whole: Pair, part: Pair) -> Option<Pair> {
    Some([whole[0].checked_sub(part[0])?, whole[1].checked_sub(part[1])?])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ScoreToken {
    Pair(Pair),
    Penalties,
    ExtraTime,
    /// The score at half-time, or over two legs.
    Aside,
    Awarded,
    /// A bracket or a comma.
    Break,
}

/// A score in a file. The second pair of `3-3 (1-3)` is not taken for a shoot-out, since it may be the score
/// at half-time. If the match needs a winner, the pool waits for one and says so.
pub fn read(text: &str) -> Result<Played, RowFault> {
    parse(text, false)
}

/// Someone who has typed that score can say at once which they meant, so they are asked.
fn parse(text: &str, is_typed: bool) -> Result<Played, RowFault> {
    let bad = || RowFault::RowBadScore { text: excerpt(text) };
    if text.len() > 80 {
        return Err(bad());
    }
    if super::when::is_converted(text) {
        return Err(RowFault::RowScoreIsDate { text: excerpt(text) });
    }
    let played = with_kicks_beside(text).or_else(|| understand(&tokens(text)?, is_typed)).ok_or_else(bad)?;
    if played.penalties.is_some_and(is_level) {
        return Err(RowFault::RowLevelShootOut { text: excerpt(text) });
    }
    Ok(played)
}

/// Whether a word could be part of a score: figures and marks, or a remark such as `(aet)`.
pub fn is_of_score(word: &str) -> bool {
    let letters = fold(&word.replace(['.', '/'], "").replace(|c: char| c.is_ascii_digit(), " "));
    letters
        .split(' ')
        .all(|word| matches!(word, "" | "a" | "x") || meaning(word).is_some() || listed(FILLERS, word))
}

/// Whether a score may end with this word. "Pro" and "Los" more likely start a team's name.
pub fn ends_score(word: &str) -> bool {
    let is_remark = || {
        let letters = fold(&word.replace(['.', '/'], ""));
        meaning(&letters).is_some() && (letters.len() > 3 || word == word.to_lowercase() || word == "AET")
    };
    word.ends_with(|c: char| c.is_ascii_digit() || c == ')') || is_remark()
}

/// Where a text has a pair of numbers. One without spaces comes first, for `Mainz 05 - 1. FC Köln 2-1`.
pub fn find_pair(text: &str) -> Option<(usize, Pair)> {
    let starts = text.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
    let starts =
        starts.filter(|at| text[..*at].chars().next_back().is_none_or(|c| matches!(c, ' ' | '(' | '[')));
    let found = starts.filter_map(|at| {
        let (pair, rest) = pair(&text[at..])?;
        let is_spaced = text[at..text.len() - rest.len()].contains(' ');
        let is_inner = text[..at].rfind('(') > text[..at].rfind(')');
        (!rest.starts_with(['-', '/'])).then_some(((is_inner, is_spaced), (at, pair)))
    });
    found.min_by_key(|(rank, _)| *rank).map(|(_, found)| found)
}

/// How much of a text that starts with a pair belongs to that score.
pub fn length(text: &str) -> usize {
    let mut length = pair(text).map_or(0, |(_, rest)| text.len() - rest.len());
    let (mut end, mut depth) = (length, 0);
    for word in text[length..].split_inclusive(' ') {
        let bare = word.trim();
        let is_bare_number =
            depth == 0 && bare.starts_with(|c: char| c.is_ascii_digit()) && pair(bare).is_none();
        if !is_of_score(bare) || is_bare_number {
            break;
        }
        end += word.len();
        depth = (depth + bare.matches('(').count()).saturating_sub(bare.matches(')').count());
        if depth == 0 && ends_score(bare.trim_end_matches(',')) {
            length = end;
        }
    }
    length
}

/// A score after extra time counts the earlier goals too, unless it is lower than they are.
pub fn after_extra_time(full: Option<Pair>, extra: Option<Pair>) -> Option<Pair> {
    match full.zip(extra) {
        Some((full, extra)) if extra[0] < full[0] || extra[1] < full[1] => Some(sum(full, extra)),
        _ => extra.or(full),
    }
}

pub fn sum(one: Pair, other: Pair) -> Pair {
    [0, 1].map(|side| one[side].saturating_add(other[side]))
}

pub fn speaks_of_penalties(word: &str) -> bool {
    listed(PENALTIES, word)
}

/// The words as one text, with any score such as `1 (4) - 1 (2)` written as `1-1 (4-2 pen)`.
pub fn with_kicks_after(words: &[&str]) -> String {
    let spans = (0..words.len())
        .flat_map(|start| (start + 1..=words.len().min(start + 5)).map(move |end| (start, end)));
    let rewritten = spans.filter(|_| words.iter().any(|word| word.contains('('))).find_map(|(start, end)| {
        let Played { score: [one, other], penalties, .. } = with_kicks_beside(&words[start..end].join(" "))?;
        let [ours, theirs] = penalties?;
        Some(format!(
            "{} {one}-{other} ({ours}-{theirs} pen) {}",
            words[..start].join(" "),
            words[end..].join(" ")
        ))
    });
    rewritten.unwrap_or_else(|| words.join(" "))
}

/// `(4) 1-1 (2)` and `1 (4) - 1 (2)`.
fn with_kicks_beside(text: &str) -> Option<Played> {
    let (one, other) = text.split_once(|c| DASHES.contains(&c) || c == ':')?;
    let ((one, Some(our_kicks)), (other, Some(their_kicks))) = (side(one)?, side(other)?) else {
        return None;
    };
    Some(played([one, other], Some([our_kicks, their_kicks])))
}

/// One team's goals, with its kicks in brackets before or after them.
pub fn side(text: &str) -> Option<(u8, Option<u8>)> {
    let Some((before, rest)) = text.split_once('(') else {
        return Some((count(text)?, None));
    };
    let (kicks, after) = rest.split_once(')')?;
    let goals = [before, after].into_iter().filter(|part| !part.trim().is_empty()).collect::<Vec<_>>();
    let [goals] = goals[..] else { return None };
    Some((count(goals)?, Some(count(kicks)?)))
}

/// A small whole number. The `1.` of a club's name is not one.
pub fn count(text: &str) -> Option<u8> {
    let text = text.trim();
    whole(text).filter(|_| text.starts_with(char::is_numeric) && !text.ends_with(['.', ',']))?.try_into().ok()
}

fn meaning(word: &str) -> Option<ScoreToken> {
    [
        (PENALTIES, ScoreToken::Penalties),
        (EXTRA_TIME, ScoreToken::ExtraTime),
        (ASIDES, ScoreToken::Aside),
        (AWARDED, ScoreToken::Awarded),
    ]
    .into_iter()
    .find_map(|(list, token)| listed(list, word).then_some(token))
}

/// The pair of numbers that a text starts with, and what follows it.
pub fn pair(text: &str) -> Option<(Pair, &str)> {
    fn number(text: &str) -> Option<(u8, &str)> {
        let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        Some((digits.parse().ok()?, rest))
    }
    let (one, rest) = number(text)?;
    let rest = rest.trim_start();
    let rest = rest
        .strip_prefix(|c| DASHES.contains(&c) || matches!(c, ':' | 'x' | '×'))
        .or_else(|| ["a ", "to ", "eta "].into_iter().find_map(|word| rest.strip_prefix(word)))?;
    let (other, rest) = number(rest.trim_start())?;
    Some(([one, other], rest))
}

fn tokens(text: &str) -> Option<Vec<ScoreToken>> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let length = if first.is_ascii_digit() {
            let (pair, after) = pair(rest)?;
            tokens.push(ScoreToken::Pair(pair));
            rest.len() - after.len()
        } else if first.is_alphabetic() {
            let length = rest.find(|c: char| !c.is_alphabetic() && !"./".contains(c)).unwrap_or(rest.len());
            let word = fold(&rest[..length].replace(['.', '/'], ""));
            if !listed(FILLERS, &word) {
                tokens.push(meaning(&word)?);
            }
            length
        } else if "()[],;/".contains(first) {
            tokens.push(ScoreToken::Break);
            1
        } else if first.is_whitespace() || ":.*'".contains(first) || first == '-' && rest.len() < text.len() {
            first.len_utf8()
        } else {
            return None;
        };
        rest = &rest[length..];
    }
    Some(tokens)
}

fn understand(tokens: &[ScoreToken], is_typed: bool) -> Option<Played> {
    let (mut plain, mut extra, mut kicks) = (Vec::new(), None, None);
    let mut had_shoot_out = false;
    for part in tokens.split(|token| *token == ScoreToken::Break) {
        let pair = |token: &ScoreToken| if let ScoreToken::Pair(pair) = token { Some(*pair) } else { None };
        let mut pairs: Vec<Pair> = part.iter().filter_map(pair).collect();
        if part.contains(&ScoreToken::Aside) {
            pairs.pop();
        }
        if part.contains(&ScoreToken::Penalties) {
            had_shoot_out = true;
            // In `4-2 pen 1-1` the kicks come first. They are never level.
            let are_first = matches!(part, [ScoreToken::Pair(_), ScoreToken::Penalties, ScoreToken::Pair(last), rest @ ..]
                if is_level(*last) || rest.contains(&ScoreToken::ExtraTime));
            let found = if are_first && !pairs.is_empty() { Some(pairs.remove(0)) } else { pairs.pop() };
            kicks = kicks.or(found);
        }
        if part.contains(&ScoreToken::ExtraTime) {
            extra = extra.or_else(|| pairs.pop());
        }
        plain.extend(pairs);
    }
    // In `1-1 (2-1 aet)` it comes first, and in `2-1 aet (1-1, 0-0)` before the score at half-time.
    let is_first =
        matches!(tokens, [ScoreToken::Pair(first), ..] if plain == [*first] && extra != Some(*first));
    let after_90 = plain.first().copied().filter(|_| extra.is_some() && (is_first || plain.len() == 2));
    let score = extra.or_else(|| (!plain.is_empty()).then(|| plain.remove(0)))?;
    let is_earlier = |pair: Pair| pair[0] <= score[0] && pair[1] <= score[1];
    for pair in plain {
        let may_be_kicks = kicks.is_none() && !is_level(pair) && (had_shoot_out || is_level(score));
        if may_be_kicks && (had_shoot_out || !is_earlier(pair)) {
            kicks = Some(pair);
        } else if !is_earlier(pair)
            || may_be_kicks && is_typed && after_90.is_none() && pair[0].max(pair[1]) >= 3
        {
            // The second pair of `3-3 (3-2)` could be the half-time score or a shoot-out.
            return None;
        }
    }
    let (awarded, extra_time) =
        (tokens.contains(&ScoreToken::Awarded), tokens.contains(&ScoreToken::ExtraTime));
    let after_90 = after_90.filter(|pair| is_earlier(*pair));
    (kicks.is_some() || !had_shoot_out).then(|| Played {
        awarded,
        after_90,
        extra_time,
        ..played(score, kicks)
    })
}
