//! The options that several commands share: the list, the players and the bets.

use std::path::{Path, PathBuf};

use clap::Args;
use jiff::tz::TimeZone;

use super::commands::feed;
use super::{Failure, input, people};
use crate::draw::{self, Tier};
use crate::import::{self, Columns, Reading, StartList};
use crate::name::{Name, excerpt};
use crate::occasion::{Occasion, named_rules, usual_rules};
use crate::pool::rules::{RawValue, Rules, RulesDraft};
use crate::pool::{AppearanceEdit, AtDeadline, JoiningEdit, ListEdits, Setting, deadline};
use crate::store::feeds::FeedSource;
use crate::system;

#[derive(Args)]
pub struct ColumnOptions {
    #[arg(long, value_name = "FIELD=HEADER")]
    column: Vec<String>,
}

impl ColumnOptions {
    pub fn read<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8], &Columns) -> Result<T, import::ImportError>,
    ) -> Result<T, Failure> {
        read_with("--column", &self.column, path, parse)
    }
}

/// A refusal says which choices of `flag`, not yet made, would get round it.
fn read_with<T>(
    flag: &str,
    choices: &[String],
    path: &Path,
    parse: impl FnOnce(&[u8], &Columns) -> Result<T, import::ImportError>,
) -> Result<T, Failure> {
    let columns = Columns::parse(choices)?;
    let parse = |bytes: &[u8]| {
        parse(bytes, &columns).map_err(|cause| {
            let choices = import::Offer::in_brief(&cause.offers(&columns));
            let candidates: Vec<String> = choices.iter().map(|choice| format!("{flag} {choice}")).collect();
            if candidates.is_empty() { cause.into() } else { Failure::FileNeedsChoice { cause, candidates } }
        })
    };
    match linked(path)? {
        Some(source) => parse(&feed::download(&source)?),
        None => input::read(path, parse),
    }
}

/// A table may be given by its address.
fn linked(path: &Path) -> Result<Option<FeedSource>, Failure> {
    let address = path.to_str().filter(|text| text.starts_with("https://") || text.starts_with("http://"));
    address.map(|address| feed::source(address, None)).transpose()
}

#[derive(Args)]
pub struct ListOptions {
    #[arg(conflicts_with_all = ["riders", "teams"])]
    list: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "teams")]
    riders: Option<u64>,
    #[arg(long, value_name = "N", requires = "riders")]
    teams: Option<u64>,
    #[command(flatten)]
    columns: ColumnOptions,
    #[arg(long, value_name = "WHO")]
    leader: Vec<String>,
    #[arg(long, value_name = "WHO=TIER")]
    tier: Vec<String>,
    #[arg(long, value_name = "WHO")]
    without: Vec<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    top_tiers: Option<u32>,
    #[arg(long, value_name = "COLUMN", conflicts_with_all = ["leader", "tier", "riders"], requires = "list")]
    tiers_by: Option<String>,
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

impl ListOptions {
    /// None if no list was given.
    pub fn list(&self) -> Result<Option<StartList>, Failure> {
        let odds = self.tiers_by.iter().map(|column| format!("odds={column}"));
        let choices: Vec<String> = self.columns.column.iter().cloned().chain(odds).collect();
        match (&self.list, self.riders.zip(self.teams)) {
            (Some(path), _) => read_with("--column", &choices, path, import::start_list).map(Some),
            (None, Some((riders, teams))) => numbered(riders, teams).map(Some),
            (None, None) => Ok(None),
        }
    }

    pub fn fetched_from(self, address: String) -> Self {
        Self { list: Some(address.into()), ..self }
    }

    /// None unless the list was given by its address.
    pub fn source(&self) -> Result<Option<FeedSource>, Failure> {
        self.list.as_deref().map_or(Ok(None), linked)
    }

    pub fn edits(&self) -> ListEdits {
        ListEdits { leaders: self.leader.clone(), tiers: self.tier.clone(), without: self.without.clone() }
    }

    pub fn last_tier(&self) -> Option<Tier> {
        self.top_tiers.map(Tier)
    }

    pub fn title(&self) -> Result<Option<Name>, Failure> {
        Ok(self.title.as_deref().map(Name::parse).transpose()?)
    }
}

#[derive(Args)]
pub struct PlayerOptions {
    #[arg(long, value_name = "A,B,C", value_delimiter = ',', conflicts_with = "players_file")]
    players: Vec<String>,
    #[arg(long, value_name = "FILE")]
    players_file: Option<PathBuf>,
    #[arg(long, value_name = "FIELD=HEADER", requires = "players_file")]
    players_column: Vec<String>,
}

