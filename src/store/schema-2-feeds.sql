-- Feeds and chat addresses. They hold secrets, so they are in no entry. Times are in seconds.

-- An address, fetched once for all the pools that follow it.
CREATE TABLE sources (
    -- The hash of the next three.
    id TEXT PRIMARY KEY,
    address TEXT NOT NULL,
    key TEXT,
    trusted INTEGER NOT NULL,
    -- Its two names in `pauses`.
    host_scope TEXT NOT NULL,
    address_scope TEXT NOT NULL,
    -- NULL while no pool needs it.
    due INTEGER,
    tried_at INTEGER,
    worked_at INTEGER,
    changed_at INTEGER,
    -- The hash of the rows in its copy.
    content TEXT,
    etag TEXT,
    modified TEXT,
    -- How many fetches have failed in a row, and the last one's problem as JSON.
    failures INTEGER NOT NULL DEFAULT 0,
    failure TEXT
) STRICT;
CREATE INDEX sources_by_due ON sources (due) WHERE due IS NOT NULL;

-- The last reply that could be read, deflated. It answers for the source after a 304.
CREATE TABLE copies (
    source TEXT PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    body BLOB NOT NULL
) STRICT;

CREATE TABLE feeds (
    pool INTEGER PRIMARY KEY REFERENCES pools ON DELETE CASCADE,
    source TEXT NOT NULL REFERENCES sources,
    -- When to compare the pool with the copy. NULL until either changes.
    review_at INTEGER DEFAULT 0,
    -- Whether the source has answered since the pool had hands. An older copy is not for it.
    offered INTEGER NOT NULL DEFAULT 0,
    -- What the last comparison found. These spare the server a replay.
    playing INTEGER NOT NULL DEFAULT 0,
    waiting INTEGER NOT NULL DEFAULT 0,
    refusal TEXT,
    kick_offs TEXT NOT NULL DEFAULT '[]'
) STRICT;
CREATE INDEX feeds_by_source ON feeds (source, playing);
CREATE INDEX feeds_by_review ON feeds (review_at) WHERE review_at IS NOT NULL;

-- Hosts and addresses that are not to be asked for a while, by their hashes. They outlive any feed.
CREATE TABLE pauses (
    scope TEXT PRIMARY KEY,
    until INTEGER NOT NULL
) STRICT;

CREATE TABLE chats (
    pool INTEGER PRIMARY KEY REFERENCES pools ON DELETE CASCADE,
    json TEXT NOT NULL,
    due INTEGER
) STRICT;
CREATE INDEX chats_by_due ON chats (due) WHERE due IS NOT NULL;

CREATE TRIGGER pool_changed AFTER UPDATE OF revision ON pools BEGIN
    UPDATE feeds SET review_at = 0 WHERE pool = new.id;
    UPDATE chats SET due = 0 WHERE pool = new.id;
END;

CREATE TRIGGER feed_stopped AFTER DELETE ON feeds BEGIN
    DELETE FROM sources WHERE id = old.source AND NOT EXISTS (SELECT 1 FROM feeds WHERE source = old.source);
END;
