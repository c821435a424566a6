-- IF NOT EXISTS lets two programs meet a new file at once.
PRAGMA application_id = 0x7a6f7a6b;

CREATE TABLE IF NOT EXISTS pools (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    caseless_name TEXT NOT NULL UNIQUE,
    -- These two follow from the entries. They spare the server a replay.
    revision INTEGER NOT NULL,
    awaited_round INTEGER
) STRICT;

CREATE TABLE IF NOT EXISTS entries (
    pool INTEGER NOT NULL REFERENCES pools ON DELETE CASCADE,
    number INTEGER NOT NULL,
    json TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    PRIMARY KEY (pool, number)
) STRICT;

CREATE TABLE IF NOT EXISTS links (
    token TEXT PRIMARY KEY,
    pool INTEGER NOT NULL REFERENCES pools ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('organiser', 'player')),
    UNIQUE (pool, role)
) STRICT;

-- Forms that have been acted on, so that a double tap records once.
CREATE TABLE IF NOT EXISTS requests (
    key TEXT PRIMARY KEY,
    pool INTEGER NOT NULL REFERENCES pools ON DELETE CASCADE,
    entry INTEGER NOT NULL
) STRICT;
