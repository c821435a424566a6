//! Each person's own link, and how they like to be paid. Neither is in the history or in any export.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Access, PoolKey, Role, Store, StoreError};
use crate::draw::PlayerId;
use crate::money::PayTo;
use crate::name::Name;
use crate::pool::{Change, EntryNumber, PersonKey, Pool};
use crate::system::random_hex;

impl Store {
    /// Whose link a token is. They may have left since: [`Pool::person_with`] says.
    pub fn person(&self, token: &str) -> Result<Option<(Access, PersonKey)>, StoreError> {
        let mut query = self.reading()?.prepare_cached(
            "SELECT id, revision, edition, active_at, bytes, entry, people.name
             FROM people JOIN pools ON pools.id = pool WHERE token = ?",
        )?;
        let found =
            query.query_row([token], |row| Ok((Access::read(row, Role::Person)?, person_key(row, 5)?)));
        Ok(found.optional()?)
    }

    /// A token for each of these people, in order.
    pub fn personal_tokens(
        &mut self,
        key: PoolKey,
        people: &[&PersonKey],
    ) -> Result<Vec<String>, StoreError> {
        let known =
            people.iter().map(|person| token(self.reading()?, key, person)).collect::<Result<Vec<_>, _>>()?;
        if let Some(tokens) = known.into_iter().collect() {
            return Ok(tokens);
        }
        let transaction = self.writing()?;
        let tokens =
            people.iter().map(|person| enrol(&transaction, key, person)).collect::<Result<_, _>>()?;
        transaction.commit()?;
        Ok(tokens)
    }

    /// The old link stops working at once, and so does the form that first led to it.
    pub fn replace_personal_token(&mut self, key: PoolKey, person: &PersonKey) -> Result<(), StoreError> {
        self.set_personal_token(key, person, &random_hex::<16>()?)
    }

    /// The same, with a token that was made beforehand.
    pub fn set_personal_token(
        &mut self,
        key: PoolKey,
        person: &PersonKey,
        new: &str,
    ) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        let old = enrol(&transaction, key, person)?;
        transaction.execute("UPDATE people SET token = ? WHERE token = ?", [new, &old])?;
        transaction.execute(
            "DELETE FROM requests WHERE pool = ? AND entry = ?",
            params![key.0, person.0.0 as i64],
        )?;
        Ok(transaction.commit()?)
    }

    pub fn set_pay_to(
        &mut self,
        key: PoolKey,
        person: &PersonKey,
        details: Option<&PayTo>,
    ) -> Result<(), StoreError> {
        let transaction = self.writing()?;
        set_pay_to(&transaction, key, person, details)?;
        Ok(transaction.commit()?)
    }

    /// One person's. Show them only to the organiser, their owner, and those who owe them.
    pub fn pay_to(
        &self,
        key: PoolKey,
        PersonKey(entry, name): &PersonKey,
    ) -> Result<Option<PayTo>, StoreError> {
        let mut query = self.reading()?.prepare_cached(
            "SELECT pay_to FROM people WHERE pool = ? AND entry = ? AND name = ? AND pay_to NOT NULL",
        )?;
        let json: Option<String> =
            query.query_row(params![key.0, entry.0 as i64, &**name], |row| row.get(0)).optional()?;
        json.map(|json| serde_json::from_str(&json).map_err(|_| StoreError::DamagedDatabase)).transpose()
    }

    /// Everyone's. Show each only to the organiser, its owner, and those who owe them.
    pub fn pay_details(&self, key: PoolKey, pool: &Pool) -> Result<HashMap<PlayerId, PayTo>, StoreError> {
        pay_details(self.reading()?, key, pool)
    }
}

/// From two columns, starting at `at`.
fn person_key(row: &Row, at: usize) -> rusqlite::Result<PersonKey> {
    let name = Name::try_from(row.get::<_, String>(at + 1)?).map_err(|cause| {
        rusqlite::Error::FromSqlConversionFailure(at + 1, rusqlite::types::Type::Text, cause.into())
    })?;
    Ok(PersonKey(EntryNumber(row.get::<_, u32>(at)? as usize), name))
}

fn token(
    connection: &Connection,
    key: PoolKey,
    PersonKey(entry, name): &PersonKey,
) -> Result<Option<String>, StoreError> {
    let mut query =
        connection.prepare_cached("SELECT token FROM people WHERE pool = ? AND entry = ? AND name = ?")?;
    Ok(query.query_row(params![key.0, entry.0 as i64, &**name], |row| row.get(0)).optional()?)
}

fn enrol(connection: &Connection, key: PoolKey, person: &PersonKey) -> Result<String, StoreError> {
    if let Some(token) = token(connection, key, person)? {
        return Ok(token);
    }
    let (token, PersonKey(entry, name)) = (random_hex::<16>()?, person);
    let mut insert =
        connection.prepare_cached("INSERT INTO people (token, pool, entry, name) VALUES (?, ?, ?, ?)")?;
    insert.execute(params![token, key.0, entry.0 as i64, &**name])?;
    Ok(token)
}

pub(super) fn set_pay_to(
    connection: &Connection,
    key: PoolKey,
    person: &PersonKey,
    details: Option<&PayTo>,
) -> Result<(), StoreError> {
    let json = details.and_then(|details| serde_json::to_string(details).ok());
    connection.execute(
        "UPDATE people SET pay_to = ? WHERE token = ?",
        params![json, enrol(connection, key, person)?],
    )?;
    Ok(())
}

pub(super) fn pay_details(
    connection: &Connection,
    key: PoolKey,
    pool: &Pool,
) -> Result<HashMap<PlayerId, PayTo>, StoreError> {
    let mut query = connection
        .prepare_cached("SELECT entry, name, pay_to FROM people WHERE pool = ? AND pay_to NOT NULL")?;
    let stored: HashMap<PersonKey, String> =
        query.query_map([key.0], |row| Ok((person_key(row, 0)?, row.get(2)?)))?.collect::<Result<_, _>>()?;
    let people = pool.people().filter_map(|person| Some((person, stored.get(pool.person_key(person))?)));
    people
        .map(|(person, json)| {
            Ok((person, serde_json::from_str(json).map_err(|_| StoreError::DamagedDatabase)?))
        })
        .collect()
}

/// Gives each of them a link at once, so that it is in any backup, whenever it is first handed out.
pub(super) fn enrol_all<'a>(
    connection: &Connection,
    key: PoolKey,
    people: impl IntoIterator<Item = &'a PersonKey>,
) -> Result<(), StoreError> {
    people.into_iter().try_for_each(|person| enrol(connection, key, person).map(drop))
}

pub(super) fn keys(pool: &Pool) -> impl Iterator<Item = &PersonKey> {
    pool.people().map(|person| pool.person_key(person))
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
    let [were, are] = [before, after].map(|pool| keys(pool).collect::<HashSet<_>>());
    enrol_all(connection, key, are.difference(&were).copied())?;
    let mut update = connection
        .prepare_cached("UPDATE people SET pay_to = NULL WHERE pool = ? AND entry = ? AND name = ?")?;
    for PersonKey(entry, name) in were.difference(&are) {
        update.execute(params![key.0, entry.0 as i64, &**name])?;
    }
    Ok(())
}
