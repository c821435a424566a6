//! Plain text as a service's messages: nothing in it pings or becomes markup, and each one fits.

use std::ops::ControlFlow;

use super::service::Service;

/// Invisible, and it ends a mention, an emoji's name or a link's scheme.
const JOINER: char = '\u{2060}';
/// A line longer than this is cut, so that it fits any service however much is escaped.
const LINE_CHARS: usize = 700;
/// The most messages for one text, so that a huge pool floods no chat.
const MESSAGES: usize = 10;
/// More than the longest host name needs, and less than the longest line leaves.
const LINK_BYTES: usize = 400;
const CUT_SHORT: &str = "\n…";

/// Breaks fall between paragraphs where they can, and otherwise between lines. The last message ends with
/// `link`, which is the only thing in them that can be opened.
pub fn messages(text: &str, link: Option<String>, service: Service) -> Vec<String> {
    let end =
        link.filter(|link| link.len() < LINK_BYTES).map(|link| format!("\n\n{link}")).unwrap_or_default();
    let mut messages = parts(text, service, service.limit() - units(CUT_SHORT) - units(&end));
    messages.last_mut().into_iter().for_each(|last| last.push_str(&end));
    messages
}

fn parts(text: &str, service: Service, room: usize) -> Vec<String> {
    let mut outbox = Outbox::default();
    for paragraph in text.split("\n\n").filter(|paragraph| !paragraph.trim().is_empty()) {
        let mut lines = paragraph.lines().flat_map(cut).map(|line| inert(line, service));
        // As much is read ahead as tells whether the paragraph fits in one message.
        let (mut start, mut length) = (Vec::new(), 0);
        while length <= room
            && let Some(line) = lines.next()
        {
            length += units(&line) + usize::from(!start.is_empty());
            start.push(line);
        }
        let start = if length <= room { vec![start.join("\n")] } else { start };
        for (at, piece) in start.into_iter().chain(lines).enumerate() {
            if outbox.add(if at == 0 { "\n\n" } else { "\n" }, piece, room).is_break() {
                return outbox.messages;
            }
        }
    }
    outbox.messages
}

#[derive(Default)]
struct Outbox {
    messages: Vec<String>,
    /// The length of the last one.
    used: usize,
}

impl Outbox {
    /// Breaks once the last message is full.
    fn add(&mut self, gap: &str, piece: String, room: usize) -> ControlFlow<()> {
        let (length, count) = (units(&piece), self.messages.len());
        match self.messages.last_mut() {
            Some(last) if self.used + gap.len() + length <= room => {
                last.extend([gap, &piece]);
                self.used += gap.len() + length;
            }
            Some(last) if count == MESSAGES => {
                last.push_str(CUT_SHORT);
                return ControlFlow::Break(());
            }
            _ => {
                self.messages.push(piece);
                self.used = length;
            }
        }
        ControlFlow::Continue(())
    }
}

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

/// At a space, if there is one.
fn cut(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        line = line.trim_start();
        let most = line.char_indices().nth(LINE_CHARS).map(|(at, _)| line[..at].rfind(' ').unwrap_or(at));
        let piece;
        (piece, line) = line.split_at(most.unwrap_or(line.len()));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

fn inert(line: &str, service: Service) -> String {
    let digits = line.len() - line.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let mut safe = String::with_capacity(line.len());
    for (at, c) in line.char_indices() {
        match (service, c) {
            (Service::Slack, '&') => safe.push_str("&amp;"),
            (Service::Slack, '<') => safe.push_str("&lt;"),
            (Service::Slack, '>') => safe.push_str("&gt;"),
            (Service::Discord, '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '[' | ']') => {
                safe.extend(['\\', c])
            }
            (Service::Discord, '#' | '>' | '-' | '+') if at == 0 => safe.extend(['\\', c]),
            // Discord would number the standings itself, and so lose the ties.
            (Service::Discord, '.') if at == digits && at > 0 => safe.extend(['\\', c]),
            _ => safe.push(c),
        }
        let (before, after) = (&line[..at], &line[at + c.len_utf8()..]);
        let needs_break = match c {
            '@' => true,
            ':' => {
                !after.is_empty()
                    && !after.starts_with(' ')
                    && !before.ends_with(|c: char| c.is_ascii_digit())
            }
            // Telegram makes buttons of commands and hashtags.
            '/' | '#' => service == Service::Telegram && !before.ends_with(char::is_alphanumeric),
            _ => false,
        };
        safe.extend(needs_break.then_some(JOINER));
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    const SERVICES: [Service; 3] = [Service::Discord, Service::Slack, Service::Telegram];

    #[test]
    fn a_name_neither_pings_nor_marks_up() {
        let posted = |service| {
            messages("1. @everyone <!channel> *A&B* [x](https://a)\n# :tada: /ban 21:00", None, service)
        };
        let expected = [
            "1\\. @¦everyone \\<!channel> \\*A&B\\* \\[x\\](https:¦//a)\n\\# :¦tada: /ban 21:00",
            "1. @¦everyone &lt;!channel&gt; *A&amp;B* [x](https:¦//a)\n# :¦tada: /ban 21:00",
            "1. @¦everyone <!channel> *A&B* [x](https:¦/¦/¦a)\n#¦ :¦tada: /¦ban 21:00",
        ];
        assert_eq!(SERVICES.map(posted), expected.map(|text| vec![text.replace('¦', "\u{2060}")]));
    }

    #[test]
    fn a_long_text_is_broken_between_paragraphs_and_loses_nothing() {
        let paragraphs: Vec<String> =
            (0..30).map(|at| format!("Player {at}\n{}", "🚲 rider ".repeat(20).trim())).collect();
        for service in SERVICES {
            let posted = messages(&paragraphs.join("\n\n"), None, service);
            assert!(posted.len() > 1 && posted.iter().all(|message| message.starts_with("Player")));
            assert_eq!(posted.join("\n\n"), paragraphs.join("\n\n"));
        }
    }

    #[test]
    fn every_message_fits_however_much_is_escaped() {
        let link = format!("https://{}.example/p/0a?lang=eu", "a".repeat(240));
        for (service, unit) in
            SERVICES.into_iter().flat_map(|service| ["&", "@", "*", "🚲", "<\n"].map(|unit| (service, unit)))
        {
            let posted = messages(&unit.repeat(50_000), Some(link.clone()), service);
            assert!(posted.len() == MESSAGES && posted[MESSAGES - 1].ends_with(&format!("…\n\n{link}")));
            assert!(
                posted.iter().all(|message| message.encode_utf16().count() <= service.limit()),
                "{service:?} {unit}"
            );
        }
    }
}
