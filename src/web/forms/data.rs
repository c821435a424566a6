//! What a visitor typed or chose in a form.

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::advice;
use crate::draw::sha256;
use crate::import::{Columns, ImportError};
use crate::name::{Name, excerpt};
use crate::web::Fault;
use crate::web::http::context::RequestContext;
use crate::web::http::middleware;
use crate::{import, limits};

const ENCODED: &str = "application/x-www-form-urlencoded";
const ENCODED_BYTES: usize = 2 << 20;
/// Starts the name of each field that one form carries for another.
const HELD: &str = "held-";
const HELD_UPLOAD: &str = "upload-held";
/// How a zipped workbook starts, and an old one.
const WORKBOOKS: [&[u8]; 2] = [b"PK", b"\xd0\xcf"];
/// More numbered riders than any real race has.
const MANY_RIDERS: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct FormData {
    fields: Vec<(String, String)>,
    /// A form has at most one file.
    upload: Option<Bytes>,
}

impl FormData {
    pub const SMALL: usize = 16 * 1024;
    pub const LARGE: usize = Self::room_for(limits::FILE_BYTES);
    /// Each field costs far more memory than its two bytes.
    const FIELDS: usize = limits::PLAYERS + 100;

    /// The size of a form with such a file, even when a page sends it back as base64.
    pub const fn room_for(file_bytes: usize) -> usize {
        file_bytes / 2 * 3
    }

    fn stated_length(request: &Request) -> Option<u64> {
        middleware::text(request.headers(), "content-length")?.parse().ok()
    }

    pub async fn read(request: Request, limit: usize) -> Result<Self, Fault> {
        RequestContext::receiving(Self::parse(request, limit)).await
    }

    async fn parse(mut request: Request, limit: usize) -> Result<Self, Fault> {
        let fault = |status: StatusCode| {
            if status == StatusCode::PAYLOAD_TOO_LARGE { Fault::FormTooLarge } else { Fault::BadForm }
        };
        if Self::stated_length(&request) > Some(limit as u64) {
            return Err(Fault::FormTooLarge);
        }
        DefaultBodyLimit::max(limit).apply(&mut request);
        let mut typed = Self::default();
        if !middleware::text(request.headers(), "content-type")
            .is_some_and(|kind| kind.starts_with("multipart/"))
        {
            if !middleware::text(request.headers(), "content-type")
                .is_some_and(|kind| kind.starts_with(ENCODED))
            {
                return Err(Fault::BadForm);
            }
            DefaultBodyLimit::max(limit.min(ENCODED_BYTES)).apply(&mut request);
            let body = Bytes::from_request(request, &()).await.map_err(|cause| fault(cause.status()))?;
            typed.fields = form_urlencoded::parse(&body).into_owned().take(Self::FIELDS + 1).collect();
            return if typed.fields.len() > Self::FIELDS { Err(Fault::FormTooLarge) } else { Ok(typed) };
        }
        let mut parts = Multipart::from_request(request, &()).await.map_err(|cause| fault(cause.status()))?;
        while let Some(part) = parts.next_field().await.map_err(|cause| fault(cause.status()))? {
            let (name, is_file) = (part.name().unwrap_or_default().to_owned(), part.file_name().is_some());
            let bytes = part.bytes().await.map_err(|cause| fault(cause.status()))?;
            if is_file {
                typed.upload = Some(bytes).filter(|bytes| !bytes.is_empty());
            } else if typed.fields.len() < Self::FIELDS {
                typed.fields.push((name, String::from_utf8(bytes.into()).map_err(|_| Fault::BadForm)?));
            } else {
                return Err(Fault::FormTooLarge);
            }
        }
        Ok(typed)
    }

    pub fn of(fields: Vec<(String, String)>) -> Self {
        Self { fields, upload: None }
    }

    fn has_workbook(&self) -> bool {
        self.upload().is_some_and(|bytes| WORKBOOKS.iter().any(|start| bytes.starts_with(start)))
    }

