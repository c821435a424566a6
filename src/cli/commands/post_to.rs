//! `zozketa post-to`: has the server post each day's digest to a chat.

use std::path::Path;

use crate::actions::{SetChat, Viewer};
use crate::chat::{self, Asked, Destination};
use crate::cli::output::quoted;
use crate::cli::{Context, Failure, input};
use crate::feed::FeedError;
use crate::import;
use crate::report::View;
use crate::words::{Verbatim, say};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    url: Option<String>,
    #[arg(long, value_name = "0-23")]
    hour: Option<String>,
    #[arg(long, value_name = "ZONE")]
    zone: Option<String>,
    #[arg(long, value_name = "CODE")]
    post_lang: Option<String>,
    #[arg(long)]
    trial: bool,
    #[arg(long, conflicts_with_all = ["url", "hour", "zone", "post_lang", "trial"])]
    off: bool,
    #[command(flatten)]
    hosts: crate::web::FeedOptions,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let Arguments { pool, url, hour, zone, post_lang, trial, off, hosts } = arguments;
    let url = match url.as_deref().map(Path::new) {
        Some(path) if input::is_standard_input(path) => Some(input::read(path, import::text)?),
        _ => url,
    };
    let (key, pool, old) = context.with_store(|store| {
        let key = store.find(&pool)?;
        Ok((key, store.load(key)?, store.chat(key)?.settings))
    })?;
    let (view, language) = (View::new(&pool, context.language), context.language);
    let is_change = [&url, &hour, &zone, &post_lang].iter().any(|given| given.is_some());
    let asked = Asked {
        address: url.as_deref(),
        hour: hour.as_deref(),
        zone: zone.as_deref(),
        language: post_lang.as_deref(),
    };
    let to = (is_change || trial)
        .then(|| asked.over(old.as_ref(), true, language, &pool))
        .transpose()
        .map_err(FeedError::Chat)?;
    if let Some(to) = to.as_ref().filter(|_| trial) {
        chat::trial(to, &pool, context.group_link(&pool)?.as_deref(), hosts.allowed())
            .map_err(FeedError::Chat)?;
    }
    let chat = context.with_store(|mut store| {
        if is_change || off {
            Viewer::Owner.run(&mut store, key, &SetChat(to.as_ref()))?;
        }
        if trial {
            chat::note_trial(&mut store, key)?;
        }
        store.chat(key)
    })?;
    if context.json {
        return context.out.json(&chat::chat_json(&view, &chat));
    }
    let Some(to) = Destination::stored(&chat) else {
        return context.out.lines([say!(language, "chat-none")]);
    };
    let problem = chat
        .failure
        .as_ref()
        .map(|problem| say!(language, "feed-problem", problem = Verbatim(language.explain(problem))));
    context.out.paragraph(chat::progress(&view, &to, &chat).into_iter().chain(problem))?;
    context.out.paragraph(match trial {
        true => Some(say!(language, "chat-trial-sent")),
        false => url.map(|_| say!(language, "chat-next-step", pool = quoted(&pool.name))),
    })
}
