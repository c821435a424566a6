//! What is kept about each person beside the history, and so is in no export: their links, and how they like to be paid.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, Row, params};

use super::personal_links::{self, Tokens};
use super::{PoolKey, Store, StoreError};
use crate::money::PayTo;
use crate::name::Name;
use crate::pool::{Change, EntryNumber, Party, PersonKey, Pool};
use crate::system::random_hex;

/// A change to one person's row, which is stored with the entry that tells of it.
pub enum PersonUpdate {
    PayTo(Option<PayTo>),
    NewLinks,
    /// They joined by themselves, so the organiser has no link to hand them.
    OwnLinkOnly,
    /// The hash of the secret of the browser in which a handed link saved picks.
    Reader(Option<String>),
}

impl PersonUpdate {
    pub(super) fn store(
        &self,
        connection: &Connection,
        key: PoolKey,
        person: &PersonKey,
        entry: EntryNumber,
    ) -> Result<(), StoreError> {
        match self {
            Self::PayTo(details) => set_pay_to(connection, key, person, details.as_ref()),
            Self::NewLinks => personal_links::replace(connection, key, person, entry),
            Self::OwnLinkOnly => personal_links::keep_from_organiser(connection, key, person),
            Self::Reader(browser) => {
                personal_links::set_reader(connection, key, person, browser.as_deref(), entry)
            }
        }
    }
}

impl Store {
    /// Everyone's who has any. [`crate::actions::pay_details`] says who may see which.
    pub fn pay_details(&self, key: PoolKey) -> Result<HashMap<PersonKey, PayTo>, StoreError> {
        pay_details(self.reading()?, key)
    }
}

/// Everyone who can be paid, with the key of their details. The pot and the charity have rows as people do,
/// under an entry that no history has. Their links are never given out.
pub fn payees(pool: &Pool) -> impl Iterator<Item = (Party, PersonKey)> {
    let funds = [(Party::Pot, pool.rules().has_pot()), (Party::Charity, pool.rules().charity.is_some())];
    let funds = funds.into_iter().filter(|(_, exists)| *exists).filter_map(|(party, _)| {
        let key = PersonKey(EntryNumber(0), Name::parse(&party.to_string()).ok()?);
        Some((party, key))
    });
    pool.members().map(|member| (member.party(), member.key.clone())).chain(funds)
}

/// From two columns, starting at `at`.
pub(super) fn person_key(row: &Row, at: usize) -> rusqlite::Result<PersonKey> {
    let name = Name::try_from(row.get::<_, String>(at + 1)?).map_err(|cause| {
        rusqlite::Error::FromSqlConversionFailure(at + 1, rusqlite::types::Type::Text, cause.into())
    })?;
    Ok(PersonKey(EntryNumber(row.get::<_, u32>(at)? as usize), name))
}

pub(super) fn enrol(connection: &Connection, key: PoolKey, person: &PersonKey) -> Result<Tokens, StoreError> {
    if let Some(tokens) = personal_links::tokens(connection, key, person)? {
        return Ok(tokens);
    }
    let (own, handed, PersonKey(entry, name)) = (random_hex::<16>()?, random_hex::<16>()?, person);
    let mut insert = connection
        .prepare_cached("INSERT INTO people (token, handed, pool, entry, name) VALUES (?, ?, ?, ?, ?)")?;
    insert.execute(params![own, handed, key.0, entry.0 as i64, &**name])?;
    Ok(Tokens { own, handed: Some(handed) })
}

fn set_pay_to(
    connection: &Connection,
    key: PoolKey,
    person: &PersonKey,
    details: Option<&PayTo>,
) -> Result<(), StoreError> {
    let json = details.and_then(|details| serde_json::to_string(details).ok());
    connection.execute(
        "UPDATE people SET pay_to = ? WHERE token = ?",
        params![json, enrol(connection, key, person)?.own],
    )?;
    Ok(())
}

pub(super) fn pay_details(
    connection: &Connection,
    key: PoolKey,
) -> Result<HashMap<PersonKey, PayTo>, StoreError> {
    let mut query = connection
        .prepare_cached("SELECT entry, name, pay_to FROM people WHERE pool = ? AND pay_to NOT NULL")?;
    let rows = query.query_map([key.0], |row| Ok((person_key(row, 0)?, row.get::<_, String>(2)?)))?;
    let read = |(person, json): (PersonKey, String)| {
        Ok((person, serde_json::from_str(&json).map_err(|_| StoreError::DamagedDatabase)?))
    };
    rows.map(|row| read(row?)).collect()
}

/// Gives everyone their links at once, so that they are in any backup, whenever they are first handed out.
pub(super) fn enrol_all(connection: &Connection, key: PoolKey, pool: &Pool) -> Result<(), StoreError> {
    pool.members().try_for_each(|member| enrol(connection, key, member.key).map(drop))
}

/// Brings each person's pay details into the group's next pool, and makes their old links lead there.
pub(super) fn carry_over(
    connection: &Connection,
    (old_key, old): (PoolKey, &Pool),
    (new_key, new): (PoolKey, &Pool),
) -> Result<(), StoreError> {
    let details = pay_details(connection, old_key)?;
    for (_, fund) in
        payees(new).filter(|(party, key)| !matches!(party, Party::Player(_)) && details.contains_key(key))
    {
        set_pay_to(connection, new_key, &fund, details.get(&fund))?;
    }
    for (was, is) in
        new.members().filter_map(|member| Some((old.member_called(member.name)?.key, member.key)))
    {
        set_pay_to(connection, new_key, is, details.get(was))?;
        personal_links::lead_on(
            connection,
            &enrol(connection, old_key, was)?,
            &enrol(connection, new_key, is)?,
        )?;
    }
    Ok(())
}

/// Enrols newcomers, and keeps nobody's bank details after they have gone. Their link works again if that is undone.
pub(super) fn follow(
    connection: &Connection,
    key: PoolKey,
    Change { before, after, .. }: &Change,
) -> Result<(), StoreError> {
    if before.setup.players == after.setup.players {
        return Ok(());
    }
    let [were, are] =
        [before, after].map(|pool| pool.members().map(|member| member.key).collect::<HashSet<_>>());
    are.difference(&were).try_for_each(|person| enrol(connection, key, person).map(drop))?;
    were.difference(&are).try_for_each(|person| set_pay_to(connection, key, person, None))
}
