//! From the address that a person copied to the one that gives the data.

use url::Url;

use super::FeedError;
use crate::net;
use crate::store::feeds::FeedSource;

const FOOTBALL_DATA: &str = "api.football-data.org";
const OPENLIGADB: &str = "api.openligadb.de";
/// These serve all their data over HTTPS, whatever an old link says.
const SECURE: [&str; 5] =
    [FOOTBALL_DATA, OPENLIGADB, "docs.google.com", "github.com", "raw.githubusercontent.com"];
/// Parts of a query that are known to be no secret.
const PLAIN: [&str; 6] = ["format", "gid", "output", "season", "single", "stage"];
const KEY_CHARS: usize = 200;

pub fn source(address: &str, key: Option<&str>, trusted: bool) -> Result<FeedSource, FeedError> {
    let address = direct(net::address(address)?);
    match key.map(|key| key.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')) {
        Some("") | None if net::host(&address) == FOOTBALL_DATA => Err(FeedError::FeedNeedsKey),
        Some("") | None => Ok(FeedSource { address, key: None, trusted }),
        Some(key) if key.len() > KEY_CHARS || !key.bytes().all(|byte| byte.is_ascii_graphic()) => {
            Err(FeedError::BadFeedKey)
        }
        Some(key) => Ok(FeedSource { address, key: Some(key.to_owned()), trusted }),
    }
}

/// The service itself, or a mirror with its paths.
pub fn is_football_data(url: &Url) -> bool {
    net::host(url) == FOOTBALL_DATA || url.path().starts_with("/v4/competitions/")
}

/// For an address that gives whichever season is current, the one that keeps to `season`.
pub(super) fn pinned(url: &Url, season: i16) -> Option<Url> {
    let mut pinned = url.clone();
    match parts(url).as_slice() {
        ["v4", "competitions", _, "matches"] if url.query_pairs().all(|(name, _)| name != "season") => {
            pinned.query_pairs_mut().append_pair("season", &season.to_string());
        }
        // A number there is one match's id.
        ["getmatchdata", league] if league.parse::<u64>().is_err() => {
            pinned.set_path(&format!("/getmatchdata/{league}/{season}"));
        }
        _ => return None,
    }
    Some(pinned)
}

fn parts(url: &Url) -> Vec<&str> {
    url.path().split('/').filter(|part| !part.is_empty()).collect()
}

pub(super) fn is_sheet(url: &Url) -> bool {
    url.path().starts_with("/spreadsheets/d/")
}

fn direct(mut url: Url) -> Url {
    if SECURE.contains(&net::host(&url)) && url.port().is_none() {
        url.set_scheme("https").ok();
    }
    let rewritten = match (net::host(&url), parts(&url).as_slice()) {
        ("openligadb.de" | "www.openligadb.de", ["api", "getmatchdata", rest @ ..]) => {
            Some(format!("https://{OPENLIGADB}/getmatchdata/{}", rest.join("/")))
        }
        ("github.com" | "www.github.com", [owner, repository, "blob" | "raw", file @ ..]) => {
            Some(format!("https://raw.githubusercontent.com/{owner}/{repository}/{}", file.join("/")))
        }
        (_, ["v4", "competitions", code]) => {
            Some(format!("/v4/competitions/{code}/matches{}", &url[url::Position::AfterPath..]))
        }
        // A workspace's links have its domain in front, and those of a second account have its number.
        (_, ["spreadsheets", rest @ ..] | ["a", _, "spreadsheets", rest @ ..]) => match rest {
            ["d", rest @ ..] | ["u", _, "d", rest @ ..] => sheet(&url, rest),
            _ => None,
        },
        _ => None,
    };
    let mut url = rewritten.and_then(|text| url.join(&text).ok()).unwrap_or(url);
    url.set_fragment(None);
    url
}

/// A sheet's CSV, from the parts of the path after `/d/`. None if the address already asks for data.
fn sheet(url: &Url, parts: &[&str]) -> Option<String> {
    // After a change of tab, only the fragment has the new one.
    let pairs =
        form_urlencoded::parse(url.fragment().unwrap_or_default().as_bytes()).chain(url.query_pairs());
    let mut tabs = pairs.filter(|(name, _)| name == "gid").filter_map(|(_, gid)| gid.parse::<u64>().ok());
    let tab = tabs.next().map(|gid| format!("&gid={gid}")).unwrap_or_default();
    match parts {
        [] | [_, "gviz", ..] => None,
        ["e", id, ..] if tab.is_empty() => Some(format!("/spreadsheets/d/e/{id}/pub?output=csv")),
        ["e", id, ..] => Some(format!("/spreadsheets/d/e/{id}/pub?output=csv{tab}&single=true")),
        [id, ..] => Some(format!("/spreadsheets/d/{id}/export?format=csv{tab}")),
    }
}

