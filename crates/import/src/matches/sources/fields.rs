//! The values of one match in a service's JSON, by paths such as `homeTeam.name`.
//!
//! Keys may be in any case, and a null is the same as a key that is absent. A value of another kind than
//! the service gives refuses the match.

use crate::error::RowFault;
use crate::format::Node;
use crate::matches::score::{Pair, count};
use crate::text::clipped;
use zozketa_core::name::excerpt;

#[derive(Clone, Copy)]
pub struct Fields<'n> {
    node: &'n Node<'n>,
    /// The match that it is, or is in.
    game: &'n Node<'n>,
}

impl<'n> Fields<'n> {
    pub fn of(game: &'n Node<'n>) -> Self {
        Self { node: game, game }
    }

    pub fn find(self, path: &str) -> Result<Option<&'n Node<'n>>, RowFault> {
        path.split('.').try_fold(Some(self.node), |node, key| {
            let Some(node) = node else { return Ok(None) };
            let mut members = node.members().ok_or_else(|| self.misshapen())?.iter();
            let found =
                members.find(|(own, value)| own.eq_ignore_ascii_case(key) && value.text() != Some(""));
            Ok(found.map(|(_, value)| value))
        })
    }

    pub fn text(self, path: &str) -> Result<&'n str, RowFault> {
        let text = self.find(path)?.map_or(Some(""), Node::text).ok_or_else(|| self.misshapen())?;
        Ok(clipped(text.trim()))
    }

    pub fn owned(self, path: &str) -> Result<String, RowFault> {
        self.text(path).map(str::to_owned)
    }

    pub fn flag(self, path: &str) -> Result<bool, RowFault> {
        Ok(matches!(self.text(path)?, "true" | "1"))
    }

    /// Each side's count, unless one is absent.
    pub fn pair(self, [one, other]: [&str; 2]) -> Result<Option<Pair>, RowFault> {
        let side = |path| match self.text(path)? {
            "" => Ok(None),
            text => count(text).map(Some).ok_or_else(|| self.misshapen()),
        };
        Ok(side(one)?.zip(side(other)?).map(Into::into))
    }

    /// The same from a list such as `[2, 1]`.
    pub fn listed_pair(self, path: &str) -> Result<Option<Pair>, RowFault> {
        match self.list(path)?.iter().map(|side| count(side.text()?)).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [Some(one), Some(other)] => Ok(Some([one, other])),
            _ => Err(self.misshapen()),
        }
    }

    pub fn each(self, path: &str) -> Result<impl Iterator<Item = Self> + use<'n>, RowFault> {
        Ok(self.list(path)?.iter().map(move |node| Self { node, ..self }))
    }

    fn list(self, path: &str) -> Result<&'n [Node<'n>], RowFault> {
        match self.find(path)? {
            None => Ok(&[]),
            Some(Node::List(items)) => Ok(items),
            Some(_) => Err(self.misshapen()),
        }
    }

    /// The teams, where they are texts or objects with a name.
    pub fn teams(self) -> [Option<&'n str>; 2] {
        [["team1", "home", "homeTeam"], ["team2", "away", "awayTeam"]].map(|keys| {
            let team = keys.into_iter().find_map(|key| self.game.get(key))?;
            Some(clipped(team.text().unwrap_or(team.field("name"))))
        })
    }

    pub fn misshapen(self) -> RowFault {
        RowFault::RowNotOfSource {
            text: excerpt(&self.teams().map(|team| team.unwrap_or("?")).join(" – "))
        }
    }
}
