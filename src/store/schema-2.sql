-- Entries can now hold picks, points and people, which version 1 would take for damage.

-- When the pool is to close by itself, in seconds. It follows from the entries.
ALTER TABLE pools ADD COLUMN awaited_deadline INTEGER;
CREATE INDEX pools_by_deadline ON pools (awaited_deadline) WHERE awaited_deadline IS NOT NULL;
CREATE INDEX pools_by_round ON pools (awaited_round) WHERE awaited_round IS NOT NULL;
CREATE INDEX requests_by_pool ON requests (pool, entry);

-- Drawn afresh with each entry, so that two histories of one length differ in it.
ALTER TABLE pools ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;
-- When the pool last changed here, or was asked to be kept, or the later time that it waits for. In seconds.
ALTER TABLE pools ADD COLUMN active_at INTEGER NOT NULL DEFAULT 0;
-- The length of its entries' JSON.
ALTER TABLE pools ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
UPDATE pools SET edition = random(), active_at = unixepoch(),
    bytes = (SELECT coalesce(sum(octet_length(json)), 0) FROM entries WHERE pool = id);
CREATE INDEX pools_by_activity ON pools (active_at);

CREATE TABLE new_links (
    token TEXT PRIMARY KEY,
    pool INTEGER NOT NULL REFERENCES pools ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('organiser', 'player', 'join')),
    UNIQUE (pool, role)
) STRICT;
INSERT INTO new_links SELECT token, pool, role FROM links;
INSERT INTO new_links SELECT lower(hex(randomblob(16))), id, 'join' FROM pools;
DROP TABLE links;
ALTER TABLE new_links RENAME TO links;

-- What is secret about a person, and so in no entry. For a pool of version 1, a row is made when first needed.
CREATE TABLE people (
    token TEXT PRIMARY KEY,
    pool INTEGER NOT NULL REFERENCES pools ON DELETE CASCADE,
    -- The entry that brought them, and their name in it.
    entry INTEGER NOT NULL,
    name TEXT NOT NULL,
    pay_to TEXT,
    UNIQUE (pool, entry, name)
) STRICT;

-- What a server must remember over a restart.
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