/// For the organiser's eyes: without a password, or anything in the query that could be one.
pub fn shown(url: &Url) -> String {
    let pair = |pair: &str| match pair.split_once('=') {
        Some((name, _)) if PLAIN.contains(&name) => pair.to_owned(),
        Some((name, _)) => format!("{name}=…"),
        None => "…".to_owned(),
    };
    let query =
        url.query().map(|query| format!("?{}", query.split('&').map(pair).collect::<Vec<_>>().join("&")));
    format!("{}{}{}", url.origin().ascii_serialization(), url.path(), query.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fetched(text: &str) -> String {
        source(text, Some("key"), false).unwrap().address.into()
    }

    #[test]
    fn a_sheets_link_leads_to_its_tab_as_csv() {
        for (copied, data) in [
            ("/spreadsheets/d/ID/edit?usp=sharing", "ID/export?format=csv"),
            ("/spreadsheets/d/ID", "ID/export?format=csv"),
            ("/spreadsheets/d/ID/edit?gid=0#gid=71", "ID/export?format=csv&gid=71"),
            ("/spreadsheets/u/1/d/ID/htmlview?gid=5", "ID/export?format=csv&gid=5"),
            ("/a/office.example/spreadsheets/d/ID/edit#gid=3&range=A1", "ID/export?format=csv&gid=3"),
            ("/spreadsheets/d/ID/export?format=xlsx&gid=2", "ID/export?format=csv&gid=2"),
            ("/spreadsheets/d/e/2PACX-1/pubhtml", "e/2PACX-1/pub?output=csv"),
            (
                "/spreadsheets/u/0/d/e/2PACX-1/pubhtml?gid=9&single=true",
                "e/2PACX-1/pub?output=csv&gid=9&single=true",
            ),
            ("/spreadsheets/d/ID/gviz/tq?tqx=out:csv&sheet=Results", "ID/gviz/tq?tqx=out:csv&sheet=Results"),
        ] {
            let data = format!("https://docs.google.com/spreadsheets/d/{data}");
            assert_eq!(fetched(&format!("docs.google.com{copied}")), data);
            assert_eq!(fetched(&data), data);
        }
    }

    #[test]
    fn a_page_about_a_file_leads_to_the_file() {
        assert_eq!(
            fetched("https://github.com/club/cups/blob/master/2026/world%20cup.json?plain=1#L4"),
            "https://raw.githubusercontent.com/club/cups/master/2026/world%20cup.json"
        );
        assert_eq!(
            fetched("http://api.football-data.org/v4/competitions/WC/?season=2026"),
            "https://api.football-data.org/v4/competitions/WC/matches?season=2026"
        );
        assert_eq!(fetched("http://a.example/club/cups/blob/x#top"), "http://a.example/club/cups/blob/x");
    }

    #[test]
    fn openligadbs_old_addresses_lead_to_its_api() {
        for copied in ["http://api.openligadb.de", "https://www.OpenLigaDB.de/api", "openligadb.de/api"] {
            let data = fetched(&format!("{copied}/getmatchdata/bl1/2026"));
            assert_eq!(data, "https://api.openligadb.de/getmatchdata/bl1/2026");
        }
    }

    #[test]
    fn only_an_address_that_follows_the_current_season_is_pinned() {
        for (path, expected) in [
            ("/v4/competitions/PL/matches", Some("/v4/competitions/PL/matches?season=2026")),
            (
                "/v4/competitions/CL/matches?stage=FINAL",
                Some("/v4/competitions/CL/matches?stage=FINAL&season=2026"),
            ),
            ("/v4/competitions/PL/matches?season=2025", None),
            ("/getmatchdata/bl1", Some("/getmatchdata/bl1/2026")),
            ("/getmatchdata/bl1/2025", None),
            ("/getmatchdata/39738", None),
            ("/cup.json", None),
        ] {
            let url = pinned(&format!("https://a.example{path}").parse().unwrap(), 2026);
            assert_eq!(url.as_ref().map(|url| &url[url::Position::BeforePath..]), expected);
        }
    }

    #[test]
    fn football_data_needs_a_key_that_fits_a_header() {
        let refusal = |key| source("api.football-data.org/v4/competitions/WC", key, true).err();
        assert!(matches!(refusal(Some(" ")), Some(FeedError::FeedNeedsKey)));
        assert!(matches!(refusal(Some("a\r\nHost: b")), Some(FeedError::BadFeedKey)));
        assert!(refusal(Some("\u{feff}abc123\r\n")).is_none());
    }

    #[test]
    fn what_could_be_a_secret_is_not_shown() {
        let url = "https://ane:hush@a.example:8443/cup?season=2026&token=hush&hush".parse().unwrap();
        assert_eq!(shown(&url), "https://a.example:8443/cup?season=2026&token=…&…");
    }
}