impl PlayerOptions {
    /// Each person with their number of seats. None if no players were given.
    pub fn read(&self, list: &ListOptions) -> Result<Option<Vec<(Name, usize)>>, Failure> {
        match &self.players_file {
            Some(path) if input::is_standard_input(path) && list.list.as_ref() == Some(path) => {
                Err(Failure::StandardInputTwice)
            }
            Some(path) => read_with("--players-column", &self.players_column, path, import::seated).map(Some),
            None if self.players.is_empty() => Ok(None),
            None => Ok(Some(people::names(&self.players)?.into_iter().map(|name| (name, 1)).collect())),
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Then {
    Lock,
    Deal,
    Wait,
}

#[derive(Args)]
pub struct JoiningOptions {
    #[arg(long, value_name = "TIME|none")]
    closes: Option<String>,
    #[arg(long, value_name = "lock|deal|wait", hide_possible_values = true)]
    then: Option<Then>,
    #[arg(long, value_name = "N")]
    cap: Option<usize>,
    #[arg(long, value_name = "N")]
    seats_each: Option<usize>,
}

impl JoiningOptions {
    pub fn edit(&self) -> Result<JoiningEdit, Failure> {
        let closes = self.closes.as_deref().filter(|text| *text != "none");
        let time = closes.map(|text| deadline(text, system::now(), &TimeZone::system())).transpose()?;
        Ok(JoiningEdit {
            closes: Setting::flagged(time, self.closes.is_some() && closes.is_none()),
            cap: Setting::flagged(self.cap, self.cap == Some(0)),
            seats_each: self.seats_each,
            then: self.then.map(|then| match then {
                Then::Lock => AtDeadline::Lock,
                Then::Deal => AtDeadline::Deal,
                Then::Wait => AtDeadline::Wait,
            }),
        })
    }
}

pub fn numbered(riders: u64, teams: u64) -> Result<StartList, Failure> {
    Ok(StartList {
        entrants: draw::numbered(riders, teams)?,
        fixtures: Vec::new(),
        reading: Reading::default(),
    })
}

#[derive(Args)]
pub struct BetOptions {
    #[arg(long, value_name = "winner|classic|pot|porra|cup|predict|FILE")]
    pub rules: Option<PathBuf>,
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true)]
    pub stake: Option<String>,
    #[arg(long, value_name = "seat|entrant")]
    buy_in_per: Option<String>,
    #[arg(long, value_name = "CODE")]
    currency: Option<String>,
    #[arg(long, value_name = "N|LABELS", allow_negative_numbers = true)]
    stages: Option<String>,
    #[arg(long, value_name = "PLAYER")]
    banker: Option<String>,
}

impl BetOptions {
    /// A preset takes the currency and the stages of the rules that it replaces.
    pub fn rules(&self, replacing: Option<&Rules>, occasion: Option<Occasion>) -> Result<Rules, Failure> {
        let path = self.rules.as_deref().unwrap_or(Path::new(usual_rules(occasion)));
        let preset = path.to_str().and_then(|name| named_rules(occasion, name)).transpose()?;
        let is_preset = preset.is_some();
        let mut draft = match preset {
            Some(preset) => preset,
            None if !input::is_standard_input(path) && !path.exists() => {
                return Err(Failure::NoSuchRules { text: excerpt(&path.to_string_lossy()) });
            }
            None => input::read(path, |bytes| -> Result<RulesDraft, Failure> {
                Ok(RulesDraft::parse(&import::text(bytes)?)?)
            })?,
        };
        let replacing = replacing.filter(|_| is_preset);
        let kept = replacing.map(|rules| rules.currency.code());
        if let (Some(rules), Some(stages)) = (replacing, &mut draft.stages) {
            let old = || rules.events.iter().filter(|event| event.stage);
            if old().next().is_some() {
                stages.text = old().flat_map(|stage| [&stage.label, ","]).collect();
                draft.team_stages = old()
                    .filter(|stage| stage.teams && self.stages.is_none())
                    .map(|stage| RawValue::typed(&stage.label))
                    .collect();
            }
        }
        draft.currency = self.currency.as_deref().or(kept).map(RawValue::typed).or(draft.currency);
        draft.stages = self.stages.as_deref().map(RawValue::typed).or(draft.stages);
        draft.buy_in_per = self.buy_in_per.as_deref().map(RawValue::typed).or(draft.buy_in_per);
        if let Some(stake) = &self.stake {
            draft.set_stake(stake)?;
        }
        let mut rules = draft.resolve().map_err(|fault| match is_preset {
            true => fault.into(),
            false => input::in_file(path, fault.into()),
        })?;
        rules.banker = self.banker()?.or(rules.banker);
        Ok(rules)
    }

    pub fn banker(&self) -> Result<Option<Name>, Failure> {
        Ok(self.banker.as_deref().map(Name::parse).transpose()?)
    }
}

#[derive(Args)]
pub struct AppearanceOptions {
    #[arg(long, value_name = "NAME")]
    occasion: Option<String>,
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
    #[arg(long, value_name = "NAME", alias = "color")]
    colour: Option<String>,
}

impl AppearanceOptions {
    pub fn edit(&self) -> Result<AppearanceEdit, Failure> {
        Ok(AppearanceEdit::parse(self.occasion.as_deref(), self.note.as_deref(), self.colour.as_deref())?)
    }
}
