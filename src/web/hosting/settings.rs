//! What the owner of a server can set about its visitors. docs/hosting.md explains the limits.

use std::net::IpAddr;

use clap::builder::BoolishValueParser;
use ipnet::IpNet;

use super::log;
use crate::limits;
use crate::store::Caps;

const MEGABYTE: u64 = 1024 * 1024;

/// The caps that hold under `--open`, unless others are given.
const OPEN_POOL_MB: u32 = 4;
const OPEN_DISK_MB: u32 = 1000;
const OPEN_UPLOAD_MB: u32 = 2;
/// Every entry is replayed at every load, however short it is.
const ENTRIES_A_MEGABYTE: u64 = 2500;
const EVENTS_A_MEGABYTE: u64 = 250;
/// One visitor needs at least this many days to fill the database's cap.
const DAYS_TO_FILL_THE_DISK: u64 = 40;

#[derive(Clone, clap::Args)]
pub struct Settings {
    #[arg(long, env = "ZOZKETA_OPEN", conflicts_with = "key", value_parser = BoolishValueParser::new())]
    pub open: bool,
    #[arg(long, value_name = "ADDRESS", env = "ZOZKETA_TRUSTED_PROXY", value_delimiter = ',', value_parser = range)]
    pub trusted_proxy: Vec<IpNet>,
    #[arg(
        long,
        value_name = "N",
        env = "ZOZKETA_POOLS_AN_HOUR",
        default_value_t = 60,
        hide_default_value = true
    )]
    pools_an_hour: u32,
    #[arg(long, value_name = "MB", env = "ZOZKETA_MAX_POOL_MB")]
    max_pool_mb: Option<u32>,
    #[arg(long, value_name = "MB", env = "ZOZKETA_MAX_DISK_MB")]
    max_disk_mb: Option<u32>,
    #[arg(long, value_name = "MB", env = "ZOZKETA_MAX_UPLOAD_MB")]
    max_upload_mb: Option<u32>,
    #[arg(long, value_name = "DAYS", env = "ZOZKETA_EXPIRE_DAYS")]
    expire_days: Option<u16>,
    #[arg(long, value_name = "LEVEL", env = "ZOZKETA_LOG", default_value = "warn", ignore_case = true)]
    #[arg(hide_default_value = true, hide_possible_values = true)]
    pub(in crate::web) log: log::Level,
}

/// For every numeric setting, zero means no limit.
impl Settings {
    pub(in crate::web) fn caps(&self) -> Caps {
        let pool_bytes = self.bytes(self.max_pool_mb, OPEN_POOL_MB);
        Caps {
            pool_bytes,
            pool_entries: pool_bytes.map(|bytes| bytes / MEGABYTE * ENTRIES_A_MEGABYTE),
            pool_events: pool_bytes.map(|bytes| (bytes / MEGABYTE * EVENTS_A_MEGABYTE) as usize),
            database_bytes: self.bytes(self.max_disk_mb, OPEN_DISK_MB),
        }
    }

    pub(in crate::web) fn file_bytes(&self) -> usize {
        let most = limits::UPLOAD_BYTES as u64;
        self.bytes(self.max_upload_mb, OPEN_UPLOAD_MB).map_or(most, |bytes| bytes.min(most)) as usize
    }

    /// What one visitor may add to pools. It always leaves room for two of the largest.
    pub(in crate::web) fn bytes_a_day(&self) -> u64 {
        let Caps { pool_bytes, database_bytes, .. } = self.caps();
        let least = 2 * pool_bytes.unwrap_or(limits::FILE_BYTES as u64);
        database_bytes.map_or(u64::MAX, |disk| least.max(disk / DAYS_TO_FILL_THE_DISK))
    }

    pub(in crate::web) fn pools_an_hour(&self) -> u64 {
        if self.pools_an_hour == 0 { u64::MAX } else { self.pools_an_hour.into() }
    }

    pub(in crate::web) fn expire_days(&self) -> Option<u16> {
        self.expire_days.filter(|days| *days > 0)
    }

    fn bytes(&self, given: Option<u32>, when_open: u32) -> Option<u64> {
        let megabytes = given.or(self.open.then_some(when_open)).filter(|megabytes| *megabytes > 0);
        megabytes.map(|megabytes| u64::from(megabytes) * MEGABYTE)
    }
}

/// An address stands for the range that holds only it.
fn range(text: &str) -> Result<IpNet, ipnet::AddrParseError> {
    let text = text.trim();
    text.parse::<IpAddr>().map(|address| address.to_canonical().into()).or_else(|_| text.parse())
}
