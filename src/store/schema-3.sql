-- Entries can now say who made them, and tell of new links and pay details, which version 2 would take for damage.

-- `token` is a link that only its person is given. `handed` is the one that the organiser sees and hands out,
-- and is NULL for someone who joined by themselves.
ALTER TABLE people ADD COLUMN handed TEXT;
CREATE UNIQUE INDEX people_by_handed ON people (handed);
-- `token` reads only the picks that were saved after this entry.
ALTER TABLE people ADD COLUMN since INTEGER NOT NULL DEFAULT 0;
-- `handed` reads picks only in the browser that saved them: the hash of its secret, and the entry before its first.
ALTER TABLE people ADD COLUMN reader TEXT;
ALTER TABLE people ADD COLUMN reader_since INTEGER NOT NULL DEFAULT 0;
-- What the two links lead to once the group has played again.
ALTER TABLE people ADD COLUMN next_token TEXT;
ALTER TABLE people ADD COLUMN next_handed TEXT;
-- Version 2 showed `token` to the organiser, so such a link ends with the organiser's.
ALTER TABLE people ADD COLUMN exposed INTEGER NOT NULL DEFAULT 0;

UPDATE people SET handed = lower(hex(randomblob(16))), exposed = 1;

-- Each save of a prediction or an answer. None is in the history until its slot closes, and all are kept, since a
-- kick-off may turn out to have been earlier. `entry` and `name` are the seat's key. `sender` is NULL for the
-- person's own link, and `made_in` is the entry that tells of anyone else's save.
CREATE TABLE choices (
    id INTEGER PRIMARY KEY,
    pool INTEGER NOT NULL REFERENCES pools (id) ON DELETE CASCADE,
    slot TEXT NOT NULL,
    entry INTEGER NOT NULL,
    name TEXT NOT NULL,
    at INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    sender TEXT,
    made_in INTEGER,
    json TEXT NOT NULL
) STRICT;
CREATE INDEX choices_by_slot ON choices (pool, slot, entry, name);
CREATE INDEX choices_by_seat ON choices (pool, entry, name) WHERE sender NOT NULL;
-- When a slot next closes.
ALTER TABLE pools ADD COLUMN awaited_reveal INTEGER;
CREATE INDEX pools_by_reveal ON pools (awaited_reveal) WHERE awaited_reveal NOT NULL;
-- When a prediction of the pool next closes, as its last review found.
ALTER TABLE feeds ADD COLUMN deadline INTEGER;
