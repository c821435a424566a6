//! JSON to a tree, forgiving comments, final commas, Python's `NaN` and JSON Lines.
//!
//! The tree is built from the library's tokens, because its own trees have no bound on their size.

use std::borrow::Cow;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::node::{DEPTH, Node, VALUES};
use crate::ImportError;
use crate::table::ROWS;
use zozketa_core::limits;

/// Whether a text opens as JSON does. `[1] Ann Lee` and `[Reds]` do not.
pub fn is_json(text: &str) -> bool {
    let is_noise = |line: &&str| {
        line.is_empty() || line.starts_with("//") || line.starts_with("/*") || line.starts_with("```")
    };
    let mut lines = text.lines().map(str::trim).skip_while(is_noise);
    let first = lines.next().unwrap_or_default();
    let Some(rest) = first.strip_prefix(['[', '{']).map(str::trim_start) else {
        return false;
    };
    rest.is_empty()
        || rest.starts_with(['"', '\'', '{', '[', '/'])
        || first.starts_with('{') && (rest.contains(':') || rest == "}")
        || rest.chars().all(|c| c.is_ascii_digit() || ", ]".contains(c))
}

pub fn parse(text: &str) -> Result<Node<'_>, ImportError> {
    let scanner = Scanner::new(text, &ScannerOptions::default());
    let mut tokens = JsonTokens { scanner, values_left: limits::for_files(VALUES) };
    let mut documents = Vec::new();
    while let Some(token) = tokens.next()? {
        if documents.len() == ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
        }
        documents.push(tokens.value(Some(token), 0)?);
    }
    Ok(if documents.len() == 1 { documents.remove(0) } else { Node::List(documents) })
}

struct JsonTokens<'j> {
    scanner: Scanner<'j>,
    values_left: usize,
}

impl<'j> JsonTokens<'j> {
    fn next(&mut self) -> Result<Option<Token<'j>>, ImportError> {
        loop {
            match self.scanner.scan() {
                Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
                token => return token.map_err(|_| self.broken()),
            }
        }
    }

    fn value(&mut self, first: Option<Token<'j>>, depth: usize) -> Result<Node<'j>, ImportError> {
        self.values_left = self.values_left.checked_sub(1).ok_or(ImportError::ListTooManyCells)?;
        Ok(match first {
            Some(Token::String(text)) => Node::Text(text),
            Some(Token::Number(written)) => Node::Text(number(written)),
            Some(Token::Boolean(truth)) => Node::Text(if truth { "true" } else { "false" }.into()),
            Some(Token::Null) => Node::Text("".into()),
            Some(Token::OpenBracket | Token::OpenBrace) if depth == DEPTH => {
                return Err(ImportError::ListNestedTooDeep { limit: DEPTH });
            }
            Some(Token::OpenBracket) => {
                Node::List(self.items(Token::CloseBracket, |tokens, first| tokens.value(first, depth + 1))?)
            }
            Some(Token::OpenBrace) => {
                Node::Object(self.items(Token::CloseBrace, |tokens, key| tokens.member(key, depth + 1))?)
            }
            _ => return Err(self.broken()),
        })
    }

    fn member(
        &mut self,
        key: Option<Token<'j>>,
        depth: usize,
    ) -> Result<(Cow<'j, str>, Node<'j>), ImportError> {
        let Some(Token::String(key)) = key else { return Err(self.broken()) };
        let Some(Token::Colon) = self.next()? else { return Err(self.broken()) };
        let first = self.next()?;
        Ok((key, self.value(first, depth)?))
    }

    /// What stands between commas, up to the closing bracket.
    fn items<T>(
        &mut self,
        close: Token<'j>,
        item: impl Fn(&mut Self, Option<Token<'j>>) -> Result<T, ImportError>,
    ) -> Result<Vec<T>, ImportError> {
        let (close, mut items) = (Some(close), Vec::new());
        let mut token = self.next()?;
        while token != close {
            items.push(item(self, token)?);
            token = match self.next()? {
                Some(Token::Comma) => self.next()?,
                end if end == close => end,
                _ => return Err(self.broken()),
            };
        }
        items.shrink_to_fit();
        Ok(items)
    }

    fn broken(&self) -> ImportError {
        let before = self.scanner.file_text().get(..self.scanner.token_start()).unwrap_or_default();
        let column = before.chars().rev().take_while(|c| *c != '\n').count() + 1;
        ImportError::ListBrokenJson { line: before.matches('\n').count() + 1, column }
    }
}

/// A number without the final zeros that would make `1.500` look like thousands.
fn number(written: &str) -> Cow<'_, str> {
    match written.parse::<f64>() {
        Ok(value) if value.is_nan() => "".into(),
        // The debug form writes 1e300 as that, not as 301 digits.
        Ok(value) if written.contains(['.', 'e', 'E']) => {
            format!("{value:?}").trim_end_matches(".0").to_owned().into()
        }
        _ => written.into(),
    }
}
