//! YAML as the same tree that JSON gives, and how to tell it from a pasted list that has colons and dashes.
//!
//! The tree is built from the parser's events. Through serde a scalar arrives as a number, and a price
//! of `1.500` or odds of `+500` would no longer be as written.

use std::cell::Cell;
use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::node::{DEPTH, Node, VALUES};
use crate::ImportError;
use crate::kind::FileKind;
use crate::table::TEXT_BYTES;
use crate::text::vocabulary::{HeaderWord, word};
use zozketa_core::limits;

/// Characters from one value to the next. The parser holds all that it has read of a bracket that may
/// turn out to be a key, at a hundred times its size.
const LOOKAHEAD: usize = 256 * 1024;
/// What the tables that find an anchor cost, in values.
const ANCHOR_VALUES: usize = 4;

/// The tree, unless the text is not YAML.
pub fn parse(text: &str, kind: FileKind) -> Option<Result<Node<'_>, ImportError>> {
    let is_sure = evidence(text, kind)?;
    match tree(text) {
        Ok(Node::Text(_)) => None,
        Err(ImportError::ListBrokenYaml { .. }) if !is_sure => None,
        parsed => Some(parsed),
    }
}

/// A line's indent, whether it is an item, and its key with what follows.
struct YamlLine<'t> {
    indent: usize,
    is_item: bool,
    rest: &'t str,
    key: Option<&'t str>,
}

fn shape(line: &str) -> YamlLine<'_> {
    let text = line.trim_start_matches(' ');
    let item = text.strip_prefix("- ").or((text == "-").then_some(""));
    let rest = item.unwrap_or(text).trim();
    let pair = rest.split_once(": ").or_else(|| Some((rest.strip_suffix(':')?, "")));
    let (key, rest) = pair.map_or((None, rest), |(key, rest)| (Some(key), rest.trim()));
    YamlLine { indent: line.len() - text.len(), is_item: item.is_some(), rest, key }
}

/// Whether a text may be YAML and, if so, whether it can be nothing else. A person's
/// `Reds:` above `- Ann` is left to the reader of pasted lines, which means the same by it.
fn evidence(text: &str, kind: FileKind) -> Option<bool> {
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    let mut lines = lines.take(200).peekable();
    let is_marked = lines.next_if(|line| line.trim_end() == "---" || line.starts_with("%YAML")).is_some();
    let shapes: Vec<YamlLine> =
        lines.filter(|line| !matches!(line.trim_end(), "---" | "...")).map(shape).collect();
    let first = shapes.first()?;
    // YAML would take the bib in `- #12 Ann` for a comment, and join lines that have no mark.
    let is_loose = |line: &YamlLine| {
        line.key.is_none()
            && if line.is_item {
                line.rest.starts_with('#')
            } else {
                line.indent == 0 && !line.rest.starts_with([']', '}'])
            }
    };
    if first.key.is_none() && !first.is_item || shapes.iter().any(is_loose) {
        return None;
    }
    let is_field = |line: &YamlLine| {
        line.key.is_some_and(|key| {
            key.starts_with(|c: char| c.is_ascii_lowercase()) && !key.contains([' ', ',', ';', '\t'])
        })
    };
    let pairs = || shapes.iter().zip(&shapes[1..]);
    let has_records = pairs().any(|(above, line)| {
        above.is_item
            && !line.is_item
            && line.key.is_some()
            && line.indent > above.indent
            && (above.key.is_some() || above.rest.is_empty())
    });
    let opens = |line: &YamlLine| line.key.is_some() && line.rest.is_empty();
    let nests = pairs().any(|(above, line)| {
        opens(above)
            && (is_field(above) && line.is_item
                || line.key.is_some()
                    && line.indent > above.indent
                    && (is_field(line) || is_field(above) || opens(line)))
    });
    let has_details = shapes.iter().any(|line| line.key.is_some() && !line.is_item && !line.rest.is_empty())
        && pairs().any(|(above, line)| opens(above) && line.is_item && line.indent > above.indent)
        && kind == FileKind::Entrants;
    let has_syntax = shapes.iter().any(|line| {
        line.rest.starts_with('{')
            || line.rest.starts_with('[') && line.rest.ends_with(']')
            || line.is_item
                && line.rest.len() > 1
                && ['"', '\'']
                    .iter()
                    .any(|quote| line.rest.starts_with(*quote) && line.rest.ends_with(*quote))
    });
    let is_record = |line: &YamlLine| {
        line.is_item
            && line.key.and_then(word).is_some_and(HeaderWord::names_someone)
            && line.key == first.key
    };
    let are_fields = shapes.iter().all(is_record)
        || shapes.iter().all(|line| {
            is_field(line) && (line.is_item || kind == FileKind::Ranking && !line.rest.contains(','))
        });
    (is_marked || has_records || nests || has_details || has_syntax || are_fields)
        .then_some(has_records || is_marked && nests)
}

