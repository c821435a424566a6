//! The style sheet, the scripts and the icons, which live inside the binary.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::draw::sha256;
use crate::web::Fault;

macro_rules! joined {
    ($($file:literal)*) => { concat!($(include_str!(concat!("../../../assets/", $file))),*) };
}

const STYLE: &str = joined!("tokens.css" "base.css" "forms.css" "pool.css" "board.css" "standings.css" "chart.css" "chances.css" "bracket.css" "points.css" "cup.css" "grid.css" "strokes.css" "setup.css" "mine.css" "cards.css" "print.css");
const SCRIPT: &str = joined!("page.js" "times.js" "taps.js" "setup.js" "drafts.js" "prizes.js" "patch.js" "sha256.js" "shelf.js" "offline.js"
    "away.js" "live.js" "install.js"
    "check.js" "tabs.js" "picture.js" "pool.js" "grid.js" "reveal.js" "forms.js" "feeds.js" "mine.js" "dropout.js" "start.js");
pub const WORKER: &str = joined!("sha256.js" "shelf.js" "worker.js");
const ICON: &str = joined!("icon.svg");
/// Only the pages of a person's picks load these, after the others.
pub const PICKING_STYLE: &str = joined!("picking.css");
pub const PICKING_SCRIPT: &str =
    joined!("squad.js" "squad-keeper.js" "squad-list.js" "picking.js" "proof.js");
/// Only a person's own page loads these, in a pool with something to predict.
pub const PREDICTING_STYLE: &str = joined!("predicting.css");
pub const PREDICTING_SCRIPT: &str = joined!("outbox.js" "keypad.js" "winners.js" "predicting.js");

macro_rules! pictures {
    ($($file:literal)*) => { [$(($file, include_bytes!(concat!("../../../assets/icons/", $file)))),*] };
}

/// icon.svg at each size. The `full` ones have square corners, for phones that cut their own shape.
const PICTURES: [(&str, &[u8]); 4] = pictures!("icon-192.png" "icon-512.png" "full-180.png" "full-512.png");
const FOR_GOOD: (HeaderName, &str) = (header::CACHE_CONTROL, "public, max-age=31536000");

pub struct Assets {
    pub style: String,
    pub script: String,
    /// Changes with the assets, so that browsers can keep them for good.
    pub version: String,
    /// Lets an exported page run its own style and script, and load nothing.
    pub policy: String,
}

pub static ASSETS: LazyLock<Assets> = LazyLock::new(|| {
    // A checkout may have CRLF line ends, which a browser changes before it checks a hash.
    let (style, script) = (STYLE.replace('\r', ""), SCRIPT.replace('\r', ""));
    let hash = |text: &str| BASE64_STANDARD.encode(Sha256::digest(text));
    let policy = format!(
        "default-src 'none'; style-src 'sha256-{}'; script-src 'sha256-{}'; base-uri 'none'; form-action 'none'",
        hash(&style),
        hash(&script)
    );
    Assets { version: sha256(&policy)[..12].to_owned(), policy, style, script }
});

pub async fn file(Path(name): Path<String>) -> Result<Response, Fault> {
    if let Some((_, picture)) = PICTURES.into_iter().find(|(file, _)| *file == name) {
        // A chat in a browser may show a preview's picture straight from here.
        let anywhere = (HeaderName::from_static("cross-origin-resource-policy"), "cross-origin");
        return Ok(([(header::CONTENT_TYPE, "image/png"), FOR_GOOD, anywhere], picture).into_response());
    }
    let (kind, body) = match name.as_str() {
        "style.css" => ("text/css; charset=utf-8", STYLE),
        "script.js" => ("text/javascript; charset=utf-8", SCRIPT),
        "picking.css" => ("text/css; charset=utf-8", PICKING_STYLE),
        "picking.js" => ("text/javascript; charset=utf-8", PICKING_SCRIPT),
        "predicting.css" => ("text/css; charset=utf-8", PREDICTING_STYLE),
        "predicting.js" => ("text/javascript; charset=utf-8", PREDICTING_SCRIPT),
        "icon.svg" => ("image/svg+xml", ICON),
        _ => return Err(Fault::NoSuchPage),
    };
    Ok(([(header::CONTENT_TYPE, kind), FOR_GOOD], body).into_response())
}
