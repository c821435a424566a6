//! The players in the form: their names and seats, and whether more may join.

use std::collections::HashMap;

use crate::name::Name;
use crate::pool::{Joining, Pool, Setup, check_names, check_players};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::terms;
use crate::{import, system};

/// The fields that ask for joining.
pub const JOINING: &str = "by-link closes cap";

pub struct Players {
    pub seats: Vec<(Name, usize)>,
    /// Only a new pool's is set here.
    pub joining: Option<Joining>,
}

pub fn read(typed: &FormData, current: Option<&Setup>, may_be_few: bool) -> Result<Players, Fault> {
    let joining = match current {
        Some(setup) => setup.people.joining,
        None if asks_for_joining(typed) || typed.given("players").is_none() => {
            terms::read(typed)?.applied(Some(Joining::default()), system::now())?
        }
        None => None,
    };
    // A name that is already in the pool is never read again as a header or a list.
    let present: HashMap<&str, &Name> =
        current.iter().flat_map(|setup| &setup.players).map(|player| (&**player, player)).collect();
    let known = |line: &String| {
        let whole = present.get(line.as_str()).map(|person| (*person, 1));
        let marked = || {
            let (person, seats) = line.rsplit_once(" ×")?;
            Some((*present.get(person)?, seats.parse().ok()?))
        };
        whole.or_else(marked).map(|(person, seats): (&Name, usize)| (person.clone(), seats))
    };
    let lines = typed.lines("players");
    let mut seats: Vec<(Name, usize)> = lines.iter().filter_map(known).collect();
    let rest: Vec<String> = lines.into_iter().filter(|line| known(line).is_none()).collect();
    seats.extend(import::seated_people(&rest.join("\n"))?);

    let people: Vec<Name> = seats.iter().map(|(person, _)| person.clone()).collect();
    let may_be_few = may_be_few || joining.is_some() || seats.iter().any(|(_, seats)| *seats > 1);
    if may_be_few { check_names(&people) } else { check_players(&people) }?;
    Ok(Players { seats, joining })
}

pub fn asks_for_joining(typed: &FormData) -> bool {
    JOINING.split(' ').any(|name| typed.given(name).is_some())
}

/// The pool's people, as `read` takes them.
pub fn written(pool: &Pool) -> String {
    let mut further: HashMap<&Name, usize> = HashMap::new();
    pool.setup.people.seats.values().for_each(|person| *further.entry(person).or_default() += 1);
    let line = |person: &Name| match further.get(person) {
        Some(more) => format!("{person} ×{}", more + 1),
        None => person.to_string(),
    };
    pool.people().map(|id| line(pool.player(id))).collect::<Vec<String>>().join("\n")
}
