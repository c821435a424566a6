//! Makes `<time>` elements of a page's marked times, which assets/times.js puts in the reader's zone.

use crate::words::{Marked, Moment};

/// Elements that hold text alone.
const PLAIN: [&str; 3] = ["<title", "<textarea", "<option"];

pub fn elements(page: String) -> String {
    if Moment::find(&page).is_none() {
        return page;
    }
    let (mut done, mut rest) = (String::with_capacity(page.len()), page.as_str());
    while let Some((before, Marked { form, time, text }, after)) = Moment::find(rest) {
        done.push_str(before);
        match takes_markup(&done) && !text.contains(['<', '>', '"']) {
            true => done.push_str(&format!(r#"<time datetime="{time}" data-form="{form}">{text}</time>"#)),
            false => done.push_str(text),
        }
        rest = after;
    }
    done + rest
}

/// Whether an element can follow. Templates escape every `<` and `>` that is not markup.
fn takes_markup(start: &str) -> bool {
    let tag = &start[start.rfind('<').unwrap_or_default()..];
    tag.contains('>') && !PLAIN.iter().any(|name| tag.starts_with(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn a_time_is_an_element_in_text_and_plain_where_no_element_can_be() {
        let moment = Moment::Minute("2027-07-03T10:00:00Z".parse().unwrap());
        let (marked, text) = (moment.marked(Language::Basque), moment.text(Language::Basque));
        let page = |plain: &str, shown: &str| {
            format!(r#"<title>{plain}</title><p title="{plain} {plain}">{shown}, {shown}<option>{plain}"#)
        };
        let element = format!(r#"<time datetime="2027-07-03T10:00:00Z" data-form="minute">{text}</time>"#);
        assert_eq!(elements(page(&marked, &marked)), page(&text, &element));
    }

    #[test]
    fn a_word_joiner_that_someone_typed_stays_and_hides_no_time() {
        let marked = Moment::Date(jiff::Timestamp::UNIX_EPOCH).marked(Language::English);
        let page = elements(format!("<p>a\u{2060}b c d {marked}</p>"));
        assert!(page.starts_with("<p>a\u{2060}b c d <time datetime=\"1970-01-01T00:00:00Z\""), "{page}");
    }
}
