//! Brings a request's action to the door, as the viewer whom its link makes it.

use std::borrow::Cow;

use super::data::FormData;
use crate::actions;
use crate::actions::{Action, FormState, Once, Sender, Viewer};
use crate::pool::Pool;
use crate::report::View;
use crate::store::{PoolKey, Role};
use crate::web::http::context::RequestContext;
use crate::web::{App, Fault};
use crate::words::Language;

impl App {
    /// Whoever makes the present request, taken at their word, and the pool that their link opens.
    pub fn sender(&self) -> Result<(PoolKey, Sender), Fault> {
        let context = RequestContext::current().ok_or(Fault::ServerFailed)?;
        let (role, token) = context.link.as_ref().ok_or(Fault::NoSuchPage)?;
        let viewer = match role {
            Role::Organiser => Viewer::Organiser,
            Role::Player => Viewer::Spectator,
            Role::Join => Viewer::Newcomer,
            Role::Person => self.personal_viewer(token)?.1,
        };
        let sender = Sender { viewer, arrived: context.arrived(), once: None, form: None };
        Ok((self.open(*role, token)?.pool, sender))
    }

    /// The same for a form, which must say what it saw.
    pub fn form_sender(&self, typed: &FormData, language: Language) -> Result<(PoolKey, Sender), Fault> {
        let (key, sender) = self.sender()?;
        let link =
            RequestContext::current().and_then(|context| context.link.clone()).ok_or(Fault::NoSuchPage)?;
        let once = Once { key: typed.fingerprint(&link.1), content: String::new() };
        let form = FormState {
            seen: typed.seen()?,
            sure: typed.text("sure").to_owned(),
            language,
            doubts: Vec::new(),
        };
        Ok((key, Sender { once: Some(once), form: Some(form), ..sender }))
    }

    /// The pool's turn covers the look-up of a repeat and the write, so two taps cannot both be first.
    pub fn run<A: Action>(&self, (key, sender): &(PoolKey, Sender), action: &A) -> Result<A::Reply, Fault> {
        Ok(actions::run(&mut self.turn(*key), *key, sender, action)?)
    }

    pub fn act<A: Action>(&self, action: &A) -> Result<A::Reply, Fault> {
        self.run(&self.sender()?, action)
    }

    pub fn submit<A: Action>(
        &self,
        typed: &FormData,
        language: Language,
        action: &A,
    ) -> Result<A::Reply, Fault> {
        self.run(&self.form_sender(typed, language)?, action)
    }
}

impl FormData {
    pub fn seen(&self) -> Result<usize, Fault> {
        self.number("seen")?.ok_or(Fault::BadForm)
    }

    /// The pool as this form showed it, against which it is told what the sender changed.
    pub fn shown<'p>(&self, pool: &'p Pool) -> Cow<'p, Pool> {
        self.seen().ok().and_then(|seen| pool.as_of(seen)).unwrap_or(Cow::Borrowed(pool))
    }
}

/// The history's words for what the sender had not seen.
pub fn news(fault: &Fault, pool: &Pool, language: Language) -> Vec<String> {
    fault.unseen_entry().map(|entry| View::for_page(pool, language).entry_lines(entry)).unwrap_or_default()
}