    /// Whether even a short form may ask for much: a workbook unpacks, and a number makes riders.
    pub fn may_swell(&self) -> bool {
        let named = |wanted: &'static str| {
            let fields = self.fields.iter().filter(move |(name, _)| name.trim_start_matches(HELD) == wanted);
            fields.map(|(_, value)| value.trim())
        };
        self.has_workbook()
            || named("workbook").chain(named(HELD_UPLOAD)).any(|value| !value.is_empty())
            || named("riders").any(|count| count.parse().is_ok_and(|count: usize| count > MANY_RIDERS))
    }

    /// Whether a page could show it all again, with its quotation marks and brackets spelled out.
    pub fn fits_a_page(&self) -> bool {
        let bytes = self.fields.iter().flat_map(|(name, value)| name.bytes().chain(value.bytes()));
        bytes.map(|byte| if b"\"&'<>".contains(&byte) { 5 } else { 1 }).sum::<usize>() <= Self::LARGE
    }

    /// All of it but a feed's key, as fields that another form can carry without mistaking them for its own.
    pub fn held(self) -> impl Iterator<Item = (String, String)> {
        let upload = self.upload.map(|bytes| (HELD_UPLOAD.to_owned(), BASE64_STANDARD.encode(bytes)));
        let fields = self.fields.into_iter().filter(|(name, _)| name != crate::web::setup::FEED_KEY);
        fields.map(|(name, value)| (format!("{HELD}{name}"), value)).chain(upload)
    }

    /// The form that this one carries, or else this one, less any key.
    pub fn released(mut self) -> Self {
        if !self.fields.iter().any(|(name, _)| name.starts_with(HELD) || name == HELD_UPLOAD) {
            self.fields.retain(|(name, _)| name != "key");
            return self;
        }
        let upload = self.given(HELD_UPLOAD).and_then(|text| BASE64_STANDARD.decode(text).ok());
        let own = |(name, value): (String, String)| Some((name.strip_prefix(HELD)?.to_owned(), value));
        Self { fields: self.fields.into_iter().filter_map(own).collect(), upload: upload.map(Bytes::from) }
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.fields.retain(|(field, _)| field != name);
        self.fields.push((name.to_owned(), value));
    }

    pub fn remove(&mut self, is_gone: impl Fn(&str) -> bool) {
        self.fields.retain(|(field, _)| !is_gone(field));
    }

    /// Untrimmed, since a pasted table may start with an empty cell.
    pub fn raw(&self, name: &str) -> &str {
        self.fields.iter().find(|(field, _)| field == name).map_or("", |(_, value)| value)
    }

    pub fn text(&self, name: &str) -> &str {
        self.raw(name).trim()
    }

    pub fn given(&self, name: &str) -> Option<&str> {
        Some(self.text(name)).filter(|text| !text.is_empty())
    }

    pub fn all(&self, name: &str) -> Vec<String> {
        self.fields.iter().filter(|(field, _)| field == name).map(|(_, value)| value.clone()).collect()
    }

    /// What is typed in the boxes whose names start so.
    pub fn starting(&self, start: &str) -> impl Iterator<Item = &str> {
        let values = self.fields.iter().filter(move |(field, _)| field.starts_with(start));
        values.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    /// Whether a field was sent, even empty.
    pub fn has(&self, name: &str) -> bool {
        self.fields.iter().any(|(field, _)| field == name)
    }

    /// Whether the form is only to be shown again: a no to a question, or a change of language.
    pub fn goes_back(&self) -> bool {
        self.text("step") == "back"
    }

    pub fn into_fields(self) -> impl Iterator<Item = (String, String)> {
        self.fields.into_iter()
    }

    pub fn lines(&self, name: &str) -> Vec<String> {
        self.raw(name).lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
    }

    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Result<Option<T>, Fault> {
        let parse = |text: &str| text.parse().map_err(|_| Fault::FormNeedsNumber { text: excerpt(text) });
        self.given(name).map(parse).transpose()
    }

    /// A browser never refills a file box, so an uploaded text moves into the text box `name`.
    /// There it survives a refusal, and can be corrected. A workbook stays an upload.
    pub fn absorb_upload(&mut self, name: &str) {
        if let Some(Ok(text)) = self.upload.as_deref().map(import::text) {
            self.set(name, text);
            self.upload = None;
        }
    }

    pub fn upload(&self) -> Option<&[u8]> {
        self.upload.as_deref()
    }

    /// Moves an upload into a field, so that the next page can send it again. It empties the text box
    /// `name`, and text that is typed there later replaces it.
    pub fn hold_workbook(&mut self, name: &str) {
        if let Some(bytes) = self.upload.take() {
            self.set("workbook", BASE64_STANDARD.encode(bytes));
            self.set(name, String::new());
        } else if self.given(name).is_some() {
            self.set("workbook", String::new());
        }
    }

    /// The same for a form that goes back to its sender. An upload that cannot be read as a table, whichever
    /// columns are chosen, is dropped, and whatever was pasted stays.
    pub fn hold_readable(&mut self, name: &str, fault: Option<&Fault>) {
        let is_unreadable =
            |fault: &Fault| matches!(fault, Fault::Import(_)) && !advice::is_about_columns(fault);
        if !self.has_workbook() || fault.is_some_and(is_unreadable) {
            self.upload = None;
        }
        self.hold_workbook(name);
    }

    pub fn workbook(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.given("workbook")?).ok()
    }

    /// Reads the upload, or else the text box `table`.
    pub fn table<T>(&self, read: impl FnOnce(&[u8], &Columns) -> Result<T, ImportError>) -> Result<T, Fault> {
        let pasted = self.given("table").map(|_| self.raw("table").as_bytes());
        let held = self.workbook();
        Ok(read(
            self.upload().or(pasted).or(held.as_deref()).ok_or(Fault::FormNeedsTable)?,
            &Columns::parse(&self.column_choices())?,
        )?)
    }

    pub fn players(&self, name: &str) -> Result<Vec<Name>, Fault> {
        Ok(import::people(self.given(name).ok_or(Fault::FormNeedsPlayers)?)?)
    }

    /// Each person, with their seats.
    pub fn seated(&self, name: &str) -> Result<Vec<(Name, usize)>, Fault> {
        Ok(import::seated_people(self.given(name).ok_or(Fault::FormNeedsPlayers)?)?)
    }

    /// The box `columns` takes what a message suggests, with or without its `--column`.
    pub fn column_choices(&self) -> Vec<String> {
        let choices = self.text("columns").split("--column").flat_map(|choices| choices.split(','));
        choices.map(str::trim).filter(|choice| !choice.is_empty()).map(str::to_owned).collect()
    }

    /// Moves the answer to a file that could be read in several ways among the column choices, where it lasts.
    pub fn absorb_choice(&mut self) {
        let Some((field, value)) = self.text("choice").split_once('=') else { return };
        let mut choices = self.column_choices();
        choices.retain(|choice| choice.split('=').next().map(str::trim) != Some(field));
        choices.push(format!("{field}={value}"));
        self.set("columns", choices.join(", "));
        self.set("choice", String::new());
    }

    /// The same for a double tap, and different for anything else, even the same words from another
    /// phone: each page gives its forms a random number.
    pub fn fingerprint(&self, scope: &str) -> String {
        sha256(serde_json::to_vec(&(scope, &self.fields, self.upload().map(sha256))).unwrap_or_default())
    }
}
