//! A pool's note and colour, in the set-up and in the form that changes them at any time.

use crate::feed::{self, CompetitionEdition};
use crate::name::Name;
use crate::occasion::Occasion;
use crate::pool::{AppearanceEdit, Colour, Edit, Pool, Request, Setting};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, Form, FormField, FormOffer};
use crate::words::{Language, say};

pub fn occasion_name(occasion: Occasion, language: Language) -> String {
    language.say(&format!("bets-occasion-{}", occasion.key()), &[])
}

/// For a pool that was given none.
pub fn usual_title(
    edition: Option<CompetitionEdition>,
    occasion: Option<Occasion>,
    language: Language,
) -> Result<Name, Fault> {
    let (occasion, date) = (occasion.unwrap_or(Occasion::Other).key(), language.day(feed::today()));
    let dated = || say!(language, "setup-usual-title", occasion = occasion, date = date);
    Ok(Name::parse(&edition.map_or_else(dated, |edition| edition.name(language)))?)
}

pub fn colour_field(language: Language) -> FormField {
    let offer = |colour: Colour| FormOffer {
        data: vec![("colour", colour.word().to_owned())],
        ..FormOffer::new(colour.word(), language.say(&format!("field-colour-{}", colour.word()), &[]))
    };
    let usual = FormOffer::new(USUAL, say!(language, "setup-usual-colour"));
    FormField::new("colour", Control::Radios([usual].into_iter().chain(Colour::ALL.map(offer)).collect()))
        .holding(USUAL)
}

/// The colour that goes with the occasion.
const USUAL: &str = "usual";

pub fn fill(typed: &mut FormData, pool: &Pool) {
    let appearance = &pool.setup.appearance;
    typed.set("occasion", pool.occasion().key().to_owned());
    typed.set("note", appearance.note.as_deref().unwrap_or_default().to_owned());
    typed.set("colour", appearance.colour.map_or(USUAL, Colour::word).to_owned());
}

pub fn read(typed: &FormData) -> Result<AppearanceEdit, Fault> {
    let note = typed.has("note").then(|| typed.raw("note"));
    let colour = typed.given("colour").map(|word| if word == USUAL { "" } else { word });
    Ok(AppearanceEdit::parse(typed.given("occasion"), note, colour)?)
}

/// Only what differs from the pool that the form showed.
pub fn changed(sent: AppearanceEdit, shown: &Pool) -> AppearanceEdit {
    let old = &shown.setup.appearance;
    AppearanceEdit {
        occasion: sent.occasion.filter(|occasion| *occasion != shown.occasion()),
        note: super::changes::unless(sent.note, old.note.clone()),
        colour: super::changes::unless(sent.colour, old.colour),
    }
}

pub fn form(pool: &Pool, language: Language) -> Form {
    let mut present = FormData::default();
    fill(&mut present, pool);
    let occasions = Occasion::ALL.map(|it| FormOffer::new(it.key(), occasion_name(it, language)));
    let fields =
        [FormField::area("note", 3), colour_field(language), FormField::select("occasion", occasions)];
    let filled =
        fields.into_iter().map(|field| FormField { value: present.raw(&field.name).to_owned(), ..field });
    filled.fold(Form::new("appearance", language), Form::with).folded()
}

pub fn request(pool: &Pool, typed: &FormData) -> Result<Request, Fault> {
    let mut appearance = changed(read(typed)?, &typed.shown(pool));
    // An edit that says nothing would be refused after the draw.
    if appearance == AppearanceEdit::default() {
        appearance.colour = Setting::exactly(pool.setup.appearance.colour);
    }
    Ok(Request::Edit(Box::new(Edit { appearance, ..Edit::default() })))
}
