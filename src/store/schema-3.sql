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
