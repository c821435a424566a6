//! The lists that one file holds.

use crate::ImportError;
use crate::error::ColumnOrList;
use crate::table::{CELLS, ROWS, TEXT_BYTES, Table};
use crate::text::number::whole;
use crate::text::subject::{EventLabel, FINISHES};
use crate::text::vocabulary::fold;
use zozketa_core::limits;
use zozketa_core::name::excerpt;

pub const LISTS: usize = 2_000;
/// How many lists a message names.
const NAMED: usize = 60;

/// A sheet, a value in JSON, a page's table, or the lines under a heading.
#[derive(Default)]
pub struct NamedList {
    /// As the user would look for it. The only list of a plain file has none.
    pub name: String,
    /// The part of its name that may be an event's: `gc` in `stages.4.gc.rows`.
    pub label: String,
    /// What the file says of it elsewhere, such as the stage that the whole file is about.
    pub context: String,
    pub hidden: bool,
    /// Only a winner or a podium, which a full list of the same result replaces.
    pub is_summary: bool,
    pub table: Table,
    /// Why it cannot be read, which matters only if it is chosen.
    pub fault: Option<ImportError>,
}

impl NamedList {
    pub fn new(name: impl Into<String>, table: Result<Table, ImportError>) -> Self {
        let (table, fault) =
            table.map_or_else(|fault| (Table::default(), Some(fault)), |table| (table, None));
        let name = name.into();
        Self { label: name.clone(), name, table, fault, ..Self::default() }
    }

    pub fn subject(&self) -> EventLabel {
        let (mut own, around) = (EventLabel::of(&self.name), EventLabel::of(&self.context));
        own.class = own.class.or(around.class);
        if own.stage_label().is_none() {
            own.stage = around.stage.or(own.stage);
        }
        own
    }

    /// Whether it is a race's or a stage's own result, as far as its name tells.
    pub fn is_finish(&self) -> bool {
        let own = EventLabel::of(&self.label);
        own.class.is_none() && (self.label.is_empty() || own.stage.is_some() || own.has(FINISHES))
    }

    pub fn is_empty(&self) -> bool {
        self.table.is_empty() && self.fault.is_none()
    }

    pub fn into_table(mut self) -> Result<Table, ImportError> {
        self.table.name = Some(excerpt(&self.name)).filter(|name| !name.is_empty());
        self.fault.map_or(Ok(self.table), Err)
    }
}

/// A file's lists, which together may hold no more than one table could.
#[derive(Default)]
pub struct NamedLists {
    pub all: Vec<NamedList>,
    /// They are a web page's, so some may only lay it out.
    pub is_page: bool,
    rows: usize,
    cells: usize,
    bytes: usize,
}

impl NamedLists {
    pub fn one(list: NamedList) -> Self {
        Self { all: vec![list], ..Self::default() }
    }

    /// The question of which is meant.
    pub fn unclear(&self, among: impl IntoIterator<Item = usize>) -> ImportError {
        ImportError::ListUnclear { candidates: self.describe(among) }
    }

    /// Lists that share a name are shown by one of their first rows.
    fn describe(&self, among: impl IntoIterator<Item = usize>) -> Vec<ColumnOrList> {
        let shown = |at: usize| {
            let NamedList { name, table, .. } = &self.all[at];
            let is_shared = self.all.iter().filter(|other| other.name == *name).count() > 1;
            let row = table.lines().take(2).last().filter(|_| is_shared);
            ColumnOrList::new(at, &row.map_or_else(|| name.clone(), |row| row.excerpt()))
        };
        among.into_iter().take(NAMED).map(shown).collect()
    }

    /// The list with a name, a position, or a name's last part.
    pub fn find(&self, wanted: &str) -> Result<usize, ImportError> {
        let (key, all) = (fold(wanted), 0..self.all.len());
        let named =
            |same: &dyn Fn(&str) -> bool| all.clone().filter(|at| same(&self.all[*at].name)).collect();
        let position =
            whole(wanted).and_then(|at| (at as usize).checked_sub(1)).filter(|at| all.contains(at));
        let found: [Vec<usize>; 4] = [
            position.into_iter().collect(),
            named(&|name| name == wanted),
            named(&|name| !key.is_empty() && fold(name) == key),
            named(&|name| !key.is_empty() && name.split('.').any(|part| fold(part) == key)),
        ];
        let wanted = excerpt(wanted);
        match (found.into_iter().find(|found| !found.is_empty()).as_deref(), &self.all[..]) {
            (Some([only]), _) => Ok(*only),
            (Some(several), _) => {
                Err(ImportError::ListUnknown { wanted, lists: self.describe(several.to_vec()) })
            }
            (None, [only]) if only.name.is_empty() => Err(ImportError::ListIsAlone { wanted }),
            (None, _) => Err(ImportError::ListUnknown { wanted, lists: self.describe(all) }),
        }
    }

    pub fn add(&mut self, list: NamedList) -> Result<(), ImportError> {
        let (cells, bytes) = list.table.size();
        (self.cells, self.bytes) = (self.cells + cells, self.bytes + bytes);
        // A list that outgrew the limits has spent them, whether or not it is wanted.
        if list.fault == Some(ImportError::ListTooManyCells)
            || self.cells > limits::for_files(CELLS)
            || self.bytes > limits::for_files(TEXT_BYTES)
        {
            return Err(ImportError::ListTooManyCells);
        }
        self.rows += list.table.lines().len();
        if self.rows > ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
        }
        if self.all.len() == LISTS {
            return Err(ImportError::ListTooManyLists { limit: LISTS });
        }
        self.all.push(list);
        Ok(())
    }
}
