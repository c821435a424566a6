//! Resolves a personal link to its pool, and to the one person for whom it may act.

use std::cell::OnceCell;
use std::sync::Arc;

use super::context::RequestContext;
use crate::actions::Viewer;
use crate::draw::PlayerId;
use crate::name::Name;
use crate::pool::{Party, Pool};
use crate::store::Access;
use crate::web::caching::snapshot::Snapshot;
use crate::web::{App, Fault};

pub struct Person {
    pub access: Access,
    pub viewer: Viewer,
    /// The pool without anyone's secret picks.
    pub shared: Arc<Snapshot>,
    pub name: Name,
    /// Their first seat. None for a former player.
    pub seat: Option<PlayerId>,
    with_own_picks: OnceCell<Option<Pool>>,
}

impl App {
    pub(in crate::web) fn personal_viewer(&self, token: &str) -> Result<(Access, Viewer), Fault> {
        let (access, link) = self.reader().person(token)?.ok_or(Fault::NoSuchPage)?;
        let browser = RequestContext::current().and_then(|context| context.browser.clone());
        Ok((access, Viewer::Person { link, browser }))
    }
}

impl Person {
    /// The link of someone who is no longer in the pool's books is treated as unknown.
    pub fn open(app: &App, token: &str) -> Result<Self, Fault> {
        let (access, viewer) = app.personal_viewer(token)?;
        let shared = app.snapshot(access)?;
        let member = viewer.member(&shared).ok_or(Fault::NoSuchPage)?;
        let (name, seat) = (member.name.clone(), member.seat);
        Ok(Self { access, viewer, shared, name, seat, with_own_picks: OnceCell::new() })
    }

    /// The same person, in the pool as their own write has left it.
    pub fn after(self, pool: Pool) -> Result<Self, Fault> {
        let member = self.viewer.member(&pool).ok_or(Fault::NoSuchPage)?;
        Ok(Self { name: member.name.clone(), seat: member.seat, with_own_picks: Some(pool).into(), ..self })
    }

    /// The pool with the secret picks that this link may see.
    pub fn pool(&self) -> &Pool {
        self.with_own_picks
            .get_or_init(|| self.shared.shown_to(&self.viewer))
            .as_ref()
            .unwrap_or(&self.shared)
    }

    pub fn seats(&self) -> Vec<PlayerId> {
        self.seat.map(|first| self.pool().seats(first)).unwrap_or_default()
    }

    pub fn party(&self) -> Party {
        Party::Player(self.name.clone())
    }

    pub fn has_handed_link(&self) -> bool {
        matches!(&self.viewer, Viewer::Person { link, .. } if link.is_handed)
    }

    /// The same person in the group's next pool, with their token there.
    pub fn in_next_pool(&self, app: &App) -> Option<(Self, &str)> {
        let Viewer::Person { link, .. } = &self.viewer else { return None };
        let token = link.next.as_deref()?;
        Some((Self::open(app, token).ok()?, token))
    }
}
