//! `zozketa links`: a pool's two addresses on the server.

use serde::Serialize;

use crate::cli::{Context, Failure};
use crate::report::words::{Language, say};
use crate::store::{PoolKey, Role, Store, StoreError};
use crate::web::{self, Site};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long, value_name = "URL", env = "ZOZKETA_URL")]
    url: Option<String>,
    #[arg(long, value_name = "organiser|players", hide_possible_values = true)]
    replace: Vec<Link>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Link {
    Organiser,
    Players,
}

#[derive(Serialize)]
pub struct Links {
    organiser: String,
    players: String,
}

impl Links {
    pub fn of(store: &Store, key: PoolKey, site: &Site) -> Result<Self, StoreError> {
        let link = |role: Role| store.token(key, role).map(|token| site.link(role, &token));
        Ok(Self { organiser: link(Role::Organiser)?, players: link(Role::Player)? })
    }

    pub fn text(&self, language: Language) -> String {
        say!(language, "links", organiser = self.organiser, players = self.players)
    }
}

pub fn site(url: &str) -> Result<Site, Failure> {
    Site::parse(url).ok_or_else(|| Failure::BadPublicUrl { text: url.to_owned() })
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let site = site(&arguments.url.unwrap_or_else(|| format!("http://{}", web::USUAL_ADDRESS)))?;
    let links = context.with_store(|mut store| {
        let key = store.find(&arguments.pool)?;
        for link in arguments.replace {
            store.replace_token(
                key,
                if matches!(link, Link::Organiser) { Role::Organiser } else { Role::Player },
            )?;
        }
        Links::of(&store, key, &site)
    })?;
    if context.json {
        return context.out.json(&links);
    }
    context.out.lines([links.text(context.language)])
}
