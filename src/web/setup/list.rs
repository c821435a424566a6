//! The start list in the form: pasted, uploaded or numbered, and the organiser's corrections.

use std::borrow::Cow;
use std::sync::Arc;

use super::bets::BetsKind;
use super::link;
use crate::draw::{self, Entrant, Tier};
use crate::import::{self, Columns, StartList};
use crate::pool::{ListEdits, Setup, check_entrants};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{FormField, FormOffer};
use crate::words::{Language, isolated, say};

pub const COLUMNS: [&str; 4] = ["number", "name", "team", "tier"];

pub struct SetupList {
    /// None where the pool keeps its list.
    pub given: Option<Arc<Vec<Entrant>>>,
    pub edits: ListEdits,
    /// With the edits made.
    pub entrants: Arc<Vec<Entrant>>,
    pub last_tier: Option<Tier>,
    pub read: Option<StartList>,
}

fn bytes(typed: &FormData) -> Option<Cow<'_, [u8]>> {
    let pasted = typed.given("list").map(|_| typed.raw("list").as_bytes().into());
    let fetched = || link::fetched_list(typed).map(|text| text.as_bytes().into());
    typed.upload().map(Cow::Borrowed).or(pasted).or_else(|| typed.workbook().map(Cow::Owned)).or_else(fetched)
}

pub fn read(typed: &FormData, current: Option<&Setup>, is_needed: bool) -> Result<SetupList, Fault> {
    let mut choices = typed.column_choices();
    choices.extend(
        COLUMNS
            .iter()
            .filter_map(|field| Some(format!("{field}={}", typed.given(&format!("column-{field}"))?))),
    );
    choices.extend(typed.given("tiers-by").map(|column| format!("odds={column}")));
    let mut read =
        bytes(typed).map(|bytes| import::start_list(&bytes, &Columns::parse(&choices)?)).transpose()?;
    let given = match (&mut read, typed.number("riders")?) {
        (Some(read), _) => Some(Arc::new(std::mem::take(&mut read.entrants))),
        (_, Some(riders)) => Some(Arc::new(draw::numbered(riders, typed.number("teams")?.unwrap_or(1))?)),
        _ => None,
    };
    if read.is_none() && typed.given("tiers-by").is_some() {
        return Err(Fault::FormNeedsList);
    }
    let mut entrants = match given.as_ref().or(current.map(|current| &current.entrants)) {
        Some(entrants) => entrants.to_vec(),
        None if !is_needed => Vec::new(),
        None if BetsKind::sent(typed).has_matches() => {
            return Err(Fault::FormNeedsFixtures);
        }
        None => return Err(Fault::FormNeedsList),
    };
    let edits = ListEdits {
        leaders: typed.lines("leaders"),
        tiers: typed.lines("tiers"),
        without: typed.lines("without"),
    };
    edits.apply(&mut entrants)?;
    let last_tier = typed.number("top-tiers")?.map(Tier);
    if is_needed || !entrants.is_empty() {
        check_entrants(&entrants, last_tier)?;
    }
    Ok(SetupList { given, edits, entrants: Arc::new(entrants), last_tier, read })
}

/// A choice of column for each field, where the list has columns.
pub fn column_fields(typed: &FormData, language: Language) -> Vec<FormField> {
    let headings = bytes(typed).map(|bytes| import::headings(&bytes)).unwrap_or_default();
    let fixed = [
        FormOffer::new("", say!(language, "web-column-auto")),
        FormOffer::new("none", say!(language, "web-column-none")),
    ];
    let columns = (1_usize..)
        .zip(&headings)
        .map(|(position, heading)| FormOffer::new(position, format!("{position}. {}", isolated(heading))));
    let offers: Vec<FormOffer> = fixed.into_iter().chain(columns).collect();
    let fields = COLUMNS.iter().map(|field| FormField::select(&format!("column-{field}"), offers.clone()));
    fields.filter(|_| headings.len() > 1).collect()
}