/// A list or a mapping that is still being read, with its anchor and the size of the tree before it.
struct OpenNode<'t> {
    is_mapping: bool,
    items: Vec<Node<'t>>,
    anchor: usize,
    start: Size,
}

/// Values, and bytes of text.
type Size = (usize, usize);

fn tree(text: &str) -> Result<Node<'_>, ImportError> {
    let (mut documents, mut open) = (Vec::new(), Vec::<OpenNode>::new());
    let mut anchors: HashMap<usize, (Node, Size)> = HashMap::new();
    let mut size: Size = (0, 0);
    let ahead = Cell::new(0);
    for event in
        Parser::new_from_iter(text.chars().take_while(|_| ahead.replace(ahead.get() + 1) < LOOKAHEAD))
    {
        if ahead.take() > LOOKAHEAD {
            return Err(ImportError::ListTooManyCells);
        }
        let (event, _) =
            event.map_err(|error| ImportError::ListBrokenYaml { line: error.marker().line() })?;
        if let Event::Scalar(.., Some(tag))
        | Event::SequenceStart(_, Some(tag))
        | Event::MappingStart(_, Some(tag)) = &event
        {
            size.1 += tag.handle.len();
        }
        let before = size;
        let (node, anchor, start) = match event {
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                if open.len() == DEPTH {
                    return Err(ImportError::ListNestedTooDeep { limit: DEPTH });
                }
                let is_mapping = matches!(event, Event::MappingStart(..));
                open.push(OpenNode { is_mapping, items: Vec::new(), anchor, start: size });
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => match open.pop() {
                Some(OpenNode { is_mapping: true, items, anchor, start }) => (mapping(items), anchor, start),
                Some(OpenNode { mut items, anchor, start, .. }) => {
                    items.shrink_to_fit();
                    (Node::List(items), anchor, start)
                }
                None => continue,
            },
            Event::Scalar(text, style, anchor, _) => {
                size.1 += text.len();
                let is_null = style == ScalarStyle::Plain && matches!(&*text, "~" | "null" | "Null" | "NULL");
                // A copy, since the parser's own has room for many times its length.
                (Node::Text(if is_null { "".into() } else { text.to_string().into() }), anchor, before)
            }
            Event::Alias(anchor) => {
                let (node, (values, bytes)) =
                    anchors.get(&anchor).cloned().unwrap_or((Node::Text("".into()), (0, 0)));
                if open.len() + node.depth() > DEPTH {
                    return Err(ImportError::ListNestedTooDeep { limit: DEPTH });
                }
                size = (size.0 + values, size.1 + bytes);
                (node, 0, before)
            }
            _ => continue,
        };
        size.0 += 1;
        // An alias and an anchor each cost a copy, which counts against the limits like any other value.
        if anchor > 0 {
            let own = (size.0 - start.0, size.1 - start.1);
            size = (size.0 + own.0 + ANCHOR_VALUES, size.1 + own.1);
            anchors.insert(anchor, (node.clone(), own));
        }
        // Here a key is a value too.
        if size.0 > limits::for_files(2 * VALUES) || size.1 > limits::for_files(TEXT_BYTES) {
            return Err(ImportError::ListTooManyCells);
        }
        open.last_mut().map_or(&mut documents, |open| &mut open.items).push(node);
    }
    documents.retain(|document| document.text() != Some(""));
    Ok(if documents.len() == 1 { documents.remove(0) } else { Node::List(documents) })
}

/// Keys and values by turns. What `<<` merges in comes first, so that a mapping's own values win.
fn mapping(items: Vec<Node<'_>>) -> Node<'_> {
    let (mut merged, mut members) = (Vec::new(), Vec::new());
    let mut items = items.into_iter();
    while let Some(pair) = items.next().zip(items.next()) {
        match pair {
            (Node::Text(key), Node::Object(inherited)) if key == "<<" => merged.extend(inherited),
            (Node::Text(key), value) => members.push((key, value)),
            _ => {}
        }
    }
    merged.append(&mut members);
    merged.shrink_to_fit();
    Node::Object(merged)
}
