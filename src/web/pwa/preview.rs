//! What a chat shows of a pasted link, besides the page's title. None of it comes from a pool.
//! There is no `og:url`, which would hold the link: WhatsApp lists it as required, but tries without.

use std::sync::Mutex;

use crate::store::Role;
use crate::web::Site;
use crate::web::app::locked;
use crate::web::layout::frame::Frame;
use crate::words::say;

/// Pages are shared among visitors, so this is the configured address and not a request's.
static PUBLIC: Mutex<String> = Mutex::new(String::new());

/// WhatsApp wants a picture's whole address.
pub fn publish_at(site: &Site) {
    *locked(&PUBLIC) = site.to_string();
}

impl Frame {
    pub fn preview_image(&self) -> String {
        format!("{}/assets/full-512.png", locked(&PUBLIC))
    }

    /// A chat shows it while the message is being written, in time to stop the wrong link.
    pub fn preview_text(&self) -> String {
        match self.role() {
            Some(Role::Player) => say!(self.language, "preview-players"),
            Some(Role::Join) => say!(self.language, "preview-join"),
            Some(Role::Person) => say!(self.language, "preview-person"),
            Some(Role::Organiser) => say!(self.language, "preview-organiser"),
            None => say!(self.language, "web-lead"),
        }
    }
}
