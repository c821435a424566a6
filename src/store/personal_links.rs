//! Each person's links. Their *own* is given to nobody else. The *handed* one is what the organiser sees and
//! passes on: it acts for them too, but the organiser could use it, so it opens no picks that another browser saved.

use rusqlite::{Connection, OptionalExtension, params};

use super::people::{enrol, person_key};
use super::{Access, PoolKey, Role, Store, StoreError, StoredChoice};
use crate::pool::{EntryNumber, PersonKey, PickAccess};
use crate::system::random_hex;

#[derive(Clone, Debug)]
pub struct PersonalLink {
    /// They may have left since: [`crate::pool::Pool::member_with`] says.
    pub person: PersonKey,
    /// The organiser has been shown it, as they were every link of version 2.
    pub is_handed: bool,
    /// The token of the same person's link in the group's next pool. It may have ended.
    pub next: Option<String>,
    since: EntryNumber,
    reader: Option<String>,
}

pub struct Tokens {
    pub own: String,
    /// None for someone who joined by themselves.
    pub handed: Option<String>,
}

impl PersonalLink {
    /// Whether it shows an open prediction in the browser whose secret has this hash.
    pub fn shows(&self, stored: &StoredChoice, browser: Option<&str>) -> bool {
        match self.is_handed {
            true => browser.is_some() && stored.sender.as_deref() == browser,
            false => stored.revision >= self.since.0,
        }
    }

    /// The open picks that it shows in the browser whose secret has this hash.
    pub fn reader(&self, browser: Option<&str>) -> Option<PickAccess<'_>> {
        let may_read = !self.is_handed || browser.is_some() && self.reader.as_deref() == browser;
        may_read.then_some(PickAccess { person: &self.person, after: self.since, is_handed: self.is_handed })
    }
}

impl Store {
    pub fn person(&self, token: &str) -> Result<Option<(Access, PersonalLink)>, StoreError> {
        let mut query = self.reading()?.prepare_cached(
            "SELECT id, revision, edition, active_at, bytes, entry, people.name, token != ?1 OR exposed,
                    iif(token = ?1, next_token, next_handed),
                    iif(token != ?1 OR exposed, reader_since, since), reader
             FROM people JOIN pools ON pools.id = pool WHERE token = ?1 OR handed = ?1",
        )?;
        let found = query.query_row([token], |row| {
            let link = PersonalLink {
                person: person_key(row, 5)?,
                is_handed: row.get(7)?,
                next: row.get(8)?,
                since: EntryNumber(row.get::<_, u32>(9)? as usize),
                reader: row.get(10)?,
            };
            Ok((Access::read(row, Role::Person)?, link))
        });
        Ok(found.optional()?)
    }

    /// For each of these people, in order. Those of a pool of version 1 are made when first asked for.
    pub fn personal_tokens(
        &mut self,
        key: PoolKey,
        people: &[&PersonKey],
    ) -> Result<Vec<Tokens>, StoreError> {
        let known = people.iter().map(|person| tokens(self.reading()?, key, person));
        if let Some(tokens) = known.collect::<Result<Option<_>, _>>()? {
            return Ok(tokens);
        }
        let transaction = self.writing()?;
        let tokens =
            people.iter().map(|person| enrol(&transaction, key, person)).collect::<Result<_, _>>()?;
        transaction.commit()?;
        Ok(tokens)
    }
}

pub(super) fn tokens(
    connection: &Connection,
    key: PoolKey,
    PersonKey(entry, name): &PersonKey,
) -> Result<Option<Tokens>, StoreError> {
    let mut query = connection
        .prepare_cached("SELECT token, handed FROM people WHERE pool = ? AND entry = ? AND name = ?")?;
    let found = query.query_row(params![key.0, entry.0 as i64, &**name], |row| {
        Ok(Tokens { own: row.get(0)?, handed: row.get(1)? })
    });
    Ok(found.optional()?)
}

/// Both of a person's links stop working at once, and so does the form that first led to them.
pub(super) fn replace(
    connection: &Connection,
    key: PoolKey,
    person: &PersonKey,
    since: EntryNumber,
) -> Result<(), StoreError> {
    connection.execute(
        "UPDATE people SET token = ?, handed = ?, since = ?, reader = NULL, exposed = 0 WHERE token = ?",
        params![
            random_hex::<16>()?,
            random_hex::<16>()?,
            since.0 as i64,
            enrol(connection, key, person)?.own
        ],
    )?;
    connection
        .execute("DELETE FROM requests WHERE pool = ? AND entry = ?", params![key.0, person.0.0 as i64])?;
    Ok(())
}

pub(super) fn keep_from_organiser(
    connection: &Connection,
    key: PoolKey,
    person: &PersonKey,
) -> Result<(), StoreError> {
    connection
        .execute("UPDATE people SET handed = NULL WHERE token = ?", [enrol(connection, key, person)?.own])?;
    Ok(())
}

/// Makes the browser that saves picks in `entry` the only one in which the handed link shows any.
pub(super) fn set_reader(
    connection: &Connection,
    key: PoolKey,
    person: &PersonKey,
    browser: Option<&str>,
    entry: EntryNumber,
) -> Result<(), StoreError> {
    connection.execute(
        "UPDATE people SET reader = ?1, reader_since = ?2 - 1 WHERE token = ?3 AND reader IS NOT ?1",
        params![browser, entry.0 as i64, enrol(connection, key, person)?.own],
    )?;
    Ok(())
}

/// Each link leads to its like, so one that the organiser has seen never leads to one that they have not.
pub(super) fn lead_on(connection: &Connection, old: &Tokens, new: &Tokens) -> Result<(), StoreError> {
    let handed = old.handed.as_ref().and(new.handed.as_ref());
    connection.execute("UPDATE people SET handed = ? WHERE token = ?", params![handed, new.own])?;
    connection.execute(
        "UPDATE people SET next_token = iif(exposed, ?2, ?1), next_handed = ?2 WHERE token = ?3",
        params![new.own, handed, old.own],
    )?;
    Ok(())
}

/// Ends every personal link that a pool's organiser was shown, and those that they lead to.
pub(super) fn end_handed(connection: &Connection, key: PoolKey) -> Result<(), StoreError> {
    let mut query = connection.prepare(
        "WITH RECURSIVE shown AS (
             SELECT token, next_handed FROM people WHERE pool = ? AND handed NOT NULL
             UNION SELECT people.token, people.next_handed FROM people JOIN shown ON people.handed = shown.next_handed
         ) SELECT token FROM shown",
    )?;
    let shown: Vec<String> = query.query_map([key.0], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let mut update = connection.prepare(
        "UPDATE people SET handed = ?, token = iif(exposed, ?, token), exposed = 0, reader = NULL WHERE token = ?",
    )?;
    for token in shown {
        update.execute([random_hex::<16>()?, random_hex::<16>()?, token])?;
    }
    Ok(())
}
